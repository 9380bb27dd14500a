import { blob, glow, oval, poly, taper } from "../../kit/brush.ts";
import { mix, palette } from "../../kit/colour.ts";
import {
  along,
  corners,
  inOval,
  points,
  scatter,
  steps,
  times,
  within,
} from "../../kit/geometry.ts";
import { about, between, chance, nth, pick } from "../../kit/random.ts";
import { downwards, motif, place } from "../../kit/sheet.ts";
import { dots, flecks, wash } from "../../kit/texture.ts";
import { frond } from "../../motifs/foliage.ts";
import { fox, hedgehog, owl, squirrel, stag } from "./animals.ts";
import { birch, bough, oak, oakLeaf, sapling, toadstool } from "./trees.ts";

const GOLD = palette("#d8781c #f0a020 #fcc838 #ffe880");
const AMBER = palette("#98301c #d8541c #f08424 #ffb848");
const CRIMSON = palette("#58182c #98202c #d03c28 #f0702c");
const MOSS = palette("#24403c #486038 #888c34 #c8b844");
const MIST = palette("#f0c468 #f8d880 #fce498 #fff4c0");

const bracken = motif((colour: string) => {
  for (const spine of [
    "0,0 -50,-70 -140,-84",
    "0,0 54,-74 146,-76",
    "0,0 -20,-100 -76,-168",
    "0,0 16,-110 66,-176",
  ])
    frond(spine, 15, 34, colour, 0.26);
});

const litter = motif((tones: string[]) =>
  flecks(
    times(60, () => inOval(-8, 0, 100, 30)),
    tones,
    18,
    0.4,
    [0, 40],
  ),
);

function distance(): void {
  wash([0, 0, 1600, 820], palette("#78a8a0 #b8ccac #f0dca0 #88a890"), 200, [-90, 3]);
  glow(820, 480, 720, "#fff8c8", 1);
  [0.7, 0.42].forEach((haze, layer) => {
    for (const x of steps(20, 1600, 62 + layer * 50).filter(
      (at) => Math.abs(at - 820) > 70 + layer * 130,
    )) {
      const colour = mix(Math.abs(x - 820) > 400 ? "#28585c" : "#88683c", "#f0dca0", haze);
      sapling(
        about(x, 22),
        740 + layer * 40,
        pick([-1, 1]) * about(0.8 + layer * 0.35, 0.1),
        about(0, 4),
        colour,
      );
    }
    for (const [x, y] of scatter(
      `0,170 560,0 1080,0 1600,170 1600,${340 - layer * 90} 0,${340 - layer * 90}`,
      150,
      90,
    ))
      bough(x, y, about(0.8, 0.2), about(0, 20), layer ? GOLD : MIST);
    for (const x of steps(0, 1600, 110).filter((at) => Math.abs(at - 820) > layer * 220))
      bough(x, about(720 + layer * 36, 16), 0.7, 0, layer ? pick([GOLD, MOSS]) : MIST);
  });
}

function floor(): void {
  blob(
    "-20,790! 400,770 820,744 1200,770 1620,790! 1620,1220! -20,1220!",
    downwards("#f0a838", "#b84c20", "#481c28"),
  );
  for (const [x, y] of scatter(
    "0,770 1640,770 1640,920 1060,950 960,1220 340,1220 340,1000 0,920",
    120,
    40,
  ))
    litter(
      x,
      y,
      0.6 + (y - 760) / 500,
      0,
      nth(
        [GOLD, AMBER, AMBER, CRIMSON, CRIMSON],
        Math.min(4, Math.max(0, about(y - 760, 60) / 95)),
      ),
    );
  for (const mound of [
    "930,1230! 950,1040 1060,930 1300,880 1620,900! 1620,1230!",
    "-20,900! 220,920 400,1010 470,1100 380,1230! -20,1230!",
  ]) {
    blob(mound, downwards("#688438", "#30583c", "#1c3c38"));
    const fringe = along(mound, 200, true).map(({ x, y }) => [x, about(y + 12, 8)] as const);
    flecks(
      [...fringe, ...scatter(mound, 19)],
      ["#688438", "#386044", "#98a040", "#285040"],
      34,
      0.1,
      [-90, 30],
    );
    for (const [x, y] of scatter(mound, 74))
      oakLeaf(x, y, about(0.45, 0.12), between(0, 360), pick([...AMBER, ...GOLD]));
  }
  const brook =
    "1000,776! 1040,780 960,820 1010,872 930,930 960,1010 840,1110 820,1220! 420,1220! 560,1090 760,1000 760,930 900,884 900,820";
  blob(brook, downwards("#fff0b8", "#78b8b0", "#287884", "#184860"));
  flecks(
    scatter(
      "900,870 950,880 880,940 900,1010 780,1110 760,1200 460,1200 580,1090 770,1000 780,930",
      44,
      11,
    ),
    ["#fff8d8cc", "#f8b84899", "#14485c77", "#a8e0d8aa"],
    50,
    0.07,
    [0, 3],
  );
  for (const bank of [
    "880,884 750,930 740,1000 550,1086 420,1200",
    "1010,880 944,934 966,1014 852,1110 836,1200",
  ]) {
    for (const { x, y, t } of along(bank, 13).filter(() => chance(0.7)))
      stone(
        about(x, 20),
        about(y, 10),
        (0.45 + t * 0.75) * between(0.5, 1.35),
        about(0, 12),
        pick(["#8c8488", "#6c7478"]),
      );
  }
}

