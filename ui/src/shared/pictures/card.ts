// One picture in the grid.
import type { Picture } from "../../bindings/Picture";
import type { Photo } from "../../bindings/photos/Photo";
import type { PhotoListing } from "../../bindings/photos/PhotoListing";
import { find, findAll, fromHtml, onClick, setText } from "../dom";
import { shortDate } from "../i18n/format";
import { language, say } from "../i18n/messages";
import { facts } from "../plays/words";
import html from "./card.html?raw";
import { lifetimeText } from "./lifetime";
import { type Choice, pictureKey, pictureTitle, pictureUrl } from "./picture";

/** What a game adds to a picture's card. */
export interface Description {
  caption?: string | undefined;
  /** A line above the caption. */
  note?: string | undefined;
  warning?: string | undefined;
  badge?: string | undefined;
  /** Gives the picture a rosette, and says what for. */
  mark?: string | undefined;
  /** From 0 to 1. */
  progress?: number | undefined;
}

/** For each language. */
const templates: Record<string, HTMLElement> = {};

export interface CardActions {
  choose(choice: Choice): unknown;
  /** Without this, the card has no Frame button. */
  frame?: ((picture: Picture) => unknown) | undefined;
}

/** Makes a list item the picture's card. */
export function fillCard(
  card: HTMLElement,
  choice: Choice,
  { choose, frame }: CardActions,
): HTMLElement {
  const { picture } = choice;
  const template = templates[language().tag] ?? fromHtml(html);
  templates[language().tag] = template;
  card.append(...template.cloneNode(true).childNodes);
  card.setAttribute("data-picture", pictureKey(picture));
  const image = find(card, "img", HTMLImageElement);
  image.addEventListener("error", () => image.remove());
  image.src = pictureUrl(picture, "thumb");
  onClick(card, ".picture-choose", () => choose(choice));
  if (frame) onClick(card, ".picture-reframe", () => frame(picture));
  else find(card, ".picture-reframe").remove();
  if (picture.kind === "builtIn") {
    for (const part of findAll(card, ".picture-care, .picture-rename")) part.remove();
  }
  drawTitle(card, pictureTitle(picture));
  return card;
}

function drawTitle(card: HTMLElement, name: string): void {
  const title = find(card, ".picture-title");
  if (title.textContent === name) return;
  title.textContent = name;
  title.title = name;
  const labels = {
    ".picture-reframe": "frame-named",
    ".picture-rename": "photo-rename-named",
    ".picture-keep": "photo-keep-named",
    ".picture-delete": "photo-delete-named",
  };
  for (const [button, message] of Object.entries(labels)) {
    card.querySelector(button)?.setAttribute("aria-label", say(message, { name }));
  }
}

export function drawCard(card: HTMLElement, description: Description, selected: boolean): void {
  find(card, ".picture-choose").setAttribute("aria-current", `${selected}`);
  setText(find(card, ".picture-badge"), description.badge ?? "");
  setText(find(card, ".picture-caption"), description.caption ?? "");
  setText(find(card, ".picture-note"), description.note ?? "");
  setText(find(card, ".picture-warning"), description.warning ?? "");
  const mark = find(card, ".picture-mark");
  mark.hidden = !description.mark;
  mark.title = description.mark ?? "";
  setText(find(mark, "span"), mark.title);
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
  drawTitle(card, pictureTitle({ kind: "photo", id: photo.id }));
  setText(find(card, ".picture-lifetime"), lifetimeText(lifetime, Date.now()));
  find(card, ".picture-keep").setAttribute("aria-pressed", `${photo.keep}`);
}
