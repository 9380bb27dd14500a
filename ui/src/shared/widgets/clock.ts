import { onAbort } from "../lifetime";

/**
 * Keeps a shown time moving between the engine's replies. Give the returned function each view's
 * time; `show` is called then, and on each whole second, or `step`, while the clock runs.
 */
export function liveClock(
  show: (elapsed: number) => void,
  signal: AbortSignal,
): (elapsed: number, running: boolean, step?: number) => void {
  let timer: number | undefined;
  onAbort(signal, () => clearTimeout(timer));
  return (elapsed, running, step = 1000) => {
    const since = performance.now();
    const tick = (now: number): void => {
      show(now);
      if (!running || signal.aborted || document.hidden) return;
      clearTimeout(timer);
      const next = (): void => tick(elapsed + performance.now() - since);
      timer = window.setTimeout(next, step + 1 - (now % step));
    };
    clearTimeout(timer);
    tick(elapsed);
  };
}
