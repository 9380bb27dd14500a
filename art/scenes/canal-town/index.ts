import { dashed, disc, fill, line, rect } from "../../kit/brush.ts";
import { palette } from "../../kit/colour.ts";
import { corners, inOval, points, scatter, steps, times, xy } from "../../kit/geometry.ts";
import { straight } from "../../kit/path.ts";
import { star } from "../../kit/pen.ts";
import { about, chance, nth, pick } from "../../kit/random.ts";
import { downwards, PAGE, place } from "../../kit/sheet.ts";
import { dots, flecks } from "../../kit/texture.ts";
import { walker } from "../../motifs/people.ts";
import { basilica, bridge, campanile, house } from "./buildings.ts";
import {
  barge,
  COATS,
  carousel,
  fountain,
  gondola,
  mooringPost,
  parasol,
  sailingBoat,
  shadeTree,
} from "./life.ts";
import { block, fine, onGround, seen, walls } from "./view.ts";

const WALLS = palette("#fcd060 #f89880 #fce4c0 #88c8d8 #f4a8b8 #e86858 #a8d098 #fcb060 #c0a8dc");
const TREES = ["#287050 #58a850 #f8a030", "#287050 #68b058 #b8dc70", "#b84888 #f080b0 #fcd8e4"].map(
  palette,
);
/** Islands lie on a grid, this far apart, and reach this far from their middles. */
const PITCH = 460;
const REACH = 152;

/** Something that stands on the ground, to be drawn when all that is behind it has been. */
type Standing = readonly [u: number, v: number, draw: (x: number, y: number) => void];

function quay(paving: string): void {
  onGround(-22, () => rect(-REACH - 4, -REACH - 4, REACH * 2 + 22, REACH * 2 + 22, "#0c587055"));
  walls(REACH, -16, (light) => {
    fine.rect(0, -16, REACH * 2, 16, light("#d89078"));
    dashed(`M0-4h${REACH * 2}M8-10h${REACH * 2 - 8}`, light("#b86858"), 4, 12, 3);
    line(`M0 1h${REACH * 2}`, "#e8fcf4", 2);
  });
  onGround(0, () => {
    fine.rect(-REACH, -REACH, REACH * 2, REACH * 2, paving);
    const joints = steps(-REACH, REACH, 19).map(
      (at) => `M${at} ${-REACH}v${REACH * 2}M${-REACH} ${at}h${REACH * 2}`,
    );
    line(joints.join(""), "#a8807055", 1);
    line(straight(corners([4 - REACH, 4 - REACH, REACH * 2 - 8, REACH * 2 - 8])), "#fffaec", 6);
  });
}

const stroller = (u: number, v: number): Standing => [
  u,
  v,
  (x, y) => walker(x, y, pick([0.3, -0.3]), 0, pick(COATS), pick([0, 1])),
];

function neighbourhood(low: boolean): Standing[] {
  const plots = [-80, 0, 80].flatMap((u) => [-80, 0, 80].map((v) => [u, v] as const));
  return plots.flatMap(([u, v]): Standing[] => {
    const front = u === 80 || v === 80;
    if (front && chance(0.2))
      return points("-20,-18 22,-10 -6,24").map(([du, dv]) => [
        u + du,
        v + dv,
        (x, y) => parasol(x, y, 1, 0, nth(COATS, (Math.abs(u + v * 2) / 80) % 3)),
      ]);
    if (chance(front ? 0.2 : 0.1) || (low && u + v < -100))
      return [
        [u - 30, v - 30, (x, y) => place(x, y + 30, 1, 0, () => block(36, 0, 4, "#78b858"))],
        ...points("-16,-14 18,-6 -8,20").map(
          ([du, dv]): Standing => [
            u + du,
            v + dv,
            (x, y) => shadeTree(x, y - 4, about(0.95, 0.15), 0, pick(TREES)),
          ],
        ),
      ];
    const floors = u === -80 || v === -80 || low ? 2 : pick([2, 3, 3]);
    return [
      [
        u,
        v,
        (x, y) =>
          house(
            x,
            y,
            1,
            0,
            pick(WALLS),
            u === 0 && v === 0 ? floors + 1 : floors,
            pick([0, 1, 2, 3]),
          ),
      ],
    ];
  });
}

function piazza(): Standing[] {
  onGround(0, () => {
    disc(78, 78, 62, "#e88868");
    fill(straight(star(78, 78, 62, 12, 0.7)), "#fffaec");
  });
  return [
    [-56, -56, (x, y) => place(x, y, 1, 0, basilica)],
    [100, -104, (x, y) => place(x, y, 1, 0, campanile)],
    [78, 78, (x, y) => fountain(x, y, 1, 0)],
    ...points("-116,64 -116,116 -64,116 -64,64").map(
      ([u, v]): Standing => [u, v, (x, y) => parasol(x, y, 1, 0, "#e03840")],
    ),
    ...points("-10,50 0,110 10,124 50,-20 110,-20 124,-6 70,4 -24,84 130,126").map(([u, v]) =>
      stroller(u, v),
    ),
  ];
}

