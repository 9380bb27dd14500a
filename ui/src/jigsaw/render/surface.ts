import type { Camera as SavedCamera } from "../../bindings/jigsaw/Camera";
import type { Change } from "../../bindings/jigsaw/Change";
import type { PuzzleView } from "../../bindings/jigsaw/PuzzleView";
import { find, findAll } from "../../shared/dom";
import { onAbort } from "../../shared/lifetime";
import { Timeline } from "../../shared/timeline";
import { holds, type Rect, shifted, times, union } from "../model/geometry";
import type { Piece } from "../model/piece";
import { isOnTable, looseOnTable, type Scene } from "../model/scene";
import { onCanvasesLost } from "./canvas";
import { Hand } from "./hand";
import { placeHintArrow } from "./hint-arrow";
import { homeArea, openingCamera, roomOf, usesStrip } from "./opening";
import { Overview } from "./overview";
import { LARGEST_CAMOUFLAGED } from "./paint";
import { Renderer } from "./renderer";
import { Tray } from "./tray";
import { surfaceSize, Viewport } from "./viewport";

/** A camera that has been still for this long is saved. */
const SAVE_AFTER_MILLIS = 250;
const SEAMS_FADE = { delay: 700, duration: 1200, easing: "ease-in-out" };

type Marks = Partial<Pick<Scene, "selected" | "hinted" | "hole">>;
type Looks = Pick<Scene, "ghost" | "outlines" | "edgesOnly">;

/** Something beside the table that shows the picture, and can show it more sharply at leisure. */
export interface Beside {
  readonly scale: number;
  /** Runs in every frame that is drawn. */
  follow?(): void;
  sharpen(): boolean;
}

/** The table on the screen, with its tray and the player's hand. */
export class Surface {
  /** Holds the surface and the tray, and shares the surface's top left corner. */
  readonly area: HTMLElement;
  /** Holds the area and the box lid. */
  readonly room: HTMLElement;
  readonly element: HTMLElement;
  readonly scene: Scene;
  readonly viewport: Viewport;
  readonly tray: Tray;
  readonly beside: Beside[];
  /** Runs at the start of each frame. Returns whether it needs another. */
  onFrame: () => boolean = () => false;
  /** Each runs when the window has changed, before the table is drawn in its new size. */
  readonly onResize: (() => void)[] = [];
  /** Runs when another hole is marked, or none. */
  onHole: () => void = () => {};
  puzzle: PuzzleView;
  readonly #renderer: Renderer;
  readonly #overview: Overview;
  readonly #hintArrow: HTMLElement;
  #hand: Hand | undefined;
  /** Hands that go in the frame that paints their pieces on the table again. */
  #lowered: Hand[] = [];

