import { blob, dashed, disc, fill, glow, line, poly, rect } from "../../kit/brush.ts";
import { palette } from "../../kit/colour.ts";
import { steps, times, within } from "../../kit/geometry.ts";
import { arch } from "../../kit/path.ts";
import { about, nth } from "../../kit/random.ts";
import { clip, downwards, outwards, PAGE, place, sideways } from "../../kit/sheet.ts";
import { dots, flecks, wash } from "../../kit/texture.ts";
import { leaf, spray } from "../../motifs/foliage.ts";
import { cloud } from "../../motifs/sky.ts";
import { pile, shelve } from "./books.ts";
import * as curio from "./curios.ts";
import { armchair, cat, ladder, lamp, rug, teaTable, wool } from "./furniture.ts";

const SHELVES = steps(160, 960, 160);
const BAYS = [0, 290, 1040, 1330];
const BAY = 270;
/** What stands in each bay of each shelf, between the books. */
const CURIOS = [
  [curio.vase, curio.ivy, curio.clock, curio.painting],
  [curio.globe, null, curio.bottledShip, curio.ivy],
  [curio.hourglass, curio.specimen, curio.fern, null],
  [curio.mouseHole, null, curio.candles, curio.cactus],
  [curio.painting, curio.cactus, null, curio.vase],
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
    glow(880, 210, 120, "#fff4d0");
    fill("M884 168a42 42 0 1 0 36 62 36 36 0 0 1-36-62", "#fff4d0");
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

function bookcases(): void {
  const shown: (() => void)[] = [];
  SHELVES.forEach((y, row) => {
    BAYS.forEach((left, bay) => {
      rect(left, y - 160, BAY, 160, downwards("#1c1018", "#48282c"));
      const thing = nth(CURIOS, row)[bay];
      const gap = left + 60 + ((row * 2 + bay) % 3) * 75;
      shelve(left + 2, thing ? gap - 56 : left + BAY, y);
      if (thing) {
        shelve(gap + 56, left + BAY, y);
        shown.push(() => place(gap, y, 1, 0, thing));
      }
    });
    for (const left of [0, 1040])
      rect(left, y, 560, 20, downwards("#d08c4c", "#985830", "#683820"));
  });
  for (const x of [270, 560, 1020, 1310]) {
    rect(x, 0, 20, 990, sideways("#c07c44", "#884828"));
    line(`M${x + 7} 0v990m6 0V0`, "#58301f88", 1.5);
  }
  // From the floor up, so that trailing plants hang over the shelves below.
  for (const show of shown.reverse()) show();
}

export function bookshelves(): void {
  rect(...PAGE, "#782c38");
  for (const y of steps(10, 980, 34))
    for (const x of steps(590 + (y % 68 > 20 ? 17 : 0), 1020, 34).filter(
      (at) => y < 200 || y > 700 || Math.abs(at - 800) > 190,
    ))
      leaf(x, y, 0.2, -70, "#c87850");
  view();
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
  place(800, 1090, 1, 0, rug);
  place(1400, 1030, 1, 0, ladder);
  place(470, 1040, 1, 0, lamp);
  place(800, 1090, 1.08, 0, armchair);
  place(800, 900, 1.12, 0, cat);
  place(1160, 1085, 1, 0, teaTable);
  place(1000, 1150, 1, 0, wool);
  for (const stem of [
    "110,1090 60,900 30,760",
    "110,1090 130,900 170,740",
    "110,1090 190,960 270,900",
  ])
    spray(stem, 7, 1, curio.GREENS, "#486830");
  place(110, 1190, 2.3, 0, () => curio.flowerpot("#d87848"));
  pile(1500, 1185, 6, 1.4);
  disc(800, 640, 1100, outwards("#20102800", "#20102800", "#20102808", "#20102866"));
}
