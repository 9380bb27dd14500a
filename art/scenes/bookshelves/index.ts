import { blob, curve, dashed, disc, fill, glow, line, poly, rect } from "../../kit/brush.ts";
import { palette } from "../../kit/colour.ts";
import { along, steps, times, within } from "../../kit/geometry.ts";
import { arch, smooth } from "../../kit/path.ts";
import { about, nth } from "../../kit/random.ts";
import { clip, downwards, mirrored, outwards, PAGE, place, sideways } from "../../kit/sheet.ts";
import { dots, flecks, wash } from "../../kit/texture.ts";
import { leaf, spray } from "../../motifs/foliage.ts";
import { cloud } from "../../motifs/sky.ts";
import { GILT, pile, shelve } from "./books.ts";
import { cat, wool } from "./cat.ts";
import * as curio from "./curios.ts";
import { armchair, ladder, lamp, rug, teaTable } from "./furniture.ts";
import { cactus, fern, flowerpot, GREENS, ivy } from "./plants.ts";

const SHELVES = steps(160, 960, 160);
const BAYS = [0, 290, 1040, 1330];
const BAY = 270;
/** What stands in each bay of each shelf, between the books. */
const CURIOS = [
  [curio.vase, ivy, curio.clock, curio.painting],
  [curio.globe, null, curio.bottledShip, ivy],
  [curio.specimen, curio.hourglass, fern, null],
  [curio.mouse, null, curio.candles, cactus],
  [null, curio.owl, curio.wireless, null],
  [null, null, null, null],
];

function view(): void {
  const opening = arch(610, 50, 380, 640);
  clip(opening, () => {
    wash([600, 40, 400, 660], palette("#1c2c68 #4858a8 #c888b0 #ffc898"), 110);
    dots(
      times(60, () => within([600, 40, 400, 300])),
      ["#fff8e0"],
      3,
    );
    glow(924, 310, 120, "#fff4d0");
    fill("M922 272a38 38 0 1 0 33 56 33 33 0 0 1-33-56", "#fff4d0");
    cloud(690, 340, 220, 50, palette("#e8b0c8 #9878b8"));
    blob("590,700! 590,470! 720,430 860,470 1010,420! 1010,700!", "#7868a8");
    for (const x of steps(600, 980, 46)) {
      const top = Math.round(about(490, 26));
      poly(
        `${x},700 ${x},${top} ${x + 24},${top - 30} ${x + 48},${top} ${x + 48},700`,
        nth(["#383870", "#484080"], x / 46),
      );
      dashed(`M${x + 14} ${top + 6}V690M${x + 33} ${top + 6}V690`, "#ffd068", 8, 12, 17);
    }
  });
  line(
    "M737 240V690M863 240V690M610 240h380M610 390h380M610 540h380M737 240a63 63 0 0 1 126 0M800 177V50M755 195 666 106M845 195l89-89",
    "#f0dcb8",
    7,
  );
  line(opening, "#f0dcb8", 18);
  rect(580, 686, 440, 22, "#f0dcb8", 4);
}

function curtain(): void {
  const velvet = sideways("#e8b040", "#b87424", "#e8b040", "#a86420", "#d89830", "#88501c");
  blob("60,0! 222,0! 222,900! 168,900! 184,600 196,440! 150,250", velvet);
  for (const x of [100, 140, 180])
    curve(`${x},0 ${130 + x * 0.36},240 ${186 + x * 0.14},440`, "#78401866", 3);
  dashed(smooth("60,0 150,250 196,440", false), "#a82c34", 9, 5, 4);
  line("M192 440q16 10 30 0M200 446v40", "#a82c34", 8);
}

function fairyLights(cord: string): void {
  curve(cord, "#c8a060", 1.4);
  for (const { x, y } of along(cord, 15)) {
    glow(x, y + 5, 26, "#ffc858", 0.8);
    disc(x, y + 5, 4.5, "#fff8d0");
  }
}

function bookcases(): void {
  const shown: (() => void)[] = [];
  SHELVES.forEach((y, row) => {
    BAYS.forEach((left, bay) => {
      rect(left, y - 160, BAY, 160, downwards("#1c1018", "#58302c"));
      const thing = nth(CURIOS, row)[bay];
      const gap =
        left + (bay === 3 ? 210 : bay === 1 && row === 2 ? 60 : 60 + ((row * 2 + bay) % 3) * 75);
      shelve(left + 2, thing ? gap - 56 : left + BAY, y);
      if (thing) {
        shelve(gap + 56, left + BAY, y);
        shown.push(() => place(gap, y, 1, 0, thing));
      }
    });
  });
  for (const y of [0, ...SHELVES]) {
    for (const left of [0, 1040]) {
      rect(left, y, 560, 20, downwards("#e0a058", "#a86434", "#784024"));
      dashed(`M${left} ${y + 12}h560`, "#58301f66", 5, 5, 7);
    }
  }
  for (const x of [270, 560, 1020, 1310]) {
    rect(x, 0, 20, 990, sideways("#c07c44", "#884828"));
    line(`M${x + 7} 0v990m6 0V0`, "#58301f88", 1.5);
  }
  // From the floor up, so that trailing plants hang over the shelves below.
  for (const show of shown.reverse()) show();
}

export function bookshelves(): void {
  rect(...PAGE, "#782c38");
  for (const y of [8, 36])
    for (const x of steps(724 + y / 2, 870, 34)) leaf(x, y, 0.2, -70, "#c87850");
  view();
  place(800, 0, 1, 0, () => mirrored(curtain));
  rect(0, 978, 1600, 222, downwards("#68381f", "#a86434"));
  line(
    steps(-1200, 2800, 130)
      .map((x) => `M${800 + (x - 800) * 0.55} 978L${x} 1200`)
      .join(""),
    "#48241c",
    2.5,
  );
  flecks(
    times(260, () => within([0, 990, 1600, 210])),
    ["#d0884855", "#48241c55"],
    50,
    0.04,
    ([x]) => 90 - (x - 800) / 13,
  );
  bookcases();
  fairyLights("0,20 140,52 280,14! 420,52 570,14!");
  fairyLights("1030,14 1170,52 1320,14! 1460,52 1600,20");
  line("M1030 170h570", GILT, 6);
  place(800, 1135, 0.95, 0, rug);
  place(1390, 1030, 0.9, 0, ladder);
  place(480, 1050, 1, 0, lamp);
  place(800, 1090, 1.08, 0, armchair);
  place(800, 900, 1.12, 0, cat);
  place(1160, 1085, 1, 0, teaTable);
  place(1000, 1150, 1, 0, wool);
  for (const stem of [
    "110,1090 60,900 30,760",
    "110,1090 130,900 170,740",
    "110,1090 190,960 270,900",
  ])
    spray(stem, 7, 1, GREENS, "#486830");
  place(110, 1190, 2.3, 0, () => flowerpot("#d87848"));
  pile(1500, 1185, 5, 1.4);
  disc(800, 640, 1100, outwards("#20102800", "#20102800", "#20102808", "#20102866"));
}
