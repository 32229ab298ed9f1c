// Prints the page's answers to the questions on standard input, for tests/practice/test_twin.py.
import { readFileSync } from "node:fs";

import { FakeStorage } from "./load.mjs";

const PAGE = new URL("../../../src/twofold/web/", import.meta.url);
const read = (path) => readFileSync(new URL(path, PAGE), "utf8");
const NO_DOM =
  /src="(js\/(?:game\/.+|store\/.+|coach\/(?:coach-data|phrases|chances|layout|facts|reasons|hint)\.js|practice\/(?:.+-data|puzzle|notebook|shipped)\.js))"/g;
const source = [...read("index.html").matchAll(NO_DOM)].map(([, path]) => read(path)).join("\n");
const { Puzzle, Notebook, Store, dailyPuzzle } = new Function(
  `${source}\nreturn { Puzzle, Notebook, Store, dailyPuzzle };`,
)();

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
  return [puzzle.toObject(), puzzle.key, puzzle.reason.text, puzzle.reasonAgainst(puzzle.order.at(-1)).text];
});
const daily = days.map((day) => dailyPuzzle(day).toObject());
console.log(JSON.stringify({ turned, daily, due, notebook: notebook.toObject() }));
