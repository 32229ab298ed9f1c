// The menu, which also pauses the game.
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
