// Ways to show a board. Each makes its elements in `stage`, and gives a function that draws.
/* exported VIEWS */
"use strict";

const [CELL, PITCH] = [60, 68];

function add(parent, style, tag = "div") {
  const element = parent.appendChild(document.createElement(tag));
  element.style.cssText = style;
  return element;
}

function placed(cell, width) {
  const [left, top] = [4 + (cell % width) * PITCH, 4 + Math.floor(cell / width) * PITCH];
  return `position:absolute;left:${left}px;top:${top}px;width:${CELL}px;height:${CELL}px;`;
}

function tray(stage, height, width, withCells = true) {
  const board = add(stage, `position:relative;width:${width * PITCH}px;height:${height * PITCH}px`);
  const count = withCells ? height * width : 0;
  const boxes = Array.from({ length: count }, (_, cell) => add(board, placed(cell, width)));
  return { boxes, layer: add(board, "") };
}

function boxesView(stage, height, width) {
  const { boxes } = tray(stage, height, width);
  return (cells) => boxes.forEach((box, cell) => (box.textContent = cells[cell] || ""));
}

function tilesView(withCells, dress) {
  return (stage, height, width) => {
    const { boxes, layer } = tray(stage, height, width, withCells);
    for (const box of boxes) box.className = "grid-cell";
    return (cells) => {
      layer.replaceChildren();
      cells.forEach((value, cell) => {
        const [row, column] = [Math.floor(cell / width) + 1, (cell % width) + 1];
        if (value) dress(add(layer, placed(cell, width)), value, row, column);
      });
    };
  };
}

function canvasView(withCells) {
  return (stage, height, width) => {
    const canvas = add(stage, `width:${width * PITCH}px`, "canvas");
    const pen = canvas.getContext("2d");
    [canvas.width, canvas.height] = [2 * width * PITCH, 2 * height * PITCH];
    let drawn = [];
    return (cells) => {
      if (!withCells) pen.reset();
      cells.forEach((value, cell) => {
        if (withCells && drawn[cell] === value) return; // Only what has changed is painted over.
        pen.setTransform(2, 0, 0, 2, 2 * (cell % width) * PITCH, 2 * Math.floor(cell / width) * PITCH);
        pen.fillStyle = "tan";
        if (withCells) pen.fillRect(4, 4, CELL, CELL);
        Object.assign(pen, { fillStyle: "black", textAlign: "center", font: "20px serif" });
        if (value) pen.fillText(value, PITCH / 2, PITCH / 2 + 7);
      });
      drawn = [...cells];
    };
  };
}

function writePower(tile, value, tag) {
  tile.textContent = "2";
  add(tile, "", tag).textContent = Math.log2(value);
}

const VIEWS = {
  boxes: boxesView,
  shadow: (stage, ...size) => boxesView(stage.attachShadow({ mode: "closed" }), ...size),
  floating: tilesView(false, (tile, value) => (tile.textContent = value)),
  pictures: tilesView(true, (tile, value) => (tile.dataset.value = value)),
  classes: tilesView(true, (tile, value, row, column) => {
    tile.className = `tile tile-${value} tile-position-${column}-${row}`;
  }),
  transposed: tilesView(true, (tile, value, row, column) => {
    tile.className = `tile tile-${value} tile-position-${row}-${column}`;
    tile.textContent = value;
  }),
  exponents: tilesView(true, (tile, value) => (tile.textContent = Math.log2(value))),
  raised: tilesView(true, (tile, value) => writePower(tile, value, "sup")),
  carets: tilesView(true, (tile, value) => (tile.textContent = `2^${Math.log2(value)}`)),
  superscripts: tilesView(true, (tile, value) => (tile.textContent = `2${"⁰¹²³⁴⁵"[Math.log2(value)]}`)),
  styledPowers: tilesView(true, (tile, value) => writePower(tile, value, "small")),
  halves: tilesView(true, (tile, value) => (tile.textContent = value / 2)),
  canvas: canvasView(true),
  bareCanvas: canvasView(false),
  nothing: () => () => {},
  table(stage, height, width) {
    const table = add(stage, "", "table");
    const rows = Array.from({ length: height }, () => table.insertRow());
    const boxes = rows.flatMap((row) => Array.from({ length: width }, () => row.insertCell()));
    for (const box of boxes) box.style.cssText = "padding:8px;height:30px;font-size:24px";
    return (cells) => boxes.forEach((box, cell) => (box.textContent = cells[cell]));
  },
  uneven(stage, height, width) {
    return (cells) => {
      stage.replaceChildren();
      const grid = add(stage, `display:grid;grid-template-columns:repeat(${width},60px);height:300px`);
      for (const value of cells) add(grid, "font-size:40px").textContent = value || "";
    };
  },
  // The sums appear at once, the old tiles glide under them and stay, and the spawn fades in last.
  gliding(stage, height, width) {
    const { layer } = tray(stage, height, width);
    return (cells, journeys) => {
      layer.replaceChildren();
      const tile = (cell, value) => Object.assign(add(layer, placed(cell, width)), { textContent: value });
      for (const [from, to, value] of journeys) {
        const [ghost, start] = [tile(to, value), tile(from, "")];
        const { left, top } = start.style;
        start.remove();
        ghost.animate([{ left, top, offset: 0 }], { duration: 100, delay: 100, fill: "backwards" });
      }
      cells.forEach((value, cell) => {
        const fresh = journeys.length && !journeys.some(([, to]) => to === cell);
        const fade = { duration: 50, delay: 200, fill: "backwards" };
        if (value) tile(cell, value).animate(fresh ? { opacity: [0, 1] } : null, fade);
      });
    };
  },
};
