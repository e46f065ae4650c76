// What the buttons of a list and the plates that stand in for them have in common.

import { h, icon, some } from "./dom.js";

/** @typedef {import("./finger.js").Finger} Finger */

/** @param {Button} button @param {Finger} finger */
export function pressable({ id, hold }, finger) {
  const filling = hold > 0 && (finger.holding === id || finger.armed === id);
  return { "data-id": id, "data-hold": hold || null, "data-filling": filling, style: filling && `--hold: ${hold}ms` };
}

/** @param {PhoneView} view */
export const holdHint = ({ words, sheet }) => h("i", {}, sheet?.no_holds ? words.twice : words.hold);

/** The buttons that are plates on the table. @param {PhoneView} view */
export function plateButtons({ board, sheet }) {
  const seated = (board?.seats ?? []).filter((seat) => !seat.vacant).map((seat) => seat.place);
  return (sheet?.buttons ?? []).filter((button) => button.id && seated.includes(button.place));
}

/** The line over the plates while a player is being chosen. @param {PhoneView} view */
export function plateHint(view) {
  const { words, sheet } = view;
  const plates = plateButtons(view);
  if (plates.length === 0) return false;
  const held = sheet?.no_holds ? words.twice : words.hold_player;
  return h("p.plate-hint", {}, plates.some(({ hold }) => hold) ? held : words.tap_player);
}

/** What a plate has while a player is being chosen: a button that covers it. @param {Seat} seat @param {PhoneView} view @param {Finger} finger */
export function plateButton({ place }, view, finger) {
  const chosen = view.sheet?.chosen.find((button) => button.place === place);
  const button = chosen ?? plateButtons(view).find((button) => button.place === place);
  if (!button) return false;
  const detail = finger.armed === button.id ? view.words.again : button.detail;
  const attributes = {
    ...pressable(button, finger),
    "aria-label": [button.label, detail].filter(Boolean).join(", "),
    "aria-pressed": chosen && "true",
    "aria-current": button.pointed && "step",
  };
  const mark = chosen && icon("ready");
  return [h("button.pick", attributes), some("span.ticked", mark), some("small.deed", detail)];
}
