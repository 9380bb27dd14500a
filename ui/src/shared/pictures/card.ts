// One picture in the grid.
import type { Photo } from "../../bindings/photos/Photo";
import type { PhotoListing } from "../../bindings/photos/PhotoListing";
import { find, fromHtml, onClick, setText } from "../dom";
import { shortDate } from "../i18n/format";
import { say } from "../i18n/messages";
import { facts } from "../plays/words";
import html from "./card.html?raw";
import { lifetimeText } from "./lifetime";
import { type Choice, pictureKey, pictureTitle, pictureUrl } from "./picture";

/** What a game adds to a picture's card. */
export interface Description {
  caption?: string | undefined;
  badge?: string | undefined;
  /** From 0 to 1. */
  progress?: number | undefined;
}

let template: HTMLElement | undefined;

/** Makes a list item the picture's card. */
export function fillCard(
  card: HTMLElement,
  choice: Choice,
  choose: (choice: Choice) => unknown,
): HTMLElement {
  const { picture } = choice;
  template ??= fromHtml(html);
  card.append(...template.cloneNode(true).childNodes);
  const title = pictureTitle(picture);
  card.setAttribute("data-picture", pictureKey(picture));
  const image = find(card, "img", HTMLImageElement);
  image.addEventListener("error", () => image.remove());
  image.src = pictureUrl(picture, "thumb");
  setText(find(card, ".picture-title"), title);
  onClick(card, ".picture-choose", () => choose(choice));
  if (picture.kind === "builtIn") {
    find(card, ".picture-care").remove();
  } else {
    find(card, ".picture-title").title = title;
    find(card, ".picture-keep").setAttribute(
      "aria-label",
      say("photo-keep-named", { name: title }),
    );
    find(card, ".picture-delete").setAttribute(
      "aria-label",
      say("photo-delete-named", { name: title }),
    );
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
export function history({ added, lastPlayed }: Photo): string {
  const played = lastPlayed && { ...lastPlayed, size: Number(lastPlayed.size) || lastPlayed.size };
  return facts(shortDate(added), played && say("photo-last-played", played));
}

export function drawCare(card: HTMLElement, { photo, lifetime }: PhotoListing): void {
  setText(find(card, ".picture-lifetime"), lifetimeText(lifetime, Date.now()));
  find(card, ".picture-keep").setAttribute("aria-pressed", `${photo.keep}`);
}
