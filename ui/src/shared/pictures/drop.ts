// A file dropped on the window. The shell keeps its path, and only says that it is there.
import type { Drag } from "../../bindings/photos/Drag";
import { onSignal } from "../backend/commands";
import { findAll, fromHtml } from "../dom";
import { onAbort } from "../lifetime";
import html from "./drop.html?raw";
import type { Choice } from "./picture";
import { openPhoto } from "./upload";

interface Taker {
  signal: AbortSignal;
  take(choice: Choice): unknown;
  during(opening: Promise<Choice | null>): Promise<Choice | null>;
}

const takers = new Set<Taker>();
let hint: HTMLElement | undefined;
onSignal("drag", ({ drag }) => follow(drag));

/**
 * The latest caller whose signal is still live gets the photo, so a dialog can come before its
 * screen. `during` lets a game stop its clock while the photo is opened.
 */
export function onPhotoDrop(
  signal: AbortSignal,
  take: Taker["take"],
  during: Taker["during"] = (opening) => opening,
): void {
  const taker = { signal, take, during };
  takers.add(taker);
  onAbort(signal, () => {
    takers.delete(taker);
    hint?.remove();
  });
}

async function follow(drag: Drag): Promise<void> {
  hint?.remove();
  const taker = [...takers].at(-1);
  if (!taker) return;
  const host = findAll(document, "dialog[open]").at(-1) ?? document.body;
  if (drag === "entered") hint = host.appendChild(fromHtml(html));
  if (drag !== "dropped") return;
  const choice = await taker.during(openPhoto("open_dropped_photos", taker.signal));
  if (choice) await taker.take(choice);
}
