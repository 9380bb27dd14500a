import { curve, disc, fill, outlined } from "../../kit/brush.ts";
import { palette } from "../../kit/colour.ts";
import { along, moved, points, polar, ring, sin, times } from "../../kit/geometry.ts";
import { smooth } from "../../kit/path.ts";
import { nth } from "../../kit/random.ts";
import { motif, outwards } from "../../kit/sheet.ts";
import { dots } from "../../kit/texture.ts";

export const FIRE = palette("#b81428 #ec3c24 #fc8c1c #fcd848");
export const SKY = palette("#1c3ca8 #2478d8 #58c0ec #e0f8fc");
export const ROSE = palette("#901868 #d83488 #f884b0 #fce0e0");
export const HONEY = palette("#c85c10 #f49c14 #fcd038 #fcf8c0");
export const LEAF = palette("#0c6048 #249848 #84c83c #e0f070");
export const LACQUER = "#140e1c";

/** The stroke that the whole manner is made of: a hair at its root, swelling to a round head. */
export function comma(
  x: number,
  y: number,
  length: number,
  degrees: number,
  bend = 0,
  plump = 0.16,
): string {
  const [half, lean] = [plump * 100, bend * 100];
  const outline = moved(
    `0,0! 45,${lean * 0.25 - half * 0.45} 84,${lean * 0.75 - half} 100,${lean} 82,${lean * 0.75 + half} 45,${lean * 0.25 + half * 0.35}`,
    x,
    y,
    length / 100,
    degrees,
  );
  return smooth(outline);
}

/** A round flower of radius 100. Its tones run from dark to light. */
export const bloom = motif((tones: string[], heart: string[]) => {
  const petals = (count: number, reach: number, plump: number, start: number) =>
    times(count, (index) => comma(0, 0, reach, start + (index * 360) / count, 0.06, plump)).join(
      "",
    );
  disc(0, 0, 84, LACQUER);
  outlined(
    petals(14, 100, 0.17, 0),
    outwards(nth(tones, 0), nth(tones, 0), nth(tones, 1)),
    LACQUER,
    1.5,
  );
  fill(petals(14, 92, 0.05, 0), nth(tones, 2));
  outlined(
    petals(11, 68, 0.2, 12),
    outwards(nth(tones, 0), nth(tones, 1), nth(tones, 2)),
    nth(tones, 0),
    1.5,
  );
  fill(petals(11, 61, 0.06, 12), nth(tones, 3));
  disc(0, 0, 31, LACQUER);
  dots(ring(0, 0, 25, 25, 14), ["#fff8e0"], 6);
  disc(0, 0, 17, outwards(nth(heart, 3), nth(heart, 1)));
  dots(
    ring(0, 0, 108, 108, 28).filter((_, index) => index % 2),
    [nth(tones, 3)],
    5,
  );
});

/** A flower seen from the side, that opens to the right. */
export const bud = motif((tones: string[]) => {
  for (const [row, reach] of [110, 84, 56].entries())
    outlined(
      times(7 - row * 2, (index) => {
        const off = index - 3 + row;
        return comma(0, 0, reach - Math.abs(off) * 7, off * 11, off * 0.07, 0.11 + row * 0.03);
      }).join(""),
      nth(tones, row + 1),
      nth(tones, 0),
      1.5,
    );
  fill(comma(-6, 0, 56, 50, 0.3) + comma(-6, 0, 56, -50, -0.3), nth(LEAF, 2));
  dots(
    times(5, (index) => polar(0, 0, 122, index * 13 - 26)),
    ["#fff8e0"],
    6,
  );
});

/** A feathery leaf, 150 long, that curls as it points right. */
export const plume = motif((tones: string[]) => {
  const stations = along("0,0 60,-10 116,6", 8);
  for (const side of [-1, 1]) {
    const strokes = (reach: number, plump: number) =>
      stations
        .map(({ x, y, angle, t }) =>
          comma(
            x,
            y,
            reach * (0.62 + 0.38 * sin(20 + t * 170)),
            angle + side * (44 - t * 34),
            side * 0.14,
            plump,
          ),
        )
        .join("");
    outlined(strokes(56, 0.15), nth(tones, side < 0 ? 1 : 0), LACQUER, 1);
    fill(strokes(42, 0.07), nth(tones, side < 0 ? 3 : 2));
  }
  curve("0,0 60,-10 116,6", nth(tones, 3), 1.8);
});

export const berries = motif((colour: string) => {
  const spots = points("0,-22 -21,-10 21,-10 0,2 -22,16 22,16 0,27");
  dots(spots, [LACQUER], 25);
  dots(spots, [colour], 21);
  dots(moved(spots, -3, -4), ["#fff8e0"], 5.5);
});

export const sprig = motif((colour: string) =>
  fill(
    [-1, 0, 1].map((side) => comma(-16, 0, side ? 28 : 36, side * 36, side * 0.2)).join(""),
    colour,
  ),
);
