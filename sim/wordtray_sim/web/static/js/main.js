// Lays the table from what the server says is on it. No rule of any game is in these modules.

import { makeBase } from "./base.js";
import { trayName } from "./dom.js";
import { listenToKeyboard } from "./keyboard.js";
import { _, adopt, setLanguage, write } from "./language.js";
import { Link } from "./link.js";
import { fitLists } from "./lists.js";
import { fitNotices, showRefusal } from "./notices.js";
import { fitReport } from "./report.js";
import { fitSound } from "./sound.js";
import { makeTray } from "./tray.js";
import { fitWorkbench } from "./workbench.js";

const table = document.getElementById("table");
const path = location.pathname.replace(/\/$/, "");
let laid = null;

adopt(document);

const link = new Link(`ws://${location.host}${path}/socket`, {
  layout(layout) {
    const description = JSON.stringify(layout);
    if (laid === null) layTable(layout);
    else if (laid !== description) location.reload(); // restarted with another board
    laid = description;
  },
  online(online) {
    document.body.dataset.link = online ? "online" : "offline";
    document.getElementById("offline").hidden = online;
  },
  busy(busy) {
    document.body.dataset.board = busy ? "busy" : "settled";
  },
  refused: showRefusal,
});

function layTable(layout) {
  link.watch("language", (code) => setLanguage(code, layout.phrases[code]));
  const names = Object.keys(layout.trays);
  const own = names.filter((name) => name in layout.keys);
  const shared = own.length > 1;
  const trays = Object.fromEntries(names.map((name) => [name, makeTray(name, layout, link, shared)]));
  const [first, second] = shared ? names : [...own, ...names.filter((name) => name !== own[0])];
  table.append(trays[first], makeBase(layout, link), trays[second]);
  table.classList.toggle("no-dials", !names.some((name) => layout.trays[name].dial));
  document.body.dataset.view = shared ? "table" : "seat";
  document.querySelector("footer").hidden = false;
  document.querySelector("footer .secrets").hidden = !layout.daemon;
  if (!layout.daemon) {
    write(document.getElementById("offline"), _("The program has ended. This is how it left the board."));
    table.classList.add("keeps-picture");
  }
  if (!shared) write(document.querySelector("title"), _("{tray} · wordtray", { tray: trayName(first) }));

  link.watch("keyboard", (tray) => {
    const place = document.getElementById("keyboard-place");
    write(place, _("Your keyboard is on Tray {letter}", { letter: tray.toUpperCase() }));
    place.dataset.tray = tray;
  });
  const commands = {
    ",": () => link.send({ keyboard: "other" }),
    ".": () => link.send({ cover: "keyboard" }),
  };
  listenToKeyboard(layout, link, table, shared ? commands : {});
  fitNotices(layout, link);
  if (layout.piezo) fitSound(link);
  if (layout.workbench) fitWorkbench(layout, link);
  if (layout.lists) {
    fitLists(layout.lists);
    fitReport();
  }
}

for (const view of document.querySelectorAll("nav a")) {
  if (view.pathname === location.pathname) view.setAttribute("aria-current", "page");
}
