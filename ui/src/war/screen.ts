import { navigate, type Screen } from "../shared/router";
import { loadLettering } from "./cards/marks";
import { layFelt } from "./felt";
import { tableScreen } from "./table-screen";
import { titleScreen } from "./title-screen";
import type { Action } from "./types";
import "./styles/index.css";

/** What the player asked for on the way to the table, which sends it and performs the reply. */
let opening: Action | undefined;

function sitDown(action: Action): void {
  opening = action;
  navigate("war/table");
}

export const warScreen: Screen = async (root, { signal, page, arrival }) => {
  const action = opening;
  opening = undefined;
  if (arrival) return sitDown(arrival);
  root.classList.add("war");
  layFelt(root, signal);
  await loadLettering();
  await (page === "table" ? tableScreen(root, signal, action) : titleScreen(root, signal, sitDown));
};
