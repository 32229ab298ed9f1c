// Reads a JSON list of texts from standard input, and prints the page's board for each, or null.
import { readFileSync } from "node:fs";

import { parseBoard } from "../../../web/src/game/board-text.js";
import { InputError } from "../../../web/src/game/errors.js";
import { boardText } from "../../../web/src/game/notation.js";

function read(text) {
  try {
    return boardText(parseBoard(text));
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(read)));
