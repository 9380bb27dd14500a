/** Apple's own event, which TypeScript does not describe. */
interface GestureEvent extends MouseEvent {
  /** Since the gesture began. */
  scale: number;
}

/** A Mac's webview reports a trackpad pinch this way, where others turn the wheel with Ctrl held. */
export function onTrackpadPinch(
  target: HTMLElement,
  signal: AbortSignal,
  zoom: (at: MouseEvent, factor: number) => void,
): void {
  // A touch screen sends these too, beside the pointer events that already follow its fingers.
  if (navigator.maxTouchPoints > 0) return;
  let scale = 1;
  const follow = (event: Event): void => {
    const gesture = event as GestureEvent;
    gesture.preventDefault();
    if (gesture.type === "gesturechange") zoom(gesture, gesture.scale / scale);
    scale = gesture.scale;
  };
  for (const type of ["gesturestart", "gesturechange"]) {
    target.addEventListener(type, follow, { signal });
  }
}
