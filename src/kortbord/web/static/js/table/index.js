/** The table page: connects, and shows the door, the lobby or the game. */

import { toast } from "../dialogs.js";
import { find, pageData } from "../dom.js";
import { _ } from "../i18n.js";
import { LiveSocket } from "../socket.js";
import { Client } from "./client.js";
import { reportNews } from "./news.js";
import { roomyScreen } from "./parts/hand.js";
import { patch } from "./parts/patch.js";
import { createDoor } from "./screens/door.js";
import { drawEnded } from "./screens/ended.js";
import { drawGame, wideScreen } from "./screens/game.js";
import { keepFocus, listenForShortcuts } from "./screens/keyboard.js";
import { drawLobby } from "./screens/lobby.js";
import { isMyTurn } from "./screens/prompt.js";
import { showResults } from "./sheets/result.js";
import { Shell } from "./shell.js";
import { addRandomness } from "./shuffle.js";

const root = find("#table");
/** @type {{table: string, rules: import("./types.js").Rules}} */
const { table, rules } = pageData("table-data");
const client = new Client(table);
const { createTable } = await import(`../games/${rules.family}/index.js`);
const shell = new Shell(root, client, rules, createTable);
const door = createDoor(shell, (admission) => {
  client.keep(admission);
  socket.open();
});

const socket = new LiveSocket(() => client.socketAddress(), {
  onState(state, isFirst) {
    followToken(state);
    if (isFirst) shell.setConnected(true);
    shell.receive(state);
  },
  onLost: () => shell.setConnected(false),
  onBadToken: () => giveUpToken(_("That personal link no longer opens a seat here.")),
});

/** @param {import("./types.js").State} state */
function followToken({ seat, claiming }) {
  const { token } = client;
  if (token && seat !== null) client.keep({ token, seat });
  if (!token || seat !== null || claiming !== null) return;
  const wasAsking = typeof shell.state?.claiming === "number";
  giveUpToken(wasAsking ? _("Your request was declined.") : _("You no longer have a seat here."));
}

/** @param {string} reason */
function giveUpToken(reason) {
  client.dropToken();
  if (!client.token) toast(reason, { kind: "error" });
  socket.open();
}

function currentScreen() {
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
for (const size of [roomyScreen, wideScreen]) size.addEventListener("change", () => shell.redraw());
// Opening a personal link in the tab that shows the table changes only the fragment.
addEventListener("hashchange", () => location.reload());
listenForShortcuts(root);
reportNews(shell);
showResults(shell);
addRandomness(shell);
socket.open();
