// The lines of a review: a tick turns each in or out, and a form corrects it.

import { html, pill } from "./dom.js";
import { _ } from "./language.js";

/** Returns a function that shows a review. Rows that have not changed stay, and keep the focus. */
export function makeRows(list, edit) {
  let shown = [];

  return function showRows({ rows, hasColumns }) {
    const items = [...list.children];
    shown = rows.map((row, index) => {
      const description = JSON.stringify([row, hasColumns]);
      const old = items[index];
      if (shown[index] === description) {
        old.querySelector("[type=checkbox]").checked = row.played; // a click may have been refused
        return description;
      }
      const item = makeRow(row, index, hasColumns, edit);
      const hadFocus = old?.contains(document.activeElement);
      if (old) old.replaceWith(item);
      else list.append(item);
      if (hadFocus) item.querySelector(":enabled").focus();
      return description;
    });
    items.slice(rows.length).forEach((item) => item.remove());
  };
}

function makeRow(row, index, hasColumns, edit) {
  const tick = html("input", { type: "checkbox", change: () => edit({ row: index, played: tick.checked }) });
  Object.assign(tick, { checked: row.played, disabled: !row.canPlay });
  const notes = [row.reason, row.hint].filter(Boolean).map((note) => html("small", {}, note));
  const item = html("li", { class: `${row.played ? "in" : "out"} ${row.doubtful ? "doubtful" : ""}` });
  const fix = () => edit({ row: index, text: row.suggestion });
  const nearest = row.suggestion ? [pill(`→ ${row.suggestion}`, fix, { class: "pill main" })] : [];
  const toggleForm = () => {
    const form = item.querySelector("form");
    if (form) return form.remove();
    item.appendChild(makeForm(row, index, hasColumns, edit)).querySelector("input").select();
  };
  const correct = pill(_("Correct"), toggleForm, { "aria-label": _("Correct {word}", { word: row.label }) });
  item.append(html("label", {}, tick, html("span", {}, html("b", {}, row.label), ...notes)), ...nearest, correct);
  return item;
}

function makeForm(row, index, hasColumns, edit) {
  const field = (name, value) => html("input", { value, "aria-label": name, placeholder: name, autocapitalize: "none" });
  const [word, hint] = [field(_("Word"), row.spelling || row.label), field(_("Hint"), row.hint)];
  const form = html("form", { class: "line" }, word, hint, html("button", { class: "pill main" }, _("Save")));
  word.required = true;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (await edit({ row: index, text: `${word.value}:${hint.value}` })) form.remove();
  });
  if (hasColumns && row.canPlay) {
    const turn = () => edit({ column: index, played: !row.played });
    form.append(pill(row.played ? _("Whole column out") : _("Whole column in"), turn));
  }
  return form;
}
