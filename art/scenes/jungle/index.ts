import { blob, fill, glow, poly, taper } from "../../kit/brush.ts";
import { palette, shade, tint } from "../../kit/colour.ts";
import { along, inOval, points, ring, scatter, steps, times, within } from "../../kit/geometry.ts";
import { scalloped } from "../../kit/path.ts";
import { about, nth, pick } from "../../kit/random.ts";
import { downwards, motif, PAGE, place } from "../../kit/sheet.ts";
import { dabs, flecks, florets, wash } from "../../kit/texture.ts";
import { bush, leaf } from "../../motifs/foliage.ts";
import { butterfly } from "../../motifs/insects.ts";
import { farBird } from "../../motifs/sky.ts";
import { chameleon, macaw, monkey, toucan, treeFrog } from "./animals.ts";
import {
  banana,
  caladium,
  fanPalm,
  heliconia,
  hibiscus,
  liana,
  monstera,
  palm,
  strelitzia,
} from "./plants.ts";
import { tiger } from "./tiger.ts";

const LEAVES = [palm, banana, monstera, fanPalm];
const HAZY = palette("#58a888 #78bc90 #98d098 #c8e8a8");
const SUNLIT = palette("#388878 #50a078 #78bc80 #b0dc90");
const MIDDLE = palette("#1c8468 #48a858");
const DEEP = palette("#083840 #0c5450");
const BRIGHT = palette("#2c9048 #78b838");

function thicket(edge: string, count: number, size: number, lean: number, greens: string[]): void {
  for (const { x, y, index } of along(edge, count)) {
    nth(LEAVES, index)(
      x,
      about(y, 24),
      pick([-1, 1]) * about(size, size * 0.15),
      about(lean, 30),
      pick(greens),
    );
  }
}

const rock = motif((colour: string) => {
  poly("-40,26 -36,-14 -8,-28 34,-20 42,26", shade(colour, 0.3));
  poly("-36,-14 -8,-28 34,-20 22,0 -18,4", tint(colour, 0.2));
});

function cascade(x: number, top: number, width: number, drop: number): void {
  for (const side of [-1, 1]) {
    for (const y of steps(top + 14, top + drop, 40))
      rock(
        x + side * (width / 2 + about(22, 10)),
        y,
        side * about(1, 0.2),
        about(0, 14),
        "#589890",
      );
  }
  const [left, right] = [x - width / 2, x + width / 2];
  fill(
    `M${left + 12} ${top}H${right - 12}q16 6 20 ${drop}H${left - 8}q4-${drop - 6} 20-${drop}`,
    downwards("#e8fff8", "#68c8d8", "#a8e8e8"),
  );
  flecks(
    times(width * 0.6, () => within([left + 6, top, width - 12, drop - 50])),
    ["#ffffff", "#38a8c888"],
    56,
    0.05,
    [90, 2],
  );
  fill(scalloped(ring(x, top + drop, width * 0.62, 13, 15, 0.12)), downwards("#ffffff", "#c8f0f0"));
}

function clearing(): void {
  wash(PAGE, palette("#f8ecb0 #98d4a8 #185c58 #06242c"), 200, [90, 3]);
  glow(800, 90, 420, "#fffcd0", 0.9);
  for (const [x, y] of points("640,110 960,90 720,70")) {
    taper(`${x + 20},300 ${x + 12},180 ${x},${y}`, "#a8d098", 10, 6);
    for (const turn of steps(-110, 110, 44)) palm(x, y, turn < 0 ? -0.24 : 0.24, turn, "#a8d8a0");
  }
  for (const [x, y] of points("810,50 850,76 880,40")) farBird(x, y, 0.9, 0, "#e86848");
  for (const [x, y] of scatter("200,130 560,170 800,190 1040,160 1400,120 1400,660 200,660", 84))
    bush(x, y, about(1.3, 0.25), about(0, 20), y < 300 ? HAZY : SUNLIT);
  cascade(830, 150, 96, 140);
  cascade(790, 296, 170, 290);
  for (const [x, y] of points("750,150 915,150 670,300 920,290")) bush(x, y, 0.8, 0, SUNLIT);
  for (const x of steps(480, 1100, 150))
    poly(
      `${800 + (x - 800) * 0.3},0 ${830 + (x - 800) * 0.3},0 ${x + 70},700 ${x},700`,
      downwards("#fffcd044", "#fffcd000"),
    );
}

