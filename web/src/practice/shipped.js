// The puzzles that come with Twofold, in sets. The twin of practice/shipped.py.
import { THEMES } from "../coach/reasons.js";
import PUZZLE_DATA from "../../../src/twofold/data/puzzles.json" with { type: "json" };
import PRACTICE_DATA from "../../../src/twofold/data/practice.json" with { type: "json" };
import { Puzzle, practiceSentence } from "./puzzle.js";

/** @typedef {{title: string, puzzles: Puzzle[]}} PuzzleSet */

/** @type {Map<string, PuzzleSet> | undefined} */
let shippedSets;

/** By name: `all`, then `level-1` and so on, then each theme. In each, the easiest comes first. */
export function puzzleSets() {
  if (shippedSets) return shippedSets;
  const puzzles = PUZZLE_DATA.map(Puzzle.fromObject);
  const levels = new Set(PUZZLE_DATA.map(({ level }) => level));
  /** @type {(title: string, isIn: (data: {level: number, theme: string}) => boolean) => PuzzleSet} */
  const setOf = (title, isIn) => ({ title, puzzles: puzzles.filter((_, at) => isIn(PUZZLE_DATA[at])) });
  const sets = new Map([["all", { title: practiceSentence("title-all-levels"), puzzles }]]);
  for (const level of levels) {
    const set = setOf(practiceSentence("title-level", { level }), (data) => data.level === level);
    sets.set(`level-${level}`, set);
  }
  for (const [theme, title] of Object.entries(THEMES)) {
    const set = setOf(title, (data) => data.theme === theme);
    if (set.puzzles.length) sets.set(theme, set);
  }
  return (shippedSets = sets);
}

/** @param {Puzzle} puzzle */
export function puzzleMark(puzzle) {
  return `puzzle:${puzzle.key}`;
}

/** The same for everyone. None comes again until all have come, and then it is turned. @param {string} day As `today` gives it. */
export function dailyPuzzle(day) {
  const { leastLevel, stride } = PRACTICE_DATA.daily;
  const number = Date.parse(day) / 86_400_000;
  const pool = PUZZLE_DATA.filter(({ level }) => level >= leastLevel);
  const puzzle = Puzzle.fromObject(pool[(number * stride) % pool.length]);
  return puzzle.turned(1 + (Math.floor(number / pool.length) % 7));
}
