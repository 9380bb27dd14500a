import type { Action } from "../../bindings/jigsaw/Action";
import type { Size } from "../../bindings/jigsaw/Size";
import type { Unfinished } from "../../bindings/jigsaw/Unfinished";
import type { View } from "../../bindings/jigsaw/View";
import type { Picture } from "../../bindings/Picture";
import { choiceButtons, find, fromHtml, fromTemplate, onClick } from "../../shared/dom";
import { clockText, localNoon, shortDate } from "../../shared/i18n/format";
import {
  type Choice,
  loadPicture,
  noteDifficulty,
  onPhotoDrop,
  pictureGrid,
  pictureTitle,
  pictureUrl,
  samePicture,
  uploadPhoto,
} from "../../shared/pictures";
import type { Screen } from "../../shared/router";
import { announce } from "../../shared/widgets/announcer";
import { appBar } from "../../shared/widgets/app-bar";
import { askFirst } from "../../shared/widgets/dialog";
import { goToTable, peek, SIZE_NAMES } from "../engine";
import "./gallery.css";
import help from "../help.html?raw";
import { rotationOption } from "../panels/options";
import html from "./gallery.html?raw";

/** The puzzle that choosing this picture goes on with, in place of starting another. */
function begun({ unfinished, options }: View, picture: Picture): Unfinished | undefined {
  const isAlike = ({ size, rotation, origin }: Unfinished): boolean =>
    size === options.size && rotation === options.rotation && origin.kind !== "daily";
  return unfinished.find((it) => samePicture(it.picture, picture) && isAlike(it));
}

function describe(view: View, picture: Picture) {
  const { size } = view.options;
  const best = view.bests.find((it) => it.size === size && samePicture(it.picture, picture));
  const puzzle = begun(view, picture);
  return {
    caption: best && `Best ${clockText(best.time)}`,
    badge: puzzle && `${puzzle.placed} of ${puzzle.pieces}`,
    progress: puzzle && puzzle.placed / puzzle.pieces,
  };
}

export const galleryScreen: Screen = async (root, { signal }) => {
  const main = fromHtml(html);
  const underWay = find(main, ".jigsaw-under-way");
  const engine = await peek(signal, (view) => main.classList.contains("leaving") || show(view));

  /** Returns whether the engine agreed. */
  const leaveFor = async (picture: Picture, action: Action): Promise<boolean> => {
    // The table will want the picture next, and says so itself if it is missing.
    loadPicture(picture, "play").catch(() => {});
    // Without a GPU, painting the gallery again takes longer than cutting a small puzzle.
    main.classList.add("leaving");
    const agreed = (await engine.act(action)) !== undefined && !signal.aborted;
    if (agreed) goToTable();
    else main.classList.remove("leaving");
    return agreed;
  };
  const open = ({ picture, id }: Unfinished) => leaveFor(picture, { kind: "open", id });
  const start = async ({ picture, width, height }: Choice): Promise<void> => {
    const puzzle = begun(engine.view, picture);
    const started = puzzle
      ? open(puzzle)
      : leaveFor(picture, { kind: "start", picture, width, height });
    if (await started) noteDifficulty(picture, SIZE_NAMES[engine.view.options.size]);
  };
  const remove = async ({ id, picture, placed, pieces }: Unfinished): Promise<void> => {
    const text = `${pictureTitle(picture)} has ${placed} of its ${pieces} pieces placed. This cannot be undone.`;
    if (!(await askFirst({ title: "Delete this puzzle?", text, action: "Delete", signal }))) return;
    await engine.act({ kind: "delete", id });
    announce("The puzzle is deleted.");
    (underWay.querySelector("button") ?? find(main, ".jigsaw-upload")).focus();
  };

  const card = (puzzle: Unfinished): HTMLElement => {
    const { picture, placed, pieces, origin } = puzzle;
    const item = fromTemplate(main, "template");
    const daily = origin.kind === "daily" && `Daily, ${shortDate(localNoon(origin.date))}`;
    const title = daily || pictureTitle(picture);
    const thumb = find(item, "img", HTMLImageElement);
    thumb.addEventListener("error", () => thumb.removeAttribute("src"));
    thumb.src = pictureUrl(picture, "thumb");
    find(item, "strong").textContent = title;
    find(item, "small").textContent =
      `${placed} of ${pieces} · ${clockText(puzzle.elapsed)}${puzzle.rotation ? " · rotation" : ""}`;
    find(item, ".progress").style.setProperty("--progress", `${placed / pieces}`);
    find(item, ".jigsaw-delete").setAttribute("aria-label", `Delete ${title}`);
    onClick(item, ".jigsaw-resume", () => open(puzzle));
    onClick(item, ".jigsaw-delete", () => remove(puzzle));
    return item;
  };

  const sizes = find(main, ".jigsaw-sizes");
  const showSize = choiceButtons<Size>(sizes, (size) => engine.act({ kind: "setSize", size }));
  const grid = pictureGrid({
    signal,
    onChoose: start,
    describe: (it) => describe(engine.view, it),
  });
  const show = (view: View): void => {
    showSize(view.options.size);
    underWay.hidden = view.unfinished.length === 0;
    find(underWay, "ul").replaceChildren(...view.unfinished.map(card));
    grid.refresh();
  };

  sizes.after(rotationOption(engine));
  find(main, ".jigsaw-column").append(grid.element);
  onClick(main, ".jigsaw-upload", async () => {
    const choice = await uploadPhoto(signal);
    if (choice) await start(choice);
  });
  onPhotoDrop(signal, start);
  await grid.ready;
  root.append(appBar({ title: "Jigsaw", help, signal, code: () => null }), main);
  show(engine.view);
};
