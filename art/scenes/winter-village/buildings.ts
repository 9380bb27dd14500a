import {
  blob,
  curve,
  dashed,
  disc,
  ellipse,
  fill,
  glow,
  line,
  outlined,
  poly,
  rect,
  taper,
} from "../../kit/brush.ts";
import { palette, shade, tint } from "../../kit/colour.ts";
import { along, type Point, steps, times } from "../../kit/geometry.ts";
import { arch, straight } from "../../kit/path.ts";
import { about, chance, nth } from "../../kit/random.ts";
import { downwards, motif, sideways, stretch } from "../../kit/sheet.ts";
import { dots, flecks } from "../../kit/texture.ts";

export const SNOW = "#fafcff";
export const SNOW_SHADE = "#b4cce8";
const BAUBLES = palette("#ffd858 #f04848 #fff8e0 #58c8f0");
const BEAM = "#48282c";

const litWindow = motif(() => {
  glow(0, 12, 30, "#ffc048", 0.5);
  outlined("M-9 0H9V24H-9z", downwards("#fff0a0", "#ffb038"), BEAM, 2);
  line("M0 0v24M-9 11H9", BEAM, 1.4);
  line("M-11 26h22", SNOW, 3.5);
});

export const chalet = motif((wall: string, timbered: boolean) => {
  taper("62,-172 54,-200 72,-228 60,-262", "#ffffff66", 6, 15, 20, 2);
  rect(50, -84, 72, 84, shade(wall, 0.32));
  poly("-54,0 -54,-86 0,-152 54,-86 54,0", wall);
  if (timbered)
    line(
      "M-52 0V-86H52V0M-52-46H52M-30-114h60M0-150v36M-16-86l32 40m0-40-32 40M-16-86v40m32 0v-40M54-46h68",
      BEAM,
      3.5,
    );
  else dashed("M0 0V-88", "#2a144033", 108, 1.5, 8);
  line("M62-76h70", BEAM, 5);
  outlined(
    straight("0,-156 74,-154 134,-82 62,-82"),
    downwards(SNOW, SNOW, "#d0e0f8"),
    "#f0f6ff",
    7,
  );
  line("M44-130q20 5 40 0M62-108q22 6 44 0M74-92q18 4 36 0", SNOW_SHADE, 2);
  rect(54, -168, 16, 26, "#a84840");
  line("M52-141h20", "#d0e0f8", 4);
  line("M53-169h18", SNOW, 7);
  line("M-60-80 0-150 60-80", BEAM, 8);
  line("M-64-83 0-158 64-83", SNOW, 10);
  flecks(
    steps(68, 130, 8).map((x) => [x, -80] as const),
    ["#e0f0ff"],
    13,
    0.2,
    [90, 0],
  );
  for (const x of [-33, 33]) for (const y of [-78, -36]) litWindow(x, y, 1, 0);
  for (const x of [74, 102]) litWindow(x, -42, 0.9, 0);
  litWindow(0, -112, 0.8, 0);
  outlined(arch(-12, -38, 24, 38), timbered ? "#c03038" : "#28685c", BEAM, 2);
  line(ellipse(0, -24, 5), "#78b868", 3);
  dots(
    along("-56,-74 0,-138 56,-74", 13).map(({ x, y }) => [x, y] as const),
    BAUBLES,
    4.5,
  );
  blob("-72,8! -46,-7 -16,2 30,0 80,-8 136,8! 30,14", downwards("#fff4dc", "#fff4dc00"));
});

export function church(): void {
  rect(20, -110, 150, 110, "#c8b0b0");
  poly("10,-180 150,-180 184,-104 10,-104", downwards(SNOW, SNOW_SHADE));
  line("M50-160q40 6 80 0M70-136q40 6 84 0", SNOW_SHADE, 2.4);
  for (const x of [54, 92, 130])
    outlined(arch(x, -86, 22, 56), downwards("#ffe888", "#f88838"), BEAM, 2);
  rect(-38, -250, 76, 250, sideways("#fff0dc", "#f0dcc8", "#c8b0b0"));
  fill(
    "M-42-250C-66-300-14-310-8-340L0-392 8-340C14-310 66-300 42-250z",
    sideways("#68c0a8", "#28786c"),
  );
  fill(
    "M-46-284C-36-308-12-312-8-340L0-380 8-340C10-320 24-312 32-304Q0-312-12-296-30-300-46-284",
    SNOW,
  );
  line("M-42-250h84M-41-176h82M-41-110h82", SNOW, 6);
  line("M0-390v-26m-8 9h16", "#ffd858", 3);
  for (const x of [-24, 6]) outlined(arch(x, -234, 18, 44), "#ffc858", BEAM, 2);
  outlined(ellipse(0, -143, 21), "#fff8d8", BEAM, 3);
  line("M0-158v15l9 6", BEAM, 2.4);
  outlined(arch(-18, -64, 36, 64), "#c03038", BEAM, 3);
}

