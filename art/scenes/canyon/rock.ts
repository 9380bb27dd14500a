import { fill, line, poly } from "../../kit/brush.ts";
import { ramp, shade, veil } from "../../kit/colour.ts";
import {
  bounds,
  corners,
  drift,
  lerp,
  moved,
  type Point,
  scatter,
  steps,
  times,
} from "../../kit/geometry.ts";
import { straight } from "../../kit/path.ts";
import { about, between, nth } from "../../kit/random.ts";
import { clip } from "../../kit/sheet.ts";
import { dabs, whole } from "../../kit/texture.ts";

/** A mesa in flat poster inks, lit from the left. Its tones run from light to dark. */
export function butte(
  left: number,
  right: number,
  top: number,
  base: number,
  tones: string[],
): void {
  const [width, foot] = [right - left, lerp(top, base, 0.6)];
  const spread = (base - foot) * 1.7;
  const skirt = `${left - 10},${foot - 4} ${right + 10},${foot - 4} ${right + spread * 0.4},${lerp(foot, base, 0.5)} ${right + spread},${base} ${left - spread},${base} ${left - spread * 0.4},${lerp(foot, base, 0.5)}`;
  poly(skirt, ramp(tones, 0.3));
  clip(straight(skirt), () => {
    line(
      steps(foot + 8, base, 13)
        .map((y) => `M${whole(left - spread, y)}h${whole(width + spread * 2)}`)
        .join(""),
      veil(ramp(tones, 0), 0.6),
      4,
    );
    const gullies = times(4 + width / 34, (_, t) => {
      const [from, to] = [lerp(left, right + 8, t), lerp(left - spread * 0.8, right + spread, t)];
      return straight([
        [from, foot - 4],
        [lerp(from, to, 0.4) + 8 + t * 22, lerp(foot, base, 0.5)],
        [to + t * 30, base],
        [lerp(from, to, 0.4), lerp(foot, base, 0.56)],
      ]);
    });
    fill(gullies.join(""), veil(ramp(tones, 0.8), 0.7));
  });
  poly(
    [
      [left + 8, lerp(top, foot, 0.4)],
      [right - 8, lerp(top, foot, 0.4)],
      [right, foot],
      [left, foot],
    ],
    ramp(tones, 0.7),
  );
  const count = Math.max(2, Math.round(width / 26));
  times(count, (index, t) => {
    const [x, span] = [left + (index * width) / count, width / count + 1];
    const y =
      top + between(0, 10) + (index % (count - 1) === 0 ? (foot - top) * between(0.05, 0.35) : 0);
    const lean = (t - 0.5) * 20;
    poly(
      [
        [x, y + 6],
        [x + span * 0.3, y],
        [x + span, y + 3],
        [x + span + lean + 6, foot],
        [x + lean - 4, foot + 4],
      ],
      ramp(tones, t * 0.45),
    );
    poly(
      [
        [x + span * between(0.5, 0.8), y + 2],
        [x + span, y + 3],
        [x + span + lean + 6, foot],
        [x + lean + span * between(0.2, 0.6), foot + 2],
        [x + span * 0.7 + lean / 2, lerp(y, foot, between(0.3, 0.7))],
      ],
      ramp(tones, 0.55 + t * 0.45),
    );
  });
  dabs(
    scatter(corners([left + 4, top + (foot - top) * 0.36, width - 16, (foot - top) * 0.6]), 22, 15),
    [veil(ramp(tones, 1), 0.4)],
    12,
    1.6,
    [0, 3],
  );
}

/** A canyon wall in bands of coloured rock. */
export function wall(outline: string, tones: string[]): void {
  const [left, top, width, height] = bounds(outline);
  clip(straight(outline), () => {
    for (const [index, y] of steps(top - 20, top + height, 27).entries()) {
      const ledge = steps(left - 40, left + width + 80, 40).map(
        (x): Point => [x, about(y + 12 * drift(x, y * 0.3, 130), 3)],
      );
      poly(
        [...ledge, [left + width + 80, y + 70], [left - 40, y + 70]],
        shade(nth(tones, index), ((y - top) / height) * 0.4 + 0.04),
      );
    }
    const clefts = scatter(outline, 58, 62).map(([x, y]) =>
      straight(moved("0,0 12,4 20,50 13,58 10,104 2,56", x, y - 30, between(0.5, 1.1))),
    );
    fill(clefts.join(""), "#38184855");
    line(straight(outline), "#38184866", 14);
  });
}
