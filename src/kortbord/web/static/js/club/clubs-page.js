/** Where a club begins. */

import { Refusal, request } from "../api.js";
import { find } from "../dom.js";
import { goTo } from "../host.js";
import { showMyClubs } from "./known.js";

const button = find("#found");

showMyClubs(find("#my-clubs"));
find("#new-club").addEventListener("submit", async (event) => {
  event.preventDefault();
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  const lines = find("#names", HTMLTextAreaElement).value.split(/[\n,;]/);
  const names = lines.filter((name) => name.trim());
  try {
    const body = { title: find("#title", HTMLInputElement).value, names };
    const { club } = await request("POST", "/api/clubs", { body });
    addEventListener("pagehide", () => button.removeAttribute("aria-busy"));
    goTo(`/clubs/${club}`);
  } catch (error) {
    button.ariaBusy = null;
    if (!(error instanceof Refusal)) throw error;
    find("#problem").textContent = error.message;
  }
});
