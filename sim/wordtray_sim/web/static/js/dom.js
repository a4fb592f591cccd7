// Making elements. Strings become text nodes, never markup.

import { _, adopt, Phrase, write } from "./language.js";

const SVG = "http://www.w3.org/2000/svg";

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value instanceof Phrase) write(element, value, name);
    else element.setAttribute(name, value);
  }
  if (children[0] instanceof Phrase) write(element, children[0]);
  else element.append(...children);
  return element;
}

/** The children are one phrase, or any number of nodes and strings. */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS(SVG, tag), attributes, children);
}

export function pill(text, click, attributes = {}) {
  return html("button", { class: "pill", type: "button", click, ...attributes }, text);
}

export function fromTemplate(id) {
  return adopt(document.importNode(document.getElementById(id).content, true));
}

export function trayName(tray) {
  return _("Tray {letter}", { letter: tray.toUpperCase() });
}
