// A seat's own part of the page: the bar on top, its list or thumbs, the two buttons that never move, and a secret.

import { holdHint, plateButtons, pressable } from "./buttons.js";
import { powers } from "./crib.js";
import { emblem, h, icon, sign, some, unseen } from "./dom.js";
import { face } from "./faces.js";
import { saveLink } from "./keepsake.js";
import { piles } from "./seats.js";
import { nameField } from "./welcome.js";

/** @typedef {import("./finger.js").Finger} Finger */

const NAMED = 3; // of the things behind the menu, so many are named under the list
const ROOMY = 3; // buttons under the table; any more stand three in a row
const SIGNS = {
  table: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z",
  menu: "M4 6h16M4 12h16M4 18h16",
  back: "M15 4l-8 8 8 8",
  opens: "M9 5l7 7-7 7",
  dial: "M19 12a7 7 0 1 1-2.5-5.4M18 2.5v5h-5",
};

let isShared = false; // this game has a pinned button, whose place the card's never takes, lest a peek become a call

/** @param {PhoneView} view @param {Controls} sheet @param {boolean} wide Whether the table has the whole page */
export function bar(view, sheet, wide) {
  const { words } = view;
  const me = view.board?.seats.find((seat) => seat.place === view.place);
  return h(
    "header.bar",
    {},
    me && !me.vacant ? face(me) : h("span.place", {}, view.place),
    h("h1.name", {}, view.name || "Hoax"),
    me && piles(me),
    h("button.tool", { "data-do": "wide", "aria-label": words.table, "aria-pressed": String(wide) }, sign(SIGNS.table)),
    h(
      "button.tool",
      { "data-id": sheet.menu, disabled: !sheet.menu, "aria-label": words.menu, "aria-pressed": String(sheet.in_menu) },
      sign(SIGNS.menu),
    ),
  );
}

/** @param {PhoneView} view @param {Controls} sheet @param {Finger} finger */
export function choices(view, sheet, finger) {
  const { words } = view;
  const isNews = !sheet.depth && !sheet.thumbs && sheet.title === view.board?.headline;
  const title = sheet.title !== view.name && !isNews && sheet.title;
  const plates = plateButtons(view);
  const listed = sheet.buttons.filter((each) => !plates.includes(each));
  const allHeld = listed.length > 1 && listed.every(({ hold }) => hold);
  const button = (/** @type {Button} */ each, /** @type {number} */ index) =>
    sheet.thumbs ? thumb(each, index ? "down" : "up") : choice(each, view, finger, allHeld);
  const armed = sheet.private && sheet.buttons.some(({ id }) => id && id === finger.armed);
  return h(
    `section.sheet.${sheet.thumbs ? "thumbs" : sheet.private ? "private" : "list"}.${sheet.depth ? "deep" : ""}`,
    { "aria-label": sheet.title },
    some(
      "div.heading",
      !!sheet.back &&
        h("button.tool", { "data-id": sheet.back, "data-again": true, "aria-label": words.back }, sign(SIGNS.back)),
      some(
        "div.titles",
        (armed || title) && h("h2", { tabindex: -1 }, armed ? words.again : title),
        sheet.lines.map((line) => h("p", {}, line)),
        allHeld && h("p.how", {}, sheet.no_holds ? words.twice : words.hold_choice),
      ),
    ),
    h(
      `div.choices.${!sheet.depth && !sheet.private && listed.length > ROOMY && listed[0].main ? "tight" : ""}`,
      { "data-key": `${sheet.depth} ${sheet.depth && sheet.title}` },
      sheet.entry && entry(sheet.entry, words),
      !!sheet.veil && veil(sheet, words),
      sheet.swapped ? listed.map(button).reverse() : listed.map(button),
      more(sheet),
      !view.name && !sheet.depth && !sheet.thumbs && h("button.leave", { "data-do": "stand" }, words.stand),
    ),
  );
}

/** @param {Controls} sheet @param {Record<string, string>} words */
function veil({ veil, no_holds }, words) {
  return h("button.veil", { "data-id": veil, "data-peek": true }, icon("mask"), no_holds ? words.tap_see : words.see);
}

