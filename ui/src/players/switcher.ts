// The home screen's way to another player: press the present one's picture, then the next one's.
import type { Member } from "../bindings/players/Member";
import type { PlayerId } from "../bindings/players/PlayerId";
import { command } from "../shared/backend/commands";
import { changePlayers, household, roster } from "../shared/backend/players";
import { element } from "../shared/dom";
import { say } from "../shared/i18n/messages";
import { navigate } from "../shared/router";
import { announce } from "../shared/widgets/announcer";
import { openDialog } from "../shared/widgets/dialog";
import { avatar } from "./avatar";
import { playerName } from "./words";
import "./switcher.css";

/** Goes to that player's home screen. */
export async function switchPlayer(id: PlayerId): Promise<void> {
  await changePlayers(() => command("switch_player", { id }));
  navigate("");
  announce(say("player-switched", { name: playerName(id) }));
}

/** The button for the top bar, or none for a player who is alone. */
export function switcherButtons(signal: AbortSignal): HTMLElement[] {
  const present = household().find(({ id }) => id === roster().present);
  if (!present || household().length === 1) return [];
  const button = playerButton(present, "bar-player");
  button.title = say("player-switch-from", { name: playerName(present.id) });
  button.setAttribute("aria-label", button.title);
  button.addEventListener("click", () => openSwitcher(signal));
  return [button];
}

function openSwitcher(signal: AbortSignal): void {
  const tile = (member: Member): HTMLElement => {
    const button = playerButton(member, "player-tile");
    const isPresent = member.id === roster().present;
    button.setAttribute("aria-current", `${isPresent}`);
    button.addEventListener("click", () => {
      if (isPresent) dialog.close();
      else void switchPlayer(member.id);
    });
    return button;
  };
  const body = element("div", "player-tiles", ...household().map(tile));
  const dialog = openDialog({ title: say("player-who"), body, signal });
}

function playerButton({ id, profile }: Member, className: string): HTMLButtonElement {
  return element("button", className, avatar(profile), element("bdi", "", playerName(id)));
}
