import { blob, curve, dashed, fill, line, oval, poly, rect, taper } from "../../kit/brush.ts";
import { mix, palette, shade, tint } from "../../kit/colour.ts";
import { along, lerp, type Point, points, sin, steps, times } from "../../kit/geometry.ts";
import { arch, smooth, straight } from "../../kit/path.ts";
import { about, between, chance, nth, pick } from "../../kit/random.ts";
import { downwards, motif, place, rosette, sideways } from "../../kit/sheet.ts";
import { dots } from "../../kit/texture.ts";
import { bush, cypress } from "../../motifs/foliage.ts";

const CROPS = palette("#f4c448 #7cac48 #9068c4 #b8cc58 #e8904c #4c9058 #f8dc84 #d8584c #68a050");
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
  const furrow = (x: number) => times(4, (_, t) => ground(x, t));
  steps(-width * between(0.8, 1.4), 1700 + width, width).forEach((left, index) => {
    const crop = hazy(nth(CROPS, index * 2 + band * 4));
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
    const x = between(60, 1540);
    farmhouse(x, level(band, x) + 10, size * 1.1, 0, "#fff3da");
  });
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
  for (const [colour, base, rise] of [
    ["#c8a0cc", 590, 70],
    ["#a890c4", 630, 50],
  ] as const) {
    const peaks = steps(-60, 1700, 80).map(
      (x, index): Point => [
        about(x, 20),
        base - (index % 2 ? between(0.4, 1) : between(0, 0.3)) * rise,
      ],
    );
    poly([...peaks, [1700, 720], [-60, 720]], downwards(colour, HAZE));
    for (const [x, y] of peaks.filter((_, index) => index % 2)) {
      fill(
        straight(
          `${x},${y} ${x - 66},${base + 10} ${x - 14},${lerp(y, base, 0.6)} ${x - 20},${base + 20} ${x + 4},${lerp(y, base, 0.4)}`,
        ),
        "#ffe0c866",
      );
    }
  }
  times(5, ridge);
  const river = "560,668 640,700 520,746 660,810 560,890 700,980 640,1100";
  taper(river, "#38744c", 6, 30, 56, 100, 150);
  taper(river, downwards("#fff0c8", "#f8c8b8", "#78b8d8"), 3, 20, 42, 82, 130);
  for (const { x, y, t } of along(river, 44))
    line(
      `M${Math.round(about(x - 8, t * 30))} ${Math.round(y)}h${Math.round(4 + t * 30)}`,
      "#ffffffcc",
      2,
    );
  fill("M500 912v-26q70-30 140 0v26h-14a24 24 0 0 0-48 0h-14a24 24 0 0 0-48 0z", "#e8c8a0");
  line("M500 886q70-30 140 0", "#8a5c58", 4);
  village();
  ridge(5);
  place(330, 985, 1.25, 0, windmill);
  blob("700,1200! 900,1080 1250,1030 1600,1060! 1600,1200!", downwards("#a8cc58", "#58984c"));
  for (const [x, y] of points("1010,1085 1070,1070 1120,1100 1190,1062 1250,1084 960,1110"))
    sheep(x, y, pick([-1.5, 1.5]), 0);
}
