// Made by tools/generate.py from topcard.server.protocol. Do not edit.

export type GameName = "vowels" | "suits";

export type Action = "flip" | "play" | "swap" | "pass" | "dump" | "keep" | "hand-over";

export type Pickup = "shuffled" | "table" | "winner-first";

export type Animal =
  | "fox"
  | "owl"
  | "frog"
  | "panda"
  | "lion"
  | "rabbit"
  | "turtle"
  | "penguin"
  | "monkey"
  | "unicorn"
  | "koala"
  | "whale";

export type SeatKind = "person" | "computer" | "open";

export type Speed = "slow" | "normal" | "fast";

export type BotName = "first" | "random" | "smart";

export type Team = 1 | 2;

export type Name = string;

export type SeatNumber = number;

export type Key = string;

export type ShortText = string;

/**
 * A built-in deck by `name` (by default the game's own), or one's own as `csv`. With `letters`,
 * only the cards of those letters are used.
 */
export interface DeckChoice {
  name?: string;
  csv?: string | null;
  letters?: ShortText[] | null;
}

/** Options that do not belong to the chosen game must be left out. */
export interface Options {
  rounds?: number | null;
  minutes?: number | null;
  copies?: number | null;
  rescue?: boolean;
  power?: ShortText | null;
  quick?: boolean;
  double?: boolean;
  actions?: boolean;
  hands?: boolean;
  teams?: boolean;
  down?: number;
  pickup?: Pickup;
}

export interface GameChoice {
  game: GameName;
  deck?: DeckChoice;
  options?: Options;
  practice?: boolean;
  capitals?: boolean;
}

/** A `person` sits at the host's device; an `open` seat waits for a guest. */
export interface SeatChoice {
  kind: SeatKind;
  animal: Animal;
  name?: string;
  bot?: BotName;
  team?: Team | null;
}

export interface Setup {
  choice: GameChoice;
  seats: SeatChoice[];
  speed?: Speed;
}

export interface ClassSetup {
  setup: Setup;
  tables: number;
}

export interface KnownTable {
  code: string;
  key: string;
}

export interface KnownTables {
  tables: KnownTable[];
}

/** The first message on a socket. With no valid key, the page only watches. */
export interface Hello {
  type: "hello";
  keys: Key[];
}

export interface Ping {
  type: "ping";
}

/** `game` and `number` come from the prompt, so a repeated or stale move does nothing. */
export interface MakeMove {
  type: "move";
  seat: number;
  game: number;
  number: number;
  action: Action;
  target?: number | null;
}

/** One of the choices of the open practice question. */
export interface Answer {
  type: "answer";
  seat: number;
  game: number;
  number: number;
  choice: string;
}

export interface Join {
  type: "join";
  animal: Animal;
  name?: string;
}

/** Point at a place in the team's hand, or stop pointing. */
export interface Point {
  type: "point";
  seat: number;
  place: number | null;
}

/** Between games, by the seat itself or the host. */
export interface ChooseTeam {
  type: "team";
  seat: number;
  team: Team;
}

/** The server flips for this seat; choices stay with the person. */
export interface AutoFlip {
  type: "auto";
  seat: number;
  on: boolean;
}

/** The seat itself may `leave` and `take-back`. The host may `stand-in` and `remove`. */
export interface SeatCommand {
  type: "leave" | "take-back" | "stand-in" | "remove";
  seat: number;
}

export interface SetSpeed {
  type: "speed";
  speed: Speed;
}

/** For the host, except that anyone seated may ask for a `rematch`. */
export interface TableCommand {
  type: "start" | "rematch" | "pause" | "resume" | "end" | "lock" | "unlock" | "add-computer" | "delete";
}

export type Message =
  | Hello
  | Ping
  | MakeMove
  | Answer
  | Join
  | Point
  | ChooseTeam
  | AutoFlip
  | SeatCommand
  | SetSpeed
  | TableCommand;

export type Icon = "swap" | "skip" | "dump";

