import type { Tray } from "../../bindings/jigsaw/Tray";
import { find, onClick, setText } from "../../shared/dom";
import { say } from "../../shared/i18n/messages";
import { switchedLayer } from "../../shared/router";
import { announce } from "../../shared/widgets/announcer";
import type { Engine } from "../engine";
import type { Moves } from "../input/moves";
import { stow } from "../input/stowing";
import type { Vec } from "../model/geometry";
import type { Piece } from "../model/piece";
import { trayOf } from "../model/scene";
import { byShape } from "../model/shapes";
import { freeTrayId, trayContents, trayName } from "../model/trays";
import "./dock.css";
import { type Tab, type TabKey, Tabs } from "./tabs";

const MOST_DIGITS = 9;

/** Which tab is wanted, and whether the dock is pulled out. */
interface Stand {
  key: TabKey;
  isOpen: boolean;
}

/** The trays beside the table. Closed, it is a phone's strip of pieces, and elsewhere out of sight. */
export class Dock {
  readonly #main: HTMLElement;
  readonly #element: HTMLElement;
  readonly #engine: Engine;
  readonly #moves: Moves;
  readonly #tabs: Tabs;
  /** Lets Back close it on a phone, where it covers half of the table. */
  readonly #setLayer: (isOpen: boolean) => void;
  #stand: Stand;
  /** It lasts for as long as its hole is marked, and the dock then goes back to how it stood. */
  #shortlist: { hole: Piece; pieces: Piece[]; back: Stand } | undefined;
  /** Counts the times that the waiting pieces have been put in a new order. */
  #tidies = 0;

  constructor(main: HTMLElement, engine: Engine, moves: Moves, signal: AbortSignal) {
    const { surface } = moves;
    this.#main = main;
    this.#element = find(main, ".jigsaw-dock");
    this.#engine = engine;
    this.#moves = moves;
    this.#tabs = new Tabs(this.#element, (key, byPointer) => this.#press(key, byPointer));
    this.#setLayer = switchedLayer(() => this.close(), signal);
    onClick(this.#element, ".jigsaw-pull", () => this.toggle());
    surface.onResize.push(() => this.refill());
    surface.onHole = () => this.#endShortlist();
    const contents = trayContents(surface.scene);
    const filled = this.#trays.find(({ id }) => contents.has(id));
    const key = contents.has("waiting") ? "waiting" : (filled?.id ?? "waiting");
    this.#stand = { key, isOpen: !surface.scene.strip && filled !== undefined };
    this.refill();
  }

  get openTray(): Tray | undefined {
    return this.#trays.find(({ id }) => id === this.#key);
  }

  get showsShortlist(): boolean {
    return this.#key === "shortlist" && this.#moves.surface.tray.isShown;
  }

  get #trays(): Tray[] {
    return this.#moves.surface.puzzle.trays;
  }

