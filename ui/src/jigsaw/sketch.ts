// A puzzle's table in miniature, for its card on the home screen and in the gallery.
import type { Label } from "../bindings/jigsaw/Label";
import type { Sketch } from "../bindings/jigsaw/Sketch";
import type { Picture } from "../bindings/Picture";
import { element } from "../shared/dom";
import { loadPicture } from "../shared/pictures/picture";

const [WIDTH, HEIGHT] = [320, 240];
/** The share of the sketch that the board fills, and how strongly the picture shows on its bare part. */
const BOARD = { share: 0.8, ghost: 0.3 };
const COLOURS = { felt: "#2c634c", board: "#e9e4d6", shadow: "rgb(0 0 0 / 0.55)" };

/** It is drawn once it is in sight, and stays bare if its picture has gone. */
export function sketchOf(picture: Picture, label: Label): HTMLCanvasElement {
  const canvas = element("canvas", "jigsaw-sketch");
  [canvas.width, canvas.height] = [WIDTH, HEIGHT];
  const paint = (image: HTMLImageElement): void => {
    const pen = canvas.getContext("2d");
    if (pen) draw(pen, image, JSON.parse(label.sketch));
  };
  const watcher = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    watcher.disconnect();
    loadPicture(picture, "thumb").then(paint, () => {});
  });
  watcher.observe(canvas);
  return canvas;
}

function draw(pen: CanvasRenderingContext2D, image: HTMLImageElement, sketch: Sketch): void {
  const { columns, rows, board, placed, loose } = sketch;
  const [width, height] = board;
  const [across, down] = [width / columns, height / rows];
  const density = Math.min(image.width / width, image.height / height);
  const [left, top] = [image.width - width * density, image.height - height * density];
  const drawPart = (x: number, y: number, size: [number, number], to: [number, number]): void => {
    const from = [left / 2 + x * density, top / 2 + y * density] as const;
    pen.drawImage(image, ...from, size[0] * density, size[1] * density, ...to, ...size);
  };
  const cornerOf = (cell: number): [number, number] => [
    (cell % columns) * across,
    Math.floor(cell / columns) * down,
  ];

  pen.fillStyle = COLOURS.felt;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  const scale = BOARD.share * Math.min(WIDTH / width, HEIGHT / height);
  pen.setTransform(scale, 0, 0, scale, (WIDTH - width * scale) / 2, (HEIGHT - height * scale) / 2);
  pen.fillStyle = COLOURS.board;
  pen.fillRect(0, 0, width, height);
  pen.globalAlpha = BOARD.ghost;
  drawPart(0, 0, board, [0, 0]);
  pen.globalAlpha = 1;

  pen.save();
  pen.beginPath();
  for (const cell of placed) pen.rect(...cornerOf(cell), across, down);
  pen.clip();
  drawPart(0, 0, board, [0, 0]);
  pen.restore();

  pen.fillStyle = COLOURS.shadow;
  const shadow = (): void => pen.fillRect(-across / 2 - 1, -down / 2 - 1, across + 2, down + 2);
  const face = (cell: number) =>
    drawPart(...cornerOf(cell), [across, down], [-across / 2, -down / 2]);
  for (const drawCell of [shadow, face]) {
    for (const [cell, [x, y], degrees] of loose) {
      pen.save();
      pen.translate(x, y);
      pen.rotate((degrees * Math.PI) / 180);
      drawCell(cell);
      pen.restore();
    }
  }
}
