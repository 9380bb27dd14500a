import { reducedMotion } from "../../shared/backend/settings";
import { element } from "../../shared/dom";
import { flourish } from "../../shared/timeline";
import { heightOf, widthOf } from "../model/geometry";
import type { Piece } from "../model/piece";
import { penOf, release, resize } from "./canvas";
import { atPose } from "./stamp";
import type { Viewport } from "./viewport";

/** Lights a piece up for a moment, to show that it has clicked in. */
export function glint(surface: HTMLElement, viewport: Viewport, piece: Piece): void {
  if (reducedMotion()) return;
  const canvas = element("canvas", "jigsaw-glint");
  const { area } = piece;
  const scale = viewport.camera.zoom;
  resize(canvas, widthOf(area) * scale, heightOf(area) * scale);
  const pen = penOf(canvas);
  pen.fillStyle = "#fff";
  const lens = { scale, x: -area.left * scale, y: -area.top * scale };
  atPose(pen, lens, piece, () => pen.fill(piece.path));
  viewport.place(canvas, area);
  surface.append(canvas);
  flourish(canvas, { opacity: [0.55, 0] }, { duration: 380, easing: "ease-out" }).onfinish = () => {
    canvas.remove();
    release(canvas);
  };
}
