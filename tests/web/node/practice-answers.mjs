// Prints the page's answers to the questions on standard input, for tests/practice/test_twin.py.
import { readFileSync } from "node:fs";

import { Notebook } from "../../../web/src/practice/notebook.js";
import { Puzzle } from "../../../web/src/practice/puzzle.js";
import { dailyPuzzle } from "../../../web/src/practice/shipped.js";
import { Store } from "../../../web/src/store/store.js";
import { FakeStorage } from "./load.mjs";

const { puzzles, days, notebook: start, answers } = JSON.parse(readFileSync(0, "utf8"));
const store = new Store(new FakeStorage());
const notebook = new Notebook(store);
Notebook.read(start)(store);
const due = answers.map(([puzzle, isRight, now]) => {
  notebook.answer(Puzzle.fromObject(puzzle), isRight, now);
  const boards = notebook.due(now).map((each) => each.toObject().board);
  return boards.length ? boards.sort() : notebook.whyNoneIsDue(now);
});
const turned = puzzles.map(([data, turn]) => {
  const puzzle = Puzzle.fromObject(data).turned(turn);
  const faults = puzzle.order.slice(puzzle.solutions.length).map((move) => puzzle.reasonAgainst(move).text);
  return [puzzle.toObject(), puzzle.key, puzzle.reason.text, faults];
});
const daily = days.map((day) => dailyPuzzle(day).toObject());
console.log(JSON.stringify({ turned, daily, due, notebook: notebook.toObject() }));
