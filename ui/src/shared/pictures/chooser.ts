import type { Picture } from "../../bindings/Picture";
import { fromHtml, onClick } from "../dom";
import { say } from "../i18n/messages";
import { onAbort, within } from "../lifetime";
import { openDialog } from "../widgets/dialog";
import html from "./chooser.html?raw";
import { onPhotoDrop } from "./drop";
import type { Measure } from "./frame/dialog";
import { pictureGrid } from "./grid";
import type { Choice } from "./picture";
import { uploadPhoto } from "./upload";

/** The grid in a dialog, with an upload button. Null means that the player closed it. */
export function choosePicture(
  screen: AbortSignal,
  current: Picture | null,
  measure: Measure,
): Promise<Choice | null> {
  return new Promise((resolve) => {
    const open = within(screen);
    const { signal } = open;
    const choose = (choice: Choice | null): void => {
      if (!choice) return;
      resolve(choice);
      open.abort();
    };
    const body = fromHtml(html);
    body.append(
      pictureGrid({ signal, onChoose: choose, selected: current, measure, framesBuiltIns: true })
        .element,
    );
    onClick(body, ".picture-upload", async () => choose(await uploadPhoto(signal)));
    onPhotoDrop(signal, choose);
    const dialog = openDialog({ title: say("pictures-choose"), body, signal, className: "wide" });
    onAbort(dialog.signal, () => {
      resolve(null);
      open.abort();
    });
  });
}
