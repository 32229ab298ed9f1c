// The page's end of service-worker.js, which keeps a copy of the app for when there is no network.
import { hasNotice, showNotice } from "./view/notice.js";
/** @import { Session } from "../store/session.js" */

const UPDATE_CHECK_MS = 3_600_000;

// From disk a browser would ask for the manifest, refuse it, and log an error.
if (location.protocol === "file:") document.querySelector("link[rel=manifest]")?.remove();

/** Browsers allow it over HTTPS and from localhost. @param {Session} session */
export function keepOfflineCopy(session) {
  if (location.protocol === "file:" || !navigator.serviceWorker) return;
  const workers = navigator.serviceWorker;
  workers.register(`service-worker.js${SERVED ? "?served" : ""}`).catch(() => {}); // The next visit tries again.

  // An installed app may stay open for weeks.
  let checkedAt = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Date.now() - checkedAt < UPDATE_CHECK_MS) return;
    checkedAt = Date.now();
    workers.controller?.postMessage("check");
  });

  workers.addEventListener("message", () => {
    if (session.storageProblem || hasNotice()) return; // The next start takes it anyway.
    showNotice("A new version is ready. Your game is kept.", {
      label: "Update",
      run: () => session.storageProblem || location.reload(),
    });
  });
  workers.controller?.postMessage("ask");
}
