import type { Picture } from "../bindings/Picture";
import { find, onClick, setText } from "../shared/dom";
import { choosePicture, loadPicture, onPhotoDrop, uploadPhoto } from "../shared/pictures";
import { switchedLayer } from "../shared/router";
import { toast } from "../shared/widgets/toast";
import type { Table } from "./table";
import type { View } from "./types";

export interface Pictures {
  /** Resolves once the view's picture is on the tiles. */
  draw(view: View): Promise<void>;
  hidePreview(): void;
}

/** Image Mode: the picture on the tiles, its preview, and the ways to choose another. */
export function createPictures({ root, signal, act, view, pauseDuring }: Table): Pictures {
  const tray = find(root, ".tray");
  const previewLabel = find(root, ".preview span");
  const gradientButton = find(root, ".use-gradient");
  let wanted = "null";
  let loading = Promise.resolve();

  const choose = (choice: { picture: Picture | null } | null): void => {
    if (choice && !signal.aborted) act({ kind: "choosePicture", picture: choice.picture });
  };
  onPhotoDrop(signal, choose);
  onClick(root, ".upload", () => pauseDuring(uploadPhoto(signal)).then(choose));
  onClick(root, ".pictures", () =>
    pauseDuring(choosePicture(signal, view().options.picture ?? undefined)).then(choose),
  );
  gradientButton.addEventListener("click", () => choose({ picture: null }));

  const setLayer = switchedLayer(() => hidePreview(), signal);
  const setPreview = (shown: boolean): void => {
    setLayer(shown);
    tray.classList.toggle("previewing", shown);
    setText(previewLabel, shown ? "Hide Preview" : "Show Preview");
  };
  const hidePreview = (): void => setPreview(false);
  hidePreview();
  onClick(root, ".preview", () => setPreview(!tray.classList.contains("previewing")));
  onClick(root, ".whole-picture", hidePreview);

  const load = async (picture: Picture | null, key: string): Promise<void> => {
    const image = picture && (await loadPicture(picture, "square").catch(() => null));
    if (key !== wanted || signal.aborted) return;
    if (picture && !image) toast("That picture could not be opened, so the tiles show colours.");
    tray.style.setProperty("--picture", image && `url("${image.src}")`);
    tray.style.setProperty("--aspect", image && `${image.naturalWidth / image.naturalHeight}`);
  };

  const draw = ({ options, phase, review }: View): Promise<void> => {
    root.dataset.look = options.imageMode ? "image" : "numbers";
    tray.classList.toggle("numbered", options.numbersOnPictures);
    gradientButton.hidden = !options.imageMode || options.picture === null;
    if (!options.imageMode || review || phase.kind === "paused") hidePreview();
    const key = JSON.stringify(options.picture);
    if (key !== wanted) {
      wanted = key;
      loading = load(options.picture, key);
    }
    return loading;
  };

  return { draw, hidePreview };
}
