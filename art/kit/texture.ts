import { fill, line, outlined } from "./brush.ts";
import { ramp, veil } from "./colour.ts";
import { type Box, corners, type Point, polar, scatter, steps, times } from "./geometry.ts";
import { numbers } from "./path.ts";
import { about, between, pick } from "./random.ts";
import { downwards } from "./sheet.ts";

type Spots = readonly Point[];
type Paints = readonly string[];
/** A heading in degrees, give or take a spread; or a heading for each spot. */
type Lean = readonly [degrees: number, spread: number] | ((spot: Point) => number);

/** Shares spots out among paints, so that thousands of marks take a few elements. */
function batches(spots: Spots, paints: Paints, shape: (spot: Point) => string) {
  const paths = new Map<string, string>();
  for (const spot of spots) {
    const paint = pick(paints);
    paths.set(paint, `${paths.get(paint) ?? ""}M${whole(spot[0], spot[1])}${shape(spot)}`);
  }
  return paths;
}

function reach(spot: Point, length: number, lean: Lean): Point {
  const angle = typeof lean === "function" ? lean(spot) : about(...lean);
  return polar(0, 0, length * between(0.6, 1.3), angle);
}

export const whole = (...values: number[]) => numbers(...values.map(Math.round));

export function dots(spots: Spots, paints: Paints, size: number): void {
  for (const [paint, path] of batches(spots, paints, () => "h.1")) line(path, paint, size);
}

/** Short round-ended strokes. */
export function dabs(spots: Spots, paints: Paints, length: number, width: number, lean: Lean) {
  const dab = (spot: Point) => {
    const [x, y] = reach(spot, length, lean);
    return `l${whole(x, y)}`;
  };
  for (const [paint, path] of batches(spots, paints, dab)) line(path, paint, width);
}

/** Marks that are pointed at both ends: leaves, petals, fur, grass or ripples. */
export function flecks(spots: Spots, paints: Paints, length: number, plump: number, lean: Lean) {
  const fleck = (spot: Point) => {
    const [x, y] = reach(spot, length, lean);
    const [dx, dy] = [y * plump, -x * plump];
    // A sliver looks the same with one straight side, and takes half the bytes.
    if (plump <= 0.1) return `q${whole(x / 2 + dx * 2, y / 2 + dy * 2, x, y)}`;
    return `q${whole(x / 2 + dx, y / 2 + dy, x, y, -x / 2 - dx, -y / 2 - dy, -x, -y)}`;
  };
  for (const [paint, path] of batches(spots, paints, fleck)) fill(path, paint);
}

/** A graded sky or sea, worked over with long strokes of its neighbouring tones. */
export function wash(box: Box, colours: Paints, length = 150, lean: Lean = [0, 3]): void {
  const [x, y, width, height] = box;
  fill(`M${x} ${y}h${width}v${height}h${-width}z`, downwards(...colours));
  for (const top of steps(y, y + height - 40, 60)) {
    const tones = times(4, (_, t) => ramp(colours, (top + 30 - y) / height + (t - 0.5) * 0.45));
    const spots = scatter(corners([x - length, top, width + length, 66]), length * 0.8, 16);
    flecks(spots, [...tones.map((tone) => veil(tone, 0.6)), "#ffffff14"], length, 0.07, lean);
  }
}

/** Five-petalled flowers with pale eyes. */
export function florets(spots: Spots, paints: Paints, radius: number, edge = "#2a144033"): void {
  const floret = () => {
    const [turn, side] = [between(0, 72), radius * 0.62];
    const petals = times(5, (index) => {
      const [x, y] = polar(0, 0, side, turn + 126 + index * 72);
      return numbers(side * 0.56, side * 0.56, 0, 1, 1, x, y);
    });
    const [x, y] = polar(0, 0, side * 0.85, turn);
    return `m${numbers(x, y)}a${petals.join(" ")}z`;
  };
  for (const [paint, path] of batches(spots, paints, floret))
    outlined(path, paint, edge, radius / 12);
  dots(spots, ["#fdf0a8"], radius * 0.36);
}
