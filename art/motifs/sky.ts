import { blob, fill, poly, taper } from "../kit/brush.ts";
import { ramp } from "../kit/colour.ts";
import { type Point, sin, times } from "../kit/geometry.ts";
import { scalloped } from "../kit/path.ts";
import { about, between } from "../kit/random.ts";
import { downwards, motif } from "../kit/sheet.ts";

/** A heaped cloud on a level base. Its tones run from the lit top to the shaded underside. */
export function cloud(x: number, y: number, width: number, height: number, tones: string[]): void {
  const heap = (middle: number, span: number, rise: number, depth: number) => {
    const top = times(5 + span / 48, (_, t): Point => {
      const lift = Math.abs(sin(t * 180)) ** 1.6 * rise * between(0.75, 1.1);
      return [middle + (about(t, 0.03) - 0.5) * span, y - lift];
    });
    const base = scalloped(top).replace(/[ a]\d+ \d+ 0 0 1-\d+ 0z$/, "z");
    fill(base, downwards(ramp(tones, depth), ramp(tones, depth + 0.55)));
  };
  heap(x, width, height, 0);
  heap(x - width * 0.2, width * 0.65, height * 0.58, 0.25);
  heap(x + width * 0.24, width * 0.6, height * 0.45, 0.05);
  heap(x - width * 0.02, width * 0.6, height * 0.24, 0.45);
  times(4, (index) => {
    const [left, level] = [about(x - width * 0.5, width * 0.25), y + index * height * 0.05];
    const streak = `${left},${level} ${left + width * between(0.6, 1.1)},${level}`;
    taper(streak, ramp(tones, 0.9 - index * 0.2), 0, height * 0.08, height * 0.06, 0);
  });
}

export const gull = motif(() => {
  blob("4,-2! 16,-22 30,-30! 62,-30! 34,-18 18,2!", "#c3cfe0");
  poly("48,-31 62,-30 46,-23", "#2e3550");
  blob("-36,4! -16,0 8,-5 22,-8 29,-3 20,4 0,11 -18,9 -34,12!", "#fffdf4");
  blob("10,0! 2,-22 -10,-34! -54,-44! -22,-22 -10,4!", "#fffdf4");
  blob("0,0! -10,-24 -54,-44! -22,-22 -10,4!", "#d5deea");
  poly("-38,-41 -55,-44 -38,-32", "#2e3550");
  poly("28,-5 38,-1 27,0", "#f2a52b");
  blob("22,-6 24,-5 22,-3 21,-5", "#2e3550");
});

/** A bird too far off to be more than its wings. */
export const farBird = motif((colour: string) => {
  blob("-16,-5! -7,-6 0,0! 8,-8 17,-9! 8,-4 0,5! -7,-2", colour);
});
