import { line, rect, rule, taper } from "../../kit/brush.ts";
import { palette } from "../../kit/colour.ts";
import {
  along,
  beside,
  moved,
  points,
  polar,
  ring,
  steps,
  times,
  within,
} from "../../kit/geometry.ts";
import { lettering, scribble } from "../../kit/letters.ts";
import { scalloped, straight } from "../../kit/path.ts";
import { about, pick } from "../../kit/random.ts";
import { outwards, place, sideways, UPRIGHT } from "../../kit/sheet.ts";
import { dots } from "../../kit/texture.ts";
import { frond } from "../../motifs/foliage.ts";
import { butterfly } from "../../motifs/insects.ts";
import { blade, burin, GREENS, leafAt, petal, SEPIA, stem, strap } from "./engraving.ts";
import {
  cornflower,
  dogRose,
  fieldPoppy,
  foxglove,
  iris,
  lemon,
  lemonSlice,
  strawberry,
  tulipHead,
} from "./flowers.ts";

const RED = palette("#781828 #d02824 #ec5030 #f47c50");

function paper(): void {
  rect(...UPRIGHT, outwards("#fcf6e2", "#faf1d8", "#f0e2bc"));
  // Laid paper shows the wires of its mould.
  line(
    steps(2, 1600, 6)
      .map((y) => `M0 ${y}h1200`)
      .join(""),
    "#a0804020",
    1.6,
  );
  line(
    steps(30, 1200, 76)
      .map((x) => `M${x} 0v1600`)
      .join(""),
    "#fffcf066",
    2,
  );
  for (const size of [2, 4])
    dots(
      times(1500 / size, () => within(UPRIGHT)),
      ["#a0743c44"],
      size,
    );
  line("M26 26h1148v1548H26z", SEPIA, 3);
  line("M35 35h1130v1530H35z", SEPIA, 1);
}

function poppies(): void {
  for (const stalk of [
    "610,1290 720,1000 860,800 930,640",
    "600,1290 580,1000 480,800 420,760",
    "620,1280 800,900 960,620 1040,480 1092,456 1106,490",
  ]) {
    burin.tube(stalk, "#86a050", 5);
    line(
      along(stalk, 110)
        .map((at) =>
          straight([beside(at, at.index % 2 ? 3 : -3), beside(at, at.index % 2 ? 9 : -9)], false),
        )
        .join(""),
      SEPIA,
      0.5,
    );
  }
  burin.blob("1106,484 1124,512 1108,552 1088,514", sideways("#b4c47c", "#5c8a48"));
  line("M1106 490q6 30 2 58", "#d02824", 4);
  for (const spine of [
    "760,940 900,900 1040,790",
    "820,850 950,830 1110,690",
    "540,900 400,900 250,830",
  ])
    blade(spine, 86, "#6c9468", 0.62, 21);
}

function roses(): void {
  const briar = "590,1290 470,1090 300,1010 150,1020";
  stem(briar, 11, "#94844c");
  for (const { x, y, angle, index } of along(briar, 8).slice(2)) {
    const turn = angle + (index % 2 ? 70 : -70);
    const [tipX, tipY] = polar(x, y, 56, turn);
    rule(
      [
        [x, y],
        [tipX, tipY],
      ],
      "#5c6430",
      2,
    );
    for (const lean of [-65, 65, 0]) leafAt(tipX, tipY, 70, turn + lean, 0.58, 0.14);
  }
  dogRose(190, 985, 1.1, 10);
  dogRose(335, 1050, 1.25, 40);
  dogRose(480, 985, 1, 0);
}

function lemons(): void {
  const twig = "610,1290 740,1110 900,1020 1080,990";
  stem(twig, 12, "#8c7848");
  for (const { x, y, angle, index } of along(twig, 9).slice(2))
    leafAt(x, y, index === 8 ? 76 : 135, angle + (index % 2 ? 48 : -52), 0.44, 0);
  place(880, 1112, 1, 76, lemon);
  place(1030, 1075, 0.86, 96, lemon);
}

