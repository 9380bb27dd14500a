import { blob, line } from "../kit/brush.ts";
import { along, type Point, points, towards } from "../kit/geometry.ts";
import { straight } from "../kit/path.ts";

/** A fin, fan or shell: rays that spread from a root to an edge. */
export function fin(
  x: number,
  y: number,
  edge: string,
  paint: string,
  rays: string,
  width = 0.8,
): void {
  const root: Point = [x, y, true];
  blob([root, ...points(edge)], paint);
  const spokes = along(edge, 11)
    .slice(1, -1)
    .map((tip) => straight([root, towards(root, [tip.x, tip.y], 0.95)], false));
  line(spokes.join(""), rays, width);
}
