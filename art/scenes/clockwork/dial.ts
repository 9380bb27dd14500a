import { dashed, disc, ellipse, fill, glow, line, outlined, poly, rule } from "../../kit/brush.ts";
import { palette, shade, tint } from "../../kit/colour.ts";
import { cos, moved, polar, ring, times, xy } from "../../kit/geometry.ts";
import { lettering } from "../../kit/letters.ts";
import { numbers, scalloped, smooth, straight, whorl } from "../../kit/path.ts";
import { star } from "../../kit/pen.ts";
import { about, between, nth } from "../../kit/random.ts";
import { downwards, mirrored, outwards, place, rosette, spreading } from "../../kit/sheet.ts";
import { dots } from "../../kit/texture.ts";
import { BRASS, COPPER, hole, jewel, plate, STEEL } from "./metal.ts";

const HOURS = "XII I II III IIII V VI VII VIII IX X XI".split(" ");
const GILT = "#f4d478";
/** The stars of the zodiac's figures, in the order that a line joins them. */
const CONSTELLATIONS = [
  "-32,-8 4,-14 26,-2 32,14",
  "-34,-22 -4,0 12,8 34,20 10,-4 -20,-28",
  "-30,-18 28,-22 30,-4 26,18 -26,20 -30,-18",
  "-26,22 0,0 30,14 0,0 -4,-26",
  "-36,16 16,16 14,-4 20,-22 34,-16 20,-22 14,-4 -16,-2 -36,16",
  "-36,-10 -12,-4 6,-18 34,-20 6,-18 10,6 -10,22 -12,-4",
  "-24,22 -18,-8 4,-24 28,-4 14,22 28,-4 -18,-8",
  "34,-22 28,-8 10,-6 0,14 -20,22 -34,10 -26,-2",
  "-30,8 -16,-12 4,-6 14,-22 30,2 14,20 -18,20 -30,8",
  "-34,-14 0,-8 34,-20 10,22 -14,12 -34,-14",
  "-34,18 -26,-8 -8,-18 2,2 16,-10 34,10",
  "-24,-24 -32,20 0,12 22,6 34,14 24,22 22,6",
];

function rim(outer: number, inner: number): void {
  plate(ellipse(0, 0, outer) + hole(0, 0, inner), BRASS, 5);
}

function hours(): void {
  fill(ellipse(14, 22, 480) + hole(0, 0, 440), "#04061877");
  plate(scalloped(ring(0, 0, 462, 462, 72)) + hole(0, 0, 440), BRASS);
  fill(
    ellipse(0, 0, 448) + hole(0, 0, 356),
    spreading(0.3, 0.2, palette("#fffcec #f4e8c8 #d8c498")),
  );
  dashed(ellipse(0, 0, 437), "#2c2038", 12, 2, 9.44);
  line(ellipse(0, 0, 431) + ellipse(0, 0, 443), "#2c2038", 1.2);
  HOURS.forEach((hour, index) => {
    const half = hour.replaceAll("I", "i").replace(/[VX]/g, "ii").length * 1.9;
    lettering(
      hour,
      [-half, 0, half].map((off) => polar(0, 0, 398, index * 30 - 90 + off)),
      44,
      "#241c38",
    );
    const [x, y] = polar(0, 0, 398, index * 30 - 75);
    poly(star(x, y, 18, 4, 0.34), "#b02838");
  });
}

function zodiac(): void {
  const enamels = palette(
    "#a82440 #c85428 #d08c20 #6c9430 #1c8460 #14808c #1c64a8 #2c449c #50349c #7c2c90 #9c2874 #b02858",
  );
  CONSTELLATIONS.forEach((figure, index) => {
    place(0, 0, 1, index * 30, () => {
      const colour = nth(enamels, index);
      poly(
        [...times(7, (_, t) => polar(0, 0, 360, t * 30 - 105)), [0, 0]],
        downwards(tint(colour, 0.1), shade(colour, 0.6), shade(colour, 0.6)),
      );
      dots(
        times(26, () => polar(0, 0, between(272, 350), about(-90, 14))),
        ["#ffffff77"],
        2,
      );
      const stars = moved(figure, 0, -311, 1.25);
      rule(stars, GILT, 1.6);
      fill(stars.map(([x, y]) => straight(star(x, y, 8))).join(""), "#fff8d8");
    });
  });
  rosette(12, () => rule("264,0 360,0", GILT, 5), 15);
  rim(368, 354);
}

function heavens(): void {
  disc(0, 0, 262, outwards("#2c64c0", "#1c3890", "#0c1448"));
  line(
    times(24, (index) => ellipse(...xy(polar(0, 0, 130, index * 15)), 130)).join(""),
    "#f4d47844",
    1,
  );
  times(12, (index) => {
    const [x, y] = polar(0, 0, 222, index * 30 - 90);
    const terminator = 22 * cos(index * 30);
    const waxing = index <= 6 ? 1 : 0;
    outlined(ellipse(x, y, 24), "#101840", GILT, 2);
    fill(
      `M${numbers(x, y - 22)}a22 22 0 0 ${waxing} 0 44a${numbers(Math.abs(terminator), 22, 0, 0, terminator > 0 ? 1 - waxing : waxing, 0, -44)}`,
      "#f4f0dc",
    );
    poly(star(...xy(polar(0, 0, 226, index * 30 - 75)), 9), GILT);
  });
  rim(270, 258);
}

function hand(length: number, degrees: number): void {
  const shape = `0,-5 ${length - 130},-5 ${length - 100},-26 ${length - 70},-8 ${length},0 ${length - 70},8 ${length - 100},26 ${length - 130},5 0,5`;
  plate(straight(moved(shape, 0, 0, 1, degrees)), STEEL, 12);
  jewel(...xy(polar(0, 0, length - 100, degrees)), 0.9, 0, "#d81c48");
}

function sun(): void {
  plate(whorl(12, "80,-18! 112,-16 136,2 170,-4! 140,16 112,10 80,18!", 15), COPPER, 6);
  plate(straight(star(0, 0, 188, 12, 0.46)), BRASS, 6);
  rosette(12, () => poly("0,-188 22,-84 0,-84", "#7c4c1466"));
  hand(350, -148);
  hand(436, -38);
  plate(ellipse(0, 0, 96), BRASS, 5);
  dashed(ellipse(0, 0, 90), "#7c4c14", 5, 1.5, 4);
  disc(0, 0, 84, spreading(0.35, 0.3, palette("#fff4b8 #f4c858 #c88828")));
  mirrored(() => {
    glow(46, 20, 28, "#e8603c", 0.7);
    outlined(smooth("18,-14! 36,-25 56,-13! 37,-7"), "#fffcec", "#5c3810", 2);
    disc(37, -16, 7.5, "#2c4c7c");
    disc(37, -16, 3.5, "#140c20");
    line("M62-28Q40-48 18-32 8-22 9 8q10 10 0 14-4 0-9 3", "#7c4c14", 2.4);
    fill("M0 39q8-6 14-1l14 1Q16 56 0 55z", "#b84830");
    line("M0 45q16 0 30-7", "#5c2010", 1.8);
  });
}

export function dial(): void {
  hours();
  zodiac();
  heavens();
  sun();
}
