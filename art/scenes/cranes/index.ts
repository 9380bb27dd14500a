import { disc, fill, line, rect } from "../../kit/brush.ts";
import { palette, ramp } from "../../kit/colour.ts";
import {
  along,
  beside,
  blended,
  drift,
  inOval,
  type Point,
  points,
  polar,
  scatter,
  steps,
  times,
  xy,
} from "../../kit/geometry.ts";
import { smooth, straight } from "../../kit/path.ts";
import { pen } from "../../kit/pen.ts";
import { about, between, chance, nth } from "../../kit/random.ts";
import { clip, downwards, motif, place } from "../../kit/sheet.ts";
import { dabs, whole } from "../../kit/texture.ts";
import { blossoms } from "../../motifs/foliage.ts";
import { farBird } from "../../motifs/sky.ts";
import { crane } from "./crane.ts";
import { INK, key, PAPER, VERMILION } from "./inks.ts";
import { breaker, junk, swell } from "./sea.ts";

function sky(): void {
  rect(
    0,
    0,
    1200,
    1100,
    downwards("#1c3a6c", "#5f93ad", "#cfdcc4", "#f8e3b0", "#f6bd84", "#ee9468"),
  );
  // The grain of the block shows in every flat colour.
  const grain = steps(0, 1080, 9).map((y) =>
    smooth(
      steps(-40, 1280, 110).map((x): Point => [x, y + 22 * drift(x, y * 2.4, 260)]),
      false,
    ),
  );
  disc(790, 420, 250, downwards("#cf3424", "#e8623a", "#f29a58"));
  line(grain.filter((_, index) => index % 2).join(""), "#fff6dc48", 1.8);
  line(grain.filter((_, index) => index % 2 === 0).join(""), "#5a40381c", 1.4);
}

/** Mist, in the round-ended bars of the old prints. */
function mist(x: number, y: number, width: number, colour: string): void {
  const bar = (left: number, top: number, length: number) =>
    `M${whole(left, top)}h${Math.round(length)}a17 17 0 0 1 0 34h${-Math.round(length)}a17 17 0 0 1 0-34z`;
  const bars =
    bar(x, y, width) +
    bar(x + width * 0.3, y - 30, width * 0.5) +
    bar(x - width * 0.16, y + 30, width * 0.7);
  pen("#8a5a48", 1).mass(bars, downwards(PAPER, colour));
  dabs(
    times(width / 5, () => inOval(x + width * 0.45, y + 18, width * 0.5, 16)),
    ["#d2a040", "#e6c070"],
    2,
    3.5,
    [0, 90],
  );
}

function volcano(): void {
  const [left, right] = ["330,640 240,770 100,900 -100,1010", "440,640 560,800 740,930 1000,1030"];
  const slopes = `M330 640l26-8 22 12 26-12 36 8Q600 930 1040 1040H-140Q190 900 330 640z`;
  key.path(slopes, downwards("#22386a", "#35578a", "#6d96a4", "#b8c8a8"));
  clip(slopes, () => {
    line(times(40, (_, t) => smooth(blended(left, right, t, 5), false)).join(""), "#16224440", 1.5);
    const snowline = times(
      27,
      (index, t): Point =>
        nth(blended(left, right, t * 1.2 - 0.1, 60), index % 2 ? between(24, 34) : between(12, 18)),
    );
    key.poly([[280, 600], ...snowline, [500, 600]], downwards("#fffdf4", PAPER, "#d2e0e0"));
    line(
      times(9, (_, t) =>
        smooth(
          blended(left, right, 0.08 + t * 0.84, 24).slice(1, 5 + Math.floor(between(0, 3))),
          false,
        ),
      ).join(""),
      "#7f9dbb",
      2,
    );
    dabs(
      scatter("-20,930 380,880 800,930 1000,1040 -20,1040", 15),
      ["#1f3f54", "#2f5d60"],
      8,
      2.4,
      [-90, 6],
    );
  });
}

