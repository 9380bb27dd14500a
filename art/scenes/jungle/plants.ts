import { blob, curve, disc, fill, line, taper } from "../../kit/brush.ts";
import { shade, tint } from "../../kit/colour.ts";
import { along, beside, type Point, points, polar, profile, times } from "../../kit/geometry.ts";
import { smooth } from "../../kit/path.ts";
import { about, pick } from "../../kit/random.ts";
import { mirrored, motif, outwards, place, rosette, sideways } from "../../kit/sheet.ts";
import { dots } from "../../kit/texture.ts";
import { frond, leaf } from "../../motifs/foliage.ts";

// Leaves point upwards from their stalks, and are about 300 long.

export const monstera = motif((colour: string) => {
  const half =
    "0,-40! 26,-6 72,-8 100,-36! 40,-64 108,-52! 122,-84 120,-106! 36,-104 118,-124! 112,-154 100,-176! 30,-146 92,-192! 76,-218 58,-232! 20,-188 46,-242! 0,-276!";
  line("M0 90V-40", shade(colour, 0.2), 7);
  mirrored(() => {
    blob(half, sideways(tint(colour, 0.12), shade(colour, 0.14)));
    line(
      "M0-46q40-2 74 18M0-76q60-14 108-4M0-112q50-26 98-34M0-152q36-36 70-56M0-40V-264",
      tint(colour, 0.4),
      2.2,
    );
  });
});

export const banana = motif((colour: string) => {
  const spine = "0,0 4,-140 30,-280 84,-390";
  const stations = along(spine, 30);
  for (const side of [-1, 1]) {
    const rim = stations.map(
      (station): Point =>
        beside(
          station,
          side *
            profile([3, 44, 58, 60, 56, 44, 0], station.t) *
            (station.index % 8 === 5 + side ? 0.45 : 1),
        ),
    );
    blob(
      [...rim, ...points(spine).slice(1, -1).reverse()],
      side < 0 ? tint(colour, 0.1) : shade(colour, 0.14),
    );
    line(
      stations
        .slice(1, -2)
        .map(({ x, y, index }) => smooth([[x, y], rim[index + 1] ?? [x, y]], false))
        .join(""),
      tint(colour, side < 0 ? 0.3 : 0.1),
      1.3,
    );
  }
  taper(spine, tint(colour, 0.5), 9, 5, 1);
});

export const palm = motif((colour: string) =>
  frond("0,0 6,-130 44,-260 120,-350", 21, 120, colour, 0.1),
);

export const fanPalm = motif((colour: string) => {
  line("M0 60V-110", shade(colour, 0.2), 6);
  place(0, -110, 1, 0, () => {
    times(19, (_, t) =>
      place(0, 0, about(1, 0.06), -215 + t * 250, () => {
        fill("M0 0 84-11 156 0z", tint(colour, 0.16));
        fill("M0 0 84 11 156 0z", shade(colour, 0.14));
      }),
    );
  });
});

export const caladium = motif((colour: string) => {
  line("M0 80V-40", shade(colour, 0.2), 5);
  mirrored(() => {
    blob("0,-50! 34,-10 76,-46 66,-130 0,-226!", colour);
    blob("0,-56! 28,-34 50,-60 40,-124 0,-190!", sideways("#e83870", "#f8a8b8"));
    line("M0-56V-214M0-60l44 28M0-70l64-6M0-100l56-24M0-134l36-28", "#a81850", 2.2);
  });
});

export const hibiscus = motif((colour: string) => {
  rosette(5, () => {
    fill(
      smooth("0,0! 26,-30 54,-26 64,2 50,28 24,22"),
      sideways(shade(colour, 0.3), colour, tint(colour, 0.25)),
    );
    line("M10 0h34M10-3l28-14M10 3l26 13", tint(colour, 0.35), 1.2);
  });
  disc(0, 0, 22, outwards("#68102c", "#68102c", "#68102c00"));
  curve("0,0 10,-18 28,-34", "#fff0c0", 4);
  dots(
    times(8, (index) => polar(28, -34, 7, index * 45)),
    ["#ffd028"],
    4.5,
  );
});

export const heliconia = motif(() => {
  line("M0-30V250", "#b82030", 5);
  times(7, (index) => {
    place(0, index * 36, (index % 2 ? -1 : 1) * (1 - index * 0.06), 0, () => {
      blob("-2,-8! 34,6 78,-4! 48,36 10,30", "#f8d028");
      blob("-2,-8! 28,4 56,6! 40,32 8,28", "#e82c30");
    });
  });
});

export const strelitzia = motif(() => {
  curve("-10,220 -8,80 0,0", "#488c48", 8);
  for (const turn of [-112, -86, -58])
    place(10, -6, 1, turn, () =>
      fill("M0 0Q40-20 100 0 40 14 0 0", sideways("#ffc828", "#f87018")),
    );
  place(14, -6, 1, -34, () => fill("M0 0 50-8 84 0 50 6z", "#4848d8"));
  blob("-8,6 10,-12 110,-14! 40,12", sideways("#c83868", "#388868"));
});

export function liana(spine: string, count: number): void {
  curve(spine, "#38401c", 7);
  for (const { x, y, angle, index } of along(spine, count))
    leaf(
      x,
      y,
      about(0.42, 0.08),
      angle + (index % 2 ? 55 : -55),
      pick(["#68b040", "#38904c", "#98c840"]),
    );
}
