// One tray. Of the opponent's, a seat sees only the back: its dial and its light.

import { makeDial } from "./dial.js";
import { fromTemplate, html, trayName } from "./dom.js";
import { makeKeypad } from "./keypad.js";
import { _, label, write } from "./language.js";
import { fitOled } from "./oled.js";

export function makeTray(name, layout, link, shared) {
  const element = fromTemplate("tray-template").firstElementChild;
  const part = (selector) => element.querySelector(selector);
  const [tray, letter] = [trayName(name), name.toUpperCase()];
  const rival = Object.keys(layout.trays).find((other) => other !== name);
  element.dataset.tray = name;
  label(element, tray);
  write(part(".name"), tray);

  if (layout.trays[name].dial) element.prepend(makeDial(name, rival, layout.face, link));
  fitLed(part(".led"), layout.trays[name].led, name, link);
  if (shared) {
    fitKeyboardBadge(element, name, link);
    fitCover(element, name, link);
  } else {
    element.querySelectorAll(".pill").forEach((button) => button.remove());
  }
  if (!(name in layout.keys)) {
    element.classList.add("back");
    part(".bezel").remove();
    return element;
  }

  part(".shell").append(makeKeypad(name, layout.keys[name], _("Tray {letter} keys", { letter }), link));
  fitOled(part("canvas"), name, link);
  link.watch(`${name}.text`, (lines) => {
    write(part(".spoken"), _("{tray}: {text}", { tray, text: lines.join("\n") || _("dark") }));
  });
  link.watch(`${name}.chips`, (players) => {
    document.body.classList.toggle("dice-game", players !== null);
    part(".chips").replaceChildren(...(players ?? []).map(describeChips));
  });
  return element;
}

/** The OLED shows a covered circle as a lit tile, which its text does not tell. */
function describeChips([number, word, covered]) {
  const circles = covered.map((circle) => `${circle} ${word[circle - 1] ?? ""}`.trim()).join(", ");
  const sentence = covered.length
    ? _("Player {number} has covered: {circles}.", { number, circles })
    : _("Player {number} has covered nothing.", { number });
  return html("p", {}, sentence);
}

function fitLed(led, fitted, name, link) {
  if (!fitted) return led.remove();
  link.watch(`${name}.led`, (lit) => {
    led.classList.toggle("lit", lit);
    label(led, lit ? _("Light on") : _("Light off"));
  });
}

function fitKeyboardBadge(element, name, link) {
  const badge = element.querySelector(".take-keyboard");
  badge.addEventListener("click", () => link.send({ keyboard: name }));
  link.watch("keyboard", (tray) => {
    element.classList.toggle("has-keyboard", tray === name);
    write(badge, tray === name ? _("Keyboard is here") : _("Type here"));
  });
}

/** The server does the hiding: a letter that is not shown never reaches the page. */
function fitCover(element, name, link) {
  const button = element.querySelector(".cover");
  button.addEventListener("click", () => link.send({ cover: name }));
  link.watch(`${name}.secret`, (secret) => {
    element.classList.toggle("covered", secret === "hidden");
    write(button, secret === "shown" ? _("Hide letters") : _("Show letters"));
    button.hidden = secret === null;
  });
}
