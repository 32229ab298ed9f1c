// For the test against Python: reads games to play and records to read, and prints each as a record.
import { readFileSync } from "node:fs";

import { parseBoard } from "../../../web/src/game/board-text.js";
import { Game } from "../../../web/src/game/game.js";
import { parseSize } from "../../../web/src/game/notation.js";
import { recordFromJson, recordOf, recordToJson } from "../../../web/src/game/record.js";

function played({ seed, size, start, moves }) {
  const game = start ? Game.fromBoard(parseBoard(start), seed) : Game.fresh(parseSize(size), seed);
  for (const direction of moves) game.play(direction);
  return recordOf(game);
}

for (const job of JSON.parse(readFileSync(0, "utf8"))) {
  process.stdout.write(recordToJson(typeof job === "string" ? recordFromJson(job) : played(job)));
}
