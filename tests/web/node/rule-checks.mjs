// Checks of the rules, as functions of the loaded scripts, so that mutants can be put through them.
import assert from "node:assert/strict";

import { oracleLine, oracleSlide } from "./oracle.mjs";

const VALUES = [0, 2, 4, 8, 16];
const ROWS = Array.from({ length: 625 }, (_, number) =>
  [1, 5, 25, 125].map((place) => VALUES[Math.floor(number / place) % 5]),
);
const tilesIn = (cells) => cells.filter(Boolean).length;
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

/** Every other board is full, since a board with gaps proves nothing about game over. */
function randomBoards(count) {
  let state = 1;
  const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
  return Array.from({ length: count }, (_, number) => {
    const [rows, columns] = [2 + below(4), 2 + below(4)];
    const cells = Array.from({ length: rows * columns }, () =>
      number % 2 && below(3) === 0 ? 0 : 2 << below(7),
    );
    return { rows, columns, cells: cells.with(0, cells[0] || 2) };
  });
}

const BOARDS = randomBoards(1000);

function firstRowAfter(page, row, direction) {
  return page
    .slide(page.parseBoard(`${row}/0,0,0,0`), direction)
    .board.cells.slice(0, 4)
    .join();
}

export const RULE_CHECKS = {
  "all 625 rows agree with the oracle"({ slideLine }) {
    let [merging, moving] = [0, 0];
    for (const row of ROWS) {
      const { tiles, points, paths } = slideLine(row);
      const merged = paths.filter(({ to }, index) => to === paths[index - 1]?.to).map(({ to }) => to);
      assert.deepEqual({ tiles, merged, points }, oracleLine(row), `row ${row}`);
      assert.ok(merged.length <= tilesIn(row) / 2);
      merging += merged.length > 0;
      moving += String(tiles) !== String(row);
    }
    assert.deepEqual([merging, moving], [284, 464]);
  },

  "the rows that other games got wrong"(page) {
    for (const [row, direction, expected] of [
      ["4,4,8,0", "left", "8,8,0,0"],
      ["4,4,4,0", "left", "8,4,0,0"],
      ["4,4,4,4", "left", "8,8,0,0"],
      ["2,2,4,0", "right", "0,0,4,4"],
      ["2,2,2,2", "right", "0,0,4,4"],
      ["0,4,4,4", "right", "0,0,4,8"],
      ["32768,32768,0,0", "left", "65536,0,0,0"],
    ]) {
      assert.equal(firstRowAfter(page, row, direction), expected);
    }
  },

  "whole boards agree with the oracle, and the paths carry every tile"({ DIRECTIONS, rowsOf, slide }) {
    for (const board of BOARDS.slice(0, 300)) {
      for (const direction of DIRECTIONS) {
        const slid = slide(board, direction);
        assert.deepEqual(rowsOf(slid.board), oracleSlide(rowsOf(board), direction));
        const carried = board.cells.map(() => 0);
        for (const { from, to } of slid.paths) carried[to] += board.cells[from];
        assert.deepEqual(carried, slid.board.cells);
      }
    }
  },

  "a second slide can only merge, and a line settles"({ slideLine }) {
    let needingMore = 0;
    for (const row of ROWS) {
      let line = slideLine(row).tiles;
      let slides = 1;
      for (let next = slideLine(line).tiles; String(next) !== String(line); next = slideLine(line).tiles) {
        assert.ok(tilesIn(next) < tilesIn(line));
        line = next;
        slides++;
      }
      assert.ok(slides <= row.length);
      needingMore += slides > 1;
    }
    assert.ok(needingMore > 30);
  },

  "a slide that moves nothing spawns nothing"({ Game, parseBoard }) {
    for (const text of ["2,4,0,0/4,2,0,0/2,0,0,0/4,0,0,0", "8,2,0,0/8,0,0,0/8,0,0,0/8,0,0,0"]) {
      const game = Game.fromBoard(parseBoard(text));
      assert.equal(game.play("left"), null);
      assert.deepEqual([game.board, game.score, game.moves], [parseBoard(text), 0, 0]);
    }
  },

  "a slide that moves brings exactly one tile"({ Game, slide }) {
    const moving = BOARDS.filter((board) => slide(board, "left").moved);
    for (const board of moving) {
      const turn = Game.fromBoard(board, 1).play("left");
      assert.equal(tilesIn(turn.after.board.cells), tilesIn(turn.slide.board.cells) + 1);
      assert.ok([2, 4].includes(total(turn.after.board.cells) - total(board.cells)));
    }
    assert.ok(moving.length > 500);
  },

  "game over agrees with trying all four slides"({ DIRECTIONS, canSlide, parseBoard, rowsOf }) {
    let stuck = 0;
    for (const board of [parseBoard("2,4,2,4/4,2,4,2/2,4,2,4/4,2,4,2"), ...BOARDS]) {
      const moves = DIRECTIONS.some(
        (direction) => String(oracleSlide(rowsOf(board), direction)) !== String(board.cells),
      );
      assert.equal(canSlide(board), moves);
      stuck += !moves;
    }
    assert.ok(stuck > 50);
  },

  "game over is worked out after the spawn"({ Game, parseBoard }) {
    const endings = [2, 4].map((tile) => {
      const game = Game.fromBoard(parseBoard("0,2,4,16/8,16,8,2/2,4,2,16/16,8,4,2"), 1, tile === 4 ? 1 : 0);
      game.play("left");
      return game.over;
    });
    assert.deepEqual(endings, [false, true]);
    const reported = Game.fromBoard(parseBoard("0,2,4,8/8,2,4,8/2,4,8,16/16,8,4,2"), 1, 0);
    reported.play("left");
    assert.equal(reported.over, true);
  },

  "a full board has no spawn"({ chooseSpawn, parseBoard }) {
    assert.equal(chooseSpawn(parseBoard("2,4/8,16"), { seed: 1, fours: 0.1 }, 0), null);
  },

  "the score can be recomputed from the board"({ DIRECTIONS, Game, STANDARD }) {
    let moves = 0;
    for (let seed = 0; seed < 25; seed++) {
      const game = Game.fresh(STANDARD, seed);
      let fours = game.board.cells.filter((tile) => tile === 4).length;
      for (let tried = 0; tried < 2000 && !game.over; tried++) {
        fours += game.play(DIRECTIONS[tried % 4])?.spawn.tile === 4;
        const potential = total(game.board.cells.map((tile) => tile && tile * (Math.log2(tile) - 1)));
        assert.equal(game.score, potential - 4 * fours);
      }
      assert.ok(game.over);
      moves += game.moves;
    }
    assert.ok(moves > 2000);
  },
};
