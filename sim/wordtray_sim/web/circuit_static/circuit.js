// A card for each part. A card's builder adds its elements, and returns how to show the part's
// state, which in turn returns the card's caption.

const WIDTH = 128;
const INK = "#c4f1ff";
const TURN_DEGREES = 15;

const socket = new WebSocket(`ws://${location.host}/socket`);
const send = (message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));

function add(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

function addKey(parent, name, key, properties) {
  const button = add(parent, "button", properties);
  let down = false;
  const set = (now) => {
    if (now !== down) send({ [now ? "hold" : "release"]: name, key });
    down = now;
  };
  const presses = (event) => event.key === " " || event.key === "Enter";
  button.onpointerdown = () => set(true);
  button.onpointerup = button.onpointerleave = button.onpointercancel = button.onblur = () => set(false);
  button.onkeydown = (event) => presses(event) && set(true);
  button.onkeyup = (event) => presses(event) && set(false);
  return button;
}

function addShaft(card, name) {
  const row = add(card, "div", { className: "row" });
  const addTurn = (textContent, degrees, way) =>
    add(row, "button", { textContent, ariaLabel: `Turn ${name} ${way}`, onclick: () => send({ turn: name, degrees }) });
  addTurn("−", -TURN_DEGREES, "back");
  const shaft = add(row, "div", { className: "shaft" });
  addTurn("+", TURN_DEGREES, "forward");
  return (degrees) => {
    shaft.style.rotate = `${degrees}deg`;
    return `${degrees.toFixed(1)}°`;
  };
}

const CARDS = {
  button(card, name) {
    const button = addKey(card, name, "", { className: "round", ariaLabel: name });
    return ({ pressed }) => {
      button.ariaPressed = pressed;
      return pressed ? "pressed" : "released";
    };
  },
  keypad(card, name, { keys }) {
    const pad = add(card, "div");
    const buttons = keys.flatMap((row) => {
      const line = add(pad, "div", { className: "row" });
      return row.map((key) => addKey(line, name, key, { textContent: key }));
    });
    return ({ held }) => {
      for (const button of buttons) button.ariaPressed = held.includes(button.textContent);
      return "";
    };
  },
  led(card) {
    const lamp = add(card, "div", { className: "lamp" });
    return ({ lit, brightness }) => {
      lamp.style.setProperty("--glow", Math.sqrt(brightness));
      return !lit ? "off" : brightness < 1 ? `${Math.round(100 * brightness)}%` : "lit";
    };
  },
  buzzer(card) {
    const lamp = add(card, "div", { className: "lamp buzzer" });
    return ({ sounding, hertz }) => {
      lamp.style.setProperty("--glow", Number(sounding));
      return hertz ? `${Math.round(hertz)} Hz` : sounding ? "on" : "silent";
    };
  },
  stepper(card, name) {
    const turn = addShaft(card, name);
    return ({ degrees, lost_steps: lost, coils }) =>
      `${turn(degrees)}, coils ${coils.map((on) => (on ? "●" : "○")).join("")}\n${lost} steps lost`;
  },
  as5600(card, name) {
    const turn = addShaft(card, name);
    return ({ degrees }) => turn(degrees);
  },
  oled(card, name, { height }) {
    const pen = add(card, "canvas", { width: WIDTH, height, role: "img", ariaLabel: name }).getContext("2d");
    pen.fillStyle = INK;
    return ({ pixels }) => {
      pen.clearRect(0, 0, WIDTH, height);
      for (let bit = 0; bit < WIDTH * height; bit++) {
        if (parseInt(pixels[bit >> 2], 16) & (8 >> (bit & 3))) pen.fillRect(bit % WIDTH, Math.floor(bit / WIDTH), 1, 1);
      }
      return "";
    };
  },
  mcp23017(card) {
    const grid = add(card, "div", { className: "levels" });
    return ({ levels }) => {
      grid.replaceChildren();
      for (const [pin, level] of Object.entries(levels)) {
        add(grid, "span", { textContent: `${pin.slice(2)}\n${level ?? "–"}`, className: level ? "high" : "" });
      }
      return "– floats";
    };
  },
  tca9548a(card) {
    const text = add(card, "p");
    return ({ channels }) => {
      text.textContent = channels.length ? `open: ${channels.join(", ")}` : "no channel open";
      return "";
    };
  },
};

const cards = new Map();

function showPart(name, part) {
  if (!cards.has(name)) {
    const card = add(document.querySelector("main"), "section", { ariaLabel: name });
    add(add(card, "h2", { textContent: `${name} ` }), "small", { textContent: part.type });
    cards.set(name, { show: CARDS[part.type](card, name, part), caption: add(card, "p") });
  }
  const card = cards.get(name);
  const state = JSON.stringify(part);
  if (state !== card.state) card.caption.textContent = card.show(part);
  card.state = state;
}

socket.onmessage = ({ data }) => {
  const { title, parts, warnings } = JSON.parse(data);
  if (!parts) return;
  document.title = document.querySelector("h1").textContent = title;
  for (const [name, part] of parts) showPart(name, part);
  const list = document.querySelector("#warnings");
  for (const textContent of warnings.slice(list.children.length)) add(list, "li", { textContent });
};
socket.onopen = () => (document.querySelector("#state").textContent = "Simulated, and running");
socket.onclose = () => {
  document.querySelector("#state").textContent = "The program has ended";
  for (const button of document.querySelectorAll("button")) button.disabled = true;
};
