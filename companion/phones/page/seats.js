// What everybody can see of each seat: its tokens, covers and score, and what it has claimed this round.

import { plateButton } from "./buttons.js";
import { emblem, h, icon, some, unseen } from "./dom.js";
import { face } from "./faces.js";

/** @typedef {import("./finger.js").Finger} Finger */

/** @param {PhoneView} view @param {Board} board @param {Finger} finger */
export function seats(view, board, finger) {
  return some(
    "ul.seats",
    board.seats.filter((seat) => !seat.vacant).map((seat) => plate(seat, view, board, finger)),
  );
}

/** @param {Seat} seat */
export function piles({ piles, bundles }) {
  const all = bundles ? [...piles, bundles] : piles;
  const pile = (/** @type {Pile} */ { kind, name, count, pending }) =>
    h(
      `span.pile.${count || pending ? "" : "none"}`,
      {},
      emblem(kind),
      count,
      unseen(` ${name} `),
      pending !== 0 && h(`sup.${pending > 0 ? "gain" : "loss"}`, {}, pending > 0 ? `+${pending}` : `−${-pending}`),
    );
  return some("span.piles", all.map(pile));
}

/** @param {Seat} seat @param {Board} board @param {PhoneView} view */
export function score({ score }, { goal }, { words }) {
  return score !== null && h("span.score", {}, unseen(`${words.score} `), score, !!goal && h("small", {}, `/${goal}`));
}

/** @param {Seat} seat @param {PhoneView} view @param {Board} board @param {Finger} finger */
function plate(seat, view, board, finger) {
  return h(
    `li.seat.${seat.turn || board.crowned === seat.place ? "turn" : ""}.${seat.live ? "" : "out"}.${seat.awaited ? "awaited" : ""}`,
    {},
    h("p.who", {}, face(seat), h("b.name", {}, seat.name), thumb(seat, view, board), score(seat, board, view)),
    piles(seat),
    some("div.notes", facts(seat, view, board), board.legend && story(seat.claims, board.legend, view.emblems)),
    plateButton(seat, view, finger),
  );
}

/** @param {Seat} seat @param {PhoneView} view @param {Board} board */
function facts(seat, { words, emblems }, board) {
  return some(
    "p.facts",
    board.crowned === seat.place && icon("crown"),
    seat.card && h("span.card", {}, emblem(emblems[seat.card]), seat.card),
    seat.covers.map((role) => h("s", {}, unseen(words.not), role)),
    seat.badges.map((badge) => h(`span.badge.${badge.icon}`, {}, icon(badge.icon), badge.text)),
    some("span.badge", seat.note),
    seat.awaited && unseen(words.awaited),
  );
}

/** @param {Seat} seat @param {PhoneView} view @param {Board} board */
function thumb({ thumb }, { words }, { vote }) {
  if (thumb === "cast") return h("span.cast", {}, icon("ready"), unseen(words.voted));
  const label = thumb === "up" ? (vote?.up_label ?? "▲") : (vote?.down_label ?? "▼");
  return (thumb === "up" || thumb === "down") && h(`span.shown.${thumb}`, {}, icon(thumb), unseen(label));
}

/** @param {Claims[]} claims @param {Legend} legend @param {Record<string, string>} emblems */
export function story(claims, legend, emblems) {
  const told = (/** @type {Claims} */ claim) => {
    const fate = /** @type {const} */ (["caught", "proven", "doubted"]).find((each) => claim[each]);
    const name = h("span.role", {}, claim.role);
    return h(
      `span.told.${fate ?? ""}`,
      {},
      emblem(emblems[claim.role]),
      name,
      claim.times > 1 && ` ×${claim.times}`,
      fate && h("i", {}, legend[fate]),
    );
  };
  return claims.length > 0 && h("p.story", {}, unseen(`${legend.claimed}: `), claims.map(told));
}
