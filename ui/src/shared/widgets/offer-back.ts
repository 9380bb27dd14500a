import { say } from "../i18n/messages";
import { toast } from "./toast";

/** Says that a game under way has made room for another, and offers it back. */
export function offerBack(text: string, bringBack: () => unknown, signal: AbortSignal): void {
  toast(text, { action: { label: say("bring-back"), run: bringBack }, signal });
}
