import type { PlayAction } from "../bindings/PlayAction";
import { report } from "./backend/errors";
import { element } from "./dom";
import { focusArea, nameBy } from "./focus";
import { mirror, watchHistory } from "./history";
import { cameIntoView } from "./input/presses";
import { within } from "./lifetime";
import { emptyStyleCache } from "./style-cache";
import { placeToasts } from "./widgets/announcer";

/** Why the player came. Every game takes these as actions. */
export type Arrival = Extract<PlayAction<never>, { kind: "continue" | "playDaily" | "playCode" }>;

export interface Visit {
  /** Aborts when the player leaves. The screen must then leave nothing running. */
  signal: AbortSignal;
  /** The route after its first part: "table" in `#/war/table`, or "". */
  page: string;
  arrival?: Arrival;
}

/** Fills `root`, which is in the document and can be measured, and is shown once this resolves. */
export type Screen = (root: HTMLElement, visit: Visit) => Promise<void>;

let screens: Record<string, () => Promise<Screen>> = {};
let route: string[] = [];
let leaving = new AbortController();
let leavingSection = new AbortController();
/** How to close each thing that is open over the screen, the topmost last. */
const layers: (() => void)[] = [];

export function startRouter(known: typeof screens): void {
  screens = known;
  const follow = (hash: string): void => navigate(hash.replace(/^#/, ""));
  watchHistory(goBack, follow);
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.defaultPrevented) return;
    event.preventDefault();
    if (!event.repeat) goBack();
  });
  follow(location.hash);
}

/** Shows the screen at a path such as "war/table". The home screen's is "". */
export function navigate(path: string, arrival?: Arrival): void {
  void goTo(path, arrival);
}

/** Builds the screen afresh. The focus stays on a control that has an id. */
export async function showAgain(): Promise<void> {
  const focused = document.activeElement?.id;
  await goTo(route.join("/"));
  if (focused) document.getElementById(focused)?.focus();
}

function goTo(path: string, arrival?: Arrival): Promise<void> {
  const parts = path.split("/").filter(Boolean);
  const [section] = route;
  route = Object.hasOwn(screens, parts[0] ?? "") ? parts : [];
  if (route[0] !== section) {
    leavingSection.abort();
    leavingSection = new AbortController();
  }
  leaving.abort();
  leaving = new AbortController();
  followInHistory();
  return show({ signal: leaving.signal, page: route.slice(1).join("/"), arrival });
}

export function goUp(): void {
  if (route.length > 0) navigate(route.slice(0, -1).join("/"));
}

/** What Escape and Back do: close the topmost thing, or else go up one screen. */
function goBack(): void {
  (layers.at(-1) ?? goUp)();
}

/** Aborts when the player leaves this game altogether, not on going between its screens. */
export function sectionSignal(): AbortSignal {
  return leavingSection.signal;
}

export function routeDepth(): number {
  return route.length;
}

/** Lets Escape and Back call `close` until `open` aborts, which `close` must bring about. */
export function addLayer(close: () => void, open: AbortSignal): void {
  if (open.aborted) return;
  layers.push(close);
  followInHistory();
  open.addEventListener("abort", () => {
    layers.splice(layers.lastIndexOf(close), 1);
    followInHistory();
  });
}

/** A layer that comes and goes. Call the result with whether it is open, as `close` must too. */
export function switchedLayer(close: () => void, signal: AbortSignal): (isOpen: boolean) => void {
  let open: AbortController | undefined;
  return (isOpen) => {
    if (isOpen === (open !== undefined)) return;
    open?.abort();
    open = isOpen ? within(signal) : undefined;
    if (open) addLayer(close, open.signal);
  };
}

function followInHistory(): void {
  mirror({ hash: `#/${route.join("/")}`, depth: route.length + layers.length });
}

async function show(visit: Visit): Promise<void> {
  const [name = ""] = route;
  const root = element("div", "screen");
  root.dataset.route = route.join("/");
  root.setAttribute("aria-busy", "true");
  // The old screen stays in view until the new one is whole, so nothing flashes between them.
  for (const old of document.querySelectorAll<HTMLElement>(".screen")) old.inert = true;
  try {
    const screen = await screens[name]?.();
    visit.signal.throwIfAborted();
    document.body.prepend(root);
    await screen?.(root, visit);
    visit.signal.throwIfAborted();
  } catch (error) {
    if (visit.signal.aborted) return root.remove();
    report(error);
    if (name) return navigate("");
  }
  for (const old of document.querySelectorAll(".screen")) if (old !== root) old.remove();
  emptyStyleCache();
  root.removeAttribute("aria-busy");
  cameIntoView(root);
  placeToasts();
  performance.clearMarks("screen shown");
  performance.mark("screen shown");
  sayWhere(root);
}

/** A landmark's name is spoken when the focus enters it. Orca ignores the focus on a heading. */
function sayWhere(root: HTMLElement): void {
  const [main, title] = [root.querySelector("main"), root.querySelector("h1")];
  if (!main || !title) return;
  nameBy(main, title);
  if (!root.contains(document.activeElement)) focusArea(main);
}
