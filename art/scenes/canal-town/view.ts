import { line } from "../../kit/brush.ts";
import { shade, tint } from "../../kit/colour.ts";
import { type Point, times, towards } from "../../kit/geometry.ts";
import { straight } from "../../kit/path.ts";
import { pen } from "../../kit/pen.ts";
import { type Drawing, slant } from "../../kit/sheet.ts";

const RUN = 0.866;
export const fine = pen("#4a2c38", 0.9);

/** Where a point lies on the sheet: `u` runs down to the right, `v` down to the left, and `z` up. */
export const seen = (u: number, v: number, z = 0): Point => [(u - v) * RUN, (u + v) / 2 - z];

/** Draws on level ground, with x along `u` and y along `v`. */
export const onGround = (z: number, draw: Drawing) => slant([0, -z], [RUN, 0.5], [-RUN, 0.5], draw);

/** Draws the sunny and the shaded wall of a square block, each from its bottom left corner. */
export function walls(
  half: number,
  z: number,
  draw: (light: (colour: string) => string, sunny: boolean) => void,
): void {
  slant(seen(-half, half, z), [RUN, 0.5], [0, 1], () => draw((colour) => colour, true));
  slant(seen(half, half, z), [RUN, -0.5], [0, 1], () =>
    draw((colour) => shade(colour, 0.24), false),
  );
}

export function block(half: number, z: number, height: number, colour: string): void {
  walls(half, z, (light) => fine.rect(0, -height, half * 2, height, light(colour)));
  onGround(z + height, () => fine.rect(-half, -half, half * 2, half * 2, tint(colour, 0.3)));
}

/** A tiled roof that slopes four ways, up to a ridge that runs along `u`. */
export function roof(half: number, z: number, rise: number, ridge: number, colour: string): void {
  const [west, east] = [seen(-ridge, 0, z + rise), seen(ridge, 0, z + rise)];
  const [north, right, front, left] = [
    seen(-half, -half, z),
    seen(half, -half, z),
    seen(half, half, z),
    seen(-half, half, z),
  ];
  const slopes = [
    [north, right, east, west, shade(colour, 0.1)],
    [north, left, west, west, tint(colour, 0.2)],
    [left, front, east, west, colour],
    [front, right, east, east, shade(colour, 0.28)],
  ] as const;
  for (const [a, b, c, d, paint] of slopes) {
    fine.poly([a, b, c, d], paint);
    line(
      times(half / 3.4, (_, t) => straight([towards(a, b, t), towards(d, c, t)], false)).join(""),
      "#5c203055",
      1,
    );
  }
}
