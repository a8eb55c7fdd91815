/** Saving and restoring everything on this device, in the sheet of settings. */

import { PREFIX } from "../device/memory.js";
import { h, icon } from "../dom.js";
import { _, ngettext } from "../i18n.js";
import { staticApp } from "../transport/host.js";
import { confirmAction } from "../widgets/dialogs.js";
import { BadBackup, readBackup, writeBackup } from "./backup-file.js";
import { countOvertaken, failureOf, merge, readAll } from "./database.js";
import { download } from "./download.js";

const SETTINGS = `${PREFIX}settings`;

export function backupSection() {
  const notice = h("p", { class: "notice error", role: "alert", hidden: true });
  const advice = h("p", { class: "muted small" }, _("Your games are kept on this device only."));
  navigator.storage?.persisted?.().then((isSafe) => {
    const risk = _("The browser may clear them unless Kortbord is on your home screen.");
    if (!isSafe) advice.append(" ", risk);
  });

  /** @param {() => Promise<unknown>} work */
  const trying = (work) => async () => {
    notice.hidden = true;
    await work().catch((error) => {
      Object.assign(notice, { textContent: explain(error), hidden: false }).scrollIntoView();
    });
    file.value = "";
  };
  /** @type {HTMLInputElement} */
  const file = h("input", {
    type: "file",
    hidden: true,
    accept: ".json,application/json",
    onchange: trying(async () => file.files?.[0] && restore(file.files[0])),
  });
  /** @type {(key: string, picture: string, label: string, onclick: () => unknown) => HTMLElement} */
  const button = (key, picture, label, onclick) =>
    h(
      "button",
      { class: "button", type: "button", "data-action": key, onclick },
      icon(picture),
      label,
    );
  return [
    h("h3", null, _("Backup")),
    advice,
    button("back-up", "download", _("Save everything as a file"), trying(save)),
    button("restore", "upload", _("Restore from a file"), () => file.click()),
    file,
    notice,
  ];
}

async function save() {
  const kept = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
  const memory = Object.fromEntries(kept.map(([key, text]) => [key, JSON.parse(text)]));
  const today = new Date().toLocaleDateString("sv");
  download(`kortbord-${today}.json`, await writeBackup({ memory, ...(await readAll()) }));
}

/** Adds a file's games to those that are here. @param {File} file */
async function restore(file) {
  const backup = await readBackup(file);
  const overtaken = await countOvertaken(backup);
  if (overtaken > 0 && !(await confirmReplacing(overtaken))) return;
  await merge(backup);
  for (const [key, theirs] of Object.entries(backup.memory)) {
    if (!key.startsWith(PREFIX)) continue;
    const ours = key === SETTINGS ? null : JSON.parse(localStorage.getItem(key) ?? "null");
    localStorage.setItem(key, JSON.stringify(joined(ours, theirs)));
  }
  staticApp?.restart("restored");
}

/** Both devices may have played on from the same point. @param {number} count */
function confirmReplacing(count) {
  return confirmAction({
    title: _("Restore from a file"),
    message: ngettext(
      "{n} table, pad or club has come further in the file than here. The file's replaces the one on this device.",
      "{n} tables, pads or clubs have come further in the file than here. The file's replace those on this device.",
      count,
    ),
    action: _("Replace"),
    danger: true,
  });
}

/**
 * Lists of tables, pads, clubs and rules get the entries of both. Otherwise what is here stays.
 * @type {(ours: any, theirs: any) => unknown}
 */
function joined(ours, theirs) {
  if (!Array.isArray(ours) || !Array.isArray(theirs)) return ours ?? theirs;
  const known = new Set(ours.map((entry) => entry.id));
  return [...ours, ...theirs.filter((entry) => !known.has(entry.id))];
}

/** @param {unknown} error */
function explain(error) {
  if (error instanceof BadBackup) return error.message;
  return failureOf(error) === "full"
    ? _("This device has no room left to save the game. Free some space and try again.")
    : _(
        "This browser does not let Kortbord save anything. Allow site data, or leave private browsing.",
      );
}
