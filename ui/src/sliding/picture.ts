import type { Picture } from "../bindings/Picture";
import type { Shape } from "../bindings/sliding/Shape";
import { find, onClick } from "../shared/dom";
import { say } from "../shared/i18n/messages";
import {
  askForFrame,
  choosePicture,
  loadPicture,
  offerFrame,
  onPhotoDrop,
  uploadPhoto,
} from "../shared/pictures";
import { announce } from "../shared/widgets/announcer";
import { toast } from "../shared/widgets/toast";
import { tilesLookAlike } from "./alike";
import type { Context } from "./context";
import type { View } from "./types";

/** The gradient has enough detail to tell so many tiles apart. */
const GRADIENT_CELLS = 25;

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
  const alikeNote = find(root, ".alike-note");
  let areAlike = false;
  let wanted = "";
  let loading = Promise.resolve();

  const measure = () => {
    const { width, height } = view().level.shape;
    return { columns: width, rows: height, aspect: width / height };
  };
  const choose = (choice: { picture: Picture | null } | null): void => {
    if (!choice || signal.aborted) return;
    const { picture } = choice;
    act({ kind: "choosePicture", picture });
    if (!picture) return;
    const reframe = () => pauseDuring(askForFrame({ picture, measure, signal })).then(choose);
    offerFrame(picture, reframe, signal);
  };
  onPhotoDrop(signal, choose, pauseDuring);
  onClick(root, ".upload", () => pauseDuring(uploadPhoto(signal)).then(choose));
  onClick(root, ".pictures", () =>
    pauseDuring(choosePicture(signal, view().options.picture, measure)).then(choose),
  );
  gradientButton.addEventListener("click", () => choose({ picture: null }));

  const load = async (picture: Picture | null, shape: Shape, key: string): Promise<void> => {
    const image = picture && (await loadPicture(picture, "square").catch(() => null));
    if (key !== wanted || signal.aborted) return;
    if (picture && !image) toast(say("sliding-picture-failed"));
    frame.style.setProperty("--picture", image && `url("${image.src}")`);
    frame.style.setProperty("--aspect", image && `${image.naturalWidth / image.naturalHeight}`);
    areAlike = image ? tilesLookAlike(image, shape) : shape.width * shape.height > GRADIENT_CELLS;
    drawNumbers(view());
  };
  const drawNumbers = ({ options, advice }: View): void => {
    const areNeeded = areAlike && options.numbersWhenAlike && !options.numbersOnPictures;
    // The coach names tiles by their numbers.
    frame.classList.toggle("numbered", options.numbersOnPictures || areNeeded || advice !== null);
    const isNoted = areNeeded && options.imageMode;
    if (isNoted && alikeNote.hidden) announce(say("sliding-alike"));
    alikeNote.hidden = !isNoted;
  };

  return (view) => {
    const { options } = view;
    const { shape } = view.review ?? view.level;
    root.dataset.look = options.imageMode ? "image" : "numbers";
    drawNumbers(view);
    gradientButton.hidden = !options.imageMode || options.picture === null;
    const key = JSON.stringify([options.picture, shape]);
    if (key !== wanted) {
      wanted = key;
      loading = load(options.picture, shape, key);
    }
    return loading;
  };
}
