// The menu, which also pauses the game.
import { byId, onClick } from "../dom.js";
import { isForControl } from "../input/focus.js";
import { keyName } from "../input/keys.js";
import { closeDialogs } from "../view/dialog.js";
/** @import { Appearance } from "../view/appearance.js" */

/** Each is a button of `.destinations` in index.html. @param {Record<string, () => void>} actions By its id. */
export function addMenuActions(actions) {
  for (const [id, action] of Object.entries(actions)) {
    onClick(id, () => {
      closeDialogs();
      action();
    });
  }
}

/** @param {Appearance} appearance */
export function wireMenu(appearance) {
  for (const choice of byId("themes").querySelectorAll("input")) {
    const refresh = () => (choice.checked = choice.value === appearance.theme);
    refresh();
    appearance.listen(refresh);
    choice.addEventListener("change", () => (appearance.theme = choice.value));
  }
  byId("menu").addEventListener("keydown", (event) => {
    if (keyName(event) !== "p" || event.repeat || isForControl(event)) return;
    event.preventDefault();
    closeDialogs();
  });
}
