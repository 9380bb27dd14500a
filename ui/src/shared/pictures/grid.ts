// The player's photos and the gallery, as both puzzles show them.

import type { Picture } from "../../bindings/Picture";
import { report } from "../backend/errors";
import { find, fromHtml, onClick } from "../dom";
import { focusArea } from "../focus";
import { onAbort } from "../lifetime";
import { type Description, drawCard, fillCard } from "./card";
import { askForFrame, type Measure } from "./frame/dialog";
import html from "./grid.html?raw";
import { library, loadLibrary, onLibraryChange } from "./library";
import { photoList } from "./photo-list";
import { BUILT_INS, builtInChoice, type Choice, samePicture } from "./picture";
import "./grid.css";

export type { Description };

export interface GridOptions {
  signal: AbortSignal;
  onChoose(choice: Choice): unknown;
  selected?: Picture | null | undefined;
  /** For Frame, which shows the puzzle's grid over the picture. */
  measure: Measure;
  framesBuiltIns?: boolean;
  describe?(picture: Picture): Description | undefined;
}

export interface PictureGrid {
  element: HTMLElement;
  /** Resolves when the photos are in, so that a screen can appear without a jump. */
  ready: Promise<void>;
  /** Asks `describe` again, and the shell which photos are in use. */
  refresh(selected?: Picture | null): void;
  /** Only asks `describe` again. */
  redraw(): void;
}

const MINUTE = 60_000;
/** With more than this, the gallery is a long way down. */
const MANY_PHOTOS = 12;

export function pictureGrid(options: GridOptions): PictureGrid {
  const { signal, onChoose: choose, measure, describe } = options;
  let { selected } = options;
  const element = fromHtml(html);
  const section = find(element, ".picture-library");
  const frame = async (chosen: Picture): Promise<void> => {
    const picture = selected && samePicture(chosen, selected) ? selected : chosen;
    const choice = await askForFrame({ picture, measure, signal });
    if (choice) choose(choice);
  };
  const forBuiltIns = { choose, frame: options.framesBuiltIns ? frame : undefined };
  const gallery = BUILT_INS.map((picture) => {
    const item = Object.assign(document.createElement("li"), { className: "picture-card" });
    return { picture, card: fillCard(item, builtInChoice(picture), forBuiltIns) };
  });
  find(element, ".picture-gallery ul").append(...gallery.map(({ card }) => card));

  const show = (card: HTMLElement, picture: Picture, caption?: string): void => {
    const description = describe?.(picture);
    const isSelected = samePicture(picture, selected);
    drawCard(card, { ...description, caption: description?.caption || caption }, isSelected);
  };
  const onDeleted = (): void => focusArea(find(element, "section:not([hidden])"));
  const drawPhotos = photoList(find(section, "ul"), {
    signal,
    actions: { choose, frame },
    show,
    onDeleted,
  });
  onClick(element, ".picture-skip", () => {
    find(element, ".picture-gallery").scrollIntoView();
    focusArea(find(element, ".picture-gallery"));
  });

  function draw(): void {
    for (const { card, picture } of gallery) show(card, picture);
    section.hidden = library().length === 0;
    find(section, ".picture-skip").hidden = library().length <= MANY_PHOTOS;
    drawPhotos();
  }

  const reload = (): Promise<void> => loadLibrary().catch(report);
  onLibraryChange(signal, draw);
  const timer = setInterval(reload, MINUTE);
  onAbort(signal, () => clearInterval(timer));
  draw();
  return {
    element,
    ready: reload(),
    redraw: draw,
    refresh(chosen = selected) {
      selected = chosen;
      draw();
      void reload();
    },
  };
}
