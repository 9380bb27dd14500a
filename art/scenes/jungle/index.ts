import { blob, glow, poly, taper } from "../../kit/brush.ts";
import { palette } from "../../kit/colour.ts";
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
import { about, nth, pick } from "../../kit/random.ts";
import { downwards, PAGE, place } from "../../kit/sheet.ts";
import { dabs, dots, flecks, wash } from "../../kit/texture.ts";
import { bush } from "../../motifs/foliage.ts";
import { butterfly } from "../../motifs/insects.ts";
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
const MIDDLE = palette("#287c68 #389470");
const DEEP = palette("#0c4448 #145c50 #104c3c");
const BRIGHT = palette("#2c9048 #58ac3c #14785c #88bc38");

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

function waterfall(): void {
  wash(PAGE, palette("#e8f4b8 #98d4a8 #287868 #082c30"), 200, [90, 3]);
  for (const [x, y] of scatter("300,200 800,150 1300,200 1300,640 300,640", 84))
    bush(x, y, about(1.3, 0.25), about(0, 20), HAZY);
  blob("720,170! 880,170! 920,330 930,640! 670,640! 690,330", "#488c84");
  blob(
    "750,166! 850,166! 876,330 890,640! 710,640! 726,330",
    downwards("#b8f0e8", "#78d4d8", "#e8fff8"),
  );
  flecks(
    times(120, () => inOval(800, 350, 66, 190)),
    ["#ffffff", "#48b0c088"],
    70,
    0.05,
    [90, 3],
  );
  glow(800, 90, 420, "#fffcd0", 0.7);
  for (const x of [330, 470, 1130, 1270]) {
    taper(`${x},700 ${x + 14},400 ${x - 10},130`, "#489078", 24, 14);
    for (const turn of steps(-110, 110, 44))
      palm(x - 10, 130, turn < 0 ? -0.5 : 0.5, turn, "#58a878");
  }
  for (const x of steps(480, 1100, 150))
    poly(
      `${800 + (x - 800) * 0.3},0 ${830 + (x - 800) * 0.3},0 ${x + 70},700 ${x},700`,
      downwards("#fffcd055", "#fffcd000"),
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
  waterfall();
  thicket("0,560 300,640 620,700", 9, 0.95, 6, MIDDLE);
  thicket("1600,560 1300,620 980,700", 9, 0.95, -6, MIDDLE);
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
  place(1320, 376, -1.15, 0, macaw);
  heliconia(110, 500, 1, 0);
  heliconia(1520, 440, 0.9, 0);
  place(740, 640, 1.12, 0, tiger);
  thicket("1010,1230 1300,1150 1620,1080", 8, 0.85, -10, BRIGHT);
  thicket("520,1230 280,1130 -20,1040", 8, 0.85, 10, BRIGHT);
  flecks(scatter(corners([480, 1160, 560, 70]), 14), BRIGHT, 100, 0.08, [-90, 26]);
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
  strelitzia(1470, 850, -1.05, 6);
  for (const [x, y] of points("90,960 330,1110 1290,1090 1210,1000"))
    hibiscus(x, y, about(1.05, 0.15), about(0, 60), y > 1050 ? "#f83848" : "#ff78a8");
  place(1420, 1040, 1.05, -8, treeFrog);
  for (const [x, y] of points("610,370 1110,500 560,960"))
    butterfly(x, y, 0.8, about(0, 40), "#28a8ff");
  dots(
    times(90, () => within([300, 100, 1000, 600])),
    ["#fffcc0aa"],
    3.5,
  );
}
