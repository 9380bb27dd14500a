import { blob, curve, disc, fill, line, oval, taper } from "../../kit/brush.ts";
import { mix, shade, tint } from "../../kit/colour.ts";
import { inOval, type Point, polar, ring, sin, times } from "../../kit/geometry.ts";
import { scalloped, smooth, straight } from "../../kit/path.ts";
import { about, between, pick } from "../../kit/random.ts";
import { downwards, motif, rosette, sideways } from "../../kit/sheet.ts";
import { dots, florets } from "../../kit/texture.ts";

const deep = (colour: string, amount = 0.4) => mix(colour, "#241c6c", amount);

/** The limbs of a forking growth, one path for each generation. */
function forks(generations: number, length: number, spread: number, trunks: number[]): string[] {
  let tips = trunks.map((angle): [Point, number] => [[0, 0], angle]);
  return times(generations, (generation) => {
    const limbs = tips.map(([from, angle]) => ({
      from,
      angle,
      to: polar(from[0], from[1], length * 0.82 ** generation * about(1, 0.3), angle),
    }));
    tips = limbs.flatMap(({ to, angle }) =>
      [-1, 1].map((side): [Point, number] => [to, angle + side * about(spread, spread / 2)]),
    );
    return limbs.map(({ from, to }) => straight([from, to], false)).join("");
  });
}

export const staghorn = motif((colour: string) => {
  forks(4, 36, 22, [-140, -108, -75, -42]).forEach((path, generation) => {
    line(path, deep(colour, 0.55 - generation * 0.12), 14 - generation * 2);
    line(
      path,
      generation === 3 ? tint(colour, 0.35) : deep(colour, 0.24 - generation * 0.12),
      10 - generation * 1.8,
    );
  });
});

export const seaFan = motif((colour: string) => {
  forks(6, 44, 17, [-135, -105, -78, -48]).forEach((path, generation) => {
    line(path, tint(colour, generation * 0.05), 6 * 0.76 ** generation);
  });
});

export const sponge = motif((colour: string) => {
  for (const [x, height] of [
    [-6, 150],
    [26, 122],
    [-36, 104],
    [44, 70],
    [2, 78],
    [-30, 48],
  ] as const) {
    const top = x * 1.4;
    blob(
      `${x * 0.5 - 9},6! ${x - 16},${-height * 0.55} ${top - 15},${-height}! ${top + 15},${-height}! ${x + 16},${-height * 0.55} ${x * 0.5 + 9},6!`,
      sideways(tint(colour, 0.2), colour, deep(colour)),
    );
    oval(top, -height, 16, 8, tint(colour, 0.45));
    oval(top, -height, 11, 4.5, deep(colour, 0.7));
    dots(
      times(height / 9, () => inOval(x, -height * 0.55, 11, height * 0.34)),
      [deep(colour, 0.3)],
      3,
    );
  }
});

export const brain = motif((colour: string) => {
  blob("-62,8 -50,-36 0,-60 50,-36 62,8 0,20", downwards(colour, deep(colour, 0.55)));
  times(4, (row) => {
    const ridge = times(12 + row * 8, (index, t): Point => {
      const [x, y] = polar(0, 0, 14 + row * 13 + (index % 2) * 9, 170 + t * 200 + about(0, 2));
      return [x, y * 1.05 + 6];
    });
    curve(ridge, deep(colour, 0.45), 6.5);
    curve(ridge, tint(colour, 0.1 + row * 0.1), 3.6);
  });
});

export const plates = motif((colour: string) => {
  times(5, (tier) => {
    const [x, y, width] = [about(0, 22), -tier * 17, 66 - tier * 8];
    blob(`${x - width},${y}! ${x},${y + 30} ${x + width},${y}!`, deep(colour, 0.6));
    const edge = ring(x, y, width, 15, 12, 0.1);
    curve([...edge, ...edge.slice(0, 1)], tint(colour, 0.55), 5);
    blob(edge, downwards(deep(colour, 0.3), colour));
    dots(
      times(14, () => inOval(x, y + 3, width * 0.8, 8)),
      [tint(colour, 0.4)],
      2.5,
    );
  });
});

const tentacle = motif((colour: string) => {
  taper("0,0 30,-6 60,4 86,-4", sideways(deep(colour), colour, tint(colour, 0.3)), 11, 9, 7);
  disc(86, -4, 5, tint(colour, 0.7));
});

export const anemone = motif((colour: string) => {
  blob("-50,-6 50,-6 42,50 -42,50", downwards("#c858b0", "#58207c"));
  for (const size of [1, 0.8, 0.55]) {
    times(24 * size, (_, t) =>
      tentacle((t - 0.5) * 80, 16 - size * 26, about(size, 0.1), about(-200 + t * 220, 12), colour),
    );
  }
});

export const polyps = motif((colour: string) => {
  fill(scalloped(ring(0, -10, 48, 30, 10, 0.1)), deep(colour, 0.55));
  const mouths = times(20, (index): Point => {
    const [x, y] = polar(0, 0, 10 * Math.sqrt(index), index * 137.5);
    return [x, y * 0.66 - 14];
  });
  florets(mouths, [colour, tint(colour, 0.25), deep(colour, 0.2)], 9);
});

export const weed = motif((colour: string) => {
  times(7, (_, t) => {
    const height = between(110, 200);
    const blade = times(
      6,
      (_, up): Point => [
        (t - 0.5) * (30 + up * 80) + sin(up * 420 + t * 120) * 12 * up,
        -up * height,
      ],
    );
    taper(blade, pick([colour, tint(colour, 0.25), shade(colour)]), 5, 12, 10, 1);
  });
});

export const starfish = motif((colour: string) => {
  rosette(5, () => {
    fill(smooth("-4,-13! 20,-9 48,0 20,9 -4,13!"), colour);
    line("M8 0h.1m9 0h.1m9 0h.1m9 0h.1", tint(colour, 0.7), 4);
  });
});
