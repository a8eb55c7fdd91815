/**
 * The contract between the table page and a family's script, and the JSON that both read.
 *
 * A family is `games/<family>/index.js`, which exports `createTable(shell): FamilyTable`. It knows
 * no rules: it draws a view and offers the moves that the server lists.
 */

/** @import * as Wire from "../wire.js" */

/**
 * @template [S=State] The state, with the family's own view.
 * @template [FaceUp=object] The places that a view hides.
 * @typedef {object} FamilyTable
 * @property {(state: S) => Scene} draw Builds fresh nodes, which are patched into the page.
 * @property {(entry: LogEntry, state: S) => string} describe A sentence about a move made.
 * @property {(move: string, state: S) => string} nameMove A move in words, as an instruction.
 * @property {(state: S, hidden: FaceUp) => Node} drawFaceUp One step of a finished deal.
 * @property {(previous: S | null, next: S, paint: () => void) => unknown} [transition]
 *   Calls `paint` once, with motion; the next state waits for it. `previous` is null after a gap.
 * @property {(move: string, state: S) => void} [showHint] Marks the cards of a hinted move.
 * @property {(state: S) => string} [goal] What wins the match, in a few words.
 * @property {(state: S) => number | null} [finishLine] The total at which the match ends, if any.
 * @property {(entry: LogEntry, state: S) => "trick" | undefined} [soundOf] If not a card's.
 * @property {(state: S) => string | null} [callLabel] The cry of a call or a snap, if any.
 * @property {boolean} [snaps] Whether the cry is followed by picking a card on the board.
 * @property {KeyHelp[]} [keys] Its own keyboard shortcuts.
 * @property {SheetStyle<S>} [sheet]
 */

/**
 * @typedef {object} Scene
 * @property {Node[]} [seats] Shown in a strip above the board.
 * @property {Node} board
 * @property {Node | null} [hand]
 * @property {{detail?: string | Node, tag?: string}} [own] For the name plate in the dock.
 * @property {string} [status] What the player can do now. Without it: whom play waits for.
 * @property {Action[]} [actions]
 * @property {(Action & {icon: string})[]} [tools] Small actions, beside Undo and Hint.
 */

/**
 * @typedef {object} Action
 * @property {string} key
 * @property {string} label
 * @property {() => unknown} run
 * @property {"primary" | "plain" | "call"} [tone]
 * @property {boolean} [disabled]
 * @property {string} [detail] A small second line.
 * @property {string} [shortcut] A letter that runs it.
 */

/**
 * How a family shapes the score sheet.
 * @template [S=State]
 * @typedef {object} SheetStyle
 * @property {(state: S) => Side[]} [sides]
 * @property {(state: S) => string} [dealHeading]
 * @property {(deal: SheetRow, state: S) => string | Node | null} [dealNote]
 * @property {(state: S) => string | null | undefined} [resultNote] Why the deal ended so.
 * @property {(sheet: Sheet, state: S) => Node} [draw]
 */

/**
 * @typedef {{label: string, seats: number[]}} Side
 * @typedef {Wire.SheetRow & Wire.DealContract & {number: number}} SheetRow
 * @typedef {{sides: Side[], rows: SheetRow[], totals: number[], winners: number[]}} Sheet
 */

/** @typedef {import("./shell.js").Shell} Shell */
/** @typedef {Pick<Shell, "state" | "family" | "client" | "route" | "chooseOwnSeat">} MatchView This match or an earlier one. */

/**
 * The state with the table's rules, and when it arrived by `Date.now()`. The times in it, such as
 * `hold_ms`, start then. Only the lobby and the door get one whose view is null.
 * @template [View=AnyView]
 * @template [R=Rules]
 * @typedef {Omit<Wire.TableState, "view"> & {view: View, rules: R, receivedAt: number}} State
 */

/**
 * @template [Options=Wire.RulesInForce["options"]]
 * @template [Reference=Wire.RulesInForce["reference"]]
 * @typedef {Omit<Wire.RulesInForce, "options" | "reference"> & {options: Readonly<Options>, reference: Readonly<Reference>}} Rules
 */

/**
 * @typedef {Wire.Step["view"]} AnyView
 * @typedef {Wire.DealReplay} FinishedDeal
 * @typedef {Wire.MatchState} PastMatch
 * @typedef {Wire.EventDict} LogEntry
 * @typedef {Wire.CountLine} ScoreLine
 * @typedef {[keys: string[], meaning: string]} KeyHelp
 */

export {};
