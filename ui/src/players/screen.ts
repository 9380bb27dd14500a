// Settings' page of players.
import type { Member } from "../bindings/players/Member";
import type { PlayerId } from "../bindings/players/PlayerId";
import { command } from "../shared/backend/commands";
import { changePlayers, household, roster, watchPlayers } from "../shared/backend/players";
import { find, fromHtml, fromTemplate, onClick } from "../shared/dom";
import { say } from "../shared/i18n/messages";
import { within } from "../shared/lifetime";
import { type Screen, sectionSignal } from "../shared/router";
import { announce } from "../shared/widgets/announcer";
import { appBar } from "../shared/widgets/app-bar";
import { askFirst } from "../shared/widgets/dialog";
import { toast } from "../shared/widgets/toast";
import { avatar } from "./avatar";
import { openPlayerForm } from "./form";
import help from "./help.html?raw";
import html from "./screen.html?raw";
import { switchPlayer } from "./switcher";
import { playerName } from "./words";
import "./screen.css";

/** The offer to undo a removal, which the next change of players withdraws. */
let undoOffer: AbortController | undefined;

export const playersScreen: Screen = async (root, { signal }) => {
  const main = fromHtml(html);
  root.append(appBar({ title: say("players-title"), help, signal }), main);
  onClick(main, ".player-add", () => add(signal));
  watchPlayers(() => {
    undoOffer?.abort();
    const focused = main.querySelector(":focus")?.id;
    const rows = (members: Member[]) => members.map((member) => row(main, member, signal));
    const removed = roster().members.filter((member) => member.removed);
    find(main, ".household").replaceChildren(...rows(household()));
    find(main, ".removed-players .panel").replaceChildren(...rows(removed));
    find(main, ".removed-players").hidden = removed.length === 0;
    if (focused) (document.getElementById(focused) ?? find(main, ".player-add")).focus();
  }, signal);
};

function row(page: HTMLElement, member: Member, signal: AbortSignal): HTMLElement {
  const { id, profile, removed } = member;
  const [item, name] = [fromTemplate(page, ".player-row"), playerName(id)];
  const isPresent = id === roster().present;
  item.prepend(avatar(profile));
  find(item, "bdi").textContent = name;
  const notes = [isPresent && say("player-present"), !profile.betting && say("player-no-betting")];
  find(item, "small").textContent = notes.filter(Boolean).join(" · ");
  const offer = (action: string, wanted: boolean, label: string, run: () => unknown): void => {
    const button = find(item, `.player-${action}`);
    Object.assign(button, { id: `player-${action}-${id}`, title: label, onclick: run });
    button.setAttribute("aria-label", label);
    if (!wanted) button.remove();
  };
  const canSwitch = !removed && !isPresent;
  offer("switch", canSwitch, say("player-switch-to", { name }), () => switchPlayer(id));
  offer("edit", !removed, say("player-edit", { name }), () => edit(member, signal));
  offer("restore", removed, say("player-restore-named", { name }), () => restore(id));
  offer("delete", removed, say("player-delete-named", { name }), () => deleteForGood(id, signal));
  return item;
}

async function add(signal: AbortSignal): Promise<void> {
  openPlayerForm({
    title: say("player-add"),
    profile: await command("suggest_player"),
    signal,
    async save(profile) {
      await changePlayers(() => command("add_player", { profile }));
      toast(say("player-added"));
    },
  });
}

function edit({ id, profile }: Member, signal: AbortSignal): void {
  openPlayerForm({
    title: playerName(id),
    profile,
    signal,
    save: (profile) => changePlayers(() => command("change_player", { id, profile })),
    remove: household().length > 1 ? () => remove(id, signal) : undefined,
  });
}

async function remove(id: PlayerId, signal: AbortSignal): Promise<void> {
  const [name, wasPresent] = [playerName(id), id === roster().present];
  const [title, text] = [say("player-remove-question", { name }), say("player-remove-warning")];
  if (!(await askFirst({ title, text, action: say("player-remove"), signal }))) return;
  await changePlayers(() => command("remove_player", { id }));
  const undo = async (): Promise<void> => {
    await restore(id);
    if (wasPresent) await changePlayers(() => command("switch_player", { id }));
  };
  undoOffer = within(sectionSignal());
  const action = { label: say("player-undo"), run: undo };
  toast(say("player-removed", { name }), { action, signal: undoOffer.signal });
}

async function restore(id: PlayerId): Promise<void> {
  await changePlayers(() => command("restore_player", { id }));
  announce(say("player-restored", { name: playerName(id) }));
}

async function deleteForGood(id: PlayerId, signal: AbortSignal): Promise<void> {
  const name = playerName(id);
  const [title, text] = [say("player-delete-question", { name }), say("player-delete-warning")];
  if (!(await askFirst({ title, text, action: say("player-delete"), signal }))) return;
  await changePlayers(() => command("delete_player", { id }));
  announce(say("player-deleted", { name }));
}
