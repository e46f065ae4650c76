// Each role with its powers, where tokens are pictures as on the shared screen. A screen reader is given the words.

import { emblem, h, some, unseen } from "./dom.js";

const TOKEN = /\[([\w-]+)\]/;

/** @param {Board["crib"]} entries @param {PhoneView} view */
export function crib(entries, view) {
  const row = (/** @type {Board["crib"][0]} */ [role, words, pictured, aside]) =>
    h(
      "div",
      {},
      h("dt", {}, emblem(view.emblems[role]), role),
      h("dd", {}, pictured ? [powers(pictured, aside), unseen(words)] : words),
    );
  const key = h("small", { "aria-hidden": "true" }, emblem("any"), ` ${view.words.any_token}`);
  return h("section.listing.crib", {}, h("h3", {}, view.words.roles, key), h("dl", {}, entries.map(row)));
}

/** @param {string} pictured "[gold]" stands for that token, and "[any]" for one of any kind @param {string} aside */
export function powers(pictured, aside = "") {
  const pieces = pictured.split(TOKEN).map((piece, index) => (index % 2 ? emblem(piece) : piece));
  return h("span.powers", { "aria-hidden": "true" }, pieces, some("small", aside));
}
