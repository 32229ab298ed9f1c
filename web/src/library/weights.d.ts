// build-package.mjs writes this module from the page's weights.
export const weights: import("../engine/engine.js").PageWeights;
export const lookups: import("../engine/lookup.js").Lookup[];
