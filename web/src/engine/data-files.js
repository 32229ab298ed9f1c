// Large binary files, which are loaded when first wanted. From disk a browser fetches nothing but
// scripts, so the build wraps each file in one. Node can run that same script.
import { InputError } from "../game/errors.js";

/** A script adds its base64 to a list on `globalThis`, under this symbol, and `loadData` takes it away. @param {string} name */
function keyOf(name) {
  return `twofold data ${name}`;
}

/** The script that holds a file. @param {string} name @param {string} base64 */
export function dataScript(name, base64) {
  return `(globalThis[Symbol.for(${JSON.stringify(keyOf(name))})] ??= []).push("${base64}");\n`;
}

/** @param {string} base64 */
export function fromBase64(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/**
 * Not through a Blob, which WebKit cannot read in a worker of a page on disk.
 * @param {Uint8Array<ArrayBuffer>} bytes @param {"deflate" | "gzip"} format
 */
export async function inflated(bytes, format) {
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream(format));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * A file's bytes. Each call loads them anew, so the caller may hand them over to a worker.
 * @param {string} name
 * @param {(path: string) => Promise<unknown>} run Runs the script at a path in the page's folder.
 */
export async function loadData(name, run) {
  const key = Symbol.for(keyOf(name));
  await run(`data/${name}.js`);
  const waiting = Reflect.get(globalThis, key) ?? [];
  const base64 = waiting.pop();
  if (!waiting.length) Reflect.deleteProperty(globalThis, key);
  if (typeof base64 !== "string") throw new InputError(`${name} could not be loaded`);
  return fromBase64(base64);
}
