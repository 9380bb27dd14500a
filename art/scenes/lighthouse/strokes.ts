import { mix } from "../../kit/colour.ts";
import { type Point, type Points, polar, scatter } from "../../kit/geometry.ts";
import { Batch } from "../../kit/pen.ts";
import { about, between, chance, nth } from "../../kit/random.ts";
import { whole } from "../../kit/texture.ts";

type Field<T> = (at: Point) => T;

/**
 * Paints an area in thick strokes that bend with a flow, each with a ridge where the light catches it.
 * `colour` should give few enough colours that strokes share them.
 */
export function impasto(
  area: Points,
  flow: Field<number>,
  colour: Field<string>,
  length: number,
  width: number,
): void {
  const spots = scatter(area, Math.sqrt(length * width) * 0.86);
  // Two coats, so that no colour always lies on top.
  for (const coat of [0, 1]) {
    const [paint, ridges] = [new Batch(), new Batch()];
    for (const spot of spots.filter((_, index) => index % 2 === coat)) {
      const half = length * between(0.35, 0.65);
      const angle = about(flow(spot), 6);
      const start = polar(spot[0], spot[1], -half, angle);
      const end = polar(spot[0], spot[1], half, flow(polar(spot[0], spot[1], half, angle)));
      const [middle, tip] = [
        [spot[0] - start[0], spot[1] - start[1]],
        [end[0] - start[0], end[1] - start[1]],
      ] as const;
      const [dx, dy] = polar(0, 0, width, angle - 90);
      const swell = (side: number): Point => [middle[0] + dx * side, middle[1] + dy * side];
      const [over, under] = [swell(1.1), swell(-1.1)];
      const tone = colour(spot);
      const from = `M${whole(start[0], start[1])}q`;
      paint.add(
        tone,
        from +
          whole(over[0], over[1], ...tip, under[0] - tip[0], under[1] - tip[1], -tip[0], -tip[1]),
      );
      if (chance(0.2))
        ridges.add(
          mix(tone, "#d8f0f8", 0.22),
          from + whole(middle[0] + dx * 0.5, middle[1] + dy * 0.5, ...tip),
        );
    }
    paint.fill();
    ridges.fill();
  }
}

/** One of a run of paints, with its neighbours mingled in. */
export function loaded(paints: readonly string[], position: number, spread = 0.12): string {
  return nth(paints, Math.min(0.999, Math.max(0, about(position, spread))) * paints.length);
}
