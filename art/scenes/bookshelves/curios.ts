import {
  blob,
  curve,
  dashed,
  disc,
  ellipse,
  eye,
  fill,
  glow,
  line,
  outlined,
  poly,
  rect,
} from "../../kit/brush.ts";
import { points } from "../../kit/geometry.ts";
import { arch } from "../../kit/path.ts";
import { pick } from "../../kit/random.ts";
import { downwards, place, sideways } from "../../kit/sheet.ts";
import { dots } from "../../kit/texture.ts";
import { daisy, floret } from "../../motifs/flowers.ts";
import { butterfly } from "../../motifs/insects.ts";
import { GILT, pile } from "./books.ts";

// Each curio is at most 110 wide and 130 tall, and stands on its origin.
const GLASS = "#c8f0f044";

export function globe(): void {
  fill("M-26 0q22-6 22-24h8q0 18 22 24z", GILT);
  disc(0, -74, 44, sideways("#68b8c0", "#28688c"));
  for (const land of [
    "-32,-98 -12,-108 -6,-92 -18,-78 -6,-62 -14,-40 -24,-62 -26,-80",
    "8,-108 32,-98 40,-76 26,-74 20,-48 8,-72 14,-88",
  ])
    blob(land, "#e8c880");
  line(`${ellipse(0, -74, 20, 44)}M-44-74h88`, "#ffffff55", 1);
  line("M18-122A51 51 0 0 1-18-26", GILT, 4);
}

export function clock(): void {
  fill(arch(-38, -112, 76, 106), sideways("#c87840", "#884828"));
  rect(-46, -10, 92, 10, "#a86034", 3);
  outlined(ellipse(0, -72, 28), "#fff4d8", GILT, 4);
  dashed(ellipse(0, -72, 22), "#38242c", 5, 1.6, 9.9);
  line("M-11-80 0-72l14-14", "#38242c", 2.4);
  rect(-16, -38, 32, 24, "#38242c", 4);
  disc(4, -24, 6, GILT);
}

export function bottledShip(): void {
  pile(0, 0, 2, 1);
  outlined("M-46-106h70q12 2 16 18h14v16H40q-4 16-16 18h-70q-12-26 0-52", GLASS, "#d8f8f8", 1.6);
  rect(52, -87, 9, 14, "#c88850");
  fill("M-46-62q10-6 20 0t20 0 20 0 14 0l-4 7h-70z", "#3890c0");
  fill("M-34-72h50l-8 10h-36z", "#a84830");
  fill("M-20-74v-26l-14 26zM-17-100h14q5 12 0 26h-14q5-14 0-26M1-96l17 22H1z", "#fff4d8");
}

export function specimen(): void {
  outlined("M-46-108h92V-4h-92z", "#f0e4c4", "#c89040", 8);
  butterfly(0, -58, 0.7, 0, "#2898e8");
}

export function painting(): void {
  outlined("M-48-96h96V-4h-96z", downwards("#88c0d8", "#fce0a8"), GILT, 8);
  disc(20, -66, 10, "#fff8d8");
  poly("-44,-8 -44,-40 -18,-72 6,-42 22,-52 44,-30 44,-8", "#687cac");
  blob("-44,-8! -44,-26! -10,-32 44,-20! 44,-8!", "#58904c");
}

export function vase(): void {
  for (const [x, y] of points("-30,-104 0,-120 28,-106 -12,-96 16,-90")) {
    curve(
      [
        [0, -56],
        [x, y],
      ],
      "#58904c",
      2,
    );
    daisy(x, y, 0.3, x, pick(["#fff8e8", "#f8a048"]));
  }
  blob(
    "-14,-72! 14,-72! 12,-58 30,-34 16,0! -16,0! -30,-34 -12,-58",
    sideways("#ffffff", "#b8c4dc"),
  );
  line("M-12-62h24M-17-7h34", "#2c50a0", 3);
  for (const x of [-15, 0, 15]) floret(x, -32 + Math.abs(x) / 3, x ? 0.15 : 0.22, 0, "#2c50a0", 5);
}

export function hourglass(): void {
  outlined(
    "M-22-98C-26-62-4-60-3-52-4-44-26-42-22-6H22C26-42 4-44 3-52 4-60 26-62 22-98z",
    GLASS,
    "#d8f8f8",
    1.4,
  );
  fill("M-17-74h34L1-54V-28L21-8H-21L-1-28V-54z", "#f8d088");
  line("M-32-101h64M-32-4h64", "#c87840", 8);
  line("M-28-100V-4M28-100V-4", GILT, 3);
}

export function candles(): void {
  for (const [x, top] of [
    [-20, -92],
    [20, -70],
  ] as const) {
    glow(x, top - 12, 70, "#ffc058", 0.7);
    rect(x - 7, top, 14, -top - 24, "#fff0d0", 2);
    fill(`M${x - 13}-28h26l-9 8v12l12 8h-32l12-8v-12z`, GILT);
    blob(`${x},${top - 26}! ${x + 6},${top - 8} ${x},${top - 1} ${x - 6},${top - 8}`, "#ffe070");
  }
}

export function mouse(): void {
  pile(0, 0, 3, 1);
  place(0, -71, 1, 0, () => {
    curve("-18,-4 -38,-6 -46,-24", "#e8a8a0", 2);
    blob("-22,0! -16,-24 8,-26 30,-8! 12,0", "#c0b0a8");
    dots(points("6,-28"), ["#e8a8a0"], 15);
    dots(points("17,-15 30,-8"), ["#201420"], 3.6);
  });
}

export function owl(): void {
  blob("-30,-104! 0,-94 30,-104! 38,-50 24,0! -24,0! -38,-50", sideways("#f8d888", "#b87c30"));
  line(
    "M-16-40q8 8 16 0 8 8 16 0M-16-26q8 8 16 0 8 8 16 0M-36-54q16 20 10 48M36-54Q20-34 26-6",
    "#88501c",
    2,
  );
  for (const x of [-14, 14]) eye(x, -74, 12);
  poly("-5,-66 5,-66 0,-52", "#88501c");
}

export function wireless(): void {
  rect(-50, -70, 100, 70, sideways("#d85840", "#a02c30"), 14);
  disc(-18, -35, 24, "#f0dcb8");
  line("M-34-47h32M-39-39H3M-39-31H3M-34-23h32M30-70l14-50", "#88501c", 2);
  rect(14, -56, 28, 16, "#ffe088", 3);
  dots(points("20,-22 37,-22"), [GILT], 11);
}
