// Light and lettering: the flash, the glow, the verdict and the banner.

import { reducedMotion } from "../../shared/backend/settings";
import { element, find, findAll } from "../../shared/dom";
import { onAbort } from "../../shared/lifetime";
import { showVerdict } from "../board";
import { fitToZone } from "../fit";
import type { Field, Flier } from "./flight";

const FLASH_MILLIS = 200;
const POP = "cubic-bezier(0.2, 1.5, 0.5, 1)";

export function flash({ stage, table }: Field, won: boolean): void {
  if (reducedMotion()) return;
  const light = table.appendChild(element("div", "war-flash"));
  onAbort(stage.signal, () => light.remove());
  const lit = { backgroundColor: won ? "rgb(70 255 140 / 0.16)" : "rgb(255 40 40 / 0.2)" };
  void stage.animate(light, [{ ...lit, offset: 0.3 }], { duration: FLASH_MILLIS });
}

export function glow({ stage }: Field, flier: Flier, duration: number): void {
  const halo = element("div", "war-glow");
  flier.element.prepend(halo);
  const brightness = [{ opacity: 0 }, { opacity: 1, offset: 0.15 }, { opacity: 1, offset: 0.8 }];
  void stage.animate(halo, [...brightness, { opacity: 0 }], { duration, gentle: true });
}

export function proclaim({ stage, table }: Field, text: string, tone: string): void {
  for (const line of showVerdict(table, text, tone)) {
    void stage.animate(line, [{ scale: 0.5 }, { scale: 1 }], { duration: 240, easing: POP });
  }
}

/** A ribbon across the battle zone, that scales up, shakes and pulses. */
export async function banner(
  { stage, table }: Field,
  text: string,
  style: "plain" | "grand" | "long",
  millis: number,
) {
  const swords = (): HTMLElement => element("span", "war-swords");
  const words = element("p", "", swords(), element("span", "war-cry", text), swords());
  const ribbon = element("div", `war-banner ${style}`, words);
  if (table.matches(".flat")) {
    const far = element("p", "far", swords(), element("span", "war-cry", text), swords());
    far.setAttribute("aria-hidden", "true");
    ribbon.prepend(far);
  }
  find(table, ".war-zone").append(ribbon);
  for (const line of findAll(ribbon, "p")) fitToZone(line);
  onAbort(stage.signal, () => ribbon.remove());

  const shakes = [0, -9, 8, -8, 7, -6, 5, -4, 3, -2, 1, 0].map((shift, beat) => ({
    translate: `${shift * (style === "grand" ? 1.5 : 1)}px ${(beat % 3) - 1}px`,
  }));
  const pulses = [0.3, 1.1, 0.97, 1.07, 0.97, 1.07, 1].map((scale) => ({
    scale,
    easing: "ease-in-out",
  }));
  void stage.animate(ribbon, [{ scale: "1 0" }, { scale: "1 1" }], { duration: 120 });
  for (const line of ribbon.children) {
    void stage.animate(line, pulses, { duration: millis });
    void stage.animate(line, shakes, { duration: millis * 0.6, delay: 120 });
  }
  await stage.wait(millis);
  await stage.animate(ribbon, [{ scale: "1 1" }, { scale: "1 0" }], { duration: 120 });
  ribbon.remove();
}