  constructor(
    area: HTMLElement,
    scene: Scene,
    puzzle: PuzzleView,
    saveCamera: (camera: SavedCamera | null) => void,
    signal: AbortSignal,
  ) {
    this.area = area;
    this.room = roomOf(area);
    this.element = find(area, ".jigsaw-stage");
    this.#hintArrow = find(area, ".jigsaw-hint-arrow");
    this.scene = scene;
    this.puzzle = puzzle;
    this.tray = new Tray(find(area, ".jigsaw-tray"), scene, () => this.moveBeside());
    this.beside = [this.tray];

    let saving = 0;
    const save = (): void => {
      const { saved } = this.viewport;
      if (JSON.stringify(saved) !== JSON.stringify(this.puzzle.camera)) saveCamera(saved);
    };
    // Remembered, since measuring it in a pan costs a layout.
    let roomSize = surfaceSize(this.room);
    this.onResize.push(() => {
      roomSize = surfaceSize(this.room);
    });
    const size = surfaceSize(this.element);
    const opening = openingCamera(puzzle, area);
    const inUse = (): Rect => this.#withLoose(scene.pieces.board);
    this.viewport = new Viewport(size, {
      bounds: puzzle.bounds,
      board: scene.pieces.board,
      saved: opening,
      room: () => roomSize,
      covers: () => this.#covers(),
      everything: () => this.#withLoose(homeArea(this.puzzle, scene.strip)),
      isFramed: () => this.puzzle.outcome !== null,
      inUse,
      onMove: () => {
        this.wake();
        clearTimeout(saving);
        saving = window.setTimeout(save, SAVE_AFTER_MILLIS);
      },
    });
    if (opening) save();
    this.#overview = new Overview(
      find(area, ".jigsaw-overview"),
      this.viewport,
      scene.pieces.board,
    );
    const hooks = {
      onFrame: () => this.#frame(),
      onPainted: () => {
        for (const hand of this.#lowered.splice(0)) hand.remove();
      },
      atLeisure: () => {
        this.#overview.redraw(this.#renderer.backdrop, inUse);
        return this.beside.some((it) => it.sharpen());
      },
      otherScale: () => Math.max(...this.beside.map((it) => it.scale)),
    };
    this.#renderer = new Renderer(this.element, scene, this.viewport, hooks, signal);

    const sizes = new ResizeObserver(() => this.fitWindow());
    sizes.observe(this.element);
    sizes.observe(this.tray.element);
    const themes = new MutationObserver(() => this.repaint());
    themes.observe(document.documentElement, { attributeFilter: ["data-theme"] });
    for (const look of ["(forced-colors: active)", "(prefers-contrast: more)"]) {
      matchMedia(look).addEventListener("change", () => this.repaint(), { signal });
    }
    // On a screen of another scale the window keeps its size, and only its pixels change.
    addEventListener("resize", () => this.wake(), { signal });
    onCanvasesLost(() => this.#rebuild(), signal);
    onAbort(signal, () => {
      clearTimeout(saving);
      save();
      sizes.disconnect();
      themes.disconnect();
    });
    this.#renderer.draw(true);
  }

  wake(): void {
    this.#renderer.wake();
  }

  /** Something beside the table has moved, and is to be sharpened once it rests. */
  moveBeside(): void {
    this.#renderer.noteMovement();
  }

  /** For a change of colours. */
  repaint(): void {
    this.#renderer.invalidateAll();
    this.#overview.invalidate();
  }

  setLooks(looks: Looks): void {
    const names = ["ghost", "outlines", "edgesOnly"] as const;
    if (names.every((name) => looks[name] === this.scene[name])) return;
    Object.assign(this.scene, looks);
    this.repaint();
  }

  apply(change: Change): void {
    const { pieces } = this.scene;
    const touched = pieces.touchedBy(change);
    // A small group has a halo while it lies over placed pieces.
    const over = (piece: Piece): Piece[] =>
      piece.isLoose
        ? []
        : pieces
            .near(piece.area)
            .flatMap(({ group }) =>
              group.pieces.length > LARGEST_CAMOUFLAGED ? [] : group.pieces,
            );
    const invalidate = (): void => this.#invalidate(touched.concat(touched.flatMap(over)));
    invalidate();
    pieces.apply(change);
    invalidate();
    this.#overview.invalidate();
    this.wake();
  }

  /** The picture fades in over the pieces, and is then painted in their place. */
  closeSeams(signal: AbortSignal): void {
    const picture = find(this.element, ".jigsaw-board");
    const paintWhole = (): void => {
      this.scene.whole = true;
      this.repaint();
      this.#renderer.draw(true);
    };
    const fadeIn = [{ opacity: 0 }, { opacity: 1 }];
    void new Timeline(signal).play((show) => show.animate(picture, fadeIn, SEAMS_FADE), paintWhole);
  }

  mark(marks: Marks): void {
    const { selected, hole: oldHole } = this.scene;
    const invalidateHints = (): void => {
      const { hinted, hole } = this.scene;
      this.#invalidate(hinted?.group.pieces ?? []);
      this.#renderer.invalidate([hinted, hole].flatMap((piece) => piece?.homeArea ?? []));
    };
    const hasHints = "hinted" in marks || "hole" in marks;
    if (hasHints) invalidateHints();
    Object.assign(this.scene, marks);
    if (hasHints) invalidateHints();
    const now = this.scene.selected;
    this.#invalidate([...selected, ...now].filter((it) => selected.has(it) !== now.has(it)));
    if (this.scene.hole !== oldHole) this.onHole();
    this.tray.show();
    this.wake();
  }

  /** When pieces have come back to the table, and none of them is in sight, shows everything. */
  findWaitingPieces(): void {
    const waiting = looseOnTable(this.scene).filter(({ group }) => group.spot === "waiting");
    const { area } = this.viewport;
    if (waiting.length > 0 && !waiting.some(({ at }) => holds(area, at))) this.viewport.fit();
  }

  lift(piece: Piece, pieces: Piece[]): Hand {
    if (this.#hand) this.lower(this.#hand);
    this.#hand = new Hand(this.area, this.scene, this.viewport, piece, pieces);
    this.#invalidate(pieces);
    this.#setLifted(pieces);
    return this.#hand;
  }

  /** Shows a hand's pieces on the table again, wherever the engine has them. */
  lower(hand: Hand): void {
    if (hand !== this.#hand) return;
    this.#hand = undefined;
    this.#lowered.push(hand);
    this.#setLifted([]);
    this.#invalidate(hand.pieces);
  }

  /** Follows a change in the size of the window, or with `byPanel` of the trays. */
  fitWindow(byPanel = false): void {
    const [hadStrip, strip] = [this.scene.strip, usesStrip(this.area)];
    if (strip !== hadStrip) {
      this.scene.strip = strip;
      this.repaint();
    }
    for (const follow of this.onResize) follow();
    this.tray.layOut();
    const size = surfaceSize(this.element);
    const old = this.viewport.size;
    this.wake();
    if (size.width === old.width && size.height === old.height) return;
    if (byPanel) this.viewport.crop(size);
    else this.viewport.resize(size, this.puzzle.outcome !== null);
    if (strip) this.viewport.keepBoardPlayable();
    else if (hadStrip) this.findWaitingPieces();
    this.#overview.invalidate();
    this.#renderer.draw();
  }

  #covers(): Rect[] {
    const corner = this.element.getBoundingClientRect();
    const floating = findAll(this.room, ".jigsaw-lid, .jigsaw-overview");
    return floating.map((it) => shifted(it.getBoundingClientRect(), times(corner, -1)));
  }

  #invalidate(pieces: Piece[]): void {
    const shown = pieces.filter((piece) => isOnTable(this.scene, piece));
    this.#renderer.invalidate(shown.map((piece) => piece.area));
  }

  #setLifted(lifted: Piece[]): void {
    this.scene.lifted = new Set(lifted);
    this.tray.show();
    this.wake();
  }

  #withLoose(area: Rect): Rect {
    return looseOnTable(this.scene).reduce((all, piece) => union(all, piece.area), area);
  }

  #frame(): boolean {
    const busy = this.onFrame();
    this.#hand?.show();
    this.#overview.show();
    for (const it of this.beside) it.follow?.();
    placeHintArrow(this.#hintArrow, this.scene, this.viewport);
    return busy;
  }

  #rebuild(): void {
    this.scene.artwork.clear();
    this.scene.sprites.clear();
    this.tray.clear();
    this.tray.show();
    this.repaint();
  }
}
