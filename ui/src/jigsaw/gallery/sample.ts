// A small puzzle, to show what a cut looks like.
import type { Sample } from "../../bindings/jigsaw/Sample";

/** Path data for a chain of curves, moved by `x` and `y`. */
export function pathData(outline: number[], [x, y] = [0, 0]): string {
  const [startX, startY, ...curves] = outline.map((value, at) => value + (at % 2 ? y : x));
  return `M${startX} ${startY}C${curves.join(" ")}Z`;
}

export function drawSample(drawing: SVGSVGElement, { board, pieces }: Sample): void {
  drawing.setAttribute("viewBox", `0 0 ${board.join(" ")}`);
  const seams = pieces.map(([home, outline]) => pathData(outline, home)).join("");
  for (const path of drawing.querySelectorAll("path")) path.setAttribute("d", seams);
}
