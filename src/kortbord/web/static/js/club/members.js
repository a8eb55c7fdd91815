/** Adding, renaming, merging and removing a club's members. */

import { h, icon } from "../dom.js";
import { _ } from "../i18n.js";
import { nameInput } from "../pad/name-fields.js";
import { dropdown, field } from "../widgets/controls.js";
import { openSheet, showRefusal } from "../widgets/dialogs.js";
import { formSheet } from "../widgets/forms.js";
import { menuList } from "../widgets/menu-list.js";

/** @import { Standing } from "../wire.js" */
/** @import { ClubLink } from "./link.js" */

/** @param {ClubLink} link */
export function openMembers(link) {
  const people = link.club.standings.toSorted((one, other) => one.name.localeCompare(other.name));
  const rows = people.map((person) => {
    function onclick() {
      dialog.close();
      openMember(link, person);
    }
    const face = [
      h("span", { class: "grow" }, person.name),
      !person.is_member && h("span", { class: "badge" }, _("Guest")),
      icon("chevron-right"),
    ];
    return h("li", null, h("button", { class: "list-item", onclick }, face));
  });
  function add() {
    dialog.close();
    askName(_("Add a member"), "", (name) => addMember(link, name));
  }
  const dialog = openSheet({
    title: _("Members"),
    content: rows.length > 0 && h("ul", { class: "list" }, rows),
    actions: h(
      "button",
      { class: "button primary", onclick: add },
      icon("plus"),
      _("Add a member"),
    ),
  });
}

/** @type {(link: ClubLink, person: Standing) => void} */
function openMember(link, { name, is_member: isMember }) {
  const others = link.club.standings.map((other) => other.name).filter((other) => other !== name);
  const rename = (/** @type {string} */ to) =>
    link.edit(
      "POST",
      "/members/rename",
      { name, to },
      _("{name} is now called {to}.", { name, to }),
    );
  const remove = () =>
    link.edit(
      "POST",
      "/members/remove",
      { name },
      _("{name} is no longer a member. Their matches still count.", { name }),
    );
  openSheet({
    title: name,
    content: menuList([
      ["edit", _("Rename"), () => askName(_("Rename"), name, rename)],
      others.length > 0 && [
        "swap",
        _("Merge with someone else"),
        () => openMerging(link, name, others),
      ],
      isMember
        ? ["minus", _("Remove from the club"), () => remove().catch(showRefusal)]
        : ["plus", _("Make a member"), () => addMember(link, name).catch(showRefusal)],
    ]),
  });
}

/** @type {(link: ClubLink, name: string) => Promise<void>} */
function addMember(link, name) {
  return link.edit("POST", "/members", { name }, _("{name} is now a member.", { name }));
}

/** @type {(title: string, name: string, submit: (name: string) => Promise<void>) => void} */
function askName(title, name, submit) {
  const input = nameInput(name, { required: true, autofocus: true });
  formSheet({ title, content: field(_("Name"), input), submit: () => submit(input.value) });
}

/** @type {(link: ClubLink, name: string, others: string[]) => void} */
function openMerging(link, name, others) {
  const choices = others.map((other) => ({ value: other, label: other }));
  const select = dropdown({
    choices: [{ value: "", label: _("Choose…") }, ...choices],
    value: "",
    onChange() {},
  });
  select.required = true;
  const help = _("All matches played as {name}, now and later, count for the one you choose.", {
    name,
  });
  formSheet({
    title: _("Merge with someone else"),
    content: field(_("{name} is the same person as", { name }), select, help),
    submit() {
      const body = { name, to: select.value };
      return link.edit("POST", "/members/merge", body, _("{name} now counts as {to}.", body));
    },
  });
}
