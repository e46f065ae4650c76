// The history of a game, with a row for each player and a column for each vote; and the lobby's games.

import { h, icon, some, unseen } from "./dom.js";

const THUMBS = { up: "▲", down: "▼", open: "", cast: "", "": "" };

/** The latest vote comes first, since a phone has room for only a few. @param {Grid} grid @param {string} title */
export function grid({ names, columns, leader, member, rounds, feet }, title) {
  const latest = [...columns].reverse();
  const cell = (/** @type {Cell} */ each) =>
    h(
      `td.${each.thumb}.${each.member ? "member" : ""}`,
      {},
      each.leads && icon("leader"),
      each.text || THUMBS[each.thumb],
      each.leads && unseen(` ${leader}`),
      each.member && unseen(` ${member}`),
    );
  const row = (/** @type {string} */ name, /** @type {number} */ seat) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      latest.map(({ cells }) => cell(cells[seat])),
    );
  const head = (/** @type {Column} */ { head }) => h("th", { scope: "col" }, head);
  const foot = (/** @type {Column} */ { state, foot }) => h(`td.${state}`, {}, state && icon(state), foot);
  return h(
    "section.history",
    {},
    h("h3", {}, title),
    h("p.key", {}, leader && h("span", {}, icon("leader"), leader), some("span.member", member)),
    h(
      "div.scrolls",
      { tabindex: 0 },
      h(
        "table",
        {},
        h(
          "thead",
          {},
          h("tr", {}, h("th", { scope: "row" }, rounds), latest.map(head)),
          h("tr", {}, h("th", { scope: "row" }, feet), latest.map(foot)),
        ),
        h("tbody", {}, names.map(row)),
      ),
    ),
  );
}

/** @param {Tile[]} all */
export function tiles(all) {
  const tile = (/** @type {Tile} */ { title, note, chosen, pointed }) =>
    h(
      `li.${chosen ? "chosen" : ""}.${pointed ? "pointed" : ""}`,
      { "aria-current": chosen && "true" },
      h("b", {}, title),
      h("small", {}, note),
    );
  return some("ul.tiles", all.map(tile));
}
