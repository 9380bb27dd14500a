// The figures that were found in a wooden puzzle.
import type { Figure } from "../../bindings/jigsaw/Figure";
import { find, fromHtml, fromTemplate } from "../../shared/dom";
import type { Engine } from "../engine";
import { figureName } from "../figures";
import { pathData } from "../gallery/sample";
import { ask } from "../questions";
import html from "./found.html?raw";
import "./found.css";

/** The box about a chain of curves and their handles. */
function viewBoxOf(outline: number[]): string {
  const [xs = [], ys = []] = [0, 1].map((axis) => outline.filter((_, at) => at % 2 === axis));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [left, top, Math.max(...xs) - left, Math.max(...ys) - top].join(" ");
}

/** It has its full size at once, and its silhouettes a moment later. */
export function foundFigures(engine: Engine, figures: Figure[]): HTMLElement {
  const found = fromHtml(html);
  found.hidden = figures.length === 0;
  const drawings = figures.map((figure) => {
    const item = fromTemplate(found, "template");
    find(item, "span").textContent = figureName(figure);
    find(found, "ul").append(item);
    return find(item, "svg", SVGSVGElement);
  });
  const draw = async (): Promise<void> => {
    const answer = await ask(engine, { kind: "silhouettes", figures });
    answer?.outlines.forEach((outline, at) => {
      drawings[at]?.setAttribute("viewBox", viewBoxOf(outline));
      drawings[at]?.firstElementChild?.setAttribute("d", pathData(outline));
    });
  };
  if (!found.hidden) void draw();
  return found;
}
