import type { Photo } from "../../bindings/photos/Photo";
import { report } from "../backend/errors";
import { say } from "../i18n/messages";
import { askForName } from "../widgets/name-dialog";
import { renamePhoto } from "./library";

export function askForTitle({ id, name }: Photo, signal: AbortSignal): void {
  const save = (title: string) => renamePhoto(id, title).catch(report);
  const words = { title: say("photo-rename"), blank: say("photo-untitled") };
  askForName({ ...words, name: name ?? "", longest: 80, save, signal });
}
