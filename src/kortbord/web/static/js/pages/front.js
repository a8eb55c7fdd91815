/** The front page. */

import "../cards/card.js";
import { showMyClubs } from "../club/known.js";
import { find, pageData } from "../dom.js";
import { showMyTables } from "./my-tables.js";
import { askForLink } from "./open-link.js";
import { openQuickStart } from "./quick-start.js";

for (const preset of pageData("presets")) {
  find(`[data-preset="${preset.name}"]`).addEventListener("click", (event) => {
    event.preventDefault();
    openQuickStart(preset);
  });
}
document.querySelector("#open-link")?.addEventListener("click", askForLink);
showMyTables(find("#my-tables"));
showMyClubs(find("#my-clubs"));
