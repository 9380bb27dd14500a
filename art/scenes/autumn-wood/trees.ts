import { blob, curve, fill, line, oval, taper } from "../../kit/brush.ts";
import { ramp, shade, tint } from "../../kit/colour.ts";
import {
  along,
  beside,
  inOval,
  type Points,
  points,
  ring,
  sin,
  times,
} from "../../kit/geometry.ts";
import { scalloped } from "../../kit/path.ts";
import { about, between, nth } from "../../kit/random.ts";
import { downwards, motif, sideways } from "../../kit/sheet.ts";
import { dots, flecks } from "../../kit/texture.ts";

/** A loose bough of leaves, 200 across. Its tones run from dark to light. */
export const bough = motif((tones: string[]) => {
  fill(scalloped(ring(0, -2, 74, 32, 14, 0.12)), ramp(tones, 0));
  times(4, (_, t) => {
    const spots = times(52 - t * 24, () => inOval(0, -t * 16, 100 - t * 14, 52 - t * 14));
    flecks(spots, [ramp(tones, t)], 24 - t * 5, 0.52, [80, 70]);
  });
});

export const sapling = motif((colour: string) => {
  taper("0,0 4,-200 -6,-420 4,-700", colour, 26, 17, 14, 9);
  for (const limb of [
    "2,-260 40,-340 56,-480",
    "-3,-340 -44,-410 -66,-540",
    "-3,-450 30,-520 36,-620",
  ])
    taper(limb, colour, 10, 6, 2);
});

export function birch(x: number, base: number, width: number, lean: number): void {
  const spine = `${x},${base} ${x + lean * 0.3},${base * 0.5} ${x + lean},-20`;
  const bark = ["#b89ca0", "#f8e8d0", "#fff8e4"];
  taper(spine, sideways(...(x < 800 ? bark : bark.reverse())), width * 1.15, width, width * 0.7);
  const scars = along(spine, base / 22).map((station) =>
    beside(station, between(-0.42, 0) * width * (1 - station.t * 0.3)),
  );
  flecks(scars, ["#3c2830", "#3c2830", "#a88878"], width * 0.42, 0.25, [0, 10]);
}

export function oak(spine: string, width: number, limbs: string[]): void {
  const stations = along(spine, 36);
  const foot = nth(stations, 0);
  const lit = foot.x < 800 ? 1 : -1;
  const limb = (course: Points, girth: number) => {
    taper(course, "#40242a", girth, girth * 0.55, girth * 0.3, 3);
    const grain = along(course, 22).slice(0, -4);
    for (const { x, y, angle, t } of grain)
      flecks([[x, y + about(0, girth * 0.2 * (1 - t))]], ["#8c5030", "#6c3c2c"], 44, 0.06, [
        angle,
        3,
      ]);
  };
  for (const course of limbs) limb(course, width * 0.34);
  taper(spine, "#40242a", width * 1.2, width, width, width * 0.9, width * 0.85, width * 0.9);
  for (const reach of [-1.1, 1.15, -0.45, 0.5]) {
    limb(
      `${foot.x},${foot.y - 230} ${foot.x + reach * width * 0.46},${foot.y - 40} ${foot.x + reach * width},${foot.y + 44}`,
      width * 0.56,
    );
  }
  for (const [offset, colour] of [
    [-0.3, "#2c1824"],
    [-0.1, "#58302c"],
    [0.12, "#6c3c2c"],
    [0.28, "#8c5030"],
    [0.38, "#c87c3c"],
  ] as const) {
    flecks(
      stations.slice(2, -1).map((station) => beside(station, about(offset, 0.06) * width * lit)),
      [colour],
      80,
      0.08,
      [-90, 5],
    );
  }
}

export const oakLeaf = motif((colour: string) => {
  const lobes = points("6,-3 16,-13 23,-8 33,-21 42,-12 54,-22 60,-11 72,-12 80,0");
  blob(
    [
      ...lobes,
      ...lobes
        .slice(0, -1)
        .reverse()
        .map(([x, y]) => [x + 2, -y] as const),
    ],
    colour,
  );
  line("M-10 0H72M22 0l11-14M22 0l13 14M42 0l11-15M42 0l13 15", shade(colour, 0.3), 1.5);
});

export const toadstool = motif((cap: string) => {
  taper("0,0 -3,-36 0,-72", sideways("#fff2dc", "#d8b898"), 28, 19, 17);
  fill("M-10-50h18l7 14h-32z", "#fff8e8");
  oval(0, -68, 52, 11, "#d8b088");
  curve(
    times(19, (index, t) => [-46 + t * 92, -68 + (index % 2) * 9 * sin(t * 180)] as const),
    "#a87858",
    1,
  );
  blob(
    "-55,-68! -36,-102 0,-114 36,-102 55,-68! 0,-72",
    downwards(tint(cap, 0.18), cap, shade(cap)),
  );
  dots(points("-34,-82 -12,-100 4,-84 24,-98"), ["#fff2dc"], 10);
  dots(points("-16,-80 38,-78 22,-80 6,-105 -28,-97"), ["#fff2dc"], 5);
});
