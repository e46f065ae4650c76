// A round's recap, which stands in for the plates: each player's card, score and claims, and then the highlights.

import { emblem, h, icon, some } from "./dom.js";
import { face } from "./faces.js";
import { score } from "./seats.js";

/** @param {Recap} recap @param {Board} board @param {PhoneView} view */
export function recap({ lanes, highlights, legend }, board, view) {
  return h(
    "section.recap",
    {},
    h(
      "ul",
      {},
      lanes.map((each) => lane(each, legend, board, view)),
    ),
    highlights.map(([heading, sentence]) => h("p.highlight", {}, h("b", {}, heading), sentence)),
  );
}

/** @param {Lane} lane @param {Recap["legend"]} legend @param {Board} board @param {PhoneView} view */
function lane({ name, card, marks, note }, legend, board, view) {
  const { emblems } = view;
  const seat = board.seats.find((seat) => seat.name === name);
  const told = tally(marks).map(({ role, kind, times }) =>
    h(
      `span.told.${["proven", "lie", "caught"][kind]}`,
      {},
      emblem(emblems[role]),
      `${role} `,
      h("i", {}, legend[kind], times > 1 && ` ×${times}`),
    ),
  );
  return h(
    "li.lane",
    {},
    h(
      "p.who",
      {},
      seat && face(seat),
      h("b.name", {}, name),
      board.crowned === seat?.place && icon("crown"),
      h("span.card", {}, emblem(emblems[card]), h("span.fit", {}, card)),
      seat && score(seat, board, view),
    ),
    some("p.story", told),
    some("p.detail", note),
  );
}

/** A seat's claims, with those that are alike counted as one. The kind is an index into the legend. @param {Lane["marks"]} marks */
function tally(marks) {
  /** @type {Map<string, {role: string, kind: number, times: number}>} */
  const alike = new Map();
  for (const { role, lie, fate } of marks) {
    const kind = fate === "caught" ? 2 : Number(lie);
    const key = `${kind} ${role}`;
    alike.set(key, { role, kind, times: (alike.get(key)?.times ?? 0) + 1 });
  }
  return [...alike.values()];
}