const needles = motif((colour: string) => {
  fill("M-34 0a34 30 0 0 1 68 0Q0 12-34 0", colour);
  line(
    times(17, (_, t) => straight([[0, 4], polar(0, 2, 37, 184 + t * 172)], false)).join(""),
    "#10281f",
    1.2,
  );
  disc(0, 3, 3, "#c9a050");
});

function pine(): void {
  for (const [bough, width] of [
    ["-40,330 70,250 130,150 260,130 380,70 560,90", 74],
    ["90,220 180,270 250,250 330,290", 26],
    ["120,160 100,70 150,-20", 40],
    ["1240,110 1130,130 1050,80 950,100", 32],
  ] as const) {
    key.taper(bough, "#6a4636", width, width * 0.7, width * 0.45, 7);
    const bark = along(bough, width).map(
      (at) => `M${whole(...xy(beside(at, about(0, width * 0.3 * (1 - at.t)))))}q5-7 12-2`,
    );
    line(bark.join(""), "#2c1c20", 1.8);
  }
  for (const [x, y] of points(
    "60,50 250,40 520,70 380,120 30,190 300,250 190,215 1170,60 980,75 1120,170",
  )) {
    for (const [row, colour] of palette("#6f9c5c #3f7c56 #27604a").entries()) {
      times(2 + row, (index) =>
        needles(
          about(x + (index - (row + 1) / 2) * 46, 5),
          about(y + row * 19 - 20, 4),
          1,
          about(0, 12),
          colour,
        ),
      );
    }
  }
}

function shore(): void {
  key.blob(
    "640,1060! 760,1010 860,990 960,930 1060,920 1140,870 1220,880! 1220,1060!",
    downwards("#2f6a54", "#8fb078", "#e4d49c"),
  );
  times(4, (floor) => {
    const [y, half] = [940 - floor * 34, 44 - floor * 5];
    key.rect(1040 - half * 0.55, y - 26, half * 1.1, 30, VERMILION);
    key.rect(1034, y - 16, 12, 16, PAPER);
    key.path(
      `M${1040 - half - 8} ${y - 26}q24 0 32-16h${half * 2 - 48}q8 16 32 16q-${half + 8} 10-${half * 2 + 16} 0`,
      "#3c4660",
    );
  });
  line("M1040 798v-40m-5 12h10m-11 8h12m-13 8h14", INK, 2.5);
  for (const [x, y] of scatter("730,1035 950,960 1200,900 1200,1040", 40, 26)) {
    if (chance(0.45)) blossoms(x, y, 0.5, 0, palette("#c8607c #f0a0ac #fde4dc"));
    else needles(x, y + 6, 0.66, 0, "#3f7c56");
  }
}

export function cranes(): void {
  sky();
  mist(600, 770, 300, "#f6c8a0");
  mist(1010, 400, 260, "#f6dcb8");
  volcano();
  mist(-20, 830, 230, "#f4b8a0");
  mist(420, 960, 330, "#f8d8a8");
  shore();
  rect(0, 1040, 1200, 560, "#4a84a4");
  times(11, (row) => {
    const size = 0.36 + row * 0.1;
    for (const x of steps((row % 2) * -85 * size, 1340, 170 * size))
      swell(
        about(x, 12),
        about(1042 + row * 17 + row * row * 3.4, 4),
        size,
        0,
        ramp(palette("#4a88ac #1f5890 #12305e"), Math.floor(row / 4) / 2),
      );
    if (row === 3) for (const [x, y] of points("600,1116 740,1098 1110,1104")) junk(x, y, 0.7, 0);
  });
  breaker(1130, 1400, -0.78, 0);
  breaker(960, 1720, 0.66, 0);
  breaker(200, 1400, 1.2, 0);
  breaker(680, 1620, 0.85, 0);
  breaker(60, 1700, 0.7, 0);
  breaker(1160, 1690, -0.66, 0);
  pine();
  place(230, 470, 0.46, 4, () => crane(false));
  place(780, 560, 1, 9, () => crane(true));
  for (const [x, y] of points("60,690 120,720 70,750 620,690 680,710")) farBird(x, y, 1.2, 0, INK);
  line("M0 0h1200v1600H0z", PAPER, 34);
  line("M17 17h1166v1566H17z", INK, 2.5);
}
