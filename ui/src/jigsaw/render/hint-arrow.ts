import { minus } from "../model/geometry";
import { SIDE } from "../model/piece";
import { isOnTable, type Scene } from "../model/scene";
import type { Viewport } from "./viewport";

const LEAST_RING_RADIUS = 24;

/** Rings the hinted piece and points to its place: among a thousand, a halo alone is lost. */
export function placeHintArrow(arrow: HTMLElement, scene: Scene, viewport: Viewport): void {
  const piece = scene.hinted && isOnTable(scene, scene.hinted) ? scene.hinted : undefined;
  if (arrow.hidden !== !piece) arrow.hidden = !piece;
  if (!piece) return;
  const from = viewport.toSurface(piece.at);
  const way = minus(viewport.toSurface(piece.home), from);
  const cell = SIDE * viewport.camera.zoom;
  const radius = Math.max(LEAST_RING_RADIUS, cell * 0.8);
  const { style } = arrow;
  style.translate = `${from.x}px ${from.y}px`;
  style.rotate = `${Math.atan2(way.y, way.x)}rad`;
  style.width = `${Math.max(0, Math.hypot(way.x, way.y) - cell * 0.7)}px`;
  // The stylesheet measures the ring in em.
  style.fontSize = `${radius}px`;
}
