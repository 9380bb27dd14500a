// The states that imports have replaced, to go back to.
import type { EarlierState } from "../bindings/EarlierState";
import { ofPlayer } from "../players/words";
import { command } from "../shared/backend/commands";
import { find, fromTemplate, onClick, setText } from "../shared/dom";
import { dateText } from "../shared/i18n/format";
import { say } from "../shared/i18n/messages";
import { askFirst } from "../shared/widgets/dialog";
import { restoreEarlierState } from "./transfer";

/** The section shows only while there is one. */
export async function listEarlierStates(main: HTMLElement, signal: AbortSignal): Promise<void> {
  const section = find(main, ".earlier-states");
  const row = ({ number, made, only, owner }: EarlierState): HTMLElement => {
    const item = fromTemplate(section, "template");
    const date = dateText(made, { dateStyle: "medium", timeStyle: "medium" });
    const ask = (title: string, text: string, action: string) =>
      askFirst({ title, text, action, signal });
    setText(find(item, "span > span"), date);
    setText(
      find(item, "small"),
      only ? ofPlayer(owner, say("earlier-beside", { game: only })) : say("earlier-whole"),
    );
    find(item, ".restore").setAttribute("aria-label", say("earlier-restore-named", { date }));
    find(item, ".delete").setAttribute("aria-label", say("earlier-delete-named", { date }));
    onClick(item, ".restore", async () => {
      const text = say("earlier-restore-warning", { date });
      if (await ask(say("earlier-restore-question"), text, say("earlier-restore"))) {
        await restoreEarlierState(number, signal);
      }
    });
    onClick(item, ".delete", async () => {
      const text = say("earlier-delete-warning", { date });
      if (!(await ask(say("earlier-delete-question"), text, say("earlier-delete")))) return;
      await command("delete_earlier_state", { number });
      await listEarlierStates(main, signal);
      find(main, ".import").focus();
    });
    return item;
  };
  const states = await command("earlier_states");
  section.hidden = states.length === 0;
  find(section, ".panel").replaceChildren(...states.map(row));
}
