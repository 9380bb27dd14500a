import { line, rect } from "../../kit/brush.ts";
import {
  contains,
  corners,
  distance,
  heading,
  moved,
  type Point,
  polar,
  ring,
  scatter,
  steps,
  xy,
} from "../../kit/geometry.ts";
import { about, nth, pick } from "../../kit/random.ts";
import { outwards, SQUARE } from "../../kit/sheet.ts";
import { dots } from "../../kit/texture.ts";
import { floret } from "../../motifs/flowers.ts";
import { cockerel } from "./bird.ts";
import {
  berries,
  bloom,
  bud,
  FIRE,
  HONEY,
  LACQUER,
  LEAF,
  plume,
  ROSE,
  SKY,
  sprig,
} from "./brushwork.ts";

const BLOOMS = [
  [200, 200, 1.12, FIRE],
  [1200, 200, 0.95, HONEY],
  [200, 1200, 1.12, SKY],
  [1200, 1200, 1.12, FIRE],
  [640, 180, 0.8, SKY],
  [190, 690, 0.98, ROSE],
  [470, 1225, 0.8, HONEY],
  [900, 1210, 0.92, ROSE],
  [250, 950, 0.62, HONEY],
  [220, 450, 0.55, SKY],
  [1270, 520, 0.56, ROSE],
  [1250, 930, 0.62, SKY],
  [900, 130, 0.5, FIRE],
] as const;
/** Where the bird stands, which the small strokes keep out of. */
const BIRD =
  "350,400 390,260 560,260 560,440 680,620 690,400 800,270 1000,240 1140,390 1210,720 1170,900 1080,1020 940,1060 840,940 740,980 770,1140 500,1140 540,960 380,780";

function border(): void {
  line("M0 0h1400v1400H0z", nth(FIRE, 0), 98);
  line("M52 52h1296v1296H52z", nth(HONEY, 2), 4);
  for (const turn of [0, 90, 180, 270])
    for (const [index, across] of steps(-676, 660, 33.8).entries()) {
      const [x, y] = nth(moved([[across, -675]], 700, 700, 1, turn), 0);
      if (index % 4 === 0)
        floret(x, y, 0.38, turn, nth([nth(SKY, 2), "#fff8e0", nth(ROSE, 2)], index / 4), 6);
      else sprig(x, y, 0.9, turn, nth(index % 2 ? HONEY : LEAF, 2));
    }
}

export function rooster(): void {
  rect(...SQUARE, outwards("#2c1838", LACQUER, LACQUER));
  const taken: (readonly [Point, number])[] = BLOOMS.map(([x, y, size]) => [[x, y], size * 108]);
  const free = (at: Point, room: number) =>
    Math.max(Math.abs(at[0] - 700), Math.abs(at[1] - 700)) < 650 - room &&
    ring(at[0], at[1], room * 0.7, room * 0.7, 6).every((edge) => !contains(BIRD, edge)) &&
    taken.every(([centre, radius]) => distance(centre, at) > radius + room);
  const claim = (at: Point, room: number) => free(at, room) && taken.push([at, room]) > 0;

  // Leaves and buds spring from each flower wherever they have room, and then smaller and smaller things fill the gaps.
  for (const size of [1, 0.7])
    for (const [x, y, radius] of BLOOMS)
      for (const [index, angle] of steps(about(0, 20), 360, 13).entries()) {
        if (!claim(polar(x, y, radius * 104 + 62 * size, angle), 40 * size)) continue;
        taken.push([polar(x, y, radius * 104 + 112 * size, angle), 24 * size]);
        const [rootX, rootY] = polar(x, y, radius * 88, angle);
        if (index % 4 === 3)
          bud(
            ...xy(polar(x, y, radius * 104, angle)),
            size * 0.95,
            angle,
            pick([FIRE, ROSE, HONEY, SKY]),
          );
        else plume(rootX, rootY, size, angle, LEAF);
      }
  for (const [x, y, size, tones] of BLOOMS)
    bloom(x, y, size, x, tones, tones === HONEY ? FIRE : HONEY);
  for (const at of scatter(corners(SQUARE), 14))
    if (claim(at, 50)) bloom(at[0], at[1], 0.44, at[0], pick([FIRE, HONEY, ROSE]), SKY);
  for (const at of scatter(corners(SQUARE), 14))
    if (claim(at, 29))
      berries(
        at[0],
        at[1],
        0.76,
        0,
        pick([nth(FIRE, 1), nth(FIRE, 1), nth(SKY, 1), nth(HONEY, 1)]),
      );
  for (const at of scatter(corners(SQUARE), 9))
    if (claim(at, 16))
      sprig(at[0], at[1], 0.9, heading([700, 700], at), pick([...LEAF.slice(1, 3), nth(HONEY, 1)]));
  dots(
    scatter(corners(SQUARE), 9).filter((at) => claim(at, 8)),
    [nth(HONEY, 2), "#fff8e0"],
    5,
  );
  cockerel();
  border();
}
