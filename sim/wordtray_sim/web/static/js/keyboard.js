// The computer's keyboard. The server knows which tray it is on, so typing ahead stays in order.

import { describeKey } from "./shortcuts.js";

const CONTROLS = "a, button, input, summary";
const ACCENTED = /^[a-z]\p{M}$/iu; // such as ñ, which the server spells out in the board's keys

export function listenToKeyboard(layout, link, table, commands) {
  const switches = new Map();
  for (const [panel, names] of Object.entries(layout.keys)) {
    for (const name of names) {
      const target = { name, panel: panel in layout.trays ? "keyboard" : panel };
      switches.set(describeKey(name).key.toUpperCase(), target);
    }
  }
  const held = new Map(); // by physical key, since Shift may change what it is called meanwhile

  function release(code) {
    const target = held.get(code);
    if (held.delete(code)) link.send({ up: target.name, panel: target.panel });
  }

  function releaseAll() {
    [...held.keys()].forEach(release);
  }

  addEventListener("keydown", (event) => {
    if (event.metaKey) releaseAll(); // macOS reports no release while Command is down
    const accented = ACCENTED.test(event.key.normalize("NFD")); // AltGr may have made it
    const modified = event.metaKey || (!accented && (event.ctrlKey || event.altKey));
    if (modified || belongsToControl(event)) return;
    const command = accented ? () => link.send({ letter: event.key }) : commands[event.key];
    const target = switches.get(event.key.toUpperCase());
    if (!command && !target) return;
    event.preventDefault();
    if (event.repeat) return;
    table.focus({ preventScroll: true }); // so that the ENTER after a word is the board's too
    if (command) return command();
    release(event.code);
    held.set(event.code, target);
    link.send({ down: target.name, panel: target.panel });
  });
  addEventListener("keyup", (event) => release(event.code));
  addEventListener("blur", releaseAll);

  // A button that was clicked must not keep the focus, or the next ENTER would click it again.
  addEventListener("click", (event) => {
    const control = event.target.closest(CONTROLS);
    if (event.detail > 0 && control && !control.closest("dialog")) table.focus({ preventScroll: true });
  });
  let pointed = null;
  addEventListener("pointerdown", ({ target }) => (pointed = target.closest("select")));
  addEventListener("change", ({ target }) => target === pointed && table.focus({ preventScroll: true }));
}

function belongsToControl({ key, target, defaultPrevented }) {
  if (defaultPrevented || document.querySelector("dialog[open]") || target.closest?.("select")) return true;
  if (key === "Enter" || key === " ") return Boolean(target.closest?.(`${CONTROLS}, .scroll`));
  return key.startsWith("Arrow") && Boolean(target.closest?.(".scroll"));
}
