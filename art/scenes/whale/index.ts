import { disc, ellipse, fill, rect } from "../../kit/brush.ts";
import { mix, palette, shade, tint } from "../../kit/colour.ts";
import {
  along,
  beside,
  blended,
  cos,
  heading,
  moved,
  type Point,
  points,
  ring,
  sin,
  steps,
  times,
  traced,
  xy,
} from "../../kit/geometry.ts";
import { scalloped, smooth, straight, swollen } from "../../kit/path.ts";
import { star } from "../../kit/pen.ts";
import { about, between, nth } from "../../kit/random.ts";
import { clip, place } from "../../kit/sheet.ts";
import { dots, flecks } from "../../kit/texture.ts";
import { anemone, antlers, cut, jellyfish, kelp, minnow, piece, starfish } from "./paper.ts";

const DEPTHS = palette("#8ce0d4 #58c8c8 #34acbc #2490b0 #1c74a0 #185c90 #164680 #14346c");
const WARM = palette("#f87c64 #fcb040 #f490b0 #fcd878");

function sky(): void {
  rect(0, 0, 1200, 480, "#f49080");
  palette("#f8a080 #fab488 #fcc890 #fddca0").forEach((colour, index) => {
    const [across, down] = [740 - index * 150, 620 - index * 120];
    cut(scalloped(ring(760, 330, across, down, 44 - index * 7)), colour, 7);
    flecks(ring(760, 330, across - 22, down - 18, 88 - index * 14), ["#fff4dc"], 26, 0.3, (at) =>
      heading(at, [760, 330]),
    );
    if (index < 3)
      dots(
        ring(760, 330, across - 86, down - 70, 110 - index * 20),
        [mix(colour, "#e04848", 0.4)],
        8,
      );
  });
  cut(straight(star(760, 300, 190, 20, 0.68)), "#f89838", 7);
  cut(ellipse(760, 300, 112), "#fcc840");
  cut(ellipse(760, 300, 80), "#fde078", 5);
  flecks(ring(760, 300, 62, 62, 16), ["#f89838"], 26, 0.3, (at) => heading(at, [760, 300]));
  dots(ring(760, 300, 96, 96, 28), ["#fff4dc"], 8);
  for (const [x, y, size] of [
    [170, 110, 1.05],
    [1060, 120, 0.9],
    [500, 70, 0.6],
    [1120, 300, 0.6],
  ] as const)
    place(x, y, size, 0, () => {
      cut(`${scalloped("-130,30 -90,-10 -30,-44 50,-30 100,0 140,30", false)}z`, "#fde8dc");
      cut(`${scalloped("-60,46 -20,10 50,4 100,22 130,46", false)}z`, "#fffaf0");
    });
  for (const [x, y] of points("420,170 480,210 950,210 90,270"))
    cut(
      smooth(moved("-34,-8! -14,-14 0,0! 16,-18 38,-18! 16,-6 0,12! -14,-2", x, y)),
      "#fffaf0",
      5,
    );
}

function boat(): void {
  cut("M-3-10v-190h6v190z", "#6c3c38", 4);
  piece("10,-24! 10,-190! 70,-110 104,-24!", "#fffaf0");
  piece("-10,-24! -10,-166! -92,-24!", "#e85048");
  fill("M10-60h82l6 16H10zM10-100h65l7 16H10z", "#2490b0");
  cut("M3-200l40 10-40 12z", "#e85048", 3);
  piece("-112,-14! 122,-14! 80,40! -80,40!", "#23407c");
  dots(points("-50,4 -16,4 18,4 52,4"), ["#fcd878"], 12);
}

function water(): void {
  DEPTHS.forEach((colour, index) => {
    const top = 380 + index * 44 + index * index * 14;
    const level = (x: number) => top + index * 9 * sin(x * 0.42 + index * 95);
    const crests = steps(-120 + (index % 2) * 50, 1300, 100).flatMap((x): Point[] =>
      index < 3
        ? [
            [x, level(x) + 14],
            [x + 34, level(x) - 8],
            [x + 76, level(x) - 24, true],
            [x + 68, level(x) + 2],
          ]
        : [[x, level(x)]],
    );
    cut(
      smooth([...crests, [1300, top + 400, true], [-120, top + 400, true]]),
      colour,
      index < 3 ? -5 : -8,
    );
    const slits = steps(34, 40 + index * 26, 30).flatMap((down) =>
      steps(about(-40, 30), 1220, 58).map((x): Point => [x, level(x) + down]),
    );
    flecks(
      slits,
      [tint(colour, 0.24), shade(colour, 0.16)],
      34,
      0.16,
      ([x]) => index * 4 * cos(x * 0.42 + index * 95),
    );
    if (index === 0) place(330, 376, 1, -4, boat);
  });
}

