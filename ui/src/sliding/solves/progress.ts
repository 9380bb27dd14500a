// The chart of progress: times against solves, in a 100 by 100 box.

export interface Progress {
  /** A stroke of next to no length for each time, which round ends make a dot. */
  dots: string;
  /** The averages, with a break wherever there is none. */
  line: string;
  /** The times at the top and at the bottom. */
  slowest: number;
  fastest: number;
}

/** Oldest first. `null` is an unfinished solve, or no average. */
export function progressOf(times: (number | null)[], averages: (number | null)[]): Progress {
  const sorted = times.filter((time) => time !== null).sort((a, b) => a - b);
  const fastest = sorted[0] ?? 0;
  // One solve with a tea break in it must not flatten all the others, so it sits on the top edge.
  const slowest = Math.min(sorted.at(-1) ?? 0, 3 * (sorted[sorted.length >> 1] ?? 0));
  const point = (time: number, index: number): string => {
    const x = (100 * index) / Math.max(1, times.length - 1);
    const y = (100 * Math.max(0, slowest - time)) / Math.max(1, slowest - fastest);
    return `${x.toFixed(2)} ${y.toFixed(2)}`;
  };
  const dots = times.map((time, index) => (time === null ? "" : `M${point(time, index)}h.01`));
  const line = averages.map((time, index) => {
    const goesOn = typeof averages[index - 1] === "number";
    return time === null ? "" : `${goesOn ? "L" : "M"}${point(time, index)}`;
  });
  return { dots: dots.join(""), line: line.join(""), slowest, fastest };
}
