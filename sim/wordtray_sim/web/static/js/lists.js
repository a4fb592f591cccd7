// The board's word lists, and adding one: a file that is dropped or chosen, or text that is pasted.

import { makeDialog } from "./dialog.js";
import { html, pill } from "./dom.js";
import { _ } from "./language.js";
import { ask } from "./requests.js";
import { fitReview } from "./review.js";

const NOTHING_TO_PLAY = 422;

export function fitLists({ longestBytes }) {
  const dialog = makeDialog("lists-template", "open-lists", showShelf);
  const { part, check, open } = dialog;
  const [name, words, results] = [part("[name=name]"), part("textarea"), part(".results")];
  const review = fitReview(dialog, showShelf);

  async function showShelf(news) {
    review.close();
    results.replaceChildren(...(news ? [html("li", { class: "added" }, news)] : []));
    await listLists();
  }

  async function listLists() {
    const answer = await ask("/lists");
    if (!check(answer)) return;
    const entry = (list) => {
      const mark = list.id === answer.inUse ? [html("small", {}, _("in all games"))] : [];
      const click = () => review.ofList(list.id, list.name);
      return html("li", {}, html("button", { type: "button", click }, html("span", {}, list.name), ...mark));
    };
    part(".own").replaceChildren(...answer.own.map(entry));
    part(".none").hidden = answer.own.length > 0;
    part(".starters").replaceChildren(...answer.starters.map(entry));
  }

  /** A file that comes `alone` goes straight on to its review. */
  async function add(file, alone, result = results.appendChild(html("li")), query = {}) {
    const tell = (kind, ...parts) => {
      result.className = kind;
      result.replaceChildren(html("strong", {}, file.name), ...parts);
      result.scrollIntoView({ block: "nearest" });
    };
    const line = (text) => html("p", {}, text);
    if (file.size > longestBytes) {
      return tell("refused", line(_("A list may have {size} MB at most.", { size: longestBytes / 1e6 })));
    }
    tell("waiting", line(_("Reading…")));
    const answer = await ask("/words", { name: file.name, ...query }, file);
    if (answer.exists) {
      const replace = pill(_("Replace it"), () => add(file, alone, result, { replace: "yes" }));
      const keep = pill(_("Keep both"), async () => add(await renumbered(file), alone, result));
      tell("refused", line(_("The board has another list of this name.")), keep, replace);
    } else if (answer.refused) {
      tell("refused", line(answer.refused));
      if (alone && answer.status === NOTHING_TO_PLAY) await review.ofFile(file);
    } else {
      const see = () => review.ofList(file.name, file.name, answer.details);
      tell("added", line(answer.summary.join(" · ")), pill(_("Review it"), see));
      await (alone ? see() : listLists());
    }
  }

  function addAll(files) {
    open();
    files.forEach((file) => add(file, files.length === 1));
  }

  function receive(event, files, text) {
    if (!files.length && (event.target.closest?.("dialog :is(input, textarea)") || !text)) return;
    event.preventDefault();
    if (files.length) return addAll([...files]);
    open();
    words.value = text;
    name.focus();
  }

  addEventListener("dragover", (event) => event.preventDefault());
  for (const [type, carrier] of [["drop", "dataTransfer"], ["paste", "clipboardData"]]) {
    addEventListener(type, (event) => receive(event, event[carrier].files, event[carrier].getData("text")));
  }
  part("[type=file]").addEventListener("change", ({ target }) => {
    addAll([...target.files]);
    target.value = "";
  });
  part(".choose").addEventListener("click", () => part("[type=file]").click());
  part(".new").addEventListener("submit", (event) => {
    event.preventDefault();
    addAll([new File([words.value], `${name.value.trim().replace(/\.txt$/i, "")}.txt`)]);
  });
}

/** The same file as "week (2).txt", or with the next number that no list has. */
async function renumbered(file) {
  const { own = [] } = await ask("/lists");
  for (let number = 2; ; number += 1) {
    const name = file.name.replace(/(?: \(\d+\))?(\.[^.]*)$/, ` (${number})$1`);
    if (!own.some(({ id }) => id === name)) return new File([file], name);
  }
}
