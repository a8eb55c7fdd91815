/**
 * The contract between the table page and a family's script, and the JSON that both read.
 *
 * A family is `games/<family>/index.js`, which exports `createTable(shell): FamilyTable`. It knows
 * no rules: it draws a view and offers the moves that the server lists.
 */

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
 * @typedef {{number: number, scores: number[], totals: number[]}} SheetRow Per seat.
 * @typedef {{sides: Side[], rows: SheetRow[], totals: number[], winners: number[]}} Sheet
 */

/** @typedef {import("./shell.js").Shell} Shell */
/** @typedef {Pick<Shell, "state" | "family" | "client" | "route" | "chooseOwnSeat">} MatchView This match or an earlier one. */

/**
 * The state as docs/http-api.md gives it, with the table's rules and the time it arrived.
 * @typedef {object} State
 * @property {string} table
 * @property {number} version
 * @property {string} title
 * @property {"lobby" | "playing" | "between_deals" | "over"} phase
 * @property {number | null} seat
 * @property {number} host
 * @property {number | null} claiming
 * @property {number} match_number
 * @property {number} deal_number
 * @property {boolean} needs_start
 * @property {Seat[]} seats
 * @property {number[][]} sides
 * @property {number} watchers
 * @property {TableSettings} settings
 * @property {string[]} legal_moves
 * @property {number[]} waiting_for
 * @property {number[]} looking
 * @property {boolean} can_undo
 * @property {number} hold_ms
 * @property {number | null} clock_ms
 * @property {any} view The family's own; null in the lobby.
 * @property {number[]} totals
 * @property {boolean} is_over
 * @property {number[]} winners
 * @property {boolean} lowest_wins
 * @property {{scores: number[], totals: number[]}[]} sheet
 * @property {{scores: number[], lines: ScoreLine[][] | null} | null} result
 * @property {{commitment: string | null, next_commitment: string, wants_randomness: boolean}} shuffle
 * @property {{id: string, seat: number, name: string | null, code: string}[]} claims
 * @property {{seat: number, name: string | null, code: string, approvers: number[], granted_in_ms: number | null} | null} claim
 * @property {boolean} can_host
 * @property {boolean} host_away
 * @property {boolean} ended
 * @property {boolean} missed_ending
 * @property {PastMatch | null} last_match
 * @property {number[]} wins
 * @property {string | null} trouble
 * @property {{seats: {seat: number, view: any, legal_moves: string[], can_undo: boolean}[], view: any, secret: boolean} | null} device
 * @property {{id: number, seat: number, name: string, phrase: string | null, text: string, to: number | null}[]} talk
 * @property {{id: number, kind: string, text: string}[]} notices
 * @property {Rules} rules
 * @property {any} reference
 * @property {number} receivedAt By `Date.now()`; the times in `hold_ms` and `clock_ms` start here.
 */

/**
 * @typedef {object} Seat
 * @property {string | null} name
 * @property {"human" | "bot" | "empty"} kind
 * @property {string | null} level
 * @property {string | null} stand_in
 * @property {boolean} present
 * @property {boolean} can_stand_in
 * @property {boolean} wants_rematch
 * @property {boolean} on_break
 * @property {number} browsers
 * @property {number | null} device
 * @property {string | null} portrait
 */

/**
 * @typedef {object} Rules
 * @property {string} preset
 * @property {string} family
 * @property {string} title
 * @property {string} summary
 * @property {number} min_players
 * @property {number} max_players
 * @property {Record<string, any>} options
 * @property {any[]} differences
 * @property {any} reference
 */

/**
 * @typedef {object} FinishedDeal
 * @property {number} number
 * @property {number[]} scores
 * @property {ScoreLine[][] | null} lines
 * @property {{commitment: string, secret: string, contributions: string[], cards: string[], verified: boolean} | null} proof
 * @property {{seat: number | null, move: string | null, view: any, face_up: any}[]} steps
 */

/**
 * @typedef {import("../table-settings.js").TableSettings} TableSettings
 * @typedef {Pick<State, "totals" | "winners" | "sheet"> & {number: number, names: (string | null)[], ended_at: number | null}} PastMatch
 * @typedef {[keys: string[], meaning: string]} KeyHelp
 * @typedef {{seat: number, move: string, cards: string[]}} LogEntry
 * @typedef {{kind: string, label: string, cards: string[], points: number}} ScoreLine
 */

export {};
