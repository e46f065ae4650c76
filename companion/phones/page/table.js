// The public table, as the shared screen has it: the news first, and then all the rest to scroll through.

import { plateHint } from "./buttons.js";
import { crib } from "./crib.js";
import { emblem, h, icon, some, unseen } from "./dom.js";
import { grid, tiles } from "./grid.js";
import { invitation } from "./invitation.js";
import { recap } from "./recap.js";
import { seats, story } from "./seats.js";
import { soundSwitch } from "./sounds.js";
import { spotlight } from "./spotlight.js";

const VERDICT = 1300; // ms into a reveal, as in table.css
const PLATES_IN_SIGHT = 4;

/**
 * @param {PhoneView} view @param {Board} board
 * @param {import("./finger.js").Finger} finger
 * @param {{wide: boolean, awake: boolean, timeUp: boolean}} how Whether it has the whole page, the screen is to be
 *   kept on, and the talk's timer has just run out
 */
export function table(view, board, finger, { wide, awake, timeUp }) {
  const onSheet = wide || !view.sheet?.thumbs ? [] : [view.sheet.title, ...view.sheet.lines];
  const isClaim = !board.vote && board.chain.at(-1)?.sentence === board.headline;
  const isChoosing = board.listings.length === 0 && !view.sheet?.depth; // somebody else is in the list of games
  const detail = some("p.detail", !onSheet.includes(board.detail) && board.detail);
  const allOnStage = board.spotlight?.places.length === board.seats.length;
  return h(
    "main.table",
    { "aria-label": view.words.table, tabindex: 0 },
    h(
      "div.stage",
      {},
      board.alerts.map((alert) => h("p.alert", {}, icon("fault"), alert)),
      some("p.coach", board.coach),
      some("p.toast", board.toast),
      spotlight(board, view),
      board.crowned !== null && h("p.crowning", {}, icon("crown")),
      h(`h2.headline.${isClaim || onSheet.includes(board.headline) ? "unseen" : ""}`, {}, board.headline),
      !isClaim && detail,
      board.vote
        ? vote(board.vote, onSheet)
        : some(
            "ol.chain",
            board.chain.map((claim) => link(claim, view, board)),
          ),
      isClaim && detail,
      board.clock && h("div.clock", { "aria-hidden": "true" }, h("div")),
      board.timer && h("p.timer", { role: "timer" }),
      timeUp && h("p.time-up", {}, h("b", {}, "0:00"), board.headline !== view.words.time && view.words.time),
      some("p.prompt", board.prompt !== board.headline && board.prompt),
      some("p.hint", board.hint),
    ),
    some("div.tracks", board.tracks.map(track)),
    isChoosing && tiles(board.tiles),
    !wide && plateHint(view),
    board.recap && !plateHint(view) ? recap(board.recap, board, view) : !allOnStage && seats(view, board, finger),
    !board.recap && moves(board.moves, view),
    board.grid && grid(board.grid, view.words.votes),
    board.listings.map(({ title, rows }) => listing(title, rows)),
    board.splash && invitation(view),
    board.crib.length > 0 && crib(board.crib, view),
    wide && !board.splash && invitation(view),
    (wide || board.splash) && awakeSwitch(view, awake),
    (wide || board.splash) && soundSwitch(view),
    some("p.edition", board.title),
  );
}

/** @param {PhoneView} view @param {boolean} on */
function awakeSwitch({ words }, on) {
  return h(
    "button.switch",
    { "data-do": "awake", role: "switch", "aria-checked": String(on) },
    h("span", {}, h("b", {}, words.awake), h("small", {}, words.music)),
  );
}

/** What a screen reader says as it happens. @param {Board} board @param {number} now */
export function news(board, now) {
  const { alerts, coach, headline, detail, prompt, vote } = board;
  const verdict = suspense(board, now) ? "" : vote?.verdict;
  return [...new Set([...alerts, coach, headline, detail, verdict, prompt])].filter(Boolean).join(". ");
}

/** The ms until a vote's verdict lands, or 0. @param {Board} board @param {number} now */
export function suspense({ vote }, now) {
  return vote?.stage === "reveal" ? Math.max(0, vote.since + VERDICT - now) : 0;
}

