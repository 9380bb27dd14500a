// A finished picture in its frame.
import type { Finish } from "../../bindings/jigsaw/Finish";
import { find, fromHtml } from "../../shared/dom";
import { keepsakeUrl, pictureUrl, type Rendition } from "../../shared/pictures";
import { aspectOf } from "../sizes";
import html from "./frame.html?raw";
import "./frame.css";

/** A longer evening earns a finer frame. Counts fall a little short of the size that was asked for. */
const MOULDINGS = [
  [900, "gilt"],
  [90, "walnut"],
] as const;

let template: HTMLElement | undefined;

export function shapeOf({ grid }: Finish): number {
  return grid ? aspectOf(grid) : 4 / 3;
}

/** Shows the first of the picture's copies that is still there. */
export function showFinished(image: HTMLImageElement, finish: Finish, rendition: Rendition): void {
  const own = pictureUrl(finish.picture, rendition);
  const kept = finish.keepsake === null ? [] : [keepsakeUrl(finish.keepsake)];
  const urls = rendition === "thumb" ? [...kept, own] : [own, ...kept];
  const tryNext = (): void => {
    const url = urls.shift();
    if (url) image.src = url;
    else image.hidden = true;
  };
  image.addEventListener("error", tryNext);
  tryNext();
}

export function framed(finish: Finish, rendition: Rendition): HTMLElement {
  template ??= fromHtml(html);
  const frame = template.cloneNode(true) as HTMLElement;
  frame.dataset.moulding = MOULDINGS.find(([least]) => finish.pieces >= least)?.[1] ?? "oak";
  find(frame, ".jigsaw-print").style.aspectRatio = `${shapeOf(finish)}`;
  showFinished(find(frame, "img", HTMLImageElement), finish, rendition);
  return frame;
}
