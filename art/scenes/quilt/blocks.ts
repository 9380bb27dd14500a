import { disc, ellipse, line } from "../../kit/brush.ts";
import { type Box, corners, polar, times } from "../../kit/geometry.ts";
import { nth } from "../../kit/random.ts";
import { place, rosette } from "../../kit/sheet.ts";
import {
  applique,
  CREAM,
  cloth,
  MADDER,
  MUSTARD,
  PRINT_NAMES,
  patch,
  ROSE,
  SKY,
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
