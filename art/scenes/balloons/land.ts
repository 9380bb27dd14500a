import { blob, curve, dashed, fill, line, outlined, oval, poly, rect } from "../../kit/brush.ts";
import { mix, palette, shade, tint } from "../../kit/colour.ts";
import { along, type Point, points, scatter, sin, steps, times } from "../../kit/geometry.ts";
import { arch, smooth } from "../../kit/path.ts";
import { about, between, chance, nth, pick } from "../../kit/random.ts";
import { downwards, motif, place, rosette, sideways } from "../../kit/sheet.ts";
import { dots, flecks } from "../../kit/texture.ts";
import { bush, cypress } from "../../motifs/foliage.ts";
import { mountain } from "../../motifs/sky.ts";

const CROPS = palette("#f4c448 #7cac48 #9068c4 #b8cc58 #e8904c #4c9058 #f8dc84 #68a050");
const HAZE = "#e0b4c4";
const TREES = palette("#24504c #38744c #70a048 #c8d060");

const sheep = motif(() => {
  line("M-6 0v6M6 0v6", "#3a3040", 2);
  oval(0, -3, 10, 7, "#fffaf0");
  oval(11, -6, 4, 3, "#3a3040");
});

const farmhouse = motif((wall: string) => {
  poly("-44,0 -44,-28 -28,-46 -12,-28 -12,0", wall);
  rect(-12, -28, 54, 28, shade(wall, 0.22));
  poly("-30,-48 28,-48 46,-26 -12,-26", "#c8503c");
  rect(12, -56, 7, 13, wall);
  dashed("M-4-15h42M-36-16h20", "#443458", 10, 6, 8);
});

function windmill(): void {
  poly("-26,0 -15,-84 15,-84 26,0", sideways("#fff6e0", "#c8a8b0"));
  fill(arch(-18, -104, 36, 22), "#c8503c");
  fill(arch(-7, -22, 14, 22), "#443458");
  place(-2, -88, 1, 24, () => {
    rosette(4, () => {
      rect(16, 0, 58, 15, "#fffaf0");
      line("M0 0h76M16 15h58M16 0v15m15 0V0m15 0v15m14 0V0m14 0v15", "#6a4038", 1.6);
    });
  });
}

/** One band of rolling country, split into fields whose furrows run towards the viewer. */
function ridge(band: number): void {
  const near = band / 6;
  const level = (at: number, x: number) =>
    640 + at * 26 + at * at * 7.5 + sin(x * (0.34 - at * 0.025) + at * 130) * (10 + at * 7);
  const hazy = (colour: string) => mix(colour, HAZE, 0.55 * (1 - near) ** 2);
  const width = 130 + near * 330;
  const lean = band % 2 ? 1 : -1;
  const ground = (x: number, down: number): Point => [
    x + down * ((x - 800) * 0.2 + lean * width * 0.5) + sin(down * 180) * lean * width * 0.12,
    level(band, x) + down * (80 + near * 170),
  ];
  const furrow = (x: number) => times(band < 3 ? 3 : 4, (_, t) => ground(x, t));
  steps(-width * between(0.8, 1.4), 1700 + width, width).forEach((left, index) => {
    const crop = hazy(nth(CROPS, index + band * 3));
    const top = times(6, (_, t) => ground(left + t * width, 0));
    poly(
      [...top, ...furrow(left + width + 4), ...furrow(left).reverse()],
      downwards(tint(crop, 0.25), crop, shade(crop, 0.2)),
    );
    const rows = times(10, (row) => smooth(furrow(left + ((row + 0.5) * width) / 10), false)).join(
      "",
    );
    if (index % 3 === 0) dashed(rows, shade(crop, 0.25), 3 + near * 9, 2 + near * 6, 2 + near * 3);
    else line(rows, shade(crop, 0.18), 1.6 + near * 8);
    curve(furrow(left), hazy("#2f6448"), 3 + near * 7);
  });
  const crest = steps(-20, 1620, 9 + near * 10).map((x): Point => [x, about(level(band, x), 2)]);
  dots(crest, [hazy("#2f6448"), hazy("#4c8448")], 8 + near * 15);
  const size = 0.2 + near * 0.45;
  for (const [x, y] of crest.filter(() => chance(0.13))) {
    if (chance(0.4)) cypress(x, y + 4, size * about(1.3, 0.3), 0, hazy("#2f6b4c"));
    else bush(x, y - size * 20, size * about(1, 0.25), 0, TREES.map(hazy));
  }
  times(band < 5 ? 3 : 0, () => {
    const x = pick([between(60, 400), between(800, 1540)]);
    farmhouse(x, level(band, x) + 10, size * 1.1, 0, "#fff3da");
  });
}

