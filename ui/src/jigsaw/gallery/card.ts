import type { Unfinished } from "../../bindings/jigsaw/Unfinished";
import { find, fromTemplate } from "../../shared/dom";
import { localNoon, shortDate } from "../../shared/i18n/format";
import { say } from "../../shared/i18n/messages";
import { pictureTitle, pictureUrl } from "../../shared/pictures";

type Listed = Pick<Unfinished, "picture" | "origin">;

export function titleOf({ picture, origin }: Listed): string {
  if (origin.kind !== "daily") return pictureTitle(picture);
  return say("jigsaw-card-daily", { date: shortDate(localNoon(origin.date)) });
}

/** A puzzle in one of the gallery's rows, with its buttons still to be wired. */
export function puzzleCard(
  gallery: HTMLElement,
  puzzle: Listed,
  detail: string,
  progress: number,
): HTMLElement {
  const item = fromTemplate(gallery, "template");
  const thumb = find(item, "img", HTMLImageElement);
  thumb.addEventListener("error", () => thumb.removeAttribute("src"));
  thumb.src = pictureUrl(puzzle.picture, "thumb");
  find(item, "strong").textContent = titleOf(puzzle);
  find(item, "small").textContent = detail;
  find(item, ".progress").style.setProperty("--progress", `${progress}`);
  return item;
}
