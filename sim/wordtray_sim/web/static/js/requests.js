// Asking the server. An answer is its JSON with the `status`; one that failed has `refused`.

import { _ } from "./language.js";

let last = Promise.resolve();

/** Requests go one after another, so that quick clicks take effect in their order. */
export function ask(path, query = {}, body = undefined) {
  last = last.then(() => send(`${path}?${new URLSearchParams(query)}`, body));
  return last;
}

async function send(url, body) {
  const post = { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
  try {
    const response = await fetch(url, body === undefined ? {} : post);
    return { ...(await response.json()), status: response.status };
  } catch {
    return { refused: _("It could not be sent to the board.") };
  }
}
