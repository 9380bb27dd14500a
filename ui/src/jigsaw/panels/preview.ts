import { shortcutFor } from "../../shared/input/keys";
import { dialogIsOpen } from "../../shared/widgets/dialog";
import { isForTable } from "../input/keyboard";

/** A screen reader's click has no press and release, so it shows the picture for this long. */
const GLANCE_MILLIS = 3000;

/** Shows `preview` for as long as the button, or its key, is held down. */
export function holdToPreview(
  button: HTMLElement,
  preview: HTMLElement,
  signal: AbortSignal,
): void {
  let glance = 0;
  /** The place of the key that is held. */
  let held: string | undefined;
  const show = (shown: boolean): void => {
    clearTimeout(glance);
    preview.classList.toggle("shown", shown);
    button.setAttribute("aria-pressed", `${shown}`);
  };
  const isOurs = (event: KeyboardEvent): boolean =>
    shortcutFor(event, {
      p: true,
      space: event.target === button,
      enter: event.target === button,
    }) === true;
  const keyDown = (event: KeyboardEvent): void => {
    if (!isOurs(event) || !isForTable(event) || dialogIsOpen()) return;
    event.preventDefault();
    held = event.code;
    show(true);
  };
  const keyUp = (event: KeyboardEvent): void => {
    if (event.code !== held) return;
    event.preventDefault();
    held = undefined;
    show(false);
  };
  button.addEventListener("pointerdown", () => show(true));
  button.addEventListener("click", (event) => {
    if (event.detail > 0) return;
    show(true);
    glance = window.setTimeout(() => show(false), GLANCE_MILLIS);
  });
  for (const end of ["pointerup", "pointercancel", "blur"]) {
    addEventListener(end, () => show(false), { signal });
  }
  addEventListener("keydown", keyDown, { signal });
  addEventListener("keyup", keyUp, { signal });
}
