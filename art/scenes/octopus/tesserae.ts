import { nearer } from "../../kit/cells.ts";
import { shade, tint } from "../../kit/colour.ts";
import {
  beside,
  bounds,
  contains,
  distance,
  heading,
  moved,
  type Point,
  type Station,
  scatter,
  times,
  towards,
} from "../../kit/geometry.ts";
import { straight } from "../../kit/path.ts";
import { Batch } from "../../kit/pen.ts";
import { about, nth, pick } from "../../kit/random.ts";

/** An area of a mosaic, and the colour of the stone at each point of it. */
export type Area = readonly [outline: readonly Point[], stone: (at: Point) => string];

interface Tessera {
  at: Point;
  angle: number;
  size: number;
}

const GROUT = 1.5;
const BUCKET = 24;

/** Stones that have been set, filed by where they lie. */
class Bed {
  readonly all: Tessera[] = [];
  private readonly buckets = new Map<number, Tessera[]>();

  near([x, y]: Point): Tessera[] {
    const home = Math.floor(x / BUCKET) + 1000 * Math.floor(y / BUCKET);
    return [-1001, -1000, -999, -1, 0, 1, 999, 1000, 1001].flatMap(
      (step) => this.buckets.get(home + step) ?? [],
    );
  }

  /** Sets a stone, unless another lies within `room` of its size. */
  set(stone: Tessera, room: number): void {
    if (
      this.near(stone.at).some(
        ({ at, size }) => distance(at, stone.at) < (room * (size + stone.size)) / 2,
      )
    )
      return;
    const home = Math.floor(stone.at[0] / BUCKET) + 1000 * Math.floor(stone.at[1] / BUCKET);
    this.buckets.set(home, [...(this.buckets.get(home) ?? []), stone]);
    this.all.push(stone);
  }
}

/** A polygon's edge as close stations. */
function walk(outline: readonly Point[]): Station[] {
  return outline.flatMap((from, index) => {
    const to = nth(outline, index + 1);
    const count = Math.ceil(distance(from, to) / 1.5);
    return times(count, (step) => {
      const [x, y] = towards(from, to, step / count);
      return { x, y, angle: heading(from, to), t: 0, index };
    });
  });
}

/** Lays stones in rows that follow every visible edge, as a mosaicist does. Areas run back to front. */
export function tessellate(areas: readonly Area[], sizeAt: (at: Point) => number): void {
  const boxes = areas.map(([outline]) => bounds(outline));
  const covers = (index: number, at: Point) => {
    const [x, y, width, height] = nth(boxes, index);
    const near = at[0] >= x && at[0] <= x + width && at[1] >= y && at[1] <= y + height;
    return near && contains(nth(areas, index)[0], at);
  };
  const frontFirst = [...areas.keys()].reverse();
  const top = (at: Point) => frontFirst.find((index) => covers(index, at)) ?? -1;
  const edges = areas
    .map(([outline], index) => walk(outline).filter(({ x, y }) => top([x, y]) <= index))
    .reverse();
  const bed = new Bed();
  const [, , width, height] = nth(boxes, 0);
  const lay = (row: number, room: number) => {
    for (const edge of edges)
      for (const side of [1, -1])
        for (const station of edge) {
          const size = sizeAt([station.x, station.y]);
          const at = beside(station, side * (row + 0.5) * size);
          if (Math.min(...[at[0], at[1], width - at[0], height - at[1]]) > 0)
            bed.set({ at, angle: station.angle, size }, room);
        }
  };
  times(9, (row) => {
    lay(row, 0.96);
    lay(row, 0.72);
  });
  for (const at of scatter(nth(areas, 0)[0], 5))
    bed.set({ at, angle: bed.near(at)[0]?.angle ?? 0, size: sizeAt(at) }, 0.7);

  const stones = new Batch();
  for (const { at, angle, size } of bed.all) {
    const square = moved("-1,-1 1,-1 1,1 -1,1", at[0], at[1], size * 0.56, about(angle, 4));
    const cut = bed
      .near(at)
      .reduce(
        (edge, other) => (other.at === at ? edge : nearer(edge, at, other.at, GROUT)),
        square,
      );
    const chipped = cut.filter((corner, index) => distance(corner, nth(cut, index + 1)) > 2.2);
    if (chipped.length < 3 || top(at) < 0) continue;
    const colour = nth(areas, top(at))[1](at);
    stones.add(
      pick([colour, colour, tint(colour, 0.14), shade(colour, 0.1)]),
      straight(chipped.map(([x, y]) => [Math.round(x), Math.round(y)])),
    );
  }
  stones.fill();
}
