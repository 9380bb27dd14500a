// The winning pile springs into the air, card after card, and bounces off across the screen.
import type { Card } from "../../bindings/war/Card";
import type { Side } from "../../bindings/war/Side";
import { element, find } from "../../shared/dom";
import { onAbort } from "../../shared/lifetime";
import { seat } from "../board";
import { stack } from "../cards/card";
import { faceMarks } from "../cards/face";
import { CARD, type Mark, paintMarks, sharpPen } from "../cards/marks";
import type { Field } from "./flight";

const LEAP_EVERY_SECONDS = 0.07;
/** In heights of the screen, so that the cascade takes as long on any screen. */
const GRAVITY = 2.6;
const BOUNCE = 0.68;
const LONGEST_STEP_SECONDS = 0.05;

interface Leaper {
  sprite: HTMLCanvasElement;
  x: number;
  y: number;
  across: number;
  down: number;
  turn: number;
}

/**
 * Painted on one canvas: dozens of moving SVG faces would cost a slow device its frame rate.
 * `halfway` is called when half the pile is in the air.
 */
export async function cascade(
  { stage, table, deck }: Field,
  winner: Side,
  cards: Card[],
  halfway: () => void,
) {
  const pile = find(seat(table, winner), ".war-pile");
  const [area, source] = [table.getBoundingClientRect(), pile.getBoundingClientRect()];
  const { width, height } = area;
  const cardWidth = Math.max(source.width, Math.min(width / 6, height / 8));
  const canvas = table.appendChild(element("canvas", "war-cascade"));
  canvas.setAttribute("aria-hidden", "true");
  onAbort(stage.signal, () => canvas.remove());
  const pen = sharpPen(canvas, width, height);
  const waiting = [...cards];
  let flying: Leaper[] = [];

  const leap = (card: Card): Leaper => {
    // Streams to left and right, whose reach swings slowly, so that the cards fall in ribbons.
    const swing = Math.sin(waiting.length * 0.22);
    return {
      sprite: paintCard(faceMarks(card, deck), cardWidth),
      x: source.x + source.width / 2 - area.x,
      y: source.y + source.height / 2 - area.y,
      across: (waiting.length % 2 ? 1 : -1) * width * (0.32 + 0.1 * swing),
      down: height * (winner === "player" ? -1.85 + 0.15 * swing : -0.45),
      turn: 0,
    };
  };

  const fall = (leaper: Leaper, seconds: number): void => {
    leaper.down += GRAVITY * height * seconds;
    leaper.x += leaper.across * seconds;
    leaper.y += leaper.down * seconds;
    leaper.turn += (leaper.across / width) * 3 * seconds;
    if (leaper.y > height - cardWidth * 0.7 && leaper.down > 0) leaper.down *= -BOUNCE;
  };

  let last = await new Promise(requestAnimationFrame);
  let untilLeap = 0;
  while (pen && waiting.length + flying.length > 0) {
    const now = await new Promise(requestAnimationFrame);
    stage.signal.throwIfAborted();
    const seconds = Math.min(LONGEST_STEP_SECONDS, (now - last) / 1000);
    last = now;
    untilLeap -= seconds;
    const next = untilLeap <= 0 ? waiting.pop() : undefined;
    if (next) {
      untilLeap += LEAP_EVERY_SECONDS;
      flying.push(leap(next));
      if (waiting.length === cards.length >> 1) halfway();
      stack(pile, waiting.length);
    }
    for (const leaper of flying) fall(leaper, seconds);
    flying = flying.filter(({ x }) => Math.abs(x - width / 2) < width / 2 + cardWidth);
    pen.clearRect(0, 0, width, height);
    for (const leaper of flying) stamp(pen, leaper);
  }
}

function paintCard(face: Mark[], width: number): HTMLCanvasElement {
  const sprite = element("canvas");
  const scale = width / CARD.width;
  // A clear margin smooths the edges when the card is turned.
  const [outerWidth, outerHeight] = [width + 4, CARD.height * scale + 4];
  const pen = sharpPen(sprite, outerWidth, outerHeight);
  if (!pen) return sprite;
  pen.transform(scale, 0, 0, scale, outerWidth / 2, outerHeight / 2);
  pen.roundRect(-CARD.width / 2, -CARD.height / 2, CARD.width, CARD.height, CARD.corner);
  Object.assign(pen, { fillStyle: "#fffefa", strokeStyle: "#00000059", lineWidth: 2 / scale });
  pen.stroke();
  pen.fill();
  paintMarks(face, pen);
  return sprite;
}

function stamp(pen: CanvasRenderingContext2D, { sprite, x, y, turn }: Leaper): void {
  const [width, height] = [sprite.width / devicePixelRatio, sprite.height / devicePixelRatio];
  pen.save();
  pen.translate(x, y);
  pen.rotate(turn);
  pen.drawImage(sprite, -width / 2, -height / 2, width, height);
  pen.restore();
}
