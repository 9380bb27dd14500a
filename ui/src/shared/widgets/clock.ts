import { onAbort } from "../lifetime";

/**
 * Keeps a shown time moving between the engine's replies. Give the returned function each view's
 * time; `show` is called then, and on each whole second while the clock runs.
 */
export function liveClock(
  show: (elapsed: number) => void,
  signal: AbortSignal,
): (elapsed: number, running: boolean) => void {
  let timer: number | undefined;
  onAbort(signal, () => clearTimeout(timer));
  return (elapsed, running) => {
    const since = performance.now();
    const tick = (now: number): void => {
      show(now);
      if (!running || signal.aborted || document.hidden) return;
      clearTimeout(timer);
      const next = (): void => tick(elapsed + performance.now() - since);
      timer = window.setTimeout(next, 1001 - (now % 1000));
    };
    clearTimeout(timer);
    tick(elapsed);
  };
}
