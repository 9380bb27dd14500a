// The box lid: the picture in a panel that stays open in play. On a small screen it docks.
import type { Lid } from "../../bindings/jigsaw/Lid";
import { find, onClick } from "../../shared/dom";
import type { Engine } from "../engine";
import { clamp, minus, plus, type Vec } from "../model/geometry";
import type { Surface } from "../render/surface";
import { followArrows, lidPicture } from "./lid-picture";
import "./lid.css";

const WHOLE = 1000;
const WIDTHS = [150, 700] as const;

/** Returns the function that shows the lid as the engine has it. */
export function boxLid(
  main: HTMLElement,
  surface: Surface,
  engine: Engine,
  signal: AbortSignal,
): (lid: Lid) => void {
  const [room, panel] = [find(main, ".jigsaw-lid-room"), find(main, ".jigsaw-lid")];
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
    followDrags(handle, (by) => {
      isDragged = true;
      change(by);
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
  surface.beside.push(lidPicture(find(panel, ".jigsaw-lid-view"), surface, signal));

  return (saved) => {
    if (isDragged) return;
    lid = saved;
    draw();
  };
}

/** Tells how far each move takes a pointer that went down on `element`. */
function followDrags(element: HTMLElement, onMove: (by: Vec) => void): void {
  let last: Vec = { x: 0, y: 0 };
  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    last = event;
  });
  element.addEventListener("pointermove", (event) => {
    if (!element.hasPointerCapture(event.pointerId)) return;
    onMove(minus(event, last));
    last = event;
  });
}
