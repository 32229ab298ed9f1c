// Reading a board from what the canvases of a page have drawn.
/* global boxOf, drawings, elementsUnder, holds, isShown, latticesAmong, latticeWithin */
/* global numberIn, place */
/* exported canvasReaders, drawnOnPage */

/**
 * All canvases as one drawing, in the page's pixels: cells and tiles may be on separate layers.
 * @returns {Drawing & {canvases: HTMLCanvasElement[]}}
 */
function drawnOnPage() {
  const canvases = elementsUnder(document)
    .filter((element) => element instanceof HTMLCanvasElement)
    .filter((canvas) => drawings.has(canvas) && isShown(canvas));
  /** @type {Drawing} */
  const page = { boxes: [], writings: [] };
  for (const canvas of canvases) {
    const frame = boxOf(canvas);
    const [across, down] = [frame.width / canvas.width, frame.height / canvas.height];
    /** @type {(box: Box) => Box} */
    const onPage = (box) => ({
      x: frame.x + (box.x - canvas.width / 2) * across,
      y: frame.y + (box.y - canvas.height / 2) * down,
      width: box.width * across,
      height: box.height * down,
    });
    const { boxes = [], writings = [] } = drawings.get(canvas) ?? {};
    page.boxes.push(frame, ...boxes.map(onPage));
    page.writings.push(...writings.map(({ text, box }) => ({ text, box: onPage(box) })));
  }
  return { ...page, canvases };
}

/**
 * A number's tile is the last box that was drawn around it; the cell under it may be another.
 * @type {(drawing: Drawing) => Label[]}
 */
function drawnLabels({ boxes, writings }) {
  return writings.flatMap(({ text, box }) => {
    const value = numberIn(text);
    const tile = boxes.filter((other) => holds(other, box) && other.height > box.height).slice(-1);
    return value ? [{ value, boxes: [box, ...tile] }] : [];
  });
}

/** @type {(drawing: Drawing) => Lattice[]} */
function drawnLattices(drawing) {
  const labels = drawnLabels(drawing);
  const lattices = latticesAmong(drawing.boxes);
  /** @type {(area: Box) => number} */
  const labelsIn = (area) => labels.filter(({ boxes }) => holds(area, boxes[0])).length;
  if (lattices.some(({ area }) => labelsIn(area))) return lattices;
  const frames = drawing.boxes.filter((box) => labelsIn(box) >= 2);
  frames.sort((a, b) => a.width - b.width);
  return [...lattices, ...frames.flatMap((frame) => latticeWithin(frame, labels) ?? []).slice(0, 1)];
}

/** @type {(lattice: Lattice, canvas: HTMLCanvasElement) => Reader} */
function canvasReader(lattice, canvas) {
  let layout = JSON.stringify(boxOf(canvas));
  return {
    name: "canvas",
    anchor: () => canvas,
    area: () => lattice.area,
    read() {
      const drawing = drawnOnPage();
      if (layout !== JSON.stringify(boxOf(canvas))) {
        const again = drawnLattices(drawing).find(
          ({ xs, ys }) => xs.length === lattice.xs.length && ys.length === lattice.ys.length,
        );
        const under = again && canvasUnder(again, drawing.canvases);
        if (!under) return null;
        [lattice, canvas, layout] = [again, under, JSON.stringify(boxOf(under))];
      }
      return place(lattice, drawnLabels(drawing));
    },
  };
}

/** @type {(lattice: Lattice, canvases: HTMLCanvasElement[]) => HTMLCanvasElement | undefined} */
function canvasUnder({ area }, canvases) {
  return canvases.find((canvas) => holds(boxOf(canvas), area));
}

/** @returns {Reader[]} */
function canvasReaders() {
  const drawing = drawnOnPage();
  return drawnLattices(drawing).flatMap((lattice) => {
    const canvas = canvasUnder(lattice, drawing.canvases);
    return canvas ? [canvasReader(lattice, canvas)] : [];
  });
}
