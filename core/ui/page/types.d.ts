// A test in src/typescript.rs writes this file from the Rust types.

export type Action = { "play": string } | { "pick": string } | { "note": string } | "hint" | "tiles_seen" | "undo" | "review" | "review_match" | { "page": number } | "retry" | "back" | { "look": number } | { "earlier_hand": number } | "next_hand" | "go_on" | "reveal" | { "resize": Size };

export type Size = { width: number | null, height: number | null, };

export type Screen = {
/**
 * An action goes back with this number, by which a stale click is known.
 */
serial: number, language: string,
/**
 * What the pictures were laid out for.
 */
size: Size,
/**
 * One for each move just made, or else just one. The last stays.
 */
frames: Array<Frame>, score: Score | null,
/**
 * Whose turn it is, who won, or that this is the past.
 */
status: string,
/**
 * How the game or the hand ended.
 */
summary: Array<string>,
/**
 * The answer to the last action, such as a hint or a refusal.
 */
note: string,
/**
 * What the table has shown, or the summary of a review.
 */
panel: Panel | null, buttons: Array<Button>,
/**
 * A review has none.
 */
history: Slider | null,
/**
 * Whether to ignore the second click of a double click.
 */
is_guarded: boolean,
/**
 * Whether the page is to send `go_on`, once the last frame has had its time.
 */
is_waiting: boolean, };

export type Frame = {
/**
 * SVG, in which what can be tapped has its action as JSON in `data-action`.
 */
picture: string,
/**
 * The moves that led here, in words.
 */
news: Array<string>,
/**
 * How long it is shown before the next.
 */
milliseconds: number, };

export type Button = { label: string, action: Action, is_enabled: boolean,
/**
 * Whether it is the one way to go on.
 */
is_main: boolean, };

export type Slider = { label: string,
/**
 * The labels of the buttons for one step back, and one on.
 */
step_labels: [string, string], step: number, steps: number, };

export type Panel = { title: string, lines: Array<string>, header: Array<string>, rows: Array<Array<string>>, };

export type Score = {
/**
 * The hand's number, in words.
 */
hand: string,
/**
 * The heading, with the target.
 */
title: string, sides: Array<ScoreBox>, };

export type ScoreBox = { name: string, points: number,
/**
 * The bonuses that it will count when the hand ends, in words; empty if there are none.
 */
to_come: string, has_won: boolean, };

export type Pastime = "dominoes" | "snakes" | "sticks" | "real-table" | "puzzle";

export type Setup = { pastime: Pastime, preset: string, changes: { [key in string]: string },
/**
 * Of the computer, or of a puzzle.
 */
level: string,
/**
 * Only snakes and ladders has these two. In dominoes the rules give the number of players.
 */
board: string, players: number, people: Array<number>,
/**
 * By seat. A seat with none, or an empty one, gets a name of its own.
 */
names: Array<string>,
/**
 * In digits, since a page's numbers do not reach 64 bits.
 */
seed: string, };

export type Checked = {
/**
 * Every field, as the preset and the changes make it.
 */
values: { [key in string]: string },
/**
 * The rules in sentences.
 */
sheet: Array<string>, warning: string | null, };

export type Report = { screen: Screen, summary: Summary,
/**
 * The text of a link, while the screen shows a hand that is over.
 */
link: string | null, };

export type Save = {
/**
 * It has every hand, and the seeds.
 */
text: string,
/**
 * What tells a game from others, however often it is saved and opened.
 */
origin: string | null, };

export type Summary = { pastime: Pastime,
/**
 * The preset that is nearest to the rules.
 */
preset: string, rules: { [key in string]: string },
/**
 * `None` if the computer does not play.
 */
level: string | null, sides: Array<Side>, is_over: boolean,
/**
 * How it ended for the people, if they were all on one side.
 */
outcome: Outcome | null, };

export type Side = { names: Array<string>,
/**
 * Only a match has them.
 */
points: number | null, has_won: boolean, };

export type Outcome = "won" | "tied" | "lost";

export type Named = { name: string, title: string, about: string, };

export type Offering = { picture: string, how_to_play: Array<string>, presets: Array<Preset>, fields: Array<Field>, levels: Array<Named>, boards: Array<Named>, name: string, title: string, about: string, };

export type Preset = { values: { [key in string]: string }, name: string, title: string, about: string, };

export type Field = {
/**
 * `flag`, `number`, `target`, `numbers` or `choice`.
 */
control: string, choices: Array<Named>, name: string, title: string, about: string, };