export type Ending =
  | "last-standing"
  | "draw"
  | "limit"
  | "time"
  | "loop"
  | "unfinished"
  | "stopped";

export type PileKind = "stack" | "hand" | "centre" | "bonus" | "stock";

export type Reason =
  | "no-vowel"
  | "ran-out"
  | "alone"
  | "highest"
  | "wild"
  | "power"
  | "unopposed"
  | "nobody";

export type Why =
  | "turn"
  | "pay"
  | "rescue"
  | "draw"
  | "show"
  | "war-down"
  | "war-up"
  | "dead"
  | "take"
  | "bonus"
  | "swap"
  | "dump";

export type Ask = "flip" | "play" | "swap" | "dump";

export type Phase = "lobby" | "playing" | "over";

/** `title` is the card in words. Other fields are left out where they do not apply. */
export interface Face {
  id: string;
  title: string;
  pay?: number;
  letter?: string;
  word?: string;
  saying?: string;
  picture?: string;
  suit?: string;
  rank?: string;
  icon?: Icon;
}

/** An event as it is shown. The next beat starts `ms` later at normal speed. */
export interface Beat {
  kind: "moved" | "drew-for-dealer" | "dealt" | "power-named" | "round-began" | "claimed" | "war-began" | "dropped-out" | "round-decided" | "went-out" | "icon-used" | "icon-declined" | "player-changed" | "time-called" | "round-restarted" | "ended" | "answered";
  ms: number;
  line: string;
  side?: number;
  other?: number;
  sides?: number[];
  number?: number;
  cards?: string[];
  why?: Why;
  source?: [PileKind, number];
  target?: [PileKind, number];
  at?: number;
  reason?: Reason;
  icon?: Icon;
  suit?: string;
  right?: boolean;
  answer?: string;
}

/** `seat` makes this side's moves. `hand` is only sent to the side itself. */
export interface SideScene {
  stack: number;
  held: number;
  seat: number;
  state: "idle" | "to-move" | "ready" | "sitting-out" | "out";
  hand?: string[];
  picked?: number[];
  /** Pairs of a teammate's seat and the place in the hand that they point at. */
  points?: [number, number][];
}

export interface CentreCard {
  card: string | null;
  side: number;
  why: Why;
  round: number;
  step: number;
}

export interface PaymentScene {
  claimant: number;
  payer: number;
  pay: number;
  paid: number;
}

export interface OfferedMove {
  action: Action;
  target: number | null;
}

/** Only sent to the side itself. `number` is the next move number of `seat`. */
export interface PromptScene {
  side: number;
  seat: number;
  number: number;
  ask: Ask;
  moves: OfferedMove[];
  picks: number;
}

/** Practice: `card` has been turned, and play waits for `seat` to answer. */
export interface Question {
  seat: number;
  number: number;
  card: string;
  ask: "vowel" | "letter";
  /** Either "yes" and "no", or letters. */
  choices: string[];
}

export interface Standing {
  side: number;
  place: number;
  cards: number;
}

export interface LetterTally {
  letter: string;
  met: number;
  missed: number;
}

export interface Outcome {
  ended: Ending;
  winners: number[];
  headline: string;
  reason: string;
  standings: Standing[];
  rounds: number;
  cards: number;
  wars: number;
  letters?: LetterTally[];
}

/** The whole table as one page may see it. Side n is `sides[n - 1]`. */
export interface Scene {
  round: number;
  sides: SideScene[];
  centre: CentreCard[];
  prompts: PromptScene[];
  bonus?: number;
  stock?: number;
  power?: string;
  payment?: PaymentScene;
  at_war?: number[];
  last_round?: boolean;
  question?: Question;
  outcome?: Outcome;
}

export interface PlayerInfo {
  name: string;
  animal: string;
}

export interface SideInfo {
  name: string;
  seats: number[];
}

/** Sent on connecting, on a deal, and when a page's seats change. Only a deal has `beats`. */
export interface GameUpdate {
  type: "game";
  number: number;
  game: GameName;
  faces: Record<string, Face>;
  players: PlayerInfo[];
  sides: SideInfo[];
  round_limit: number | null;
  beats: Beat[];
  scene: Scene;
}

