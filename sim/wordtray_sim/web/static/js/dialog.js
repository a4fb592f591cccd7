// A dialog over the table, opened by a button in the header.

import { fromTemplate, html } from "./dom.js";

export function makeDialog(template, handleId, onOpen) {
  const dialog = fromTemplate(template).firstElementChild;
  const handle = document.getElementById(handleId);
  const part = (selector) => dialog.querySelector(selector);
  document.body.append(dialog);

  /** Shows a refusal, or clears the last one. Returns whether the answer is good. */
  function check({ refused }) {
    part(".refusal").replaceChildren(...(refused ? [html("p", {}, refused)] : []));
    return !refused;
  }

  function open() {
    if (!dialog.open) dialog.showModal();
    return onOpen();
  }

  part(".close").addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => document.getElementById("table").focus({ preventScroll: true }));
  handle.addEventListener("click", open);
  handle.hidden = false;
  return { part, check, open };
}
