// The first click of a double-click may open or close a dialog. The second then lands on whatever
// has come to lie there, such as the board, and is swallowed.

const DOUBLE_CLICK = { ms: 500, pixels: 8 };

/** @param {Event} event */
const dialogOf = ({ target }) => (target instanceof Element ? target.closest("dialog") : null);

export function guardAgainstDoubleClicks() {
  /** @type {PointerEvent | null} */
  let previous = null;
  /** Its target may leave the document, so this is noted at the time. @type {Element | null} */
  let previousDialog = null;
  let isStray = false;

  /** @param {PointerEvent} press */
  function judge(press) {
    isStray =
      previous !== null &&
      press.timeStamp - previous.timeStamp < DOUBLE_CLICK.ms &&
      Math.hypot(press.clientX - previous.clientX, press.clientY - previous.clientY) < DOUBLE_CLICK.pixels &&
      dialogOf(press) !== previousDialog;
    if (!isStray) [previous, previousDialog] = [press, dialogOf(press)];
  }

  /** @param {MouseEvent} event */
  function swallow(event) {
    const isByKeyboard = event.type === "click" && event.detail === 0;
    if (!isStray || isByKeyboard) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("pointerdown", judge, { capture: true });
  addEventListener("pointerdown", swallow, { capture: true });
  addEventListener("click", swallow, { capture: true });
}
