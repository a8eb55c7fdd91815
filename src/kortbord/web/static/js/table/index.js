/** The table page: connects, and shows the door, the lobby or the game. */

import { find, pageData } from "../dom.js";
import { _ } from "../i18n.js";
import { markKnown } from "../lesson/offer.js";
import { LiveSocket } from "../transport/socket.js";
import { toast } from "../widgets/dialogs.js";
import { arrivalToken } from "./arrival.js";
import { Client } from "./client.js";
import { reportNews } from "./news.js";
import { roomyScreen } from "./parts/hand.js";
import { patch } from "./parts/patch.js";
import { pinClaims } from "./screens/banners.js";
import { showTalk } from "./screens/bubbles.js";
import { createDoor } from "./screens/door.js";
import { drawEnded } from "./screens/ended.js";
import { drawGame, wideScreen } from "./screens/game.js";
import { keepFocus, listenForShortcuts } from "./screens/keyboard.js";
import { drawLobby } from "./screens/lobby.js";
import { isMyTurn } from "./screens/prompt.js";
import { showResults } from "./sheets/result.js";
import { Shell } from "./shell.js";
import { addRandomness } from "./shuffle.js";
import { giveSignals } from "./signals.js";

const root = find("#table");
/** @type {{table: string, rules: import("./types.js").Rules}} */
const { table, rules } = pageData("table-data");
const client = new Client(table, () => socket.open());
const { createTable } = await import(`../games/${rules.family}/index.js`);
const shell = new Shell(root, client, rules, createTable);
const door = createDoor(shell);

const socket = new LiveSocket(() => client.socketAddress(), {
  onState(state, isFirst) {
    if (isFirst) shell.setConnected(true);
    if (state.seat !== null || state.claiming !== null) client.keep();
    else if (client.token) giveUpToken();
    shell.receive(state);
  },
  onLost: () => shell.setConnected(false),
  onBadToken: giveUpToken,
});

function giveUpToken() {
  const wasAsking = typeof shell.state?.claiming === "number";
  const reason = wasAsking ? _("Your request was declined.") : _("You no longer have a seat here.");
  client.dropToken();
  if (!client.token && !shell.isLettingGo) toast(reason, { kind: "error" });
}

function currentScreen() {
  if (shell.state.ended) return "ended";
  if (door.isShown()) return "door";
  if (shell.state.view) return "game";
  return shell.state.is_over ? "ended" : "lobby";
}

function draw() {
  const { state } = shell;
  const screen = currentScreen();
  const drawScreen = { door: door.draw, lobby: drawLobby, game: drawGame, ended: drawEnded }[
    screen
  ];
  keepFocus(root, () => patch(root, drawScreen(shell)));
  Object.assign(root.dataset, {
    screen,
    phase: state.phase,
    version: state.version,
    turn: isMyTurn(state) ? "mine" : "theirs",
    settled: shell.isSettled,
    connected: shell.isConnected,
  });
}

shell.addEventListener("draw", draw);
shell.addEventListener("state", () => shell.state.result && markKnown(rules.family));
for (const size of [roomyScreen, wideScreen]) size.addEventListener("change", () => shell.redraw());
addEventListener("settings", () => shell.redraw());
// Opening a personal link in the tab that shows the table changes only the fragment.
addEventListener("hashchange", () => location.reload());
listenForShortcuts(root);
reportNews(shell);
giveSignals(shell);
showTalk(shell);
showResults(shell);
pinClaims(shell);
addRandomness(shell);
client.use(await arrivalToken(client));
