import {
  blob,
  curve,
  dashed,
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
  ring,
  scatter,
  steps,
  times,
  within,
} from "../../kit/geometry.ts";
import { scalloped, smooth } from "../../kit/path.ts";
import { about, between, nth, pick } from "../../kit/random.ts";
import { downwards, mirrored, motif, outwards, PAGE, place, stretch } from "../../kit/sheet.ts";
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

/** Each growth keeps to its own few colours, as a species would. */
const GROWTHS = [
  [staghorn, palette("#ff6f7c #ffc04c")],
  [brain, palette("#48c8a8 #ffa23c")],
  [polyps, palette("#e858b0 #ffc04c")],
  [sponge, palette("#9868f0 #ff8848")],
  [plates, palette("#48c8a8 #ff6f7c")],
] as const;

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
  place(1270, 170, 0.8, 62, () =>
    mirrored(() => {
      blob(
        "-1,-52! 14,-54 20,-78! 32,-50 90,-30 170,26! 90,24 34,56 10,84 2,190! -1,190!",
        "#1c88c0",
      );
      taper("20,-36 60,-20 104,2", "#58c0dc", 4, 16, 1);
    }),
  );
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
  place(810, 960, 0.95, -9, wreck);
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
  const crest = along(outline, 46, true).map(({ x, y }) => [about(x, 10), about(y, 10)] as const);
  blob(crest, "#201c68");
  dots(scatter(outline, 34), ["#34308c", "#283c88"], 22);
  scatter(outline, 100, 70).forEach(([x, y], index) => {
    nth([staghorn, polyps, staghorn, plates], index)(
      x,
      y + 10,
      about(0.85, 0.15),
      about(0, 24),
      "#4040b0",
    );
  });
  scatter(outline, 128, 86).forEach(([x, y], index) => {
    if (index % 4 === 0) weed(x + 50, y, 0.7, about(0, 14), "#38b088");
    const [growth, colours] = nth(GROWTHS, index * 2);
    growth(x, y + 20, pick([-1, 1]) * about(0.72 + y / 3000, 0.12), about(0, 14), pick(colours));
  });
}

function hollow(x: number, y: number, rx: number, ry: number): void {
  const mouth = ring(x, y, rx, ry, 15, 0.07);
  fill(scalloped(mouth), outwards("#0c0c3c", "#141450", "#2c2880"));
  for (const [at, level] of mouth.filter((spot) => spot[1] < y))
    polyps(at, level, about(0.55, 0.1), about(0, 30), pick(["#4040b0", "#e858b0"]));
}

const jellyfish = motif(() => {
  for (const x of steps(-30, 30, 12))
    curve(
      `${x},0 ${about(x, 8)},40 ${about(x - 8, 8)},80 ${about(x - 4, 10)},124`,
      "#fff0f8aa",
      1.4,
    );
  for (const x of [-10, 8])
    taper(`${x},0 ${x + 7},26 ${x - 7},54 ${x + 2},90`, "#ffb8e0dd", 12, 9, 10, 1);
  fill(
    "M-40 0C-44-58 44-58 40 0q-10 12-20 0-10 12-20 0-10 12-20 0-10 12-20 0",
    downwards("#fff0f8ee", "#f888c8dd"),
  );
  line("M0-40V0M-6-40Q-22-26-20 0M6-40Q22-26 20 0", "#ffffff99", 1.6);
});

function wreck(): void {
  const timber = "#103c88";
  line("M-60-60V-250M70-60V-190M-116-200H-4M-126-140H6M26-150h90M150-90l80-40", timber, 7);
  line("M-60-246-160-90M-60-246 70-186 220-126", timber, 1.6);
  fill("M-112-198h104q-10 30 0 50l-24-14-14 20-20-24-22 16-18-8q8-20-2-40", `${timber}aa`);
  fill("M-190-120h70v36Q20-60 170-100 150-10 100 20H-150Q-186-30-190-120", timber);
  dashed("M-140-52Q0-32 130-58", "#2878c0", 12, 12, 24);
}

function crab(): void {
  oval(0, 30, 60, 8, "#28588855");
  mirrored(() => {
    line("M24 2l26-4 12 20M24 8l22 4 6 18M20 14l14 6 2 12M24-8l22-14M10-16v-14", "#d83c30", 5);
    blob("42,-20 36,-44 48,-56! 50,-38! 62,-50! 60,-26", "#f05838");
    eye(10, -32, 5.5);
  });
  oval(0, 0, 34, 21, downwards("#ff8858", "#d83c30"));
}

function octopus(): void {
  const arms = [
    "-20,6 -66,8 -96,-30 -84,-70 -104,-84",
    "20,6 62,2 86,-40 76,-80 96,-96",
    "6,24 26,80 44,124 76,134",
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
  seaFan(110, 590, 1.6, 0, "#f0487c");
  seaFan(1510, 650, 1.6, -6, "#ff7a3c");
  seaFan(1240, 920, 0.95, -20, "#c868e8");
  weed(330, 780, 1.5, 8, "#38b088");
  weed(1340, 760, 1.4, -6, "#38b088");
  bank("-60,500! 130,540 290,720 470,870 600,1060 660,1260! -60,1260!");
  bank("1660,540! 1450,600 1330,790 1130,920 1020,1080 980,1260! 1660,1260!");
  hollow(420, 1030, 190, 130);
  anemone(430, 1130, 1.55, 4, "#f8a8e0");
  for (const x of [350, 440, 530]) polyps(x, 1215, 1.1, 0, "#ffc04c");
  hollow(1240, 1060, 170, 140);
  place(1240, 1060, 1, 6, octopus);
  starfish(790, 1135, 1.05, 20, "#f04c3c");
  starfish(900, 1050, 0.55, 0, "#8c58d8");
  fin(900, 1170, "868,1140 900,1118 932,1140", "#ffc8b8", "#d87868", 2);
  place(720, 1060, 0.8, 0, crab);
  jellyfish(130, 110, 0.95, 12);
  jellyfish(260, 70, 0.6, 16);
  place(790, 470, 1.12, -14, turtle);
  for (const [x, y] of scatter("1130,470 1380,380 1540,400 1330,580 1140,660", 74, 50))
    anthias(x, y, -about(0.48, 0.08), about(10, 8), "#ffc424", "#fff4b0");
  for (const [x, y] of scatter("300,250 440,290 480,400 380,450 300,350", 66, 48))
    anthias(x, y, about(0.42, 0.08), about(-12, 8), "#ff7058", "#ffc8d8");
  angelfish(1010, 790, -1.45, 6);
  tang(470, 690, 1.05, -8);
  tang(560, 770, 0.75, -14);
  butterflyfish(620, 880, 1, -6);
  butterflyfish(720, 950, 0.7, 8);
  idol(1230, 730, -1.05, 8);
  idol(1500, 270, -0.85, -6);
  clownfish(360, 975, 1.15, -12);
  clownfish(515, 985, -0.85, 10);
  seahorse(330, 560, 0.95, 0);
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