/** Run the window's bar and the talk's timer down. @param {Board} board @param {number} now */
export function tick({ clock, timer }, now) {
  const left = (/** @type {Clock} */ { left, since }) =>
    Math.max(0, left - (since === null ? 0 : Math.max(0, now - since)));
  const bar = document.querySelector(".clock > div");
  const face = document.querySelector(".timer");
  if (clock && bar) {
    const start = { transform: `scaleX(${clock.length && left(clock) / clock.length})` };
    bar.getAnimations().forEach((animation) => animation.cancel());
    bar.animate([start, clock.since === null ? start : { transform: "scaleX(0)" }], {
      duration: left(clock),
      fill: "forwards",
    });
  }
  if (timer && face) {
    const seconds = Math.ceil(left(timer) / 1000);
    face.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }
}

/**
 * At a large table the latest claimant's plate may be out of sight, so its claims so far stand beside this one.
 * @param {Claim} claim @param {PhoneView} view @param {Board} board
 */
function link(claim, { emblems }, board) {
  const { chain, legend } = board;
  const { who, role, text, fate, stamp } = claim;
  const repeatsPlate = board.seats.length > PLATES_IN_SIGHT && claim === chain.at(-1) && !stamp;
  const claimant = repeatsPlate && board.seats.find((seat) => seat.name === who);
  return h(
    `li.claim.${fate}`,
    {},
    emblem(emblems[role]),
    h("span.words", {}, h("b.fit", {}, h("em", {}, `${who}:`), ` ${role}`), some("span", text)),
    some("i.stamp", stamp),
    claimant && legend && story(claimant.claims, legend, emblems),
  );
}

/** The result lands when it does on the shared screen. @param {Vote} vote @param {string[]} said What the seat's own part says already */
function vote({ stage, beat, lines, up, down, up_label, down_label, verdict, winner, picks }, said) {
  const side = (/** @type {string} */ way, /** @type {string} */ label, /** @type {number | null} */ count) =>
    h(
      `p.side.${way}.${winner === way ? "won" : ""}`,
      {},
      icon(way),
      count !== null && h("b.late", {}, count),
      h("span", {}, label),
    );
  const most = Math.max(1, ...picks.map(([, count]) => count));
  const pick = (/** @type {[string, number]} */ [label, count]) =>
    h("li", { style: `--share: ${count / most}` }, h("span", {}, label), h("b.late", {}, count));
  const tally = picks.length
    ? h("ul.picks", {}, picks.map(pick))
    : up_label && h("div.sides", {}, side("up", up_label, up), side("down", down_label, down));
  return h(
    "div.vote",
    {},
    stage === "count-in" && h("p.beat", { "data-key": beat }, beat),
    stage === "reveal" && [tally, h(`p.verdict.late.${winner && `for-${winner}`}`, {}, verdict)],
    lines.filter((line) => !said.includes(line)).map((line) => h("p.stake", {}, line)),
  );
}

/** @param {Track} track */
function track({ title, steps }) {
  const step = (/** @type {Track["steps"][0]} */ { text, state, note }) => {
    const decided = state === "up" || state === "down";
    const mark = decided ? [icon(state), unseen(`${text} ${state === "up" ? "▲" : "▼"}`)] : text;
    return h(`li.step.${state}`, { "aria-current": state === "now" && "step" }, h("b", {}, mark), some("small", note));
  };
  return h(`section.track.${steps.length > 5 ? "long" : ""}`, {}, h("h3.fit", {}, title), h("ol", {}, steps.map(step)));
}

/** @param {string[]} latest @param {PhoneView} view */
function moves(latest, { words }) {
  const told = latest.map((sentence) => h("li", {}, sentence));
  return told.length > 0 && h("section.listing.moves", {}, h("h3", {}, words.moves), h("ol", {}, told));
}

/** @param {string} title @param {[string, string][]} rows */
function listing(title, rows) {
  const row = (/** @type {[string, string]} */ [label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value));
  return h("section.listing", {}, h("h3", {}, title), h("dl", {}, rows.map(row)));
}
