// What the server offers. `twofold web` answers with a script of its own in place of this one, so
// the page knows at once whether it has a coach, and asks nothing of any other host.
/* exported SERVED */
"use strict";

const SERVED = /** @type {{bots: string[], bot: string} | null} */ (null);
