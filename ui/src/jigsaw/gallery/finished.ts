// The gallery's row of finished puzzles: the way back to the latest result, and the way to the wall.
import type { PuzzleView } from "../../bindings/jigsaw/PuzzleView";
import { find, findAll, onClick } from "../../shared/dom";
import { clockText } from "../../shared/i18n/format";
import { say } from "../../shared/i18n/messages";
import { navigate } from "../../shared/router";
import type { Engine } from "../engine";
import { ask } from "../questions";
import { framed, showFinished } from "../wall/frame";
import { puzzleCard } from "./card";

const GLIMPSED = 5;

/** Nothing is finished while the gallery is open, so this is drawn once. */
export async function showFinishedRow(
  gallery: HTMLElement,
  engine: Engine,
  reopen: (puzzle: PuzzleView) => unknown,
): Promise<void> {
  const row = find(gallery, ".jigsaw-finished");
  const answer = await ask(engine, { kind: "wall", from: 0, count: GLIMPSED });
  const { finishes = [], total = 0 } = answer ?? {};
  row.hidden = total === 0;
  find(row, ".jigsaw-glimpse").append(...finishes.map((finish) => framed(finish, "thumb")));
  find(row, ".jigsaw-to-wall small").textContent = say("jigsaw-wall-count", { puzzles: total });
  onClick(row, ".jigsaw-to-wall", () => {
    // Without a GPU, painting the gallery again takes longer than hanging the wall.
    gallery.classList.add("leaving");
    navigate("jigsaw/finished");
  });

  const [{ last }, [latest]] = [engine.view, finishes];
  // One that has been taken down is not shown here either.
  if (!last || last.elapsed !== latest?.time) return;
  const detail = say("jigsaw-just-finished", { time: clockText(last.elapsed) });
  const card = puzzleCard(gallery, last, detail, 1);
  showFinished(find(card, "img", HTMLImageElement), latest, "thumb");
  for (const part of findAll(card, ".jigsaw-delete, .progress")) part.remove();
  onClick(card, ".jigsaw-resume", () => reopen(last));
  find(row, "ul").prepend(card);
}
