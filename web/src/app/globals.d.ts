/** What the server offers, or null if there is no server. js/coach/served.js sets it. */
declare const SERVED: import("../coach/answers.js").Offer | null;
/** Set by js/engine/weights.js, once that has loaded. */
declare const PAGE_WEIGHTS: import("../engine/engine.js").PageWeights | undefined;
/** The text of the worker's bundle, which the build puts in. It names its exports `worker`. */
declare const WORKER_BUNDLE: string;
