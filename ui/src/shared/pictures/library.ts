// The ui's copy of the photo library, which the shell owns.
import type { PhotoId } from "../../bindings/PhotoId";
import type { Photo } from "../../bindings/photos/Photo";
import type { PhotoListing } from "../../bindings/photos/PhotoListing";
import { command } from "../backend/commands";

const names = new Map<PhotoId, string>();
const changes = new EventTarget();
let listings: PhotoListing[] = [];

/** As last loaded, newest first. */
export function library(): PhotoListing[] {
  return listings;
}

export function photoName(id: PhotoId): string | undefined {
  return names.get(id);
}

export function rememberName({ id, name }: Photo): void {
  if (name === null) names.delete(id);
  else names.set(id, name);
}

export function onLibraryChange(signal: AbortSignal, handle: () => void): void {
  changes.addEventListener("change", handle, { signal });
}

export async function loadLibrary(): Promise<void> {
  listings = await command("list_photos");
  for (const { photo } of listings) rememberName(photo);
  changes.dispatchEvent(new Event("change"));
}

export async function keepPhoto(id: PhotoId, keep: boolean): Promise<void> {
  await command("keep_photo", { id, keep });
  await loadLibrary();
}

export async function renamePhoto(id: PhotoId, title: string): Promise<void> {
  await command("rename_photo", { id, title });
  await loadLibrary();
}

export async function deletePhoto(id: PhotoId): Promise<void> {
  await command("delete_photo", { id });
  await loadLibrary();
}
