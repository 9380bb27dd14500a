// What keeps a slip from costing a game or a result.
import { toast } from "./toast";

const GUARD_MILLIS = 900;

/** Says that a game under way has made room for another, and offers it back. */
export function offerBack(text: string, bringBack: () => unknown, signal: AbortSignal): void {
  toast(text, { action: { label: "Bring it back", run: bringBack }, signal });
}

/** For buttons that appear under a hand that is still playing: it needs a moment to stop. */
export function ignoreStrayPresses(area: HTMLElement): void {
  area.classList.add("guarded");
  setTimeout(() => area.classList.remove("guarded"), GUARD_MILLIS);
}
