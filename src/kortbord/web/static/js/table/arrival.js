/** Finding out, as the page opens, which seat this browser holds. */

import { restoreSeats } from "../device/kept-seats.js";
import { seats } from "../device/memory.js";
import { _ } from "../i18n.js";
import { Refusal } from "../transport/api.js";
import { hasServer } from "../transport/host.js";
import { confirmAction, toast } from "../widgets/dialogs.js";
import { persist } from "./client.js";

/** @import { Client } from "./client.js" */
/** @typedef {{seat: number, name: string}} Owner */

/**
 * The token to sit down with: the one kept here, or one from the personal link that was opened.
 * @type {(client: Client) => Promise<string | null>}
 */
export async function arrivalToken(client) {
  const link = takeLinkToken();
  if (!seats.get(client.id)) await restoreSeats();
  const own = seats.get(client.id)?.token ?? null;
  if (!link || link === own) return own;
  const [theirs, mine] = await Promise.all([ownerOf(client, link), own && ownerOf(client, own)]);
  if (!theirs && !mine) {
    toast(_("That personal link no longer opens a seat here."), { kind: "error" });
  }
  if (!theirs || (mine && (mine.seat === theirs.seat || !(await wantsToSwitch(mine, theirs))))) {
    return own;
  }
  return hasServer ? tokenOfOwn(client, link) : link;
}

/** The token of a personal link. It leaves the address bar, from where people copy invitations. */
function takeLinkToken() {
  const token = /^#([\w-]+)/.exec(location.hash)?.[1];
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
  return token;
}

/** @type {(client: Client, token: string) => Promise<Owner | null>} */
async function ownerOf(client, token) {
  const state = await persist("GET", client.url, { token }).catch(nullIfRefused);
  return state?.seats[state.seat] ? { seat: state.seat, name: state.seats[state.seat].name } : null;
}

/** @type {(mine: Owner, theirs: Owner) => Promise<boolean>} */
function wantsToSwitch(mine, theirs) {
  return confirmAction({
    title: _("This is the personal link of {name}", { name: theirs.name }),
    message: _("You sit here as {name}. If you switch, this browser forgets that seat.", {
      name: mine.name,
    }),
    action: _("Play as {name}", { name: theirs.name }),
    danger: true,
  });
}

/**
 * A token for this browser alone, so that the seat's owner can see it and sign it out.
 * @type {(client: Client, link: string) => Promise<string>}
 */
async function tokenOfOwn(client, link) {
  const issued = await persist("POST", `${client.url}/tokens`, { token: link }).catch(
    nullIfRefused,
  );
  return issued?.token ?? link;
}

/** @param {unknown} error */
function nullIfRefused(error) {
  if (error instanceof Refusal) return null;
  throw error;
}
