// The picture in the box lid, which zooms and pans.
import { find } from "../../shared/dom";
import { shortcutFor } from "../../shared/input/keys";
import { onAbort } from "../../shared/lifetime";
import { followGestures } from "../../shared/pictures/frame/gestures";
import { ARROWS, ZOOM_STEP } from "../input/keyboard";
import { contains, heightOf, overlap, shared, times, type Vec, widthOf } from "../model/geometry";
import { DETAIL } from "../render/artwork";
import { penOf, resize } from "../render/canvas";
import type { Beside, Surface } from "../render/surface";
import { surfaceSize, Viewport } from "../render/viewport";

const KEY_PIXELS = 40;

export function lidPicture(view: HTMLElement, surface: Surface, signal: AbortSignal): Beside {
  const { artwork, pieces } = surface.scene;
  const { board } = pieces;
  const [picture, closeUp] = [find(view, "div"), find(view, "canvas", HTMLCanvasElement)];
  const frame = find(view, "span");
  let drawn = DETAIL.first;
  /** Marks the part of the board that the table shows, so that nobody has to hunt for it. */
  const showFrame = (): void => {
    const { area } = surface.viewport;
    const isHidden = !isOpen || !overlap(area, board) || contains(area, board);
    if (frame.hidden !== isHidden) frame.hidden = isHidden;
    if (!isHidden) viewport.place(frame, shared(area, board));
  };
  let isOpen = false;
  const viewport: Viewport = new Viewport(surfaceSize(view), {
    bounds: board,
    board,
    saved: null,
    everything: () => board,
    inUse: () => board,
    isFramed: () => true,
    onMove() {
      viewport.place(picture, board);
      [drawn, closeUp.hidden] = [DETAIL.first, true];
      surface.moveBeside();
    },
  });
  const sizes = new ResizeObserver(() => {
    isOpen = view.clientWidth > 0;
    viewport.resize(surfaceSize(view));
  });
  sizes.observe(view);
  onAbort(signal, () => sizes.disconnect());

  const inPixels = ({ x, y }: Vec): Vec => ({ x: x * view.clientWidth, y: y * view.clientHeight });
  const zoom = (by: number, { x, y } = { x: 0, y: 0 }): void =>
    viewport.zoomAt(inPixels({ x: x + 0.5, y: y + 0.5 }), by);
  followGestures(view, view, { move: (by) => viewport.pan(inPixels(by)), zoom }, signal);
  followArrows(view, (by) => viewport.pan(times(by, -1)));
  view.addEventListener("keydown", (event) => {
    const by = shortcutFor(event, { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP, 0: 0 });
    if (by === undefined) return;
    event.stopPropagation();
    zoom(by);
  });

  return {
    get scale() {
      return viewport.camera.zoom * devicePixelRatio;
    },
    follow: showFrame,
    sharpen() {
      const { scale } = this;
      const detail = artwork.detailFor(scale, true);
      if (detail <= drawn) return false;
      const area = shared(viewport.area, board);
      resize(closeUp, widthOf(area) * scale, heightOf(area) * scale);
      const pen = penOf(closeUp);
      pen.setTransform(scale, 0, 0, scale, -area.left * scale, -area.top * scale);
      artwork.draw(pen, area, scale, detail);
      viewport.place(closeUp, area);
      [drawn, closeUp.hidden] = [detail, false];
      return true;
    },
  };
}

/** The table does not get these arrows. */
export function followArrows(element: HTMLElement, onArrow: (by: Vec) => void): void {
  element.addEventListener("keydown", (event) => {
    const arrow = shortcutFor(event, ARROWS);
    if (!arrow) return;
    event.preventDefault();
    event.stopPropagation();
    onArrow(times(arrow, KEY_PIXELS));
  });
}
