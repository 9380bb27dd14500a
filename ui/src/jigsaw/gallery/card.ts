import type { PuzzleView } from "../../bindings/jigsaw/PuzzleView";
import { find, fromTemplate } from "../../shared/dom";
import { pictureTitle, pictureUrl } from "../../shared/pictures";
import { dailyText, facts, noRecordText } from "../../shared/plays/words";

type Listed = Pick<PuzzleView, "picture" | "origin" | "setsRecords">;

export function titleOf(puzzle: Listed): string {
  return dailyText(puzzle) ?? pictureTitle(puzzle.picture);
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
  find(item, "small").textContent = facts(detail, noRecordText(puzzle));
  find(item, ".progress").style.setProperty("--progress", `${progress}`);
  return item;
}
