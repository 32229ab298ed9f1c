import assert from "node:assert/strict";
import { test } from "node:test";

import { tileColours, tileLabel } from "../../../web/src/app/view/palette.js";

const TILES = Array.from({ length: 46 }, (_, index) => 2 ** (index + 1));

function luminance(colour) {
  const [red, green, blue] = colour.match(/\w\w/g).map((digits) => {
    const share = parseInt(digits, 16) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test("every tile's number meets WCAG AA for small text, light and dark", () => {
  for (const dark of [false, true]) {
    for (const tile of TILES) {
      const { paper, ink } = tileColours(tile, dark);
      const lights = [paper, ink].map((colour) => luminance(colour) + 0.05);
      assert.ok(Math.max(...lights) / Math.min(...lights) >= 4.5, `${tile} on ${paper}`);
    }
  }
});

test("shortened labels are short and all differ", () => {
  const labels = TILES.map((tile) => tileLabel(tile, 4));
  assert.equal(new Set(labels).size, TILES.length);
  assert.ok(labels.every((label) => label.length <= 4));
  assert.deepEqual(
    [tileLabel(131072, 5), tileLabel(131072, 6), tileLabel(2048, 0)],
    ["131k", "131072", "2048"],
  );
});
