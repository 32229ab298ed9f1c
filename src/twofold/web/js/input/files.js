// Records to the player's disk, and games from the disk or the clipboard.
/* exported exportRecord, watchImports */
"use strict";

const MAX_FILE_MB = 16; // More than a million moves.
const DOWNLOAD_LIFE_MS = 60_000;
const RECORD_START = /^\s*\{/;
const VERSE_HEADER = /^[^{]{0,1024}\dx\d-[^_\s]{0,32}_/i; // Only to tell one: the server reads them.

/** @param {GameRecord} record */
function exportRecord(record) {
  const { board, score } = record.timeline.positionAfter(record.timeline.length);
  const href = URL.createObjectURL(new Blob([recordToJson(record)], { type: "application/json" }));
  element("a", { href, download: `twofold-${sizeText(board)}-${score}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}

/** @param {Blob} file */
async function readRecordFile(file) {
  if (file.size > MAX_FILE_MB * 2 ** 20) throw new InputError(`it is larger than ${MAX_FILE_MB} MB`);
  const text = await file.text().catch(() => {
    throw new InputError("the browser could not read it");
  });
  if (SERVED && !RECORD_START.test(text)) return fetchRecord(file);
  if (VERSE_HEADER.test(text)) throw new InputError("to read a 2048verse replay, run twofold web");
  return recordFromJson(text);
}

/** Games that are chosen, dropped or pasted. @param {(record: GameRecord) => void} opened */
function watchImports(opened) {
  /** @param {Blob | undefined} file */
  async function take(file) {
    if (!file) return;
    closeDialogs();
    try {
      opened(await readRecordFile(file));
    } catch (error) {
      const name = file instanceof File ? quoted(file.name) : "The pasted game";
      showNotice(sentence(`${name} cannot be opened: ${messageOf(error)}`));
    }
  }

  onClick("open-pasted", () => take(new Blob([byId("pasted", HTMLTextAreaElement).value])));
  document.addEventListener("paste", ({ target, clipboardData }) => {
    if (target instanceof Element && target.matches("dialog[open] input, textarea")) return;
    const text = clipboardData?.getData("text") ?? "";
    if (RECORD_START.test(text) || VERSE_HEADER.test(text)) take(new Blob([text]));
  });
  const chooser = byId("import-file", HTMLInputElement);
  chooser.addEventListener("change", async () => {
    await take(chooser.files?.[0]);
    chooser.value = ""; // So that the same file can be chosen again.
  });
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") take(event.dataTransfer.files[0]);
    });
  }
}
