// `twofold web` answers with its list of bots in place of this file. So the page knows at once
// whether it has a server, and sends no request to find out.
const SERVED = null;
