import { disc, glow, line, outlined, poly, rect, taper } from "../../kit/brush.ts";
import { palette } from "../../kit/colour.ts";
import {
  bounds,
  corners,
  distance,
  drift,
  heading,
  inOval,
  type Point,
  points,
  polar,
  ring,
  sin,
  times,
  towards,
  within,
} from "../../kit/geometry.ts";
import { arch, straight, swollen } from "../../kit/path.ts";
import { about, between, nth, pick } from "../../kit/random.ts";
import { clip, downwards, place } from "../../kit/sheet.ts";
import { dabs, dots, flecks } from "../../kit/texture.ts";
import { impasto, loaded } from "./strokes.ts";

const NIGHT = palette(
  "#101848 #182870 #203c94 #2c58b0 #4478c4 #68a0d0 #9cc8d4 #d4e4c0 #f8e888 #fff8c8",
);
const WATER = palette("#0c1438 #122458 #163c78 #1c5c8c #2c84a0 #6cb4b8 #e8cc68 #fcec9c");
const ROCK = palette("#140f2c #281c48 #44305c #6c4460 #a86858 #e0a060");
const TURF = palette("#0c2030 #123c40 #1c5c48 #3c8050 #88a848 #d8c858");
const LAMP: Point = [1220, 250];
const MOON: Point = [620, 230];
const STARS = points(
  "110,110 330,70 260,360 900,80 880,470 1500,70 1730,470 1900,120 70,470 1500,420 470,500",
);
const EDDIES = points("390,230 1730,220 900,290");
const HORIZON = 620;

/** Wind from the west, that turns round every light and eddy. */
function wind(at: Point): number {
  let [x, y] = polar(
    0,
    0,
    1,
    24 * sin(at[0] * 0.5 + at[1] * 0.3) * Math.min(1, (HORIZON + 40 - at[1]) / 200),
  );
  for (const [centres, reach] of [
    [STARS, 58],
    [[MOON], 150],
    [EDDIES, 120],
  ] as const)
    for (const centre of centres) {
      const pull = 9 * Math.exp(-2 * (distance(at, centre) / reach) ** 2);
      const [dx, dy] = polar(0, 0, pull, heading(centre, at) + 96);
      [x, y] = [x + dx, y + dy];
    }
  return heading([0, 0], [x, y]);
}

function skylight(at: Point): number {
  const halo = (centre: Point, reach: number) => Math.exp(-((distance(at, centre) / reach) ** 2));
  const coils = EDDIES.map(
    (eddy) => halo(eddy, 135) * (0.3 + 0.28 * sin(distance(at, eddy) * 6 - heading(eddy, at))),
  );
  const ground = 0.1 + 0.34 * (at[1] / HORIZON) ** 2 + 0.1 * drift(at[0], at[1] * 2.4, 130);
  return (
    ground +
    Math.max(...coils, halo(MOON, 135) * 0.95, ...STARS.map((centre) => halo(centre, 44) * 0.8))
  );
}

function sky(): void {
  rect(0, 0, 2000, HORIZON, downwards("#141c58", "#203c94", "#4478c4"));
  impasto(
    corners([-20, -20, 2040, HORIZON + 20]),
    wind,
    (at) => loaded(NIGHT, skylight(at)),
    46,
    7.5,
  );
  for (const [x, y] of STARS) {
    glow(x, y, 56, "#fff0a0", 0.6);
    impasto(
      ring(x, y, 24, 24, 10),
      (at) => heading([x, y], at) + 96,
      () => pick(NIGHT.slice(8)),
      16,
      4,
    );
    disc(x, y, 9, "#ffd040");
  }
  disc(MOON[0], MOON[1], 66, "#fbdc68");
  impasto(
    ring(MOON[0], MOON[1], 66, 66, 16),
    (at) => heading(MOON, at) + 96,
    (at) =>
      loaded(palette("#f4ac30 #fcd050 #fce888 #fffad8"), 1 - distance(at, [595, 210]) / 110, 0.2),
    24,
    5,
  );
  for (const beam of ["1220,250 2020,250 2020,390", "1220,250 1000,236 1000,280"]) {
    impasto(
      beam,
      (at) => heading(LAMP, at),
      (at) =>
        loaded(palette("#fff8c8e0 #fce070c0 #e8e0a090 #b8d8c870"), distance(LAMP, at) / 700, 0.3),
      80,
      4,
    );
  }
}

