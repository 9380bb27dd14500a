// An upload starts its puzzle at once, with the photo's middle. Frame is offered then, and once.
import type { PhotoId } from "../../../bindings/PhotoId";
import type { Picture } from "../../../bindings/Picture";
import { say } from "../../i18n/messages";
import { toast } from "../../widgets/toast";

let uploaded: PhotoId | undefined;

export function noteUpload(id: PhotoId): void {
  uploaded = id;
}

/** Does nothing unless the picture has just been uploaded. */
export function offerFrame(picture: Picture, frame: () => unknown, signal: AbortSignal): void {
  const isNew = picture.kind === "photo" && picture.id === uploaded && !picture.framing;
  uploaded = undefined;
  if (isNew) toast(say("frame-offer"), { action: { label: say("frame"), run: frame }, signal });
}
