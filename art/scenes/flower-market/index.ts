import { curve, line, poly, rect } from "../../kit/brush.ts";
import { palette, shade, tint } from "../../kit/colour.ts";
import { along, inOval, points, steps, times, within } from "../../kit/geometry.ts";
import { about, nth, pick } from "../../kit/random.ts";
import { downwards, motif, place } from "../../kit/sheet.ts";
import { flecks, florets, wash } from "../../kit/texture.ts";
import { bush } from "../../motifs/foliage.ts";
import { walker } from "../../motifs/people.ts";
import { cloud } from "../../motifs/sky.ts";
import { basket, bunch, GREENS, potted } from "./bouquets.ts";
import { barrow, bicycle, dachshund, florist, pigeon } from "./figures.ts";
import { cobbles, houses, parasol, stall } from "./street.ts";

const STOCK = [
  ["tulip", "#f8689c"],
  ["daisy", "#ffffff"],
  ["rose", "#e02840"],
  ["spire", "#8868e0"],
  ["sunflower", "#fdc926"],
  ["hydrangea", "#6898f0"],
  ["rose", "#ffc098"],
  ["poppy", "#f86828"],
  ["tulip", "#fcd040"],
  ["hydrangea", "#f890c0"],
  ["daisy", "#b878e8"],
] as const;

const blossom = motif(() => {
  flecks(
    times(10, () => inOval(0, 0, 40, 26)),
    ["#78a850"],
    26,
    0.4,
    [0, 180],
  );
  florets(
    times(16, () => inOval(0, 0, 46, 30)),
    palette("#f8a0c0 #ffc8d8 #fff0f0"),
    13,
    "#d8588866",
  );
});

const hangingBasket = motif((colour: string) => {
  line("M0-70-40 20M0-70 40 20", "#c8b898", 1.6);
  basket(0, 62, 0.65, 0);
  bush(0, 4, 1, 0, GREENS);
  flecks(
    times(30, () => inOval(0, 40, 50, 34)),
    ["#78b058", "#4c9048"],
    14,
    0.5,
    [90, 40],
  );
  florets(
    times(18, () => inOval(0, 6, 48, 30)),
    [colour],
    11,
  );
});

const drying = motif((colour: string) => {
  line("M0 0v26M0 26-12 62M0 26v40M0 26l12 36M0 26-6 64M0 26 6 64", "#98b878", 1.6);
  flecks(
    times(26, () => inOval(0, 70, 15, 16)),
    [colour, tint(colour)],
    14,
    0.3,
    [90, 16],
  );
  line("M-4 28h8", "#f04858", 4);
});

function stalls(): void {
  let [sold, hung] = [0, 0];
  for (const [x, colour] of [
    [230, "#d83c58"],
    [1370, "#2c8878"],
  ] as const) {
    place(x, 270, 1, 0, () => stall(colour));
    for (const offset of [-160, 0, 160])
      hangingBasket(
        x + offset,
        466,
        0.92,
        0,
        nth(palette("#f868a0 #ffffff #f8a030 #b890f8"), hung++),
      );
    for (const offset of [-240, -80, 80, 240])
      drying(x + offset, 420, 1, 0, nth(palette("#b090f0 #f0d080 #f8a0b0"), hung + offset / 80));
    for (const [y, size] of [
      [740, 0.68],
      [900, 0.8],
    ] as const) {
      rect(x - 290, y - 4, 580, 170, downwards(shade(colour, 0.6), shade(colour, 0.25)));
      const trellis = steps(x - 290, x + 238, 48).map(
        (at) => `M${at} ${y + 10}l48 52-48 52 48 52m0-156-48 52 48 52-48 52`,
      );
      line(trellis.join(""), "#fff8e888", 3);
      rect(x - 296, y - 8, 592, 18, "#c8945c");
      for (const at of steps(x - 220, x + 230, size * 180)) {
        const [kind, bloom] = nth(STOCK, sold++);
        potted(at, y, size, kind, bloom);
      }
    }
  }
}

export function flowerMarket(): void {
  wash([0, 0, 1600, 300], palette("#88c4e4 #d8ecec"));
  cloud(800, 120, 420, 100, palette("#ffffff #f8f0f0 #d0dcf0"));
  houses();
  cobbles();
  for (const [x, y] of points("545,736 1085,740"))
    walker(x, y, pick([-1.2, 1.2]), 0, pick(palette("#d83c58 #2c8878 #f8bc30")), x % 4);
  stalls();
  for (const cord of ["484,266 800,330 1116,266"]) {
    curve(cord, "#48384c", 1.6);
    for (const { x, y, index } of along(cord, 19).slice(1, -1))
      poly(
        `${x - 13},${y} ${x + 13},${y} ${x},${y + 30}`,
        nth(palette("#d83c58 #fff8e8 #2c8878 #f8bc30"), index),
      );
  }
  place(750, 478, 0.96, 0, parasol);
  place(740, 935, 1, 0, barrow);
  place(985, 1040, 1.02, 0, florist);
  place(650, 1182, 0.88, 0, bicycle);
  flecks(
    times(40, () => within([480, 980, 700, 220])),
    ["#f8689c", "#ffc8d8", "#fcd040"],
    12,
    0.5,
    [0, 60],
  );
  place(1010, 1160, -0.9, 0, dachshund);
  pigeon(880, 1060, 0.8, 0);
  for (const [x, y, size, stock] of [
    [90, 1130, 1.05, 4],
    [310, 1130, 1, 0],
    [1300, 1120, 1, 5],
    [1510, 1120, 1.05, 2],
    [1230, 1300, 1.05, 1],
  ] as const) {
    const [kind, colour] = nth(STOCK, stock);
    potted(x, y, size, kind, colour);
  }
  for (const [x, stock] of [
    [20, 9],
    [270, 6],
    [1470, 7],
  ] as const) {
    const [kind, colour] = nth(STOCK, stock);
    bunch(x, 1270, 1.35, 0, kind, colour);
  }
  for (const branch of [
    "-10,130 160,70 420,40",
    "-10,20 100,150 250,190",
    "1610,110 1440,60 1200,36",
    "1610,10 1520,140 1400,180",
  ]) {
    curve(branch, "#58343c", 9);
    for (const { x, y } of along(branch, 7))
      blossom(x, about(y, 24), about(1.1, 0.15), about(0, 90));
  }
}
