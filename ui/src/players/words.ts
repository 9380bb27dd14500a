import type { Owned } from "../bindings/Owned";
import type { PlayerId } from "../bindings/players/PlayerId";
import { member, roster } from "../shared/backend/players";
import { type Message, say, sayMessage } from "../shared/i18n/messages";

export function playerName(id: PlayerId): string {
  return member(id)?.profile.name ?? say("player-unnamed", { number: id });
}

/** Says whose data a text is about, unless it is the device's or there is nobody else. */
export function ofPlayer(owner: PlayerId | null, text: string): string {
  const isPlain = owner === null || roster().members.every(({ id }) => id === owner);
  return isPlain ? text : say("player-concerned", { name: playerName(owner), text });
}

export function sayOwned({ owner, message }: Owned<Message>): string {
  return ofPlayer(owner, sayMessage(message));
}
