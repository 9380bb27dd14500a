import { dashed, disc, ellipse, fill, line, outlined, poly } from "../../kit/brush.ts";
import { palette, shade } from "../../kit/colour.ts";
import { lerp, moved, type Point, sin, times, xy } from "../../kit/geometry.ts";
import { arch, numbers, straight } from "../../kit/path.ts";
import { pen, star } from "../../kit/pen.ts";
import { nth } from "../../kit/random.ts";
import { motif, place, sideways, slant, spreading } from "../../kit/sheet.ts";
import { dots } from "../../kit/texture.ts";
import { walker } from "../../motifs/people.ts";
import { block, fine, roof, seen, walls } from "./view.ts";

const STONE = "#fcf0d8";
const GLASS = "#2c3860";
const TILES = palette("#e87848 #d85c40 #f4a060 #e87848 #7888b8");
const TRIMS = palette("#2c8068 #2c68a8 #c83840 #e8a020");

/** A house on a square plot. Each `kind` differs in its roof, shutters and ground floor. */
export const house = motif((colour: string, floors: number, kind: number) => {
  const [half, height, trim] = [38, floors * 32 + 6, nth(TRIMS, kind)];
  walls(half, 0, (light, sunny) => {
    fine.rect(0, -height, 76, height, light(colour));
    dashed(`M0 -3h76M0 -34h76M0 ${2 - height}h76`, light(STONE), 3, 99);
    const panes = times(floors - 1, (floor) =>
      [10, 33, 56].map((x): Point => [x, -60 - floor * 32]),
    ).flat();
    if (kind % 2)
      fill(panes.map(([x, y]) => `M${x - 5} ${y + 3}h20v16h-20z`).join(""), light(trim));
    outlined(panes.map(([x, y]) => arch(x, y, 10, 19)).join(""), GLASS, light(STONE), 1.8);
    if (sunny) {
      dots(
        panes
          .filter((_, index) => (index + kind) % 2)
          .flatMap(([x, y]) =>
            times(4, (index): Point => [x + index * 3.4, y + 19 + (index % 2) * 2]),
          ),
        ["#e82858", "#58a048"],
        4.5,
      );
      outlined(
        kind < 2
          ? arch(30, -27, 16, 27) + arch(9, -25, 10, 15) + arch(57, -25, 10, 15)
          : "M8-26h60v24H8z",
        GLASS,
        STONE,
        1.8,
      );
      if (kind < 2) fill(arch(31, -26, 14, 26), trim);
      else
        slant([4, -33], [1, 0], [-0.8, 1.3], () => {
          fine.rect(0, 0, 68, 15, "#fffcf0");
          dashed("M0 7.5h68", trim, 15, 6.2);
        });
    } else
      outlined([7, 29, 51].map((x) => arch(x, -27, 18, 27)).join(""), GLASS, light(STONE), 1.8);
  });
  roof(half + 4, height, 24, kind % 2 ? 18 : 0, nth(TILES, kind + floors + colour.charCodeAt(3)));
  place(kind % 2 ? 28 : -24, -height - 2, 1, 0, () => {
    block(4, 0, 18, colour);
    block(6, 18, 5, STONE);
  });
});

export function campanile(): void {
  block(30, 0, 14, STONE);
  block(25, 14, 190, "#dc6848");
  walls(25, 14, (light) => {
    fill([6, 20, 34].map((x) => arch(x, -134, 10, 128)).join(""), light("#bc4c3c"));
    outlined(ellipse(25, -162, 17), light(STONE), light("#e8b030"), 3);
    line("M25-174v12l8 5", GLASS, 2);
  });
  block(29, 204, 44, STONE);
  walls(29, 204, () => fill([6, 23, 40].map((x) => arch(x, -36, 12, 30)).join(""), GLASS));
  block(32, 248, 5, STONE);
  roof(26, 253, 92, 0, "#60bca0");
  poly(star(0, -354, 11), "#f8c030");
}

const dome = motif(() => {
  fine.path("M-46-34V0a46 26 0 0 0 92 0v-34z", sideways(STONE, STONE, shade(STONE, 0.3)));
  fill(
    [-40, -24, -5, 14, 31].map((x) => arch(x, -8 - Math.abs(x + 4) ** 2 / 110, 9, 24)).join(""),
    GLASS,
  );
  fine.path(
    "M-50-36a50 26 0 0 0 100 0C54-80 20-100 0-108-20-100-54-80-50-36",
    spreading(0.3, 0.3, palette("#c8f0d8 #60bca0 #2c7078")),
  );
  line(
    [-38, -20, 0, 20, 38].map((x) => `M0-108Q${x * 1.25} -84 ${x} ${-10 - (x * x) / 160}`).join(""),
    "#1c506088",
    1.2,
  );
  fine.path(arch(-6, -126, 12, 22), STONE);
  disc(0, -131, 5, "#f8c030");
});

export function basilica(): void {
  block(76, 0, 92, STONE);
  walls(76, 0, (light) => {
    dashed("M76-92V0", light("#f4c0a8"), 150, 5, 6);
    outlined(
      [8, 56, 104].map((x) => arch(x, -50, 40, 50)).join(""),
      light("#e8b840"),
      light(STONE),
      4,
    );
    fill([17, 65, 113].map((x) => arch(x, -36, 22, 36)).join(""), GLASS);
    outlined(
      times(9, (index) => arch(8 + index * 15.6, -84, 10, 22)).join(""),
      light("#2c68a8"),
      light(STONE),
      2,
    );
    fine.path(times(12, (index) => `M${index * 12.6} -92l6-11 6 11z`).join(""), light(STONE));
  });
  for (const [u, v, size] of [
    [-52, -52, 0.45],
    [52, -52, 0.45],
    [-52, 52, 0.45],
    [0, 0, 1.15],
    [52, 52, 0.45],
  ] as const)
    dome(...xy(seen(u, v, 94)), size, 0);
}

/** A footbridge that spans `2 * half` along `u`. Mirrored, it runs along `v`. */
export const bridge = motif((half: number) => {
  const rise = (t: number) => 40 * sin(t * 180);
  const edge = (v: number) => times(21, (_, t) => seen(lerp(-half, half, t), v, rise(t)));
  const side = (v: number, under: string) =>
    slant(seen(0, v), [0.866, 0.5], [0, 1], () => {
      const top = times(21, (_, t): Point => [lerp(-half, half, t), -rise(t)]);
      if (under)
        fine.path(`${straight(top, false)}h-14v18h-10Q0-74 ${24 - half} 18h-10v-18z`, under);
      line(top.map(([x, y]) => `M${numbers(x, y)}v-12`).join(""), "#b89888", 3);
      pen("#4a2c38", 0.8).tube(moved(top, 0, -13), STONE, 3.5);
    });
  fine.poly([...edge(-20), ...edge(20).reverse()], "#ecd8bc");
  line(
    edge(-20)
      .map((from, index) => straight([from, nth(edge(20), index)], false))
      .join(""),
    "#a88878",
    1,
  );
  side(-20, "");
  walker(0, -38, 0.3, 0, "#2c68a8", 1);
  side(20, "#e88868");
});
