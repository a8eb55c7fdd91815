/** Where a club begins. */

import { find } from "../dom.js";
import { request } from "../transport/api.js";
import { goTo } from "../transport/host.js";
import { submitOnce } from "../widgets/forms.js";
import { showMyClubs } from "./known.js";

showMyClubs(find("#my-clubs"));
find("#new-club").addEventListener("submit", submitOnce(find("#found"), find("#problem"), create));

async function create() {
  const lines = find("#names", HTMLTextAreaElement).value.split(/[\n,;]/);
  const names = lines.filter((name) => name.trim());
  const body = { title: find("#title", HTMLInputElement).value, names };
  const { club } = await request("POST", "/api/clubs", { body });
  goTo(`/clubs/${club}`);
}
