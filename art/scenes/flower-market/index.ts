import { curve, line, poly, rect } from "../../kit/brush.ts";
import { palette } from "../../kit/colour.ts";
import { along, inOval, points, steps, times, within } from "../../kit/geometry.ts";
import { about, nth, pick } from "../../kit/random.ts";
import { motif, place } from "../../kit/sheet.ts";
import { flecks, wash } from "../../kit/texture.ts";
import { floret } from "../../motifs/flowers.ts";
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
  for (const [x, y] of times(15, () => inOval(0, 0, 46, 30)))
    floret(x, y, about(0.26, 0.05), about(0, 40), pick(palette("#ffc8d8 #f8a0c0 #fff0f0")), 5);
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
  for (const [x, y] of times(16, () => inOval(0, 6, 48, 30))) floret(x, y, 0.22, 0, colour, 5);
});

function stalls(): void {
  let sold = 0;
  for (const [x, colour] of [
    [230, "#d83c58"],
    [1370, "#2c8878"],
  ] as const) {
    place(x, 270, 1, 0, () => stall(colour));
    for (const offset of [-170, 0, 170])
      hangingBasket(
        x + offset,
        470,
        0.8,
        0,
        nth(palette("#f868a0 #ffffff #f8a030 #b890f8"), sold++),
      );
    for (const [y, size] of [
      [740, 0.68],
      [900, 0.8],
    ] as const) {
      rect(x - 290, y - 4, 580, 170, "#6c4838");
      for (const plank of steps(y + 30, y + 160, 30))
        line(`M${x - 290} ${plank}h580`, "#48302c", 3);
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
  for (const [x, y] of points("560,736 610,728 1000,732 1050,740"))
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
  place(760, 490, 1, 0, parasol);
  place(740, 960, 1, 0, barrow);
  place(985, 1040, 1.02, 0, florist);
  place(640, 1170, 0.9, 0, bicycle);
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
    [310, 1120, 1, 0],
    [1300, 1120, 1, 5],
    [1510, 1120, 1.05, 2],
    [1220, 1290, 1.05, 1],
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
