// Frame: moving, zooming and turning a picture behind a puzzle's grid.
import type { Picture } from "../../../bindings/Picture";
import { find, fromHtml, onClick } from "../../dom";
import { say } from "../../i18n/messages";
import { type Shortcuts, shortcutFor } from "../../input/keys";
import { onAbort } from "../../lifetime";
import { announce } from "../../widgets/announcer";
import { type Dialog, openDialog } from "../../widgets/dialog";
import { toast } from "../../widgets/toast";
import { type Choice, loadPicture, unframed } from "../picture";
import html from "./dialog.html?raw";
import { followGestures } from "./gestures";
import {
  CENTRED,
  coverOf,
  fromFraming,
  MOST_ZOOM,
  moved,
  type Point,
  type Pose,
  settled,
  toFraming,
  turned,
  zoomed,
} from "./pose";
import "./dialog.css";

export interface PuzzleShape {
  columns: number;
  rows: number;
  /** The board's width over its height. */
  aspect: number;
}

/** The puzzle that a picture of this size would make. */
export type Measure = (
  width: number,
  height: number,
  picture: Picture,
) => PuzzleShape | Promise<PuzzleShape>;

export interface FrameOptions {
  picture: Picture;
  measure: Measure;
  signal: AbortSignal;
  onDialog?(dialog: Dialog): void;
}

const KEY_STEP = 0.05;
const ZOOM_STEP = 1.15;

/** The choice has the size of the whole turned picture. Null means that nothing should change. */
export async function askForFrame(options: FrameOptions): Promise<Choice | null> {
  const { picture, measure, signal } = options;
  const image = await loadPicture(unframed(picture), "play").catch(() => null);
  if (!image) {
    toast(say("frame-picture-missing"), { signal });
    return null;
  }
  const wayUp = async (width: number, height: number) => {
    const shape = await measure(width, height, picture);
    return { width, height, shape, cover: coverOf(width / height, shape.aspect) };
  };
  const upright = await wayUp(image.naturalWidth, image.naturalHeight);
  const sideways = await wayUp(image.naturalHeight, image.naturalWidth);
  const wayOf = ({ turns }: { turns: number }) => (turns % 2 ? sideways : upright);
  // A second press may have come while the picture was loading.
  if (document.querySelector(".framer")) return null;

  const body = fromHtml(html);
  const stage = find(body, ".framer-stage");
  const slider = find(body, "input", HTMLInputElement);
  image.alt = "";
  find(body, ".framer-picture").append(image);
  const { framing } = picture;
  let pose = framing ? fromFraming(framing, wayOf(framing).cover) : CENTRED;

  const show = (next: Pose): void => {
    const { cover, shape } = wayOf(next);
    pose = settled(next, cover);
    drawGrid(body, shape);
    drawPicture(body, pose, cover);
    slider.value = `${Math.log(pose.zoom) / Math.log(MOST_ZOOM)}`;
    slider.setAttribute("aria-valuetext", say("frame-zoom-value", percentages(pose)));
  };
  const move = (by: Point): void => show(moved(pose, wayOf(pose).cover, by));
  const zoom = (factor: number, at?: Point): void =>
    show(zoomed(pose, wayOf(pose).cover, factor, at));
  const describe = (): void => announce(say("frame-pose", percentages(pose)));
  const keys: Shortcuts<() => void> = {
    arrowleft: () => move({ x: -KEY_STEP, y: 0 }),
    arrowright: () => move({ x: KEY_STEP, y: 0 }),
    arrowup: () => move({ x: 0, y: -KEY_STEP }),
    arrowdown: () => move({ x: 0, y: KEY_STEP }),
    "+": () => zoom(ZOOM_STEP),
    "=": () => zoom(ZOOM_STEP),
    "-": () => zoom(1 / ZOOM_STEP),
    r: () => show(turned(pose)),
    "0": () => show(CENTRED),
  };

  show(pose);
  const dialog = openDialog({ title: say("frame-title"), body, signal, className: "framing" });
  options.onDialog?.(dialog);
  followGestures(stage, find(body, ".framer-window"), { move, zoom }, dialog.signal);
  slider.addEventListener("input", () =>
    show({ ...pose, zoom: MOST_ZOOM ** slider.valueAsNumber }),
  );
  for (const [button, change] of [
    [".framer-turn", turned],
    [".framer-reset", () => CENTRED],
  ] as const) {
    onClick(body, button, () => {
      show(change(pose));
      describe();
    });
  }
  body.addEventListener("keydown", (event) => {
    const confirms =
      event.key === "Enter" && !event.repeat && !(event.target instanceof HTMLButtonElement);
    const run = confirms ? () => find(body, ".framer-use").click() : shortcutFor(event, keys);
    if (!run || (event.target === slider && event.key.startsWith("Arrow"))) return;
    event.preventDefault();
    run();
    if (!event.repeat && !confirms) describe();
  });
  return new Promise((resolve) => {
    onClick(body, ".framer-use", () => {
      const { width, height, cover } = wayOf(pose);
      resolve({ picture: { ...picture, framing: toFraming(pose, cover) }, width, height });
      dialog.close();
    });
    onAbort(dialog.signal, () => resolve(null));
  });
}

function percentages({ x, y, zoom, turns }: Pose) {
  const percent = (share: number): number => Math.round(share * 100);
  return { across: percent(x), down: percent(y), zoom: percent(zoom), turns };
}

function drawGrid(body: HTMLElement, { columns, rows, aspect }: PuzzleShape): void {
  const lines = (count: number, line: (share: number) => string): string =>
    Array.from({ length: count - 1 }, (_, index) => line((index + 1) / count)).join("");
  const path = lines(columns, (x) => `M${x} 0V1`) + lines(rows, (y) => `M0 ${y}H1`);
  for (const line of body.querySelectorAll(".framer-grid path")) line.setAttribute("d", path);
  const { style } = find(body, ".framer-window");
  style.setProperty("--shape", `${aspect}`);
  // The lines of a thousand pieces would hide the picture.
  style.setProperty("--strength", columns * rows > 100 ? "0.5" : "0.8");
}

function drawPicture(body: HTMLElement, { x, y, zoom, turns }: Pose, cover: Point): void {
  const box = find(body, ".framer-picture");
  const [width, height] = [(100 * zoom) / cover.x, (100 * zoom) / cover.y];
  const [left, top] = [50 - x * width, 50 - y * height];
  for (const [name, percent] of Object.entries({ left, top, width, height })) {
    box.style.setProperty(name, `${percent}%`);
  }
  box.classList.toggle("sideways", turns % 2 === 1);
  find(box, "img").style.rotate = `${turns * 90}deg`;
}
