// Draws one step on a map. Nothing here searches, or knows a problem's rules.

// These are in pixels, whatever the map's size: what cannot be read is better left out.
const CELL_PIXELS = { roomy: 24, enlarged: 32 };
const FONT_PIXELS = { corner: 11, smallest: 9 };
const SMALLEST_PIXELS = { figure: 17, badge: 10 };
// Around the map, in units of the axes' font size.
const MARGIN = { left: 2.1, top: 1.5, rest: 0.8 };
// A map of fewer cells than this across gets no larger cells for it.
const FEWEST_CELLS = 3;
// The width of a digit, in units of the font size.
const DIGIT_WIDTH = 0.64;

/** What stands on the board after `steps`, and the distance of each cell that has been seen. */
function replay(pieces, steps) {
  const board = { pieces: new Map(pieces), distances: new Map() };
  for (const step of steps) {
    if (step.origin !== undefined) board.distances = new Map([[step.origin, 0]]);
    for (const cell of step.seen ?? []) board.distances.set(cell, board.distances.get(cell) ?? "");
    for (const [distance, ring] of step.rings ?? []) {
      for (const cell of ring) board.distances.set(cell, distance);
    }
    for (const [cell, piece] of step.pieces ?? []) {
      // A piece that is put anew is drawn last, over its neighbours.
      board.pieces.delete(cell);
      if (piece !== null) board.pieces.set(cell, piece);
    }
  }
  return board;
}

