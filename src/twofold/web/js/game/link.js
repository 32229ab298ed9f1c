// Links that carry a game: #seed=7&size=4x4, #board=2,2/0,4 (with a seed or without), and #daily.
/* exported seedLink, boardLink, gameFromLink */
"use strict";

/** The game from its first move, with the same spawns. @param {Game} game */
function seedLink({ timeline: { start }, luck, marks }) {
  if (luck.fours !== FOURS) return `${boardLink(start)}&seed=${luck.seed}&fours=${luck.fours}`;
  if (marks.has("setup")) return `${boardLink(start)}&seed=${luck.seed}`;
  return `#seed=${luck.seed}&size=${sizeText(start)}`;
}

/** @param {Board} board */
function boardLink(board) {
  return `#board=${boardText(board)}`;
}

/** @param {string} fragment The part of an address from its # or ?. */
function gameFromLink(fragment) {
  const fields = new URLSearchParams(fragment.slice(1).toLowerCase());
  const [board, seedText, size] = ["board", "seed", "size"].map((name) => fields.get(name));
  const seed = seedText === null ? undefined : parseSeed(seedText);
  if (board !== null)
    return Game.fromBoard(parseBoard(board), seed, checkedFours(Number(fields.get("fours") ?? FOURS)));
  if (seedText !== null || size !== null) return Game.fresh(size === null ? STANDARD : parseSize(size), seed);
  if (fields.has("daily")) return Game.daily(today());
  throw new InputError(`${quoted(fragment)} names no seed, size, board or daily game`);
}