/** A humpback that swims to the left. */
function humpback(skin: string): void {
  piece("-150,90! -110,190 -30,250! -50,170 -60,90!", shade(skin, 0.3));
  const body =
    "-440,-14 -390,-84 -240,-134 -60,-132 80,-100! 126,-122! 132,-84! 240,-66 316,-96 340,-160 280,-190 216,-256! 300,-262 370,-216! 420,-276 506,-286! 476,-214 410,-160 384,-50 280,60 90,146 -130,166 -330,110";
  piece(body, skin, 16);
  clip(smooth(body), () => {
    const [jaw, belly] = [
      "-460,-10 -340,6 -230,40 -60,70 140,70 320,0",
      "-440,80 -330,140 -200,180 -60,186 120,160 320,30",
    ];
    piece([...points(jaw), [330, 60, true], [0, 240, true], [-470, 160, true]], "#f8f0e0", -4);
    fill(
      times(7, (_, t) =>
        smooth(swollen(blended(jaw, belly, 0.14 + t * 0.7, 6), [1, 7, 7, 5, 0])),
      ).join(""),
      "#8cb4cc",
    );
    for (const [row, colour] of [mix(skin, "#58a0f0", 0.5), "#58c8c8", "#fcd878"].entries()) {
      const back = moved("-270,-88 -180,-108 -40,-104 100,-70 230,-36 320,-62", row * 44, row * 28);
      const scales = along(back, 22 - row * 3)
        .slice(0, 22 - row * 6)
        .map((at) =>
          smooth(
            moved("-12,0! 2,-9 14,0 2,9", at.x, at.y, 1.15 - at.t * 0.5 - row * 0.15, at.angle),
          ),
        );
      cut(scales.join(""), colour, 2);
    }
  });
  for (const [index, { x, y }] of along("-180,4 -40,10 120,16 260,-10", 9).entries())
    anemone(x, y, 0.36 - index * 0.015, 0, nth(WARM, index));
  dots(points("-400,-44 -376,-58 -350,-68 -372,-34 -344,-44"), [tint(skin, 0.4)], 9);
  cut(ellipse(-250, -2, 17), "#f8f0e0", 2);
  disc(-252, -2, 11, "#101c40");
  disc(-255, -6, 3.5, "#fff");
  piece("-150,60 -70,56 0,150 110,250! 20,250 -100,170", mix(skin, "#3c78d8", 0.35), 10);
  dots(traced("-120,110 -80,168 -20,212 50,238", 9, false), ["#f8f0e0"], 9);
  flecks(
    points("300,-236 326,-222 346,-200 456,-254 430,-232 408,-206"),
    [tint(skin, 0.4)],
    24,
    0.3,
    ([x]) => (x < 370 ? -150 : -40),
  );
}

function seabed(): void {
  for (const [x, height] of [
    [60, 760],
    [150, 400],
    [1140, 720],
    [1040, 420],
  ] as const)
    kelp(x, 1500, height, height > 500 ? "#38b090" : "#78cc88");
  palette("#4c3c94 #8048a0 #c05898").forEach((colour, row) => {
    const level = (x: number) => 1430 + row * 66 - 110 * ((x - 600) / 600) ** 2;
    for (const x of steps(70 + row * 70, 1200, 230)) {
      if (row === 1) kelp(x + 110, level(x) + 40, 170, "#58c8a8");
      antlers(x, level(x) + 20, 62 - row * 8, nth(WARM, x / 230 + row));
    }
    cut(
      `${scalloped(
        steps(-40, 1280, 66).map((x): Point => [x, about(level(x), 10)]),
        false,
      )}V1640H-40z`,
      colour,
      -7,
    );
    dots(
      steps(0, 1200, 22).map((x, index): Point => [x, level(x) + 22 + (index % 2) * 14]),
      [tint(colour, 0.35)],
      7,
    );
  });
  for (const [index, [x, y]] of points(
    "70,1520 190,1560 330,1545 520,1570 690,1560 880,1555 1010,1550 1130,1510",
  ).entries())
    (index % 3 === 1 ? starfish : anemone)(x, y, about(0.9, 0.15), about(0, 20), nth(WARM, index));
}

export function whale(): void {
  sky();
  water();
  for (const [spine, colour] of [
    ["330,640 460,590 600,585 730,620", "#fcd878"],
    ["640,1290 800,1220 940,1120 1010,1000", "#f89c74"],
  ] as const)
    for (const at of along(spine, 14))
      minnow(...xy(beside(at, nth([-34, 4, 38], at.index))), about(0.9, 0.15), at.angle, colour);
  place(590, 860, 1.02, -6, () => humpback("#202c68"));
  place(430, 1205, 0.4, 6, () => humpback("#6c8cd0"));
  jellyfish(1100, 760, 0.8, 10, "#f490b0");
  jellyfish(880, 1040, 0.62, -8, "#f8b8d0");
  jellyfish(120, 620, 0.6, -8, "#fcd878");
  cut(
    times(16, (_, t) => ellipse(about(230, 14 + t * 50), 750 - t * 220, between(3, 9))).join(""),
    "#e0faf4",
    3,
  );
  seabed();
}
