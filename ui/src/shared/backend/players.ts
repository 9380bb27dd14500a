// Who shares this device, and who is playing now.
import type { Member } from "../../bindings/players/Member";
import type { PlayerId } from "../../bindings/players/PlayerId";
import type { Roster } from "../../bindings/players/Roster";
import { command } from "./commands";
import { actionsAnswered } from "./session";
import { loadSettings, settingsSent } from "./settings";

const changes = new EventTarget();
let current: Roster = { present: 0, members: [] };

export function roster(): Roster {
  return current;
}

export function member(id: PlayerId | null): Member | undefined {
  return current.members.find((it) => it.id === id);
}

/** Those who are not removed. */
export function household(): Member[] {
  return current.members.filter(({ removed }) => !removed);
}

/** Styles hide `.betting` while this is false. */
export function mayBet(): boolean {
  return member(current.present)?.profile.betting ?? true;
}

/** The list, and the present player's settings. */
export async function loadPlayers(): Promise<void> {
  await Promise.all([command("roster").then(apply), loadSettings()]);
}

/** Sends a change once all that the present player has done has arrived. */
export async function changePlayers(send: () => Promise<Roster>): Promise<void> {
  await Promise.all([actionsAnswered(), settingsSent()]);
  const { present } = current;
  apply(await send());
  if (current.present !== present) await loadSettings();
}

/** Calls `show` now and after every change. */
export function watchPlayers(show: () => void, signal: AbortSignal): void {
  show();
  changes.addEventListener("change", show, { signal });
}

function apply(roster: Roster): void {
  current = roster;
  document.documentElement.dataset.betting = `${mayBet()}`;
  changes.dispatchEvent(new Event("change"));
}
