import { say } from "../i18n/messages";
import { toast } from "../widgets/toast";
import { command, Refused } from "./commands";

/** Shows a refusal as it is. Anything else is our fault: it is logged, and told in plain words. */
export function report(error: unknown): void {
  if (error instanceof DOMException && error.name === "AbortError") return;
  if (error instanceof Refused) {
    toast(error.message);
    return;
  }
  const details = error instanceof Error ? `${error}\n${error.stack}` : String(error);
  command("log_error", { details }).catch(() => console.error(details));
  toast(say("unexpected"));
}

export function reportUncaughtErrors(): void {
  addEventListener("error", (event) => {
    // An event without an error is a browser's remark, such as a resize that took two passes.
    if (event.error) report(event.error);
  });
  addEventListener("unhandledrejection", (event) => report(event.reason));
}
