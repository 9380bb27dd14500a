import { blob, fill, poly } from "../kit/brush.ts";
import { ramp } from "../kit/colour.ts";
import { inOval, type Point, sin, times, towards } from "../kit/geometry.ts";
import { scalloped, straight } from "../kit/path.ts";
import { about, between, nth } from "../kit/random.ts";
import { downwards, motif } from "../kit/sheet.ts";
import { flecks } from "../kit/texture.ts";

/** A heaped cloud on a level base. Its tones run from the lit top to the shaded underside. */
export function cloud(x: number, y: number, width: number, height: number, tones: string[]): void {
  const heap = (middle: number, span: number, rise: number, depth: number) => {
    const top = times(5 + span / 48, (_, t): Point => {
      const lift = Math.abs(sin(t * 180)) ** 1.5 * rise * between(0.75, 1.1);
      return [middle + (about(t, 0.03) - 0.5) * span, y - lift];
    });
    fill(
      `${scalloped(top, false)}z`,
      downwards(ramp(tones, depth), ramp(tones, depth + 0.6), ramp(tones, depth + 0.8)),
    );
  };
  heap(x, width, height, 0);
  heap(x + width * 0.12, width * 0.6, height * 0.7, 0);
  heap(x - width * 0.2, width * 0.65, height * 0.55, 0.15);
  heap(x + width * 0.26, width * 0.55, height * 0.38, 0.05);
  heap(x - width * 0.04, width * 0.6, height * 0.24, 0.3);
  const wisps = times(12, () => inOval(x - width * 0.2, y, width * 0.42, height * 0.09));
  flecks(wisps, [ramp(tones, 0.45), ramp(tones, 0.75)], width * 0.4, 0.05, [0, 1]);
}

export const gull = motif(() => {
  blob("4,-2! 16,-22 30,-30! 62,-30! 34,-18 18,2!", "#c3cfe0");
  poly("48,-31 62,-30 46,-23", "#2e3550");
  blob("-40,5! -16,1 8,-5 22,-8 29,-3 20,4 0,11 -18,9 -34,10!", "#fffdf4");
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

function crag(from: Point, to: Point, rough: number): Point[] {
  return times(9, (index, t) => {
    const [x, y] = towards(from, to, t);
    return index === 0 ? from : [x + (index % 2 ? rough : -rough) * about(0.7, 1), y];
  });
}

/** A peak with lesser summits on its shoulders, lit from the left. */
export function mountain(x: number, top: number, base: number, lit: string, shadow: string): void {
  const height = base - top;
  for (const [across, down] of [
    [0, 0],
    [about(0.42, 0.1), 0.22],
    [about(-0.5, 0.1), 0.34],
  ] as const) {
    const peak: Point = [x + across * height, top + down * height];
    const rise = base - peak[1];
    const ridge = (slope: number, rough: number) =>
      crag(peak, [peak[0] + rise * slope, base], rise * rough);
    const [left, spur, right] = [
      ridge(-about(1.1, 0.2), 0.03),
      ridge(about(0.1, 0.2), 0.05),
      ridge(about(1.1, 0.2), 0.03),
    ];
    poly([...[...left].reverse(), ...right], lit);
    poly([...[...spur].reverse(), ...right], shadow);
    // Gullies on the lit face, and ribs that catch the light on the other.
    for (const [edge, paint] of [
      [left, "#5868b855"],
      [right, "#ffffff44"],
    ] as const) {
      const seams = times(rise / 50, (index, t) => {
        const level = 2 + t * 4;
        const across = 0.2 + ((index * 0.37) % 0.6);
        const from = towards(nth(spur, level), nth(edge, level), across);
        const to = towards(nth(spur, level + 2), nth(edge, level + 2), across);
        const [mx, my] = towards(from, to, 0.45);
        return straight([
          from,
          [mx + rise * 0.04, my],
          [mx + rise * 0.01, my + rise * 0.03],
          to,
          [mx - rise * 0.012, my],
        ]);
      });
      fill(seams.join(""), paint);
    }
  }
}
