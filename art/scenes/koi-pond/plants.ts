import { blob, disc, eye, fill, line, outlined, oval, taper } from "../../kit/brush.ts";
import { mix, shade, tint } from "../../kit/colour.ts";
import { inOval, type Point, points, polar, ring, times } from "../../kit/geometry.ts";
import { scalloped, smooth } from "../../kit/path.ts";
import { about } from "../../kit/random.ts";
import { downwards, mirrored, motif, outwards, place, rosette, sideways } from "../../kit/sheet.ts";
import { dots } from "../../kit/texture.ts";

export const lilyPad = motif((colour: string) => {
  const rim = times(15, (index, t): Point => {
    const [x, y] = polar(0, 0, about(100, 3), 9 + t * 342);
    return [x, y, index % 14 === 0];
  });
  outlined(
    smooth([[6, 0, true], ...rim]),
    outwards(tint(colour, 0.35), colour, shade(colour, 0.12)),
    mix(colour, "#f0e070", 0.55),
    3.5,
  );
  times(11, (_, t) =>
    place(0, 0, 1, 28 + t * 304, () =>
      line("M4 0h56l30-11M60 0l30 11M36 0l26 10", tint(colour, 0.36), 1.4),
    ),
  );
  for (const [x, y] of times(3, () => inOval(-20, 0, 50, 66))) {
    disc(x + 1, y + 2, 5, shade(colour));
    disc(x, y, 4.6, tint(colour, 0.55));
    disc(x - 1, y - 2, 1.6, "#fff");
  }
});

export const waterLily = motif((colour: string) => {
  disc(8, 12, 84, "#03142c44");
  [1, 0.86, 0.68, 0.48].forEach((size, whorl) => {
    place(0, 0, size, whorl * 19, () => {
      rosette(10 - whorl, () => {
        outlined(
          "M10 0C36-30 76-22 102 0 76 22 36 30 10 0",
          sideways(shade(colour, 0.25), tint(colour, 0.25 + whorl * 0.14), tint(colour, 0.85)),
          shade(colour, 0.1),
          1.2,
        );
        line("M30 0h56", tint(colour, 0.2), 1);
      });
    });
  });
  disc(0, 0, 19, "#e88a1c");
  rosette(18, () => line("M10 0h14", "#ffd83c", 3.4));
  disc(0, 0, 9, "#ffe678");
});

export const mapleLeaf = motif((colour: string) => {
  for (const [turn, size] of [
    [-118, 0.5],
    [118, 0.5],
    [-76, 0.76],
    [76, 0.76],
    [-37, 0.93],
    [37, 0.93],
    [0, 1],
  ] as const) {
    place(0, 0, size, turn, () => {
      fill("M0 0Q26-17 60 0 26 17 0 0", colour);
      fill("M0 0H60Q26 17 0 0", shade(colour, 0.14));
    });
  }
  line("M0 0h-26", shade(colour, 0.3), 1.6);
});

export const boulder = motif((colour: string) => {
  const edge = ring(0, 0, 100, 78, 8, 0.12);
  place(10, 16, 1.03, 0, () => blob(edge, "#03142c88"));
  blob(edge, shade(colour, 0.35));
  place(-7, -10, 0.86, 0, () => blob(edge, downwards(tint(colour, 0.3), colour)));
  dots(
    times(60, () => inOval(-6, -8, 76, 56)),
    ["#ffffff55", "#2a144033"],
    3.5,
  );
  line("M10-60 22-30 14-10M22-30l30 8", shade(colour, 0.3), 1.6);
  fill(scalloped(ring(-34, 20, 48, 34, 14, 0.14)), "#487838");
  dots(
    times(90, () => inOval(-36, 16, 48, 34)),
    ["#689840", "#a4c050"],
    4.5,
  );
});

export function frog(): void {
  mirrored(() => {
    taper("14,30 46,6 44,30 26,48 48,54", "#c4c838", 22, 16, 9, 6);
    taper("16,-12 36,-14 38,-34", "#c4c838", 11, 8, 6);
    line("M38-34l-8-9m8 9 2-12m-2 12 10-7M48 54l12-8m-12 8 15 2m-15-2 10 10", "#e8d850", 4);
  });
  oval(3, 8, 27, 42, "#0c342844");
  blob("0,-48 20,-32 26,4 14,38 0,44 -14,38 -26,4 -20,-32", downwards("#e0e058", "#9cb830"));
  dots(points("-10,-6 9,2 -8,18 10,22 0,-16 0,32 -17,6"), ["#4c7024"], 7);
  mirrored(() => eye(15, -32, 8, "#f8b430"));
}
