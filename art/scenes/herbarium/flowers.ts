import { disc, fill, line, outlined, taper } from "../../kit/brush.ts";
import { mix, palette, shade, tint } from "../../kit/colour.ts";
import {
  along,
  heading,
  inOval,
  moved,
  type Point,
  type Points,
  ring,
  scatter,
  times,
  traced,
} from "../../kit/geometry.ts";
import { smooth, straight, whorl } from "../../kit/path.ts";
import { about, nth } from "../../kit/random.ts";
import { downwards, motif, outwards, rosette, sideways, spreading } from "../../kit/sheet.ts";
import { dabs, dots } from "../../kit/texture.ts";
import { burin, petal } from "./engraving.ts";

export function iris(standards: string[], falls: string[]): void {
  burin.blob("0,10! 16,50 8,110! -12,60", "#a8b070");
  petal(
    [0, 0],
    "-40,-50 -44,-120 0,-165 44,-120 40,-50",
    standards.map((tone) => shade(tone, 0.2)),
    5,
  );
  petal([-4, 4], "-56,-20 -92,-80 -66,-140 -14,-138 4,-70", standards, 6);
  petal([4, 4], "-2,-70 18,-134 70,-136 92,-76 56,-18", standards, 6);
  for (const side of [-1, 1]) {
    petal([0, 4], moved("50,-14 120,0 160,60 146,122 96,106 56,44", 0, 0, side), falls, 6);
    dabs(
      traced(moved("16,2 50,6 80,22", 0, 0, side), 26, false),
      ["#f0b428", "#d88418"],
      8,
      2,
      [-90, 40],
    );
  }
  petal([0, 0], "-36,30 -68,100 -44,164 10,176 62,140 62,80 32,28", falls, 6);
  dabs(
    times(44, (_, t): Point => [about(0, 5), 6 + t * 62]),
    ["#f8cc38", "#d88418"],
    7,
    2,
    [90, 80],
  );
}

export function fieldPoppy(tones: string[]): void {
  for (const turn of [0, 180])
    petal(
      [0, 0],
      moved("-84,-40 -76,-92 0,-112 76,-92 84,-40", 0, 0, 1, turn),
      tones.map((tone) => shade(tone, 0.12)),
      6,
    );
  for (const turn of [84, 266])
    petal([0, 0], moved("-66,-40 -66,-88 0,-108 66,-88 66,-40", 0, 0, 1, turn), tones, 6);
  fill(whorl(4, "0,0! 30,-15 44,0 30,15"), "#28182cdd");
  const anthers = ring(0, 0, 31, 31, 46, 0.18);
  line(anthers.map((tip) => straight([[0, 0], tip], false)).join(""), "#1c1420", 0.8);
  dots(anthers, ["#1c1420", "#d8c898"], 4);
  burin.disc(0, 0, 15, outwards("#dce0a0", "#88a060"));
  line(whorl(9, "0,0! 13,0!"), "#4c3040", 1.6);
}

export const dogRose = motif(() => {
  times(5, (index) =>
    petal(
      [0, 0],
      moved("-30,-36 -30,-62 -10,-68 0,-63 10,-68 30,-62 30,-36", 0, 0, 1, index * 72),
      palette("#fcf4c8 #fce8e0 #f0a0b0 #e0708c"),
      1.5,
    ),
  );
  const anthers = ring(0, 0, 18, 18, 28, 0.22);
  line(anthers.map((tip) => straight([[0, 0], tip], false)).join(""), "#b89030", 0.7);
  dots(anthers, ["#e0a020", "#b87018"], 3.6);
  burin.disc(0, 0, 6, "#c0c860");
});

