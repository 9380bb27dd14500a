// A puzzle that a phone cannot hold may still reach one, by its code or in a backup.
import type { Size } from "../bindings/jigsaw/Size";
import { element } from "../shared/dom";
import { say } from "../shared/i18n/messages";
import { openDialog } from "../shared/widgets/dialog";
import { MOST_ON_A_PHONE, piecesOf } from "./sizes";

export function tellTooLarge(size: Size, signal: AbortSignal): void {
  const text = say("jigsaw-too-large-detail", { pieces: piecesOf(size), most: MOST_ON_A_PHONE });
  const done = element("button", "button primary", say("omitted-understood"));
  const buttons = element("div", "dialog-actions", done);
  const body = element("div", "stack", element("p", "", text), buttons);
  done.addEventListener(
    "click",
    openDialog({ title: say("jigsaw-too-large"), body, signal }).close,
  );
}
