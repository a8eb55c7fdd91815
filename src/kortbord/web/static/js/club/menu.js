/** The sheets that open from the top of a club's page. */

import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { field } from "../widgets/controls.js";
import { openSheet, showRefusal } from "../widgets/dialogs.js";
import { formSheet } from "../widgets/forms.js";
import { menuList } from "../widgets/menu-list.js";
import { shareSheet } from "../widgets/share.js";
import { openAdding } from "./adding.js";
import { openMembers } from "./members.js";

/** @import { ClubLink } from "./link.js" */

const TITLE_LENGTH = 60;

/** @type {(link: ClubLink, url: string) => void} */
export function openSharing(link, url) {
  shareSheet({
    title: _("Share this club"),
    about: _(
      "Everyone with the link can see and change the club and its score pads. It gives no seat at a table. Keep the link: it is the only way back.",
    ),
    path: `/clubs/${link.club.club}`,
    url,
    label: _("Link to this club"),
  });
}

/** @param {ClubLink} link */
export function openMenu(link) {
  const change = link.club.last_change;
  const undoing = {
    title: _("Undo the club's new name"),
    add: _("Undo adding a member"),
    remove: _("Undo removing a member"),
    rename: _("Undo the renaming"),
    merge: _("Undo the merging"),
    match: _("Undo the change to a match"),
  };
  openSheet({
    title: _("Menu"),
    content: menuList([
      ["users", _("Members"), () => openMembers(link)],
      ["plus", _("Add a table or a pad"), () => openAdding(link)],
      ["edit", _("Rename the club"), () => openTitle(link)],
      change && ["undo", undoing[change.kind], () => link.undo(change).catch(showRefusal)],
      ["print", _("Print"), () => print()],
      ["download", _("Save for Excel (XLSX)"), `${link.url}/sheet.xlsx`],
      ["download", _("Save as CSV"), `${link.url}/sheet.csv`],
    ]),
  });
}

/** @param {ClubLink} link */
function openTitle(link) {
  const input = h("input", { value: link.club.title, maxlength: TITLE_LENGTH, required: true });
  formSheet({
    title: _("Rename the club"),
    content: field(_("Name of the club"), input),
    submit: () => link.edit("PATCH", "", { title: input.value }, _("The club has a new name.")),
  });
}