function sea(): void {
  const hills = "-20,630 -20,560 120,540 260,575 380,590 500,628";
  poly(hills, "#1c2058");
  impasto(
    hills,
    ([x]) => 14 * sin(x - 140),
    () => pick(palette("#181c50 #2c2c70 #403c88")),
    36,
    6,
  );
  rect(0, HORIZON, 2000, 380, downwards("#163c78", "#0c1c48"));
  const lit = ([x, y]: Point) => {
    const path = Math.exp(-(((x - MOON[0] + 30 * sin(y * 7)) / (50 + (y - HORIZON) * 0.36)) ** 2));
    return loaded(WATER, 0.3 + 0.2 * drift(x, y * 5, 110) + path * between(0.2, 0.75), 0.16);
  };
  impasto(corners([-20, HORIZON, 2040, 130]), ([x, y]) => 7 * sin(x * 3 + y * 9), lit, 42, 5.5);
  impasto(corners([-20, 750, 2040, 270]), ([x, y]) => 26 * sin(x * 1.9 + y * 2.2), lit, 54, 8);
  dabs(
    times(22, () => within([20, 590, 340, 26])),
    ["#fcd050", "#f89838"],
    3,
    5,
    [90, 10],
  );
}

function headland(): void {
  const cliff =
    "860,1020 900,900 980,830 1010,720 1070,640 1200,600 1420,610 1700,640 2020,600 2020,1020";
  poly(cliff, "#1c1438");
  impasto(
    cliff,
    ([x, y]) => 105 + 32 * drift(x, y, 40),
    ([x, y]) => loaded(ROCK, 0.8 - (x - 900 + (y - 800) * 0.5) / 700 + 0.35 * drift(x * 2, y, 50)),
    40,
    9,
  );
  const turf =
    "1050,660 1100,612 1220,590 1420,600 1700,625 2020,585 2020,1020 1420,1020 1370,860 1250,740";
  poly(turf, "#123c40");
  impasto(
    turf,
    ([x, y]) => -50 + 45 * drift(x, y, 70),
    (at) =>
      loaded(
        TURF,
        0.85 - distance(at, [1380, 630]) / 800 + 0.25 * drift(at[0], at[1] * 2, 70),
        0.2,
      ),
    32,
    6.5,
  );
  const path = swollen("1390,650 1480,720 1620,770 1640,880 1780,1020", [24, 46, 70, 120]);
  poly(path, "#8c6468");
  impasto(
    path,
    ([, y]) => 10 * sin(y * 4),
    ([, y]) => loaded(palette("#fcdc80 #e8ac68 #b88478 #7c6490 #504c88"), (y - 640) / 400, 0.25),
    26,
    6,
  );
  for (const [x, y] of points("1480,930 1900,850 1400,790 1820,720 1950,970 1540,990")) {
    const heads = times(9, () => inOval(x, y, 90, 44));
    flecks(
      heads.flatMap((head) => times(6, () => head)),
      palette("#f078a0 #f8b0c0 #d868b0 #fce0e0"),
      14,
      0.5,
      [0, 180],
    );
    dots(heads, ["#fcd050"], 6);
  }
  const surf = swollen("800,1010 860,910 950,846 996,740", [90, 80, 50, 14]);
  impasto(
    surf,
    ([x, y]) => -30 + 70 * drift(x, y, 26),
    () => pick(palette("#f4f8e8 #b8e0e0 #78b8d0 #f4f8e8")),
    32,
    6.5,
  );
}

