import {
  blob,
  curve,
  disc,
  ellipse,
  eye,
  fill,
  glow,
  line,
  outlined,
  oval,
  rect,
} from "../../kit/brush.ts";
import { mix, palette, shade, tint, veil } from "../../kit/colour.ts";
import { along, points, ring, steps, times } from "../../kit/geometry.ts";
import { numbers, smooth } from "../../kit/path.ts";
import { about, nth } from "../../kit/random.ts";
import { downwards, motif, outwards, place, sideways } from "../../kit/sheet.ts";
import { dots } from "../../kit/texture.ts";
import { fin } from "../../motifs/fin.ts";
import { floret } from "../../motifs/flowers.ts";

export const SILKS = palette("#f02c30 #ff9820 #f02c30 #f84890 #20b8a8 #ffc030");
const SHAPES = { round: [56, 46], tall: [38, 62] } as const;

/** A silk lantern that hangs from its origin. */
export const lantern = motif((silk: string, shape: keyof typeof SHAPES) => {
  const [rx, ry] = SHAPES[shape];
  const ember = mix(silk, "#701030", 0.45);
  line("M0 0v20", "#1c1030", 2);
  place(0, ry + 18, 1, 0, () => {
    oval(
      0,
      0,
      rx,
      ry,
      outwards("#fff4b8", mix(silk, "#ffd860", 0.55), silk, mix(silk, ember, 0.6)),
    );
    line(
      [0.3, 0.6, 0.85].map((share) => ellipse(0, 0, rx * share, ry)).join(""),
      veil(ember, 0.5),
      1.2,
    );
    if (shape === "tall") {
      curve("-26,30 -6,12 4,-14 22,-30", ember, 2);
      for (const [x, y] of points("-16,20 6,8 -4,-14 18,-26"))
        floret(x, y, 0.17, x * 5, "#fff0e0", 5);
    }
    for (const y of [-ry - 4, ry - 6]) rect(-18, y, 36, 10, "#e8a830", 2);
    line(`M0 ${ry}v18`, "#e8a830", 2);
    disc(0, ry + 16, 4.5, "#ffd860");
    line(`M0 ${ry + 20}v34m-2-34-4 33m8-33 4 33`, "#e83038", 3);
  });
});

export const bead = motif((silk: string) => {
  glow(0, 12, 30, "#ff9838", 0.5);
  oval(0, 12, 11, 10, outwards("#fff4b8", tint(silk, 0.15), silk));
  line("M-3 2h6m-6 20h6m-3 0v7", "#f8c040", 2);
});

export function garland(cord: string, count: number, size: number): void {
  curve(cord, "#1c1030", size * 1.4);
  for (const { x, y, index } of along(cord, count)) bead(x, y, size, 0, nth(SILKS, index));
}

export const skyLantern = motif(() => {
  glow(0, 4, 46, "#ff9838", 0.45);
  fill("M-10 18-16-12Q0-26 16-12L10 18z", downwards("#f06830", "#ffb040", "#fff0a0"));
  line("M-4 18-6-18M4 18 6-18", "#d8502866", 1);
  oval(0, 18, 10, 3, "#fffbe0");
});

export const lotusLamp = motif((colour: string) => {
  glow(0, -10, 90, "#ffa848", 0.5);
  times(5, (row) =>
    line(
      `M${Math.round(about(-26 + row * 3, 8))} ${16 + row * 8}h${52 - row * 8}`,
      veil(colour, 0.8 - row * 0.13),
      3,
    ),
  );
  oval(0, 3, 50, 9, "#1c6860");
  for (const turn of [0, -28, 28, -56, 56, -80, 80]) {
    place(0, 0, 1, turn, () =>
      outlined(
        smooth("0,2! -15,-24 0,-52! 15,-24"),
        downwards(colour, tint(colour, 0.5), "#fff4b8"),
        shade(colour, 0.1),
        1,
      ),
    );
  }
  fill("M0-34q12 20 0 26-12-6 0-26", "#fffef0");
});

export const firework = motif((colour: string) => {
  glow(0, 0, 130, colour, 0.35);
  for (const [count, reach, paint] of [
    [26, 104, colour],
    [16, 62, tint(colour, 0.65)],
  ] as const) {
    const sparks = ring(0, 0, reach, reach, count, 0.12);
    const trails = sparks.map(
      ([x, y]) =>
        `M${numbers(x * 0.15, y * 0.15)}Q${numbers(x * 0.7, y * 0.7 - 9, x, y + 8)}Q${numbers(x * 0.7 + 3, y * 0.7 - 3, x * 0.15, y * 0.15)}`,
    );
    outlined(trails.join(""), paint, paint, 0.6);
    dots(
      sparks.map(([x, y]) => [x * 1.06, y * 1.06 + 13] as const),
      ["#fff8e0"],
      3.6,
    );
  }
});

/** A paper carp that hangs from its origin. */
export function carpLantern(): void {
  line("M0 0v40", "#e8a830", 2);
  fin(-56, 84, "-112,44! -100,84 -112,124!", sideways("#f02c30", "#ffc030"), "#a81830", 1.4);
  fin(0, 60, "-40,34! -6,26 28,44!", "#f84848", "#ffd860", 1.2);
  blob("84,86 54,52 0,44 -66,84! 0,122 56,116", outwards("#fff4b8", "#ffb040", "#f04028"));
  for (const x of steps(-34, 26, 15))
    line(`M${x} 63q-12 7 0 14-12 7 0 14-12 7 0 14`, "#d8382888", 1.6);
  line("M42 52q-14 32 0 66", "#a81830", 2.4);
  fin(22, 104, "-14,122! 0,138 18,136!", "#f84848", "#ffd860", 1.2);
  eye(59, 76, 9);
}
