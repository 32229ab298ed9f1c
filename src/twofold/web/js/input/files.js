// Records to and from the player's disk.
/* exported exportRecord, watchImports */
"use strict";

const MAX_FILE_MB = 16; // More than a million moves.
const DOWNLOAD_LIFE_MS = 60_000;

/** @param {GameRecord} record */
function exportRecord(record) {
  const { board, score } = record.timeline.positionAfter(record.timeline.length);
  const href = URL.createObjectURL(new Blob([recordToJson(record)], { type: "application/json" }));
  element("a", { href, download: `twofold-${sizeText(board)}-${score}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}

/** @param {File} file */
async function readRecordFile(file) {
  if (file.size > MAX_FILE_MB * 2 ** 20) throw new InputError(`it is larger than ${MAX_FILE_MB} MB`);
  const text = await file.text().catch(() => {
    throw new InputError("the browser could not read it");
  });
  return recordFromJson(text);
}

/** Files that are chosen, or dropped on the page. @param {(record: GameRecord) => void} opened */
function watchImports(opened) {
  /** @param {File | undefined} file */
  async function take(file) {
    if (!file) return;
    closeDialogs();
    try {
      opened(await readRecordFile(file));
    } catch (error) {
      showNotice(`${quoted(file.name)} cannot be opened: ${messageOf(error)}.`);
    }
  }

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
