import { blob, curve, disc, fill, glow, oval, poly, rect, taper } from "../../kit/brush.ts";
import { palette, ramp, shade, tint, veil } from "../../kit/colour.ts";
import { along, corners, inOval, points, ring, scatter, steps, times } from "../../kit/geometry.ts";
import { smooth } from "../../kit/path.ts";
import { about, between, nth, pick } from "../../kit/random.ts";
import { downwards, motif, place } from "../../kit/sheet.ts";
import { flecks, florets, wash } from "../../kit/texture.ts";
import { bush, spray } from "../../motifs/foliage.ts";
import { cloud, farBird, gull } from "../../motifs/sky.ts";
import { dinghy, trawler, yacht } from "./boats.ts";
import { BLOSSOM, GREENS, lighthouse, masonry, QUAY, town, WALLS } from "./town.ts";

const SEA = palette("#5cb4cc #1f8fb4 #1fa5b0 #128a9e #0a5a80");

function sky(): void {
  wash([0, 0, 1600, 540], palette("#2f86c8 #62b4dc #b4dfe0 #fdeac4"), 190, [-4, 3]);
  glow(1560, 330, 520, "#fff2c0");
  const tones = palette("#fffdf2 #fdebd8 #d9d0e4 #9fb8dc");
  cloud(470, 170, 460, 130, tones);
  cloud(1130, 340, 620, 240, tones);
  cloud(1530, 130, 340, 90, tones);
  cloud(1500, 440, 340, 90, tones);
  cloud(880, 70, 240, 50, tones);
  for (const [crest, colour] of [
    ["880,470 1080,420 1200,470 1330,456 1480,500 1620,486", "#93aecb"],
    ["900,500 1060,470 1160,498 1270,544", "#5c94a0"],
  ] as const) {
    fill(`${smooth(crest, false)}V545H880z`, downwards(colour, tint(colour, 0.25)));
    flecks(
      along(crest, 60).map(({ x, y }) => [x, between(y + 14, 536)] as const),
      [tint(colour, 0.35), shade(colour, 0.1)],
      30,
      0.12,
      [14, 10],
    );
  }
  for (const [x, y] of scatter("1040,500 1120,504 1200,538 1040,538", 17, 11)) {
    rect(x, y, 11, 8, pick(["#fff3da", "#f8d8b0"]));
    rect(x - 1, y - 3, 13, 3, "#d8806c");
  }
}

function sea(): void {
  wash([0, 540, 1600, 660], SEA, 120, [0, 1]);
  for (const x of steps(-30, 1000, 54)) {
    const wall = nth(WALLS, (x + 30) / 108);
    const spots = times(30, () => [about(x, 20), QUAY + 60 + between(0, 1) ** 1.7 * 210] as const);
    flecks(spots, [veil(wall, 0.8), veil(wall, 0.5), "#0c607888"], 58, 0.08, [0, 2]);
  }
  for (const y of steps(545, 1190, 50)) {
    const depth = (y - 540) / 660;
    const spots = scatter(corners([-40, y, 1640, 52]), 70 + depth * 70, 13 + depth * 10);
    flecks(
      spots,
      ["#d9f8f0aa", "#7fdad8aa", shade(ramp(SEA, depth), 0.2)],
      24 + depth * 56,
      0.07,
      [0, 3],
    );
  }
}

const rock = motif((colour: string) => {
  poly("-32,10 -26,-12 -4,-24 22,-16 34,10", shade(colour, 0.4));
  poly("-14,-6 -4,-24 22,-16 32,4 8,2", colour);
});

const lemon = motif(() => {
  blob("0,-26 19,-10 19,12 4,28 0,33 -4,28 -19,12 -19,-10", "#e9a81f");
  blob("2,-25 18,-10 17,10 4,22 -10,8 -11,-12", "#fbd83c");
  oval(7, -8, 4, 9, "#fff3a4");
});

const dolphin = motif(() => {
  blob("-14,-58! -30,-84! 12,-64!", "#3c5c8c");
  blob(
    "-70,6! -52,-40 0,-66 48,-54 66,-34 86,-22! 56,-22 10,-30 -30,-18 -50,8!",
    downwards("#486c9c", "#88b0d0"),
  );
  taper("-48,2 -24,-22 14,-34 60,-25", "#e8f4f8", 2, 7, 9, 2);
  blob("24,-34! 6,-10! 6,-32!", "#3c5c8c");
  disc(55, -37, 2.4, "#1c1526");
  flecks(
    times(14, () => inOval(-58, 8, 16, 4)),
    ["#ffffff", "#c8f4f0"],
    26,
    0.14,
    [-90, 85],
  );
});

function foreground(): void {
  for (const [x, y] of scatter("-30,980 120,1020 260,1130 420,1230 -30,1230", 62)) {
    bush(x, y, about(1.3, 0.2), about(0, 30), GREENS);
    florets(
      times(20, () => inOval(x + 10, y - 14, 44, 30)),
      BLOSSOM.slice(1),
      12,
    );
  }
  for (const bough of ["-20,10 150,50 330,30", "-20,40 70,130 110,260", "0,0 130,100 230,150"]) {
    spray(bough, 13, 0.78, palette("#1f5c44 #2f7a48 #5a9a44"), "#4a3430");
  }
  for (const [x, y] of points("60,90 176,132 96,214 250,66 132,60"))
    lemon(x, y, 1.05, about(0, 25));
}

export function harbour(): void {
  sky();
  sea();
  yacht(1160, 596, 0.45, 0, "#f6c453");
  yacht(1540, 572, -0.3, 0, "#fffaf0");
  masonry(1230, 668, 380, 36);
  place(1310, 666, 1.12, 0, lighthouse);
  for (const { x, y } of along("1210,706 1400,712 1610,716", 15))
    rock(x, about(y, 6), about(0.8, 0.25), about(0, 15), pick(["#c9a68c", "#a89090"]));
  town();
  yacht(1460, 930, 1.02, 0, "#ee6a3c");
  dinghy(150, 850, 0.6, 0, "#fff3da", "#d8403c");
  dinghy(390, 842, -0.55, 0, "#f6c453", "#27457a");
  dinghy(600, 850, 0.55, 0, "#2c78b8", "#fffaf0");
  dinghy(1190, 800, -0.5, 0, "#e8705a", "#fffaf0");
  dinghy(370, 980, 1.1, -2, "#2c68b0", "#f6c453");
  place(900, 1060, 1.08, 0, trawler);
  dinghy(1400, 1110, -1.35, 2, "#f6c453", "#226b5c");
  for (const [x, y] of points("540,1110 1540,1000 620,930")) {
    blob(ring(x, y + 12, 28, 6, 6), "#08405877");
    disc(x, y, 14, downwards("#ff9a4c", "#d8403c"));
    curve(`${x},${y - 12} ${x + 3},${y - 34}`, "#fffaf0", 3);
  }
  dolphin(1295, 925, 0.85, -8);
  foreground();
  for (const [x, y] of points("900,190 1380,190 1490,270 1330,70 620,60"))
    gull(x, y, pick([-1, 1]) * about(0.95, 0.25), about(0, 15));
  times(9, () =>
    farBird(about(1120, 140), about(70, 40), about(0.6, 0.2), about(0, 15), "#fffdf4"),
  );
}
