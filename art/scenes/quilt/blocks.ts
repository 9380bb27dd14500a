import { disc, ellipse, line } from "../../kit/brush.ts";
import { type Box, corners, polar, times } from "../../kit/geometry.ts";
import { nth } from "../../kit/random.ts";
import { mirrored, place, rosette } from "../../kit/sheet.ts";
import { dots } from "../../kit/texture.ts";
import {
  applique,
  CREAM,
  cloth,
  INDIGO,
  MADDER,
  MUSTARD,
  PLUM,
  PRINT_NAMES,
  patch,
  ROSE,
  RUST,
  SAGE,
  SKY,
  TEAL,
} from "./fabric.ts";

// Blocks are 180 square, about their origin.
const square = (box: Box, paint: string) => patch(corners(box), paint);
export const backing = (colour: string) => square([-90, -90, 180, 180], cloth(colour, "pins"));

export function star(main: string, second: string): void {
  backing(CREAM);
  rosette(4, () => {
    patch("-45,-45 -45,-90 0,-45", cloth(main, "calico"));
    patch("45,-45 45,-90 0,-45", cloth(main, "calico"));
    square([45, 45, 45, 45], cloth(second, "spots"));
    patch("0,-45 45,-45 45,0", cloth(MUSTARD, "ticking"));
  });
  patch("0,-45 45,0 0,45 -45,0", cloth(second, "sprigs"));
}

export function logCabin(main: string, second: string): void {
  times(4, (round) => {
    const reach = 90 - round * 18;
    times(4, (side) => {
      const colour = side < 2 ? nth([main, second], round) : nth([CREAM, SKY], round);
      place(0, 0, 1, side * 90, () =>
        square([-reach, -reach, reach * 2 - 18, 18], cloth(colour, nth(PRINT_NAMES, round))),
      );
    });
  });
  square([-18, -18, 36, 36], MADDER);
}

export function pinwheel(main: string, second: string): void {
  rosette(4, () => {
    patch("0,0 0,-90 90,-90", cloth(main, "spots"));
    patch("0,0 45,-45 90,0", cloth(second, "gingham"));
    patch("90,0 45,-45 90,-90", cloth(CREAM, "sprigs"));
  });
  button(MUSTARD);
}

export function dresdenPlate(main: string, second: string): void {
  backing(main);
  times(4, (index) => {
    const paint = cloth(nth([CREAM, second, MUSTARD, ROSE], index), nth(PRINT_NAMES, index + 2));
    rosette(4, () => patch("20,-4 70,-14 85,0 70,14 20,4", paint), index * 22.5);
  });
  applique(ellipse(0, 0, 24), cloth(main, "spots"));
}

export function geese(main: string, second: string): void {
  backing(CREAM);
  rosette(2, () => {
    times(4, (row) =>
      patch(
        `0,${row * 45 - 45} 45,${row * 45 - 90} 90,${row * 45 - 45}`,
        cloth(nth([main, second], row), nth(PRINT_NAMES, row + 3)),
      ),
    );
  });
}

export function hexagons(main: string, second: string): void {
  backing(second);
  const hexagon = (x: number, paint: string) =>
    patch(
      times(6, (index) => polar(x, 0, 32, 30 + index * 60)),
      paint,
    );
  rosette(3, () => hexagon(55.4, cloth(main, "calico")));
  rosette(3, () => hexagon(55.4, cloth(CREAM, "gingham")), 60);
  hexagon(0, cloth(MUSTARD, "spots"));
}

export function button(colour: string): void {
  disc(1, 2, 14, "#3a183055");
  disc(0, 0, 13, colour);
  line(ellipse(0, 0, 9.5), "#3a183044", 1.5);
  line("M-3-3 3 3M3-3-3 3", CREAM, 2);
}

export function heart(): void {
  applique("M0-36C30-90 124-26 0 70-124-26-30-90 0-36", cloth(MADDER, "calico"));
  applique("M0-10C14-38 58-8 0 36-58-8-14-38 0-10", cloth(ROSE, "gingham"));
}

