// What the document shows, through every shadow root.
/* exported boxOf, elementsUnder, isShown, numberIn, numberInPicture, parentOf, textsUnder */
/* exported trackShadowRoots */

/** @type {WeakMap<Element, ShadowRoot>} */
const shadowRoots = new WeakMap();

/** A closed root can be had only as it is made. */
function trackShadowRoots() {
  const attach = Element.prototype.attachShadow;
  Element.prototype.attachShadow = function (options) {
    const root = attach.call(this, options);
    shadowRoots.set(this, root);
    return root;
  };
}

/** @type {(root: ParentNode, nodes?: Node[]) => Node[]} */
function nodesUnder(root, nodes = []) {
  const shadow = root instanceof Element && (root.shadowRoot ?? shadowRoots.get(root));
  if (shadow) nodesUnder(shadow, nodes);
  for (let node = root.firstChild; node; node = node.nextSibling) {
    nodes.push(node);
    if (node instanceof Element) nodesUnder(node, nodes);
  }
  return nodes;
}

/** @type {(root: ParentNode) => Element[]} */
function elementsUnder(root) {
  return nodesUnder(root).filter((node) => node instanceof Element);
}

/** @type {(root: ParentNode) => {node: Text, text: string, parent: Element}[]} */
function textsUnder(root) {
  return nodesUnder(root).flatMap((node) => {
    const parent = parentOf(node);
    if (!(node instanceof Text) || !parent || !node.data.trim()) return [];
    if (parent.matches("sup") && exponentAfter(parent.previousSibling)) return [];
    const exponent = exponentAfter(node);
    return [{ node, text: exponent ? `2^${exponent}` : node.data.trim(), parent }];
  });
}

/**
 * The 5 of 2<sup>5</sup>, given the node that holds the 2.
 * @type {(node: Node | null) => string | undefined}
 */
function exponentAfter(node) {
  const next = node instanceof Text && node.data.trim() === "2" ? node.nextSibling : null;
  return next instanceof Element && next.matches("sup") ? next.textContent?.trim() : undefined;
}

/** @type {(node: Node) => Element | null} */
function parentOf(node) {
  return node.parentNode instanceof ShadowRoot ? node.parentNode.host : node.parentElement;
}

/** @type {(shape: Element | Range) => Box} */
function boxOf(shape) {
  const { x, y, width, height } = shape.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, width, height };
}

/** @type {(element: Element) => boolean} */
function isShown(element) {
  if (element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return true;
  const parent = parentOf(element);
  return !!parent && getComputedStyle(element).display === "contents" && isShown(parent);
}

/**
 * The whole number that a text is: 2048, 2,048, 2^11 or 2¹¹.
 * @type {(text: string | null | undefined) => number | undefined}
 */
function numberIn(text) {
  const power = /^\s*2(?:\s*\^\s*(\d{1,2})|([⁰¹²³⁴-⁹]{1,2}))\s*$/.exec(text ?? "");
  if (power) return 2 ** Number((power[1] ?? power[2]).normalize("NFKC"));
  const whole = /^\s*(\d+|\d{1,3}([,.'\s]\d{3})+)\s*$/.test(text ?? "");
  return whole ? Number(text?.replace(/\D/g, "")) : undefined;
}

/**
 * The tile that a picture's address names, as in tile-128.png.
 * @type {(address: string | null) => number | undefined}
 */
function numberInPicture(address) {
  const number = Number(/(\d+)\.(?:png|jpe?g|gif|svg|webp)\b/i.exec(address ?? "")?.[1]);
  return number > 1 && Number.isInteger(Math.log2(number)) ? number : undefined;
}
