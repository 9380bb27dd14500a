/** Chromium follows a quick drag with an unseen fling, and would spend the next tap on stopping it. */
export function preventFling(area: HTMLElement, isDragging = (): boolean => true): void {
  const prevent = (event: TouchEvent): void => {
    if (event.cancelable && isDragging()) event.preventDefault();
  };
  area.addEventListener("touchmove", prevent, { passive: false });
}
