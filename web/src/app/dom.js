// Small helpers for the document. Text always goes in as text, never as markup.

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof (type ?? HTMLElement))) throw new TypeError(`the page has no suitable #${id}`);
  return /** @type {T} */ (found);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {NoInfer<Partial<HTMLElementTagNameMap[Tag]>>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {string} id @param {() => void} action */
export function onClick(id, action) {
  byId(id).addEventListener("click", () => action());
}

/**
 * A live region is read out whenever it is written, so the same text is not.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** An empty list's section is hidden, with its heading. @param {string} id @param {HTMLElement[]} items */
export function fillList(id, items) {
  byId(id).replaceChildren(...items);
  byId(id).closest("section")?.toggleAttribute("hidden", !items.length);
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @param {string} id
 * @param {boolean} available
 */
export function setAvailable(id, available) {
  byId(id).ariaDisabled = String(!available);
}

/** @param {string} id Of a button. @param {string} icon */
export function showIcon(id, icon) {
  byId(id).querySelector("use")?.setAttribute("href", `#icon-${icon}`);
}