function limb(spine: string): void {
  taper(spine, "#50302c", 50, 34, 14);
  dabs(
    along(spine, 50).map(({ x, y }) => [x, about(y, 7)] as const),
    ["#88583c", "#301c24"],
    16,
    2.5,
    [0, 16],
  );
}

export function jungle(): void {
  clearing();
  thicket("0,560 260,640 520,740", 8, 0.95, 6, MIDDLE);
  thicket("1600,560 1340,640 1080,760", 8, 0.95, -6, MIDDLE);
  thicket("0,100 -20,400 0,760", 7, 1, 60, DEEP);
  thicket("1600,100 1620,400 1600,760", 7, 1, -60, DEEP);
  thicket("0,860 800,880 1600,860", 19, 0.95, 0, DEEP);
  thicket("0,1100 800,1120 1600,1100", 17, 1, 0, [...DEEP, ...MIDDLE]);
  thicket("0,-50 280,-70 560,-120", 8, 0.75, 170, [...DEEP, ...MIDDLE]);
  thicket("1600,-50 1320,-70 1040,-120", 8, 0.75, 190, [...DEEP, ...MIDDLE]);
  for (const vine of [
    "560,-10 580,140 550,300",
    "-10,160 200,230 420,120 480,-10",
    "1610,200 1460,150 1380,-10",
  ])
    liana(vine, 14);
  liana("900,-10 1010,70 1200,50 1300,-10", 14);
  place(1020, 72, 0.95, 0, monkey);
  limb("-20,500 220,440 520,450");
  limb("1620,430 1420,380 1190,410");
  place(340, 426, 1.2, 0, toucan);
  place(1320, 376, -1.1, 0, macaw);
  for (const [x, y] of points("70,462 460,440 1530,392 1220,402")) {
    for (const turn of [-150, -100, -30]) leaf(x, y, 0.6, about(turn, 14), "#78b838");
    florets(
      times(4, () => inOval(x, y - 22, 30, 18)),
      ["#e878e8", "#fff0f8"],
      15,
    );
  }
  heliconia(110, 500, 1, 0);
  heliconia(1520, 440, 0.9, 0);
  blob(
    "500,1110 600,1040 900,1020 1250,1010 1330,1100 1200,1220 560,1220",
    downwards("#689078", "#28484c", "#102830"),
  );
  for (const { x, y } of along("540,1110 760,1130 1000,1100 1280,1090", 10))
    rock(x, about(y, 12), pick([-1, 1]) * about(1.5, 0.3), about(0, 12), "#486c68");
  const turf = "540,1080 620,1040 1250,1012 1290,1056 900,1090";
  blob(turf, "#488438");
  flecks(scatter(turf, 11), ["#68a838", "#98c848", "#28683c"], 24, 0.1, [-90, 30]);
  place(720, 630, 1.1, 0, tiger);
  thicket("1060,1330 1360,1240 1620,1120", 8, 0.8, -10, BRIGHT);
  thicket("460,1280 260,1160 -20,1060", 8, 0.8, 10, BRIGHT);
  for (const x of steps(560, 1040, 80))
    palm(x, 1270, pick([-0.42, 0.42]), about(0, 30), pick(BRIGHT));
  limb("-20,860 160,820 420,850");
  place(260, 816, 1.05, 3, chameleon);
  for (const [x, y, turn] of [
    [470, 1240, 14],
    [1100, 1260, -16],
    [1540, 1250, -24],
  ] as const)
    caladium(x, y, 0.95, turn, "#1c7850");
  monstera(130, 1270, 1.1, 20, "#2c9048");
  strelitzia(460, 720, -0.95, -8);
  strelitzia(1480, 810, 0.9, 6);
  for (const [x, y] of points("90,980 320,1110 1280,1130 1550,930")) {
    for (const turn of [20, 150, 260]) leaf(x, y, 1.15, about(turn, 20), "#0c5450");
    hibiscus(x, y, about(1, 0.1), about(0, 60), y > 1050 ? "#f83848" : "#ff78a8");
  }
  leaf(1530, 1090, -2.3, 14, "#083840");
  place(1420, 1066, 1.05, 8, treeFrog);
  for (const [x, y] of points("610,340 1110,520 480,930"))
    butterfly(x, y, 0.8, about(0, 40), y > 900 ? "#ffc828" : "#28a8ff");
}
