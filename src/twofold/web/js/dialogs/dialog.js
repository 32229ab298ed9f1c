// One dialog at a time. Escape, its close button, or a tap outside puts it away.
/* exported openDialog, onDialog, closeDialogs, wireDialogs */
"use strict";

/** @param {string} id */
function openDialog(id) {
  closeDialogs();
  byId(id, HTMLDialogElement).showModal();
  document.dispatchEvent(new Event("dialog-opened"));
}

/** @param {() => void} listener Told when any dialog opens. */
function onDialog(listener) {
  document.addEventListener("dialog-opened", listener);
}

function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

function wireDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    // A drag that selects text and ends outside is a click on the dialog too, so the press decides.
    let pressedOutside = false;
    dialog.addEventListener("pointerdown", (event) => (pressedOutside = event.target === dialog));
    dialog.addEventListener("click", ({ target }) => {
      const onCloser = target instanceof Element && target.closest("[data-close]");
      if (onCloser || (target === dialog && pressedOutside)) dialog.close();
    });
  }
}
