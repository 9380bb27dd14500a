// One puzzle of the wall, seen close.
import type { Finish } from "../../bindings/jigsaw/Finish";
import { find, fromHtml, onClick } from "../../shared/dom";
import { clockText } from "../../shared/i18n/format";
import { say } from "../../shared/i18n/messages";
import { isAtHand, keepButton, pictureTitle } from "../../shared/pictures";
import { noRecordText } from "../../shared/plays/words";
import { askFirst, openDialog } from "../../shared/widgets/dialog";
import { deal } from "../dealing";
import { type Engine, goToNewPuzzle } from "../engine";
import { isTooLargeHere } from "../sizes";
import html from "./close-up.html?raw";
import { foundFigures } from "./found";
import { framed, shapeOf } from "./frame";
import { aidsText, cutFacts, dayText, showFacts } from "./words";

export function openCloseUp(
  engine: Engine,
  finish: Finish,
  onTakenDown: () => unknown,
  signal: AbortSignal,
): void {
  const { picture, grid, setup } = finish;
  const [title, time] = [pictureTitle(picture), clockText(finish.time)];
  const body = fromHtml(html);
  const frame = framed(finish, "play");
  frame.style.setProperty("--shape", `${shapeOf(finish)}`);
  find(body, ".jigsaw-close-up-wall").append(frame);
  find(body, ".jigsaw-close-up-time").textContent = say("jigsaw-finished-in", { time });
  showFacts(
    find(body, ".jigsaw-close-up-facts"),
    dayText(finish, "long"),
    ...cutFacts(finish),
    aidsText(finish.aids),
    noRecordText(finish),
  );
  find(body, ".dialog-actions").before(foundFigures(engine, finish.figures));
  const again = find(body, ".jigsaw-play-again");
  again.hidden = !grid || !isAtHand(picture) || isTooLargeHere(setup.size);
  const dialog = openDialog({ title, body, signal, className: "wide" });
  if (picture.kind === "photo") again.before(keepButton(picture.id, dialog.signal));

  again.addEventListener("click", async () => {
    dialog.close();
    const reply = await deal(engine, { kind: "playAgain", finish });
    if (reply && !signal.aborted) goToNewPuzzle(reply.events);
  });
  onClick(body, ".jigsaw-take-down", async () => {
    const sure = await askFirst({
      title: say("jigsaw-take-down-question"),
      text: say("jigsaw-take-down-warning", { title, time }),
      action: say("jigsaw-take-down"),
      signal: dialog.signal,
    });
    if (!sure) return;
    dialog.close();
    if (await engine.act({ kind: "takeDown", finish })) onTakenDown();
  });
}