/** A snow-laden fir, 200 tall. */
export const fir = motif((green: string) => {
  rect(-6, -20, 12, 24, BEAM);
  poly("-54,-16 0,-200 54,-16", shade(green, 0.4));
  const boughs = steps(-196, -36, 13).flatMap((y) =>
    steps(-1, 1, 24 / (y + 214)).map((share): Point => [share * (y + 200) * 0.28, about(y, 5)]),
  );
  const droop = ([x, y]: Point) => 90 - (x / (y + 215)) * 170;
  flecks(boughs, [green, tint(green, 0.12)], 28, 0.25, droop);
  flecks(
    boughs.filter(([x]) => chance(x < 0 ? 0.62 : 0.36)),
    [SNOW, SNOW, SNOW_SHADE],
    21,
    0.34,
    droop,
  );
});

export function festiveTree(): void {
  glow(0, -130, 230, "#ffd068", 0.65);
  rect(-9, -30, 18, 32, BEAM);
  times(7, (tier) => {
    const [y, half] = [-24 - tier * 33, 96 - tier * 12.5];
    poly(`${-half},${y} 0,${y - 66} ${half},${y}`, "#144840");
    flecks(
      steps(-half, half, 5).map((x) => [x * 0.85, y - 16] as const),
      ["#207050", "#389060", "#144840"],
      24,
      0.2,
      ([x]) => 90 - (x / half) * 55,
    );
  });
  times(6, (tier) => {
    const [y, half] = [-40 - tier * 36, 82 - tier * 13];
    const swag = `${-half},${y - 14} 0,${y + 2} ${half},${y - 6}`;
    curve(swag, "#ffd858", 2);
    for (const { x, y: at, index } of along(swag, 8 - tier))
      disc(x, at + 6, 5.5, nth(BAUBLES, index + tier));
  });
  glow(0, -290, 60, "#fff0a0", 0.9);
  poly("0,-312 6,-296 22,-295 9,-285 14,-269 0,-278 -14,-269 -9,-285 -22,-295 -6,-296", "#ffe068");
}

export function railway(): void {
  const spans = steps(0, 440, 74).map((x) => `H${x + 12}V52a25 25 0 0 1 50 0V170`);
  fill(`M0 0V170${spans.join("")}H460V0z`, downwards("#b08c98", "#9890b8"));
  dashed("M0 9h460M8 20h452", "#c8d0e888", 6, 14, 4);
  line("M0 0h460", SNOW, 5);
  for (const x of [90, 164, 238]) {
    rect(x, -36, 68, 28, "#28685c", 3);
    dashed(`M${x + 7}-25h56`, "#ffd858", 11, 9, 6);
    line(`M${x}-37h68`, SNOW, 5);
  }
  fill("M312-8V-44h26v14h30v-16h11v16h9L396-8z", "#d03038");
  rect(318, -38, 13, 11, "#ffd858");
  dots(
    steps(102, 386, 21).map((x) => [x, -7] as const),
    ["#282038"],
    11,
  );
  for (const { x, y, t } of along("372,-56 330,-86 220,-98", 11))
    disc(x, about(y, 5), 7 + t * 13, t < 0.5 ? "#ffffffdd" : "#ffffff88");
}

export const streetLamp = motif(() => {
  stretch(0, 0, 1, 0.26, () => glow(0, 0, 110, "#ffd880", 0.95));
  glow(0, -128, 74, "#ffc848", 0.8);
  line("M0 0v-114M-7 0H7", BEAM, 5);
  outlined("M-7-114-12-140H12L7-114z", "#fff0a0", BEAM, 2.4);
  fill("M-16-140q16-22 32 0z", SNOW);
  fill("M0-96-13-104v16L13-104v16z", "#d83038");
});
