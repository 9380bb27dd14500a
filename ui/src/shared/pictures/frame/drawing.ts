// The shell frames photos. A built-in picture is a drawing, which only the page can render.
import type { Framing } from "../../../bindings/Framing";
import { WHOLE } from "./pose";

const LONG_SIDE = 1280;

let latest: { key: string; url: Promise<string> } | undefined;

/** A URL for the framed part, as sharp at any zoom. Only the latest is kept. */
export function framedDrawing(
  name: string,
  framing: Framing,
  load: () => Promise<HTMLImageElement>,
): Promise<string> {
  const key = JSON.stringify([name, framing]);
  if (latest?.key !== key) {
    latest?.url.then(URL.revokeObjectURL, () => {});
    latest = { key, url: load().then((drawing) => render(drawing, framing)) };
  }
  return latest.url;
}

async function render(drawing: HTMLImageElement, framing: Framing): Promise<string> {
  const { turns, left, top, right, bottom } = framing;
  const { naturalWidth, naturalHeight } = drawing;
  const [width, height] = turns % 2 ? [naturalHeight, naturalWidth] : [naturalWidth, naturalHeight];
  const [across, down] = [(width * (right - left)) / WHOLE, (height * (bottom - top)) / WHOLE];
  const scale = LONG_SIDE / Math.max(across, down);
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(across * scale));
  canvas.height = Math.max(1, Math.round(down * scale));
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("There is no canvas to frame the picture on");
  pen.translate((0.5 - left / WHOLE) * width * scale, (0.5 - top / WHOLE) * height * scale);
  pen.rotate((turns * Math.PI) / 2);
  const [long, high] = [naturalWidth * scale, naturalHeight * scale];
  pen.drawImage(drawing, -long / 2, -high / 2, long, high);
  const blob = await new Promise<Blob | null>((done) => canvas.toBlob(done, "image/jpeg", 0.95));
  if (!blob) throw new Error("The framed picture could not be encoded");
  return URL.createObjectURL(blob);
}
