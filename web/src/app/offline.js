// The page's end of service-worker.js, which keeps a copy of the app for when there is no network.
import { byId, setText } from "./dom.js";
import { hasNotice, hideNotice, showNotice } from "./view/notice.js";
/** @import { Session } from "../store/session.js" */

const UPDATE_CHECK_MS = 3_600_000;
const OUT_OF_DATE = "The offline copy is out of date";

// From disk a browser would ask for the manifest, refuse it, and log an error.
if (location.protocol === "file:") document.querySelector("link[rel=manifest]")?.remove();

/** The menu goes on saying it after the notice has gone. @param {{hasCopy: boolean, reason: string}} problem */
function reportProblem({ hasCopy, reason }) {
  const text = `${hasCopy ? OUT_OF_DATE : "Twofold will not start offline"}: ${reason}.`;
  if (text !== byId("offline-problem").textContent && !hasNotice()) showNotice(text);
  setText("offline-problem", text);
}

/** @param {Session} session */
export function keepOfflineCopy(session) {
  if (location.protocol === "file:") return;
  const workers = navigator.serviceWorker;
  if (!workers) {
    const cause = isSecureContext ? "this browser window keeps no copy" : "that needs an address with HTTPS";
    return setText("offline-problem", `Twofold will not start offline: ${cause}.`);
  }
  new BroadcastChannel(`twofold ${new URL(".", location.href)} `).onmessage = ({ data }) =>
    reportProblem(data);
  workers.register(`service-worker.js${SERVED ? "?served" : ""}`).catch(() => {
    if (!workers.controller)
      reportProblem({ hasCopy: false, reason: "service-worker.js could not be started" });
  });

  // An installed app may stay open for weeks.
  let checkedAt = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Date.now() - checkedAt < UPDATE_CHECK_MS) return;
    checkedAt = Date.now();
    workers.controller?.postMessage("check");
  });

  workers.addEventListener("message", () => {
    if (byId("notice").textContent?.includes(OUT_OF_DATE)) hideNotice();
    setText("offline-problem", "");
    if (session.storageProblem || hasNotice()) return; // The next start takes it anyway.
    showNotice("A new version is ready. Your game is kept.", {
      label: "Update",
      run: () => session.storageProblem || location.reload(),
    });
  });
  workers.controller?.postMessage("ask");
}
