// Several photos at once. They join the library in the background, whatever the player does next.
import type { Batch } from "../../bindings/photos/Batch";
import { command, onSignal } from "../backend/commands";
import { report } from "../backend/errors";
import { element, find } from "../dom";
import { say, sayMessage } from "../i18n/messages";
import { openDialog } from "../widgets/dialog";
import { toast } from "../widgets/toast";
import { loadLibrary } from "./library";

/** Drawing each photo's card as it came would cost the game its frames. */
const REDRAW_MILLIS = 1500;

/** How many files the shell holds for the next round. */
let waiting = 0;
let isAdding = false;

/** Files that come while others are being added wait their turn, and share the report. */
export async function addWaitingPhotos(count: number): Promise<void> {
  waiting += count;
  if (isAdding) return;
  isAdding = true;
  const all: Batch = { added: 0, refused: [] };
  const redraw = setInterval(() => loadLibrary().catch(report), REDRAW_MILLIS);
  try {
    while (waiting > 0) {
      const { added, refused } = await addRound();
      all.added += added;
      all.refused.push(...refused);
    }
  } finally {
    isAdding = false;
    clearInterval(redraw);
  }
  await loadLibrary();
  tell(all);
}

async function addRound(): Promise<Batch> {
  const text = say("photos-adding", { count: waiting });
  waiting = 0;
  const round = new AbortController();
  const { signal } = round;
  const cancel = async (): Promise<void> => {
    waiting = 0;
    await command("cancel", { task: "photos" });
    // The file in hand may be slow to let go.
    toast(say("photos-stopping"), { signal });
  };
  const action = { label: say("dialog-cancel"), run: cancel };
  const bar = element("span", "progress photos-arriving");
  bar.setAttribute("role", "progressbar");
  bar.setAttribute("aria-label", text);
  find(toast(text, { action, sticky: true, signal }), "p").append(bar);
  const follow = ({ task, done }: { task: string; done: number }): void => {
    if (task !== "photos") return;
    bar.style.setProperty("--progress", `${done}`);
    bar.setAttribute("aria-valuenow", `${Math.round(done * 100)}`);
  };
  onSignal("progress", follow, signal);
  return command("add_waiting_photos").finally(() => round.abort());
}

function tell({ added, refused }: Batch): void {
  if (refused.length === 0) {
    toast(say("photos-added", { added }));
    return;
  }
  const showWhy = (): void => {
    const items = refused.map(({ name, reason }) =>
      element("li", "", element("bdi", "", name), element("p", "", sayMessage(reason))),
    );
    const body = element("ul", "photos-refused", ...items);
    openDialog({ title: say("photos-refused-title"), body, signal: new AbortController().signal });
  };
  const action = { label: say("photos-refused-why"), run: showWhy };
  toast(say("photos-added-and-refused", { added, refused: refused.length }), {
    action,
    sticky: true,
  });
}
