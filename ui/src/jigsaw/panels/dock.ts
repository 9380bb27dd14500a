import { find, onClick, setText } from "../../shared/dom";
import { say } from "../../shared/i18n/messages";
import { switchedLayer } from "../../shared/router";
import { announce } from "../../shared/widgets/announcer";
import { askForName } from "../../shared/widgets/name-dialog";
import type { Engine } from "../engine";
import type { Moves } from "../input/moves";
import { sortIntoTrays, stow, tipOut } from "../input/stowing";
import type { Vec } from "../model/geometry";
import type { Piece } from "../model/piece";
import { trayOf } from "../model/scene";
import { byShape } from "../model/shapes";
import { trayContents, trayName } from "../model/trays";
import "./dock.css";
import type { Pause } from "./pause";
import { type Tab, type TabKey, Tabs } from "./tabs";

const LONGEST_NAME = 60;
const MOST_DIGITS = 9;

/** The trays beside the table. Closed, it is a phone's strip of pieces, and elsewhere out of sight. */
export class Dock {
  readonly #main: HTMLElement;
  readonly #element: HTMLElement;
  readonly #engine: Engine;
  readonly #moves: Moves;
  readonly #tabs: Tabs;
  /** Lets Back close it on a phone, where it covers half of the table. */
  readonly #setLayer: (isOpen: boolean) => void;
  #isOpen = false;
  #wanted: TabKey = "waiting";
  /** What it was last filled from, to tell when it shows something else. */
  #filled = "";
  /** With how the dock stood before the hint, to go back to. */
  #shortlist: { hole: Piece; pieces: Piece[]; back: [TabKey, boolean] } | undefined;

  constructor(main: HTMLElement, engine: Engine, moves: Moves, pause: Pause, signal: AbortSignal) {
    const dock = find(main, ".jigsaw-dock");
    this.#main = main;
    this.#element = dock;
    this.#engine = engine;
    this.#moves = moves;
    this.#tabs = new Tabs(dock, (key) => this.#press(key));
    this.#setLayer = switchedLayer(() => this.#show(this.#wanted, false), signal);
    const { tray } = moves.surface;
    onClick(dock, ".jigsaw-pull", () => this.toggle());
    onClick(dock, ".jigsaw-sort-trays", async () => {
      const first = (await sortIntoTrays(moves)) && this.#trays.find(({ sort }) => sort);
      if (!first) return;
      this.#show(first.id, true);
      if (!moves.surface.scene.strip && !moves.surface.viewport.saved) moves.surface.viewport.fit();
    });
    onClick(dock, ".jigsaw-by-shape", () =>
      engine.act({ kind: "setByShape", on: !this.#isByShape }),
    );
    onClick(dock, ".jigsaw-tip", () => {
      const { contents } = tray;
      if (moves.surface.scene.strip) this.#show("waiting", false);
      const { lid } = engine.view.options;
      return tipOut(moves, contents, lid.open && lid.across > 500 ? "left" : "right");
    });
    onClick(dock, ".jigsaw-rename", () => {
      const open = this.#openTray;
      if (!open) return;
      const save = (name: string) => engine.act({ kind: "renameTray", tray: open.id, name });
      const names = { name: open.name ?? "", blank: trayName({ ...open, name: null }) };
      const title = say("jigsaw-tray-rename-title");
      pause.behind(askForName({ title, ...names, longest: LONGEST_NAME, save, signal }), {
        showsTable: true,
      });
    });
    onClick(dock, ".jigsaw-remove", async () => {
      const open = this.#openTray;
      if (!open) return;
      await moves.act({ kind: "removeTray", tray: open.id });
      moves.note(say("jigsaw-tray-removed", { tray: trayName(open) }));
    });
    moves.surface.onResize.push(() => this.refill());
    this.#isOpen = !moves.surface.scene.strip && this.#trays.length > 0;
    this.refill();
  }

  get #trays() {
    return this.#moves.surface.puzzle.trays;
  }

  get #isByShape(): boolean {
    return this.#engine.view.options.byShape;
  }

