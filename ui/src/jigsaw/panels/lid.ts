// The box lid: the picture in a panel that stays open in play. On a small screen it docks.
import type { Lid } from "../../bindings/jigsaw/Lid";
import { find, onClick } from "../../shared/dom";
import { shortcutFor } from "../../shared/input/keys";
import { onAbort } from "../../shared/lifetime";
import type { Engine } from "../engine";
import { dragView } from "../input/gestures";
import { ARROWS, ZOOM_STEP } from "../input/keyboard";
import { clamp, minus, plus, type Rect, times, type Vec } from "../model/geometry";
import { surfaceSize, Viewport } from "../render/viewport";
import "./lid.css";

const WHOLE = 1000;
const WIDTHS = [150, 700] as const;
const KEY_PIXELS = 40;
const WHEEL_PIXELS_TO_DOUBLE = 350;

/** Returns the function that shows the lid as the engine has it. */
export function boxLid(
  main: HTMLElement,
  board: Rect,
  engine: Engine,
  signal: AbortSignal,
): (lid: Lid) => void {
  const [room, panel] = [find(main, ".jigsaw-room"), find(main, ".jigsaw-lid")];
  const tool = find(main, ".jigsaw-lid-tool");
  let lid = engine.view.options.lid;
  let isDragged = false;

  const draw = (): void => {
    const [across, down, width] = [lid.across, lid.down, lid.width].map((it) => it / 10);
    panel.hidden = !lid.open;
    tool.setAttribute("aria-pressed", `${lid.open}`);
    Object.assign(panel.style, {
      left: `${across}%`,
      top: `${down}%`,
      translate: `-${across}% -${down}%`,
      width: `${width}%`,
    });
  };
  const save = (change: Partial<Lid> = {}): unknown => {
    const { open, across, down, width } = { ...lid, ...change };
    const [x, y, wide] = [Math.round(across), Math.round(down), Math.round(width)];
    return engine.act({ kind: "setLid", lid: { open, across: x, down: y, width: wide } });
  };
  /** Puts the panel's top left corner at a point of the room, as far as it fits. */
  const placeAt = ({ x, y }: Vec): void => {
    const share = (at: number, free: number): number =>
      clamp((at / Math.max(free, 1)) * WHOLE, 0, WHOLE);
    const across = share(x, room.clientWidth - panel.offsetWidth);
    lid = { ...lid, across, down: share(y, room.clientHeight - panel.offsetHeight) };
    draw();
  };
  const corner = (): Vec => minus(panel.getBoundingClientRect(), room.getBoundingClientRect());
  const move = (by: Vec): void => placeAt(plus(corner(), by));
  const resize = ({ x }: Vec): void => {
    const before = corner();
    lid = { ...lid, width: clamp(((panel.offsetWidth + x) / room.clientWidth) * WHOLE, ...WIDTHS) };
    draw();
    placeAt(before);
  };

  for (const [name, change] of Object.entries({ move, resize })) {
    const handle = find(panel, `.jigsaw-lid-${name}`);
    followDrags(handle, (pointers, id, from) => {
      isDragged = true;
      change(minus(pointers.get(id) ?? from, from));
    });
    handle.addEventListener("lostpointercapture", () => {
      isDragged = false;
      save();
    });
    followArrows(handle, (by) => {
      change(by);
      save();
    });
  }
  onClick(main, ".jigsaw-lid-tool", () => save({ open: !lid.open }));
  onClick(panel, ".jigsaw-lid-close", () => {
    find(main, ".jigsaw-stage").focus();
    save({ open: false });
  });
  wirePicture(find(panel, ".jigsaw-lid-view"), board, signal);

  return (saved) => {
    if (isDragged) return;
    lid = saved;
    draw();
  };
}

function wirePicture(view: HTMLElement, board: Rect, signal: AbortSignal): void {
  const picture = find(view, "div");
  const viewport: Viewport = new Viewport(surfaceSize(view), {
    bounds: board,
    board,
    saved: null,
    everything: () => board,
    inUse: () => board,
    isFramed: () => true,
    onMove: () => viewport.place(picture, board),
  });
  const sizes = new ResizeObserver(() => viewport.resize(surfaceSize(view)));
  sizes.observe(view);
  onAbort(signal, () => sizes.disconnect());

  const within = (at: Vec): Vec => minus(at, view.getBoundingClientRect());
  const zoom = (by: number) => () =>
    viewport.zoomAt({ x: view.clientWidth / 2, y: view.clientHeight / 2 }, by);
  followDrags(view, (pointers, id, from) => {
    const inView = new Map([...pointers].map(([key, at]) => [key, within(at)]));
    dragView(viewport, inView, id, within(from));
  });
  followArrows(view, (by) => viewport.pan(times(by, -1)));
  view.addEventListener("wheel", (event) => {
    event.preventDefault();
    viewport.zoomAt(within(event), 2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE));
  });
  view.addEventListener("keydown", (event) => {
    const [closer, further] = [zoom(ZOOM_STEP), zoom(1 / ZOOM_STEP)];
    const command = shortcutFor(event, { "+": closer, "=": closer, "-": further, 0: zoom(0) });
    if (command) event.stopPropagation();
    command?.();
  });
}

/** Tells of each move of a pointer that went down on `element`. Points are in the window. */
function followDrags(
  element: HTMLElement,
  onMove: (pointers: ReadonlyMap<number, Vec>, id: number, from: Vec) => void,
): void {
  const pointers = new Map<number, Vec>();
  element.addEventListener("pointerdown", ({ pointerId, x, y }) => {
    element.setPointerCapture(pointerId);
    pointers.set(pointerId, { x, y });
  });
  element.addEventListener("pointermove", ({ pointerId, x, y }) => {
    const from = pointers.get(pointerId);
    if (!from) return;
    pointers.set(pointerId, { x, y });
    onMove(pointers, pointerId, from);
  });
  element.addEventListener("lostpointercapture", ({ pointerId }) => pointers.delete(pointerId));
}

/** The table does not get these arrows. */
function followArrows(element: HTMLElement, onArrow: (by: Vec) => void): void {
  element.addEventListener("keydown", (event) => {
    const arrow = shortcutFor(event, ARROWS);
    if (!arrow) return;
    event.preventDefault();
    event.stopPropagation();
    onArrow(times(arrow, KEY_PIXELS));
  });
}
