// Cards in motion. Every pose is measured from the middle of the battle zone.
import type { Card } from "../../bindings/war/Card";
import type { Deck } from "../../bindings/war/Deck";
import type { Side } from "../../bindings/war/Side";
import { element, find } from "../../shared/dom";
import type { Stage, Timing } from "../../shared/timeline";
import { seat } from "../board";
import { cardBack, cardFace } from "../cards/card";

export const GLIDE = "cubic-bezier(0.25, 0.7, 0.3, 1)";

export interface Pose {
  x: number;
  y: number;
  scale?: number;
  /** In degrees, clockwise. */
  turn?: number;
}

export interface Flier {
  element: HTMLElement;
  pose: Pose;
}

/** Where cards can be put. */
export interface Layout {
  table: HTMLElement;
  deck: Deck;
  /** One card in size. It holds the cards in the battle zone. */
  layer: HTMLElement;
  cardWidth: number;
}

export interface Field extends Layout {
  stage: Stage;
}

/** Clears the battle zone, and measures it. */
export function measure(table: HTMLElement, deck: Deck): Layout {
  const layer = find(table, ".war-cards");
  layer.replaceChildren();
  return { table, deck, layer, cardWidth: layer.offsetWidth };
}

export function openField(stage: Stage, table: HTMLElement, deck: Deck): Field {
  return { stage, ...measure(table, deck) };
}

/** The pose in which a card would cover `target`. */
export function poseOf({ layer }: Layout, target: Element): Pose {
  const [from, to] = [layer.getBoundingClientRect(), target.getBoundingClientRect()];
  return {
    x: to.x + to.width / 2 - (from.x + from.width / 2),
    y: to.y + to.height / 2 - (from.y + from.height / 2),
    scale: to.width / from.width,
  };
}

export function pilePose(field: Field, side: Side): Pose {
  return poseOf(field, find(seat(field.table, side), ".war-pile .war-back"));
}

export function transformOf({ x, y, scale = 1, turn = 0 }: Pose): string {
  return `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${scale})`;
}

export function frame(pose: Pose): Keyframe {
  return { transform: transformOf(pose) };
}

/** Face down, unless its card is given. */
export function newFlier(
  { layer, deck, cardWidth }: Layout,
  pose: Pose,
  card: Card | null = null,
): Flier {
  const flier = element("div", "war-card", card ? cardFace(card, deck, cardWidth) : cardBack());
  flier.style.transform = transformOf(pose);
  return { element: layer.appendChild(flier), pose };
}

export function move({ stage }: Field, flier: Flier, to: Pose, timing: Timing): Promise<void> {
  const path = [frame(flier.pose), frame(to)];
  flier.pose = to;
  return stage.animate(flier.element, path, { easing: GLIDE, ...timing });
}

/**
 * The back turns until it is edge on, and the face turns the rest of the way. Unlike
 * `backface-visibility`, this also works in a webview that has no graphics card.
 */
export function flip(
  { stage, deck, cardWidth }: Field,
  flier: Flier,
  card: Card,
  duration: number,
): void {
  const turned = (degrees: number, lift = 1): Keyframe => ({
    transform: `perspective(40rem) rotateY(${degrees}deg) scale(${lift})`,
  });
  const [back, face] = [find(flier.element, ".war-back"), cardFace(card, deck, cardWidth)];
  flier.element.append(face);
  const timing = { duration, easing: "ease-in-out" };
  const hidden = (degrees: number): Keyframe => ({ ...turned(degrees, 1.1), visibility: "hidden" });
  void stage.animate(back, [turned(0), hidden(90), hidden(90)], timing);
  void stage.animate(face, [hidden(-90), hidden(-90), turned(0)], timing);
}
