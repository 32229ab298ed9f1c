// Reads a JSON list of texts from standard input, and prints the page's board for each, or null.
import { readFileSync } from "node:fs";

import { load } from "./load.mjs";

const { InputError, boardText, parseBoard } = load();

function read(text) {
  try {
    return boardText(parseBoard(text));
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(read)));
