import { ellipse, fill } from "../../kit/brush.ts";
import { tint } from "../../kit/colour.ts";
import {
  along,
  moved,
  type Point,
  type Points,
  points,
  polar,
  sin,
  times,
  towards,
} from "../../kit/geometry.ts";
import { smooth, swollen, whorl } from "../../kit/path.ts";
import { star } from "../../kit/pen.ts";
import { about } from "../../kit/random.ts";
import { layers, motif } from "../../kit/sheet.ts";
import { dots, flecks } from "../../kit/texture.ts";

/** A piece of cut paper, raised above its shadow, with light on its upper edge. */
export function cut(path: string, paint: string, lift = 8): void {
  layers(path, [
    ...[1.4, 1.05, 0.7, 0.35].map((far) => [lift * far * 0.3, lift * far, "#0612301a"] as const),
    [0, -1.6, "#ffffff88"],
    [0, 0, paint],
  ]);
}

export const piece = (outline: Points, paint: string, lift = 5) =>
  cut(smooth(outline), paint, lift);

export const minnow = motif((colour: string) => {
  cut("M26 0Q6-19-16-3l-14-10 4 13-4 13 14-10Q6 19 26 0", colour, 4);
  fill(`${ellipse(15, -2, 2.2)}M6-8q-6 8 0 16-3-8 0-16M-2-7q-6 7 0 14-3-7 0-14`, "#0c204888");
});

export const jellyfish = motif((colour: string) => {
  const arms = times(5, (index) =>
    smooth(
      swollen(
        times(
          6,
          (step): Point => [
            index * 14 - 28 + 7 * sin(step * 110 + index * 60),
            step * (24 - Math.abs(index - 2) * 4),
          ],
        ),
        [7, 6, 1],
      ),
    ),
  );
  cut(arms.join(""), tint(colour, 0.5), 4);
  cut(`M-46 0a46 48 0 0 1 92 0${"a9.2 8 0 0 1-18.4 0".repeat(5)}`, colour, 6);
  flecks(
    points("-28,-8 -14,-10 0,-10 14,-10 28,-8"),
    [tint(colour, 0.7)],
    22,
    0.3,
    ([x]) => -90 - x * 0.8,
  );
});

/** A ribbon of weed with leaves cut on both sides. */
export function kelp(x: number, y: number, height: number, colour: string): void {
  const spine = times(6, (index, t): Point => [x + 26 * sin(index * 80 + x) * t, y - height * t]);
  const leaves = along(spine, height / 26).map((at) =>
    smooth(
      moved(
        "0,0! 30,-14 76,4! 36,12",
        at.x,
        at.y,
        1 - at.t * 0.4,
        at.angle + (at.index % 2 ? 42 : -42),
      ),
    ),
  );
  cut(smooth(swollen(spine, [10, 4])), colour, 5);
  cut(leaves.join(""), colour, 6);
}

/** A coral that forks again and again. */
export function antlers(x: number, y: number, length: number, colour: string): void {
  const fork = (from: Point, angle: number, reach: number, depth: number): string => {
    const tip = polar(from[0], from[1], reach, angle);
    const [root, width] = [towards(from, tip, -0.06), 7 + depth * 4];
    const limb = smooth(
      moved(
        `0,${-width / 2} ${reach},${-width * 0.4} ${reach + width * 0.5},0 ${reach},${width * 0.4} 0,${width / 2}`,
        root[0],
        root[1],
        1.06,
        angle,
      ),
    );
    return depth === 0
      ? limb
      : limb +
          [-1, 1]
            .map((side) =>
              fork(tip, angle + side * about(27, 9), reach * about(0.76, 0.1), depth - 1),
            )
            .join("");
  };
  cut(fork([x, y], about(-90, 8), length, 3), colour, 6);
}

export const anemone = motif((colour: string) => {
  cut(whorl(12, "0,0! 36,-10 54,0 36,10"), colour, 5);
  cut(whorl(9, "0,0! 22,-8 34,0 22,8", 15), tint(colour, 0.45), 3);
  cut(ellipse(0, 0, 10), "#fff4d8", 3);
});

export const starfish = motif((colour: string) => {
  piece(star(0, 0, 46, 5, 0.42), colour);
  dots(
    [12, 22, 32].flatMap((reach) => times(5, (index) => polar(0, 0, reach, index * 72 - 90))),
    ["#fff4d8"],
    4.5,
  );
});
