// The review of one list. The server judges every line and keeps every change; this shows them.

import { pill } from "./dom.js";
import { _, write } from "./language.js";
import { ask } from "./requests.js";
import { makeRows } from "./review-rows.js";

const OUTDATED = [409, 507]; // what the page shows is no longer what the board has

export function fitReview({ part, check }, leave) {
  const [title, use, newWord] = [part(".title"), part(".use input"), part("[name=word]")];
  const showRows = makeRows(part(".rows"), edit);
  let view = {};

  function show(isOpen) {
    part(".review").hidden = part(".back").hidden = !isOpen;
    part(".shelf").hidden = part("h2").hidden = isOpen;
  }

  function begin(answer, details = []) {
    view = answer;
    part(".report pre").textContent = details.join("\n");
    part(".report").hidden = details.length === 0;
    part(".sure").hidden = true;
    showRows({ rows: [] });
    render();
    show(true);
    part(".back").focus();
  }

  /** A list that cannot be read can still be renamed or removed. */
  async function ofList(list, name, details) {
    const answer = await ask("/reviews", { list }, {});
    begin(check(answer) ? answer : { list, name, own: true }, details);
  }

  /** For a file in which the board would play nothing until a line is ticked. */
  async function ofFile(file) {
    const answer = await ask("/reviews", { name: file.name }, file);
    if (!answer.refused) begin(answer);
  }

  async function edit(message) {
    const { token } = view;
    const answer = await ask(`/reviews/${token}`, {}, message);
    if (token !== view.token) return false; // another list has been opened since
    if (OUTDATED.includes(answer.status) && view.list) await ofList(view.list, view.name);
    if (answer.made) return leave(_("New lists: {names}", { names: answer.made.join(", ") }));
    if (check(answer)) view = answer;
    render();
    return !answer.refused;
  }

  async function manage(message) {
    const answer = await ask("/lists", { list: view.list }, message);
    if (check(answer) && message.remove) return leave(_("Removed: {name}", { name: view.name }));
    if (!answer.refused) Object.assign(view, answer);
    title.value = view.name;
    render();
  }

  function render() {
    if (document.activeElement !== title) title.value = view.name;
    title.readOnly = part(".remove").hidden = part(".rename").hidden = !view.own;
    part(".copies").hidden = view.own || !view.list;
    part(".unkept").hidden = Boolean(view.list);
    part(".use").hidden = !(view.list && view.rows);
    part(".lines").hidden = !view.rows;
    if (!view.rows) return;
    use.checked = view.inUse;
    part(".gives").textContent = view.summary.join(" · ");
    const { all, played, left_out, doubtful } = view.counts;
    write(part(".counts"), _("In: {played} · Out: {left_out} · In all: {all}", { played, left_out, all }));
    write(part(".doubts"), _("To check: {doubtful}", { doubtful }));
    part(".doubts").hidden = doubtful === 0;
    write(part(".all"), _("Show all {all}", { all }));
    part(".all").hidden = view.rows.length === all;
    renderQuestions();
    showRows(view);
  }

  function renderQuestions() {
    const { readings, encoding, mustAsk, parts } = view;
    part(".readings").hidden = readings.length < 2;
    part(".readings").classList.toggle("urgent", mustAsk);
    part(".readings div").replaceChildren(...readings.map((reading) => {
      const choice = pill(reading.sample, () => edit({ encoding: reading.encoding }));
      choice.ariaPressed = String(reading.encoding === encoding);
      return choice;
    }));
    part(".parts").hidden = parts.length < 2;
    part(".parts span").textContent = parts.join(", ");
    write(part(".parts button"), _("Make {count} lists", { count: parts.length }));
  }

  const on = (selector, type, act) => part(selector).addEventListener(type, (event) => {
    if (type === "submit") event.preventDefault();
    act();
  });
  on(".back", "click", () => leave());
  on(".naming", "submit", () => view.own && title.value.trim() && manage({ name: title.value }));
  on(".use input", "change", () => manage({ use: use.checked }));
  on(".remove", "click", () => (part(".sure").hidden = false));
  on(".sure .no", "click", () => (part(".sure").hidden = true));
  on(".sure .yes", "click", () => manage({ remove: true }));
  on(".parts button", "click", () => edit({ split: true }));
  on(".all", "click", () => edit({ all: true }));
  on(".adding", "submit", async () => {
    const typed = newWord.value;
    newWord.value = ""; // the next word may be typed before this one is answered
    if (!(await edit({ add: typed }))) newWord.value ||= typed;
  });

  function close() {
    view = {};
    show(false);
  }
  return { ofList, ofFile, close };
}
