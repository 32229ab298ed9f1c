// Reviews the games on standard input, each a record with an evaluation of each of its boards.
import { readFileSync } from "node:fs";

import { page } from "./load-coach.mjs";

const games = [];
for (const { record, evaluations } of JSON.parse(readFileSync(0, "utf8"))) {
  const ask = async (_, { questions }) => questions.map(({ board }) => evaluations[page.boardText(board)]);
  const game = { moves: [] };
  for await (const { moves = [], review } of new page.PageAdviser({ ask }).review(
    page.recordFromJson(record),
    {},
  )) {
    game.moves.push(...moves);
    Object.assign(game, review);
  }
  games.push(game);
}
const summaries = games.map((game) => page.gameSummary(game, game.moves.length));
const progress = summaries.map((_, count) => page.progressOf(summaries.slice(0, count)));
console.log(JSON.stringify({ games, summaries, progress }));