function add(parent, name, attributes = {}, text = "") {
  const element = document.createElementNS(parent.namespaceURI, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.textContent = text;
  return parent.appendChild(element);
}

const frontierOf = (step) => step.rings?.at(-1)[1] ?? [];
const frameOf = (step, label) => (label === step.marks[0][1] ? "solid" : "dashed");

/** The cells that a step is about. Failing all else, that is where the search began. */
function subjectOf(step, board) {
  const newPieces = (step.pieces ?? []).filter(([, piece]) => piece !== null);
  const origins = [...board.distances].filter(([, distance]) => distance === 0);
  const cellsOf = (pairs) => pairs.map(([cell]) => cell);
  // The answer's marks may be on far-off things that play no part in it.
  const marks = step.answer === undefined ? (step.marks ?? []) : [];
  const candidates = [
    cellsOf(marks).slice(0, 1),
    (step.route ?? []).slice(-1),
    frontierOf(step),
    cellsOf(newPieces),
    cellsOf(origins),
  ];
  return candidates.find((cells) => cells.length > 0) ?? [];
}

class MapView {
  constructor(pane, playerId, { rows, cols, cellSide }) {
    Object.assign(this, { pane, playerId, rows, cols, cellSide });
    this.svg = pane.querySelector(".map");
    this.scene = pane.querySelector(".scene");
    this.chart = pane.querySelector(".chart");
  }

  /** In pixels. It grows with the page's text, as on a projector. */
  get axisFont() {
    return parseFloat(getComputedStyle(this.chart).fontSize);
  }

  /** In pixels. */
  get margin() {
    const font = this.axisFont;
    return { left: MARGIN.left * font, top: MARGIN.top * font, rest: MARGIN.rest * font };
  }

  /** A cell's side in pixels, when the whole map is in sight. */
  get fittingPixels() {
    const { left, top, rest } = this.margin;
    const width = this.pane.offsetWidth - left - rest - 1;
    const height = this.pane.offsetHeight - top - rest - 1;
    const largest = Math.max(width, height) / FEWEST_CELLS;
    return Math.max(1, Math.min(width / this.cols, height / this.rows, largest));
  }

  get isCramped() {
    return this.fittingPixels < CELL_PIXELS.roomy;
  }

  draw(step, board, wantsEnlarged) {
    const isEnlarged = wantsEnlarged && this.isCramped;
    this.resize(isEnlarged ? CELL_PIXELS.enlarged : this.fittingPixels);
    const { scene, cellSide } = this;
    const frontier = new Set(frontierOf(step));
    const seen = [...board.distances.keys()].filter((cell) => !frontier.has(cell));

    scene.replaceChildren();
    this.drawAxes();
    this.drawSquares("seen", seen, cellSide - 1);
    this.drawSquares("frontier", [...frontier], cellSide - 3);
    const points = (step.route ?? []).map((cell) => this.centre(cell)).map(({ x, y }) => `${x},${y}`);
    add(scene, "polyline", { class: "route", points: points.join(" ") });
    for (const [cell, piece] of board.pieces) this.drawPiece(cell, piece, board);
    for (const [cell, label] of step.marks ?? []) this.drawMark(cell, frameOf(step, label));
    const widest = String(Math.max(0, ...board.distances.values())).length * DIGIT_WIDTH;
    this.drawDistances("seen", seen, board, widest);
    this.drawDistances("frontier", frontier, board, widest);
    if (isEnlarged) this.follow(subjectOf(step, board));
  }

  resize(pixels) {
    const { left, top, rest } = this.margin;
    const width = left + this.cols * pixels + rest;
    const height = top + this.rows * pixels + rest;
    this.pixels = pixels;
    this.isRoomy = pixels >= CELL_PIXELS.roomy;
    this.figureScale = Math.max(1, SMALLEST_PIXELS.figure / pixels);
    const box = [-left, -top, width, height].map((length) => this.units(length));
    this.svg.setAttribute("viewBox", box.join(" "));
    Object.assign(this.svg.style, { width: `${width}px`, height: `${height}px` });
    this.chart.style.setProperty("--left", `${left}px`);
    this.chart.style.setProperty("--top", `${top}px`);
    // With no number in the corner, a piece can fill its cell.
    const pieceScale = this.isRoomy ? 1 : 1.35;
    this.svg.style.setProperty("--piece-scale", pieceScale);
    this.svg.style.setProperty("--badge-scale", Math.max(pieceScale, SMALLEST_PIXELS.badge / pixels));
    this.svg.style.setProperty("--figure-scale", this.figureScale);
  }

  /** A length on the screen, in the drawing's own units. */
  units(pixels) {
    return (pixels * this.cellSide) / this.pixels;
  }

  centre(cell) {
    const { cols, cellSide } = this;
    return { x: ((cell % cols) + 0.5) * cellSide, y: (Math.floor(cell / cols) + 0.5) * cellSide };
  }

  /** The axes are drawings of their own, in pixels, which stay at the pane's edges as it scrolls. */
  drawAxes() {
    const { left, top } = this.margin;
    const columnAxis = this.chart.querySelector(".column-axis");
    const rowAxis = this.chart.querySelector(".row-axis");
    const side = Math.max(this.rows, this.cols);
    const room = (String(side).length + 0.5) * DIGIT_WIDTH * this.axisFont;
    const every = [1, 5, 10].find((cells) => cells * this.pixels >= room) ?? 20;
    columnAxis.replaceChildren();
    rowAxis.replaceChildren();
    for (let number = every; number <= side; number += every) {
      const along = (number - 0.5) * this.pixels;
      if (number <= this.cols) add(columnAxis, "text", { x: left + along, y: top / 2 }, number);
      if (number <= this.rows) add(rowAxis, "text", { x: left / 2, y: top + along }, number);
    }
  }

  drawSquares(kind, cells, side) {
    const square = ({ x, y }) => `M${x - side / 2} ${y - side / 2}h${side}v${side}h${-side}z`;
    const d = cells.map((cell) => square(this.centre(cell))).join("");
    add(add(this.scene, "g", { class: kind }), "path", { d });
  }

  drawPiece(cell, piece, board) {
    const { x, y } = this.centre(cell);
    // It makes way for the distance in its cell's corner.
    const aside = this.isRoomy && board.distances.has(cell) ? 0.1 * this.cellSide : 0;
    const use = add(this.scene, "use", { href: `#${this.playerId}-${piece}`, x: x + aside, y: y + aside });
    if (aside) use.style.setProperty("--figure-scale", 0.85);
  }

  drawMark(cell, frame) {
    const { x, y } = this.centre(cell);
    const side = this.cellSide - 2;
    const transform = `translate(${x} ${y}) scale(${this.figureScale})`;
    const square = { x: -side / 2, y: -side / 2, width: side, height: side };
    add(this.scene, "rect", { class: `mark ${frame}`, transform, ...square });
  }

  /** `widest` is the width of the longest number, in units of the font size. */
  drawDistances(kind, cells, board, widest) {
    const { cellSide } = this;
    const smallest = this.units(FONT_PIXELS.smallest);
    const font = Math.min(Math.max(0.44 * cellSide, smallest), (0.9 * cellSide) / widest);
    if (font < smallest) return;
    const group = add(this.scene, "g", { class: kind, "font-size": font });
    const cornerFont = Math.min(font, Math.max(0.26 * cellSide, this.units(FONT_PIXELS.corner)));
    for (const cell of cells) {
      const { x, y } = this.centre(cell);
      const distance = board.distances.get(cell);
      if (!board.pieces.has(cell)) {
        add(group, "text", { x, y }, distance);
      } else if (this.isRoomy) {
        const corner = { x: x - 0.47 * cellSide, y: y - 0.34 * cellSide };
        add(group, "text", { class: "corner", "font-size": cornerFont, ...corner }, distance);
      }
    }
  }

  /** Scrolls to the nearest of `cells`, unless it is well in sight. */
  follow(cells) {
    const { pane, margin } = this;
    const ways = cells.map((cell) => this.centre(cell)).map(({ x, y }) => ({
      left: margin.left + x / this.units(1) - pane.scrollLeft - pane.clientWidth / 2,
      top: margin.top + y / this.units(1) - pane.scrollTop - pane.clientHeight / 2,
    }));
    // At 1, a cell is on the pane's edge.
    const remoteness = ({ left, top }) =>
      2 * Math.max(Math.abs(left) / pane.clientWidth, Math.abs(top) / pane.clientHeight);
    const [nearest] = ways.sort((a, b) => remoteness(a) - remoteness(b));
    if (nearest && remoteness(nearest) > 0.7) pane.scrollBy(nearest);
  }

  pan({ right = 0, down = 0 }) {
    this.pane.scrollBy(right * this.pixels, down * this.pixels);
  }
}
