import {
  blob,
  ellipse,
  eye,
  fill,
  glow,
  line,
  outlined,
  oval,
  poly,
  taper,
} from "../../kit/brush.ts";
import { cells } from "../../kit/cells.ts";
import { palette } from "../../kit/colour.ts";
import {
  along,
  beside,
  corners,
  inOval,
  points,
  scatter,
  times,
  within,
} from "../../kit/geometry.ts";
import { scalloped, smooth } from "../../kit/path.ts";
import { about, between, nth, pick } from "../../kit/random.ts";
import { downwards, motif, PAGE, place, stretch } from "../../kit/sheet.ts";
import { dots, flecks, wash } from "../../kit/texture.ts";
import { fin } from "../../motifs/fin.ts";
import {
  anemone,
  brain,
  plates,
  polyps,
  seaFan,
  sponge,
  staghorn,
  starfish,
  weed,
} from "./coral.ts";
import { angelfish, anthias, butterflyfish, clownfish, idol, seahorse, tang } from "./fish.ts";
import { turtle } from "./turtle.ts";

const CORALS = palette("#ff6f7c #ffa23c #d860c8 #8c78f0 #4cd8b0 #ffd45c");

const sardine = motif((colour: string) => fill("M18 0Q2-9-12-1l-8-5 3 6-3 6 8-5Q2 9 18 0", colour));

const bubble = motif(() => {
  outlined(ellipse(0, 0, 10), "#ffffff22", "#e0fcffcc", 1.4);
  line("M-6-2q1-4 5-4", "#fff", 2);
});

function openWater(): void {
  wash(PAGE, palette("#48d4dc #18a4d4 #1274c0 #1458a8 #1c88b4"), 170, [-3, 6]);
  glow(640, -40, 700, "#eafff0", 0.8);
  const surface = corners([-60, -40, 1720, 640]);
  stretch(0, 0, 1, 0.24, () => {
    for (const { site, edge } of cells(scatter(surface, 150), surface, 26)) {
      line(smooth(edge), site[1] < 300 ? "#f0fffa88" : "#f0fffa3c", 9);
    }
  });
  times(11, (_, t) => {
    const [top, foot] = [380 + t * 560, about(-100 + t * 1900, 60)];
    poly(
      `${top},0 ${top + between(12, 40)},0 ${foot + between(60, 130)},1000 ${foot},1000`,
      downwards("#f0fff450", "#f0fff418", "#f0fff400"),
    );
  });
  place(1180, 190, 0.9, -18, () => {
    blob(
      "70,0! 40,-22 10,-70 -40,-120! -30,-50 -60,-8! -190,6! -60,6! -40,44 -66,96! 0,62 44,22",
      "#1478b8aa",
    );
  });
  for (const station of along("240,330 420,180 700,190 980,330 1280,330 1460,200", 150)) {
    const [x, y] = beside(station, about(0, 56));
    sardine(x, y, about(0.85, 0.25), about(station.angle, 8), pick(["#c8f8f8cc", "#0f6cb099"]));
  }
}

function seabed(): void {
  for (const [colour, ridge] of [
    ["#1a68b4", "0,560 300,680 560,830 800,880 1060,800 1300,640 1600,560"],
    ["#1650a0", "0,700 300,790 600,930 820,970 1080,900 1340,760 1600,700"],
  ] as const) {
    const crest = along(ridge, 30).map(({ x, y }) => [x, about(y, 14)] as const);
    fill(scalloped([...crest, [1700, 1300], [-100, 1300]]), colour);
    for (const [x, y] of crest)
      pick([farCoral, farWeed])(x, y, about(0.7, 0.3), about(0, 12), colour);
  }
  blob(
    "300,1040! 800,968 1300,1040! 1300,1200! 300,1200!",
    downwards("#48a8c4", "#b8dcc4", "#f8e8b4"),
  );
  flecks(
    scatter("480,1000 1100,1000 1200,1200 400,1200", 60, 13),
    ["#fffadc99", "#4890b055"],
    70,
    0.06,
    [-3, 6],
  );
  dots(
    times(120, () => within([500, 1040, 600, 160])),
    ["#b89878", "#fff"],
    4,
  );
}

const farCoral = motif((colour: string) =>
  line(
    "M0 10V-30l-20-24v-24m0 24-18-10M0-30l14-30-6-30m6 30 18-16M0-10l30-18 12-24M0-6l-32-16-12-18",
    colour,
    9,
  ),
);
const farWeed = motif((colour: string) =>
  line("M0 10q-16-40 0-60t-4-60M14 10q16-30 4-50t10-46M-14 10q-20-24-12-44t-12-34", colour, 6),
);

