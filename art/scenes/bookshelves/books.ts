import { dashed, line, oval, poly, rect } from "../../kit/brush.ts";
import { palette, shade, tint } from "../../kit/colour.ts";
import { times } from "../../kit/geometry.ts";
import { about, between, chance, pick } from "../../kit/random.ts";
import { motif, place, sideways } from "../../kit/sheet.ts";

export const GILT = "#f0c468";
const CLOTHS = palette("#a82c34 #1c6860 #d89830 #2c4478 #e8d4a8 #782848 #c85830 #588048 #4888a0");

/** A spine 24 wide and 100 tall, standing on its origin. */
const spine = motif((cloth: string, binding: number) => {
  rect(
    0,
    -100,
    24,
    100,
    sideways(shade(cloth, 0.2), tint(cloth, 0.14), cloth, shade(cloth, 0.45)),
    2.5,
  );
  const ink = cloth === "#e8d4a8" || cloth === "#d89830" ? "#68302c" : GILT;
  line("M2-92h20M2-8h20", ink, 1.6);
  if (binding === 0) {
    rect(3, -80, 18, 22, shade(cloth, 0.6));
    line("M7-73h10m-9 7h8M2-46h20M2-28h20", GILT, 1.6);
  } else if (binding === 1) {
    dashed("M12-80v50", ink, 5, 3, 2);
    poly("12,-25 17,-19 12,-13 7,-19", ink);
  } else if (binding === 2) {
    oval(12, -62, 7, 13, "#f8ecc8");
    line("M2-87h20M2-13h20M9-65h6m-6 5h6", "#68302c", 1.4);
  } else {
    line("M12-82l6 8-12 14 12 14-12 14 6 8 6-8L6-46l12-14L6-74z", ink, 1.2);
  }
});

const volume = (x: number, y: number, size: number, turn: number) =>
  spine(x, y, size, turn, pick(CLOTHS), pick([0, 1, 2, 3]));

/** Fills a length of shelf with odd volumes and matching sets. */
export function shelve(left: number, right: number, y: number): void {
  let x = left;
  while (x < right - 22) {
    const [cloth, binding, size] = [
      pick(CLOTHS),
      pick([0, 1, 2, 3]),
      Math.round(between(17, 25)) / 20,
    ];
    const count = Math.min(
      chance(0.25) ? pick([3, 4]) : 1,
      Math.floor((right - x + 6) / (24 * size)),
    );
    times(count, (index) => spine(x + index * 24 * size, y, size, 0, cloth, binding));
    x += Math.max(1, count) * 24 * size;
  }
}

/** A pile of books lying flat, about the middle of its base. */
export function pile(x: number, y: number, count: number, size: number): void {
  place(x, y, size, 0, () =>
    times(count, (index) => volume(about(-50, 7), -24 - index * 23.5, 1, 90)),
  );
}
