import { findAll } from "../dom";
import { type Box, clearSpot, overlap } from "./clear-spot";

const CONTROLS = "button, input, select, textarea, [data-play-area]";
/** A narrower box may fit beside a control. The first is as wide as the stylesheet allows. */
const WIDTHS = ["", "18rem", "15.5rem"];
const MARGIN = 3;

/** Shifts a fixed element from where its stylesheet puts it, if it covers a control there. */
export function keepClearOfControls(floating: HTMLElement): void {
  const bounds = safeArea();
  const layers = [".screen:not([aria-busy])", "dialog[open]"].flatMap((it) =>
    findAll(document, it),
  );
  const controls = findAll(layers.at(-1) ?? document, CONTROLS)
    .filter((control) => !floating.contains(control))
    .map((control) => control.getBoundingClientRect())
    .filter((control) => overlap(control, bounds) > 0);
  const { style } = floating;
  style.translate = "";
  const tries = WIDTHS.map((width) => {
    style.maxWidth = width;
    const box = floating.getBoundingClientRect();
    const { x, y, covered } = clearSpot(box, controls, bounds);
    return { width, covered, shift: `${x - box.x}px ${y - box.y}px` };
  });
  const best = tries.reduce((best, next) => (next.covered < best.covered ? next : best));
  style.maxWidth = best.width;
  style.translate = best.shift;
}

function safeArea(): Box {
  const style = getComputedStyle(document.documentElement);
  const inset = (side: string): number =>
    MARGIN + (Number.parseFloat(style.getPropertyValue(`--safe-${side}`)) || 0);
  const [x, y] = [inset("left"), inset("top")];
  return {
    x,
    y,
    width: innerWidth - x - inset("right"),
    height: innerHeight - y - inset("bottom"),
  };
}
