// Reviews the games on standard input, each a record with its boards' evaluations and exact values.
import { readFileSync } from "node:fs";

import { PageAdviser } from "../../../web/src/coach/page-adviser.js";
import { gameSummary, progressOf } from "../../../web/src/coach/progress.js";
import { boardText } from "../../../web/src/game/notation.js";
import { recordFromJson } from "../../../web/src/game/record.js";

const games = [];
for (const { record, evaluations, exact } of JSON.parse(readFileSync(0, "utf8"))) {
  const ask = async (_, { questions }) => questions.map(({ board }) => evaluations[boardText(board)]);
  const tables = async (boards) => boards.map((board) => exact[boardText(board)]);
  const game = { moves: [] };
  for await (const { moves = [], review } of new PageAdviser({ ask }, null, tables).review(
    recordFromJson(record),
    {},
  )) {
    game.moves.push(...moves);
    Object.assign(game, review);
  }
  games.push(game);
}
const summaries = games.map((game) => gameSummary(game, game.moves.length));
const progress = summaries.map((_, count) => progressOf(summaries.slice(0, count)));
console.log(JSON.stringify({ games, summaries, progress }));
