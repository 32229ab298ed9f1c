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
    return [{ node, text: node.data.trim(), parent }];
  });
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
 * The whole number that a text is, with or without marks between its thousands.
 * @type {(text: string | null | undefined) => number | undefined}
 */
function numberIn(text) {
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
