/**
 * The contract between the table page and a family's script, and the JSON that both read.
 *
 * A family is `games/<family>/index.js`, which exports `createTable(shell): FamilyTable`. It knows
 * no rules: it draws a view and offers the moves that the server lists.
 */

/** @import * as Wire from "../wire.js" */

/**
 * @typedef {object} FamilyTable
 * @property {(state: State) => Scene} draw Builds fresh nodes, which are patched into the page.
 * @property {(entry: LogEntry, state: State) => string} describe A sentence about a move made.
 * @property {(move: string, state: State) => string} nameMove A move in words, as an instruction.
 * @property {(places: any, state: State) => Node} drawFaceUp One step of a finished deal:
 *   a spectator's view, and over it the hidden places.
 * @property {(previous: State | null, next: State, paint: () => void) => unknown} [transition]
 *   Calls `paint` once, with motion; the next state waits for it. `previous` is null after a gap.
 * @property {(move: string, state: State) => void} [showHint] Marks the cards of a hinted move.
 * @property {(state: State) => string} [goal] What wins the match, in a few words.
 * @property {(entry: LogEntry, state: State) => "trick" | undefined} [soundOf] If not a card's.
 * @property {(state: State) => string | null} [callLabel] The cry of a call or a snap, if any.
 * @property {KeyHelp[]} [keys] Its own keyboard shortcuts.
 * @property {SheetStyle} [sheet]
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
 * @typedef {object} SheetStyle
 * @property {(state: State) => Side[]} [sides]
 * @property {(state: State) => string} [dealHeading]
 * @property {(deal: SheetRow, state: State) => string | Node | null} [dealNote]
 * @property {(state: State) => string | null | undefined} [resultNote] Why the deal ended so.
 * @property {(sheet: Sheet, state: State) => Node} [draw]
 *
 * @typedef {{label: string, seats: number[]}} Side
 * @typedef {Wire.SheetRow & {number: number}} SheetRow
 * @typedef {{sides: Side[], rows: SheetRow[], totals: number[], winners: number[]}} Sheet
 */

/** @typedef {import("./shell.js").Shell} Shell */
/** @typedef {Pick<Shell, "state" | "family" | "client" | "route" | "chooseOwnSeat">} MatchView This match or an earlier one. */

/**
 * The state with the table's rules, and when it arrived by `Date.now()`. The times in it, such as
 * `hold_ms`, start then. Each family knows the type of its own view.
 * @typedef {Omit<Wire.TableState, "view"> & {view: any, rules: Rules, reference: any, receivedAt: number, trouble?: string | null}} State
 * @typedef {Omit<Wire.RulesInForce, "options"> & {options: Record<string, any>}} Rules
 * @typedef {Wire.DealReplay} FinishedDeal
 * @typedef {Wire.MatchState} PastMatch
 * @typedef {Wire.EventDict} LogEntry
 * @typedef {Wire.CountLine} ScoreLine
 * @typedef {[keys: string[], meaning: string]} KeyHelp
 */

export {};
