export type Pen = CanvasRenderingContext2D;

/** iOS refuses a canvas with a longer side. */
export const LONGEST_SIDE = 4096;

export function penOf(canvas: HTMLCanvasElement, options?: CanvasRenderingContext2DSettings): Pen {
  const pen = canvas.getContext("2d", options);
  if (!pen) throw new Error("There is no memory for another canvas");
  return pen;
}

/** A canvas in main memory: thousands of small ones would exhaust a GPU's surfaces. */
export function blank(width: number, height: number): Pen {
  const canvas = document.createElement("canvas");
  resize(canvas, width, height);
  return penOf(canvas, { willReadFrequently: true });
}

export function resize(canvas: HTMLCanvasElement, width: number, height: number): void {
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
}

/** Shrinking by more than this in one step would alias. */
export function halved(source: HTMLCanvasElement | HTMLImageElement): HTMLCanvasElement {
  const pen = blank(source.width / 2, source.height / 2);
  pen.drawImage(source, 0, 0, pen.canvas.width, pen.canvas.height);
  return pen.canvas;
}

/** Frees the pixels now. The garbage collector cannot see how large they are, and is slow to. */
export function release(canvas: HTMLCanvasElement | undefined): void {
  if (!canvas) return;
  canvas.width = 0;
  canvas.height = 0;
}

/** For a canvas that stays in view until the next screen has taken its place. */
export function releaseOnRemoval(canvas: HTMLCanvasElement): void {
  const watcher = new ResizeObserver(() => {
    if (canvas.isConnected) return;
    watcher.disconnect();
    release(canvas);
  });
  watcher.observe(canvas);
}

/** A phone may blank every canvas while the app is in the background, and need not say so. */
export function onCanvasesLost(rebuild: () => void, signal: AbortSignal): void {
  const witness = blank(1, 1);
  witness.fillRect(0, 0, 1, 1);
  const restore = (): void => {
    witness.fillRect(0, 0, 1, 1);
    rebuild();
  };
  const check = (): void => {
    if (!document.hidden && witness.getImageData(0, 0, 1, 1).data[3] === 0) restore();
  };
  document.addEventListener("visibilitychange", check, { signal });
  document.addEventListener("contextrestored", restore, { signal, capture: true });
}