export interface StepUpdate {
  type: "step";
  beats: Beat[];
  scene: Scene;
}

/** `name` is never empty. `present` is true while a page holds the seat. */
export interface SeatState {
  seat: number;
  kind: SeatKind;
  animal: Animal;
  name: string;
  team: Team;
  wins: number;
  mine: boolean;
  present: boolean;
  standing_in: boolean;
  auto: boolean;
}

export interface Clock {
  left_ms: number;
  running: boolean;
}

/** Sent first on connecting, and whenever any of it changes. */
export interface TableUpdate {
  type: "table";
  code: string;
  link: string;
  /** Whether other devices can open `link`. */
  reachable: boolean;
  phase: Phase;
  game: GameName;
  rules: string[];
  teams: boolean;
  practice: boolean;
  capitals: boolean;
  seats: SeatState[];
  host: boolean;
  /** This table's number in its class. */
  class_table: number | null;
  can_join: boolean;
  can_rematch: boolean;
  paused: boolean;
  locked: boolean;
  speed: Speed;
  /** Multiplies the `ms` of every beat. */
  tempo: number;
  clock: Clock | null;
}

/** The answer to a join. Only this page is ever told the key. */
export interface Seated {
  type: "seated";
  seat: number;
  key: string;
}

/** A message changed nothing, for this reason. */
export interface Refused {
  type: "refused";
  message: string;
}

/** The socket is about to close, and connecting again would not help. */
export interface Closed {
  type: "closed";
  reason: "no-table" | "deleted" | "limit";
  message: string;
}

export interface Pong {
  type: "pong";
}

export type Update = TableUpdate | GameUpdate | StepUpdate | Seated | Refused | Closed | Pong;

export interface Problem {
  message: string;
}

/** A new table: the host's key, then one for each seat at the host's device. */
export interface Opened {
  code: string;
  keys: string[];
}

/** A deck file as clean CSV, for a DeckChoice. */
export interface UploadedDeck {
  game: GameName;
  name: string;
  csv: string;
}

/** What a set-up would play with. `letters` and `suits` are those of the whole deck. */
export interface Preview {
  deck: string;
  /** Every physical card of one deck, after any choice of letters. */
  cards: Face[];
  copies: number;
  letters: string[];
  suits: string[];
  /** The options in use, a few words each. */
  rules: string[];
  /** How to play by these options, a short paragraph each. */
  sheet: string[];
}

/** How long games like this take, from `games` simulated ones. */
export interface Forecast {
  games: number;
  /** The median length, within the limit. */
  minutes: number;
  minutes_p90: number;
  /** With a limit, the share of games that are over before it. */
  finishes: number | null;
  /** The share of games in which somebody has to sit and watch. */
  anyone_out: number;
  first_out_minutes: number | null;
  /** The share of games that loop or never finish. */
  endless: number;
}

export interface RoundLog {
  round: number;
  lines: string[];
}

/** What everyone saw of a game so far. */
export interface Story {
  log: RoundLog[];
  /** Pairs of a round and the cards that each side held after it. */
  chart: [number, number[]][];
}

export interface Replay {
  game: GameUpdate;
  steps: StepUpdate[];
  story: Story;
  warning: string;
}

export interface TableSummary {
  code: string;
  link: string;
  game: GameName;
  phase: Phase;
  paused: boolean;
  /** Of the current or last game; 0 before the first. */
  number: number;
  /** Everyone seated. */
  players: PlayerInfo[];
  /** The cards of each player's side, or none before the first game. */
  counts: number[];
  round: number;
  clock: Clock | null;
  /** Who won, once the game is over. */
  headline: string;
  /** Seconds since 1970. */
  played_at: number;
}

export interface OpenedClass {
  id: string;
  key: string;
}

export interface Board {
  game: GameName;
  rules: string[];
  reachable: boolean;
  tables: TableSummary[];
}