  /** The tab that is wanted, or the nearest thing to it that there is. */
  get #key(): TabKey {
    const key = this.#wanted;
    const exists = key === "shortlist" ? this.#shortlist : this.#trays.some(({ id }) => id === key);
    if (exists) return key;
    const anyWaits =
      this.#moves.surface.scene.strip && (key === "waiting" || this.#trays.length === 0);
    return anyWaits ? "waiting" : (this.#trays[0]?.id ?? "new");
  }

  get #openTray() {
    return this.#trays.find(({ id }) => id === this.#key);
  }

  get showsShortlist(): boolean {
    return this.#key === "shortlist" && this.#moves.surface.tray.isShown;
  }

  toggle(): void {
    this.#show(this.#wanted, !this.#isOpen);
    this.#tell();
  }

  /** Says which tray a key has opened. A button that has the focus speaks for itself. */
  #tell(): void {
    if (document.activeElement instanceof HTMLButtonElement) return;
    const open = this.#element.querySelector('.jigsaw-tab[aria-pressed="true"]');
    const holding = open?.getAttribute("aria-label") ?? say("jigsaw-no-trays-spoken");
    announce(this.#isOpen ? holding : say("jigsaw-trays-closed"));
  }

  /** Puts what is held, or else these pieces, into the tray that has this digit, or into a new one. */
  async stowByDigit(digit: number, pieces: Piece[]): Promise<void> {
    const tray = this.#trays[digit - 1];
    if (this.#moves.hand || pieces.length > 0) return this.#stow(tray?.id ?? "new", pieces);
    if (!tray) return;
    this.#show(tray.id, true);
    this.#tell();
  }

  /** Lights up the tab under a pointer that carries pieces. */
  aim(at: Vec | undefined): TabKey | undefined {
    return this.#tabs.aim(at ? document.elementFromPoint(at.x, at.y) : null);
  }

  /** Takes what is held, which has been let go at this point of the window. */
  take(at: Vec): Promise<void> {
    const key = this.aim(at) ?? this.#key;
    this.aim(undefined);
    return this.#stow(key);
  }

  reveal(piece: Piece): void {
    const { tray, scene } = this.#moves.surface;
    if (!tray.has(piece))
      this.#show(trayOf(scene, piece) ?? this.#key, this.#isOpen || !scene.strip);
    tray.scrollTo(piece);
  }

  showShortlist(hole: Piece, pieces: Piece[]): void {
    this.#shortlist = { hole, pieces, back: this.#shortlist?.back ?? [this.#wanted, this.#isOpen] };
    this.#filled = "";
    this.showShortlistAgain(hole);
  }

  /** Returns whether the pieces that it has brought up are for this hole. */
  showShortlistAgain(hole: Piece): boolean {
    if (this.#shortlist?.hole !== hole) return false;
    this.#show("shortlist", this.#isOpen || !this.#moves.surface.scene.strip);
    announce(say("jigsaw-shortlisted"));
    return true;
  }

  /** Follows a change on the table. With `afresh`, the open tray is shown from its start. */
  refill(afresh = false): void {
    const { surface, rotation, isActive } = this.#moves;
    const { scene, tray } = surface;
    if (this.#shortlist?.hole.isLoose === false) {
      if (this.#wanted === "shortlist") [this.#wanted, this.#isOpen] = this.#shortlist.back;
      this.#shortlist = undefined;
    }
    const [key, isOpen] = [this.#key, this.#isOpen];
    this.#main.classList.toggle("tray-open", isOpen);
    this.#setLayer(isOpen && scene.strip && isActive);
    find(this.#main, ".jigsaw-pull").setAttribute("aria-expanded", `${isOpen}`);
    find(this.#main, ".jigsaw-trays-tool").setAttribute("aria-pressed", `${isOpen}`);
    if (!isOpen && !scene.strip) {
      tray.fill([], false);
      return;
    }

    const contents = new Map<TabKey, Piece[]>(trayContents(scene));
    if (this.#shortlist)
      contents.set(
        "shortlist",
        this.#shortlist.pieces.filter((it) => it.isLoose),
      );
    const tabs = this.#tabsFor(contents);
    this.#tabs.show(tabs, key);
    const pieces = contents.get(key) ?? [];
    this.#label(
      tabs.find((tab) => tab.key === key),
      pieces.length,
    );
    const filled = `${key} ${this.#isByShape}`;
    tray.fill(
      this.#isByShape ? byShape(scene.pieces, pieces, rotation) : pieces,
      afresh || filled !== this.#filled,
    );
    this.#filled = filled;
    surface.wake();
  }

  #tabsFor(contents: Map<TabKey, Piece[]>): Tab[] {
    const tab = (key: TabKey, name: string): Tab => {
      const leaders = contents.get(key) ?? [];
      return { key, name, count: leaders.reduce((sum, { group }) => sum + group.pieces.length, 0) };
    };
    return [
      ...(this.#shortlist ? [tab("shortlist", say("jigsaw-shortlist"))] : []),
      ...(this.#moves.surface.scene.strip ? [tab("waiting", say("jigsaw-tray-waiting"))] : []),
      ...this.#trays.map((it, place) => {
        const digit = place < MOST_DIGITS ? place + 1 : undefined;
        return { ...tab(it.id, trayName(it)), sort: it.sort, digit };
      }),
      { key: "new", name: say("jigsaw-tray-new") },
    ];
  }

  #label({ key, name }: Tab = { key: "new", name: "" }, pieces: number): void {
    const dock = this.#element;
    const able = (selector: string, isAble: boolean): void =>
      find(dock, selector).setAttribute("aria-disabled", `${!isAble}`);
    able(".jigsaw-tip", pieces > 0);
    able(".jigsaw-rename", typeof key === "number");
    able(".jigsaw-remove", typeof key === "number");
    find(dock, ".jigsaw-by-shape").setAttribute("aria-pressed", `${this.#isByShape}`);
    const pull = find(dock, ".jigsaw-pull");
    pull.setAttribute("aria-label", this.#isOpen ? say("jigsaw-trays-close") : say("jigsaw-trays"));
    setText(find(pull, "span"), key === "waiting" ? say("jigsaw-trays") : name);
    find(dock, ".jigsaw-tray").setAttribute("aria-label", say("jigsaw-tray-grid", { tray: name }));
    setText(
      find(dock, ".jigsaw-tray p"),
      key === "new" ? say("jigsaw-no-trays") : say("jigsaw-tray-empty"),
    );
  }

  #show(key: TabKey, isOpen: boolean): void {
    [this.#wanted, this.#isOpen] = [key, isOpen];
    this.refill();
    this.#moves.surface.fitWindow(true);
    if (isOpen) this.#tabs.scrollTo(this.#key);
  }

  /** As with a place on the board, a tap on a piece and then on a tray moves it there. */
  async #press(key: TabKey): Promise<void> {
    const { selection, surface, rotation } = this.#moves;
    const isInPassing = selection.chosen && (rotation || surface.scene.hinted);
    const pieces = isInPassing ? [] : selection.pieces;
    const moves = pieces.some(({ group }) => group.spot !== key) && key !== "shortlist";
    if (moves || key === "new") await this.#stow(key, pieces);
    else this.#show(key, true);
  }

  async #stow(key: TabKey, pieces: Piece[] = []): Promise<void> {
    if (key === "shortlist") return this.#moves.letGo();
    const isEmpty = !this.#moves.hand && pieces.length === 0;
    await stow(this.#moves, key, pieces);
    // While sorting by hand, the tray that the pieces come from stays open.
    const made = key === "new" && this.#trays.at(-1);
    if (made && (isEmpty || !this.#moves.surface.tray.isShown)) this.#show(made.id, true);
  }
}
