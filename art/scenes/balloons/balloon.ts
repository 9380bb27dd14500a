import {
  blob,
  curve,
  dashed,
  fill,
  glow,
  line,
  outlined,
  oval,
  poly,
  rect,
} from "../../kit/brush.ts";
import { shade } from "../../kit/colour.ts";
import { cos, lerp, type Point, sin, steps, times } from "../../kit/geometry.ts";
import { smooth, straight } from "../../kit/path.ts";
import { nth } from "../../kit/random.ts";
import { motif, sideways } from "../../kit/sheet.ts";
import { walker } from "../../motifs/people.ts";

const GORES = 12;
const BANDS = 14;

/** Which of a balloon's colours each panel takes. */
const DESIGNS = {
  stripes: (gore: number) => gore,
  spiral: (gore: number, band: number) => (gore + band) / 2,
  hoops: (_: number, band: number) => band / 2,
  zigzag: (_: number, band: number) => band / 2,
  chequer: (gore: number, band: number) => (band > 3 && band < 10 ? 1 + ((gore + band) % 2) : 0),
};

/** A point on the envelope: a sphere of radius 200 that runs into a cone. */
function surface(gore: number, band: number): Point {
  const t = Math.min(1, Math.max(0, band / BANDS));
  const round = t < 0.7;
  const angle = (t / 0.7) * 128;
  const radius = round ? 200 * sin(angle) : lerp(157.6, 40, (t - 0.7) / 0.3);
  const y = round ? -200 * cos(angle) : lerp(123, 262, (t - 0.7) / 0.3);
  const longitude = (gore / GORES) * 180;
  return [-radius * cos(longitude), y - radius * sin(longitude) * 0.1 * t];
}

const seam = (gore: number) => steps(0, BANDS, 1).map((band) => surface(gore, band));

const basket = motif(() => {
  line("M-40 262-26 326M40 262 26 326M-14 262l4 64M14 262l-4 64", "#4a3038", 1.6);
  glow(0, 268, 60, "#ffd060", 0.9);
  blob("0,252! 9,280 0,294 -9,280", "#fff0a0");
  rect(-9, 292, 18, 7, "#4a3038");
  walker(-11, 352, -0.52, 0, "#2c6596", 2);
  walker(11, 352, 0.52, 0, "#d83c48", 3);
  poly("-29,326 29,326 25,362 -25,362", "#b87840");
  dashed("M-26 336h52M-23 343h48M-25 350h50M-22 357h46", "#7a4628", 3, 4);
  rect(-32, 322, 64, 8, "#6a3828", 4);
  for (const x of [-29, 29]) oval(x, 346, 5, 8, "#f0d8a8");
});

const OUTLINE = smooth([...seam(GORES), ...seam(0).reverse().slice(0, -1)]);

/** The swell of each gore and the light on the whole, which every design shares. */
const shading = motif(() => {
  times(GORES, (gore) => {
    poly([...seam(gore + 0.6), ...seam(gore + 1).reverse()], "#48144018");
    line(smooth(seam(gore), false), "#48144044", 1.2);
  });
  for (const band of steps(2, 12, 2))
    curve(
      steps(0, GORES, 2).map((gore) => surface(gore, band)),
      "#ffffff38",
      1.2,
    );
  fill(OUTLINE, sideways("#fff0c066", "#fff0c000", "#58186011", "#48186077"));
});

export const balloon = motif((design: keyof typeof DESIGNS, colours: string[]) => {
  const panels = new Map<string, string>();
  const slant = (gore: number) => (design === "zigzag" ? (gore % 2) * 1.3 - 0.6 : 0);
  times(GORES, (gore) => {
    for (const band of steps(design === "zigzag" ? -1 : 0, BANDS, 1)) {
      const colour = nth(colours, DESIGNS[design](gore, band));
      const corner = (across: number, down: number) =>
        surface(gore + across, band + down + slant(gore + across));
      const panel = straight([corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)]);
      panels.set(colour, (panels.get(colour) ?? "") + panel);
    }
  });
  for (const [colour, path] of panels) outlined(path, colour, colour, 1.2);
  shading(0, 0, 1, 0);
  oval(0, 261, 41, 9, shade(nth(colours, 0), 0.5));

  basket(0, 0, 1, 0);
});
