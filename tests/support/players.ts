// Several players on one device.
import type { App } from "./app";
import { Data } from "./data";

const EMBLEMS = ["cat", "dog", "rabbit", "bird", "fish", "turtle", "rocket", "flower"];
const COLOURS = ["blue", "orange", "green", "pink", "purple", "teal", "red", "yellow"];

interface Player {
  name: string;
  betting?: boolean;
  removed?: boolean;
  /** By name, as `launch` takes them. */
  saves?: Record<string, unknown>;
}

/** The first is the present one. */
export function dataWithPlayers(players: Player[], data = new Data()) {
  const members = players.map(({ name, betting = true, removed = false, saves = {} }, at) => {
    const folder = at === 0 ? "" : `player-${at + 1}/`;
    for (const [name, save] of Object.entries(saves)) data.write(folder + name, save);
    const profile = { name, emblem: EMBLEMS[at % 8], colour: COLOURS[at % 8], betting };
    return { id: at + 1, profile, removed };
  });
  data.write("players", { format: 1, data: { present: 1, members } });
  return data;
}

/** The two presses, from the home screen. */
export async function switchTo(app: App, name: string) {
  await app.click(".bar-player");
  await app.press(name);
  await app.waitFor(`.bar-player[title*="${name}"]`);
}
