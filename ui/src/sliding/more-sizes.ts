import type { Shape } from "../bindings/sliding/Shape";
import { element, find, fromHtml, setText } from "../shared/dom";
import { say } from "../shared/i18n/messages";
import { showAndAnnounce } from "../shared/widgets/announcer";
import { openDialog } from "../shared/widgets/dialog";
import type { Context } from "./context";
import { difficultyOf, rowAndColumn } from "./grid";
import html from "./more-sizes.html?raw";

const LONGEST_SIDE = 10;
const MOST_CELLS_WITH_PAR = 49;
const SUGGESTED: Shape = { width: 6, height: 6 };

/** Any width and height, by two sliders or by pressing the far corner on a grid. */
export function openMoreSizes({ view, act, signal, pauseDuring }: Context): void {
  const form = fromHtml(html);
  const width = find(form, "[name=width]", HTMLInputElement);
  const height = find(form, "[name=height]", HTMLInputElement);
  const grid = find(form, ".shape-grid");
  const cells = Array.from({ length: LONGEST_SIDE ** 2 }, () => element("span"));
  grid.append(...cells);
  const chosen = (): Shape => ({ width: width.valueAsNumber, height: height.valueAsNumber });

  /** `yields` is the side that grows when the other would make it 2×2. */
  const draw = (yields: HTMLInputElement): void => {
    if (width.value === "2" && height.value === "2") yields.value = "3";
    const shape = chosen();
    for (const [index, cell] of cells.entries()) {
      const [row, column] = rowAndColumn(index, LONGEST_SIDE);
      const isGap = row === shape.height - 1 && column === shape.width - 1;
      cell.className = isGap ? "last" : row < shape.height && column < shape.width ? "in" : "";
    }
    const count = shape.width * shape.height;
    const note = count > MOST_CELLS_WITH_PAR ? "sliding-shape-no-par" : "sliding-shape-note";
    showAndAnnounce(find(form, ".shape-note"), say(note, { tiles: count - 1 }));
    setText(find(form, "button"), say("sliding-use-shape", shape));
  };
  const choose = (shape: Shape): void => {
    [width.value, height.value] = [`${shape.width}`, `${shape.height}`];
    draw(height);
  };
  const onPointer = ({ buttons, clientX, clientY }: PointerEvent): void => {
    const box = grid.getBoundingClientRect();
    const side = (offset: number): number => Math.ceil((LONGEST_SIDE * offset) / box.width);
    if (buttons === 1) choose({ width: side(clientX - box.x), height: side(clientY - box.y) });
  };
  grid.addEventListener("pointerdown", onPointer);
  grid.addEventListener("pointermove", onPointer);
  width.addEventListener("input", () => draw(height));
  height.addEventListener("input", () => draw(width));
  const { shape } = view().level;
  choose(difficultyOf(shape) ? SUGGESTED : shape);

  const dialog = openDialog({ title: say("sliding-more-sizes"), body: form, signal });
  void pauseDuring(dialog.closed);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    dialog.close();
    act({ kind: "chooseShape", shape: chosen() });
  });
}
