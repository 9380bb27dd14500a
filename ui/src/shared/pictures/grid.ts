// The player's photos and the gallery, as both puzzles show them.
import type { PhotoId } from "../../bindings/PhotoId";
import type { Picture } from "../../bindings/Picture";
import type { Photo } from "../../bindings/photos/Photo";
import { report } from "../backend/errors";
import { find, fromHtml, onClick } from "../dom";
import { onAbort } from "../lifetime";
import { announce } from "../widgets/announcer";
import { askFirst } from "../widgets/dialog";
import { type Description, drawCard, drawCare, history, makeCard } from "./card";
import html from "./grid.html?raw";
import { deletePhoto, keepPhoto, library, loadLibrary, onLibraryChange } from "./library";
import { BUILT_INS, builtInChoice, type Choice, photoChoice, samePicture } from "./picture";
import "./grid.css";

export type { Description };

export interface GridOptions {
  signal: AbortSignal;
  onChoose(choice: Choice): unknown;
  selected?: Picture | null | undefined;
  describe?(picture: Picture): Description | undefined;
}

export interface PictureGrid {
  element: HTMLElement;
  /** Resolves when the photos are in, so that a screen can appear without a jump. */
  ready: Promise<void>;
  /** Asks `describe` again, and the shell which photos are in use. */
  refresh(selected?: Picture | null): void;
}

const MINUTE = 60_000;

export function pictureGrid({ signal, onChoose, selected, describe }: GridOptions): PictureGrid {
  const element = fromHtml(html);
  const section = find(element, ".picture-library");
  const photoCards = new Map<PhotoId, HTMLElement>();
  const gallery = BUILT_INS.map((picture) => ({
    picture,
    card: makeCard(builtInChoice(picture), onChoose),
  }));
  find(element, ".picture-gallery ul").append(...gallery.map(({ card }) => card));

  async function remove({ id, name }: Photo): Promise<void> {
    // A photo in use is not asked about: the shell refuses, and says why.
    const inUse = library().some((listing) => listing.photo.id === id && listing.inUse);
    const text = `“${name}” will leave Parlor’s library. Your original file is not touched.`;
    const question = { title: "Delete this photo?", text, action: "Delete", signal };
    if (!inUse && !(await askFirst(question))) return;
    await deletePhoto(id);
    announce(`Deleted ${name}.`);
    find(element, "section:not([hidden]) h2").focus();
  }

  function photoCard(photo: Photo): HTMLElement {
    const existing = photoCards.get(photo.id);
    if (existing) return existing;
    const card = makeCard(photoChoice(photo), onChoose);
    const keep = find(card, ".picture-keep");
    const toggle = () => keepPhoto(photo.id, keep.getAttribute("aria-pressed") !== "true");
    keep.addEventListener("click", toggle);
    onClick(card, ".picture-delete", () => remove(photo));
    photoCards.set(photo.id, card);
    return card;
  }

  function draw(): void {
    const show = (card: HTMLElement, picture: Picture, caption?: string): void => {
      const description = describe?.(picture);
      const isSelected = samePicture(picture, selected);
      drawCard(card, { ...description, caption: description?.caption || caption }, isSelected);
    };
    for (const { card, picture } of gallery) show(card, picture);
    const cards = library().map((listing) => {
      const card = photoCard(listing.photo);
      show(card, photoChoice(listing.photo).picture, history(listing));
      drawCare(card, listing);
      return card;
    });
    section.hidden = cards.length === 0;
    const list = find(section, "ul");
    // Moving a card would take the focus from it.
    const inOrder = cards.every((card, at) => list.children[at] === card);
    if (!inOrder || list.childElementCount !== cards.length) list.replaceChildren(...cards);
  }

  const reload = (): Promise<void> => loadLibrary().catch(report);
  onLibraryChange(signal, draw);
  const timer = setInterval(reload, MINUTE);
  onAbort(signal, () => clearInterval(timer));
  draw();
  return {
    element,
    ready: reload(),
    refresh(chosen = selected) {
      selected = chosen;
      draw();
      void reload();
    },
  };
}
