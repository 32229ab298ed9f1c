// A canvas keeps only pixels, so this notes the boxes and texts that are drawn on each, and
// forgets those that are cleared or painted over. All places are in the canvas's own pixels.
/* global holds, numberInPicture, SMALLEST_CELL */
/* exported drawings, trackDrawing */

/** @typedef {{text: string, box: Box, fresh?: boolean}} Writing  Fresh until its script ends. */
/** @typedef {{boxes: Box[], writings: Writing[]}} Drawing */
/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {"opaque" | "clear" | "unknown"} Opacity */

const MOST_SHAPES = 600; // On one canvas or in one path; an 8x8 board needs about 200.

/** @type {WeakMap<object, Drawing>} */
const drawings = new WeakMap();
/** @type {WeakMap<Pen | Path2D, Point[][]>} The points of each subpath. */
const paths = new WeakMap();

/** @type {(x: number, y: number, width: number, height: number) => Point[]} */
const cornersOf = (x, y, width, height) => [{ x, y }, { x: x + width, y: y + height }];

/** @type {Record<string, (...numbers: number[]) => Point[]>} */
const PATH_POINTS = {
  moveTo: (x, y) => [{ x, y }],
  rect: cornersOf,
  roundRect: cornersOf,
  lineTo: (x, y) => [{ x, y }],
  arcTo: (x, y) => [{ x, y }],
  quadraticCurveTo: (...numbers) => [{ x: numbers[2], y: numbers[3] }],
  bezierCurveTo: (...numbers) => [{ x: numbers[4], y: numbers[5] }],
  arc: (x, y, radius) => cornersOf(x - radius, y - radius, 2 * radius, 2 * radius),
};
const STARTS_SUBPATH = ["moveTo", "rect", "roundRect"];

/** @type {(pen: Pen, points: Point[]) => Point[]} */
function onCanvas(pen, points) {
  const { a, b, c, d, e, f } = pen.getTransform();
  return points.map(({ x, y }) => ({ x: a * x + c * y + e, y: b * x + d * y + f }));
}

/** @type {(points: Point[]) => Box} */
function boxAround(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  return { x: left + width / 2, y: top + height / 2, width, height };
}

/** @type {(pen: Pen, numbers: number[]) => Box} */
function rectangleOn(pen, numbers) {
  const [x, y, width, height] = numbers.map(Number);
  return boxAround(onCanvas(pen, cornersOf(x, y, width, height)));
}

/** @type {(pen: Pen) => Drawing} */
function drawingOf({ canvas }) {
  const drawing = drawings.get(canvas) ?? { boxes: [], writings: [] };
  drawings.set(canvas, drawing);
  return drawing;
}

/** @type {<T>(list: T[], item: T) => void} */
function keepLatest(list, item) {
  if (list.push(item) > MOST_SHAPES) list.shift();
}

/**
 * A picture or a gradient may be clear in the middle. Laid over a number that was only just
 * drawn, one of a tile's size is taken for a border or a gloss.
 * @type {(pen: Pen, cover: Box, opacity: Opacity) => void}
 */
function erase(pen, cover, opacity) {
  const drawing = drawingOf(pen);
  const adorns = opacity === "unknown" && cover.width < pen.canvas.width / 2;
  drawing.writings = drawing.writings.filter(
    ({ box, fresh }) => !holds(cover, box) || cover.height < box.height / 2 || (adorns && fresh),
  );
  // A cell outlives the tile that covers it: it is still part of the lattice.
  drawing.boxes = drawing.boxes.filter((box) => !holds(cover, box) || cover.width < 1.8 * box.width);
}

/** @type {(pen: Pen, box: Box, opacity: Opacity) => void} */
function paint(pen, box, opacity) {
  if (Math.min(box.width, box.height) < SMALLEST_CELL) return; // Confetti must stay cheap.
  if (opacity !== "clear" && pen.globalAlpha > 0.9) erase(pen, box, opacity);
  const drawing = drawingOf(pen);
  drawing.boxes = drawing.boxes.filter(
    (old) => Math.hypot(old.x - box.x, old.y - box.y, old.width - box.width) > 0.5,
  );
  keepLatest(drawing.boxes, box);
}

/** @type {(pen: Pen) => Opacity} */
function opacityOf({ fillStyle }) {
  if (typeof fillStyle !== "string") return "unknown";
  return /(^rgba\(.*,|\/) 0(\.[0-8]\d*)?\)$/.test(fillStyle) ? "clear" : "opaque";
}

/** @type {(pen: Pen, text: string, box: Box) => void} */
function addWriting(pen, text, box) {
  const writing = { text, box, fresh: true };
  keepLatest(drawingOf(pen).writings, writing);
  queueMicrotask(() => (writing.fresh = false));
}

