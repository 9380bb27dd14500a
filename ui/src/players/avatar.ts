import type { Profile } from "../bindings/players/Profile";
import { element, find, fromHtml } from "../shared/dom";
import emblems from "./emblems.html?raw";
import "./avatar.css";

/** A player's picture on their colour. Its size is its font size. */
export function avatar({ emblem, colour }: Profile): HTMLElement {
  const icon = find(fromHtml(emblems), `[value="${emblem}"] .icon`, SVGSVGElement);
  const disc = element("span", "avatar", icon);
  disc.dataset.playerColour = colour;
  return disc;
}
