/** A place to paste a link, which an app on the home screen has no address bar for. */

import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { field } from "../widgets/controls.js";
import { openSheet } from "../widgets/dialogs.js";

/** A link within a message. A full stop or a bracket after it belongs to the sentence. */
const LINK = /https?:\/\/\S*[^\s.,!?)”"]/;

export function askForLink() {
  const input = h("input", { required: true, inputmode: "url", autocomplete: "off" });
  const problem = h("p", { class: "notice error", role: "alert" });

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const link = LINK.exec(input.value)?.[0];
    if (link?.startsWith(`${location.origin}/`)) location.assign(link);
    else problem.textContent = _("The link must begin with {site}", { site: location.origin });
  }

  const help = _("An invitation, or your personal link to a seat.");
  const fields = [field(_("Paste the link"), input, help), problem];
  openSheet({
    title: _("Open a link"),
    content: h("form", { id: "pasted-link", class: "stack", onsubmit }, fields),
    actions: h("button", { class: "button primary", form: "pasted-link" }, _("Open")),
  });
  input.focus();
}
