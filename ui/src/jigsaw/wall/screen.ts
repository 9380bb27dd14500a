// Finished: the wall of every completed puzzle. It is hung in stretches, and only those near the
// window are asked for and drawn, so thousands cost no more than a few.
import type { Finish } from "../../bindings/jigsaw/Finish";
import { element, find, findAll, fromHtml, fromTemplate, onClick } from "../../shared/dom";
import { clockText } from "../../shared/i18n/format";
import { say } from "../../shared/i18n/messages";
import { loadLibrary, pictureTitle } from "../../shared/pictures";
import { followNearView } from "../../shared/pictures/near-view";
import { facts } from "../../shared/plays/words";
import { goUp, type Screen } from "../../shared/router";
import { announce } from "../../shared/widgets/announcer";
import { appBar } from "../../shared/widgets/app-bar";
import { peek } from "../engine";
import help from "../help.html?raw";
import { type AnswerTo, ask } from "../questions";
import { openCloseUp } from "./close-up";
import { framed, shapeOf } from "./frame";
import html from "./wall.html?raw";
import { aidsText, cutFacts, dayText, showFacts } from "./words";
import "./wall.css";

/** Every number of columns that the wall can have divides this, so stretches meet without a gap. */
const STRETCH = 60;

/** In percent of its place. Frames of every shape cover about as much wall. */
function frameWidth(shape: number): number {
  return Math.min(100, 80 * Math.sqrt(shape), 8 + 80 * shape);
}

function totalsText({ total, pieces, time }: AnswerTo<"wall">): string {
  return facts(
    say("jigsaw-wall-count", { puzzles: total }),
    say("jigsaw-fact-pieces", { pieces }),
    say("jigsaw-wall-time", { time: clockText(time) }),
  );
}

export const wallScreen: Screen = async (root, { signal }) => {
  const main = fromHtml(html);
  const wall = find(main, ".jigsaw-stretches");
  const [engine] = await Promise.all([peek(signal), loadLibrary()]);
  /** Each stretch that is near the window, and the promise of its pictures. */
  const near = new Map<HTMLElement, Promise<void>>();

  const hung = (finish: Finish, place: number): HTMLElement => {
    const item = fromTemplate(main, "template");
    const frame = framed(finish, "thumb");
    frame.style.width = `${frameWidth(shapeOf(finish))}%`;
    find(item, ".jigsaw-hook").append(frame);
    find(item, "strong").textContent = pictureTitle(finish.picture);
    showFacts(find(item, ".jigsaw-hung-cut"), ...cutFacts(finish));
    showFacts(
      find(item, ".jigsaw-hung-time"),
      clockText(finish.time),
      finish.aids === "aided" && aidsText(finish.aids),
      dayText(finish, "medium"),
    );
    item.dataset.place = `${place}`;
    onClick(item, "button", () => openCloseUp(engine, finish, () => closeGap(place), signal));
    return item;
  };
  const fill = async (stretch: HTMLElement): Promise<void> => {
    const from = [...wall.children].indexOf(stretch) * STRETCH;
    const answer = await ask(engine, { kind: "wall", from, count: STRETCH });
    if (!answer || !near.has(stretch)) return;
    stretch.replaceChildren(...answer.finishes.map((finish, at) => hung(finish, from + at)));
    stretch.style.height = "";
  };
  const setNear = (stretch: HTMLElement, isNear: boolean): void => {
    if (isNear === near.has(stretch)) return;
    if (isNear) return void near.set(stretch, fill(stretch));
    near.delete(stretch);
    // It keeps its height, so that nothing below it moves.
    stretch.style.height = `${stretch.offsetHeight}px`;
    stretch.replaceChildren();
  };
  const followStretches = followNearView(wall, setNear, signal, 1);

  const show = async (): Promise<void> => {
    const answer = await ask(engine, { kind: "wall", from: 0, count: 0 });
    const total = answer?.total ?? 0;
    find(main, ".jigsaw-wall-totals").textContent = answer && total > 0 ? totalsText(answer) : "";
    find(main, ".jigsaw-wall-empty").hidden = total > 0;
    const count = Math.ceil(total / STRETCH);
    for (const spare of findAll(wall, "ul").slice(count)) {
      near.delete(spare);
      spare.remove();
    }
    while (wall.childElementCount < count) wall.append(element("ul"));
    const last = wall.lastElementChild as HTMLElement | null;
    last?.style.setProperty("--count", `${total - (count - 1) * STRETCH}`);
    for (const stretch of near.keys()) near.set(stretch, fill(stretch));
    followStretches();
    await Promise.all(near.values());
  };
  const closeGap = async (place: number): Promise<void> => {
    await show();
    announce(say("jigsaw-taken-down"));
    const at = (place: number) => wall.querySelector<HTMLElement>(`[data-place="${place}"] button`);
    (at(place) ?? at(place - 1) ?? find(main, ".jigsaw-wall-empty button")).focus();
  };

  onClick(main, ".jigsaw-wall-empty button", goUp);
  root.append(appBar({ title: say("jigsaw-finished"), help, signal }), main);
  await show();
};
