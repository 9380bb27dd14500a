// The row of trays. Each tab opens its tray, and takes what is dropped on it.
import type { Sort } from "../../bindings/jigsaw/Sort";
import type { TrayId } from "../../bindings/jigsaw/TrayId";
import { find, fromTemplate, setText } from "../../shared/dom";
import { numberText } from "../../shared/i18n/format";
import { say } from "../../shared/i18n/messages";

/** A tray, the waiting pieces, the pieces that a hint has brought up, or a tray yet to be made. */
export type TabKey = TrayId | "waiting" | "shortlist" | "new";

export interface Tab {
  key: TabKey;
  name: string;
  count?: number;
  sort?: Sort | null;
  /** The key that puts a piece into it. */
  digit?: number;
}

export class Tabs {
  readonly #row: HTMLElement;
  readonly #dock: HTMLElement;
  readonly #onPress: (key: TabKey, byPointer: boolean) => unknown;
  readonly #buttons = new Map<TabKey, HTMLElement>();

  constructor(dock: HTMLElement, onPress: (key: TabKey, byPointer: boolean) => unknown) {
    this.#dock = dock;
    this.#row = find(dock, ".jigsaw-tabs");
    this.#onPress = onPress;
  }

  /** A button stays for as long as its tray does, and so keeps the focus. */
  show(tabs: Tab[], open: TabKey): void {
    for (const [key, button] of this.#buttons) {
      if (tabs.some((tab) => tab.key === key)) continue;
      button.remove();
      this.#buttons.delete(key);
    }
    for (const [place, { key, name, count, sort, digit }] of tabs.entries()) {
      const button = this.#buttonFor(key);
      const there = this.#row.children[place] ?? null;
      if (there !== button) this.#row.insertBefore(button, there);
      button.dataset.sort = sort ?? "";
      find(button, "b").dataset.digit = `${digit ?? ""}`;
      setText(find(button, "span"), name);
      setText(find(button, "small"), count === undefined ? "" : numberText(count));
      if (count !== undefined) {
        button.setAttribute(
          "aria-label",
          say("jigsaw-tray-holding", { tray: name, pieces: count }),
        );
        button.setAttribute("aria-pressed", `${key === open}`);
      }
      if (digit) button.setAttribute("aria-keyshortcuts", `${digit}`);
    }
  }

  scrollTo(key: TabKey): void {
    this.#buttons.get(key)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** Lights up the tab that holds this element, if any does, and returns its key. */
  aim(target: Element | null): TabKey | undefined {
    const aimed = [...this.#buttons].find(([, button]) => button.contains(target));
    for (const button of this.#buttons.values())
      button.classList.toggle("aimed", button === aimed?.[1]);
    return aimed?.[0];
  }

  #buttonFor(key: TabKey): HTMLElement {
    const known = this.#buttons.get(key);
    if (known) return known;
    const button = fromTemplate(this.#dock, "template");
    button.dataset.tray = `${key}`;
    button.addEventListener("click", ({ detail }) => this.#onPress(key, detail > 0));
    this.#buttons.set(key, button);
    return button;
  }
}
