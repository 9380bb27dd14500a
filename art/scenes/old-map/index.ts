import { dashed, fill, glow, line, rect } from "../../kit/brush.ts";
import { palette, ramp, veil } from "../../kit/colour.ts";
import {
  along,
  beside,
  corners,
  distance,
  drift,
  type Point,
  points,
  polar,
  scatter,
  times,
  xy,
} from "../../kit/geometry.ts";
import { lettering } from "../../kit/letters.ts";
import { smooth, straight } from "../../kit/path.ts";
import { about, between, chance, nth, pick } from "../../kit/random.ts";
import { clip, outwards, PAGE, place } from "../../kit/sheet.ts";
import { whole } from "../../kit/texture.ts";
import { BLUE, GREEN, INK, PARCHMENT, RED } from "./ink.ts";
import { coast, palm, peak, river, town, tree } from "./land.ts";
import { cartouche, compassRose, galleon, serpent, spoutingWhale, zephyr } from "./ornaments.ts";

const ISLANDS = [
  [
    "470,330 600,230 740,250 830,180 990,220 1080,330 1020,430 1130,520 1090,660 960,690 900,610 820,640 850,760 720,850 590,790 560,680 430,640 400,520 510,450",
    "#d8d490",
    "#b8604c",
  ],
  ["-120,400 150,370 250,450 200,560 270,660 170,760 -120,800", "#ecc898", "#5c8450"],
  ["1250,230 1330,150 1320,-80 1700,-80 1700,400 1460,420 1400,330 1290,330", "#e8c0a8", "#b8402c"],
  ["870,960 980,890 1100,920 1130,1010 1020,1070 900,1050", "#f0d880", "#c88828"],
  ["1220,520 1290,480 1350,530 1300,600 1230,590", "#c0d49c", "#5c8450"],
  ["690,100 760,76 810,110 740,140", "#f0d880", "#c88828"],
  ["780,1080 820,1060 840,1100 800,1116", "#c0d49c", "#5c8450"],
  ["320,330 360,310 384,350 336,372", "#e8c0a8", "#b8402c"],
  ["1160,740 1200,720 1216,756 1176,774", "#e8c0a8", "#b8402c"],
] as const;
const ROSE: Point = [1330, 950];
const TOWNS = [
  ["PORTUS", 1000, 610],
  ["AUREA", 620, 330],
  ["SALINA", 710, 760],
  ["BELLA", 490, 570],
  ["ARX", 980, 320],
  ["OSTIA", 130, 660],
  ["NOVA", 1490, 330],
] as const;
const RANGES = [
  "600,520 700,440 800,360 880,280",
  "720,540 830,480 930,450",
  "1380,130 1460,170 1530,130",
  "1350,250 1420,230",
  "80,480 135,500 100,560",
];

function sea(shores: string): void {
  rect(...PAGE, outwards("#cce0c8", "#ccdcbc", "#dcd0a0"));
  const waves = scatter(corners(PAGE), 34, 17).map(([x, y]) => `M${whole(x, y)}q5 4 9-2 4 6 9 2`);
  line(waves.join(""), "#2c5c6055", 0.9);
  // Ever narrower strokes along the coast leave the engraver's rings of shallow water.
  for (const [index, width] of [76, 52, 32, 15].entries()) {
    line(shores, "#4c7470", width + 1.8);
    line(shores, ramp(palette("#acd0c0 #74acac"), index / 3), width);
  }
  for (const [x, y] of [ROSE, [330, 860], [1160, 130]] as const)
    for (const [index, ink] of palette("#3e2a1a88 #b8402c88").entries())
      line(
        times(16, (ray) =>
          straight([[x, y], polar(x, y, 1900, ray * 22.5 + index * 11.25)], false),
        ).join(""),
        ink,
        0.8,
      );
}

