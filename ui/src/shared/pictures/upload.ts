// Opening a photo, with its progress, its Cancel button and its refusal.

import { command, onSignal, Refused } from "../backend/commands";
import { report } from "../backend/errors";
import { say } from "../i18n/messages";
import { onAbort, within } from "../lifetime";
import { openProgress } from "../widgets/progress";
import { toast } from "../widgets/toast";
import { addWaitingPhotos } from "./arrivals";
import { noteUpload } from "./frame/offer";
import { loadLibrary, rememberName } from "./library";
import { type Choice, photoChoice } from "./picture";
import "./upload.css";

/** Quicker work shows no progress, which would only flash. */
const PATIENCE_MILLIS = 300;
/** A double click opens one picker. A later click opens another, in case the first never answers. */
const DOUBLE_CLICK_MILLIS = 600;

let pickerOpenedAt: number | null = null;
let lastRefusal = new AbortController();

/** Opens the picker. Null means that nothing should change; the player knows why. */
export async function uploadPhoto(signal: AbortSignal): Promise<Choice | null> {
  const now = performance.now();
  if (pickerOpenedAt !== null && now - pickerOpenedAt < DOUBLE_CLICK_MILLIS) return null;
  pickerOpenedAt = now;
  const choice = await openPhoto("pick_photos", signal);
  pickerOpenedAt = null;
  return choice;
}

export async function openPhoto(
  source: "pick_photos" | "open_dropped_photos",
  signal: AbortSignal,
): Promise<Choice | null> {
  const wanted = within(signal);
  let timer: number | undefined;
  let done = 0;
  let answered = false;

  const showDialog = (): void => {
    const dialog = openProgress("photo", say("photo-opening"), wanted.signal, done);
    onAbort(dialog.signal, () => wanted.abort());
  };
  const follow = (heard: { task: string; done: number }): void => {
    if (heard.task !== "photo") return;
    done = heard.done;
    if (answered || timer !== undefined) return;
    // The first message says that the picker has closed and the work has begun.
    timer = window.setTimeout(showDialog, PATIENCE_MILLIS);
    onAbort(wanted.signal, () => {
      clearTimeout(timer);
      if (!answered) command("cancel", { task: "photo" }).catch(report);
    });
  };
  onSignal("progress", follow, wanted.signal);

  try {
    const opened = await Promise.race([
      command(source).finally(() => {
        answered = true;
      }),
      new Promise<null>((resolve) => onAbort(wanted.signal, () => resolve(null))),
    ]);
    if (opened?.kind === "several") addWaitingPhotos(opened.count).catch(report);
    if (opened?.kind !== "one") return null;
    const { photo } = opened;
    noteUpload(photo.id);
    lastRefusal.abort();
    rememberName(photo);
    loadLibrary().catch(report);
    return photoChoice(photo);
  } catch (error) {
    if (error instanceof Refused) showRefusal(error.message, signal);
    else report(error);
    return null;
  } finally {
    wanted.abort();
  }
}

/** It goes early when another file is tried, or the player moves on. */
function showRefusal(message: string, signal: AbortSignal): void {
  lastRefusal.abort();
  lastRefusal = within(signal);
  toast(message, { signal: lastRefusal.signal });
}
