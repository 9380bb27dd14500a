// A small puzzle, to show what a cut looks like.
import type { Sample } from "../../bindings/jigsaw/Sample";
import { find } from "../../shared/dom";

/** Path data for a chain of curves, moved by `x` and `y`. */
export function pathData(outline: number[], [x, y] = [0, 0]): string {
  const [startX, startY, ...curves] = outline.map((value, at) => value + (at % 2 ? y : x));
  return `M${startX} ${startY}C${curves.join(" ")}Z`;
}

export function drawSample(box: HTMLElement, { board, pieces, figures }: Sample): void {
  const drawing = find(box, "svg", SVGSVGElement);
  drawing.setAttribute("viewBox", `0 0 ${board.join(" ")}`);
  const paths = pieces.map(([home, outline]) => pathData(outline, home));
  const [figure, ...seams] = drawing.children;
  figure?.setAttribute("d", figures.map((piece) => paths[piece]).join(""));
  for (const seam of seams) seam.setAttribute("d", paths.join(""));
  // A small screen shows only a part, which must hold the figure.
  const [home] = pieces[figures[0] ?? -1] ?? [];
  if (home)
    box.style.transformOrigin = `${(100 * home[0]) / board[0]}% ${(100 * home[1]) / board[1]}%`;
}
