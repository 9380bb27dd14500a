import type { Camera as SavedCamera } from "../../bindings/jigsaw/Camera";
import type { PuzzleView } from "../../bindings/jigsaw/PuzzleView";
import { find } from "../../shared/dom";
import { onAbort } from "../../shared/lifetime";
import { Timeline } from "../../shared/timeline";
import { grown, holds, type Rect, union, widthOf } from "../model/geometry";
import { areaOf, arrange, type Piece } from "../model/pieces";
import { looseOnTable, type Scene } from "../model/scene";
import { onCanvasesLost } from "./canvas";
import { Hand } from "./hand";
import { placeHintArrow } from "./hint-arrow";
import { Renderer } from "./renderer";
import { Tray } from "./tray";
import { surfaceSize, Viewport } from "./viewport";

/** A camera that has been still for this long is saved. */
const SAVE_AFTER_MILLIS = 250;
const SEAMS_FADE = { delay: 700, duration: 1200, easing: "ease-in-out" };

type Marks = Partial<Pick<Scene, "selected" | "hinted">>;

/** The stylesheet decides, by the window's size. */
export function usesTray(area: HTMLElement): boolean {
  return find(area, ".jigsaw-tray").offsetWidth > 0;
}

/** What a fitted camera shows before any piece has strayed. */
export function homeArea(puzzle: PuzzleView, board: Rect, tray: boolean): Rect {
  if (puzzle.outcome) return grown(board, widthOf(board) * 0.015);
  return tray ? board : puzzle.spread;
}

/** The table on the screen, with its tray and the player's hand, kept in step with the engine. */
export class Surface {
  /** Holds the surface and the tray, and shares the surface's top left corner. */
  readonly area: HTMLElement;
  readonly element: HTMLElement;
  readonly scene: Scene;
  readonly viewport: Viewport;
  readonly tray: Tray;
  /** Runs at the start of each frame. Returns whether it needs another. */
  onFrame: () => boolean = () => false;
  /** Runs when the window has changed, before the table is drawn in its new size. */
  onResize: () => void = () => {};
  readonly #renderer: Renderer;
  readonly #hintArrow: HTMLElement;
  #puzzle: PuzzleView;
  #hand: Hand | undefined;
  /** Hands that go in the frame that paints their pieces on the table again. */
  #lowered: Hand[] = [];
  #edition = 0;

