// What the page itself has to say, above the table and always in view.

import { html } from "./dom.js";
import { _, write } from "./language.js";

const REFUSAL_MS = 4000;

let refusalTimer = 0;

export function showRefusal(reason) {
  const notice = document.getElementById("refused");
  write(notice, _("Refused: {reason}.", { reason: _(reason) }));
  notice.hidden = false;
  clearTimeout(refusalTimer);
  refusalTimer = setTimeout(() => (notice.hidden = true), REFUSAL_MS);
}

export function fitNotices(layout, link) {
  const notice = document.getElementById("unplugged");
  const [words, button] = notice.children;
  const off = layout.workbench
    ? _("The board is off.")
    : _("The board is off. Plug it in from the table view.");

  function update() {
    const failure = link.value("failure");
    const stopped = layout.daemon ? _("The daemon stopped: {failure}", { failure }) : failure;
    write(words, failure ? stopped : off);
    notice.hidden = link.value("power") && !failure;
  }
  button.hidden = !(layout.workbench && layout.daemon);
  button.addEventListener("click", () => link.send({ power: true }));
  link.watch("power", update);
  link.watch("failure", update);

  const voter = document.getElementById("voter");
  const trays = Object.keys(layout.trays);
  for (const tray of trays) {
    link.watch(`${tray}.awaited`, (awaited) => {
      const letter = tray.toUpperCase();
      if (awaited) write(voter, _("Tray {letter} votes now: choose with ← →, or press its own ENTER.", { letter }));
      voter.hidden = !trays.some((other) => link.value(`${other}.awaited`));
    });
  }

  // On a phone the dials stay in view below the notices.
  new ResizeObserver(([{ target }]) => {
    document.body.style.setProperty("--notices", `${target.offsetHeight}px`);
  }).observe(notice.parentNode);

  const unseen = document.getElementById("unseen");
  link.watch("unseen", (faults) => {
    unseen.replaceChildren(...faults.map((fault) => html("span", {}, fault)));
    unseen.hidden = faults.length === 0;
  });
}
