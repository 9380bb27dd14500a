// A file dropped on the window. The shell keeps its path, and only says that it is there.
import type { Drag } from "../../bindings/photos/Drag";
import { channel, command } from "../backend/commands";
import { report } from "../backend/errors";
import { findAll, fromHtml } from "../dom";
import { onAbort } from "../lifetime";
import html from "./drop.html?raw";
import type { Choice } from "./picture";
import { openPhoto } from "./upload";

interface Taker {
  signal: AbortSignal;
  take(choice: Choice): unknown;
}

const takers = new Set<Taker>();
const hint = fromHtml(html);
let listening = false;

/** The latest caller whose signal is still live gets the photo, so a dialog can come before its screen. */
export function onPhotoDrop(signal: AbortSignal, take: (choice: Choice) => unknown): void {
  const taker = { signal, take };
  takers.add(taker);
  onAbort(signal, () => {
    takers.delete(taker);
    hint.remove();
  });
  if (listening) return;
  listening = true;
  command("listen_to_drags", { channel: channel(follow) }).catch(report);
}

async function follow(drag: Drag): Promise<void> {
  hint.remove();
  const taker = [...takers].at(-1);
  if (!taker) return;
  if (drag === "entered") (findAll(document, "dialog[open]").at(-1) ?? document.body).append(hint);
  if (drag !== "dropped") return;
  const choice = await openPhoto("open_dropped_photo", taker.signal);
  if (choice) await taker.take(choice);
}
