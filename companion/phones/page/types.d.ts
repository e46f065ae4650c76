// What the console sends: frames.py's PhoneView, controls.py's Controls and scenes/board.py's Board.

interface Button {
  id: number;
  label: string;
  detail: string;
  pictured: string;
  title: string;
  emblem: string;
  hold: number;
  opens: boolean;
  dial: boolean;
  main: boolean;
  led: boolean;
  pointed: boolean;
  place: number;
  link: string;
}
interface Panel {
  title: string;
  boxes: [string, string][];
  prose: boolean;
}
interface Controls {
  title: string;
  lines: string[];
  buttons: Button[];
  thumbs: boolean;
  swapped: boolean;
  depth: number;
  private: boolean;
  pinned: Button | null;
  entry: Button | null;
  back: number;
  menu: number;
  card: number;
  veil: number;
  secret: Panel[];
  notice: string;
  no_holds: boolean;
  large: boolean;
  chosen: Button[];
  in_menu: boolean;
  more: string[];
  names_more: boolean;
}

interface Pile {
  kind: string;
  name: string;
  count: number;
  pending: number;
}
interface Claims {
  role: string;
  times: number;
  doubted: number;
  caught: number;
  proven: number;
}
interface Legend {
  claimed: string;
  doubted: string;
  caught: string;
  proven: string;
}
interface Seat {
  place: number;
  name: string;
  live: boolean;
  turn: boolean;
  awaited: boolean;
  piles: Pile[];
  bundles: Pile | null;
  covers: string[];
  score: number | null;
  card: string;
  badges: { icon: string; text: string }[];
  thumb: "" | "open" | "cast" | "up" | "down";
  note: string;
  vacant: boolean;
  claims: Claims[];
}
interface Claim {
  who: string;
  role: string;
  text: string;
  fate: string;
  stamp: string;
  sentence: string;
}
interface Clock {
  length: number;
  left: number;
  since: number | null;
}
interface Vote {
  since: number;
  stage: "talk" | "count-in" | "open" | "reveal";
  lines: string[];
  beat: number;
  up_label: string;
  down_label: string;
  up: number | null;
  down: number | null;
  verdict: string;
  winner: string;
  picks: [string, number][];
}
interface Track {
  title: string;
  steps: { text: string; state: string; note: string }[];
}
interface Cell {
  thumb: "" | "open" | "cast" | "up" | "down";
  text: string;
  leads: boolean;
  member: boolean;
}
interface Column {
  head: string;
  cells: Cell[];
  state: "" | "up" | "down";
  foot: string;
}
interface Grid {
  names: string[];
  columns: Column[];
  leader: string;
  member: string;
  rounds: string;
  feet: string;
}
interface Tile {
  title: string;
  note: string;
  look: string;
  chosen: boolean;
  pointed: boolean;
}
interface Lane {
  name: string;
  card: string;
  note: string;
  marks: { role: string; lie: boolean; fate: string }[];
}
interface Recap {
  lanes: Lane[];
  highlights: [string, string][];
  legend: string[];
}
interface Spotlight {
  picture: "card" | "out" | "duel" | "win";
  since: number;
  places: number[];
  caption: string;
  detail: string;
  stamp: string;
  tone: "" | "up" | "down";
  card: string;
}
interface Board {
  title: string;
  headline: string;
  detail: string;
  prompt: string;
  seats: Seat[];
  goal: number | null;
  chain: Claim[];
  clock: Clock | null;
  vote: Vote | null;
  spotlight: Spotlight | null;
  recap: Recap | null;
  listings: { title: string; rows: [string, string][] }[];
  crib: [role: string, words: string, pictured: string, aside: string][];
  legend: Legend | null;
  moves: string[];
  tracks: Track[];
  timer: Clock | null;
  grid: Grid | null;
  tiles: Tile[];
  toast: string;
  coach: string;
  hint: string;
  alerts: string[];
  splash: boolean;
  crowned: number | null;
}

interface JoinDetails {
  address: string;
  code: string;
  squares: string[];
}
interface Place {
  place: number;
  name: string;
  open: boolean;
}
interface Asking {
  text: string;
  mark: string;
}
interface Heard {
  name: string;
  at: number;
}
interface PhoneView {
  language: string;
  look: string;
  words: Record<string, string>;
  emblems: Record<string, string>;
  board?: Board;
  door?: JoinDetails;
  cue?: Heard;
  place?: number;
  name?: string;
  sheet?: Controls;
  places?: Place[];
  remark?: string;
  asking?: Asking;
}
interface Frame {
  now: number;
  view: PhoneView;
}

// What the page sends: signals.py's Touch.
interface Said {
  do: "sit" | "cancel" | "stand" | "take" | "press" | "peek" | "release";
  id?: number;
  held?: number;
  name?: string;
}

// What carries a line: carriers.js.
interface Carrier {
  send(message: string): void;
  beat(): void;
  close(): void;
}
interface Listener {
  heard(message: string): void;
  closed(code: number): void;
}

type Child = Node | string | number | false | null | undefined | Child[];
