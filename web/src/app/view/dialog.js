// One dialog at a time. Escape, Back, its close button, or a tap outside closes it.
import { byId } from "../dom.js";

/** @param {string} id */
export function openDialog(id) {
  closeDialogs();
  byId(id, HTMLDialogElement).showModal();
  tellDialogChange();
}

function tellDialogChange() {
  document.dispatchEvent(new Event("dialog-change"));
}

/** @param {() => void} listener Told when any dialog opens or closes. */
export function onDialogChange(listener) {
  document.addEventListener("dialog-change", listener);
}

export function closeDialogs() {
  const dialog = document.querySelector("dialog[open]");
  if (!(dialog instanceof HTMLDialogElement)) return;
  dialog.close();
  tellDialogChange();
}

export function wireDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    // A drag that selects text and ends outside is a click on the dialog too, so the press decides.
    let pressedOutside = false;
    dialog.addEventListener("pointerdown", ({ target }) => (pressedOutside = target === dialog));
    dialog.addEventListener("click", ({ target }) => {
      const onCloser = target instanceof Element && target.closest("[data-close]");
      if (onCloser || (target === dialog && pressedOutside)) closeDialogs();
    });
    dialog.addEventListener("cancel", closeDialogs);
    dialog.addEventListener("close", tellDialogChange); // A browser may close one with no `cancel`.
  }
}
