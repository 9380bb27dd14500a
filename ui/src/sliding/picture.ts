import type { Picture } from "../bindings/Picture";
import { find, onClick } from "../shared/dom";
import { say } from "../shared/i18n/messages";
import { choosePicture, loadPicture, onPhotoDrop, uploadPhoto } from "../shared/pictures";
import { toast } from "../shared/widgets/toast";
import type { Context } from "./context";
import type { View } from "./types";

/**
 * Image Mode: the picture on the tiles, and the ways to choose another. The result draws a view,
 * and resolves once its picture is on the tiles.
 */
export function createPictures({
  root,
  signal,
  act,
  view,
  pauseDuring,
}: Context): (view: View) => Promise<void> {
  const frame = find(root, ".frame");
  const gradientButton = find(root, ".use-gradient");
  let wanted = "null";
  let loading = Promise.resolve();

  const choose = (choice: { picture: Picture | null } | null): void => {
    if (choice && !signal.aborted) act({ kind: "choosePicture", picture: choice.picture });
  };
  onPhotoDrop(signal, choose, pauseDuring);
  onClick(root, ".upload", () => pauseDuring(uploadPhoto(signal)).then(choose));
  onClick(root, ".pictures", () =>
    pauseDuring(choosePicture(signal, view().options.picture ?? undefined)).then(choose),
  );
  gradientButton.addEventListener("click", () => choose({ picture: null }));

  const load = async (picture: Picture | null, key: string): Promise<void> => {
    const image = picture && (await loadPicture(picture, "square").catch(() => null));
    if (key !== wanted || signal.aborted) return;
    if (picture && !image) toast(say("sliding-picture-failed"));
    frame.style.setProperty("--picture", image && `url("${image.src}")`);
    frame.style.setProperty("--aspect", image && `${image.naturalWidth / image.naturalHeight}`);
  };

  return ({ options }) => {
    root.dataset.look = options.imageMode ? "image" : "numbers";
    frame.classList.toggle("numbered", options.numbersOnPictures);
    gradientButton.hidden = !options.imageMode || options.picture === null;
    const key = JSON.stringify(options.picture);
    if (key !== wanted) {
      wanted = key;
      loading = load(options.picture, key);
    }
    return loading;
  };
}
