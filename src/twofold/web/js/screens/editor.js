// The position editor: choose a tile and put it in cells, or paste a board. Then play from it.
/* exported EditorScreen */
"use strict";

const LARGEST_BRUSH_EXPONENT = 17;

class EditorScreen {
  name = "editor";
  /** @type {Record<string, () => void>} */
  keys = {
    enter: () => this.#paint(this.#stage.cursor),
    " ": () => this.#paint(this.#stage.cursor),
    "+": () => this.#double(),
    "=": () => this.#double(),
    "-": () => this.#change(this.#stage.cursor, (tile) => (tile > 2 ? tile / 2 : 0)),
    backspace: () => this.#change(this.#stage.cursor, () => 0),
    delete: () => this.#change(this.#stage.cursor, () => 0),
    escape: () => this.#close(),
  };
  #board = emptyBoard(STANDARD);
  #brush = 2;
  #text = byId("editor-text", HTMLTextAreaElement);
  #size = new SizePicker("editor", (size) => this.#show(resized(this.#board, size)));
  #stage;
  #screens;
  #appearance;
  #close;

  /**
   * @param {{session: Session, stage: Stage, screens: Screens, appearance: Appearance}} parts
   * @param {() => void} close
   */
  constructor({ session, stage, screens, appearance }, close) {
    this.#stage = stage;
    this.#screens = screens;
    this.#appearance = appearance;
    this.#close = close;
    appearance.listen(() => this.#layOutBrushes());
    this.#text.addEventListener("input", () =>
      this.#attempt(() => this.#showBoard(parseBoard(this.#text.value))),
    );
    onClick("editor-clear", () => this.#show(emptyBoard(this.#board)));
    onClick("editor-play", () =>
      this.#attempt(() => session.begin(Game.fromBoard(parseBoard(this.#text.value)))),
    );
    onClick("editor-close", close);
  }

  /** @param {Board} board */
  open(board) {
    this.#board = board;
    this.#screens.open(this);
  }

  enter() {
    this.#layOutBrushes();
    this.#show(this.#board);
    this.#stage.pointAt(0);
    byId("status").textContent = "Choose a tile, then the cells for it";
    announce("Position editor. Arrows choose a cell, plus and minus change its tile, and Escape leaves.");
  }

  /** @param {Direction} direction */
  steer(direction) {
    this.#stage.explore(direction);
  }

  /** @param {Spot} point */
  tap(point) {
    this.#paint(this.#stage.view.cellAt(point));
  }

  /** A second touch takes the tile away again. @param {number | null} cell */
  #paint(cell) {
    this.#change(cell, (tile) => (tile === this.#brush ? 0 : this.#brush));
  }

  #double() {
    this.#change(this.#stage.cursor, (tile) => Math.min(2 * tile || 2, MAX_START_TILE));
  }

  /** @param {number | null} cell @param {(tile: number) => number} next */
  #change(cell, next) {
    if (cell === null) return;
    this.#show(withTile(this.#board, { cell, tile: next(this.#board.cells[cell]) }));
    this.#stage.pointAt(cell);
    announce(describeCell(this.#board, cell));
  }

  /** @param {Board} board */
  #show(board) {
    this.#text.value = rowsOf(board).join(" / ");
    this.#showBoard(board);
    this.#complain("");
  }

  /** @param {Board} board */
  #showBoard(board) {
    this.#board = board;
    this.#size.size = board;
    this.#stage.show({ board, score: 0 });
  }

  /** @param {() => void} action */
  #attempt(action) {
    try {
      action();
      this.#complain("");
    } catch (error) {
      this.#complain(`Not a position yet: ${messageOf(error)}.`);
    }
  }

  /** @param {string} message */
  #complain(message) {
    byId("editor-error").textContent = message;
    this.#text.ariaInvalid = String(Boolean(message));
  }

  #layOutBrushes() {
    const brushes = Array.from({ length: LARGEST_BRUSH_EXPONENT + 1 }, (_, exponent) => {
      const tile = exponent && 2 ** exponent;
      const input = element("input", {
        type: "radio",
        name: "brush",
        ariaLabel: String(tile || "Empty"),
        checked: tile === this.#brush,
        onchange: () => (this.#brush = tile),
      });
      const face = tile ? tileChip(tile, this.#appearance.dark) : element("span", { className: "chip" }, "×");
      face.ariaHidden = "true";
      return element("label", {}, input, face);
    });
    byId("brushes").replaceChildren(...brushes);
  }
}

/** The tiles that fit, in the same rows and columns. @param {Board} board @param {Size} size @returns {Board} */
function resized(board, size) {
  const grid = rowsOf(board);
  const cells = emptyBoard(size).cells.map((_, cell) => {
    const { x, y } = spotOf(size, cell);
    return grid[y]?.[x] ?? 0;
  });
  return { ...size, cells };
}
