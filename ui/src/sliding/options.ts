import type { Colours } from "../bindings/sliding/Colours";
import type { Options } from "../bindings/sliding/Options";
import type { Switch } from "../bindings/sliding/Switch";
import { peekGame } from "../shared/backend/session";
import { choiceButtons, element, fromHtml } from "../shared/dom";
import { say } from "../shared/i18n/messages";
import { openDialog } from "../shared/widgets/dialog";
import { switchRow } from "../shared/widgets/option-rows";
import "./colours.css";
import coloursHtml from "./colours.html?raw";
import type { Context } from "./context";
import type { Action } from "./types";

/** `act` must bring `options` up to date, since one switch can move others. */
function optionRows(
  options: () => Options,
  act: (action: Action) => Promise<unknown>,
): HTMLElement {
  const colours = fromHtml(coloursHtml);
  const showColours = choiceButtons<Colours>(colours, async (colours) => {
    await act({ kind: "chooseColours", colours });
    showColours(options().colours);
  });
  showColours(options().colours);
  const row = (name: Switch, label: string, detail: string): HTMLElement =>
    switchRow(say(label), say(detail), options()[name], async (on) => {
      await act({ kind: "set", switch: name, on });
      showColours(options().colours);
    });
  return element(
    "div",
    "",
    row("pushLines", "sliding-push-lines", "sliding-push-lines-detail"),
    row("numbersOnPictures", "sliding-numbers-on-pictures", "sliding-numbers-on-pictures-detail"),
    row("numbersWhenAlike", "sliding-numbers-when-alike", "sliding-numbers-when-alike-detail"),
    row("markHome", "sliding-mark-home", "sliding-mark-home-detail"),
    row("hideCounters", "sliding-hide-counters", "sliding-hide-counters-detail"),
    colours,
    row("fullyRandom", "sliding-fully-random", "sliding-fully-random-detail"),
    row("speed", "sliding-speed", "sliding-speed-detail"),
  );
}

export function openOptions({ view, act, signal, pauseDuring }: Context): void {
  const body = optionRows(() => view().options, act);
  void pauseDuring(openDialog({ title: say("sliding-options"), body, signal }).closed);
}

export async function optionsForSettings(signal: AbortSignal): Promise<HTMLElement> {
  const session = await peekGame("sliding", { signal });
  return optionRows(() => session.view.options, session.act);
}
