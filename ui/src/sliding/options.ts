import type { Options } from "../bindings/sliding/Options";
import type { Switch } from "../bindings/sliding/Switch";
import { peekGame } from "../shared/backend/session";
import { element } from "../shared/dom";
import { openDialog } from "../shared/widgets/dialog";
import { switchRow } from "../shared/widgets/option-rows";
import type { Table } from "./table";
import type { Act, Action, Event, View } from "./types";

const SWITCHES: [Switch, label: string, detail: string][] = [
  ["pushLines", "Push whole rows and columns", "One click, and a move for each tile pushed."],
  ["numbersOnPictures", "Numbers on pictures", "For pictures with parts that look alike."],
  ["hideCounters", "Hide the timer and move counter", "Time Attack keeps its countdown."],
];

function optionRows(options: Options, act: Act): HTMLElement {
  const rows = SWITCHES.map(([name, label, detail]) =>
    switchRow(label, detail, options[name], (on) => act({ kind: "set", switch: name, on })),
  );
  return element("div", "", ...rows);
}

export function openOptions({ view, act, signal, pauseDuring }: Table): void {
  const body = optionRows(view().options, act);
  void pauseDuring(openDialog({ title: "Options", body, signal }).closed);
}

export async function optionsForSettings(signal: AbortSignal): Promise<HTMLElement> {
  const session = await peekGame<Action, Event, View>("sliding", { signal });
  return optionRows(session.view.options, session.act);
}