function bank(outline: string): void {
  blob(outline, "#221c64");
  const growths = [staghorn, brain, polyps, sponge, plates, polyps, staghorn];
  dots(scatter(outline, 24), ["#3c2c8c", "#5a3898", "#28488c"], 17);
  scatter(outline, 96, 68).forEach(([x, y], index) => {
    if (index % 5 === 0) weed(x + 40, y, 0.75, about(0, 14), "#48b868");
    nth(growths, index)(
      x,
      y + 20,
      pick([-1, 1]) * about(0.7 + y / 2600, 0.14),
      about(0, 14),
      pick(CORALS),
    );
  });
}

function octopus(): void {
  const arms = [
    "-20,20 -70,56 -130,40 -146,0 -120,-12 -114,8",
    "20,20 76,50 130,26 136,-20 110,-26",
    "-12,24 -44,86 -100,104 -124,80 -104,68",
    "12,24 50,84 104,100 130,74 110,62",
    "0,24 4,84 -14,128 -48,134 -48,114",
  ];
  for (const arm of arms) {
    taper(arm, "#e8503c", 34, 22, 13, 4);
    dots(
      along(arm, 16)
        .slice(3, -1)
        .map((station) => beside(station, 9 - station.t * 7)),
      ["#ffd8b8"],
      6,
    );
  }
  blob(
    "-34,34 -36,-10 -58,-56 -30,-104 30,-106 56,-60 36,-10 34,34 0,48",
    downwards("#ff8c5c", "#e8503c"),
  );
  dots(
    times(24, () => inOval(-4, -66, 42, 30)),
    ["#ffb888", "#d03c38"],
    7,
  );
  eye(-20, 4, 11);
  eye(20, 4, 11);
}

export function reef(): void {
  openWater();
  seabed();
  seaFan(130, 560, 1.75, 8, "#f0487c");
  seaFan(1470, 620, 1.7, -10, "#ff7a3c");
  seaFan(1190, 900, 1.15, -20, "#c868e8");
  weed(330, 780, 1.5, 8, "#38b088");
  weed(1340, 760, 1.4, -6, "#38b088");
  bank("-60,500! 130,540 290,720 470,870 600,1060 660,1260! -60,1260!");
  bank("1660,540! 1450,600 1330,790 1130,920 1020,1080 980,1260! 1660,1260!");
  anemone(450, 1070, 1.45, 4, "#ff9cc4");
  place(1200, 1050, 1.05, 6, octopus);
  starfish(790, 1135, 1.05, 20, "#f04c3c");
  starfish(900, 1050, 0.55, 0, "#8c58d8");
  fin(900, 1170, "868,1140 900,1118 932,1140", "#ffc8b8", "#d87868", 2);
  oval(712, 1058, 16, 9, "#7890b0");
  place(790, 470, 1.12, -14, turtle);
  for (const [x, y] of scatter("1130,470 1380,380 1540,400 1330,580 1140,660", 74, 50))
    anthias(x, y, -about(0.48, 0.08), about(10, 8), "#ffc424", "#fff4b0");
  for (const [x, y] of scatter("40,170 250,150 400,400 330,470 200,280 50,260", 66, 48))
    anthias(x, y, about(0.42, 0.08), about(-12, 8), "#ff7058", "#ffc8d8");
  angelfish(960, 810, -1.55, 6);
  tang(400, 640, 1.15, -8);
  tang(510, 730, 0.85, -14);
  butterflyfish(640, 860, 1.1, -6);
  butterflyfish(760, 950, 0.8, 8);
  idol(1230, 730, -1.05, 8);
  idol(1500, 270, -0.85, -6);
  clownfish(370, 935, 1.1, -12);
  clownfish(550, 1010, -0.85, 10);
  seahorse(130, 800, 1.15, 0);
  for (const { x, y, t } of along("1130,310 1100,220 1060,130 1080,30", 9))
    bubble(about(x, 16), y, about(0.6 + t, 0.3), 0);
  for (const [x, y] of points("470,520 480,470 462,430 860,760 850,720 1420,120 1440,70"))
    bubble(x, y, about(0.7, 0.3), 0);
  dots(
    times(220, () => within([0, 0, 1600, 950])),
    ["#e0fcff77"],
    3,
  );
}