export function cottage(): void {
  applique("M26-70h18v40h-18z", cloth(RUST, "ticking"));
  applique("M-56-10H56V72H-56z", cloth(MUSTARD, "sprigs"));
  applique("M-74-8-40-56H40L74-8z", cloth(MADDER, "waves"));
  applique("M-40 18h30v54h-30z", cloth(INDIGO, "pins"));
  applique("M8 14h34v32H8z", cloth(TEAL, "gingham"));
}

export function songbird(colour = TEAL): void {
  line("M0 36v30m14-32v32M-50 68H60", "#7a4630", 3.5);
  applique("M54-36 76-28 54-20z", RUST);
  applique("-78,-34! -30,-8 8,-22 30,-52 56,-36 52,6 14,40 -36,26 -80,-8!", cloth(colour, "spots"));
  applique("22,0 -4,22 -46,0! -6,-12", cloth(MUSTARD, "waves"));
  disc(38, -32, 4.5, "#221a34");
}

export function tulips(): void {
  line("M0 70V-20", SAGE, 7);
  mirrored(() => applique("2,66! 24,22 70,6! 48,52", cloth(SAGE, "ticking")));
  applique("0,-78! 22,-40 0,0 -22,-40", cloth(MUSTARD, "spots"));
  mirrored(() => applique("0,10! 34,-10 46,-66! 10,-38", cloth(MADDER, "sprigs")));
}

export function sailboat(): void {
  applique("M-4-76V26H-66z", cloth(CREAM, "ticking"));
  applique("M6-60V26H60z", cloth(MUSTARD, "spots"));
  applique("M-72 34H72L48 64H-48z", cloth(MADDER, "gingham"));
  line("M-78 70q13 14 26 0 13 14 26 0 13 14 26 0 13 14 26 0 13 14 26 0 13 14 26 0", SKY, 4);
}

export function cat(): void {
  line("M30 66C84 70 80 20 60 6", RUST, 13);
  applique("-22,-14 16,-14 44,36 34,74! -40,74! -46,34", cloth(RUST, "ticking"));
  applique("-42,-78! -18,-60! 8,-60! 32,-78! 36,-32 -5,-6 -46,-32", cloth(RUST, "pins"));
  line("M-28-38q7 7 14 0M4-38q7 7 14 0M-8-27h6l-3 4zM-26-22l-30 4M16-22l30 4", "#221a34", 2.4);
  applique("M-5-2-26-12V10L16-12V10z", TEAL);
}

export function teapot(): void {
  line("M-44-10C-92-26-84 44-40 36", PLUM, 10);
  applique("40,8! 60,-4 66,-28! 82,-28! 70,18 40,42!", cloth(PLUM, "pins"));
  applique("-30,-30! 30,-30! 54,18 32,62! -32,62! -54,18", cloth(PLUM, "calico"));
  applique("M-32-30Q0-70 32-30z", cloth(ROSE, "gingham"));
  disc(0, -56, 8, MUSTARD);
}

export function moth(): void {
  mirrored(() => {
    applique("2,4! 52,12 52,56 20,58", cloth(ROSE, "spots"));
    applique("2,0! 26,-48 74,-58 66,-6", cloth(MUSTARD, "calico"));
    line("M2-30q4-30 20-38", CREAM, 2);
  });
  applique(ellipse(0, 6, 8, 40), PLUM);
}

export function pear(): void {
  line("M0-50q0-18-10-28", "#7a4630", 5);
  applique("0,-56! 26,-78 60,-70! 32,-50", cloth(SAGE, "ticking"));
  applique("0,-52 22,-30 32,0 52,36 30,70 -30,70 -52,36 -32,0 -22,-30", cloth(MUSTARD, "gingham"));
  dots(
    [
      [-8, 34],
      [8, 34],
    ],
    [INDIGO],
    8,
  );
}
