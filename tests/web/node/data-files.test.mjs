import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { dataScript, loadData } from "../../../web/src/engine/data-files.js";
import { readData } from "./load-coach.mjs";

test("a data file loads in Node, as often as it is wanted, and leaves nothing behind", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "twofold-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const bytes = Uint8Array.from({ length: 256 }, (_, at) => at);
  mkdirSync(join(folder, "data"));
  writeFileSync(
    join(folder, "data/book.bin.js"),
    dataScript("book.bin", Buffer.from(bytes).toString("base64")),
  );
  const [page, before] = [pathToFileURL(`${folder}/`), Reflect.ownKeys(globalThis)];
  assert.deepEqual(await readData("book.bin", page), bytes);
  assert.deepEqual(await Promise.all([readData("book.bin", page), readData("book.bin", page)]), [
    bytes,
    bytes,
  ]);
  assert.deepEqual(Reflect.ownKeys(globalThis), before);
  await assert.rejects(
    loadData("other.bin", async () => {}),
    /other.bin could not be loaded/,
  );
});