function park(): Standing[] {
  onGround(0, () => {
    rect(-126, -126, 252, 252, "#80c058", 10);
    dots(scatter(corners([-120, -120, 240, 240]), 11), palette("#58a048 #58a048 #a8d868"), 3);
    line("M-126 10h252M10-126v252", "#f8e4c8", 24);
    disc(10, 10, 76, "#f8e4c8");
    for (const [u, v] of points("90,90 96,50 50,96"))
      dots(
        times(44, () => inOval(u, v, 20, 20)),
        palette("#e82858 #f8c030 #fff #9848a8"),
        5,
      );
  });
  return [
    [10, 10, (x, y) => place(x, y, 1, 0, carousel)],
    ...points("-100,-100 -50,-104 -104,-50 60,-104 106,-100 108,-50 -104,60 -100,106 -50,108").map(
      ([u, v], index): Standing => [
        u,
        v,
        (x, y) => shadeTree(x, y, about(1.1, 0.15), 0, nth(TREES, index)),
      ],
    ),
    stroller(96, 8),
    stroller(10, 104),
  ];
}

function island(u: number, v: number): Standing[] {
  if (u === 0 && v === 0) return piazza();
  return (u === 0 && v === PITCH) || (u === PITCH && v === -PITCH)
    ? park()
    : neighbourhood(u === PITCH && v === PITCH);
}

function boat(x: number, y: number, mirror: number): void {
  if (chance(0.35)) barge(x, y + 14, mirror, 0, pick(["#e03840", "#289878"]));
  else
    gondola(
      x,
      y + 14,
      mirror,
      0,
      pick(["#242040", "#242040", "#2c68a8"]),
      pick(["#e03840", "#f8a030"]),
    );
}

/** The two canals in front of an island. */
function canals(): Standing[] {
  return [1, -1].flatMap((mirror) => {
    const at = (out: number, across: number, draw: Standing[2]): Standing =>
      mirror > 0 ? [out, across, draw] : [across, out, draw];
    const bridged = chance(0.7);
    const boats = bridged
      ? [[about(196, 4), about(92, 6)]]
      : [
          [196, about(-80, 10)],
          [about(226, 8), about(56, 10)],
        ];
    return [
      ...(bridged
        ? [at(PITCH / 2, -30, (x, y) => bridge(x, y, mirror, 0, PITCH / 2 - REACH + 14))]
        : []),
      ...boats.map(([out = 0, across = 0]) => at(out, across, (x, y) => boat(x, y, -mirror))),
      ...(chance(0.6) ? [-112, -92] : []).map((across) =>
        at(REACH + 14, across, (x, y) =>
          mooringPost(x, y + 16, 1, 0, mirror > 0 ? "#e03840" : "#2c68c0"),
        ),
      ),
      ...times(4, (index) => at(REACH - 16, about(index * 70 - 105, 26), stroller(0, 0)[2])),
    ];
  });
}

export function canalTown(): void {
  rect(...PAGE, downwards("#58c8c4", "#28a8b8", "#1c88a8"));
  flecks(scatter(corners(PAGE), 34, 13), palette("#a8ecdc99 #14789c66 #70d8d0"), 26, 0.09, [0, 3]);
  place(800, 600, 1.14, 0, () => {
    const islands = steps(-2, 2, 1).flatMap((i) =>
      steps(-2, 2, 1).map((j) => [i * PITCH, j * PITCH] as const),
    );
    const standing = islands
      .filter(([u, v]) => Math.abs(u - v) < PITCH * 2.5 && Math.abs(u + v) < PITCH * 3.5)
      .flatMap(([u, v]) => {
        let things: Standing[] = [];
        place(...xy(seen(u, v)), 1, 0, () => {
          quay("#f4e0c4");
          things = [...island(u, v), ...canals()];
          if (u !== -PITCH || v !== -PITCH)
            things.push([
              about(246, 6),
              about(246, 6),
              (x, y) =>
                sailingBoat(
                  x,
                  y + 14,
                  pick([0.7, -0.7]),
                  0,
                  pick(["#e03840", "#f08828", "#2c68c0"]),
                ),
            ]);
        });
        return things.map(([du, dv, draw]): Standing => [u + du, v + dv, draw]);
      });
    for (const [u, v, draw] of standing.sort((a, b) => a[0] + a[1] - b[0] - b[1])) {
      const [x, y] = seen(u, v);
      if (Math.abs(x) < 800 && y > -590 && y < 700) draw(x, y);
    }
  });
}
