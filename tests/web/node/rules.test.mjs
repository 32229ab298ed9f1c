import assert from "node:assert/strict";
import { test } from "node:test";

import { load } from "./mutants.mjs";
import { RULE_CHECKS } from "./rule-checks.mjs";

for (const [name, check] of Object.entries(RULE_CHECKS)) test(name, () => check(load()));

/** The shipped scripts with the source of one function changed in one place. */
function mutant(name, before, after) {
  const source = String(load()[name]);
  assert.ok(source.includes(before), `${name} no longer holds ${before}`);
  return load(`${name} = ${source.replace(before, after)};`);
}

/** The shipped scripts with one function wrapped. */
function wrapped(name, wrapper) {
  return load(`{ const real = ${name}; ${name} = ${wrapper}; }`);
}

const MUTANTS = {
  "slideLine has no seal": () => mutant("slideLine", "!sealed && ", ""),
  "slideLine merges the far pair": () =>
    wrapped(
      "slideLine",
      `(line) => {
      const far = real(line.toReversed()).tiles.filter(Boolean).reverse();
      return { ...real(line), tiles: line.map((_, index) => far[index] ?? 0) };
    }`,
    ),
  "slideLine merges until nothing changes": () =>
    wrapped("slideLine", "(line) => ({ ...real(line), tiles: real(real(real(line).tiles).tiles).tiles })"),
  "slideLine never merges": () => mutant("slideLine", "tiles[last] === tile", "false"),
  "step spawns when nothing moved": () => mutant("step", "slid.moved && ", ""),
  "step never spawns": () => mutant("step", "withTile(slid.board, spawn)", "slid.board"),
  "canSlide looks only for an empty cell": () => wrapped("canSlide", "(board) => board.cells.includes(0)"),
  "canSlide counts diagonals": () =>
    mutant(
      "canSlide",
      "cells[cell - columns]",
      "cells[cell - columns] || (cell % columns && tile === cells[cell - columns - 1])",
    ),
  "linesOf packs down like up": () =>
    mutant("linesOf", 'direction === "down" || direction === "right"', 'direction === "right"'),
  "pointsFor pays the pair": () => mutant("pointsFor", "2 * tile", "tile"),
};

function isCaught(page) {
  return Object.values(RULE_CHECKS).some((check) => {
    try {
      check(page);
      return false;
    } catch (error) {
      if (error instanceof assert.AssertionError) return true;
      throw error;
    }
  });
}

for (const [name, make] of Object.entries(MUTANTS))
  test(`caught: ${name}`, () => assert.ok(isCaught(make())));

test("a harmless change passes", () =>
  assert.ok(!isCaught(wrapped("slideLine", "(line) => real([...line])"))));
