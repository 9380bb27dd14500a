import { disc, ellipse, fill, line, outlined, rect } from "../../kit/brush.ts";
import { palette, ramp } from "../../kit/colour.ts";
import { corners, inOval, type Point, points, polar, scatter, times } from "../../kit/geometry.ts";
import { scalloped, straight } from "../../kit/path.ts";
import { about } from "../../kit/random.ts";
import { clip, downwards, place } from "../../kit/sheet.ts";
import { flecks, florets } from "../../kit/texture.ts";
import { farBird } from "../../motifs/sky.ts";
import { agave, pricklyPear, saguaro, scrub } from "./plants.ts";
import { carriage, locomotive, steam, viaduct } from "./railway.ts";
import { butte, wall } from "./rock.ts";

const SUN: Point = [1010, 400];
const DECK = 690;

function sky(): void {
  const inks = palette("#1c5c78 #2c8088 #78ac94 #e8c888 #fcb060 #f8844c");
  times(14, (index, t) => rect(0, index * 42, 2000, 200, ramp(inks, t)));
  // Each band of ink thins into the next through ever finer lines.
  times(13, (index) =>
    times(3, (step) =>
      rect(0, index * 42 + 47 + step * 10, 2000, 5 - step * 1.6, ramp(inks, (index - 0.6) / 13)),
    ),
  );
  fill(
    times(22, (index) =>
      straight([
        SUN,
        polar(SUN[0], SUN[1], 1400, index * 10 + 163),
        polar(SUN[0], SUN[1], 1400, index * 10 + 168),
      ]),
    ).join(""),
    "#fff0b824",
  );
  for (const radius of [250, 205]) disc(SUN[0], SUN[1], radius, "#ffeca044");
  disc(SUN[0], SUN[1], 160, downwards("#fffad8", "#ffd868"));
  clip(ellipse(SUN[0], SUN[1], 160), () =>
    times(16, (index) => rect(840, 270 + index * 19, 340, 1.5 + index * 0.45, "#fcb058")),
  );
  for (const [x, y, size] of [
    [330, 130, 1.1],
    [1560, 80, 0.8],
    [1800, 210, 1],
    [720, 70, 0.55],
    [90, 290, 0.6],
  ] as const)
    place(x, y, size, 0, () => {
      fill(
        `${scalloped("-190,0 -150,-22 -90,-34 -20,-58 60,-44 120,-20 170,0", false)}z`,
        "#fde0b0",
      );
      fill(`${scalloped("-90,0 -40,-18 30,-24 100,-12 170,0", false)}z`, "#f8ac8c");
      line("M-250 2h470M-130 15h280M-40 28h120", "#ec8880", 9);
    });
}

function plain(): void {
  for (const [left, right, top] of [
    [1130, 1220, 500],
    [20, 180, 450],
    [1800, 1990, 440],
  ] as const)
    butte(left, right, top, 590, palette("#e88878 #c06c80 #98588c"));
  rect(0, 585, 2000, 415, downwards("#f8b068", "#e07850", "#a84858", "#582c60"));
  const tones = palette("#fc9848 #e05c38 #9c3448 #582458");
  butte(250, 470, 250, 625, tones);
  butte(505, 535, 300, 625, tones);
  butte(1440, 1720, 290, 630, tones);
  butte(1350, 1390, 340, 630, tones);
  flecks(
    scatter(corners([-60, 605, 2060, 90]), 90, 14),
    palette("#fcc880 #c8605488"),
    110,
    0.03,
    [0, 1],
  );
  for (const [x, y] of scatter(corners([0, 610, 2000, 70]), 84, 22))
    scrub(x, y, 0.25 + (y - 600) / 190, 0, "#8c9458");
}

function gorge(): void {
  rect(480, 700, 1040, 300, downwards("#fce8a0", "#68c0b0", "#1c7890", "#184878"));
  flecks(
    scatter(corners([640, 740, 700, 260]), 52, 11),
    palette("#fce8a0 #98dcc8 #1c6484 #2c8c9c"),
    44,
    0.05,
    [0, 2],
  );
  wall("900,700 1100,700 1100,770 1010,776 900,768", palette("#c890a8 #b880a0"));
  wall(
    "480,700 950,700 956,760 976,800 900,812 880,850 780,870 740,910 480,940",
    palette("#a85878 #8c4874 #c07080 #784070"),
  );
  wall(
    "1520,700 1060,700 1050,750 1030,784 1110,800 1120,830 1200,846 1230,890 1520,920",
    palette("#fcb070 #e88860 #fcc888 #d87464"),
  );
  const strata = palette("#e8683c #b84040 #f89850 #983448 #d85440 #fcb870");
  wall("0,700 604,700 596,780 612,800 604,905 660,915 690,960 770,1000 0,1000", strata);
  wall(
    "2000,700 1396,700 1404,770 1388,800 1396,905 1340,915 1310,966 1240,1000 2000,1000",
    strata,
  );
}

function foreground(): void {
  for (const ledge of [
    "0,830 160,820 330,880 480,910 600,1000 0,1000",
    "2000,800 1820,830 1680,890 1520,930 1440,1000 2000,1000",
  ]) {
    outlined(straight(ledge), "#381c48", "#7c3858", 5);
    flecks(scatter(ledge, 26), palette("#6c3460 #a85058"), 22, 0.08, [-85, 22]);
  }
  saguaro(140, 930, 1.45, 0);
  saguaro(1880, 900, -1.2, 0);
  saguaro(1740, 930, 0.55, 0);
  pricklyPear(310, 960, 1.1, 0);
  pricklyPear(1930, 1005, -1.1, 0);
  for (const [x, y] of points("50,1000 460,1000 1620,1000 1790,1010"))
    agave(x, y, about(0.95, 0.12), 0, "#58a8a0");
  for (const [x, y] of points("200,975 550,985 1520,980 1700,965"))
    florets(
      times(14, () => inOval(x, y, 50, 24)),
      palette("#fcc038 #f87838"),
      9,
    );
}

export function canyon(): void {
  sky();
  plain();
  gorge();
  viaduct(610, 1390, DECK);
  steam("668,512 700,400 800,280 1000,180 1330,150");
  place(620, DECK, 1.08, 0, locomotive);
  for (const [index, colour] of palette("#c82c34 #1c6474 #c82c34").entries())
    carriage(1040 + index * 218, DECK, 1.08, 0, colour);
  foreground();
  for (const [x, y] of points("640,190 580,230 1290,290")) farBird(x, y, 1.8, 0, "#241838");
}
