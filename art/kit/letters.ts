import { line } from "./brush.ts";
import { along, type Box, type Points, steps, times } from "./geometry.ts";
import { between, nth, pick } from "./random.ts";
import { mark, motif, place } from "./sheet.ts";

/** Roman capitals as pen strokes, 10 tall, each after its width. A master may need no font. */
const CAPITALS: Record<string, readonly [width: number, strokes: string]> = {
  A: [8, "M0 10 4 0l4 10M1.5 6.5h5M-1 10h2.4m5.2 0H9"],
  B: [6.5, "M1 0v10M0 0h3c3.5 0 3.5 4.6 0 4.6H1h2c4.5 0 4.5 5.4 0 5.4H0"],
  C: [8, "M7.6 2.4V1C-2.4-3-2.4 13.5 7.8 8.8"],
  D: [8, "M1 0v10M0 0h3c6.6 0 6.6 10 0 10H0"],
  E: [6.5, "M1 0v10M0 0h6v1.5M1 4.8h4M0 10h6.4V8.4"],
  F: [6, "M1 0v10M0 0h6v1.5M1 5h4M0 10h2.4"],
  G: [8.5, "M7.6 2.2V1C-2.4-3-2.4 13 7.6 9.2V6M6 6h2.6"],
  I: [2.4, "M1.2 0v10M0 0h2.4M0 10h2.4"],
  L: [6, "M1 0v10M0 0h2.2M0 10h6.2V8.4"],
  M: [10.5, "M1 10V0l4.2 9.5L9.5 0v10M0 10h2m6.5 0h2M0 0h1m8.5 0h1"],
  N: [8.5, "M1 10V0l6.5 10V0M0 10h2M6.5 0h2M0 0h1"],
  O: [9, "M0 5a4.5 5 0 0 1 9 0 4.5 5 0 0 1-9 0"],
  P: [6.5, "M1 0v10M0 0h3c4.4 0 4.4 5.5 0 5.5H1M0 10h2.4"],
  R: [7.5, "M1 0v10M0 0h3c4 0 4 5.2 0 5.2H1h2.2L6.8 10h1M0 10h2.2"],
  S: [6, "M5.4 2V.7C1-1.6-1.6 3 3 4.8s2.6 6.8-2.8 4.5V8"],
  T: [8, "M4 0v10M0 1.5V0h8v1.5M2.8 10h2.4"],
  U: [8.5, "M1 0v6.4c0 4.8 6.5 4.8 6.5 0V0M0 0h2m4.5 0h2"],
  V: [8, "M0 0l4 10L8 0M-1 0h2.4m5.2 0H9"],
  X: [7.5, "M.5 0 7 10M7 0 .5 10M-.5 0h2m4.5 0h2M-.5 10h2m4.5 0h2"],
};

const capital = motif((letter: string, ink: string) => {
  const [width, strokes] = CAPITALS[letter] ?? [];
  if (!width) throw new Error(`There is no capital ${letter}`);
  mark(`<path d="${strokes}" transform="translate(${-width / 2} -5)" stroke="${ink}"/>`);
});

/** Capitals of the given height, spread along a curve from its start to its end. */
export function lettering(words: string, spine: Points, height: number, ink: string): void {
  const stations = along(spine, 400);
  const widths = [...words].map((letter) => (CAPITALS[letter]?.[0] ?? 3) + 3);
  const total = widths.reduce((sum, width) => sum + width);
  let reached = 0;
  [...words].forEach((letter, index) => {
    const { x, y, angle } = nth(stations, (399 * (reached + nth(widths, index) / 2)) / total);
    reached += nth(widths, index);
    if (letter !== " ") capital(x, y, height / 10, angle, letter, ink);
  });
}

/** Lines of handwriting too small to read. */
export function scribble([left, top, width, height]: Box, size: number, ink: string): void {
  const letters = [
    "q3-2 3-4-2 6 2 4",
    "q6-7 4-9-3 1-2 8 1 2 3 1",
    "q2-6 4-4-4 1-2 4 2 0 2-3 0 4 2 3",
    "l2-4-1 4q4-7 3-1 0 2 2 1",
    "q4-3 2-4-3 4 2 4",
    "l3-4-3 10q0-4 5-6",
  ];
  const [across, down] = [(width / size) * 4, (height / size) * 4];
  const rows = steps(8, down, 14).map((y) => {
    let [x, row] = [0, ""];
    while (x < across - 14) {
      const count = Math.floor(Math.min(between(2, 8), (across - x) / 5));
      row += `M${Math.round(x)} ${y}${times(count, () => pick(letters)).join("")}`;
      x += count * 5 + 5;
    }
    return row;
  });
  place(left, top, size / 4, 0, () => line(rows.join(""), ink, 0.7));
}
