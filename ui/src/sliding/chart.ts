// The review's chart: distance to the goal against moves, in a 100 by 100 box.

export interface Chart {
  line: string;
  area: string;
  /** The parts of the line that lead away from the goal, and a band behind each. */
  losses: string;
  bands: string;
  /** How many moves led away from the goal. */
  wrongWay: number;
}

/** The line starts this far below the top, so that its peak is not clipped. */
const HEADROOM = 8;

export function chartOf(distances: readonly number[]): Chart {
  const furthest = distances.reduce((most, distance) => Math.max(most, distance), 1);
  const x = (move: number): string => ((100 * move) / Math.max(1, distances.length - 1)).toFixed(2);
  const y = (distance: number): string =>
    (100 - ((100 - HEADROOM) * distance) / furthest).toFixed(2);
  const points = distances.map((distance, move) => `${x(move)} ${y(distance)}`);
  const lost = distances.flatMap((distance, move) =>
    distance > (distances[move - 1] ?? distance) ? [move] : [],
  );
  const line = points.length > 0 ? `M${points.join("L")}` : "";
  return {
    line,
    area: line && `${line}V100H0Z`,
    losses: lost.map((move) => `M${points[move - 1]}L${points[move]}`).join(""),
    bands: lost.map((move) => `M${x(move - 1)} 0H${x(move)}V100H${x(move - 1)}Z`).join(""),
    wrongWay: lost.length,
  };
}
