/** A table's links: the invitation, the personal one that carries a seat, and the record. */

import { fill, h, icon } from "../../dom.js";
import { _ } from "../../i18n.js";
import { showRefusal } from "../../widgets/dialogs.js";
import { linkField } from "../../widgets/share.js";
import { untouched } from "../parts/patch.js";

/** @import { Shell } from "../types.js" */
/** @import { Invitation } from "../../wire.js" */

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** @type {Promise<Invitation> | undefined} */
let invite;

/** @param {Shell} shell */
export function invitation(shell) {
  return withInvite(shell, "invitation", ({ url, qr }) => {
    const link = linkField(url, _("Link to this table"));
    if (LOOPBACK.test(new URL(url).hostname)) return otherDevices(link);
    return [
      h("img", { src: qr, alt: _("QR code of the link to this table"), width: 148, height: 148 }),
      h("p", { class: "muted" }, _("Scan the code with a phone's camera, or send the link.")),
      link,
    ];
  });
}

/**
 * A link that opens only on this device invites nobody, so it waits for whoever asks.
 * @param {HTMLElement} link
 */
function otherDevices(link) {
  const advice = _(
    "This link opens only on this device. To reach others, start the server with “--host 0.0.0.0”.",
  );
  return h(
    "details",
    { class: "more" },
    h("summary", { "data-action": "other-devices" }, _("Play from other devices")),
    h("div", { class: "stack" }, h("p", { class: "muted" }, advice), link),
  );
}

/** @param {Shell} shell */
export function personalLink(shell) {
  const holder = withInvite(shell, "personal-link", ({ url }) => [
    h(
      "p",
      { class: "muted" },
      _("It opens your seat and your cards in any browser. Keep it to yourself."),
    ),
    linkField(`${url}#${shell.client.token}`, _("Your personal link")),
  ]);
  return untouched(holder, `link-${shell.client.token?.slice(0, 6)}`);
}

/**
 * Only the server knows the address that other devices can reach, so the content follows later.
 * @type {(shell: Shell, key: string, draw: (invite: Invitation) => import("../../dom.js").Child) => HTMLElement}
 */
function withInvite(shell, key, draw) {
  const holder = untouched(h("div", { class: key }), key);
  invite ??= shell.client.send("GET", "/invite");
  invite.then(
    (answer) => holder.isConnected && fill(holder, draw(answer)),
    (error) => {
      invite = undefined;
      holder.remove();
      showRefusal(error);
    },
  );
  return holder;
}

/** @param {import("../types.js").MatchView} match */
export function recordLink(match) {
  const href = match.client.url + match.route("/record");
  const link = { class: "button", href, download: true };
  return h("a", link, icon("download"), _("Download the record"));
}