/** One foxglove flower, hanging from its origin. */
const bell = motif((colour: string) => {
  burin.blob(
    "-7,0! 7,0! 16,30 22,62 27,76! -27,76! -21,60 -15,28",
    sideways(tint(colour, 0.45), colour, shade(colour, 0.25)),
  );
  line("M-3 6-10 62M3 6l6 56M6 10l9 50M8 16l11 46", "#5c184055", 0.7);
  burin.blob(
    "-28,76 -14,65 14,65 28,76 20,90 0,100 -20,90",
    downwards(shade(colour, 0.5), tint(colour, 0.4), "#fcf0e4"),
  );
  dots(
    times(13, () => inOval(0, 84, 14, 9)),
    ["#701848"],
    2.8,
  );
  burin.poly("0,-6 13,12 4,7 0,18 -4,7 -13,12", "#74994c");
});

export function foxglove(spine: Points, colour: string): void {
  for (const { x, y, t, index } of along(spine, 27)) {
    const side = nth([-1, 1, 0], index);
    const size = 0.22 + t * 0.85;
    if (t < 0.25)
      for (const turn of [-1, 1])
        burin.blob(
          moved("0,0! 13,34 0,60 -13,34", x, y + turn * 4 + 10, size * 1.5, turn * (155 - t * 420)),
          mix("#b4c47c", colour, t * 3.6),
        );
    else
      bell(
        x + side * 5,
        y,
        size,
        side * about(42, 9) + about(0, 8),
        mix(colour, "#f8e0d8", t < 0.5 ? 0.3 : 0),
      );
  }
}

export function tulipHead(): void {
  const tones = palette("#98a848 #fcd848 #f8c038 #e05828");
  petal(
    [0, 0],
    "-40,-60 -30,-126 0,-150 30,-126 40,-60",
    tones.map((tone) => shade(tone, 0.2)),
  );
  for (const side of [-1, 1])
    petal([0, 0], moved("40,-14 58,-70 50,-146 20,-110 0,-60", 0, 0, side), tones);
  petal([0, 4], "-34,-18 -44,-74 0,-134 44,-74 34,-18", tones);
  for (const lean of [-22, -9, 0, 10, 23])
    taper(`0,-4 ${lean},-50 ${lean * 0.8},${Math.abs(lean) * 1.4 - 122}`, "#c42830cc", 0, 7, 4, 0);
}

export const cornflower = motif(() => {
  rosette(9, () =>
    burin.poly(
      "6,0 26,-4 42,-14 38,-6 50,-6 42,0 50,6 38,6 42,14 26,4",
      sideways("#4c3c98", "#3c68c8", "#78a4e8"),
    ),
  );
  dabs(
    times(26, () => inOval(0, 0, 10, 10)),
    ["#3c2068", "#8848a0"],
    8,
    2.4,
    (at) => heading([0, 0], at),
  );
});

export const strawberry = motif((colour: string) => {
  burin.blob(
    "0,0 22,6 24,30 0,60 -24,30 -22,6",
    spreading(0.3, 0.3, [tint(colour, 0.4), colour, shade(colour, 0.4)]),
  );
  dabs(scatter("-19,10 19,10 19,32 0,54 -19,32", 8), ["#fce898"], 2, 1.6, [90, 5]);
  burin.poly("0,-5 24,-2 12,4 18,14 4,7 -2,18 -7,6 -22,12 -12,2 -22,-5", "#5c8a48");
});

export function lemon(): void {
  const rind = "-82,0! -66,-16 -34,-48 20,-50 62,-24 80,-4 78,6 60,24 20,50 -34,46 -66,16";
  burin.blob(rind, spreading(0.4, 0.3, palette("#fff8b0 #f8d840 #d8a020 #a87818")));
  dots(scatter("-62,10 -20,16 30,0 60,-16 58,22 20,46 -34,42", 5), ["#7c581888"], 1.2);
}

export function lemonSlice(): void {
  burin.disc(0, 0, 54, "#f0c830");
  disc(0, 0, 49, "#fcf8dc");
  rosette(9, () => {
    outlined(smooth("5,0! 40,-12 44,0 40,12"), "#f4dc68", "#a8882c", 0.7);
    line("M14 0h22M22-3l16-4M22 3l16 4", "#fffbd8", 1.2);
  });
}