const stone = motif((colour: string) => {
  blob(
    "-38,10 -28,-16 6,-24 34,-8 38,12 0,18",
    downwards(mix(colour, "#ffe8b0", 0.4), colour, "#382c3c"),
  );
  dots(
    times(22, () => inOval(-4, -16, 22, 7)),
    MOSS.slice(1),
    7,
  );
});

function frame(): void {
  for (const [x, base, width, lean] of [
    [430, 850, 38, -30],
    [520, 820, 26, 24],
    [330, 880, 30, 20],
    [1110, 830, 28, -20],
    [1220, 860, 42, 30],
    [1310, 830, 24, -14],
  ] as const) {
    birch(x, base, width, lean);
    flecks(
      times(26, () => inOval(x, base + 16, width, 5)),
      MOSS.slice(1),
      38,
      0.16,
      [-90, 34],
    );
  }
  oak("110,1060 150,700 120,340 150,-20", 190, [
    "150,420 300,300 480,250 640,160",
    "130,240 260,110 420,30",
  ]);
  oak("1520,1020 1480,680 1510,300 1470,-20", 160, [
    "1490,500 1350,462 1170,450",
    "1500,280 1340,170 1080,110",
  ]);
  for (const crown of [
    "-40,-30 760,-30 640,110 420,170 240,130 -20,250",
    "880,-30 1660,-30 1660,250 1400,170 1100,120",
  ]) {
    for (const [x, y] of scatter(crown, 112, 60))
      bough(
        x,
        y,
        about(1.05, 0.2),
        about(0, 25),
        Math.abs(x - 820) > about(520, 140) ? CRIMSON : AMBER,
      );
  }
  for (const twig of [
    "380,280 440,330 520,340",
    "480,250 560,250 630,280",
    "1260,452 1220,400 1150,380",
    "1200,452 1150,480 1100,476",
  ]) {
    taper(twig, "#40242a", 10, 3);
    for (const { x, y, angle, index } of along(twig, 6).slice(1))
      oakLeaf(
        x,
        y,
        about(0.56, 0.08),
        angle + (index % 2 ? 50 : -45),
        pick([...AMBER.slice(0, 3), "#d03c28"]),
      );
  }
  bough(640, 150, 0.8, -14, AMBER);
  oval(146, 560, 64, 92, "#8c5030");
  oval(144, 562, 54, 82, "#1c1018");
  place(144, 572, 0.85, 0, owl);
  place(1290, 442, -0.95, 0, squirrel);
}

export function autumnWood(): void {
  distance();
  floor();
  for (const x of steps(380, 1200, 135))
    poly(
      `${760 + (x - 800) * 0.2},0 ${790 + (x - 800) * 0.2},0 ${x + 90},900 ${x},900`,
      downwards("#fff8d000", "#fff8d044", "#fff8d000"),
    );
  frame();
  place(750, 862, 1.06, 0, stag);
  for (const [x, y] of points("1330,1000 1090,990 1560,1090 330,990 20,1100 1250,1050"))
    bracken(x, y, y / 960, about(0, 10), pick(["#488050", "#88a040"]));
  taper("1260,1150 1440,1110 1640,1110", "#40242a", 90, 100);
  flecks(
    times(40, () => within([1260, 1090, 320, 70])),
    ["#8c5030", "#2c1824"],
    70,
    0.06,
    [-6, 4],
  );
  dots(
    times(150, () => inOval(1460, 1072, 160, 14)),
    MOSS.slice(1),
    10,
  );
  place(1130, 1095, 1, 0, fox);
  for (const [x, y] of scatter(corners([0, 1176, 1600, 50]), 40).filter(
    ([at]) => at < 420 || at > 820,
  ))
    oakLeaf(x, y, about(0.85, 0.2), between(0, 360), pick([...AMBER, ...GOLD]));
  litter(350, 1100, 1.2, 0, GOLD);
  litter(360, 1120, 1.1, 0, GOLD);
  place(350, 1116, 1.1, 0, hedgehog);
  for (const [x, y, size] of [
    [130, 1170, 1.3],
    [220, 1190, 0.8],
    [50, 1190, 0.7],
    [1480, 1080, 0.8],
    [1410, 1085, 0.5],
    [610, 980, 0.45],
  ] as const)
    toadstool(x, y, size, about(0, 12), "#e02c28");
  for (const [x, y] of points(
    "300,520 470,600 580,440 620,560 690,330 1010,330 1040,560 1160,620 1350,600 380,700 990,450",
  ))
    oakLeaf(x, y, about(0.42, 0.08), between(0, 360), pick(AMBER));
}