  get #isOpen(): boolean {
    return this.#stand.isOpen;
  }

  /** The tab that is wanted, or the nearest thing to it that there is. */
  get #key(): TabKey {
    const { key } = this.#stand;
    if (key === "shortlist" || this.#trays.some(({ id }) => id === key)) return key;
    const isWaiting = key === "waiting" || this.#trays.length === 0;
    return isWaiting && this.#moves.surface.scene.strip ? "waiting" : (this.#trays[0]?.id ?? "new");
  }

  toggle(): void {
    this.#show({ ...this.#stand, isOpen: !this.#isOpen });
    this.#tell();
  }

  close(): void {
    this.#show({ ...this.#stand, isOpen: false });
  }

  /** Puts what is held, or else these pieces, into the tray with this digit. With neither, opens it. */
  async stowByDigit(digit: number, pieces: Piece[]): Promise<void> {
    if (this.#moves.hand || pieces.length > 0) return this.#stow(digit, pieces);
    if (!this.#trays.some(({ id }) => id === digit)) return;
    this.#show({ key: digit, isOpen: true });
    this.#tell();
  }

  /** Lights up the tab under a pointer that carries pieces. */
  aim(at: Vec | undefined): TabKey | undefined {
    return this.#tabs.aim(at ? document.elementFromPoint(at.x, at.y) : null);
  }

  /** Takes what is held, which has been let go at this point of the window. */
  async take(at: Vec): Promise<void> {
    const key = this.aim(at) ?? this.#key;
    this.aim(undefined);
    if (this.#moves.hand) await this.#stow(key);
  }

  /** Does nothing for a piece on the table. */
  showTrayOf(piece: Piece): void {
    const { tray, scene } = this.#moves.surface;
    const key = trayOf(scene, piece);
    if (key === undefined) return;
    if (!tray.has(piece)) this.#bringUp(key);
    tray.scrollTo(piece);
  }

  showShortlist(hole: Piece, pieces: Piece[]): void {
    if (hole !== this.#moves.surface.scene.hole) return;
    this.#shortlist = { hole, pieces, back: this.#shortlist?.back ?? this.#stand };
    this.showShortlistAgain();
  }

  /** Returns whether pieces have been brought up for the hole that is marked. */
  showShortlistAgain(): boolean {
    if (!this.#shortlist) return false;
    this.#bringUp("shortlist");
    announce(say("jigsaw-shortlisted"));
    return true;
  }

  /** On a phone, shows the waiting pieces from the first, as they have just been tidied. */
  showTidied(): void {
    this.#tidies++;
    if (this.#moves.surface.scene.strip) this.#bringUp("waiting");
  }

  /** Follows a change on the table. */
  refill(): void {
    const { surface, rotation, isActive } = this.#moves;
    const { scene, tray } = surface;
    const [key, isOpen] = [this.#key, this.#isOpen];
    this.#main.classList.toggle("tray-open", isOpen);
    this.#setLayer(isOpen && scene.strip && isActive);
    find(this.#main, ".jigsaw-pull").setAttribute("aria-expanded", `${isOpen}`);
    find(this.#main, ".jigsaw-trays-tool").setAttribute("aria-pressed", `${isOpen}`);
    if (!isOpen && !scene.strip) {
      tray.fill("", []);
      return;
    }

    const contents = new Map<TabKey, Piece[]>(trayContents(scene));
    contents.set("shortlist", this.#shortlist?.pieces.filter((it) => it.isLoose) ?? []);
    const [tabs, pieces] = [this.#tabsFor(contents), contents.get(key) ?? []];
    const open = tabs.find((tab) => tab.key === key);
    this.#tabs.show(tabs, key);
    this.#label(open, pieces.length);
    const { byShape: isByShape } = this.#engine.view.options;
    const name = `${key} ${isByShape} ${this.#tidies}`;
    tray.fill(name, isByShape ? byShape(scene.pieces, pieces, rotation) : pieces);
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
      ...this.#trays.map((it) => {
        const digit = it.id <= MOST_DIGITS ? it.id : undefined;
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
    find(dock, ".jigsaw-by-shape").setAttribute(
      "aria-pressed",
      `${this.#engine.view.options.byShape}`,
    );
    const pull = find(dock, ".jigsaw-pull");
    pull.setAttribute("aria-label", this.#isOpen ? say("jigsaw-trays-close") : say("jigsaw-trays"));
    setText(find(pull, "span"), key === "waiting" ? say("jigsaw-trays") : name);
    find(dock, ".jigsaw-tray").setAttribute("aria-label", say("jigsaw-tray-grid", { tray: name }));
    setText(
      find(dock, ".jigsaw-tray p"),
      key === "new" ? say("jigsaw-no-trays") : say("jigsaw-tray-empty"),
    );
  }

  /** Says which tray a key has opened. A button that has the focus speaks for itself. */
  #tell(): void {
    if (document.activeElement instanceof HTMLButtonElement) return;
    const open = this.#element.querySelector('.jigsaw-tab[aria-pressed="true"]');
    const holding = open?.getAttribute("aria-label") ?? say("jigsaw-no-trays-spoken");
    announce(this.#isOpen ? holding : say("jigsaw-trays-closed"));
  }

  #show(stand: Stand): void {
    this.#stand = stand;
    this.refill();
    this.#moves.surface.fitWindow(true);
    if (stand.isOpen) this.#tabs.scrollTo(this.#key);
  }

  /** A phone's strip can show it without opening. */
  #bringUp(key: TabKey): void {
    this.#show({ key, isOpen: this.#isOpen || !this.#moves.surface.scene.strip });
  }

  #endShortlist(): void {
    const ended = this.#shortlist;
    this.#shortlist = undefined;
    if (ended) this.#show(this.#stand.key === "shortlist" ? ended.back : this.#stand);
  }

  /** As with a place on the board, a tap on a piece and then on a tray moves it there. */
  async #press(key: TabKey, byPointer: boolean): Promise<void> {
    const { selection, surface, rotation } = this.#moves;
    // A turn, a hint or the arrows choose a piece only in passing.
    const isMeant = byPointer && !(selection.chosen && (rotation || surface.scene.hinted));
    const pieces = isMeant ? selection.pieces : [];
    const isMove = key !== "shortlist" && pieces.some(({ group }) => group.spot !== key);
    if (isMove || key === "new") await this.#stow(key, pieces, true);
    else this.#show({ key, isOpen: true });
  }

  async #stow(key: TabKey, pieces: Piece[] = [], says = false): Promise<void> {
    if (key === "shortlist") return this.#moves.letGo();
    const into = key === "new" ? freeTrayId(this.#trays) : key;
    const isEmpty = !this.#moves.hand && pieces.length === 0;
    const isFirst = this.#trays.length === 0 && !this.#moves.surface.tray.isShown;
    const said = await stow(this.#moves, into, pieces);
    if (said && says) this.#moves.note(said);
    else if (said) announce(said);
    // While sorting by hand, the tray that the pieces come from stays open.
    if (into !== "waiting" && (isEmpty || isFirst)) this.#show({ key: into, isOpen: true });
  }
}