function river(): void {
  const course = along("610,668 640,706 570,756 630,816 574,884 630,960 620,1040", 26);
  const shore = (side: number) => course.map(({ x, y, t }): Point => [x + side * (9 + t * 84), y]);
  outlined(
    smooth([...shore(1), ...shore(-1).reverse()]),
    downwards("#ffe8c8", "#a8d0e8", "#5898d8"),
    "#58904c",
    4,
  );
  flecks(
    course
      .slice(4)
      .flatMap(({ x, y, t }) => times(2, (): Point => [about(x - 12, t * 56), about(y, 6)])),
    ["#ffffffcc", "#f8c0c8"],
    24,
    0.08,
    [0, 0],
  );
  for (const [x, y] of [...shore(1), ...shore(-1)].filter(
    ([, y]) => Math.abs(y - 900) > 50 && chance(0.3),
  ))
    bush(x, y - 6, (y - 560) / 900, 0, TREES);
  fill(
    "M490 904v-28q84-34 168 0v28h-20a28 28 0 0 0-56 0h-16a28 28 0 0 0-56 0z",
    downwards("#f0c898", "#a8706c"),
  );
  dashed("M507 904a31 31 0 0 1 62 0M579 904a31 31 0 0 1 62 0", "#fff0d8", 6, 6, 2);
  line("M490 876q84-34 168 0", "#7c4848", 4);
}

function village(): void {
  for (const { x, y } of along("860,960 1000,926 1200,950", 9))
    bush(x, y - 20, about(0.7, 0.15), 0, TREES);
  rect(1010, 826, 30, 110, sideways("#fff3da", "#d8b8b0"));
  poly("1005,828 1025,764 1045,828", "#58507c");
  fill(arch(1018, 838, 13, 24), "#443458");
  for (const [x, y] of points("960,942 1080,940 1150,960 890,972 1020,974 1100,992 950,1004")) {
    farmhouse(x, y, 0.95, 0, pick(palette("#fff3da #f8d890 #f8c8b0")));
  }
}

export function land(): void {
  blob(
    "-20,700! -20,610! 200,596 420,616 700,590 1100,600 1620,580! 1620,700!",
    downwards("#d8a8cc", HAZE),
  );
  for (const [x, top] of points("1560,500 1000,530 60,540 560,560 1280,540 780,570 330,596")) {
    mountain(x, top, 690, downwards("#ffd8c8", "#e8b4cc"), downwards("#9880c4", "#c8a0cc"));
  }
  times(5, ridge);
  river();
  village();
  ridge(5);
  place(330, 985, 1.25, 0, windmill);
  blob("700,1200! 900,1082 1250,1032 1600,1060! 1600,1200!", downwards("#a8cc58", "#58984c"));
  flecks(
    scatter("860,1110 1000,1066 1250,1040 1500,1056 1500,1140 820,1150", 20, 12),
    ["#58984c", "#d0e078"],
    11,
    0.2,
    [-90, 20],
  );
  const fence = "790,1130 900,1078 1060,1044 1250,1028 1500,1042";
  curve(fence, "#fff3da", 2.5);
  dashed(smooth(fence, false), "#fff3da", 18, 3.5, 22);
  for (const [x, y] of points("1010,1085 1070,1070 1120,1100 1190,1062 1250,1084 960,1110"))
    sheep(x, y, pick([-1.5, 1.5]), 0);
}
