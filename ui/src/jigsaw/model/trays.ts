import type { Tray } from "../../bindings/jigsaw/Tray";
import type { TrayId } from "../../bindings/jigsaw/TrayId";
import { say } from "../../shared/i18n/messages";
import type { Piece } from "./piece";
import { groupLeaders, type Scene, trayOf } from "./scene";

export function trayName({ id, sort, name }: Tray): string {
  if (name !== null) return name;
  return sort ? say("jigsaw-tray-sort", { sort }) : say("jigsaw-tray-numbered", { number: id });
}

/** One piece of each group in each tray, with what was put there last first. */
export function trayContents(scene: Scene): Map<TrayId | "waiting", Piece[]> {
  const contents = new Map<TrayId | "waiting", Piece[]>();
  for (const piece of groupLeaders(scene)) {
    const tray = trayOf(scene, piece);
    if (tray !== undefined && !contents.get(tray)?.push(piece)) contents.set(tray, [piece]);
  }
  for (const pieces of contents.values()) pieces.sort((a, b) => b.group.rank - a.group.rank);
  return contents;
}

/** The lowest, since the first nine have keys. */
export function freeTrayId(trays: Tray[]): TrayId {
  const gap = trays.findIndex(({ id }, place) => id > place + 1);
  return (gap < 0 ? trays.length : gap) + 1;
}
