"use strict";
"use strict";
(() => {
  // ../src/twofold/data/bots.json
  var bots_default = {
    random: { title: "Random", description: "Plays any move, and soon loses.", sizes: null },
    greedy: { title: "Greedy", description: "Takes the most points now, with no plan.", sizes: null },
    corner: { title: "Corner", description: "Keeps to one corner, like a beginner.", sizes: null },
    expectimax: { title: "Planner", description: "Looks a few moves ahead, and keeps the board tidy.", sizes: null },
    fast: { title: "Quick", description: "Taught itself to play, and never looks ahead.", sizes: ["4x4", "2x4", "4x2", "3x3", "3x4", "4x3", "5x5"] },
    strong: { title: "Strong", description: "Looks ahead where it matters.", sizes: null },
    champion: { title: "Champion", description: "Our best. Fetches 15 MB when it first plays.", sizes: ["4x4"] },
    perfect: { title: "Perfect", description: "Never errs. First solves the board size.", sizes: ["2x2", "2x3", "3x2", "2x4", "4x2", "3x3"] }
  };

  // ../src/twofold/data/champion.json
  var champion_default = {
    leastSnakeExponent: 9,
    orderedWalls: 4,
    disorderCost: 0.02,
    breakCost: 0.2,
    guardedTiles: [3, 5],
    wallCells: [0, 1, 2, 4, 5],
    merges: [
      [5, 5, 4],
      [5, 5, 1],
      [5, 2, 1],
      [5, 2, 5],
      [4, 4, -1],
      [4, 1, -1]
    ],
    largestCheckedExponent: 9,
    oddsOutsideBooks: 0.5,
    pageBooks: ["second-256", "five-256", "block-256", "half-512", "block-512"]
  };

  // ../src/twofold/data/errors.json
  var errors_default = {
    "not-a-size": "{value} is not a size: write rows first, as in 4x4",
    "bad-size": "a board cannot be {rows}x{columns}: each side is {least} to {most} cells",
    "not-a-seed": "{value} is not a seed: use a whole number from 0 to {most}",
    "not-a-share": "{value} is not a share of 4s: use a number from 0 to 1",
    "not-a-goal": "{value} is not a goal: use a tile from {least} up, such as {usual}",
    "not-a-tile": "{value} is not a tile: use 0, or a power of two from 2 to 2^{most}",
    "not-an-exponent": "{value} is not an exponent: use 0 to {most}",
    "board-too-long": "a board is at most {most} characters",
    "not-text": "this is not text: save the board as CSV or plain text",
    "not-a-board": "is not a board: write tiles, as in 2,0/0,4",
    "not-one-board": "expected one board, and found {count}",
    "maybe-exponents": "{cause}. If the numbers are exponents, write `exponents:` before them",
    "one-row": "one row of {count} is not a board: write 16 values, or put / between the rows",
    "uneven-rows": "row {row} has {count} cells, but row 1 has {first}",
    "not-square": "{count} values do not make a square board of up to {most}x{most}: 4x4 has 16, and other shapes need / between the rows",
    "maybe-padding": "this {size} grid has a blank row or column, which may be cells or padding: delete the padding, or write 0 in every empty cell",
    "between-rows": "stands between the rows of a board",
    "too-many-rows": "a board has at most {most} rows",
    "stated-rows": "the size above it says {count} rows",
    "maybe-header": "this may be column numbers or exponents: delete the header",
    "maybe-labelled-row": "this line may be a row: delete its label, or all of it",
    "maybe-row": "this line may be a row: correct it, or delete it",
    "maybe-mistyped-row": "{value} is not a tile, but this line may be a row: correct it, or delete it",
    "column-order": "the columns are out of order: put them row by row from the top left",
    "open-bracket": "a bracket is never closed",
    "unmatched-brackets": "the brackets do not match: they nest in pairs, at most {most} deep",
    "outside-brackets": "{value} stands outside the brackets of a row",
    "object-without-board": 'this object has no "board"',
    "link-without-board": "this link names no board or seed",
    "code-length": "{value} has {count} exponents, not 16",
    "code-order": "two tools write 0x in opposite orders. Write egtb:{code} if the top left comes first (2048EndgameTablebase), or nneonneo:{code} if it comes last",
    "maybe-wall": "the last row, ffff, may be a wall or large tiles: write {small} for the 3x4 board, or {large} for the 4x4",
    "game-state-json": "the gameState is not whole JSON",
    "game-state-cells": "the gameState has no columns of tiles under grid.cells",
    "not-a-game": "this is neither a Twofold record, a 2048verse replay (which begins like 4x4-1_), a whole .rpl file, nor a log of two or more boards",
    "bad-opening": "the game cannot open with {board}, and is not marked {mark}",
    "not-a-step": "{value} is not [direction, cell, 2 or 4]",
    "moves-nothing": "{direction} moves nothing on {board}",
    "bad-spawn": "a {tile} cannot be spawned",
    "wrong-spawn": "seed {seed} spawns a {tile} in cell {cell}, not a {claimed} in cell {at}",
    "wrong-board": "after move {move} the board is {board}, not the one that the record claims",
    "wrong-score": "after move {move} the score is {score}, not {claimed}",
    "log-gap": "move {move}: no slide and spawn lead from {before} to {after}",
    "rpl-empty": "the .rpl replay has no moves",
    "rpl-illegal": "move {move}: the rules forbid its slide or its spawn on {board}",
    "rpl-wall": "move {move}: the spawn is on a wall",
    "verse-cut-short": "the replay is cut short here",
    "verse-character": "{value} is not a character of a 2048verse replay",
    "verse-cell": "a {size} board has no row {row}, column {column}"
  };

  // src/game/errors.js
  var InputError = class extends Error {
  };
  function message(name, words = {}) {
    return fillBlanks(
      /** @type {Record<string, string>} */
      errors_default[name],
      words
    );
  }
  function fillBlanks(template, words) {
    return template.replace(/\{(\w+)\}/g, (_, blank) => String(words[blank]));
  }
  function quoted(value) {
    const text = JSON.stringify(value, (key, item) => key && typeof item === "object" ? "\u2026" : item) ?? "nothing";
    return text.length <= 40 ? text : `${text.slice(0, 39)}\u2026`;
  }
  function messageOf(error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  function unlessInvalid(read) {
    try {
      return read();
    } catch (error) {
      if (error instanceof InputError) return null;
      throw error;
    }
  }

  // src/engine/data-files.js
  var PART_LENGTH = 2 ** 12;
  var PAUSE_AFTER_MS = 4;
  function keyOf(name) {
    return `twofold data ${name}`;
  }
  async function inParts(length, work, partLength = PART_LENGTH) {
    let resumedAt = performance.now();
    for (let start = 0; start < length; start += partLength) {
      await work(start, Math.min(start + partLength, length));
      if (performance.now() - resumedAt < PAUSE_AFTER_MS) continue;
      await new Promise((resolve) => setTimeout(resolve));
      resumedAt = performance.now();
    }
  }
  function fromBase64(base64) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return bytes;
  }
  async function inflated(bytes, format) {
    const { readable, writable } = new DecompressionStream(format);
    const writer = writable.getWriter();
    const written = inParts(bytes.length, (start, end) => writer.write(bytes.subarray(start, end)));
    const [chunks] = await Promise.all([chunksOf(readable), written.then(() => writer.close())]);
    const whole = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
    let filled = 0;
    const copy = (at) => {
      whole.set(chunks[at], filled);
      filled += chunks[at].length;
    };
    await inParts(chunks.length, copy, 1);
    return whole;
  }
  async function chunksOf(stream) {
    const reader = stream.getReader();
    const chunks = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) chunks.push(part.value);
    return chunks;
  }
  async function loadData(name, run) {
    const key = Symbol.for(keyOf(name));
    await run(`data/${name}.js`);
    const waiting = Reflect.get(globalThis, key) ?? [];
    const base64 = waiting.pop();
    if (!waiting.length) Reflect.deleteProperty(globalThis, key);
    if (typeof base64 !== "string") throw new InputError(`${name} could not be loaded`);
    const padding = base64.slice(-2).replace(/[^=]/g, "").length;
    const bytes = new Uint8Array(3 * base64.length / 4 - padding);
    await inParts(base64.length, (start, end) => bytes.set(fromBase64(base64.slice(start, end)), 3 * start / 4));
    return bytes;
  }

  // src/engine/book.js
  var VERSION = 3;
  var WALL = 15;
  var LOST = 4 * (2 ** 12 - 1);
  var TURNS = Array.from(
    { length: 8 },
    (_, turn) => Uint8Array.from({ length: 16 }, (_2, cell) => {
      const [row, column] = [cell >> 2 ^ (turn & 2 ? 3 : 0), cell & 3 ^ (turn & 1 ? 3 : 0)];
      return turn & 4 ? 4 * column + row : 4 * row + column;
    })
  );
  var Book = class _Book {
    /** By the cells that hold walls: a bit for each turn in which some of the book's walls lie so. */
    #turns = new Uint8Array(2 ** 16);
    #target;
    #highs;
    #lows;
    #codes;
    /** With no entries, it only knows which boards are its own. @param {Contents} contents */
    constructor(contents, highs = new Uint32Array(), lows = new Uint32Array(), codes = new Uint16Array()) {
      this.contents = contents;
      this.#target = Math.log2(contents.target);
      this.#highs = highs;
      this.#lows = lows;
      this.#codes = codes;
      for (const walls of contents.arrangements)
        TURNS.forEach((cells, turn) => {
          const turned = cells.reduce((bits, to, cell) => bits | (walls >> cell & 1) << to, 0);
          this.#turns[turned] |= 1 << turn;
        });
    }
    /** @param {Uint8Array<ArrayBuffer>} file */
    static async read(file) {
      const bytes = await inflated(file, "gzip");
      const start = bytes.indexOf(10) + 1;
      const { version, entries, ...contents } = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
      if (version !== VERSION) throw new InputError(`the book ${contents.name} is of another version`);
      const [highs, lows, codes] = [new Uint32Array(entries), new Uint32Array(entries), new Uint16Array(entries)];
      const word = (at) => (bytes[at] | bytes[at + entries] << 8 | bytes[at + 2 * entries] << 16 | bytes[at + 3 * entries] << 24) >>> 0;
      await inParts(entries, (first, end) => {
        for (let entry = first, high = highs[first - 1] ?? 0, low = lows[first - 1] ?? 0; entry < end; entry++) {
          const at = start + entry;
          const sum = low + word(at);
          low = lows[entry] = sum >>> 0;
          high = highs[entry] = high + word(at + 4 * entries) + Number(sum > low);
          codes[entry] = bytes[at + 8 * entries] | bytes[at + 9 * entries] << 8;
        }
      });
      return new _Book(contents, highs, lows, codes);
    }
    get length() {
      return this.#codes.length;
    }
    /** A stored afterstate, with the target's exponent for each wall. @param {number} place */
    afterstateAt(place) {
      return Uint8Array.from({ length: 16 }, (_, cell) => {
        const exponent = (cell < 8 ? this.#highs : this.#lows)[place] >>> 28 - 4 * (cell & 7) & 15;
        return exponent === WALL ? this.#target : exponent;
      });
    }
    /** Whether the board has the book's large tiles, wherever they lie. @param {Uint8Array} exponents @param {number} board */
    covers(exponents2, board) {
      let [walls, present] = [0, 0];
      for (let at = board; at < board + 16; at++) {
        const tile = 1 << exponents2[at];
        if (exponents2[at] >= this.#target) {
          if (present & tile || tile < this.contents.least_wall) return false;
          walls += 1;
        }
        present |= tile;
      }
      return walls === this.contents.walls && (present & this.contents.held) === this.contents.held;
    }
    /** A bit for each turn in which the board's walls lie as some of the book's do. @param {Uint8Array} exponents @param {number} board */
    turnsOf(exponents2, board) {
      let walls = 0;
      for (let cell = 0; cell < 16; cell++) walls |= Number(exponents2[board + cell] >= this.#target) << cell;
      return this.#turns[walls];
    }
    /** The best that the book has for an afterstate in any of these turns, or NaN. @param {Uint8Array} exponents @param {number} afterstate @param {number} turns */
    storedChance(exponents2, afterstate, turns) {
      let least = Infinity;
      for (let turn = 0; turns >> turn; turn++) {
        if (!(turns >> turn & 1)) continue;
        const high = this.#halfKey(exponents2, afterstate, TURNS[turn], 0);
        const low = this.#halfKey(exponents2, afterstate, TURNS[turn], 8);
        const place = this.#placeOf(high, low);
        if (this.#highs[place] === high && this.#lows[place] === low) least = Math.min(least, this.#codes[place]);
      }
      return least === Infinity ? NaN : 1 - (least / LOST) ** 2;
    }
    /**
     * The values of a board's legal moves, or null unless the book knows them all. A move that breaks
     * the formation has 0.
     * @param {Uint8Array} exponents @param {number} board @param {number[]} afterstates
     */
    values(exponents2, board, afterstates) {
      const turns = this.covers(exponents2, board) ? this.turnsOf(exponents2, board) : 0;
      const answers = TURNS.map((_, turn) => turns & 1 << turn).filter(Boolean).map(
        (turn) => afterstates.map((after) => {
          const stored = this.storedChance(exponents2, after, turn);
          const walls = exponents2.subarray(after, after + 16).filter((each) => each >= this.#target).length;
          const isBroken = walls === this.contents.walls && !(this.turnsOf(exponents2, after) & turn);
          return isBroken ? 0 : stored;
        })
      );
      const known = answers.filter((values) => values.length && !values.some(Number.isNaN));
      return known.sort((one, other) => Math.max(...other) - Math.max(...one))[0] ?? null;
    }
    /** @param {Uint8Array} exponents @param {number} board @param {Uint8Array} cells @param {number} first */
    #halfKey(exponents2, board, cells, first) {
      let key = 0;
      for (let cell = first; cell < first + 8; cell++) {
        const exponent = exponents2[board + cells[cell]];
        key = key << 4 | (exponent >= this.#target ? WALL : exponent);
      }
      return key >>> 0;
    }
    /** Of the last key that is not above this one, or else 0. @param {number} high @param {number} low */
    #placeOf(high, low) {
      let first = 0;
      for (let length = this.#highs.length; length > 1; length -= length >> 1) {
        const middle = first + (length >> 1);
        if (this.#highs[middle] < high || this.#highs[middle] === high && this.#lows[middle] <= low) first = middle;
      }
      return first;
    }
  };

  // src/game/rng.js
  var GOLDEN_GAMMA = 0x9e3779b97f4a7c15n;
  var FIRST_MULTIPLIER = 0xbf58476d1ce4e5b9n;
  var SECOND_MULTIPLIER = 0x94d049bb133111ebn;
  function mix(word) {
    word = BigInt.asUintN(64, word);
    word = BigInt.asUintN(64, (word ^ word >> 30n) * FIRST_MULTIPLIER);
    word = BigInt.asUintN(64, (word ^ word >> 27n) * SECOND_MULTIPLIER);
    return word ^ word >> 31n;
  }
  function draw(seed, counter) {
    const stream = mix(BigInt(seed) + GOLDEN_GAMMA);
    const bits = mix(stream + BigInt(counter + 1) * GOLDEN_GAMMA);
    return { high: Number(bits >> 32n), low: Number(BigInt.asUintN(32, bits)) };
  }
  function freshSeed() {
    return crypto.getRandomValues(new Uint8Array(6)).reduce((seed, byte) => seed * 256 + byte, 0);
  }

  // src/game/rules.js
  var DIRECTIONS = ["up", "down", "left", "right"];
  var STANDARD = { rows: 4, columns: 4 };
  var FOURS = 0.1;
  var WINNING_TILE = 2048;
  var OPENING_TILES = 2;
  function emptyBoard({ rows, columns }) {
    return { rows, columns, cells: new Array(rows * columns).fill(0) };
  }
  function withTile(board, { cell, tile }) {
    return { ...board, cells: board.cells.with(cell, tile) };
  }
  function maxTile(board) {
    return Math.max(...board.cells);
  }
  function rowsOf({ rows, columns, cells }) {
    return Array.from({ length: rows }, (_, row) => cells.slice(row * columns, (row + 1) * columns));
  }
  function pointsFor(tile) {
    return 2 * tile;
  }
  function slideLine(line) {
    const tiles = line.map(() => 0);
    const paths = [];
    let points = 0;
    let last = -1;
    let sealed = true;
    line.forEach((tile, from) => {
      if (!tile) return;
      sealed = !sealed && tiles[last] === tile;
      if (sealed) points += pointsFor(tile);
      else last += 1;
      tiles[last] += tile;
      paths.push({ from, to: last });
    });
    return { tiles, points, paths };
  }
  function linesOf({ rows, columns }, direction) {
    const vertical = direction === "up" || direction === "down";
    const backwards = direction === "down" || direction === "right";
    const lines = [];
    for (let across = 0; across < (vertical ? columns : rows); across++) {
      const line = [];
      for (let along = 0; along < (vertical ? rows : columns); along++) {
        line.push(vertical ? along * columns + across : across * columns + along);
      }
      lines.push(backwards ? line.reverse() : line);
    }
    return lines;
  }
  function slide(board, direction) {
    const cells = [...board.cells];
    const paths = [];
    let points = 0;
    for (const line of linesOf(board, direction)) {
      const slid = slideLine(line.map((cell) => board.cells[cell]));
      line.forEach((cell, index) => cells[cell] = slid.tiles[index]);
      for (const { from, to } of slid.paths) paths.push({ from: line[from], to: line[to] });
      points += slid.points;
    }
    const moved = cells.some((tile, cell) => tile !== board.cells[cell]);
    return { board: { ...board, cells }, points, moved, paths };
  }
  function canSlide({ columns, cells }) {
    if (cells.includes(0)) return cells.some(Boolean);
    return cells.some(
      (tile, cell) => cell % columns > 0 && tile === cells[cell - 1] || tile === cells[cell - columns]
    );
  }
  function chooseSpawn(board, { seed, fours }, counter) {
    const empty = [...board.cells.keys()].filter((cell) => !board.cells[cell]);
    if (!empty.length) return null;
    const { high, low } = draw(seed, counter);
    return { cell: empty[Math.floor(high * empty.length / 2 ** 32)], tile: low < fours * 2 ** 32 ? 4 : 2 };
  }
  function opening(size, luck) {
    let board = emptyBoard(size);
    for (let counter = 0; counter < OPENING_TILES; counter++) {
      board = withTile(
        board,
        /** @type {Spawn} */
        chooseSpawn(board, luck, counter)
      );
    }
    return board;
  }
  function step(before, direction, spawnOn) {
    const slid = slide(before.board, direction);
    const spawn = slid.moved && spawnOn(slid.board);
    if (!spawn) return null;
    const after = { board: withTile(slid.board, spawn), score: before.score + slid.points };
    return { direction, spawn, slide: slid, before, after };
  }
  function isStandard({ rows, columns }) {
    return rows === STANDARD.rows && columns === STANDARD.columns;
  }

  // src/game/notation.js
  var MIN_SIDE = 2;
  var MAX_SIDE = 8;
  function sizeText({ rows, columns }) {
    return `${rows}x${columns}`;
  }
  function checkedSize(rows, columns) {
    if ([rows, columns].every((side) => side >= MIN_SIDE && side <= MAX_SIDE)) return { rows, columns };
    throw new InputError(message("bad-size", { rows, columns, least: MIN_SIDE, most: MAX_SIDE }));
  }
  function parseSize(text) {
    const match = /^(\d{1,8})(?:\s*[x×]\s*(\d{1,8}))?$/i.exec(text.trim());
    if (!match) throw new InputError(message("not-a-size", { value: quoted(text) }));
    return checkedSize(Number(match[1]), Number(match[2] ?? match[1]));
  }
  function checkedSeed(seed) {
    if (typeof seed === "number" && Number.isSafeInteger(seed) && seed >= 0) return seed;
    throw new InputError(message("not-a-seed", { value: quoted(seed), most: Number.MAX_SAFE_INTEGER }));
  }
  function parseSeed(text) {
    return checkedSeed(/^\d+$/.test(text.trim()) && Number.isSafeInteger(Number(text)) ? Number(text) : text);
  }
  function checkedFours(fours) {
    if (typeof fours === "number" && fours >= 0 && fours <= 1) return fours;
    throw new InputError(message("not-a-share", { value: quoted(fours) }));
  }
  function boardText(board) {
    if (board.rows === board.columns && board.rows > 2) return board.cells.join(",");
    return rowsOf(board).join("/");
  }

  // ../src/twofold/data/coach.json
  var coach_default = {
    verdicts: { good: 0.01, inaccuracy: 0.05, mistake: 0.12, blunder: 0.25 },
    formations: { leastTile: 8192, leastTarget: 256, leastChance: 0.5, books: { "block-256": 256, "block-512": 512 } },
    tableVerdicts: { good: 5e-3, inaccuracy: 0.02, mistake: 0.05, blunder: 0.15 },
    matchWithin: 1e-3,
    badTile: 0.15,
    leastRisk: 1e-4,
    hopeless: 0.02,
    mostUnsure: 0.999,
    search: { depth: 3, pointsDepth: 9, pointsNodes: 1500, goalWithinSum: 100 },
    obviousKinds: ["win", "game-over", "corner", "merge", "corner-missed", "edge", "room"],
    accuracy: {
      leastChoices: 10,
      power: 3,
      marks: { best: 1, good: 0.93, inaccuracy: 0.4, mistake: 0.15, blunder: 0 }
    },
    review: {
      setbacks: 6,
      crisisMoves: 4,
      ofOneKind: 2,
      leastFindTile: 8,
      leastCornerTile: 128,
      finds: 2,
      leastTurn: 0.12
    },
    progress: { kinds: 3, leastGames: 6, leastChange: 2, criticalT: 2.3, criticalTRise: 6 },
    near: { parts: 16, mostSum: 64 },
    unfamiliar: { leastTile: 8192, leastWall: 512 },
    chances: {
      "4x4": {
        leastSurvival: 334e-5,
        spreadSum: 512,
        curves: {
          "2048": { slope: 0.39, shift: -0.27, spread: -1.18, near: 0.68, risk: 1.53, earlyRisk: -0.9 },
          "4096": { slope: 0.36, shift: 0.11, spread: 0, near: 1.09, risk: 2.24, earlyRisk: -2.29 },
          "8192": { slope: 0.54, shift: 0.02, spread: 0, near: 1.89, risk: 3.37, earlyRisk: -4.43 },
          "16384": { slope: 0.59, shift: -0.67, spread: 0, near: -0.28, risk: 1.87, earlyRisk: -2.36 }
        },
        bestPlay: { stageSum: 1024, horizonSum: 512, stageSurvival: [1, 1, 0.9995, 0.997, 0.968, 0.7, 0.05, 1e-3] }
      },
      "3x4": {
        leastSurvival: 0.01001,
        spreadSum: 128,
        curves: {
          "512": { slope: 0.61, shift: -0.11, spread: -1.97, near: 1.06, risk: 1.63, earlyRisk: -1.01 },
          "1024": { slope: 0.7, shift: -0.34, spread: 0, near: 4.4, risk: 1.54, earlyRisk: 0.46 },
          "2048": { slope: 0.92, shift: 0.28, spread: 0, near: 3.33, risk: 2.64, earlyRisk: -2.38 }
        },
        bestPlay: { stageSum: 256, horizonSum: 170, stageSurvival: [1, 1, 0.991, 0.971, 0.462, 1e-3] }
      }
    },
    pointsSizes: ["2x4", "3x3"],
    sentences: {
      "was-only": "{played} was the only move.",
      "was-best": "{played} ({value}) was best.",
      "was-equal": "{played} ({value}) was as good as any.",
      "was-find": "{played} ({value}) was a good find: the next best move had {second}.",
      "was-good": "{played} ({value}) was good; {best} ({bestValue}) was best.",
      "was-inaccuracy": "{played} ({value}) was an inaccuracy; {best} ({bestValue}) was best.",
      "was-mistake": "{played} ({value}) was a mistake; {best} ({bestValue}) was best.",
      "was-blunder": "{played} ({value}) was a blunder; {best} ({bestValue}) was best.",
      "was-slim": "{played} gave up {share} of a slim chance; {best} was best.",
      "was-risky": "{played} ({value}) cost little here, but is a risky habit.",
      "was-unjudged": "{played} was played.",
      "was-unfamiliar": "{played} was played. With the large tiles laid out like this, the coach's numbers are too rough to judge it.",
      "was-win": "{played} made {goal}, your goal!",
      "bad-tile": "Bad luck: {damage}, and most other tiles would not have. {cost}",
      "risk-came": "Then {damage}.",
      "tile-ended": "the new {tile} at {cell} ended the game",
      "tile-doomed": "the new {tile} at {cell} left only moves that will most likely end the game",
      "tile-forced": "the new {tile} at {cell} left only moves that take the {largest} out of its corner",
      "tile-cost": "Your chance fell from {old} to {new}.",
      "tile-cost-points": "It cost {points} expected points.",
      "retry-same": "{new} is the move that you played.",
      "retry-best": "Better: {new} ({newValue}) is the best move, and {old} had {oldValue}.",
      "retry-better": "Better: {new} has {newValue}, and {old} had {oldValue}. Another move is better still.",
      "retry-equal": "{new} ({newValue}) is about as good as {old} ({oldValue}).",
      "retry-worse": "Worse: {new} has {newValue}, and {old} had {oldValue}.",
      "retry-unjudged": "On this board the coach cannot tell whether {new} is better than {old}.",
      "no-moves": "No move has been played.",
      unfinished: "The game is not over.",
      won: "You made {goal} at move {number}.",
      turned: "The game turned at move {number}.",
      "turned-later": "On the way to {goal}, the game turned at move {number}.",
      "turned-by-luck": "Bad luck turned the game: the new tile after move {number}.",
      slipped: "The game slipped away in small steps. The costliest was move {number}.",
      "no-turn": "No single move or tile lost the game.",
      unjudged: "On this board the coach has no measured chances, so it gives no verdicts.",
      "no-accuracy": "Too few of the moves were real choices to give an accuracy.",
      clean: "You made no errors.",
      "made-good": "You made up for every error.",
      "all-play": "The setbacks that lasted came from your moves.",
      "all-luck": "The setbacks that lasted came from bad luck, not from your moves.",
      "play-and-luck": "Of the setbacks that lasted, {play} came from your moves and {luck} from bad luck.",
      endgame: "{table}, {length} from move {first}: match rate {match}, keeping {kept} of the chance of a {target}.",
      "to-learn": "To learn from move {number}: {advice}",
      commonest: "Commonest error: {title} ({times}). {advice}",
      "progress-none": "No game has been reviewed yet.",
      "progress-helped": "Progress counts only the moves before a game's first help, such as a hint or an undo. No game has {least} of those yet.",
      "progress-unrated": "No game has an accuracy yet. That takes enough real choices, on a board where the coach has measured chances.",
      "progress-mean": "Mean accuracy {mean} over {games}. A trend takes at least {least}.",
      "progress-up": "Accuracy is rising: {earlier} in the earlier games, and {later} in the later ones.",
      "progress-down": "Accuracy is falling: {earlier} in the earlier games, and {later} in the later ones.",
      "progress-steady": "Mean accuracy {mean} over {games}, with no trend beyond the usual ups and downs."
    },
    counts: {
      empty: ["{count} empty cell", "{count} empty cells"],
      games: ["{count} game", "{count} games"],
      moves: ["{count} move", "{count} moves"],
      times: ["once", "{count} times"],
      best: ["{count} best", "{count} best"],
      good: ["{count} good", "{count} good"],
      inaccuracy: ["{count} inaccuracy", "{count} inaccuracies"],
      mistake: ["{count} mistake", "{count} mistakes"],
      blunder: ["{count} blunder", "{count} blunders"]
    },
    noValue: "-",
    places: ["1st", "2nd", "3rd", "4th"],
    standings: {
      exact: "exact, with 4s at {share}",
      estimate: "estimate, with 4s at {share}",
      rough: "rough: searched with 4s at {share}, but fitted to the usual 10%"
    },
    scales: {
      level: {
        meaning: "Chance of making {goal}, for a player who makes it in half their games",
        brief: "Chance of {goal}"
      },
      rising: {
        meaning: "Chance of making {goal}, for a player who gets from each large tile to the next half the time",
        brief: "Chance of {goal}"
      },
      "best-play": { meaning: "Chance of making {goal} with strong play", brief: "Chance of {goal}" },
      goals: { meaning: "Chance of making the next goal tile", brief: "Chance of the goal" },
      "chance-table": { meaning: "Chance of making {goal} with perfect play", brief: "Chance of {goal}" },
      book: {
        meaning: "Chance of getting safely past the next {goal} beside your corner block, with expert play",
        brief: "Chance of a {goal}"
      },
      formation: {
        meaning: "Chance of making the next {goal} within table {table}, with perfect play",
        brief: "Chance of a {goal}"
      },
      table: { meaning: "Points still to come with perfect play", brief: "Points to come" },
      points: { meaning: "Points still to come with very strong play", brief: "Points to come" },
      order: { meaning: "The moves in order, with no number on this board", brief: "Order of moves" }
    }
  };

  // src/engine/lookup.js
  function lookupSource({ views, tables }) {
    const steps = /* @__PURE__ */ new Map();
    const named = (name, value) => steps.set(name, value) && name;
    function index(view, cells) {
      const name = `view${view}_${cells.join("_")}`;
      if (cells.length === 1) {
        return named(name, `symbols[${32 * view} + ${named(`cell${cells}`, `exponents[board + ${cells}]`)}]`);
      }
      const { lowest, highest, ranks } = views[view];
      const turn = cells.findIndex((cell, at) => cell !== cells[0] + at * (cells[1] - cells[0]));
      const low = cells.slice(0, turn < 0 ? cells.length - 1 : turn);
      const base = (highest - lowest + 2 + ranks) ** low.length;
      return named(
        name,
        `(${index(view, low)} + Math.imul(${index(view, cells.slice(low.length))}, ${base})) | 0`
      );
    }
    const terms = tables.flatMap(
      ({ view, start, placements }) => placements.map((readings) => {
        const least = `Math.min(${readings.map((cells) => index(view, cells)).join(", ")})`;
        return named(`weight${steps.size}`, `codebook[codes[${start} + ${least}]]`);
      })
    );
    const body = [...steps].map(([name, value]) => `const ${name} = ${value};
`).join("");
    return `(codes, codebook, symbols, exponents, board) => {
${body}return (${terms.join(" + ")}) | 0;
}`;
  }

  // src/engine/grid.js
  var GridRules = class {
    /** The chance that a spawn is a 4. Each search sets it. */
    fours = FOURS;
    #used = 0;
    #words;
    /** For each direction, the cells of every line, each from the wall that it slides to. */
    #orders;
    /** @param {Size} size @param {number} room How many boards it can hold. */
    constructor({ rows, columns }, room) {
      this.rows = rows;
      this.columns = columns;
      this.cells = rows * columns;
      this.stride = 4 * Math.ceil(this.cells / 4);
      this.exponents = new Uint8Array(room * this.stride);
      this.#words = new Int32Array(this.exponents.buffer);
      const byRows = Array.from({ length: this.cells }, (_, cell) => cell);
      const byColumns = byRows.map((at) => at % rows * columns + Math.floor(at / rows));
      this.#orders = Uint8Array.from([byColumns, byColumns.toReversed(), byRows, byRows.toReversed()].flat());
    }
    /** @param {number} exponent */
    spawnChance(exponent) {
      return exponent === 2 ? this.fours : 1 - this.fours;
    }
    /** That of the tile that spawns more often. */
    get likelierExponent() {
      return this.fours > 0.5 ? 2 : 1;
    }
    /** Set aside some boards, `stride` apart, and give the first. */
    allocate(count = 1) {
      this.#used += count * this.stride;
      return this.#used - count * this.stride;
    }
    /** @param {readonly number[]} tiles @param {number} to */
    encode(tiles, to) {
      for (let cell = 0; cell < this.cells; cell++) {
        this.exponents[to + cell] = tiles[cell] && Math.round(Math.log2(tiles[cell]));
      }
    }
    /** @param {number} board */
    decode(board) {
      return Array.from(this.exponents.subarray(board, board + this.cells), (each) => each && 2 ** each);
    }
    /** @param {number} from @param {number} to */
    copy(from, to) {
      const words = this.#words;
      for (let at = 0; at < this.stride; at += 4) words[to + at >> 2] = words[from + at >> 2];
    }
    /** @param {number} one @param {number} other */
    same(one, other) {
      const words = this.#words;
      for (let at = 0; at < this.stride; at += 4) {
        if (words[one + at >> 2] !== words[other + at >> 2]) return false;
      }
      return true;
    }
    /** 32 bits, of which the high ones are the best mixed. @param {number} board @param {number} salt */
    hash(board, salt) {
      let hash = Math.imul(salt, 739982445);
      for (let at = 0; at < this.stride; at += 4) {
        hash = Math.imul(hash ^ hash >>> 15 ^ this.#words[board + at >> 2], 2654435761);
      }
      return hash;
    }
    /**
     * Write the afterstate to `to`, and say whether anything moved.
     * @param {number} from @param {number} direction @param {number} to
     */
    slide(from, direction, to) {
      const { exponents: exponents2, cells } = this;
      const order = this.#orders;
      const length = direction < 2 ? this.rows : this.columns;
      let moved = 0;
      for (let at = 0; at < this.stride; at += 4) this.#words[to + at >> 2] = 0;
      for (let start = direction * cells; start < (direction + 1) * cells; start += length) {
        let free = start;
        let unmerged = 0;
        for (let at = start; at < start + length; at++) {
          const exponent = exponents2[from + order[at]];
          if (exponent === 0) continue;
          if (exponent === unmerged) {
            exponents2[to + order[free - 1]] = exponent + 1;
            unmerged = 0;
            moved = 1;
          } else {
            moved |= at - free;
            exponents2[to + order[free++]] = unmerged = exponent;
          }
        }
      }
      return moved !== 0;
    }
    /** @param {number} board */
    countEmpty(board) {
      let empty = 0;
      for (let cell = 0; cell < this.cells; cell++) empty += +(this.exponents[board + cell] === 0);
      return empty;
    }
    /** Of a board whose tiles are under 2^31. @param {number} board */
    tileSum(board) {
      let sum = 0;
      for (let at = board; at < board + this.cells; at++) sum += 1 << this.exponents[at] & ~1;
      return sum;
    }
    /** A number that a slide raises by its points, and any spawn lowers by 4. @param {number} board */
    tally(board) {
      let tally = 0;
      for (let at = board; at < board + this.cells; at++) tally += (1 << this.exponents[at] & ~1) * (this.exponents[at] - 3);
      return tally;
    }
    /** Whether two neighbouring cells are alike. @param {number} board */
    hasPair(board) {
      const { exponents: exponents2, columns } = this;
      for (let cell = 1, at = board + 1; cell < this.cells; cell++, at++) {
        if (cell % columns && exponents2[at] === exponents2[at - 1]) return true;
        if (cell >= columns && exponents2[at] === exponents2[at - columns]) return true;
      }
      return false;
    }
    /** @param {number} board @param {number} exponent */
    hasTile(board, exponent) {
      for (let cell = 0; cell < this.cells; cell++) if (this.exponents[board + cell] >= exponent) return true;
      return false;
    }
    /**
     * List the cells in which spawns are tried, and give their number. They are all the empty cells,
     * or an even sample if the list is too short for them.
     * @param {number} afterstate @param {Uint8Array} list
     */
    spawnCells(afterstate, list) {
      const empty = this.countEmpty(afterstate);
      const tried = Math.min(empty, list.length);
      for (let cell = 0, count = 0, owed = empty >> 1; cell < this.cells; cell++) {
        if (this.exponents[afterstate + cell] === 0) owed += tried;
        if (owed >= empty) {
          owed -= empty;
          list[count++] = cell;
        }
      }
      return tried;
    }
  };

  // src/engine/engine.js
  function tileSum({ cells }) {
    return cells.reduce((sum, tile) => sum + tile);
  }
  function largestSum({ rows, columns }) {
    return 2 ** (rows * columns + 2) - 4;
  }
  function uprightSize({ rows, columns }) {
    return sizeText({ rows: Math.min(rows, columns), columns: Math.max(rows, columns) });
  }

  // ../src/twofold/data/hints.json
  var hints_default = {
    planMoves: 4,
    facts: { leastChance: 0.05, chainRatio: 4, leastChainTile: 8, trapRatio: 4, crowded: 4 },
    factOrder: [
      ["game-over", 0],
      ["corner", 16],
      ["forced", 16],
      ["merge", 64],
      ["row", 16],
      ["chain", 32],
      ["corner-missed", 16],
      ["edge", 16],
      ["trap", 0],
      ["merge", 8],
      ["pair", 16],
      ["row-missed", 16],
      ["trap-missed", 0],
      ["link", 32],
      ["wedge", 0],
      ["pair", 8],
      ["chain", 16],
      ["room", 0],
      ["link", 16],
      ["merge", 2],
      ["pair", 2]
    ],
    troubles: { leastWall: 32, leastCornerTile: 64, leastCutOff: 32, cutOffRatio: 16 },
    plans: { games: 12, leastGames: 11, playedMoves: 24, moves: 30, leastTile: 8, leastShare: 0.125 },
    teaching: {
      earlyUnder: 64,
      leastCornerTile: 16,
      leastKeptTile: 8,
      leastGap: 0.08,
      gains: [
        ["merge", 64],
        ["corner-missed", 16],
        ["link", 64],
        ["merge", 16],
        ["pair", 32],
        ["merge", 8],
        ["link", 32],
        ["row-missed", 16],
        ["pair", 8],
        ["merge", 2]
      ],
      gaps: [
        ["game-over", 0],
        ["corner", 16],
        ["forced", 16],
        ["merge", 64],
        ["row", 16],
        ["chain", 32],
        ["corner-missed", 16],
        ["edge", 16],
        ["trap", 0],
        ["merge", 8],
        ["pair", 16],
        ["row-missed", 16],
        ["trap-missed", 0],
        ["link", 32],
        ["wedge", 0],
        ["room", 0]
      ]
    },
    corners: ["top left", "top right", "bottom left", "bottom right"],
    dangers: {
      "game-over": "ends the game {odds}",
      corner: "takes the {tile} out of its corner",
      forced: "lets the new tile force the {tile} out of its corner {odds}"
    },
    aims: {
      merge: "merge two {tile}s",
      pair: "line up two {tile}s",
      "corner-missed": "put the {tile} in a corner",
      "row-missed": "fill the {row}",
      link: "put the {other} next to the {tile}",
      corner: "keep the {tile} in its corner",
      "plan-merge": "merge those {tile}s now",
      plan: "keep the marked {tile} where it is"
    },
    would: {
      merge: "miss the merge of two {tile}s",
      pair: "leave the two {tile}s out of line",
      corner: "take the {tile} out of its corner",
      "corner-missed": "leave the {tile} out of the corner",
      forced: "risk a forced move out of the corner",
      edge: "move the {tile} off the edge",
      row: "open a gap in the {row}",
      "row-missed": "leave a gap in the {row}",
      chain: "part the {other} from the {tile}",
      link: "leave the {other} apart from the {tile}",
      trap: "trap {aTile} among much larger tiles",
      "trap-missed": "leave {aTile} trapped",
      wedge: "wedge {aTile} between much larger tiles",
      room: "leave only {empty}",
      "game-over": "end the game {odds}"
    },
    kinds: {
      win: {
        theme: "Making the goal",
        title: "Passing up the win",
        advice: "Before each move, check whether your two largest tiles can merge.",
        harm: "passes up the {tile}, which {better} makes at once",
        hint: "{better} makes the {tile}."
      },
      "sure-win": {
        theme: "A sure win",
        title: "Passing up a sure win",
        advice: "Near the goal, go for the last merges, even if that gives up the corner.",
        harm: "passes up a sure {tile} in {count} moves, which starts with {better}",
        hint: "{better} makes {tile} in {count} moves, wherever the new tiles land."
      },
      merge: {
        theme: "Merging",
        title: "Missing a merge",
        advice: "Merge a pair while it is lined up: another move may part it.",
        harm: "misses the merge of two {tile}s, which {better} makes",
        hint: "{better} merges two {tile}s, and {worse} would not."
      },
      pair: {
        theme: "Lining up a merge",
        title: "Not lining up a merge",
        advice: "Look one move further: prefer a move that lines up two equal tiles.",
        harm: "does not leave two {tile}s lined up for a merge, but {better} does",
        hint: "{better} leaves two {tile}s lined up for a merge."
      },
      corner: {
        theme: "Keeping the corner",
        title: "Leaving the corner",
        advice: "Keep your largest tile in one corner, and avoid any move that shifts it.",
        harm: "takes your largest tile, the {tile}, out of its corner",
        hint: "{better} keeps the {tile} in its corner, and {worse} would take it out."
      },
      "corner-missed": {
        theme: "Getting the corner back",
        title: "Not taking the corner",
        advice: "When your largest tile is out of the corner, put it back at the first chance.",
        harm: "misses the chance to put the {tile} in a corner, which {better} does",
        hint: "{better} puts your largest tile, the {tile}, in a corner."
      },
      forced: {
        theme: "Avoiding a forced move",
        title: "Risking a forced move",
        advice: "Leave yourself a move towards your corner, wherever the new tile lands.",
        harm: "risks the corner: if {spawn} ({odds}), your next move must take the {tile} out of it",
        hint: "{better} is safer: after {worse}, the {tile} is forced out of its corner if {spawn} ({odds})."
      },
      edge: {
        theme: "Keeping to the edge",
        title: "Leaving the edge",
        advice: "Keep large tiles along an edge: in the middle they block every merge.",
        harm: "moves the {tile} off the edge, into the way of other tiles",
        hint: "{better} keeps the {tile} on an edge, and {worse} would move it off."
      },
      row: {
        theme: "Keeping the row full",
        title: "Opening the row of large tiles",
        advice: "Keep the row of your largest tile full, so that it cannot slide.",
        harm: "opens a gap in the {row}, which holds your {tile}",
        hint: "{better} keeps the {row} full, and {worse} would open a gap in it."
      },
      "row-missed": {
        theme: "Filling the row",
        title: "Not filling the row of large tiles",
        advice: "Fill the row of your largest tile, so that you have three safe moves.",
        harm: "leaves a gap in the {row}, which {better} fills",
        hint: "{better} fills the {row}, which holds your {tile}."
      },
      chain: {
        theme: "Keeping the chain",
        title: "Breaking the chain",
        advice: "Keep your large tiles side by side, in order of size.",
        harm: "breaks your chain by parting the {other} from the {tile}",
        hint: "{better} keeps the {other} with the {tile}, and {worse} would part them."
      },
      link: {
        theme: "Building the chain",
        title: "Not building the chain",
        advice: "Bring each large tile next to the one that is twice its size.",
        harm: "misses the chance to put the {other} next to the {tile}, which {better} does",
        hint: "{better} puts the {other} next to the {tile}."
      },
      trap: {
        theme: "Not trapping a tile",
        title: "Trapping a small tile",
        advice: "Keep small tiles on the open side of the board, where they can meet others.",
        harm: "traps {aTile} among much larger tiles",
        hint: "{better} avoids trapping {aTile} among much larger tiles, as {worse} would."
      },
      "trap-missed": {
        theme: "Freeing a trapped tile",
        title: "Leaving a tile trapped",
        advice: "Free a small tile that is shut in as soon as you can.",
        harm: "leaves {aTile} trapped among much larger tiles, and {better} frees it",
        hint: "{better} frees {aTile} that is trapped among much larger tiles."
      },
      wedge: {
        theme: "Keeping tiles in order",
        title: "Wedging a small tile between larger ones",
        advice: "Keep each row and column in order of size.",
        harm: "wedges {aTile} between two much larger tiles",
        hint: "{better} avoids wedging {aTile} between two much larger tiles, as {worse} would."
      },
      room: {
        theme: "Making room",
        title: "Crowding the board",
        advice: "When the board is nearly full, prefer the move that merges the most tiles.",
        harm: "leaves only {empty}, and {better} leaves {count}",
        hint: "{better} leaves {count} empty cells, and {worse} only {other}."
      },
      "game-over": {
        theme: "Staying alive",
        title: "Risking the end of the game",
        advice: "On a nearly full board, check that a merge will be left after the new tile.",
        harm: "ends the game if {spawn} ({odds})",
        hint: "{better} is safer: {worse} ends the game if {spawn} ({odds})."
      },
      lookahead: {
        theme: "Looking ahead",
        title: "Errors with no simple cause",
        advice: "Picture the board after your move, and after the next one.",
        harm: "breaks no simple rule, but works out worse than {better} over the next few moves",
        hint: "No simple rule decides here, but {better} works out best over the next few moves."
      }
    },
    sentences: {
      harm: "{worse} {harm}.",
      over: "The game is over.",
      illegal: "{move} moves nothing on {board}",
      only: "{better} is the only move.",
      equal: "{moves} are equally good.",
      "equal-but": "{moves} are equally good, but {worse} {harm}.",
      close: "{worse} is nearly as good as {better}.",
      "danger-only": "{move} is the only move, and it {harm}.",
      "danger-least": "Careful: {move} {harm}, but no move is safer.",
      "danger-worth": "Careful: {move} {harm}; {safer} is safer now, but no better later.",
      "danger-unknown": "Careful: {move} {harm}, and {safer} is safer for now.",
      trapped: "The {tile} is trapped by the {one} and the {other}",
      "trapped-by-twins": "The {tile} is trapped by two {one}s",
      "off-corner": "Your {tile} is not in a corner",
      "broken-chain": "The {tile} is cut off from the {one}",
      cure: "{trouble}: {task}.",
      "no-cure": "{trouble}; for now, {task}.",
      "no-cure-trapped": "{trouble} until another {tile} reaches it; for now, {task}.",
      "cure-merge": "build it up by merging another {first} into it",
      "cure-merge-at": "build it up with another {first} {place} it",
      "cure-corner": "slide it into one when you can",
      "cure-corner-at": "work it into the {place} one",
      "cure-join": "bring them side by side",
      "start-pair": "merge the two {first}s",
      "start-make": "make another {first}",
      "start-make-at": "make another {first} {place} the marked {first}",
      "start-bring": "double the marked {first}",
      "start-bring-at": "get another {first} {place} the marked {first}",
      "end-pair": "{start} into {tile}",
      "alone-make": "make another {first}, and merge it with the marked one",
      "alone-make-at": "make another {first} {place} the marked one, and merge them",
      "alone-bring": "merge another {first} into the marked one",
      "alone-bring-at": "get another {first} {place} the marked one, and merge them",
      "end-one": "{start}",
      "end-again": "{start}, then make another {half} to reach {tile}",
      "end-edge": "{start}, then merge along the {row} to make {tile}",
      "end-run": "{start}, then merge the marked tiles into {tile}",
      "short-one": "double the marked {first}",
      "short-pair": "merge the two {first}s",
      "short-again": "build the two {first}s up to {tile}",
      "short-edge": "build the marked tiles into {tile}",
      "short-run": "build the marked tiles into {tile}",
      above: "above",
      below: "below",
      "left-of": "to the left of",
      "right-of": "to the right of",
      go: "Go {move}",
      "go-to": "Go {move} to {aim}",
      forced: "{move} is the only move",
      "forced-to": "{move} is the only move, and will {aim}",
      guess: "{move} is the coach's guess on this board",
      "guess-to": "{move}, the coach's guess on this board, will {aim}",
      gap: "{advice}; {worst} would {harm}.",
      "gap-same": "{advice}; {worst} would not.",
      "gap-plain": "{advice}, and avoid {worst}.",
      "early-no-corner": "Go {move}, and then look for a move that puts the {tile} in a corner.",
      "early-leave": "Go {move}, though the {tile} leaves its corner, and bring it back when you can.",
      "early-take": "Go {move} to get the {tile} into the {corner} corner, and keep your largest tile there.",
      "early-grow": "Go {move} to make the {tile} in your corner, where it is in no other tile's way.",
      "early-keep": "Go {move}: {one} and {other} never move the {tile} from its corner, so play those most.",
      "early-feed": "Go {move} to add to the {row}: fill it, to hold the {tile} in its corner.",
      "early-full": "Go {move}: the {row} is then full, so the {tile} cannot slide along it.",
      and: "{first} and {last}",
      cell: "row {row}, column {column}",
      "any-tile": "the new tile",
      "a-tile": "a {tile}",
      "an-tile": "an {tile}",
      "spawn-at": "{tile} lands at {cell}",
      "spawn-in": "{tile} lands in one of {count} marked cells",
      "odds-always": "for certain",
      "odds-nearly": "almost always",
      "odds-often": "{count} times in 10",
      "odds-seldom": "about one time in {count}",
      top: "top row",
      bottom: "bottom row",
      left: "left column",
      right: "right column"
    }
  };

  // src/coach/phrases.js
  var SENTENCES = { ...coach_default.sentences, ...hints_default.sentences };
  function coachPhrase(name, words = {}) {
    return fillBlanks(SENTENCES[name], words);
  }
  function coachSentence(name, words = {}) {
    return capitalised(coachPhrase(name, words));
  }
  function capitalised(text) {
    return text.charAt(0).toUpperCase() + text.slice(1);
  }
  function coachCount(name, count) {
    return fillBlanks(coach_default.counts[name][Number(count !== 1)], { count: withCommas(count) });
  }
  function cellName(cell, columns) {
    return coachPhrase("cell", { row: Math.floor(cell / columns) + 1, column: cell % columns + 1 });
  }
  function withCommas(whole) {
    return String(whole).replace(/\B(?=(\d{3})+$)/g, ",");
  }
  function toDecimals(number, places) {
    const isHalf = number * 2 ** (places + 1) % 2 === 1;
    return (isHalf ? 2 * Math.round(number * 10 ** places / 2) / 10 ** places : number).toFixed(places);
  }
  function showChance(chance) {
    if (chance === 0 || chance === 1) return `${100 * chance}%`;
    if (chance < 1e-3) return "<0.1%";
    return chance > 0.99 ? ">99%" : `${toDecimals(100 * chance, chance < 0.095 ? 1 : 0)}%`;
  }
  function isSolved({ exact, table }) {
    return exact || Boolean(table);
  }
  function showValue(scale, value) {
    if (scale.unit === "points")
      return toDecimals(value, scale.exact || value < 100 ? 1 : 0).replace(/\d+/, (whole) => withCommas(Number(whole)));
    if (!isSolved(scale) || value === 0 || value === 1) return showChance(value);
    return `${toDecimals(100 * Math.min(Math.max(value, 1e-4), 0.9999), 2)}%`;
  }
  function scaleOf(name, goal) {
    const label = `${fillBlanks(coach_default.scales[name].meaning, { goal })} (estimate)`;
    return { name, exact: false, unit: name === "order" || name === "points" ? name : "chance", label };
  }
  function withStanding(scale, exact, fours) {
    const isFitted = scale.unit !== "order" && !scale.table;
    const name = exact ? "exact" : isFitted && fours !== FOURS ? "rough" : "estimate";
    const share = `${Number((100 * fours).toPrecision(6))}%`;
    const standing = fours === FOURS ? name : fillBlanks(coach_default.standings[name], { share });
    return { ...scale, exact, label: scale.label.replace(/\([^(]*\)$/, `(${standing})`), ...fours !== FOURS && { fours } };
  }

  // src/coach/chances.js
  var FITS = coach_default.chances;
  function curveTiles(size) {
    return Object.keys(FITS[uprightSize(size)]?.curves ?? {}).map(Number);
  }
  function usualGoal(size) {
    return curveTiles(size)[0] ?? WINNING_TILE;
  }
  function gameGoal(size, goal) {
    return goal === WINNING_TILE ? usualGoal(size) : goal;
  }
  function unitFor(board, goal, fours = FOURS) {
    if (tileSum(board) > largestSum(board) || fours !== FOURS && !isStandard(board)) return "order";
    if (coach_default.pointsSizes.includes(uprightSize(board))) return "points";
    return uprightSize(board) in FITS && goal <= largestSum(board) ? "chance" : "order";
  }
  function mapMoves(values, change) {
    const moves = (
      /** @type {Direction[]} */
      Object.keys(values)
    );
    return Object.fromEntries(moves.map((move) => [move, change(values[move], move)]));
  }
  function nextTileOn(board) {
    return Math.max(usualGoal(board), 2 * maxTile(board));
  }
  function scaleFor(board, goal) {
    const name = goal <= usualGoal(board) ? "level" : "rising";
    return scaleOf(curveTiles(board).includes(nextTileOn(board)) ? name : "best-play", goal);
  }
  function isUnfamiliar(board) {
    const { leastTile: leastTile2, leastWall: leastWall2 } = coach_default.unfamiliar;
    const largest = [...board.cells.keys()].sort((one, other) => board.cells[other] - board.cells[one]).slice(0, 4);
    const large = largest.filter((cell) => board.cells[cell] >= leastWall2);
    const isOn = (edge) => large.every((cell) => cell >> 2 === edge) || large.every((cell) => cell % 4 === edge);
    return isStandard(board) && maxTile(board) >= leastTile2 && !isOn(0) && !isOn(3);
  }
  function chancesOf(board, goal, { values: survival = {}, winIn, winning = [] }) {
    const nextTile = nextTileOn(board);
    const curve = winIn ? void 0 : FITS[uprightSize(board)].curves[nextTile];
    const later = winIn ? 1 : chanceLater(board, goal, curve);
    const values = mapMoves(survival, (value, move) => {
      const now = chanceNow(value, slide(board, move).board, Math.min(goal, nextTile), curve);
      return winning.includes(move) ? 1 : Math.min(now * later, coach_default.mostUnsure);
    });
    return { values, hopeless: later * coach_default.hopeless };
  }
  function pointsOf({ values = {} }) {
    return { values: mapMoves(values, (points) => points > 1e-3 ? points : 0), hopeless: 0 };
  }
  function chanceNow(value, afterstate, goal, curve) {
    const [{ leastSurvival }, { near }] = [FITS[uprightSize(afterstate)], coach_default];
    const survival = Math.max(value - leastSurvival, 0) / (1 - leastSurvival);
    if (!curve) return survival;
    const nearness = Math.min(Math.max(1 + (tileSum(afterstate) - goal) / Math.min(goal / near.parts, near.mostSum), 0), 1);
    const x = curve.shift + curve.slope * logOdds(survival) + curve.near * nearness;
    return survival / (1 + Math.exp(-x - curve.spread * spreadOf(afterstate)));
  }
  function spreadOf(afterstate) {
    const [{ rows, columns, cells }, total] = [afterstate, tileSum(afterstate)];
    const down = cells.reduce((sum, tile, cell) => sum + tile * Math.floor(cell / columns), 0);
    const across = cells.reduce((sum, tile, cell) => sum + tile * (cell % columns), 0);
    const steps = Math.min(down, (rows - 1) * total - down) + Math.min(across, (columns - 1) * total - across);
    return steps / (total + FITS[uprightSize(afterstate)].spreadSum);
  }
  function chanceLater(board, goal, curve) {
    const nextTile = nextTileOn(board);
    if (!curve) return strongSurvival(board, tileSum(board), goal);
    const left = Math.max(1 - tileSum(board) / Math.min(goal, nextTile), 0);
    const lastCurve = Math.max(...curveTiles(board));
    const halvings = Math.max(Math.min(goal, lastCurve) / nextTile, 1);
    return Math.exp(-left * (curve.risk + curve.earlyRisk * left)) / halvings * strongSurvival(board, lastCurve, goal);
  }
  function strongSurvival(size, sum, goal) {
    const { stageSum, horizonSum, stageSurvival } = FITS[uprightSize(size)].bestPlay;
    const start = (sum + horizonSum) / stageSum;
    let chance = 1;
    for (let stage = Math.floor(start); stage < goal / stageSum; stage++) {
      const largeTiles = stage.toString(2).replaceAll("0", "").length;
      chance *= stageSurvival[Math.min(largeTiles, stageSurvival.length - 1)] ** Math.min(stage + 1 - start, 1);
    }
    return chance;
  }
  function logOdds(chance) {
    const kept = Math.min(Math.max(chance, coach_default.leastRisk), 1 - coach_default.leastRisk);
    return Math.log(kept / (1 - kept));
  }
  function survivalGaps(survival, best) {
    return mapMoves(survival, (value) => Math.max(logOdds(survival[best]) - logOdds(value), 0));
  }
  function severityOf(best, chance, hopeless = 0) {
    return (best - chance) / (Math.max(best, hopeless) || 1);
  }

  // src/coach/layout.js
  var GEOMETRIES = /* @__PURE__ */ new Map();
  function pairsIn(items) {
    return items.slice(1).map((item, at) => [items[at], item]);
  }
  function ascending(numbers) {
    return [...numbers].sort((one, other) => one - other);
  }
  function heaviest(items, weight) {
    return items.reduce((most, item) => weight(item) > weight(most) ? item : most);
  }
  function geometryOf(size) {
    let geometry = GEOMETRIES.get(sizeText(size));
    if (geometry) return geometry;
    const cells = [...emptyBoard(size).cells.keys()];
    const rows = rowsOf({ ...size, cells });
    const columns = rows[0].map((column) => rows.map((row) => row[column]));
    const touching = [...rows, ...columns].flatMap(pairsIn);
    const [top, bottom] = [rows[0], rows[size.rows - 1]];
    const reversed = (lines) => lines.map((line) => line.toReversed());
    geometry = {
      lines: { up: columns, down: reversed(columns), left: rows, right: reversed(rows) },
      rowsAndColumns: [...rows, ...columns],
      neighbours: cells.map(
        (cell) => ascending(touching.flatMap(([one, other]) => one === cell ? other : other === cell ? one : []))
      ),
      edges: { top, bottom, left: columns[0], right: columns[size.columns - 1] },
      corners: [top[0], top[size.columns - 1], bottom[0], bottom[size.columns - 1]]
    };
    GEOMETRIES.set(sizeText(size), geometry);
    return geometry;
  }
  var TileLayout = class _TileLayout {
    /** @type {number[] | undefined} */
    #trapped;
    /** @param {Board} board */
    constructor(board, geometry = geometryOf(board), fours = FOURS) {
      this.fours = fours;
      this.board = board;
      this.tiles = board.cells;
      this.geometry = geometry;
      this.largest = maxTile(board);
      this.corner = geometry.corners.find((cell) => board.cells[cell] === this.largest) ?? null;
    }
    /** @param {Direction} direction @returns {SlidLayout} */
    slid(direction) {
      return new SlidLayout(this, slide(this.board, direction));
    }
    /** The board as an afterstate in which nothing moved, to set a move against. @returns {SlidLayout} */
    unmoved() {
      const paths = this.largestFirst.map((cell) => ({ from: cell, to: cell }));
      return new SlidLayout(this, { board: this.board, paths, points: 0, moved: false });
    }
    /** @param {Spawn} spawn @returns {TileLayout} */
    withSpawn(spawn) {
      return new _TileLayout(withTile(this.board, spawn), this.geometry, this.fours);
    }
    /** @param {number[]} cells */
    isFull(cells) {
      return cells.every((cell) => this.tiles[cell]);
    }
    get empty() {
      return this.#cellsWhere((tile) => !tile);
    }
    /** The cells that hold tiles. */
    get largestFirst() {
      return this.#cellsWhere(Boolean).sort((one, other) => this.tiles[other] - this.tiles[one]);
    }
    /** The name of the heavier of the two edges that meet at the largest tile's corner. */
    get homeEdge() {
      const { corner, tiles } = this;
      if (corner === null) return null;
      const edges = Object.entries(this.geometry.edges).filter(([, cells]) => cells.includes(corner));
      return heaviest(edges, ([, cells]) => cells.reduce((sum, cell) => sum + tiles[cell], 0))[0];
    }
    /** From the largest tile, each step goes to the largest neighbour that is no larger. */
    get chain() {
      const { tiles } = this;
      const chain = [this.corner ?? tiles.indexOf(this.largest)];
      for (; ; ) {
        const last = chain[chain.length - 1];
        const steps = this.geometry.neighbours[last].filter(
          (cell) => tiles[cell] && tiles[cell] <= tiles[last] && !chain.includes(cell)
        );
        if (!steps.length) return chain;
        chain.push(heaviest(steps, (cell) => tiles[cell]));
      }
    }
    /** The first two of the largest tiles that one move can merge. With none, `tile` is 0. */
    get largestPair() {
      let pair = { tile: 0, cells: (
        /** @type {number[]} */
        []
      ) };
      for (const line of this.geometry.rowsAndColumns) {
        let last = -1;
        for (const cell of line) {
          const tile = this.tiles[cell];
          if (tile > pair.tile && last >= 0 && tile === this.tiles[last]) pair = { tile, cells: [last, cell] };
          if (tile) last = cell;
        }
      }
      return pair;
    }
    /** Tiles whose neighbours are all much larger. */
    get trapped() {
      return this.#trapped ??= this.#cellsWhere(
        (_, cell) => this.geometry.neighbours[cell].every((near) => this.#dwarfs(near, cell))
      );
    }
    /** Tiles that touch much larger ones on two opposite sides. */
    get wedged() {
      const cells = /* @__PURE__ */ new Set();
      for (const line of this.geometry.rowsAndColumns) {
        for (let at = 1; at < line.length - 1; at++) {
          if (this.#dwarfs(line[at - 1], line[at]) && this.#dwarfs(line[at + 1], line[at])) cells.add(line[at]);
        }
      }
      return ascending(cells);
    }
    /** @param {number} large @param {number} small */
    #dwarfs(large, small) {
      return this.tiles[small] > 0 && this.tiles[large] >= hints_default.facts.trapRatio * this.tiles[small];
    }
    /** @param {(tile: number, cell: number) => boolean} test */
    #cellsWhere(test) {
      const cells = [];
      for (let cell = 0; cell < this.tiles.length; cell++) if (test(this.tiles[cell], cell)) cells.push(cell);
      return cells;
    }
  };
  var SlidLayout = class extends TileLayout {
    /** By each tile's cell before the slide; -1 for a cell that was empty. */
    targets;
    /** @type {Map<number, number[]>} For each value that merged, the tiles' old cells. */
    merges = /* @__PURE__ */ new Map();
    /** @param {TileLayout} before @param {Slide} slid */
    constructor(before, { board, paths, moved }) {
      super(board, before.geometry, before.fours);
      this.moved = moved;
      this.targets = board.cells.map(() => -1);
      for (const { from, to } of paths) {
        const tile = before.tiles[from];
        this.targets[from] = to;
        if (board.cells[to] !== tile) this.merges.set(tile, [...this.merges.get(tile) ?? [], from]);
      }
    }
    /** The value of the largest tiles that merged, or 0. */
    get largestMerged() {
      return Math.max(0, ...this.merges.keys());
    }
    /** Where the tiles that are now in these cells stood before the slide. @param {number[]} cells */
    sources(cells) {
      return [...this.targets.keys()].filter((source) => cells.includes(this.targets[source]));
    }
    /** Whether the tiles from two cells now touch, or have merged. @param {number[]} cells */
    keepsTogether(cells) {
      const [one, other] = cells.map((cell) => this.targets[cell]);
      return one === other || this.geometry.neighbours[one].includes(other);
    }
  };

  // src/coach/facts.js
  var FACT_ORDER = (
    /** @type {[string, number][]} */
    hints_default.factOrder
  );
  function factOf(kind, details = {}) {
    return {
      kind,
      tile: 0,
      cells: [],
      arrows: [],
      other: 0,
      count: 0,
      edge: "",
      spawns: [],
      chance: 0,
      ...details
    };
  }
  function firstFact(board, better, worse, order = FACT_ORDER) {
    const found = /* @__PURE__ */ new Map();
    for (const [kind, leastTile2] of order) {
      if (!found.has(kind)) found.set(kind, FACT_FINDERS[kind](board, better, worse));
      const details = found.get(kind);
      if (details && (details.tile ?? 0) >= leastTile2) return factOf(kind, details);
    }
    return null;
  }
  function dangerOf(board, after, leastTile2) {
    const { corner, largest } = board;
    const fatal = fatalSpawns(after);
    if (fatal.length) return factOf("game-over", { spawns: fatal, chance: spawnsChance(after, fatal) });
    if (corner === null || largest < leastTile2) return null;
    const left = FACT_FINDERS.corner(board, board.unmoved(), after);
    if (left) return factOf("corner", left);
    const spawns = after.corner === corner ? forcingSpawns(after) : [];
    const chance = spawnsChance(after, spawns);
    const forced = { tile: after.largest, cells: [corner], spawns, chance };
    return chance > hints_default.facts.leastChance ? factOf("forced", forced) : null;
  }
  function winFact(best, goal, moves) {
    if (moves === 1) return factOf("win", gainBy(best, goal, firstMerge(best, goal / 2)));
    const { tiles } = best;
    const parts = [];
    let sum = 0;
    for (const cell of best.largestFirst) {
      if (sum < goal) parts.push(cell);
      sum += tiles[cell];
    }
    return factOf("sure-win", { ...gainBy(best, goal, best.sources(parts)), count: moves });
  }
  function firstMerge(after, tile) {
    return after.merges.get(tile)?.slice(0, 2) ?? [];
  }
  function arrowsOf({ targets }, cells, good) {
    return cells.filter((cell) => targets[cell] !== cell).map((from) => ({ from, to: targets[from], good }));
  }
  function gainBy(better, tile, cells, other = 0) {
    return { tile, cells, arrows: arrowsOf(better, cells, true), other };
  }
  function harmBy(worse, tile, cells, other = 0) {
    return { tile, cells, arrows: arrowsOf(worse, cells, false), other };
  }
  function addedRisk(better, worse, badSpawns) {
    const spawns = badSpawns(worse);
    if (!spawns.length) return null;
    const chance = spawnsChance(worse, spawns);
    return chance - spawnsChance(better, badSpawns(better)) > hints_default.facts.leastChance ? { spawns, chance } : null;
  }
  function spawnsChance(after, spawns) {
    return spawns.reduce((sum, { tile }) => sum + (tile === 4 ? after.fours : 1 - after.fours), 0) / after.empty.length;
  }
  function fatalChance(after) {
    return spawnsChance(after, fatalSpawns(after));
  }
  function spawnsIn(cells, fours) {
    const tiles = [2, 4].filter((tile) => tile === 4 ? fours : 1 - fours);
    return cells.flatMap((cell) => tiles.map((tile) => ({ cell, tile })));
  }
  function fatalSpawns({ empty, board, fours }) {
    return empty.length > 1 ? [] : spawnsIn(empty, fours).filter((spawn) => !canSlide(withTile(board, spawn)));
  }
  function forcingSpawns(after) {
    const { tiles, corner } = after;
    const towardsCorner = Object.values(after.geometry.lines).filter(
      (lines) => lines.some((l) => l[0] === corner)
    );
    const canMove = (line) => line.some((cell, at) => at && tiles[cell] && [0, tiles[cell]].includes(tiles[line[at - 1]]));
    const safeLines = towardsCorner.flatMap((lines) => lines.filter(canMove));
    const cells = after.empty.filter((cell) => safeLines.every((line) => line.includes(cell)));
    return spawnsIn(cells, after.fours).filter((spawn) => mustMove(after.withSpawn(spawn), Number(corner)));
  }
  function mustMove(board, cell) {
    const replies = DIRECTIONS.map((direction) => board.slid(direction)).filter(({ moved }) => moved);
    return replies.length > 0 && replies.every(({ targets }) => targets[cell] !== cell);
  }
  function bothKeepCorner({ corner }, better, worse) {
    return corner !== null && better.corner === corner && worse.corner === corner;
  }
  function homeGapFinder(wasFull) {
    return (board, better, worse) => {
      const edge = bothKeepCorner(board, better, worse) && board.homeEdge;
      if (!edge) return null;
      const cells = board.geometry.edges[edge];
      if (board.isFull(cells) !== wasFull || worse.isFull(cells) || !better.isFull(cells)) return null;
      const arrows = wasFull ? arrowsOf(worse, cells, false) : arrowsOf(better, better.sources(cells), true);
      return { tile: board.largest, cells, arrows, edge };
    };
  }
  function shutInFinder(feature) {
    return (board, better, worse) => {
      const shutIn = worse[feature];
      if (!shutIn.length || better[feature].length >= shutIn.length) return null;
      for (const cell of shutIn) {
        const [source, ...merged2] = worse.sources([cell]);
        const wasFree = !merged2.length && !board[feature].includes(source);
        if (wasFree && !better[feature].includes(better.targets[source])) {
          return harmBy(worse, worse.tiles[cell], [source]);
        }
      }
      return null;
    };
  }
  var FACT_FINDERS = {
    "game-over": (_, better, worse) => addedRisk(better, worse, fatalSpawns),
    corner({ corner, geometry, largest }, better, worse) {
      if (corner === null || better.corner !== corner || worse.corner !== null) return null;
      if (better.targets[corner] !== corner || geometry.corners.includes(worse.targets[corner])) return null;
      return harmBy(worse, largest, [corner]);
    },
    forced(board, better, worse) {
      const risk = bothKeepCorner(board, better, worse) ? addedRisk(better, worse, forcingSpawns) : null;
      return risk && { ...risk, tile: worse.largest, cells: [Number(board.corner)] };
    },
    row: homeGapFinder(true),
    "row-missed": homeGapFinder(false),
    chain(board, better, worse) {
      const { chainRatio, leastChainTile } = hints_default.facts;
      for (const cells of pairsIn(board.chain)) {
        const [tile, other] = cells.map((cell) => board.tiles[cell]);
        if (!better.keepsTogether(cells) || other < Math.max(tile / chainRatio, leastChainTile)) return null;
        if (!worse.keepsTogether(cells)) return tile === other ? null : harmBy(worse, tile, cells, other);
      }
      return null;
    },
    "corner-missed"(board, better, worse) {
      if (board.corner !== null || better.corner === null || worse.corner !== null) return null;
      return gainBy(better, better.largest, better.sources([better.corner]));
    },
    /** Only the two largest values count. */
    edge({ tiles, geometry }, better, worse) {
      const isOnEdge = (cell) => geometry.neighbours[cell].length < 4;
      for (const tile of ascending(new Set(tiles.filter(Boolean))).reverse().slice(0, 2)) {
        const cell = tiles.indexOf(tile);
        if (isOnEdge(cell) && isOnEdge(better.targets[cell]) && !isOnEdge(worse.targets[cell])) {
          return harmBy(worse, tile, [cell]);
        }
      }
      return null;
    },
    trap: shutInFinder("trapped"),
    wedge: shutInFinder("wedged"),
    "trap-missed"(board, better, worse) {
      const cell = board.trapped.find(
        (each) => worse.trapped.includes(worse.targets[each]) && !better.trapped.includes(better.targets[each])
      );
      return cell === void 0 ? null : gainBy(better, board.tiles[cell], [cell]);
    },
    merge(_, better, worse) {
      const tile = better.largestMerged;
      return tile > worse.largestMerged ? gainBy(better, tile, firstMerge(better, tile)) : null;
    },
    pair(_, better, worse) {
      const { tile, cells } = better.largestPair;
      if (tile <= Math.max(worse.largestPair.tile, worse.largestMerged)) return null;
      return gainBy(better, tile, better.sources(cells));
    },
    /** Two tiles of the better move's chain, one twice the other, that only it brings together. */
    link({ geometry }, better, worse) {
      for (const ends of pairsIn(better.chain)) {
        const [tile, other] = ends.map((cell) => better.tiles[cell]);
        const cells = tile === 2 * other ? better.sources(ends) : [];
        if (cells.length === 2 && !geometry.neighbours[cells[0]].includes(cells[1]) && !worse.keepsTogether(cells)) {
          return gainBy(better, tile, cells, other);
        }
      }
      return null;
    },
    room(_, better, worse) {
      const [count, other] = [better.empty.length, worse.empty.length];
      if (other > hints_default.facts.crowded || other >= count) return null;
      return { ...gainBy(better, 0, ascending([...better.merges.values()].flat()), other), count };
    }
  };

  // src/coach/reasons.js
  var LOOKAHEAD = "lookahead";
  var ERROR_KINDS = hints_default.kinds;
  var THEMES = Object.fromEntries(
    Object.entries(ERROR_KINDS).map(([kind, { theme }]) => [kind, theme])
  );
  function plainReason(kind, words = {}) {
    return drawnReason(factOf(kind), coachSentence(kind, words), null);
  }
  function reasonForBest(hint) {
    const { order, equals } = hint;
    if (!order.length) return plainReason("over");
    if (hint.winIn) return praise(hint, sureWinOf(hint), null);
    if (order.length === 1) return plainReason("only", { better: order[0] });
    if (equals.length > 1) {
      const names = DIRECTIONS.filter((move) => equals.includes(move));
      const moves = coachPhrase("and", { first: names.slice(0, -1).join(", "), last: names.at(-1) });
      return plainReason("equal", { moves });
    }
    const { worse, fact } = firstContrast(hint, order.slice(1));
    return praise(hint, fact ?? factOf(LOOKAHEAD), worse);
  }
  function reasonAgainst(hint, worse) {
    const fact = hint.winIn ? sureWinOf(hint) : firstContrast(hint, [worse]).fact ?? factOf(LOOKAHEAD);
    return drawnReason(
      fact,
      coachSentence("harm", { worse, harm: wordedFact(ERROR_KINDS[fact.kind].harm, fact, hint, worse) }),
      worse
    );
  }
  function praise(hint, fact, worse) {
    const arrows = fact.arrows.filter(({ good }) => good);
    return drawnReason(
      { ...fact, arrows },
      capitalised(wordedFact(ERROR_KINDS[fact.kind].hint, fact, hint, worse)),
      worse
    );
  }
  function firstContrast(hint, rivals) {
    const board = new TileLayout(hint.board, void 0, hint.fours);
    const better = board.slid(hint.order[0]);
    for (const worse of rivals) {
      const fact = firstFact(board, better, board.slid(worse));
      if (fact) return { worse, fact };
    }
    return { worse: null, fact: null };
  }
  function sureWinOf({ board, order, goal, winIn }) {
    return winFact(new TileLayout(board).slid(order[0]), goal, winIn);
  }
  function drawnReason({ kind, cells, arrows, spawns }, text, against) {
    return {
      text,
      drawn: { kind, cells, arrows, spawns: [...new Set(spawns.map(({ cell }) => cell))], against }
    };
  }
  function wordedFact(template, { tile, other, count, edge, spawns, chance }, hint, worse) {
    return fillBlanks(template, {
      better: hint.order[0],
      worse,
      tile,
      aTile: withArticle(tile),
      other,
      count,
      empty: coachCount("empty", other),
      row: edge && coachPhrase(edge),
      odds: spawns.length && oddsPhrase(chance),
      spawn: spawns.length && spawnPhrase(spawns, hint.board.columns)
    });
  }
  function withArticle(tile) {
    return coachPhrase(String(tile).startsWith("8") ? "an-tile" : "a-tile", { tile });
  }
  function oddsPhrase(chance) {
    if (chance > 1 - 1e-12) return coachPhrase("odds-always");
    if (chance > 0.98) return coachPhrase("odds-nearly");
    if (chance > 0.55) return coachPhrase("odds-often", { count: Math.min(Math.round(10 * chance), 9) });
    return coachPhrase("odds-seldom", { count: Math.round(1 / chance) });
  }
  function spawnPhrase(spawns, columns) {
    const [first] = spawns;
    const tile = spawns.every((each) => each.tile === first.tile) ? withArticle(first.tile) : coachPhrase("any-tile");
    const count = new Set(spawns.map(({ cell }) => cell)).size;
    return coachPhrase(count === 1 ? "spawn-at" : "spawn-in", {
      tile,
      count,
      cell: cellName(first.cell, columns)
    });
  }

  // src/coach/hint.js
  var ROUNDING_ERROR = 1e-9;
  function goalOn(board, goal) {
    return Math.max(goal, 2 * maxTile(board));
  }
  var CoachHint = class _CoachHint {
    /** @type {Reason | undefined} */
    #reason;
    /**
     * `values` is empty if the scale is an order. A chance under `hopeless` is as good as lost.
     * @param {{board: Board, goal: number, scale: ScaleJson, order: Direction[], line: Direction[],
     *   winIn: number, values: Values, hopeless?: number, source?: Source}} parts
     */
    constructor({ board, goal, scale, order, line, winIn, values, hopeless = 0, source = "page" }) {
      this.source = source;
      this.board = board;
      this.goal = goal;
      this.scale = scale;
      this.order = order;
      this.line = line;
      this.winIn = winIn;
      this.values = values;
      this.hopeless = hopeless;
      this.fours = scale.fours ?? FOURS;
      this.hasValues = order[0] in values;
      this.value = Math.max(0, ...Object.values(values));
      this.leastLoss = isSolved(scale) || scale.unit === "points" ? coach_default.tableVerdicts : coach_default.verdicts;
      const within2 = scale.exact || winIn ? ROUNDING_ERROR : this.leastLoss.good;
      this.equals = this.hasValues ? order.filter((move) => this.severity(move) < within2) : order.slice(0, 1);
      const legal = DIRECTIONS.filter((move) => order.includes(move));
      const textOf = (move) => this.hasValues ? showValue(scale, this.equals.includes(move) ? this.value : values[move]) : coach_default.places[order.indexOf(move)];
      this.shown = Object.fromEntries(legal.map((move) => [move, textOf(move)]));
    }
    /** @param {Board} board @param {number} goal @param {Evaluation} evaluation */
    static of(board, goal, evaluation, fours = FOURS) {
      const { line, order } = evaluation;
      const parts = { board, goal, line, winIn: evaluation.winIn ?? 0 };
      if (order) return new _CoachHint({ ...parts, scale: withStanding(scaleOf("order"), false, fours), order, values: {} });
      const isForPoints = unitFor(board, goal, fours) === "points";
      const { values, hopeless } = isForPoints ? pointsOf(evaluation) : chancesOf(board, goal, evaluation);
      const ranked = DIRECTIONS.filter((move) => move in values).sort(
        (one, other) => values[other] - values[one] || Number(other === line[0]) - Number(one === line[0])
      );
      if (line[0] !== ranked[0]) parts.line = ranked.slice(0, 1);
      const scale = withStanding(isForPoints ? scaleOf("points") : scaleFor(board, goal), false, fours);
      return new _CoachHint({ ...parts, scale, order: ranked, values, hopeless });
    }
    /** From a table's values, or a book's. @param {Board} board @param {ExactValues} values @param {Source} source */
    static solved(board, values, source) {
      return new _CoachHint({ ...values, board, winIn: values.win_in ?? 0, source });
    }
    /** The share of the chance, or of the expected final score, that a move loses. @param {Direction} move */
    severity(move, score = 0) {
      return severityOf(this.value, this.values[move], this.scale.unit === "chance" ? this.hopeless : this.value + score);
    }
    /** Whether the values of two hints measure the same thing. @param {CoachHint} other */
    hasScaleOf({ scale }) {
      return scale.label === this.scale.label && scale.table === this.scale.table;
    }
    /** Make one of `equals` the best move. @param {Direction} move */
    putFirst(move) {
      if (move === this.order[0]) return;
      const led = (moves) => [move, ...moves.filter((each) => each !== move)];
      [this.order, this.equals, this.line] = [led(this.order), led(this.equals), [move]];
    }
    /** @returns {Reason} */
    get reason() {
      return this.#reason ??= reasonForBest(this);
    }
    /** @returns {Omit<HintJson, "text" | "plan">} */
    toObject() {
      const { goal, values, shown: shown2, order, line, scale, reason } = this;
      return {
        board: boardText(this.board),
        goal: scale.target ?? goal,
        best: order[0] ?? null,
        values,
        shown: shown2,
        order,
        equal: this.equals,
        why: reason.text,
        reason: reason.drawn,
        line,
        scale
      };
    }
  };

  // src/coach/book-hints.js
  var { books: BOOK_TILES, leastTile, leastChance } = coach_default.formations;
  var BLOCK_CELLS = 6;
  function bookName(board) {
    const largest = board.cells.toSorted((one, other) => other - one).slice(0, BLOCK_CELLS);
    const isKnown = isStandard(board) && tileSum(board) <= largestSum(board);
    const isBlock = isKnown && maxTile(board) >= leastTile && new Set(largest).size === BLOCK_CELLS;
    return Object.entries(BOOK_TILES).find(([, tile]) => isBlock && tile === largest.at(-1) && 2 * tile === largest.at(-2))?.[0];
  }
  var BookHints = class {
    #books;
    /** @param {Books} books */
    constructor(books) {
      this.#books = books;
    }
    /** Load the books for these boards, as far as that can be done. @param {Board[]} boards */
    async prepare(boards) {
      for (const name of new Set(boards.map(bookName))) if (name) await this.#books.prepare(name);
    }
    /**
     * A loaded book's values of all the board's moves, or null. A sure way to the goal comes before them.
     * @param {Board} board @param {number} firstGoal @param {Pick<EngineClient, "ask">} engine
     * @returns {Promise<ExactValues | null>}
     */
    async valuesOf(board, firstGoal, engine) {
      const name = bookName(board);
      const book = name && this.#books.ready(name);
      if (!book) return null;
      const moves = DIRECTIONS.filter((move) => slide(board, move).moved);
      const tiles = [board, ...moves.map((move) => slide(board, move).board)].flatMap(({ cells }) => cells);
      const exponents2 = Uint8Array.from(tiles, (tile) => tile && Math.log2(tile));
      const chances = book.values(exponents2, 0, moves.map((_, at) => 16 * (at + 1))) ?? [];
      const [best, goal] = [Math.max(...chances), goalOn(board, firstGoal)];
      if (best < leastChance) return null;
      const isNear = tileSum(board) >= goal - coach_default.search.goalWithinSum;
      if (isNear && (await engine.ask("search", { board, options: { depth: 1, goal } })).winIn) return null;
      const values = Object.fromEntries(moves.map((move, at) => [move, chances[at]]));
      const order = moves.toSorted((one, other) => values[other] - values[one]);
      const { held } = book.contents;
      return {
        scale: { ...scaleOf("book", held), table: name, target: held },
        goal,
        order,
        line: order.slice(0, 1),
        win_in: null,
        values
      };
    }
  };

  // ../src/twofold/data/networks.json
  var networks_default = {
    pageSteps: { "2x4": 4, "3x3": 4, "3x4": 48, "5x5": 24 }
  };

  // src/coach/networks.js
  var NETWORK_FILES = Object.keys(networks_default.pageSteps).map((size) => `${size}.gz`);
  function networkFile(size) {
    return NETWORK_FILES.find((name) => name === `${uprightSize(size)}.gz`);
  }

  // src/coach/on-demand.js
  var RETRY_MS = 6e4;
  var OnDemand = class {
    /** @type {Map<string, Promise<Item>>} */
    #loading = /* @__PURE__ */ new Map();
    /** @type {Map<string, Item>} */
    #ready = /* @__PURE__ */ new Map();
    /** @type {Map<string, number>} */
    #failedAt = /* @__PURE__ */ new Map();
    #read;
    /** @param {(name: string) => Promise<Item>} read */
    constructor(read) {
      this.#read = read;
    }
    /** The item, if it has been loaded. @param {string} name */
    ready(name) {
      return this.#ready.get(name);
    }
    /** After a failure the next call tries again. @param {string} name */
    load(name) {
      const loading = this.#loading.get(name) ?? this.#fetch(name);
      this.#loading.set(name, loading);
      return loading;
    }
    /** Load it if that can be done, and say whether it is there. @param {string} name */
    async prepare(name) {
      const hasJustFailed = performance.now() < (this.#failedAt.get(name) ?? -Infinity) + RETRY_MS;
      if (!hasJustFailed) await this.load(name).catch(() => {
      });
      return this.#ready.has(name);
    }
    /** @param {string} name */
    async #fetch(name) {
      this.#failedAt.delete(name);
      try {
        const item = await this.#read(name);
        this.#ready.set(name, item);
        return item;
      } catch (error) {
        this.#loading.delete(name);
        this.#failedAt.set(name, performance.now());
        throw error;
      }
    }
  };

  // src/game/board-cells.js
  var NUMBER = /^\d{1,40}(\.\d{0,40})?(e\+?\d{1,2})?$/i;
  var TILE_BY_THOUSANDS = /* @__PURE__ */ new Map();
  for (let tile = 1024; tile < 1e6; tile *= 2)
    for (const unit of [1e3, 1024]) TILE_BY_THOUSANDS.set(`${Math.floor(tile / unit)}k`, tile);
  var LARGEST_LIKELY_EXPONENT = 20;
  function isDigits(text) {
    return /^\d+$/.test(text);
  }
  function tokensOf(text) {
    return text.match(/[^[\](){}\s,;|/"'`]+/g) ?? [];
  }
  function separatorOf(text) {
    return [..."|;,	"].find((separator) => text.includes(separator)) ?? " ";
  }
  function splitFields(line) {
    const separator = separatorOf(line);
    let text = line.replace(/["'`]/g, "");
    if (separator === "|") text = text.trim().replace(/^\||\|$/g, "");
    const fields = separator === " " ? text.match(/\S+/g) ?? [] : text.split(separator);
    return fields.map((field) => field.trim().replace(/^-+$/, ""));
  }
  function splitRows(line) {
    if (line.includes("/")) {
      const parts = line.replace(/^[ /]+|(?<![ \t;/])[ \t;/]+$/g, "").split("/");
      return parts.map((part) => splitRows(part).flat());
    }
    const spacesPartRows = separatorOf(line) === "," && !/\s,|,\s/.test(line.trim());
    const groups = splitFields(spacesPartRows ? line.replace(/(\d)\s+(?=\d)/g, "$1;") : line).map(splitFields);
    const written = groups.filter((group) => group.length);
    if (written.length && written.every((group) => group.length > 1)) return written;
    return [groups.flatMap((group) => group.length ? group : "")];
  }
  function tileOfCell(written, exponents2 = false) {
    if (/^(\.*|_+|·|null|none|nan)$/i.test(written)) return 0;
    const cell = written.replace(/^[_*<>]*\.*|(?<![_*<>])[_*<>]+$/g, "");
    if (!NUMBER.test(cell)) return !exponents2 && TILE_BY_THOUSANDS.get(cell.toLowerCase()) || null;
    const number = Number(cell);
    const [exponent, tile] = exponents2 ? [number, 2 ** number] : [Math.round(Math.log2(number)), number];
    const isTile = Number.isInteger(exponent) && exponent > 0 && tile === 2 ** exponent && tile <= MAX_START_TILE;
    return number && (isTile ? tile : null);
  }
  function notATile(value) {
    return new InputError(message("not-a-tile", { value: quoted(value), most: Math.log2(MAX_START_TILE) }));
  }
  function checkCells(row, whole, exponents2) {
    const wrong = row.find((cell) => tileOfCell(cell, exponents2) === null);
    if (wrong === void 0) return;
    if (exponents2)
      throw new InputError(
        message("not-an-exponent", { value: quoted(wrong), most: Math.log2(MAX_START_TILE) })
      );
    if (whole.flat().every((cell) => (tileOfCell(cell, true) ?? Infinity) <= 2 ** LARGEST_LIKELY_EXPONENT))
      throw new InputError(message("maybe-exponents", { cause: notATile(wrong).message }));
    throw notATile(wrong);
  }
  function boardOfCells(rows, exponents2) {
    for (const row of rows) checkCells(row, rows, exponents2);
    if (rows.length === 1) {
      const count = rows[0].length === 1 ? "1 value" : `${rows[0].length} values`;
      throw new InputError(message("one-row", { count }));
    }
    return boardOfRows(rows.map((row) => row.map((cell) => tileOfCell(cell, exponents2) ?? 0)));
  }
  function boardOfRows(rows) {
    const columns = rows[0]?.length ?? 0;
    const odd = rows.findIndex((row) => row.length !== columns);
    if (odd >= 0)
      throw new InputError(message("uneven-rows", { row: odd + 1, count: rows[odd].length, first: columns }));
    return { ...checkedSize(rows.length, columns), cells: rows.flat() };
  }

  // src/game/board-forms.js
  var MAX_BRACKET_DEPTH = 8;
  var OBJECT = /\{\s*\\?["']?[A-Za-z_]\w*\\?["']?\s*:/;
  var INNERMOST = /\[[^[\](){}]*\]|\([^[\](){}]*\)|\{[^[\](){}]*\}/g;
  var BETWEEN_BOARDS = /(?<=[\])}])[ ,]*[\])}][ ,]*[[({] *(?=[[({])/;
  var LIST = `${"[[(](?:[^[\\]()]|".repeat(MAX_BRACKET_DEPTH)}(?!)${")*[\\])]".repeat(MAX_BRACKET_DEPTH)}`;
  var BOARD_KEYS = ["board", "grid", "cells", "tiles", "observation", "state"];
  var WALL_EXPONENT = 15;
  var LEAST_WALLS = 3;
  var BOARDS_INSIDE_WALLS = [
    { rows: 3, columns: 3, free: [0, 1, 2, 4, 5, 6, 8, 9, 10] },
    { rows: 2, columns: 4, free: [4, 5, 6, 7, 8, 9, 10, 11] },
    { rows: 3, columns: 4, free: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11] }
  ];
  function depthChange(text) {
    return text.split(/[[({]/).length - text.split(/[\])}]/).length;
  }
  function opensBrackets(line) {
    return depthChange(line) > 0 && (OBJECT.test(line) || /[[({]\s*($|[-"'\d.]|null|None|nan)/.test(line));
  }
  function boardValues(text) {
    if (text.includes("grid") && text.includes("cells")) return [boardText(gameStateBoard(text))];
    for (const key of BOARD_KEYS) {
      const value = new RegExp(`\\b${key}["']?\\s*:\\s*(${LIST}|"[^"]*"|'[^']*')`, "gi");
      const values = [...text.replaceAll('\\"', '"').matchAll(value)].map((found) => found[1]);
      if (values.length) return values;
    }
    throw new InputError(message("object-without-board"));
  }
  function splitTables(text) {
    let rest = text;
    for (let depth = 0; depth < MAX_BRACKET_DEPTH; depth++) rest = rest.replace(INNERMOST, " ");
    if (/[[\](){}]/.test(rest))
      throw new InputError(message("unmatched-brackets", { most: MAX_BRACKET_DEPTH }));
    if (rest === text) return [splitRows(text)];
    const [loose] = tokensOf(text.replace(INNERMOST, " "));
    if (loose) throw new InputError(message("outside-brackets", { value: quoted(loose) }));
    return text.split(BETWEEN_BOARDS).flatMap((part) => {
      const items = (part.match(INNERMOST) ?? []).map((list) => list.slice(1, -1));
      const lists = items.map((each) => splitRows(/(^|,) *,/.test(each) ? each : each.replace(/, *$/, "")));
      const rows = lists.flat();
      const widest = MAX_SIDE + Number(rows.length === MAX_SIDE + 1);
      return rows.length === lists.length && rows[0].length <= widest ? [rows] : lists;
    });
  }
  function codeBoard(text) {
    const [, label = "", code, integer, bare] = /^(?:([^:=]*)[:=])?[\s"'`]*(0x([0-9a-h]{1,20})|([0-9a-h]{12,20}))[\s"'`,;]*$/.exec(text.toLowerCase()) ?? [];
    if (!code) return null;
    const digits = [...bare ?? integer.padStart(16, "0")];
    if (digits.length !== 16)
      throw new InputError(message("code-length", { value: quoted(code), count: digits.length }));
    if (/nneonneo/i.test(label)) digits.reverse();
    else if (integer && !/egtb/i.test(label) && digits.join() !== digits.toReversed().join())
      throw new InputError(message("code-order", { code }));
    return boardWithWalls(digits.map((digit) => parseInt(digit, 18)));
  }
  function boardWithWalls(exponents2) {
    const free = exponents2.flatMap((exponent, cell) => exponent === WALL_EXPONENT ? [] : cell);
    const formation = formationBoard(exponents2, Math.max(0, ...free.map((cell) => exponents2[cell])));
    const inside = BOARDS_INSIDE_WALLS.find((size) => size.free.join() === free.join());
    if (!inside) return formation;
    const { rows, columns } = inside;
    const small = { rows, columns, cells: free.map((cell) => formation.cells[cell]) };
    if (sizeText(small) !== "3x4") return small;
    throw new InputError(message("maybe-wall", { small: boardText(small), large: boardText(formation) }));
  }
  function formationBoard(exponents2, highestFree) {
    const walls = exponents2.flatMap((exponent, cell) => exponent === WALL_EXPONENT ? cell : []);
    const corner = [0, 3, 12, 15].find((cell) => walls.includes(cell)) ?? 0;
    const ranked = walls.length < LEAST_WALLS ? [] : walls.toSorted((a, b) => (a ^ corner) - (b ^ corner));
    const top = Math.max(WALL_EXPONENT, highestFree + walls.length);
    const cells = exponents2.map(
      (exponent, cell) => ranked.includes(cell) ? top - ranked.indexOf(cell) : exponent
    );
    return { ...STANDARD, cells: cells.map((exponent) => exponent && 2 ** exponent) };
  }
  function linkedBoardText(text) {
    const verse = /\b2048verse\.com\/p\/([0-9a-h]+)\b/i.exec(text);
    if (verse) return verse[1].replace(/^(...)(...)(...)$/, "$1f$2f$3fffff");
    const link = /^["'`<]?(?:(?:https?|file):[^\s#?]*)?[#?]([^\s=]*=\S*?|daily)["'`>]?$/.exec(text.trim());
    if (!link) return null;
    const fields = new URLSearchParams(link[1].toLowerCase().split("#").at(-1));
    const [board, seed] = [fields.get("board"), fields.get("seed")];
    if (board) return board;
    if (!seed) throw new InputError(message("link-without-board"));
    return boardText(opening(parseSize(fields.get("size") ?? "4"), { seed: parseSeed(seed), fours: FOURS }));
  }
  function gameStateBoard(text) {
    let columns;
    try {
      const json = text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1).replaceAll('\\"', '"');
      columns = JSON.parse(json).grid?.cells;
    } catch {
      throw new InputError(message("game-state-json"));
    }
    if (!Array.isArray(columns) || !columns.every(Array.isArray))
      throw new InputError(message("game-state-cells"));
    const tileIn = (cell) => {
      const tile = cell === null ? 0 : typeof cell.value === "number" ? tileOfCell(String(cell.value)) : null;
      if (tile === null) throw notATile(cell?.value ?? cell);
      return tile;
    };
    const lines = rowsOf(boardOfRows(columns.map((column) => column.map(tileIn))));
    return boardOfRows(lines[0].map((_, row) => lines.map((column) => column[row])));
  }

  // src/game/board-padding.js
  function withoutPadding(rows, isEnclosed, isTitled = false) {
    const core = writtenPart(rows);
    if (!core.length || JSON.stringify(core) === JSON.stringify(rows)) return rows;
    const hasAllRows = core.length === rows.length;
    const shape = `${rows.length}x${rows[0].length}`;
    let cells;
    if (writesEmptyCells(core)) cells = (isSquare(core) || hasAllRows && !isSquare(rows)) && core;
    else if (isEnclosed || rows.some((row) => row.length !== rows[0].length)) cells = rows;
    else cells = sheetCells(rows, core, isTitled);
    if (cells) return cells;
    throw new InputError(message("maybe-padding", { size: shape }));
  }
  function sheetCells(rows, core, isTitled) {
    if (core.length === rows.length && [0, -1].every((at) => rows.some((row) => row.at(at)))) return rows;
    if (isSquare(rows)) return (rows.length <= 4 || Math.max(core.length, core[0].length) > 4) && rows;
    if (core.length === 4 && isSquare(core) && core.flat().every(Boolean)) return core;
    const hasSpacer = [isTitled, rows.length === 5, !rows[0].some(Boolean), rows[4]?.some(Boolean)].every(
      Boolean
    );
    return hasSpacer && isSquare(rows.slice(1)) && rows.slice(1);
  }
  function wholeBoardRows(table) {
    if (table.length > 1) return withoutPadding(table, true);
    let [row] = table;
    const core = row.slice(row.findIndex(Boolean), row.findLastIndex(Boolean) + 1);
    if (!isWholeBoardCount(row.length) || writesEmptyCells([core]) || !core.length) {
      if (core.length <= MAX_SIDE) return null;
      if (core.every(Boolean)) row = core;
    }
    if (!isWholeBoardCount(row.length))
      throw new InputError(message("not-square", { count: row.length, most: MAX_SIDE }));
    const side = Math.sqrt(row.length);
    return Array.from({ length: side }, (_, at) => row.slice(at * side, (at + 1) * side));
  }
  function isWholeBoardCount(count) {
    return count > MAX_SIDE && count <= MAX_SIDE ** 2 && Number.isInteger(Math.sqrt(count));
  }
  function writtenPart(rows) {
    const used = [...new Set(rows.flatMap((row) => [...row.keys()].filter((at) => row[at])))].sort(
      (a, b) => a - b
    );
    return rows.filter((row) => row.some(Boolean)).map((row) => used.map((at) => row[at] ?? ""));
  }
  function writesEmptyCells(rows) {
    return rows.flat().every(Boolean) && rows.flat().some((cell) => tileOfCell(cell) === 0);
  }
  function isSquare(rows) {
    return rows.every((row) => row.length === rows.length);
  }
  function isTall(rows) {
    const core = writtenPart(rows);
    const cells = writesEmptyCells(core) ? core : rows;
    return core.length > 0 && cells.length >= cells[cells.length - 1].length;
  }
  function isFiller(row, rows, hasDashes) {
    const core = row.some(Boolean) ? [] : writtenPart(rows);
    return writesEmptyCells(core) && (isSquare(core) || isTall(core) && !hasDashes);
  }

  // src/game/board-lines.js
  var FANCY = "\u2502\u2503\u2551\u2013\u2014\u2212\u2018\u2019\u201C\u201D";
  var PLAIN = `|||---''""`;
  var NOISE = (
    // eslint-disable-next-line no-control-regex
    /\x1b\[[\d;?]*[A-Za-z]|(?<=[\da-h,;|\])}])\s+(# |\/\/ ?)(?!null)\p{L}.*|,\s*(dtype|device)=[\w.:'"]+|(?<![\w.])[\w.]+(?=\()/gu
  );
  var GROUPED_TILES = Array.from({ length: 14 }, (_, at) => (1024 << at).toLocaleString("en"));
  var GROUPED_TILE = new RegExp(`\\b(${GROUPED_TILES.join("|").replaceAll(",", "[,.' ]")})\\b`, "g");
  var NAME = /(?<![\p{L}\w.])(?!(?:null|none|nan)\b)\p{L}[\p{L}\w]*/u.source;
  var DATE = /\b(?:\d\d?[-/.]\d\d?[-/.]20\d\d|20\d\d[-/.]\d\d?[-/.]\d\d?|\d\d?:\d\d)\b/.source;
  var BULLET = /^ ?(?:\d+[:)]|>|\[\w{4,}\]) /.source;
  var WORD = new RegExp(`(${BULLET}|${DATE}|(?:<-+ ?|\\()?${NAME}(?:[\\d .]{0,20}[:=])?)`, "iu");
  function plainLine(line) {
    return line.replace(/[^ -~]/g, (character) => PLAIN[FANCY.indexOf(character)] ?? character.replace("\uFEFF", "")).normalize("NFKC").replace(/[^\S\t]+/g, " ").replace(NOISE, "").replace(/[[(>] ?(?:([\d._]+)|-+| ) ?[\])<]/g, (_, cell) => ` ${cell ?? 0} `).replace(GROUPED_TILE, (tile) => tile.replace(/\D/g, ""));
  }
  function findCells(text, exponents2) {
    const pieces = text.split(WORD);
    const sizes = pieces.map(
      (piece, at2) => at2 % 2 ? 0 : tokensOf(piece).length + piece.split("|").length - 1
    );
    const longest = sizes.reduce((most, size) => Math.max(most, size));
    const at = sizes.indexOf(longest);
    let body = pieces[at].replace(
      /([\])]|^ ?\|.*\|) (\d+) ?$/,
      (all, cells, score) => cells.includes("|") && isCell(score) ? all : cells
    );
    const isAlone = sizes.filter((size) => size > Math.max(2, longest >> 1)).length < 2;
    const mayBeSetOff = isAlone && !pieces.toSpliced(at, 1).join("").includes("|");
    const [left, right] = looseWords(pieces[at - 1], body, pieces[at + 1], mayBeSetOff);
    const looseWord = left || right;
    const isCut = /[,;] $/.test(body) || body.split(/[[\]]/).length % 2 === 0;
    if (looseWord && isCut) return mostlyCells(text);
    if (left) body = body.replace(/^ ?[,;\t]/, "");
    if (pieces[at + 1]) body = body.replace(/[,;\t]$/, "");
    if (isAllCells(body, at > 0, pieces.length > 1, exponents2))
      return { text: body, isLabelled: at > 0, looseWord };
    return mostlyCells(looseWord ? text : body);
  }
  function looseWords(left = "", body = "", right = "", mayBeSetOff = false) {
    const isOpen = /[:= ]$/.test(left) || /^( ?[[({]| \S+ ?$)/.test(body);
    const isClosed = /^[<(]|[:=]$/.test(right) || /[|\])}][ ,;]*$|^ ?\S+ $/.test(body);
    return mayBeSetOff ? [isOpen ? "" : left, isClosed ? "" : right] : [left, right];
  }
  function isAllCells(body, isLabelled, hasWords, exponents2) {
    const found = tokensOf(body);
    const areCells = found.every((token) => isCell(token) || (exponents2 || !hasWords) && NUMBER.test(token));
    const hasBlanks = (hasWords ? /\|.*\|.*\|/ : /[,;\t]|\|.*\|.*\|/).test(body);
    return areCells && (found.length > (isLabelled ? 2 : 1) || hasBlanks);
  }
  function mostlyCells(text) {
    const found = tokensOf(text);
    return found.filter(isCell).length > Math.max(2, found.length / 2) ? { text, isLabelled: false, looseWord: "" } : null;
  }
  function isCell(token) {
    return tileOfCell(token.replace(/^-+|(?<!-)-+$/g, "")) !== null;
  }
  function isComment(text) {
    return /^\s*(#|\/\/)(\s|$)/.test(text);
  }
  function isCaption(text) {
    return /\b(score|best|max|game|moves?|turn|step|size|spawn|tile)\b/i.test(text);
  }
  function namedColumns(fields, exponents2) {
    const names = longestSeries(fields);
    if (names.length < fields.length) checkCoordinates(fields);
    const [[first], columns] = [names.map(({ count }) => count), names.map(({ place }) => place)];
    if (names.length < 2 || first > 1 || names.some(({ count }, at) => count !== first + at)) return [];
    const [isWide, others] = [isWholeBoardCount(names.length), Math.sign(fields.length - names.length)];
    const isRun = fields.join() === ",".repeat(others) + names.map(({ count }) => count).join();
    let isHeader = isWide || isRun && names.length !== first + 1;
    if (!isDigits(fields[columns[0]])) isHeader = isWide || fields.filter(Boolean).length === names.length;
    else if (exponents2) isHeader = [isWide, others, isRun && !first].filter(Boolean).length > 1;
    return isHeader ? columns : [];
  }
  function longestSeries(fields) {
    const series = /* @__PURE__ */ new Map();
    for (const [place, field] of fields.entries()) {
      const [name, stem, number, letter] = /^(?:(\D*)(\d\d?)|([a-z]))$/.exec(field.toLowerCase()) ?? [];
      if (name && !series.has(stem)) series.set(stem, []);
      if (name) series.get(stem)?.push({ count: letter ? parseInt(letter, 36) - 10 : Number(number), place });
    }
    const [names = []] = [...series.values()].sort((a, b) => b.length - a.length);
    return names.sort((a, b) => a.count - b.count);
  }
  function checkCoordinates(fields) {
    const names = fields.map((field) => /^(?:\D+(\d)(\D*)|([a-h]))(\d)$/.exec(field.toLowerCase()) ?? []);
    if (!isWholeBoardCount(names.length) || names.some((name) => !name.length)) return;
    const isColumnFirst = names[0][3] || /[ry]/.test(names[0][2] ?? "");
    const places = names.map((name) => isColumnFirst ? name[4] + (name[1] ?? name[3]) : name[1] + name[4]);
    if (places.join() !== places.toSorted().join())
      throw new InputError(message("column-order"));
  }

  // src/game/board-grid.js
  var [BLANK_LINE, RULE] = [1, 2];
  var LABEL = /^[^:=]*[:=](?=[^A-Za-z:=]*$)/;
  var rowsOf2 = (lines) => lines.map(({ row }) => row);
  var isStillWide = (rows) => rows.flat().some(Boolean) && !isTall(rows);
  var isWritten = ({ row }) => row.some(Boolean);
  function lineError(number, cause) {
    return new InputError(`line ${number}: ${cause}`);
  }
  function remarkOn({ number, text }, remark) {
    return lineError(number, `${quoted(text.trim())} ${remark}`);
  }
  var Block = class {
    /** @type {PastedLine[]} */
    grid = [];
    /** @type {PastedLine[]} */
    below = [];
    #gap = 0;
    /** @param {PastedLine[]} above */
    constructor(above) {
      this.above = above;
    }
    /** Take a line. A grid that is still wide may have a stray blank line, or text, in it. @param {PastedLine} line */
    endsWith(line) {
      const [{ grid }, rows] = [this, rowsOf2(this.grid)];
      if (line.row.length && !isFiller(line.row, rows, line.text.includes("-"))) return this.#addRow(line);
      if (line.gap || line.row.length) {
        this.#gap += Math.max(line.gap, BLANK_LINE);
        const isApart = this.#gap - spacingOf(grid) >= (isTall(rows) ? BLANK_LINE : RULE);
        return isApart && !bandsOf(grid).slice(-1).some(isOneRow);
      }
      (grid.length ? this.below : this.above).push(line);
      return grid.length > 0 && (this.above.length > 0 || isCaption(line.text) || !isStillWide(rows));
    }
    /** @param {PastedLine} line */
    #addRow(line) {
      const [{ grid }, inside] = [this, this.below.find(({ text }) => !isComment(text))];
      if (inside && isWritten(line)) throw remarkOn(inside, message("between-rows"));
      if (line.text.includes("|") && grid.every(({ text }) => /^[-_ ]+$/.test(text))) grid.length = 0;
      if (isWritten(line) || grid.length < 4 * MAX_SIDE) grid.push({ ...line, gap: this.#gap });
      this.#gap = 0;
      if (grid.filter(isWritten).length - Math.sign(statedRows(grid)) <= MAX_SIDE) return false;
      throw lineError(line.number, message("too-many-rows", { most: MAX_SIDE }));
    }
    /** One board, or several if gaps divide rows that do not make a square. @param {boolean} exponents */
    boards(exponents2) {
      if (!this.grid.length) return [];
      const stated = statedRows(this.grid, this.below[0]?.text ?? "");
      const grid = this.grid.slice(Math.sign(stated));
      const [rows, core] = [rowsOf2(grid), writtenPart(rowsOf2(grid))];
      const square = isSquare(rows) || isSquare(core) && core.flat().every(Boolean);
      const isProved = square && !grid.every(({ stretch }) => stretch.looseWord);
      for (const line of grid) naming(line, () => checkRow(line, grid, isProved, exponents2));
      const boards = naming(grid[0], () => {
        const tables = tablesOf(grid, square, this.above.length > 0 && !grid[0].text.includes("-"));
        const found = tables.map((table) => boardOfCells(table, exponents2));
        if (exponents2 && rows[0].every((cell, at) => cell === String(at)) && isSquare(rows.slice(1)))
          throw new InputError(message("maybe-header"));
        if (stated && stated !== found[0]?.rows)
          throw new InputError(message("stated-rows", { count: stated }));
        return found;
      });
      for (const line of boards.length ? [...this.above.slice(-1), ...this.below] : []) {
        const isWhole = [boards[0].columns, stated].includes(boards[0].rows);
        for (const text of [line.text, line.text.replace(LABEL, ":")])
          naming(line, () => checkText(text, grid[grid.length - 1].stretch.text, isWhole));
      }
      return boards;
    }
  };
  function naming({ number }, read) {
    try {
      return read();
    } catch (error) {
      throw lineError(number, messageOf(error));
    }
  }
  function checkRow(line, grid, isProved, exponents2) {
    const row = isProved ? line.row : [...line.row, line.stretch.looseWord];
    checkCells(row, [...rowsOf2(grid), row], exponents2);
    const isOdd = line.stretch.isLabelled && !grid.every(({ stretch }) => stretch.isLabelled);
    if (isOdd && !(isProved && line === grid[0]))
      throw new InputError(message("maybe-labelled-row"));
  }
  function statedRows([first, ...rest], below = "") {
    const [, rows, columns] = (/^([2-8]) ([2-8])$/.exec(first.text.trim()) ?? []).map(Number);
    const agrees = rest.length === rows && isDigits(below.trim());
    return columns && columns === rest[0]?.row.length && (agrees || columns > 2 || ![2, 4].includes(rows)) ? rows : 0;
  }
  function spacingOf(grid) {
    return Math.min(...grid.slice(1).map(({ gap }) => gap));
  }
  function bandsOf(grid) {
    const cuts = [...grid.keys()].filter((at) => !at || grid[at].gap > spacingOf(grid));
    return cuts.map((start, at) => grid.slice(start, cuts[at + 1]));
  }
  function isOneRow(band) {
    const isLow = band.length > 1 && band.length < Math.min(4, band[0].row.length);
    return isLow && band[0].text.includes("|") && band.filter(isWritten).length < 2;
  }
  function tablesOf(grid, square, isTitled) {
    const bands = bandsOf(grid);
    const isEnclosed = grid.every(({ stretch }) => /^\s*[|[({]/.test(stretch.text));
    if (!isEnclosed && !grid.some(isWritten)) return [];
    if (bands.length > 1 && bands.every(isOneRow))
      return [rowsOf2(bands.map((band) => band.find(isWritten) ?? band[0]))];
    const mayBeHeader = bands.length === 2 && !isWritten(grid[0]) && grid[1].gap >= RULE;
    const tables = square || bands.some((band) => band.length < 2) ? [grid] : bands;
    return tables.map(
      (table) => withoutPadding(rowsOf2(table), isEnclosed && !mayBeHeader, isTitled || mayBeHeader)
    );
  }
  function checkText(text, rowText, isWhole) {
    const [bare, row] = [text, rowText].map((each) => each.replace(/^:? ?[[({]?|[\])}].*/g, ""));
    const [every, width] = [splitFields(bare), splitFields(row).length];
    const fields = isWhole ? every : every.slice(0, width);
    const wrong = fields.filter((field) => tileOfCell(field) === null);
    const areTiles = wrong.length < fields.length / 2 && bare === text && every.join() !== "2048";
    const isShaped = fields.length === width && separatorOf(bare) === separatorOf(row);
    const isDescribed = !isWhole && (areTiles || /^\D*\b(empty|blank)\b\D*$/i.test(text));
    if (!(isShaped ? isLikeRow(text, fields, wrong, isWhole) : isDescribed)) return;
    if (wrong.length) throw new InputError(message("maybe-mistyped-row", { value: quoted(wrong[0]) }));
    throw new InputError(message("maybe-row"));
  }
  function isLikeRow(text, fields, wrong, isWhole) {
    if (namedColumns(fields, false).length) return !isWhole && isDigits(fields[0]);
    const hasTile = wrong.length < fields.filter(Boolean).length;
    const isNoTitle = new Set(wrong).size < wrong.length || hasTile && separatorOf(text) !== " ";
    if (isWhole) return isNoTitle && !text.includes(":") && !isComment(text);
    const isScore = isCaption(fields[0]) && fields.every((field, at) => at % 2 || wrong.includes(field));
    const isLong = !hasTile && splitFields(text).length > fields.length;
    return isNoTitle || ![isScore, isLong, /[^- ].* .*[^- ]/.test(fields[0])].includes(true);
  }

  // src/game/board-text.js
  var MAX_START_TILE = 2 ** 40;
  var MAX_BOARD_TEXT = 1e5;
  var MAX_TEXT_LINES = 20;
  var NOT_A_BOARD = message("not-a-board");
  var TOO_LONG = message("board-too-long", { most: MAX_BOARD_TEXT.toLocaleString("en") });
  var MARKS = /^([-=+:|`_ \u2500-\u259f]*| ?[*#~]+ ?| ?[+\u2500-\u257f][-=+\u2500-\u257f]{4,} .*)$/;
  var EMPTY_CELLS = /^([-_ ]*|(?!.*(---|\|--|--\|))[-_| ]*)$/;
  function parseBoard(text, { exponents: exponents2 = false } = {}) {
    if (text.length > MAX_BOARD_TEXT) throw new InputError(TOO_LONG);
    const lines = text.replace(/\r?\n$/, "").split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/);
    let boards;
    try {
      boards = [...boardsIn(lines, exponents2)];
    } catch (error) {
      throw lines.length > 1 ? error : new InputError(messageOf(error).replace("line 1: ", ""));
    }
    if (boards.length !== 1) throw new InputError(message("not-one-board", { count: boards.length || "none" }));
    return boards[0];
  }
  function* boardsIn(lines, exponents2) {
    const sorter = new LineSorter(exponents2);
    let [block, isFound] = [new Block([]), false];
    for (const line of sorter.sort(lines)) {
      if (line.board || block.endsWith(line)) {
        const boards2 = block.boards(sorter.exponents).concat(line.board ?? []);
        yield* boards2;
        isFound ||= boards2.length > 0;
        block = new Block([
          ...boards2.length ? [] : block.above,
          ...block.below.filter((each) => each === line)
        ]);
      }
      const text = [...block.above, ...block.below];
      if (text.length > MAX_TEXT_LINES) throw remarkOn(text[0], NOT_A_BOARD);
    }
    const boards = block.boards(sorter.exponents);
    if (block.above.length && !isFound && !boards.length) throw remarkOn(block.above[0], NOT_A_BOARD);
    yield* boards;
  }
  var LineSorter = class {
    /** The header's width, and its columns of cells. */
    #header = { width: 0, columns: [0] };
    /** The last line, or the row above a gap. */
    #last = textLine(0, "");
    /** @param {boolean} exponents */
    constructor(exponents2) {
      this.exponents = exponents2;
    }
    /** @param {string[]} lines */
    *sort(lines) {
      let [joined, first, depth] = ["", 0, 0];
      for (const [at, raw] of lines.entries()) {
        first = depth ? first : at + 1;
        try {
          let text = this.#plain(raw, joined.length);
          const code = text.replace(/(^|\s)(# |\/\/).*/, "").trim();
          if (depth || opensBrackets(code)) {
            joined += (joined.endsWith("|") && code.startsWith("|") ? "/" : " ") + code;
            if (depth = Math.max(0, depth + depthChange(code))) continue;
            [text, joined] = [joined, ""];
          }
          yield* this.#sortValues(first, text);
        } catch (error) {
          throw lineError(first, messageOf(error));
        }
      }
      if (depth) throw lineError(first, message("open-bracket"));
    }
    /** @param {number} number @param {string} text */
    *#sortValues(number, text) {
      const isObject = OBJECT.test(text) && !isComment(text);
      for (const value of isObject ? boardValues(text) : [linkedBoardText(text) ?? text])
        for (const line of this.#sortOne(textLine(number, value))) {
          if (!(line.gap && this.#last.row.length)) this.#last = line;
          yield line;
        }
    }
    /** @param {string} raw @param {number} joined The characters before it. */
    #plain(raw, joined) {
      if (joined + raw.length > MAX_BOARD_TEXT) throw new InputError(TOO_LONG);
      if (raw.includes("\0")) throw new InputError(message("not-text"));
      const [values, afterLabel] = plainLine(raw).split(/^\s*exponents\s*:/i);
      this.exponents ||= afterLabel !== void 0;
      return afterLabel ?? values;
    }
    /** @param {PastedLine} line @returns {PastedLine[]} */
    #sortOne(line) {
      const [{ text }, fields] = [line, splitFields(line.text.replace(/^[A-Za-z ]+: /, ""))];
      if (this.#isGap(text)) return [{ ...line, gap: text.trim() ? RULE : BLANK_LINE }];
      const named = namedColumns(fields, this.exponents);
      if (named.length) this.#header = { width: fields.length, columns: named };
      if (named.length || isComment(text)) return [line];
      const board = codeBoard(text);
      let stretch = board ? null : findCells(text, this.exponents);
      if (!stretch) return [{ ...line, board }];
      let tables = splitTables(stretch.text);
      const { width, columns } = this.#header;
      const row = fields.length === width ? fields : tables[0][0];
      const hasIndex = /^[^,;\t|]+(\|.*)?$/.test(text.trim());
      if (width && [0, Number(hasIndex)].includes(row.length - width) && !text.includes("["))
        [tables, stretch] = [[[columns.map((at) => row[row.length - width + at])]], line.stretch];
      return tables.map((table) => {
        const rows = wholeBoardRows(table);
        if (rows && stretch.looseWord) throw notATile(stretch.looseWord);
        return rows ? { ...line, board: boardOfCells(rows, this.exponents) } : { ...line, row: table[0], stretch };
      });
    }
    /** Whether this is a blank line or a rule. `-- -- --` may be a row of empty cells. @param {string} text */
    #isGap(text) {
      if (!EMPTY_CELLS.test(text) || splitFields(text).length < 2) return MARKS.test(text);
      const above = this.#last.text.trim();
      const isFloor = text.includes("|__") && above.includes(" ") && !above.includes("_");
      const isRuling = text.includes("-") && !this.#last.gap;
      return above.includes("|") && (this.#last.row.length ? !text.includes("|") || isFloor : isRuling);
    }
  };
  function textLine(number, text) {
    return { number, text, board: null, row: [], stretch: { text, isLabelled: false, looseWord: "" }, gap: 0 };
  }

  // src/coach/endgames.js
  function endgamesIn(moves) {
    const runs = [];
    moves.forEach((move, at) => {
      if (at && move.hint.hasScaleOf(moves[at - 1].hint)) runs[runs.length - 1].push(move);
      else runs.push([move]);
    });
    return runs.filter(([{ hint }]) => hint.scale.name === "formation").map(endgameOf).filter((each) => each.moves);
  }
  function endgameOf(run) {
    const { table, target } = run[0].hint.scale;
    const shares = run.filter(({ hint }) => hint.order.length > 1).map(({ hint, played }) => hint.value ? hint.values[played] / hint.value : 1);
    const moves = shares.length;
    const matched = shares.filter((share) => share >= 1 - coach_default.matchWithin).length;
    const kept = shares.reduce((product, share) => product * share, 1);
    const first = run[0].number;
    const text = coachPhrase("endgame", {
      table,
      target,
      length: coachCount("moves", run.length),
      first: withCommas(first),
      match: `${Math.floor(100 * matched / moves)}% (${withCommas(matched)} of ${withCommas(moves)})`,
      kept: `${toDecimals(100 * kept, 1)}%`
    });
    const last = first + run.length - 1;
    return { table, target, first, last, moves, matched, match_rate: matched / moves, kept, text };
  }

  // src/coach/game-review.js
  function sumOf(numbers) {
    return numbers.reduce((sum, number) => sum + number, 0);
  }
  function meanOf(numbers) {
    return sumOf(numbers) / (numbers.length || 1);
  }
  function momentsOf(moves, cause) {
    return moves.map((move) => ({ move, cause, cost: cause === "luck" ? -move.luck : move.cost }));
  }
  function costliestFirst(moments) {
    return moments.toSorted((one, other) => other.cost - one.cost);
  }
  function momentToObject({ move, cause, cost }) {
    const { number, hint, spawn } = move;
    if (cause !== "luck" || !spawn) {
      return {
        number,
        cause,
        cost,
        text: move.comment,
        board: boardText(hint.board),
        cells: move.reason.drawn.cells
      };
    }
    return { number, cause, cost, text: move.onLuck, board: boardText(move.landed), cells: [spawn.cell] };
  }
  function lastingSetbacks(moves, last) {
    const setbacks = [];
    let bestLater = 0;
    for (const move of moves.toReversed()) {
      const { scale, board } = move.hint;
      bestLater = Math.max(bestLater, move.after);
      const fall = (move.before - bestLater) / move.whole;
      bestLater = Math.max(bestLater, move.before);
      if (scale.target && tileSum(last.board) - tileSum(board) > scale.target) continue;
      if (move.isUnlucky && fall > move.loss) setbacks.push({ ...momentsOf([move], "luck")[0], harm: fall - move.loss });
      if (move.isError && fall > 0) setbacks.push({ ...momentsOf([move], "play")[0], harm: Math.min(fall, move.cost) });
    }
    return setbacks.map((each) => ({ ...each, isLarge: each.harm * each.move.whole >= coach_default.review.leastTurn * bestLater })).filter(({ cause, isLarge }) => cause !== "luck" || isLarge).sort((one, other) => other.harm - one.harm);
  }
  function addsSomething({ move, cause, cost }, chosen) {
    const { crisisMoves, ofOneKind } = coach_default.review;
    const alike = chosen.filter((other) => other.cause === cause);
    if (alike.some((other) => Math.abs(move.number - other.move.number) <= crisisMoves && cost <= other.cost))
      return false;
    const repeats = alike.filter((other) => other.move.reason.drawn.kind === move.reason.drawn.kind);
    return cause === "luck" || repeats.length < ofOneKind;
  }
  var GameReview = class {
    #moves;
    #last;
    #goal;
    #scale;
    #hasNumbers;
    /** The costliest first. */
    #errors;
    #wins;
    #badTiles;
    /**
     * @param {CoachHint} first The hint for the first board.
     * @param {MoveJudgement[]} moves
     * @param {Position} last
     */
    constructor(first, moves, last) {
      const hints = moves.length ? moves.map(({ hint }) => hint) : [first];
      const { scale } = hints[0];
      const isMixed = scale.unit === "chance" && !hints.every((hint) => hint.hasScaleOf(hints[0]));
      const isExact = hints.every((hint) => hint.scale.exact);
      this.#scale = withStanding(isMixed ? scaleOf("goals") : scale, isExact, first.fours);
      this.#hasNumbers = scale.unit !== "order";
      this.#goal = first.goal;
      this.#moves = moves;
      this.#last = last;
      this.#errors = moves.filter((move) => move.isError).sort((one, other) => other.cost - one.cost);
      this.#wins = moves.filter((move) => move.isWin);
      this.#badTiles = moves.filter((move) => move.isUnlucky);
    }
    /** All but the moves, which are sent as they are judged. @returns {ReviewJson} */
    toObject() {
      const moves = this.#moves;
      const over = !canSlide(this.#last.board);
      const kinds = this.#errorKinds();
      const endgames = endgamesIn(moves);
      const goal = moves.at(-1)?.hint.goal;
      const attempt = moves.filter(({ hint }) => this.#scale.unit !== "chance" || hint.goal === goal);
      const lasting = lastingSetbacks(attempt, this.#last);
      const [play, luck] = ["play", "luck"].map((name) => lasting.filter(({ cause }) => cause === name));
      const lostTo = { play: sumOf(play.map(({ harm }) => harm)), luck: sumOf(luck.map(({ harm }) => harm)) };
      const decisive = over && (lostTo.luck > lostTo.play ? luck : play).at(0) || null;
      const counts = { best: 0, good: 0, inaccuracy: 0, mistake: 0, blunder: 0 };
      for (const { verdict } of moves) if (verdict) counts[verdict] += 1;
      return {
        accuracy: this.#accuracy(),
        summary: moves.length ? this.#summary(over, decisive) : coachSentence("no-moves"),
        lessons: moves.length ? this.#lessons(lostTo, kinds[0], decisive) : [],
        goal: this.#goal,
        scale: this.#scale,
        board: boardText(this.#last.board),
        score: this.#last.score,
        over,
        peak: moves.reduce((peak, { before, after }) => Math.max(peak, before, after), 0),
        counts,
        lost_to: lostTo,
        error_kinds: kinds,
        opens_at: decisive ? decisive.move.number : moves.length,
        decisive: decisive && momentToObject(decisive),
        moments: this.#moments(decisive).map(momentToObject),
        ...endgames.length ? { endgames } : {}
      };
    }
    /** From 0 to 100: the mean mark of its real choices' verdicts, to a power that spreads it. null if there were too few. */
    #accuracy() {
      const { marks, leastChoices, power } = coach_default.accuracy;
      const earned = this.#moves.flatMap(({ verdict, isRealChoice }) => verdict && isRealChoice ? marks[verdict] : []);
      return earned.length >= leastChoices ? 100 * meanOf(earned) ** power : null;
    }
    /** The commonest first, but errors with no simple cause last. @returns {ErrorKindJson[]} */
    #errorKinds() {
      const kinds = [...new Set(this.#errors.map(({ reason }) => reason.drawn.kind))].map((kind) => {
        const errors = this.#errors.filter(({ reason: reason2 }) => reason2.drawn.kind === kind);
        const { number, hint, played, best, reason } = errors[0];
        const { title, advice } = ERROR_KINDS[kind];
        const example = { number, board: boardText(hint.board), played, best, why: reason.text };
        return {
          kind,
          title,
          advice,
          count: errors.length,
          cost: sumOf(errors.map(({ cost }) => cost)),
          example
        };
      });
      const rank = ({ kind, count }) => kind === LOOKAHEAD ? 0 : count;
      return kinds.sort((one, other) => rank(other) - rank(one));
    }
    /** In the order of play: the main setbacks, the wins and the best finds. @param {KeyMoment | null} decisive */
    #moments(decisive) {
      const { setbacks, finds } = coach_default.review;
      const mistakes = this.#moves.filter((move) => move.offersTakeBack);
      const corners = this.#moves.filter((move) => move.givesUpCorner);
      const candidates = [
        decisive,
        momentsOf(mistakes, "play").at(0),
        costliestFirst(momentsOf(corners, "play")).at(0),
        costliestFirst(momentsOf(this.#badTiles, "luck")).at(0),
        ...momentsOf(this.#errors, "play")
      ];
      const chosen = [];
      for (const each of candidates)
        if (each && chosen.length < setbacks && addsSomething(each, chosen)) chosen.push(each);
      const margin = ({ hint }) => hint.value - hint.values[hint.order[1]];
      const found = this.#moves.filter((move) => move.isFind).sort((one, other) => margin(other) - margin(one));
      const place = ({ move, cause }) => 2 * move.number + Number(cause === "luck");
      return [...chosen, ...momentsOf(this.#wins, "win"), ...momentsOf(found.slice(0, finds), "find")].sort(
        (one, other) => place(one) - place(other)
      );
    }
    /** @param {boolean} over @param {Setback | null} decisive */
    #summary(over, decisive) {
      const win = this.#wins.at(-1);
      const ending = over ? this.#ending(decisive) : coachSentence("unfinished");
      if (!win) return ending;
      return `${coachSentence("won", { goal: win.hint.goal, number: withCommas(win.number) })} ${ending}`;
    }
    /** @param {Setback | null} decisive */
    #ending(decisive) {
      if (!decisive) return coachSentence(this.#hasNumbers ? "no-turn" : "over");
      const { move, cause, isLarge } = decisive;
      const isLater = this.#wins.length > 0 && this.#scale.unit === "chance";
      const isTurn = move.offersTakeBack && isLarge;
      const name = cause === "luck" ? "turned-by-luck" : !isTurn ? "slipped" : isLater ? "turned-later" : "turned";
      return coachSentence(name, { number: withCommas(move.number), goal: move.hint.goal });
    }
    /**
     * Sentences on luck and skill, and advice on the commonest error and the costliest.
     * @param {ReviewJson["lost_to"]} lostTo @param {ErrorKindJson | undefined} commonest @param {Setback | null} decisive
     */
    #lessons(lostTo, commonest, decisive) {
      if (!this.#hasNumbers) return [coachSentence("unjudged")];
      const lessons = [luckAndSkill(lostTo, this.#errors.length > 0)];
      if (this.#accuracy() === null) lessons.push(coachSentence("no-accuracy"));
      const repeated = commonest && commonest.count > 1 && commonest.kind !== LOOKAHEAD ? commonest : null;
      if (repeated) {
        const { title, count, advice: advice2 } = repeated;
        lessons.push(coachSentence("commonest", { title: title.toLowerCase(), times: coachCount("times", count), advice: advice2 }));
      }
      const errors = [...decisive?.cause === "play" ? [decisive.move] : [], ...this.#errors];
      const worst = errors.find(({ reason }) => reason.drawn.kind !== LOOKAHEAD);
      if (!worst || worst.reason.drawn.kind === repeated?.kind) return lessons;
      const { advice } = ERROR_KINDS[worst.reason.drawn.kind];
      return [...lessons, coachSentence("to-learn", { number: withCommas(worst.number), advice })];
    }
  };
  function luckAndSkill({ play, luck }, hasErrors) {
    if (!play && !luck) return coachSentence(hasErrors ? "made-good" : "clean");
    if (!play || !luck) return coachSentence(play ? "all-play" : "all-luck");
    const share = Math.min(Math.max(Math.round(100 * play / (play + luck)), 1), 99);
    return coachSentence("play-and-luck", { play: `${share}%`, luck: `${100 - share}%` });
  }

  // src/coach/luck.js
  function damageOn(board) {
    const slides = DIRECTIONS.map((move) => board.slid(move)).filter(({ moved }) => moved);
    if (slides.every((after) => fatalChance(after) > 0.5)) return slides.length ? "doomed" : "ended";
    const isKept = board.corner === null || slides.some(({ corner }) => corner !== null);
    return isKept || board.largest < coach_default.review.leastCornerTile ? "" : "forced";
  }
  function riskOf(damage, after) {
    const spawns = after.empty.flatMap((cell) => [2, 4].map((tile) => ({ cell, tile })));
    return spawnsChance(after, spawns.filter((spawn) => damageOn(after.withSpawn(spawn)) === damage));
  }

  // src/coach/judgement.js
  var ERROR_VERDICTS = (
    /** @type {const} */
    ["blunder", "mistake", "inaccuracy"]
  );
  function isMistakeOrWorse(verdict) {
    return verdict === "mistake" || verdict === "blunder";
  }
  var MoveJudgement = class _MoveJudgement {
    /** @type {Reason | undefined} */
    #reason;
    /** @type {boolean | undefined} */
    #givesUpCorner;
    /** @type {string | undefined} */
    #damage;
    /**
     * A move of a game has a spawn, and `next`, the hint for the board that it led to. `score` is from before it.
     * @param {CoachHint} hint @param {Direction} played @param {{number?: number, score?: number, spawn?: Spawn, next?: CoachHint}} turn
     */
    constructor(hint, played, { number = 1, score = 0, spawn, next } = {}) {
      if (!hint.order.includes(played))
        throw new InputError(coachPhrase("illegal", { move: played, board: boardText(hint.board) }));
      this.hint = hint;
      this.played = played;
      this.number = number;
      this.score = score;
      this.spawn = spawn ?? null;
      this.isJudged = this.#canBeJudged();
      this.best = !this.isJudged || hint.equals.includes(played) || this.isWin ? played : hint.order[0];
      this.loss = (hint.value - (hint.values[played] ?? 0)) / this.whole;
      this.luck = next ? this.#luckBefore(next) : 0;
    }
    /** @returns {Verdict | null} */
    get verdict() {
      if (!this.isJudged) return null;
      return this.played === this.best ? "best" : this.#verdictOn(this.played);
    }
    /** The outlook before the move. */
    get before() {
      return this.hint.value + (this.#isForPoints ? this.score : 0);
    }
    /** The outlook after the move and its new tile. */
    get after() {
      return Math.max(this.before + (this.luck - this.loss) * this.whole, 0);
    }
    get isError() {
      return ERROR_VERDICTS.some((verdict) => verdict === this.verdict);
    }
    /** Whether live coaching should speak up. */
    get offersTakeBack() {
      return isMistakeOrWorse(this.verdict);
    }
    /** What the new tile forced, if that was costly and most other tiles would not have. */
    get damage() {
      if (!this.spawn || -this.luck <= coach_default.badTile * (this.before / this.whole - this.loss)) return "";
      const damage = this.#damage ??= damageOn(this.#after(this.played).withSpawn(this.spawn));
      return damage && riskOf(damage, this.#after(this.played)) < 0.5 ? damage : "";
    }
    /** Whether the new tile did damage, and it was not an error that ran that risk. */
    get isUnlucky() {
      const { damage, best, played } = this;
      return Boolean(damage) && (!this.isError || riskOf(damage, this.#after(best)) >= riskOf(damage, this.#after(played)));
    }
    /** The loss and, if an error ran a risk that then came true, that tile's damage too. */
    get cost() {
      return this.loss - (this.damage && !this.isUnlucky ? this.luck : 0);
    }
    /** The board after the move and its new tile. */
    get landed() {
      return withTile(
        slide(this.hint.board, this.played).board,
        /** @type {Spawn} */
        this.spawn
      );
    }
    /** Whether some move would have been an error. */
    get isRealChoice() {
      const { order } = this.hint;
      return this.isJudged && this.#verdictOn(order[order.length - 1]) !== "good";
    }
    /** Whether the move made the goal. */
    get isWin() {
      const { board, goal } = this.hint;
      return 2 * maxTile(board) === goal && maxTile(slide(board, this.played).board) === goal;
    }
    /** Whether it was the one move that avoided a mistake, for a reason that is not obvious. */
    get isFind() {
      const { hint } = this;
      if (this.verdict !== "best" || hint.order.length < 3 || hint.winIn) return false;
      if (!isMistakeOrWorse(this.#verdictOn(hint.order[1]))) return false;
      const { against, kind, cells } = this.reason.drawn;
      const isWeighty = cells.some((cell) => hint.board.cells[cell] >= coach_default.review.leastFindTile);
      return against === hint.order[1] && isWeighty && !coach_default.obviousKinds.includes(kind);
    }
    /** Whether it took a large tile from its corner, where the best move did not. */
    get givesUpCorner() {
      const { board, winIn, order } = this.hint;
      if (maxTile(board) < coach_default.review.leastCornerTile || this.played === this.best || winIn) return false;
      return this.#givesUpCorner ??= !!FACT_FINDERS.corner(new TileLayout(board), this.#after(order[0]), this.#after(this.played));
    }
    get reason() {
      const { hint, played, best } = this;
      if (!this.isJudged) return plainReason("unjudged");
      if (this.givesUpCorner) return this.#reason ??= reasonAgainst(hint, played);
      if (played === best) return hint.reason;
      if (this.verdict === "good" && !hint.winIn) return plainReason("close", { worse: played, better: best });
      return this.#reason ??= reasonAgainst(hint, played);
    }
    /** The verdict, with the reason for an error, a good find or a win that was passed up. */
    get comment() {
      const { played, best } = this;
      const { shown: shown2, order, goal, winIn } = this.hint;
      const words = {
        played,
        value: shown2[played],
        best,
        bestValue: shown2[best],
        second: shown2[order[1]],
        goal,
        share: this.isError ? `${toDecimals(100 * this.hint.severity(played, this.score), 0)}%` : ""
      };
      const parts = [coachSentence(`was-${this.#standing()}`, words)];
      if (this.isError || this.isFind || this.givesUpCorner || played !== best && winIn) parts.push(this.reason.text);
      if (this.damage && !this.isUnlucky) parts.push(coachSentence("risk-came", { damage: this.#onDamage() }));
      return parts.join(" ");
    }
    /** What a bad tile did, in sentences. Empty for any other tile. */
    get onLuck() {
      if (!this.isUnlucky) return "";
      const cost = coachSentence(this.#isForPoints ? "tile-cost-points" : "tile-cost", {
        old: this.hint.shown[this.played],
        new: showValue(this.hint.scale, Number(this.after.toFixed(9))),
        points: withCommas(Number(toDecimals(-this.luck * this.whole, 0)))
      });
      return coachSentence("bad-tile", { damage: this.#onDamage(), cost });
    }
    /** Whether another move from the same board is better than this one. @param {Direction} move @returns {RetryJson} */
    retry(move) {
      const second = new _MoveJudgement(this.hint, move, { score: this.score });
      const [outcome, name] = this.#comparedWith(second);
      const { shown: shown2 } = this.hint;
      const words = { new: move, newValue: shown2[move], old: this.played, oldValue: shown2[this.played] };
      const text = coachSentence(`retry-${name}`, words);
      const isExplained = !["same", "unjudged"].includes(name) && (second.isError || second.verdict === "best");
      return { outcome, text: isExplained ? `${text} ${second.reason.text}` : text };
    }
    /** @returns {JudgementJson} */
    toObject() {
      const { hint, number, played, best, verdict, spawn, loss, luck, before, after, reason } = this;
      return {
        number,
        board: boardText(hint.board),
        goal: hint.goal,
        played,
        best,
        verdict,
        values: hint.values,
        shown: verdict ? hint.shown : Object.fromEntries(Object.keys(hint.shown).map((move) => [move, coach_default.noValue])),
        target: hint.scale.target ?? null,
        spawn,
        loss,
        luck,
        unlucky: this.isUnlucky,
        win: this.isWin,
        find: this.isFind,
        take_back: this.offersTakeBack,
        before,
        after,
        why: reason.text,
        reason: reason.drawn,
        text: `${this.comment} ${this.onLuck}`.trimEnd()
      };
    }
    get #isForPoints() {
      return this.hint.scale.unit === "points";
    }
    /** What `loss` and `luck` are shares of. */
    get whole() {
      return this.#isForPoints ? Math.max(this.before, 1) : 1;
    }
    /** @param {CoachHint} next */
    #luckBefore(next) {
      const { hint, played } = this;
      const isLost = !next.order.length && next.goal === hint.goal;
      if (!hint.hasValues || !(next.hasScaleOf(hint) || isLost)) return 0;
      const points = this.#isForPoints ? slide(hint.board, played).points : 0;
      return (next.value - hint.values[played] + points) / this.whole;
    }
    /** The verdict on a move that was not the best. @param {Direction} move @returns {Verdict} */
    #verdictOn(move) {
      const severity = this.hint.severity(move, this.score);
      return ERROR_VERDICTS.find((verdict) => severity >= this.hint.leastLoss[verdict]) ?? "good";
    }
    /** On a board that the network does not know, only an error that the rules show is named. */
    #canBeJudged() {
      const { played, hint } = this;
      if (!hint.hasValues || isSolved(hint.scale) || hint.winIn) return hint.hasValues;
      if (this.#verdictOn(played) === "good" || !isUnfamiliar(hint.board)) return true;
      const [better, worse] = [this.#after(hint.order[0]), this.#after(played)];
      return fatalChance(worse) > fatalChance(better) || better.corner !== null && worse.corner === null;
    }
    /** @param {Direction} move */
    #after(move) {
      return new TileLayout(this.hint.board, void 0, this.hint.fours).slid(move);
    }
    #onDamage() {
      const { landed, spawn } = this;
      const cell = cellName(spawn?.cell ?? 0, landed.columns);
      return coachPhrase(`tile-${this.damage}`, { tile: spawn?.tile, cell, largest: maxTile(landed) });
    }
    #standing() {
      const { verdict, hint } = this;
      if (this.isWin) return "win";
      if (hint.order.length === 1) return "only";
      if (verdict === null) return hint.hasValues ? "unfamiliar" : "unjudged";
      if (this.isError && hint.shown[this.played] === hint.shown[this.best]) return "slim";
      if (this.givesUpCorner && !this.isError) return "risky";
      if (verdict === "best" && hint.equals.length > 1) return "equal";
      return this.isFind ? "find" : verdict;
    }
    /** The outcome of a second try, and the name of its sentence. @param {MoveJudgement} second @returns {[RetryJson["outcome"], string]} */
    #comparedWith({ played, best, isJudged }) {
      const { hint } = this;
      if (played === this.played) return ["same", "same"];
      if (!this.isJudged || !isJudged) return ["same", "unjudged"];
      const gain = hint.severity(this.played, this.score) - hint.severity(played, this.score);
      const standsAlike = played === best === (this.played === this.best);
      if (standsAlike && Math.abs(gain) < hint.leastLoss.good) return ["same", "equal"];
      return gain >= 0 ? ["better", played === best ? "best" : "better"] : ["worse", "worse"];
    }
  };

  // src/coach/troubles.js
  var { leastWall, leastCornerTile, leastCutOff, cutOffRatio } = hints_default.troubles;
  function troublesOf(board) {
    return [...trappedTiles(board), ...offCorner(board), ...brokenChain(board)];
  }
  function lastingTrouble(board, after) {
    const left = troublesOf(after);
    const lasts = ({ kind, cells }) => left.some((each) => each.kind === kind && each.cells[0] === after.targets[cells[0]]);
    return troublesOf(board).find(lasts) ?? null;
  }
  function trappedTiles(board) {
    const { tiles, geometry, wedged } = board;
    const edge = Object.values(geometry.edges).filter((cells) => cells.includes(board.chain[0]));
    return board.largestFirst.flatMap((cell) => {
      const home = wedged.includes(cell) ? edge.find((cells) => cells.includes(cell)) : void 0;
      const near = geometry.neighbours[cell].filter(
        (each) => home?.includes(each) ?? board.trapped.includes(cell)
      );
      const walls = board.largestFirst.filter((each) => near.includes(each)).slice(0, 2);
      return walls.length === 2 && tiles[walls[1]] >= leastWall ? [{ kind: "trapped", cells: [cell, ...walls] }] : [];
    });
  }
  function offCorner({ corner, largest, largestFirst }) {
    return corner === null && largest >= leastCornerTile ? [{ kind: "off-corner", cells: [largestFirst[0]] }] : [];
  }
  function brokenChain({ tiles, geometry, largestFirst, largest }) {
    return largestFirst.slice(1).flatMap((cell, at) => {
      const [tile, larger] = [tiles[cell], largestFirst[at]];
      const isLarge = tile >= Math.max(leastCutOff, largest / cutOffRatio) && tiles.filter((each) => each === tile).length === 1;
      const isCutOff = isLarge && geometry.neighbours[cell].every((near) => tiles[near] < tile);
      return isCutOff ? [{ kind: "broken-chain", cells: [cell, larger] }] : [];
    });
  }

  // src/coach/teaching.js
  var RULES = hints_default.teaching;
  var [GAINS, GAPS] = (
    /** @type {[string, number][][]} */
    [RULES.gains, RULES.gaps]
  );
  var [DANGERS, AIMS, WOULD] = [hints_default.dangers, hints_default.aims, hints_default.would];
  function canPlan({ board, scale, order, winIn }) {
    return isStandard(board) && scale.unit !== "order" && order.length > 0 && !winIn;
  }
  function moveToShow(hint) {
    if (!canPlan(hint) || isSolved(hint.scale)) return hint.order[0];
    const board = new TileLayout(hint.board, void 0, hint.fours);
    const isEarly = board.largest < RULES.earlyUnder;
    const merits = (move) => {
      const after = board.slid(move);
      const home = isEarly && after.homeEdge ? after.geometry.edges[after.homeEdge] : [];
      return [
        -fatalChance(after),
        Number(after.corner !== null),
        Number(after.corner === board.corner && after.targets[board.corner ?? -1] === board.corner),
        after.largestMerged >= Math.min(RULES.earlyUnder, board.largest) ? after.largestMerged : 0,
        Number(!dangerOf(board, after, RULES.earlyUnder)),
        home.reduce((sum, cell) => sum + after.tiles[cell], 0),
        isEarly ? after.largestMerged : 0
      ];
    };
    return hint.equals.reduce((best, move) => {
      const others = merits(best);
      return (merits(move).map((merit, at) => merit - others[at]).find(Boolean) ?? 0) > 0 ? move : best;
    });
  }
  function teach(hint, plan) {
    if (!hint.order.length || hint.winIn) return { ...hint.toObject(), text: hint.reason.text, plan: null };
    const board = new TileLayout(hint.board, void 0, hint.fours);
    const after = board.slid(hint.order[0]);
    const trouble = hint.hasValues ? lastingTrouble(board, after) : null;
    const danger = dangerOf(board, after, RULES.earlyUnder);
    const reason = danger ? warning(hint, board, danger) : purpose(hint, board, after, plan);
    const task = taskSentence(board, plan, trouble);
    const text = (danger || reason.drawn.kind === "opening" ? [reason.text, task] : [task, reason.text]).join(" ").trim();
    const troubled = trouble && { kind: trouble.kind, cell: trouble.cells[0] };
    return {
      ...hint.toObject(),
      text,
      why: plan ? reason.text : text,
      reason: reason.drawn,
      plan: plan && { text: task, ...plan, moves: hints_default.plans.moves, trouble: troubled }
    };
  }
  function warning(hint, board, danger) {
    const [move, ...others] = hint.order;
    const safer = others.find((other) => {
      const after = board.slid(other);
      if (danger.kind === "game-over") return fatalChance(after) < danger.chance;
      const own = dangerOf(board, after, RULES.earlyUnder);
      return !own || own.kind === "forced" && own.chance < (danger.chance || 1);
    });
    const name = !others.length ? "only" : !safer ? "least" : hint.hasValues ? "worth" : "unknown";
    const harm = wordedFact(DANGERS[danger.kind], danger, hint, move);
    return drawnReason(danger, coachSentence(`danger-${name}`, { move, harm, safer }), move);
  }
  function purpose(hint, board, after, plan) {
    const { order, hasValues } = hint;
    const [move, worst] = [order[0], order[order.length - 1]];
    const isCostly = hasValues ? hint.severity(worst) >= RULES.leastGap : fatalChance(board.slid(worst)) > 0;
    if (canPlan(hint) && board.largest < RULES.earlyUnder && !isCostly) return firstLesson(board, after, move);
    const gain = firstFact(board, after, board.unmoved(), GAINS) ?? keptInPlace(board, after, plan);
    const aim = gain && wordedFact(aimOf(gain, plan), gain, hint, null);
    const form = order.length === 1 ? "forced" : hasValues ? "go" : "guess";
    const advice = coachSentence(aim ? `${form}-to` : form, { move, aim });
    if (isCostly) return withGap(hint, board, advice, gain);
    return drawnReason(gain ?? factOf(LOOKAHEAD), `${advice}.`, null);
  }
  function aimOf({ kind, cells }, plan) {
    const isPlanned = kind === "merge" && cells.every((cell) => plan?.cells.slice(0, 2).includes(cell));
    return AIMS[isPlanned ? "plan-merge" : kind];
  }
  function withGap(hint, board, advice, gain) {
    const [after, worst] = [board.slid(hint.order[0]), hint.order[hint.order.length - 1]];
    const fact = firstFact(board, after, board.slid(worst), GAPS);
    const harm = fact && wordedFact(WOULD[fact.kind], fact, hint, worst);
    const name = !fact ? "gap-plain" : fact.kind === gain?.kind && fact.tile === gain.tile ? "gap-same" : "gap";
    return drawnReason(fact ?? gain ?? factOf(LOOKAHEAD), coachSentence(name, { advice, worst, harm }), worst);
  }
  function keptInPlace({ corner, tiles, largest }, { targets }, plan) {
    const cell = plan?.kind === "merge" ? plan.cells[0] : -1;
    if (targets[cell] === cell && tiles[cell] >= RULES.leastKeptTile)
      return factOf("plan", { tile: tiles[cell], cells: [cell] });
    const isKept = corner !== null && targets[corner] === corner && largest >= RULES.leastCornerTile;
    return isKept ? factOf("corner", { tile: largest, cells: [corner] }) : null;
  }
  function firstLesson(board, after, move) {
    const { corner, homeEdge: edge, geometry, largest: tile } = after;
    if (corner === null || !edge) {
      const isLeft = board.corner !== null && tile === board.largest;
      return drawnReason(
        factOf("opening"),
        coachSentence(isLeft ? "early-leave" : "early-no-corner", { move, tile }),
        null
      );
    }
    const home = geometry.edges[edge];
    const isLocked = ({ tiles }) => home.every((cell, at) => tiles[cell] && tiles[cell] !== tiles[home[at + 1]]);
    const [one, other] = Object.entries(geometry.lines).flatMap(
      ([name2, lines]) => lines.some((line) => line[0] === corner) ? name2 : []
    );
    const name = board.tiles[corner] < board.largest ? "take" : tile > board.largest ? "grow" : isLocked(after) ? "full" : after.sources(home).some((cell) => !home.includes(cell)) ? "feed" : "keep";
    const words = { move, tile, one, other, row: coachPhrase(edge), corner: cornerName(board, corner) };
    return drawnReason(
      factOf("opening", { cells: after.sources([corner]) }),
      coachSentence(`early-${name}`, words),
      null
    );
  }
  function cornerName({ geometry }, cell) {
    return hints_default.corners[geometry.corners.indexOf(cell)];
  }
  function taskSentence(board, plan, trouble) {
    if (!trouble) return plan ? `${capitalised(planPhrase(board, plan, "end"))}.` : "";
    const [tile, one, other] = trouble.cells.map((cell) => board.tiles[cell]);
    const fault = coachSentence(one && one === other ? "trapped-by-twins" : trouble.kind, { tile, one, other });
    if (!plan) return `${fault}.`;
    const isTrapped = trouble.kind === "trapped";
    const isCure = plan.kind !== "merge" || isTrapped && String(plan.cells) === String(trouble.cells[0]);
    const name = isCure ? "cure" : isTrapped ? "no-cure-trapped" : "no-cure";
    return coachPhrase(name, {
      trouble: fault,
      tile,
      task: planPhrase(board, plan, isCure ? "cure" : "short")
    });
  }
  function planPhrase(board, plan, form) {
    const { kind, cells, tile, next, edge } = plan;
    const [first, second] = cells.map((cell) => board.tiles[cell]);
    const at = next ? "-at" : "";
    const place = next && (kind === "corner" ? cornerName(board, next.cell) : coachPhrase(sideOf(cells[0], next.cell)));
    const verb = board.tiles.filter((each) => each === first).length > 1 ? "bring" : "make";
    const words = { tile, first, half: tile / 2, place, row: edge && coachPhrase(edge) };
    const start = coachPhrase(
      first === second ? "start-pair" : `${second ? "start" : "alone"}-${verb}${at}`,
      words
    );
    return coachPhrase(`${form}-${form === "cure" ? kind + at : shapeOf(board, plan)}`, { ...words, start });
  }
  function shapeOf({ tiles }, { cells, tile, edge }) {
    const [first, second] = cells.map((cell) => tiles[cell]);
    if (tile === 2 * first) return second ? "pair" : "one";
    if (cells.length === 2 && first === second) return "again";
    return edge ? "edge" : "run";
  }
  function sideOf(cell, near) {
    return Math.abs(near - cell) === 1 ? near < cell ? "left-of" : "right-of" : near < cell ? "above" : "below";
  }

  // src/coach/page-adviser.js
  var REVIEW_PART = { boards: 32, milliseconds: 20 };
  var WARM_UP_BOARDS = [
    "0,0,0,2/0,0,0,0/4,0,0,0/16,8,2,0",
    "2,4,0,0/8,16,4,2/4,32,64,8/512,4,256,16",
    "512,0,0,64/0,256,0,0/0,0,128,2/64,0,0,1024",
    "0,0,2,0/4,2,0,0/64,64,8,4/1024,512,256,128"
  ];
  var PageAdviser = class {
    #engine;
    #books;
    #tables;
    /** @param {Pick<EngineClient, "ask">} engine @param {BookHints | null} books @param {Tables} tables */
    constructor(engine, books = null, tables = async () => []) {
      this.#engine = engine;
      this.#books = books;
      this.#tables = tables;
    }
    /** A browser compiles code only once it has run for a while, and the first hint should not wait for that. */
    async warmUp({ rows, columns } = STANDARD) {
      for (const { cells } of WARM_UP_BOARDS.map((text) => parseBoard(text)))
        await this.hint({ rows, columns, cells: cells.slice(0, rows * columns) }, {});
    }
    /** It never waits for a book, but fetches the board's for the next hint. @param {Board} board @param {AskOptions} options */
    async hint(board, { goal = usualGoal(board), fours = FOURS }) {
      const hint = (await this.#hints([board], goal, fours, true))[0];
      hint.putFirst(moveToShow(hint));
      const question = { board, move: hint.order[0], goal: hint.goal, fours };
      const plan = canPlan(hint) ? await this.#engine.ask("plan", question) : null;
      if (fours === FOURS) this.#books?.prepare([board]);
      return { ...teach(hint, plan), source: hint.source };
    }
    /** @param {Board} board @param {Direction} move @param {JudgeOptions} options @returns {Promise<JudgedMoveJson>} */
    async judge(board, move, { goal = usualGoal(board), fours = FOURS, score, instead }) {
      const hint = await this.#forJudging((await this.#hints([board], goal, fours))[0], move);
      const { scale, source } = hint;
      const judged = { ...new MoveJudgement(hint, move, { score }).toObject(), scale, source };
      return instead ? { ...judged, retry: new MoveJudgement(hint, instead, { score }).retry(move) } : judged;
    }
    /** No work is done ahead of the reader. @param {GameRecord} record @param {AskOptions} options @returns {AsyncGenerator<ReviewUpdate>} */
    async *review({ timeline, fours, goal: ownGoal }, { goal = gameGoal(timeline.start, ownGoal) }) {
      yield { total: timeline.length };
      const [first] = await this.#hints([timeline.start], goal, fours);
      const judged = [];
      let source = first.source;
      let position = timeline.positionAfter(0);
      let hint = first;
      while (judged.length < timeline.length) {
        const turns = [];
        while (turns.length < Math.min(REVIEW_PART.boards, timeline.length - judged.length)) {
          const { direction, spawn } = timeline.stepAt(judged.length + turns.length);
          turns.push(
            /** @type {Turn} */
            step(position, direction, () => spawn)
          );
          position = turns[turns.length - 1].after;
        }
        const hints = await this.#hints(
          turns.map(({ after }) => after.board),
          goal,
          fours
        );
        for (const [at, { before, direction, spawn }] of turns.entries()) {
          hint = await this.#forJudging(hint, direction);
          if (hint.source !== source) source = "both";
          const turn = { number: judged.length + 1, score: before.score, spawn, next: hints[at] };
          judged.push(new MoveJudgement(hint, direction, turn));
          hint = hints[at];
        }
        const moves = judged.slice(-turns.length).map((move) => move.toObject());
        yield { moves, scale: judged[judged.length - 1].hint.scale, source };
      }
      yield { review: new GameReview(first, judged, position).toObject(), source };
    }
    /** @param {Board[]} boards @param {number} goal @param {number} fours */
    async #hints(boards, goal, fours, isHint = false) {
      const exact = await this.#tables(boards, goal, fours);
      const books = fours === FOURS ? this.#books : null;
      if (!isHint) await books?.prepare(boards.filter((_, at) => !exact[at]));
      const known = await Promise.all(
        boards.map(async (board, at) => {
          const values = exact[at] ?? await books?.valuesOf(board, goal, this.#engine);
          return values && CoachHint.solved(board, values, exact[at] ? "server" : "page");
        })
      );
      const estimates = await this.#estimates(
        boards.filter((_, at) => !known[at]),
        goal,
        fours,
        isHint
      );
      return known.map((hint) => hint ?? /** @type {CoachHint} */
      estimates.shift());
    }
    /** @param {Board[]} boards @param {number} goal @param {number} fours */
    async #estimates(boards, goal, fours, plan = false) {
      const questions = boards.map((board) => ({ board, goal: goalOn(board, goal), plan, fours }));
      const evaluations = [];
      while (evaluations.length < boards.length) {
        const part = { questions: questions.slice(evaluations.length), milliseconds: REVIEW_PART.milliseconds };
        evaluations.push(...await this.#engine.ask("evaluate", part));
      }
      return evaluations.map((evaluation, at) => CoachHint.of(boards[at], questions[at].goal, evaluation, fours));
    }
    /** That hint, unless the move leaves its formation's table, which cannot value it. @param {CoachHint} hint @param {Direction} move */
    async #forJudging(hint, move) {
      const isOutside = hint.scale.table && hint.values[move] === 0;
      return isOutside ? (await this.#estimates([hint.board], hint.goal, hint.fours))[0] : hint;
    }
  };

  // src/coach/waiting.js
  var ServerGoneError = class extends InputError {
    constructor() {
      super("the server does not answer");
    }
  };
  function throwServerGone() {
    throw new ServerGoneError();
  }
  var ServerBusyError = class extends InputError {
  };
  var PING = { everyMs: 2e3, withinMs: 8e3 };
  function unlessAborted(work, signal) {
    return new Promise((resolve, reject) => {
      const abort = () => reject(signal?.reason);
      if (signal?.aborted) abort();
      signal?.addEventListener("abort", abort);
      work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
    });
  }
  async function whileAnswering(work, { limitMs, signal, send = fetch }) {
    const wait = new AbortController();
    const tooSlow = () => wait.abort(new ServerBusyError(`the server took over ${limitMs / 1e3} seconds`));
    const limit = setTimeout(tooSlow, limitMs);
    let timer = setTimeout(ping, PING.everyMs);
    async function ping() {
      timer = setTimeout(() => wait.abort(new ServerGoneError()), PING.withinMs);
      await send("index.html", { method: "HEAD", cache: "no-store", signal: wait.signal }).catch(() => {
      });
      clearTimeout(timer);
      if (!wait.signal.aborted) timer = setTimeout(ping, PING.everyMs);
    }
    try {
      return await unlessAborted(unlessAborted(work(wait.signal), wait.signal), signal);
    } finally {
      wait.abort();
      clearTimeout(limit);
      clearTimeout(timer);
    }
  }

  // src/coach/server-adviser.js
  var LIMIT_MS = 7e4;
  var BUSY_STATUSES = [408, 413, 429, 500, 503];
  function oddsField(fours) {
    return fours === FOURS ? {} : { fours: String(fours) };
  }
  var ServerAdviser = class {
    #send;
    /** @param {typeof fetch} send */
    constructor(send) {
      this.#send = send;
    }
    /**
     * For each board, what a table has, or null.
     * @param {Board[]} boards @param {{goal: number, fours: number}} game @param {AbortSignal} [signal] @param {number} [limitMs]
     * @returns {Promise<(ExactValues | null)[]>}
     */
    async exactValues(boards, { goal, fours }, signal, limitMs) {
      return (await this.#get("exact", { goal, ...oddsField(fours), board: boards.map(boardText) }, signal, limitMs)).boards;
    }
    /** @param {Board} board @param {string} bot @param {number} fours @param {AbortSignal} [signal] @returns {Promise<Direction | null>} */
    async move(board, bot, fours, signal) {
      return (await this.#get("best", { board: boardText(board), bot, ...oddsField(fours) }, signal)).move;
    }
    /** @param {AbortSignal} signal @returns {Promise<any>} */
    async drills(signal) {
      return (await this.#get("drills", {}, signal)).drills;
    }
    /** A drill's start, or what comes of a move. @param {Record<string, unknown>} fields @param {AbortSignal} signal @returns {Promise<any>} */
    drill(fields, signal) {
      return this.#get("drill", fields, signal);
    }
    /** @param {string} path @param {Record<string, unknown>} fields A list repeats its name. @param {AbortSignal} [signal] */
    #get(path, fields, signal, limitMs = LIMIT_MS) {
      const send = this.#send;
      const query = new URLSearchParams();
      for (const [name, value] of Object.entries(fields))
        for (const each of [value || []].flat()) query.append(name, String(each));
      const ask = async (signal2) => {
        const response = await send(`api/${path}?${query}`, { signal: signal2 }).catch(throwServerGone);
        if (response.ok) return response.json().catch(throwServerGone);
        const reason = await response.text().catch(throwServerGone);
        if (response.status === 400) throw new InputError(reason);
        throw BUSY_STATUSES.includes(response.status) ? new ServerBusyError(reason) : new ServerGoneError();
      };
      return whileAnswering(ask, { limitMs, signal, send });
    }
  };

  // src/coach/worker-client.js
  var WEIGHTS_VERSION = 1;
  var EngineClient = class _EngineClient {
    /** @type {Map<number, {resolve: (output: any) => void, reject: (error: Error) => void}>} */
    #waiting = /* @__PURE__ */ new Map();
    #lastId = 0;
    #worker;
    /** @param {WorkerLike} worker */
    constructor(worker) {
      this.#worker = worker;
      worker.onmessage = ({ data: { id, output, error } }) => {
        if (error) this.#waiting.get(id)?.reject(new InputError(`the page\u2019s engine failed (${error})`));
        else this.#waiting.get(id)?.resolve(output);
        this.#waiting.delete(id);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        for (const { reject } of this.#waiting.values())
          reject(new InputError("the page\u2019s engine could not start"));
        this.#waiting.clear();
      };
    }
    /** A worker that has unpacked these weights. @param {PageWeights} weights @param {(weights: PageWeights) => WorkerLike} startWorker */
    static async start(weights, startWorker2) {
      if (weights.version !== WEIGHTS_VERSION) {
        throw new InputError(
          `the coach\u2019s weights have version ${quoted(weights.version)}, and this page reads version ${WEIGHTS_VERSION}`
        );
      }
      const worker = startWorker2(weights);
      const client = new _EngineClient(worker);
      try {
        await client.ask("load", weights);
      } catch (error) {
        worker.terminate();
        throw error;
      }
      return client;
    }
    /**
     * @template {keyof WorkerJobs} Job
     * @param {Job} job
     * @param {Parameters<WorkerJobs[Job]>[0]} input
     * @returns {Promise<ReturnType<WorkerJobs[Job]>>}
     */
    ask(job, input) {
      return new Promise((resolve, reject) => {
        this.#waiting.set(++this.#lastId, { resolve, reject });
        this.#worker.postMessage({ id: this.#lastId, job, input });
      });
    }
  };

  // src/coach/adviser.js
  var PAGE_BOT_OPTIONS = {
    expectimax: { evaluator: "heuristic" },
    fast: { depth: 1 },
    strong: {},
    champion: { evaluator: "champion" }
  };
  var CHAMPION_FILES = ["champion.gz", ...champion_default.pageBooks.map((name) => `${name}.book`)];
  var PAGE_OFFER = { bots: Object.keys(PAGE_BOT_OPTIONS), bot: "strong", about: bots_default };
  function isServerFailure(error) {
    return error instanceof ServerGoneError || error instanceof ServerBusyError;
  }
  function fetched(what, loading) {
    return loading.catch(() => {
      throw new InputError(`${what} could not be fetched. The first time, that needs a connection`);
    });
  }
  var Adviser = class {
    /** Throws an InputError for a board on which no help may be given. @type {(board: Board) => void} */
    checkBoard = () => {
    };
    /** @type {(() => void)[]} */
    #listeners = [];
    /** @type {Promise<EngineClient> | null} */
    #engine = null;
    /** @type {"loading" | "ready" | "failed"} */
    #weights = "loading";
    #problem = "";
    /** @type {number | null} When a server that has gone was last looked for. */
    #goneAt = null;
    #champion = new OnDemand(() => this.#addChampion());
    #networks = new OnDemand((name) => this.#addNetwork(name));
    #bookHints;
    #served;
    #server;
    #host;
    /** @param {Offer | null} served @param {Pick<AdviserHost, "loadWeights" | "startWorker" | "loadData">} host */
    constructor(served, host) {
      this.#host = { fetch, patience: 2e3, retryAfter: 5e3, ...host };
      this.#served = served;
      this.books = new OnDemand(async (name) => Book.read(await host.loadData(`${name}.book`)));
      this.#bookHints = new BookHints(this.books);
      this.#server = new ServerAdviser(this.#host.fetch);
    }
    /** `problem` says why the weights failed. */
    get status() {
      const hasServer = Boolean(this.#served) && this.#goneAt === null;
      return { hasServer, weights: this.#weights, problem: this.#problem };
    }
    /** The bots that can play now. */
    get offer() {
      return this.#goneAt === null && this.#served || PAGE_OFFER;
    }
    /** @param {() => void} listener Called when the status or the offer has changed. */
    listen(listener) {
      this.#listeners.push(listener);
    }
    /** Begin to load the weights, or try again if that failed. */
    start() {
      if (this.#weights === "failed") {
        this.#engine = null;
        this.#setWeights("loading");
      }
      this.#loadedEngine().catch(() => {
      });
    }
    /** Begin to load this size's network, or try again, so that no question need wait for it. @param {Size} size */
    prepare(size) {
      const file = networkFile(size);
      if (file && this.#weights === "ready") this.#networks.load(file).catch(() => {
      });
    }
    /** @param {Board} board @param {AskOptions} options */
    async hint(board, options = {}) {
      return this.#promptly(board, (adviser) => adviser.hint(board, options), options.signal);
    }
    /** @param {Board} board @param {Direction} move @param {JudgeOptions} options */
    async judge(board, move, options = {}) {
      return this.#promptly(board, (adviser) => adviser.judge(board, move, options), options.signal);
    }
    /** The analysis of the page's engine. @param {Board} board @param {SearchOptions} options */
    search(board, options) {
      return this.#worker().ask("search", { board, options });
    }
    /**
     * `bot` in the answer is the one that moved: the page's usual one, if the server has gone, and
     * `expectimax` if the size's network could not be fetched.
     * @param {Board} board @param {MoveOptions} options
     */
    async move(board, { bot = this.offer.bot, fours = FOURS, signal } = {}) {
      this.checkBoard(board);
      if (this.#lookForServer() && !PAGE_OFFER.bots.includes(bot)) {
        try {
          return { move: await this.#watched(this.#server.move(board, bot, fours, signal)), bot };
        } catch (error) {
          if (!(error instanceof ServerGoneError)) throw error;
        }
      }
      const player = await this.#loadedBot(PAGE_OFFER.bots.includes(bot) ? bot : PAGE_OFFER.bot, board, signal);
      const best = await this.#worker(signal).ask("move", { board, options: { ...PAGE_BOT_OPTIONS[player], fours } });
      return { move: best < 0 ? null : DIRECTIONS[best], bot: player };
    }
    /**
     * If the server fails midway the review starts over without its tables, with a new `total`.
     * @param {GameRecord} record @param {AskOptions} options @returns {AsyncGenerator<ReviewUpdate>}
     */
    async *review(record, options = {}) {
      const { signal } = options;
      const { start } = record.timeline;
      this.checkBoard(start);
      const file = unitFor(start, usualGoal(start), record.fours) !== "order" && networkFile(start);
      if (file) await unlessAborted(this.#networks.load(file), signal);
      if (this.#lookForServer()) {
        try {
          return yield* this.#withTables(signal).review(record, options);
        } catch (error) {
          if (!isServerFailure(error)) throw error;
        }
      }
      for await (const update of this.#alone(signal).review(record, options))
        yield this.#withoutTables(update);
    }
    /**
     * An answer from the server's tables if they are quick enough, or else from the engine alone.
     * @template {{source: Source}} Answer
     * @param {Board} board @param {(adviser: PageAdviser) => Promise<Answer>} question @param {AbortSignal} [signal]
     * @returns {Promise<Answer>}
     */
    async #promptly(board, question, signal) {
      this.checkBoard(board);
      const lacksNetwork = await this.#lacksNetwork(board, signal);
      if (this.#lookForServer()) {
        try {
          return await question(this.#withTables(signal, this.#host.patience));
        } catch (error) {
          if (!isServerFailure(error)) throw error;
        }
      }
      const answer = await question(this.#alone(signal));
      return lacksNetwork ? { ...answer, source: "unfetched" } : this.#withoutTables(answer);
    }
    /** Wait for the size's network, if it has one, and say whether it failed to come. @param {Size} size @param {AbortSignal} [signal] */
    async #lacksNetwork(size, signal) {
      const file = networkFile(size);
      if (file) await unlessAborted(this.#loadedEngine(), signal);
      return file && !await unlessAborted(this.#networks.prepare(file), signal);
    }
    /** @param {AbortSignal} [signal] @param {number} [limitMs] */
    #withTables(signal, limitMs) {
      return new PageAdviser(
        this.#worker(signal),
        this.#bookHints,
        (boards, goal, fours) => this.#watched(this.#server.exactValues(boards, { goal, fours }, signal, limitMs))
      );
    }
    /** @param {AbortSignal} [signal] */
    #alone(signal) {
      return new PageAdviser(this.#worker(signal), this.#bookHints);
    }
    /** One of the page's bots, once it has its files, or the one that stands in for it. @param {string} bot @param {Size} size @param {AbortSignal} [signal] */
    async #loadedBot(bot, size, signal) {
      if (bot === "champion" && isStandard(size)) await unlessAborted(this.#champion.load(bot), signal);
      return bot === "expectimax" || await this.#lacksNetwork(size, signal) ? "expectimax" : bot;
    }
    async #addChampion() {
      const files = await fetched("the champion", Promise.all(CHAMPION_FILES.map((name) => this.#host.loadData(name))));
      await this.#worker().ask("addChampion", files);
    }
    /** @param {string} name */
    async #addNetwork(name) {
      const [size] = name.split(".");
      await this.#worker().ask("addNetwork", await fetched(`the network for ${size}`, this.#host.loadData(name)));
      await new PageAdviser(this.#worker()).warmUp(parseSize(size));
    }
    /** The answer, which says so if a server should have had a part in it. @template {{source?: Source}} Answer @param {Answer} answer @returns {Answer} */
    #withoutTables(answer) {
      return this.#served ? { ...answer, source: "fallback" } : answer;
    }
    /** Whether the server is there. One that has gone is looked for now and then, but never waited for. */
    #lookForServer() {
      if (this.#goneAt !== null && performance.now() - this.#goneAt >= this.#host.retryAfter) {
        this.#goneAt = performance.now();
        this.#watched(this.#server.exactValues([], { goal: WINNING_TILE, fours: FOURS })).catch(() => {
        });
      }
      return this.status.hasServer;
    }
    /** Note from a request whether the server is there. @template Answer @param {Promise<Answer>} request */
    async #watched(request) {
      try {
        const answer = await request;
        this.#setGoneAt(null);
        return answer;
      } catch (error) {
        if (error instanceof ServerGoneError) this.#setGoneAt(performance.now());
        throw error;
      }
    }
    /** The worker, whose jobs first wait for the weights. @param {AbortSignal} [signal] @returns {Pick<EngineClient, "ask">} */
    #worker(signal) {
      return {
        ask: async (job, input) => {
          const engine = await unlessAborted(this.#loadedEngine(), signal);
          return unlessAborted(engine.ask(job, input), signal);
        }
      };
    }
    #loadedEngine() {
      return this.#engine ??= this.#load();
    }
    async #load() {
      try {
        const engine = await EngineClient.start(await this.#host.loadWeights(), this.#host.startWorker);
        await new PageAdviser(engine).warmUp();
        this.#setWeights("ready");
        return engine;
      } catch (error) {
        const problem = error instanceof InputError ? error.message : `the page\u2019s engine could not start (${error})`;
        this.#setWeights("failed", problem);
        throw new InputError(problem);
      }
    }
    /** @param {"loading" | "ready" | "failed"} weights */
    #setWeights(weights, problem = "") {
      [this.#weights, this.#problem] = [weights, problem];
      for (const listener of this.#listeners) listener();
    }
    /** @param {number | null} time */
    #setGoneAt(time) {
      const hasChanged = time === null !== (this.#goneAt === null);
      this.#goneAt = time;
      if (hasChanged) for (const listener of this.#listeners) listener();
    }
  };

  // src/game/timeline.js
  var SEGMENT_MOVES = 256;
  var STEP_LENGTH = 2;
  var STEP_INITIALS = "udlrUDLR";
  var CELL_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";
  function encodeStep({ direction, spawn }) {
    return (spawn.tile === 4 ? direction[0].toUpperCase() : direction[0]) + CELL_DIGITS[spawn.cell];
  }
  function decodeStep({ steps }, index) {
    const initial = STEP_INITIALS.indexOf(steps[STEP_LENGTH * index]);
    const cell = CELL_DIGITS.indexOf(steps[STEP_LENGTH * index + 1]);
    return { direction: DIRECTIONS[initial % 4], spawn: { cell, tile: initial < 4 ? 2 : 4 } };
  }
  function replayStep(before, { direction, spawn }) {
    return (
      /** @type {Turn} */
      step(before, direction, () => spawn)
    );
  }
  var Timeline = class _Timeline {
    /** @param {Segment[]} segments */
    constructor(segments) {
      this.segments = segments;
    }
    /** @param {Board} board */
    static startingAt(board) {
      return new _Timeline([{ board, score: 0, steps: "" }]);
    }
    get start() {
      return this.segments[0].board;
    }
    get length() {
      const full = this.segments.length - 1;
      return full * SEGMENT_MOVES + this.segments[full].steps.length / STEP_LENGTH;
    }
    /** @param {number} index 0 for the first move */
    stepAt(index) {
      return decodeStep(this.segments[Math.floor(index / SEGMENT_MOVES)], index % SEGMENT_MOVES);
    }
    /** @param {number} index 0 for the first move */
    turnAt(index) {
      return replayStep(this.positionAfter(index), this.stepAt(index));
    }
    /** @param {number} moves @returns {Position} */
    positionAfter(moves) {
      const number = Math.min(Math.floor(moves / SEGMENT_MOVES), this.segments.length - 1);
      const segment = this.segments[number];
      let position = { board: segment.board, score: segment.score };
      for (let index = 0; index < moves - number * SEGMENT_MOVES; index++) {
        position = replayStep(position, decodeStep(segment, index)).after;
      }
      return position;
    }
    /** Make `turn` the move at `index`, and the last. @param {number} index @param {Turn} turn */
    put(index, turn) {
      const number = Math.floor(index / SEGMENT_MOVES);
      const kept = index % SEGMENT_MOVES;
      const { board, score, steps } = kept ? this.segments[number] : { ...turn.before, steps: "" };
      this.segments.splice(number, Infinity, {
        board,
        score,
        steps: steps.slice(0, STEP_LENGTH * kept) + encodeStep(turn)
      });
    }
    /** Whether `other` has the same start, and its moves are the first of these. @param {Timeline} other */
    startsWith(other) {
      return boardText(this.start) === boardText(other.start) && other.segments.every(({ steps }, number) => this.segments[number]?.steps.startsWith(steps));
    }
    /** A copy that holds only the first moves. @param {number} moves */
    upTo(moves) {
      if (!moves) return _Timeline.startingAt(this.start);
      const copy = new _Timeline([...this.segments]);
      copy.put(moves - 1, this.turnAt(moves - 1));
      return copy;
    }
  };

  // src/game/game.js
  var MIN_GOAL = 256;
  function standingAt({ board, score }, moves) {
    return { score, tile: maxTile(board), moves, over: !canSlide(board) };
  }
  function checkedGoal(goal) {
    const isTile = typeof goal === "number" && goal === 2 ** Math.round(Math.log2(goal));
    if (isTile && goal >= MIN_GOAL && goal <= MAX_START_TILE) return goal;
    throw new InputError(message("not-a-goal", { value: quoted(goal), least: MIN_GOAL, usual: WINNING_TILE }));
  }
  function today() {
    return (/* @__PURE__ */ new Date()).toISOString().slice(0, 10);
  }
  var Game = class _Game {
    /** Names this game in storage. */
    id = freshSeed().toString(36);
    /** A game with any mark was assisted. @type {Set<string>} */
    marks = /* @__PURE__ */ new Set();
    /** The game as it stood at the first help. @type {{standing: Standing, timeline: Timeline} | null} */
    beforeHelp = null;
    /** The tile that wins. */
    goal = WINNING_TILE;
    /** False if some of its spawns were drawn by another program, and so do not follow the seed. */
    seeded = true;
    /** An imported game is never changed: playing on from it makes another. */
    imported = false;
    /** Whether the player has put anything into it: a move, a position or an import. */
    worthKeeping = false;
    /** @type {GameOrigin | null} */
    origin = null;
    /** The day whose daily game this is. @type {string | null} */
    day = null;
    /** @param {SpawnSettings} luck @param {Timeline} timeline @param {number} moves Later ones wait for redo. */
    constructor(luck, timeline, moves = timeline.length) {
      this.luck = luck;
      this.timeline = timeline;
      this.moves = moves;
      this.position = timeline.positionAfter(moves);
    }
    /** @param {Size} size */
    static fresh(size, seed = freshSeed()) {
      const luck = { seed, fours: FOURS };
      return new _Game(luck, Timeline.startingAt(opening(size, luck)));
    }
    /** @param {Board} board */
    static fromBoard(board, seed = freshSeed(), fours = FOURS) {
      if (!maxTile(board)) throw new InputError("the board is empty: place at least one tile");
      const game = new _Game({ seed, fours }, Timeline.startingAt(board));
      game.mark("setup");
      game.worthKeeping = true;
      return game;
    }
    /** The seed of 2030-01-31 is 20300131. @param {string} day */
    static daily(day) {
      const game = _Game.fresh(STANDARD, Number(day.replaceAll("-", "")));
      game.day = day;
      return game;
    }
    get board() {
      return this.position.board;
    }
    get score() {
      return this.position.score;
    }
    get won() {
      return maxTile(this.board) >= this.goal;
    }
    get over() {
      return !canSlide(this.board);
    }
    get canRedo() {
      return this.moves < this.timeline.length;
    }
    /** What the statistics count: the game now or, once it is assisted, at the first help. */
    get earned() {
      return this.marks.size ? this.beforeHelp?.standing ?? null : standingAt(this.position, this.moves);
    }
    /** Record a kind of help. The first one fixes what was earned. @param {string} name */
    mark(name) {
      if (!this.marks.size && this.moves) {
        const standing = standingAt(this.position, this.moves);
        this.beforeHelp = { standing, timeline: this.timeline.upTo(this.moves) };
      }
      this.marks.add(name);
    }
    /**
     * A slide that moves nothing changes nothing, and gives null.
     * @param {Direction} direction
     * @param {Spawn} [spawn] By default, the seed's.
     */
    play(direction, spawn) {
      const counter = OPENING_TILES + this.moves;
      const turn = step(this.position, direction, (after) => spawn ?? chooseSpawn(after, this.luck, counter));
      if (!turn) return null;
      this.timeline.put(this.moves++, turn);
      this.position = turn.after;
      this.worthKeeping = true;
      return turn;
    }
    /** Move the cursor. Unlike an undo, this is not marked as help. @param {number} moves */
    seek(moves) {
      this.moves = moves;
      this.position = this.timeline.positionAfter(moves);
    }
    undo() {
      if (!this.moves) return null;
      this.mark("undo");
      const turn = this.timeline.turnAt(--this.moves);
      this.position = turn.before;
      return turn;
    }
    redo() {
      if (!this.canRedo) return null;
      const turn = this.timeline.turnAt(this.moves++);
      this.position = turn.after;
      return turn;
    }
  };

  // src/game/link.js
  var LINK_FIELDS = ["board", "seed", "size", "daily", "goal"];
  function seedLink({ timeline: { start }, luck, marks, day, seeded, goal }) {
    if (day) return `#daily=${day}`;
    const isDealt2 = seeded && luck.fours === FOURS && !marks.has("setup");
    const deal = isDealt2 ? `#seed=${luck.seed}&size=${sizeText(start)}` : `#board=${boardText(start)}&seed=${luck.seed}`;
    return deal + ruleFields(luck.fours, goal);
  }
  function boardLink({ board, luck, goal }) {
    return `#board=${boardText(board)}${ruleFields(luck.fours, goal)}`;
  }
  function analysisLink(game) {
    return `${boardLink(game)}&analysis`;
  }
  function linkHas(link, name) {
    return linkFields(link).has(name);
  }
  function linkValue(link, name) {
    return linkFields(link).get(name);
  }
  function ruleFields(fours, goal) {
    return (fours === FOURS ? "" : `&fours=${fours}`) + (goal === WINNING_TILE ? "" : `&goal=${goal}`);
  }
  function linkFields(link) {
    return new URLSearchParams(link.slice(1).toLowerCase().replaceAll("?", "&"));
  }
  function linkInAddress({ hash, search }) {
    return [hash, search].find(namesGame) ?? hash;
  }
  function linkInText(text) {
    const parts = text.match(/#[^\s#]+|\?[^\s#]+/g) ?? [];
    return parts.map((part) => part.replace(/(?<![.>)"'`])[.>)"'`]+$/, "")).findLast(namesGame) ?? "";
  }
  function namesGame(link) {
    return [...LINK_FIELDS, "challenge"].some((name) => linkHas(link, name));
  }
  function gameFromLink(link) {
    const fields = linkFields(link);
    if (!LINK_FIELDS.some((name) => fields.has(name)))
      throw new InputError(`${quoted(link)} names no seed, size, board or daily game`);
    if (fields.has("daily") && !["board", "seed", "size"].some((name) => fields.has(name)))
      return Game.daily(checkedDay(fields.get("daily") || today()));
    const goal = fields.get("goal") ?? WINNING_TILE;
    return Object.assign(gameOfFields(fields), { goal: checkedGoal(Number(goal) || goal) });
  }
  function gameOfFields(fields) {
    const [board, seedText, size] = ["board", "seed", "size"].map((name) => fields.get(name));
    const seed = seedText === null ? void 0 : parseSeed(seedText);
    if (board === null) return Game.fresh(size === null ? STANDARD : parseSize(size), seed);
    return Game.fromBoard(parseBoard(board), seed, checkedFours(Number(fields.get("fours") ?? FOURS)));
  }
  function checkedDay(day) {
    if (typeof day === "string" && /^\d/.test(day) && new Date(day).toJSON()?.slice(0, 10) === day) return day;
    throw new InputError(`${quoted(day)} is not a date: write it as in 2030-01-31`);
  }

  // src/game/record.js
  var RECORD_FORMAT = "twofold-record";
  var RECORD_VERSION = 1;
  function recordOf(game, moves = game.moves) {
    const { timeline, luck, seeded, goal, marks } = game;
    const seed = seeded ? luck.seed : null;
    return { timeline: timeline.upTo(moves), seed, fours: luck.fours, goal, marks: [...marks] };
  }
  function unaidedRecordOf(game) {
    return game.beforeHelp && { ...recordOf(game, 0), timeline: game.beforeHelp.timeline, marks: [] };
  }
  function gameOf({ timeline, seed, fours, goal, marks }, moves = timeline.length) {
    const game = new Game({ seed: seed ?? freshSeed(), fours }, timeline.upTo(moves));
    return Object.assign(game, { goal, seeded: seed !== null, marks: new Set(marks) });
  }
  function recordToJson(record) {
    return `${JSON.stringify(recordToObject(record))}
`;
  }
  function recordToObject({ timeline, seed, fours, goal, marks }) {
    const { board, score } = timeline.positionAfter(timeline.length);
    const steps = Array.from({ length: timeline.length }, (_, index) => {
      const { direction, spawn } = timeline.stepAt(index);
      return [direction[0], spawn.cell, spawn.tile];
    });
    return {
      format: RECORD_FORMAT,
      version: RECORD_VERSION,
      size: sizeText(board),
      fours,
      seed,
      ...goal === WINNING_TILE ? {} : { goal },
      marks: marks.toSorted(),
      start: boardText(timeline.start),
      board: boardText(board),
      score,
      steps
    };
  }
  function recordFromJson(text) {
    let data;
    try {
      data = JSON.parse(text);
    } catch {
      throw new InputError("it is not a Twofold record, or it was cut short: it is not whole JSON");
    }
    return recordFromObject(data);
  }
  function recordFromObject(data) {
    checkRecordFormat(data);
    const record = recordHeading(data);
    checkOpening(record);
    let position = { board: record.timeline.start, score: 0 };
    for (const [index, entry] of listField(data, "steps").entries()) {
      try {
        const turn = checkedTurn(record, position, parseStep(entry), index);
        record.timeline.put(index, turn);
        position = turn.after;
      } catch (error) {
        throw new InputError(`move ${index + 1}: ${messageOf(error)}`);
      }
    }
    checkClaims(data, position, record.timeline.length);
    return record;
  }
  function checkRecordFormat(data) {
    if (data?.format !== RECORD_FORMAT) {
      throw new InputError(`it is not a Twofold record: it has no "format": "${RECORD_FORMAT}"`);
    }
    if (data.version !== RECORD_VERSION) {
      throw new InputError(
        `it has version ${quoted(data.version)}, and this page reads version ${RECORD_VERSION}`
      );
    }
  }
  function textField(data, name) {
    if (typeof data[name] === "string") return data[name];
    throw new InputError(`its "${name}" is missing, or is not text`);
  }
  function listField(data, name) {
    if (Array.isArray(data[name])) return data[name];
    throw new InputError(`its "${name}" is missing, or is not a list`);
  }
  function recordHeading(data) {
    const start = parseBoard(textField(data, "start"));
    if (sizeText(parseSize(textField(data, "size"))) !== sizeText(start)) {
      throw new InputError(`its size is not that of its ${sizeText(start)} start`);
    }
    const marks = listField(data, "marks");
    if (!marks.every((mark) => typeof mark === "string")) throw new InputError('its "marks" must be words');
    const seed = (data.seed ?? null) === null ? null : checkedSeed(data.seed);
    const goal = checkedGoal(data.goal ?? WINNING_TILE);
    return { timeline: Timeline.startingAt(start), seed, fours: checkedFours(data.fours), goal, marks };
  }
  function spawnable(tile, fours) {
    return tile === 2 && fours < 1 || tile === 4 && fours > 0;
  }
  function checkOpening({ timeline: { start }, seed, fours, marks }) {
    const tiles = start.cells.filter(Boolean);
    const opens = seed === null ? tiles.length === OPENING_TILES && tiles.every((tile) => spawnable(tile, fours)) : boardText(start) === boardText(opening(start, { seed, fours }));
    if (!opens && !marks.includes("setup")) {
      throw new InputError(message("bad-opening", { board: boardText(start), mark: quoted("setup") }));
    }
  }
  function parseStep(entry) {
    const [word, cell, tile] = Array.isArray(entry) && entry.length === 3 ? entry : [];
    const spelling = typeof word === "string" ? word.trim().toLowerCase() : "";
    const direction = DIRECTIONS.find((name, number) => [name, name[0], String(number)].includes(spelling));
    if (direction && Number.isInteger(cell) && (tile === 2 || tile === 4))
      return { direction, spawn: { cell, tile } };
    throw new InputError(message("not-a-step", { value: quoted(entry) }));
  }
  function checkedTurn({ seed, fours }, before, { direction, spawn }, index) {
    const turn = step(before, direction, (afterstate) => {
      if (afterstate.cells[spawn.cell] !== 0) throw new InputError(`cell ${spawn.cell} is not an empty cell`);
      if (!spawnable(spawn.tile, fours)) throw new InputError(message("bad-spawn", { tile: spawn.tile }));
      const drawn = seed === null ? null : chooseSpawn(afterstate, { seed, fours }, OPENING_TILES + index);
      if (!drawn || drawn.cell === spawn.cell && drawn.tile === spawn.tile) return spawn;
      throw new InputError(message("wrong-spawn", { seed, ...drawn, claimed: spawn.tile, at: spawn.cell }));
    });
    if (!turn) throw new InputError(message("moves-nothing", { direction, board: boardText(before.board) }));
    return turn;
  }
  function checkClaims(data, { board, score }, moves) {
    const isBoard2 = (text) => text === boardText(board) || boardText(parseBoard(text)) === boardText(board);
    if ("board" in data && !isBoard2(textField(data, "board"))) {
      throw new InputError(message("wrong-board", { move: moves, board: boardText(board) }));
    }
    if ("score" in data && data.score !== score) {
      throw new InputError(message("wrong-score", { move: moves, score, claimed: quoted(data.score) }));
    }
  }

  // src/store/results.js
  var FOLLOWED = "followed";
  function resultOf(game, playedAt) {
    const { id, position, moves, goal, earned, marks, imported, day } = game;
    const facts = { id, size: sizeText(position.board), goal, earned, marks: [...marks], imported, day };
    return { ...standingAt(position, moves), ...facts, played: isPlayed(game), playedAt };
  }
  function isPlayed({ origin, marks, timeline }) {
    return !origin && isDealt([...marks]) && timeline.length > 0;
  }
  function isDealt(marks) {
    return !marks.includes("setup") && !marks.includes("import");
  }
  function isFollowed(marks) {
    return marks.includes(FOLLOWED) && !marks.includes("import");
  }
  function originalId(id) {
    return id.replace(/(-\d+)+$/, "");
  }
  function copiesByGame(results) {
    const copies = /* @__PURE__ */ new Map();
    for (const result of results) {
      const id = originalId(result.id);
      copies.set(id, [...copies.get(id) ?? [], result]);
    }
    return copies;
  }
  function earnedScore(game) {
    return game?.earned?.score ?? 0;
  }
  function bestResult(results, size) {
    return results.filter((result) => result.size === size && earnedScore(result)).sort((first, second) => earnedScore(first) - earnedScore(second)).at(-1);
  }
  function summarise(results, size) {
    const played = results.filter((result) => result.size === size && result.played);
    const games = [...copiesByGame(played).values()];
    const finalScores = games.flatMap((copies) => {
      const finished = copies.filter(({ earned }) => earned?.over);
      return finished.length ? Math.max(...finished.map(earnedScore)) : [];
    });
    return {
      played: games.length,
      assisted: games.filter((copies) => copies.some(({ marks }) => marks.length)).length,
      won: games.filter((copies) => copies.some(({ earned, goal }) => earned && earned.tile >= goal)).length,
      bestScore: played.reduce((best, result) => Math.max(best, earnedScore(result)), 0),
      bestTile: played.reduce((best, { earned }) => Math.max(best, earned?.tile ?? 0), 0),
      meanScore: Math.round(finalScores.reduce((sum, score) => sum + score, 0) / (finalScores.length || 1))
    };
  }

  // src/store/cleanup.js
  var TRIVIAL_MOVES = 20;
  var ROOM_FROM_TRIVIAL_GAMES = 1e4;
  var ROOM_ON_REQUEST = 25e4;
  function deleteTrivialGames(saves, current) {
    return deleteGames(saves, current, ROOM_FROM_TRIVIAL_GAMES, (result) => {
      const game = longestLine(result) < TRIVIAL_MOVES && saves.get(result.id);
      if (!game || game.imported || isFollowed(result.marks) || game.timeline.length >= TRIVIAL_MOVES) return false;
      return game.origin !== null || !(game.marks.has("setup") || game.won);
    });
  }
  function deleteShortestGames(saves, current) {
    return deleteGames(saves, current, ROOM_ON_REQUEST, () => true);
  }
  function longestLine({ moves, earned }) {
    return Math.max(moves, earned?.moves ?? 0);
  }
  function deleteGames(saves, { id, origin }, wanted, mayGo) {
    const results = saves.results();
    const sizes = [...new Set(results.map(({ size }) => size))];
    const kept = [id, origin?.id, origin?.pausedId, ...sizes.map((size) => bestResult(results, size)?.id)];
    let [freed, deleted] = [0, 0];
    for (const result of results.reverse().sort((first, second) => longestLine(first) - longestLine(second))) {
      if (freed >= wanted) break;
      const characters = !kept.includes(result.id) && mayGo(result) ? saves.deleteMoves(result.id) : 0;
      freed += characters;
      if (characters) deleted++;
    }
    return deleted;
  }

  // src/store/migrations.js
  function upgradeGame(game, { unaidedScore }) {
    const { timeline, marks } = game;
    game.worthKeeping = timeline.length > 0 || marks.size > 0;
    if (!marks.size || !unaidedScore) return;
    let [moves, tooMany] = [0, timeline.length + 1];
    while (tooMany - moves > 1) {
      const middle = Math.floor((moves + tooMany) / 2);
      if (timeline.positionAfter(middle).score <= unaidedScore) moves = middle;
      else tooMany = middle;
    }
    const found = standingAt(timeline.positionAfter(moves), moves);
    const standing = { ...found, score: unaidedScore, over: found.over && found.score === unaidedScore };
    game.beforeHelp = { standing, timeline: timeline.upTo(moves) };
  }
  function upgradeResult({ version, data }, loadGame) {
    if (version === 1) return resultFromVersion1(data, loadGame);
    return version === 2 ? { ...data, played: wasPlayed(data, loadGame) } : data;
  }
  function resultFromVersion1({ unaidedScore, ...old }, loadGame) {
    const { score, tile, moves, over, marks } = old;
    const result = { ...old, goal: WINNING_TILE, imported: false, played: isDealt(marks) };
    if (!marks.length) return { ...result, earned: { score, tile, moves, over } };
    if (!unaidedScore) return { ...result, earned: null };
    const known = { score: unaidedScore, tile: score <= unaidedScore ? tile : 0, moves: 0, over: false };
    return { ...result, earned: loadGame()?.earned ?? known };
  }
  function wasPlayed({ marks, earned, moves }, loadGame) {
    if (!isDealt(marks)) return false;
    if (earned) return earned.moves > 0 || earned.score > 0;
    const game = loadGame();
    return game ? isPlayed(game) : moves > 0 && !marks.includes("undo");
  }

  // src/store/store.js
  var STORE_PREFIX = "twofold:";
  var ENTRY_VERSIONS = {
    playing: 1,
    current: 1,
    game: 3,
    leg: 1,
    result: 3,
    copied: 1,
    summary: 1,
    draft: 1,
    theme: 1,
    card: 1,
    done: 1,
    drill: 1,
    answer: 1,
    try: 1,
    settings: 1,
    daily: 1,
    friend: 1,
    feel: 1,
    time: 1
  };
  function checksum(text) {
    let hash = 2166136261;
    for (let index = 0; index < text.length; index++)
      hash = Math.imul(hash ^ text.charCodeAt(index), 16777619);
    return (hash >>> 0).toString(36);
  }
  function entryVersion(key) {
    return ENTRY_VERSIONS[key.split(":")[0]];
  }
  var Store = class _Store {
    /**
     * The entries that did not fit. `before` is the text that was stored under the key at the time.
     * @type {Map<string, {text: string, group: string, before: string | null}>}
     */
    #unsaved = /* @__PURE__ */ new Map();
    /** @type {(() => void)[]} */
    #listeners = [];
    #storage;
    /** @param {WebStorage | null} storage null where the browser blocks it */
    constructor(storage) {
      this.#storage = storage;
    }
    /** Why entries are not reaching the disk. @returns {"blocked" | "full" | null} */
    get problem() {
      if (!this.#storage) return "blocked";
      return this.#unsaved.size ? "full" : null;
    }
    /** @param {() => void} listener Told after each write that leaves a `problem`. */
    listen(listener) {
      this.#listeners.push(listener);
    }
    /** The entry's text, valid or not. @param {string} key */
    text(key) {
      return this.#unsaved.get(key)?.text ?? this.#stored(key);
    }
    /** Whether the entry, as `text` gives it, would be there after a reload. @param {string} key */
    isSaved(key) {
      return !this.#unsaved.has(key) && this.#stored(key) !== null;
    }
    /** The store as a reload would find it. */
    withoutUnsaved() {
      return new _Store(this.#storage);
    }
    /**
     * Throws an InputError if the entry is missing, damaged, or from a newer Twofold.
     * @param {string} key
     * @returns {{version: number, data: any}}
     */
    read(key) {
      const text = this.text(key);
      if (text === null) throw new InputError("part of it is missing");
      let entry;
      try {
        entry = JSON.parse(text);
      } catch {
        throw new InputError("it is damaged");
      }
      if (entry?.version > entryVersion(key)) throw new InputError("a newer Twofold saved it");
      if (!(entry?.version >= 1) || entry.check !== checksum(JSON.stringify(entry.data) ?? ""))
        throw new InputError("it is damaged");
      return entry;
    }
    /** The entry's data, or null if `read` would throw. @param {string} key */
    get(key) {
      return unlessInvalid(() => this.read(key).data);
    }
    /** @param {string} key @param {unknown} data @returns {boolean} whether it was saved */
    write(key, data) {
      return this.writeGroup(key, [[key, data]]);
    }
    /**
     * Save all of these entries and the group's unsaved ones, or none.
     * @param {string} group
     * @param {[key: string, data: unknown][]} entries
     * @returns {boolean} whether they were saved
     */
    writeGroup(group, entries) {
      for (const [key, data] of entries) {
        const json = JSON.stringify(data);
        this.#queue(key, `{"version":${entryVersion(key)},"check":"${checksum(json)}","data":${json}}`, group);
      }
      if (this.#saveGroup([...this.#unsaved].filter(([, entry]) => entry.group === group))) return true;
      for (const listener of this.#listeners) listener();
      return false;
    }
    /** If the entry cannot be read, copy it to a key that nothing writes over. @param {string} key */
    keepIfDamaged(key, group = key) {
      const text = this.text(key);
      if (text !== null && this.get(key) === null) this.#queue(`damaged:${key}:${checksum(text)}`, text, group);
    }
    /** @param {string} key */
    remove(key) {
      this.#unsaved.delete(key);
      this.#storage?.removeItem(STORE_PREFIX + key);
    }
    /** @param {string} prefix */
    keys(prefix) {
      const stored = Object.keys(this.#storage ?? {}).filter((key) => key.startsWith(STORE_PREFIX)).map((key) => key.slice(STORE_PREFIX.length));
      return [.../* @__PURE__ */ new Set([...stored, ...this.#unsaved.keys()])].filter((key) => key.startsWith(prefix));
    }
    /** Save each unsaved group that now fits. */
    flush() {
      const groups = /* @__PURE__ */ new Map();
      for (const [key, entry] of this.#unsaved)
        groups.set(entry.group, [...groups.get(entry.group) ?? [], [key, entry]]);
      for (const entries of groups.values()) this.#saveGroup(entries);
    }
    /** The keys of unsaved entries that another tab has written since. Those are never saved. */
    conflicts() {
      return [...this.#unsaved].flatMap(([key, { before }]) => this.#stored(key) === before ? [] : key);
    }
    /** Give up the unsaved entry with this key, or those of this group. @param {string} name */
    discardUnsaved(name) {
      for (const [key, { group }] of this.#unsaved)
        if (name === key || name === group) this.#unsaved.delete(key);
    }
    /** @param {string} key */
    #stored(key) {
      return this.#storage?.getItem(STORE_PREFIX + key) ?? null;
    }
    /** @param {string} key @param {string} text @param {string} group */
    #queue(key, text, group) {
      const { before } = this.#unsaved.get(key) ?? { before: this.#stored(key) };
      this.#unsaved.delete(key);
      this.#unsaved.set(key, { text, group, before });
    }
    /** @param {[string, {text: string, before: string | null}][]} entries @returns {boolean} */
    #saveGroup(entries) {
      if (entries.some(([key, { before }]) => this.#stored(key) !== before)) return false;
      const refused = entries.findIndex(([key, { text }]) => !this.#set(key, text));
      if (refused < 0) for (const [key] of entries) this.#unsaved.delete(key);
      else for (const [key, { before }] of entries.slice(0, refused).reverse()) this.#set(key, before);
      return refused < 0;
    }
    /** @param {string} key @param {string | null} text @returns {boolean} false if it was refused */
    #set(key, text) {
      try {
        if (text === null) this.#storage?.removeItem(STORE_PREFIX + key);
        else this.#storage?.setItem(STORE_PREFIX + key, text);
        return this.#storage !== null;
      } catch {
        return false;
      }
    }
  };

  // src/store/saves.js
  var FIRST_PLAYING_VERSION = 3;
  function isKeyOfNewerRelease(key) {
    return Number(key.split(`${STORE_PREFIX}playing:`)[1]) > ENTRY_VERSIONS.game;
  }
  function playingAt(store, key) {
    const { data } = store.read(key);
    return key === "current" ? { id: data, left: null } : data;
  }
  var Saves = class {
    /** The keys of each game's stored segments. @type {WeakMap<Game, WeakMap<Segment, string>>} */
    #segmentKeys = /* @__PURE__ */ new WeakMap();
    /**
     * By id, since there may be thousands.
     * @type {Map<string, {text: string | null, result: Result | null}>}
     */
    #results = /* @__PURE__ */ new Map();
    /** Where each version of `game` names its game in play, from this release's to the oldest. */
    #playingKeys = ["current"];
    #store;
    /** @param {Store} store */
    constructor(store) {
      this.#store = store;
      for (let version = FIRST_PLAYING_VERSION; version <= ENTRY_VERSIONS.game; version++)
        this.#playingKeys.unshift(`playing:${version}`);
    }
    /**
     * What every tab of this release plays: at first, what an older one does. Throws an InputError.
     * @returns {Playing | null}
     */
    readPlaying() {
      const key = this.#playingKeys.find((each) => this.#store.text(each) !== null);
      return key ? playingAt(this.#store, key) : null;
    }
    /** The same, or null if it is damaged. */
    get playing() {
      return unlessInvalid(() => this.readPlaying());
    }
    /** @param {Playing} playing */
    setPlaying(playing) {
      const [key] = this.#playingKeys;
      if (JSON.stringify(this.#store.get(key)) === JSON.stringify(playing)) return;
      this.#store.keepIfDamaged(key, playing.id);
      this.#store.writeGroup(playing.id, [[key, playing]]);
    }
    /** Text that changes whenever the game is saved; null if it is not there. @param {string} id */
    revision(id) {
      return this.#store.text(`game:${id}`);
    }
    /** Whether a game's moves are stored. @param {string} id */
    has(id) {
      return this.revision(id) !== null;
    }
    /** Whether a reload would find the game as it is now. @param {string} id */
    isSaved(id) {
      return this.#store.isSaved(this.has(id) ? `game:${id}` : `result:${id}`);
    }
    /** The id itself if no game has it, or else that of a new copy. @param {string} id */
    unusedId(id) {
      const isUsed = this.has(id) || this.#store.text(`result:${id}`) !== null;
      return isUsed ? `${originalId(id)}-${freshSeed()}` : id;
    }
    /** An older release's game gets a new id. @param {Game} game */
    save(game, playedAt = Date.now()) {
      const replaced = this.#isOlder(game.id) ? game.id : null;
      if (replaced) game.id = this.unusedId(replaced);
      const { id, luck, moves, goal, day, seeded, imported, worthKeeping, origin, timeline } = game;
      if (!this.has(id)) this.#segmentKeys.delete(game);
      const entries = [];
      const beforeHelp = game.beforeHelp && {
        standing: game.beforeHelp.standing,
        last: this.#addSegments(entries, game, game.beforeHelp.timeline.segments)
      };
      const previous = this.#addSegments(entries, game, timeline.segments.slice(0, -1));
      const facts = { goal, day, seeded, imported, worthKeeping, origin };
      const leg = timeline.segments.at(-1);
      entries.push([`game:${id}`, { luck, moves, marks: [...game.marks], facts, beforeHelp, leg, previous }]);
      if (worthKeeping) entries.push([`result:${id}`, resultOf(game, playedAt)]);
      if (replaced) entries.push(...this.#entriesToReplace(replaced, id));
      const [playingKey] = this.#playingKeys;
      const waiting = !this.#store.isSaved(playingKey) && this.#store.get(playingKey);
      if (waiting?.id === id) entries.push([playingKey, waiting]);
      this.#store.writeGroup(id, entries);
    }
    /** @param {Result} result */
    saveResult(result) {
      this.#store.writeGroup(result.id, [[`result:${result.id}`, result]]);
    }
    /**
     * The id of the copy that has taken a game's place, or else its own. If the older release has
     * played on in it since, both games stand.
     * @param {string} id
     * @returns {string}
     */
    latestId(id) {
      const copy = this.#store.get(`copied:${id}`);
      return copy?.check === this.#resultCheck(id) && this.result(copy.id) ? this.latestId(copy.id) : id;
    }
    /** @param {string} oldId @param {string} id Of its copy. @returns {Entries} */
    #entriesToReplace(oldId, id) {
      const summary = this.#store.get(`summary:${oldId}`);
      const entries = [[`copied:${oldId}`, { id, check: this.#resultCheck(oldId) }]];
      return summary ? [...entries, [`summary:${id}`, summary]] : entries;
    }
    /** @param {string} id */
    #resultCheck(id) {
      return checksum(this.#store.text(`result:${id}`) ?? "");
    }
    /** @param {string} id */
    #isOlder(id) {
      return Number(/^\{"version":(\d+)/.exec(this.revision(id) ?? "")?.[1]) < ENTRY_VERSIONS.game;
    }
    /** Throws an InputError, and changes nothing, if any part is damaged. @param {string} id */
    load(id) {
      if (!this.has(id)) throw new InputError("its moves are no longer stored");
      const { version, data: head } = this.#store.read(`game:${id}`);
      const keys = /* @__PURE__ */ new WeakMap();
      try {
        const segments = [...this.#loadSegments(head.previous, keys), head.leg];
        const game = new Game(head.luck, new Timeline(segments), head.moves);
        Object.assign(game, { id, day: head.day, marks: new Set(head.marks) }, head.facts);
        if (version === 1) upgradeGame(game, head);
        if (head.beforeHelp) {
          const timeline = new Timeline(this.#loadSegments(head.beforeHelp.last, keys));
          game.beforeHelp = { standing: head.beforeHelp.standing, timeline };
        }
        this.#segmentKeys.set(game, keys);
        return game;
      } catch (error) {
        throw error instanceof InputError ? error : new InputError("it is damaged");
      }
    }
    /** The game, or null if it is missing or damaged. @param {string} id */
    get(id) {
      return unlessInvalid(() => this.load(id));
    }
    /** @returns {Result[]} newest first */
    results() {
      const keys = this.#store.keys("");
      const ids = new Set(keys.flatMap((key) => /^(?:game|result):(.+)/.exec(key)?.[1] ?? []));
      for (const id of keys.flatMap((key) => /^copied:(.+)/.exec(key)?.[1] ?? []))
        if (this.latestId(id) !== id) ids.delete(id);
      const results = [...ids].flatMap((id) => this.result(id) ?? []);
      return results.sort((first, second) => second.playedAt - first.playedAt);
    }
    /** @param {string} id */
    result(id) {
      const text = this.#store.text(`result:${id}`);
      const known = this.#results.get(id);
      if (text !== null && known?.text === text) return known.result;
      const result = this.#readResult(id);
      this.#results.set(id, { text, result });
      return result;
    }
    /**
     * One that is missing or damaged is made again from the moves.
     * @param {string} id
     * @returns {Result | null}
     */
    #readResult(id) {
      const entry = unlessInvalid(() => this.#store.read(`result:${id}`));
      if (Array.isArray(entry?.data?.marks)) return upgradeResult(entry, () => this.get(id));
      const game = this.get(id);
      return game?.worthKeeping ? resultOf(game, 0) : null;
    }
    /**
     * Delete a game's moves, and keep its result. A damaged game is left, since it may yet be mended.
     * So is one that any release would open at its start.
     * @param {string} id
     * @returns {number} the characters freed
     */
    deleteMoves(id) {
      const game = this.get(id);
      const saved = this.#store.withoutUnsaved();
      const isInPlay = (key) => unlessInvalid(() => playingAt(saved, key))?.id === id;
      if (!game || this.#playingKeys.some(isInPlay)) return 0;
      const result = this.result(id);
      const hasSegments = game.timeline.segments.length > 1 || game.beforeHelp;
      let freed = 0;
      for (const key of [`game:${id}`, ...hasSegments ? this.#store.keys(`leg:${id}:`) : []]) {
        freed += this.#store.text(key)?.length ?? 0;
        this.#store.remove(key);
      }
      if (result) this.saveResult(result);
      return freed;
    }
    /**
     * Delete the segments that 0.3.0 left behind when only part of a game fitted.
     * @returns {number} how many segments
     */
    deleteOrphanSegments() {
      const orphans = this.#store.keys("leg:").filter((key) => !this.has(key.split(":")[1]));
      for (const key of orphans) this.#store.remove(key);
      return orphans.length;
    }
    /** @param {string | null} last @param {WeakMap<Segment, string>} keys Filled in. @returns {Segment[]} */
    #loadSegments(last, keys) {
      const segments = [];
      for (let key = last; key; ) {
        const { leg, previous } = this.#store.read(key).data;
        keys.set(leg, key);
        segments.push(leg);
        key = previous;
      }
      return segments.reverse();
    }
    /**
     * @param {Entries} entries Gains the segments that are not stored yet.
     * @param {Game} game
     * @param {Segment[]} segments
     * @returns {string | null} the key of the last
     */
    #addSegments(entries, game, segments) {
      const keys = this.#segmentKeys.get(game) ?? /* @__PURE__ */ new WeakMap();
      this.#segmentKeys.set(game, keys);
      const saved = segments.findLastIndex((segment) => keys.has(segment));
      let previous = keys.get(segments[saved]) ?? null;
      for (let number = saved + 1; number < segments.length; number++) {
        const entry = { leg: segments[number], previous };
        previous = `leg:${game.id}:${number}:${checksum(JSON.stringify(entry))}`;
        entries.push([previous, entry]);
        keys.set(segments[number], previous);
      }
      return previous;
    }
  };

  // src/store/session.js
  var Session = class {
    /** @type {((change: Change) => void)[]} */
    #listeners = [];
    /** The save as this tab last saw it. @type {string | null} */
    #revision = null;
    #hasTrivialGames = true;
    #store;
    #lock;
    /** Why the saved game could not be resumed, if it could not. @type {string | null} */
    damage = null;
    /** How many trivial games have lost their moves for lack of room, since the player last exported. */
    deletedGames = 0;
    /** The best unaided score of the other games on this size. */
    scoreToBeat = 0;
    /** @param {Store} store @param {TabLock} lock */
    constructor(store, lock) {
      this.#store = store;
      this.#lock = lock;
      this.saves = new Saves(store);
      const saved = this.#loadCurrent();
      this.game = saved ?? Game.fresh(STANDARD);
      this.#switchTo(this.game);
      if (!saved) this.#save();
    }
    /** The best unaided score on this size of board. */
    get best() {
      return Math.max(this.scoreToBeat, earnedScore(this.game));
    }
    get storageProblem() {
      return this.#store.problem;
    }
    /** @param {(change: Change) => void} listener */
    listen(listener) {
      this.#listeners.push(listener);
    }
    /**
     * Run `action` on the latest game, while no other tab can change it: at once, unless another tab
     * played last. Call `play`, `undo`, `redo`, `mark` and `continueAt` only from such an action.
     * @param {() => void} action
     * @returns {Promise<void>} settled once it has run
     */
    transact(action) {
      return new Promise(
        (resolve, reject) => this.#lock.run(() => {
          try {
            this.sync();
            resolve(action());
          } catch (error) {
            reject(error);
          }
        })
      );
    }
    /** @param {Direction} direction */
    play(direction) {
      return this.#commit("move", this.game.play(direction));
    }
    undo() {
      return this.#commit("undo", this.game.undo());
    }
    redo() {
      return this.#commit("redo", this.game.redo());
    }
    /** From here on, the game is assisted. @param {string} name */
    mark(name) {
      if (this.game.marks.has(name)) return;
      this.game.mark(name);
      this.#save();
      this.#tell({ kind: "mark" });
    }
    /** Change to another game. A daily game that has been begun is resumed. @param {Game} game */
    begin(game) {
      this.sync();
      const left = this.game;
      this.#switchTo(this.#begunDaily(game) ?? game);
      if (!this.saves.has(this.game.id)) this.saves.save(this.game);
      const leftId = left.worthKeeping ? left.id : left.origin?.pausedId;
      this.#notePlaying(leftId !== this.game.id && leftId || (this.saves.playing?.left ?? null));
      this.#deleteIfEmpty(left);
      this.makeRoom();
      this.#tell({ kind: "begin" });
    }
    /** Change to a stored game. Throws an InputError. @param {string} id */
    resume(id) {
      this.begin(this.saves.load(this.saves.latestId(id)));
    }
    /** Change to a stored game, with its undone moves redone up to `moves`. @param {Game} game @param {number} moves */
    continueAt(game, moves) {
      if (game.moves < moves) {
        game.seek(moves);
        this.saves.save(game);
      }
      this.begin(game);
    }
    /** The result of the game that was left for this one, however many empty games came between. */
    get leftGame() {
      const left = this.saves.playing?.left;
      const id = left && this.saves.latestId(left);
      return id && id !== this.game.id && this.saves.has(id) ? this.saves.result(id) : null;
    }
    /**
     * Start a game from a point of a stored one, which stays as it is. From a replay it has the same
     * moves and spawns; from a review it starts on that board, with new spawns. It never counts.
     * @param {Line} line
     * @param {GameRecord} record Its moves.
     * @param {number} moves
     * @param {GameOrigin["screen"]} screen
     */
    beginFrom(line, record, moves, screen) {
      const { board } = record.timeline.positionAfter(moves);
      const game = screen === "review" ? Game.fromBoard(board, freshSeed(), record.fours) : gameOf(record, moves);
      if (screen === "replay") game.marks.add(game.marks.has("import") ? "import" : "undo");
      game.marks.delete(FOLLOWED);
      const pausedId = this.game.origin?.pausedId ?? this.game.id;
      const origin = { id: line.id, unaided: Boolean(line.unaided), moves, screen, pausedId };
      this.begin(Object.assign(game, { origin, goal: record.goal, worthKeeping: false }));
    }
    /** A line as it stands or, if `undone`, with the moves that wait for redo. Throws an InputError. @param {Line} line */
    record({ id, unaided }, { undone = false } = {}) {
      const game = this.saves.load(id);
      return unaided && unaidedRecordOf(game) || recordOf(game, undone ? game.timeline.length : game.moves);
    }
    /**
     * Store an imported game, unless it is there already.
     * @param {GameRecord} record
     * @returns {string} its id
     */
    addImport(record) {
      const game = Object.assign(gameOf(record), { imported: true, worthKeeping: true });
      game.marks.add("import");
      const twin = this.saves.results().find(({ id, moves, score, marks, imported }) => {
        const isAlike = moves === game.moves && score === game.score && (imported || !marks.length);
        return isAlike && this.saves.get(id)?.timeline.startsWith(game.timeline);
      });
      if (twin) return twin.id;
      this.saves.save(game);
      this.storageChanged();
      return game.id;
    }
    /** Call after writing to the store by any other way. */
    storageChanged() {
      this.sync();
      this.#switchTo(this.game);
      this.makeRoom();
      this.#tell({ kind: "storage" });
    }
    /** Save what did not fit before, if need be in the room of very short games. */
    makeRoom() {
      if (this.#store.problem !== "full") return;
      this.#lock.run(() => {
        this.sync();
        this.#store.flush();
        while (this.#store.problem === "full" && this.#hasTrivialGames) {
          if (!this.saves.deleteOrphanSegments()) {
            const deleted = deleteTrivialGames(this.saves, this.game);
            this.deletedGames += deleted;
            this.#hasTrivialGames = deleted > 0;
          }
          this.#store.flush();
        }
      });
    }
    /** Catch up with another tab, so that this one never writes over newer moves. */
    sync() {
      this.#resolveConflicts();
      const { playing } = this.saves;
      const id = playing && this.saves.latestId(playing.id);
      if (!id || id === this.game.id && this.saves.revision(id) === this.#revision) return;
      const saved = this.saves.get(id);
      if (saved) {
        this.#switchTo(saved);
        this.#tell({ kind: "sync" });
      } else if (id === this.game.id && this.saves.has(id)) {
        if (this.#store.get(`result:${id}`)) this.#store.remove(`result:${id}`);
        this.game.id = this.saves.unusedId(id);
        this.#save();
      }
    }
    /** Where another tab has saved what this one could not, its save stands. Moves made here become a copy. */
    #resolveConflicts() {
      const keys = this.#store.conflicts();
      const ids = [...new Set(keys.flatMap((key) => /^(?:game|leg|result):([^:]+)/.exec(key)?.[1] ?? []))];
      const games = ids.flatMap((id) => this.saves.get(id) ?? []).filter((game) => game.worthKeeping);
      for (const name of [...keys, ...ids]) this.#store.discardUnsaved(name);
      for (const game of games) this.saves.save(Object.assign(game, { id: this.saves.unusedId(game.id) }));
    }
    /** @param {"move" | "undo" | "redo"} kind @param {Turn | null} turn */
    #commit(kind, turn) {
      if (!turn) return false;
      this.#save();
      this.#tell({ kind, turn });
      return true;
    }
    #save() {
      this.saves.save(this.game);
      this.#revision = this.saves.revision(this.game.id);
      const { id, left = null } = this.saves.playing ?? {};
      if (id !== this.game.id) this.#notePlaying(left);
      this.makeRoom();
    }
    /** @param {string | null} left */
    #notePlaying(left) {
      this.saves.setPlaying({ id: this.game.id, left });
      this.#revision = this.saves.revision(this.game.id);
    }
    /** One that the game in play leads back to stays. @param {Game} left */
    #deleteIfEmpty(left) {
      const { id, origin } = this.game;
      if (left.worthKeeping || [id, origin?.id, origin?.pausedId].includes(left.id)) return;
      if (this.#lock.available) this.saves.deleteMoves(left.id);
    }
    #loadCurrent() {
      try {
        const playing = this.saves.readPlaying();
        return playing && this.saves.load(this.saves.latestId(playing.id));
      } catch (error) {
        this.damage = messageOf(error);
        return null;
      }
    }
    /** @param {Game} game */
    #switchTo(game) {
      this.game = game;
      this.#revision = this.saves.revision(game.id);
      this.#hasTrivialGames = true;
      const others = this.saves.results().filter(({ id }) => id !== game.id);
      this.scoreToBeat = earnedScore(bestResult(others, sizeText(game.board)));
    }
    /** @param {Game} game */
    #begunDaily({ day, worthKeeping }) {
      const begun = day && !worthKeeping && this.saves.results().find((result) => result.day === day);
      return begun ? this.saves.get(begun.id) : null;
    }
    /** @param {Change} change */
    #tell(change) {
      for (const listener of this.#listeners) listener(change);
    }
  };

  // src/store/merge.js
  var Merger = class {
    #saves;
    /** The games that were stored before the merge, and have not been replaced. */
    #copies;
    /** @param {Saves} saves */
    constructor(saves) {
      this.#saves = saves;
      this.#copies = copiesByGame(saves.results());
    }
    /** @param {Game} game @param {number} playedAt @returns {string} the id that now holds its moves */
    addGame(game, playedAt) {
      const saves = this.#saves;
      const copies = this.#copiesOf(game.id).map((result) => ({ result, own: saves.get(result.id) }));
      const later = copies.find(
        ({ result, own }) => own ? includesGame(own, game) : result.id === game.id && earnedScore(result) > earnedScore(game)
      );
      if (later) return later.result.id;
      const earlier = copies.find(
        ({ result, own }) => own ? includesGame(game, own) : result.id === game.id && !saves.has(result.id)
      );
      game.id = earlier?.result.id ?? saves.unusedId(game.id);
      saves.save(game, playedAt);
      this.#copies.set(originalId(game.id), copies.flatMap((copy) => copy === earlier ? [] : copy.result));
      return game.id;
    }
    /** For a game whose moves are gone. @param {Result} result @returns {string} the id that now holds it */
    addResult(result) {
      const later = this.#copiesOf(result.id).find((own) => earnedScore(own) >= earnedScore(result));
      if (later) return later.id;
      const id = this.#saves.unusedId(result.id);
      this.#saves.saveResult({ ...result, id });
      return id;
    }
    /** @param {string} id */
    #copiesOf(id) {
      return this.#copies.get(originalId(id)) ?? [];
    }
  };
  function includesGame(game, other) {
    const hasMoves = [game, game.beforeHelp].some((line) => line?.timeline.startsWith(other.timeline));
    const [own, others] = [game, other].map((each) => (each.marks.size ? each.beforeHelp : each)?.timeline);
    return hasMoves && (!others?.length || Boolean(own?.startsWith(others)));
  }

  // src/store/backup-games.js
  function collectGames(store) {
    const saves = new Saves(store);
    const currentId = saves.playing?.id;
    return saves.results().map((result) => {
      const game = saves.get(result.id);
      if (!game) return { result };
      const unaided = unaidedRecordOf(game);
      return {
        result,
        record: recordToObject(recordOf(game, game.timeline.length)),
        unaided: unaided && recordToObject(unaided),
        origin: game.origin,
        inPlay: game.id === currentId
      };
    });
  }
  function readGames(entries) {
    const games = entries.map((entry, index) => {
      try {
        const result = checkedResult(entry?.result);
        return { result, game: entry.record ? gameOfEntry(entry, result) : null, inPlay: entry.inPlay };
      } catch (error) {
        throw new InputError(`game ${index + 1}: ${messageOf(error)}`);
      }
    });
    return (store) => {
      const saves = new Saves(store);
      const merger = new Merger(saves);
      const isIdle = !saves.get(saves.playing?.id ?? "")?.worthKeeping;
      return games.map(({ result, game, inPlay }) => {
        const id = game ? merger.addGame(game, result.playedAt) : merger.addResult(result);
        if (inPlay && isIdle && saves.has(id)) saves.setPlaying({ id, left: null });
        return id;
      });
    };
  }
  function isCount(value) {
    return Number.isSafeInteger(value) && Number(value) >= 0;
  }
  function checkedStanding(data) {
    const { score, tile, moves, over } = data ?? {};
    if (![score, tile, moves].every(isCount)) throw new InputError("its result is damaged");
    return { score, tile, moves, over: Boolean(over) };
  }
  function checkedResult(data) {
    const standing = checkedStanding(data);
    const { id, size, marks, playedAt } = data;
    const areWords = Array.isArray(marks) && [id, size, ...marks].every((word) => typeof word === "string");
    if (!areWords || !/^[\w-]{1,200}$/.test(id) || !isCount(playedAt) || !new Date(playedAt).toJSON())
      throw new InputError("its result is damaged");
    const result = {
      ...standing,
      id,
      size: sizeText(parseSize(size)),
      goal: checkedGoal(data.goal),
      earned: data.earned ? checkedStanding(data.earned) : null,
      marks,
      imported: Boolean(data.imported),
      day: data.day ? checkedDay(data.day) : null,
      playedAt
    };
    return { ...result, played: Boolean(data.played ?? wasPlayed(result, () => null)) };
  }
  function checkedOrigin({ id, unaided, moves, screen, pausedId }) {
    const areIds = [id, pausedId ?? ""].every((each) => typeof each === "string");
    if (!areIds || !isCount(moves) || !["replay", "review", "follow"].includes(screen))
      throw new InputError("its origin is damaged");
    return { id, unaided: Boolean(unaided), moves, screen, pausedId };
  }
  function gameOfEntry(entry, { id, moves, earned, day, imported }) {
    const game = gameOf(recordFromObject(entry.record));
    if (moves > game.moves) throw new InputError("its result has more moves than its record");
    const origin = entry.origin ? checkedOrigin(entry.origin) : null;
    const position = game.timeline.positionAfter(moves);
    if (entry.unaided && earned)
      game.beforeHelp = { standing: earned, timeline: recordFromObject(entry.unaided).timeline };
    return Object.assign(game, { id, moves, position, day, imported, origin, worthKeeping: true });
  }

  // src/store/draft.js
  var Draft = class _Draft {
    /** A board of the largest size, so that tiles outside the chosen size come back when it grows. */
    #grid = emptyBoard({ rows: MAX_SIDE, columns: MAX_SIDE });
    /** What the text box holds, which need not be a board yet. */
    text = "";
    /** @param {Board} board */
    constructor(board) {
      this.size = { rows: board.rows, columns: board.columns };
      this.board = board;
    }
    /** Throws an InputError unless `toObject` could have made it. @param {any} data */
    static fromObject(data) {
      if (![data?.grid, data?.size, data?.text].every((field) => typeof field === "string"))
        throw new InputError("its draft position is damaged");
      const draft = new _Draft(parseBoard(data.grid));
      return Object.assign(draft, { size: parseSize(data.size), text: data.text });
    }
    /** @returns {Board} */
    get board() {
      const { rows, columns } = this.size;
      const cells = rowsOf(this.#grid).flatMap((row, index) => index < rows ? row.slice(0, columns) : []);
      return { rows, columns, cells };
    }
    /** Takes its size and tiles, and writes them as the text. */
    set board(board) {
      const rows = rowsOf(board);
      const cells = rowsOf(this.#grid).flatMap((row, y) => row.map((tile, x) => rows[y]?.[x] ?? tile));
      this.#grid = { ...this.#grid, cells };
      this.resize(board);
    }
    /** Whether it has no tile, and no typed text. */
    get isBlank() {
      return /^[0,/\s]*$/.test(this.text) && this.#grid.cells.every((tile) => !tile);
    }
    /** @param {Size} size */
    resize({ rows, columns }) {
      this.size = { rows, columns };
      this.text = rowsOf(this.board).join(" / ");
    }
    toObject() {
      return { grid: boardText(this.#grid), size: sizeText(this.size), text: this.text };
    }
  };

  // src/store/drafts.js
  var OLD_KEY = "draft";
  function storedDrafts(store) {
    const drafts = store.keys("draft").flatMap((key) => {
      const data = store.get(key);
      const draft = unlessInvalid(() => Draft.fromObject(data));
      return draft ? { key, draft, editedAt: Number(data.editedAt) || 0 } : [];
    });
    return drafts.sort((first, second) => second.editedAt - first.editedAt);
  }
  var OpenDraft = class {
    /** @type {string | undefined} */
    key;
    /** The entry as this tab last read or wrote it. @type {string | null} */
    #seen = null;
    /** What this tab last saved. @type {Draft | null} */
    #edited = null;
    #store;
    /** @param {Store} store */
    constructor(store) {
      this.#store = store;
    }
    /** The key of another draft that has tiles or text. Opening each in turn visits them all. */
    get nextKey() {
      const others = storedDrafts(this.#store).filter(({ key, draft }) => key !== this.key && !draft.isBlank);
      const keys = others.map(({ key }) => key).sort();
      return keys.find((key) => key > (this.key ?? "")) ?? keys.at(0);
    }
    /** The draft with this key, or else the last changed, or null. */
    open(key = this.key) {
      const drafts = storedDrafts(this.#store);
      const found = drafts.find((each) => each.key === key) ?? drafts.at(0);
      if (found?.key !== this.key) this.#edited = null;
      this.key = found?.key;
      this.#seen = found ? this.#store.text(found.key) : null;
      return found?.draft ?? null;
    }
    /** The next save starts another draft. */
    close() {
      [this.key, this.#edited] = [void 0, null];
    }
    /** @param {Draft} draft */
    save(draft) {
      const isOld = this.key === OLD_KEY && !this.#isChangedElsewhere();
      if (!this.key || isOld || this.#isChangedElsewhere()) this.key = `draft:${freshSeed().toString(36)}`;
      if (this.#store.write(this.key, { ...draft.toObject(), editedAt: Date.now() }) && isOld)
        this.#store.remove(OLD_KEY);
      [this.#seen, this.#edited] = [this.#store.text(this.key), draft];
    }
    /** Call when another tab has written. If it wrote over this tab's work, that is saved again. */
    sync() {
      if (this.#edited && this.#isChangedElsewhere()) this.save(this.#edited);
    }
    remove() {
      if (this.key && !this.#isChangedElsewhere()) this.#store.remove(this.key);
      this.close();
    }
    #isChangedElsewhere() {
      return this.key !== void 0 && ![null, this.#seen].includes(this.#store.text(this.key));
    }
  };
  function collectDrafts(store) {
    return storedDrafts(store).map(({ draft }) => draft.toObject());
  }
  function readDrafts(data) {
    if (!Array.isArray(data)) throw new InputError("its draft positions are damaged");
    const drafts = data.map((each) => Draft.fromObject(each).toObject());
    return (store) => {
      const own = storedDrafts(store);
      const known = new Set(own.map(({ draft }) => JSON.stringify(draft.toObject())));
      let editedAt = own.at(-1)?.editedAt ?? 0;
      for (const draft of drafts.filter((each) => !known.has(JSON.stringify(each))))
        store.write(`draft:${freshSeed().toString(36)}`, { ...draft, editedAt: --editedAt });
    };
  }

  // src/store/summaries.js
  var Summaries = class {
    #store;
    #session;
    /** @param {Store} store @param {Session} session */
    constructor(store, session) {
      this.#store = store;
      this.#session = session;
    }
    /** Null if there is none, or the game has gone on since. @param {Result} result @returns {unknown} */
    of({ id, earned }) {
      const summary = this.#store.get(`summary:${id}`);
      return summary?.moves === earned?.moves ? summary : null;
    }
    /** It is kept only if it is of the moves that count. @param {Line} line @param {GameSummary} summary */
    save({ id, unaided }, summary) {
      const result = this.#session.saves.result(id);
      const counts = result?.earned?.moves === summary.moves && (unaided || !result.marks.length);
      if (!counts) return;
      const isSaved = this.#store.write(`summary:${id}`, summary);
      if (!isSaved && this.#store.problem === "full") this.#store.remove(`summary:${id}`);
    }
  };
  function collectSummaries(store) {
    const entries = store.keys("summary:").map((key) => [key.slice("summary:".length), store.get(key)]);
    return Object.fromEntries(entries.filter(([, summary]) => summary));
  }
  function readSummaries(data) {
    const entries = Object.entries(data);
    if (!entries.every(([, summary]) => Number.isInteger(summary?.moves)))
      throw new InputError("its summaries of games are damaged");
    return (store) => {
      for (const [id, summary] of entries) {
        const isLater = summary.moves > (store.get(`summary:${id}`)?.moves ?? 0);
        if (isLater && store.text(`result:${id}`) !== null) store.write(`summary:${id}`, summary);
      }
    };
  }

  // src/store/backup.js
  var BACKUP_FORMAT = "twofold-backup";
  var BACKUP_VERSION = 1;
  var BACKUP_SECTIONS = {
    games: { collect: collectGames, read: readGames },
    summaries: { collect: collectSummaries, read: readSummaries },
    draft: { collect: (store) => collectDrafts(store)[0], read: (data) => readDrafts([data]) },
    olderDrafts: { collect: (store) => collectDrafts(store).slice(1), read: readDrafts },
    theme: {
      collect: (store) => store.get("theme"),
      read: (theme) => (store) => store.get("theme") ?? store.write("theme", String(theme))
    },
    settings: {
      collect: (store) => store.get("settings"),
      read({ goal, live }) {
        const settings = { goal: checkedGoal(goal), live: live === true };
        return (store) => store.get("settings") ?? store.write("settings", settings);
      }
    },
    // Only so that they can be mended by hand.
    unreadable: {
      collect(store) {
        const keys = store.keys("").filter((key) => !key.startsWith("lock"));
        const unreadable = keys.filter((key) => key.startsWith("damaged:") || store.get(key) === null);
        return Object.fromEntries(unreadable.map((key) => [key, store.text(key)]));
      },
      read: () => () => {
      }
    }
  };
  function backupToJson(store) {
    const sections = Object.entries(BACKUP_SECTIONS).map(([name, { collect }]) => [name, collect(store)]);
    const data = { format: BACKUP_FORMAT, version: BACKUP_VERSION, ...Object.fromEntries(sections) };
    return `${JSON.stringify(data)}
`;
  }
  function isBackup(text) {
    return text.includes(`"${BACKUP_FORMAT}"`);
  }
  function restoreBackup(store, text) {
    let data;
    try {
      data = JSON.parse(text);
    } catch {
      throw new InputError("the backup is damaged, or was cut short: it is not whole JSON");
    }
    const { format, version, ...sections } = data;
    if (format !== BACKUP_FORMAT || !Array.isArray(sections.games))
      throw new InputError("it is not a whole Twofold backup");
    if (version !== BACKUP_VERSION)
      throw new InputError(`it has version ${quoted(version)}, and this page reads version ${BACKUP_VERSION}`);
    const merges = Object.entries(BACKUP_SECTIONS).flatMap(
      ([name, { read }]) => (sections[name] ?? null) === null ? [] : read(sections[name])
    );
    const [games] = merges.map((merge) => merge(store));
    const skipped = Object.keys(sections).filter((name) => !Object.hasOwn(BACKUP_SECTIONS, name));
    return { games: (
      /** @type {string[]} */
      games
    ), skipped };
  }

  // src/store/collection.js
  var Collection = class {
    #rules;
    /** This adds its section to every backup. @param {CollectionRules<Data>} rules */
    constructor(rules2) {
      this.#rules = rules2;
      BACKUP_SECTIONS[rules2.section] = {
        collect: (store) => this.#collect(store),
        read: (section) => this.#read(section)
      };
    }
    /** Null if the entry is missing or damaged. @param {Store} store @param {string} id */
    get(store, id) {
      const data = store.get(`${this.#rules.kind}:${id}`);
      return data === null ? null : unlessInvalid(() => this.#rules.checked(data, id));
    }
    /** In order, with those of damaged entries. @param {Store} store */
    ids(store) {
      const prefix = `${this.#rules.kind}:`;
      return store.keys(prefix).map((key) => key.slice(prefix.length)).sort();
    }
    /** @param {Store} store @returns {Map<string, Data>} by id, in the order of the ids */
    all(store) {
      const entries = /* @__PURE__ */ new Map();
      for (const id of this.ids(store)) {
        const data = this.get(store, id);
        if (data !== null) entries.set(id, data);
      }
      return entries;
    }
    /** @param {Store} store @param {string} id @param {Data} data @returns {boolean} whether it was saved */
    put(store, id, data) {
      const key = `${this.#rules.kind}:${id}`;
      store.keepIfDamaged(key);
      return store.write(key, data);
    }
    /** @param {Store} store */
    #collect(store) {
      const entries = this.all(store);
      if (!entries.size) return void 0;
      return { version: ENTRY_VERSIONS[this.#rules.kind], entries: Object.fromEntries(entries) };
    }
    /** @param {any} section @returns {(store: Store) => void} */
    #read({ version, entries }) {
      const { kind, noun, checked: checked2, merged: merged2 } = this.#rules;
      if (version > ENTRY_VERSIONS[kind]) throw new InputError(`a newer Twofold saved its ${noun}`);
      const damage = new InputError(`its ${noun} are damaged`);
      if (!(version >= 1) || !entries || typeof entries !== "object") throw damage;
      const incoming = Object.entries(entries).map(([id, data]) => {
        const clean = data === null ? null : unlessInvalid(() => checked2(data, id));
        if (clean === null) throw damage;
        return { id, clean };
      });
      return (store) => {
        for (const { id, clean } of incoming) {
          const own = this.get(store, id);
          this.put(store, id, own === null ? clean : merged2(own, clean, id));
        }
      };
    }
  };

  // src/store/settings.js
  var ANIMATION_LENGTHS = { slow: 2, normal: 1, fast: 0.5, none: 0 };
  var FEEL = new Collection({
    kind: "feel",
    section: "feel",
    noun: "settings",
    checked(choice, name) {
      const choices = name === "animation" ? Object.keys(ANIMATION_LENGTHS) : [true, false];
      if (!choices.some((each) => each === choice)) throw new InputError("it is damaged");
      return choice;
    },
    merged: (own) => own
  });
  var Settings = class {
    #store;
    /** @param {Store} store */
    constructor(store) {
      this.#store = store;
    }
    /** The goal of new games. A link's or a resumed game's goal does not change it. */
    get goal() {
      return unlessInvalid(() => checkedGoal(this.#store.get("settings")?.goal)) ?? WINNING_TILE;
    }
    set goal(goal) {
      this.#store.write("settings", { goal, live: this.live });
    }
    /** Whether live coaching is on. */
    get live() {
      return this.#store.get("settings")?.live === true;
    }
    set live(live) {
      this.#store.write("settings", { goal: this.goal, live });
    }
    /** Null until the player chooses. @param {FeelName} name */
    feel(name) {
      return FEEL.get(this.#store, name);
    }
    /** @param {FeelName} name @param {string | boolean} choice */
    setFeel(name, choice) {
      FEEL.put(this.#store, name, choice);
    }
  };

  // src/store/tab-lock.js
  var HOLDER_KEY = `${STORE_PREFIX}lock-holder`;
  var NEXT_KEY = `${STORE_PREFIX}lock-next`;
  var NOBODY = "-".repeat(10);
  var PATIENCE_MS = 1500;
  var TabLock = class {
    #id = freshSeed().toString(36).padStart(NOBODY.length, "0");
    /** @type {(() => void)[]} */
    #waiting = [];
    #timer = 0;
    #storage;
    #webLocks;
    /** Told true again and again while the holder is late but may be open, and false after any wait. */
    onStall = (
      /** @type {(isStalled: boolean) => void} */
      (() => {
      })
    );
    /** @param {WebStorage | null} storage @param {LockManager} [webLocks] */
    constructor(storage, webLocks) {
      this.#storage = storage;
      this.#webLocks = webLocks;
      webLocks?.request(STORE_PREFIX + this.#id, () => new Promise(() => {
      })).catch(() => {
      });
    }
    /** Whether this tab may write: no other holds the lock. */
    get available() {
      return [this.#id, NOBODY].includes(this.#get(HOLDER_KEY));
    }
    /** Run `action` now if the lock is available, or else in order once it is. @param {() => void} action */
    run(action) {
      this.#waiting.push(action);
      if (this.available) this.take();
      else this.#ask();
    }
    /** Call when the tab appears, and whenever another tab has written. @param {boolean} visible */
    update(visible) {
      if (this.available && (visible || this.#waiting.length)) this.take();
      else if (this.#waiting.length) this.#ask();
      this.#handOver();
    }
    /** Call when the tab is hidden or closed, since it may then be unable to answer. */
    release() {
      this.#handOver();
      if (this.#get(HOLDER_KEY) === this.#id) this.#set(HOLDER_KEY, NOBODY);
    }
    /** Hold the lock, whoever has it, and run what was waiting. */
    take() {
      if (this.#timer) this.onStall(false);
      clearTimeout(this.#timer);
      this.#timer = 0;
      if (this.#get(HOLDER_KEY) !== this.#id) for (const key of [HOLDER_KEY, NEXT_KEY]) this.#set(key, this.#id);
      for (const action of this.#waiting.splice(0)) action();
    }
    #handOver() {
      const next = this.#get(NEXT_KEY);
      if (this.#get(HOLDER_KEY) === this.#id && next !== this.#id && next !== NOBODY) this.#set(HOLDER_KEY, next);
    }
    /** If a third tab is next, `update` asks again once that one has the lock. */
    #ask() {
      if ([this.#get(HOLDER_KEY), NOBODY].includes(this.#get(NEXT_KEY))) this.#set(NEXT_KEY, this.#id);
      this.#timer ||= setTimeout(() => this.#takeIfAbandoned(), PATIENCE_MS);
    }
    /** A tab that is only slow may still be writing, so the lock is never taken from an open one. */
    async #takeIfAbandoned() {
      const timer = this.#timer;
      const state = await this.#webLocks?.query().catch(() => null);
      const held = state?.held?.map(({ name }) => name);
      if (timer !== this.#timer) return;
      const ahead = [HOLDER_KEY, NEXT_KEY].map((key) => this.#get(key)).filter((id) => id !== this.#id);
      if (held && !ahead.some((id) => held.includes(STORE_PREFIX + id))) return this.take();
      this.onStall(true);
      this.#timer = 0;
      this.#ask();
    }
    /** @param {string} key */
    #get(key) {
      return this.#storage?.getItem(key) ?? NOBODY;
    }
    /** @param {string} key @param {string} id */
    #set(key, id) {
      try {
        this.#storage?.setItem(key, id);
      } catch {
      }
    }
  };

  // src/game/analysis.js
  function analysisRoute(board, { goal = WINNING_TILE, fours = FOURS } = {}) {
    return { screen: "analysis", analysis: { segments: Timeline.startingAt(board).segments, goal, fours } };
  }
  function gameOfAnalysis({ segments, goal, fours }, moves) {
    return Object.assign(new Game({ seed: freshSeed(), fours }, new Timeline([...segments]), moves), { goal });
  }
  function analysisOfGame({ timeline, goal, luck }) {
    return { segments: [...timeline.segments], goal, fours: luck.fours };
  }
  function isSameBoard(one, other) {
    return boardText(one) === boardText(other);
  }
  function stepBetween(from, to) {
    if (from.rows !== to.rows || from.columns !== to.columns) return null;
    const steps = DIRECTIONS.flatMap((direction) => {
      const { board, moved } = slide(from, direction);
      const [cell, ...others] = [...to.cells.keys()].filter((at) => to.cells[at] !== board.cells[at]);
      const tile = to.cells[cell];
      const isSpawn = !others.length && board.cells[cell] === 0 && (tile === 2 || tile === 4);
      return moved && isSpawn ? { direction, spawn: { cell, tile } } : [];
    });
    return steps.length === 1 ? steps[0] : null;
  }
  var Analysis = class {
    /** The slide that waits for its new tile. @type {Direction | null} */
    waiting = null;
    /** @param {Game} game */
    constructor(game) {
      this.game = game;
    }
    get board() {
      const { board } = this.game;
      return this.waiting ? slide(board, this.waiting).board : board;
    }
    /** The last move, while its new tile may still be changed. */
    get lastTurn() {
      const { moves, canRedo, timeline } = this.game;
      return moves && !canRedo && !this.waiting ? timeline.turnAt(moves - 1) : null;
    }
    /** Slide, and wait for the new tile. @param {Direction} direction @returns {boolean} whether anything moved */
    slide(direction) {
      const { moved } = slide(this.game.board, direction);
      if (moved) this.waiting = direction;
      return moved;
    }
    /**
     * Place the new tile, or change the one just placed: on its own cell a 2 becomes a 4, and a 4 a 2.
     * @param {number} cell
     * @param {number} [tile]
     * @returns the move as it now stands, or null if the tile cannot go there
     */
    place(cell, tile) {
      const { game, lastTurn, waiting, board } = this;
      if (waiting && board.cells[cell] === 0) {
        this.waiting = null;
        return game.play(waiting, { cell, tile: tile ?? 2 });
      }
      if (lastTurn?.slide.board.cells[cell] !== 0) return null;
      const { direction, spawn } = lastTurn;
      const other = spawn.tile === 2 ? 4 : 2;
      game.seek(game.moves - 1);
      return game.play(direction, { cell, tile: tile ?? (spawn.cell === cell ? other : spawn.tile) });
    }
  };

  // src/game/replay-log.js
  var LOG_NUMBERS = /\b(?:[0-9]+[,; \t|/]+){8}/;
  function recordFromLog(text) {
    const lines = text.replace(/\r?\n$/, "").split(/\r\n|[\n\r]/);
    let failure = "";
    for (const exponents2 of [false, true]) {
      const boards = boardsIn(lines, exponents2);
      let isLog = LOG_NUMBERS.test(text.slice(0, MAX_BOARD_TEXT));
      try {
        const first = boards.next().value;
        if (!first) return null;
        isLog = true;
        const { start, steps } = gameOfBoards(first, boards);
        return steps.length ? foreignRecord(start, steps) : null;
      } catch (error) {
        const problem = messageOf(error);
        if (isLog) failure ||= problem;
      }
    }
    if (failure) throw new InputError(failure);
    return null;
  }
  function gameOfBoards(start, boards) {
    const steps = [];
    let [before, shown2] = [start, start];
    for (const after of boards) {
      if (isSame(after, before) || isSame(after, shown2)) continue;
      const slides = DIRECTIONS.map((direction) => ({ direction, ...slide(before, direction) })).filter(
        ({ board, moved }) => moved && (shown2 === before || isSame(shown2, board))
      );
      const fit = slides.find(({ board }) => spawnsBetween(board, after).length === 1);
      const isDealing = before.cells.filter(Boolean).length < OPENING_TILES;
      if (!steps.length && (isDealing || !fit) && spawnsBetween(before, after).length) start = before = after;
      else if (fit) {
        steps.push({ direction: fit.direction, spawn: spawnsBetween(fit.board, after)[0] });
        before = after;
      } else if (!slides.some(({ board }) => isSame(board, after))) {
        throw new InputError(
          message("log-gap", { move: steps.length + 1, before: boardText(before), after: boardText(after) })
        );
      }
      shown2 = after;
    }
    return { start, steps };
  }
  function isSame(one, other) {
    return one.rows === other.rows && one.cells.join() === other.cells.join();
  }
  function spawnsBetween(before, after) {
    const spawns = after.cells.flatMap((tile, cell) => tile === before.cells[cell] ? [] : { cell, tile });
    const areNew = spawns.every(({ cell, tile }) => tile <= 4 && before.cells[cell] === 0);
    return areNew && sizeText(before) === sizeText(after) && spawns.length <= OPENING_TILES ? spawns : [];
  }

  // src/game/replay-rpl.js
  var RPL_ENTRY_BYTES = 25;
  var RPL_MOVE_BYTE = 8;
  var RPL_END = { move: 88, rates: [666666666, 233333333, 314159265, 987654321] };
  var RPL_DIRECTIONS = ["left", "right", "up", "down"];
  function isRpl(bytes) {
    if (!bytes.length || bytes.length % RPL_ENTRY_BYTES) return false;
    const end = new DataView(bytes.buffer, bytes.byteOffset + bytes.length - RPL_ENTRY_BYTES + RPL_MOVE_BYTE);
    return end.getUint8(0) === RPL_END.move && RPL_END.rates.every((rate2, at) => end.getUint32(1 + 4 * at, true) === rate2);
  }
  function recordsFromRpl(bytes) {
    const entries = Array.from({ length: bytes.length / RPL_ENTRY_BYTES - 1 }, (_, index) => {
      const entry = bytes.subarray(index * RPL_ENTRY_BYTES);
      const exponents2 = [...entry.subarray(0, RPL_MOVE_BYTE)].reverse().flatMap((byte) => [byte >> 4, byte & 15]);
      return { exponents: exponents2, move: entry[RPL_MOVE_BYTE] };
    });
    if (!entries.length) throw new InputError(message("rpl-empty"));
    const boards = entries.map(({ exponents: exponents2 }) => exponents2);
    const { rows, columns, free } = rplSize(boards);
    const highest = boards.reduce(
      (most, board2) => Math.max(most, ...board2.filter((e) => e !== WALL_EXPONENT)),
      0
    );
    const stretches = [];
    let board = { rows, columns, cells: [] };
    for (const [index, { exponents: exponents2, move }] of entries.entries()) {
      if (!free.every((cell, at) => standsFor(exponents2[cell], board.cells[at], highest))) {
        const formation = formationBoard(exponents2, highest);
        board = { rows, columns, cells: free.map((cell) => formation.cells[cell]) };
        stretches.push({ start: board, steps: [] });
      }
      const step2 = rplStep(move, free, index + 1);
      const slid = slide(board, step2.direction);
      if (!slid.moved || slid.board.cells[step2.spawn.cell])
        throw new InputError(message("rpl-illegal", { move: index + 1, board: boardText(board) }));
      board = withTile(slid.board, step2.spawn);
      stretches[stretches.length - 1].steps.push(step2);
    }
    return stretches.map(({ start, steps }) => foreignRecord(start, steps));
  }
  function rplSize(boards) {
    const freeCells = (board) => [...board.keys()].filter((c) => board[c] !== WALL_EXPONENT);
    const inside = BOARDS_INSIDE_WALLS.find(({ free }) => free.join() === freeCells(boards[0]).join());
    const holdsTiles = inside?.free.length === 12 && boards.some((board) => freeCells(board).some((c) => c >= 12));
    return inside && !holdsTiles ? inside : { ...STANDARD, free: [...boards[0].keys()] };
  }
  function standsFor(exponent, tile, highest) {
    return exponent === WALL_EXPONENT ? tile > 2 ** highest : tile === (exponent && 2 ** exponent);
  }
  function rplStep(move, free, number) {
    const cell = free.indexOf(move >> 1 & 15);
    if (cell < 0) throw new InputError(message("rpl-wall", { move: number }));
    return { direction: RPL_DIRECTIONS[move >> 5 & 3], spawn: { cell, tile: move & 1 ? 4 : 2 } };
  }

  // src/game/replay-verse.js
  var VERSE_HEADER_WITHIN = 1024;
  var LEAST_BARE_MOVES = 8;
  var VERSE_WORD = String.raw`(?:[A-Z]?[a-z]+|[A-Z]{3,}|[0-9][0-9,]*)(?=[:,.!]?(?:\s|$))`;
  function characterRange(first, last) {
    const [from, to] = [first.charCodeAt(0), last.charCodeAt(0)];
    return String.fromCharCode(...Array.from({ length: to - from + 1 }, (_, at) => from + at));
  }
  var VERSE_CODEC = {
    digits: `${["09", "az", "AZ", "\xC0\xFF"].map(([first, last]) => characterRange(first, last)).join("")}\xA4\xBE`,
    eventLength: 3,
    unpack: (bits) => ({
      direction: DIRECTIONS[bits & 3],
      row: bits >> 7 & 7,
      column: bits >> 4 & 7,
      isFour: (bits >> 2 & 3) === 1
    }),
    spacing: /\s+|["'`]/g,
    textAfter: new RegExp(String.raw`\s(?:${VERSE_WORD}|[-#(=*[])`)
  };
  var OLD_VERSE_CODEC = {
    digits: `${characterRange(" ", "~")}\xC7\xFC\xE9\xE2\xE4\xE0\xE5\xE7\xEA\xEB\xE8\xEF\xEE\xEC\xC4\xC5\xC9\xE6\xC6\xF4\xF6\xF2\xFB\xF9\xFF\xD6\xDC\xF8\xA3\xD8\xD7\u0192\xE1`,
    eventLength: 1,
    unpack: (bits) => ({
      direction: (
        /** @type {const} */
        ["up", "right", "down", "left"][bits >> 5]
      ),
      row: bits & 3,
      column: bits >> 2 & 3,
      isFour: (bits & 16) > 0
    }),
    spacing: /[\r\n\t]+/g,
    // A space is a digit.
    textAfter: new RegExp(String.raw`[\r\n]${VERSE_WORD}|\s[Ss](?:core|CORE)\b|(?<! ) +[\r\n]*$`)
  };
  function recordFromVerse(pasted) {
    const text = pasted.normalize("NFC");
    const head = text.slice(0, VERSE_HEADER_WITHIN);
    const header = /(\d{1,2}x\d{1,2})-[^_\s]{0,32}_/i.exec(head);
    if (header)
      return beforeAnyWords(text.slice(header.index + header[0].length), parseSize(header[1]), VERSE_CODEC);
    const old = /(?:\breplay_|^replay:|^replay(?! ))(\dx\d)?/m.exec(head);
    if (!old) return bareVerseRecord(text.replace(/^[\r\n]+/, ""));
    let events = text.slice(old.index + old[0].length);
    const quote = text.charAt(old.index - 1);
    if (/["'`]/.test(quote))
      events = events.trimEnd().slice(0, events.trimEnd().endsWith(quote) ? -1 : void 0);
    return oldVerseRecord(events, parseSize(old[1] ?? "4"));
  }
  function bareVerseRecord(events) {
    if (!/^[ -?]{2,12}[@-\uffff]/.test(events)) return null;
    const first = events.slice(0, OPENING_TILES + LEAST_BARE_MOVES);
    return unlessInvalid(() => verseRecord(first, STANDARD, OLD_VERSE_CODEC)) && oldVerseRecord(events, STANDARD);
  }
  function oldVerseRecord(events, size) {
    const record = beforeAnyWords(events, size, OLD_VERSE_CODEC);
    const { timeline } = record;
    if (!timeline.length) return record;
    const { direction, spawn, after } = timeline.turnAt(timeline.length - 1);
    const isStray = direction === "up" && spawn.cell === 0 && spawn.tile === 2 && canSlide(after.board);
    return isStray ? { ...record, timeline: timeline.upTo(timeline.length - 1) } : record;
  }
  function beforeAnyWords(events, size, codec) {
    const words = events.search(codec.textAfter);
    if (words < 0) return verseRecord(events, size, codec);
    return unlessInvalid(() => verseRecord(events, size, codec)) ?? verseRecord(events.slice(0, words), size, codec);
  }
  function verseRecord(events, size, codec) {
    const digits = events.replace(codec.spacing, "");
    const length = codec.eventLength;
    let start = emptyBoard(size);
    const steps = [];
    for (let index = 0; index < Math.max(digits.length / length, OPENING_TILES); index++) {
      try {
        const { direction, spawn } = verseStep(digits.slice(index * length, (index + 1) * length), size, codec);
        if (index >= OPENING_TILES) steps.push({ direction, spawn });
        else if (start.cells[spawn.cell]) throw new InputError(`cell ${spawn.cell} is not an empty cell`);
        else start = withTile(start, spawn);
      } catch (error) {
        if (steps.length) foreignRecord(start, steps);
        const name = index < OPENING_TILES ? `opening tile ${index + 1}` : `move ${index + 1 - OPENING_TILES}`;
        throw new InputError(`${name}: ${messageOf(error)}`);
      }
    }
    return foreignRecord(start, steps);
  }
  function verseStep(event, size, codec) {
    if (event.length < codec.eventLength || event.endsWith("\uFFFD")) {
      throw new InputError(message("verse-cut-short"));
    }
    let bits = 0;
    for (const digit of event) {
      const value = codec.digits.indexOf(digit);
      if (value < 0) throw new InputError(message("verse-character", { value: quoted(digit) }));
      bits = bits << 7 | value;
    }
    const { direction, row, column, isFour } = codec.unpack(bits);
    if (row >= size.rows || column >= size.columns) {
      throw new InputError(message("verse-cell", { size: sizeText(size), row: row + 1, column: column + 1 }));
    }
    return { direction, spawn: { cell: row * size.columns + column, tile: isFour ? 4 : 2 } };
  }

  // src/game/replays.js
  function readRecords(bytes) {
    return isRpl(bytes) ? recordsFromRpl(bytes) : [recordFromText(bytes)];
  }
  function recordFromText(bytes) {
    const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
    if (!text.trim()) throw new InputError("there is no game to read: it is empty");
    if (isRecordText(text)) {
      return recordFromJson(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1 || void 0));
    }
    const replay2 = text.slice(0, -1).includes("\uFFFD") ? new TextDecoder("windows-1252").decode(bytes) : text;
    const record = recordFromVerse(replay2) ?? recordFromLog(text);
    if (record) return record;
    if (text.trimStart().startsWith("{")) return recordFromJson(text);
    throw new InputError(message("not-a-game"));
  }
  function isReplayText(text) {
    try {
      return isRecordText(text) || Boolean(recordFromVerse(text) ?? recordFromLog(text));
    } catch (error) {
      return Boolean(messageOf(error));
    }
  }
  function isRecordText(text) {
    return text.includes("{") && text.includes('"format"');
  }
  function encodingOf([first, second]) {
    if (first === 255 && second === 254 || second === 0) return "utf-16le";
    return first === 254 && second === 255 || first === 0 ? "utf-16be" : "utf-8";
  }
  function foreignRecord(start, steps) {
    const isOpening = start.cells.filter(Boolean).length === OPENING_TILES && maxTile(start) <= 4;
    const timeline = Timeline.startingAt(start);
    const marks = isOpening ? [] : ["setup"];
    const empty = recordToObject({ timeline, seed: null, fours: FOURS, goal: WINNING_TILE, marks });
    const heading = Object.entries(empty).filter(([key]) => key !== "board" && key !== "score");
    const entries = steps.map(({ direction, spawn }) => [direction, spawn.cell, spawn.tile]);
    return recordFromObject({ ...Object.fromEntries(heading), steps: entries });
  }

  // src/app/dom.js
  function byId(id, type) {
    const found = document.getElementById(id);
    if (!(found instanceof (type ?? HTMLElement))) throw new TypeError(`the page has no suitable #${id}`);
    return (
      /** @type {T} */
      found
    );
  }
  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }
  function onClick(id, action) {
    byId(id).addEventListener("click", () => action());
  }
  function setText(id, text) {
    if (byId(id).textContent !== text) byId(id).textContent = text;
  }
  function fillList(id, items) {
    byId(id).replaceChildren(...items);
    byId(id).closest("section")?.toggleAttribute("hidden", !items.length);
  }
  function setAvailable(id, available) {
    byId(id).ariaDisabled = String(!available);
  }
  function showIcon(id, icon) {
    byId(id).querySelector("use")?.setAttribute("href", `#icon-${icon}`);
  }

  // src/app/input/focus.js
  var TEXT_FIELD = "textarea, input:not([type=range], [type=radio], [type=checkbox], [type=file])";
  var LIST_KEYS = /^(Arrow|Page|Home$|End$|Enter$| $|\d$)/;
  var focusedByPointer = false;
  var keyedControl = null;
  function isDialogOpen() {
    return document.querySelector("dialog[open]") !== null;
  }
  function focusBoard() {
    if (isDialogOpen()) return;
    byId("board").focus({ preventScroll: true });
    focusedByPointer = false;
  }
  function isForControl({ target, key, ctrlKey, altKey, metaKey, isComposing }) {
    if (ctrlKey || altKey || metaKey || isComposing) return true;
    if (!(target instanceof Element) || target.closest("dialog:not([open])")) return false;
    return target.matches(TEXT_FIELD) || !focusedByPointer && usesKey(target, key);
  }
  function usesKey(control, key) {
    if (control.matches("select, input[type=radio]")) return LIST_KEYS.test(key);
    return control.matches("button, a") && (key === "Enter" || key === " ");
  }
  function watchFocus() {
    const early = { capture: true };
    addEventListener("pointerdown", () => [focusedByPointer, keyedControl] = [true, null], early);
    addEventListener("keydown", noteKey, early);
    addEventListener("click", noteClick, early);
    addEventListener("change", ({ target }) => {
      if (target instanceof HTMLSelectElement && target !== keyedControl) focusBoard();
    });
  }
  function noteKey(event) {
    const { key, target } = event;
    keyedControl = target;
    if (key === "Tab") focusedByPointer = false;
    byId("board").classList.toggle("tabbed", key === "Tab");
    if (key !== "Escape" || isDialogOpen() || !(target instanceof Element) || !target.matches(TEXT_FIELD))
      return;
    event.preventDefault();
    focusBoard();
  }
  function noteClick({ target, detail }) {
    if (!detail || !(target instanceof Element) || target.closest("dialog")) return;
    if (!target.closest(`select, ${TEXT_FIELD}, label.field`)) focusBoard();
  }

  // src/app/input/keys.js
  var STEERING_CODES = { KeyW: "up", KeyS: "down", KeyA: "left", KeyD: "right" };
  var STEERING_NAMES = {
    arrowup: "up",
    arrowdown: "down",
    arrowleft: "left",
    arrowright: "right",
    k: "up",
    j: "down",
    h: "left",
    l: "right"
  };
  function keyName({ key, code }) {
    const foreign = /^\p{Letter}$/u.test(key) && !/^[a-z]$/i.test(key) && code.startsWith("Key");
    return (foreign ? code.slice("Key".length) : key).toLowerCase();
  }
  function directionOf(event) {
    return STEERING_CODES[event.code] ?? STEERING_NAMES[keyName(event)];
  }

  // src/app/view/dialog.js
  function openDialog(id) {
    closeDialogs();
    byId(id, HTMLDialogElement).showModal();
    tellDialogChange();
  }
  function tellDialogChange() {
    document.dispatchEvent(new Event("dialog-change"));
  }
  function onDialogChange(listener) {
    document.addEventListener("dialog-change", listener);
  }
  function closeDialogs() {
    const dialog = document.querySelector("dialog[open]");
    if (!(dialog instanceof HTMLDialogElement)) return;
    dialog.close();
    tellDialogChange();
  }
  function wireDialogs() {
    for (const dialog of document.querySelectorAll("dialog")) {
      let pressedOutside = false;
      dialog.addEventListener("pointerdown", ({ target }) => pressedOutside = target === dialog);
      dialog.addEventListener("click", ({ target }) => {
        const onCloser = target instanceof Element && target.closest("[data-close]");
        if (onCloser || target === dialog && pressedOutside) closeDialogs();
      });
      dialog.addEventListener("cancel", closeDialogs);
      dialog.addEventListener("close", tellDialogChange);
    }
  }

  // src/app/dialogs/menu.js
  function addMenuActions(actions) {
    for (const [id, action] of Object.entries(actions)) {
      onClick(id, () => {
        closeDialogs();
        action();
      });
    }
  }
  function wireMenu() {
    byId("menu").addEventListener("keydown", (event) => {
      if (keyName(event) !== "p" || event.repeat || isForControl(event)) return;
      event.preventDefault();
      closeDialogs();
    });
  }

  // src/app/view/notice.js
  var noticeAge = 0;
  function showNotice(text, offer) {
    const dismiss = { className: "dismiss", ariaLabel: "Dismiss", onclick: () => hideNotice() };
    const buttons = [element("button", dismiss, "\xD7")];
    if (offer) {
      const onclick = () => {
        hideNotice();
        offer.run();
      };
      buttons.unshift(element("button", { className: "offer", onclick }, offer.label));
    }
    noticeAge = 0;
    byId("notice").replaceChildren(element("div", {}, element("p", {}, text), ...buttons));
  }
  function ageNotice(life) {
    if (++noticeAge === life) hideNotice();
  }
  function hasNotice(text) {
    const shown2 = byId("notice").querySelector("p");
    return shown2 !== null && (text === void 0 || shown2.textContent === text);
  }
  function hideNotice() {
    const notice = byId("notice");
    if (notice.contains(document.activeElement)) focusBoard();
    notice.replaceChildren();
  }

  // src/app/view/wording.js
  var NUMBER_FORMAT = new Intl.NumberFormat("en");
  function formatNumber(number) {
    return NUMBER_FORMAT.format(number);
  }
  function counted(count, noun) {
    return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
  }
  function formatTime(ms, decimals = 1) {
    const [hours, minutes, seconds] = [ms / 36e5, ms / 6e4 % 60, ms / 1e3 % 60].map(Math.floor);
    const padded = (number) => String(number).padStart(2, "0");
    const tenths = decimals ? `.${Math.floor(ms / 100) % 10}` : "";
    return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds)}${tenths}`;
  }
  function sizeLabel(size) {
    return size.replace("x", "\xD7");
  }
  function dailyLabel(day) {
    return `Daily ${day}`;
  }
  function marksLabel(marks) {
    if (marks.includes("followed")) return "followed";
    if (marks.includes("setup")) return "practice";
    return marks.length ? "assisted" : "";
  }
  function factLine(...facts) {
    return facts.filter(Boolean).join(" \xB7 ");
  }
  function sentence(words) {
    return /[.?]$/.test(words) ? words : `${words}.`;
  }

  // src/daily/bot.js
  var DEPTH = 3;
  var CELLS = 16;
  var LOSS = -2e4;
  var POINT = 4;
  var EMPTY_CELL = 40;
  var rules = new GridRules(STANDARD, DEPTH + 1);
  var { exponents } = rules;
  function pointsIn(board) {
    let points = 0;
    for (let at = board; at < board + CELLS; at++) if (exponents[at]) points += exponents[at] - 1 << exponents[at];
    return points;
  }
  function disorder(head, gap) {
    let rises = 0;
    let falls = 0;
    for (let at = head; at < head + 3 * gap; at += gap) {
      const change = (1 << exponents[at + gap]) - (1 << exponents[at]);
      if (change > 0) rises += change;
      else falls -= change;
    }
    return Math.min(rises, falls);
  }
  function tidiness(board) {
    let value = EMPTY_CELL * rules.countEmpty(board);
    for (let line = 0; line < 4; line++) value -= disorder(board + 4 * line, 1) + disorder(board + line, 4);
    return value;
  }
  function afterstateValue(afterstate, depth, left) {
    if (!left) return POINT * pointsIn(afterstate);
    if (!depth) return POINT * pointsIn(afterstate) + tidiness(afterstate);
    let sum = 0;
    for (let at = afterstate; at < afterstate + CELLS; at++) {
      if (exponents[at]) continue;
      for (const [exponent, tenths] of [[1, 9], [2, 1]]) {
        exponents[at] = exponent;
        sum += tenths * Math.max(LOSS, ...moveValues(afterstate, depth, left));
      }
      exponents[at] = 0;
    }
    return Math.floor(sum / (10 * rules.countEmpty(afterstate)));
  }
  function moveValues(board, depth, left) {
    const afterstate = board + rules.stride;
    return DIRECTIONS.map(
      (_, direction) => rules.slide(board, direction, afterstate) ? afterstateValue(afterstate, depth - 1, left - 1) : -Infinity
    );
  }
  function botMove(board, left) {
    rules.encode(board.cells, 0);
    const values = moveValues(0, DEPTH, left);
    return DIRECTIONS[values.indexOf(Math.max(...values))];
  }

  // src/daily/days.js
  var DAY_MS = 864e5;
  function dayNumber(day) {
    return Date.parse(day) / DAY_MS;
  }
  function daysAfter(day, days) {
    return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
  }
  function firstOfMonth(day) {
    return `${day.slice(0, 8)}01`;
  }
  function weeksAround(day) {
    const first = firstOfMonth(day);
    const before = (new Date(first).getUTCDay() + 6) % 7;
    const weeks = Array.from(
      { length: 6 },
      (_, week) => Array.from({ length: 7 }, (_2, weekday) => {
        const each = daysAfter(first, 7 * week + weekday - before);
        return firstOfMonth(each) === first ? each : null;
      })
    );
    return weeks.filter((week) => week.some(Boolean));
  }

  // src/daily/challenge.js
  var DAILY_MOVES = 40;
  var SCORE_LIMIT = 1e4;
  var LARGEST_TILES = [128, 256, 512];
  var DIVISORS = [1, 1, 2, 2, 4, 4, 8, 8, 16];
  var FIRST_COUNTER = 2 ** 30;
  var BY_INITIAL = { u: "up", d: "down", l: "left", r: "right" };
  var Challenge = class _Challenge {
    /** @type {Turn[]} */
    turns = [];
    #luck;
    /** Throws an InputError if a move cannot be made. @param {string} day @param {string} moves Their initials. */
    constructor(day, moves = "") {
      this.day = day;
      this.#luck = { seed: dayNumber(day), fours: FOURS };
      const largest = LARGEST_TILES[draw(this.#luck.seed, FIRST_COUNTER - 1).high % LARGEST_TILES.length];
      let board = emptyBoard(STANDARD);
      for (const [count, divisor] of DIVISORS.entries()) {
        const { cell } = (
          /** @type {Spawn} */
          chooseSpawn(board, this.#luck, FIRST_COUNTER + count)
        );
        board = withTile(board, { cell, tile: largest / divisor });
      }
      this.start = { board, score: 0 };
      for (const initial of moves)
        if (!BY_INITIAL[initial] || !this.play(BY_INITIAL[initial])) throw new InputError("a move cannot be made");
    }
    /** The bot's whole game on that day. @param {string} day */
    static ofBot(day) {
      const game = new _Challenge(day);
      while (!game.over) game.play(botMove(game.position.board, game.movesLeft));
      return game;
    }
    get moves() {
      return this.turns.map(({ direction }) => direction[0]).join("");
    }
    get position() {
      return this.turns.at(-1)?.after ?? this.start;
    }
    get score() {
      return this.position.score;
    }
    get movesLeft() {
      return DAILY_MOVES - this.turns.length;
    }
    get over() {
      return !this.movesLeft || !canSlide(this.position.board);
    }
    /** The score after so many moves, or at the end if that came sooner. @param {number} moves */
    scoreAfter(moves) {
      return this.turns[moves - 1]?.after.score ?? this.score;
    }
    /** Null if nothing moves, or the game is over. @param {Direction} direction */
    play(direction) {
      if (this.over) return null;
      const counter = FIRST_COUNTER + DIVISORS.length + this.turns.length;
      const turn = step(this.position, direction, (afterstate) => chooseSpawn(afterstate, this.#luck, counter));
      if (turn) this.turns.push(turn);
      return turn;
    }
  };

  // src/daily/tries.js
  var DAYS_TO_FINISH = 2;
  var replayed = /* @__PURE__ */ new Map();
  function replay(day, moves) {
    const known = replayed.get(day);
    const game = known?.moves === moves ? known : new Challenge(day, moves);
    replayed.set(day, game);
    return game;
  }
  function checkedTry({ moves, at }, day) {
    if (typeof moves !== "string" || moves.length > DAILY_MOVES || !Number.isSafeInteger(at))
      throw new InputError("it is damaged");
    replay(checkedDay(day), moves);
    return { moves, at };
  }
  function standingTry(one, other, day) {
    const played = ({ moves }) => replay(day, moves).over ? DAILY_MOVES : moves.length;
    const order = played(other) - played(one) || one.at - other.at || (one.moves < other.moves ? -1 : 1);
    return order < 0 ? one : other;
  }
  function isDailyScore(score) {
    return Number.isInteger(score) && Number(score) >= 0 && Number(score) <= SCORE_LIMIT;
  }
  function checkedScore(score, day) {
    checkedDay(day);
    if (isDailyScore(score)) return score;
    throw new InputError("it is damaged");
  }
  var TRIES = new Collection({
    kind: "daily",
    section: "dailies",
    noun: "daily games",
    checked: checkedTry,
    merged: standingTry
  });
  var FRIENDS = new Collection({
    kind: "friend",
    section: "friends",
    noun: "friends\u2019 scores",
    checked: checkedScore,
    merged: (own, other) => Math.max(own, other)
  });
  function shapeOf2(board) {
    const lines = DIRECTIONS.flatMap((direction) => linesOf(board, direction));
    return lines.map((line) => line.map((cell) => board.cells[cell]).join()).sort().join("/");
  }
  var DailyTries = class {
    #store;
    /** @param {Store} store */
    constructor(store) {
      this.#store = store;
    }
    /** The earliest day that has a try, if any has. @returns {string | undefined} */
    get firstDay() {
      return TRIES.ids(this.#store)[0];
    }
    /** That day's game, as far as it has been played. @param {string} day */
    game(day) {
      return replay(day, TRIES.get(this.#store, day)?.moves ?? "");
    }
    /**
     * Add a move to the stored try. Call it from `session.transact`, so that tabs take turns.
     * @param {string} day @param {Direction} direction @param {number} now
     */
    play(day, direction, now) {
      const game = new Challenge(day, this.game(day).moves);
      const turn = game.play(direction);
      if (turn) TRIES.put(this.#store, day, { moves: game.moves, at: now });
      return turn;
    }
    /** Whether that day's game was finished, and whether in time for the streak. @param {string} day */
    outcome(day) {
      const stored = TRIES.get(this.#store, day);
      if (!stored || !replay(day, stored.moves).over) return null;
      return stored.at < Date.parse(day) + DAYS_TO_FINISH * DAY_MS ? "in time" : "late";
    }
    /** The days in a row up to this one, or up to the day before while this one is still to play. @param {string} day */
    streak(day) {
      const last = this.outcome(day) ? day : daysAfter(day, -1);
      let days = 0;
      while (this.outcome(daysAfter(last, -days)) === "in time") days++;
      return days;
    }
    /** The streak that finishing yesterday's game would save, or 0. @param {string} today */
    streakAtRisk(today2) {
      const yesterday = daysAfter(today2, -1);
      return this.outcome(yesterday) ? 0 : this.streak(yesterday);
    }
    /** Whether a try that can still count stands on this board. @param {Board} board @param {string} today */
    isWaitingOn(board, today2) {
      const games = Array.from({ length: DAYS_TO_FINISH }, (_, ago) => this.game(daysAfter(today2, -ago)));
      return games.some((game) => !game.over && shapeOf2(game.position.board) === shapeOf2(board));
    }
    /** The score that the last link opened for that day claimed. @param {string} day */
    friend(day) {
      return FRIENDS.get(this.#store, day);
    }
    /** @param {string} day @param {number} score */
    noteFriend(day, score) {
      FRIENDS.put(this.#store, day, score);
    }
  };

  // src/daily/sharing.js
  var MOVES_IN_A_SQUARE = 5;
  var SQUARES = { ahead: "\u{1F7E9}", behind: "\u2B1C", stuck: "\u2B1B" };
  function race(game, bot) {
    return Array.from({ length: DAILY_MOVES / MOVES_IN_A_SQUARE }, (_, square) => {
      const moves = (square + 1) * MOVES_IN_A_SQUARE;
      if (game.turns.length < moves) return "stuck";
      return game.scoreAfter(moves) >= bot.scoreAfter(moves) ? "ahead" : "behind";
    });
  }
  function shareText(game, bot, streak, address) {
    const [own, bots] = [game, bot].map(({ score }) => score.toLocaleString("en"));
    return [
      `Twofold daily ${game.day}`,
      `Me ${own} \xB7 Bot ${bots}${streak > 1 ? ` \xB7 ${streak} days in a row` : ""}`,
      race(game, bot).map((state) => SQUARES[state]).join(""),
      `${address}#challenge=${game.day}&score=${game.score}`
    ].join("\n");
  }
  function readChallengeLink(link, today2) {
    const claim = linkValue(link, "score") ?? "";
    const score = /^\d+$/.test(claim) && isDailyScore(Number(claim)) ? Number(claim) : null;
    return { day: checkedDay(linkValue(link, "challenge") || today2), score };
  }

  // src/app/dialogs/links.js
  function openLink({ store, session, screens }, link) {
    if (linkHas(link, "challenge")) {
      const { day, score } = readChallengeLink(link, today());
      if (score !== null) new DailyTries(store).noteFriend(day, score);
      return screens.open({ screen: "daily", day });
    }
    if (linkHas(link, "advice")) return screens.open({ screen: "follow" });
    const game = gameFromLink(link);
    if (!linkHas(link, "analysis")) return session.begin(game);
    screens.open(analysisRoute(game.board, { goal: game.goal, fours: game.luck.fours }));
  }

  // src/app/dialogs/files.js
  var MAX_RECORD_MB = 16;
  var MAX_BACKUP_MB = 64;
  var DOWNLOAD_LIFE_MS = 6e4;
  var LONGEST_LINK_TEXT = 2e3;
  var JSON_START = /^\s*\{/;
  function download(name, json) {
    const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
    element("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
  }
  function exportRecord(record) {
    const { board, score } = record.timeline.positionAfter(record.timeline.length);
    download(`twofold-${sizeText(board)}-${score}.json`, recordToJson(record));
  }
  function exportBackup(store) {
    download(`twofold-backup-${today()}.json`, backupToJson(store));
  }
  function checkFileSize(file, megabytes) {
    if (file.size > megabytes * 2 ** 20) throw new InputError(`it is larger than ${megabytes} MB`);
  }
  function readFile(file, method) {
    return new Promise((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve(String(reader.result));
      reader.onerror = () => reject(new InputError("the browser could not read it"));
      reader[method](file);
    });
  }
  async function readRecordFile(file) {
    checkFileSize(file, MAX_RECORD_MB);
    return readRecords(new Uint8Array(await file.arrayBuffer()));
  }
  function isImage({ type }) {
    return type.startsWith("image/");
  }
  var Importer = class {
    #parts;
    /**
     * @param {{store: Store, session: Session, screens: Screens, appearance: Appearance,
     *   screenshots: {read: (image: Blob) => Promise<boolean>}}} parts
     */
    constructor(parts) {
      this.#parts = parts;
      const pasted = byId("pasted", HTMLTextAreaElement);
      onClick("open-pasted", async () => {
        if (await this.#take(new Blob([pasted.value]))) pasted.value = "";
      });
      document.addEventListener("paste", ({ target, clipboardData, defaultPrevented }) => {
        const images = [...clipboardData?.files ?? []].filter(isImage);
        if (images.length && !defaultPrevented) return void this.#takeAll(images);
        if (defaultPrevented || target instanceof Element && target.matches("dialog[open] input, textarea"))
          return;
        const text = clipboardData?.getData("text") ?? "";
        if (JSON_START.test(text) || isReplayText(text)) this.#take(new Blob([text]));
      });
      const chooser = byId("import-file", HTMLInputElement);
      chooser.addEventListener("change", () => {
        this.#takeAll([...chooser.files ?? []]);
        chooser.value = "";
      });
      for (const id of ["import", "import-all"]) onClick(id, () => chooser.click());
      for (
        const type of
        /** @type {const} */
        ["dragover", "drop"]
      ) {
        addEventListener(type, (event) => {
          if (!event.dataTransfer?.types.includes("Files")) return;
          event.preventDefault();
          if (type === "drop") this.#takeAll([...event.dataTransfer.files]);
        });
      }
    }
    /** It stops at a file that is refused, so that its message stays in view. @param {File[]} files */
    async #takeAll(files) {
      for (const file of files) if (!await this.#take(file)) return;
    }
    /** @param {Blob} file @returns {Promise<boolean>} whether it was opened */
    async #take(file) {
      if (isImage(file)) return this.#parts.screenshots.read(file);
      closeDialogs();
      try {
        checkFileSize(file, MAX_BACKUP_MB);
        const text = await readFile(file, "readAsText");
        const link = text.length <= LONGEST_LINK_TEXT && !isReplayText(text) && linkInText(text);
        if (isBackup(text)) await this.#parts.session.transact(() => this.#restore(text));
        else if (link) openLink(this.#parts, link);
        else this.#open(await readRecordFile(file));
        return true;
      } catch (error) {
        const name = file instanceof File ? quoted(file.name) : "The pasted game";
        showNotice(sentence(`${name} cannot be opened: ${messageOf(error)}`));
        return false;
      }
    }
    /** @param {GameRecord[]} records */
    #open(records) {
      const { session, screens } = this.#parts;
      const [id] = records.map((record) => session.addImport(record));
      screens.open({ screen: "replay", line: { id } });
      if (records.length === 1) return;
      const games = `${records.length} separate games`;
      showNotice(`The replay leaves some moves out, so it is read as ${games}. The rest are in Your games.`);
    }
    /** @param {string} text */
    #restore(text) {
      const { store, session, screens, appearance } = this.#parts;
      const { games, skipped } = restoreBackup(store, text);
      session.storageChanged();
      appearance.apply();
      screens.home();
      const rest = skipped.length ? ` Its ${skipped.map(quoted).join(", ")} needs a newer Twofold.` : "";
      const saved = games.filter((id) => session.saves.isSaved(id)).length;
      showNotice(restoreOutcome(saved, games.length, store.problem !== null) + rest);
    }
  };
  function restoreOutcome(saved, total, hasProblem) {
    const games = `the backup\u2019s ${counted(total, "game")}`;
    if (saved < total) return `${saved ? `Only ${saved}` : "None"} of ${games} could be saved. Keep the file.`;
    const rest = hasProblem ? " The rest of it may not be saved, so keep the file." : "";
    return `Your games now has ${games}.${rest}`;
  }

  // src/app/dialogs/share.js
  function pageAddress() {
    return location.href.split(/[?#]/)[0];
  }
  var ShareDialog = class {
    #session;
    /** @param {{session: Session}} parts */
    constructor({ session }) {
      this.#session = session;
      onClick("copy-seed", () => copyField("link-seed", "share-status"));
      onClick("copy-board", () => copyField("link-board", "share-status"));
      onClick("export", () => exportRecord(recordOf(session.game)));
    }
    open() {
      const { game } = this.#session;
      byId("link-seed", HTMLInputElement).value = pageAddress() + seedLink(game);
      byId("link-board", HTMLInputElement).value = pageAddress() + boardLink(game);
      byId("share-status").textContent = "";
      openDialog("share");
    }
  };
  async function copyField(id, statusId) {
    const field = byId(id, HTMLInputElement);
    try {
      await navigator.clipboard.writeText(field.value);
      byId(statusId).textContent = "Link copied.";
    } catch {
      field.select();
      byId(statusId).textContent = "The browser would not copy it. The link is selected: copy it yourself.";
    }
  }

  // src/app/view/speech.js
  function announce(text) {
    byId("announcer").replaceChildren(element("p", {}, text));
  }
  function describeCell(board, cell) {
    return `${board.cells[cell] || "Empty"}, ${cellName(cell, board.columns)}.`;
  }
  function describeBoard(board) {
    return rowsOf(board).map((row, index) => `Row ${index + 1}: ${row.map((tile) => tile || "empty").join(", ")}.`).join(" ");
  }
  function describeTurn({ direction, slide: { paths }, spawn, after: { board, score } }, { hasScore = true } = {}) {
    const made = paths.filter(({ to }, index) => to === paths[index - 1]?.to).map(({ to }) => board.cells[to]);
    const merges = made.length ? ` Made ${made.join(", ")}.${hasScore ? ` Score ${score}.` : ""}` : "";
    return `Moved ${direction}.${merges} New ${spawn.tile} at ${cellName(spawn.cell, board.columns)}.`;
  }

  // src/app/input/size-picker.js
  var SizePicker = class {
    #rows;
    #columns;
    /** @param {string} prefix Of the lists' ids. @param {(size: Size) => void} changed */
    constructor(prefix, changed) {
      this.#rows = byId(`${prefix}-rows`, HTMLSelectElement);
      this.#columns = byId(`${prefix}-columns`, HTMLSelectElement);
      for (const list of [this.#rows, this.#columns]) {
        for (let side = MIN_SIDE; side <= MAX_SIDE; side++) list.add(new Option(String(side)));
        list.addEventListener("change", () => changed(this.size));
      }
    }
    /** @returns {Size} */
    get size() {
      return { rows: Number(this.#rows.value), columns: Number(this.#columns.value) };
    }
    set size({ rows, columns }) {
      this.#rows.value = String(rows);
      this.#columns.value = String(columns);
    }
  };

  // src/app/view/palette.js
  var DARK_INK = "#1b1a33";
  var LIGHT_INK = "#ffffff";
  var PAPER_PAST_2048 = "#17162e";
  var COLOURS_TO_2048 = [
    ["#ffffff", DARK_INK],
    ["#aeebd5", DARK_INK],
    ["#4fcbbf", DARK_INK],
    ["#5cb4f2", DARK_INK],
    ["#3c62dd", LIGHT_INK],
    ["#7443d4", LIGHT_INK],
    ["#b833a4", LIGHT_INK],
    ["#d42f5b", LIGHT_INK],
    ["#fb7c4f", DARK_INK],
    ["#fdab3d", DARK_INK],
    ["#ffdc42", DARK_INK]
  ];
  var DARK_THEME_COLOURS = [
    ["#474869", LIGHT_INK],
    ["#2c6b70", LIGHT_INK]
  ];
  var INKS_PAST_2048 = ["#ffdc42", "#6fe6d2", "#7cc4ff", "#bfa1ff", "#ff93df", "#ff9d7a"];
  function paperAndInk(exponent, dark) {
    const listed = dark && DARK_THEME_COLOURS[exponent - 1] || COLOURS_TO_2048[exponent - 1];
    return listed ?? [
      dark ? "#06060d" : PAPER_PAST_2048,
      INKS_PAST_2048[(exponent - 1 - COLOURS_TO_2048.length) % INKS_PAST_2048.length]
    ];
  }
  function tileColours(tile, dark) {
    const exponent = Math.round(Math.log2(tile));
    const [paper, ink] = paperAndInk(exponent, dark);
    if (tile < WINNING_TILE) return { paper, ink, fold: paperAndInk(exponent + 1, dark)[0], edge: null };
    if (tile === WINNING_TILE) return { paper, ink, fold: LIGHT_INK, edge: null };
    return { paper, ink, fold: ink, edge: dark ? ink : null };
  }
  function tileLabel(tile, maxDigits) {
    const digits = String(tile);
    if (digits.length <= Math.max(maxDigits, 4)) return digits;
    const thousands = Math.floor((digits.length - 1) / 3);
    return digits.slice(0, -3 * thousands) + "kMGTPE"[thousands - 1];
  }

  // src/app/view/chip.js
  var LARGEST_CHOICE_EXPONENT = 17;
  function tileChip(tile, dark) {
    const chip = element("span", { className: "chip" }, tileLabel(tile, 4));
    const { paper, ink } = tileColours(tile, dark);
    Object.assign(chip.style, { background: paper, color: ink });
    return chip;
  }
  function tileChoices(dark) {
    return Array.from({ length: LARGEST_CHOICE_EXPONENT + 1 }, (_, exponent) => {
      const tile = exponent && 2 ** exponent;
      const face = tile ? tileChip(tile, dark) : element("span", { className: "chip" }, "\xD7");
      face.ariaHidden = "true";
      const isShortened = tile && face.textContent !== String(tile);
      return { tile, name: isShortened ? `${face.textContent}, ${tile}` : String(tile || "Empty"), face };
    });
  }

  // src/app/analysis/editor.js
  var Editor = class {
    names = ["editor"];
    /** @type {Record<string, () => void>} */
    keys = {
      enter: () => this.#paint(this.#stage.cursor),
      " ": () => this.#paint(this.#stage.cursor),
      "+": () => this.#double(),
      "=": () => this.#double(),
      "-": () => this.#change(this.#stage.cursor, (tile) => tile > 2 ? tile / 2 : 0),
      backspace: () => this.#change(this.#stage.cursor, () => 0),
      delete: () => this.#change(this.#stage.cursor, () => 0),
      escape: () => this.#screens.close("editor")
    };
    #draft = new Draft(emptyBoard(STANDARD));
    #brush = 2;
    #text = byId("editor-text", HTMLTextAreaElement);
    #size = new SizePicker("editor", (size) => this.#edit(() => this.#draft.resize(size)));
    #stored;
    #session;
    #stage;
    #screens;
    #appearance;
    #settings;
    /**
     * @param {{store: Store, session: Session, stage: Stage, screens: Screens, appearance: Appearance,
     *   settings: Settings}} parts
     * @param {(board: Board) => void} analyse Called once the editor has closed.
     */
    constructor({ store, session, stage, screens, appearance, settings }, analyse) {
      this.#settings = settings;
      this.#stored = new OpenDraft(store);
      this.#session = session;
      this.#stage = stage;
      this.#screens = screens;
      this.#appearance = appearance;
      appearance.listen(() => this.#layOutBrushes());
      this.#text.addEventListener("input", () => this.#type(this.#text.value));
      this.#text.addEventListener("focus", () => this.#selectUntypedText());
      document.addEventListener("paste", (event) => this.#paste(event));
      onClick("editor-clear", () => this.#edit(() => this.#draft = new Draft(emptyBoard(this.#draft.size))));
      onClick("editor-copy", () => this.#edit(() => this.#draft = new Draft(session.game.board)));
      onClick("editor-other", () => screens.open({ screen: "editor", draft: this.#stored.nextKey }));
      onClick("editor-play", () => this.#finish((game) => session.begin(game)));
      onClick(
        "editor-analyse",
        () => this.#finish(({ board }) => {
          screens.close("editor");
          analyse(board);
        })
      );
      onClick("editor-close", this.keys.escape);
      addEventListener("storage", () => {
        this.#stored.sync();
        if (screens.current === this) this.#noteDraft();
      });
    }
    /** With no board to edit, it opens the last draft. @param {Route} route */
    load({ draft, board }) {
      const stored = draft || !board ? this.#stored.open(draft) : null;
      if (!stored) this.#stored.close();
      this.#draft = stored ?? new Draft(board ?? emptyBoard(STANDARD));
    }
    enter() {
      this.#layOutBrushes();
      this.#show();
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
      this.#change(cell, (tile) => tile === this.#brush ? 0 : this.#brush);
    }
    #double() {
      this.#change(this.#stage.cursor, (tile) => Math.min(2 * tile || 2, MAX_START_TILE));
    }
    /** @param {number | null} cell @param {(tile: number) => number} next */
    #change(cell, next) {
      if (cell === null) return;
      const { board } = this.#draft;
      this.#edit(() => this.#draft.board = withTile(board, { cell, tile: next(board.cells[cell]) }));
      this.#stage.pointAt(cell);
      announce(describeCell(this.#draft.board, cell));
    }
    /** @param {string} text */
    #type(text) {
      this.#edit(() => {
        const board = unlessInvalid(() => parseBoard(text));
        if (board) this.#draft = new Draft(board);
        this.#draft.text = text;
      });
    }
    /** Text that only repeats the board is there to be replaced. */
    #selectUntypedText() {
      if (this.#draft.text === new Draft(this.#draft.board).text) this.#text.select();
    }
    /** A whole board replaces the text, wherever the caret is. @param {ClipboardEvent} event */
    #paste(event) {
      const text = event.clipboardData?.getData("text") ?? "";
      if (this.#screens.current !== this || isDialogOpen() || !unlessInvalid(() => parseBoard(text))) return;
      if (event.target !== this.#text && isReplayText(text)) return;
      event.preventDefault();
      this.#type(text);
    }
    /** @param {(game: Game) => void} use */
    #finish(use) {
      const game = this.#check(() => Game.fromBoard(parseBoard(this.#draft.text)));
      if (!game) return;
      use(Object.assign(game, { goal: this.#settings.goal }));
      if (this.#session.storageProblem !== "full") this.#stored.remove();
    }
    /** @param {() => void} change */
    #edit(change) {
      change();
      this.#stored.save(this.#draft);
      this.#show();
    }
    #noteDraft() {
      this.#screens.update({ screen: "editor", draft: this.#stored.key, board: this.#draft.board });
      byId("editor-other").hidden = !this.#stored.nextKey;
    }
    #show() {
      const { board, text } = this.#draft;
      const { cursor } = this.#stage;
      if (this.#text.value !== text) this.#text.value = text;
      this.#size.size = board;
      this.#stage.show({ board, score: 0 });
      this.#stage.pointAt(cursor !== null && cursor < board.cells.length ? cursor : 0);
      this.#check(() => parseBoard(text));
      this.#noteDraft();
    }
    /**
     * What `read` gives; or null, with its complaint shown under the text.
     * @template Value
     * @param {() => Value} read
     */
    #check(read) {
      let [value, message2] = [
        /** @type {Value | null} */
        null,
        ""
      ];
      try {
        value = read();
      } catch (error) {
        message2 = `Not a position yet: ${messageOf(error)}.`;
      }
      setText("editor-error", message2);
      if (message2) byId("editor-error").scrollIntoView({ block: "nearest" });
      this.#text.ariaInvalid = String(Boolean(message2));
      return value;
    }
    #layOutBrushes() {
      const brushes = tileChoices(this.#appearance.dark).map(({ tile, name, face }) => {
        const input = element("input", {
          type: "radio",
          name: "brush",
          ariaLabel: name,
          checked: tile === this.#brush,
          onchange: () => this.#brush = tile
        });
        return element("label", {}, input, face);
      });
      byId("brushes").replaceChildren(...brushes);
    }
  };

  // src/store/followed.js
  function reach(game, board) {
    const { moves: now, timeline } = game;
    for (const moves of [now, timeline.length, now - 1, timeline.length - 1].filter((each) => each >= 0)) {
      const from = timeline.positionAfter(moves).board;
      const next = stepBetween(from, board);
      if (!next && !isSameBoard(from, board)) continue;
      game.seek(moves);
      if (next) game.play(next.direction, next.spawn);
      return true;
    }
    return false;
  }
  var Followed = class {
    /** The part that is open. @type {Game | null} */
    game = null;
    /** The parts that `back` has left, the latest first. @type {Game[]} */
    #later = [];
    /** The save as this tab last saw it. @type {string | null} */
    #revision = null;
    #store;
    #session;
    /** @param {Store} store @param {Session} session */
    constructor(store, session) {
      this.#store = store;
      this.#session = session;
    }
    get earlierPart() {
      const id = this.game?.origin?.id;
      return id ? this.#session.saves.get(id) : null;
    }
    get hasLaterPart() {
      const origin = this.#later.at(-1)?.origin;
      return Boolean(origin) && origin?.id === this.game?.id && origin?.moves === this.game?.moves;
    }
    /** Open the game that was followed last, if there is one. */
    openLatest() {
      const { saves } = this.#session;
      const latest = saves.results().find(({ id, marks }) => isFollowed(marks) && saves.get(id));
      this.#switchTo(latest ? saves.get(latest.id) : null);
    }
    /** Go on with an older game, which becomes the latest. Throws an InputError. @param {string} id @param {number} [moves] */
    resume(id, moves) {
      const game = this.#session.saves.load(id);
      game.seek(moves ?? game.moves);
      this.#switchTo(game);
      this.save();
    }
    /** If another tab has changed the game meanwhile, both stand, as copies. */
    save() {
      const { saves } = this.#session;
      if (!this.game) return;
      if (this.#isChangedElsewhere) this.game.id = saves.unusedId(this.game.id);
      saves.save(this.game);
      this.#revision = saves.revision(this.game.id);
      this.#session.makeRoom();
    }
    /** Put the board right. Throws an InputError if it is empty. @param {Board} board @param {number} goal */
    setBoard(board, goal) {
      const part = Object.assign(Game.fromBoard(board), { goal, seeded: false });
      if (this.#isChangedElsewhere) this.openLatest();
      if (this.game && reach(this.game, board)) return this.save();
      if (this.game && !this.game.timeline.length) this.#leavePart();
      const { game } = this;
      if (!game || !reach(game, board)) {
        part.mark(FOLLOWED);
        part.origin = game && { id: game.id, unaided: false, moves: game.moves, screen: "follow", pausedId: null };
        this.#switchTo(part);
      }
      this.save();
    }
    /** To the part before, which must exist. */
    back() {
      this.#later.push(
        /** @type {Game} */
        this.game
      );
      this.#leavePart();
      this.save();
    }
    /** To the part that `back` left. */
    forward() {
      this.#switchTo(this.#later.pop() ?? this.game);
      this.save();
    }
    get #isChangedElsewhere() {
      return this.game !== null && this.#session.saves.revision(this.game.id) !== this.#revision;
    }
    /** A part with no moves is only a board, and is not kept. */
    #leavePart() {
      const { game, earlierPart } = this;
      if (game && !game.timeline.length && !this.#isChangedElsewhere)
        for (const kind of ["game", "result"]) this.#store.remove(`${kind}:${game.id}`);
      this.#switchTo(earlierPart);
    }
    /** @param {Game | null} game */
    #switchTo(game) {
      this.game = game;
      this.#revision = game && this.#session.saves.revision(game.id);
    }
  };

  // src/coach/answers.js
  var SOURCE_LABELS = {
    page: "From the page\u2019s engine",
    server: "From the server\u2019s tables",
    both: "From the page\u2019s engine and the server\u2019s tables",
    fallback: "From the page\u2019s engine, as the server did not answer in time",
    unfetched: "A guess, as this size\u2019s network could not be fetched"
  };

  // src/app/view/motion.js
  var SLIDE_MS = 95;
  var POP_MS = 170;
  var POP_SWELL = 0.14;
  var APPEAR_DELAY_MS = 55;
  var APPEAR_MS = 150;
  var BUMP_MS = 140;
  var BUMP_CELLS = 0.05;
  function easeOut(elapsed, duration) {
    return 1 - (1 - Math.min(Math.max(elapsed / duration, 0), 1)) ** 3;
  }
  function spotOf({ columns }, cell) {
    return { x: cell % columns, y: Math.floor(cell / columns) };
  }
  function restingSprite(board, cell) {
    return { ...spotOf(board, cell), tile: board.cells[cell], cell, scale: 1, fold: 1 };
  }
  function restingSprites(board) {
    return board.cells.flatMap((tile, cell) => tile ? restingSprite(board, cell) : []);
  }
  function interpolate(sprite, origin, share) {
    return {
      ...sprite,
      x: origin.x + (sprite.x - origin.x) * share,
      y: origin.y + (sprite.y - origin.y) * share
    };
  }
  function stillMotion(board) {
    return { duration: 0, at: () => restingSprites(board) };
  }
  function stretchedMotion(motion, factor) {
    return { duration: motion.duration * factor, at: (elapsed) => motion.at(elapsed / factor) };
  }
  function openingMotion(board) {
    return {
      duration: APPEAR_MS,
      at: (elapsed) => restingSprites(board).map((sprite) => ({ ...sprite, scale: easeOut(elapsed, APPEAR_MS) }))
    };
  }
  function turnMotion({ before, after, slide: { paths }, spawn }, drawn) {
    const drawnAt = new Map(drawn.map((sprite) => [sprite.cell, sprite]));
    const sliding = paths.map(({ from, to }) => ({
      sprite: { ...restingSprite(after.board, to), tile: before.board.cells[from] },
      origin: drawnAt.get(from) ?? spotOf(before.board, from)
    }));
    const merged2 = new Set(
      sliding.map(({ sprite }) => sprite).flatMap(({ cell, tile }) => after.board.cells[cell] > tile ? cell : [])
    );
    const others = restingSprites(after.board).filter(({ cell }) => cell !== spawn.cell && !merged2.has(cell));
    return {
      duration: SLIDE_MS + POP_MS,
      at(elapsed) {
        const spawned = {
          ...restingSprite(after.board, spawn.cell),
          scale: easeOut(elapsed - APPEAR_DELAY_MS, APPEAR_MS)
        };
        if (elapsed < SLIDE_MS) {
          const share = easeOut(elapsed, SLIDE_MS);
          return [spawned, ...sliding.map(({ sprite, origin }) => interpolate(sprite, origin, share))];
        }
        const fold = easeOut(elapsed - SLIDE_MS, POP_MS);
        const scale = 1 + POP_SWELL * Math.sin(Math.PI * fold);
        return [
          spawned,
          ...others,
          ...[...merged2].map((cell) => ({ ...restingSprite(after.board, cell), scale, fold }))
        ];
      }
    };
  }
  function undoMotion({ before: { board }, slide: { paths } }) {
    return {
      duration: SLIDE_MS,
      at: (elapsed) => paths.map(
        ({ from, to }) => interpolate(restingSprite(board, from), spotOf(board, to), easeOut(elapsed, SLIDE_MS))
      )
    };
  }
  function bumpMotion(board, heading) {
    return {
      duration: BUMP_MS,
      at(elapsed) {
        const lean = BUMP_CELLS * Math.sin(Math.PI * easeOut(elapsed, BUMP_MS));
        return restingSprites(board).map((sprite) => ({
          ...sprite,
          x: sprite.x + heading.x * lean,
          y: sprite.y + heading.y * lean
        }));
      }
    };
  }

  // src/app/view/appearance.js
  var SYSTEM_DARK = matchMedia("(prefers-color-scheme: dark)");
  var REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");
  function animationLength() {
    return ANIMATION_LENGTHS[document.documentElement.dataset.animation ?? "normal"];
  }
  var Appearance = class {
    /** @type {(() => void)[]} */
    #listeners = [];
    #applied = "";
    #store;
    #settings;
    /** @param {Store} store */
    constructor(store) {
      this.#store = store;
      this.#settings = new Settings(store);
      for (const query of [SYSTEM_DARK, REDUCED_MOTION]) query.addEventListener("change", () => this.apply());
      this.apply();
    }
    /** @returns {string} "auto", "light" or "dark" */
    get theme() {
      const theme = this.#store.get("theme");
      return theme === "light" || theme === "dark" ? theme : "auto";
    }
    set theme(theme) {
      this.#store.write("theme", theme);
      this.apply();
    }
    /** @returns {string} a key of `ANIMATION_LENGTHS` */
    get animation() {
      return String(this.#settings.feel("animation") ?? (REDUCED_MOTION.matches ? "none" : "normal"));
    }
    set animation(speed) {
      this.#settings.setFeel("animation", speed);
      this.apply();
    }
    get dark() {
      return document.documentElement.dataset.theme === "dark";
    }
    /** @param {() => void} listener */
    listen(listener) {
      this.#listeners.push(listener);
    }
    /** Take up the stored choices, and the system's. */
    apply() {
      document.documentElement.dataset.animation = this.animation;
      const systemTheme = SYSTEM_DARK.matches ? "dark" : "light";
      if (this.#applied === `${this.theme} ${systemTheme}`) return;
      this.#applied = `${this.theme} ${systemTheme}`;
      document.documentElement.dataset.theme = this.theme === "auto" ? systemTheme : this.theme;
      byId("theme-colour", HTMLMetaElement).content = getComputedStyle(document.body).backgroundColor;
      for (const listener of this.#listeners) listener();
    }
  };

  // src/app/view/counter.js
  var COUNT_MS = 240;
  var Counter = class {
    /** The true value, which the text may not have reached. */
    value = 0;
    #shown = 0;
    #frame = 0;
    #output;
    /** @param {HTMLElement} output */
    constructor(output) {
      this.#output = output;
    }
    /** @param {number} value */
    set(value) {
      this.value = value;
      cancelAnimationFrame(this.#frame);
      this.#write(value);
    }
    /** @param {number} value */
    countTo(value) {
      const [from, length] = [this.#shown, COUNT_MS * animationLength()];
      if (value <= from || !length) return this.set(value);
      this.value = value;
      const startedAt = performance.now();
      const tick = () => {
        const share = Math.min((performance.now() - startedAt) / length, 1);
        this.#write(Math.ceil(from + (value - from) * share));
        if (share < 1) this.#frame = requestAnimationFrame(tick);
      };
      cancelAnimationFrame(this.#frame);
      this.#frame = requestAnimationFrame(tick);
    }
    /** @param {number} value */
    #write(value) {
      const text = formatNumber(value);
      this.#shown = value;
      if (this.#output.textContent === text) return;
      this.#output.textContent = text;
      this.#output.style.setProperty("--characters", String(text.length));
    }
  };

  // src/app/view/mirror.js
  function mirrorBoard(body, board) {
    if (body.rows.length !== board.rows || body.rows[0].cells.length !== board.columns) {
      body.replaceChildren(
        ...rowsOf(board).map((row) => element("tr", {}, ...row.map(() => element("td", {}))))
      );
    }
    body.querySelectorAll("td").forEach((cell, index) => {
      const text = String(board.cells[index] || "empty");
      if (cell.textContent !== text) cell.textContent = text;
    });
  }

  // src/app/view/stage.js
  var HEADINGS = { up: { x: 0, y: -1 }, down: { x: 0, y: 1 }, left: { x: -1, y: 0 }, right: { x: 1, y: 0 } };
  var Stage = class {
    /** @type {number | null} */
    cursor = null;
    /** The move that was shown last. @type {Turn | null} */
    lastTurn = null;
    #score = new Counter(byId("score"));
    #mirror = byId("mirror", HTMLTableSectionElement);
    /** @param {BoardView} view */
    constructor(view) {
      this.view = view;
    }
    /** @param {Position} position @param {Motion} [motion] */
    show({ board, score }, motion) {
      this.#showBoard(board, motion);
      this.#score.set(score);
    }
    /** @param {Turn} turn */
    showTurn(turn) {
      this.lastTurn = turn;
      this.#showBoard(turn.after.board, turnMotion(turn, this.view.sprites));
      this.#score.countTo(turn.after.score);
      if (turn.slide.points && animationLength()) {
        byId("gain").replaceChildren(element("span", {}, `+${formatNumber(turn.slide.points)}`));
      }
    }
    /** A legal slide, with no new tile. @param {Position} position @param {Direction} direction */
    showSlide(position, direction) {
      const turn = (
        /** @type {Turn} */
        step(position, direction, ({ cells }) => ({ cell: cells.indexOf(0), tile: 0 }))
      );
      const motion = turnMotion(turn, this.view.sprites);
      this.lastTurn = turn;
      this.show(turn.after, { ...motion, at: (time) => motion.at(time).filter(({ tile }) => tile) });
    }
    /** @param {Turn} turn */
    showUndo(turn) {
      this.show(turn.before, undoMotion(turn));
    }
    /**
     * Go from one point of a game to another, or as near as the game allows. A single move is animated.
     * @param {Timeline} timeline
     * @param {number} from
     * @param {number} wanted
     * @returns {number} how many moves were made before the board now shown
     */
    seek(timeline, from, wanted) {
      const moves = Math.min(Math.max(wanted, 0), timeline.length);
      if (moves === from + 1) this.showTurn(timeline.turnAt(from));
      else if (moves === from - 1) this.showUndo(timeline.turnAt(moves));
      else this.show(timeline.positionAfter(moves));
      return moves;
    }
    /** Show that a slide moves nothing. @param {Direction} direction */
    bump(direction) {
      const { view } = this;
      if (!view.moving) view.show(view.board, bumpMotion(view.board, HEADINGS[direction]));
    }
    /** @param {number | null} cell */
    pointAt(cell) {
      this.cursor = cell;
      this.view.setOverlay("cursor", cell === null ? null : (painter) => painter.paintRing(cell));
    }
    /** Move the cursor, and say what is there. It appears at the top left. @param {Direction} direction */
    explore(direction) {
      const { board } = this.view;
      const heading = this.cursor === null ? { x: 0, y: 0 } : HEADINGS[direction];
      const from = spotOf(board, this.cursor ?? 0);
      const [x, y] = [from.x + heading.x, from.y + heading.y];
      const inside = x >= 0 && x < board.columns && y >= 0 && y < board.rows;
      const cell = inside ? y * board.columns + x : this.cursor ?? 0;
      this.pointAt(cell);
      announce((inside ? "" : "Edge. ") + describeCell(board, cell));
    }
    readAloud() {
      announce(`${describeBoard(this.view.board)} Score ${formatNumber(this.#score.value)}.`);
    }
    /** @param {Board} board @param {Motion} [motion] */
    #showBoard(board, motion) {
      this.pointAt(null);
      this.view.show(board, motion);
      mirrorBoard(this.#mirror, board);
    }
  };

  // src/app/view/annotations.js
  var MOVE_ARROW = { shaft: 0.055, headWidth: 0.25, headLength: 0.4 };
  var TILE_ARROW = { width: 0.05, head: 0.11, inset: 0.16, overlap: 0.28 };
  var RING_WEIGHT = 2;
  var DASH = 0.1;
  var HALO = 0.06;
  var BADGE_RADIUS = 0.15;
  var GOOD_COLOUR = "#087a45";
  var BAD_COLOUR = "#d0103a";
  function annotate(view, annotation) {
    view.setOverlay("annotation", annotation && ((painter) => paintAnnotation(painter, annotation)));
  }
  function paintAnnotation(painter, { move, cells = [], arrows = [], spawns = [], next, trouble }) {
    painter.context.save();
    painter.context.lineJoin = "round";
    paintDashedRings(painter, { cells, next, trouble });
    for (const cell of cells) painter.paintRing(cell, painter.accentColour, RING_WEIGHT);
    for (const cell of spawns) painter.paintRing(cell, BAD_COLOUR);
    if (move) paintMoveArrow(painter, HEADINGS[move]);
    for (const arrow of arrows) if (isStraight(painter.size, arrow)) paintTileArrow(painter, arrow);
    if (next) paintBadge(painter, next.cell, String(next.tile), GOOD_COLOUR);
    for (const cell of spawns) paintBadge(painter, cell, "!", BAD_COLOUR);
    painter.context.restore();
  }
  function paintDashedRings(painter, { cells, next, trouble }) {
    painter.context.setLineDash([DASH * painter.side]);
    if (trouble !== void 0 && !cells.includes(trouble)) painter.paintRing(trouble, BAD_COLOUR);
    if (next) painter.paintRing(next.cell);
    painter.context.setLineDash([]);
  }
  function isStraight(size, { from, to }) {
    const [start, end] = [spotOf(size, from), spotOf(size, to)];
    return start.x === end.x !== (start.y === end.y);
  }
  function paintMoveArrow({ context, size, side, pitch, left, top, dark }, heading) {
    const [along, across] = heading.x ? [size.columns, size.rows] : [size.rows, size.columns];
    const crossing = (line) => line * pitch - (pitch - side) / 2;
    const [middle, lane] = [crossing(along / 2), crossing(Math.floor(across / 2))];
    const reach2 = (along / 2 - 1) * pitch + 0.3 * side;
    const neck = reach2 - MOVE_ARROW.headLength * side;
    context.translate(left + (heading.x ? middle : lane), top + (heading.x ? lane : middle));
    context.rotate(Math.atan2(heading.y, heading.x));
    const half = [
      [-reach2, MOVE_ARROW.shaft * side],
      [neck, MOVE_ARROW.shaft * side],
      [neck, MOVE_ARROW.headWidth * side]
    ];
    context.beginPath();
    for (const [x, y] of half) context.lineTo(x, -y);
    context.lineTo(reach2, 0);
    for (const [x, y] of half.toReversed()) context.lineTo(x, y);
    context.closePath();
    [context.fillStyle, context.strokeStyle] = dark ? [LIGHT_INK, DARK_INK] : [DARK_INK, LIGHT_INK];
    context.lineWidth = HALO * side;
    context.stroke();
    context.fill();
    context.resetTransform();
  }
  function paintTileArrow(painter, { from, to, good }) {
    const { context, side, size } = painter;
    const [start, end] = [from, to].map((cell) => painter.pixelOf(spotOf(size, cell)));
    const aside = (good ? 1 - TILE_ARROW.inset : TILE_ARROW.inset) * side;
    const isLevel = start.y === end.y;
    context.translate(start.x + (isLevel ? side / 2 : aside), start.y + (isLevel ? aside : side / 2));
    context.rotate(Math.atan2(end.y - start.y, end.x - start.x));
    const gap = (0.5 - TILE_ARROW.overlap) * side;
    const [tip, head] = [Math.hypot(end.x - start.x, end.y - start.y) - gap / 2, TILE_ARROW.head * side];
    const shaft = new Path2D(`M${gap},0H${tip}`);
    const barbs = new Path2D(`M${tip - head},${-head}L${tip},0L${tip - head},${head}`);
    context.lineCap = "round";
    context.strokeStyle = LIGHT_INK;
    context.lineWidth = (TILE_ARROW.width + HALO) * side;
    for (const path of [shaft, barbs]) context.stroke(path);
    context.strokeStyle = good ? GOOD_COLOUR : BAD_COLOUR;
    context.lineWidth = TILE_ARROW.width * side;
    context.stroke(barbs);
    context.setLineDash(good ? [] : [0.05 * side, 0.1 * side]);
    context.stroke(shaft);
    context.setLineDash([]);
    context.resetTransform();
  }
  function paintBadge(painter, cell, text, colour) {
    const { context, side, size, fontFamily } = painter;
    const { x, y } = painter.pixelOf(spotOf(size, cell));
    const radius = BADGE_RADIUS * side;
    const width = radius * (1 + text.length);
    context.beginPath();
    context.roundRect(x, y, width, 2 * radius, radius);
    context.strokeStyle = LIGHT_INK;
    context.lineWidth = HALO * side;
    context.stroke();
    context.fillStyle = colour;
    context.fill();
    context.fillStyle = LIGHT_INK;
    context.font = `800 ${1.5 * radius}px ${fontFamily}`;
    context.fillText(text, x + width / 2, y + 1.54 * radius);
  }

  // src/app/coach/advice.js
  var KEYBOARD_ORDER = ["left", "up", "down", "right"];
  var SLOW_ANSWER_MS = 2500;
  function showAdvice(view, list, advice) {
    annotate(view, advice && marksFor(advice));
    fillValues(list, advice);
  }
  function marksFor({ best: move, reason, plan }) {
    if (!plan) return { ...reason, move };
    const { cells, next, trouble } = plan;
    const spawns = reason.against === move ? reason.spawns : [];
    const arrows = plan.kind === "merge" ? pairsIn(next ? [next.cell, ...cells] : cells) : [];
    return {
      move,
      cells,
      next,
      spawns,
      trouble: trouble?.cell,
      arrows: arrows.map(([from, to]) => ({ from, to, good: true }))
    };
  }
  function fillValues(list, advice) {
    list.replaceChildren(...advice ? KEYBOARD_ORDER.map((direction) => valueItem(direction, advice)) : []);
  }
  function valueItem(direction, { best, equal = [], shown: shown2, played, verdict }) {
    const value = shown2[direction];
    const isBest = direction === best || equal.includes(direction);
    const words = factLine(direction, isBest && "best", direction === played && "played");
    const name = element("span", { className: "visually-hidden" }, words, ": ");
    const item = element("li", { className: direction }, name, value ?? "no move");
    item.classList.toggle("best", isBest);
    item.classList.toggle("illegal", !value);
    if (direction === played) item.dataset.verdict = verdict ?? "";
    return item;
  }
  function describeAdvice({ shown: shown2 }) {
    return Object.entries(shown2).map((entry) => entry.join(" ")).join(", ");
  }
  function valuesCaption({ scale, source }) {
    return `${scale.label}. ${SOURCE_LABELS[source]}.`;
  }
  function explainDelay(answer, signal, output) {
    const timer = setTimeout(() => {
      if (!signal.aborted) output.textContent = "Getting ready. The first time can take a minute.";
    }, SLOW_ANSWER_MS);
    return answer.finally(() => clearTimeout(timer));
  }

  // src/app/coach/task.js
  var Task = class {
    /** @type {AbortController | null} */
    #controller = null;
    get running() {
      return this.#controller !== null;
    }
    /**
     * After each wait, `work` must look at the signal before it touches the page.
     * @param {(signal: AbortSignal) => Promise<void>} work
     * @param {(reason: string) => void} failed Not told of work that was cancelled.
     */
    async start(work, failed) {
      this.cancel();
      const controller = this.#controller = new AbortController();
      try {
        await work(controller.signal);
      } catch (error) {
        if (!controller.signal.aborted) failed(messageOf(error));
      } finally {
        if (this.#controller === controller) this.#controller = null;
      }
    }
    cancel() {
      this.#controller?.abort();
      this.#controller = null;
    }
  };

  // src/app/analysis/commentary.js
  var STALE_MS = 300;
  var Commentary = class {
    #task = new Task();
    #timer = 0;
    #button = byId("analysis-ask");
    #adviser;
    #session;
    #view;
    /** @param {{adviser: Adviser, session: Session, stage: Stage}} parts */
    constructor({ adviser, session, stage }) {
      this.#adviser = adviser;
      this.#session = session;
      this.#view = stage.view;
    }
    /** @param {Question} question */
    ask(question) {
      const { board, spoken, answered } = question;
      const giveUp = (text) => {
        this.say(text, spoken);
        answered(null);
      };
      if (!canSlide(board)) return giveUp("No moves are left.");
      if (this.#isUnaidedGame(board)) {
        giveUp("This is the board of your game in Twofold. Advice on it counts as a hint.");
        return this.#offer("Show the advice", async () => {
          await this.#session.transact(() => this.#isUnaidedGame(board) && this.#session.mark("hint"));
          if (!this.#button.hidden) this.ask(question);
        });
      }
      this.#stop();
      annotate(this.#view, null);
      byId("analysis-words").ariaBusy = "true";
      this.#timer = setTimeout(() => this.#showWords("Thinking\u2026"), STALE_MS);
      this.#task.start(
        (signal) => this.#answer(question, signal),
        (reason) => {
          giveUp(sentence(`No advice: ${reason}`));
          this.#offer("Ask again", () => {
            this.#adviser.start();
            this.ask(question);
          });
        }
      );
    }
    /** Words in place of advice. @param {string} text */
    say(text, spoken = "") {
      this.clear(text);
      announce(`${spoken} ${text}`.trim());
    }
    clear(text = "") {
      this.#stop();
      this.#showWords(text);
    }
    #stop() {
      this.#task.cancel();
      clearTimeout(this.#timer);
      byId("analysis-words").ariaBusy = "false";
      if (document.activeElement === this.#button) focusBoard();
      this.#button.hidden = true;
    }
    /** @param {string} text @param {(HintJson & {source: Source}) | null} hint */
    #showWords(text, hint = null) {
      showAdvice(this.#view, byId("analysis-values"), hint);
      setText("analysis-text", text);
      setText("analysis-label", hint ? valuesCaption(hint) : "");
    }
    /** @param {Board} board */
    #isUnaidedGame(board) {
      const { game } = this.#session;
      return !game.marks.size && isSameBoard(board, game.board);
    }
    /** @param {string} label @param {() => void} onclick */
    #offer(label, onclick) {
      Object.assign(this.#button, { textContent: label, onclick, hidden: false });
    }
    /** @param {Question} question @param {AbortSignal} signal */
    async #answer({ board, goal, fours, spoken, isBrief, answered }, signal) {
      const answer = this.#adviser.hint(board, { goal: gameGoal(board, goal), fours, signal });
      const hint = await explainDelay(answer, signal, byId("analysis-text"));
      if (signal.aborted) return;
      this.#stop();
      this.#showWords(isBrief && hint.plan?.text || hint.text, hint);
      announce(`${spoken} Best: ${hint.best}. ${hint.text} ${describeAdvice(hint)}.`.trim());
      answered(hint);
    }
  };

  // src/app/analysis/demonstration.js
  var MOVES = 36;
  var MOVE_MS = 1e3;
  var Demonstration = class {
    #movesLeft = 0;
    #timer = 0;
    #play;
    /** @param {(direction: Direction) => void} play Must lead to a call of `follow`. */
    constructor(play) {
      this.#play = play;
    }
    get running() {
      return this.#movesLeft > 0;
    }
    start() {
      this.#setMovesLeft(MOVES);
    }
    stop() {
      if (this.running) this.#setMovesLeft(0);
    }
    /** Give it each hint as it is shown. @param {HintJson | null} hint */
    follow = (hint) => {
      const move = hint?.best;
      if (!move || !this.running) return this.stop();
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => {
        this.#setMovesLeft(this.#movesLeft - 1);
        this.#play(move);
      }, MOVE_MS);
    };
    /** @param {number} moves */
    #setMovesLeft(moves) {
      clearTimeout(this.#timer);
      this.#movesLeft = moves;
      setText("analysis-demonstrate-label", moves ? "Pause" : "Show me how");
      showIcon("analysis-demonstrate", moves ? "pause" : "play");
      byId("announcer").ariaLive = moves ? "off" : "polite";
    }
  };

  // src/app/analysis/marks.js
  var PLUS = { arm: 0.14, width: 0.04 };
  var BADGE_RADIUS2 = 0.19;
  var DOUBT_COLOUR = "#ffb300";
  function markOpenCells(view, cells) {
    view.setOverlay("open", (painter) => cells.forEach((cell) => paintPlus(painter, cell)));
  }
  function markDoubtfulCells(view, cells) {
    view.setOverlay("doubtful", (painter) => cells.forEach((cell) => paintDoubt(painter, cell)));
  }
  function paintPlus(painter, cell) {
    const { context, side, size } = painter;
    const { x, y } = painter.pixelOf(spotOf(size, cell));
    const [long, short] = [2 * PLUS.arm * side, PLUS.width * side];
    context.fillStyle = painter.accentColour;
    context.fillRect(x + (side - long) / 2, y + (side - short) / 2, long, short);
    context.fillRect(x + (side - short) / 2, y + (side - long) / 2, short, long);
  }
  function paintDoubt(painter, cell) {
    const { context, side, size, fontFamily } = painter;
    const { x, y } = painter.pixelOf(spotOf(size, cell));
    const radius = BADGE_RADIUS2 * side;
    const centre = { x: x + side - 0.6 * radius, y: y + 0.6 * radius };
    painter.paintRing(cell, DOUBT_COLOUR);
    context.beginPath();
    context.arc(centre.x, centre.y, radius, 0, 2 * Math.PI);
    context.fillStyle = DOUBT_COLOUR;
    context.fill();
    context.fillStyle = DARK_INK;
    context.font = `800 ${1.6 * radius}px ${fontFamily}`;
    context.fillText("?", centre.x, centre.y + 0.57 * radius);
  }

  // src/app/analysis/reading.js
  function showReading(view, reading) {
    if (!reading && byId("reading").contains(document.activeElement)) focusBoard();
    byId("reading").hidden = !reading;
    byId("picture").style.backgroundImage = reading ? `url("${reading.picture}")` : "";
    markDoubtfulCells(view, reading?.doubtful ?? []);
    const count = reading?.doubtful.length ?? 0;
    const check = count > 1 ? `Check the ${count} cells marked \u201C?\u201D.` : "Check the cell marked \u201C?\u201D.";
    setText("reading-text", `${count ? check : "Do these match?"} Tap a cell to correct it.`);
    byId("reading").classList.toggle("doubtful", count > 0);
  }
  function describeDoubts({ board, doubtful }) {
    const cells = doubtful.map((cell) => cellName(cell, board.columns)).join("; ");
    return cells ? `These may be misread: ${cells}. Enter corrects them.` : "";
  }
  function askForTile({ board, picture }, cell, dark, chosen) {
    const { x, y } = spotOf(board, cell);
    Object.assign(byId("correct-picture").style, {
      backgroundImage: `url("${picture}")`,
      backgroundSize: `${100 * board.columns}% ${100 * board.rows}%`,
      backgroundPosition: `${100 * x / (board.columns - 1)}% ${100 * y / (board.rows - 1)}%`
    });
    byId("correct-picture").ariaLabel = `The screenshot at ${cellName(cell, board.columns)}`;
    const buttons = tileChoices(dark).map(({ tile, name, face }) => {
      const onclick = () => {
        closeDialogs();
        chosen(tile);
      };
      const isRead = tile === board.cells[cell];
      return element("button", { ariaLabel: name, ariaCurrent: String(isRead), autofocus: isRead, onclick }, face);
    });
    byId("correct-tiles").replaceChildren(...buttons);
    openDialog("correct");
  }

  // src/app/analysis/screen.js
  var MOVES_WITH_PROMPT = 5;
  var MOVES_WITH_NOTICE = 2;
  var AnalysisScreen = class {
    names = ["follow", "analysis"];
    /** @type {Record<string, () => void>} */
    keys = {
      u: () => this.#back(),
      z: () => this.#back(),
      y: () => this.#forward(),
      enter: () => this.#choose(this.#cellForKeys),
      " ": () => this.#choose(this.#cellForKeys),
      2: () => this.#choose(this.#cellForKeys, 2),
      4: () => this.#choose(this.#cellForKeys, 4),
      g: () => this.#toggleDemonstration(),
      escape: () => this.#close()
    };
    /** Whether the board is the player's game in another app. */
    isFollowing = false;
    /** Whether the player places the new tiles. */
    isByHand = true;
    #analysis = new Analysis(noGame());
    /** @type {Reading | null} */
    #reading = null;
    #demonstration = new Demonstration((direction) => this.#playAtRandom(direction));
    #followed;
    #commentary;
    #parts;
    /**
     * @param {{store: Store, session: Session, stage: Stage, screens: Screens, adviser: Adviser,
     *   appearance: Appearance, settings: Settings}} parts
     */
    constructor(parts) {
      this.#parts = parts;
      this.#followed = new Followed(parts.store, parts.session);
      this.#commentary = new Commentary(parts);
      onClick("analysis-back", this.keys.u);
      onClick("analysis-forward", this.keys.y);
      onClick("analysis-demonstrate", this.keys.g);
      onClick("analysis-close", this.keys.escape);
      onClick("reading-accept", () => this.#acceptReading());
      onDialogChange(() => isDialogOpen() && this.#demonstration.stop());
    }
    /** The game on the board, unless there is none yet. */
    get game() {
      return this.isFollowing ? this.#followed.game : this.#analysis.game;
    }
    /** The latest part of the followed game that has moves to review. */
    get reviewable() {
      const { game, earlierPart } = this.#followed;
      return this.isFollowing && [game, earlierPart].find((part) => part?.moves) || null;
    }
    /** Of the moves that are tried. A followed game stores its own. */
    get moves() {
      return this.isFollowing ? void 0 : this.#analysis.game.moves;
    }
    /** @param {Route} route */
    load({ line, analysis, moves, waiting, reading, byHand = false }) {
      if (line) this.#followed.resume(line.id, moves);
      else if (!analysis) this.#followed.openLatest();
      this.isFollowing = !analysis;
      this.isByHand = this.isFollowing || byHand;
      this.#analysis = new Analysis(analysis ? gameOfAnalysis(analysis, moves) : this.game ?? noGame());
      const isCurrent = (board) => isSameBoard(board, this.#analysis.board);
      this.#reading = reading && isCurrent(reading.board) ? reading : null;
      if (waiting && isCurrent(waiting.from)) this.#analysis.slide(waiting.direction);
    }
    enter() {
      this.#show();
    }
    leave() {
      const { view } = this.#parts.stage;
      this.#demonstration.stop();
      this.#commentary.clear();
      showReading(view, null);
      markOpenCells(view, []);
      byId("main").classList.remove("no-board");
    }
    /** Put the followed game's board right, and show it. @param {Board} board @param {Reading} [reading] */
    follow(board, reading) {
      const { screens, settings } = this.#parts;
      if (screens.current !== this || !this.isFollowing) screens.open({ screen: "follow" });
      this.#followed.setBoard(board, settings.goal);
      screens.open({ screen: "follow", reading });
    }
    /** Try moves from this position, and leave the followed game as it is. */
    tryMoves() {
      const { board, goal, luck } = this.#analysis.game;
      this.#parts.screens.open(analysisRoute(board, { goal, fours: luck.fours }));
    }
    /** @param {boolean} isByHand */
    placeByHand(isByHand) {
      const { waiting } = this.#analysis;
      this.isByHand = isByHand;
      if (waiting && !isByHand) this.#playAtRandom(waiting);
      else this.#refresh("");
    }
    /** While a slide waits for its tile, the keys choose a cell. @param {Direction} direction */
    steer(direction, isSwipe = false) {
      const { stage } = this.#parts;
      const { game, waiting } = this.#analysis;
      this.#demonstration.stop();
      if (waiting && !isSwipe) return stage.explore(direction);
      if (waiting || !this.#analysis.slide(direction)) {
        stage.bump(direction);
        return announce(waiting ? "Place the new tile first." : `Nothing moves ${direction}.`);
      }
      if (!this.isByHand) return this.#playAtRandom(direction);
      stage.showSlide(game.position, direction);
      if (!isSwipe) stage.pointAt(this.#analysis.board.cells.indexOf(0));
      this.#reading = null;
      this.#refresh(`Moved ${direction}.`);
    }
    /** @param {Spot} point */
    tap(point) {
      const { view } = this.#parts.stage;
      const cell = view.cellAt(point) ?? (this.#reading && view.cellAt(point, byId("picture")));
      if (this.#demonstration.running) this.#demonstration.stop();
      else if (cell !== null) this.#choose(cell);
    }
    get #cellForKeys() {
      const { cursor } = this.#parts.stage;
      return cursor ?? (this.#reading ? this.#reading.doubtful[0] : this.#analysis.lastTurn?.spawn.cell) ?? null;
    }
    /** Correct a cell of the reading, or else put the new tile in it. @param {number | null} cell @param {number} [tile] */
    #choose(cell, tile) {
      const { stage, appearance } = this.#parts;
      const reading = this.#reading;
      if (cell === null) return this.#acceptReading();
      if (reading) return askForTile(reading, cell, appearance.dark, (each) => this.#correct(reading, cell, each));
      this.#demonstration.stop();
      const turn = this.#analysis.place(cell, tile);
      if (!turn) return announce(this.#analysis.waiting ? "Choose an empty cell." : "Slide the tiles first.");
      stage.show(turn.after);
      this.#changed(describeTurn(turn));
    }
    /** @param {Reading} reading @param {number} cell @param {number} tile */
    #correct(reading, cell, tile) {
      const board = withTile(reading.board, { cell, tile });
      try {
        this.follow(board, { ...reading, board, doubtful: reading.doubtful.filter((each) => each !== cell) });
      } catch (error) {
        showNotice(sentence(`That cannot be changed: ${messageOf(error)}`));
      }
    }
    #acceptReading() {
      if (!this.#reading) return;
      this.#reading = null;
      this.#refresh("");
    }
    /** @param {Direction} direction */
    #playAtRandom(direction) {
      this.#analysis.waiting = null;
      const turn = this.#analysis.game.play(direction);
      if (!turn) return;
      this.#parts.stage.showTurn(turn);
      this.#changed(describeTurn(turn));
    }
    #toggleDemonstration() {
      if (this.#demonstration.running) return this.#demonstration.stop();
      if (!canSlide(this.#analysis.game.board)) return announce("No moves are left.");
      if (this.isFollowing) this.tryMoves();
      this.#analysis.waiting = null;
      this.#demonstration.start();
      this.#show();
    }
    get #canGoBack() {
      const { waiting, game } = this.#analysis;
      return Boolean(waiting || game.moves || this.isFollowing && this.#followed.earlierPart);
    }
    get #canGoForward() {
      const { waiting, game } = this.#analysis;
      return !waiting && (game.canRedo || this.isFollowing && this.#followed.hasLaterPart);
    }
    #back() {
      const { waiting, game } = this.#analysis;
      if (!this.#canGoBack) return announce("Nothing to undo.");
      if (!waiting && !game.moves) this.#followed.back();
      this.#seek(waiting || !game.moves ? 0 : -1);
    }
    #forward() {
      const isNextPart = this.isFollowing && this.#followed.hasLaterPart;
      if (!this.#canGoForward) return announce("Nothing to redo.");
      if (isNextPart) this.#followed.forward();
      this.#seek(isNextPart ? 0 : 1);
    }
    /** @param {number} by Moves. */
    #seek(by) {
      const game = (
        /** @type {Game} */
        this.game
      );
      this.#demonstration.stop();
      this.#analysis = new Analysis(game);
      game.seek(this.#parts.stage.seek(game.timeline, game.moves, game.moves + by));
      this.#changed(`Move ${game.moves}.`);
    }
    #close() {
      this.#parts.screens.close(this.isFollowing ? "follow" : "analysis");
    }
    /** @param {string} spoken */
    #changed(spoken) {
      this.#reading = null;
      ageNotice(MOVES_WITH_NOTICE);
      if (this.isFollowing) this.#followed.save();
      this.#refresh(spoken);
    }
    #show() {
      const { board, game } = this.#analysis;
      this.#parts.stage.show({ board, score: game.score });
      const doubts = this.#reading ? describeDoubts(this.#reading) : "";
      this.#refresh(this.game ? `${describeBoard(board)} ${doubts}` : "");
    }
    /** Bring all but the tiles up to date. @param {string} spoken What has just happened. */
    #refresh(spoken) {
      const { view } = this.#parts.stage;
      const { game, board, waiting } = this.#analysis;
      byId("main").classList.toggle("no-board", !this.game);
      showReading(view, this.#reading);
      markOpenCells(view, waiting ? [...board.cells.keys()].filter((cell) => !board.cells[cell]) : []);
      setAvailable("analysis-back", this.#canGoBack);
      setAvailable("analysis-forward", this.#canGoForward);
      setAvailable("analysis-demonstrate", canSlide(game.board));
      setText("status", this.#statusLine());
      this.#parts.screens.update(this.#route());
      if (!this.game) announce(byId("welcome").innerText);
      else if (waiting) this.#commentary.say("Tap the cell where the new tile landed.", spoken);
      else {
        const { running: isBrief, follow: answered } = this.#demonstration;
        this.#commentary.ask({ board, goal: game.goal, fours: game.luck.fours, spoken, isBrief, answered });
      }
    }
    #statusLine() {
      const { game, lastTurn } = this.#analysis;
      if (!this.game) return "Advice on your own board";
      if (!this.isFollowing) {
        const place = `move ${formatNumber(game.moves)} of ${formatNumber(game.timeline.length)}`;
        return factLine("Analysis", game.timeline.length ? place : "swipe to try a move");
      }
      const isLearning = game.moves <= MOVES_WITH_PROMPT && lastTurn?.spawn.tile === 2 && !this.#reading;
      const moves = game.moves ? counted(game.moves, "move") : "swipe as you do in your game";
      return factLine("Following", moves, isLearning && "tap it again for a 4");
    }
    /** @returns {Route} */
    #route() {
      const { game, waiting: direction } = this.#analysis;
      const waiting = direction ? { direction, from: game.board } : void 0;
      if (this.isFollowing) return { screen: "follow", waiting, reading: this.#reading ?? void 0 };
      const { moves, isByHand: byHand } = this;
      return { screen: "analysis", analysis: analysisOfGame(game), moves, waiting, byHand };
    }
  };
  function noGame() {
    return new Game({ seed: 0, fours: 0 }, Timeline.startingAt(emptyBoard(STANDARD)));
  }

  // src/store/shared-image.js
  var SHARED_IMAGE = "shared-image";
  async function sharedImageCache(scope) {
    return caches.open(`twofold-shared ${scope}`);
  }

  // src/vision/network.js
  var MODEL_FILE = "reader.bin";
  var OTHER = 18;
  var LANES = 8;
  var Convolution = class {
    /** @param {DataView} file @param {number} start @param {number} inputs */
    constructor(file, start, inputs) {
      const [outputs, height, width, stride, padding] = [0, 1, 2, 3, 4].map((at) => file.getUint8(start + at));
      this.shape = { outputs, height, width, stride, padding };
      this.channels = Math.ceil(outputs / LANES) * LANES;
      const taps2 = height * width * inputs;
      this.biases = new Float32Array(this.channels);
      this.weights = new Float32Array(taps2 * this.channels);
      this.end = start + 5 + 8 * outputs;
      for (let output = 0; output < outputs; output++) {
        const scale = file.getFloat32(start + 5 + 8 * output, true);
        this.biases[output] = file.getFloat32(start + 9 + 8 * output, true);
        for (let tap = 0; tap < taps2; tap++)
          this.weights[tap * this.channels + output] = scale * file.getInt8(this.end++);
      }
      this.tapValues = new Float32Array(taps2);
      this.tapOffsets = new Int32Array(taps2);
    }
    /** @param {Planes} input @param {number} floor Inputs up to this count as 0: with 0, it is a ReLU. @returns {Planes} */
    apply(input, floor) {
      const { stride, padding } = this.shape;
      const width = Math.floor((input.width + 2 * padding - this.shape.width) / stride) + 1;
      const height = Math.floor((input.height + 2 * padding - this.shape.height) / stride) + 1;
      const values = new Float32Array(width * height * this.channels);
      for (let y = 0; y < height; y++)
        for (let x = 0; x < width; x++) {
          const count = this.#gather(input, x * stride - padding, y * stride - padding, floor);
          this.#sum(count, values, (y * width + x) * this.channels);
        }
      return { width, height, channels: this.channels, values };
    }
    /**
     * Lists the inputs under the kernel that count, which is about half of them.
     * @param {Planes} input @param {number} left @param {number} top @param {number} floor
     */
    #gather({ width, height, channels, values }, left, top, floor) {
      const { tapValues, tapOffsets, shape, channels: outputs } = this;
      const first = Math.max(0, -left) * channels;
      const last = Math.min(shape.width, width - left) * channels;
      let count = 0;
      for (let row = Math.max(0, -top); row < Math.min(shape.height, height - top); row++) {
        const start = ((top + row) * width + left) * channels;
        const firstTap = row * shape.width * channels;
        for (let at = first; at < last; at++) {
          const value = values[start + at];
          tapValues[count] = value;
          tapOffsets[count] = (firstTap + at) * outputs;
          count += +(value > floor);
        }
      }
      return count;
    }
    /** @param {number} count @param {Float32Array} sums @param {number} start */
    #sum(count, sums, start) {
      const { tapValues, tapOffsets, weights, biases } = this;
      for (let lane = 0; lane < biases.length; lane += LANES) {
        let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
        for (let tap = 0; tap < count; tap++) {
          const value = tapValues[tap];
          const at = tapOffsets[tap] + lane | 0;
          a += value * weights[at];
          b += value * weights[at + 1];
          c += value * weights[at + 2];
          d += value * weights[at + 3];
          e += value * weights[at + 4];
          f += value * weights[at + 5];
          g += value * weights[at + 6];
          h += value * weights[at + 7];
        }
        sums[start + lane] = a + biases[lane];
        sums[start + lane + 1] = b + biases[lane + 1];
        sums[start + lane + 2] = c + biases[lane + 2];
        sums[start + lane + 3] = d + biases[lane + 3];
        sums[start + lane + 4] = e + biases[lane + 4];
        sums[start + lane + 5] = f + biases[lane + 5];
        sums[start + lane + 6] = g + biases[lane + 6];
        sums[start + lane + 7] = h + biases[lane + 7];
      }
    }
  };
  var Network = class {
    /** @type {Convolution[]} */
    #layers = [];
    /** How many windows it has read. */
    uses = 0;
    /** @param {Uint8Array} bytes */
    constructor(bytes) {
      if (String.fromCharCode(...bytes.subarray(0, 5)) !== "2FRD")
        throw new InputError(`${MODEL_FILE} is not a version 1 network for reading tiles`);
      this.width = bytes[5];
      this.height = bytes[6];
      const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
      while (this.#layers.length < bytes[7]) {
        const last = this.#layers.at(-1);
        this.#layers.push(new Convolution(file, last?.end ?? 8, last?.channels ?? 1));
      }
    }
    /** The chance of each class. @param {Float32Array} window Row by row: 0 is the tile's colour, and 1 the ink's. */
    chances(window2) {
      this.uses++;
      const input = { width: this.width, height: this.height, channels: 1, values: window2 };
      const { values } = this.#layers.reduce(
        (planes, layer, depth) => layer.apply(planes, depth ? 0 : -Infinity),
        input
      );
      const scores = [...values.subarray(0, OTHER + 1)];
      const highest = Math.max(...scores);
      const odds = scores.map((score) => Math.exp(score - highest));
      const total = odds.reduce((sum, each) => sum + each);
      return odds.map((each) => each / total);
    }
  };

  // src/vision/components.js
  var [PARENT, START, END, LEFT, RIGHT, TOP, BOTTOM, AREA, FIELDS] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
  function rootOf(runs, run) {
    while (runs[run + PARENT] !== run) run = runs[run + PARENT] = runs[runs[run + PARENT] + PARENT];
    return run;
  }
  function join(runs, one, other) {
    const a = rootOf(runs, one);
    const b = rootOf(runs, other);
    if (a === b) return;
    const root = Math.min(a, b);
    runs[a + PARENT] = runs[b + PARENT] = root;
    runs[root + LEFT] = Math.min(runs[a + LEFT], runs[b + LEFT]);
    runs[root + RIGHT] = Math.max(runs[a + RIGHT], runs[b + RIGHT]);
    runs[root + BOTTOM] = Math.max(runs[a + BOTTOM], runs[b + BOTTOM]);
    runs[root + AREA] = runs[a + AREA] + runs[b + AREA];
  }
  function addRow(runs, row, y, low, high, above) {
    const first = runs.length;
    for (let x = 0; x < row.length; x++) {
      const start = x;
      while (x < row.length && row[x] >= low && row[x] <= high) x++;
      if (x === start) continue;
      const run = runs.length;
      runs.push(run, start, x, start, x, y, y + 1, x - start);
      while (above < first && runs[above + END] <= start) above += FIELDS;
      for (let other = above; other < first && runs[other + START] < x; other += FIELDS) join(runs, run, other);
    }
    return first;
  }
  function components(levels, width, low, high, leastArea) {
    const runs = [];
    for (let y = 0, above = 0; y * width < levels.length; y++)
      above = addRow(runs, levels.subarray(y * width, (y + 1) * width), y, low, high, above);
    const found = [];
    for (let run = 0; run < runs.length; run += FIELDS) {
      const area = runs[run + AREA];
      if (runs[run + PARENT] !== run || area < leastArea) continue;
      const [x, y] = [runs[run + LEFT], runs[run + TOP]];
      found.push({ x, y, width: runs[run + RIGHT] - x, height: runs[run + BOTTOM] - y, area });
    }
    return found;
  }

  // src/vision/picture.js
  var BACKDROP = 150;
  var clamp = (value, low, high) => Math.min(high, Math.max(low, value));
  var centreX = (box) => box.x + box.width / 2;
  var centreY = (box) => box.y + box.height / 2;
  function mean(values) {
    return values.reduce((sum, value) => sum + value, 0) / values.length;
  }
  function median(values) {
    return Float64Array.from(values).sort()[values.length >> 1];
  }
  function boxAround(x, y, width, height) {
    return { x: x - width / 2, y: y - height / 2, width, height };
  }
  function scaled({ x, y, width, height }, factor) {
    return { x: x * factor, y: y * factor, width: width * factor, height: height * factor };
  }
  function union(boxes) {
    const x = Math.min(...boxes.map((box) => box.x));
    const y = Math.min(...boxes.map((box) => box.y));
    const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
    return { x, y, width, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
  }
  function within(box, { width, height }) {
    const x = clamp(Math.round(box.x), 0, width - 1);
    const y = clamp(Math.round(box.y), 0, height - 1);
    const right = clamp(Math.round(box.x + box.width), x + 1, width);
    return { x, y, width: right - x, height: clamp(Math.round(box.y + box.height), y + 1, height) - y };
  }
  function sharedHeight(a, b) {
    return Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  }
  function colourDistance(a, b) {
    return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));
  }
  function shrunk(picture, factor, box = { ...picture, x: 0, y: 0 }) {
    const width = Math.floor(box.width / factor);
    const height = Math.floor(box.height / factor);
    const data = new Uint8Array(4 * width * height);
    for (let y = 0; y < height; y++) {
      const start = 4 * ((box.y + y * factor) * picture.width + box.x);
      shrinkRow(
        picture.data,
        start,
        4 * picture.width,
        factor,
        data.subarray(4 * y * width, 4 * (y + 1) * width)
      );
    }
    return { width, height, data };
  }
  function shrinkRow(data, start, stride, factor, row) {
    const share = 1 / (factor * factor);
    const isSampled = factor > 2;
    const scale = isSampled ? 1 / factor : share;
    const count = isSampled ? factor : factor * factor;
    for (let to = 0; to < row.length; to += 4, start += 4 * factor) {
      let red = 0, green = 0, blue = 0;
      for (let tap = 0; tap < count; tap++) {
        const at = start + (isSampled ? tap * (stride + 4) : (tap >> 1) * stride + 4 * (tap & 1));
        const alpha = data[at + 3];
        const backdrop = (255 - alpha) * BACKDROP;
        red += data[at] * alpha + backdrop;
        green += data[at + 1] * alpha + backdrop;
        blue += data[at + 2] * alpha + backdrop;
      }
      row[to] = red * scale / 255 + 0.5;
      row[to + 1] = green * scale / 255 + 0.5;
      row[to + 2] = blue * scale / 255 + 0.5;
      row[to + 3] = 255;
    }
  }

  // src/vision/ink.js
  var LEAST_HEIGHT = 50;
  var LEAST_CONTRAST = 5;
  var [ZERO, UNIT] = [64, 100];
  function backgroundOf({ width, height, data }, channel) {
    const level = (x, y) => data[4 * (Math.floor((1 + y) * height / 2) * width + Math.floor((1 + x) * width / 2)) + channel];
    const places = [-0.8, -0.6, -0.4, -0.2, 0, 0.2, 0.4, 0.6, 0.8];
    const [across, down] = [
      /** @type {number[]} */
      [],
      /** @type {number[]} */
      []
    ];
    for (const a of places)
      for (const b of [-0.8, -0.5, -0.2, 0.1, 0.4]) {
        across.push((level(b + 0.4, a) - level(b, a)) / 0.4);
        down.push((level(a, b + 0.4) - level(a, b)) / 0.4);
      }
    const [slopeX, slopeY] = [median(across), median(down)];
    const levels = places.flatMap((y) => places.map((x) => level(x, y) - slopeX * x - slopeY * y));
    return { level: median(levels), slopeX, slopeY };
  }
  var Ink = class {
    /** Each pixel's red, green and blue, less the background's. */
    #rest;
    /** How far each pixel is from the background, or 0 once a layer has taken it. */
    #strengths;
    /** @type {(Layer | null)[]} */
    #layers = [];
    /** @param {Picture} picture @param {Box} box @param {number} [leastHeight] */
    constructor(picture, box, leastHeight = LEAST_HEIGHT) {
      const whole = within(box, picture);
      const factor = Math.max(1, Math.floor(Math.min(whole.height, whole.width) / leastHeight));
      const { width, height, data } = shrunk(picture, factor, whole);
      this.width = width;
      this.height = height;
      const planes = [0, 1, 2].map((channel) => backgroundOf({ width, height, data }, channel));
      this.colour = planes.map(({ level }) => level);
      this.ring = Array.from({ length: 12 }, (_, hour) => {
        const x = Math.floor((0.5 + 0.43 * Math.sin(hour * Math.PI / 6)) * width);
        const at = 4 * (Math.floor((0.5 + 0.43 * Math.cos(hour * Math.PI / 6)) * height) * width + x);
        return [...data.subarray(at, at + 3)];
      });
      const rest = this.#rest = new Int16Array(3 * width * height);
      const strengths = this.#strengths = new Uint8Array(width * height);
      planes.forEach(({ level, slopeX, slopeY }, channel) => {
        const step2 = 2 * slopeX / width;
        for (let y = 0, at = 0; y < height; y++) {
          const start = level + slopeY * (2 * y / height - 1) - slopeX;
          for (let x = 0; x < width; x++, at++) {
            const difference = rest[3 * at + channel] = data[4 * at + channel] - start - step2 * x | 0;
            strengths[at] = Math.max(strengths[at], Math.min(255, Math.abs(difference)));
          }
        }
      });
    }
    /** The writing in the strongest colour (0), or in the strongest of what those before it leave. @param {number} depth */
    layer(depth) {
      while (this.#layers.length <= depth) this.#layers.push(this.#nextLayer());
      return this.#layers[depth];
    }
    /** @returns {Layer | null} */
    #nextLayer() {
      const earlier = this.#layers.at(-1);
      if (earlier === null) return null;
      if (earlier) this.#erase(earlier);
      const colour = this.#strongestColour();
      const contrast = Math.max(...colour.map(Math.abs));
      if (contrast < LEAST_CONTRAST) return null;
      const [red, green, blue] = colour.map((part) => UNIT * part / Math.hypot(...colour) ** 2);
      const [rest, strengths] = [this.#rest, this.#strengths];
      const levels = new Uint8Array(strengths.length);
      const own = new Uint8Array(strengths.length);
      for (let at = 0; at < levels.length; at++) {
        levels[at] = clamp(
          ZERO + red * rest[3 * at] + green * rest[3 * at + 1] + blue * rest[3 * at + 2],
          0,
          255
        );
        own[at] = strengths[at] ? levels[at] : ZERO;
      }
      const shapes = components(own, this.width, ZERO + 0.42 * UNIT, 255, 2);
      const rules2 = shapes.filter((box) => this.#isRule(box));
      for (const { x, y, width, height } of rules2)
        for (let row = y; row < y + height; row++)
          levels.fill(ZERO, row * this.width + x, row * this.width + x + width);
      return { contrast, levels, glyphs: shapes.filter((box) => !rules2.includes(box) && !this.#isRim(box)) };
    }
    /** Whether a shape lies wholly along one side, as a line between cells does. @param {Box} box */
    #isRule({ x, y, width, height }) {
      const across = Math.min(x + width, this.width - x) / this.width;
      return across < 0.075 || Math.min(y + height, this.height - y) < 0.12 * this.height;
    }
    /** Whether a shape is the tile's outline, its corner or its shadow. @param {Component} shape */
    #isRim({ y, width, height, area }) {
      const isRing = width > 0.75 * this.width && height > 0.75 * this.height && area < 0.35 * width * height;
      return isRing || y === 0 || y + height === this.height;
    }
    /** Takes a layer's pixels, and those that blend into them, out of later layers. @param {Layer} layer */
    #erase({ levels }) {
      const [strengths, width] = [this.#strengths, this.width];
      for (let at = 0; at < levels.length; at++) {
        if (levels[at] < ZERO + 0.6 * UNIT) continue;
        for (let row = at - width; row <= at + width; row += width)
          strengths.fill(0, Math.max(0, row - 1), Math.max(0, row + 2));
      }
    }
    /** The mean colour of the pixels that differ most from the background, away from the corners and the rim. */
    #strongestColour() {
      const { width, height } = this;
      const [rest, strengths] = [this.#rest, this.#strengths];
      const side = width > 1.3 * height ? 0.04 : 0.1;
      const inner = [];
      const counts = new Int32Array(256);
      for (let y = Math.ceil(0.12 * height); y < 0.88 * height - 1; y++) {
        const margin = Math.ceil(width * (side + 0.9 * (y / height - 0.5) ** 2));
        for (let at = y * width + margin; at < (y + 1) * width - margin; at++)
          if (strengths[at] > 2) counts[strengths[inner[inner.push(at) - 1]]]++;
      }
      if (inner.length < 2) return [0, 0, 0];
      const wanted = Math.min(4 + 2e-3 * width * height, inner.length / 2);
      let least = 255;
      for (let count = counts[least]; count < wanted; ) count += counts[--least];
      const strongest = inner.filter((at) => strengths[at] >= least);
      const isLight = (at) => rest[3 * at] + rest[3 * at + 1] + rest[3 * at + 2] > 0;
      const isMostlyLight = 2 * strongest.filter(isLight).length > strongest.length;
      const chosen = strongest.filter((at) => isLight(at) === isMostlyLight);
      return [0, 1, 2].map(
        (channel) => chosen.reduce((sum, at) => sum + rest[3 * at + channel], 0) / chosen.length
      );
    }
    /** Boxes that may hold a layer's number: all of its writing, and the line with the most of it. @param {Layer} layer */
    numberBoxes({ glyphs }) {
      if (!glyphs.length) return [];
      const weight = (glyph) => glyph.height * Math.sqrt(glyph.area) * (1 - 1.5 * Math.abs(centreY(glyph) / this.height - 0.5));
      const main = glyphs.reduce((best, glyph) => weight(glyph) > weight(best) ? glyph : best);
      const large = glyphs.filter((glyph) => glyph.area > 0.08 * main.area);
      const line = large.filter(
        (glyph) => sharedHeight(glyph, main) > 0.45 * Math.max(main.height, glyph.height)
      );
      return line.length < large.length ? [union(large), union(line)] : [union(large)];
    }
    /**
     * What the network is shown of a box. tools/reader/samples.py cuts the same window.
     * @param {Layer} layer @param {Box} box @param {{width: number, height: number}} size
     */
    window({ levels }, box, { width, height }) {
      const wide = Math.max(box.width + 0.4 * box.height, 2 * box.height);
      const from = boxAround(centreX(box), centreY(box), wide, 1.3 * box.height);
      const columns = taps(from.x, from.width, width, this.width);
      const rows = taps(from.y, from.height, height, this.height);
      const window2 = new Float32Array(width * height);
      const line = new Float32Array(this.width);
      rows.forEach(({ first, weights }, y) => {
        line.fill(0);
        for (let tap = 0; tap < weights.length; tap++)
          for (let x = 0, at = (first + tap) * line.length; x < line.length; x++, at++)
            line[x] += weights[tap] * (levels[at] - ZERO);
        for (let x = 0; x < width; x++) {
          const column = columns[x];
          let sum = 0;
          for (let tap = 0; tap < column.weights.length; tap++)
            sum += column.weights[tap] * line[column.first + tap];
          window2[y * width + x] = sum;
        }
      });
      let peak = 0.3 * UNIT;
      for (let at = 0; at < window2.length; at++) peak = Math.max(peak, Math.min(UNIT, window2[at]));
      for (let at = 0; at < window2.length; at++) window2[at] = clamp(window2[at] / peak, -0.5, 1.5);
      return window2;
    }
  };
  function taps(start, length, count, limit) {
    const radius = Math.max(1, length / count);
    return Array.from({ length: count }, (_, sample) => {
      const centre = start + (sample + 0.5) * length / count - 0.5;
      const first = Math.max(0, Math.ceil(centre - radius));
      const weights = [];
      for (let at = first; at < Math.min(limit, centre + radius); at++)
        weights.push((1 - Math.abs(at - centre) / radius) / radius);
      return { first, weights };
    });
  }

  // src/vision/cell.js
  var SURE = 0.97;
  var LEAST_DIGIT_WIDTH = 2.8;
  var Cell = class {
    #ink;
    #network;
    /** @type {Look[]} */
    looks = [];
    /** @param {Picture} picture @param {Box} box @param {Network} network */
    constructor(picture, box, network2) {
      this.#network = network2;
      this.#ink = new Ink(picture, box);
      const small = this.#writing(0)[0];
      if (small?.height < 14 && this.#ink.height < 0.6 * box.height)
        this.#ink = new Ink(picture, box, 3 * this.#ink.height / 2);
      this.colour = this.#ink.colour;
      this.ring = this.#ink.ring;
      this.contrast = this.#ink.layer(0)?.contrast ?? 0;
      this.hasWriting = this.#writing(0).length > 0 || this.#writing(1).length > 0;
      const layer = this.#ink.layer(0);
      const [all] = layer ? this.#ink.numberBoxes(layer) : [];
      this.extent = all && this.#placeOf(all);
      this.#lookAt(0);
      if (!this.isSure) this.#lookAt(1);
    }
    /** The look with the likeliest number. @returns {Look | undefined} */
    get best() {
      const merit = ({ chance, exponent }) => exponent ? chance : chance - 0.05;
      return this.looks.reduce((best, look) => merit(look) > merit(best) ? look : best, this.looks[0]);
    }
    get isSure() {
      return (this.best?.chance ?? 0) >= SURE;
    }
    /** Whether it has a line of writing besides its number, as a score has its label. */
    get hasLabel() {
      const { y, height } = this.place;
      return this.extent !== void 0 && Math.abs(this.extent.y - y) > 0.3 * height;
    }
    /** Where the best look was. */
    get place() {
      return this.#placeOf(
        /** @type {Look} */
        this.best.box
      );
    }
    /** A box's centre in shares of the cell's sides, and its size in shares of the cell's height. @param {Box} box */
    #placeOf(box) {
      const { width, height } = this.#ink;
      return {
        x: centreX(box) / width,
        y: centreY(box) / height,
        width: box.width / height,
        height: box.height / height
      };
    }
    /** Looks where other cells have their numbers, as this one's may be joined to something over it. @param {{x: number, y: number, height: number}} place @param {number} contrast Theirs. */
    lookAgain(place, contrast) {
      const { width, height } = this.#ink;
      const tall = place.height * height;
      this.#lookAt(2);
      for (const layer of [0, 1, 2].map((depth) => this.#ink.layer(depth)))
        for (const aspect of [1.5, 2.3, 3.1]) {
          const wide = Math.min(aspect * tall, 0.92 * width);
          const box = boxAround(
            place.x * width,
            place.y * height,
            wide,
            Math.min(tall, 1.15 * wide / aspect)
          );
          if (layer && layer.contrast > 0.25 * contrast && !this.isSure) this.#look(layer, box);
        }
    }
    /** The boxes of a layer that are large enough for a number. Dots and dashes are not. @param {number} depth */
    #writing(depth) {
      const layer = this.#ink.layer(depth);
      const least = Math.max(5, 0.06 * this.#ink.height);
      const isNumber = ({ width, height }) => height >= least && width > 0.22 * height && width < 9 * height;
      return layer ? this.#ink.numberBoxes(layer).filter(isNumber) : [];
    }
    /** @param {number} depth */
    #lookAt(depth) {
      for (const box of this.#writing(depth)) this.#look(
        /** @type {Layer} */
        this.#ink.layer(depth),
        box
      );
    }
    /** @param {Layer} layer @param {Box} box */
    #look(layer, box) {
      const chances = this.#network.chances(this.#ink.window(layer, box, this.#network)).map((chance2, exponent) => box.width < LEAST_DIGIT_WIDTH * String(2 ** exponent).length ? 0 : chance2);
      const chance = Math.max(...chances.slice(0, OTHER));
      this.looks.push({ chances, exponent: chances.indexOf(chance), chance, box, contrast: layer.contrast });
    }
  };

  // src/vision/edges.js
  var MOST_PIXELS = 54e4;
  var [FAINT, STRONG] = [4, 24];
  var POINTS = 10;
  function changesIn({ width, height, data }) {
    const [across, down, either] = [0, 1, 2].map(() => new Uint8Array(width * height));
    const change = (a, b) => Math.max(
      Math.abs(data[a] - data[b]),
      Math.abs(data[a + 1] - data[b + 1]),
      Math.abs(data[a + 2] - data[b + 2])
    );
    const addRow2 = (start, below) => {
      for (let at = start; at < start + width - 1; at++) {
        const right = across[at] = change(4 * at, 4 * at + 4);
        either[at] = Math.max(right, down[at] = change(4 * at, 4 * (at + below)));
      }
      either[start + width - 1] = 255;
    };
    for (let y = 0; y < height; y++) addRow2(y * width, y + 1 < height ? width : 0);
    return { width, height, across, down, either };
  }
  function isSameBox(a, b) {
    const slack = 2 + 0.03 * a.width;
    return Math.abs(centreX(a) - centreX(b)) < slack && Math.abs(centreY(a) - centreY(b)) < slack && Math.abs(a.width - b.width) + Math.abs(a.height - b.height) < 4 * slack;
  }
  function distinct(boxes) {
    const kept = [];
    for (const box of boxes) if (!kept.some((other) => isSameBox(other, box))) kept.push(box);
    return kept.sort((a, b) => b.width * b.height - a.width * a.height).slice(0, 400);
  }
  function cellShapes(changes, width, most, margin, factor) {
    const height = changes.length / width;
    return components(changes, width, 0, most, 50 / (margin + 0.5)).filter((box) => box.area > 0.45 * box.width * box.height).sort((a, b) => b.area - a.area).map(
      (box) => boxAround(centreX(box) + 0.5, centreY(box) + 0.5, box.width + 2 * margin, box.height + 2 * margin)
    ).filter((box) => box.height >= 8 && box.width > 0.5 * box.height && box.width < 6 * box.height).filter((box) => box.width < 0.36 * width && box.height < 0.36 * height).slice(0, 200).map((box) => scaled(box, factor));
  }
  function dilated(levels, width) {
    const result = levels.slice();
    for (let at = width; at < levels.length - width; at++)
      result[at] = Math.max(levels[at], levels[at - 1], levels[at + 1], levels[at - width], levels[at + width]);
    return result;
  }
  var Edges = class {
    #small;
    #fine;
    #coarse;
    /** @param {Picture} picture */
    constructor(picture) {
      this.picture = picture;
      this.factor = Math.ceil(Math.sqrt(picture.width * picture.height / MOST_PIXELS));
      const small = this.#small = shrunk(picture, this.factor);
      this.#fine = changesIn(small);
      this.#coarse = changesIn(shrunk(small, 2));
    }
    /** @param {number} x @param {number} y */
    colourAt(x, y) {
      const { width, height, data } = this.#small;
      const column = clamp(Math.floor(x / this.factor), 0, width - 1);
      const at = 4 * (clamp(Math.floor(y / this.factor), 0, height - 1) * width + column);
      return [data[at], data[at + 1], data[at + 2]];
    }
    /** Patches of even colour that have a cell's shape, the largest first. */
    patches() {
      const [fine, coarse] = [this.#fine, this.#coarse];
      return distinct([
        ...[2, 12].flatMap((most) => cellShapes(fine.either, fine.width, most, 0.5, this.factor)),
        ...[5, STRONG].flatMap((most) => cellShapes(coarse.either, coarse.width, most, 0.5, 2 * this.factor))
      ]);
    }
    /** Spaces of a cell's shape between lines that have gaps, as in a board drawn in characters. */
    spaces() {
      return distinct(
        [this.#coarse, this.#fine].flatMap(({ either, width }, isFine) => {
          let walls = either;
          return [1, 2, 3].flatMap((radius) => {
            walls = dilated(walls, width);
            return cellShapes(walls, width, STRONG, radius + 0.5, this.factor * (isFine ? 1 : 2));
          });
        })
      );
    }
    /** Short pieces of writing, the farthest from any other first. */
    words() {
      const glyphs = components(this.#fine.either, this.#fine.width, STRONG, 255, 10).filter((box) => box.height >= 5 && box.width < 6 * box.height && box.width > 2).sort((a, b) => b.height - a.height).slice(0, 1500).sort((a, b) => a.x - b.x);
      const words = [];
      for (const glyph of glyphs) {
        const at = words.findLastIndex(
          (word) => glyph.x - word.x - word.width < 0.6 * word.height && sharedHeight(word, glyph) > 0.55 * Math.max(word.height, glyph.height)
        );
        if (at < 0) words.push(glyph);
        else words[at] = union([words[at], glyph]);
      }
      const gap = (a, b) => Math.max(Math.abs(centreX(a) - centreX(b)) - (a.width + b.width) / 2, -sharedHeight(a, b));
      const room = (word) => words.reduce((least, other) => gap(word, other) > 0 ? Math.min(least, gap(word, other)) : least, 1e4);
      return words.filter((word) => word.width < 6 * word.height && word.width > 0.4 * word.height).map((word) => ({ word, room: room(word) })).sort((a, b) => b.room - a.room).map(
        ({ word }) => scaled({ x: word.x + 1, y: word.y + 1, width: word.width - 1, height: word.height - 1 }, this.factor)
      );
    }
    /**
     * How surely a straight edge runs the length of a strip, from 0 to 1. The picture's own edge is one.
     * @param {Box} strip @param {boolean} isUpright
     */
    line(strip, isUpright) {
      const { width, height, across, down } = this.#fine;
      const box = scaled(strip, 1 / this.factor);
      const [from, breadth, start, length] = isUpright ? [box.x, box.width, box.y, box.height] : [box.y, box.height, box.x, box.width];
      const [changes, step2, limit, pointStep, pointLimit] = isUpright ? [across, 1, width, width, height] : [down, width, height, 1, width];
      if (from < 0 || from + breadth > limit) return 1;
      const points = Array.from(
        { length: POINTS },
        (_, point) => start + length * (point + 0.5) / POINTS
      ).map((along) => pointStep * clamp(Math.floor(along), 0, pointLimit - 1));
      const faint = [];
      const strong = [];
      for (let at = Math.max(0, Math.round(from) - 2); at < Math.min(from + breadth, limit - 1); at++) {
        let faintCount = 0, strongCount = 0;
        for (const point of points) {
          const change = changes[point + at * step2] + changes[point + (at + 1) * step2];
          faintCount += +(change >= FAINT);
          strongCount += +(change >= STRONG);
        }
        faint.push(faintCount);
        strong.push(strongCount);
      }
      const peak = Math.max(Math.max(...faint) - Math.min(...faint), Math.max(...strong) - Math.min(...strong));
      return clamp((peak / POINTS - 0.4) / 0.3, 0, 1);
    }
  };

  // src/vision/lattice.js
  var REACH = 7;
  function tileBox({ x, y }, row, column) {
    return boxAround(x.origin + column * x.pitch, y.origin + row * y.pitch, x.size, y.size);
  }
  function fitted(axis, cells, centres) {
    const [cell, centre] = [mean(cells), mean(centres)];
    const spread = mean(cells.map((each) => (each - cell) ** 2));
    const pitch = spread ? mean(cells.map((each, at) => (each - cell) * centres[at])) / spread : axis.pitch;
    return { ...axis, pitch, origin: centre - cell * pitch };
  }
  function grown(x, y, boxes) {
    let members = [];
    const hasTiles = boxes[0].width > 0;
    const errors = hasTiles ? [0.09, 0.09, 0.09, 0.06] : [0.14, 0.14, 0.14, 0.12];
    for (const [round, reach2] of [1, 3, REACH, REACH].entries()) {
      const nearest = /* @__PURE__ */ new Map();
      for (const box of boxes) {
        const across = (centreX(box) - x.origin) / x.pitch;
        const down = (centreY(box) - y.origin) / y.pitch;
        const [row, column] = [Math.round(down), Math.round(across)];
        const error = Math.max(Math.abs(across - column), Math.abs(down - row));
        const isNear = Math.max(Math.abs(row), Math.abs(column)) <= reach2;
        if (isNear && error < (nearest.get(32 * row + column)?.error ?? errors[round]))
          nearest.set(32 * row + column, { row, column, box, error });
      }
      members = [...nearest.values()];
      if (!members.length) break;
      x = fitted(
        x,
        members.map(({ column }) => column),
        members.map(({ box }) => centreX(box))
      );
      y = fitted(
        y,
        members.map(({ row }) => row),
        members.map(({ box }) => centreY(box))
      );
    }
    return { x, y, members, hasTiles };
  }
  function pitches(offsets, least, most, slack) {
    const apart = offsets.filter(([along]) => along >= least);
    const inLine = apart.filter(([, off]) => off < slack);
    const nearest = [inLine, apart].map((some) => Math.min(...some.map(([along]) => along)));
    return nearest.flatMap((distance) => [1, 2, 3, 4, 5, 6, 7].map((cells) => distance / cells)).filter((pitch) => pitch >= least && pitch <= most).filter((pitch, at, all) => all.findIndex((other) => Math.abs(other / pitch - 1) < 0.03) === at);
  }
  function offsetsFrom(seed, boxes) {
    const across = boxes.map((box) => [
      Math.abs(centreX(box) - centreX(seed)),
      Math.abs(centreY(box) - centreY(seed))
    ]);
    return { across, down: across.map(([x, y]) => [y, x]) };
  }
  var isAbout = (a, b, ratio) => a < b * ratio && b < a * ratio;
  function addLattice(lattices, x, y, seed, boxes) {
    const isKnown = lattices.some(
      (known) => isAbout(known.x.pitch, x.pitch, 1.05) && isAbout(known.y.pitch, y.pitch, 1.05) && known.members.some(({ box }) => box === seed)
    );
    if (isKnown) return;
    const lattice = grown(x, y, boxes);
    if (lattice.members.length > 1) lattices.push(lattice);
  }
  function patchLattices(patches) {
    const lattices = [];
    for (const seed of patches) {
      const { width, height } = seed;
      const alike = patches.filter(
        (box) => isAbout(box.width, width, 1.15) && isAbout(box.height, height, 1.15)
      );
      const { across, down } = offsetsFrom(seed, alike);
      const wide = pitches(across, 0.86 * width, 1.8 * width, 0.1 * height);
      const tall = pitches(down, 0.86 * height, 2.2 * height, 0.1 * width);
      const pairs = [
        ...wide.flatMap((x) => tall.map((y) => [x, y])),
        // With all tiles in one line, the gap along it is the best guess at the gap across it.
        ...tall.length ? [] : wide.map((x) => [x, x - width + height]),
        ...wide.length ? [] : tall.map((y) => [y - height + width, y])
      ];
      for (const [x, y] of pairs) {
        const xAxis = { origin: centreX(seed), pitch: x, size: width };
        addLattice(lattices, xAxis, { origin: centreY(seed), pitch: y, size: height }, seed, alike);
      }
    }
    for (const { x, y, members } of lattices) {
      x.size = Math.min(x.pitch, median(members.map(({ box }) => box.width)));
      y.size = Math.min(y.pitch, median(members.map(({ box }) => box.height)));
    }
    const promise = ({ x, y, members }) => members.length * Math.sqrt((x.size * y.size) ** 1.5 / (x.pitch * y.pitch));
    return lattices.sort((a, b) => promise(b) - promise(a));
  }
  function isSameLattice(one, other) {
    const agree = (a, b) => {
      const cells = (a.origin - b.origin) / a.pitch;
      return isAbout(a.pitch, b.pitch, 1.05) && Math.abs(cells - Math.round(cells)) < 0.2;
    };
    return agree(one.x, other.x) && agree(one.y, other.y);
  }
  function numberLattices(numbers) {
    const lattices = [];
    for (const side of [0, 1, -1]) {
      const anchors = numbers.map(
        (box) => boxAround(centreX(box) + side * (box.width - 0.7 * box.height) / 2, centreY(box), 0, box.height)
      );
      const found = [];
      for (const seed of anchors) {
        const { height } = seed;
        const alike = anchors.filter((box) => isAbout(box.height, height, 2));
        const { across, down } = offsetsFrom(seed, alike);
        for (const x of pitches(across, 1.5 * height, 12 * height, 0.3 * height).slice(0, 3))
          for (const y of pitches(down, 1.2 * height, 9 * height, 0.3 * height).slice(0, 3)) {
            const xAxis = { origin: seed.x, pitch: x, size: x };
            if (x > 0.7 * y && x < 5 * y)
              addLattice(found, xAxis, { origin: centreY(seed), pitch: y, size: y }, seed, alike);
          }
      }
      for (const { x, members } of found) {
        const widest = Math.max(
          ...members.map(({ box }) => numbers[anchors.indexOf(box)].width - 0.7 * box.height)
        );
        x.origin -= side * Math.max(widest / 2, 0.15 * x.pitch);
      }
      lattices.push(...found);
    }
    const promise = ({ x, y, members }) => members.length * (x.pitch * y.pitch) ** 0.35;
    return lattices.sort((a, b) => promise(b) - promise(a)).slice(0, 100).filter((lattice, at, all) => all.findIndex((other) => isSameLattice(other, lattice)) === at);
  }

  // src/vision/site.js
  var SIDES = [
    [-1, 0],
    [1, 0],
    [0, -1],
    [0, 1]
  ];
  function cellsAlong({ origin, pitch, size }, length, first = 0.3 * size) {
    return Array.from({ length: 2 * REACH + 3 }, (_, at) => at - REACH - 1).filter(
      (cell) => origin + cell * pitch > first && origin + cell * pitch < length - 0.3 * size
    );
  }
  function gapColours(edges, { x, y }, box) {
    return SIDES.map(
      ([down, across]) => edges.colourAt(centreX(box) + across * x.pitch / 2, centreY(box) + down * y.pitch / 2)
    );
  }
  function boardColour(edges, lattice) {
    const { x, y, members } = lattice;
    if (!lattice.hasTiles || Math.min(x.pitch - x.size, y.pitch - y.size) < 3 * edges.factor) return null;
    const colours = members.flatMap(
      ({ row, column }) => gapColours(edges, lattice, tileBox(lattice, row, column))
    );
    const colour = [0, 1, 2].map((channel) => median(colours.map((each) => each[channel])));
    const distances = colours.map((each) => colourDistance(each, colour)).sort((a, b) => a - b);
    const spread = distances[Math.floor(0.7 * distances.length)];
    return spread < 10 ? { colour, tolerance: 8 + 3 * spread } : null;
  }
  function sitesOf(edges, lattice) {
    const { x, y, members, hasTiles } = lattice;
    const board = boardColour(edges, lattice);
    const [slack, farthestFrame, outlineShare, frameShare] = hasTiles ? [0.05, 0.35, 0.36, 0.6] : [0.2, 0.5, 0.9, 1];
    const edge = (box, [down, across], far, share) => {
      const { size, pitch } = across ? x : y;
      const offset = size / 2 + pitch * (far - slack) / 2;
      const breadth = pitch * (far + slack) + 2 * edges.factor;
      const [width, height] = across ? [breadth, share * y.size] : [share * x.size, breadth];
      return edges.line(
        boxAround(centreX(box) + across * offset, centreY(box) + down * offset, width, height),
        across !== 0
      );
    };
    const siteAt = (row, column) => {
      const box = tileBox(lattice, row, column);
      const isMember = members.some((member) => member.row === row && member.column === column);
      const sides = isMember && hasTiles ? 1 : mean(SIDES.map((side) => edge(box, side, slack, outlineShare)));
      const isOnBoard = !board || gapColours(edges, lattice, box).filter((each) => colourDistance(each, board.colour) < board.tolerance).length > 1;
      const outline = clamp((sides - 0.3) / 0.65, 0, isOnBoard ? 1 : 0.3);
      return {
        box,
        outline,
        isMember,
        isOnBoard,
        frames: SIDES.map((side) => edge(box, side, farthestFrame, frameShare))
      };
    };
    const columns = cellsAlong(x, edges.picture.width, hasTiles ? void 0 : 0);
    return cellsAlong(y, edges.picture.height).map((row) => columns.map((column) => siteAt(row, column)));
  }

  // src/vision/theme.js
  var OUTLINED = 0.9;
  var hasNumber = (cell) => (cell.best?.chance ?? 0) > 0.6;
  var cellsOf = (sites) => sites.flatMap(({ cell }) => cell ? [cell] : []);
  function patternedAmong(cells, numbers, contrast) {
    const haveOneColour = (a, b) => colourDistance(a.colour, b.colour) < 12;
    const mayBeEmpty = (cell) => !cell.hasWriting || !cell.isSure && cell.contrast < 0.5 * contrast && !numbers.some((number) => haveOneColour(cell, number));
    const candidates = cells.filter(mayBeEmpty);
    const areAlike = (a, b) => haveOneColour(a, b) && Math.abs(a.contrast - b.contrast) < 0.3 * a.contrast;
    return candidates.filter((cell) => candidates.filter((other) => areAlike(cell, other)).length > 2);
  }
  var Theme = class {
    /** @type {Cell[]} */
    #patterned;
    /** @param {Site[]} sites */
    constructor(sites) {
      const cells = cellsOf(sites);
      const sure = sites.filter(({ cell }) => cell?.isSure);
      const outlined = sure.filter(({ outline }) => outline > OUTLINED);
      this.outlinesTiles = outlined.length > 0.5 * sure.length;
      const typical = cellsOf(this.outlinesTiles ? outlined : sure);
      const usual = (measure, otherwise) => median(typical.map(measure)) ?? otherwise;
      this.place = {
        x: usual(({ place }) => place.x, 0.5),
        y: usual(({ place }) => place.y, 0.5),
        height: usual(({ place }) => place.height, 0.2)
      };
      this.contrast = usual(({ contrast }) => contrast, 60);
      this.hasLabels = typical.filter((cell) => cell.hasLabel).length > Math.max(2, typical.length / 2);
      this.#patterned = patternedAmong(cells, typical, this.contrast);
      const empties = sites.filter(({ cell, outline }) => cell && outline > OUTLINED && this.isBlank(cell));
      this.outlinesEmpties = empties.length > 2;
      const zeros = cells.filter((cell) => hasNumber(cell) && cell.best?.exponent === 0);
      this.writesZeros = zeros.length > Math.max(empties.length, 0.1 * sure.length);
      const dots = cells.filter((cell) => this.hasDot(cell));
      this.showsEmpties = this.outlinesEmpties || this.writesZeros || dots.length > 1;
    }
    /** Whether a cell has only a dot or a dash, which is how games in text show an empty one. @param {Cell} cell */
    hasDot(cell) {
      const { extent, contrast } = cell;
      const { y, height } = this.place;
      if (!extent || contrast < 0.15 * this.contrast) return false;
      const isWritten2 = hasNumber(cell) && (cell.best?.contrast ?? 0) > 0.2 * this.contrast;
      if (isWritten2 && cell.place.height > (cell.isSure ? 0.3 : 0.5) * height) return false;
      return extent.height < 0.5 * height && extent.width < 1.3 * height && Math.abs(extent.y - y) < 0.7 * height;
    }
    /** Whether a cell has nothing but noise, a dot or a pattern. @param {Cell} cell */
    isBlank(cell) {
      if (!cell.hasWriting || this.hasDot(cell)) return true;
      return !cell.isSure && (cell.contrast < 0.15 * this.contrast || this.#patterned.includes(cell));
    }
    /** Whether something runs through a blank cell, such as the edge of a panel. @param {Cell} cell */
    isCrossed(cell) {
      return cell.contrast > Math.max(8, 0.15 * this.contrast) && !this.hasDot(cell) && !this.#patterned.includes(cell);
    }
    /** @param {Cell} cell @returns {"blank" | "number" | "other"} */
    kindOf(cell) {
      if (this.isBlank(cell)) return "blank";
      return hasNumber(cell) && (cell.best?.exponent || this.writesZeros) ? "number" : "other";
    }
    /** Whether a cell's writing is where numbers are, and about their size. @param {Cell} cell */
    isInPlace({ place }) {
      const size = place.height / this.place.height;
      return Math.abs(place.y - this.place.y) < 0.04 + 0.15 * this.place.height && size > 0.35 && size < 2;
    }
    /** How much a site speaks for being in the board, or against it. @param {Site} site */
    score(site) {
      const { cell, outline } = site;
      if (!cell && site.isMember) return 1.2;
      if (!cell) return Math.max(1.5 * outline - 0.6, this.outlinesEmpties ? -0.6 : -0.05);
      const kind = this.kindOf(cell);
      if (kind === "blank") return this.#blankScore(site, cell);
      if (kind === "other") return 0.7 * outline - 0.9;
      return this.#numberScore(site, cell);
    }
    /** @param {Site} site @param {Cell} cell */
    #numberScore({ outline, isMember }, cell) {
      const isTile = isMember && outline > OUTLINED;
      if (!isTile && !this.isInPlace(cell)) return outline - 1;
      if (cell.hasLabel && !this.hasLabels) return 0.9 * outline - 0.6;
      return this.outlinesTiles && cell.best?.exponent ? 0.3 + 1.2 * outline : 1.2;
    }
    /** @param {Site} site @param {Cell} cell */
    #blankScore({ outline, isOnBoard }, cell) {
      if (this.hasDot(cell)) return this.outlinesEmpties ? 1.6 * outline - 0.6 : 0.6;
      if (this.isCrossed(cell)) return 0.9 * outline - 0.6;
      return Math.max(1.6 * outline - 0.6, isOnBoard && !this.showsEmpties ? -0.03 : -0.6);
    }
  };

  // src/vision/grid.js
  var [LEAST_SIDE, MOST_SIDE] = [3, 8];
  var BONUS = { framedSide: 1.5, square: 1.5, fourByFour: 0.5 };
  var CLOSE = 0.5;
  var limitsOf = ({ top, left, rows, columns }) => [top, top + rows - 1, left, left + columns - 1];
  var Grid = class {
    #edges;
    #lattice;
    #network;
    #sites;
    /** The extents that score close to the best. @type {Extent[]} */
    #rivals = [];
    /** How many more cells may have writing that is no number. */
    #patience = 8;
    /** @param {Edges} edges @param {Lattice} lattice @param {Network} network */
    constructor(edges, lattice, network2) {
      this.#edges = edges;
      this.#lattice = lattice;
      this.#network = network2;
      this.#sites = sitesOf(edges, lattice);
    }
    /** The sites of a span, row by row. It may reach past the lattice. @param {Span} span */
    sitesIn({ top, left, rows, columns }) {
      return this.#sites.slice(Math.max(0, top), top + rows).flatMap((row) => row.slice(Math.max(0, left), left + columns));
    }
    /** The line of sites along one side: the last (0), or the first beyond it (1). @param {Span} span @param {number} side @param {number} beyond */
    #lineAt(span, side, beyond) {
      const [down, across] = SIDES[side];
      const at = limitsOf(span)[side] + beyond * (down + across);
      return this.sitesIn(down ? { ...span, top: at, rows: 1 } : { ...span, left: at, columns: 1 });
    }
    /** The extent with the best score, and its rivals, from what has been read so far. @param {Theme} theme */
    #bestExtents(theme) {
      const sums = summed(this.#sites.map((row) => row.map((site) => theme.score(site))));
      const frames = SIDES.map(
        (_, side) => summed(this.#sites.map((row) => row.map((site) => site.frames[side])))
      );
      const extents = [];
      let best = -Infinity;
      const spans = spansOf(this.#sites[0]?.length ?? 0);
      for (const [top, rows] of spansOf(this.#sites.length))
        for (const [left, columns] of spans) {
          const shape = rows === columns ? BONUS.square + (rows === 4 ? BONUS.fourByFour : 0) : 0;
          const unframed = sums(top, left, rows, columns) + shape;
          if (unframed + 4 * BONUS.framedSide < best - CLOSE) continue;
          const framed = (frames[0](top, left, 1, columns) / columns) ** 2 + (frames[1](top + rows - 1, left, 1, columns) / columns) ** 2 + (frames[2](top, left, rows, 1) / rows) ** 2 + (frames[3](top, left + columns - 1, rows, 1) / rows) ** 2;
          const score = unframed + BONUS.framedSide * framed;
          if (score > best - CLOSE) extents.push({ top, left, rows, columns, score });
          best = Math.max(best, score);
        }
      return extents.filter(({ score }) => score > best - CLOSE).sort((a, b) => b.score - a.score);
    }
    /** The best extent, once it and the sites around it have been read. Null if they are clearly no board. */
    extent() {
      for (; ; ) {
        const theme = new Theme(this.#sites.flat());
        const [extent, ...rivals] = this.#bestExtents(theme);
        if (!extent) return null;
        this.#rivals = rivals;
        const inside = this.sitesIn(extent).filter((site) => !site.cell);
        const around = SIDES.map((_, side) => this.#lineAt(extent, side, 1)).filter((line) => !theme.outlinesEmpties || line.some(({ outline }) => outline > 0.35)).flat();
        const unread = inside.length ? inside : around.filter((site) => !site.cell);
        if (!unread.length) return this.#isWhole(extent, theme) ? extent : null;
        if (!inside.length && !this.sitesIn(extent).some(({ cell }) => cell?.isSure)) return null;
        if (!this.#readAll(unread)) return null;
      }
    }
    /** Gives up, with false, when there is much writing and little of it is tiles' numbers. @param {Site[]} sites */
    #readAll(sites) {
      for (const site of sites.toSorted((a, b) => +b.isMember - +a.isMember)) {
        const { box } = site;
        const inset = 0.05 * Math.min(box.width, box.height) + this.#edges.factor;
        const inner = boxAround(centreX(box), centreY(box), box.width - inset, box.height - inset);
        site.cell = new Cell(this.#edges.picture, inner, this.#network);
        if (site.cell.isSure) this.#patience += 5;
        else if (site.cell.hasWriting && site.cell.contrast > 30 && --this.#patience < 0) return false;
      }
      return true;
    }
    /** @param {Extent} extent @param {Theme} theme */
    #isWhole(extent, theme) {
      return !this.#goesOn(extent, theme) && (this.#lattice.hasTiles || !this.#skipsLines(extent));
    }
    /** Whether numbers are only in every other row or column, as on a lattice of half the true pitch. @param {Extent} extent */
    #skipsLines(extent) {
      const numbers = this.sitesIn(extent).flatMap(({ cell }, at) => cell?.isSure ? [at] : []);
      const rows = numbers.map((at) => Math.floor(at / extent.columns));
      const columns = numbers.map((at) => at % extent.columns);
      return [rows, columns].some(
        (lines) => new Set(lines).size > 2 && new Set(lines.map((line) => line % 2)).size === 1
      );
    }
    /** Whether an extent is only a part of a larger grid, such as a sudoku. @param {Extent} extent @param {Theme} theme */
    #goesOn(extent, theme) {
      const lines = SIDES.map((_, side) => this.#lineAt(extent, side, 1));
      const [up, down, left, right] = lines.map((line) => mean(line.map(({ outline }) => outline)) > 0.85);
      const [isTaller, isWider] = [up || down, left || right];
      const isFullSize = isTaller ? extent.rows === MOST_SIDE : isWider && extent.columns === MOST_SIDE;
      if (isTaller && isWider || isFullSize) return true;
      const isWritten2 = ({ cell }) => cell && !theme.isBlank(cell) && theme.isInPlace(cell);
      const isAmidWriting = [lines.slice(0, 2), lines.slice(2)].every((pair) => pair.flat().some(isWritten2));
      return isAmidWriting && !theme.outlinesTiles && lines.flat().filter(isWritten2).length > this.sitesIn(extent).filter(isWritten2).length;
    }
    /** The sites along each side of the best extent that might as well be elsewhere. @param {Extent} extent */
    doubtfulSides(extent) {
      const isBare = !this.#lattice.hasTiles;
      const sites = this.sitesIn(extent);
      if (isBare && sites.filter(({ cell }) => cell?.isSure).length < 4) return sites;
      const isShort = SIDES.map(
        ([down]) => isBare && (down ? extent.rows < extent.columns : extent.columns < extent.rows)
      );
      return limitsOf(extent).flatMap(
        (limit, side) => isShort[side] || this.#rivals.some((rival) => limitsOf(rival)[side] !== limit) ? this.#lineAt(extent, side, 0) : []
      );
    }
    /** An extent's box, with half a gap around it. @param {Extent} extent */
    boxOf(extent) {
      const box = union(this.sitesIn(extent).map((site) => site.box));
      const { x, y } = this.#lattice;
      return boxAround(centreX(box), centreY(box), extent.columns * x.pitch, extent.rows * y.pitch);
    }
  };
  function spansOf(count) {
    const spans = [];
    for (let length = LEAST_SIDE; length <= MOST_SIDE; length++)
      for (let start = 0; start + length <= count; start++) spans.push([start, length]);
    return spans;
  }
  function summed(table) {
    const stride = (table[0]?.length ?? 0) + 1;
    const sums = new Float64Array(stride * (table.length + 1));
    table.forEach(
      (row, y) => row.forEach((value, x) => {
        const at = y * stride + x;
        sums[at + stride + 1] = value + sums[at + 1] + sums[at + stride] - sums[at];
      })
    );
    return (top, left, rows, columns) => {
      const [above, below] = [top * stride + left, (top + rows) * stride + left];
      return sums[below + columns] - sums[below] - sums[above + columns] + sums[above];
    };
  }

  // src/vision/tiles.js
  var ODDS = { same: 100, close: 3, different: 0.05 };
  var CERTAIN = 0.998;
  function ringDistance(a, b) {
    return a.ring.map((colour, at) => colourDistance(colour, b.ring[at])).sort((x, y) => x - y)[2];
  }
  function colourOdds(cell, exponent, known) {
    const distanceTo = (other) => known.has(cell) ? colourDistance(cell.colour, other.colour) : ringDistance(cell, other);
    const others = [...known].filter(([other]) => other !== cell).map(([other, its]) => ({ its, distance: distanceTo(other) }));
    const sameColoured = new Set(others.filter(({ distance }) => distance <= 4).map(({ its }) => its));
    if (sameColoured.has(exponent)) return sameColoured.size > 1 ? ODDS.close : ODDS.same;
    const twins = others.filter(({ its }) => its === exponent);
    if (!twins.length) return exponent && sameColoured.size !== 1 ? 1 : 0.1;
    return twins.some(({ distance }) => distance <= 16) ? ODDS.close : ODDS.different;
  }
  function guessed(cell, theme, known) {
    const largest = Math.max(...known.values());
    const isFaint = cell.contrast < 0.4 * theme.contrast && (cell.best?.chance ?? 0) < 0.8;
    const emptiness = isFaint ? 8 : cell.hasWriting ? 0.03 : 0.3;
    const odds = Array.from({ length: OTHER }, (_, exponent2) => {
      const seen = Math.max(0, ...cell.looks.map(({ chances }) => chances[exponent2]));
      const prior = 0.7 ** Math.max(0, exponent2 - largest - 1);
      return (exponent2 ? seen + 0.01 : emptiness + 20 * seen * Number(theme.writesZeros)) * colourOdds(cell, exponent2, known) * prior;
    });
    const exponent = odds.indexOf(Math.max(...odds));
    const isLikely = cell.best?.exponent === exponent && cell.best.chance > 0.8;
    return { exponent, isDoubtful: !(isLikely && colourOdds(cell, exponent, known) === ODDS.same) };
  }
  function isNumberDoubtful(cell, exponent, known) {
    if (cell.looks.some((look) => look.chance > 0.8 && look.exponent && look.exponent !== exponent))
      return true;
    return (cell.best?.chance ?? 0) < CERTAIN && colourOdds(cell, exponent, known) === ODDS.different;
  }
  function isBlankDoubtful({ outline, isOnBoard }, cell, theme, known) {
    const odds = colourOdds(cell, 0, known);
    if (odds === ODDS.different || !isOnBoard || theme.outlinesEmpties && outline < 0.3) return true;
    const hasTileColour = [...known.values()].some(
      (exponent) => colourOdds(cell, exponent, known) === ODDS.same
    );
    return odds !== ODDS.same && hasTileColour;
  }
  function isCovered(cell, cells, theme) {
    if (!theme.hasDot(cell)) return theme.isCrossed(cell);
    const isLike = (other) => other !== cell && colourDistance(cell.colour, other.colour) <= 4;
    return !cells.some((other) => isLike(other) && (theme.hasDot(other) || !theme.outlinesTiles));
  }
  function isBoard(cells, theme) {
    const tiles = cells.filter((cell) => theme.kindOf(cell) === "number" && cell.best?.exponent);
    const others = cells.filter((cell) => theme.kindOf(cell) === "other");
    const keys = others.filter((cell) => theme.isInPlace(cell));
    if (!tiles.some((cell) => cell.isSure) || keys.length >= tiles.length || 2 * others.length > cells.length)
      return false;
    if (theme.outlinesEmpties || tiles.length > 0.6 * cells.length) return true;
    const plain = tiles.filter((cell) => theme.isInPlace(cell) && !cell.hasLabel);
    const strays = others.length + tiles.length - plain.length;
    return plain.length >= 2 + 2 * strays && theme.place.height < 0.85;
  }
  function tilesOf(sites) {
    const cells = sites.map(({ cell }) => (
      /** @type {Cell} */
      cell
    ));
    const theme = new Theme(sites);
    if (!isBoard(cells, theme)) return null;
    const known = /* @__PURE__ */ new Map();
    for (const cell of cells) {
      const kind = theme.kindOf(cell);
      if (kind === "blank" && !isCovered(cell, cells, theme)) known.set(cell, 0);
      else if (kind === "number" && cell.best && cell.isSure) known.set(cell, cell.best.exponent);
      else if (cell.hasWriting || cell.contrast > 0.5 * theme.contrast)
        cell.lookAgain(theme.place, theme.contrast);
    }
    const settled = (cell, at) => {
      const exponent = known.get(cell);
      if (exponent === void 0) return guessed(cell, theme, known);
      if (theme.isBlank(cell)) return { exponent, isDoubtful: isBlankDoubtful(sites[at], cell, theme, known) };
      return { exponent, isDoubtful: isNumberDoubtful(cell, exponent, known) };
    };
    return cells.map(settled).map(({ exponent, isDoubtful }) => ({ tile: exponent && 2 ** exponent, isDoubtful }));
  }

  // src/vision/search.js
  var [MOST_LATTICES, MOST_LOOKS, MOST_NUMBERS] = [6, 40, 40];
  var [WEAK, ENOUGH, CONVINCING] = [14, 9, 16];
  function boardOn(edges, lattice, network2) {
    const grid = new Grid(edges, lattice, network2);
    const extent = grid.extent();
    if (!extent) return null;
    const sites = grid.sitesIn(extent);
    const tiles = tilesOf(sites);
    if (!tiles) return null;
    const sides = grid.doubtfulSides(extent);
    const doubtful = sites.flatMap(
      (site, cell) => tiles[cell].isDoubtful || sides.includes(site) ? [cell] : []
    );
    if (extent.score < WEAK && doubtful.length > 0.3 * sites.length) return null;
    return {
      board: { rows: extent.rows, columns: extent.columns, cells: tiles.map(({ tile }) => tile) },
      doubtful,
      box: within(grid.boxOf(extent), edges.picture),
      score: extent.score - 0.3 * doubtful.length
    };
  }
  var isConvincing = (candidate) => candidate !== null && candidate.score - Math.min(5, candidate.doubtful.length) > CONVINCING;
  function bestBoard(edges, lattices, network2, best) {
    const lastUse = network2.uses + MOST_LOOKS;
    for (const lattice of lattices.slice(0, MOST_LATTICES)) {
      const candidate = boardOn(edges, lattice, network2);
      if (candidate && (!best || candidate.score > best.score)) best = candidate;
      if (isConvincing(best) || network2.uses > lastUse) break;
    }
    return best;
  }
  function numbersIn(edges, network2) {
    const numbers = [];
    const lastUse = network2.uses + MOST_LOOKS;
    for (const word of edges.words().slice(0, 2 * MOST_NUMBERS)) {
      const box = boxAround(centreX(word), centreY(word), word.width + word.height, 1.7 * word.height);
      if (new Cell(edges.picture, box, network2).isSure) numbers.push(word);
      if (numbers.length === MOST_NUMBERS || network2.uses > lastUse + 3 * numbers.length) break;
    }
    return numbers;
  }
  function findBoard(picture, network2) {
    const edges = new Edges(picture);
    const sources = [
      () => patchLattices(edges.patches()),
      () => patchLattices(edges.spaces()),
      () => numberLattices(numbersIn(edges, network2))
    ];
    let best = null;
    for (const lattices of sources)
      if (!isConvincing(best) && !(best && best.score > ENOUGH && !best.doubtful.length))
        best = bestBoard(edges, lattices(), network2, best);
    return best && { board: best.board, doubtful: best.doubtful, box: best.box };
  }

  // src/vision/index.js
  var MAX_PIXELS = 2 ** 25;
  var network;
  function checked(image) {
    if (typeof image !== "object" || image === null)
      throw new InputError(`${quoted(image)} is not an image: give {width, height, data}, as in ImageData`);
    const { width, height, data } = image;
    if (![width, height].every((side) => Number.isInteger(side) && side > 0))
      throw new InputError(
        `an image\u2019s width and height are whole numbers from 1 up, not ${quoted(width)} and ${quoted(height)}`
      );
    if (width * height > MAX_PIXELS)
      throw new InputError(
        `the image is too large: ${width}x${height} is over ${MAX_PIXELS.toLocaleString("en")} pixels`
      );
    if (!/^\[object Uint8(Clamped)?Array\]$/.test(Object.prototype.toString.call(data)))
      throw new InputError("an image\u2019s data is a Uint8ClampedArray or a Uint8Array of RGBA pixels");
    if (data.length !== 4 * width * height)
      throw new InputError(
        `a ${width}x${height} image has ${4 * width * height} bytes of RGBA, not ${data.length}`
      );
    return { width, height, data: new Uint8Array(data.buffer, data.byteOffset, data.length) };
  }
  async function readScreenshot(image, load) {
    const picture = checked(image);
    network ??= new Network(await load(MODEL_FILE));
    return findBoard(picture, network);
  }

  // src/app/coach/engine-host.js
  var DOWNLOAD_LIMIT_MS = 3e5;
  async function runScript(src) {
    const script = Object.assign(document.createElement("script"), { src });
    const ended = new Promise((resolve) => script.onload = script.onerror = resolve);
    document.head.append(script);
    await (location.protocol === "file:" ? ended : whileAnswering(() => ended, { limitMs: DOWNLOAD_LIMIT_MS }));
    script.remove();
  }
  async function loadWeights() {
    if (typeof PAGE_WEIGHTS === "undefined") await runScript("js/engine/weights.js");
    if (typeof PAGE_WEIGHTS === "undefined") throw new InputError("the coach\u2019s weights could not be loaded");
    return PAGE_WEIGHTS;
  }
  function loadPageData(name) {
    return loadData(name, async (path) => {
      await runScript(path);
      if (location.protocol !== "file:")
        navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage({ keep: path }));
    });
  }
  function startWorker({ shapes }) {
    const source = `${'"use strict";var worker=(()=>{var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);var worker_exports={};__export(worker_exports,{engineJobs:()=>engineJobs,serveEngine:()=>serveEngine});var errors_default={"not-a-size":"{value} is not a size: write rows first, as in 4x4","bad-size":"a board cannot be {rows}x{columns}: each side is {least} to {most} cells","not-a-seed":"{value} is not a seed: use a whole number from 0 to {most}","not-a-share":"{value} is not a share of 4s: use a number from 0 to 1","not-a-goal":"{value} is not a goal: use a tile from {least} up, such as {usual}","not-a-tile":"{value} is not a tile: use 0, or a power of two from 2 to 2^{most}","not-an-exponent":"{value} is not an exponent: use 0 to {most}","board-too-long":"a board is at most {most} characters","not-text":"this is not text: save the board as CSV or plain text","not-a-board":"is not a board: write tiles, as in 2,0/0,4","not-one-board":"expected one board, and found {count}","maybe-exponents":"{cause}. If the numbers are exponents, write `exponents:` before them","one-row":"one row of {count} is not a board: write 16 values, or put / between the rows","uneven-rows":"row {row} has {count} cells, but row 1 has {first}","not-square":"{count} values do not make a square board of up to {most}x{most}: 4x4 has 16, and other shapes need / between the rows","maybe-padding":"this {size} grid has a blank row or column, which may be cells or padding: delete the padding, or write 0 in every empty cell","between-rows":"stands between the rows of a board","too-many-rows":"a board has at most {most} rows","stated-rows":"the size above it says {count} rows","maybe-header":"this may be column numbers or exponents: delete the header","maybe-labelled-row":"this line may be a row: delete its label, or all of it","maybe-row":"this line may be a row: correct it, or delete it","maybe-mistyped-row":"{value} is not a tile, but this line may be a row: correct it, or delete it","column-order":"the columns are out of order: put them row by row from the top left","open-bracket":"a bracket is never closed","unmatched-brackets":"the brackets do not match: they nest in pairs, at most {most} deep","outside-brackets":"{value} stands outside the brackets of a row","object-without-board":\'this object has no "board"\',"link-without-board":"this link names no board or seed","code-length":"{value} has {count} exponents, not 16","code-order":"two tools write 0x in opposite orders. Write egtb:{code} if the top left comes first (2048EndgameTablebase), or nneonneo:{code} if it comes last","maybe-wall":"the last row, ffff, may be a wall or large tiles: write {small} for the 3x4 board, or {large} for the 4x4","game-state-json":"the gameState is not whole JSON","game-state-cells":"the gameState has no columns of tiles under grid.cells","not-a-game":"this is neither a Twofold record, a 2048verse replay (which begins like 4x4-1_), a whole .rpl file, nor a log of two or more boards","bad-opening":"the game cannot open with {board}, and is not marked {mark}","not-a-step":"{value} is not [direction, cell, 2 or 4]","moves-nothing":"{direction} moves nothing on {board}","bad-spawn":"a {tile} cannot be spawned","wrong-spawn":"seed {seed} spawns a {tile} in cell {cell}, not a {claimed} in cell {at}","wrong-board":"after move {move} the board is {board}, not the one that the record claims","wrong-score":"after move {move} the score is {score}, not {claimed}","log-gap":"move {move}: no slide and spawn lead from {before} to {after}","rpl-empty":"the .rpl replay has no moves","rpl-illegal":"move {move}: the rules forbid its slide or its spawn on {board}","rpl-wall":"move {move}: the spawn is on a wall","verse-cut-short":"the replay is cut short here","verse-character":"{value} is not a character of a 2048verse replay","verse-cell":"a {size} board has no row {row}, column {column}"};var InputError=class extends Error{};function message(name,words={}){return fillBlanks(errors_default[name],words)}function fillBlanks(template,words){return template.replace(/\\{(\\w+)\\}/g,(_,blank)=>String(words[blank]))}function quoted(value){const text=JSON.stringify(value,(key,item)=>key&&typeof item==="object"?"\\u2026":item)??"nothing";return text.length<=40?text:`${text.slice(0,39)}\\u2026`}var GOLDEN_GAMMA=0x9e3779b97f4a7c15n;var FIRST_MULTIPLIER=0xbf58476d1ce4e5b9n;var SECOND_MULTIPLIER=0x94d049bb133111ebn;function mix(word){word=BigInt.asUintN(64,word);word=BigInt.asUintN(64,(word^word>>30n)*FIRST_MULTIPLIER);word=BigInt.asUintN(64,(word^word>>27n)*SECOND_MULTIPLIER);return word^word>>31n}function draw(seed,counter){const stream=mix(BigInt(seed)+GOLDEN_GAMMA);const bits=mix(stream+BigInt(counter+1)*GOLDEN_GAMMA);return{high:Number(bits>>32n),low:Number(BigInt.asUintN(32,bits))}}var DIRECTIONS=["up","down","left","right"];var STANDARD={rows:4,columns:4};var FOURS=.1;function emptyBoard({rows,columns}){return{rows,columns,cells:new Array(rows*columns).fill(0)}}function withTile(board,{cell,tile}){return{...board,cells:board.cells.with(cell,tile)}}function maxTile(board){return Math.max(...board.cells)}function rowsOf({rows,columns,cells}){return Array.from({length:rows},(_,row)=>cells.slice(row*columns,(row+1)*columns))}function pointsFor(tile){return 2*tile}function slideLine(line){const tiles=line.map(()=>0);const paths=[];let points=0;let last=-1;let sealed=true;line.forEach((tile,from)=>{if(!tile)return;sealed=!sealed&&tiles[last]===tile;if(sealed)points+=pointsFor(tile);else last+=1;tiles[last]+=tile;paths.push({from,to:last})});return{tiles,points,paths}}function linesOf({rows,columns},direction){const vertical=direction==="up"||direction==="down";const backwards=direction==="down"||direction==="right";const lines=[];for(let across=0;across<(vertical?columns:rows);across++){const line=[];for(let along=0;along<(vertical?rows:columns);along++){line.push(vertical?along*columns+across:across*columns+along)}lines.push(backwards?line.reverse():line)}return lines}function slide(board,direction){const cells=[...board.cells];const paths=[];let points=0;for(const line of linesOf(board,direction)){const slid=slideLine(line.map(cell=>board.cells[cell]));line.forEach((cell,index)=>cells[cell]=slid.tiles[index]);for(const{from,to}of slid.paths)paths.push({from:line[from],to:line[to]});points+=slid.points}const moved=cells.some((tile,cell)=>tile!==board.cells[cell]);return{board:{...board,cells},points,moved,paths}}function chooseSpawn(board,{seed,fours},counter){const empty=[...board.cells.keys()].filter(cell=>!board.cells[cell]);if(!empty.length)return null;const{high,low}=draw(seed,counter);return{cell:empty[Math.floor(high*empty.length/2**32)],tile:low<fours*2**32?4:2}}function isStandard({rows,columns}){return rows===STANDARD.rows&&columns===STANDARD.columns}var MIN_SIDE=2;var MAX_SIDE=8;function sizeText({rows,columns}){return`${rows}x${columns}`}function checkedSize(rows,columns){if([rows,columns].every(side=>side>=MIN_SIDE&&side<=MAX_SIDE))return{rows,columns};throw new InputError(message("bad-size",{rows,columns,least:MIN_SIDE,most:MAX_SIDE}))}function parseSize(text){const match=/^(\\d{1,8})(?:\\s*[x\xD7]\\s*(\\d{1,8}))?$/i.exec(text.trim());if(!match)throw new InputError(message("not-a-size",{value:quoted(text)}));return checkedSize(Number(match[1]),Number(match[2]??match[1]))}var PART_LENGTH=2**12;var PAUSE_AFTER_MS=4;async function inParts(length,work,partLength=PART_LENGTH){let resumedAt=performance.now();for(let start=0;start<length;start+=partLength){await work(start,Math.min(start+partLength,length));if(performance.now()-resumedAt<PAUSE_AFTER_MS)continue;await new Promise(resolve=>setTimeout(resolve));resumedAt=performance.now()}}function fromBase64(base64){const text=atob(base64);const bytes=new Uint8Array(text.length);for(let at=0;at<text.length;at++)bytes[at]=text.charCodeAt(at);return bytes}async function inflated(bytes,format){const{readable,writable}=new DecompressionStream(format);const writer=writable.getWriter();const written=inParts(bytes.length,(start,end)=>writer.write(bytes.subarray(start,end)));const[chunks]=await Promise.all([chunksOf(readable),written.then(()=>writer.close())]);const whole=new Uint8Array(chunks.reduce((sum,chunk)=>sum+chunk.length,0));let filled=0;const copy=at=>{whole.set(chunks[at],filled);filled+=chunks[at].length};await inParts(chunks.length,copy,1);return whole}async function chunksOf(stream){const reader=stream.getReader();const chunks=[];for(let part=await reader.read();!part.done;part=await reader.read())chunks.push(part.value);return chunks}var VERSION=3;var WALL=15;var LOST=4*(2**12-1);var TURNS=Array.from({length:8},(_,turn)=>Uint8Array.from({length:16},(_2,cell)=>{const[row,column]=[cell>>2^(turn&2?3:0),cell&3^(turn&1?3:0)];return turn&4?4*column+row:4*row+column}));var Book=class _Book{#turns=new Uint8Array(2**16);#target;#highs;#lows;#codes;constructor(contents,highs=new Uint32Array,lows=new Uint32Array,codes=new Uint16Array){this.contents=contents;this.#target=Math.log2(contents.target);this.#highs=highs;this.#lows=lows;this.#codes=codes;for(const walls of contents.arrangements)TURNS.forEach((cells,turn)=>{const turned=cells.reduce((bits,to,cell)=>bits|(walls>>cell&1)<<to,0);this.#turns[turned]|=1<<turn})}static async read(file){const bytes=await inflated(file,"gzip");const start=bytes.indexOf(10)+1;const{version,entries,...contents}=JSON.parse(new TextDecoder().decode(bytes.subarray(0,start)));if(version!==VERSION)throw new InputError(`the book ${contents.name} is of another version`);const[highs,lows,codes]=[new Uint32Array(entries),new Uint32Array(entries),new Uint16Array(entries)];const word=at=>(bytes[at]|bytes[at+entries]<<8|bytes[at+2*entries]<<16|bytes[at+3*entries]<<24)>>>0;await inParts(entries,(first,end)=>{for(let entry=first,high=highs[first-1]??0,low=lows[first-1]??0;entry<end;entry++){const at=start+entry;const sum=low+word(at);low=lows[entry]=sum>>>0;high=highs[entry]=high+word(at+4*entries)+Number(sum>low);codes[entry]=bytes[at+8*entries]|bytes[at+9*entries]<<8}});return new _Book(contents,highs,lows,codes)}get length(){return this.#codes.length}afterstateAt(place){return Uint8Array.from({length:16},(_,cell)=>{const exponent=(cell<8?this.#highs:this.#lows)[place]>>>28-4*(cell&7)&15;return exponent===WALL?this.#target:exponent})}covers(exponents,board){let[walls,present]=[0,0];for(let at=board;at<board+16;at++){const tile=1<<exponents[at];if(exponents[at]>=this.#target){if(present&tile||tile<this.contents.least_wall)return false;walls+=1}present|=tile}return walls===this.contents.walls&&(present&this.contents.held)===this.contents.held}turnsOf(exponents,board){let walls=0;for(let cell=0;cell<16;cell++)walls|=Number(exponents[board+cell]>=this.#target)<<cell;return this.#turns[walls]}storedChance(exponents,afterstate,turns){let least=Infinity;for(let turn=0;turns>>turn;turn++){if(!(turns>>turn&1))continue;const high=this.#halfKey(exponents,afterstate,TURNS[turn],0);const low=this.#halfKey(exponents,afterstate,TURNS[turn],8);const place=this.#placeOf(high,low);if(this.#highs[place]===high&&this.#lows[place]===low)least=Math.min(least,this.#codes[place])}return least===Infinity?NaN:1-(least/LOST)**2}values(exponents,board,afterstates){const turns=this.covers(exponents,board)?this.turnsOf(exponents,board):0;const answers=TURNS.map((_,turn)=>turns&1<<turn).filter(Boolean).map(turn=>afterstates.map(after=>{const stored=this.storedChance(exponents,after,turn);const walls=exponents.subarray(after,after+16).filter(each=>each>=this.#target).length;const isBroken=walls===this.contents.walls&&!(this.turnsOf(exponents,after)&turn);return isBroken?0:stored}));const known=answers.filter(values=>values.length&&!values.some(Number.isNaN));return known.sort((one,other)=>Math.max(...other)-Math.max(...one))[0]??null}#halfKey(exponents,board,cells,first){let key=0;for(let cell=first;cell<first+8;cell++){const exponent=exponents[board+cells[cell]];key=key<<4|(exponent>=this.#target?WALL:exponent)}return key>>>0}#placeOf(high,low){let first=0;for(let length=this.#highs.length;length>1;length-=length>>1){const middle=first+(length>>1);if(this.#highs[middle]<high||this.#highs[middle]===high&&this.#lows[middle]<=low)first=middle}return first}};var champion_default={leastSnakeExponent:9,orderedWalls:4,disorderCost:.02,breakCost:.2,guardedTiles:[3,5],wallCells:[0,1,2,4,5],merges:[[5,5,4],[5,5,1],[5,2,1],[5,2,5],[4,4,-1],[4,1,-1]],largestCheckedExponent:9,oddsOutsideBooks:.5,pageBooks:["second-256","five-256","block-256","half-512","block-512"]};var MAX_DISORDER=6;function countBits(bits){let count=0;for(;bits;bits&=bits-1)count++;return count}function exponentsOn(exponents,board,cells=16){let present=0;for(let at=board;at<board+cells;at++)present|=1<<exponents[at];return present}function largeValueCount({leastTile},exponents,board){return countBits(exponentsOn(exponents,board)&-leastTile)}function disorder({cells,leastTile,ordered},exponents,board,present=exponentsOn(exponents,board)){let large=present&-leastTile;for(let spare=countBits(large)-cells[0].length;spare>0;spare--)large&=large-1;let least=MAX_DISORDER;for(let turn=0;least&&turn<cells.length;turn++){const places=cells[turn];let outside=large;let misplaced=Math.min(countBits(large),ordered);for(let place=0;place<places.length;place++){const exponent=exponents[board+places[place]];outside&=~(1<<exponent);const isLarge=large>>exponent&1;if(place<ordered&&isLarge&&countBits(large>>exponent)===place+1)misplaced--}least=Math.min(least,countBits(outside)+misplaced)}return least}var{breakCost,disorderCost,guardedTiles,largestCheckedExponent,merges,orderedWalls,wallCells}=champion_default;var ANYWHERE=-1;var BlockGuard=class{state="unguarded";#block;#wallOrders;constructor(block){this.#block=block;this.#wallOrders={...block,cells:block.cells.map(order=>order.slice(0,orderedWalls)),ordered:orderedWalls}}begin(exponents,board){const tiles=largeValueCount(this.#block,exponents,board);if(tiles<guardedTiles[0]||tiles>guardedTiles[1])this.state="unguarded";else this.state=disorder(this.#block,exponents,board)?"out of order":"in order"}keptBy(exponents,afterstate){if(this.state==="unguarded")return 1;if(this.state==="in order")return disorder(this.#block,exponents,afterstate)?1-breakCost:1;return 1-disorderCost*disorder(this.#wallOrders,exponents,afterstate)}};function playableTurns(book,exponents,board){const turns=book.turnsOf(exponents,board);for(let turn=0;turns>>turn;turn++)if(turns>>turn&1&&cannotMerge(book,exponents,board,TURNS[turn]))return 0;return turns}function cannotMerge({contents},exponents,board,cells){let[least,values]=[Infinity,0];for(let place=0;place<contents.walls;place++){const exponent=exponents[board+cells[wallCells[place]]];[least,values]=[Math.min(least,exponent),values|1<<exponent]}if(1<<least<contents.target||least>largestCheckedExponent)return false;return!merges.some(([walls,first,second])=>{if(walls!==contents.walls||exponents[board+cells[first]]!==least)return false;return second===ANYWHERE||!(values>>least+1&1)||exponents[board+cells[second]]===least+1})}var EDGES=[15,61440,4369,34952];var ODDS_OUTSIDE=champion_default.oddsOutsideBooks;var LEAST_SNAKE_EXPONENT=champion_default.leastSnakeExponent;function isSnake(exponents,board){return EDGES.some(edge=>{let[leastOn,largestOff]=[Infinity,LEAST_SNAKE_EXPONENT];for(let cell=0;cell<16;cell++){if(edge>>cell&1)leastOn=Math.min(leastOn,exponents[board+cell]);else largestOff=Math.max(largestOff,exponents[board+cell])}return leastOn>=largestOff})}var ChampionEvaluator=class{givesChances=true;loss=0;win=1;#isSnake=false;#rootBook;#books;#block;#snake;#guard;constructor(books,block,snake){this.#books=[...books].sort(({contents:one},{contents:other})=>other.target-one.target||other.least_wall-one.least_wall);this.#block=block;this.#snake=snake;this.#guard=new BlockGuard(block.formation)}begin(rules,board){this.#isSnake=isSnake(rules.exponents,board);this.#guard.begin(rules.exponents,board);this.#rootBook=this.#bookOf(rules,board);this.#snake.begin(rules,board)}probe(rules,board,afterstate){const book=this.#rootBook;if(!book)return null;const turns=playableTurns(book,rules.exponents,board);let[bestStored,bestOther]=[0,0];const values=[0,1,2,3].map(direction=>{if(!rules.slide(board,direction,afterstate))return-Infinity;const stored=book.storedChance(rules.exponents,afterstate,turns);const value=stored||this.#blockValue(rules,afterstate);if(stored)bestStored=Math.max(bestStored,value);else bestOther=Math.max(bestOther,value);return value});return bestStored>bestOther?values:null}evaluate(rules,afterstate){return this.#isSnake?this.#snake.evaluate(rules,afterstate):this.#blockValue(rules,afterstate)}isExact(rules,afterstate){return!this.#isSnake&&chanceIn(this.#bookOf(rules,afterstate),rules,afterstate)>0}backUp(rules,afterstate,mean){if(this.#isSnake)return this.#snake.backUp(rules,afterstate,mean);return this.#bookOf(rules,afterstate)?mean:this.#block.backUp(rules,afterstate,mean)}#blockValue(rules,afterstate){const book=this.#bookOf(rules,afterstate);let chance=chanceIn(book,rules,afterstate);if(!chance){chance=this.#block.evaluate(rules,afterstate);if(book&&this.#guard.state!=="out of order")chance*=ODDS_OUTSIDE/(ODDS_OUTSIDE*chance+1-chance)}if(book&&book!==this.#rootBook)chance=Math.min(chance/book.contents.value*(this.#rootBook?.contents.end_value??1),1);return chance*this.#guard.keptBy(rules.exponents,afterstate)}#bookOf({exponents},board){return this.#books.find(book=>book.covers(exponents,board))}};function chanceIn(book,{exponents},afterstate){return book?.storedChance(exponents,afterstate,playableTurns(book,exponents,afterstate))||0}var TidinessEvaluator=class _TidinessEvaluator{static#HEIGHTS=Int32Array.from({length:128},(_,exponent)=>Math.round(10*exponent**1.8));static#COSTS={tile:80,height:3,step:1,hollow:5,peak:8};static#LOSS=100;givesChances=false;loss=0;win=0;static#lineCost(exponents,head,gap,length){const heights=_TidinessEvaluator.#HEIGHTS;const costs=_TidinessEvaluator.#COSTS;const tail=head+gap*(length-1);let cost=0;let last=0;let fromHead=0;let fromTail=0;let levels=0;for(let cell=0;cell<length;cell++){const height=heights[exponents[head+gap*cell]];fromHead=Math.max(fromHead,height);fromTail=Math.max(fromTail,heights[exponents[tail-gap*cell]]);levels+=fromHead+fromTail-height;if(!height)continue;cost+=costs.tile+(height===last?0:costs.height*height);if(last)cost+=costs.step*Math.abs(height-last);last=height}const higherEnd=Math.max(heights[exponents[head]],heights[exponents[tail]]);return cost+costs.hollow*(levels-length*fromHead)+costs.peak*(fromHead-higherEnd)}begin(rules,board){this.loss=_TidinessEvaluator.#LOSS*this.evaluate(rules,board)}evaluate({exponents,rows,columns},afterstate){let cost=0;for(let row=0;row<rows;row++){cost+=_TidinessEvaluator.#lineCost(exponents,afterstate+row*columns,1,columns)}for(let column=0;column<columns;column++){cost+=_TidinessEvaluator.#lineCost(exponents,afterstate+column,columns,rows)}return-cost}backUp(_rules,_afterstate,mean){return mean}};function symbolTable(views,present){const symbols=new Uint8Array(32*views.length);views.forEach(({lowest,highest,ranks,largest_first},view)=>{let rank=0;for(let step=0;step<32;step++){const exponent=largest_first?31-step:step;const isRanked=exponent>highest;const symbol=isRanked?highest-lowest+2+Math.min(rank,ranks-1):exponent-lowest+1;symbols[32*view+exponent]=Math.max(symbol,0);if(isRanked&&present>>exponent&1)rank+=1}});return symbols}var MAX_PLIES=24;var ROOT=0;var LEAF=0;var TERMINAL=-1;var SearchTree=class{nodes=0;rows=0;firstInPly=new Int32Array(MAX_PLIES);#rules;#firstBoard;#slots;#slotOf;constructor(rules,room){this.#rules=rules;this.#firstBoard=rules.allocate(room);this.#slots=new Int32Array(2*room);this.#slotOf=new Int32Array(room);this.values=new Float64Array(room);this.priorities=new Float32Array(room);this.firstReplies=new Int32Array(room);this.spawnCells=new Uint8Array(room);this.plies=new Uint8Array(room);this.nextInPly=new Int32Array(room);this.replies=new Int32Array(4*room)}clear(loss){for(let node=1;node<this.nodes;node++)this.#slots[this.#slotOf[node]]=0;this.firstInPly.fill(0);this.values[0]=loss;this.nodes=1;this.rows=0}hasRoom(nodes){return Math.max(this.nodes,this.rows)+nodes<this.values.length}boardOf(node){return this.#firstBoard+node*this.#rules.stride}addReplies(board,ply){const first=4*this.rows++;for(let direction=0;direction<4;direction++){const moved=this.#rules.slide(board,direction,this.boardOf(this.nodes));this.replies[first+direction]=moved?this.#findOrAdd(ply):0}}bestValue(row){const{values,replies}=this;let best=values[0];for(let at=4*row;at<4*row+4;at++)if(values[replies[at]]>best)best=values[replies[at]];return best}#findOrAdd(ply){const slots=this.#slots;const afterstate=this.boardOf(this.nodes);let slot=this.#rules.hash(afterstate,ply)>>>Math.clz32(slots.length)+1;for(;slots[slot];slot=slot+1&slots.length-1){const found=slots[slot];if(this.plies[found]===ply&&this.#rules.same(this.boardOf(found),afterstate))return found}const node=slots[slot]=this.nodes++;this.#slotOf[node]=slot;this.priorities[node]=0;this.firstReplies[node]=LEAF;this.plies[node]=ply;this.nextInPly[node]=this.firstInPly[ply];return this.firstInPly[ply]=node}};var SPAWN_TALLY=4;async function unpackCodes({data,count},{size}){const bytes=await inflated(fromBase64(data),"deflate");const codes=new Uint8Array(size);for(let at=count,weight=0,place=0;at<bytes.length;at++){place+=bytes[at];if(bytes[at]<255)codes[place++]=bytes[weight++]}return codes}var Network=class{#symbolTables=new Map;#lastRanked=-1;#symbols=new Uint8Array;#rankedMask;#bias;#stepsAUnit;#views;#lookup;#codes;#codebook;constructor({bias,stepsAUnit,codebook},{views},lookup,codes){this.#bias=bias;this.#stepsAUnit=stepsAUnit;this.#views=views;this.#lookup=lookup;this.#codes=codes;this.#codebook=Int32Array.from(codebook);this.#rankedMask=views.reduce((mask,view)=>view.ranks>1?mask|-2<<view.highest:mask,0)}logOdds(exponents,afterstate,present){const ranked=present&this.#rankedMask;if(ranked!==this.#lastRanked){this.#lastRanked=ranked;this.#symbols=this.#symbolTables.get(ranked)??symbolTable(this.#views,ranked);this.#symbolTables.set(ranked,this.#symbols)}return this.#bias+this.#lookup(this.#codes,this.#codebook,this.#symbols,exponents,afterstate)/this.#stepsAUnit}};var NetworkEvaluator=class{givesChances=true;loss=0;win=1;#guardCost=0;#network;#constants;constructor(network,{discount,goal,formation,hazard,guard}){this.#network=network;this.#constants={discount,goal,hazard,guard};this.formation=formation}begin(rules,board){const{costs,phaseSum}=this.#constants.guard;const isGuarded=costs.length&&!disorder(this.formation,rules.exponents,board);this.#guardCost=isGuarded?costs[Math.floor(rules.tileSum(board)/phaseSum)]:0}evaluate({exponents,cells},afterstate){const{goal}=this.#constants;const present=exponentsOn(exponents,afterstate,cells);if(goal&&present>>goal)return 1;let risk=1/(1+Math.exp(this.#network.logOdds(exponents,afterstate,present)));if(this.#guardCost&&disorder(this.formation,exponents,afterstate,present))risk+=(1-risk)*this.#guardCost;return 1-Math.fround(risk)}backUp({exponents},afterstate,mean){const{discount,hazard}=this.#constants;let risk=discount*Math.max(1-mean,0);if(hazard)risk+=(1-risk)*hazard*disorder(this.formation,exponents,afterstate);return 1-Math.fround(risk)}};var PointsEvaluator=class{givesChances=false;loss=-SPAWN_TALLY*MAX_PLIES;win=1e20;#rootTally=0;#network;#constants;constructor(network,{ceilings,leastRoom}){this.#network=network;this.#constants={ceilings,leastRoom}}begin(rules,board){this.#rootTally=rules.tally(board)}evaluate(rules,afterstate){const[{exponents,cells},{ceilings,leastRoom},tally]=[rules,this.#constants,rules.tally(afterstate)];const logOdds=this.#network.logOdds(exponents,afterstate,exponentsOn(exponents,afterstate,cells));const most=Math.max((ceilings[rules.tileSum(afterstate)/2]??0)-tally,leastRoom);return tally-this.#rootTally+most*Math.fround(1/(1+Math.exp(-logOdds)))}backUp(rules,afterstate,mean){if(rules.countEmpty(afterstate)!==1)return mean+SPAWN_TALLY;const cell=rules.exponents.indexOf(0,afterstate);for(let exponent=1;exponent<=2;exponent++){rules.exponents[cell]=exponent;if(!rules.hasPair(afterstate))mean+=rules.spawnChance(exponent)*(rules.tally(afterstate)-this.#rootTally-this.loss)}rules.exponents[cell]=0;return mean+SPAWN_TALLY}};var MAX_SPAWN_CELLS=15;var MAX_CHILDREN=8*MAX_SPAWN_CELLS;var DELAY=1e-9;var Expectimax=class{goal=0;evaluated=0;#cells=new Uint8Array(MAX_SPAWN_CELLS);#spawned;#reply;constructor(rules,tree,evaluator){this.rules=rules;this.tree=tree;this.evaluator=evaluator;this.#spawned=rules.allocate();this.#reply=rules.allocate()}winValue(delay){const{win}=this.evaluator;return win-delay*DELAY*Math.max(Math.abs(win),1)}lossValue(delay){const{loss}=this.evaluator;return loss+delay*DELAY*Math.abs(loss)}isGoal(afterstate){return this.goal!==0&&this.rules.hasTile(afterstate,this.goal)}valueMove(board,direction,ply){const afterstate=this.#reply;if(!this.rules.slide(board,direction,afterstate))return-Infinity;this.evaluated+=1;return this.isGoal(afterstate)?this.winValue(ply):this.evaluator.evaluate(this.rules,afterstate)}startTree(board){this.tree.clear(this.evaluator.loss);this.tree.addReplies(board,0);this.#valueNewNodes(1)}expand(node){const{rules,tree}=this;const board=this.#spawned;const firstChild=tree.nodes;if(this.evaluator.isExact?.(rules,tree.boardOf(node)))return void(tree.firstReplies[node]=TERMINAL);rules.copy(tree.boardOf(node),board);const count=tree.spawnCells[node]=rules.spawnCells(board,this.#cells);tree.firstReplies[node]=tree.rows;for(let at=0;at<count;at++){for(let exponent=1;exponent<=2;exponent++){rules.exponents[board+this.#cells[at]]=exponent;tree.addReplies(board,tree.plies[node]+1)}rules.exponents[board+this.#cells[at]]=0}this.#valueNewNodes(firstChild)}valueByChildren(node){const{rules,tree}=this;const board=this.#spawned;const ply=tree.plies[node];rules.copy(tree.boardOf(node),board);const count=rules.spawnCells(board,this.#cells);let total=0;for(let at=0;at<count;at++){for(let exponent=1;exponent<=2;exponent++){rules.exponents[board+this.#cells[at]]=exponent;let best=this.lossValue(ply);for(let reply=0;reply<4;reply++)best=Math.max(best,this.valueMove(board,reply,ply+1));total+=rules.spawnChance(exponent)*best}rules.exponents[board+this.#cells[at]]=0}tree.values[node]=this.evaluator.backUp(rules,board,total/count)}backUp(){const{rules,tree}=this;for(let ply=MAX_PLIES-2;ply>=0;ply--){tree.values[0]=this.lossValue(ply);for(let node=tree.firstInPly[ply];node;node=tree.nextInPly[node]){const first=tree.firstReplies[node];if(first<=LEAF)continue;let total=0;for(let row=first;row<first+2*tree.spawnCells[node];row+=2){total+=rules.spawnChance(1)*tree.bestValue(row);total+=rules.spawnChance(2)*tree.bestValue(row+1)}tree.values[node]=this.evaluator.backUp(rules,tree.boardOf(node),total/tree.spawnCells[node])}}}#valueNewNodes(first){const{tree}=this;for(let node=first;node<tree.nodes;node++){if(this.isGoal(tree.boardOf(node))){tree.values[node]=this.winValue(tree.plies[node]);tree.firstReplies[node]=TERMINAL}else tree.values[node]=this.evaluator.evaluate(this.rules,tree.boardOf(node))}this.evaluated+=tree.nodes-first}};var SURE_DEPTH=4;function searchByDepth(expectimax,tuning,board,depth){const{rules,evaluator}=expectimax;const last=depth||depthByCrowding(rules.cells,rules.countEmpty(board));for(let round=depth>SURE_DEPTH?2:last;round<=last;round++){const cutOff=evaluator.givesChances&&round<=SURE_DEPTH?0:tuning.cutOff/3**Math.max(round-5,0);if(growToDepth(expectimax,round,cutOff))continue;expectimax.startTree(board);return searchByDepth(expectimax,tuning,board,round-1)}expectimax.backUp()}function depthByCrowding(cells,empty){if(cells===16)return empty>=7?3:empty>=4?4:5;const wanted=2+[10,6,2].filter(least=>empty<least).length;return Math.min(wanted,cells<16?5:cells<=25?4:3)}function growToDepth(expectimax,depth,cutOff){const{rules,tree,evaluator}=expectimax;const likelier=rules.spawnChance(rules.likelierExponent);for(let direction=0;direction<4;direction++)tree.priorities[tree.replies[direction]]=1;for(let ply=0;ply<depth-1;ply++){for(let node=tree.firstInPly[ply];node;node=tree.nextInPly[node]){const probability=tree.priorities[node];tree.priorities[node]=0;if(probability<cutOff)continue;if(tree.firstReplies[node]===LEAF){if(!tree.hasRoom(MAX_CHILDREN))return false;const isLast=ply===depth-2||probability*likelier/rules.countEmpty(tree.boardOf(node))<cutOff;if(isLast&&!evaluator.givesChances)expectimax.valueByChildren(node);else expectimax.expand(node)}if(tree.firstReplies[node]>LEAF)passProbability(rules,tree,node,probability)}}return true}function passProbability(rules,{priorities,replies,firstReplies,spawnCells},node,probability){for(let spawn=0;spawn<2*spawnCells[node];spawn++){const row=firstReplies[node]+spawn;const reach=probability*(rules.spawnChance(1+(spawn&1))/spawnCells[node]);for(let at=4*row;at<4*row+4;at++)priorities[replies[at]]=Math.max(priorities[replies[at]],reach)}}var WinProver=class _WinProver{static#MAX_MOVES=8;static#MAX_SLIDES=3e4;static#SLOT_BITS=14;wins=[false,false,false,false];#known=new Int32Array(2<<_WinProver.#SLOT_BITS);#refuting=new Uint8Array(_WinProver.#MAX_MOVES);#winning=new Uint8Array(_WinProver.#MAX_MOVES);#slidesLeft=0;#goal=0;#rules;#afterstates;constructor(rules){this.#rules=rules;this.#afterstates=rules.allocate(_WinProver.#MAX_MOVES)}soonestWin(board,goal){this.#goal=goal;if(!this.#couldMake(board,_WinProver.#MAX_MOVES))return 0;this.#slidesLeft=_WinProver.#MAX_SLIDES;for(const memory of[this.#known,this.#refuting,this.#winning])memory.fill(0);for(let moves=1;moves<=_WinProver.#MAX_MOVES;moves++){this.wins=this.wins.map((_,direction)=>this.#winsBy(board,direction,moves-1));if(this.wins.includes(true))return moves}return 0}#couldMake(board,moves){const{exponents,cells}=this.#rules;const least=this.#goal-moves;const spawned=this.#rules.spawnChance(1)?1:2;let total=Math.max(spawned+1-least,0)<<Math.max(spawned-least,0);for(let at=board;at<board+cells;at++){if(exponents[at]&&exponents[at]>=least)total+=1<<exponents[at]-least}return total>=1<<moves}#winsBy(board,direction,moves){const rules=this.#rules;const afterstate=this.#afterstates+moves*rules.stride;if(this.#slidesLeft--<=0||!rules.slide(board,direction,afterstate))return false;if(rules.hasTile(afterstate,this.#goal))return true;if(!moves||!this.#couldMake(afterstate,moves))return false;if(moves===1&&this.#goal>3){const gap=this.#gapBetweenHalves(afterstate);if(gap===0||gap===Infinity)return gap===0}return this.#isWon(afterstate,moves)}#isWon(afterstate,moves){const rules=this.#rules;const known=this.#known;const hash=rules.hash(afterstate,moves);const check=rules.hash(afterstate,-moves)&~1;const slot=2*(hash>>>32-_WinProver.#SLOT_BITS);if(known[slot]===hash&&(known[slot+1]&~1)===check)return(known[slot+1]&1)===1;const isWon=this.#everySpawnWins(afterstate,moves);known[slot]=hash;known[slot+1]=check|+isWon;return isWon}#everySpawnWins(afterstate,moves){const{exponents,cells}=this.#rules;for(let tried=0,cell=this.#refuting[moves];tried<cells;tried++,cell=(cell+1)%cells){if(exponents[afterstate+cell])continue;for(let exponent=1;exponent<=2;exponent++){if(!this.#rules.spawnChance(exponent))continue;exponents[afterstate+cell]=exponent;const isWon=this.#someReplyWins(afterstate,moves-1);exponents[afterstate+cell]=0;if(isWon)continue;this.#refuting[moves]=cell;return false}}return true}#someReplyWins(board,moves){for(let tried=0,reply=this.#winning[moves];tried<4;tried++,reply=reply+1&3){if(!this.#winsBy(board,reply,moves))continue;this.#winning[moves]=reply;return true}return false}#gapBetweenHalves(afterstate){const{exponents,cells,columns}=this.#rules;const half=this.#goal-1;let least=Infinity;for(let cell=0;cell<cells;cell++){if(exponents[afterstate+cell]!==half)continue;const rowEnd=cell-cell%columns+columns;let[right,below]=[cell+1,cell+columns];while(right<rowEnd&&!exponents[afterstate+right])right+=1;while(below<cells&&!exponents[afterstate+below])below+=columns;if(right<rowEnd&&exponents[afterstate+right]===half)least=Math.min(least,right-cell-1);if(below<cells&&exponents[afterstate+below]===half)least=Math.min(least,(below-cell)/columns-1)}return least}};var GridRules=class{fours=FOURS;#used=0;#words;#orders;constructor({rows,columns},room){this.rows=rows;this.columns=columns;this.cells=rows*columns;this.stride=4*Math.ceil(this.cells/4);this.exponents=new Uint8Array(room*this.stride);this.#words=new Int32Array(this.exponents.buffer);const byRows=Array.from({length:this.cells},(_,cell)=>cell);const byColumns=byRows.map(at=>at%rows*columns+Math.floor(at/rows));this.#orders=Uint8Array.from([byColumns,byColumns.toReversed(),byRows,byRows.toReversed()].flat())}spawnChance(exponent){return exponent===2?this.fours:1-this.fours}get likelierExponent(){return this.fours>.5?2:1}allocate(count=1){this.#used+=count*this.stride;return this.#used-count*this.stride}encode(tiles,to){for(let cell=0;cell<this.cells;cell++){this.exponents[to+cell]=tiles[cell]&&Math.round(Math.log2(tiles[cell]))}}decode(board){return Array.from(this.exponents.subarray(board,board+this.cells),each=>each&&2**each)}copy(from,to){const words=this.#words;for(let at=0;at<this.stride;at+=4)words[to+at>>2]=words[from+at>>2]}same(one,other){const words=this.#words;for(let at=0;at<this.stride;at+=4){if(words[one+at>>2]!==words[other+at>>2])return false}return true}hash(board,salt){let hash=Math.imul(salt,739982445);for(let at=0;at<this.stride;at+=4){hash=Math.imul(hash^hash>>>15^this.#words[board+at>>2],2654435761)}return hash}slide(from,direction,to){const{exponents,cells}=this;const order=this.#orders;const length=direction<2?this.rows:this.columns;let moved=0;for(let at=0;at<this.stride;at+=4)this.#words[to+at>>2]=0;for(let start=direction*cells;start<(direction+1)*cells;start+=length){let free=start;let unmerged=0;for(let at=start;at<start+length;at++){const exponent=exponents[from+order[at]];if(exponent===0)continue;if(exponent===unmerged){exponents[to+order[free-1]]=exponent+1;unmerged=0;moved=1}else{moved|=at-free;exponents[to+order[free++]]=unmerged=exponent}}}return moved!==0}countEmpty(board){let empty=0;for(let cell=0;cell<this.cells;cell++)empty+=+(this.exponents[board+cell]===0);return empty}tileSum(board){let sum=0;for(let at=board;at<board+this.cells;at++)sum+=1<<this.exponents[at]&~1;return sum}tally(board){let tally=0;for(let at=board;at<board+this.cells;at++)tally+=(1<<this.exponents[at]&~1)*(this.exponents[at]-3);return tally}hasPair(board){const{exponents,columns}=this;for(let cell=1,at=board+1;cell<this.cells;cell++,at++){if(cell%columns&&exponents[at]===exponents[at-1])return true;if(cell>=columns&&exponents[at]===exponents[at-columns])return true}return false}hasTile(board,exponent){for(let cell=0;cell<this.cells;cell++)if(this.exponents[board+cell]>=exponent)return true;return false}spawnCells(afterstate,list){const empty=this.countEmpty(afterstate);const tried=Math.min(empty,list.length);for(let cell=0,count=0,owed=empty>>1;cell<this.cells;cell++){if(this.exponents[afterstate+cell]===0)owed+=tried;if(owed>=empty){owed-=empty;list[count++]=cell}}return tried}};var LEAST_THRESHOLD=1e-20;var weights=new Float64Array(4);function searchSelectively(expectimax,tuning,nodes){const last=nodes?LEAST_THRESHOLD:tuning.threshold;for(let round=0;;round++){const threshold=Math.max(tuning.firstThreshold/tuning.thresholdFall**round,last);prioritiseRoot(expectimax.tree);const isFinished=growToThreshold(expectimax,tuning,threshold);expectimax.backUp();if(!isFinished||threshold===last||nodes&&expectimax.evaluated>=nodes)return}}function prioritiseRoot(tree){const{priorities,values,replies}=tree;const highest=tree.bestValue(ROOT);let best=0;let bestPriority=0;for(let direction=0;direction<4;direction++){const node=replies[direction];if(node&&!best&&values[node]===highest)best=node;else if(node&&node!==best){priorities[node]=closeness(highest,values[node]);bestPriority=Math.max(bestPriority,priorities[node])}}priorities[best]=bestPriority}function growToThreshold(expectimax,tuning,threshold){const{tree}=expectimax;for(let ply=0;ply<MAX_PLIES-1;ply++){for(let node=tree.firstInPly[ply];node;node=tree.nextInPly[node]){const priority=tree.priorities[node];tree.priorities[node]=0;if(priority<threshold||priority*riskWeight(tree.values[node])<threshold)continue;if(tree.firstReplies[node]===LEAF){if(!tree.hasRoom(MAX_CHILDREN))return false;expectimax.expand(node)}if(tree.firstReplies[node]>LEAF)sharePriority(expectimax,tuning,node,priority)}}return true}function riskWeight(chance){const risk=1-chance;return Math.sqrt(risk*Math.sqrt(risk))}function sharePriority({rules,tree},tuning,node,priority){const{priorities,values,replies,firstReplies,spawnCells}=tree;for(let spawn=0;spawn<2*spawnCells[node];spawn++){const row=firstReplies[node]+spawn;const highest=tree.bestValue(row);for(let direction=0;direction<4;direction++)weights[direction]=moveWeight(tuning,highest,values[replies[4*row+direction]]);const reach=priority*(rules.spawnChance(1+(spawn&1))/spawnCells[node]);const share=reach/(weights[0]+weights[1]+weights[2]+weights[3]);for(let direction=0;direction<4;direction++)priorities[replies[4*row+direction]]+=share*weights[direction]}}function moveWeight({sharpness,exploration},highest,value){const plain=closeness(highest,value);let power=plain;for(let squared=0;squared<sharpness;squared++)power*=power;return power+exploration*plain}function closeness(highest,value){return value>=highest?1:(1-highest)*value/((1-value)*highest)}var ROOM=2**15;var SCRATCH_BOARDS=16;var NO_ROW=-1;function bestDirection(values){const highest=Math.max(...values);return highest===-Infinity?-1:values.indexOf(highest)}var Search=class{#cells=new Uint8Array(MAX_SPAWN_CELLS);#rules;#tree;#expectimax;#prover;#tuning;#board;#afterstate;constructor(size,evaluator,tuning){const rules=this.#rules=new GridRules(size,ROOM+SCRATCH_BOARDS);this.#board=rules.allocate();this.#afterstate=rules.allocate();this.#tree=new SearchTree(rules,ROOM);this.#expectimax=new Expectimax(rules,this.#tree,evaluator);this.#prover=new WinProver(rules);this.#tuning=tuning}analyse(tiles,{depth=0,nodes:least=0,goal=0,fours=FOURS,lineMoves=0,proves=true}){const[expectimax,board]=[this.#expectimax,this.#board];this.#rules.fours=fours;this.#rules.encode(tiles,board);expectimax.goal=goal>Math.max(...tiles)?Math.round(Math.log2(goal)):0;expectimax.evaluated=0;expectimax.evaluator.begin(this.#rules,board);const{values,row}=this.#rootValues(depth,least);const nodes=expectimax.evaluated;const winIn=proves?this.#preferForcedWin(board,values):0;const best=bestDirection(values);const line=best<0||!lineMoves?[]:this.#principalVariation(best,row,lineMoves,winIn>0);return{best,values,line,nodes,winIn}}#rootValues(depth,least){const probed=this.#expectimax.evaluator.probe?.(this.#rules,this.#board,this.#afterstate);const row=probed||depth===1?NO_ROW:ROOT;if(row===ROOT)this.#growTree(depth,least);return{values:probed??this.#valuesOf(this.#board,row,0),row}}#growTree(depth,nodes){const expectimax=this.#expectimax;expectimax.startTree(this.#board);if(expectimax.evaluator.givesChances&&!depth)searchSelectively(expectimax,this.#tuning,nodes);else searchByDepth(expectimax,this.#tuning,this.#board,depth)}#valuesOf(board,row,ply){const{replies,values}=this.#tree;return[0,1,2,3].map(direction=>{if(row===NO_ROW)return this.#expectimax.valueMove(board,direction,ply);return replies[4*row+direction]?values[replies[4*row+direction]]:-Infinity})}#preferForcedWin(board,values){const expectimax=this.#expectimax;const moves=expectimax.goal&&this.#prover.soonestWin(board,expectimax.goal);for(let direction=0;moves&&direction<4;direction++){values[direction]=this.#prover.wins[direction]?expectimax.winValue(moves-1):Math.min(values[direction],expectimax.winValue(moves))}return moves}#principalVariation(best,row,moves,isWon){const{replies,firstReplies}=this.#tree;const line=[best];for(let direction=best;line.length<moves;line.push(direction)){this.#rules.slide(this.#board,direction,this.#afterstate);if(this.#expectimax.isGoal(this.#afterstate))break;const firstRow=row===NO_ROW?LEAF:firstReplies[replies[4*row+direction]];const spawn=this.#medianSpawn(firstRow,line.length);this.#rules.copy(this.#afterstate,this.#board);this.#rules.exponents[this.#board+spawn.cell]=this.#rules.likelierExponent;if(isWon)this.#preferForcedWin(this.#board,spawn.values);[row,direction]=[spawn.row,bestDirection(spawn.values)];if(direction<0)break}return line}#medianSpawn(firstRow,ply){const{exponents,likelierExponent}=this.#rules;const count=this.#rules.spawnCells(this.#afterstate,this.#cells);const spawns=[];for(let at=0;at<count;at++){const cell=this.#cells[at];const row=firstRow>LEAF?firstRow+2*at+likelierExponent-1:NO_ROW;exponents[this.#afterstate+cell]=likelierExponent;const values=this.#valuesOf(this.#afterstate,row,ply);exponents[this.#afterstate+cell]=0;const highest=Math.max(...values);spawns.push({cell,row,values,value:highest>-Infinity?highest:this.#expectimax.evaluator.loss})}return spawns.sort((one,other)=>one.value-other.value)[count>>1]}};function tileSum({cells}){return cells.reduce((sum,tile)=>sum+tile)}function largestSum({rows,columns}){return 2**(rows*columns+2)-4}function uprightSize({rows,columns}){return sizeText({rows:Math.min(rows,columns),columns:Math.max(rows,columns)})}async function jsonIn(file){return JSON.parse(new TextDecoder().decode(await inflated(file,"gzip")))}function tuningFrom(stored){return{threshold:stored.threshold,firstThreshold:stored.first_threshold,thresholdFall:stored.threshold_fall,sharpness:stored.squarings,exploration:stored.doubt,cutOff:stored.cut_off}}var Engine=class _Engine{#heuristic=null;#searches={};#usual;#lookups;#tuning;constructor({networks:[stored],shapes,tuning},lookups,codes){this.#lookups=new Map(shapes.map((shape,at)=>[JSON.stringify(shape),lookups[at]]));this.#tuning=tuningFrom(tuning);const network=this.#network(stored,shapes[stored.shape],codes);const unguarded=new NetworkEvaluator(network,{...stored,guard:{...stored.guard,costs:[]}});this.#usual=new NetworkEvaluator(network,stored);this.#searches[sizeText(STANDARD)]={usual:new Search(STANDARD,this.#usual,this.#tuning),unguarded:new Search(STANDARD,unguarded,this.#tuning)}}static async load(weights2,lookups){const[stored]=weights2.networks;return new _Engine(weights2,lookups,await unpackCodes(stored,weights2.shapes[stored.shape]))}async addNetwork(file){const{sizes,shapes,network:stored}=await jsonIn(file);const codes=await unpackCodes(stored,shapes[stored.shape]);for(const[at,size]of sizes.entries()){const network=this.#network(stored,shapes[at],codes);const evaluator="ceilings"in stored?new PointsEvaluator(network,stored):new NetworkEvaluator(network,stored);this.#searches[size]={usual:new Search(parseSize(size),evaluator,this.#tuning)}}}async addChampion(weights2,bookFiles){const{threshold,shape,network,books}=await jsonIn(weights2);const block=new NetworkEvaluator(this.#network(network,shape,await unpackCodes(network,shape)),network);const byName=new Map(books.map(contents=>[contents.name,new Book(contents)]));for(const file of bookFiles){const book=await Book.read(file);byName.set(book.contents.name,book)}const evaluator=new ChampionEvaluator([...byName.values()],block,this.#usual);this.#searches[sizeText(STANDARD)].champion=new Search(STANDARD,evaluator,{...this.#tuning,threshold})}knows(board){return sizeText(board)in this.#searches&&tileSum(board)<=largestSum(board)}analyse(board,options={}){const size=sizeText(board);if(options.evaluator!=="heuristic"&&this.knows(board)){const searches=this.#searches[size];return(searches[options.evaluator??"usual"]??searches.usual).analyse(board.cells,options)}if(this.#heuristic?.size!==size){this.#heuristic={size,search:new Search(board,new TidinessEvaluator,this.#tuning)}}return this.#heuristic.search.analyse(board.cells,options)}#network(stored,shape,codes){const lookup=this.#lookups.get(JSON.stringify(shape));if(!lookup)throw new InputError("the page\\u2019s weights lack this network\\u2019s shape: export them again");return new Network(stored,shape,lookup,codes)}};var coach_default={verdicts:{good:.01,inaccuracy:.05,mistake:.12,blunder:.25},formations:{leastTile:8192,leastTarget:256,leastChance:.5,books:{"block-256":256,"block-512":512}},tableVerdicts:{good:.005,inaccuracy:.02,mistake:.05,blunder:.15},matchWithin:.001,badTile:.15,leastRisk:1e-4,hopeless:.02,mostUnsure:.999,search:{depth:3,pointsDepth:9,pointsNodes:1500,goalWithinSum:100},obviousKinds:["win","game-over","corner","merge","corner-missed","edge","room"],accuracy:{leastChoices:10,power:3,marks:{best:1,good:.93,inaccuracy:.4,mistake:.15,blunder:0}},review:{setbacks:6,crisisMoves:4,ofOneKind:2,leastFindTile:8,leastCornerTile:128,finds:2,leastTurn:.12},progress:{kinds:3,leastGames:6,leastChange:2,criticalT:2.3,criticalTRise:6},near:{parts:16,mostSum:64},unfamiliar:{leastTile:8192,leastWall:512},chances:{"4x4":{leastSurvival:.00334,spreadSum:512,curves:{"2048":{slope:.39,shift:-.27,spread:-1.18,near:.68,risk:1.53,earlyRisk:-.9},"4096":{slope:.36,shift:.11,spread:0,near:1.09,risk:2.24,earlyRisk:-2.29},"8192":{slope:.54,shift:.02,spread:0,near:1.89,risk:3.37,earlyRisk:-4.43},"16384":{slope:.59,shift:-.67,spread:0,near:-.28,risk:1.87,earlyRisk:-2.36}},bestPlay:{stageSum:1024,horizonSum:512,stageSurvival:[1,1,.9995,.997,.968,.7,.05,.001]}},"3x4":{leastSurvival:.01001,spreadSum:128,curves:{"512":{slope:.61,shift:-.11,spread:-1.97,near:1.06,risk:1.63,earlyRisk:-1.01},"1024":{slope:.7,shift:-.34,spread:0,near:4.4,risk:1.54,earlyRisk:.46},"2048":{slope:.92,shift:.28,spread:0,near:3.33,risk:2.64,earlyRisk:-2.38}},bestPlay:{stageSum:256,horizonSum:170,stageSurvival:[1,1,.991,.971,.462,.001]}}},pointsSizes:["2x4","3x3"],sentences:{"was-only":"{played} was the only move.","was-best":"{played} ({value}) was best.","was-equal":"{played} ({value}) was as good as any.","was-find":"{played} ({value}) was a good find: the next best move had {second}.","was-good":"{played} ({value}) was good; {best} ({bestValue}) was best.","was-inaccuracy":"{played} ({value}) was an inaccuracy; {best} ({bestValue}) was best.","was-mistake":"{played} ({value}) was a mistake; {best} ({bestValue}) was best.","was-blunder":"{played} ({value}) was a blunder; {best} ({bestValue}) was best.","was-slim":"{played} gave up {share} of a slim chance; {best} was best.","was-risky":"{played} ({value}) cost little here, but is a risky habit.","was-unjudged":"{played} was played.","was-unfamiliar":"{played} was played. With the large tiles laid out like this, the coach\'s numbers are too rough to judge it.","was-win":"{played} made {goal}, your goal!","bad-tile":"Bad luck: {damage}, and most other tiles would not have. {cost}","risk-came":"Then {damage}.","tile-ended":"the new {tile} at {cell} ended the game","tile-doomed":"the new {tile} at {cell} left only moves that will most likely end the game","tile-forced":"the new {tile} at {cell} left only moves that take the {largest} out of its corner","tile-cost":"Your chance fell from {old} to {new}.","tile-cost-points":"It cost {points} expected points.","retry-same":"{new} is the move that you played.","retry-best":"Better: {new} ({newValue}) is the best move, and {old} had {oldValue}.","retry-better":"Better: {new} has {newValue}, and {old} had {oldValue}. Another move is better still.","retry-equal":"{new} ({newValue}) is about as good as {old} ({oldValue}).","retry-worse":"Worse: {new} has {newValue}, and {old} had {oldValue}.","retry-unjudged":"On this board the coach cannot tell whether {new} is better than {old}.","no-moves":"No move has been played.",unfinished:"The game is not over.",won:"You made {goal} at move {number}.",turned:"The game turned at move {number}.","turned-later":"On the way to {goal}, the game turned at move {number}.","turned-by-luck":"Bad luck turned the game: the new tile after move {number}.",slipped:"The game slipped away in small steps. The costliest was move {number}.","no-turn":"No single move or tile lost the game.",unjudged:"On this board the coach has no measured chances, so it gives no verdicts.","no-accuracy":"Too few of the moves were real choices to give an accuracy.",clean:"You made no errors.","made-good":"You made up for every error.","all-play":"The setbacks that lasted came from your moves.","all-luck":"The setbacks that lasted came from bad luck, not from your moves.","play-and-luck":"Of the setbacks that lasted, {play} came from your moves and {luck} from bad luck.",endgame:"{table}, {length} from move {first}: match rate {match}, keeping {kept} of the chance of a {target}.","to-learn":"To learn from move {number}: {advice}",commonest:"Commonest error: {title} ({times}). {advice}","progress-none":"No game has been reviewed yet.","progress-helped":"Progress counts only the moves before a game\'s first help, such as a hint or an undo. No game has {least} of those yet.","progress-unrated":"No game has an accuracy yet. That takes enough real choices, on a board where the coach has measured chances.","progress-mean":"Mean accuracy {mean} over {games}. A trend takes at least {least}.","progress-up":"Accuracy is rising: {earlier} in the earlier games, and {later} in the later ones.","progress-down":"Accuracy is falling: {earlier} in the earlier games, and {later} in the later ones.","progress-steady":"Mean accuracy {mean} over {games}, with no trend beyond the usual ups and downs."},counts:{empty:["{count} empty cell","{count} empty cells"],games:["{count} game","{count} games"],moves:["{count} move","{count} moves"],times:["once","{count} times"],best:["{count} best","{count} best"],good:["{count} good","{count} good"],inaccuracy:["{count} inaccuracy","{count} inaccuracies"],mistake:["{count} mistake","{count} mistakes"],blunder:["{count} blunder","{count} blunders"]},noValue:"-",places:["1st","2nd","3rd","4th"],standings:{exact:"exact, with 4s at {share}",estimate:"estimate, with 4s at {share}",rough:"rough: searched with 4s at {share}, but fitted to the usual 10%"},scales:{level:{meaning:"Chance of making {goal}, for a player who makes it in half their games",brief:"Chance of {goal}"},rising:{meaning:"Chance of making {goal}, for a player who gets from each large tile to the next half the time",brief:"Chance of {goal}"},"best-play":{meaning:"Chance of making {goal} with strong play",brief:"Chance of {goal}"},goals:{meaning:"Chance of making the next goal tile",brief:"Chance of the goal"},"chance-table":{meaning:"Chance of making {goal} with perfect play",brief:"Chance of {goal}"},book:{meaning:"Chance of getting safely past the next {goal} beside your corner block, with expert play",brief:"Chance of a {goal}"},formation:{meaning:"Chance of making the next {goal} within table {table}, with perfect play",brief:"Chance of a {goal}"},table:{meaning:"Points still to come with perfect play",brief:"Points to come"},points:{meaning:"Points still to come with very strong play",brief:"Points to come"},order:{meaning:"The moves in order, with no number on this board",brief:"Order of moves"}}};var hints_default={planMoves:4,facts:{leastChance:.05,chainRatio:4,leastChainTile:8,trapRatio:4,crowded:4},factOrder:[["game-over",0],["corner",16],["forced",16],["merge",64],["row",16],["chain",32],["corner-missed",16],["edge",16],["trap",0],["merge",8],["pair",16],["row-missed",16],["trap-missed",0],["link",32],["wedge",0],["pair",8],["chain",16],["room",0],["link",16],["merge",2],["pair",2]],troubles:{leastWall:32,leastCornerTile:64,leastCutOff:32,cutOffRatio:16},plans:{games:12,leastGames:11,playedMoves:24,moves:30,leastTile:8,leastShare:.125},teaching:{earlyUnder:64,leastCornerTile:16,leastKeptTile:8,leastGap:.08,gains:[["merge",64],["corner-missed",16],["link",64],["merge",16],["pair",32],["merge",8],["link",32],["row-missed",16],["pair",8],["merge",2]],gaps:[["game-over",0],["corner",16],["forced",16],["merge",64],["row",16],["chain",32],["corner-missed",16],["edge",16],["trap",0],["merge",8],["pair",16],["row-missed",16],["trap-missed",0],["link",32],["wedge",0],["room",0]]},corners:["top left","top right","bottom left","bottom right"],dangers:{"game-over":"ends the game {odds}",corner:"takes the {tile} out of its corner",forced:"lets the new tile force the {tile} out of its corner {odds}"},aims:{merge:"merge two {tile}s",pair:"line up two {tile}s","corner-missed":"put the {tile} in a corner","row-missed":"fill the {row}",link:"put the {other} next to the {tile}",corner:"keep the {tile} in its corner","plan-merge":"merge those {tile}s now",plan:"keep the marked {tile} where it is"},would:{merge:"miss the merge of two {tile}s",pair:"leave the two {tile}s out of line",corner:"take the {tile} out of its corner","corner-missed":"leave the {tile} out of the corner",forced:"risk a forced move out of the corner",edge:"move the {tile} off the edge",row:"open a gap in the {row}","row-missed":"leave a gap in the {row}",chain:"part the {other} from the {tile}",link:"leave the {other} apart from the {tile}",trap:"trap {aTile} among much larger tiles","trap-missed":"leave {aTile} trapped",wedge:"wedge {aTile} between much larger tiles",room:"leave only {empty}","game-over":"end the game {odds}"},kinds:{win:{theme:"Making the goal",title:"Passing up the win",advice:"Before each move, check whether your two largest tiles can merge.",harm:"passes up the {tile}, which {better} makes at once",hint:"{better} makes the {tile}."},"sure-win":{theme:"A sure win",title:"Passing up a sure win",advice:"Near the goal, go for the last merges, even if that gives up the corner.",harm:"passes up a sure {tile} in {count} moves, which starts with {better}",hint:"{better} makes {tile} in {count} moves, wherever the new tiles land."},merge:{theme:"Merging",title:"Missing a merge",advice:"Merge a pair while it is lined up: another move may part it.",harm:"misses the merge of two {tile}s, which {better} makes",hint:"{better} merges two {tile}s, and {worse} would not."},pair:{theme:"Lining up a merge",title:"Not lining up a merge",advice:"Look one move further: prefer a move that lines up two equal tiles.",harm:"does not leave two {tile}s lined up for a merge, but {better} does",hint:"{better} leaves two {tile}s lined up for a merge."},corner:{theme:"Keeping the corner",title:"Leaving the corner",advice:"Keep your largest tile in one corner, and avoid any move that shifts it.",harm:"takes your largest tile, the {tile}, out of its corner",hint:"{better} keeps the {tile} in its corner, and {worse} would take it out."},"corner-missed":{theme:"Getting the corner back",title:"Not taking the corner",advice:"When your largest tile is out of the corner, put it back at the first chance.",harm:"misses the chance to put the {tile} in a corner, which {better} does",hint:"{better} puts your largest tile, the {tile}, in a corner."},forced:{theme:"Avoiding a forced move",title:"Risking a forced move",advice:"Leave yourself a move towards your corner, wherever the new tile lands.",harm:"risks the corner: if {spawn} ({odds}), your next move must take the {tile} out of it",hint:"{better} is safer: after {worse}, the {tile} is forced out of its corner if {spawn} ({odds})."},edge:{theme:"Keeping to the edge",title:"Leaving the edge",advice:"Keep large tiles along an edge: in the middle they block every merge.",harm:"moves the {tile} off the edge, into the way of other tiles",hint:"{better} keeps the {tile} on an edge, and {worse} would move it off."},row:{theme:"Keeping the row full",title:"Opening the row of large tiles",advice:"Keep the row of your largest tile full, so that it cannot slide.",harm:"opens a gap in the {row}, which holds your {tile}",hint:"{better} keeps the {row} full, and {worse} would open a gap in it."},"row-missed":{theme:"Filling the row",title:"Not filling the row of large tiles",advice:"Fill the row of your largest tile, so that you have three safe moves.",harm:"leaves a gap in the {row}, which {better} fills",hint:"{better} fills the {row}, which holds your {tile}."},chain:{theme:"Keeping the chain",title:"Breaking the chain",advice:"Keep your large tiles side by side, in order of size.",harm:"breaks your chain by parting the {other} from the {tile}",hint:"{better} keeps the {other} with the {tile}, and {worse} would part them."},link:{theme:"Building the chain",title:"Not building the chain",advice:"Bring each large tile next to the one that is twice its size.",harm:"misses the chance to put the {other} next to the {tile}, which {better} does",hint:"{better} puts the {other} next to the {tile}."},trap:{theme:"Not trapping a tile",title:"Trapping a small tile",advice:"Keep small tiles on the open side of the board, where they can meet others.",harm:"traps {aTile} among much larger tiles",hint:"{better} avoids trapping {aTile} among much larger tiles, as {worse} would."},"trap-missed":{theme:"Freeing a trapped tile",title:"Leaving a tile trapped",advice:"Free a small tile that is shut in as soon as you can.",harm:"leaves {aTile} trapped among much larger tiles, and {better} frees it",hint:"{better} frees {aTile} that is trapped among much larger tiles."},wedge:{theme:"Keeping tiles in order",title:"Wedging a small tile between larger ones",advice:"Keep each row and column in order of size.",harm:"wedges {aTile} between two much larger tiles",hint:"{better} avoids wedging {aTile} between two much larger tiles, as {worse} would."},room:{theme:"Making room",title:"Crowding the board",advice:"When the board is nearly full, prefer the move that merges the most tiles.",harm:"leaves only {empty}, and {better} leaves {count}",hint:"{better} leaves {count} empty cells, and {worse} only {other}."},"game-over":{theme:"Staying alive",title:"Risking the end of the game",advice:"On a nearly full board, check that a merge will be left after the new tile.",harm:"ends the game if {spawn} ({odds})",hint:"{better} is safer: {worse} ends the game if {spawn} ({odds})."},lookahead:{theme:"Looking ahead",title:"Errors with no simple cause",advice:"Picture the board after your move, and after the next one.",harm:"breaks no simple rule, but works out worse than {better} over the next few moves",hint:"No simple rule decides here, but {better} works out best over the next few moves."}},sentences:{harm:"{worse} {harm}.",over:"The game is over.",illegal:"{move} moves nothing on {board}",only:"{better} is the only move.",equal:"{moves} are equally good.","equal-but":"{moves} are equally good, but {worse} {harm}.",close:"{worse} is nearly as good as {better}.","danger-only":"{move} is the only move, and it {harm}.","danger-least":"Careful: {move} {harm}, but no move is safer.","danger-worth":"Careful: {move} {harm}; {safer} is safer now, but no better later.","danger-unknown":"Careful: {move} {harm}, and {safer} is safer for now.",trapped:"The {tile} is trapped by the {one} and the {other}","trapped-by-twins":"The {tile} is trapped by two {one}s","off-corner":"Your {tile} is not in a corner","broken-chain":"The {tile} is cut off from the {one}",cure:"{trouble}: {task}.","no-cure":"{trouble}; for now, {task}.","no-cure-trapped":"{trouble} until another {tile} reaches it; for now, {task}.","cure-merge":"build it up by merging another {first} into it","cure-merge-at":"build it up with another {first} {place} it","cure-corner":"slide it into one when you can","cure-corner-at":"work it into the {place} one","cure-join":"bring them side by side","start-pair":"merge the two {first}s","start-make":"make another {first}","start-make-at":"make another {first} {place} the marked {first}","start-bring":"double the marked {first}","start-bring-at":"get another {first} {place} the marked {first}","end-pair":"{start} into {tile}","alone-make":"make another {first}, and merge it with the marked one","alone-make-at":"make another {first} {place} the marked one, and merge them","alone-bring":"merge another {first} into the marked one","alone-bring-at":"get another {first} {place} the marked one, and merge them","end-one":"{start}","end-again":"{start}, then make another {half} to reach {tile}","end-edge":"{start}, then merge along the {row} to make {tile}","end-run":"{start}, then merge the marked tiles into {tile}","short-one":"double the marked {first}","short-pair":"merge the two {first}s","short-again":"build the two {first}s up to {tile}","short-edge":"build the marked tiles into {tile}","short-run":"build the marked tiles into {tile}",above:"above",below:"below","left-of":"to the left of","right-of":"to the right of",go:"Go {move}","go-to":"Go {move} to {aim}",forced:"{move} is the only move","forced-to":"{move} is the only move, and will {aim}",guess:"{move} is the coach\'s guess on this board","guess-to":"{move}, the coach\'s guess on this board, will {aim}",gap:"{advice}; {worst} would {harm}.","gap-same":"{advice}; {worst} would not.","gap-plain":"{advice}, and avoid {worst}.","early-no-corner":"Go {move}, and then look for a move that puts the {tile} in a corner.","early-leave":"Go {move}, though the {tile} leaves its corner, and bring it back when you can.","early-take":"Go {move} to get the {tile} into the {corner} corner, and keep your largest tile there.","early-grow":"Go {move} to make the {tile} in your corner, where it is in no other tile\'s way.","early-keep":"Go {move}: {one} and {other} never move the {tile} from its corner, so play those most.","early-feed":"Go {move} to add to the {row}: fill it, to hold the {tile} in its corner.","early-full":"Go {move}: the {row} is then full, so the {tile} cannot slide along it.",and:"{first} and {last}",cell:"row {row}, column {column}","any-tile":"the new tile","a-tile":"a {tile}","an-tile":"an {tile}","spawn-at":"{tile} lands at {cell}","spawn-in":"{tile} lands in one of {count} marked cells","odds-always":"for certain","odds-nearly":"almost always","odds-often":"{count} times in 10","odds-seldom":"about one time in {count}",top:"top row",bottom:"bottom row",left:"left column",right:"right column"}};var FITS=coach_default.chances;function unitFor(board,goal,fours=FOURS){if(tileSum(board)>largestSum(board)||fours!==FOURS&&!isStandard(board))return"order";if(coach_default.pointsSizes.includes(uprightSize(board)))return"points";return uprightSize(board)in FITS&&goal<=largestSum(board)?"chance":"order"}var SEARCH=coach_default.search;function analysisFor(unit,engine,{board,goal,plan,fours}){const options={evaluator:"unguarded",fours,lineMoves:plan?hints_default.planMoves:1};let depth=unit!=="order"?SEARCH.depth:board.cells.filter(tile=>!tile).length<6?3:2;let analysis=engine.analyse(board,{...options,depth,goal:unit==="points"?0:goal});while(unit==="points"&&analysis.nodes<SEARCH.pointsNodes&&depth<SEARCH.pointsDepth)analysis=engine.analyse(board,{...options,depth:++depth});return analysis}function evaluationOf(engine,question){const{board,goal,fours}=question;const unit=engine.knows(board)?unitFor(board,goal,fours):"order";const{best,values,line,winIn}=analysisFor(unit,engine,question);const legal=[0,1,2,3].filter(move=>values[move]>-Infinity);const names=moves=>moves.map(move=>DIRECTIONS[move]);const found={line:names(line),winIn:winIn||null};if(unit==="order")return{...found,order:names(legal.sort((one,other)=>values[other]-values[one]))};return{...found,winning:names(legal.filter(move=>winIn&&values[move]===values[best])),values:Object.fromEntries(legal.map(move=>[DIRECTIONS[move],values[move]]))}}var GEOMETRIES=new Map;function pairsIn(items){return items.slice(1).map((item,at)=>[items[at],item])}function ascending(numbers){return[...numbers].sort((one,other)=>one-other)}function heaviest(items,weight){return items.reduce((most,item)=>weight(item)>weight(most)?item:most)}function geometryOf(size){let geometry=GEOMETRIES.get(sizeText(size));if(geometry)return geometry;const cells=[...emptyBoard(size).cells.keys()];const rows=rowsOf({...size,cells});const columns=rows[0].map(column=>rows.map(row=>row[column]));const touching=[...rows,...columns].flatMap(pairsIn);const[top,bottom]=[rows[0],rows[size.rows-1]];const reversed=lines=>lines.map(line=>line.toReversed());geometry={lines:{up:columns,down:reversed(columns),left:rows,right:reversed(rows)},rowsAndColumns:[...rows,...columns],neighbours:cells.map(cell=>ascending(touching.flatMap(([one,other])=>one===cell?other:other===cell?one:[]))),edges:{top,bottom,left:columns[0],right:columns[size.columns-1]},corners:[top[0],top[size.columns-1],bottom[0],bottom[size.columns-1]]};GEOMETRIES.set(sizeText(size),geometry);return geometry}var TileLayout=class _TileLayout{#trapped;constructor(board,geometry=geometryOf(board),fours=FOURS){this.fours=fours;this.board=board;this.tiles=board.cells;this.geometry=geometry;this.largest=maxTile(board);this.corner=geometry.corners.find(cell=>board.cells[cell]===this.largest)??null}slid(direction){return new SlidLayout(this,slide(this.board,direction))}unmoved(){const paths=this.largestFirst.map(cell=>({from:cell,to:cell}));return new SlidLayout(this,{board:this.board,paths,points:0,moved:false})}withSpawn(spawn){return new _TileLayout(withTile(this.board,spawn),this.geometry,this.fours)}isFull(cells){return cells.every(cell=>this.tiles[cell])}get empty(){return this.#cellsWhere(tile=>!tile)}get largestFirst(){return this.#cellsWhere(Boolean).sort((one,other)=>this.tiles[other]-this.tiles[one])}get homeEdge(){const{corner,tiles}=this;if(corner===null)return null;const edges=Object.entries(this.geometry.edges).filter(([,cells])=>cells.includes(corner));return heaviest(edges,([,cells])=>cells.reduce((sum,cell)=>sum+tiles[cell],0))[0]}get chain(){const{tiles}=this;const chain=[this.corner??tiles.indexOf(this.largest)];for(;;){const last=chain[chain.length-1];const steps=this.geometry.neighbours[last].filter(cell=>tiles[cell]&&tiles[cell]<=tiles[last]&&!chain.includes(cell));if(!steps.length)return chain;chain.push(heaviest(steps,cell=>tiles[cell]))}}get largestPair(){let pair={tile:0,cells:[]};for(const line of this.geometry.rowsAndColumns){let last=-1;for(const cell of line){const tile=this.tiles[cell];if(tile>pair.tile&&last>=0&&tile===this.tiles[last])pair={tile,cells:[last,cell]};if(tile)last=cell}}return pair}get trapped(){return this.#trapped??=this.#cellsWhere((_,cell)=>this.geometry.neighbours[cell].every(near=>this.#dwarfs(near,cell)))}get wedged(){const cells=new Set;for(const line of this.geometry.rowsAndColumns){for(let at=1;at<line.length-1;at++){if(this.#dwarfs(line[at-1],line[at])&&this.#dwarfs(line[at+1],line[at]))cells.add(line[at])}}return ascending(cells)}#dwarfs(large,small){return this.tiles[small]>0&&this.tiles[large]>=hints_default.facts.trapRatio*this.tiles[small]}#cellsWhere(test){const cells=[];for(let cell=0;cell<this.tiles.length;cell++)if(test(this.tiles[cell],cell))cells.push(cell);return cells}};var SlidLayout=class extends TileLayout{targets;merges=new Map;constructor(before,{board,paths,moved}){super(board,before.geometry,before.fours);this.moved=moved;this.targets=board.cells.map(()=>-1);for(const{from,to}of paths){const tile=before.tiles[from];this.targets[from]=to;if(board.cells[to]!==tile)this.merges.set(tile,[...this.merges.get(tile)??[],from])}}get largestMerged(){return Math.max(0,...this.merges.keys())}sources(cells){return[...this.targets.keys()].filter(source=>cells.includes(this.targets[source]))}keepsTogether(cells){const[one,other]=cells.map(cell=>this.targets[cell]);return one===other||this.geometry.neighbours[one].includes(other)}};var{leastWall,leastCornerTile,leastCutOff,cutOffRatio}=hints_default.troubles;function troublesOf(board){return[...trappedTiles(board),...offCorner(board),...brokenChain(board)]}function lastingTrouble(board,after){const left=troublesOf(after);const lasts=({kind,cells})=>left.some(each=>each.kind===kind&&each.cells[0]===after.targets[cells[0]]);return troublesOf(board).find(lasts)??null}function trappedTiles(board){const{tiles,geometry,wedged}=board;const edge=Object.values(geometry.edges).filter(cells=>cells.includes(board.chain[0]));return board.largestFirst.flatMap(cell=>{const home=wedged.includes(cell)?edge.find(cells=>cells.includes(cell)):void 0;const near=geometry.neighbours[cell].filter(each=>home?.includes(each)??board.trapped.includes(cell));const walls=board.largestFirst.filter(each=>near.includes(each)).slice(0,2);return walls.length===2&&tiles[walls[1]]>=leastWall?[{kind:"trapped",cells:[cell,...walls]}]:[]})}function offCorner({corner,largest,largestFirst}){return corner===null&&largest>=leastCornerTile?[{kind:"off-corner",cells:[largestFirst[0]]}]:[]}function brokenChain({tiles,geometry,largestFirst,largest}){return largestFirst.slice(1).flatMap((cell,at)=>{const[tile,larger]=[tiles[cell],largestFirst[at]];const isLarge=tile>=Math.max(leastCutOff,largest/cutOffRatio)&&tiles.filter(each=>each===tile).length===1;const isCutOff=isLarge&&geometry.neighbours[cell].every(near=>tiles[near]<tile);return isCutOff?[{kind:"broken-chain",cells:[cell,larger]}]:[]})}var RULES=hints_default.plans;function planFor(board,move,player,fours){const layout=new TileLayout(board);const games=Array.from({length:RULES.games},(_,seed)=>playOut(board,move,player,{seed,fours}));for(const plan of candidates(layout,move)){const done=games.map(frames=>frames.slice(0,frames.findIndex(frame=>isDone(plan,layout,frame))+1));const carriedOut=done.filter(frames=>frames.length);if(carriedOut.length>=RULES.leastGames)return withPlaces(plan,layout,carriedOut)}return null}function playOut(start,first,player,luck){let[board,places]=[start,[...start.cells.keys()]];const frames=[{tiles:board.cells,places}];while(frames.length<=RULES.playedMoves){const move=frames.length===1?first:player(board);if(!move)break;const slid=slide(board,move);const targets=[];for(const{from,to}of slid.paths)targets[from]=to;const spawn=chooseSpawn(slid.board,luck,frames.length);board=spawn?withTile(slid.board,spawn):slid.board;places=places.map(cell=>targets[cell]??cell);frames.push({tiles:board.cells,places})}return frames}function*candidates(board,move){const{tiles}=board;const plan=(kind2,cells2,tile)=>({kind:kind2,cells:cells2,tile,next:null,edge:null});const{kind,cells=[]}=lastingTrouble(board,board.slid(move))??{};if(kind==="trapped")yield plan("merge",[cells[0]],2*tiles[cells[0]]);else if(kind)yield plan(kind==="off-corner"?"corner":"join",cells,tiles[cells[0]]);for(const top of board.largestFirst.filter(cell=>tiles[cell]>=Math.min(RULES.leastTile,RULES.leastShare*board.largest))){const run=runFrom(board,top);const twins=othersOf(board,run,tiles[run[0]]);for(const twin of twins){if(run.length===1)yield plan("merge",[twin,top],4*tiles[top]);yield plan("merge",[twin,...run],2*tiles[top])}for(const start of run.keys())yield plan("merge",run.slice(start),2*tiles[top])}}function runFrom(board,top){const run=[top];for(let tile=board.tiles[top];tile>RULES.leastTile&&!othersOf(board,run,tile).length;tile/=2){const halves=othersOf(board,run,tile/2);if(!halves.length)break;run.unshift(halves[0])}return run}function othersOf({tiles,geometry},run,tile){return[...new Set([...geometry.neighbours[run[0]],...tiles.keys()])].filter(cell=>tiles[cell]===tile&&!run.includes(cell))}function isDone({kind,cells,tile},{geometry},{tiles,places}){const place=places[cells[0]];if(kind==="corner")return geometry.corners.includes(place);if(kind==="join")return place===places[cells[1]]||geometry.neighbours[place].includes(places[cells[1]]);return tiles[place]===tile&&cells.every(cell=>places[cell]===place)}function withPlaces(plan,{tiles,geometry},games){const{kind,cells}=plan;const[first,tile]=[cells[0],tiles[cells[0]]];const agreed=(options,holds)=>options.find(option=>{const kept=games.filter(frames=>holds(option,frames));if(kept.length>=RULES.leastGames)games=kept;return games===kept})??null;const end=frames=>frames[frames.length-1].places[first];let[cell,edge]=[null,null];if(kind==="corner")cell=agreed(geometry.corners,(corner,frames)=>end(frames)===corner);if(kind==="merge"&&tiles[cells[1]]!==tile){cell=agreed(geometry.neighbours[first],(near,frames)=>frames.some(frame=>frame.places[first]===first&&frame.tiles[first]===tile&&frame.tiles[near]===tile))}if(kind==="merge"){const rest=cells.slice(Number(tiles[cells[1]]===tile));const edges=Object.keys(geometry.edges).filter(name=>rest.length>1&&rest.every(each=>geometry.edges[name].includes(each)));edge=agreed(edges,(name,frames)=>geometry.edges[name].includes(end(frames)))}return{...plan,next:cell===null?null:{cell,tile},edge}}function engineJobs(lookups){let engine;return{async load(weights2){engine=await Engine.load(weights2,lookups)},addNetwork:file=>engine.addNetwork(file),addChampion:([weights2,...books])=>engine.addChampion(weights2,books),move:({board,options})=>engine.analyse(board,options).best,search:({board,options})=>engine.analyse(board,options),plan:({board,move,goal,fours})=>planFor(board,move,each=>DIRECTIONS[engine.analyse(each,{depth:1,goal,proves:false}).best],fours),evaluate({questions,milliseconds}){const deadline=performance.now()+milliseconds;const evaluations=[];for(const question of questions){evaluations.push(evaluationOf(engine,question));if(performance.now()>=deadline)break}return evaluations}}}function serveEngine(port,lookups){const jobs=engineJobs(lookups);port.onmessage=async({data:{id,job,input}})=>{try{port.postMessage({id,output:await jobs[job](input)})}catch(error){port.postMessage({id,error:String(error)})}}}return __toCommonJS(worker_exports);})();\n'}
worker.serveEngine(self, [${shapes.map(lookupSource)}]);`;
    return new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  }

  // src/app/analysis/images.js
  var MAX_IMAGE_MB = 25;
  var CANVAS_PIXELS = 4096 ** 2;
  var PICTURE_PX = 640;
  var PNG = { start: [137, 80, 78, 71], end: [73, 69, 78, 68, 174, 66, 96, 130] };
  var JPEG = { start: [255, 216], end: [255, 217], firstMetadata: 224 };
  var UNREADABLE = "it is damaged, is far too large, or is not an image that this browser reads. PNG, JPEG and WebP work";
  async function checkPixelCount(file) {
    const image = element("img", { src: await readFile(file, "readAsDataURL") });
    await new Promise((resolve) => image.onload = image.onerror = resolve);
    const { naturalWidth: width, naturalHeight: height } = image;
    if (!width) throw new InputError(UNREADABLE);
    if (width * height > MAX_PIXELS)
      throw new InputError(`it is ${width}\xD7${height}, and the limit is ${Math.floor(MAX_PIXELS / 1e6)} megapixels`);
  }
  function isCutShort(bytes) {
    const isAt = (marker, at2 = 0) => marker.every((byte, n) => bytes[at2 + n] === byte);
    const has = (marker, from = 0) => bytes.findLastIndex((byte, at2) => byte === marker[0] && isAt(marker, at2)) >= from;
    if (isAt(PNG.start)) return !has(PNG.end);
    if (!isAt(JPEG.start)) return false;
    let at = JPEG.start.length;
    while (bytes[at] === 255 && JPEG.firstMetadata <= bytes[at + 1] && bytes[at + 1] < 255) at += 2 + 256 * bytes[at + 2] + bytes[at + 3];
    return !has(JPEG.end, at);
  }
  async function decodeImage(file) {
    checkFileSize(file, MAX_IMAGE_MB);
    if (isCutShort(new Uint8Array(await file.arrayBuffer()))) throw new InputError("it is cut short");
    await checkPixelCount(file);
    const bitmap = await createImageBitmap(file).catch(() => {
      throw new InputError(UNREADABLE);
    });
    const scale = Math.min(Math.sqrt(CANVAS_PIXELS / (bitmap.width * bitmap.height)), 1);
    const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.floor(scale * side) || 1);
    const context = contextOf(width, height);
    context.fillStyle = "white";
    context.fillRect(0, 0, width, height);
    context.drawImage(bitmap, 0, 0, width, height);
    bitmap.close();
    return context;
  }
  function pictureOf(canvas, { x, y, width, height }) {
    const scale = Math.min(PICTURE_PX / Math.max(width, height), 1);
    const context = contextOf(Math.ceil(scale * width), Math.ceil(scale * height));
    context.imageSmoothingQuality = "high";
    context.drawImage(canvas, x, y, width, height, 0, 0, context.canvas.width, context.canvas.height);
    return context.canvas.toDataURL("image/jpeg");
  }
  function contextOf(width, height) {
    const context = element("canvas", { width, height }).getContext("2d", { willReadFrequently: true });
    return (
      /** @type {CanvasRenderingContext2D} */
      context
    );
  }

  // src/app/analysis/screenshots.js
  var Screenshots = class {
    #task = new Task();
    #chooser = byId("screenshot-file", HTMLInputElement);
    /** @type {Promise<Uint8Array> | null} */
    #model = null;
    #analysis;
    #screens;
    /** @param {Screens} screens @param {AnalysisScreen} analysis */
    constructor(screens, analysis) {
      this.#screens = screens;
      this.#analysis = analysis;
      screens.listen(({ screen }) => {
        this.#task.cancel();
        if (screen === "follow") this.#prepare();
      });
      if (matchMedia("(display-mode: standalone)").matches) this.#prepare();
      addEventListener("appinstalled", () => this.#prepare());
      this.#chooser.addEventListener("change", () => {
        const [file] = this.#chooser.files ?? [];
        if (file) this.read(file);
        this.#chooser.value = "";
      });
    }
    choose() {
      this.#chooser.click();
    }
    /** For a phone, which has no key to paste with. */
    async paste() {
      const items = await navigator.clipboard?.read?.().catch(() => null);
      if (!items) return showNotice("The browser does not let the page read the clipboard. Choose the file instead.");
      const parts = await Promise.all(items.flatMap((item) => item.types.map((type) => item.getType(type))));
      const image = parts.find(isImage);
      if (image) await this.read(image);
      else showNotice("There is no image on the clipboard.");
    }
    /** Take the image that the service worker was given, when one was shared to the installed app. */
    async readShared() {
      const cache = await sharedImageCache(new URL(".", location.href).href).catch(() => null);
      const image = await (await cache?.match(SHARED_IMAGE))?.blob();
      await cache?.delete(SHARED_IMAGE);
      if (image) await this.read(image);
      else showNotice("The shared image did not arrive. Choose the file instead.");
    }
    /** @param {Blob} file @returns {Promise<boolean>} whether it gave a board */
    async read(file) {
      const name = file instanceof File ? quoted(file.name) : "The image";
      let hasBoard = false;
      closeDialogs();
      showNotice("Reading the screenshot\u2026");
      await this.#task.start(
        async (signal) => void (hasBoard = await this.#follow(file, signal)),
        (reason) => showNotice(sentence(`${name} cannot be read: ${reason}`))
      );
      return hasBoard;
    }
    /** Fetch the reader's model ahead of the first image. If that fails, the image asks again. */
    #prepare() {
      this.#loadedModel().catch(() => {
      });
    }
    #loadedModel() {
      return this.#model ??= loadPageData(MODEL_FILE).catch(() => {
        this.#model = null;
        throw new InputError("the reader could not be fetched. It needs the network once");
      });
    }
    /** @param {Blob} file @param {AbortSignal} signal */
    async #follow(file, signal) {
      const context = await decodeImage(file);
      const { canvas } = context;
      const pixels = context.getImageData(0, 0, canvas.width, canvas.height);
      const found = await readScreenshot(pixels, () => this.#loadedModel());
      if (signal.aborted) return false;
      if (!found || !maxTile(found.board)) {
        const run = () => this.#screens.open({ screen: "editor" });
        showNotice("No board was found in that image.", { label: "Enter the tiles", run });
        return false;
      }
      const { rows, columns, cells } = found.board;
      const board = { rows, columns, cells };
      this.#analysis.follow(board, { board, doubtful: found.doubtful, picture: pictureOf(canvas, found.box) });
      return true;
    }
  };

  // src/app/analysis/wiring.js
  function wireAnalysis(parts) {
    const { session, stage, screens, play } = parts;
    const analysis = new AnalysisScreen(parts);
    const screenshots = new Screenshots(screens, analysis);
    const byHand = byId("analysis-by-hand", HTMLInputElement);
    function analyse(board) {
      const game = screens.current === analysis && !analysis.isFollowing && analysis.game;
      if (game) screens.open(analysisRoute(board, { goal: game.goal, fours: game.luck.fours }));
      else analysis.follow(board);
    }
    function openMore() {
      const { game, reviewable, isByHand } = analysis;
      if (!game) return;
      byHand.checked = isByHand;
      byId("analysis-review").hidden = !reviewable;
      byId("analysis-link", HTMLInputElement).value = pageAddress() + analysisLink(game);
      setText("analysis-copied", "");
      openDialog("analysis-more");
    }
    function review() {
      const { reviewable } = analysis;
      if (reviewable) screens.open({ screen: "review", line: { id: reviewable.id } });
      else announce("There are no followed moves to review.");
    }
    function playFromHere() {
      const { board, goal, luck } = (
        /** @type {Game} */
        analysis.game
      );
      session.begin(Object.assign(Game.fromBoard(board, void 0, luck.fours), { goal }));
    }
    function pasteBoard(event) {
      const text = event.clipboardData?.getData("text") ?? "";
      if (screens.current !== analysis || isDialogOpen() || isReplayText(text)) return;
      const board = unlessInvalid(() => parseBoard(text));
      if (!board || !maxTile(board)) return;
      event.preventDefault();
      analyse(board);
    }
    const choose = () => screenshots.choose();
    const edit = () => screens.open({ screen: "editor", board: analysis.game ? stage.view.board : void 0 });
    screens.add(analysis, new Editor(parts, analyse));
    document.addEventListener("paste", pasteBoard);
    onClick("analysis-screenshot", choose);
    onClick("welcome-screenshot", choose);
    onClick("welcome-paste", () => screenshots.paste());
    onClick("analysis-edit", edit);
    onClick("welcome-edit", edit);
    onClick("analysis-open-more", openMore);
    onClick("analysis-copy", () => copyField("analysis-link", "analysis-copied"));
    byHand.addEventListener("change", () => analysis.placeByHand(byHand.checked));
    addMenuActions({
      "analysis-try": () => analysis.tryMoves(),
      "analysis-review": review,
      "analysis-paste": () => screenshots.paste(),
      "analysis-play": playFromHere
    });
    Object.assign(analysis.keys, { o: choose, e: edit, m: openMore, v: review });
    Object.assign(play.keys, { o: () => screens.open({ screen: "follow" }) });
    return { analysis, screenshots };
  }

  // src/app/coach/advice-panel.js
  var AdvicePanel = class {
    /** At most a hint, and then a remark on a move. @type {Remark[]} */
    #remarks = [];
    #view;
    /** @param {BoardView} view */
    constructor(view) {
      this.#view = view;
      onClick("advice-offer", () => this.#offer?.run());
    }
    /** The one in view. */
    get remark() {
      return this.#remarks.at(0);
    }
    get #offer() {
      return this.#remarks.at(-1)?.offer;
    }
    /** @param {Remark} remark */
    show(remark) {
      const isHint = remark.kind === "hint";
      const others = this.#remarks.filter(({ kind }) => kind === "hint" !== isHint);
      this.#remarks = isHint ? [remark, ...others] : [...others, remark];
      this.#draw();
    }
    /** @param {Remark["kind"][]} kinds Any other remark stays. */
    hide(...kinds) {
      if (!this.#remarks.some(({ kind }) => kinds.includes(kind))) return;
      this.#remarks = this.#remarks.filter(({ kind }) => !kinds.includes(kind));
      this.#draw();
    }
    #draw() {
      const { kind, text = "", tone = "", advice = null } = this.remark ?? {};
      showAdvice(this.#view, byId("advice-values"), advice);
      Object.assign(byId("advice-text"), { textContent: text, className: tone });
      byId("advice-label").textContent = advice ? valuesCaption(advice) : "";
      byId("advice-offer").textContent = this.#offer?.label ?? "";
      byId("hint").ariaPressed = String(kind === "hint");
      showPart("advice", Boolean(kind));
      showPart("advice-offer", Boolean(this.#offer));
    }
  };
  function showPart(id, isShown) {
    if (!isShown && byId(id).contains(document.activeElement)) focusBoard();
    byId(id).hidden = !isShown;
  }

  // src/app/coach/autoplay.js
  var TRAINED_BOTS = ["fast", "strong", "champion"];
  var Autoplay = class {
    #task = new Task();
    #bot = byId("autoplay-bot", HTMLSelectElement);
    #speed = byId("autoplay-speed", HTMLSelectElement);
    #isOwnMove = false;
    #chosenBot;
    #adviser;
    #session;
    /** @param {{session: Session, screens: Screens, adviser: Adviser}} parts */
    constructor({ session, screens, adviser }) {
      this.#session = session;
      this.#adviser = adviser;
      this.#chosenBot = adviser.offer.bot;
      this.#bot.addEventListener("change", () => {
        this.#chosenBot = this.#bot.value;
        this.#describeBot();
      });
      session.listen(() => this.#isOwnMove || this.hide());
      screens.listen(() => this.hide());
      adviser.listen(() => this.#followOffer());
      onDialogChange(() => isDialogOpen() && this.stop());
      this.#listBots();
    }
    get running() {
      return this.#task.running;
    }
    /** Show the choice of speed, and of the bots that play this size, without starting one. */
    show() {
      if (!byId("autoplay-options").hidden) return;
      hideNotice();
      this.#listBots();
      byId("autoplay-options").hidden = false;
    }
    toggle() {
      if (this.running) return this.stop();
      if (this.#session.game.over) return announce("No moves are left. Press R for a new game.");
      this.show();
      this.#showRunning(true);
      this.#task.start(
        (signal) => this.#play(signal),
        (reason) => {
          this.hide();
          showNotice(sentence(`Autoplay has stopped: ${reason}`));
        }
      );
    }
    /** The choice of bot and speed stays in view, for the next start. */
    stop() {
      if (!this.running) return;
      this.#task.cancel();
      this.#showRunning(false);
      const { over, moves, score } = this.#session.game;
      announce(`${over ? "Game over" : "Autoplay stopped"} at move ${moves}. Score ${score}.`);
    }
    hide() {
      this.stop();
      if (byId("autoplay-options").contains(document.activeElement)) focusBoard();
      byId("autoplay-options").hidden = true;
    }
    /** @param {AbortSignal} signal */
    async #play(signal) {
      const session = this.#session;
      const note = byId("autoplay-note");
      while (!session.game.over) {
        const due = performance.now() + 1e3 / Number(this.#speed.value);
        const asked = this.#adviser.move(session.game.board, { bot: this.#bot.value, fours: session.game.luck.fours, signal });
        const { move, bot } = await explainDelay(asked, signal, note);
        await session.transact(() => {
          if (signal.aborted) return;
          if (!move) throw new InputError("the bot gave no move");
          this.#describeBot(bot);
          this.#isOwnMove = true;
          session.mark("autoplay");
          session.play(move);
          this.#isOwnMove = false;
        });
        const rest = due - performance.now();
        if (rest > 0) await new Promise((resolve) => setTimeout(resolve, rest));
        if (signal.aborted) return;
      }
      this.stop();
    }
    /** When the server goes or comes back, another bot may have to take over. */
    #followOffer() {
      const title = () => this.#bot.selectedOptions[0].text;
      const before = title();
      this.#listBots();
      if (!this.running || title() === before) return;
      const cause = this.#adviser.status.hasServer ? "is back" : "has gone";
      showNotice(`The server ${cause}, so ${title()} plays in place of ${before}.`);
    }
    #listBots() {
      const { bots, bot, about } = this.#adviser.offer;
      const titleOf2 = (name) => about[name]?.title ?? name;
      const size = sizeText(this.#session.game.board);
      const able = bots.filter((name) => about[name]?.sizes?.includes(size) ?? true);
      this.#bot.replaceChildren(...able.map((name) => new Option(titleOf2(name), name)));
      this.#bot.value = [this.#chosenBot, bot, PAGE_OFFER.bot].find((name) => able.includes(name)) ?? "";
      setText("choose-bot", `Watch ${PAGE_OFFER.bots.includes(bot) ? "a bot" : titleOf2(bot)} play`);
      this.#describeBot();
    }
    /** @param {string} bot Another than the chosen one stands in for a network. */
    #describeBot(bot = this.#bot.value) {
      const { title, description = "" } = this.#adviser.offer.about[bot] ?? {};
      const hasCaveat = TRAINED_BOTS.includes(bot) && this.#session.game.luck.fours !== FOURS;
      const caveat = hasCaveat ? " It was trained on the usual odds of a 4, and this game has others." : "";
      const standIn = `${title} plays, as the network could not be fetched.`;
      setText("autoplay-note", bot === this.#bot.value ? description + caveat : standIn);
    }
    /** @param {boolean} running */
    #showRunning(running) {
      byId("autoplay").ariaPressed = String(running);
      this.#describeBot();
      byId("announcer").ariaLive = running ? "off" : "polite";
      showIcon("autoplay", running ? "pause" : "play");
    }
  };

  // src/app/coach/hints.js
  var Hints = class {
    #task = new Task();
    #session;
    #adviser;
    #panel;
    /** @param {{session: Session, screens: Screens, adviser: Adviser, panel: AdvicePanel}} parts */
    constructor({ session, screens, adviser, panel }) {
      this.#session = session;
      this.#adviser = adviser;
      this.#panel = panel;
      session.listen(({ kind }) => kind !== "mark" && kind !== "storage" && this.hide());
      screens.listen(() => this.hide());
    }
    toggle() {
      if (this.#panel.remark?.kind === "hint") return this.hide();
      if (this.#session.game.over) return announce("No moves are left. Press V to review the game.");
      hideNotice();
      this.#panel.show({ kind: "hint", text: "Thinking\u2026" });
      this.#task.start(
        (signal) => this.#ask(signal),
        (reason) => {
          this.hide();
          showNotice(sentence(`No hint: ${reason}`));
        }
      );
    }
    hide() {
      this.#task.cancel();
      this.#panel.hide("hint");
    }
    /** @param {AbortSignal} signal */
    async #ask(signal) {
      const { board, goal, luck } = this.#session.game;
      const answer = this.#adviser.hint(board, { goal: gameGoal(board, goal), fours: luck.fours, signal });
      const hint = await explainDelay(answer, signal, byId("advice-text"));
      await this.#session.transact(() => {
        if (signal.aborted) return;
        this.#session.mark("hint");
        this.#panel.show({ kind: "hint", text: hint.text, advice: hint });
        announce(`Hint: ${hint.best}. ${hint.text} ${hint.scale.label}: ${describeAdvice(hint)}.`);
      });
    }
  };

  // src/app/coach/live.js
  var MOVES_TO_TAKE_BACK = 5;
  var LiveCoach = class {
    /** Stops every question about the present line of play. */
    #questions = new AbortController();
    /**
     * The move remarked on, and how many came before it.
     * @type {{moves: number, judged: JudgedMoveJson} | null}
     */
    #subject = null;
    #parts;
    /**
     * @param {{session: Session, screens: Screens, adviser: Adviser, panel: AdvicePanel, settings: Settings,
     *   autoplay: Autoplay}} parts
     */
    constructor(parts) {
      this.#parts = parts;
      parts.session.listen((change) => this.#follow(change));
      parts.screens.listen(() => this.forget());
      const box = byId("live", HTMLInputElement);
      box.addEventListener("change", () => this.toggle());
      onDialogChange(() => box.checked = parts.settings.live);
    }
    toggle() {
      const { settings } = this.#parts;
      settings.live = !settings.live;
      this.forget();
      if (!isDialogOpen()) showNotice(`Live coaching is ${settings.live ? "on" : "off"}.`);
    }
    /** Undo as far as the move remarked on. */
    takeBack() {
      const { session } = this.#parts;
      session.transact(() => {
        while (this.#subject && session.game.moves > this.#subject.moves) session.undo();
      });
    }
    forget() {
      this.#dropQuestions();
      this.#subject = null;
      this.#parts.panel.hide("mistake", "retry");
    }
    #dropQuestions() {
      this.#questions.abort();
      this.#questions = new AbortController();
    }
    /** @param {Change} change */
    #follow(change) {
      if (change.kind === "mark" || change.kind === "storage") return;
      if (change.kind !== "move" && change.kind !== "undo") return this.forget();
      if (this.#parts.autoplay.running) return this.forget();
      if (change.kind === "undo") this.#dropQuestions();
      this.#age(change.kind === "move");
      if (change.kind === "move") this.#judge(change.turn).catch((error) => this.#fail(error));
    }
    /** Drop the remark if its move is long past, or no longer in the game. @param {boolean} hasMoved */
    #age(hasMoved) {
      const since = this.#parts.session.game.moves - (this.#subject?.moves ?? Infinity);
      const isReplaced = hasMoved && since === 1;
      if (since >= 0 && since <= MOVES_TO_TAKE_BACK && !isReplaced) return this.#show();
      this.#subject = null;
      this.#parts.panel.hide("mistake", "retry");
    }
    /** Play goes on without a remark. The page says elsewhere if the coach is missing. @param {unknown} error */
    #fail(error) {
      if (!(error instanceof DOMException && error.name === "AbortError")) messageOf(error);
    }
    /** @param {Turn} turn */
    async #judge({ before: { board, score }, direction }) {
      const { session, adviser, settings } = this.#parts;
      const { signal } = this.#questions;
      const moves = session.game.moves - 1;
      const first = moves ? null : this.#firstTry(board);
      if (!first && !settings.live) return;
      const options = { goal: gameGoal(board, session.game.goal), fours: session.game.luck.fours, score, ...first, signal };
      const judged = await adviser.judge(board, direction, options);
      const isLate = session.game.moves - moves > MOVES_TO_TAKE_BACK;
      if (signal.aborted || isLate || !(judged.retry || judged.take_back)) return;
      this.#subject = { moves, judged };
      this.#show();
      announce(`${judged.retry?.text ?? judged.text} Press T to take it back.`);
    }
    /** What was played from this board in the game under review, if this is a second try. @param {Board} board */
    #firstTry(board) {
      const { session } = this.#parts;
      const { origin } = session.game;
      if (origin?.screen !== "review") return null;
      const timeline = unlessInvalid(() => session.record(origin))?.timeline;
      if (!timeline || origin.moves >= timeline.length) return null;
      const { before, direction } = timeline.turnAt(origin.moves);
      return boardText(before.board) === boardText(board) ? { instead: direction, score: before.score } : null;
    }
    #show() {
      if (!this.#subject) return;
      const { session, panel } = this.#parts;
      const { moves, judged } = this.#subject;
      const { retry, verdict } = judged;
      const since = session.game.moves - moves;
      if (retry && !since) return panel.hide("retry");
      const text = (since > 1 ? `${since} moves ago: ` : "") + (retry ?? judged).text;
      const offer = { label: retry ? "Try another move" : "Take it back", run: () => this.takeBack() };
      panel.show({
        kind: retry ? "retry" : "mistake",
        tone: retry?.outcome ?? verdict ?? "",
        text,
        ...since ? { offer } : { advice: judged }
      });
    }
  };

  // src/app/daily/result.js
  var DAY_FORMAT = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeZone: "UTC" });
  function dayLabel(day) {
    return DAY_FORMAT.format(Date.parse(day));
  }
  function comparison(own, other, name) {
    if (own === other) return `level with ${name}`;
    return `${formatNumber(Math.abs(own - other))} ${own > other ? "ahead of" : "behind"} ${name}`;
  }
  function showResult(game, bot, friend) {
    const scores = { You: game.score, Bot: bot.score, ...friend === null ? {} : { Friend: friend } };
    const highest = Math.max(...Object.values(scores));
    byId("daily-scores").replaceChildren(
      ...Object.entries(scores).map(([name, score]) => {
        const parts = [element("dt", {}, name), element("dd", {}, formatNumber(score))];
        return element("div", { className: score === highest ? "highest" : "" }, ...parts);
      })
    );
    const states = race(game, bot);
    byId("daily-race").replaceChildren(...states.map((className) => element("i", { className })));
    byId("daily-race").ariaLabel = states.map((state) => state === "ahead" ? "kept up" : state).join(", ");
    setText("daily-legend", `Every ${MOVES_IN_A_SQUARE} moves: green if you kept up with the bot, on the same luck.`);
    const others = friend === null ? "" : `, and ${comparison(game.score, friend, "your friend")}`;
    return `You scored ${counted(game.score, "point")}: ${comparison(game.score, bot.score, "the bot")}${others}.`;
  }
  async function shareResult(game, bot, streak) {
    const text = shareText(game, bot, streak, location.protocol === "file:" ? "" : pageAddress());
    try {
      return await navigator.share({ text });
    } catch (error) {
      if (error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name)) return;
    }
    try {
      await navigator.clipboard.writeText(text);
      showNotice("Copied. Paste it to a friend.");
    } catch {
      Object.assign(byId("daily-task"), { textContent: "Copy this, and send it to a friend.", hidden: false });
      const field = Object.assign(byId("daily-copy", HTMLTextAreaElement), { value: text, hidden: false });
      field.focus();
      field.select();
    }
  }

  // src/app/daily/screen.js
  var BOT_MOVE_MS = 600;
  var DailyScreen = class {
    names = ["daily"];
    /** @type {Record<string, () => void>} */
    keys = {
      escape: () => this.#close(),
      enter: () => this.#share(),
      g: () => this.#toggleBot(),
      u: () => announce("The daily game has no undo."),
      i: () => announce("The daily game has no hints.")
    };
    #day = "";
    /** The moves behind the board on the stage. */
    #shown = "";
    /** @type {Challenge | null} */
    #botGame = null;
    #botTimer = 0;
    #parts;
    /** @param {{session: Session, stage: Stage, screens: Screens, tries: DailyTries, showToday: () => void}} parts */
    constructor(parts) {
      this.#parts = parts;
      onClick("daily-close", this.keys.escape);
      onClick("daily-share", this.keys.enter);
      onClick("daily-watch", this.keys.g);
      addEventListener("storage", () => parts.screens.current === this && this.#catchUp());
    }
    get #game() {
      return this.#parts.tries.game(this.#day);
    }
    get #bot() {
      if (this.#botGame?.day !== this.#day) this.#botGame = Challenge.ofBot(this.#day);
      return this.#botGame;
    }
    /** The route names the day, so midnight changes nothing in a game that is open. @param {Route} route */
    load({ day = today() }) {
      if (day > today()) throw new InputError(`by this device\u2019s clock, ${day} has not begun`);
      this.#day = day;
    }
    enter() {
      const { position } = this.#game;
      this.#parts.stage.show(position, openingMotion(position.board));
      const words = this.#refresh();
      announce(`${byId("status").textContent}. ${words} ${describeBoard(position.board)}`);
    }
    leave() {
      this.#stopBot();
    }
    /** @param {Direction} direction */
    steer(direction) {
      const { session, screens, stage, tries } = this.#parts;
      const day = this.#day;
      session.transact(() => {
        if (screens.current !== this || day !== this.#day) return;
        this.#catchUp();
        if (this.#game.over) return announce("This game is over. Press Enter to share it.");
        const turn = tries.play(day, direction, Date.now());
        if (!turn) {
          stage.bump(direction);
          return announce(`Nothing moves ${direction}.`);
        }
        stage.showTurn(turn);
        const words = this.#refresh();
        announce(`${describeTurn(turn)} ${this.#game.over ? words : `${this.#game.movesLeft} left.`}`);
      });
    }
    /** Show the moves that another tab has made. */
    #catchUp() {
      if (this.#game.moves !== this.#shown) this.#showOwnGame();
    }
    #showOwnGame() {
      this.#stopBot();
      this.#parts.stage.show(this.#game.position);
      this.#refresh();
    }
    /** Bring all but the board up to date. @returns {string} what is said beside it */
    #refresh() {
      const { tries } = this.#parts;
      const game = this.#game;
      const friend = tries.friend(game.day);
      this.#shown = game.moves;
      const ending = game.movesLeft ? `stuck after ${counted(game.turns.length, "move")}` : "finished";
      setText("status", factLine(`Daily, ${dayLabel(game.day)}`, game.over && ending));
      setText("daily-left", String(game.movesLeft));
      for (const id of ["daily-result", "daily-share", "daily-watch"]) byId(id).hidden = !game.over;
      byId("daily-task").hidden = game.over;
      byId("daily-copy").hidden = true;
      setText("daily-close", game.over ? "Done" : "Finish later");
      if (game.over) return showResult(game, this.#bot, friend);
      const task = `Score all you can in ${DAILY_MOVES} moves, and don\u2019t get stuck. You have one try.`;
      const rival = friend === null ? "" : ` Your friend scored ${formatNumber(friend)}.`;
      setText("daily-task", task + rival);
      return task + rival;
    }
    #share() {
      const { tries } = this.#parts;
      if (this.#game.over) shareResult(this.#game, this.#bot, tries.streak(this.#day));
    }
    /** The bot's moves would spoil a game that is not over. */
    #toggleBot() {
      if (this.#botTimer) return this.#showOwnGame();
      if (!this.#game.over) return announce("The bot plays once you have finished.");
      const { stage } = this.#parts;
      const { start, turns } = this.#bot;
      const showMove = (moves) => {
        if (moves) stage.showTurn(turns[moves - 1]);
        else stage.show(start);
        setText("daily-left", String(DAILY_MOVES - moves));
        if (moves < turns.length) this.#botTimer = setTimeout(showMove, BOT_MOVE_MS, moves + 1);
        else announce(`The bot ends on ${counted(this.#bot.score, "point")}. ${describeBoard(stage.view.board)}`);
      };
      setText("status", `The bot\u2019s game, ${dayLabel(this.#day)}`);
      byId("daily-watch").ariaPressed = "true";
      showMove(0);
    }
    #stopBot() {
      clearTimeout(this.#botTimer);
      this.#botTimer = 0;
      byId("daily-watch").ariaPressed = "false";
    }
    /** A finished game leads to its mark on the calendar, and to the puzzle. */
    #close() {
      const { over } = this.#game;
      this.#parts.screens.home();
      if (over) this.#parts.showToday();
    }
  };

  // src/app/daily/today.js
  var MONTH_FORMAT = new Intl.DateTimeFormat("en", { month: "long", year: "numeric", timeZone: "UTC" });
  var MINUTE_MS = 6e4;
  var OUTCOME_WORDS = { "in time": ", played", late: ", played late" };
  var TodayDialog = class {
    /** The month in the calendar, by its first day. */
    #month = firstOfMonth(today());
    #tries;
    #puzzle;
    /** @param {{screens: Screens, tries: DailyTries, puzzle: () => {isDone: boolean, open: () => void}}} parts */
    constructor({ screens, tries, puzzle }) {
      this.#tries = tries;
      this.#puzzle = puzzle;
      onClick("nav-today", () => this.open());
      onClick("today-game", () => screens.open({ screen: "daily", day: today() }));
      onClick("today-missed", () => screens.open({ screen: "daily", day: daysAfter(today(), -1) }));
      onClick("today-puzzle", () => puzzle().open());
      onClick("month-back", () => this.#showMonth(daysAfter(this.#month, -1)));
      onClick("month-forward", () => this.#showMonth(daysAfter(this.#month, 31)));
      const refresh = () => this.#refresh();
      setInterval(refresh, MINUTE_MS);
      document.addEventListener("visibilitychange", refresh);
      addEventListener("storage", refresh);
      onDialogChange(refresh);
      screens.listen(refresh);
    }
    open() {
      this.#month = firstOfMonth(today());
      openDialog("today");
    }
    #refresh() {
      const [day, tries] = [today(), this.#tries];
      const { over, score, movesLeft } = tries.game(day);
      byId("today-waiting").hidden = over;
      if (!byId("today", HTMLDialogElement).open) return;
      const task = movesLeft < DAILY_MOVES ? `${counted(movesLeft, "move")} left` : `${DAILY_MOVES} moves, one try`;
      setText("today-game-state", over ? `\u2713 ${counted(score, "point")}` : task);
      setText("today-puzzle-state", this.#puzzle().isDone ? "\u2713 Answered" : "Find the best move");
      const [streak, atRisk] = [tries.streak(day), tries.streakAtRisk(day)];
      setText("today-streak", streak ? `${counted(streak, "day")} in a row` : "");
      setText("today-missed", `Play yesterday\u2019s, to keep a streak of ${atRisk}`);
      byId("today-missed").hidden = !atRisk;
      setText("today-next", `Both are the same for everyone. The next come in ${timeToMidnight()}.`);
      this.#showMonth(this.#month);
    }
    /** There are no months before the first try or after today. @param {string} day */
    #showMonth(day) {
      const { firstDay } = this.#tries;
      const last = firstOfMonth(today());
      const first = firstDay && firstDay < last ? firstOfMonth(firstDay) : last;
      const month = this.#month = [first, firstOfMonth(day), last].sort()[1];
      for (const id of ["months", "calendar"]) byId(id).hidden = !firstDay;
      for (const [id, end] of [["month-back", first], ["month-forward", last]]) {
        byId(id).hidden = first === last;
        setAvailable(id, month !== end);
      }
      setText("month", MONTH_FORMAT.format(Date.parse(month)));
      const rows = weeksAround(month).map((week) => element("tr", {}, ...week.map((day2) => this.#cell(day2))));
      byId("calendar-days").replaceChildren(...rows);
    }
    /** @param {string | null} day */
    #cell(day) {
      if (!day) return element("td", {});
      const outcome = this.#tries.outcome(day) ?? "";
      const words = element("span", { className: "visually-hidden" }, OUTCOME_WORDS[outcome] ?? "");
      const number = element("b", { className: outcome.replace(" ", "-") }, String(Number(day.slice(8))));
      return element("td", { ariaCurrent: day === today() ? "date" : null }, number, words);
    }
  };
  function timeToMidnight() {
    const minutes = Math.ceil((DAY_MS - Date.now() % DAY_MS) / MINUTE_MS);
    return minutes < 60 ? counted(minutes, "minute") : `about ${counted(Math.round(minutes / 60), "hour")}`;
  }

  // src/app/daily/wiring.js
  function wireDaily({ store, session, stage, screens, adviser }, puzzle) {
    const tries = new DailyTries(store);
    const dialog = new TodayDialog({ screens, tries, puzzle });
    screens.add(new DailyScreen({ session, stage, screens, tries, showToday: () => dialog.open() }));
    adviser.checkBoard = (board) => {
      if (tries.isWaitingOn(board, today())) throw new InputError("that is your daily game, so finish it first");
    };
    return tries;
  }

  // src/app/dialogs/new-game.js
  var OFFERED_SIZES = ["3x3", "4x4", "5x5", "6x6", "8x8", "2x4"];
  var OFFERED_GOALS = Array.from({ length: 10 }, (_, doublings) => MIN_GOAL * 2 ** doublings);
  var NewGameDialog = class {
    #size = new SizePicker("new", () => this.#markPreset());
    #seed = byId("new-seed", HTMLInputElement);
    #goal = byId("new-goal", HTMLSelectElement);
    #session;
    #settings;
    /** @param {{session: Session, settings: Settings}} parts */
    constructor({ session, settings }) {
      this.#settings = settings;
      this.#session = session;
      byId("presets").append(...OFFERED_SIZES.map((size) => this.#preset(size)));
      byId("new-form").addEventListener("submit", (event) => {
        event.preventDefault();
        this.#start();
      });
    }
    open() {
      this.#size.size = this.#session.game.board;
      const { goal } = this.#settings;
      const goals = [.../* @__PURE__ */ new Set([...OFFERED_GOALS, goal])];
      this.#goal.replaceChildren(...goals.map((tile) => new Option(String(tile))));
      this.#goal.value = String(goal);
      this.#seed.value = "";
      byId("new-error").textContent = "";
      this.#markPreset();
      openDialog("new-game");
    }
    /** @param {string} text */
    #preset(text) {
      const size = parseSize(text);
      const picture = element(
        "span",
        { className: "miniature" },
        ...emptyBoard(size).cells.map(() => element("i", {}))
      );
      picture.style.setProperty("--columns", String(size.columns));
      const input = element("input", {
        type: "radio",
        name: "preset",
        value: text,
        onchange: () => this.#size.size = size
      });
      const face = element("span", { className: "preset" }, picture, sizeLabel(text));
      return element("label", {}, input, face);
    }
    #markPreset() {
      for (const input of byId("presets").querySelectorAll("input"))
        input.checked = input.value === sizeText(this.#size.size);
    }
    #start() {
      try {
        const seed = this.#seed.value.trim() ? parseSeed(this.#seed.value) : void 0;
        const goal = Number(this.#goal.value);
        if (goal !== this.#settings.goal) this.#settings.goal = goal;
        this.#session.begin(Object.assign(Game.fresh(this.#size.size, seed), { goal }));
      } catch (error) {
        byId("new-error").textContent = `${messageOf(error)}.`;
      }
    }
  };

  // src/coach/progress.js
  var SUMMARY_VERSION = 2;
  function gameSummary({ accuracy, error_kinds }, moves) {
    const errors = Object.fromEntries(error_kinds.map(({ kind, count }) => [kind, count]));
    const examples = Object.fromEntries(error_kinds.map(({ kind, example }) => [kind, example]));
    return { version: SUMMARY_VERSION, accuracy, moves, errors, examples };
  }
  function isGameSummary(data) {
    return [1, SUMMARY_VERSION].includes(data?.version) && (data.accuracy === null || Number.isFinite(data.accuracy)) && Number.isInteger(data.moves) && data.errors instanceof Object && Object.entries(data.errors).every(
      ([kind, count]) => Object.hasOwn(ERROR_KINDS, kind) && Number.isInteger(count)
    );
  }
  function progressOf(summaries) {
    const games = summaries.filter(isGameSummary);
    const rated = games.filter(({ moves, accuracy }) => moves && accuracy !== null);
    const newest = Math.max(...rated.map(({ version }) => version));
    const accuracies = rated.filter(({ version }) => version === newest).map(({ accuracy }) => Number(accuracy));
    const counts = /* @__PURE__ */ new Map();
    for (const [kind, times] of games.flatMap(({ errors }) => Object.entries(errors))) {
      if (kind !== LOOKAHEAD && times > 0) counts.set(kind, (counts.get(kind) ?? 0) + times);
    }
    const commonest = [...counts].sort((one, other) => other[1] - one[1]).slice(0, coach_default.progress.kinds).map(([kind, times]) => {
      const { title, advice } = ERROR_KINDS[kind];
      const latest = games.findLast(({ examples }) => Number.isInteger(examples?.[kind]?.number));
      const game = latest ? summaries.indexOf(latest) : null;
      return { kind, title, advice, times, game, example: latest?.examples?.[kind] ?? null };
    });
    const trend = accuracies.length ? trendOf(accuracies) : coachSentence(games.length ? "progress-unrated" : "progress-none");
    return { accuracies, trend, commonest };
  }
  function trendOf(accuracies) {
    const { leastGames } = coach_default.progress;
    const words = { mean: toDecimals(meanOf(accuracies), 0), games: coachCount("games", accuracies.length) };
    if (accuracies.length < leastGames) return coachSentence("progress-mean", { ...words, least: leastGames });
    const half = Math.floor(accuracies.length / 2);
    const halves = [accuracies.slice(0, half), accuracies.slice(half)];
    const [earlier, later] = halves.map(meanOf);
    if (Math.abs(later - earlier) < noiseBetween(halves)) return coachSentence("progress-steady", words);
    const name = later > earlier ? "progress-up" : "progress-down";
    return coachSentence(name, { earlier: toDecimals(earlier, 0), later: toDecimals(later, 0) });
  }
  function noiseBetween([one, other]) {
    const { criticalT, criticalTRise, leastChange } = coach_default.progress;
    const freedom = one.length + other.length - 2;
    const squares = sumOf([one, other].flatMap((half) => half.map((each) => (each - meanOf(half)) ** 2)));
    const error = Math.sqrt(squares / freedom * (1 / one.length + 1 / other.length));
    return Math.max((criticalT + criticalTRise / freedom) * error, leastChange);
  }

  // src/app/coach/error-entry.js
  function errorEntry({ kind, title, advice, times, example }, showExample, screens) {
    const button = (text, action) => {
      const onclick = () => {
        closeDialogs();
        action();
      };
      return element("button", { onclick, ariaLabel: factLine(text, title) }, text);
    };
    const ways = [
      ...example ? [button(`See move ${formatNumber(example.number)}`, showExample)] : [],
      button("Practise this", () => screens.open({ screen: "practice", exercise: `error:${kind}` }))
    ];
    const heading = element("b", {}, factLine(title, coachCount("times", times)));
    return element("li", { className: "error-entry" }, heading, advice, element("div", { className: "row" }, ...ways));
  }

  // src/app/dialogs/progress.js
  var PROGRESS_GAMES = 30;
  var PROGRESS_LEAST_MOVES = 20;
  var ProgressDialog = class {
    #task = new Task();
    #dialog = byId("progress", HTMLDialogElement);
    #parts;
    /** @param {{session: Session, screens: Screens, adviser: Adviser, summaries: Summaries}} parts */
    constructor(parts) {
      this.#parts = parts;
      onDialogChange(() => this.#dialog.open || this.#task.cancel());
    }
    open() {
      const { game, saves } = this.#parts.session;
      const size = sizeText(game.board);
      const played = saves.results().filter((result) => result.size === size);
      const results = played.filter(({ earned }) => (earned?.moves ?? 0) >= PROGRESS_LEAST_MOVES).slice(0, PROGRESS_GAMES);
      setText("progress-title", `Progress on ${sizeLabel(size)}`);
      setText("progress-status", "");
      this.#show(results);
      if (played.length && !results.length)
        setText("progress-trend", coachSentence("progress-helped", { least: PROGRESS_LEAST_MOVES }));
      openDialog("progress");
      this.#task.start(
        (signal) => this.#reviewMissing(results, signal),
        (reason) => setText("progress-status", sentence(`Some games cannot be reviewed: ${reason}`))
      );
    }
    /** @param {Result[]} results Newest first. @param {AbortSignal} signal */
    async #reviewMissing(results, signal) {
      const { session, adviser, summaries } = this.#parts;
      const missing = results.filter((result) => {
        const summary = summaries.of(result);
        return !isGameSummary(summary) || summary.version < SUMMARY_VERSION;
      });
      for (const [done, { id }] of missing.entries()) {
        const record = unlessInvalid(() => session.record({ id, unaided: true }));
        if (!record) continue;
        setText("progress-status", `Reviewing ${counted(missing.length - done, "more game")}\u2026`);
        for await (const { scale, review } of adviser.review(record, { signal })) {
          if (scale?.unit === "order") return setText("progress-status", coachSentence("unjudged"));
          if (review) summaries.save({ id, unaided: true }, gameSummary(review, record.timeline.length));
        }
        if (signal.aborted) return;
        this.#show(results);
      }
      setText("progress-status", "");
    }
    /** @param {Result[]} results Newest first. */
    #show(results) {
      const games = results.toReversed().flatMap((result) => {
        const summary = this.#parts.summaries.of(result);
        return isGameSummary(summary) ? { result, summary } : [];
      });
      const { trend, commonest } = progressOf(games.map(({ summary }) => summary));
      setText("progress-trend", trend);
      const bars = games.flatMap(
        ({ result, summary: { accuracy, version } }) => accuracy === null ? [] : accuracyBar(result, accuracy, version < SUMMARY_VERSION)
      );
      fillList("progress-games", bars);
      byId("progress-games").classList.toggle("crowded", bars.length > PROGRESS_GAMES / 2);
      const kinds = commonest.map((error) => {
        const show = () => error.example && this.#showExample(games[error.game ?? 0].result, error.example);
        return errorEntry(error, show, this.#parts.screens);
      });
      fillList("progress-kinds", kinds);
    }
    /** In its game's review, or on its own if the moves are gone. @param {Result} result @param {{number: number, board: string}} example */
    #showExample({ id }, { number, board }) {
      const { session, screens } = this.#parts;
      const line = { id, unaided: true };
      const hasMoves = unlessInvalid(() => session.record(line));
      screens.open(hasMoves ? { screen: "review", line, moves: number - 1 } : analysisRoute(parseBoard(board)));
    }
  };
  function accuracyBar(result, accuracy, isOld) {
    const figure2 = accuracy.toFixed(0);
    const name = `Accuracy ${figure2}${isOld ? " on an earlier release\u2019s scale" : ""}`;
    const title = `${name}, in the game of ${counted(earnedScore(result), "point")}`;
    const words = element("span", { className: "visually-hidden" }, title);
    const bar = element("li", { title }, words, element("small", { ariaHidden: "true" }, figure2));
    bar.classList.toggle("old", isOld);
    bar.style.height = `${accuracy}%`;
    return bar;
  }

  // src/app/dialogs/settings.js
  function wireChoice(id, read, write) {
    for (const choice of byId(id).querySelectorAll("input")) {
      onDialogChange(() => choice.checked = choice.value === read());
      choice.addEventListener("change", () => write(choice.value));
    }
  }
  function wireSettings({ settings, appearance, feedback }) {
    wireChoice("themes", () => appearance.theme, (theme) => appearance.theme = theme);
    wireChoice("animations", () => appearance.animation, (speed) => appearance.animation = speed);
    const samples = { sound: () => feedback.sound(), vibration: () => feedback.vibrate(), clock: () => {
    } };
    for (
      const name of
      /** @type {const} */
      ["sound", "vibration", "clock"]
    ) {
      const box = byId(name, HTMLInputElement);
      onDialogChange(() => box.checked = settings.feel(name) === true);
      box.addEventListener("change", () => {
        settings.setFeel(name, box.checked);
        if (box.checked) samples[name]();
      });
    }
    byId("vibration-choice").hidden = !("vibrate" in navigator && navigator.maxTouchPoints);
  }

  // src/store/stopwatch.js
  var FIRST_SPLIT = 16;
  function checkedTiming({ size, moves, ms, splits }) {
    const pairs = Object.entries(splits ?? {});
    const numbers = [moves, ms, ...pairs.flatMap(([tile, time]) => [Math.log2(Number(tile)), time])];
    if (typeof size !== "string" || !numbers.every((number) => Number.isSafeInteger(number) && number >= 0))
      throw new InputError("it is damaged");
    return { size: sizeText(parseSize(size)), moves, ms, splits: Object.fromEntries(pairs) };
  }
  function fastest(timings) {
    const best = {};
    for (const [tile, ms] of timings.flatMap(({ splits }) => Object.entries(splits)))
      best[tile] = Math.min(ms, best[tile] ?? Infinity);
    return best;
  }
  var TIMINGS = new Collection({
    kind: "time",
    section: "times",
    noun: "times",
    checked: checkedTiming,
    merged: (own, other) => ({ ...other.moves > own.moves ? other : own, splits: fastest([own, other]) })
  });
  function bestSplits(store, size, exceptId) {
    const timings = [...TIMINGS.all(store)].filter(([id, timing]) => id !== exceptId && timing.size === size);
    return fastest(timings.map(([, timing]) => timing));
  }
  var Stopwatch = class {
    /** Milliseconds that have run since the last move, up to `#readAt`. */
    #sinceMove = 0;
    #readAt;
    #isRunning = false;
    #store;
    #now;
    /** @param {Store} store @param {() => number} now Milliseconds, on a clock that nobody can set. */
    constructor(store, now) {
      this.#store = store;
      this.#now = now;
      this.#readAt = now();
    }
    /** @param {boolean} isRunning */
    set running(isRunning) {
      this.#advance();
      this.#isRunning = isRunning;
    }
    /** Call when the game has changed other than by a move here. */
    restartMove() {
      this.#advance();
      this.#sinceMove = 0;
    }
    /** The game's time now, or null if it is not being timed. @param {Game} game @returns {Timing | null} */
    timing(game) {
      const timing = this.#timingAt(game, game.moves);
      if (!timing?.moves || game.over) return timing;
      return { ...timing, ms: timing.ms + this.#advance() };
    }
    /** @param {Game} game @param {Turn} turn The move that it has just had. */
    noteMove(game, turn) {
      const before = this.#timingAt(game, game.moves - 1);
      const ms = before?.moves ? before.ms + this.#advance() : 0;
      this.restartMove();
      if (!before) return;
      const tile = maxTile(turn.after.board);
      const split = tile >= FIRST_SPLIT && tile > maxTile(turn.before.board) ? { [tile]: ms } : {};
      TIMINGS.put(this.#store, game.id, { ...before, moves: game.moves, ms, splits: { ...before.splits, ...split } });
    }
    /** @param {Game} game @param {number} moves @returns {Timing | null} */
    #timingAt(game, moves) {
      if (game.marks.size || game.origin) return null;
      if (!moves) return { size: sizeText(game.board), moves, ms: 0, splits: {} };
      const timing = TIMINGS.get(this.#store, game.id);
      return timing?.moves === moves ? timing : null;
    }
    #advance() {
      const now = this.#now();
      if (this.#isRunning) this.#sinceMove += now - this.#readAt;
      this.#readAt = now;
      return Math.round(this.#sinceMove);
    }
  };

  // src/app/dialogs/resume.js
  function resumeGame(session, id) {
    try {
      session.resume(id);
    } catch (error) {
      closeDialogs();
      showNotice(`That game cannot be opened: ${messageOf(error)}.`);
    }
  }
  function returnToOwnGame(session, line) {
    const { origin } = session.game;
    if (origin?.id === line.id && origin.pausedId) resumeGame(session, origin.pausedId);
  }

  // src/app/dialogs/statistics.js
  var GAMES_PER_PAGE = 50;
  var BEST_TIMES_SHOWN = 6;
  var DAY_AND_MONTH = new Intl.DateTimeFormat("en", { day: "numeric", month: "short" });
  var StatisticsDialog = class {
    #sizes = byId("statistics-size", HTMLSelectElement);
    #listed = GAMES_PER_PAGE;
    #store;
    #session;
    #screens;
    #appearance;
    /** @param {{store: Store, session: Session, screens: Screens, appearance: Appearance}} parts */
    constructor({ store, session, screens, appearance }) {
      this.#store = store;
      this.#session = session;
      this.#screens = screens;
      this.#appearance = appearance;
      this.#sizes.addEventListener("change", () => this.#fill(GAMES_PER_PAGE));
      onClick("more-games", () => this.#fill(this.#listed + GAMES_PER_PAGE));
      onClick("export-all", () => exportBackup(store));
    }
    /** It opens on the size last used, so that a game just imported is in view. */
    async open() {
      const { game, saves } = this.#session;
      const results = saves.results();
      const current = sizeText(game.board);
      const sizes = [.../* @__PURE__ */ new Set([current, ...results.map(({ size }) => size)])].sort();
      this.#sizes.replaceChildren(...sizes.map((size) => new Option(sizeLabel(size), size)));
      this.#sizes.hidden = sizes.length === 1;
      this.#sizes.value = results[0]?.imported ? results[0].size : current;
      this.#fill(GAMES_PER_PAGE);
      openDialog("statistics");
      byId("not-persistent").hidden = Boolean(await navigator.storage?.persisted?.().catch(() => false));
    }
    /** @param {number} count How many games to list, beside the best. */
    #fill(count) {
      const size = this.#sizes.value;
      const results = this.#session.saves.results().filter((result) => result.size === size);
      const { bestScore, bestTile, meanScore, played, won, assisted } = summarise(results, size);
      const totals = {
        "Best score": bestScore ? formatNumber(bestScore) : "\u2013",
        "Best tile": String(bestTile || "\u2013"),
        "Mean score": meanScore ? formatNumber(meanScore) : "\u2013",
        Played: formatNumber(played),
        Won: formatNumber(won),
        Assisted: formatNumber(assisted)
      };
      fillList("totals", Object.entries(totals).map(([name, value]) => figure(name, value)));
      const times = Object.entries(bestSplits(this.#store, size)).slice(-BEST_TIMES_SHOWN);
      fillList("best-times", times.map(([tile, ms]) => figure(tile, formatTime(ms))));
      const best = bestResult(results, size);
      const listed = results.filter((result, index) => index < count || result === best);
      this.#listed = count;
      byId("games").replaceChildren(...listed.map((result) => this.#item(result, result === best)));
      byId("no-games").hidden = listed.length > 0;
      byId("what-counts").hidden = results.every((result) => result.played && !result.marks.length);
      byId("more-games").hidden = listed.length === results.length;
    }
    /** @param {Result} result @param {boolean} isBest */
    #item(result, isBest) {
      const { id, tile, score, over, marks, earned, imported } = result;
      const session = this.#session;
      const isStored = session.saves.has(id);
      const inPlay = id === session.game.id;
      const state = this.#stateOf(result);
      const row = element(
        "div",
        {},
        tileChip(tile, this.#appearance.dark),
        describeResult(result, isBest, state)
      );
      const name = `the game of ${counted(score, "point")}`;
      const resume = () => isFollowed(marks) ? this.#screens.open({ screen: "follow", line: { id } }) : resumeGame(session, id);
      if (isStored && !over && !inPlay && !imported) row.append(listButton("Resume", name, resume));
      if (isStored) row.append(this.#replayButton(name, { id }));
      return element("li", {}, row, marks.length && earned ? this.#unaidedRow(id, earned, isBest) : "");
    }
    /** @param {Result} result */
    #stateOf({ id, over }) {
      const { saves, game } = this.#session;
      if (!saves.isSaved(id)) return "not saved";
      return saves.has(id) ? !over && id === game.id && "in play" : "score only";
    }
    /**
     * What an assisted game had earned at its first help.
     * @param {string} id
     * @param {Standing} earned
     * @param {boolean} isBest
     */
    #unaidedRow(id, { score, tile, moves }, isBest) {
      const facts = factLine("before any help", moves && counted(moves, "move"));
      const chip = tile ? tileChip(tile, this.#appearance.dark) : "";
      const row = element("div", { className: "unaided" }, chip, scoreAndFacts(score, isBest && "best", facts));
      if (moves && this.#session.saves.has(id))
        row.append(this.#replayButton(`the unaided ${counted(score, "point")}`, { id, unaided: true }));
      return row;
    }
    /** @param {string} name @param {Line} line */
    #replayButton(name, line) {
      return listButton("Replay", name, () => this.#screens.open({ screen: "replay", line }));
    }
  };
  function figure(name, value) {
    return element("div", {}, element("dt", {}, name), element("dd", {}, value));
  }
  function describeResult({ score, moves, marks, imported, day, playedAt }, isBest, state) {
    const tag = imported ? "imported" : marksLabel(marks) || isBest && "best";
    const date = day ? dailyLabel(day) : playedAt && DAY_AND_MONTH.format(playedAt);
    return scoreAndFacts(score, tag, factLine(counted(moves, "move"), date, state));
  }
  function scoreAndFacts(score, tag, facts) {
    const headline = element("b", {}, formatNumber(score));
    if (tag) headline.append(" ", element("small", {}, tag));
    return element("div", {}, headline, element("p", {}, facts));
  }
  function listButton(label, name, onclick) {
    return element("button", { ariaLabel: `${label} ${name}`, onclick }, label);
  }

  // src/app/input/tap-guard.js
  var GUARD_MS = 400;
  var LONGEST_TAP_MS = 1e3;
  var CONTROLS = "button, input, select, textarea, label, summary, a[href]";
  var REPEATING = "[data-repeats], select, textarea, input:is([type=radio], [type=range], :not([type]))";
  var timers = /* @__PURE__ */ new WeakMap();
  var shown = /* @__PURE__ */ new Map();
  var windowSize = "";
  var ignoredAt = -Infinity;
  function isTapIgnored() {
    return performance.now() - ignoredAt < LONGEST_TAP_MS;
  }
  function guardTaps() {
    shown = findControls();
    windowSize = `${innerWidth} ${innerHeight}`;
    const observer = new MutationObserver(() => {
      guardChangedControls();
      observer.takeRecords();
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    const early = { capture: true };
    addEventListener("pointerdown", notePress, early);
    addEventListener("mousedown", (event) => isTapIgnored() && event.preventDefault(), early);
    addEventListener("click", filterClick, early);
  }
  function notePress({ clientX, clientY }) {
    const control = document.elementFromPoint(clientX, clientY)?.closest(CONTROLS);
    ignoredAt = !control && document.querySelector(".guarded") ? performance.now() : -Infinity;
  }
  function filterClick(event) {
    if (!event.detail) return;
    const control = event.target instanceof Element && event.target.closest(CONTROLS);
    if (isTapIgnored()) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (control && !control.matches(REPEATING)) guard(control.closest("label") ?? control);
  }
  function guardChangedControls() {
    const [before, wasResized] = [shown, windowSize !== `${innerWidth} ${innerHeight}`];
    [shown, windowSize] = [findControls(), `${innerWidth} ${innerHeight}`];
    for (const [control, { words, place }] of shown) {
      const was = before.get(control);
      const hasMoved = place !== was?.place && !wasResized && !control.matches(REPEATING);
      if (words !== was?.words || hasMoved) guard(control);
    }
    for (const control of before.keys()) if (!shown.has(control)) guard(control);
  }
  function findControls() {
    const top = document.querySelector("dialog[open]") ?? document.body;
    const controls = [...top.querySelectorAll(CONTROLS)].filter((control) => control.getClientRects().length);
    return new Map(controls.map((each) => [each, { words: each.textContent, place: placeOf(each) }]));
  }
  function placeOf(part) {
    if (!(part instanceof HTMLElement)) return "";
    return `${part.offsetLeft} ${part.offsetTop} ${placeOf(part.offsetParent)}`;
  }
  function guard(control) {
    const delay = shown.has(control) && parseFloat(getComputedStyle(control).getPropertyValue("--unseen-for"));
    clearTimeout(timers.get(control));
    control.classList.add("guarded");
    timers.set(
      control,
      setTimeout(() => control.classList.remove("guarded"), (delay || 0) + GUARD_MS)
    );
  }

  // src/app/next-step.js
  var LEAST_REVIEWED_TILE = 256;
  function offerNextSteps({ session, summaries, screens, play, review }, tries, courseStep) {
    let reviewedId = "";
    review.listen((_, { id }) => reviewedId = id);
    const wantsReview = ({ id, board, won }) => {
      const result = session.saves.result(id);
      const isEarlyLoss = isStandard(board) && maxTile(board) < LEAST_REVIEWED_TILE;
      return !won && !isEarlyLoss && id !== reviewedId && !(result && summaries.of(result));
    };
    play.nextStep = (game) => {
      const { id, moves, won, origin } = game;
      if (origin || !moves) return null;
      const isNewDay = (session.saves.result(id)?.playedAt ?? Infinity) < Date.parse(today());
      if ((won || isNewDay) && !tries.game(today()).over)
        return { label: "Play the daily game", open: () => screens.open({ screen: "daily", day: today() }) };
      if (wantsReview(game))
        return { label: "Review this game", open: () => screens.open({ screen: "review", line: { id } }) };
      const { title, open } = courseStep();
      return { label: `Learn: ${title}`, open };
    };
  }

  // src/app/offline.js
  var UPDATE_CHECK_MS = 36e5;
  var OUT_OF_DATE = "The offline copy is out of date";
  if (location.protocol === "file:") document.querySelector("link[rel=manifest]")?.remove();
  function reportProblem({ hasCopy, reason }) {
    const text = `${hasCopy ? OUT_OF_DATE : "Twofold will not start offline"}: ${reason}.`;
    if (text !== byId("offline-problem").textContent && !hasNotice()) showNotice(text);
    setText("offline-problem", text);
  }
  function keepOfflineCopy(session) {
    if (location.protocol === "file:") return;
    const workers = navigator.serviceWorker;
    if (!workers) {
      const cause = isSecureContext ? "this browser window keeps no copy" : "that needs an address with HTTPS";
      return setText("offline-problem", `Twofold will not start offline: ${cause}.`);
    }
    new BroadcastChannel(`twofold ${new URL(".", location.href)} `).onmessage = ({ data }) => reportProblem(data);
    workers.register(`service-worker.js${SERVED ? "?served" : ""}`).catch(() => {
      if (!workers.controller)
        reportProblem({ hasCopy: false, reason: "service-worker.js could not be started" });
    });
    let checkedAt = Date.now();
    document.addEventListener("visibilitychange", () => {
      if (document.hidden || Date.now() - checkedAt < UPDATE_CHECK_MS) return;
      checkedAt = Date.now();
      workers.controller?.postMessage("check");
    });
    workers.addEventListener("message", () => {
      if (byId("notice").textContent?.includes(OUT_OF_DATE)) hideNotice();
      setText("offline-problem", "");
      if (session.storageProblem || hasNotice()) return;
      showNotice("A new version is ready. Your game is kept.", {
        label: "Update",
        run: () => session.storageProblem || location.reload()
      });
    });
    workers.controller?.postMessage("ask");
  }

  // ../src/twofold/data/course-positions.json
  var course_positions_default = {
    "2048": [
      { board: "2,16,0,2,64,8,4,2,128,256,16,4,1024,512,4,2", from: { seed: 8000001, move: 932 }, bot: { reached: 200, games: 200, firstSeed: 198464976138866 } },
      { board: "4,2,2,0,4,8,4,2,4,16,32,64,1024,512,256,128", from: { seed: 8000002, move: 933 }, bot: { reached: 200, games: 200, firstSeed: 70962469300065 } },
      { board: "2,0,2,4,4,8,16,2,4,8,32,64,1024,512,256,128", from: { seed: 8000003, move: 938 }, bot: { reached: 200, games: 200, firstSeed: 179186483772516 } },
      { board: "4,2,4,2,2,8,2,0,2,8,16,64,1024,512,256,128", from: { seed: 8000006, move: 919 }, bot: { reached: 200, games: 200, firstSeed: 75888707454343 } },
      { board: "2,2,8,2,0,4,8,16,4,8,16,64,1024,512,256,128", from: { seed: 8000008, move: 930 }, bot: { reached: 200, games: 200, firstSeed: 9805539989688 } },
      { board: "2,2,4,4,0,4,16,4,8,16,32,16,1024,512,256,128", from: { seed: 8000009, move: 915 }, bot: { reached: 200, games: 200, firstSeed: 161354835310682 } }
    ],
    "4096": [
      { board: "2,8,2,2,16,8,4,0,256,128,32,16,2048,1024,512,32", from: { seed: 8000003, move: 1866 }, bot: { reached: 200, games: 200, firstSeed: 257960694414364 } },
      { board: "2,2,8,2,0,2,8,2,8,16,64,128,2048,1024,512,256", from: { seed: 8000006, move: 1853 }, bot: { reached: 200, games: 200, firstSeed: 72503395088434 } },
      { board: "2,4,0,2,2,4,16,4,256,128,32,8,2048,1024,512,64", from: { seed: 8000007, move: 1879 }, bot: { reached: 200, games: 200, firstSeed: 200317078435838 } },
      { board: "2,4,0,2,2,4,8,2,4,16,64,128,2048,1024,512,256", from: { seed: 8000009, move: 1842 }, bot: { reached: 200, games: 200, firstSeed: 122690573216907 } },
      { board: "0,2,8,2,2,4,8,16,8,64,128,64,2048,1024,512,256", from: { seed: 8000005, move: 1881 }, bot: { reached: 199, games: 200, firstSeed: 73036307042765 } },
      { board: "0,2,16,2,2,4,16,2,2,64,512,128,2048,1024,2,256", from: { seed: 8000001, move: 1859 }, bot: { reached: 193, games: 200, firstSeed: 110331654061580 } }
    ],
    "8192": [
      { board: "0,2,8,2,2,2,8,2,32,64,128,256,4096,2048,1024,512", from: { seed: 8000006, move: 3741 }, bot: { reached: 200, games: 200, firstSeed: 276225994171578 } },
      { board: "4,2,4,0,2,4,16,8,512,256,128,64,4096,2048,1024,4", from: { seed: 8000007, move: 3740 }, bot: { reached: 200, games: 200, firstSeed: 151783485083397 } },
      { board: "2,4,0,2,2,4,16,4,32,64,128,256,4096,2048,1024,512", from: { seed: 8000014, move: 3725 }, bot: { reached: 200, games: 200, firstSeed: 248873306079079 } },
      { board: "2,0,8,4,64,8,4,2,512,256,128,8,4096,2048,1024,8", from: { seed: 8000003, move: 3733 }, bot: { reached: 198, games: 200, firstSeed: 224058384360178 } },
      { board: "2,2,4,2,64,16,4,2,512,256,128,4,4096,2048,1024,8", from: { seed: 8000011, move: 3709 }, bot: { reached: 197, games: 200, firstSeed: 107445630207715 } },
      { board: "2,2,8,2,64,4,2,4,512,256,128,4,4096,2048,1024,16", from: { seed: 8000015, move: 3722 }, bot: { reached: 193, games: 200, firstSeed: 61544652193777 } }
    ],
    "16384": [
      { board: "4,0,4,2,8,16,8,2,64,128,256,512,8192,4096,2048,1024", from: { seed: 8000022, move: 7426 }, bot: { reached: 200, games: 200, firstSeed: 280280247242210 } },
      { board: "2,4,2,0,16,16,2,2,64,128,256,512,8192,4096,2048,1024", from: { seed: 8000006, move: 7468 }, bot: { reached: 199, games: 200, firstSeed: 248848664370693 } },
      { board: "4,8,2,0,2,4,8,16,512,256,128,64,8192,4096,2048,1024", from: { seed: 8000014, move: 7431 }, bot: { reached: 198, games: 200, firstSeed: 11478738915020 } },
      { board: "2,8,2,4,16,8,4,2,64,128,256,512,8192,4096,2048,1024", from: { seed: 8000010, move: 7452 }, bot: { reached: 196, games: 200, firstSeed: 170442410623946 } },
      { board: "0,4,4,2,128,64,16,8,1024,512,256,8,8192,4096,2048,2", from: { seed: 8000011, move: 7430 }, bot: { reached: 179, games: 200, firstSeed: 275762292527138 } },
      { board: "0,2,2,4,2,4,8,16,128,512,256,128,8192,4096,2048,1024", from: { seed: 8000026, move: 7512 }, bot: { reached: 171, games: 200, firstSeed: 230902465945173 } }
    ],
    trap: [
      { board: "0,0,0,0,16,2,2,0,16,16,8,2,256,4,32,8", ringed: [13], tile: 16, from: { seed: 8000013, move: 165 }, bot: { reached: 189, games: 200, firstSeed: 274395334829163 } },
      { board: "0,0,8,0,0,0,64,4,2,32,32,8,256,2,16,8", ringed: [13], tile: 16, from: { seed: 8000010, move: 194 }, bot: { reached: 185, games: 200, firstSeed: 96219699878878 } },
      { board: "0,0,0,2,2,8,4,2,4,8,16,2,512,256,2,16", ringed: [14], tile: 16, from: { seed: 8000028, move: 377 }, bot: { reached: 170, games: 200, firstSeed: 190202839137569 } },
      { board: "0,0,0,0,8,2,2,0,2,32,8,0,512,4,16,2", ringed: [13], tile: 16, from: { seed: 8000004, move: 263 }, bot: { reached: 168, games: 200, firstSeed: 176392360733333 } },
      { board: "4,2,0,0,2,8,2,2,16,32,8,0,512,2,16,8", ringed: [13], tile: 16, from: { seed: 8000011, move: 281 }, bot: { reached: 165, games: 200, firstSeed: 120578083596386 } },
      { board: "0,0,4,0,8,2,32,0,2,4,64,4,1024,256,2,32", ringed: [14], tile: 16, from: { seed: 8000008, move: 646 }, bot: { reached: 161, games: 200, firstSeed: 114078341556034 } }
    ],
    corner: [
      { board: "2,8,2,0,2,4,128,2,4,64,128,2,4,2048,1024,2", from: { seed: 8000104, move: 1552 }, bot: { reached: 184, games: 200, firstSeed: 124885208823818 } },
      { board: "2,2,4,2,0,4,8,2,0,8,16,32,8,2048,1024,512", from: { seed: 8000085, move: 1652 }, bot: { reached: 182, games: 200, firstSeed: 22893312666954 } },
      { board: "2,0,0,0,0,8,2,0,2,512,16,2,8,2048,512,16", from: { seed: 8000020, move: 1423 }, bot: { reached: 181, games: 200, firstSeed: 100323939657248 } },
      { board: "0,2,4,8,8,16,8,2,16,64,32,4,4,2048,512,4", from: { seed: 8000124, move: 1227 }, bot: { reached: 170, games: 200, firstSeed: 235656736258971 } },
      { board: "0,4,0,0,4,16,2,2,4,8,128,32,2,1024,512,2", from: { seed: 8000033, move: 790 }, bot: { reached: 157, games: 200, firstSeed: 222045250592293 } },
      { board: "8,2,2,8,16,16,64,512,32,128,256,8,2,2048,1024,0", from: { seed: 8000080, move: 1853 }, bot: { reached: 140, games: 200, firstSeed: 98421228849330 } }
    ],
    chain: [
      { board: "2,0,0,2,2,16,2,0,8,64,32,16,512,256,128,32", from: { seed: 8000131, move: 482 }, bot: { reached: 200, games: 200, firstSeed: 157240551769023 } },
      { board: "2,8,2,2,4,128,2,0,16,64,16,4,512,256,32,8", from: { seed: 8000003, move: 477 }, bot: { reached: 198, games: 200, firstSeed: 280551744049376 } },
      { board: "0,0,0,2,2,4,16,2,4,64,16,2,512,256,128,16", from: { seed: 8000161, move: 465 }, bot: { reached: 198, games: 200, firstSeed: 4003387847995 } },
      { board: "0,0,0,4,0,2,4,8,32,64,32,8,512,256,128,32", from: { seed: 8000101, move: 490 }, bot: { reached: 195, games: 200, firstSeed: 44210322474967 } },
      { board: "2,0,2,0,4,16,0,0,2,16,32,8,512,128,256,64", from: { seed: 8000180, move: 471 }, bot: { reached: 167, games: 200, firstSeed: 75003911258486 } },
      { board: "4,0,2,0,32,2,2,0,2,64,128,8,512,256,16,4", from: { seed: 8000052, move: 469 }, bot: { reached: 149, games: 200, firstSeed: 220214799201066 } }
    ],
    block: [
      { board: "8,4,2,0,8,32,16,0,1024,512,256,0,8192,4096,2048,2", ringed: [8, 9, 10, 12, 13, 14], from: { seed: 8000051, move: 7318 }, bot: { reached: 198, games: 200, firstSeed: 161165974922470 } },
      { board: "2,0,4,4,4,16,2,0,1024,512,256,8,8192,4096,2048,64", ringed: [8, 9, 10, 12, 13, 14], from: { seed: 8000003, move: 7364 }, bot: { reached: 197, games: 200, firstSeed: 130773612476282 } },
      { board: "2,2,0,0,32,16,8,4,1024,512,256,8,8192,4096,2048,4", ringed: [8, 9, 10, 12, 13, 14], from: { seed: 8000067, move: 7406 }, bot: { reached: 197, games: 200, firstSeed: 197278262632355 } },
      { board: "8,2,2,0,32,8,8,4,1024,512,256,4,8192,4096,2048,2", ringed: [8, 9, 10, 12, 13, 14], from: { seed: 8000055, move: 7363 }, bot: { reached: 196, games: 200, firstSeed: 61201835063720 } },
      { board: "16,8,2,2,32,16,8,8,1024,512,256,2,8192,4096,2048,2", ringed: [8, 9, 10, 12, 13, 14], from: { seed: 8000019, move: 7372 }, bot: { reached: 193, games: 200, firstSeed: 132656474813584 } },
      { board: "8,4,2,0,2,4,16,32,1024,512,256,8,8192,4096,2048,16", ringed: [8, 9, 10, 12, 13, 14], from: { seed: 8000035, move: 7365 }, bot: { reached: 166, games: 200, firstSeed: 136227191252459 } }
    ]
  };

  // ../src/twofold/data/course.json
  var course_default = {
    chapters: [
      { title: "The basics", steps: ["lesson:merging", "lesson:corner", "lesson:row", "lesson:chain"] },
      { title: "Rescues", steps: ["lesson:trap", "play:trap", "lesson:recovery", "play:corner", "play:chain"] },
      { title: "To 8192", steps: ["lesson:crowded", "play:2048", "play:4096", "play:8192"] },
      { title: "Beyond", steps: ["lesson:block", "play:block", "play:16384", "book:block-256", "book:block-512"] }
    ],
    stepsForError: {
      win: ["play:2048"],
      "sure-win": ["play:2048"],
      merge: ["lesson:chain"],
      pair: ["lesson:chain"],
      corner: ["lesson:corner", "lesson:row", "play:corner"],
      "corner-missed": ["lesson:recovery", "play:corner"],
      forced: ["lesson:row"],
      edge: ["lesson:corner"],
      row: ["lesson:row"],
      "row-missed": ["lesson:row"],
      chain: ["lesson:chain", "play:chain"],
      link: ["lesson:chain", "play:chain"],
      wedge: ["lesson:chain", "play:chain"],
      trap: ["lesson:trap", "play:trap"],
      "trap-missed": ["lesson:trap", "play:trap"],
      room: ["lesson:crowded", "play:2048"],
      "game-over": ["lesson:crowded", "play:2048"]
    },
    positionsToFinish: 3,
    skipsFirstStepFrom: 64,
    skills: {
      trap: {
        title: "Free a trapped tile",
        aim: "trap",
        moves: 40,
        task: "Grow the ringed tile to {tile}, with your largest tile in the bottom left corner.",
        tip: "Slide its neighbours off it first. Then feed it."
      },
      corner: {
        title: "Retake the corner",
        aim: "corner",
        moves: 20,
        task: "Get your largest tile into the bottom left corner.",
        tip: "Fill the large tiles' columns to lock them, and lift the small tile out."
      },
      chain: {
        title: "Mend a chain",
        aim: "chain",
        moves: 40,
        task: "Link your four largest tiles in order: the largest in the bottom left corner, and each touching the next.",
        tip: "Lock the tiles that are in place, and slide or merge the others."
      },
      block: {
        title: "Keep a block",
        aim: "block",
        moves: 30,
        task: "Make {moves} moves without shifting a ringed tile.",
        tip: "Keep the block's rows or its columns full, so that you always have a third safe move."
      },
      "2048": {
        title: "Finish a crowded 2048",
        aim: "tile",
        tile: 2048,
        task: "Make a {tile}.",
        tip: "Make room first. Then feed the small end of the chain."
      },
      "4096": {
        title: "Finish a crowded 4096",
        aim: "tile",
        tile: 4096,
        task: "Make a {tile}.",
        tip: "With one empty cell, check what a 2 and a 4 would each leave you."
      },
      "8192": {
        title: "Finish a crowded 8192",
        aim: "tile",
        tile: 8192,
        task: "Make an {tile}.",
        tip: "Two equal tiles waste a cell, so merge the middle-sized ones early."
      },
      "16384": {
        title: "Finish a crowded 16384",
        aim: "tile",
        tile: 16384,
        task: "Make a {tile}.",
        tip: "Plan where the last small tile must go before you build it."
      }
    }
  };

  // ../src/twofold/data/lessons.json
  var lessons_default = [
    {
      id: "merging",
      title: "Merging",
      themes: [],
      steps: [
        {
          board: "0,0,0,0/0,0,0,0/0,0,0,0/2,0,0,2",
          solutions: ["left", "right"],
          makes: 4,
          say: "Swipe, or press an arrow key, and every tile slides that way as far as it can. Two equal tiles that meet merge into one. Make a 4.",
          wrong: "The 2s are in one row, so slide along it.",
          right: "That is a merge: 2 and 2 make 4. Merge your way up to 2048, and you win."
        },
        {
          board: "0,0,0,0/4,0,0,0/0,0,0,0/4,2,0,0",
          solutions: ["up", "down"],
          makes: 8,
          say: "Only equal tiles merge, and it works in columns too. Make an 8.",
          wrong: "The 4s are in one column, so slide along it.",
          right: "The 4s made an 8. The 2 had no equal to meet."
        },
        {
          board: "0,0,0,0/0,0,0,0/0,0,0,0/8,4,2,2",
          solutions: ["left"],
          leaves: { "12": 8, "14": 4 },
          spawn: [2, 2],
          say: "A tile merges only once in a move, so this row takes three moves to become a 16. Slide left.",
          wrong: "Slide the row towards the 8."
        },
        {
          board: "0,0,2,0/0,0,0,0/0,0,0,0/8,4,4,0",
          solutions: ["left"],
          leaves: { "13": 8 },
          spawn: [7, 2],
          say: "A new 2 has appeared. In a game, a 2 or a 4 comes after every move. Slide left again.",
          wrong: "Merge the 4s so that they end beside the 8."
        },
        {
          board: "2,0,0,0/0,0,0,2/0,0,0,0/8,8,0,0",
          solutions: ["left"],
          leaves: { "12": 16 },
          say: "Now make the 16, in the bottom left corner.",
          wrong: "Merge the 8s into the corner.",
          right: "New tiles fill the board, and merges clear it. The game ends when nothing can move."
        }
      ]
    },
    {
      id: "corner",
      title: "A corner",
      themes: ["corner", "corner-missed"],
      steps: [
        {
          board: "0,0,0,0/2,0,0,0/0,4,2,0/0,64,8,0",
          solutions: ["left"],
          leaves: { "12": 64 },
          say: "Your largest tile seldom merges, so in the middle it is only in the way. Put the 64 in the bottom left corner.",
          wrong: "Slide the 64 along its row, into the empty corner.",
          right: "Any corner will do, but keep to one for the whole game. These lessons use the bottom left."
        },
        {
          board: "0,0,0,0/2,0,0,2/4,16,0,0/256,64,32,0",
          solutions: ["down", "left"],
          leaves: { "12": 256 },
          say: "Two of the four moves would pull the 256 out of its corner. Play one that leaves it there.",
          wrong: "A slide towards the corner cannot move the tile that is in it.",
          right: "Left and down can never shift a tile in this corner, so they are your usual moves."
        },
        {
          board: "0,0,0,0/0,0,2,4/0,2,16,2/256,128,32,32",
          solutions: ["left"],
          leaves: { "12": 256 },
          say: "Both left and right merge the 32s. Only one of them keeps the corner.",
          wrong: "A merge opens a gap in the row, so merge towards the corner.",
          right: "Merge towards your corner, and the large tiles stay where they are."
        }
      ]
    },
    {
      id: "row",
      title: "A full row",
      themes: ["corner", "row", "row-missed", "forced"],
      steps: [
        {
          board: "0,0,0,2/0,0,0,0/4,8,2,0/256,64,32,0",
          solutions: ["down"],
          leaves: { "12": 256, "15": 2 },
          say: "While the bottom row has a gap, right would drag the 256 out of its corner. Fill the gap.",
          wrong: "One tile is in line with the gap.",
          right: "Four tiles, with no equal neighbours: this row cannot slide at all."
        },
        {
          board: "0,0,0,0/2,0,0,0/16,8,4,0/256,128,64,8",
          solutions: ["right"],
          leaves: { "12": 256 },
          say: "Left and down move nothing here. But the bottom row is full, and that makes a third move safe. Find it.",
          wrong: "A full row stays put when you slide along it.",
          right: "With a full row you have three safe moves. Keep up as a last resort."
        },
        {
          board: "0,0,0,0/0,2,4,8/4,16,32,8/1024,256,128,64",
          solutions: ["down"],
          say: "Beware of three full rows: then up may be your only move. Which move avoids that, wherever the new tile lands?",
          wrong: "Merge the 8s, so that the second row keeps some room.",
          right: "Before you pack a row, check that you will still have a safe move."
        }
      ]
    },
    {
      id: "chain",
      title: "A chain",
      themes: ["chain", "link", "corner"],
      steps: [
        {
          board: "2,0,0,0/4,2,4,0/64,8,0,0/1024,512,128,16",
          solutions: ["right"],
          say: "A chain is a line of tiles that get smaller from the corner on. The 64 is far from the 128 that it will join. Bring them together.",
          wrong: "The bottom row is full, so the row above it can slide on its own.",
          right: "The 64 is on top of the 128. Once it doubles, it can drop in."
        },
        {
          board: "0,0,0,0/0,0,0,0/2,4,16,16/256,128,64,32",
          solutions: ["right"],
          leaves: { "11": 32 },
          spawn: [0, 2],
          say: "This chain is 256, 128, 64, 32. One more 32 will set it all off. Make that 32 where it can meet the other.",
          wrong: "Merge the 16s so that they end above the 32."
        },
        {
          board: "2,0,0,0/0,0,0,0/0,2,4,32/256,128,64,32",
          solutions: ["down"],
          leaves: { "15": 64 },
          spawn: [3, 2],
          say: "Now merge the 32s into the bottom row.",
          wrong: "The 32s are in one column, and the lower one should stay in its row."
        },
        {
          board: "0,0,0,2/0,0,0,0/2,2,4,0/256,128,64,64",
          solutions: ["left"],
          leaves: { "12": 256, "14": 128 },
          spawn: [6, 2],
          say: "Each merge sets up the next. Go on towards the corner.",
          wrong: "Merge the 64s so that they end beside the 128."
        },
        {
          board: "2,0,0,0/0,0,2,0/4,4,0,0/256,128,128,0",
          solutions: ["left"],
          leaves: { "13": 256 },
          spawn: [2, 2],
          say: "And again.",
          wrong: "Merge the 128s so that they end beside the 256."
        },
        {
          board: "2,0,2,0/2,0,0,0/8,0,0,0/256,256,0,0",
          solutions: ["left"],
          leaves: { "12": 512 },
          say: "One more makes 512.",
          wrong: "Merge the 256s into the corner.",
          right: "Every large tile is made this way: build a chain, and feed its small end."
        }
      ]
    },
    {
      id: "trap",
      title: "A trapped tile",
      themes: ["trap", "trap-missed", "corner"],
      steps: [
        {
          board: "0,0,0,4/2,16,4,2/0,8,32,16/256,128,8,2",
          solutions: ["left"],
          spawn: [1, 2],
          say: "The 2 at the bottom right is trapped: its neighbours are much larger, so it cannot merge. Slide the 16 off the top of it.",
          wrong: "The row of the 16 has a gap that it can slide towards."
        },
        {
          board: "4,2,0,0/2,16,4,2/8,32,16,0/256,128,8,2",
          solutions: ["down"],
          leaves: { "15": 4 },
          say: "The way to it is open. Feed it another 2 before something else covers it.",
          wrong: "There is a 2 in the same column.",
          right: "Uncover a trapped tile, then feed it until it can join its neighbours."
        },
        {
          board: "0,0,8,2/2,16,8,2/8,32,16,4/256,64,32,8",
          solutions: ["down"],
          say: "It is better still not to trap a tile. One move here would shut in the 2 on the left. Play a safer one.",
          wrong: "Keep that 2 uncovered, and merge instead.",
          right: "Keep small tiles on the open side, where others can reach them."
        }
      ]
    },
    {
      id: "recovery",
      title: "Getting the corner back",
      themes: ["corner-missed"],
      steps: [
        {
          board: "0,0,0,0/0,0,4,2/4,8,16,4/0,256,32,16",
          solutions: ["left"],
          say: "Sometimes you are forced out of your corner. It is still empty here, so take it back before a small tile does.",
          wrong: "Slide the 256 straight back along its row.",
          right: "Go back at the first chance. Down would have dropped a 4 into your corner."
        },
        {
          board: "0,2,4,2/0,4,8,4/0,16,32,8/2,256,128,64",
          solutions: ["up"],
          leaves: { "12": 0, "13": 256 },
          spawn: [4, 2],
          say: "This time a 2 got there first. But a full column cannot slide, and the other three are full. Lift the 2 out.",
          wrong: "Only the column of the 2 has a gap, so only that column can slide."
        },
        {
          board: "2,2,4,2/2,4,8,4/0,16,32,8/0,256,128,64",
          solutions: ["left"],
          say: "The corner is empty again. Take it.",
          wrong: "Slide the 256 into the corner.",
          right: "Lock the columns of your large tiles, lift the small one out, and slide back in."
        }
      ]
    },
    {
      id: "crowded",
      title: "A crowded board",
      themes: ["game-over", "room"],
      steps: [
        {
          board: "0,2,8,2/4,16,8,2/2,64,32,8/512,256,64,16",
          solutions: ["down"],
          say: "With one empty cell, room matters most. Find the move that frees cells and keeps your corner.",
          wrong: "There are two pairs, and one move merges both and leaves the 512 in place.",
          right: "Two merges leave three empty cells."
        },
        {
          board: "2,8,0,2/4,2,4,16/128,64,32,4/512,256,128,16",
          solutions: ["right"],
          say: "Nothing can merge, so the new tile will fill the last cell. Put that cell where both a 2 and a 4 would have an equal beside them.",
          wrong: "Look for a cell that would touch a 2 and a 4.",
          right: "A new 2 can merge with the 2 beside it, and a new 4 with the 4 under it."
        },
        {
          board: "4,2,0,4/8,16,8,2/256,64,32,4/1024,512,256,16",
          solutions: ["left"],
          say: "Once more, on your own. Only one move is sure to keep the game going.",
          wrong: "Picture the empty cell after each move, and its neighbours.",
          right: "With one empty cell you know where the new tile will land. Slow down, and check."
        }
      ]
    },
    {
      id: "block",
      title: "The corner block",
      themes: ["corner", "chain", "edge"],
      steps: [
        {
          board: "0,0,0,2/0,0,0,0/256,128,64,0/2048,1024,512,0",
          solutions: ["down", "left"],
          leaves: { "8": 256, "12": 2048 },
          say: "Strong players pack six large tiles into a block, three wide and two high, and play in the ten cells around it. Make a move that leaves the block alone.",
          wrong: "The block's rows and columns have gaps, so only moves towards the corner are safe.",
          right: "The ten free cells form an L, so players call this formation L3."
        },
        {
          board: "0,0,0,0/4,2,0,0/256,128,64,2/2048,1024,512,8",
          solutions: ["right"],
          leaves: { "8": 256, "12": 2048 },
          say: "Small tiles beside the block fill its two rows. Which move does that make safe?",
          wrong: "Both rows of the block are full, so they cannot slide sideways.",
          right: "Keep the two cells beside the block filled, and right is safe."
        },
        {
          board: "8,4,8,0/16,2,16,0/256,128,64,0/2048,1024,512,8",
          solutions: ["up"],
          leaves: { "8": 256, "12": 2048 },
          say: "Left and down move nothing. Look at what is above the block, and find the move that leaves it in place.",
          wrong: "The block's three columns are full, but its upper row is not.",
          right: "With its columns full, even up is safe. So you can lock the block in two ways."
        },
        {
          board: "0,0,0,0/2,4,64,0/256,128,64,4/2048,1024,512,8",
          solutions: ["down"],
          leaves: { "10": 128 },
          say: "Your aim is to build a twin for the block's smallest tile, next to it. Here it is. Merge it into the block.",
          wrong: "The 64s are in one column.",
          right: "Now the 128s can merge, and the block grows. The L3 drill trains this."
        }
      ]
    }
  ];

  // ../src/twofold/data/practice.json
  var practice_default = {
    puzzle: { within: 0.02, margin: 0.09, exactWithin: 5e-3, exactMargin: 0.05, mostSolutions: 2 },
    deeperSearch: { nodes: 1e5, margin: 0.3, nearSum: 100, mostSure: 0.99 },
    returnSeconds: [600, 86400, 259200, 604800, 1814400],
    daily: { leastLevel: 2, stride: 7919 },
    foldedThemes: { win: "lookahead", "sure-win": "lookahead" },
    rating: {
      first: 1e3,
      easiest: 700,
      hardest: 1700,
      aimBelow: 150,
      firstStep: 160,
      stepHalvesAfter: 6,
      leastStep: 24
    },
    bookDrill: {
      books: { "block-256": 256, "block-512": 512 },
      block: [0, 0, 0, 0, 0, 0, 0, 0, 4, 2, 1, 0, 32, 16, 8, 0],
      leastChance: 0.5,
      start: { leastShare: 0.97, mostSum: 0.5, tries: 2e4 }
    },
    faults: {
      win: "does not make the {tile}",
      "sure-win": "is not sure to make {tile} within {count} moves",
      merge: "misses the merge of two {tile}s",
      pair: "does not leave two {tile}s lined up for a merge",
      "corner-missed": "misses the chance to put the {tile} in a corner",
      "row-missed": "leaves a gap beside your {tile}, along the marked edge",
      link: "misses the chance to put the {other} next to the {tile}",
      "trap-missed": "leaves {aTile} trapped among much larger tiles",
      room: "leaves only {empty}",
      lookahead: "works out worse over the next few moves"
    },
    sentences: {
      "see-lesson": 'Work on it with the lesson "{title}", in `twofold practise`.',
      "see-puzzles": 'Work on it with the puzzles "{title}", in `twofold practise`.',
      "see-notebook": "Work on it with your notebook, in `twofold practise`.",
      "title-notebook": "Your notebook",
      "title-daily": "Daily puzzle",
      "title-all-levels": "All levels",
      "title-level": "Level {level}",
      ask: "Find the best move.",
      "ask-table": "Find the best move. {aim}",
      "ask-win": "Find the move that is sure to make {goal} soonest.",
      "asked-before": "You have answered this one before, so it does not count again.",
      right: "Correct! {why}",
      wrong: "Not quite. {why} Try again.",
      shown: "The answer: slide {solutions}. {why}",
      "no-move": "{move} moves nothing here.",
      "comes-back": "It will come back in your notebook, turned or mirrored.",
      "lesson-wrong": "Not that way. {why} Try again.",
      "lesson-done": "Lesson finished.",
      "lessons-done": "That was the last lesson. The puzzles are next.",
      "notebook-empty": "Your notebook is empty. Review a game, and its clear errors come here as puzzles.",
      "notebook-done": "Nothing in your notebook is due. The next puzzle returns {when}.",
      "notebook-learnt": "You have learnt every puzzle in your notebook.",
      "puzzles-done": "That was the last of these puzzles.",
      tally: "You solved {right} of {asked} at the first try.",
      removed: "That puzzle is out of your notebook for good.",
      "daily-done": "That was today's puzzle. There is a new one at midnight UTC.",
      noted: "That position is now in your notebook.",
      "added-one": "One new puzzle is in your notebook.",
      added: "{count} new puzzles are in your notebook.",
      "drill-formation": "Keep the large tiles in their formation, and make a {target}{where}.",
      "drill-target": "Make a {target}.",
      "drill-points": "Score all that you can.",
      "drill-chances": "The chance of a {target} was {value} with {played}, and {best_value} with {best}.",
      "drill-values": "The points still to come averaged {value} with {played}, and {best_value} with {best}.",
      "drill-won": "You made the {target}!",
      "drill-won-helped": "The {target} is made.",
      "drill-helped": "Perfect play made {helped} of the {moves} moves.",
      "drill-end-chance": "From this start, perfect play succeeds {value} of the time.",
      "drill-end-points": "The score is {score} points. From this start, perfect play averages {value}.",
      "drill-new": "Undo brings your last board back.",
      "drill-resumed": "This is where you left off.",
      "drill-no-way": "That move left no way to the {target}.",
      "drill-broken": "That move broke the formation.",
      "drill-over": "No move is left.",
      "drill-spawn-blocks": "The new tile left no move within the formation.",
      "drill-spawn-no-way": "The new tile left no way to the {target}.",
      "drill-undone": "Taken back.",
      "drill-perfect": "Perfect play: {move}.",
      "board-over": "that board has no move left",
      "book-title": "Block at {tile}",
      "book-task": "Keep the large tiles together. Make a second {tile}, and merge the two.",
      "book-won": "You merged the {tile}s!",
      "book-chances": "The book's chance was {value} with {played}, and {best_value} with {best}.",
      "book-lacks-move": "Sliding {move} is not in the book, so it is taken back. It may still be a good move.",
      "book-outside": "This board is not in the book, so your moves are not judged for now. Play on for the second {tile}.",
      "book-inside": "You are back in the book.",
      "book-perfect": "The book plays {move}.",
      "book-helped": "The book made {helped} of the {moves} moves.",
      "book-end-chance": "The book gave this start a chance of {value}.",
      "book-no-block": "no book has that board: a drill needs 4x4, with six different largest tiles, of which the smallest is 256 or 512",
      "book-lacks-board": "that position is not in the book, which has only the boards that expert play often meets. A board a few moves earlier or later may be",
      "next-commonest": "For your commonest error: {error}",
      "next-common": "For a common error of yours: {error}",
      "next-in-path": "Next: step {number} of {count}",
      "next-after-course": "You have finished the course",
      "play-reached": "You got there in {moves}!",
      "play-shifted": "That move shifted the block.",
      "play-no-move": "No move is left.",
      "play-out-of-moves": "Your moves have run out.",
      "play-again": "Each try has new luck.",
      "play-shown": "The bot would play {move}.",
      "play-helped": "A try with help does not count.",
      "play-finished": "This step is finished.",
      "play-bot": "From this board, the bot got there in {reached} of {games} tries.",
      "play-you": "You got there unaided in {reached} of {games}."
    }
  };

  // src/practice/reasons.js
  var FAULTS = practice_default.faults;
  function reasonForSolutions(hint) {
    const { equals, order } = hint;
    if (equals.length === 1 || hint.winIn) return hint.reason;
    const names = DIRECTIONS.filter((move) => equals.includes(move));
    const moves = coachPhrase("and", { first: names.slice(0, -1).join(", "), last: names.at(-1) });
    for (const worse of order.slice(equals.length)) {
      const fact = sharedFact(hint, worse);
      if (!fact) continue;
      const harm = wordedFact(ERROR_KINDS[fact.kind].harm, fact, hint, worse);
      return drawnReason(fact, coachSentence("equal-but", { moves, worse, harm }), worse);
    }
    return plainReason("equal", { moves });
  }
  function faultOf(hint, worse) {
    const fact = hint.winIn ? sureWinOf(hint) : sharedFact(hint, worse) ?? factOf(LOOKAHEAD);
    const harm = wordedFact(FAULTS[fact.kind] ?? ERROR_KINDS[fact.kind].harm, fact, hint, worse);
    const arrows = fact.arrows.filter(({ good }) => !good);
    return drawnReason({ ...fact, arrows }, coachSentence("harm", { worse, harm }), worse);
  }
  function sharedFact(hint, move) {
    const board = new TileLayout(hint.board);
    const [worse, ...solutions] = [move, ...hint.equals].map((each) => board.slid(each));
    const subjectOf = (fact) => fact && String([fact.tile, fact.other, fact.edge]);
    for (
      const [kind, leastTile2] of
      /** @type {[string, number][]} */
      hints_default.factOrder
    ) {
      const facts = solutions.map((better) => {
        const details = FACT_FINDERS[kind](board, better, worse);
        return details ? factOf(kind, details) : null;
      });
      const [fact] = facts;
      if (!fact || fact.tile < leastTile2 || new Set(facts.map(subjectOf)).size > 1) continue;
      const [own, ...others] = [worse, ...solutions].map(
        ({ trapped, tiles }) => trapped.filter((cell) => tiles[cell] === fact.tile).length
      );
      if (!kind.startsWith("trap") || own > Math.max(...others)) return fact;
    }
    return null;
  }

  // src/practice/puzzle.js
  function practiceSentence(name, words = {}) {
    return capitalised(fillBlanks(practice_default.sentences[name], words));
  }
  var Puzzle = class _Puzzle {
    /** @type {string | undefined} */
    #key;
    /** @param {Board} board @param {Omit<PuzzleJson, "board">} fields */
    constructor(board, { solutions, moves, goal = WINNING_TILE, win_in = 0, scale = "", exact = false }) {
      this.board = board;
      this.fields = { solutions, moves, goal, win_in, scale, exact };
      this.solutions = solutions;
      this.order = /** @type {Direction[]} */
      [.../* @__PURE__ */ new Set([...solutions, ...Object.keys(moves)])];
    }
    /** Throws an InputError unless the moves are the board's, and some of them are right. @param {any} data */
    static fromObject(data) {
      const isShaped = typeof data?.board === "string" && Array.isArray(data.solutions) && data.moves;
      const puzzle = isShaped && new _Puzzle(parseBoard(data.board), data);
      if (puzzle instanceof _Puzzle && puzzle.#isSound()) return puzzle;
      throw new InputError("a puzzle is damaged");
    }
    #isSound() {
      const { board, order, solutions, fields } = this;
      const legal = DIRECTIONS.filter((move) => slide(board, move).moved);
      return [fields.goal, fields.win_in].every(Number.isInteger) && solutions.length > 0 && String(order.toSorted()) === String(legal.sort()) && order.every((move) => typeof fields.moves[move] === "string") && (fields.win_in !== 1 || slide(board, solutions[0]).board.cells.includes(fields.goal));
    }
    /**
     * The moves that are about as good as the best, and then those that are clearly worse.
     * @param {Direction[]} order
     * @param {(move: Direction) => number} severity
     * @param {boolean} exact
     * @returns {[Direction[], Direction[]] | null} null if any move is neither, or too many are right
     */
    static split(order, severity, exact) {
      const rules2 = practice_default.puzzle;
      const right = order.filter((move) => severity(move) < (exact ? rules2.exactWithin : rules2.within));
      const wrong = order.filter((move) => severity(move) >= (exact ? rules2.exactMargin : rules2.margin));
      const isClear = right.length + wrong.length === order.length;
      return isClear && wrong.length && right.length <= rules2.mostSolutions ? [right, wrong] : null;
    }
    /** The same for a board in every turn and flip. */
    get key() {
      this.#key ??= Array.from(
        { length: this.#turns },
        (_, turn) => boardText(this.turned(turn).board)
      ).sort()[0];
      return this.#key;
    }
    get #turns() {
      return this.board.rows === this.board.columns ? 8 : 4;
    }
    /** Bit 0 of the turn flips left and right, bit 1 flips top and bottom, and bit 2 transposes. @param {number} number */
    turned(number) {
      const turn = number % this.#turns;
      const { rows, columns, cells } = this.board;
      const turnedCells = [...cells];
      cells.forEach((tile, cell) => {
        const [row, column] = [Math.floor(cell / columns), cell % columns];
        const [down, across] = [turn & 2 ? rows - 1 - row : row, turn & 1 ? columns - 1 - column : column];
        turnedCells[turn & 4 ? across * columns + down : down * columns + across] = tile;
      });
      const turnedMove = (move) => {
        const index = DIRECTIONS.indexOf(move);
        return DIRECTIONS[index ^ (index & 2 ? turn & 1 : turn >> 1 & 1) ^ (turn & 4 ? 2 : 0)];
      };
      const moves = Object.fromEntries(this.order.map((move) => [turnedMove(move), this.fields.moves[move]]));
      const fields = { ...this.fields, moves, solutions: this.solutions.map(turnedMove) };
      return new _Puzzle({ rows, columns, cells: turnedCells }, fields);
    }
    /** Why the solutions are right. */
    get reason() {
      return reasonForSolutions(this.#hint());
    }
    /** The title of its theme. */
    get theme() {
      return THEMES[this.reason.drawn.kind] ?? THEMES[LOOKAHEAD];
    }
    get question() {
      const { exact, scale, goal, win_in: winIn } = this.fields;
      if (exact) return practiceSentence("ask-table", { aim: `${scale}.` });
      return practiceSentence(winIn ? "ask-win" : "ask", { goal });
    }
    /** The solutions in words. */
    get answer() {
      return this.solutions.join(" or ");
    }
    /** Why a legal move that is no solution is wrong, without giving the answer away. @param {Direction} move */
    reasonAgainst(move) {
      return faultOf(this.#hint(), move);
    }
    /** @returns {PuzzleJson} */
    toObject() {
      const { solutions, moves, goal, win_in, scale, exact } = this.fields;
      return { board: boardText(this.board), solutions, moves, goal, win_in, scale, exact };
    }
    /** A hint in which a right move is worth 1 and a wrong one 0. */
    #hint() {
      const { board, order } = this;
      const { goal, win_in: winIn } = this.fields;
      const values = Object.fromEntries(order.map((move) => [move, Number(this.solutions.includes(move))]));
      return new CoachHint({
        board,
        goal,
        winIn,
        order,
        values,
        scale: scaleOf("order", goal),
        line: []
      });
    }
  };

  // src/practice/book-drill.js
  var RULES2 = practice_default.bookDrill;
  var DRILL_BOOKS = RULES2.books;
  function bookTitle(name) {
    return practiceSentence("book-title", { tile: DRILL_BOOKS[name] });
  }
  function bareBlock(name) {
    return { ...STANDARD, cells: RULES2.block.map((times) => times * DRILL_BOOKS[name]) };
  }
  function bookFor(board) {
    const largest = board.cells.toSorted((one, other) => other - one).slice(0, 6);
    const isBlock = isStandard(board) && new Set(largest).size === 6;
    const name = Object.keys(DRILL_BOOKS).find((each) => isBlock && DRILL_BOOKS[each] === largest[5]);
    if (!name) throw new InputError(practice_default.sentences["book-no-block"]);
    return name;
  }
  function exponentsOf({ cells }) {
    return Uint8Array.from(cells, (tile) => tile && Math.log2(tile));
  }
  function sumOf2(tiles) {
    return tiles.reduce((sum, tile) => sum + tile, 0);
  }
  var BookDrill = class {
    #book;
    #tile;
    /** @param {Book} book */
    constructor(book) {
      this.#book = book;
      this.#tile = book.contents.held;
    }
    /** A good board early in the drill, of which the book has every move that leaves the block alone. @param {number} seed */
    deal(seed) {
      const { leastShare, mostSum, tries } = RULES2.start;
      const block = bareBlock(this.#book.contents.name).cells;
      for (let count = 0; count < tries; count++) {
        const stored = this.#book.afterstateAt(draw(seed, count).high % this.#book.length);
        const tiles = block.map((_, cell) => stored[cell ^ 12] && 2 ** stored[cell ^ 12]);
        const small = tiles.filter((_, cell) => !block[cell]);
        const isBlock = block.every((tile, cell) => !tile || tiles[cell] === Math.min(tile, 2 * this.#tile));
        if (!isBlock || sumOf2(small) > mostSum * this.#tile) continue;
        const afterstate = { ...STANDARD, cells: block.map((tile, cell) => tile || tiles[cell]) };
        const board = withTile(
          afterstate,
          /** @type {Spawn} */
          chooseSpawn(afterstate, { seed, fours: FOURS }, tries)
        );
        const { order = [], values = {}, missing = [] } = this.#hint(board) ?? {};
        const shifts = (move) => slide(board, move).paths.some(({ from, to }) => block[from] && from !== to);
        if (order.length > 1 && missing.every(shifts) && Number(values[order[0]]) >= leastShare * this.#book.contents.value)
          return board;
      }
      throw new InputError("the book has no board to start from");
    }
    /** Throws an InputError unless a drill can start here. @param {Board} board */
    check(board) {
      if (!canSlide(board)) throw new InputError(practice_default.sentences["board-over"]);
      if (!this.#hint(board)) throw new InputError(practice_default.sentences["book-lacks-board"]);
    }
    /** @param {Board} board @returns {DrillPosition} */
    position(board, won = false) {
      const words = { tile: this.#tile, target: 2 * this.#tile };
      const ending = won ? practiceSentence("book-won", words) : canSlide(board) ? "" : practiceSentence("drill-over");
      const hint = ending ? null : this.#hint(board);
      const task = practiceSentence(hint ? "book-task" : "book-outside", words);
      return { board: boardText(board), hint, ending, won, task, goal_cells: [] };
    }
    /** Any legal move, after so many others. @param {Board} board @param {Direction} move @param {number} seed @param {number} moves @returns {DrillTurn} */
    turn(board, move, seed, moves) {
      const slid = slide(board, move).board;
      const spawn = (
        /** @type {Spawn} */
        chooseSpawn(slid, { seed, fours: FOURS }, moves)
      );
      const [hint, won] = [this.#hint(board), this.#wins(board, move)];
      const next = this.position(withTile(slid, spawn), won);
      const turn = { ...next, spawn, matched: true, kept: 1, text: "", puzzle: null };
      if (!hint && next.hint) return { ...turn, text: practiceSentence("book-inside") };
      if (won || !hint?.order.includes(move)) return turn;
      const { values, shown: shown2, equal, order: [best] } = hint;
      const kept = Number(values[move]) / Number(values[best]);
      if (equal.includes(move)) return { ...turn, kept };
      const words = { played: move, value: String(shown2[move]), best, best_value: String(shown2[best]) };
      const text = [practiceSentence("book-chances", words), !next.hint && !next.ending && next.task];
      return { ...turn, kept, matched: false, text: text.filter(Boolean).join(" ") };
    }
    /** Whether the move merges the block's smallest tile. @param {Board} board @param {Direction} move */
    #wins(board, move) {
      const walls = ({ cells }) => sumOf2(cells.filter((tile) => tile > this.#tile));
      return walls(slide(board, move).board) > walls(board);
    }
    /** Null outside the book. @param {Board} board @returns {DrillHint | null} */
    #hint(board) {
      const turns = this.#book.turnsOf(exponentsOf(board), 0);
      const legal = DIRECTIONS.filter((move) => slide(board, move).moved);
      const chances = legal.map((move) => this.#book.storedChance(exponentsOf(slide(board, move).board), 0, turns));
      const values = Object.fromEntries(legal.flatMap((move, at) => chances[at] > 0 ? [[move, chances[at]]] : []));
      const order = legal.filter((move) => move in values).sort((one, other) => values[other] - values[one]);
      if (!order.length) return null;
      const steers = values[order[0]] >= RULES2.leastChance;
      const missing = legal.filter((move) => steers && !order.includes(move) && !this.#wins(board, move));
      const equal = order.filter((move) => values[move] >= (1 - coach_default.matchWithin) * values[order[0]]);
      const scale = { ...scaleOf("book", this.#tile), table: this.#book.contents.name };
      const shown2 = Object.fromEntries(legal.map((move) => [move, move in values ? showValue(scale, values[move]) : "?"]));
      return { order, equal, missing, values, shown: shown2, scale, goal: 2 * this.#tile };
    }
  };

  // src/practice/notebook.js
  function secondsNow() {
    return Math.floor(Date.now() / 1e3);
  }
  var Notebook = class _Notebook {
    static FORMAT = "twofold-practice";
    static VERSION = 1;
    /** Shares no factor with 4 or 8, so every turn comes before any comes again. */
    static #TURN_STRIDE = 3;
    #store;
    /** @param {Store} store */
    constructor(store) {
      this.#store = store;
    }
    get cards() {
      return this.#store.keys("card:").flatMap((key) => this.#cardAt(key) ?? []).filter(({ puzzle }) => !this.#isRemoved(puzzle));
    }
    /** The cards that are not learnt yet, the earliest due first. */
    get waiting() {
      const cards = this.cards.filter(({ streak }) => streak < practice_default.returnSeconds.length);
      return cards.sort((one, other) => one.due - other.due);
    }
    /** The puzzles that are due, each first as it was played, and then in another turn. @param {number} now */
    due(now) {
      const cards = this.waiting.filter(({ due }) => due <= now);
      return cards.map(({ puzzle, tries }) => puzzle.turned(_Notebook.#TURN_STRIDE * tries));
    }
    /** Whether a reload would find its card. @param {Puzzle} puzzle */
    isSaved(puzzle) {
      return !this.#isRemoved(puzzle) && this.#store.isSaved(`card:${puzzle.key}`);
    }
    /** @param {number} now */
    whyNoneIsDue(now) {
      const [next] = this.waiting;
      if (!next) return practiceSentence(this.cards.length ? "notebook-learnt" : "notebook-empty");
      const seconds = next.due - now;
      const [unit, length] = seconds >= 86400 ? ["day", 86400] : seconds >= 3600 ? ["hour", 3600] : ["minute", 60];
      const count = Math.max(Math.round(seconds / length), 1);
      return practiceSentence("notebook-done", { when: `in ${count} ${unit}${count > 1 ? "s" : ""}` });
    }
    /** Add a puzzle as due now, and say whether it is new and was saved. @param {Puzzle} puzzle @param {number} now */
    add(puzzle, now) {
      return !this.#cardAt(`card:${puzzle.key}`) && this.#write({ puzzle, due: now, streak: 0, tries: 0 });
    }
    /**
     * Note a first answer. A miss adds the puzzle, and a right answer counts if it was due.
     * @param {Puzzle} puzzle @param {boolean} isRight @param {number} now
     */
    answer(puzzle, isRight, now) {
      const card = this.#cardAt(`card:${puzzle.key}`);
      if (isRight && !(card && card.due <= now)) return;
      const waits = practice_default.returnSeconds;
      const streak = isRight && card ? card.streak + 1 : 0;
      const due = now + waits[Math.min(streak, waits.length - 1)];
      this.#write({ puzzle: card?.puzzle ?? puzzle, due, streak, tries: (card?.tries ?? 0) + 1 });
    }
    /** Its mark keeps a merge or a review from bringing it back. Says whether that was saved. @param {Puzzle} puzzle */
    remove(puzzle) {
      this.#store.remove(`card:${puzzle.key}`);
      return this.markDone(`removed:${puzzle.key}`);
    }
    /** @param {Puzzle} puzzle */
    #isRemoved(puzzle) {
      return this.#store.text(`done:removed:${puzzle.key}`) !== null;
    }
    /** `lesson:ID`, `daily:DATE`, `puzzle:KEY` for a shipped puzzle that was answered, and `removed:KEY`. */
    get done() {
      return new Set(this.#store.keys("done:").map((key) => key.slice("done:".length)));
    }
    /** @param {string} mark */
    markDone(mark) {
      return this.#store.write(`done:${mark}`, true);
    }
    toObject() {
      const cards = this.cards.map((card) => ({ ...card, puzzle: card.puzzle.toObject() }));
      return { format: _Notebook.FORMAT, version: _Notebook.VERSION, cards, done: [...this.done].sort() };
    }
    /**
     * Check what `toObject` gave, or throw an InputError, and give the function that merges it into a store.
     * Of two cards for one board, the one that was tried more often is kept.
     * @param {any} data
     * @returns {(store: Store) => void}
     */
    static read({ format, version, cards, done }) {
      if (version > _Notebook.VERSION) throw new InputError("a newer Twofold saved its notebook");
      if (format !== _Notebook.FORMAT || !Array.isArray(cards) || !Array.isArray(done))
        throw new InputError("its notebook is damaged");
      const checked2 = cards.map(_Notebook.#cardFrom);
      return (store) => {
        const notebook = new _Notebook(store);
        for (const mark of done) notebook.markDone(String(mark));
        for (const card of checked2) {
          if (card.tries > (notebook.#cardAt(`card:${card.puzzle.key}`)?.tries ?? -1)) notebook.#write(card);
        }
      };
    }
    /** @param {any} data @returns {NotebookCard} */
    static #cardFrom(data) {
      const { puzzle, due, streak, tries } = data ?? {};
      if (![due, streak, tries].every((number) => Number.isSafeInteger(number) && number >= 0))
        throw new InputError("a puzzle is damaged");
      return { puzzle: Puzzle.fromObject(puzzle), due, streak, tries };
    }
    /** @param {string} key */
    #cardAt(key) {
      return unlessInvalid(() => _Notebook.#cardFrom(this.#store.get(key)));
    }
    /** @param {NotebookCard} card */
    #write(card) {
      if (this.#isRemoved(card.puzzle)) return false;
      const key = `card:${card.puzzle.key}`;
      this.#store.keepIfDamaged(key);
      return this.#store.write(key, { ...card, puzzle: card.puzzle.toObject() });
    }
  };
  BACKUP_SECTIONS.practice = { collect: (store) => new Notebook(store).toObject(), read: Notebook.read };

  // ../src/twofold/data/puzzles.json
  var puzzles_default = [
    { board: "256,64,32,0,128,32,16,2,32,8,4,8,8,4,2,2", solutions: ["left"], moves: { left: "66%", right: "43%", up: "35%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 1 },
    { board: "0,0,1024,4,0,0,512,2,2,2,64,4,8,8,16,8", solutions: ["left"], moves: { left: "35%", right: "21%", up: "16%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner-missed", level: 1 },
    { board: "4,2,8,2,2,8,128,256,32,128,512,2048,0,2,0,0", solutions: ["down"], moves: { down: "58%", left: "42%", right: "39%" }, goal: 4096, scale: "Chance of making 4096, for a player who makes it in half their games (estimate)", theme: "corner-missed", level: 1 },
    { board: "2,16,4,2,0,0,8,512,0,0,4,1024,0,0,2,0", solutions: ["down"], moves: { down: "59%", right: "44%", left: "36%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner-missed", level: 1 },
    { board: "1024,8,16,8,512,256,8,4,64,32,4,0,16,4,2,2", solutions: ["left", "down"], moves: { left: "34%", down: "34%", up: "22%", right: "14%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "game-over", level: 1 },
    { board: "512,128,2,0,256,32,16,0,64,16,8,4,8,4,2,2", solutions: ["left"], moves: { left: "59%", up: "45%", right: "21%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "room", level: 1 },
    { board: "2,8,2,8,4,16,4,16,2,4,8,64,2,0,64,256", solutions: ["down", "up"], moves: { down: "41%", up: "41%", left: "30%", right: "21%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 1 },
    { board: "4,0,0,0,32,2,0,0,64,64,2,0,128,128,4,2", solutions: ["left"], moves: { left: "50%", up: "38%", right: "37%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "merge", level: 1 },
    { board: "1024,16,2,2,256,32,8,0,128,64,8,2,64,64,8,0", solutions: ["down", "up"], moves: { down: "64%", up: "64%", left: "53%", right: "24%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "room", level: 1 },
    { board: "16,4,2,0,32,8,16,0,256,16,8,0,0,0,2,0", solutions: ["down"], moves: { down: "52%", left: "42%", right: "40%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner-missed", level: 1 },
    { board: "1024,128,2,0,512,32,16,2,256,16,4,4,8,4,2,2", solutions: ["left"], moves: { left: "49%", up: "39%", right: "18%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "room", level: 1 },
    { board: "2,0,2,0,4,16,0,0,64,8,4,0,128,128,16,2", solutions: ["down", "left"], moves: { down: "55%", left: "53%", right: "46%", up: "45%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 1 },
    { board: "4,0,0,0,0,0,0,512,0,0,4,128,0,2,16,8", solutions: ["up", "down"], moves: { up: "51%", down: "51%", right: "43%", left: "40%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "chain", level: 1 },
    { board: "0,2,16,1024,0,2,32,256,0,8,64,128,2,4,64,64", solutions: ["up", "down"], moves: { up: "64%", down: "64%", right: "56%", left: "23%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "room", level: 1 },
    { board: "4,8,16,128,2,16,32,256,0,8,64,512,2,0,256,2048", solutions: ["up", "down"], moves: { up: "67%", down: "67%", right: "61%", left: "29%" }, goal: 4096, scale: "Chance of making 4096, for a player who makes it in half their games (estimate)", theme: "room", level: 1 },
    { board: "0,2,0,2,2,4,0,4,64,32,8,8,128,64,64,16", solutions: ["left"], moves: { left: "63%", right: "56%", up: "36%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 1 },
    { board: "512,0,2,0,256,0,0,0,128,128,8,4,16,8,4,2", solutions: ["left", "down"], moves: { left: "56%", down: "55%", up: "49%", right: "28%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 1 },
    { board: "2,4,0,2,8,4,2,4,16,8,4,2,128,256,512,1024", solutions: ["down", "left"], moves: { down: "90%", left: "90%", right: "44%", up: "30%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "game-over", level: 1 },
    { board: "4,8,256,1024,2,16,64,512,0,8,32,256,4,2,4,16", solutions: ["up"], moves: { up: "33%", down: "4.6%", left: "0%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "game-over", level: 1 },
    { board: "512,256,128,32,8,64,8,4,16,32,4,4,2,4,8,2", solutions: ["up", "left"], moves: { up: "40%", left: "40%", right: "12%", down: "0%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "game-over", level: 1 },
    { board: "1024,4,2,2,512,8,4,4,256,32,16,0,16,64,8,2", solutions: ["left", "up"], moves: { left: "76%", up: "75%", down: "45%", right: "15%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "game-over", level: 1 },
    { board: "16,32,128,256,4,8,32,64,2,4,8,16,2,2,8,2", solutions: ["right", "up"], moves: { right: "62%", up: "62%", left: "34%", down: "26%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "game-over", level: 1 },
    { board: "16,32,128,256,2,16,32,128,16,8,4,2,2,8,2,2", solutions: ["up", "left"], moves: { up: "53%", left: "53%", down: "28%", right: "27%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 1 },
    { board: "512,256,128,64,32,64,32,4,8,16,4,2,2,4,0,2", solutions: ["right", "up"], moves: { right: "57%", up: "57%", left: "32%", down: "20%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "game-over", level: 1 },
    { board: "16,8,2,2,64,32,8,8,256,64,16,2,512,2,4,0", solutions: ["left"], moves: { left: "45%", down: "23%", right: "19%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "game-over", level: 1 },
    { board: "4,4,0,2,8,16,32,256,64,32,128,4096,4,512,1024,2", solutions: ["left"], moves: { left: "41%", up: "20%", right: "7.4%" }, goal: 8192, scale: "Chance of making 8192, for a player who makes it in half their games (estimate)", theme: "edge", level: 1 },
    { board: "16,32,128,256,2,8,64,128,32,8,2,0,8,2,4,0", solutions: ["up"], moves: { up: "55%", right: "33%", down: "28%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "merge", level: 1 },
    { board: "1024,16,0,4,2048,32,2,2,256,64,4,4,64,128,16,8", solutions: ["left"], moves: { left: "61%", right: "39%", up: "0%" }, goal: 4096, scale: "Chance of making 4096, for a player who makes it in half their games (estimate)", theme: "edge", level: 1 },
    { board: "2,4,0,2,2,4,8,16,4,16,32,256,32,128,512,1024", solutions: ["left", "down"], moves: { left: "59%", down: "59%", right: "38%", up: "21%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "game-over", level: 1 },
    { board: "512,128,32,4,32,64,4,2,32,4,0,0,2,0,0,0", solutions: ["up"], moves: { up: "61%", right: "41%", down: "39%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "merge", level: 1 },
    { board: "2,2,2,8,0,4,32,512,0,0,16,1024,0,0,2,0", solutions: ["down"], moves: { down: "59%", right: "39%", left: "32%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner-missed", level: 1 },
    { board: "1024,512,64,2,256,32,16,32,2,4,8,16,2,2,8,2", solutions: ["up", "right"], moves: { up: "47%", right: "47%", left: "27%", down: "14%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "game-over", level: 1 },
    { board: "4,4,0,2,2,16,4,0,64,8,2,2,1024,256,128,16", solutions: ["right", "left"], moves: { right: "54%", left: "53%", down: "37%", up: "23%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "room", level: 1 },
    { board: "1024,512,256,32,32,128,32,4,16,8,16,0,4,2,0,4", solutions: ["up"], moves: { up: "33%", left: "20%", down: "10%", right: "7.2%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "room", level: 1 },
    { board: "128,0,0,2,256,0,8,0,128,2,2,0,64,64,4,4", solutions: ["left", "down"], moves: { left: "39%", down: "39%", right: "24%", up: "23%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "edge", level: 1 },
    { board: "0,2,0,2,0,2,4,8,0,32,128,128,512,256,2,64", solutions: ["left"], moves: { left: "51%", down: "34%", right: "26%", up: "10%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "merge", level: 1 },
    { board: "2,2,16,2,512,32,8,8,4096,64,16,8,2,256,128,64", solutions: ["left", "down"], moves: { left: "37%", down: "37%", right: "23%", up: "15%" }, goal: 8192, scale: "Chance of making 8192, for a player who makes it in half their games (estimate)", theme: "edge", level: 1 },
    { board: "2,2,2,0,128,32,16,16,256,64,32,16,512,256,128,32", solutions: ["right", "left"], moves: { right: "82%", left: "82%", down: "66%", up: "48%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "room", level: 1 },
    { board: "8,4,2,0,2,4,16,4,4,8,32,64,2048,1024,512,256", solutions: ["down"], moves: { down: "93%", right: "77%", up: "67%" }, goal: 4096, scale: "Chance of making 4096, for a player who makes it in half their games (estimate)", theme: "game-over", level: 1 },
    { board: "512,128,64,32,4,64,32,32,0,0,4,4,2,0,0,0", solutions: ["right", "left"], moves: { right: "62%", left: "62%", up: "47%", down: "21%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 1 },
    { board: "64,16,32,2,128,64,8,4,256,128,2,2,512,32,4,0", solutions: ["left"], moves: { left: "38%", down: "25%", right: "13%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "game-over", level: 1 },
    { board: "0,2,0,0,0,0,0,1024,0,0,16,128,2,4,4,4", solutions: ["up", "down"], moves: { up: "56%", down: "55%", right: "42%", left: "39%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "edge", level: 1 },
    { board: "1024,16,32,8,0,4,64,128,0,0,8,512,0,2,4,8", solutions: ["up"], moves: { up: "44%", down: "30%", left: "19%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "edge", level: 1 },
    { board: "4,8,16,128,4,16,32,256,2,16,256,512,4,4,2,0", solutions: ["down"], moves: { down: "40%", up: "27%", left: "23%", right: "15%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner-missed", level: 1 },
    { board: "2,4,0,2,8,4,2,4,64,32,8,2,128,256,1024,2048", solutions: ["left", "down"], moves: { left: "77%", down: "77%", right: "63%", up: "49%" }, goal: 4096, scale: "Chance of making 4096, for a player who makes it in half their games (estimate)", theme: "game-over", level: 1 },
    { board: "4096,2048,1024,512,32,64,128,256,2,16,4,2,2,0,8,2", solutions: ["up", "right"], moves: { up: "94%", right: "94%", left: "81%", down: "42%" }, goal: 8192, scale: "Chance of making 8192, for a player who makes it in half their games (estimate)", theme: "corner", level: 1 },
    { board: "0,0,2,0,0,0,0,1024,0,0,2,128,2,16,16,4", solutions: ["up", "down"], moves: { up: "56%", down: "56%", right: "43%", left: "36%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "edge", level: 1 },
    { board: "8,2,0,0,8,2,0,0,8,16,32,64,512,256,128,32", solutions: ["down"], moves: { down: "59%", right: "47%", up: "15%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "merge", level: 1 },
    { board: "4,8,16,128,2,16,256,512,0,32,128,1024,2,16,64,2048", solutions: ["up"], moves: { up: "74%", down: "61%", left: "0%" }, goal: 4096, scale: "Chance of making 4096, for a player who makes it in half their games (estimate)", theme: "game-over", level: 1 },
    { board: "0,2,0,32,0,128,4,2,512,64,4,2,1024,256,16,4", solutions: ["down", "left"], moves: { down: "32%", left: "32%", right: "22%", up: "13%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 1 },
    { board: "512,128,0,0,256,32,32,0,64,16,16,2,16,8,16,4", solutions: ["up", "left"], moves: { up: "64%", left: "64%", down: "52%", right: "23%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 1 },
    { board: "4096,2048,128,2,1024,256,32,2,0,2,8,128,2,0,4,16", solutions: ["up", "right"], moves: { up: "50%", right: "49%", left: "38%", down: "26%" }, goal: 8192, scale: "Chance of making 8192, for a player who makes it in half their games (estimate)", theme: "corner", level: 1 },
    { board: "0,2,0,4,0,4,8,4,0,16,32,256,2,32,64,512", solutions: ["right", "down"], moves: { right: "52%", down: "52%", up: "40%", left: "39%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 1 },
    { board: "512,8,2,2,256,16,8,0,64,32,16,8,32,64,4,0", solutions: ["left", "up"], moves: { left: "60%", up: "60%", down: "49%", right: "23%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 1 },
    { board: "512,256,128,64,0,2,128,32,2,2,4,2,0,0,0,0", solutions: ["up", "right"], moves: { up: "58%", right: "58%", left: "46%", down: "41%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 1 },
    { board: "2,0,4,2,4,16,4,8,128,64,16,2,2048,512,32,16", solutions: ["down", "right"], moves: { down: "62%", right: "62%", left: "51%", up: "49%" }, goal: 4096, scale: "Chance of making 4096, for a player who makes it in half their games (estimate)", theme: "game-over", level: 1 },
    { board: "512,256,16,16,64,32,8,2,8,16,2,0,0,4,0,0", solutions: ["left"], moves: { left: "58%", right: "48%", down: "39%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 1 },
    { board: "4,2,2,0,256,8,8,0,512,2,0,0,0,2,0,0", solutions: ["down", "up"], moves: { down: "53%", up: "52%", left: "42%", right: "34%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "edge", level: 1 },
    { board: "512,256,128,32,0,64,128,16,0,0,16,8,0,2,4,4", solutions: ["up", "right"], moves: { up: "42%", right: "42%", left: "32%", down: "20%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "trap", level: 1 },
    { board: "0,2,0,0,1024,16,0,0,32,2,0,0,8,4,8,0", solutions: ["up"], moves: { up: "60%", left: "50%", right: "43%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner-missed", level: 1 },
    { board: "2,2,4,2,4,8,16,4,0,16,128,64,512,256,128,64", solutions: ["down", "right"], moves: { down: "38%", right: "38%", left: "30%", up: "22%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 1 },
    { board: "1024,4,2,4,256,16,4,4,16,0,2,0,0,2,0,0", solutions: ["left", "up"], moves: { left: "61%", up: "60%", down: "52%", right: "49%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 1 },
    { board: "1024,256,128,32,16,128,64,32,2,0,4,16,0,0,0,16", solutions: ["up", "right"], moves: { up: "50%", right: "50%", left: "41%", down: "19%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "wedge", level: 1 },
    { board: "2,8,16,1024,0,4,8,128,2,4,4,64,0,0,0,0", solutions: ["up", "right"], moves: { up: "58%", right: "58%", down: "50%", left: "44%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 1 },
    { board: "2,16,0,0,16,64,2,2,128,32,4,4,4,8,1024,4", solutions: ["left", "down"], moves: { left: "26%", down: "26%", right: "21%", up: "20%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "edge", level: 1 },
    { board: "512,64,8,0,4,64,16,4,4,32,2,2,2,0,0,0", solutions: ["up", "left"], moves: { up: "51%", left: "51%", right: "43%", down: "34%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 1 },
    { board: "0,2,0,256,0,0,64,16,0,0,8,8,0,8,4,2", solutions: ["up", "down"], moves: { up: "51%", down: "50%", right: "43%", left: "42%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 1 },
    { board: "64,512,1024,2048,256,64,16,4,32,8,4,2,8,2,4,0", solutions: ["up"], moves: { up: "77%", right: "69%", down: "42%" }, goal: 4096, scale: "Chance of making 4096, for a player who makes it in half their games (estimate)", theme: "room", level: 1 },
    { board: "0,2,0,4,0,32,4,0,256,8,2,0,256,128,4,2", solutions: ["left", "down"], moves: { left: "47%", down: "47%", up: "40%", right: "38%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "edge", level: 1 },
    { board: "512,64,8,4,64,64,0,2,16,4,0,0,8,0,0,0", solutions: ["up", "left"], moves: { up: "51%", left: "50%", down: "43%", right: "36%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "edge", level: 1 },
    { board: "1024,512,32,2,2,4,8,32,0,0,8,16,0,2,4,8", solutions: ["up"], moves: { up: "65%", left: "58%", down: "28%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "merge", level: 1 },
    { board: "1024,0,0,0,128,4,0,0,8,8,0,4,8,32,4,0", solutions: ["left", "up"], moves: { left: "58%", up: "58%", right: "50%", down: "50%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "edge", level: 1 },
    { board: "2,8,2,2,16,2,64,2,128,32,8,4,1024,64,8,0", solutions: ["down"], moves: { down: "44%", left: "37%", up: "34%", right: "19%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "merge", level: 1 },
    { board: "0,0,0,8,4096,512,4,2,4,256,64,2,2,32,16,8", solutions: ["up"], moves: { up: "47%", down: "40%", left: "35%" }, goal: 8192, scale: "Chance of making 8192, for a player who makes it in half their games (estimate)", theme: "corner-missed", level: 1 },
    { board: "2,2,16,256,0,0,32,128,0,4,8,16,0,0,2,16", solutions: ["up", "right"], moves: { up: "54%", right: "54%", down: "47%", left: "31%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 1 },
    { board: "0,2,0,0,0,0,0,128,0,2,32,32,0,4,8,8", solutions: ["up", "down"], moves: { up: "52%", down: "52%", right: "44%", left: "44%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "chain", level: 1 },
    { board: "4,0,2,1024,0,0,8,128,0,0,4,128,0,4,4,32", solutions: ["right", "up"], moves: { right: "60%", up: "60%", down: "54%", left: "36%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 1 },
    { board: "2,8,32,8,16,2,8,2,128,4,4,0,1024,64,0,0", solutions: ["left"], moves: { left: "41%", down: "35%", right: "24%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "room", level: 1 },
    { board: "512,128,32,16,128,128,32,8,2,8,4,2,0,2,0,0", solutions: ["left", "up"], moves: { left: "47%", up: "47%", right: "40%", down: "28%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 1 },
    { board: "1024,128,32,0,2,8,32,0,8,2,0,0,2,0,2,0", solutions: ["left", "up"], moves: { left: "59%", up: "59%", right: "53%", down: "48%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 2 },
    { board: "2,4,2,4,0,0,2,4,16,32,16,4,512,256,128,32", solutions: ["down"], moves: { down: "51%", left: "44%", up: "21%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "room", level: 2 },
    { board: "0,0,4,16,0,4,8,64,4,128,256,128,4,512,1024,2048", solutions: ["down"], moves: { down: "76%", left: "70%", up: "65%" }, goal: 4096, scale: "Chance of making 4096, for a player who makes it in half their games (estimate)", theme: "room", level: 2 },
    { board: "2,4,8,16,2,4,64,64,2,8,64,128,0,2,32,256", solutions: ["down"], moves: { down: "48%", right: "42%", up: "38%", left: "27%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "room", level: 2 },
    { board: "512,4,2,2,256,64,8,4,8,128,32,2,2,16,8,0", solutions: ["left"], moves: { left: "21%", down: "17%", right: "15%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "game-over", level: 2 },
    { board: "256,4,2,0,128,8,0,0,64,4,0,0,0,0,2,0", solutions: ["up", "left"], moves: { up: "50%", left: "50%", down: "44%", right: "26%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 2 },
    { board: "2,256,512,4096,64,128,16,2,64,4,0,0,8,2,0,2", solutions: ["up", "left"], moves: { up: "55%", left: "55%", right: "48%", down: "46%" }, goal: 8192, scale: "Chance of making 8192, for a player who makes it in half their games (estimate)", theme: "wedge", level: 2 },
    { board: "2,0,2,0,8,4,4,0,64,16,4,0,64,128,64,16", solutions: ["down", "left"], moves: { down: "48%", left: "48%", up: "42%", right: "41%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "edge", level: 2 },
    { board: "0,0,0,0,0,2,2,4,0,0,4,8,0,1024,512,64", solutions: ["left"], moves: { left: "67%", right: "61%", down: "60%", up: "40%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner-missed", level: 2 },
    { board: "1024,512,256,32,256,128,16,8,2,8,32,2,2,4,0,0", solutions: ["up"], moves: { up: "28%", right: "23%", down: "7.3%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "room", level: 2 },
    { board: "2,0,4,8,2,8,16,8,16,256,128,16,128,512,1024,4096", solutions: ["down", "right"], moves: { down: "57%", right: "56%", left: "50%", up: "30%" }, goal: 8192, scale: "Chance of making 8192, for a player who makes it in half their games (estimate)", theme: "corner", level: 2 },
    { board: "0,0,2,4,0,2,0,4,0,8,32,256,8,16,4,1024", solutions: ["right", "down"], moves: { right: "56%", down: "56%", up: "50%", left: "45%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 2 },
    { board: "1024,128,8,0,4,8,32,0,8,0,0,2,2,0,0,0", solutions: ["up", "left"], moves: { up: "57%", left: "56%", right: "51%", down: "45%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 2 },
    { board: "256,128,64,0,8,2,0,0,4,0,0,0,2,0,2,0", solutions: ["left", "up"], moves: { left: "50%", up: "50%", right: "44%", down: "35%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 2 },
    { board: "512,256,64,32,64,128,16,8,4,8,32,0,2,4,8,2", solutions: ["right"], moves: { right: "30%", up: "1.9%", down: "0%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "game-over", level: 2 },
    { board: "64,8,4,4,256,32,32,8,512,64,4,16,1024,128,0,2", solutions: ["left"], moves: { left: "100%", right: "12%", down: "6.6%" }, goal: 2048, win_in: 6, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "sure-win", level: 2 },
    { board: "2048,64,4,2,64,256,64,8,0,8,16,4,2,4,8,64", solutions: ["up"], moves: { up: "41%", left: "10%", down: "0%" }, goal: 4096, scale: "Chance of making 4096, for a player who makes it in half their games (estimate)", theme: "game-over", level: 2 },
    { board: "0,64,128,512,4,16,64,128,8,8,32,64,2,2,8,32", solutions: ["right"], moves: { right: "75%", up: "40%", left: "27%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "game-over", level: 2 },
    { board: "0,512,128,2,0,256,64,4,2,64,32,8,0,16,8,32", solutions: ["left"], moves: { left: "50%", down: "15%", up: "12%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner-missed", level: 2 },
    { board: "1024,128,4,2,512,64,16,0,32,16,4,4,8,4,32,8", solutions: ["down", "left"], moves: { down: "43%", left: "43%", right: "22%", up: "0%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row", level: 2 },
    { board: "2,4,2,0,32,4,2,4,128,32,16,8,64,512,32,16", solutions: ["down"], moves: { down: "52%", up: "32%", right: "31%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "edge", level: 2 },
    { board: "512,128,32,2,256,64,16,0,64,16,8,4,16,8,2,8", solutions: ["up"], moves: { up: "62%", down: "43%", right: "0%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "game-over", level: 2 },
    { board: "4,2,8,128,0,8,16,4,512,64,32,4,2048,4,8,2", solutions: ["down"], moves: { down: "58%", up: "39%", left: "10%" }, goal: 4096, scale: "Chance of making 4096, for a player who makes it in half their games (estimate)", theme: "corner", level: 2 },
    { board: "2,0,4,2,2,4,2,4,8,32,8,2,16,128,16,8", solutions: ["down", "left"], moves: { down: "49%", left: "48%", up: "32%", right: "25%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "edge", level: 2 },
    { board: "2,0,4,2,16,8,4,8,4,32,8,2,16,128,32,16", solutions: ["down", "right"], moves: { down: "44%", right: "44%", up: "28%", left: "23%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "edge", level: 2 },
    { board: "32,512,64,8,64,32,8,4,32,8,4,2,2,8,2,2", solutions: ["left", "up"], moves: { left: "47%", up: "47%", down: "31%", right: "26%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "edge", level: 2 },
    { board: "0,2,8,2,2,16,4,2,128,32,16,8,2,256,64,32", solutions: ["down"], moves: { down: "51%", left: "36%", up: "30%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "room", level: 2 },
    { board: "2,4,2,0,8,4,2,4,32,8,4,8,4,128,64,16", solutions: ["down"], moves: { down: "43%", up: "30%", right: "23%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "edge", level: 2 },
    { board: "16,64,32,8,4,32,128,256,2,64,512,1024,0,4096,2,2", solutions: ["left"], moves: { left: "34%", right: "22%", down: "11%" }, goal: 8192, scale: "Chance of making 8192, for a player who makes it in half their games (estimate)", theme: "corner-missed", level: 2 },
    { board: "2,0,8,4,32,16,4,2,2,32,16,8,8,128,32,16", solutions: ["left"], moves: { left: "47%", up: "34%", right: "23%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "edge", level: 2 },
    { board: "4,2,4,128,0,2,4,32,4,16,64,256,16,128,512,2", solutions: ["down"], moves: { down: "28%", up: "19%", left: "0%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "edge", level: 2 },
    { board: "4,2,0,0,32,8,4,2,128,16,16,4,256,2,32,16", solutions: ["left"], moves: { left: "48%", right: "35%", up: "34%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row", level: 2 },
    { board: "0,2,8,4,2,16,8,2,64,32,16,8,128,256,64,16", solutions: ["down"], moves: { down: "85%", left: "72%", up: "72%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "merge", level: 2 },
    { board: "32,256,512,0,4,16,2,4,4,0,0,0,0,0,0,0", solutions: ["right"], moves: { right: "54%", up: "41%", down: "29%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner-missed", level: 2 },
    { board: "64,128,8,4,512,32,16,4,128,32,0,0,16,4,2,0", solutions: ["up"], moves: { up: "46%", down: "34%", right: "32%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "edge", level: 2 },
    { board: "16,0,2,0,32,2,4,2,64,16,16,4,256,128,2,2", solutions: ["left"], moves: { left: "59%", up: "47%", right: "47%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "chain", level: 2 },
    { board: "8,2,4,8,4,4,32,64,2,16,64,128,0,8,32,256", solutions: ["right"], moves: { right: "49%", left: "38%", down: "24%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 2 },
    { board: "0,2,4,32,4,4,8,256,8,8,32,1024,2,16,64,2048", solutions: ["right"], moves: { right: "71%", up: "60%", left: "51%" }, goal: 4096, scale: "Chance of making 4096, for a player who makes it in half their games (estimate)", theme: "game-over", level: 2 },
    { board: "0,2,64,512,0,2,32,256,0,2,16,128,0,2,16,16", solutions: ["up", "down"], moves: { up: "59%", down: "58%", right: "48%", left: "21%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "pair", level: 2 },
    { board: "1024,4,2,8,512,8,4,0,128,16,8,0,8,4,2,2", solutions: ["down", "left"], moves: { down: "68%", left: "68%", up: "57%", right: "27%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row", level: 2 },
    { board: "8,2,0,0,32,16,4,4,256,64,32,16,1024,512,256,32", solutions: ["left"], moves: { left: "48%", right: "38%", up: "14%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "trap", level: 2 },
    { board: "32,8,8,8,128,64,2,2,16,128,0,0,256,512,0,2", solutions: ["left", "up"], moves: { left: "32%", up: "30%", down: "23%", right: "16%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "trap", level: 2 },
    { board: "4,0,2,1024,0,0,64,512,0,8,16,128,8,8,4,32", solutions: ["down", "up"], moves: { down: "64%", up: "64%", right: "54%", left: "17%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "forced", level: 2 },
    { board: "0,0,1024,4096,0,2,512,64,2,16,128,16,8,8,64,4", solutions: ["right"], moves: { right: "37%", up: "28%", left: "26%" }, goal: 8192, scale: "Chance of making 8192, for a player who makes it in half their games (estimate)", theme: "merge", level: 2 },
    { board: "0,0,0,2,0,0,4,4,2,16,256,32,0,0,1024,32", solutions: ["left", "right"], moves: { left: "42%", right: "42%", down: "33%", up: "30%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "edge", level: 2 },
    { board: "1024,8,0,0,128,32,2,2,64,8,2,0,32,2,16,0", solutions: ["up", "down"], moves: { up: "57%", down: "57%", left: "47%", right: "26%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "forced", level: 2 },
    { board: "1024,256,0,4,512,64,8,2,64,2,2,4,32,4,16,2", solutions: ["left"], moves: { left: "40%", up: "31%", right: "22%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "wedge", level: 2 },
    { board: "512,256,8,4,256,64,2,2,128,2,0,2,16,4,0,0", solutions: ["left"], moves: { left: "44%", up: "35%", right: "33%", down: "31%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "room", level: 2 },
    { board: "4,2,16,2,0,4,32,8,0,16,8,128,0,2,0,256", solutions: ["down"], moves: { down: "51%", right: "42%", left: "27%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "trap-missed", level: 2 },
    { board: "4,0,0,0,2,8,16,0,128,128,2,2,1024,64,32,4", solutions: ["left"], moves: { left: "43%", right: "34%", up: "29%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row", level: 2 },
    { board: "2,2,2,2,2,16,8,4,32,32,16,8,256,8,2,16", solutions: ["left", "down"], moves: { left: "44%", down: "43%", right: "35%", up: "31%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "edge", level: 2 },
    { board: "0,4,0,4,0,2,8,16,0,8,64,128,8,32,2,1024", solutions: ["right"], moves: { right: "45%", up: "37%", left: "31%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "room", level: 2 },
    { board: "2,2,32,512,0,8,64,256,2,0,32,128,0,0,16,32", solutions: ["down", "up"], moves: { down: "57%", up: "56%", right: "48%", left: "25%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 2 },
    { board: "512,64,2,0,256,32,2,0,64,16,8,0,8,4,4,0", solutions: ["left", "down"], moves: { left: "61%", down: "60%", up: "53%", right: "39%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "forced", level: 2 },
    { board: "1024,2,2,0,512,4,2,0,128,8,8,0,16,64,16,2", solutions: ["left"], moves: { left: "71%", down: "63%", up: "60%", right: "17%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "merge", level: 2 },
    { board: "1024,0,0,0,2,16,2,2,4,16,16,4,2,4,128,8", solutions: ["right"], moves: { right: "55%", up: "47%", down: "43%", left: "42%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "edge", level: 2 },
    { board: "8,16,2,16,2,2,32,256,0,4,64,128,0,2,128,512", solutions: ["right"], moves: { right: "53%", down: "45%", left: "22%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "room", level: 2 },
    { board: "2,32,16,0,32,8,2,4,1024,64,2,0,512,128,2,0", solutions: ["up"], moves: { up: "53%", down: "45%", right: "17%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "edge", level: 2 },
    { board: "32,16,8,4,256,32,4,4,128,64,0,0,32,512,0,2", solutions: ["left", "up"], moves: { left: "36%", up: "36%", down: "29%", right: "9.0%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "edge", level: 2 },
    { board: "0,8,4,16,2,0,16,128,0,4,32,256,0,0,64,512", solutions: ["down", "up"], moves: { down: "57%", up: "57%", right: "50%", left: "23%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "forced", level: 2 },
    { board: "512,256,64,2,128,64,32,16,64,32,16,2,4,0,2,8", solutions: ["down"], moves: { down: "35%", left: "29%", right: "4.9%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "game-over", level: 2 },
    { board: "8,64,16,4,128,16,4,0,256,4,4,0,512,0,2,0", solutions: ["down", "up"], moves: { down: "55%", up: "55%", left: "48%", right: "20%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 2 },
    { board: "16,32,256,0,4,16,8,4,2,4,0,0,0,0,0,0", solutions: ["right"], moves: { right: "52%", up: "45%", down: "43%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner-missed", level: 2 },
    { board: "0,0,0,2,2,4,2,4,0,32,8,2,0,128,32,8", solutions: ["left"], moves: { left: "54%", down: "47%", up: "44%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner-missed", level: 2 },
    { board: "0,0,0,0,256,4,0,0,128,8,0,0,64,2,2,2", solutions: ["up"], moves: { up: "50%", left: "43%", right: "26%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner-missed", level: 2 },
    { board: "0,4,4,256,0,2,8,128,0,0,16,64,0,2,4,0", solutions: ["right", "up"], moves: { right: "50%", up: "50%", down: "43%", left: "29%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 2 },
    { board: "0,0,2,0,0,4,0,8,4,8,16,64,512,128,128,32", solutions: ["left"], moves: { left: "62%", down: "55%", right: "50%", up: "37%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "merge", level: 2 },
    { board: "8,2,128,2048,4,4,32,256,4,8,64,16,2,256,4,2", solutions: ["up", "down"], moves: { up: "49%", down: "49%", right: "42%", left: "29%" }, goal: 4096, scale: "Chance of making 4096, for a player who makes it in half their games (estimate)", theme: "row", level: 2 },
    { board: "4,2,32,2,128,16,8,0,256,64,2,4,512,256,4,4", solutions: ["up", "down"], moves: { up: "41%", down: "41%", left: "34%", right: "7.0%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "wedge", level: 2 },
    { board: "0,2,0,0,0,0,16,1024,0,4,32,512,2,2,4,16", solutions: ["up"], moves: { up: "63%", down: "57%", right: "40%", left: "32%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner-missed", level: 2 },
    { board: "0,0,0,2,512,4,0,0,128,16,0,0,64,2,2,0", solutions: ["up"], moves: { up: "52%", down: "46%", left: "32%", right: "22%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner-missed", level: 2 },
    { board: "0,0,0,0,512,2,0,0,128,16,4,0,64,8,2,2", solutions: ["up"], moves: { up: "53%", left: "46%", right: "34%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner-missed", level: 2 },
    { board: "4,8,32,64,0,16,256,512,0,8,128,1024,2,2,32,2048", solutions: ["right", "down"], moves: { right: "74%", down: "74%", up: "68%", left: "16%" }, goal: 4096, scale: "Chance of making 4096, for a player who makes it in half their games (estimate)", theme: "corner", level: 2 },
    { board: "2,2,2,1024,0,8,8,512,0,2,16,0,0,0,4,4", solutions: ["right"], moves: { right: "68%", up: "62%", down: "54%", left: "44%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "merge", level: 2 },
    { board: "16,8,4,4,32,16,8,4,2,64,16,4,4,256,64,32", solutions: ["left", "right"], moves: { left: "33%", right: "33%", down: "2.9%", up: "0%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "game-over", level: 2 },
    { board: "8,16,64,32,4,32,128,256,0,16,32,512,2,4,8,1024", solutions: ["up"], moves: { up: "41%", left: "5.5%", down: "0%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row", level: 2 },
    { board: "2048,1024,512,256,8,32,256,64,16,8,4,0,2,8,4,2", solutions: ["up"], moves: { up: "86%", down: "45%", right: "16%" }, goal: 4096, scale: "Chance of making 4096, for a player who makes it in half their games (estimate)", theme: "row", level: 2 },
    { board: "4,0,2,64,512,256,4,4,32,128,16,8,2,16,32,16", solutions: ["up"], moves: { up: "23%", right: "4.5%", left: "3.9%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "edge", level: 2 },
    { board: "2,8,128,1024,0,32,64,512,4,16,32,256,4,8,2,8", solutions: ["down"], moves: { down: "20%", up: "5.8%", left: "3.6%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "trap", level: 2 },
    { board: "2,4,0,2,4,8,16,8,128,64,32,16,512,256,128,32", solutions: ["right"], moves: { right: "81%", left: "53%", up: "0%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "game-over", level: 3 },
    { board: "0,2,4,4,16,32,16,4,128,64,128,8,2,8,4,1024", solutions: ["up", "down"], moves: { up: "25%", down: "25%", right: "9.2%", left: "7.3%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "pair", level: 3 },
    { board: "4,0,2,8,2,4,2,8,32,64,32,2,2048,512,128,64", solutions: ["down", "right"], moves: { down: "66%", right: "66%", up: "41%", left: "0%" }, goal: 4096, scale: "Chance of making 4096, for a player who makes it in half their games (estimate)", theme: "row", level: 3 },
    { board: "1024,256,128,64,128,64,8,4,16,8,4,0,2,4,2,2", solutions: ["right", "left"], moves: { right: "59%", left: "59%", down: "35%", up: "34%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row", level: 3 },
    { board: "1024,512,64,32,64,128,8,4,32,8,8,0,16,2,0,0", solutions: ["left", "up"], moves: { left: "56%", up: "56%", right: "34%", down: "20%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "chain", level: 3 },
    { board: "1024,256,32,4,512,128,16,2,256,32,8,4,2,0,8,8", solutions: ["up"], moves: { up: "56%", left: "35%", down: "33%", right: "18%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "trap", level: 3 },
    { board: "256,128,64,8,64,32,16,4,32,8,4,2,2,4,0,2", solutions: ["right", "up"], moves: { right: "65%", up: "65%", down: "45%", left: "34%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row", level: 3 },
    { board: "0,0,0,0,2,2,8,4,2,4,16,4,1024,512,256,128", solutions: ["down", "right"], moves: { down: "86%", right: "86%", left: "65%", up: "24%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "forced", level: 3 },
    { board: "1024,128,64,2,512,64,32,16,64,4,0,0,16,8,2,2", solutions: ["up", "left"], moves: { up: "52%", left: "51%", down: "34%", right: "31%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "wedge", level: 3 },
    { board: "512,256,64,16,2,64,64,4,0,4,8,16,0,2,4,2", solutions: ["up"], moves: { up: "48%", right: "31%", left: "31%", down: "19%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "trap-missed", level: 3 },
    { board: "0,0,8,2,2,16,8,2,8,32,16,4,256,64,32,8", solutions: ["down"], moves: { down: "51%", left: "35%", up: "33%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "trap", level: 3 },
    { board: "4,4,4,0,4,8,16,2,128,64,32,16,512,1024,2048,4096", solutions: ["left", "down"], moves: { left: "89%", down: "89%", right: "74%", up: "60%" }, goal: 8192, scale: "Chance of making 8192, for a player who makes it in half their games (estimate)", theme: "trap", level: 3 },
    { board: "0,4,256,512,0,8,64,8,2,8,64,4,16,128,4,2", solutions: ["up"], moves: { up: "21%", down: "13%", left: "3.8%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "chain", level: 3 },
    { board: "4,4,2,2,4,16,8,4,128,32,16,8,256,1024,2048,4096", solutions: ["right", "down"], moves: { right: "84%", down: "84%", left: "70%", up: "58%" }, goal: 8192, scale: "Chance of making 8192, for a player who makes it in half their games (estimate)", theme: "row", level: 3 },
    { board: "32,128,256,1024,16,64,32,16,8,8,4,2,0,0,0,0", solutions: ["left"], moves: { left: "65%", right: "51%", down: "26%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "forced", level: 3 },
    { board: "512,16,4,2,256,128,16,0,32,128,2,0,4,16,2,0", solutions: ["up"], moves: { up: "43%", down: "30%", right: "12%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "chain", level: 3 },
    { board: "0,2,0,512,0,8,256,1024,2,4,128,2048,8,2,16,4096", solutions: ["up"], moves: { up: "94%", right: "80%", left: "58%" }, goal: 8192, scale: "Chance of making 8192, for a player who makes it in half their games (estimate)", theme: "link", level: 3 },
    { board: "4,256,64,32,2,512,64,32,0,128,32,16,0,4,4,2", solutions: ["down", "up"], moves: { down: "15%", up: "14%", right: "9.1%", left: "8.6%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "merge", level: 3 },
    { board: "64,32,0,2,512,256,4,0,128,64,8,2,64,32,16,16", solutions: ["left"], moves: { left: "42%", down: "30%", up: "20%", right: "11%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "merge", level: 3 },
    { board: "16,16,4,8,128,128,4,4,512,2,0,0,1024,0,0,0", solutions: ["up", "left"], moves: { up: "71%", left: "70%", down: "58%", right: "37%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "trap", level: 3 },
    { board: "4096,2048,2,8,0,0,8,256,0,0,64,64,0,0,512,2", solutions: ["down"], moves: { down: "61%", left: "48%", right: "48%" }, goal: 8192, scale: "Chance of making 8192, for a player who makes it in half their games (estimate)", theme: "wedge", level: 3 },
    { board: "4,2,4,2,16,8,2,4,64,16,16,4,128,64,32,16", solutions: ["right", "down"], moves: { right: "55%", down: "55%", up: "42%", left: "5.1%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row", level: 3 },
    { board: "8,4,2,2,16,32,8,0,64,512,4,0,1024,0,0,2", solutions: ["down"], moves: { down: "48%", up: "36%", left: "27%", right: "20%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "link", level: 3 },
    { board: "1024,32,2,0,256,64,8,0,128,16,2,0,8,4,2,0", solutions: ["down"], moves: { down: "58%", up: "47%", right: "22%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "forced", level: 3 },
    { board: "4,2,256,1024,2,32,128,512,0,8,32,256,2,4,2,16", solutions: ["down"], moves: { down: "23%", up: "16%", left: "5.6%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row", level: 3 },
    { board: "1024,256,64,32,128,32,4,8,0,2,4,16,0,0,2,8", solutions: ["up"], moves: { up: "57%", left: "46%", down: "17%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "wedge", level: 3 },
    { board: "2,2,8,128,4,4,32,256,0,16,64,512,2,8,16,64", solutions: ["up", "right"], moves: { up: "15%", right: "15%", down: "10%", left: "3.5%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "game-over", level: 3 },
    { board: "1024,128,0,2,256,64,32,0,64,8,16,0,8,2,4,8", solutions: ["up"], moves: { up: "54%", down: "44%", left: "36%", right: "23%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "link", level: 3 },
    { board: "1024,256,64,16,256,128,16,2,8,16,8,4,0,0,2,4", solutions: ["up"], moves: { up: "44%", left: "34%", down: "14%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "pair", level: 3 },
    { board: "0,2,0,2,0,2,16,64,0,4,128,256,0,16,64,1024", solutions: ["down", "right"], moves: { down: "40%", right: "39%", up: "31%", left: "24%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "chain", level: 3 },
    { board: "128,64,32,16,64,64,4,0,16,0,0,2,4,0,0,0", solutions: ["up", "left"], moves: { up: "52%", left: "52%", down: "42%", right: "42%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row", level: 3 },
    { board: "1024,256,128,64,16,128,64,32,32,4,2,4,2,8,2,2", solutions: ["up"], moves: { up: "48%", right: "39%", down: "15%", left: "4.6%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "wedge", level: 3 },
    { board: "256,4,0,0,128,16,0,4,64,4,2,0,2,32,8,8", solutions: ["up", "down"], moves: { up: "48%", down: "48%", left: "39%", right: "20%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "forced", level: 3 },
    { board: "2,512,1024,2048,0,64,128,256,2,8,32,64,0,8,2,8", solutions: ["up"], moves: { up: "72%", left: "63%", down: "60%" }, goal: 4096, scale: "Chance of making 4096, for a player who makes it in half their games (estimate)", theme: "trap", level: 3 },
    { board: "0,0,8,2,2,2,16,8,4,64,2,4,16,128,64,32", solutions: ["left"], moves: { left: "35%", right: "28%", up: "12%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "trap-missed", level: 3 },
    { board: "32,512,0,0,128,64,2,4,64,8,4,0,2,0,2,0", solutions: ["right"], moves: { right: "40%", left: "32%", down: "29%", up: "29%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner-missed", level: 3 },
    { board: "1024,256,128,16,256,64,8,4,16,32,4,2,4,0,0,2", solutions: ["up"], moves: { up: "46%", left: "37%", right: "35%", down: "21%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "room", level: 3 },
    { board: "2,16,128,512,0,8,64,128,0,4,32,64,8,2,4,32", solutions: ["up"], moves: { up: "64%", down: "55%", left: "26%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "pair", level: 3 },
    { board: "32,512,1024,4096,16,64,128,256,0,4,4,32,0,4,2,8", solutions: ["right", "up"], moves: { right: "57%", up: "57%", left: "48%", down: "37%" }, goal: 8192, scale: "Chance of making 8192, for a player who makes it in half their games (estimate)", theme: "row", level: 3 },
    { board: "0,4,8,0,2,2,16,4,2,4,8,64,1024,256,128,16", solutions: ["right", "down"], moves: { right: "56%", down: "56%", left: "47%", up: "22%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "wedge", level: 3 },
    { board: "1024,256,128,64,0,32,64,64,2,0,4,8,0,0,0,2", solutions: ["right", "left"], moves: { right: "64%", left: "64%", up: "55%", down: "22%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 3 },
    { board: "16,256,512,256,4,32,128,64,4,16,8,0,2,0,0,0", solutions: ["right"], moves: { right: "21%", up: "16%", down: "9.4%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "edge", level: 3 },
    { board: "512,64,16,8,256,32,8,4,16,8,4,2,2,0,4,2", solutions: ["right", "up"], moves: { right: "55%", up: "55%", down: "46%", left: "32%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "trap", level: 3 },
    { board: "8,4,0,2,2,16,8,4,16,32,16,8,128,64,32,16", solutions: ["left"], moves: { left: "48%", up: "40%", right: "17%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row", level: 3 },
    { board: "2,32,2,1024,32,128,4,0,8,4,32,16,16,4,4,2", solutions: ["up"], moves: { up: "11%", right: "8.2%", down: "7.0%", left: "5.7%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "trap", level: 3 },
    { board: "512,256,2,0,256,64,2,0,128,16,32,8,8,2,8,4", solutions: ["up"], moves: { up: "39%", down: "32%", right: "10%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "trap-missed", level: 3 },
    { board: "512,256,128,32,32,64,32,4,4,8,32,0,4,4,0,2", solutions: ["up", "left"], moves: { up: "61%", left: "61%", right: "53%", down: "16%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "trap", level: 3 },
    { board: "1024,512,128,8,0,16,64,8,0,2,8,4,0,0,0,4", solutions: ["up"], moves: { up: "72%", left: "64%", down: "29%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "chain", level: 3 },
    { board: "0,2,0,8,32,8,4,2,128,32,8,4,256,8,2,16", solutions: ["left"], moves: { left: "44%", right: "37%", up: "35%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row-missed", level: 3 },
    { board: "4096,2048,128,0,1024,256,16,2,64,16,16,2,16,2,8,0", solutions: ["up"], moves: { up: "50%", left: "42%", down: "41%", right: "34%" }, goal: 8192, scale: "Chance of making 8192, for a player who makes it in half their games (estimate)", theme: "row-missed", level: 3 },
    { board: "1024,256,16,8,64,32,16,0,16,4,4,0,2,2,0,0", solutions: ["up", "left"], moves: { up: "56%", left: "55%", down: "48%", right: "41%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row", level: 3 },
    { board: "512,128,2,2,256,64,4,0,64,64,0,0,16,8,2,4", solutions: ["down", "up"], moves: { down: "49%", up: "49%", left: "41%", right: "19%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "pair", level: 3 },
    { board: "0,2,0,2,0,0,8,4,0,0,32,32,512,256,32,128", solutions: ["down"], moves: { down: "57%", right: "49%", left: "47%", up: "25%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "chain", level: 3 },
    { board: "0,0,0,0,4,0,2,4,4,16,32,8,32,64,128,1024", solutions: ["left", "down"], moves: { left: "57%", down: "57%", right: "50%", up: "19%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "forced", level: 3 },
    { board: "512,256,64,8,128,32,4,2,16,64,0,0,4,0,2,0", solutions: ["left", "up"], moves: { left: "49%", up: "49%", right: "42%", down: "25%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "wedge", level: 3 },
    { board: "0,0,2,4,0,0,4,2,8,2,128,8,0,16,128,1024", solutions: ["down"], moves: { down: "61%", up: "53%", left: "50%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row-missed", level: 3 },
    { board: "512,256,2,0,128,16,2,0,32,16,2,0,16,2,0,2", solutions: ["left", "up"], moves: { left: "54%", up: "54%", down: "47%", right: "42%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "chain", level: 3 },
    { board: "4,16,0,0,16,128,2,2,128,128,2,0,4096,2048,32,4", solutions: ["down"], moves: { down: "55%", left: "48%", up: "47%", right: "45%" }, goal: 8192, scale: "Chance of making 8192, for a player who makes it in half their games (estimate)", theme: "trap-missed", level: 3 },
    { board: "512,128,0,0,64,32,0,4,32,8,2,0,16,4,8,8", solutions: ["up", "down"], moves: { up: "50%", down: "50%", left: "43%", right: "31%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "forced", level: 3 },
    { board: "1024,256,0,2,128,32,2,0,32,8,2,0,4,2,64,16", solutions: ["up", "down"], moves: { up: "30%", down: "30%", left: "24%", right: "14%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "room", level: 3 },
    { board: "2,0,2,8,0,4,32,16,2,64,128,1024,8,16,32,2048", solutions: ["right", "down"], moves: { right: "54%", down: "54%", left: "47%", up: "45%" }, goal: 4096, scale: "Chance of making 4096, for a player who makes it in half their games (estimate)", theme: "row", level: 3 },
    { board: "1024,512,16,0,16,32,16,2,4,16,4,0,2,8,0,2", solutions: ["up", "left"], moves: { up: "60%", left: "60%", down: "53%", right: "50%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 3 },
    { board: "1024,128,2,0,512,32,8,0,256,4,4,0,16,2,0,4", solutions: ["up", "down"], moves: { up: "42%", down: "42%", left: "35%", right: "15%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "forced", level: 3 },
    { board: "2,2,0,0,8,4,2,0,4,32,16,2,1024,512,16,0", solutions: ["down", "left"], moves: { down: "65%", left: "65%", up: "58%", right: "54%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 3 },
    { board: "0,2,8,2,16,32,8,2,16,128,256,64,2048,1024,512,128", solutions: ["down"], moves: { down: "73%", left: "67%", up: "38%" }, goal: 4096, scale: "Chance of making 4096, for a player who makes it in half their games (estimate)", theme: "trap", level: 3 },
    { board: "2,0,0,0,0,0,8,0,256,16,4,4,512,64,16,4", solutions: ["left", "down"], moves: { left: "52%", down: "51%", right: "45%", up: "41%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "chain", level: 3 },
    { board: "128,32,256,512,32,32,2,0,2,16,0,0,4,0,0,0", solutions: ["up"], moves: { up: "58%", left: "51%", right: "42%", down: "22%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "wedge", level: 3 },
    { board: "4,2,2,4,512,16,32,8,1024,2,2,0,2048,256,0,2", solutions: ["up", "left"], moves: { up: "68%", left: "68%", down: "61%", right: "47%" }, goal: 4096, scale: "Chance of making 4096, for a player who makes it in half their games (estimate)", theme: "trap", level: 3 },
    { board: "2,4,4,0,32,8,4,2,2,4,16,8,512,256,32,16", solutions: ["down", "left"], moves: { down: "44%", left: "44%", right: "38%", up: "21%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "wedge", level: 3 },
    { board: "1024,128,16,2,512,64,32,2,128,4,8,0,4,2,0,0", solutions: ["up"], moves: { up: "45%", down: "39%", right: "24%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "wedge", level: 3 },
    { board: "16,4,0,4,32,8,4,2,2,32,16,8,4,256,64,16", solutions: ["left"], moves: { left: "25%", up: "21%", right: "14%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "chain", level: 3 },
    { board: "8,8,4,0,32,8,2,0,128,64,16,4,256,128,64,16", solutions: ["left", "down"], moves: { left: "52%", down: "52%", right: "45%", up: "42%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row", level: 4 },
    { board: "32,8,4,2,64,16,16,0,256,4,32,2,1024,0,2,0", solutions: ["up", "left"], moves: { up: "53%", left: "53%", down: "47%", right: "23%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "chain", level: 4 },
    { board: "0,0,0,0,2,2,2,4,2,16,64,32,2048,1024,256,8", solutions: ["right", "down"], moves: { right: "72%", down: "72%", left: "66%", up: "53%" }, goal: 4096, scale: "Chance of making 4096, for a player who makes it in half their games (estimate)", theme: "forced", level: 4 },
    { board: "2048,64,16,2,512,128,2,4,64,2,0,0,0,16,0,2", solutions: ["left", "up"], moves: { left: "65%", up: "65%", right: "59%", down: "56%" }, goal: 4096, scale: "Chance of making 4096, for a player who makes it in half their games (estimate)", theme: "corner", level: 4 },
    { board: "0,32,2,4,2,0,8,2,0,0,4,8,0,0,256,1024", solutions: ["down"], moves: { down: "62%", up: "56%", right: "53%", left: "52%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row-missed", level: 4 },
    { board: "0,0,8,4,2,32,8,4,16,64,128,512,64,256,2048,1024", solutions: ["down"], moves: { down: "64%", left: "44%", up: "37%" }, goal: 4096, scale: "Chance of making 4096, for a player who makes it in half their games (estimate)", theme: "trap", level: 4 },
    { board: "0,0,8,16,2,32,32,128,8,8,64,256,4,4,128,512", solutions: ["right"], moves: { right: "83%", up: "63%", left: "49%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "trap", level: 4 },
    { board: "0,4,256,1024,4,4,8,2,4,16,32,8,32,2,4,2", solutions: ["up"], moves: { up: "56%", down: "37%", right: "34%", left: "23%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row-missed", level: 4 },
    { board: "2,4,64,256,4,16,32,128,2,4,4,64,16,2,0,0", solutions: ["right"], moves: { right: "61%", left: "42%", down: "24%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "chain", level: 4 },
    { board: "1024,256,128,32,256,128,8,16,2,4,4,32,0,0,2,8", solutions: ["right"], moves: { right: "47%", left: "29%", down: "10%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "wedge", level: 4 },
    { board: "1024,128,4,2,512,64,2,8,256,8,16,0,16,4,0,4", solutions: ["left"], moves: { left: "49%", up: "31%", down: "29%", right: "12%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "pair", level: 4 },
    { board: "0,0,4,1024,0,2,16,256,0,4,32,128,0,8,8,64", solutions: ["right"], moves: { right: "62%", up: "44%", left: "16%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "forced", level: 4 },
    { board: "1024,4,16,2,128,16,4,8,256,32,2,2,32,64,4,2", solutions: ["left"], moves: { left: "54%", down: "38%", up: "6.0%", right: "0%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "wedge", level: 4 },
    { board: "0,2,32,128,0,16,64,256,8,8,128,1024,4,4,32,4096", solutions: ["right"], moves: { right: "54%", up: "38%", left: "33%" }, goal: 8192, scale: "Chance of making 8192, for a player who makes it in half their games (estimate)", theme: "trap", level: 4 },
    { board: "1024,512,256,32,16,64,32,4,2,2,16,4,0,2,0,0", solutions: ["right", "left"], moves: { right: "48%", left: "47%", up: "33%", down: "15%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "forced", level: 4 },
    { board: "32,128,256,1024,4,8,64,256,0,4,16,4,2,8,4,2", solutions: ["left"], moves: { left: "43%", down: "30%", up: "21%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row", level: 4 },
    { board: "1024,256,128,32,4,8,64,8,0,0,2,4,0,4,0,0", solutions: ["right", "left"], moves: { right: "62%", left: "61%", up: "47%", down: "18%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "forced", level: 4 },
    { board: "128,512,1024,128,32,64,32,16,16,8,4,0,4,2,4,0", solutions: ["up"], moves: { up: "48%", right: "34%", down: "23%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "chain", level: 4 },
    { board: "16,64,128,256,4,64,64,128,0,2,8,4,0,0,0,2", solutions: ["right"], moves: { right: "76%", left: "62%", up: "51%", down: "31%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row", level: 4 },
    { board: "4,0,0,0,0,0,8,4,2,64,16,8,32,128,512,1024", solutions: ["right", "left"], moves: { right: "70%", left: "69%", down: "57%", up: "15%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "forced", level: 4 },
    { board: "512,256,64,16,128,64,32,2,0,16,2,4,0,2,2,8", solutions: ["up"], moves: { up: "60%", left: "47%", right: "43%", down: "20%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "wedge", level: 4 },
    { board: "1024,512,256,32,128,64,32,16,4,0,2,2,0,0,2,0", solutions: ["right", "left"], moves: { right: "60%", left: "59%", up: "48%", down: "14%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "forced", level: 4 },
    { board: "1024,0,0,0,512,128,0,4,16,64,32,8,4,128,16,64", solutions: ["up"], moves: { up: "30%", left: "21%", right: "12%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "trap-missed", level: 4 },
    { board: "1024,2,8,64,0,0,256,8,0,0,4,2,0,0,2,0", solutions: ["left"], moves: { left: "48%", right: "36%", down: "31%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "lookahead", level: 4 },
    { board: "128,256,128,32,8,16,32,64,16,16,4,0,4,2,0,0", solutions: ["right", "up"], moves: { right: "45%", up: "45%", left: "35%", down: "27%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "pair", level: 4 },
    { board: "0,0,2,16,4,4,8,128,2,16,32,256,8,4,128,512", solutions: ["right"], moves: { right: "48%", up: "37%", left: "29%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "pair", level: 4 },
    { board: "0,2,0,2,0,16,64,64,2,4,64,256,4,2,4,1024", solutions: ["right"], moves: { right: "63%", up: "52%", down: "52%", left: "35%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "trap", level: 4 },
    { board: "0,2,32,64,2,16,32,256,2,8,64,512,0,4,128,256", solutions: ["down"], moves: { down: "70%", up: "59%", left: "22%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "chain", level: 4 },
    { board: "32,128,256,512,2,16,64,16,2,4,8,0,0,0,0,2", solutions: ["right", "left"], moves: { right: "54%", left: "54%", up: "44%", down: "26%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "forced", level: 4 },
    { board: "2,0,8,0,8,4,2,8,2,8,32,256,8,32,4,1024", solutions: ["right"], moves: { right: "49%", left: "39%", up: "32%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "trap", level: 4 },
    { board: "4,64,64,2,2,2,8,64,2,4,0,256,0,0,0,1024", solutions: ["down", "up"], moves: { down: "60%", up: "60%", right: "51%", left: "32%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "chain", level: 4 },
    { board: "8,128,256,512,4,8,32,64,2,4,16,16,0,2,0,8", solutions: ["left"], moves: { left: "51%", right: "41%", down: "15%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "pair", level: 4 },
    { board: "4,8,8,128,0,16,32,256,2,8,128,512,0,2,4,128", solutions: ["left"], moves: { left: "22%", down: "17%", right: "16%", up: "15%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "merge", level: 4 },
    { board: "1024,512,64,16,8,128,16,4,0,32,16,4,2,2,0,0", solutions: ["up"], moves: { up: "46%", left: "37%", right: "37%", down: "15%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "chain", level: 4 },
    { board: "128,128,4,2,64,128,8,0,2,32,0,0,8,4,0,0", solutions: ["up"], moves: { up: "81%", down: "72%", right: "35%", left: "34%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "trap-missed", level: 4 },
    { board: "2,2,4,16,8,16,32,64,0,32,128,256,0,2,64,1024", solutions: ["right"], moves: { right: "26%", down: "20%", left: "12%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "trap", level: 4 },
    { board: "1024,0,0,0,256,8,2,0,32,16,16,2,4,64,16,8", solutions: ["left"], moves: { left: "57%", down: "49%", up: "46%", right: "28%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "pair", level: 4 },
    { board: "8,0,0,0,128,4,0,0,256,4,0,4,512,128,16,4", solutions: ["up"], moves: { up: "59%", down: "51%", left: "48%", right: "23%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "pair", level: 4 },
    { board: "2,8,8,16,0,2,64,64,0,0,64,128,0,0,2,512", solutions: ["down", "up"], moves: { down: "53%", up: "53%", right: "45%", left: "20%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "wedge", level: 4 },
    { board: "32,64,2,0,64,32,8,2,128,16,2,2,1024,2,32,8", solutions: ["left"], moves: { left: "53%", up: "45%", down: "40%", right: "22%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row", level: 4 },
    { board: "0,4,128,8,0,2,32,32,0,0,16,1024,0,2,0,32", solutions: ["down", "up"], moves: { down: "43%", up: "43%", right: "35%", left: "16%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "wedge", level: 4 },
    { board: "512,256,32,4,128,64,16,2,2,2,0,8,0,2,0,0", solutions: ["left", "right"], moves: { left: "58%", right: "58%", up: "50%", down: "29%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "forced", level: 4 },
    { board: "512,256,0,0,128,16,4,2,2,64,8,2,8,4,32,8", solutions: ["up"], moves: { up: "36%", down: "30%", right: "21%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row-missed", level: 4 },
    { board: "512,128,2,8,256,64,4,0,128,16,8,2,32,4,32,0", solutions: ["down"], moves: { down: "69%", up: "61%", right: "13%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "pair", level: 4 },
    { board: "512,128,2,0,64,32,4,0,32,32,4,2,16,8,16,4", solutions: ["up"], moves: { up: "53%", left: "45%", down: "40%", right: "27%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row-missed", level: 4 },
    { board: "16,2,16,2,64,16,16,2,1024,64,4,2,256,32,2,4", solutions: ["down", "up"], moves: { down: "41%", up: "41%", right: "34%", left: "30%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "room", level: 4 },
    { board: "512,64,0,0,128,32,4,0,64,8,8,2,8,2,8,8", solutions: ["up", "down"], moves: { up: "54%", down: "54%", left: "46%", right: "25%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "forced", level: 4 },
    { board: "512,256,64,8,0,64,32,16,2,16,8,2,0,0,8,2", solutions: ["left"], moves: { left: "57%", up: "50%", down: "27%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "link", level: 4 },
    { board: "0,2,0,4,4,32,16,8,8,64,128,16,256,2,256,512", solutions: ["right"], moves: { right: "17%", left: "13%", up: "4.5%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row", level: 4 },
    { board: "16,4,0,2,4,16,8,4,32,2,16,8,128,64,4,16", solutions: ["up"], moves: { up: "21%", left: "16%", right: "14%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "pair", level: 4 },
    { board: "16,64,64,2,4,8,512,1024,4,4,64,2048,0,2,32,4096", solutions: ["up", "right"], moves: { up: "54%", right: "54%", down: "47%", left: "35%" }, goal: 8192, scale: "Chance of making 8192, for a player who makes it in half their games (estimate)", theme: "wedge", level: 4 },
    { board: "4,0,0,0,8,8,2,2,64,32,16,8,256,128,32,16", solutions: ["right"], moves: { right: "69%", left: "62%", up: "21%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "pair", level: 4 },
    { board: "8,32,256,1024,4,4,64,32,0,0,16,2,0,0,2,0", solutions: ["left"], moves: { left: "48%", right: "42%", down: "34%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "pair", level: 4 },
    { board: "2,4,512,1024,2,2,128,32,8,4,64,16,2,16,32,2", solutions: ["right"], moves: { right: "21%", up: "17%", down: "2.9%", left: "0%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "wedge", level: 4 },
    { board: "8,4,2,2,8,64,32,8,16,128,256,512,2,512,1024,2048", solutions: ["up"], moves: { up: "74%", down: "67%", left: "58%", right: "43%" }, goal: 4096, scale: "Chance of making 4096, for a player who makes it in half their games (estimate)", theme: "trap-missed", level: 4 },
    { board: "1024,256,64,32,128,64,32,32,0,2,2,2,0,2,0,0", solutions: ["right", "left"], moves: { right: "63%", left: "63%", up: "56%", down: "19%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 4 },
    { board: "128,1024,2048,4096,64,128,64,32,0,32,16,2,2,0,0,8", solutions: ["left"], moves: { left: "67%", right: "60%", up: "52%", down: "21%" }, goal: 8192, scale: "Chance of making 8192, for a player who makes it in half their games (estimate)", theme: "trap-missed", level: 4 },
    { board: "2,2,2,0,32,16,8,4,64,32,16,8,256,128,2,16", solutions: ["up"], moves: { up: "57%", left: "51%", right: "48%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "pair", level: 4 },
    { board: "0,2,8,8,0,32,8,16,0,4,64,128,2,2,8,512", solutions: ["down"], moves: { down: "50%", right: "43%", up: "33%", left: "28%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "chain", level: 4 },
    { board: "2048,512,64,32,32,1024,128,8,0,8,16,32,0,2,2,4", solutions: ["left"], moves: { left: "48%", right: "42%", down: "38%" }, goal: 4096, scale: "Chance of making 4096, for a player who makes it in half their games (estimate)", theme: "trap-missed", level: 4 },
    { board: "4,4,128,32,2,8,64,256,0,16,32,512,0,8,16,2048", solutions: ["right"], moves: { right: "68%", down: "62%", left: "44%" }, goal: 4096, scale: "Chance of making 4096, for a player who makes it in half their games (estimate)", theme: "pair", level: 4 },
    { board: "2,8,32,64,0,2,128,128,0,0,0,256,0,2,0,1024", solutions: ["up", "right"], moves: { up: "71%", right: "70%", down: "65%", left: "32%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 4 },
    { board: "4,2,16,0,16,16,0,0,128,16,2,4,1024,32,0,0", solutions: ["left"], moves: { left: "59%", down: "53%", up: "48%", right: "41%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "corner", level: 4 },
    { board: "0,2,2,1024,0,8,64,512,0,32,128,256,2,2,32,64", solutions: ["up"], moves: { up: "61%", right: "36%", left: "15%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "forced", level: 4 },
    { board: "0,0,2,4,0,0,2,8,128,32,128,16,1024,512,4,2", solutions: ["up"], moves: { up: "27%", left: "13%", down: "12%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "room", level: 4 },
    { board: "16,4,0,2,2,16,8,4,16,64,32,8,32,128,64,16", solutions: ["left"], moves: { left: "36%", right: "19%", up: "18%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "chain", level: 4 },
    { board: "0,2,0,8,0,4,16,64,0,8,32,128,0,4,64,512", solutions: ["right"], moves: { right: "58%", up: "41%", left: "35%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "forced", level: 4 },
    { board: "4,8,4,512,2,16,8,128,16,32,0,0,64,2,0,2", solutions: ["right"], moves: { right: "45%", left: "30%", up: "25%", down: "21%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row-missed", level: 4 },
    { board: "256,512,1024,128,0,128,64,16,0,16,4,2,0,0,4,2", solutions: ["left"], moves: { left: "53%", up: "40%", down: "20%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "link", level: 4 },
    { board: "16,16,4,32,4,8,2,256,0,4,32,512,4,0,64,1024", solutions: ["right"], moves: { right: "42%", up: "30%", down: "28%", left: "13%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "merge", level: 4 },
    { board: "8,16,32,1024,0,64,16,4,2,4,2,32,0,2,4,8", solutions: ["left"], moves: { left: "43%", up: "31%", down: "29%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "pair", level: 4 },
    { board: "4,8,2,0,4,16,4,2,128,16,0,0,512,256,128,32", solutions: ["right"], moves: { right: "59%", down: "47%", up: "20%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "pair", level: 4 },
    { board: "8,256,128,512,0,2,8,16,4096,2048,4,2,0,2,64,2", solutions: ["up"], moves: { up: "50%", down: "39%", left: "35%" }, goal: 8192, scale: "Chance of making 8192, for a player who makes it in half their games (estimate)", theme: "wedge", level: 5 },
    { board: "1024,512,256,16,32,128,8,0,8,4,2,2,2,8,0,0", solutions: ["right"], moves: { right: "59%", left: "47%", up: "43%", down: "25%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "trap-missed", level: 5 },
    { board: "512,256,128,64,256,128,64,32,2,8,16,0,2,8,0,2", solutions: ["right"], moves: { right: "53%", left: "42%", up: "40%", down: "27%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "link", level: 5 },
    { board: "0,0,1024,2048,2,4,64,8,2,8,32,4,128,16,8,2", solutions: ["up"], moves: { up: "64%", down: "53%", left: "52%" }, goal: 4096, scale: "Chance of making 4096, for a player who makes it in half their games (estimate)", theme: "row-missed", level: 5 },
    { board: "4,2,2,0,16,32,16,4,32,64,128,1024,64,128,512,2048", solutions: ["right"], moves: { right: "58%", left: "47%", up: "42%" }, goal: 4096, scale: "Chance of making 4096, for a player who makes it in half their games (estimate)", theme: "row-missed", level: 5 },
    { board: "4,256,128,512,2,8,2,0,4096,2048,0,0,64,0,0,2", solutions: ["down"], moves: { down: "46%", up: "36%", right: "34%", left: "33%" }, goal: 8192, scale: "Chance of making 8192, for a player who makes it in half their games (estimate)", theme: "edge", level: 5 },
    { board: "1024,256,128,32,4,16,32,16,16,16,2,0,8,2,2,0", solutions: ["right", "left"], moves: { right: "61%", left: "60%", up: "50%", down: "23%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row", level: 5 },
    { board: "32,512,256,16,8,16,128,64,4,32,0,0,2,4,0,2", solutions: ["right"], moves: { right: "31%", up: "23%", left: "23%", down: "6.6%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "link", level: 5 },
    { board: "1024,64,8,4,512,32,16,2,2,2,128,8,0,2,32,4", solutions: ["left"], moves: { left: "16%", right: "11%", up: "9.5%", down: "5.3%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row-missed", level: 5 },
    { board: "64,512,1024,2,256,128,32,8,2,16,16,2048,0,8,16,4", solutions: ["up"], moves: { up: "49%", right: "40%", left: "35%", down: "32%" }, goal: 4096, scale: "Chance of making 4096, for a player who makes it in half their games (estimate)", theme: "trap-missed", level: 5 },
    { board: "0,0,512,1024,2,2,128,32,8,32,16,8,2,8,2,4", solutions: ["up"], moves: { up: "23%", right: "17%", left: "12%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row-missed", level: 5 },
    { board: "1024,512,0,2,2,16,4,4,16,4,64,32,4,2,4,256", solutions: ["up"], moves: { up: "24%", left: "18%", right: "16%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row-missed", level: 5 },
    { board: "1024,512,256,8,32,128,32,8,4,32,16,2,0,0,0,2", solutions: ["left"], moves: { left: "29%", up: "23%", down: "11%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "forced", level: 5 },
    { board: "8,4,0,2,32,16,8,4,128,32,16,8,256,2,32,16", solutions: ["up"], moves: { up: "49%", left: "40%", right: "0%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "pair", level: 5 },
    { board: "512,256,64,32,256,128,32,8,32,32,4,2,2,8,2,0", solutions: ["down"], moves: { down: "50%", left: "41%", right: "38%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "lookahead", level: 5 },
    { board: "512,256,64,16,128,32,8,4,0,4,8,4,2,0,0,4", solutions: ["right", "left"], moves: { right: "54%", left: "53%", up: "46%", down: "18%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "forced", level: 5 },
    { board: "2,32,128,256,8,16,2,128,2,4,32,64,0,4,4,2", solutions: ["up", "right"], moves: { up: "32%", right: "31%", left: "25%", down: "12%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row", level: 5 },
    { board: "0,0,2,0,0,0,4,8,0,128,64,2,1024,32,8,2", solutions: ["left"], moves: { left: "49%", right: "41%", down: "41%", up: "39%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "link", level: 5 },
    { board: "0,2,0,0,0,2,8,2,4,32,64,8,16,256,128,512", solutions: ["left", "right"], moves: { left: "41%", right: "40%", down: "33%", up: "17%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "forced", level: 5 },
    { board: "1024,256,0,0,512,32,4,2,256,32,2,0,8,4,2,4", solutions: ["down"], moves: { down: "52%", up: "44%", right: "15%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "link", level: 5 },
    { board: "4,4,2,0,16,32,8,2,32,512,64,32,256,2,1024,4096", solutions: ["right"], moves: { right: "34%", left: "27%", up: "21%" }, goal: 8192, scale: "Chance of making 8192, for a player who makes it in half their games (estimate)", theme: "pair", level: 5 },
    { board: "32,0,0,0,128,16,2,0,256,32,2,2,1024,64,8,2", solutions: ["up"], moves: { up: "67%", down: "60%", left: "59%", right: "15%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "link", level: 5 },
    { board: "8,128,1024,256,16,128,128,32,2,0,4,0,4,2,2,0", solutions: ["right"], moves: { right: "33%", up: "27%", left: "25%", down: "24%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "wedge", level: 5 },
    { board: "8,64,128,512,4,16,32,128,2,8,2,0,0,0,2,0", solutions: ["left", "right"], moves: { left: "56%", right: "55%", up: "48%", down: "32%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "forced", level: 5 },
    { board: "4,8,0,0,64,4,4,0,4096,64,2,128,4,2,1024,2", solutions: ["right"], moves: { right: "53%", left: "46%", up: "45%" }, goal: 8192, scale: "Chance of making 8192, for a player who makes it in half their games (estimate)", theme: "edge", level: 5 },
    { board: "1024,128,4,2,512,64,8,0,128,32,2,2,16,8,32,8", solutions: ["left"], moves: { left: "65%", up: "57%", down: "19%", right: "17%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row", level: 5 },
    { board: "2,4,2,2,8,16,4,4,64,32,4,8,4,128,64,16", solutions: ["down"], moves: { down: "44%", right: "37%", left: "34%", up: "33%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "wedge", level: 5 },
    { board: "2,2,8,32,4,16,32,4,128,256,256,2,4096,1024,0,2", solutions: ["down"], moves: { down: "49%", up: "42%", left: "38%", right: "36%" }, goal: 8192, scale: "Chance of making 8192, for a player who makes it in half their games (estimate)", theme: "row-missed", level: 5 },
    { board: "2,0,2,4,0,0,2,16,4,64,8,512,128,32,16,8", solutions: ["down", "right"], moves: { down: "42%", right: "42%", left: "36%", up: "34%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "lookahead", level: 5 },
    { board: "1024,512,256,64,2,4,8,32,4,16,2,0,4,0,0,0", solutions: ["right"], moves: { right: "83%", up: "77%", down: "26%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "wedge", level: 5 },
    { board: "2,4,64,1024,0,8,8,256,0,2,0,128,0,0,0,16", solutions: ["down"], moves: { down: "61%", right: "54%", left: "21%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "link", level: 5 },
    { board: "1024,512,256,32,32,128,32,16,16,16,8,0,4,0,4,0", solutions: ["right"], moves: { right: "44%", left: "38%", down: "7.5%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "link", level: 5 },
    { board: "1024,256,4,4,32,128,16,4,16,8,32,0,4,2,64,2", solutions: ["left"], moves: { left: "15%", down: "12%", right: "8.7%", up: "8.5%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "trap", level: 5 },
    { board: "512,128,0,0,256,32,2,0,64,32,2,2,16,8,0,0", solutions: ["down", "left"], moves: { down: "53%", left: "53%", up: "47%", right: "23%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "chain", level: 5 },
    { board: "1024,512,128,32,0,2,32,32,0,0,0,8,0,0,0,4", solutions: ["up"], moves: { up: "73%", right: "67%", left: "63%", down: "23%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "trap", level: 5 },
    { board: "2,0,4,2,32,2,8,2,128,64,16,8,256,2,64,2", solutions: ["down", "right"], moves: { down: "28%", right: "28%", up: "23%", left: "18%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "chain", level: 5 },
    { board: "32,128,256,512,64,32,8,0,16,8,4,0,2,2,0,0", solutions: ["right"], moves: { right: "62%", left: "55%", down: "21%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "link", level: 5 },
    { board: "1024,512,256,32,64,16,4,2,16,4,2,2,4,0,0,0", solutions: ["up"], moves: { up: "59%", left: "52%", right: "52%", down: "22%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row", level: 5 },
    { board: "4,2,0,0,8,8,2,0,64,32,16,0,256,128,2,16", solutions: ["up"], moves: { up: "64%", left: "58%", right: "50%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "trap-missed", level: 5 },
    { board: "4096,16,2,8,2,512,8,4,8,128,64,0,32,8,2,2", solutions: ["down"], moves: { down: "36%", left: "31%", up: "29%", right: "22%" }, goal: 8192, scale: "Chance of making 8192, for a player who makes it in half their games (estimate)", theme: "trap-missed", level: 5 },
    { board: "0,0,0,2,2,8,16,4,0,8,128,32,128,256,512,1024", solutions: ["left"], moves: { left: "73%", down: "56%", up: "8.8%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "link", level: 5 },
    { board: "0,4,4,2,2,16,32,64,32,64,128,256,128,512,1024,2048", solutions: ["right"], moves: { right: "83%", left: "69%", up: "50%" }, goal: 4096, scale: "Chance of making 4096, for a player who makes it in half their games (estimate)", theme: "wedge", level: 5 },
    { board: "1024,32,16,8,512,16,8,2,0,16,8,2,0,4,8,2", solutions: ["left"], moves: { left: "66%", up: "56%", down: "45%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row-missed", level: 5 },
    { board: "0,0,0,512,0,4,0,8,2,64,64,4,8,32,4,2", solutions: ["up"], moves: { up: "36%", right: "27%", left: "25%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "lookahead", level: 5 },
    { board: "16,64,128,2,2,64,64,256,4,16,128,1024,8,2,32,4096", solutions: ["up"], moves: { up: "50%", right: "41%", left: "1.7%", down: "0%" }, goal: 8192, scale: "Chance of making 8192, for a player who makes it in half their games (estimate)", theme: "trap-missed", level: 5 },
    { board: "0,0,0,2,2,16,64,128,2,16,16,256,4,2,8,1024", solutions: ["right"], moves: { right: "67%", down: "57%", up: "56%", left: "27%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "chain", level: 5 },
    { board: "1024,256,128,16,64,16,8,0,16,4,2,0,8,0,0,2", solutions: ["right"], moves: { right: "64%", left: "55%", up: "51%", down: "28%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "link", level: 5 },
    { board: "1024,32,2,8,16,128,16,2,0,4,0,0,0,0,2,0", solutions: ["down"], moves: { down: "39%", left: "31%", up: "31%", right: "30%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "trap-missed", level: 5 },
    { board: "1024,256,128,16,64,16,8,0,2,8,4,0,2,0,0,4", solutions: ["right"], moves: { right: "62%", left: "53%", up: "42%", down: "26%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "link", level: 5 },
    { board: "2,0,2,16,0,4,8,16,256,32,8,4,512,16,4,2", solutions: ["left"], moves: { left: "46%", right: "37%", down: "34%", up: "29%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row-missed", level: 5 },
    { board: "2,2,4,32,0,2,64,64,4,8,128,512,2,4,64,256", solutions: ["up"], moves: { up: "26%", down: "20%", right: "19%", left: "15%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "lookahead", level: 5 },
    { board: "0,0,256,1024,2,32,32,64,8,8,16,2,4,4,2,8", solutions: ["up"], moves: { up: "53%", right: "46%", left: "44%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row-missed", level: 5 },
    { board: "512,1024,2048,1024,128,64,32,4,8,16,4,0,0,0,0,4", solutions: ["right", "left"], moves: { right: "60%", left: "60%", up: "53%", down: "44%" }, goal: 4096, scale: "Chance of making 4096, for a player who makes it in half their games (estimate)", theme: "edge", level: 5 },
    { board: "16,0,2,0,2,4,8,32,4,8,32,128,2,16,64,256", solutions: ["right"], moves: { right: "60%", left: "52%", up: "38%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row-missed", level: 5 },
    { board: "0,0,0,4,0,0,4,8,2,8,8,128,4,16,64,512", solutions: ["up"], moves: { up: "60%", right: "53%", left: "51%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "link", level: 5 },
    { board: "0,4,4,0,128,32,32,8,256,64,32,8,512,256,64,16", solutions: ["left"], moves: { left: "63%", down: "56%", right: "30%", up: "28%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row-missed", level: 5 },
    { board: "0,2,0,16,0,4,8,32,8,2,32,128,4,4,64,512", solutions: ["up"], moves: { up: "50%", right: "44%", left: "36%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "pair", level: 5 },
    { board: "0,2,2,4,0,4,4,16,2,128,256,2,128,512,2048,4096", solutions: ["up"], moves: { up: "63%", left: "57%", right: "56%" }, goal: 8192, scale: "Chance of making 8192, for a player who makes it in half their games (estimate)", theme: "lookahead", level: 5 },
    { board: "4096,512,8,16,64,256,128,4,32,32,4,2,4,2,0,0", solutions: ["down"], moves: { down: "46%", left: "39%", right: "36%" }, goal: 8192, scale: "Chance of making 8192, for a player who makes it in half their games (estimate)", theme: "lookahead", level: 5 },
    { board: "1024,512,256,32,128,64,4,4,8,4,8,0,4,0,0,0", solutions: ["right"], moves: { right: "58%", left: "52%", down: "13%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "row", level: 5 },
    { board: "1024,512,128,16,64,4,4,0,16,2,0,2,4,0,0,0", solutions: ["right"], moves: { right: "71%", left: "65%", up: "60%", down: "24%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "link", level: 5 },
    { board: "1024,64,16,2,512,8,2,4,128,4,0,0,8,2,2,0", solutions: ["left"], moves: { left: "56%", up: "49%", down: "46%", right: "24%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "wedge", level: 5 },
    { board: "2,4,32,512,64,16,4,0,16,8,4,0,4,4,2,0", solutions: ["right"], moves: { right: "53%", up: "47%", left: "46%", down: "44%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "link", level: 5 },
    { board: "4,512,0,2,256,64,2,4,128,32,4,2,64,8,16,8", solutions: ["up"], moves: { up: "42%", left: "34%", right: "4.5%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "link", level: 5 },
    { board: "2048,256,8,4,2,512,128,4,128,64,16,0,64,32,0,2", solutions: ["right"], moves: { right: "32%", left: "26%", up: "25%", down: "21%" }, goal: 4096, scale: "Chance of making 4096, for a player who makes it in half their games (estimate)", theme: "trap-missed", level: 5 },
    { board: "256,512,128,128,2,2,4,4,2,0,2,8,0,0,0,0", solutions: ["down"], moves: { down: "52%", up: "46%", right: "45%", left: "45%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "lookahead", level: 5 },
    { board: "4,0,0,0,32,2,0,0,1024,32,8,2,128,32,0,4", solutions: ["right", "left"], moves: { right: "54%", left: "53%", down: "48%", up: "41%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "lookahead", level: 5 },
    { board: "0,2,2,0,4,4,8,0,8,32,16,0,128,256,128,8", solutions: ["up"], moves: { up: "36%", right: "31%", left: "25%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "lookahead", level: 5 },
    { board: "4,2,0,0,8,8,2,2,64,16,8,4,8,128,32,16", solutions: ["right"], moves: { right: "51%", left: "45%", up: "39%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "chain", level: 5 },
    { board: "0,2,2,8,0,8,8,16,32,128,16,2,128,256,512,64", solutions: ["up"], moves: { up: "33%", left: "22%", right: "19%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "lookahead", level: 5 },
    { board: "2,2,16,1024,0,4,32,128,0,2,256,8,2,32,8,128", solutions: ["left"], moves: { left: "14%", right: "8.9%", down: "8.6%", up: "8.5%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "trap-missed", level: 5 },
    { board: "128,4,0,0,256,16,16,2,64,32,4,4,16,8,2,2", solutions: ["right"], moves: { right: "48%", up: "37%", left: "34%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "trap", level: 5 },
    { board: "128,0,0,0,1024,64,8,2,64,8,4,0,8,4,2,4", solutions: ["right"], moves: { right: "59%", down: "51%", up: "50%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "pair", level: 5 },
    { board: "4,4,0,2,8,32,0,0,128,64,128,2,2,8,4,1024", solutions: ["up"], moves: { up: "30%", left: "24%", right: "20%", down: "19%" }, goal: 2048, scale: "Chance of making 2048, for a player who makes it in half their games (estimate)", theme: "lookahead", level: 5 }
  ];

  // src/practice/shipped.js
  var shipped;
  function listedTheme(kind) {
    return Object.entries(practice_default.foldedThemes).find(([folded]) => folded === kind)?.[1] ?? kind;
  }
  function shippedPuzzles() {
    const { easiest, hardest } = practice_default.rating;
    return shipped ??= puzzles_default.map((data, place) => {
      const puzzle = Puzzle.fromObject(data);
      const difficulty = Math.round(easiest + (hardest - easiest) * place / (puzzles_default.length - 1));
      return { puzzle, key: puzzle.key, theme: listedTheme(data.theme), difficulty };
    });
  }
  function puzzleThemes() {
    const used = new Set(puzzles_default.map(({ theme }) => listedTheme(theme)));
    return new Map(Object.entries(THEMES).filter(([theme]) => used.has(theme)));
  }
  function puzzleMark(puzzle) {
    return `puzzle:${puzzle.key}`;
  }
  function dailyPuzzle(day) {
    const { leastLevel, stride } = practice_default.daily;
    const number = Date.parse(day) / 864e5;
    const pool = puzzles_default.filter(({ level, theme }) => level >= leastLevel && theme !== LOOKAHEAD);
    const puzzle = Puzzle.fromObject(pool[number * stride % pool.length]);
    return puzzle.turned(1 + Math.floor(number / pool.length) % 7);
  }

  // src/practice/tries.js
  function merged(own, other) {
    const [first] = [own, other].sort(
      (one, two) => Number(!one.outcome) - Number(!two.outcome) || (one.outcome ? one.moves - two.moves : two.judged - one.judged || two.moves - one.moves) || JSON.stringify(one).localeCompare(JSON.stringify(two))
    );
    return first.outcome ? first : { ...first, helped: own.helped || other.helped };
  }
  var TRIES2 = new Collection({
    kind: "try",
    section: "tries",
    noun: "results of practice",
    checked({ of, start, outcome, helped, moves, judged, matched }) {
      const isSound = [of, start].every((text) => typeof text === "string") && ["", "reached", "missed"].includes(outcome) && [moves, judged, matched, judged - matched].every((count) => Number.isSafeInteger(count) && count >= 0);
      if (!isSound) throw new InputError("a result is damaged");
      return { of, start, outcome, helped: Boolean(helped), moves, judged, matched };
    },
    merged
  });
  function noteTry(store, seed, result) {
    if (!TRIES2.get(store, String(seed))?.outcome) TRIES2.put(store, String(seed), result);
  }
  function allTries(store) {
    return [...TRIES2.all(store).values()];
  }
  function isPassed({ outcome, helped }) {
    return outcome === "reached" && !helped;
  }

  // src/practice/course.js
  var SKILLS = course_default.skills;
  var POSITIONS = course_positions_default;
  var STEPS_FOR_ERROR = new Map(Object.entries(course_default.stepsForError));
  function tasksOf(skill) {
    return POSITIONS[skill].map((position) => {
      const whole = { ...SKILLS[skill], ...position };
      return { ...whole, task: fillBlanks(whole.task, { tile: String(whole.tile), moves: String(whole.moves) }) };
    });
  }
  function titleOf(exercise) {
    const [kind, name] = exercise.split(":");
    if (kind === "book") return bookTitle(name);
    return kind === "play" ? SKILLS[name].title : String(lessons_default.find(({ id }) => id === name)?.title);
  }
  var Course = class {
    /** @param {Store} store */
    constructor(store) {
      const { done } = new Notebook(store);
      const passes = allTries(store).filter(isPassed);
      const stepOf = (exercise) => {
        const boards = new Set(passes.filter(({ of }) => of === exercise).map(({ start }) => start));
        const needed = exercise.startsWith("play:") ? course_default.positionsToFinish : 1;
        const passed = Math.min(boards.size + Number(done.has(exercise)), needed);
        return { exercise, title: titleOf(exercise), passed, needed, isDone: passed === needed };
      };
      this.chapters = course_default.chapters.map(({ title, steps }) => ({ title, steps: steps.map(stepOf) }));
      this.steps = this.chapters.flatMap(({ steps }) => steps);
    }
    /** @param {string} exercise */
    step(exercise) {
      return this.steps.find((step2) => step2.exercise === exercise);
    }
    /** The first unfinished step after this one, or else before it. @param {string} exercise */
    stepAfter(exercise) {
      const place = this.steps.findIndex((step2) => step2.exercise === exercise);
      return [...this.steps.slice(place + 1), ...this.steps.slice(0, place)].find(({ isDone }) => !isDone);
    }
    /** The steps that are about a kind of error, in order. @param {string} kind */
    #stepsFor(kind) {
      return this.steps.filter(({ exercise }) => STEPS_FOR_ERROR.get(kind)?.includes(exercise));
    }
    /** What to do about a kind of error: an unfinished step, or else its puzzles. @param {string} kind */
    exerciseFor(kind) {
      const theme = listedTheme(kind);
      const puzzles = { exercise: `puzzles:${theme}`, title: `Puzzles: ${puzzleThemes().get(theme)?.toLowerCase() ?? "any theme"}` };
      return this.#stepsFor(kind).find(({ isDone }) => !isDone) ?? puzzles;
    }
    /**
     * An unfinished step for the first of these errors that has one, or else the path's first, or else puzzles.
     * @param {{kind: string, title: string}[]} errors The commonest first.
     * @param {number} bestTile Of the player's games. One who has come some way needs no lesson in merging.
     * @returns {{exercise: string, title: string, why: string}}
     */
    suggestion(errors, bestTile = 0) {
      const forError = ({ exercise, title }, place2) => {
        const why = practiceSentence(place2 ? "next-common" : "next-commonest", { error: errors[place2].title.toLowerCase() });
        return { exercise, title, why };
      };
      for (const [place2, { kind }] of errors.entries()) {
        const step2 = this.#stepsFor(kind).find(({ isDone }) => !isDone);
        if (step2) return forError(step2, place2);
      }
      const place = this.steps.findIndex(({ isDone }, at) => !isDone && (at || bestTile < course_default.skipsFirstStepFrom));
      if (place >= 0) {
        const { exercise, title } = this.steps[place];
        return { exercise, title, why: practiceSentence("next-in-path", { number: place + 1, count: this.steps.length }) };
      }
      if (errors.length) return forError(this.exerciseFor(errors[0].kind), 0);
      return { exercise: "puzzles:all", title: "Puzzles", why: practiceSentence("next-after-course") };
    }
  };

  // src/practice/finder.js
  async function confirmedPuzzle(adviser, { board: text, goal, played, before, shown: shown2, ...judged }) {
    const board = parseBoard(text);
    const values = (
      /** @type {Values} */
      judged.values
    );
    const { scale, reason, ...hint } = await adviser.hint(board, { goal });
    const exact = scale.exact && hint.values[played] === values[played];
    const order = DIRECTIONS.filter((move) => move in values).sort((one, other) => values[other] - values[one]);
    const top = values[order[0]];
    const severity = (move) => scale.unit === "points" ? (top - values[move]) / Math.max(before, 1) : severityOf(top, values[move]);
    const [solutions, wrong] = Puzzle.split(order, severity, exact) ?? [[], []];
    if (!wrong.includes(played)) return null;
    const moves = Object.fromEntries([...solutions, played, ...wrong].map((move) => [move, shown2[move]]));
    const fields = { solutions, moves, goal, exact };
    if (exact)
      return new Puzzle(board, { ...fields, scale: scale.label, win_in: Number(reason.kind === "win") });
    if (scale.unit !== "chance") return null;
    const { nodes, margin, nearSum, mostSure } = practice_default.deeperSearch;
    const deep = await adviser.search(board, { goal, nodes });
    const isNear = board.cells.reduce((sum, tile) => sum + tile) >= goal - nearSum;
    if (isNear && wrong.some((move) => deep.values[DIRECTIONS.indexOf(move)] >= mostSure)) return null;
    const gaps = survivalGaps(
      Object.fromEntries(order.map((move) => [move, deep.values[DIRECTIONS.indexOf(move)]])),
      DIRECTIONS[deep.best]
    );
    const gapOf = (move) => gaps[move];
    if (Math.min(...wrong.map(gapOf)) - Math.max(...solutions.map(gapOf)) < margin) return null;
    const { label } = scaleFor(board, goal);
    return new Puzzle(board, { ...fields, scale: label, win_in: deep.winIn });
  }
  function ownMoves({ timeline, marks, fours }, unaided) {
    if (fours !== FOURS) return 0;
    if (!marks.includes("autoplay")) return timeline.length;
    const most = unaided.marks.includes("autoplay") ? 0 : Math.min(timeline.length, unaided.timeline.length);
    let count = 0;
    while (count < most && timeline.stepAt(count).direction === unaided.timeline.stepAt(count).direction)
      count++;
    return count;
  }

  // src/practice/rating.js
  var RULES3 = practice_default.rating;
  var ANSWERS = new Collection({
    kind: "answer",
    section: "puzzleAnswers",
    noun: "answers to puzzles",
    checked({ at, right, difficulty }) {
      if (![at, difficulty].every(Number.isSafeInteger) || typeof right !== "boolean")
        throw new InputError("an answer is damaged");
      return { at, right, difficulty };
    },
    merged: (own, other) => (own.at - other.at || Number(own.right) - Number(other.right)) <= 0 ? own : other
  });
  var Rating = class {
    #store;
    /** @param {Store} store */
    constructor(store) {
      this.#store = store;
    }
    /** The earliest first. */
    get answers() {
      return [...ANSWERS.all(this.#store).values()].sort((one, other) => one.at - other.at);
    }
    /** The rating at the start, and after each answer: Elo's rule, with steps that begin large. */
    get history() {
      const ratings = [RULES3.first];
      for (const [count, { right, difficulty }] of this.answers.entries()) {
        const expected = 1 / (1 + 10 ** ((difficulty - ratings[count]) / 400));
        const step2 = Math.max(RULES3.firstStep / (1 + count / RULES3.stepHalvesAfter), RULES3.leastStep);
        ratings.push(ratings[count] + step2 * (Number(right) - expected));
      }
      return ratings.map(Math.round);
    }
    get value() {
      return (
        /** @type {number} */
        this.history.at(-1)
      );
    }
    /**
     * Note an answer, unless that puzzle has one. It comes after the others even if the clock has gone back.
     * @param {{key: string, difficulty: number}} puzzle @param {boolean} right
     */
    answer({ key, difficulty }, right, now = Date.now()) {
      const at = Math.max(now, (this.answers.at(-1)?.at ?? 0) + 1);
      if (!ANSWERS.get(this.#store, key)) ANSWERS.put(this.#store, key, { at, right, difficulty });
    }
    /**
     * The one that suits the rating best: a little below it, so that most answers are right.
     * @template {{difficulty: number}} Rated @param {Rated[]} puzzles @returns {Rated | undefined}
     */
    choose(puzzles) {
      const wanted = this.value - RULES3.aimBelow;
      const distance = ({ difficulty }) => Math.abs(difficulty - wanted);
      return puzzles.toSorted((one, other) => distance(one) - distance(other))[0];
    }
  };

  // src/practice/drill-log.js
  var LOGS = new Collection({
    kind: "drill",
    section: "drills",
    noun: "drills",
    checked: ({ attempt, earlier }) => ({ attempt: soundOrNull(attempt), earlier: soundOrNull(earlier) }),
    /** There is room for two attempts, and those in play come first. Of two copies of one, the longer is kept. */
    merged(own, other) {
      const bySeed = /* @__PURE__ */ new Map();
      for (const each of [own.attempt, other.attempt, own.earlier, other.earlier])
        if (each && each.steps.length > (bySeed.get(each.seed)?.steps.length ?? 0)) bySeed.set(each.seed, each);
      if ([...bySeed.values()].every((each) => each === own.attempt || each === own.earlier)) return own;
      const [attempt, earlier = null] = bySeed.values();
      return { attempt, earlier };
    }
  });
  var DrillLog = class {
    /** @type {DrillAttempt | null} */
    attempt;
    /** The last attempt that had moves. @type {DrillAttempt | null} */
    earlier;
    #store;
    #exercise;
    #id;
    /** @param {Store} store @param {string} exercise `play:SKILL`, `book:NAME` or `drill:TABLE`. */
    constructor(store, exercise) {
      this.#store = store;
      this.#exercise = exercise;
      this.#id = exercise.replace(/^drill:/, "");
      const saved = LOGS.get(store, this.#id);
      [this.attempt, this.earlier] = [saved?.attempt ?? null, saved?.earlier ?? null];
    }
    get steps() {
      return this.attempt?.steps ?? [];
    }
    /** @param {number} seed @param {string} start */
    begin(seed, start, { pasted = false } = {}) {
      if (this.steps.length) this.earlier = this.attempt;
      this.attempt = { seed, start, steps: [], match: { moves: 0, matched: 0, kept: 1 }, pasted };
      this.#save();
    }
    /**
     * Add a move, and note the try's result so far.
     * @param {DrillStep} played
     * @param {{matched: boolean, kept: number} | null} judged Null if the move does not count.
     * @param {Try["outcome"]} outcome
     */
    add(played, judged, outcome) {
      if (!this.attempt) return;
      const { seed, start, steps, match, helped, pasted } = this.attempt;
      if (judged) {
        match.moves += 1;
        match.matched += Number(judged.matched);
        match.kept *= judged.kept;
      }
      steps.push(played);
      this.#save();
      noteTry(this.#store, seed, {
        of: pasted ? this.#exercise.replace(/^\w+/, "pasted") : this.#exercise,
        start,
        outcome,
        helped: Boolean(helped) || steps.some(([, , , isOwn]) => !isOwn),
        moves: steps.length,
        judged: match.moves,
        matched: match.matched
      });
    }
    markHelped() {
      if (!this.attempt || this.attempt.helped) return;
      this.attempt.helped = true;
      this.#save();
    }
    get canUndo() {
      return this.steps.length > 0 || this.earlier !== null;
    }
    /** Take back a move, which is help; or where there is none, the new board. */
    undo() {
      if (this.steps.pop()) this.markHelped();
      else [this.attempt, this.earlier] = [this.earlier, null];
      this.#save();
    }
    #save() {
      LOGS.put(this.#store, this.#id, { attempt: this.attempt, earlier: this.earlier });
    }
  };
  function soundOrNull(data) {
    const { seed, start, steps, match } = data ?? {};
    const isShaped = [seed, match?.moves, match?.matched].every(Number.isSafeInteger) && Number.isFinite(match.kept) && typeof start === "string" && Array.isArray(steps) && steps.every(Array.isArray);
    return isShaped && unlessInvalid(() => positionOf(data)) ? data : null;
  }
  function positionOf({ start, steps }, moves = steps.length) {
    let position = { board: parseBoard(start), score: 0 };
    for (const [move, cell, tile] of steps.slice(0, moves)) {
      if (!position || !DIRECTIONS.includes(move) || tile !== 2 && tile !== 4) return null;
      position = step(position, move, ({ cells }) => cells[cell] === 0 ? { cell, tile } : null)?.after ?? null;
    }
    return position;
  }

  // src/app/practice/drill-sources.js
  async function loadBookDrill(books, name) {
    const book = await books.load(name).catch(() => {
      throw new InputError("its book could not be fetched. The first time, that needs a connection");
    });
    return new BookDrill(book);
  }
  function bookSource(books, name) {
    return {
      kind: "book",
      title: bookTitle(name),
      async start(seed, saved) {
        const drill = await loadBookDrill(books, name);
        return drill.position(saved ? parseBoard(saved) : drill.deal(seed));
      },
      turn: async ({ board, move, seed, moves }) => (await loadBookDrill(books, name)).turn(board, move, seed, moves)
    };
  }
  function tableSource(server, name) {
    return {
      kind: "drill",
      title: name,
      start: (seed, _, signal) => server.drill({ name, seed }, signal),
      turn: (turn, signal) => server.drill({ name, ...turn, board: boardText(turn.board) }, signal)
    };
  }

  // src/app/practice/drill-choice.js
  var DrillChoice = class {
    /** @type {DrillOffer[]} */
    #offers = [];
    #listing = new Task();
    #checking = new Task();
    #targets = byId("drill-target", HTMLSelectElement);
    #parts;
    /** @param {PracticeParts} parts */
    constructor(parts) {
      this.#parts = parts;
      byId("table-drills").hidden = !SERVED;
      onClick("drill-pasted", () => this.#startPasted());
      onClick("drill-start", () => parts.start(`drill:${this.#targets.value}`));
      byId("drill-subjects").addEventListener("change", () => this.#listTargets());
      this.#targets.addEventListener("change", () => this.#describeTable());
      onDialogChange(() => byId("learn", HTMLDialogElement).open || this.#checking.cancel());
    }
    show() {
      const books = Object.keys(DRILL_BOOKS).map(
        (name) => element(
          "button",
          { onclick: () => this.#parts.start(`book:${name}`) },
          this.#blockPicture(bareBlock(name)),
          element("b", {}, bookTitle(name)),
          " ",
          element("small", {}, this.#results((of) => of === `book:${name}`) || "Not tried yet")
        )
      );
      byId("book-drills").replaceChildren(...books);
      setText("pasted-note", this.#results((of) => of.startsWith("pasted:")));
      if (SERVED) this.#askForTables();
    }
    /** @param {Board} board */
    #blockPicture({ cells }) {
      const tiles = cells.map((tile) => tile ? tileChip(tile, this.#parts.appearance.dark) : element("span", { className: "chip" }));
      return element("span", { className: "block-picture", ariaHidden: "true" }, ...tiles);
    }
    /** The player's results in some drills, or nothing. @param {(of: string) => boolean} isIncluded */
    #results(isIncluded, hasTarget = true) {
      const tries = allTries(this.#parts.store).filter(({ of }) => isIncluded(of));
      const ended = tries.filter(({ outcome }) => outcome).length;
      const total = (name) => tries.reduce((sum, each) => sum + each[name], 0);
      const facts = [
        hasTarget && ended > 0 && `Won ${tries.filter(isPassed).length} of ${ended} unaided`,
        total("judged") > 0 && `${Math.floor(100 * total("matched") / total("judged"))}% match`
      ];
      return facts.filter(Boolean).join(",\n");
    }
    #startPasted() {
      setText("pasted-note", "Looking in the book.");
      this.#checking.start(
        async (signal) => {
          const board = parseBoard(byId("drill-board", HTMLTextAreaElement).value);
          const name = bookFor(board);
          (await loadBookDrill(this.#parts.adviser.books, name)).check(board);
          if (signal.aborted) return;
          new DrillLog(this.#parts.store, `book:${name}`).begin(freshSeed(), boardText(board), { pasted: true });
          this.#parts.start(`book:${name}`);
        },
        (reason) => setText("pasted-note", sentence(`No drill can start: ${reason}`))
      );
    }
    get #subject() {
      return byId("drill-subjects").querySelector("input:checked")?.getAttribute("value");
    }
    #askForTables() {
      if (!this.#offers.length) setText("drill-note", "Asking the server for its drills.");
      this.#listing.start(
        async (signal) => {
          this.#offers = await this.#parts.server.drills(signal);
          const pictures = new Map(this.#offers.map(({ subject, picture }) => [subject, picture]));
          const chosen = this.#subject ?? this.#offers[0].subject;
          const choices = [...pictures].map(([subject, picture]) => subjectChoice(subject, picture, subject === chosen));
          byId("drill-subjects").replaceChildren(...choices);
          this.#listTargets();
          byId("drill-choice").hidden = false;
        },
        (reason) => {
          byId("drill-choice").hidden = true;
          setText("drill-note", sentence(`The server lists no drills: ${reason}`));
        }
      );
    }
    /** The choice stays, if it is still on offer. */
    #listTargets() {
      const chosen = this.#targets.value;
      const offers = this.#offers.filter(({ subject }) => subject === this.#subject);
      this.#targets.replaceChildren(
        ...offers.map(({ name, target }) => new Option(String(target ?? "Score"), name, false, name === chosen))
      );
      this.#describeTable();
    }
    #describeTable() {
      const offer = this.#offers.find(({ name }) => name === this.#targets.value);
      if (!offer) return;
      const results = this.#results((of) => of === `drill:${offer.name}`, offer.target !== null);
      const words = [offer.task, !offer.built && `The first start ${offer.cost}.`, results];
      setText("drill-note", words.filter(Boolean).join(" "));
    }
  };
  function subjectChoice(subject, picture, checked2) {
    const cells = picture.flat().map((isWall) => element("i", { className: isWall ? "wall" : "" }));
    const miniature = element("span", { className: "miniature" }, ...cells);
    miniature.style.setProperty("--columns", String(picture[0].length));
    const input = element("input", { type: "radio", name: "drill-subject", value: subject, checked: checked2 });
    return element("label", {}, input, element("span", { className: "preset" }, miniature, sizeLabel(subject)));
  }

  // src/app/practice/dialog.js
  var TABS = (
    /** @type {const} */
    ["course", "puzzles", "drills"]
  );
  var STEP_KINDS = { lesson: "Lesson", play: "Play it out", book: "Drill" };
  var GRAPH = { answers: 50, span: 200 };
  var LearnDialog = class {
    #theme = byId("puzzle-theme", HTMLSelectElement);
    #parts;
    #drills;
    /** @param {PracticeParts} parts */
    constructor(parts) {
      this.#parts = parts;
      this.#drills = new DrillChoice(parts);
      this.#theme.append(...[...puzzleThemes()].map(([theme, title]) => new Option(title, theme)));
      byId("learn-tabs").addEventListener("change", () => this.#showTab());
      onClick("learn-next", () => parts.start(parts.suggestion().exercise));
      onClick("learn-notebook", () => parts.start("notebook"));
      onClick("puzzles-start", () => parts.start(`puzzles:${this.#theme.value}`));
    }
    /** @param {(typeof TABS)[number]} [tab] By default, the one that was open last. */
    open(tab) {
      if (tab) byId(`tab-${tab}`, HTMLInputElement).checked = true;
      this.#showTab();
      openDialog("learn");
    }
    #showTab() {
      const show = { course: () => this.#showCourse(), puzzles: () => this.#showPuzzles(), drills: () => this.#drills.show() };
      for (const tab of TABS) {
        const isChosen = byId(`tab-${tab}`, HTMLInputElement).checked;
        byId(`learn-${tab}`).hidden = !isChosen;
        if (isChosen) show[tab]();
      }
    }
    #showCourse() {
      const { title, why } = this.#parts.suggestion();
      setText("learn-next-title", title);
      setText("learn-next-why", why);
      const chapters = new Course(this.#parts.store).chapters.map(({ title: title2, steps }) => {
        const count = element("small", {}, `${steps.filter(({ isDone }) => isDone).length} of ${steps.length}`);
        const list = element("ol", {}, ...steps.map((step2) => this.#stepItem(step2)));
        return element("details", { name: "chapter" }, element("summary", {}, title2, " ", count), list);
      });
      byId("chapters").replaceChildren(...chapters);
    }
    /** @param {Step} step */
    #stepItem({ exercise, title, passed, needed, isDone }) {
      const badge = element("b", { ariaHidden: "true", className: isDone ? "done" : "" }, isDone ? "\u2713" : "");
      const state = isDone ? "Finished" : passed ? `${passed} of ${needed}` : STEP_KINDS[exercise.split(":")[0]];
      const onclick = () => this.#parts.start(exercise);
      return element("li", {}, element("button", { onclick }, badge, title, " ", element("small", {}, state)));
    }
    #showPuzzles() {
      const { notebook, rating } = this.#parts;
      const [{ answers, history: history2 }, { cards }] = [rating, notebook];
      const right = answers.filter((answer) => answer.right).length;
      setText("rating", String(history2.at(-1)));
      setText(
        "rating-facts",
        answers.length ? factLine(`${right} of ${answers.length} right`, `best ${Math.max(...history2)}`) : "Everyone starts here"
      );
      drawGraph(history2.slice(-1 - GRAPH.answers));
      byId("learn-notebook").hidden = !cards.length;
      setText("notebook-count", `${notebook.due(secondsNow()).length} due, of ${counted(cards.length, "error")}`);
    }
  };
  function drawGraph(ratings) {
    const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
    const span = Math.max(most - least, GRAPH.span);
    const points = ratings.map((rating, at) => [at / (ratings.length - 1), 0.5 + ((least + most) / 2 - rating) / span]);
    byId("rating-graph").querySelector("polyline")?.setAttribute("points", ratings.length > 1 ? points.join(" ") : "");
  }

  // src/practice/puzzle-sources.js
  function notebookSource(notebook) {
    return {
      title: practiceSentence("title-notebook"),
      next: () => notebook.due(secondsNow())[0] ?? notebook.whyNoneIsDue(secondsNow()),
      isNotebook: true
    };
  }
  function ratedSource(notebook, rating, theme) {
    const title = puzzleThemes().get(theme);
    const all = shippedPuzzles().filter((each) => !title || each.theme === theme);
    const { done } = notebook;
    const unanswered = all.filter((each) => !done.has(puzzleMark(each)));
    const waiting = new Set(unanswered.length ? unanswered : all);
    let [latest, change] = [all[0], ""];
    return {
      title: title ?? "Puzzles",
      next() {
        const chosen = rating.choose([...waiting]);
        change = "";
        if (!chosen) return practiceSentence("puzzles-done");
        waiting.delete(latest = chosen);
        return chosen.puzzle;
      },
      wasAnswered: () => notebook.done.has(puzzleMark(latest)),
      answer: (isRight) => change = rate(notebook, rating, latest, isRight),
      standing: () => `rating ${rating.value}${change}`
    };
  }
  function dailySource(notebook, rating, day) {
    const puzzle = dailyPuzzle(day);
    const shipped2 = (
      /** @type {ShippedPuzzle} */
      shippedPuzzles().find(({ key }) => key === puzzle.key)
    );
    let change = "";
    return {
      title: practiceSentence("title-daily"),
      next: () => puzzle,
      wasAnswered: () => notebook.done.has(`daily:${day}`),
      answer(isRight) {
        notebook.markDone(`daily:${day}`);
        change = rate(notebook, rating, shipped2, isRight);
      },
      // A newcomer has not heard of the rating yet.
      standing: () => change && rating.answers.length > 1 ? `rating ${rating.value}${change}` : "",
      isSingle: true
    };
  }
  function rate(notebook, rating, puzzle, isRight) {
    if (notebook.done.has(puzzleMark(puzzle))) return "";
    const before = rating.value;
    rating.answer(puzzle, isRight);
    notebook.markDone(puzzleMark(puzzle));
    return ` (${isRight ? "+" : "\u2212"}${Math.abs(rating.value - before)})`;
  }

  // src/app/practice/drill.js
  var AUTOPLAY_MS = 400;
  var LEAST_KEPT = 0.98;
  var DrillRun = class {
    /** The board that is shown. @type {DrillPosition | null} */
    #position = null;
    /** The start board's. @type {DrillHint | null} */
    #start = null;
    /** The move that was taken back on this board, because the book lacks it. @type {Direction | null} */
    #takenBack = null;
    #hasFailed = false;
    #showsValues = false;
    #isPlayingItself = false;
    /** Commands wait their turn here, so that no key is lost while the source answers. */
    #queue = Promise.resolve();
    #leaving = new AbortController();
    #timer = 0;
    #panel;
    #notebook;
    #source;
    #log;
    /** @param {PracticePanel} panel @param {Notebook} notebook @param {DrillSource} source @param {DrillLog} log */
    constructor(panel, notebook, source, log) {
      this.#panel = panel;
      this.#notebook = notebook;
      this.#source = source;
      this.#log = log;
    }
    get #hint() {
      return this.#position?.hint;
    }
    /** Go on with the saved attempt, if there is one. */
    begin() {
      const waiting = this.#source.kind === "book" ? "Getting the book, which is about 5 MB." : "Getting the table ready.";
      this.#panel.ask(emptyBoard(STANDARD), waiting);
      this.#refresh();
      this.#command(async () => {
        const { attempt } = this.#log;
        if (!attempt) return this.#deal();
        await this.#visit(attempt, attempt.steps.length);
        this.#present(attempt.steps.length ? practiceSentence("drill-resumed") : "");
      });
    }
    /** The values are put away, or the new try would count as helped. @param {string} [pasted] */
    restart(pasted) {
      this.#showsValues = false;
      this.#command(() => this.#deal(pasted));
    }
    /** @param {string} [pasted] A start that the player chose. */
    async #deal(pasted) {
      const seed = freshSeed();
      this.#position = await this.#askStart(seed, pasted);
      this.#start = this.#position.hint;
      this.#log.begin(seed, this.#position.board, { pasted: Boolean(pasted) });
      this.#present(this.#log.earlier ? practiceSentence("drill-new") : "");
    }
    /** It builds the table or fetches the book, if need be. @param {number} seed @param {string} [saved] */
    async #askStart(seed, saved) {
      const { signal } = this.#leaving;
      const position = await explainDelay(this.#source.start(seed, saved, signal), signal, byId("practice-text"));
      signal.throwIfAborted();
      return position;
    }
    /** @param {DrillAttempt} attempt @param {number} moves Those before it. @param {Direction} move */
    async #askTurn(attempt, moves, move) {
      const { signal } = this.#leaving;
      const { board, score } = (
        /** @type {Position} */
        positionOf(attempt, moves)
      );
      const turn = await this.#source.turn({ seed: attempt.seed, board, move, moves, score }, signal);
      signal.throwIfAborted();
      return turn;
    }
    /** Ask about the board after so many moves. @param {DrillAttempt} attempt @param {number} moves */
    async #visit(attempt, moves) {
      const isKnown = moves > 0 && this.#position && attempt === this.#log.attempt;
      const start = isKnown ? null : await this.#askStart(attempt.seed, attempt.start);
      this.#position = moves ? await this.#askTurn(attempt, moves - 1, attempt.steps[moves - 1][0]) : start;
      if (start) this.#start = start.hint;
      if (start && !moves) attempt.start = start.board;
    }
    /** Show the position, with its task or its ending. @param {string} news */
    #present(news) {
      const position = (
        /** @type {DrillPosition} */
        this.#position
      );
      const words = [position.ending ? this.#summary(position) : position.task, news];
      this.#takenBack = null;
      this.#panel.ask(parseBoard(position.board), words.join(" ").trim(), { cells: position.goal_cells });
    }
    /** How the drill ended, beside its source's play. The twin of Python's `Drill.summary`. @param {DrillPosition} end */
    #summary({ ending, won }) {
      if (!this.#start) return ending;
      const [{ steps }, { kind }, { scale, order, shown: shown2, values, goal }] = [this.#log, this.#source, this.#start];
      const helped = steps.filter(([, , , isOwn]) => !isOwn).length;
      const counts = { helped: formatNumber(helped), moves: formatNumber(steps.length) };
      const points = {
        score: formatNumber(this.#score),
        value: formatNumber(Math.round(values[order[0]] ?? 0))
      };
      const parts = [
        helped && won ? practiceSentence("drill-won-helped", { target: goal }) : ending,
        helped && practiceSentence(`${kind}-helped`, counts),
        scale.unit === "points" ? practiceSentence("drill-end-points", points) : practiceSentence(`${kind}-end-chance`, { value: String(shown2[order[0]]) })
      ];
      return parts.filter(Boolean).join(" ");
    }
    get #score() {
      return (this.#log.attempt && positionOf(this.#log.attempt)?.score) ?? 0;
    }
    goOn() {
      const move = this.#takenBack;
      if (!this.#position) this.begin();
      else if (this.#position.ending) this.restart();
      else if (move) this.#command(() => this.#play(move, true));
    }
    leave() {
      this.#leaving.abort();
      this.#setPlaying(false);
    }
    /** @param {Direction} direction */
    slide(direction) {
      this.#command(async () => {
        if (this.#hint?.missing?.includes(direction)) this.#takeBack(direction);
        else await this.#play(direction, true);
      });
    }
    reveal() {
      this.#showsValues = !this.#showsValues;
      this.#refresh();
      if (this.#showsValues && this.#hint) announce(describeValues(this.#hint));
    }
    undo() {
      this.#command(async () => {
        const { attempt, earlier, steps } = this.#log;
        const [back, moves] = steps.length ? [attempt, steps.length - 1] : [earlier, earlier?.steps.length];
        if (!back) return;
        await this.#visit(back, moves ?? 0);
        this.#log.undo();
        this.#present(practiceSentence(back === attempt ? "drill-undone" : "drill-resumed"));
      });
    }
    toggleAutoplay() {
      this.#setPlaying(!this.#isPlayingItself);
      if (this.#isPlayingItself) this.#playOn();
    }
    #playOn() {
      this.#enqueue(async () => {
        if (this.#isPlayingItself && this.#hint) await this.#play(this.#hint.order[0], false);
        this.#setPlaying(this.#isPlayingItself && Boolean(this.#hint));
        if (this.#isPlayingItself) this.#timer = setTimeout(() => this.#playOn(), AUTOPLAY_MS);
      });
    }
    /** @param {boolean} isPlaying */
    #setPlaying(isPlaying) {
      clearTimeout(this.#timer);
      this.#isPlayingItself = isPlaying;
      byId("drill-autoplay").ariaPressed = String(isPlaying);
    }
    /** A command of the player's ends autoplay. @param {() => Promise<void>} work */
    #command(work) {
      this.#setPlaying(false);
      this.#enqueue(work);
    }
    /** @param {() => Promise<void>} work */
    #enqueue(work) {
      const { signal } = this.#leaving;
      this.#queue = this.#queue.then(async () => {
        try {
          if (!signal.aborted) await work();
        } catch (error) {
          if (signal.aborted) return;
          this.#hasFailed = true;
          this.#setPlaying(false);
          this.#panel.say(sentence(`The drill cannot go on: ${messageOf(error)}`), { tone: "mistake" });
        }
        if (!signal.aborted) this.#refresh();
      });
    }
    /** @param {Direction} move */
    #takeBack(move) {
      this.#takenBack = move;
      this.#panel.bump(move);
      const values = describeValues(
        /** @type {DrillHint} */
        this.#hint
      );
      this.#panel.say(practiceSentence("book-lacks-move", { move }), { spoken: `${values}.` });
    }
    /** @param {Direction} move @param {boolean} isOwn */
    async #play(move, isOwn) {
      const [position, { attempt, steps }] = [this.#position, this.#log];
      if (!position || position.ending || !attempt) return;
      if (!slide(parseBoard(position.board), move).moved) return this.#panel.bump(move);
      const counts = isOwn && this.#counts(move);
      const answer = this.#position = await this.#askTurn(attempt, steps.length, move);
      const outcome = answer.won ? "reached" : answer.ending ? "missed" : "";
      this.#takenBack = null;
      this.#log.add([move, answer.spawn.cell, answer.spawn.tile, isOwn], counts ? answer : null, outcome);
      this.#tell(answer, move, isOwn);
    }
    /** For the match rate: it was a choice between valued moves, and no take-back has given their values away. @param {Direction} move */
    #counts(move) {
      const order = this.#hint?.order ?? [];
      return order.length > 1 && order.includes(move) && !this.#takenBack;
    }
    /** @param {DrillTurn} answer @param {Direction} move @param {boolean} isOwn */
    #tell(answer, move, isOwn) {
      const spoken = this.#panel.play(move, answer.spawn);
      const usual = isOwn || !answer.hint ? answer.task : practiceSentence(`${this.#source.kind}-perfect`, { move });
      const words = [answer.text, this.#notePuzzle(answer), answer.ending ? this.#summary(answer) : !answer.text && usual];
      const tone = answer.won ? "better" : answer.kept < LEAST_KEPT ? "mistake" : "";
      this.#panel.say(words.filter(Boolean).join(" "), { tone, spoken });
    }
    /** @param {DrillTurn} answer @returns {string} a sentence, if its puzzle is in the notebook */
    #notePuzzle(answer) {
      if (!answer.puzzle) return "";
      const puzzle = Puzzle.fromObject(answer.puzzle);
      this.#notebook.add(puzzle, secondsNow());
      return this.#notebook.isSaved(puzzle) ? practiceSentence("noted") : "";
    }
    #refresh() {
      const { moves = 0, matched = 0, kept = 1 } = this.#log.attempt?.match ?? {};
      const rate2 = moves > 0 && `match ${Math.floor(100 * matched / moves)}% (${matched} of ${moves})`;
      const share = moves > 0 && this.#source.kind === "drill" && `kept ${(100 * kept).toFixed(1)}%`;
      const isForPoints = this.#start?.scale.unit === "points";
      this.#panel.setStatus(this.#source.title, rate2, isForPoints ? `${formatNumber(this.#score)} points` : share);
      this.#showValues(this.#hint);
      this.#showControls();
    }
    /** @param {DrillHint | null | undefined} hint */
    #showValues(hint) {
      if (!hint || !(this.#showsValues || this.#takenBack)) return this.#panel.showValues(null);
      if (this.#showsValues) this.#log.markHelped();
      this.#panel.showValues({ shown: hint.shown, best: hint.equal, caption: `${hint.scale.label}.` });
    }
    #showControls() {
      const [position, move, { attempt }] = [this.#position, this.#takenBack, this.#log];
      byId("drill-chances").ariaPressed = String(this.#showsValues);
      setAvailable("drill-undo", this.#log.canUndo);
      setAvailable("drill-autoplay", Boolean(this.#hint));
      const goOn = () => this.goOn();
      if (!position) return this.#panel.offer(this.#hasFailed && { label: "Try again", act: goOn });
      if (move) return this.#panel.offer({ label: `Play ${move} anyway`, act: goOn });
      this.#panel.offer(
        { label: "New board", act: () => this.restart(), isPrimary: Boolean(position.ending) },
        Boolean(attempt?.pasted && attempt.steps.length) && { label: "Same board", act: () => this.restart(attempt?.start) }
      );
    }
  };
  function describeValues({ order, shown: shown2 }) {
    return order.map((move) => `${move} ${shown2[move]}`).join(", ");
  }

  // src/app/practice/lesson.js
  var LessonRun = class {
    #place = 0;
    #isSolved = false;
    #panel;
    #notebook;
    #lesson;
    #exits;
    /** @param {PracticePanel} panel @param {Notebook} notebook @param {Lesson} lesson @param {Exits} exits */
    constructor(panel, notebook, lesson, exits) {
      this.#panel = panel;
      this.#notebook = notebook;
      this.#lesson = lesson;
      this.#exits = exits;
    }
    get #step() {
      return this.#lesson.steps[this.#place];
    }
    get #puzzle() {
      const board = parseBoard(this.#step.board);
      const solutions = (
        /** @type {Direction[]} */
        this.#step.solutions
      );
      const legal = DIRECTIONS.filter((move) => slide(board, move).moved);
      const moves = Object.fromEntries([...solutions, ...legal].map((move) => [move, ""]));
      return new Puzzle(board, { solutions, moves });
    }
    get #isLastStep() {
      return this.#place + 1 === this.#lesson.steps.length;
    }
    begin() {
      this.#panel.ask(this.#puzzle.board, this.#step.say);
      this.#isSolved = false;
      this.#panel.offer({ label: "Show me", act: () => this.reveal() });
      this.#showStatus();
    }
    /** @param {Direction} direction */
    slide(direction) {
      const [panel, puzzle, { spawn, right }] = [this.#panel, this.#puzzle, this.#step];
      if (this.#isSolved) return;
      if (!puzzle.solutions.includes(direction)) return this.#refuse(puzzle, direction);
      if (spawn) {
        panel.play(direction, { cell: spawn[0], tile: spawn[1] });
        this.#place += 1;
        panel.say(this.#step.say, { spoken: describeBoard(this.#puzzle.board) });
        return this.#showStatus();
      }
      panel.slide(direction);
      if (this.#isLastStep) this.#notebook.markDone(`lesson:${this.#lesson.id}`);
      this.#isSolved = true;
      panel.say(this.#isLastStep ? `${right} ${practiceSentence("lesson-done")}` : `${right}`, { tone: "better" });
      panel.offer({ label: this.#isLastStep ? "Next step" : "Next", act: () => this.goOn(), isPrimary: true });
    }
    reveal() {
      if (this.#isSolved) return;
      const { answer, solutions } = this.#puzzle;
      const text = practiceSentence("shown", { solutions: answer, why: this.#step.wrong });
      this.#panel.say(`${text} Now play it.`, { marks: { move: solutions[0] } });
    }
    goOn() {
      if (!this.#isSolved) return;
      if (this.#isLastStep) return this.#exits.nextStep();
      this.#place += 1;
      this.begin();
    }
    /** @param {Puzzle} puzzle @param {Direction} move */
    #refuse(puzzle, move) {
      const [panel, { wrong }] = [this.#panel, this.#step];
      panel.bump(move);
      if (!puzzle.order.includes(move)) return panel.say(`${practiceSentence("no-move", { move })} ${wrong}`);
      const { text, drawn } = puzzle.reasonAgainst(move);
      const isApt = this.#lesson.themes.includes(drawn.kind);
      const why = isApt ? `${text} ${wrong}` : wrong;
      panel.say(practiceSentence("lesson-wrong", { why }), {
        tone: "mistake",
        marks: isApt ? drawn : void 0
      });
    }
    #showStatus() {
      const { title, steps } = this.#lesson;
      this.#panel.setStatus(title, `${this.#place + 1} of ${steps.length}`);
    }
  };

  // src/app/practice/panel.js
  var BUTTONS = ["practice-next", "practice-second", "practice-third"];
  var PracticePanel = class {
    /** @type {Offer[]} */
    #offers = [];
    #stage;
    /** @param {Stage} stage */
    constructor(stage) {
      this.#stage = stage;
      BUTTONS.forEach((id, at) => onClick(id, () => this.#offers[at].act()));
    }
    /** @param {Board} board */
    show(board) {
      this.#stage.show({ board, score: 0 }, openingMotion(board));
    }
    /** Slide the board that is shown, with no new tile. @param {Direction} direction */
    slide(direction) {
      this.#stage.showSlide({ board: this.#stage.view.board, score: 0 }, direction);
    }
    /** Slide it and land a tile. Gives that in words, for a screen reader. @param {Direction} direction @param {Spawn} spawn */
    play(direction, spawn) {
      const { board } = this.#stage.view;
      const turn = (
        /** @type {Turn} */
        step({ board, score: 0 }, direction, () => spawn)
      );
      this.#stage.showTurn(turn);
      return describeTurn(turn, { hasScore: false });
    }
    /** @param {Direction} direction */
    bump(direction) {
      this.#stage.bump(direction);
    }
    /**
     * @param {string} text
     * @param {{tone?: "better" | "mistake" | "", marks?: Annotation, spoken?: string}} options
     *   `spoken` is for a screen reader, before the text.
     */
    say(text, { tone = "", marks, spoken = "" } = {}) {
      Object.assign(byId("practice-text"), { textContent: text, className: tone });
      byId("practice-words").scrollTop = 0;
      annotate(this.#stage.view, marks ?? null);
      announce(`${spoken} ${text}`.trim());
    }
    /** Like `say`, for words that a screen reader has heard already. @param {string} text @param {Annotation} marks @param {string} spoken */
    carryOn(text, marks, spoken) {
      Object.assign(byId("practice-text"), { textContent: text, className: "" });
      annotate(this.#stage.view, marks);
      announce(spoken);
    }
    /** A new board and what is asked of it. @param {Board} board @param {string} text @param {Annotation} [marks] */
    ask(board, text, marks, spoken = "") {
      this.show(board);
      this.showValues(null);
      this.say(text, { marks, spoken: `${describeBoard(board)} ${spoken}`.trim() });
    }
    /** @param {{shown: HintJson["shown"], best: Direction[], caption: string} | null} values */
    showValues(values) {
      const advice = values && { shown: values.shown, best: values.best[0], equal: values.best };
      fillValues(byId("practice-values"), advice);
      setText("practice-caption", values?.caption ?? "");
    }
    /** A small note under the words, in place of values. @param {string} text */
    note(text) {
      setText("practice-caption", text);
    }
    /** @param {(string | false)[]} facts */
    setStatus(...facts) {
      setText("status", factLine(...facts));
    }
    /** The buttons beside Done, the chief one first. @param {(Offer | false | null)[]} offers */
    offer(...offers) {
      this.#offers = offers.flatMap((each) => each || []);
      BUTTONS.forEach((id, at) => {
        const offer = this.#offers.at(at);
        byId(id).hidden = !offer;
        byId(id).classList.toggle("primary", Boolean(offer?.isPrimary));
        setText(id, offer?.label ?? "");
      });
    }
  };

  // src/practice/play-out.js
  var CORNER = 12;
  var CHAIN_LENGTH = 4;
  function holdsCorner(board) {
    return board.cells[CORNER] === maxTile(board);
  }
  function hasChain(board) {
    const wanted = board.cells.toSorted((one, other) => other - one).slice(0, CHAIN_LENGTH);
    const { neighbours } = new TileLayout(board).geometry;
    const goesOn = (cell, before) => board.cells[cell] === wanted[before.length] && !before.includes(cell) && (before.length + 1 === CHAIN_LENGTH || neighbours[cell].some((next) => goesOn(next, [...before, cell])));
    return goesOn(CORNER, []);
  }
  var AIMS2 = {
    trap: ({ board, ringed, task }) => board.cells[ringed[0]] >= Number(task.tile) && holdsCorner(board),
    corner: ({ board }) => holdsCorner(board),
    chain: ({ board }) => hasChain(board),
    block: ({ moves, task }) => moves === task.moves,
    tile: ({ board, task }) => maxTile(board) >= Number(task.tile)
  };
  var PlayOut = class _PlayOut {
    /** @param {Task} task @param {Board} board @param {number[]} ringed Where those tiles now are. */
    constructor(task, board = parseBoard(task.board), ringed = task.ringed ?? [], moves = 0) {
      this.task = task;
      this.board = board;
      this.ringed = ringed;
      this.moves = moves;
    }
    /** @returns {Outcome} */
    get outcome() {
      const { task } = this;
      if (task.aim === "block" && String(this.ringed) !== String(task.ringed)) return "shifted";
      if (AIMS2[task.aim](this)) return "reached";
      if (!canSlide(this.board)) return "no-move";
      return this.moves === task.moves ? "out-of-moves" : "";
    }
    /** The new tile that a seed gives after a legal move. @param {Direction} move @param {number} seed */
    spawnAfter(move, seed) {
      return (
        /** @type {Spawn} */
        chooseSpawn(slide(this.board, move).board, { seed, fours: FOURS }, this.moves)
      );
    }
    /** @param {Direction} move A legal one. @param {Spawn} [spawn] */
    after(move, spawn) {
      const { board, paths } = slide(this.board, move);
      const ringed = this.ringed.flatMap((cell) => paths.find(({ from }) => from === cell)?.to ?? []);
      return new _PlayOut(this.task, spawn ? withTile(board, spawn) : board, ringed, this.moves + 1);
    }
    /** The options of the search that the bot makes. */
    get search() {
      return { goal: this.task.aim === "tile" ? this.task.tile : 0 };
    }
    /**
     * The search knows only tiles. So the bot takes a move that gets there at once, shuns one that fails
     * at once, and otherwise plays the search's best.
     * @param {number[]} values The search's, in the order of `DIRECTIONS`.
     */
    botMove(values) {
      const moves = DIRECTIONS.flatMap((move, at) => {
        if (values[at] === -Infinity) return [];
        const { outcome } = this.after(move);
        return { move, value: values[at], rank: outcome === "reached" ? 1 : outcome ? -1 : 0 };
      });
      return moves.sort((one, other) => other.rank - one.rank || other.value - one.value)[0].move;
    }
  };

  // src/app/practice/play-out.js
  var PlayOutRun = class {
    #search = new Task();
    #panel;
    #store;
    #adviser;
    #exercise;
    #exits;
    #log;
    #tasks;
    /** @type {CourseTask} */
    #task;
    #state;
    /** @param {PracticePanel} panel @param {{store: Store, adviser: Adviser}} parts @param {string} skill @param {Exits} exits */
    constructor(panel, { store, adviser }, skill, exits) {
      this.#panel = panel;
      this.#store = store;
      this.#adviser = adviser;
      this.#exercise = `play:${skill}`;
      this.#exits = exits;
      this.#log = new DrillLog(store, this.#exercise);
      this.#tasks = tasksOf(skill);
      const saved = this.#tasks.find(({ board }) => board === this.#log.attempt?.start);
      this.#task = saved ?? this.#tasks[this.#tasks.length - 1];
      this.#state = (saved ? this.#log.steps : []).reduce(
        (state, [move, cell, tile]) => state.after(move, { cell, tile }),
        new PlayOut(this.#task)
      );
    }
    /** Go on with the saved try, or else try its board again or the next. */
    begin() {
      const { outcome, moves } = this.#state;
      if (this.#task.board !== this.#log.attempt?.start || outcome === "reached") return this.#start(this.#nextTask);
      if (outcome) return this.#start(this.#task);
      this.#present(moves ? practiceSentence("drill-resumed") : this.#task.tip);
    }
    /** The log has all that it needs. */
    resume() {
      const { board, outcome } = this.#state;
      if (!outcome) return this.begin();
      this.#panel.ask(board, "");
      this.#sayEnding(outcome, describeBoard(board));
      this.#refresh();
    }
    leave() {
      this.#search.cancel();
    }
    /** The next on which the player has not got there, or if there is none, the next. */
    get #nextTask() {
      const place = this.#tasks.indexOf(this.#task) + 1;
      const tasks = [...this.#tasks.slice(place), ...this.#tasks.slice(0, place)];
      return tasks.find((task) => !this.#triesAt(task).some(isPassed)) ?? tasks[0];
    }
    get #step() {
      return new Course(this.#store).step(this.#exercise);
    }
    /** @param {CourseTask} task */
    #triesAt({ board }) {
      return allTries(this.#store).filter(({ of, start }) => of === this.#exercise && start === board);
    }
    /** @param {CourseTask} task */
    #start(task) {
      this.#search.cancel();
      [this.#task, this.#state] = [task, new PlayOut(task)];
      this.#log.begin(freshSeed(), task.board);
      this.#present(task.tip);
    }
    /** @param {string} news */
    #present(news) {
      const { board, ringed } = this.#state;
      const spoken = ringed.length ? `Ringed: ${ringed.map((cell) => describeCell(board, cell)).join(" ")}` : "";
      this.#panel.ask(board, `${this.#task.task} ${news}`, this.#marks, spoken);
      this.#refresh();
    }
    get #marks() {
      return { cells: this.#task.aim === "corner" ? [CORNER] : this.#state.ringed };
    }
    /** @param {Direction} move */
    slide(move) {
      const [before, { attempt }] = [this.#state, this.#log];
      if (before.outcome || !attempt) return;
      if (!slide(before.board, move).moved) return this.#panel.bump(move);
      this.#search.cancel();
      const spawn = before.spawnAfter(move, attempt.seed);
      const { outcome } = this.#state = before.after(move, spawn);
      this.#log.add([move, spawn.cell, spawn.tile, true], null, outcome && (outcome === "reached" ? outcome : "missed"));
      const spoken = this.#panel.play(move, spawn);
      if (outcome) this.#sayEnding(outcome, spoken);
      else this.#panel.carryOn(`${this.#task.task} ${this.#task.tip}`, this.#marks, spoken);
      this.#refresh();
    }
    /** @param {Exclude<PlayOut["outcome"], "">} outcome @param {string} spoken */
    #sayEnding(outcome, spoken) {
      const tone = outcome === "reached" ? "better" : "mistake";
      this.#panel.say(this.#ending(outcome), { tone, marks: this.#marks, spoken });
    }
    /** @param {Exclude<PlayOut["outcome"], "">} outcome */
    #ending(outcome) {
      const ending = practiceSentence(`play-${outcome}`, { moves: counted(this.#state.moves, "move") });
      if (outcome !== "reached") return `${ending} ${practiceSentence("play-again")}`;
      if (this.#log.attempt?.helped) return `${ending} ${practiceSentence("play-helped")}`;
      return this.#step?.isDone ? `${ending} ${practiceSentence("play-finished")}` : ending;
    }
    reveal() {
      const state = this.#state;
      if (state.outcome) return;
      this.#search.start(
        async (signal) => {
          const move = state.botMove((await this.#adviser.search(state.board, state.search)).values);
          if (signal.aborted) return;
          this.#log.markHelped();
          const words = `${practiceSentence("play-shown", { move })} ${practiceSentence("play-helped")}`;
          this.#panel.say(words, { marks: { ...this.#marks, move } });
          this.#refresh();
        },
        (reason) => this.#panel.say(sentence(`The bot cannot help: ${reason}`), { marks: this.#marks })
      );
    }
    goOn() {
      if (this.#state.outcome) this.#offers[0].act();
    }
    /** The start board, once the try has ended. */
    analyse() {
      if (this.#state.outcome) this.#exits.analyse(new PlayOut(this.#task).board, this.#state.search.goal || void 0, {});
    }
    /** A try that still counts cannot be given up, or the player's rate would flatter. */
    restart() {
      if (this.#state.outcome || this.#log.attempt?.helped) this.#start(this.#task);
    }
    /** @returns {Offer[]} */
    get #offers() {
      const [{ outcome }, isHelped] = [this.#state, this.#log.attempt?.helped];
      const again = { label: "Try again", act: () => this.restart() };
      const next = { label: "Next board", act: () => this.#start(this.#nextTask) };
      if (!outcome) return [{ label: "Show me", act: () => this.reveal() }, ...isHelped ? [again] : []];
      if (outcome !== "reached" || isHelped)
        return [{ ...again, isPrimary: true }, { ...next, label: "Skip" }, { label: "Analyse", act: () => this.analyse() }];
      if (!this.#step?.isDone) return [{ ...next, isPrimary: true }];
      return [{ label: "Next step", act: this.#exits.nextStep, isPrimary: true }, next];
    }
    #refresh() {
      const [{ title, moves: most, bot }, { moves, outcome }] = [this.#task, this.#state];
      const notes = [practiceSentence("play-bot", bot)];
      if (outcome) {
        const [tries, step2] = [this.#triesAt(this.#task), this.#step];
        notes.push(practiceSentence("play-you", { reached: tries.filter(isPassed).length, games: tries.length }));
        this.#panel.setStatus(title, `${step2?.passed} of ${step2?.needed} boards`);
      } else this.#panel.setStatus(title, most ? `${counted(most - moves, "move")} left` : counted(moves, "move"));
      this.#panel.note(notes.join(" "));
      this.#panel.offer(...this.#offers);
    }
  };

  // src/app/practice/puzzles.js
  var PuzzleRun = class {
    /** @type {Puzzle | null} */
    #puzzle = null;
    /** @type {FirstAnswer} */
    #firstAnswer = null;
    /** Whether its solution has been played or shown. */
    #isOver = false;
    /** @type {Direction | null} */
    #played = null;
    #tally = { right: 0, asked: 0 };
    #panel;
    #notebook;
    #source;
    #exits;
    /** @param {PracticePanel} panel @param {Notebook} notebook @param {PuzzleSource} source @param {Exits} exits */
    constructor(panel, notebook, source, exits) {
      this.#panel = panel;
      this.#notebook = notebook;
      this.#source = source;
      this.#exits = exits;
    }
    /** @param {string} news What to say first. */
    begin(news = "") {
      const next = this.#source.next();
      [this.#firstAnswer, this.#isOver] = [null, false];
      this.#puzzle = typeof next === "string" ? null : next;
      if (typeof next === "string") {
        if (!this.#tally.asked) this.#panel.show(emptyBoard(STANDARD));
        this.#panel.showValues(null);
        const tally = this.#tally.asked > 1 ? practiceSentence("tally", this.#tally) : "";
        this.#panel.say(`${news} ${next} ${tally}`.trim());
      } else {
        const again = this.#source.wasAnswered?.() ? practiceSentence("asked-before") : "";
        this.#panel.ask(next.board, `${news} ${next.question} ${again}`.trim());
      }
      this.#refresh();
    }
    /** @param {Direction} direction */
    slide(direction) {
      const [puzzle, panel] = [this.#puzzle, this.#panel];
      if (!puzzle || this.#isOver) return;
      if (!puzzle.order.includes(direction)) {
        panel.bump(direction);
        panel.say(`${practiceSentence("no-move", { move: direction })} ${puzzle.question}`);
      } else if (puzzle.solutions.includes(direction)) {
        this.#noteAnswer(puzzle, true);
        panel.slide(direction);
        this.#end(puzzle, direction);
      } else {
        this.#noteAnswer(puzzle, false);
        const { text, drawn } = puzzle.reasonAgainst(direction);
        panel.bump(direction);
        panel.say(practiceSentence("wrong", { why: text }), { tone: "mistake", marks: drawn });
      }
    }
    reveal() {
      const puzzle = this.#puzzle;
      if (!puzzle || this.#isOver) return;
      this.#noteAnswer(puzzle, false);
      this.#end(puzzle, null);
    }
    goOn() {
      if (!this.#puzzle || this.#firstAnswer && this.#source.isSingle) this.#exits.morePuzzles();
      else if (this.#firstAnswer) this.begin();
    }
    /** Not before the answer, which the analysis would give away. */
    analyse() {
      const [puzzle, played, firstAnswer, tally] = [this.#puzzle, this.#played, this.#firstAnswer, this.#tally];
      if (puzzle && this.#isOver)
        this.#exits.analyse(puzzle.board, puzzle.fields.goal, { puzzle: puzzle.toObject(), played, firstAnswer, tally });
    }
    /** @param {{puzzle: PuzzleJson, played: Direction | null, firstAnswer: FirstAnswer, tally: {right: number, asked: number}}} ending */
    resume({ puzzle: data, played, firstAnswer, tally }) {
      const puzzle = Puzzle.fromObject(data);
      const board = played ? slide(puzzle.board, played).board : puzzle.board;
      [this.#puzzle, this.#firstAnswer, this.#tally] = [puzzle, firstAnswer, tally];
      this.#panel.show(board);
      this.#end(puzzle, played, describeBoard(board));
    }
    remove() {
      if (!this.#puzzle || !this.#source.isNotebook) return;
      this.begin(this.#notebook.remove(this.#puzzle) ? practiceSentence("removed") : "");
    }
    /** @param {Puzzle} puzzle @param {boolean} isRight */
    #noteAnswer(puzzle, isRight) {
      if (this.#source.wasAnswered?.()) this.#firstAnswer ??= "repeated";
      if (this.#firstAnswer) return;
      this.#firstAnswer = isRight ? "right" : "missed";
      this.#tally = { right: this.#tally.right + Number(isRight), asked: this.#tally.asked + 1 };
      this.#notebook.answer(puzzle, isRight, secondsNow());
      this.#source.answer?.(isRight);
      this.#refresh();
    }
    /** @param {Puzzle} puzzle @param {Direction | null} played The solution, unless it was shown. */
    #end(puzzle, played, spoken = "") {
      const [{ fields, solutions, theme }, { text, drawn }] = [puzzle, puzzle.reason];
      [this.#isOver, this.#played] = [true, played];
      const comesBack = this.#firstAnswer === "missed" && this.#notebook.isSaved(puzzle);
      const later = comesBack ? ` ${practiceSentence("comes-back")}` : "";
      if (played) this.#panel.say(practiceSentence("right", { why: text }) + later, { tone: "better", spoken });
      else {
        const marks = { ...drawn, move: solutions[0] };
        this.#panel.say(practiceSentence("shown", { solutions: puzzle.answer, why: text }), { marks, spoken });
      }
      this.#panel.showValues({ shown: fields.moves, best: solutions, caption: `${theme}. ${fields.scale}.` });
      this.#refresh();
    }
    #refresh() {
      const [source, { right, asked }] = [this.#source, this.#tally];
      this.#panel.setStatus(source.title, source.standing?.() ?? (asked > 0 && `${right} of ${asked} right`));
      const onward = { act: () => this.goOn(), isPrimary: true };
      if (!this.#puzzle) return this.#panel.offer({ ...onward, label: "More puzzles" });
      this.#panel.offer(
        this.#isOver ? { ...onward, label: source.isSingle ? "More puzzles" : "Next" } : { label: "Show me", act: () => this.reveal() },
        this.#isOver && { label: "Analyse", act: () => this.analyse() },
        Boolean(source.isNotebook) && { label: "Remove", act: () => this.remove() }
      );
    }
  };

  // src/app/practice/screen.js
  var PracticeScreen = class {
    names = ["practice"];
    /** @type {Record<string, () => void>} */
    keys = {
      enter: () => this.#exercise?.goOn(),
      " ": () => this.#exercise?.goOn(),
      i: () => this.#exercise?.reveal(),
      e: () => this.#exercise?.analyse?.(),
      u: () => this.#drill?.undo(),
      r: () => this.#exercise?.restart?.(),
      delete: () => this.#exercise?.remove?.(),
      g: () => this.#drill?.toggleAutoplay(),
      x: () => this.#dialog.open(),
      escape: () => this.#parts.screens.home()
    };
    /** @type {Exercise | null} */
    #exercise = null;
    /** Loaded, and waiting for the one in play to leave. @type {Exercise | null} */
    #coming = null;
    /** @type {Route} */
    #route = { screen: "practice" };
    #panel;
    #parts;
    #dialog;
    /** @param {PracticeParts} parts @param {LearnDialog} dialog */
    constructor(parts, dialog) {
      this.#panel = new PracticePanel(parts.stage);
      this.#parts = parts;
      this.#dialog = dialog;
      onClick("practice-close", this.keys.escape);
      onClick("drill-chances", this.keys.i);
      onClick("drill-autoplay", this.keys.g);
      onClick("drill-undo", this.keys.u);
    }
    get #drill() {
      return this.#exercise instanceof DrillRun ? this.#exercise : null;
    }
    /**
     * `exercise` is `lesson:ID`, `play:SKILL`, `book:NAME`, `drill:TABLE`, `puzzles:THEME`, `daily` or
     * `notebook`; or `error:KIND`, for the one that suits that kind of error. `ending` is there while its board is being analysed.
     * @param {Route} route
     */
    load(route) {
      const isWaiting = route.ending && route.exercise === this.#route.exercise;
      this.#coming = isWaiting && this.#exercise || this.#exerciseOf(route.exercise ?? "notebook");
      this.#route = route;
    }
    enter() {
      this.#exercise = this.#coming;
      byId("drill-tools").hidden = !this.#drill;
      byId("practice").className = `panel ${this.#exercise instanceof LessonRun ? "lesson" : ""}`;
      const { ending, ...route } = this.#route;
      if (!ending) return this.#exercise?.begin();
      this.#exercise?.resume?.(ending);
      this.#parts.screens.update(route);
    }
    leave() {
      this.#exercise?.leave?.();
      annotate(this.#parts.stage.view, null);
    }
    /** @param {Direction} direction */
    steer(direction) {
      this.#exercise?.slide(direction);
    }
    /** One that this release lacks, from the browser's history, gives the rated puzzles. @param {string} exercise @returns {Exercise} */
    #exerciseOf(exercise) {
      const [panel, { store, notebook, server, adviser }] = [this.#panel, this.#parts];
      const [kind, name] = exercise.split(":");
      const exits = {
        nextStep: () => this.#openStepAfter(exercise),
        morePuzzles: () => this.#dialog.open("puzzles"),
        analyse: (board, goal, ending) => {
          this.#parts.screens.update({ ...this.#route, ending });
          this.#parts.screens.open(analysisRoute(board, { goal }));
        }
      };
      const lesson = kind === "lesson" && lessons_default.find(({ id }) => id === name);
      if (lesson) return new LessonRun(panel, notebook, lesson, exits);
      if (kind === "error") return this.#exerciseOf(new Course(store).exerciseFor(name).exercise);
      if (kind === "play" && Object.hasOwn(course_default.skills, name))
        return new PlayOutRun(panel, this.#parts, name, exits);
      if (kind === "book" && Object.hasOwn(DRILL_BOOKS, name))
        return new DrillRun(panel, notebook, bookSource(adviser.books, name), new DrillLog(store, exercise));
      if (kind === "drill") return new DrillRun(panel, notebook, tableSource(server, name), new DrillLog(store, exercise));
      return new PuzzleRun(panel, notebook, this.#puzzleSource(kind, name), exits);
    }
    /** @param {string} kind @param {string} theme @returns {PuzzleSource} */
    #puzzleSource(kind, theme) {
      const { notebook, rating } = this.#parts;
      if (kind === "daily") return dailySource(notebook, rating, today());
      return kind === "notebook" ? notebookSource(notebook) : ratedSource(notebook, rating, theme);
    }
    /** @param {string} exercise */
    #openStepAfter(exercise) {
      const step2 = new Course(this.#parts.store).stepAfter(exercise);
      if (step2) this.#parts.start(step2.exercise);
      else this.#dialog.open("course");
    }
  };

  // src/app/practice/wiring.js
  var RECENT_GAMES = 30;
  function wirePractice(app2) {
    const { store, session, screens, adviser, summaries, play, review } = app2;
    const notebook = new Notebook(store);
    const start = (exercise) => screens.open({ screen: "practice", exercise });
    const suggestion = () => {
      const recent = session.saves.results().filter(({ size }) => size === "4x4").slice(0, RECENT_GAMES);
      const { commonest } = progressOf(recent.map((result) => summaries.of(result)));
      return new Course(store).suggestion(commonest, Math.max(0, ...recent.map(({ tile }) => tile)));
    };
    const parts = { ...app2, notebook, rating: new Rating(store), server: new ServerAdviser(fetch), start, suggestion };
    const dialog = new LearnDialog(parts);
    const open = () => dialog.open();
    screens.add(new PracticeScreen(parts, dialog));
    onClick("nav-learn", open);
    Object.assign(play.keys, { x: open });
    review.listen(async (moves, line) => {
      const count = ownMoves(session.record(line), session.record({ ...line, unaided: true }));
      setText("report-puzzles", "");
      setText("report-puzzles", await noteErrors(adviser, notebook, moves.slice(0, count)));
    });
    const openable = (choice) => ({ ...choice, open: () => start(choice.exercise) });
    return {
      dailyPuzzle: () => openable({ exercise: "daily", isDone: notebook.done.has(`daily:${today()}`) }),
      nextStep: () => openable(suggestion())
    };
  }
  async function noteErrors(adviser, notebook, moves) {
    let added = 0;
    try {
      for (const move of moves.filter(({ take_back }) => take_back).sort((one, other) => other.loss - one.loss)) {
        const puzzle = await confirmedPuzzle(adviser, move);
        if (puzzle && notebook.add(puzzle, secondsNow())) added += 1;
      }
    } catch (error) {
      return sentence(`Not every puzzle was made: ${messageOf(error)}`);
    }
    const news = practiceSentence(added === 1 ? "added-one" : "added", { count: added });
    return added ? `${news} See Learn, under Puzzles.` : "";
  }

  // src/app/screens/clock.js
  var SPLITS_SHOWN = 3;
  var SECOND_MS = 1e3;
  var Clock = class {
    #timer = 0;
    /** Which splits are listed. */
    #listed = "";
    #stopwatch;
    #parts;
    /** @param {{store: Store, session: Session, screens: Screens, settings: Settings}} parts */
    constructor(parts) {
      this.#parts = parts;
      const stopwatch = this.#stopwatch = new Stopwatch(parts.store, () => performance.now());
      const refresh = () => this.#refresh();
      parts.session.listen((change) => {
        if (change.kind === "move" && parts.settings.feel("clock")) stopwatch.noteMove(parts.session.game, change.turn);
        else if (change.kind === "storage") this.#listed = "";
        else stopwatch.restartMove();
        refresh();
      });
      parts.screens.listen(() => queueMicrotask(refresh));
      onDialogChange(refresh);
      document.addEventListener("visibilitychange", refresh);
      addEventListener("storage", refresh);
    }
    #refresh() {
      const { session, screens, settings } = this.#parts;
      const isOn = settings.feel("clock") === true;
      const isRunning = isOn && screens.name === "play" && !isDialogOpen() && !document.hidden;
      clearTimeout(this.#timer);
      this.#stopwatch.running = isRunning;
      byId("main").classList.toggle("timed", isOn);
      if (!isOn) return;
      const timing = this.#stopwatch.timing(session.game);
      setText("time", timing ? formatTime(timing.ms, 0) : "\u2013");
      byId("untimed").hidden = timing !== null;
      this.#listSplits(timing);
      if (isRunning && timing?.moves && !session.game.over)
        this.#timer = setTimeout(() => this.#refresh(), SECOND_MS - timing.ms % SECOND_MS);
    }
    /** @param {Timing | null} timing */
    #listSplits(timing) {
      const { store, session } = this.#parts;
      const splits = Object.entries(timing?.splits ?? {}).slice(-SPLITS_SHOWN);
      if (this.#listed === `${session.game.id} ${splits}`) return;
      this.#listed = `${session.game.id} ${splits}`;
      const bests = timing && splits.length ? bestSplits(store, timing.size, session.game.id) : {};
      byId("splits").replaceChildren(...splits.map(([tile, ms]) => splitItem(tile, ms, bests[tile])));
    }
  };
  function splitItem(tile, ms, best) {
    const isBest = best === void 0 || ms < best;
    const gap = best === void 0 ? "first time" : `${(Math.abs(ms - best) / SECOND_MS).toFixed(1)} s ${isBest ? "faster" : "slower"}`;
    const parts = [element("dt", {}, tile), element("dd", {}, formatTime(ms)), element("dd", {}, gap)];
    return element("div", { className: isBest ? "record" : "" }, ...parts);
  }

  // src/app/screens/other-tabs.js
  var STALLED = "Another tab has the game, and has not answered.";
  function watchOtherTabs({ lock, session, appearance }) {
    const catchUp = () => {
      appearance.apply();
      session.sync();
      lock.update(!document.hidden);
    };
    const arrive = () => {
      catchUp();
      if (!document.hidden) lock.run(() => {
      });
    };
    lock.onStall = (isStalled) => {
      if (isStalled === hasNotice(STALLED)) return;
      if (isStalled) showNotice(STALLED, { label: "Play here", run: () => lock.take() });
      else hideNotice();
    };
    addEventListener("storage", ({ key }) => {
      catchUp();
      if (isKeyOfNewerRelease(key ?? ""))
        showNotice("A newer Twofold is open in another tab. Reload this one to see its games.");
    });
    addEventListener("pageshow", arrive);
    addEventListener("pagehide", () => lock.release());
    document.addEventListener("visibilitychange", () => document.hidden ? lock.release() : arrive());
  }

  // src/app/screens/card.js
  function showCard(game, isBest, next) {
    const { over, won, score, moves, goal } = game;
    const tally = `${counted(score, "point")} in ${counted(moves, "move")}.`;
    const ending = won ? "You won" : "Game over";
    const title = over ? ending : `You made ${goal}`;
    const remark = over ? `Best tile ${maxTile(game.board)}.${isBest ? " Your best score yet." : ""}` : "Play goes on.";
    byId("card-title").textContent = title;
    byId("card-tally").textContent = tally;
    byId("card-remark").textContent = remark;
    Object.assign(byId("card-next"), { hidden: !next, textContent: next?.label ?? "", onclick: next?.open });
    byId("card-over").hidden = !over;
    byId("card-continue").hidden = over;
    byId("card").classList.toggle("won", won);
    byId("card").hidden = false;
    return `${title}. ${tally} ${remark}${over ? " Press R for a new game." : ""}`;
  }
  function hideCard() {
    const card = byId("card");
    if (card.contains(document.activeElement)) focusBoard();
    card.hidden = true;
  }

  // src/app/screens/play.js
  var MOVES_WITH_NOTICE2 = 20;
  var CARD_READING_MS = 1500;
  var PlayScreen = class {
    names = ["play"];
    /** @type {Record<string, () => void>} */
    keys = {
      r: () => this.#restart(),
      n: () => this.#restart(),
      // On Colemak, R is where S is, and steers.
      u: () => this.#undo(),
      z: () => this.#undo(),
      y: () => this.#redo(),
      enter: () => this.#session.game.over ? this.#restart() : hideCard()
    };
    /** What to offer when a game ends. @type {(game: Game) => NextStep | null} */
    nextStep = () => null;
    #best = new Counter(byId("best"));
    #wonAt = -Infinity;
    #session;
    #stage;
    #screens;
    #settings;
    /** @param {{session: Session, stage: Stage, screens: Screens, settings: Settings}} parts */
    constructor({ session, stage, screens, settings }) {
      this.#settings = settings;
      this.#session = session;
      this.#stage = stage;
      this.#screens = screens;
      session.listen((change) => this.#follow(change));
      onClick("undo", () => this.#undo());
      onClick("redo", () => this.#redo());
      onClick("restart", () => this.#restart());
      onClick("card-restart", () => this.#restart());
      onClick("card-continue", hideCard);
      onClick("origin-review", () => this.#returnToReview());
      onClick("origin-game", () => resumeGame(session, session.game.origin?.pausedId ?? ""));
    }
    enter() {
      const { game } = this.#session;
      this.#stage.show(game.position, openingMotion(game.board));
      hideRedo();
      const ending = this.#refresh(false);
      announce(`${statusLine(game)}. ${describeBoard(game.board)} ${ending}`.trim());
    }
    leave() {
      hideCard();
    }
    /** @param {Direction} direction */
    steer(direction) {
      const session = this.#session;
      session.transact(() => {
        if (session.play(direction)) return;
        this.#stage.bump(direction);
        announce(
          session.game.over ? "No moves are left. Press R for a new game." : `Nothing moves ${direction}.`
        );
      });
    }
    /** A tap hides the card, to show the board; at the end, another brings it back. */
    tap() {
      if (byId("card").hidden) this.#refresh(false);
      else hideCard();
    }
    #restart() {
      const session = this.#session;
      session.transact(() => {
        session.begin(Object.assign(Game.fresh(session.game.board), { goal: this.#settings.goal }));
      });
    }
    #undo() {
      this.#session.transact(() => this.#session.undo() || announce("Nothing to undo."));
    }
    #redo() {
      this.#session.transact(() => this.#session.redo() || announce("Nothing to redo."));
    }
    #returnToReview() {
      const { origin } = this.#session.game;
      if (!origin) return;
      const { id, unaided, moves } = origin;
      this.#screens.open({ screen: "review", line: { id, unaided }, moves });
    }
    /** @param {Change} change */
    #follow(change) {
      if (change.kind === "move") hideRedo();
      if (change.kind === "begin") this.#showNewGame();
      else if (this.#screens.current !== this) return;
      else if (change.kind === "sync") this.#showOtherTabsChange();
      else if (change.kind === "undo") this.#showUndo(change.turn);
      else if ("turn" in change) this.#showTurn(change.turn);
      else this.#refresh(false);
    }
    #showNewGame() {
      const { game } = this.#session;
      if (game.origin && this.#screens.name === game.origin.screen)
        this.#screens.open({ screen: "play" });
      else this.#screens.home();
      if (!game.origin) this.#offerLastGame();
      else if (game.origin.pausedId && this.#session.saves.isSaved(game.origin.pausedId))
        announce(`${statusLine(game)}. Your own game is kept. ${describeBoard(game.board)}`);
    }
    #showOtherTabsChange() {
      const { game } = this.#session;
      this.#stage.show(game.position);
      announce(
        `Changed in another tab. ${statusLine(game)}. Score ${game.score}. ${this.#refresh(false)}`.trim()
      );
    }
    /** @param {Turn} turn */
    #showUndo(turn) {
      this.#stage.showUndo(turn);
      this.#refresh(false);
      announce(`Took back ${turn.direction}. Score ${turn.before.score}.`);
    }
    /** @param {Turn} turn */
    #showTurn(turn) {
      const { game } = this.#session;
      this.#stage.showTurn(turn);
      const justWon = game.won && maxTile(turn.before.board) < game.goal;
      announce(`${describeTurn(turn)} ${this.#refresh(justWon)}`.trim());
      ageNotice(MOVES_WITH_NOTICE2);
      if (performance.now() - this.#wonAt < CARD_READING_MS && game.won && !justWon && !game.over) {
        showNotice(`You made ${game.goal}. Play goes on.`);
      }
      this.#wonAt = justWon ? performance.now() : -Infinity;
    }
    #offerLastGame() {
      const session = this.#session;
      const last = session.game.moves ? null : session.leftGame;
      if (!last || last.over) return;
      const state = session.saves.isSaved(last.id) ? "is kept" : "could not be saved";
      const text = last.moves ? `Your last game ${state}, at ${counted(last.score, "point")}.` : `Your position ${state}.`;
      showNotice(text, { label: "Go back to it", run: () => resumeGame(session, last.id) });
    }
    /**
     * Bring all but the board up to date.
     * @param {boolean} justWon
     * @returns {string} the card's words, if it is up
     */
    #refresh(justWon) {
      const { game, best, scoreToBeat } = this.#session;
      const { over } = game;
      this.#best.set(best);
      byId("best").classList.toggle("first-game", !scoreToBeat);
      setAvailable("undo", game.moves > 0);
      setAvailable("redo", game.canRedo);
      if (game.canRedo) byId("redo").hidden = false;
      for (const id of ["hint", "autoplay"]) setAvailable(id, !over);
      byId("status").textContent = statusLine(game);
      setText("tip-goal", String(game.goal));
      byId("tip").classList.toggle("spent", game.won || game.moves >= MOVES_WITH_NOTICE2);
      showOrigin(game.origin);
      const isBest = !game.marks.size && game.score > scoreToBeat;
      if (over || justWon) return showCard(game, isBest, over ? this.nextStep(game) : null);
      hideCard();
      return "";
    }
  };
  function hideRedo() {
    if (document.activeElement === byId("redo")) focusBoard();
    byId("redo").hidden = true;
  }
  function showOrigin(origin) {
    const hasReview = origin?.screen === "review";
    byId("origin-review").hidden = !hasReview;
    byId("origin-game").hidden = !origin?.pausedId;
    byId("origin").hidden = !hasReview && !origin?.pausedId;
  }
  function statusLine({ day, board, goal, moves, won, marks }) {
    const kind = day ? dailyLabel(day) : sizeLabel(sizeText(board));
    return factLine(
      kind,
      goal !== WINNING_TILE && `goal ${goal}`,
      counted(moves, "move"),
      won && "won",
      marksLabel([...marks])
    );
  }

  // src/app/coach/graph.js
  var DOT_NAMES = {
    blunder: ["blunder", "blunders"],
    mistake: ["mistake", "mistakes"],
    inaccuracy: ["inaccuracy", "inaccuracies"],
    luck: ["bad tile", "bad tiles"],
    find: ["good find", "good finds"],
    win: ["win", "wins"]
  };
  var FORMATION_KEY = "chance of your formation\u2019s next tile";
  var GRAPH_WIDTH = 600;
  var GRAPH_HEIGHT = 100;
  function isError({ verdict }) {
    return verdict !== null && verdict in DOT_NAMES;
  }
  function dotsOf(move) {
    const { verdict, unlucky, find, win } = move;
    return [isError(move) && verdict, unlucky && "luck", find && "find", win && "win"].flatMap(
      (dot) => dot || []
    );
  }
  function dotCounts(moves) {
    const dots = moves.flatMap(dotsOf);
    const counts = Object.entries(DOT_NAMES).flatMap(([kind, [one, several]]) => {
      const count = dots.filter((dot) => dot === kind).length;
      const words = `${formatNumber(count)} ${count > 1 ? several : one}`;
      return count ? element("li", { className: `dot ${kind}` }, words) : [];
    });
    const hasFormation = moves.some(({ target }) => target);
    return [...counts, ...hasFormation ? [element("li", { className: "dot formation" }, FORMATION_KEY)] : []];
  }
  function drawGraph2(moves, total, scale) {
    const valued = scale?.unit === "order" ? [] : moves;
    const values = valued.length ? [valued[0].before, ...valued.map(({ after }) => after)] : [];
    const highest = values.reduce((most, each) => Math.max(most, each), 0);
    const peak = (scale?.unit === "points" ? highest : Math.min(2 * highest, 1)) || 1;
    const xOf = (index) => Math.round(GRAPH_WIDTH * index / Math.max(total, 1));
    const yOf = (index) => Math.round(GRAPH_HEIGHT * (1 - values[index] / peak));
    const isFormation = (index) => Boolean(valued[Math.max(index - 1, 0)].target);
    const [own, formations] = [false, true].map((wanted) => {
      const columns = /* @__PURE__ */ new Map();
      for (const index of values.keys())
        if (isFormation(index) === wanted) columns.set(xOf(index), Math.max(columns.get(xOf(index)) ?? 0, yOf(index)));
      return [...columns];
    });
    const step2 = Math.ceil(GRAPH_WIDTH / Math.max(total, 1));
    const pen = (at) => at && formations[at][0] - formations[at - 1][0] <= step2 ? "L" : "M";
    const line = own.join(" ");
    tracePath("line", line && `M${line}`);
    tracePath("area", line && `M${own[0][0]},${GRAPH_HEIGHT} ${line} V${GRAPH_HEIGHT}`);
    tracePath("formation", formations.map((point, at) => `${pen(at)}${point}h0`).join(""));
    const dots = valued.flatMap((move, at) => dotsOf(move).map((kind) => ({ kind, at })));
    for (const name of Object.keys(DOT_NAMES)) {
      const points = dots.filter(({ kind }) => kind === name).map(({ at }) => `M${xOf(at)},${yOf(at)}h0`);
      tracePath(name, [...new Set(points)].join(""));
    }
  }
  function tracePath(name, path) {
    byId("graph").querySelector(`.${name}`)?.setAttribute("d", path);
  }

  // src/app/coach/findings.js
  function placeOfMoment({ number, cause }) {
    return number - (cause === "luck" ? 0.5 : 1);
  }
  var Findings = class {
    /** @type {JudgementJson[]} */
    moves = [];
    /** @type {ScaleJson | null} */
    scale = null;
    /** @type {Source} */
    source = "page";
    /** There once every move is judged. @type {ReviewJson | null} */
    review = null;
    /** @param {GameRecord} record */
    constructor(record) {
      this.record = record;
    }
    get total() {
      return this.record.timeline.length;
    }
    /** Whether the coach only puts the moves in order. */
    get isOrderOnly() {
      return this.scale?.unit === "order";
    }
    /** Where the review opens: where a finished game turned, or else at its last move. */
    get opening() {
      const { review } = this;
      if (review?.decisive) return placeOfMoment(review.decisive);
      return Math.max((review?.opens_at ?? this.total) - 1, 0);
    }
    /** Whether these findings hold for another record. @param {GameRecord} record */
    areFor({ timeline, goal }) {
      const isSame2 = this.total === timeline.length && this.record.timeline.startsWith(timeline);
      return isSame2 && goal === this.record.goal;
    }
    /** @param {ReviewUpdate} update */
    take({ total, source = this.source, moves = [], scale, review }) {
      if (total !== void 0) this.moves = [];
      this.source = source;
      for (const move of moves) this.moves[move.number - 1] = move;
      this.review = review ?? null;
      this.scale = review?.scale ?? scale ?? this.scale;
    }
    /** The places of the mistakes and bad tiles, or of the inaccuracies if there is nothing worse. */
    get setbacks() {
      const serious = this.moves.flatMap(({ number, take_back, unlucky }) => [
        ...take_back ? [number - 1] : [],
        ...unlucky ? [number - 0.5] : []
      ]);
      return serious.length ? serious : this.moves.filter(isError).map(({ number }) => number - 1);
    }
    /** A key moment's short name, and the class that colours it. @param {MomentJson} moment */
    nameOf(moment) {
      const { number, cause } = moment;
      const { verdict, goal } = this.moves[number - 1];
      const tone = cause === "play" ? String(verdict) : cause;
      const names = { play: capitalised(tone), luck: "Bad tile", find: "Good find", win: `Made ${goal}` };
      const decisive = this.review?.decisive;
      const isTurn = decisive?.number === number && decisive.cause === cause;
      return { name: isTurn ? "Turning point" : names[cause], tone };
    }
  };

  // src/app/coach/findings-view.js
  function showFindings(findings) {
    const { moves, total, scale, source, review, isOrderOnly } = findings;
    byId("main").classList.toggle("order-only", isOrderOnly);
    byId("review").classList.toggle("concluded", Boolean(review));
    showGrade(findings);
    byId("review-summary").textContent = review?.summary ?? `Judged ${formatNumber(moves.length)} of ${counted(total, "move")}\u2026`;
    byId("review-label").textContent = scale ? valuesCaption({ scale, source }) : "";
    setAvailable("review-report", Boolean(review));
    drawGraph2(moves, total, scale);
  }
  function showGrade({ moves, review }) {
    const accuracy = review?.accuracy?.toFixed(1);
    const isClean = accuracy && !moves.some(isError);
    const praise2 = isClean ? [element("li", {}, "No mistakes")] : [];
    byId("accuracy").textContent = accuracy || "\u2013";
    byId("review-counts").replaceChildren(...praise2, ...dotCounts(moves));
  }
  function showFindingsAt(findings, place, view) {
    showMarks(findings, place, view);
    byId("review-comment").textContent = commentAt(findings, place);
    byId("graph").style.setProperty("--at", String(place / Math.max(findings.total, 1)));
  }
  function showMarks({ moves }, place, view) {
    const move = moves.at(Math.floor(place));
    showAdvice(view, byId("review-values"), move ?? null);
    if (!move?.unlucky || !move.spawn) return;
    const { reason, best, spawn } = move;
    if (place % 1) annotate(view, { spawns: [spawn.cell] });
    else annotate(view, { ...reason, move: best, spawns: [...reason.spawns, spawn.cell] });
  }
  function commentAt({ moves, total, review, record }, place) {
    const moment = review?.moments.find((each) => placeOfMoment(each) === place);
    if (moment?.cause === "luck") return moment.text;
    if (place < total) return moves.at(Math.floor(place))?.text ?? "Not judged yet.";
    const { board } = record.timeline.positionAfter(total);
    return canSlide(board) ? "The game has got this far." : "No moves are left.";
  }

  // src/app/dialogs/report.js
  function openReport(findings, goTo, screens) {
    const { review, moves } = findings;
    if (!review) return announce("The report comes when every move is judged.");
    const moments = review.moments.map((moment) => {
      const { name, tone } = findings.nameOf(moment);
      const onclick = () => {
        closeDialogs();
        goTo(placeOfMoment(moment));
      };
      const heading = element("b", { className: `dot ${tone}` }, factLine(name, `move ${formatNumber(moment.number)}`));
      return element("li", {}, element("button", { onclick }, heading, element("span", {}, moment.text)));
    });
    const kinds = review.error_kinds.map(
      (kind) => errorEntry({ ...kind, times: kind.count }, () => goTo(kind.example.number - 1), screens)
    );
    const grade = review.accuracy === null ? "" : `Accuracy ${review.accuracy.toFixed(1)} of 100. `;
    byId("report-summary").textContent = grade + review.summary;
    byId("report-counts").replaceChildren(...dotCounts(moves));
    const lessons = [...review.lessons, ...(review.endgames ?? []).map(({ text }) => text)];
    byId("report-lessons").replaceChildren(...lessons.map((text) => element("p", {}, text)));
    const { play, luck } = review.lost_to;
    byId("report-share").hidden = !(play + luck);
    byId("report-share").style.setProperty("--play", `${100 * play / (play + luck || 1)}%`);
    fillList("report-moments", moments);
    fillList("report-kinds", kinds);
    openDialog("report");
  }

  // src/app/screens/review.js
  var REVIEW_REDRAW_MS = 100;
  var REPLAY_STRIDE = 10;
  var ReviewScreen = class {
    names = ["replay", "review"];
    /** @type {Record<string, () => void>} */
    keys = {
      home: () => this.#seek(0),
      end: () => this.#seek(Infinity),
      " ": () => this.#togglePlayback(),
      p: () => this.#togglePlayback(),
      v: () => this.#isJudged || this.#parts.screens.open({ screen: "review", line: this.#line }),
      m: () => this.#isJudged && this.#nextMoment(),
      r: () => this.#isJudged && openReport(this.#findings, (place) => this.#seek(place), this.#parts.screens),
      e: () => this.#analyse(),
      enter: () => this.#playOn(),
      escape: () => this.#parts.screens.close(...this.names)
    };
    /** How many moves were made before the board that is shown. */
    moves = 0;
    /** The same, or a half less if a bad tile is shown (findings.js). */
    #place = 0;
    #hasChosenPlace = false;
    #isJudged = false;
    /** From this move on, a replay continues the stored game. Before it, it starts another. */
    #continuesFrom = Infinity;
    #timer = 0;
    #task = new Task();
    /** @type {((moves: JudgementJson[], line: Line) => void)[]} */
    #listeners = [];
    #scrubber = byId("review-scrubber", HTMLInputElement);
    /** @type {Line} */
    #line;
    #record;
    #findings;
    #parts;
    /**
     * @param {{session: Session, stage: Stage, screens: Screens, adviser: Adviser, summaries: Summaries}} parts
     */
    constructor(parts) {
      const { game } = parts.session;
      this.#parts = parts;
      this.#line = { id: game.id };
      this.#record = recordOf(game);
      this.#findings = new Findings(this.#record);
      this.#scrubber.addEventListener("input", () => this.#seek(this.#scrubber.valueAsNumber));
      const clicks = {
        "replay-first": this.keys.home,
        "review-earlier": () => this.steer("up"),
        "review-back": () => this.steer("left"),
        "replay-toggle": this.keys.p,
        "review-forward": () => this.steer("right"),
        "review-later": () => this.steer("down"),
        "replay-last": this.keys.end,
        "replay-export": () => exportRecord(this.#record),
        "replay-review": this.keys.v,
        "review-before": () => this.#openEarlierPart(),
        "replay-adopt": this.keys.enter,
        "review-retry": this.keys.enter,
        "review-analyse": this.keys.e,
        "review-report": this.keys.r,
        "review-close": this.keys.escape
      };
      for (const [id, action] of Object.entries(clicks)) onClick(id, action);
      onClick("review-resume", () => {
        parts.adviser.start();
        this.#request();
      });
    }
    /** @param {(moves: JudgementJson[], line: Line) => void} listener Told when every move of a game is judged. */
    listen(listener) {
      this.#listeners.push(listener);
    }
    /** A finished review of the same moves is kept. @param {Route} route */
    load({ screen, line = this.#line, moves }) {
      const isJudged = screen === "review";
      const record = this.#parts.session.record(line, { undone: !isJudged });
      if (isJudged && !this.#findings.areFor(record)) this.#findings = new Findings(record);
      [this.#line, this.#record, this.#isJudged] = [line, record, isJudged];
      this.#place = Math.min(moves ?? (isJudged ? this.#findings.opening : 0), record.timeline.length);
      this.moves = Math.ceil(this.#place);
      this.#hasChosenPlace = moves !== void 0;
      this.#continuesFrom = this.#ownGame()?.moves ?? Infinity;
    }
    enter() {
      const { timeline } = this.#record;
      this.#scrubber.max = String(timeline.length);
      this.#parts.stage.show(timeline.positionAfter(this.moves));
      byId("review-resume").hidden = true;
      byId("review-before").hidden = !this.#earlierPart();
      if (!this.#isJudged) {
        this.#showPlace();
        return announce(`Replay of ${counted(timeline.length, "move")}. Left and right step through it; Escape leaves.`);
      }
      this.#showGame();
      if (!this.#findings.review) this.#request();
      announce("Review. Left and right step through the moves, up and down jump to mistakes; Escape leaves.");
    }
    leave() {
      this.#task.cancel();
      this.#setPlayback(false);
      showAdvice(this.#parts.stage.view, byId("review-values"), null);
    }
    closed() {
      const { session, screens } = this.#parts;
      const under = screens.name;
      returnToOwnGame(session, this.#line);
      if (under === "follow" && screens.name !== under) screens.open({ screen: under });
    }
    /** @param {Direction} direction */
    steer(direction) {
      const steps = { left: this.moves - 1, right: Math.floor(this.#place) + 1 };
      const strides = { up: this.moves - REPLAY_STRIDE, down: this.moves + REPLAY_STRIDE };
      const target = { ...steps, ...this.#isJudged ? this.#nearestSetbacks() : strides }[direction];
      if (target === void 0) announce(`There is no ${direction === "up" ? "earlier" : "later"} mistake.`);
      else this.#seek(target);
    }
    tap() {
      if (!this.#isJudged || this.#timer) this.#togglePlayback();
    }
    #nearestSetbacks() {
      const { setbacks } = this.#findings;
      return { up: setbacks.findLast((at) => at < this.#place), down: setbacks.find((at) => at > this.#place) };
    }
    #nextMoment() {
      const places = this.#findings.review?.moments.map(placeOfMoment) ?? [];
      if (places.length) this.#seek(places.find((place) => place > this.#place) ?? places[0]);
      else announce("There are no key moments.");
    }
    #request() {
      this.#offerResume(false);
      this.#task.start(
        (signal) => this.#follow(signal),
        (reason) => {
          const judged = this.#findings.moves.length;
          const stopped = judged ? `The review has stopped after ${counted(judged, "move")}` : "No review";
          this.#showGame();
          byId("review-summary").textContent = sentence(`${stopped}: ${reason}`);
          announce(sentence(`${stopped}: ${reason}`));
          this.#offerResume(true);
        }
      );
    }
    /** @param {boolean} isOffered */
    #offerResume(isOffered) {
      const button = byId("review-resume");
      if (button === document.activeElement) focusBoard();
      button.hidden = !isOffered;
    }
    /** @param {AbortSignal} signal */
    async #follow(signal) {
      const findings = this.#findings;
      const updates = this.#parts.adviser.review(findings.record, { signal });
      for (let drawnAt = 0; ; ) {
        const { done, value } = await explainDelay(updates.next(), signal, byId("review-summary"));
        if (done || signal.aborted) return void updates.return(void 0);
        findings.take(value);
        if (value.review) this.#conclude(value.review);
        else if (performance.now() - drawnAt >= REVIEW_REDRAW_MS) {
          this.#showGame();
          drawnAt = performance.now();
        }
      }
    }
    /** @param {ReviewJson} review */
    #conclude(review) {
      const { accuracy, summary } = review;
      const grade = accuracy === null ? "" : `Accuracy ${accuracy.toFixed(1)}. `;
      if (!this.#findings.isOrderOnly) this.#parts.summaries.save(this.#line, gameSummary(review, this.#findings.total));
      for (const listener of this.#listeners) listener(this.#findings.moves, this.#line);
      this.#showGame();
      if (!this.#hasChosenPlace) this.#seek(this.#findings.opening);
      announce(`${grade}${summary} ${this.#describePlace()}`);
    }
    /** @param {number} place */
    #seek(place) {
      this.#setPlayback(false);
      this.#goTo(place);
      announce(this.#describePlace());
    }
    /** @param {number} place */
    #goTo(place) {
      this.#hasChosenPlace = true;
      this.moves = this.#parts.stage.seek(this.#record.timeline, this.moves, Math.ceil(place));
      this.#place = Math.min(Math.max(place, 0), this.moves);
      this.#showPlace();
    }
    #togglePlayback() {
      if (this.#timer) return this.#setPlayback(false);
      if (this.moves === this.#record.timeline.length) this.#goTo(0);
      this.#advance();
    }
    #advance() {
      this.#goTo(this.moves + 1);
      this.#setPlayback(this.moves < this.#record.timeline.length);
    }
    /** @param {boolean} isOn */
    #setPlayback(isOn) {
      const pause = 1e3 / Number(byId("replay-speed", HTMLSelectElement).value);
      clearTimeout(this.#timer);
      this.#timer = isOn ? setTimeout(() => this.#advance(), pause) : 0;
      byId("replay-toggle").ariaLabel = isOn ? "Pause" : "Play";
      showIcon("replay-toggle", isOn ? "pause" : "play");
    }
    #analyse() {
      const { stage, screens } = this.#parts;
      screens.open(analysisRoute(stage.view.board, this.#record));
    }
    /** The id of the part of a followed game that came before this one. */
    #earlierPart() {
      const { saves } = this.#parts.session;
      const origin = saves.get(this.#line.id)?.origin;
      return origin?.screen === "follow" && saves.has(origin.id) ? origin.id : null;
    }
    #openEarlierPart() {
      const [{ screens }, id] = [this.#parts, this.#earlierPart()];
      if (id) screens.open({ screen: screens.name, line: { id } });
    }
    /** The stored game, if the player may change it and it still has the moves that are shown. */
    #ownGame() {
      const { saves } = this.#parts.session;
      const game = saves.get(saves.latestId(this.#line.id));
      return game && !game.imported && game.timeline.startsWith(this.#record.timeline) ? game : null;
    }
    /** From a bad tile, the move that drew it is tried again. */
    #playOn() {
      if (!this.#canPlayOn()) return announce("No moves are left here. Step back first.");
      const { session, screens } = this.#parts;
      const [line, record, moves] = [this.#line, this.#record, Math.floor(this.#place)];
      if (this.#isJudged) return session.beginFrom(line, record, moves, "review");
      if (moves >= this.#continuesFrom && isFollowed(record.marks)) return screens.open({ screen: "follow", line, moves });
      session.transact(() => {
        const game = moves >= this.#continuesFrom && this.#ownGame();
        if (game) session.continueAt(game, moves);
        else session.beginFrom(line, record, moves, "replay");
      });
    }
    #canPlayOn() {
      return this.#place < this.#record.timeline.length || canSlide(this.#parts.stage.view.board);
    }
    #playOnLabel() {
      const { timeline, marks } = this.#record;
      const continues = this.moves >= (marks.includes("import") ? timeline.length : this.#continuesFrom);
      return continues && this.#canPlayOn() ? "Continue this game" : "Play on from here";
    }
    #showGame() {
      showFindings(this.#findings);
      this.#showPlace();
    }
    #showPlace() {
      const { timeline, marks } = this.#record;
      this.#scrubber.valueAsNumber = this.moves;
      this.#scrubber.ariaValueText = this.#placeName();
      for (const id of ["replay-adopt", "review-retry"]) setAvailable(id, this.#canPlayOn());
      if (!this.#isJudged) {
        setText("replay-adopt", this.#playOnLabel());
        const played = this.moves && timeline.stepAt(this.moves - 1).direction;
        const label = marks.includes("import") ? "imported" : marksLabel(marks);
        return setText("status", factLine("Replay", this.#placeName(), played, label));
      }
      const { up, down } = this.#nearestSetbacks();
      showFindingsAt(this.#findings, this.#place, this.#parts.stage.view);
      setText("status", factLine("Review", this.#placeName()));
      setAvailable("review-earlier", up !== void 0);
      setAvailable("review-later", down !== void 0);
    }
    #placeName() {
      const total = this.#record.timeline.length;
      const numbered = (move) => `move ${formatNumber(move)} of ${formatNumber(total)}`;
      if (!this.#isJudged) return numbered(this.moves);
      if (this.#place < this.moves) return `after ${numbered(this.moves)}`;
      return this.moves < total ? numbered(this.moves + 1) : "the last board";
    }
    #describePlace() {
      const name = capitalised(this.#placeName());
      if (this.#isJudged) return `${name}. ${commentAt(this.#findings, this.#place)}`;
      return `${name}. ${this.moves ? describeTurn(this.#record.timeline.turnAt(this.moves - 1)) : "The start."}`;
    }
  };

  // src/app/input/swipes.js
  var SWIPE_PX = 24;
  function swipeDirection(across, down) {
    if (Math.abs(across) > Math.abs(down)) return across > 0 ? "right" : "left";
    return down > 0 ? "down" : "up";
  }
  function isOnButton({ target }) {
    return target instanceof Element && target.closest("button") !== null;
  }
  function watchSwipes(surface, { swipe, tap }) {
    let press = null;
    let canTap = false;
    let swiped = false;
    function follow(event) {
      if (event.pointerId !== press?.pointerId) return;
      const [across, down] = [event.clientX - press.clientX, event.clientY - press.clientY];
      const point = { x: press.clientX, y: press.clientY };
      const far = Math.hypot(across, down) >= SWIPE_PX;
      if (!far && event.type !== "pointerup") return;
      press = null;
      swiped = far;
      if (far) swipe(swipeDirection(across, down));
      else if (canTap) tap(point);
    }
    surface.addEventListener("pointerdown", (event) => {
      swiped = false;
      canTap = !isOnButton(event) && !isTapIgnored();
      press = event.isPrimary && event.button === 0 ? event : null;
    });
    surface.addEventListener("click", (event) => swiped && event.detail && event.stopPropagation(), true);
    surface.addEventListener(
      "touchmove",
      (event) => event.cancelable && (swiped || !isOnButton(event)) && event.preventDefault(),
      { passive: false }
    );
    addEventListener("pointermove", follow);
    addEventListener("pointerup", follow);
    addEventListener("pointercancel", () => press = null);
  }

  // src/app/screens/history.js
  var PageHistory = class {
    /** @type {Route[]} */
    #wanted = [];
    /** `history.go` takes effect later, and until then nothing may be added. */
    #isGoingBack = false;
    /** @param {(routes: Route[]) => void} navigated Told when the player goes back or forward. */
    constructor(navigated) {
      addEventListener("popstate", ({ state }) => {
        const isOwn = this.#isGoingBack && state !== null;
        this.#isGoingBack = false;
        if (isOwn) this.#update();
        else navigated(this.routes);
      });
    }
    /** What is open over the game in the present entry. @returns {Route[]} */
    get routes() {
      return history.state?.routes ?? [];
    }
    set routes(routes) {
      this.#wanted = routes;
      queueMicrotask(() => this.#update());
    }
    #update() {
      if (this.#isGoingBack) return;
      const depth = this.routes.length;
      if (this.#wanted.length < depth) {
        this.#isGoingBack = true;
        return history.go(this.#wanted.length - depth);
      }
      const stateAt = (length) => ({ routes: this.#wanted.slice(0, length) });
      if (JSON.stringify(history.state) !== JSON.stringify(stateAt(depth)))
        history.replaceState(stateAt(depth), "");
      for (let length = depth + 1; length <= this.#wanted.length; length++)
        history.pushState(stateAt(length), "");
    }
  };

  // src/app/screens/screens.js
  var REPEATING_KEYS = /* @__PURE__ */ new Set(["u", "z", "y"]);
  var HOME_ROUTE = { screen: "play" };
  var DIALOG_ROUTE = { screen: "dialog" };
  var Screens = class {
    /** @type {GameScreen | null} */
    current = null;
    /** Keys that work on every screen. @type {Record<string, () => void>} */
    keys = {};
    /** Told of a move that a key or a swipe has made, and so of no bot's. @type {(turn: Turn) => void} */
    onOwnMove = () => {
    };
    /** @type {Map<string, GameScreen>} */
    #screens = /* @__PURE__ */ new Map();
    /** What is open over the game, in the order opened. @type {Route[]} */
    #routes = [];
    #history = new PageHistory((routes) => this.#restore(routes));
    /** @type {((route: Route) => void)[]} */
    #listeners = [];
    #stage;
    /** @param {Stage} stage */
    constructor(stage) {
      this.#stage = stage;
      addEventListener("keydown", (event) => this.#press(event));
      watchSwipes(byId("stage"), {
        swipe: (direction) => this.#steer(direction, true),
        tap: (point) => this.current?.tap?.(point)
      });
      onDialogChange(() => this.#updateHistory());
    }
    /** @param {GameScreen[]} screens */
    add(...screens) {
      for (const screen of screens) for (const name of screen.names) this.#screens.set(name, screen);
    }
    /** The name of the open route. */
    get name() {
      return (this.#routes.at(-1) ?? HOME_ROUTE).screen;
    }
    /** @param {(route: Route) => void} listener Told before any screen opens. */
    listen(listener) {
      this.#listeners.push(listener);
    }
    /** Show the screen that was open before a reload, or else the game. */
    start() {
      this.#restore(this.#history.routes);
    }
    /** Open a screen over this one; if it is open already, in its place. @param {Route} route */
    open(route) {
      const covered = this.#routes.at(-1);
      if (covered) this.#routes = this.#routes.with(-1, { ...covered, moves: this.current?.moves });
      const place = this.#routes.findIndex(({ screen }) => screen === route.screen);
      this.#show([...place < 0 ? this.#routes : this.#routes.slice(0, place), route]);
    }
    /** Note what the open screen now shows, for a reload to return to. @param {Route} route */
    update(route) {
      this.#routes = this.#routes.map((each) => each.screen === route.screen ? route : each);
      this.#updateHistory();
    }
    /** Close these routes and all that is over them, and return to what is under. @param {string[]} names */
    close(...names) {
      const place = this.#routes.findIndex(({ screen }) => names.includes(screen));
      this.#show(this.#routes.slice(0, Math.max(place, 0)));
    }
    /** Close everything that is over the game. */
    home() {
      this.#show([]);
    }
    /** @param {Route[]} routes From the browser's history. */
    #restore(routes) {
      closeDialogs();
      const known = routes.filter(({ screen }) => this.#screens.has(screen));
      if (this.current && JSON.stringify(known) === JSON.stringify(this.#routes)) this.#updateHistory();
      else this.#show(known);
    }
    /** @param {Route[]} routes */
    #show(routes) {
      const route = routes.at(-1) ?? HOME_ROUTE;
      const screen = (
        /** @type {GameScreen} */
        this.#screens.get(route.screen)
      );
      try {
        screen.load?.(route);
      } catch (error) {
        this.home();
        return showNotice(`That game cannot be opened: ${messageOf(error)}.`);
      }
      closeDialogs();
      for (const listener of this.#listeners) listener(route);
      const left = this.current;
      left?.leave?.();
      this.current = screen;
      this.#routes = routes;
      for (const part of document.querySelectorAll("[data-screen]")) {
        part.toggleAttribute("hidden", !part.matches(`[data-screen~="${route.screen}"]`));
      }
      document.body.className = `on-${route.screen}`;
      hideNotice();
      screen.enter();
      focusBoard();
      this.#updateHistory();
      if (!routes.some((each) => left?.names.includes(each.screen))) left?.closed?.();
    }
    /** @param {Direction} direction @param {boolean} isSwipe */
    #steer(direction, isSwipe) {
      const before = this.#stage.lastTurn;
      this.current?.steer(direction, isSwipe);
      const turn = this.#stage.lastTurn;
      if (turn && turn !== before) this.onOwnMove(turn);
    }
    #updateHistory() {
      this.#history.routes = isDialogOpen() ? [...this.#routes, DIALOG_ROUTE] : this.#routes;
    }
    /** @param {KeyboardEvent} event */
    #press(event) {
      if (!this.current || event.defaultPrevented || isDialogOpen() || isForControl(event)) return;
      const action = this.#actionOf(event, this.current);
      if (!action) return;
      event.preventDefault();
      focusBoard();
      action();
    }
    /** @param {KeyboardEvent} event @param {GameScreen} screen @returns {(() => void) | undefined} */
    #actionOf(event, screen) {
      const direction = directionOf(event);
      if (direction) return () => event.shiftKey ? this.#stage.explore(direction) : this.#steer(direction, false);
      const name = keyName(event);
      const command = (
        /** @type {(() => void) | undefined} */
        screen.keys[name] ?? this.keys[name]
      );
      const isHeldDown = event.repeat && !REPEATING_KEYS.has(name);
      return isHeldDown ? command && (() => {
      }) : command;
    }
  };

  // src/app/screens/storage-warning.js
  var STORAGE_PROBLEMS = {
    blocked: "This browser blocks storage, so games cannot be saved.",
    full: "This browser\u2019s storage is full, so new moves, games and progress cannot be saved."
  };
  var StorageWarning = class {
    #hasAskedToPersist = false;
    #store;
    #session;
    /** @param {{store: Store, session: Session}} parts */
    constructor({ store, session }) {
      this.#store = store;
      this.#session = session;
      session.listen(({ kind }) => {
        if (kind === "storage" || session.game.worthKeeping) this.#askToPersist();
        this.#refresh();
      });
      store.listen(
        () => queueMicrotask(
          () => session.transact(() => {
            session.makeRoom();
            this.#refresh();
          })
        )
      );
      onClick("storage-export", () => this.#export());
      this.#refresh();
    }
    /** Not on arrival: Firefox puts the question to the player. */
    #askToPersist() {
      if (this.#hasAskedToPersist) return;
      this.#hasAskedToPersist = true;
      navigator.storage?.persist?.().catch(() => {
      });
    }
    /** Other games are deleted only after an export, and only if the player asks. */
    #export() {
      exportBackup(this.#store);
      this.#session.deletedGames = 0;
      this.#refresh();
      if (this.#session.storageProblem !== "full") return;
      showNotice("Once the file is saved, your shortest games can go. Their scores stay.", {
        label: "Make room",
        run: () => this.#session.transact(() => this.#makeRoom())
      });
    }
    #makeRoom() {
      const session = this.#session;
      const deleted = deleteShortestGames(session.saves, session.game);
      session.storageChanged();
      showNotice(
        deleted ? `The moves of ${counted(deleted, "game")} were deleted.` : "No game is left to delete."
      );
    }
    #refresh() {
      const { storageProblem, deletedGames } = this.#session;
      const opening2 = storageProblem ? STORAGE_PROBLEMS[storageProblem] : deletedGames && "Storage was full.";
      const loss = deletedGames && `The moves of ${counted(deletedGames, "very short game")} were deleted.`;
      setText("trouble", [opening2, loss].filter(Boolean).join(" "));
      byId("storage-export").hidden = !opening2;
    }
  };

  // src/app/view/painter.js
  var GAP = 0.085;
  var PADDING = 0.12;
  var CORNER2 = 0.11;
  var FOLD = 0.25;
  var EDGE = 0.02;
  var SCALE_STEPS = 50;
  var TEXT_HEIGHTS = [0.44, 0.43, 0.36, 0.29, 0.245, 0.21, 0.185];
  var SMALLEST_TEXT_PX = 14;
  function spanOf(cells) {
    return cells + (cells - 1) * GAP + 2 * PADDING;
  }
  function boardAspect({ rows, columns }) {
    return spanOf(columns) / spanOf(rows);
  }
  var Painter = class {
    /** @param {HTMLCanvasElement} canvas @param {Size} size @param {boolean} dark */
    constructor(canvas, size, dark) {
      const style = getComputedStyle(canvas);
      this.context = /** @type {CanvasRenderingContext2D} */
      canvas.getContext("2d");
      this.size = size;
      this.dark = dark;
      this.fontFamily = style.fontFamily;
      this.emptyCellColour = style.color;
      this.accentColour = style.outlineColor;
      const unit = canvas.width / spanOf(size.columns);
      this.side = Math.round(unit);
      this.pitch = this.side + Math.round(unit * GAP);
      this.left = Math.round((canvas.width - (size.columns - 1) * this.pitch - this.side) / 2);
      this.top = Math.round((canvas.height - (size.rows - 1) * this.pitch - this.side) / 2);
      const legible = TEXT_HEIGHTS.filter(
        (height) => height * this.side >= SMALLEST_TEXT_PX * devicePixelRatio
      );
      this.maxDigits = legible.length;
    }
    /** The top left of a tile. @param {Spot} spot */
    pixelOf({ x, y }) {
      return { x: Math.round(this.left + x * this.pitch), y: Math.round(this.top + y * this.pitch) };
    }
    /** @param {Sprite[]} sprites */
    paint(sprites) {
      const { context, size, side } = this;
      context.clearRect(0, 0, context.canvas.width, context.canvas.height);
      context.fillStyle = this.emptyCellColour;
      const covered = new Set(sprites.filter(({ scale }) => scale >= 1).map(({ x, y }) => `${x},${y}`));
      for (let cell = 0; cell < size.rows * size.columns; cell++) {
        const spot = spotOf(size, cell);
        if (covered.has(`${spot.x},${spot.y}`)) continue;
        const { x, y } = this.pixelOf(spot);
        context.beginPath();
        context.roundRect(x, y, side, side, side * CORNER2);
        context.fill();
      }
      context.textAlign = "center";
      for (const sprite of sprites) if (sprite.scale > 0) this.#paintTile(sprite);
    }
    /** A ring round one cell. @param {number} cell */
    paintRing(cell, colour = this.accentColour, weight = 1) {
      const { context, side } = this;
      const { x, y } = this.pixelOf(spotOf(this.size, cell));
      const width = Math.max(2 * devicePixelRatio, side * 0.04);
      context.strokeStyle = colour;
      context.lineWidth = weight * width;
      context.beginPath();
      context.roundRect(x - width, y - width, side + 2 * width, side + 2 * width, side * CORNER2 + width);
      context.stroke();
    }
    /** @param {Sprite} sprite */
    #paintTile(sprite) {
      const { context, side } = this;
      const { x, y } = this.pixelOf(sprite);
      const colours = tileColours(sprite.tile, this.dark);
      const scale = Math.ceil(sprite.scale * SCALE_STEPS) / SCALE_STEPS;
      context.setTransform(scale, 0, 0, scale, x + side / 2, y + side / 2);
      this.#paintPaper(colours, side * FOLD * sprite.fold);
      const label = tileLabel(sprite.tile, this.maxDigits);
      const height = Math.ceil(side * TEXT_HEIGHTS[label.length - 1]);
      context.font = `700 ${height}px ${this.fontFamily}`;
      context.fillStyle = colours.ink;
      context.fillText(label, 0, Math.round(height * 0.36), side * 0.9);
      context.resetTransform();
    }
    /**
     * A square about the origin, with its top right corner folded down.
     * @param {TileColours} colours
     * @param {number} fold
     */
    #paintPaper(colours, fold) {
      const { context } = this;
      const half = this.side / 2;
      const corner = this.side * CORNER2;
      context.beginPath();
      context.moveTo(half - fold, -half);
      context.lineTo(half, fold - half);
      context.arcTo(half, half, -half, half, corner);
      context.arcTo(-half, half, -half, -half, corner);
      context.arcTo(-half, -half, half, -half, corner);
      context.fillStyle = colours.paper;
      context.fill();
      if (colours.edge) {
        context.closePath();
        context.strokeStyle = colours.edge;
        context.lineWidth = this.side * EDGE;
        context.stroke();
      }
      this.#paintFlap(fold, fold * 0.1, "rgb(10 8 40 / 0.16)");
      this.#paintFlap(fold, 0, colours.fold);
    }
    /**
     * @param {number} fold
     * @param {number} reach How far past the flap its shadow falls.
     * @param {string} colour
     */
    #paintFlap(fold, reach2, colour) {
      const { context } = this;
      const half = this.side / 2;
      context.beginPath();
      context.moveTo(half - fold, -half);
      context.arcTo(half - fold - reach2, fold - half + reach2, half, fold - half, fold * CORNER2 / FOLD);
      context.lineTo(half, fold - half);
      context.fillStyle = colour;
      context.fill();
    }
  };

  // src/app/view/board-view.js
  var BoardView = class {
    board = emptyBoard(STANDARD);
    /** Drawn over the tiles, by name. @type {Map<string, (painter: Painter) => void>} */
    #overlays = /* @__PURE__ */ new Map();
    #motion = stillMotion(this.board);
    #startedAt = 0;
    #frameRequested = false;
    /** @type {Painter | null} */
    #painter = null;
    #canvas;
    #appearance;
    /** @param {HTMLCanvasElement} canvas @param {Appearance} appearance */
    constructor(canvas, appearance) {
      this.#canvas = canvas;
      this.#appearance = appearance;
      appearance.listen(() => this.#refit());
      new ResizeObserver(() => this.#refit()).observe(canvas);
      this.#watchDensity();
    }
    /** The tiles as they are drawn at this moment. */
    get sprites() {
      return this.#motion.at(performance.now() - this.#startedAt);
    }
    get moving() {
      return performance.now() - this.#startedAt < this.#motion.duration;
    }
    /** @param {Board} board @param {Motion} motion */
    show(board, motion = stillMotion(board)) {
      if (sizeText(board) !== sizeText(this.board)) {
        document.documentElement.style.setProperty("--aspect", String(boardAspect(board)));
        this.#painter = null;
      }
      this.board = board;
      this.#motion = animationLength() ? stretchedMotion(motion, animationLength()) : stillMotion(board);
      this.#startedAt = performance.now();
      this.#requestFrame();
    }
    /** @param {string} name @param {((painter: Painter) => void) | null} paint null takes it away */
    setOverlay(name, paint) {
      if (paint) this.#overlays.set(name, paint);
      else if (!this.#overlays.delete(name)) return;
      this.#requestFrame();
    }
    /** The cell under a point of the window, if any. @param {Spot} point @param {Element} surface Where the board is. */
    cellAt({ x, y }, surface = this.#canvas) {
      const box = surface.getBoundingClientRect();
      const { rows, columns } = this.board;
      const row = Math.floor((y - box.top) / box.height * rows);
      const column = Math.floor((x - box.left) / box.width * columns);
      return row >= 0 && row < rows && column >= 0 && column < columns ? row * columns + column : null;
    }
    paint() {
      const painter = this.#painter ??= this.#fittedPainter();
      painter.paint(this.sprites);
      for (const overlay of this.#overlays.values()) overlay(painter);
    }
    #requestFrame() {
      if (this.#frameRequested) return;
      this.#frameRequested = true;
      requestAnimationFrame(() => {
        this.#frameRequested = false;
        if (this.moving) this.#requestFrame();
        this.paint();
      });
    }
    #fittedPainter() {
      const { left, right, top, bottom } = this.#canvas.getBoundingClientRect();
      const snapped = (edge) => Math.round(edge * devicePixelRatio);
      this.#canvas.width = snapped(right) - snapped(left);
      this.#canvas.height = snapped(bottom) - snapped(top);
      return new Painter(this.#canvas, this.board, this.#appearance.dark);
    }
    #refit() {
      this.#painter = null;
      this.paint();
    }
    /** A window moved to another screen changes density without changing size. */
    #watchDensity() {
      const changed = () => {
        this.#refit();
        this.#watchDensity();
      };
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
    }
  };

  // src/app/view/feedback.js
  var LOWEST_HERTZ = 220;
  var SCALE = [0, 2, 4, 7, 9];
  var LOUDNESS = 0.06;
  var ATTACK_SECONDS = 5e-3;
  var NOTE_SECONDS = 0.14;
  var NOTE_GAP_SECONDS = 0.08;
  var LEAST_CHEERED_TILE = 128;
  function noteOf(tile) {
    const degree = Math.min(Math.round(Math.log2(tile)) - 1, 3 * SCALE.length);
    return 12 * Math.floor(degree / SCALE.length) + SCALE[degree % SCALE.length];
  }
  function cueOf({ before, after, slide: slide2 }) {
    if (!canSlide(after.board)) return { notes: [7, 4, 0], pulses: [80] };
    const merges = slide2.paths.filter(({ from, to }) => after.board.cells[to] > before.board.cells[from]);
    if (!merges.length) return { notes: [0], pulses: [] };
    const made = Math.max(...merges.map(({ to }) => after.board.cells[to]));
    const note = noteOf(made);
    const isNewTile = made >= LEAST_CHEERED_TILE && made > maxTile(before.board);
    return isNewTile ? { notes: [note, note + 7], pulses: [20, 50, 30] } : { notes: [note], pulses: [10] };
  }
  var Feedback = class {
    /** @type {AudioContext | null} */
    #audio = null;
    #settings;
    /** @param {Settings} settings */
    constructor(settings) {
      this.#settings = settings;
      addEventListener("touchend", () => settings.feel("sound") && this.#start());
    }
    /** @param {Turn} turn */
    play(turn) {
      const { notes, pulses } = cueOf(turn);
      if (this.#settings.feel("sound")) this.sound(notes);
      if (this.#settings.feel("vibration") && pulses.length) this.vibrate(pulses);
    }
    vibrate(pulses = [20]) {
      navigator.vibrate?.(pulses);
    }
    sound(notes = [12]) {
      const audio = this.#start();
      for (const [count, note] of notes.entries()) {
        const start = audio.currentTime + count * NOTE_GAP_SECONDS;
        const tone = new OscillatorNode(audio, { frequency: LOWEST_HERTZ * 2 ** (note / 12) });
        const volume = new GainNode(audio, { gain: 0 });
        volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(LOUDNESS, start + ATTACK_SECONDS);
        volume.gain.exponentialRampToValueAtTime(LOUDNESS / 100, start + NOTE_SECONDS);
        tone.connect(volume).connect(audio.destination);
        tone.start(start);
        tone.stop(start + NOTE_SECONDS);
      }
    }
    #start() {
      this.#audio ??= new AudioContext();
      this.#audio.resume();
      return this.#audio;
    }
  };

  // src/app/main.js
  var IDLE_WAIT_MS = 2e3;
  function browserStorage() {
    try {
      return localStorage;
    } catch {
      return null;
    }
  }
  function buildApp() {
    const store = new Store(browserStorage());
    const lock = new TabLock(browserStorage(), navigator.locks);
    const appearance = new Appearance(store);
    const session = new Session(store, lock);
    const stage = new Stage(new BoardView(byId("canvas", HTMLCanvasElement), appearance));
    const screens = new Screens(stage);
    const kept = {
      store,
      lock,
      session,
      settings: new Settings(store),
      summaries: new Summaries(store, session)
    };
    const adviser = new Adviser(SERVED, { loadWeights, startWorker, loadData: loadPageData });
    const parts = { ...kept, stage, screens, appearance, adviser };
    const play = new PlayScreen(parts);
    const review = new ReviewScreen(parts);
    screens.add(play, review);
    return { ...parts, play, review, ...wireAnalysis({ ...parts, play }) };
  }
  function wireCommands(parts) {
    const { stage, screens, play } = parts;
    const newGame = new NewGameDialog(parts);
    const statistics = new StatisticsDialog(parts);
    const progress = new ProgressDialog(parts);
    const share = new ShareDialog(parts);
    const pause = () => openDialog("menu");
    const help = () => openDialog("help");
    wireDialogs();
    wireMenu();
    const feedback = new Feedback(parts.settings);
    screens.onOwnMove = (turn) => feedback.play(turn);
    wireSettings({ ...parts, feedback });
    new Clock(parts);
    addMenuActions({
      "menu-new": () => newGame.open(),
      "menu-share": () => share.open(),
      "menu-settings": () => openDialog("settings"),
      "menu-help": help
    });
    onClick("nav-advice", () => screens.open({ screen: "follow" }));
    onClick("nav-games", () => statistics.open());
    onClick("show-progress", () => progress.open());
    onClick("pause", pause);
    Object.assign(play.keys, { escape: pause, p: pause });
    Object.assign(screens.keys, { b: () => stage.readAloud(), "?": help });
    new Importer(parts);
    new StorageWarning(parts);
  }
  function wireCoach(parts) {
    const { session, stage, screens, play } = parts;
    const panel = new AdvicePanel(stage.view);
    const hints = new Hints({ ...parts, panel });
    const autoplay = new Autoplay(parts);
    const live = new LiveCoach({ ...parts, panel, autoplay });
    const toggleHint = () => {
      autoplay.hide();
      hints.toggle();
    };
    const instead = (action) => () => {
      hints.hide();
      live.forget();
      action();
    };
    const chooseBot = instead(() => autoplay.show());
    const toggleAutoplay = instead(() => autoplay.toggle());
    const reviewGame = () => screens.open({ screen: "review", line: { id: session.game.id } });
    onClick("hint", toggleHint);
    onClick("autoplay", toggleAutoplay);
    addMenuActions({ "menu-review": reviewGame, "menu-autoplay": chooseBot });
    Object.assign(play.keys, { i: toggleHint, g: toggleAutoplay, v: reviewGame });
    Object.assign(play.keys, { c: () => live.toggle(), t: () => live.takeBack() });
  }
  function watchAdviser({ adviser, session }) {
    const prepare = () => adviser.prepare(session.game.board);
    session.listen(({ kind }) => (kind === "begin" || kind === "sync") && prepare());
    addEventListener("online", prepare);
    adviser.listen(prepare);
    adviser.listen(() => {
      const { weights, problem } = adviser.status;
      const hasCoach = weights !== "failed";
      setText("no-coach", hasCoach ? "" : `The coach is missing: ${problem}. You can play on.`);
      if (hasCoach && document.activeElement === byId("coach-retry")) focusBoard();
      byId("coach-retry").hidden = hasCoach;
    });
    onClick("coach-retry", () => adviser.start());
    addEventListener("online", () => adviser.start());
  }
  async function loadTheRest({ adviser, session }) {
    await new Promise((resolve) => {
      const look = () => adviser.status.weights !== "loading" && resolve(null);
      adviser.listen(look);
      adviser.start();
      look();
    });
    keepOfflineCopy(session);
  }
  function followLink(parts) {
    const link = linkInAddress(location);
    if (!link) return;
    history.replaceState(history.state, "", pageAddress());
    try {
      openLink(parts, link);
      if (linkHas(link, "shared")) parts.screenshots.readShared();
    } catch (error) {
      showNotice(`That link cannot be opened: ${messageOf(error)}.`);
    }
  }
  var app = buildApp();
  Object.assign(window, { app });
  watchFocus();
  wireCommands(app);
  wireCoach(app);
  var practice = wirePractice(app);
  Object.assign(app, { practice });
  offerNextSteps(app, wireDaily(app, practice.dailyPuzzle), practice.nextStep);
  app.screens.start();
  followLink(app);
  if (app.session.damage) {
    showNotice(
      `Your saved game cannot be opened: ${app.session.damage}. It is kept as it was, and this is a new game.`
    );
  }
  guardTaps();
  addEventListener("hashchange", () => followLink(app));
  watchOtherTabs(app);
  watchAdviser(app);
  if ("requestIdleCallback" in window) requestIdleCallback(() => loadTheRest(app), { timeout: IDLE_WAIT_MS });
  else setTimeout(() => loadTheRest(app));
})();
