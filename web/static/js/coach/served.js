// What the server offers. `twofold web` answers with a script of its own in place of this one, so
// the page knows at once whether it has a coach, and asks nothing of any other host.
/* exported SERVED */
"use strict";

/** @typedef {{title: string, description: string, sizes: string[] | null}} BotFacts null is every size. */
/** @typedef {{bots: string[], bot: string, about: Record<string, BotFacts>}} Offer `bot` is the default. */

const SERVED = /** @type {Offer | null} */ (null);
