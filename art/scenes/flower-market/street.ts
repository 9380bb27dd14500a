import { blob, dashed, disc, fill, line, outlined, poly, rect } from "../../kit/brush.ts";
import { palette, shade, tint } from "../../kit/colour.ts";
import { corners, inOval, scatter, steps, times } from "../../kit/geometry.ts";
import { arch } from "../../kit/path.ts";
import { about, nth, pick } from "../../kit/random.ts";
import { downwards, motif, place } from "../../kit/sheet.ts";
import { dabs, dots } from "../../kit/texture.ts";

const TRIM = "#fff8e8";
const GABLES = [
  "M-75 0v-24h17v-24h17v-24h19v-24h44v24h19v24h17v24h17V0z",
  "M-75 0Q-40-10-38-60-36-96 0-100 36-96 38-60 40-10 75 0z",
  "M-75 0Q-36-4-32-44V-84L0-104 32-84v40Q36-4 75 0z",
];

const sash = motif((planted: boolean) => {
  outlined("M-13 0h26v44h-26z", downwards("#5c7898", "#a8c8d8"), TRIM, 4);
  line("M0 0v44M-13 15h26M-13 30h26", TRIM, 1.6);
  if (!planted) return;
  dots(
    times(16, () => inOval(0, 42, 17, 6)),
    ["#5c9858", "#e85868", "#f8a8b8"],
    7,
  );
  rect(-16, 46, 32, 7, "#5c6c70");
});

export function houses(): void {
  const walls = palette("#c87c68 #e8c488 #88a0b0 #d89888 #f0dcc0 #a87878 #98b4a0");
  steps(50, 1620, 150).forEach((x, index) => {
    const [wall, top] = [nth(walls, index), about(150 + (Math.abs(x - 800) < 250 ? 70 : 0), 30)];
    place(x, top, 1, 0, () => {
      outlined(nth(GABLES, index), wall, TRIM, 5);
      rect(-75, -3, 150, 720 - top, downwards(wall, shade(wall, 0.15)));
      dabs(
        scatter(corners([-70, 0, 130, 300]), 30, 16),
        [shade(wall, 0.12), tint(wall, 0.2)],
        9,
        4,
        [0, 0],
      );
      line(`M75 0V${Math.round(720 - top)}`, shade(wall, 0.35), 3);
      sash(0, -62, 0.85, 0, false);
      for (const y of steps(14, 570 - top, 72))
        for (const bay of [-44, 0, 44]) sash(bay, y, 1, 0, pick([true, false, false]));
      for (const bay of [-56, 12]) outlined(arch(bay, 630 - top, 44, 84), "#48586c", TRIM, 4);
    });
  });
}

const cobble = motif((colour: string) => {
  blob("-24,-7 0,-10 24,-7 24,7 0,10 -24,7", downwards(tint(colour, 0.3), colour));
});

export function cobbles(): void {
  rect(0, 712, 1600, 490, downwards("#b8a498", "#8c7880"));
  let y = 716;
  for (let row = 0; y < 1220; row++) {
    const size = 0.5 + (y - 716) / 480;
    const margin = y < 1040 ? 480 : 0;
    for (const x of steps(margin + (row % 2) * size * 27, 1620 - margin, size * 55)) {
      cobble(x, y, size, about(0, 3), pick(palette("#d8c4b0 #c4b0a8 #e4d0b4 #b0a4a8")));
    }
    y += size * 21;
  }
}

/** A stall 560 wide, about the middle of the top of its awning. */
export function stall(colour: string): void {
  rect(-270, 100, 540, 560, downwards("#203840", "#48706c", "#34504c"));
  dashed("M-270 380h540", "#10202866", 560, 3, 33);
  for (const x of [-276, 262]) rect(x, 100, 14, 600, "#a8744c");
  times(12, (index) => {
    const [left, paint] = [index * 50 - 300, index % 2 ? TRIM : colour];
    poly(
      `${left * 0.84},0 ${(left + 50) * 0.84},0 ${left + 50},110 ${left},110`,
      downwards(tint(paint, 0.25), paint),
    );
    fill(`M${left} 110h50v22a25 22 0 0 1-50 0z`, shade(paint, 0.14));
  });
  line("M-254 0h508", "#a8744c", 8);
  for (const x of [-254, 254]) disc(x, -6, 9, "#e8b048");
}

export function parasol(): void {
  line("M0-130V340", "#8a5838", 8);
  times(6, (index) => {
    const [left, right] = [index * 76 - 228, index * 76 - 152];
    const paint = index % 2 ? TRIM : "#f8bc30";
    fill(
      `M0-116Q${left * 0.8}-104 ${left} 0H${right}Q${right * 0.8}-104 0-116`,
      downwards(tint(paint), shade(paint, index * 0.025)),
    );
    fill(`M${left} 0h76v10q-38 30-76 0z`, shade(paint, 0.15));
  });
}
