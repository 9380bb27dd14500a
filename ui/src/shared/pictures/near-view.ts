import { onAbort } from "../lifetime";

/** How far outside the window something counts as near, in windows' heights. */
const MARGIN = 0.5;

/**
 * Tells when each item of a long list comes near the window and when it goes away, so that only
 * those need any content. Call the result whenever the list's items have changed. The
 * first `atOnce` are near from the start, which spares the first screen a frame of empty places.
 */
export function followNearView(
  list: HTMLElement,
  setNear: (item: HTMLElement, isNear: boolean) => void,
  signal: AbortSignal,
  atOnce = 8,
): () => void {
  let observer: IntersectionObserver | undefined;
  let frame = 0;
  const observe = (): void => {
    // A margin widens only the observer's root, so that must be whatever scrolls the list.
    const root = list.closest(".dialog-body, main");
    if (!root?.isConnected) {
      frame = requestAnimationFrame(observe);
      return;
    }
    const follow = (entries: IntersectionObserverEntry[]): void => {
      for (const { target, isIntersecting } of entries) {
        setNear(target as HTMLElement, isIntersecting || target.contains(document.activeElement));
      }
    };
    observer = new IntersectionObserver(follow, { root, rootMargin: `${MARGIN * 100}% 0px` });
    for (const item of list.children) observer.observe(item);
  };
  const stop = (): void => {
    observer?.disconnect();
    cancelAnimationFrame(frame);
  };
  onAbort(signal, stop);
  return () => {
    stop();
    for (const item of [...list.children].slice(0, atOnce)) setNear(item as HTMLElement, true);
    if (list.childElementCount > atOnce && !signal.aborted) observe();
  };
}
