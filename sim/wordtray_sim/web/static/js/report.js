// The report on each child's spelling: the page and the CSV file that the board writes to a stick.

import { makeDialog } from "./dialog.js";
import { html } from "./dom.js";
import { _ } from "./language.js";
import { ask } from "./requests.js";

export function fitReport() {
  const { part, check } = makeDialog("report-template", "open-report", listPlayers);
  const who = part("select");

  async function listPlayers() {
    const answer = await ask("/players");
    const { players = [] } = answer;
    const chosen = players.some(({ id }) => id === who.value) ? who.value : "";
    part(".none").hidden = !check(answer) || players.length > 0;
    part(".sheet").hidden = players.length === 0;
    const options = players.map(({ id, name }) => html("option", { value: id }, name));
    who.replaceChildren(html("option", { value: "" }, _("Everyone")), ...options);
    who.value = chosen;
    if (players.length) showReport();
  }

  function showReport() {
    const query = new URLSearchParams({ player: who.value });
    part(".csv").href = `/spelling-report.csv?${query}`;
    part("iframe").contentWindow.location.replace(`/spelling-report.html?${query}`); // no history
  }

  who.addEventListener("change", showReport);
  part(".print").addEventListener("click", () => part("iframe").contentWindow.print());
}