/** A wall or roof, laid in with strokes that run one way and darken to the right. */
function face(outline: string, paints: string, degrees: number): void {
  const [left, , width] = bounds(outline);
  const tones = palette(paints);
  poly(outline, nth(tones, 1));
  clip(straight(outline), () =>
    impasto(
      outline,
      () => degrees,
      ([x]) => loaded(tones, (x - left) / width, 0.22),
      24,
      5,
    ),
  );
  points(outline).forEach((from, index, all) => {
    const to = nth(all, index + 1);
    const [x, y] = towards(from, to, 0.5);
    taper(
      [towards(from, to, -0.03), [about(x, 2), about(y, 2)], towards(from, to, 1.03)],
      "#1c2058",
      1,
      between(3, 6),
      between(2, 5),
      1,
    );
  });
}

function station(): void {
  const [white, red] = ["#fff4c8 #f0e4c8 #b8c0d8 #7884c0", "#f88040 #dc4830 #a82c3c #68204c"];
  times(5, (band) => {
    const [y, half] = [300 + band * 68, 38 + band * 6];
    face(
      `${1220 - half},${y} ${1220 + half},${y} ${1226 + half},${y + 68} ${1214 - half},${y + 68}`,
      band % 2 ? red : white,
      4,
    );
  });
  face("1310,570 1500,570 1500,650 1310,650", white, 90);
  face("1452,490 1474,490 1474,540 1452,540", white, 90);
  face("1294,574 1330,512 1480,512 1518,574", red, 70);
  for (const [x, y] of points("1332,592 1382,592 1450,592 1210,386 1210,520")) {
    glow(x + 11, y + 16, 46, "#ffc040", 0.7);
    outlined(arch(x, y, 22, x === 1382 ? 56 : 34), "#ffd040", "#141438", 3.5);
  }
  impasto(
    ring(LAMP[0], LAMP[1] - 10, 76, 60, 14),
    (at) => heading(LAMP, at),
    (at) => loaded(NIGHT, 1.25 - distance(at, LAMP) / 140),
    34,
    4.5,
  );
  glow(LAMP[0], LAMP[1], 110, "#fff0a0", 0.9);
  outlined("M1190 222h60v66h-60z", "#fff6b8", "#141438", 3.5);
  disc(LAMP[0], LAMP[1], 17, "#fff");
  face("1180,222 1196,196 1220,182 1244,196 1260,222", red, 60);
  line(
    "M1220 182v-22M1204 222v66m32-66v66M1166 274h108M1166 274v24m18-24v24m18-24v24m36-24v24m18-24v24m18-24v24",
    "#141438",
    3,
  );
  line("M1166 299h108", "#141438", 9);
  impasto(
    "1140,640 1530,646 1530,668 1140,662",
    ([x]) => -80 + 30 * sin(x * 5),
    () => pick(TURF.slice(1)),
    26,
    6,
  );
  for (const [x, height] of [
    [1840, 250],
    [1915, 320],
    [1770, 160],
  ] as const) {
    const tree = swollen(
      `${x},660 ${x + 8},${660 - height / 2} ${x - 6},${660 - height}`,
      [56, 78, 50, 4],
    );
    poly(tree, "#0c2030");
    impasto(
      tree,
      ([, y]) => -90 + 28 * sin(y * 4),
      ([across]) => loaded(TURF, 0.2 + (x - across) / 130, 0.2),
      36,
      6,
    );
  }
}

function boat(): void {
  face("0,-24 0,-230 -44,-170 -90,-100 -120,-30", "#8890c0 #d8d0c0 #fce8a8", 110);
  face("12,-24 8,-200 56,-140 88,-80 104,-20", "#dc4830 #f88040 #fcc060", 70);
  face("-128,-16 0,-8 126,-22 104,10 74,28 -96,28 -118,10", "#281c48 #68204c #a82c3c", 0);
  line("M4-14v-232", "#141438", 5);
  glow(-112, -26, 40, "#ffc040", 0.9);
  disc(-112, -26, 6, "#ffe070");
  flecks(
    times(26, () => inOval(-30, 36, 130, 10)),
    palette("#b8e0e0 #0c1438 #6cb4b8"),
    44,
    0.14,
    [0, 10],
  );
}

export function lighthouse(): void {
  sky();
  sea();
  headland();
  station();
  place(730, 790, 0.85, -4, boat);
  place(230, 700, 0.4, 3, boat);
}
