import type { Setup } from "../../bindings/jigsaw/Setup";
import type { Size } from "../../bindings/jigsaw/Size";
import type { View } from "../../bindings/jigsaw/View";
import type { Picture } from "../../bindings/Picture";
import type { ListingOf } from "../../shared/backend/games";
import { choiceButtons, find, fromHtml, onClick } from "../../shared/dom";
import { clockText } from "../../shared/i18n/format";
import { say } from "../../shared/i18n/messages";
import {
  allChoices,
  type Choice,
  type Description,
  loadPicture,
  onLibraryChange,
  onPhotoDrop,
  pictureGrid,
  pictureTitle,
  samePicture,
  uploadPhoto,
} from "../../shared/pictures";
import { facts } from "../../shared/plays/words";
import type { Screen } from "../../shared/router";
import { announce } from "../../shared/widgets/announcer";
import { appBar } from "../../shared/widgets/app-bar";
import { askFirst } from "../../shared/widgets/dialog";
import { deal } from "../dealing";
import { type Action, type Event, goToTable, peek } from "../engine";
import { measureFor, warnIfSoft } from "../framing";
import { isTooLargeHere, MOST_ON_A_PHONE, piecesOf } from "../sizes";
import { sketchOf } from "../sketch";
import { setupText } from "../wall/words";
import { puzzleCard, titleOf } from "./card";
import { showFinishedRow } from "./finished";
import { openMore } from "./more";
import { Prospects } from "./prospects";
import "./gallery.css";
import help from "../help.html?raw";
import html from "./gallery.html?raw";

type Unfinished = ListingOf<"jigsaw"> & { picture: Picture };

function unfinished({ underWay }: View): Unfinished[] {
  return underWay.filter((listing): listing is Unfinished => listing.picture !== null);
}

function progressOf(view: View, picture: Picture): Description {
  const begun = view.underWay.filter(({ id }) => view.begun.includes(id));
  const puzzle = begun.find((it) => samePicture(it.picture, picture))?.label;
  return {
    badge: puzzle && say("jigsaw-progress", { placed: puzzle.joins, pieces: puzzle.pieces }),
    progress: puzzle && puzzle.joins / puzzle.pieces,
  };
}

/** The picture that was chosen last, or else the gallery's first. */
function example({ open }: View): Choice | undefined {
  const choices = allChoices();
  return choices.find(({ picture }) => samePicture(picture, open?.picture)) ?? choices[0];
}

export const galleryScreen: Screen = async (root, { signal }) => {
  const main = fromHtml(html);
  const underWay = find(main, ".jigsaw-under-way");
  const engine = await peek(signal, (view) => main.classList.contains("leaving") || show(view));

  const leaveFor = async (picture: Picture, action: Action): Promise<Event[] | undefined> => {
    // The table will want the picture next, and says so itself if it is missing.
    loadPicture(picture, "play").catch(() => {});
    // Without a GPU, painting the gallery again takes longer than cutting a small puzzle.
    main.classList.add("leaving");
    const reply = await deal(engine, action);
    if (!reply || signal.aborted) return void main.classList.remove("leaving");
    goToTable();
    return reply.events;
  };
  const open = ({ picture, id }: Pick<Unfinished, "picture" | "id">) =>
    leaveFor(picture, { kind: "bringBack", id });
  const start = async (choice: Choice): Promise<void> => {
    const events = await leaveFor(choice.picture, { kind: "choosePicture", ...choice });
    const isNew = events?.every(({ kind }) => kind !== "broughtBack");
    if (isNew) await warnIfSoft(engine, choice, engine.view.options);
  };
  const remove = async ({
    id,
    picture,
    label: { joins: placed, pieces },
  }: Unfinished): Promise<void> => {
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
    const { joins: placed, pieces } = puzzle.label;
    const figures = { placed, pieces, time: clockText(puzzle.elapsed) };
    const detail = facts(say("jigsaw-card-progress", figures), setupText(puzzle.label));
    const item = puzzleCard(main, puzzle, detail, placed / pieces);
    find(item, "img").replaceWith(sketchOf(puzzle.picture, puzzle.label));
    const name = say("jigsaw-delete-named", { title: titleOf(puzzle) });
    find(item, ".jigsaw-delete").setAttribute("aria-label", name);
    onClick(item, ".jigsaw-resume", () => open(puzzle));
    onClick(item, ".jigsaw-delete", () => remove(puzzle));
    return item;
  };

  const sizes = find(main, ".jigsaw-sizes");
  const showSize = choiceButtons<Size>(sizes, (size) => engine.act({ kind: "setSize", size }));
  const prospects = new Prospects(engine);
  const grid = pictureGrid({
    signal,
    onChoose: start,
    measure: measureFor(engine),
    describe: (it) => ({ ...prospects.describe(it), ...progressOf(engine.view, it) }),
  });
  const survey = (): Promise<void> => prospects.update().then(grid.redraw);
  const showSetup = ({ size, style, rotation }: Setup): void => {
    showSize(size);
    const isListed = sizes.querySelector('[aria-pressed="true"]') !== null;
    const more = find(main, ".jigsaw-more-button");
    more.classList.toggle("chosen", !isListed || style !== "classic" || rotation);
    find(more, "small").textContent = facts(
      !isListed && say("jigsaw-fact-about-pieces", { pieces: piecesOf(size) }),
      say("jigsaw-cut-name", { style }),
      rotation ? say("jigsaw-fact-rotation") : isListed && say("jigsaw-fact-no-rotation"),
    );
  };
  const show = (view: View): void => {
    showSetup(view.options);
    underWay.hidden = view.underWay.length === 0;
    find(underWay, "ul").replaceChildren(...unfinished(view).map(underWayCard));
    grid.refresh();
  };

  onLibraryChange(signal, survey);
  onClick(main, ".jigsaw-more-button", () => {
    const choice = example(engine.view);
    return choice && openMore(engine, choice, signal);
  });
  find(main, ".jigsaw-column").append(grid.element);
  onClick(main, ".jigsaw-upload", async () => {
    const choice = await uploadPhoto(signal);
    if (choice) await start(choice);
  });
  onPhotoDrop(signal, start);
  // A backup may have brought a size from a larger device.
  if (isTooLargeHere(engine.view.options.size)) {
    await engine.act({ kind: "setSize", size: `${MOST_ON_A_PHONE}` });
  }
  await grid.ready;
  await Promise.all([survey(), showFinishedRow(main, engine, open)]);
  root.append(appBar({ title: say("jigsaw-title"), help, signal, code: () => null }), main);
  show(engine.view);
};
