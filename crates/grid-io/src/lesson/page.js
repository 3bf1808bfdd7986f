// Shows the steps that the solver has listed. Nothing here searches, or knows a problem's rules.
"use strict";

const SECONDS_A_STEP = 1.2;
// Beyond this zoom, a distance is too small to read.
const LARGEST_NUMBERED_ZOOM = 2;

const byId = (id) => document.getElementById(id);
const { cols, cellSide, zoom, openingStep, answerWord, pieces, runs } =
  JSON.parse(byId("lesson").textContent);
const lastStep = Math.max(...runs.map((steps) => steps.length)) - 1;
let current = 0;
let timer = null;

// ---- The board

/** What stands on the board after `steps`, and the distance of each cell that has been seen. */
function replay(steps) {
  const board = { pieces: new Map(pieces), distances: new Map() };
  for (const step of steps) {
    if (step.origin !== undefined) board.distances = new Map([[step.origin, 0]]);
    for (const cell of step.ring ?? []) board.distances.set(cell, step.distance);
    for (const [cell, piece] of step.pieces ?? []) {
      if (piece === null) board.pieces.delete(cell);
      else board.pieces.set(cell, piece);
    }
  }
  return board;
}

function centre(cell) {
  return { x: ((cell % cols) + 0.5) * cellSide, y: (Math.floor(cell / cols) + 0.5) * cellSide };
}

function add(parent, name, attributes, text = "") {
  const element = document.createElementNS(parent.namespaceURI, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.textContent = text;
  return parent.appendChild(element);
}

function squares(cells, side) {
  const square = ({ x, y }) => `M${x - side / 2} ${y - side / 2}h${side}v${side}h${-side}z`;
  return cells.map(centre).map(square).join("");
}

function drawDistances(group, cells, board) {
  for (const cell of cells) {
    const { x, y } = centre(cell);
    const distance = board.distances.get(cell);
    const corner = { class: "corner", x: x - 0.32 * cellSide, y: y - 0.32 * cellSide };
    add(group, "text", board.pieces.has(cell) ? corner : { x, y }, distance);
  }
}

function drawMark(scene, cell, label) {
  const { x, y } = centre(cell);
  const mark = add(scene, "g", { class: "mark", transform: `translate(${x} ${y}) scale(${zoom})` });
  add(mark, "rect", { x: -cellSide / 2, y: -cellSide / 2, width: cellSide, height: cellSide });
  // The smaller the cells, the more of one a label needs.
  const fontSize = Math.min(Math.max(10, 0.8 * cols), 18);
  add(mark, "text", { y: cellSide / 2, "font-size": fontSize }, label);
}

function draw(scene, step, board) {
  const frontier = new Set(step.ring);
  const seen = [...board.distances.keys()].filter((cell) => !frontier.has(cell));
  scene.replaceChildren();
  add(add(scene, "g", { class: "seen" }), "path", { d: squares(seen, cellSide) });
  add(add(scene, "g", { class: "frontier" }), "path", { d: squares([...frontier], cellSide - 3) });
  const points = (step.route ?? []).map(centre).map(({ x, y }) => `${x},${y}`);
  add(scene, "polyline", { class: "route", points: points.join(" ") });
  for (const [cell, piece] of board.pieces) add(scene, "use", { href: `#p${piece}`, ...centre(cell) });
  for (const [cell, label] of step.marks ?? []) drawMark(scene, cell, label);
  if (zoom <= LARGEST_NUMBERED_ZOOM) {
    drawDistances(add(scene, "g", { class: "seen" }), seen, board);
    drawDistances(add(scene, "g", { class: "frontier" }), frontier, board);
  }
}

function show(number) {
  current = Math.max(0, Math.min(number, lastStep));
  byId("slider").value = current;
  byId("count").textContent = `${current + 1} / ${lastStep + 1}`;
  document.querySelectorAll(".run").forEach((figure, index) => {
    const part = (name) => figure.querySelector(`.${name}`);
    const steps = runs[index].slice(0, current + 1);
    const step = steps.at(-1) ?? {};
    draw(part("scene"), step, replay(steps));
    part("status").textContent = step.status ?? "";
    part("gauge").hidden = step.gauge === undefined;
    part("gauge").value = step.gauge ?? 0;
    part("sentence").textContent = step.sentence ?? "";
    part("answer").textContent = step.answer === undefined ? "" : `${answerWord}: ${step.answer}`;
  });
}

// ---- The controls

function pause() {
  clearTimeout(timer);
  timer = null;
  byId("player").classList.remove("playing");
}

function play() {
  byId("player").classList.add("playing");
  timer = setTimeout(() => {
    show(current + 1);
    if (current < lastStep) play();
    else pause();
  }, (1000 * SECONDS_A_STEP) / byId("speed").value);
}

function playOrPause() {
  if (timer !== null) return pause();
  if (current === lastStep) show(0);
  play();
}

function goTo(number) {
  pause();
  show(number);
}

function jump(direction) {
  const isMilestone = (number) => runs.some((steps) => steps[number]?.milestone);
  let number = current + direction;
  while (number > 0 && number < lastStep && !isMilestone(number)) number += direction;
  goTo(number);
}

// Keys go by their place on the keyboard, so that N and P also work while typing Hangul.
const controls = [
  { button: "play", key: "Space", act: playOrPause },
  { button: "back", key: "ArrowLeft", act: () => goTo(current - 1) },
  { button: "forward", key: "ArrowRight", act: () => goTo(current + 1) },
  { button: "previous", key: "KeyP", act: () => jump(-1) },
  { button: "next", key: "KeyN", act: () => jump(1) },
];

for (const { button, act } of controls) {
  byId(button).addEventListener("click", act);
  // A clicked button must not keep the focus, or the space bar would press it again.
  byId(button).addEventListener("mousedown", (event) => event.preventDefault());
}

document.addEventListener("keydown", (event) => {
  const control = controls.find(({ key }) => key === event.code);
  const pressesButton = event.code === "Space" && event.target instanceof HTMLButtonElement;
  if (!control || pressesButton || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  control.act();
});

byId("slider").max = lastStep;
byId("slider").addEventListener("input", (event) => goTo(Number(event.target.value)));
const hasMilestones = runs.some((steps) => steps.some((step) => step.milestone));
byId("previous").hidden = byId("next").hidden = !hasMilestones;
show(openingStep);