  constructor(
    area: HTMLElement,
    scene: Scene,
    puzzle: PuzzleView,
    saveCamera: (camera: SavedCamera | null) => void,
    signal: AbortSignal,
  ) {
    this.area = area;
    this.element = find(area, ".jigsaw-stage");
    this.#hintArrow = find(area, ".jigsaw-hint-arrow");
    this.scene = scene;
    this.#puzzle = puzzle;
    this.tray = new Tray(find(area, ".jigsaw-tray"), scene);

    let saving = 0;
    const save = (): void => {
      const { saved } = this.viewport;
      if (JSON.stringify(saved) !== JSON.stringify(this.#puzzle.camera)) saveCamera(saved);
    };
    this.viewport = new Viewport(surfaceSize(this.element), {
      bounds: puzzle.bounds,
      board: scene.pieces.board,
      saved: puzzle.outcome ? null : puzzle.camera,
      everything: () => this.#withLoose(homeArea(this.#puzzle, scene.pieces.board, scene.tray)),
      isFramed: () => this.#puzzle.outcome !== null,
      inUse: () => this.#withLoose(scene.pieces.board),
      onMove: () => {
        this.wake();
        clearTimeout(saving);
        saving = window.setTimeout(save, SAVE_AFTER_MILLIS);
      },
    });
    const hooks = { onFrame: () => this.#frame(), otherScale: () => this.tray.scale };
    this.#renderer = new Renderer(this.element, scene, this.viewport, hooks, signal);

    const sizes = new ResizeObserver(() => this.#resize());
    sizes.observe(this.element);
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
    this.tray.update();
    this.#renderer.draw();
  }

  wake(): void {
    this.#renderer.wake();
  }

  /** For a change of colours. */
  repaint(): void {
    this.#renderer.invalidateAll();
  }

  show(puzzle: PuzzleView, ghost: boolean): void {
    this.#puzzle = puzzle;
    const changed = arrange(this.scene.pieces, puzzle);
    this.#renderer.invalidate(changed);
    if (changed.length > 0 && this.scene.tray) this.tray.update();
    if (ghost === this.scene.ghost) return;
    this.scene.ghost = ghost;
    this.repaint();
  }

  /** The picture fades in over the pieces, and is then painted in their place. */
  closeSeams(signal: AbortSignal): void {
    const picture = find(this.element, ".jigsaw-board");
    const paintWhole = (): void => {
      this.scene.whole = true;
      this.repaint();
      this.#renderer.draw();
    };
    const fadeIn = [{ opacity: 0 }, { opacity: 1 }];
    void new Timeline(signal).play((show) => show.animate(picture, fadeIn, SEAMS_FADE), paintWhole);
  }

  mark(marks: Marks): void {
    const marked = (): Rect[] => {
      const { selected, hinted } = this.scene;
      const place = hinted ? [areaOf(hinted, { at: hinted.home, turn: 0 })] : [];
      return [...selected, ...(hinted?.group ?? [])].map((piece) => piece.area).concat(place);
    };
    const before = marked();
    Object.assign(this.scene, marks);
    this.#renderer.invalidate([...new Set([...before, ...marked()])]);
    this.tray.show();
  }

  /** When pieces have come back to the table, and none of them is in sight, shows everything. */
  findWaitingPieces(): void {
    const waiting = looseOnTable(this.scene).filter(({ state }) => state === "waiting");
    const isInSight = ({ at }: Piece): boolean => holds(this.viewport.area, at);
    if (waiting.length > 0 && !waiting.some(isInSight)) this.viewport.fit();
  }

  lift(piece: Piece, pieces: Piece[]): Hand {
    if (this.#hand) this.lower(this.#hand);
    this.#hand = new Hand(this.area, this.scene, this.viewport, piece, pieces);
    this.#setLifted(pieces, pieces);
    return this.#hand;
  }

  /** Shows a hand's pieces on the table again, wherever the engine has them. */
  lower(hand: Hand): void {
    if (hand !== this.#hand) return;
    this.#hand = undefined;
    this.#lowered.push(hand);
    this.#setLifted([], hand.pieces);
  }

  #setLifted(lifted: Piece[], changed: Piece[]): void {
    this.scene.lifted = new Set(lifted);
    this.#renderer.invalidate([changed.map((piece) => piece.area).reduce(union)]);
    this.tray.show();
  }

  #withLoose(area: Rect): Rect {
    return looseOnTable(this.scene).reduce((all, piece) => union(all, piece.area), area);
  }

  #frame(): boolean {
    const busy = this.onFrame();
    for (const hand of this.#lowered.splice(0)) hand.remove();
    this.#hand?.show();
    placeHintArrow(this.#hintArrow, this.scene, this.viewport);
    if (this.#edition !== this.scene.artwork.edition) {
      this.tray.show();
      if (this.scene.whole) this.repaint();
    }
    this.#edition = this.scene.artwork.edition;
    return busy;
  }

  #resize(): void {
    this.onResize();
    const [hadTray, tray] = [this.scene.tray, usesTray(this.area)];
    if (tray !== hadTray) {
      this.scene.tray = tray;
      this.repaint();
    }
    this.tray.update();
    const size = surfaceSize(this.element);
    const old = this.viewport.size;
    if (size.width === old.width && size.height === old.height) return;
    this.viewport.resize(size, this.#puzzle.outcome !== null);
    if (tray) this.viewport.keepBoardPlayable();
    else if (hadTray) this.findWaitingPieces();
    this.#renderer.draw();
  }

  #rebuild(): void {
    this.scene.artwork.clear();
    this.scene.sprites.clear();
    this.tray.clear();
    this.tray.show();
    this.repaint();
  }
}
