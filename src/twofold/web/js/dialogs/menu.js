// The pause card, which is also the menu.
/* exported wireMenu */
"use strict";

/**
 * @param {Appearance} appearance
 * @param {Record<string, () => void>} actions By the id of their button.
 */
function wireMenu(appearance, actions) {
  for (const [id, action] of Object.entries(actions)) {
    onClick(id, () => {
      closeDialogs();
      action();
    });
  }
  for (const choice of byId("themes").querySelectorAll("input")) {
    choice.checked = choice.value === appearance.theme;
    choice.addEventListener("change", () => (appearance.theme = choice.value));
  }
  byId("menu").addEventListener("keydown", (event) => {
    if (keyName(event) !== "p" || event.repeat || isForControl(event)) return;
    event.preventDefault();
    closeDialogs();
  });
}