/** A second way into the menu, which says what is there. @param {Controls} sheet */
function more({ more, names_more, menu }) {
  const names = `${more.slice(0, NAMED).join(", ")}…`;
  return names_more && h("button.more", { "data-id": menu }, sign(SIGNS.menu), h("span", {}, names));
}

/** @param {PhoneView} view @param {Controls} sheet @param {Finger} finger */
export function dock(view, { card, pinned }, finger) {
  const { words } = view;
  isShared = Boolean(pinned) || (isShared && Boolean(card));
  return some(
    `footer.dock.${isShared ? "shared" : ""}`,
    !!card && h("button.peek", { "data-id": card, "data-peek": true }, icon("mask"), words.card),
    pinned && (pinned.id ? pinnedButton(pinned, view, finger) : h("p.why-not", {}, pinned.detail)),
  );
}

/** @param {Button} button @param {PhoneView} view @param {Finger} finger */
function pinnedButton(button, view, finger) {
  return h(
    "button.hoax",
    pressable(button, finger),
    h("b", {}, button.label, !!button.hold && holdHint(view)),
    some("small", finger.armed === button.id ? view.words.again : button.detail),
  );
}

/** It is made when it is held, and is nowhere in the page before or after. @param {PhoneView} view @param {Panel[]} panels */
export function secret({ words, sheet }, panels) {
  const box = (/** @type {[string, string]} */ [text, key]) => h("li", {}, emblem(key), h("b.fit", {}, text));
  const panel = (/** @type {Panel} */ { title, boxes, prose }, /** @type {number} */ index) =>
    h(
      `div.panel.${prose ? "prose" : boxes.length === 1 && !index ? "one" : "roles"}`,
      {},
      some("h2", title),
      h("ul", {}, boxes.map(box)),
    );
  const hide = h("p", {}, sheet?.no_holds ? words.tap_hide : words.hide);
  return h("aside.secret", { role: "alert" }, panels.map(panel), hide);
}

/** @param {Button} button @param {PhoneView} view @param {Finger} finger @param {boolean} allHeld Whether the heading says to hold */
function choice(button, view, finger, allHeld) {
  if (button.link) return saveLink(button);
  const { main } = button;
  const armed = finger.armed === button.id && !view.sheet?.private;
  const title = some("small.title.fit", button.title);
  if (!button.id)
    return h(
      `p.note.${button.label ? "unusable" : ""}`,
      {},
      title,
      some("b", button.label),
      some("span", button.detail),
    );
  const said = button.pictured ? [powers(button.pictured), unseen(button.detail)] : button.detail;
  const detail = some("small.detail.fit", armed ? view.words.again : said);
  return h(
    `button.choice.${main ? "main" : ""}.${button.dial ? "dial" : ""}.${button.led ? "led" : ""}`,
    { ...pressable(button, finger), "data-again": button.dial, "aria-current": button.pointed && "step" },
    emblem(button.emblem),
    h("span.words", {}, title, h("b.fit", {}, button.label), detail, !!button.hold && !allHeld && holdHint(view)),
    !button.emblem && (button.dial ? sign(SIGNS.dial) : button.opens && sign(SIGNS.opens)),
  );
}

/** A thumb never shows that it was pressed. @param {Button} button @param {"up" | "down"} way */
function thumb(button, way) {
  const mark = h("span", { "aria-hidden": "true" }, way === "up" ? "▲ " : "▼ ");
  return h(`button.thumb.${way}`, { "data-id": button.id }, icon(way), h("b.fit", {}, mark, button.label));
}

/** @param {Button} button @param {Record<string, string>} words */
function entry(button, words) {
  const text = h("input", { name: "text", maxlength: 24, autocomplete: "off", "data-key": button.id });
  const field = button.title ? h("label", {}, button.title, text) : nameField(words);
  return h("form.entry", { "data-entry": button.id }, field, h("button.go", {}, button.label));
}
