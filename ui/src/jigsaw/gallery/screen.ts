import type { PuzzleView } from "../../bindings/jigsaw/PuzzleView";
import type { Size } from "../../bindings/jigsaw/Size";
import type { View } from "../../bindings/jigsaw/View";
import type { Picture } from "../../bindings/Picture";
import type { ListingOf } from "../../shared/backend/games";
import { choiceButtons, find, fromHtml, onClick } from "../../shared/dom";
import { clockText } from "../../shared/i18n/format";
import { say } from "../../shared/i18n/messages";
import {
  type Choice,
  loadPicture,
  onPhotoDrop,
  pictureGrid,
  pictureTitle,
  samePicture,
  uploadPhoto,
} from "../../shared/pictures";
import type { Screen } from "../../shared/router";
import { announce } from "../../shared/widgets/announcer";
import { appBar } from "../../shared/widgets/app-bar";
import { askFirst } from "../../shared/widgets/dialog";
import { type Action, goToTable, peek } from "../engine";
import { measureFor } from "../framing";
import { puzzleCard, titleOf } from "./card";
import "./gallery.css";
import help from "../help.html?raw";
import { rotationOption } from "../panels/options";
import html from "./gallery.html?raw";

type Unfinished = ListingOf<"jigsaw"> & { picture: Picture };

function unfinished({ underWay }: View): Unfinished[] {
  return underWay.filter((listing): listing is Unfinished => listing.picture !== null);
}

function describe(view: View, picture: Picture) {
  const { size } = view.options;
  const best = view.bests.find((it) => it.size === size && samePicture(it.picture, picture));
  const begun = view.underWay.filter(({ id }) => view.begun.includes(id));
  const puzzle = begun.find((it) => samePicture(it.picture, picture))?.label;
  return {
    caption: best && say("jigsaw-best", { time: clockText(best.time) }),
    badge: puzzle && say("jigsaw-progress", { placed: puzzle.placed, pieces: puzzle.pieces }),
    progress: puzzle && puzzle.placed / puzzle.pieces,
  };
}

export const galleryScreen: Screen = async (root, { signal }) => {
  const main = fromHtml(html);
  const underWay = find(main, ".jigsaw-under-way");
  const justFinished = find(main, ".jigsaw-just-finished");
  const engine = await peek(signal, (view) => main.classList.contains("leaving") || show(view));

  const leaveFor = async (picture: Picture, action: Action): Promise<void> => {
    // The table will want the picture next, and says so itself if it is missing.
    loadPicture(picture, "play").catch(() => {});
    // Without a GPU, painting the gallery again takes longer than cutting a small puzzle.
    main.classList.add("leaving");
    const agreed = (await engine.act(action)) !== undefined && !signal.aborted;
    if (!agreed) return main.classList.remove("leaving");
    goToTable();
  };
  const open = ({ picture, id }: Unfinished) => leaveFor(picture, { kind: "bringBack", id });
  const start = (choice: Choice) => leaveFor(choice.picture, { kind: "choosePicture", ...choice });
  const remove = async ({ id, picture, label: { placed, pieces } }: Unfinished): Promise<void> => {
    const sure = await askFirst({
      title: say("jigsaw-delete-question"),
      text: say("jigsaw-delete-warning", { title: pictureTitle(picture), placed, pieces }),
      action: say("jigsaw-delete"),
      signal,
    });
    if (!sure) return;
    const row = find(underWay, "ul");
    const { scrollLeft } = row;
    const place = unfinished(engine.view).findIndex((it) => it.id === id);
    await engine.act({ kind: "discard", id });
    announce(say("jigsaw-deleted"));
    row.scrollLeft = scrollLeft;
    const next = (row.children[place] ?? row.lastElementChild)?.querySelector("button");
    (next ?? find(main, ".jigsaw-upload")).focus();
  };

  const underWayCard = (puzzle: Unfinished): HTMLElement => {
    const { placed, pieces, rotation } = puzzle.label;
    const figures = { placed, pieces, time: clockText(puzzle.elapsed) };
    const detail = rotation
      ? say("jigsaw-card-progress-turned", figures)
      : say("jigsaw-card-progress", figures);
    const item = puzzleCard(main, puzzle, detail, placed / pieces);
    const name = say("jigsaw-delete-named", { title: titleOf(puzzle) });
    find(item, ".jigsaw-delete").setAttribute("aria-label", name);
    onClick(item, ".jigsaw-resume", () => open(puzzle));
    onClick(item, ".jigsaw-delete", () => remove(puzzle));
    return item;
  };
  /** The way back to the result, until another puzzle is finished. */
  const finishedCard = (puzzle: PuzzleView): HTMLElement => {
    const detail = say("jigsaw-finished-in", { time: clockText(puzzle.elapsed) });
    const item = puzzleCard(main, puzzle, detail, 1);
    find(item, ".jigsaw-delete").remove();
    onClick(item, ".jigsaw-resume", () =>
      leaveFor(puzzle.picture, { kind: "bringBack", id: puzzle.id }),
    );
    return item;
  };

  const sizes = find(main, ".jigsaw-sizes");
  const showSize = choiceButtons<Size>(sizes, (size) => engine.act({ kind: "setSize", size }));
  const grid = pictureGrid({
    signal,
    onChoose: start,
    measure: measureFor(engine),
    describe: (it) => describe(engine.view, it),
  });
  const show = (view: View): void => {
    showSize(view.options.size);
    underWay.hidden = view.underWay.length === 0;
    find(underWay, "ul").replaceChildren(...unfinished(view).map(underWayCard));
    const finished = view.last ? [finishedCard(view.last)] : [];
    justFinished.hidden = finished.length === 0;
    find(justFinished, "ul").replaceChildren(...finished);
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
  root.append(appBar({ title: say("jigsaw-title"), help, signal, code: () => null }), main);
  show(engine.view);
};
