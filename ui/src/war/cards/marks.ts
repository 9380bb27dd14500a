// A card's face is a list of marks, so that the table can show it as SVG and the cascade can
// paint the very same face on a canvas.

/** Marks are placed from the centre of a card of this size. */
export const CARD = { width: 250, height: 350, corner: 16 };

export interface Mark {
  /** SVG path data, or text that is centred on its baseline. */
  shape: { path: string } | { text: string; size: number };
  fill?: string;
  stroke?: { colour: string; width: number; round?: boolean };
  x?: number;
  y?: number;
  /** Across and down. Negative numbers mirror. */
  scale?: readonly [number, number];
}

export function turnedRound({ x = 0, y = 0, scale = [1, 1], ...mark }: Mark): Mark {
  return { ...mark, x: -x, y: -y, scale: [-scale[0], -scale[1]] };
}

const SVG = "http://www.w3.org/2000/svg";
const font = (size: number): string => `800 ${size}px Besley, serif`;

export function loadLettering(): Promise<unknown> {
  return document.fonts.load(font(16)).catch(() => {});
}

export function marksAsSvg(marks: Mark[], width: number, height: number): SVGElement {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", `${-width / 2} ${-height / 2} ${width} ${height}`);
  svg.setAttribute("aria-hidden", "true");
  for (const { shape, fill = "none", stroke, x = 0, y = 0, scale = [1, 1] } of marks) {
    const node = document.createElementNS(SVG, "path" in shape ? "path" : "text");
    if ("path" in shape) {
      node.setAttribute("d", shape.path);
    } else {
      node.textContent = shape.text;
      node.style.font = font(shape.size);
      node.setAttribute("text-anchor", "middle");
      node.setAttribute("text-rendering", "geometricPrecision");
    }
    node.setAttribute("transform", `translate(${x} ${y}) scale(${scale.join(" ")})`);
    node.setAttribute("fill", fill);
    if (stroke) node.setAttribute("stroke", stroke.colour);
    if (stroke) node.setAttribute("stroke-width", `${stroke.width}`);
    if (stroke?.round) node.setAttribute("stroke-linejoin", "round");
    svg.append(node);
  }
  return svg;
}

/** Sizes a canvas to the screen's own pixels, with a pen that counts in CSS pixels. */
export function sharpPen(canvas: HTMLCanvasElement, width: number, height: number) {
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const pen = canvas.getContext("2d");
  pen?.scale(devicePixelRatio, devicePixelRatio);
  return pen;
}

/** A card's face, painted once at this width. */
export function marksAsCanvas(marks: Mark[], width: number): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  const scale = width / CARD.width;
  const pen = sharpPen(canvas, width, CARD.height * scale);
  pen?.transform(scale, 0, 0, scale, width / 2, (CARD.height * scale) / 2);
  if (pen) paintMarks(marks, pen);
  return canvas;
}

export function paintMarks(marks: Mark[], pen: CanvasRenderingContext2D): void {
  for (const { shape, fill, stroke, x = 0, y = 0, scale = [1, 1] } of marks) {
    pen.save();
    pen.transform(scale[0], 0, 0, scale[1], x, y);
    pen.fillStyle = fill ?? "transparent";
    if ("path" in shape) {
      const path = new Path2D(shape.path);
      if (fill) pen.fill(path);
      if (stroke) {
        pen.strokeStyle = stroke.colour;
        pen.lineWidth = stroke.width;
        pen.lineJoin = stroke.round ? "round" : "miter";
        pen.stroke(path);
      }
    } else {
      pen.font = font(shape.size);
      pen.textAlign = "center";
      pen.fillText(shape.text, 0, 0);
    }
    pen.restore();
  }
}
