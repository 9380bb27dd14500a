import type { Photo } from "../../bindings/photos/Photo";
import { report } from "../backend/errors";
import { find, fromHtml, onClick } from "../dom";
import { say } from "../i18n/messages";
import { openDialog } from "../widgets/dialog";
import { renamePhoto } from "./library";
import html from "./rename.html?raw";

export function askForTitle({ id, name }: Photo, signal: AbortSignal): void {
  const body = fromHtml(html);
  const field = find(body, "input", HTMLInputElement);
  field.value = name ?? "";
  field.placeholder = say("photo-untitled");
  const dialog = openDialog({ title: say("photo-rename"), body, signal });
  field.select();
  onClick(body, ".rename-cancel", dialog.close);
  body.addEventListener("submit", (event) => {
    event.preventDefault();
    dialog.close();
    renamePhoto(id, field.value.replace(/\p{Surrogate}/gu, "")).catch(report);
  });
}