function inland(lands: (readonly Point[])[]): void {
  for (const spine of [
    "780,500 800,570 826,636",
    "680,520 620,600 566,678",
    "760,370 720,310 738,250",
    "900,460 1000,500 1100,540",
    "1440,200 1430,270 1402,328",
  ])
    river(spine);
  const peaks = RANGES.flatMap((range) =>
    along(range, points(range).length * 3).map((at) => beside(at, at.index % 2 ? 22 : -16)),
  );
  const clear = (at: Point) =>
    distance(at, [1000, 990]) > 44 &&
    peaks.every(([x, y]) => distance([x, y - 14], at) > 38) &&
    TOWNS.every(([, x, y]) => distance([x, y], at) > 56);
  for (const [index, land] of lands.entries()) {
    const spots = scatter(land, 17).filter(
      (at) => clear(at) && land.every((shore) => distance(shore, [at[0], at[1] - 8]) > 18),
    );
    const wooded = ([x, y]: Point) => drift(x, y, 52) > 0.05;
    line(
      spots
        .filter((at) => !wooded(at))
        .map(([x, y]) => `M${whole(x, y)}l-2-4m4 4v-5m2 5 2-4`)
        .join(""),
      "#5c502c99",
      0.8,
    );
    for (const [x, y] of spots.filter((at) => index > 2 || wooded(at))) {
      if (index < 3) tree(x, y, 1, 0, pick([GREEN, "#84a058", "#a8ac54"]));
      else if (chance(0.3)) palm(x, y + 6, 1, 0);
    }
  }
  for (const [x, y] of peaks.sort((a, b) => a[1] - b[1]))
    peak(x, y, about(1.05, 0.25), 0, pick([0, 1, 2]));
  for (const [name, x, y] of TOWNS) {
    town(x, y, 1, 0, x % 20 ? BLUE : RED);
    lettering(name, `${x - name.length * 7},${y + 20} ${x + name.length * 7},${y + 20}`, 13, INK);
  }
}

function frame(): void {
  line("M0 0h1600v1200H0z", PARCHMENT, 78);
  line("M12 12h1576v1176H12z", RED, 9);
  dashed("M33 33h1534v1134H33z", INK, 9, 27);
  line("M7 7h1586v1186H7zM17 17h1566v1166H17zM28 28h1544v1144H28zM38 38h1524v1124H38z", INK, 1.4);
  for (const [x, y] of scatter(corners(PAGE), 330)) glow(x, y, between(90, 200), "#a06820", 0.16);
  // The creases of a chart that has been folded in six.
  line("M533 0v1200M1067 0v1200M0 600h1600", "#6c4c2022", 5);
  line("M536 0v1200M1070 0v1200M0 603h1600", "#fff8e044", 2);
}

export function oldMap(): void {
  const lands = ISLANDS.map(([outline]) => coast(outline));
  sea(lands.map((land) => straight(land.filter((_, index) => index % 3 === 0))).join(""));
  ISLANDS.forEach(([, ground, border], index) => {
    const shore = straight(nth(lands, index));
    fill(shore, ground);
    clip(shore, () => line(shore, veil(border, 0.45), 16));
    line(shore, INK, 2);
  });
  inland(lands);
  dashed(smooth("490,860 600,890 760,905 880,840 905,740 900,650", false), RED, 3, 9, 7);
  line("M990 968l22 22m0-22-22 22", RED, 7);
  lettering("MARE SERENUM", "480,170 560,140 660,170", 15, INK);
  lettering("OCEANUS AUSTRALIS", "290,1110 500,1128 720,1134", 24, INK);
  lettering("MARE MAGNUM", "1140,440 1280,415 1440,470", 22, INK);
  lettering("SINUS AUREUS", "930,810 1030,780 1140,815", 17, INK);
  place(...xy(ROSE), 1.05, 0, compassRose);
  galleon(370, 900, 1.1, -3, RED);
  galleon(1150, 230, -0.68, 2, BLUE);
  galleon(1440, 690, -0.8, 0, RED);
  galleon(330, 560, 0.5, 0, BLUE);
  place(630, 1040, 0.78, 0, serpent);
  place(160, 950, 0.66, 0, spoutingWhale);
  galleon(1060, 1140, -0.42, 0, RED);
  zephyr(120, 1080, 0.9, -16);
  zephyr(980, 96, -0.66, 0);
  place(262, 168, 1, 0, cartouche);
  frame();
}