/** @type {(pen: Pen, path: unknown, opacity: Opacity) => void} */
function paintPath(pen, path, opacity) {
  for (const points of paths.get(path instanceof Path2D ? path : pen) ?? []) {
    paint(pen, boxAround(path instanceof Path2D ? onCanvas(pen, points) : points), opacity);
  }
}

/** @type {(pen: Pen, text: unknown, x: number, y: number) => void} */
function write(pen, text, x, y) {
  if (!pen.globalAlpha) return;
  const ink = pen.measureText(String(text));
  const corners = [
    { x: +x - ink.actualBoundingBoxLeft, y: +y - ink.actualBoundingBoxAscent },
    { x: +x + ink.actualBoundingBoxRight, y: +y + ink.actualBoundingBoxDescent },
  ];
  addWriting(pen, String(text).trim(), boxAround(onCanvas(pen, corners)));
}

/**
 * What was drawn on one canvas goes with it when it is copied to another, as a sprite or a frame.
 * A picture that is named for a tile counts as its number.
 * @type {(pen: Pen, source: HTMLCanvasElement | HTMLImageElement, ...numbers: number[]) => void}
 */
function copy(pen, source, ...numbers) {
  const whole = [0, 0, source.width, source.height];
  const [x, y, width, height] = numbers.length === 8 ? numbers : whole;
  const target = numbers.length === 2 ? [...numbers, width, height] : numbers.slice(-4);
  const [from, to] = [boxAround(cornersOf(x, y, width, height)), rectangleOn(pen, target)];
  const [across, down] = [to.width / from.width, to.height / from.height];
  /** @type {(box: Box) => Box} */
  const carried = (box) => ({
    x: to.x + (box.x - from.x) * across,
    y: to.y + (box.y - from.y) * down,
    width: box.width * across,
    height: box.height * down,
  });
  const { boxes, writings } = drawings.get(source) ?? { boxes: [], writings: [] };
  if (boxes.length || !writings.length) paint(pen, to, drawings.has(source) ? "clear" : "unknown");
  for (const box of boxes.filter((box) => holds(from, box))) paint(pen, carried(box), "opaque");
  for (const { text, box } of writings.filter(({ box }) => holds(from, box))) {
    addWriting(pen, text, carried(box));
  }
  const pictured = source instanceof HTMLImageElement && numberInPicture(source.src);
  if (pictured) addWriting(pen, String(pictured), { ...to, height: to.height / 2 });
}

/**
 * Have `note` see each call of a method, after the page's own call has gone through.
 * @type {(prototype: any, name: string, note: (self: any, ...values: any[]) => void) => void}
 */
function observe(prototype, name, note) {
  const method = prototype[name];
  prototype[name] = function (/** @type {unknown[]} */ ...values) {
    const result = method.apply(this, values);
    note(this, ...values);
    return result;
  };
}

/** @type {(prototype: object) => void} */
function trackPaths(prototype) {
  for (const [name, pointsOf] of Object.entries(PATH_POINTS)) {
    observe(prototype, name, (owner, ...numbers) => {
      const subpaths = paths.get(owner) ?? [];
      paths.set(owner, subpaths);
      if (STARTS_SUBPATH.includes(name) || !subpaths.length) keepLatest(subpaths, []);
      const points = pointsOf(...numbers.map(Number));
      for (const point of owner instanceof Path2D ? points : onCanvas(owner, points)) {
        keepLatest(subpaths[subpaths.length - 1], point);
      }
    });
  }
}

function trackDrawing() {
  trackPaths(Path2D.prototype);
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    trackPaths(prototype);
    observe(prototype, "beginPath", (pen) => paths.delete(pen));
    observe(prototype, "fill", (pen, path) => paintPath(pen, path, opacityOf(pen)));
    observe(prototype, "stroke", (pen, path) => paintPath(pen, path, "clear"));
    observe(prototype, "fillRect", (pen, ...numbers) =>
      paint(pen, rectangleOn(pen, numbers), opacityOf(pen)),
    );
    observe(prototype, "strokeRect", (pen, ...numbers) =>
      paint(pen, rectangleOn(pen, numbers), "clear"),
    );
    observe(prototype, "clearRect", (pen, ...numbers) =>
      erase(pen, rectangleOn(pen, numbers), "opaque"),
    );
    observe(prototype, "reset", (pen) => drawings.delete(pen.canvas));
    observe(prototype, "fillText", write);
    observe(prototype, "strokeText", write);
    observe(prototype, "drawImage", copy);
  }
  // Setting a canvas's width or height clears it.
  for (const side of ["width", "height"]) {
    const property = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, side) ?? {};
    observe(property, "set", (canvas) => drawings.delete(canvas));
    Object.defineProperty(HTMLCanvasElement.prototype, side, property);
  }
}
