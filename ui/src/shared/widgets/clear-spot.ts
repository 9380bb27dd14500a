export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Spot {
  x: number;
  y: number;
  /** How much of the obstacles it covers, in square pixels. */
  covered: number;
}

/** The nearest place for `box` inside `bounds` that covers no obstacle, or else covers the least. */
export function clearSpot(box: Box, obstacles: readonly Box[], bounds: Box): Spot {
  /** The best place is where the box is already, or touches an edge of something. */
  const stops = (start: "x" | "y", length: "width" | "height"): Set<number> => {
    const [least, most] = [bounds[start], bounds[start] + bounds[length] - box[length]];
    const beside = obstacles.flatMap((it) => [it[start] - box[length], it[start] + it[length]]);
    const all = [box[start], least, most, ...beside];
    return new Set(all.map((stop) => Math.max(least, Math.min(stop, most))));
  };
  const distance = ({ x, y }: Spot): number => Math.hypot(x - box.x, y - box.y);
  const rows = [...stops("y", "height")];
  const spots = [...stops("x", "width")].flatMap((x) =>
    rows.map((y) => {
      const moved = { x, y, width: box.width, height: box.height };
      const covered = obstacles.reduce((sum, obstacle) => sum + overlap(moved, obstacle), 0);
      return { x, y, covered: Math.round(covered) };
    }),
  );
  return spots.reduce((best, spot) =>
    (spot.covered - best.covered || distance(spot) - distance(best)) < 0 ? spot : best,
  );
}

export function overlap(a: Box, b: Box): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}
