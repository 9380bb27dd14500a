// Keep, away from a photo's card.
import type { PhotoId } from "../../bindings/PhotoId";
import { report } from "../backend/errors";
import { fromHtml } from "../dom";
import { announce } from "../widgets/announcer";
import html from "./keep.html?raw";
import { keepPhoto, library, loadLibrary, onLibraryChange } from "./library";
import { lifetimeText } from "./lifetime";

/** It hides while the photo is not in the library. `show` hears how long the photo stays. */
export function keepButton(
  id: PhotoId,
  signal: AbortSignal,
  show?: (lifetime: string) => void,
): HTMLElement {
  const button = fromHtml(html);
  const listing = () => library().find(({ photo }) => photo.id === id);
  const draw = (): void => {
    const { photo, lifetime } = listing() ?? {};
    button.hidden = !photo;
    button.title = lifetime ? lifetimeText(lifetime, Date.now()) : "";
    button.setAttribute("aria-pressed", `${photo?.keep === true}`);
    show?.(button.title);
  };
  button.addEventListener("click", () =>
    keepPhoto(id, !listing()?.photo.keep).then(() => announce(button.title), report),
  );
  onLibraryChange(signal, draw);
  draw();
  loadLibrary().catch(report);
  return button;
}
