// One picture in the grid.
import type { Listing } from "../../bindings/photos/Listing";
import { find, fromHtml, onClick, setText } from "../dom";
import { shortDate } from "../i18n/format";
import html from "./card.html?raw";
import { fate } from "./fate";
import { type Choice, pictureKey, pictureTitle, pictureUrl } from "./picture";

/** What a game adds to a picture's card. */
export interface Description {
  caption?: string | undefined;
  badge?: string | undefined;
  /** From 0 to 1. */
  progress?: number | undefined;
}

export function makeCard(choice: Choice, choose: (choice: Choice) => unknown): HTMLElement {
  const { picture } = choice;
  const card = fromHtml(html);
  const title = pictureTitle(picture);
  card.setAttribute("data-picture", pictureKey(picture));
  find(card, "img", HTMLImageElement).src = pictureUrl(picture, "thumb");
  setText(find(card, ".picture-title"), title);
  onClick(card, ".picture-choose", () => choose(choice));
  if (picture.kind === "builtIn") {
    find(card, ".picture-care").remove();
  } else {
    find(card, ".picture-title").title = title;
    find(card, ".picture-keep").setAttribute("aria-label", `Keep ${title}`);
    find(card, ".picture-delete").setAttribute("aria-label", `Delete ${title}`);
  }
  return card;
}

export function drawCard(card: HTMLElement, description: Description, selected: boolean): void {
  find(card, ".picture-choose").setAttribute("aria-current", `${selected}`);
  setText(find(card, ".picture-badge"), description.badge ?? "");
  setText(find(card, ".picture-caption"), description.caption ?? "");
  const bar = find(card, ".progress");
  bar.hidden = description.progress === undefined;
  bar.style.setProperty("--progress", `${description.progress ?? 0}`);
}

/** A photo's caption, when its game has none for it. */
export function history({ photo }: Listing): string {
  return [shortDate(photo.added), photo.difficulty].filter(Boolean).join(" · ");
}

export function drawCare(card: HTMLElement, listing: Listing): void {
  setText(find(card, ".picture-fate"), fate(listing, Date.now()));
  find(card, ".picture-keep").setAttribute("aria-pressed", `${listing.photo.keep}`);
}
