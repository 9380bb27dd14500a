// What Linux's screen reader needs that the others do not. The rest of the ui keeps to plain ARIA.
import { command } from "./backend/commands";

const agent = globalThis.navigator?.userAgent ?? "";
export const isWebKitGtk = agent.includes("Linux") && !agent.includes("Chrome");

/** Long enough for a change of focus to be spoken first. */
const GATHER_MILLIS = 50;
let untold: string[] = [];
let telling = Promise.resolve();

/** Orca speaks none of this webview's live regions, so the shell tells it. The order is kept. */
export function tellOrca(text: string): void {
  if (untold.push(text) > 1) return;
  telling = telling.then(async () => {
    await new Promise((resume) => setTimeout(resume, GATHER_MILLIS));
    const text = untold.join("\n");
    untold = [];
    const inDialog = document.querySelector("dialog[open]") !== null;
    await command("tell_orca", { text, inDialog }).catch(reportError);
  });
}

export function adaptRolesForOrca(root: ParentNode): void {
  if (!isWebKitGtk) return;
  // Even in an application, Orca keeps letters and digits for itself: H goes to the next heading.
  // It lets them through to a menu item, and does not speak that role's name.
  for (const area of root.querySelectorAll('[role="application"]')) {
    area.setAttribute("role", "menuitem");
  }
  // It names what lies around a field only as far out as a form, and so would omit the dialog.
  for (const form of root.querySelectorAll("form")) form.setAttribute("role", "none");
}

/** This webview never tells Orca of a new name. A change of role makes it tell all afresh. */
export function keepNamesFreshForOrca(): void {
  if (!isWebKitGtk) return;
  addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLElement) || !target.matches("button, [role=menuitem]")) return;
    const role = target.getAttribute("role");
    target.setAttribute("role", "img");
    if (role) target.setAttribute("role", role);
    else target.removeAttribute("role");
  });
}
