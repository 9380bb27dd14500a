import { element } from "../shared/dom";
import { onAbort } from "../shared/lifetime";

const GRAIN_SIZE = 128;

/**
 * Covers the screen in lamplit felt. It is painted once, where a CSS gradient would be worked out
 * again under every moving card.
 */
export function layFelt(screen: HTMLElement, signal: AbortSignal): void {
  const felt = element("canvas", "war-felt");
  felt.setAttribute("aria-hidden", "true");
  const fibres = grain();
  screen.prepend(felt);
  const sizes = new ResizeObserver(() => {
    const [width, height] = [screen.clientWidth, screen.clientHeight];
    Object.assign(felt, { width, height });
    const pen = felt.getContext("2d", { alpha: false });
    if (!pen) return;
    const [x, y] = [width / 2, height * 0.45];
    const lamp = pen.createRadialGradient(x, y, 0, x, y, Math.hypot(width, height) * 0.56);
    lamp.addColorStop(0, "#14603b");
    lamp.addColorStop(0.5, "#0d4a2d");
    lamp.addColorStop(1, "#052516");
    for (const cloth of [lamp, pen.createPattern(fibres, "repeat") ?? "transparent"]) {
      pen.fillStyle = cloth;
      pen.fillRect(0, 0, width, height);
    }
  });
  sizes.observe(screen);
  onAbort(signal, () => sizes.disconnect());
}

function grain(): HTMLCanvasElement {
  const specks = new ImageData(GRAIN_SIZE, GRAIN_SIZE);
  for (let pixel = 0; pixel < specks.data.length; pixel += 4) {
    const pale = Math.random() < 0.5;
    specks.data.set(pale ? [120, 220, 160] : [0, 0, 0], pixel);
    specks.data[pixel + 3] = Math.random() * (pale ? 11 : 24);
  }
  const tile = Object.assign(element("canvas"), { width: GRAIN_SIZE, height: GRAIN_SIZE });
  tile.getContext("2d")?.putImageData(specks, 0, 0);
  return tile;
}