function posy(): void {
  for (const spine of [
    "590,1200 420,760 350,440 370,250",
    "610,1200 760,760 840,520 830,380",
    "610,1220 880,930 1060,860",
    "600,1220 340,960 70,900",
    "600,1200 540,800 510,520",
  ]) {
    frond(spine, 34, 62, "#a4b884", 0.2);
  }
  for (const spine of [
    "590,1280 480,800 360,400",
    "610,1280 700,800 770,420",
    "600,1280 640,900 690,560",
    "590,1280 400,860 130,640",
  ])
    strap(spine, 52, "#6c9c7c");
  stem("596,1290 480,900 306,560 256,300 238,110", 15);
  for (const spine of [
    "400,740 270,720 110,770",
    "350,650 230,620 90,530",
    "470,880 330,860 140,880",
  ])
    blade(spine, 104, pick(GREENS), 0.07);
  foxglove("236,100 256,300 306,560", "#cc5c9c");
  stem("604,1290 730,900 860,520 920,300", 12);
  strap("640,1150 800,700 1030,370", 58, "#7ca070");
  place(918, 310, 1.2, 10, tulipHead);
  stem("600,1290 604,800 596,400", 18);
  place(596, 320, 1.25, -3, () =>
    iris(palette("#f8f0c8 #c8b8e8 #9484d4 #7060b8"), palette("#fcf8e0 #a890d8 #50309c #301c6c")),
  );
  poppies();
  for (const [x, y] of points("430,600 520,640 760,640 700,740 330,800 820,930")) {
    stem(`600,1280 ${(x + 600) / 2},${y + 220} ${x},${y}`, 4);
    cornflower(x, y, 0.9, x);
  }
  for (const turn of [-150, -30, -115, -65]) leafAt(600, 1230, 280, turn, 0.4, 0.12);
  roses();
  lemons();
  place(930, 660, 1.08, 20, () => fieldPoppy(RED));
  place(510, 800, 0.9, -15, () => fieldPoppy(RED));
  place(690, 900, 0.85, 50, () => fieldPoppy(palette("#a84818 #f08828 #f8b040 #fcd878")));
  dogRose(610, 1060, 1.05, 20);
  times(9, (_, t) =>
    stem(`${578 + t * 46},1270 ${570 + t * 62},1340 ${530 + t * 140},${about(1425, 14)}`, 10),
  );
  for (const side of [-1, 1]) {
    const silk = sideways("#486ca8", "#94b4d8", "#486ca8");
    burin.taper(moved("0,0 60,50 76,96 130,128", 600, 1276, side), silk, 10, 26, 12, 30);
    burin.blob(moved("0,0! 60,-46 112,-34 96,14 50,16", 600, 1272, side), silk);
    burin.blob(moved("10,0! 64,-18 92,-12 60,2", 600, 1272, side), "#2c4478");
  }
  burin.oval(600, 1274, 22, 20, "#6c90c4");
}

function strawberries(): void {
  for (const [x, y, turn] of [
    [150, 1230, -120],
    [290, 1220, -60],
  ] as const) {
    stem(`230,1430 ${(x + 230) / 2},1300 ${x},${y}`, 5);
    for (const lean of [-75, 75, 0]) leafAt(x, y, 92, turn + lean, 0.7, 0.16);
  }
  for (const [x, y] of points("100,1340 160,1370 320,1340 380,1290")) {
    stem(`230,1430 ${(x + 230) / 2},${y - 30} ${x},${y}`, 4);
    strawberry(x, y, 1, (230 - x) / 10, x > 350 ? "#e0c870" : "#dc3028");
  }
  times(11, () =>
    taper(
      `230,1428 ${about(230, 30)},1450 ${about(230, 80)},${about(1476, 10)}`,
      "#7c5834",
      4,
      2,
      0,
    ),
  );
  stem("230,1430 228,1360 235,1296", 4);
  burin.path(scalloped(ring(235, 1296, 17, 17, 5)), "#fffcf0");
  burin.disc(235, 1296, 7, "#f0c830");
}

function studies(): void {
  place(1070, 1290, 1.05, 0, lemonSlice);
  stem("850,1440 856,1380 850,1330", 7);
  burin.blob("850,1336 880,1306 876,1268 824,1268 820,1306", sideways("#c8d4a8", "#6c9478"));
  line("M850 1334v-64m-8 62q-14-30-6-62m22 62q14-30 6-62", "#24381c99", 0.8);
  burin.poly("818,1268 826,1256 838,1260 850,1252 862,1260 874,1256 882,1268", "#a89460");
  petal([950, 1350], "918,1310 920,1272 950,1260 982,1272 984,1310", RED);
  scribble([900, 1366, 240, 110], 5, "#5c4430");
  scribble([310, 50, 150, 110], 5, "#5c4430");
  scribble([700, 46, 130, 90], 5, "#5c4430");
  scribble([50, 300, 110, 180], 5, "#5c4430");
  scribble([50, 1490, 240, 60], 5, "#5c4430");
  scribble([910, 1490, 240, 60], 5, "#5c4430");
  lettering("FLORA AESTIVA", "340,1505 860,1505", 34, SEPIA);
  line("M440 1544h140m40 0h140M590 1544l10-6 10 6-10 6z", SEPIA, 1.2);
  scribble([1030, 84, 130, 90], 5, "#5c4430");
  lettering("TAB XII", "1030,66 1150,66", 17, SEPIA);
  butterfly(1100, 250, 0.95, 24, "#f0a030");
  butterfly(112, 150, 1, -24, "#68a0e0");
  butterfly(1100, 905, 0.85, -20, "#f4e080");
  butterfly(770, 220, 0.7, -30, "#e86848");
}

export function herbarium(): void {
  paper();
  posy();
  strawberries();
  studies();
}
