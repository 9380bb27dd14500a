import type { Colour } from "../bindings/players/Colour";
import type { Emblem } from "../bindings/players/Emblem";
import type { Profile } from "../bindings/players/Profile";
import { choiceButtons, find, fromHtml, onClick } from "../shared/dom";
import { say } from "../shared/i18n/messages";
import { openDialog } from "../shared/widgets/dialog";
import { switchRow } from "../shared/widgets/option-rows";
import { avatar } from "./avatar";
import emblemsHtml from "./emblems.html?raw";
import html from "./form.html?raw";

export interface FormOptions {
  title: string;
  profile: Profile;
  signal: AbortSignal;
  save(profile: Profile): unknown;
  /** Leave it out for a player who cannot be removed. */
  remove?(): unknown;
}

/** A player's name, picture, colour and betting. Nothing changes until it is saved. */
export function openPlayerForm({ title, profile, signal, save, remove }: FormOptions): void {
  const form = fromHtml(html);
  const [name, colours] = [find(form, "input", HTMLInputElement), find(form, ".player-colours")];
  const emblems = fromHtml(emblemsHtml);
  const choose = (change: Partial<Profile>): void => {
    profile = { ...profile, ...change };
    showEmblem(profile.emblem);
    showColour(profile.colour);
    find(form, ".player-preview").replaceChildren(avatar(profile));
  };
  const showEmblem = choiceButtons<Emblem>(emblems, (emblem) => choose({ emblem }));
  const showColour = choiceButtons<Colour>(colours, (colour) => choose({ colour }));
  colours.before(emblems);
  colours.after(
    switchRow(say("player-no-betting"), say("player-no-betting-detail"), !profile.betting, (on) =>
      choose({ betting: !on }),
    ),
  );
  name.value = profile.name ?? "";
  name.autofocus = profile.name === null;
  choose({});
  find(form, ".player-remove").hidden = !remove;

  const dialog = openDialog({ title, body: form, signal });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    dialog.close();
    save({ ...profile, name: name.value });
  });
  onClick(form, ".player-remove", () => {
    dialog.close();
    remove?.();
  });
}
