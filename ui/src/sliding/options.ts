import type { Options } from "../bindings/sliding/Options";
import type { Switch } from "../bindings/sliding/Switch";
import { peekGame } from "../shared/backend/session";
import { element } from "../shared/dom";
import { say } from "../shared/i18n/messages";
import { openDialog } from "../shared/widgets/dialog";
import { switchRow } from "../shared/widgets/option-rows";
import type { Context } from "./context";
import type { Act } from "./types";

function optionRows(options: Options, act: Act): HTMLElement {
  const row = (name: Switch, label: string, detail: string): HTMLElement =>
    switchRow(label, detail, options[name], (on) => act({ kind: "set", switch: name, on }));
  return element(
    "div",
    "",
    row("pushLines", say("sliding-push-lines"), say("sliding-push-lines-detail")),
    row(
      "numbersOnPictures",
      say("sliding-numbers-on-pictures"),
      say("sliding-numbers-on-pictures-detail"),
    ),
    row("hideCounters", say("sliding-hide-counters"), say("sliding-hide-counters-detail")),
  );
}

export function openOptions({ view, act, signal, pauseDuring }: Context): void {
  const body = optionRows(view().options, act);
  void pauseDuring(openDialog({ title: say("sliding-options"), body, signal }).closed);
}

export async function optionsForSettings(signal: AbortSignal): Promise<HTMLElement> {
  const session = await peekGame("sliding", { signal });
  return optionRows(session.view.options, session.act);
}
