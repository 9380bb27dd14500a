// The ui's copy of the photo library, which the shell owns.
import type { PhotoId } from "../../bindings/PhotoId";
import type { Picture } from "../../bindings/Picture";
import type { Listing } from "../../bindings/photos/Listing";
import type { Photo } from "../../bindings/photos/Photo";
import { command } from "../backend/commands";
import { report } from "../backend/errors";

const names = new Map<PhotoId, string>();
const changes = new EventTarget();
let listings: Listing[] = [];

/** As last loaded, newest first. */
export function library(): Listing[] {
  return listings;
}

export function photoName(id: PhotoId): string | undefined {
  return names.get(id);
}

export function rememberName({ id, name }: Photo): void {
  names.set(id, name);
}

export function onLibraryChange(signal: AbortSignal, handle: () => void): void {
  changes.addEventListener("change", handle, { signal });
}

export async function loadLibrary(): Promise<void> {
  listings = await command<Listing[]>("list_photos");
  for (const { photo } of listings) rememberName(photo);
  changes.dispatchEvent(new Event("change"));
}

export async function keepPhoto(id: PhotoId, keep: boolean): Promise<void> {
  await command("keep_photo", { id, keep });
  await loadLibrary();
}

export async function deletePhoto(id: PhotoId): Promise<void> {
  await command("delete_photo", { id });
  await loadLibrary();
}

/** Records the difficulty last played, such as "Hard 6×6", if the picture is a photo. */
export function noteDifficulty(picture: Picture, difficulty: string): void {
  if (picture.kind !== "photo") return;
  command("note_difficulty", { id: picture.id, difficulty }).catch(report);
}
