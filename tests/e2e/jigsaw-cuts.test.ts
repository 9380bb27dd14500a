// Every cut is finished with its pieces turned, and with a restart on the way.
import { describe, expect, test } from "vitest";
import { turned } from "../../ui/src/jigsaw/model/geometry";
import { Key, launch } from "../support/app";
import { expectAccessible } from "../support/axe";
import {
  gripOf,
  mouse,
  putDown,
  puzzleOf,
  shifted,
  startTurned,
  survey,
  tableReady,
} from "../support/jigsaw";

const settings = { motion: "reduced" };

async function restart(app) {
  await app.restart();
  await app.go("jigsaw/table");
  await tableReady(app);
}

describe.each(["classic", "hexagon", "wooden"])("%s", (style) => {
  test("is finished by pointer", async () => {
    const app = await launch({ settings });
    await startTurned(app, style, "12");
    const [{ outlines }] = (await app.act("jigsaw", { kind: "cut" })).events;
    for (const [piece, outline] of outlines.entries()) {
      if (piece === 5) await restart(app);
      const [table, grip] = [await survey(app), await gripOf(app, outline)];
      const held = (at, turn) => {
        const { x, y } = turned(grip, (turn * 360) / table.puzzle.turns);
        return shifted(at, x * table.zoom, y * table.zoom);
      };
      const { turn } = table.groupOf(piece);
      await mouse(app)
        .to(held(table.at(piece), turn))
        .down()
        .perform();
      await app.waitFor(".jigsaw-hand");
      await app.keys(
        ...Array((table.puzzle.turns - turn) % table.puzzle.turns).fill("r"),
        Key.SHIFT,
      );
      await mouse(app)
        .to(held(table.home(piece), turn))
        .up()
        .perform();
      await expect.poll(async () => (await puzzleOf(app)).placed).toContain(piece);
      await putDown(app);
    }
    expect(await app.text(".jigsaw-result h2")).toMatch(/^Finished in/);
  });

  test("is finished by keyboard alone, going by what is announced", async () => {
    const app = await launch({ settings });
    await startTurned(app, style, "12");
    const { pieces } = await puzzleOf(app);
    const said = () => app.texts(".announcements p");
    const last = async () => (await said()).at(-1);
    const cell = async () =>
      (await last())
        .match(/row (\d+), column (\d+)/)
        .slice(1)
        .map(Number);
    for (let done = 0; done < pieces; done++) {
      if (done === 5) await restart(app);
      if (done === 0 || done === 5) await app.keys(Key.ARROW_RIGHT);
      await expect
        .poll(last)
        .toMatch(new RegExp(`^\\d+ of ${pieces - done}\\. \\w+ piece, .+: \\w+`));
      await app.keys("h");
      await expect.poll(last).toContain("It goes in");
      const goal = await cell();
      const turning = (await last()).match(/turned (\w+)/)?.[1] ?? 0;
      await app.keys(Key.RETURN);
      await expect.poll(last).toMatch(/^Over row/);
      const arrows = [
        [Key.ARROW_UP, Key.ARROW_DOWN],
        [Key.ARROW_LEFT, Key.ARROW_RIGHT],
      ];
      for (const [axis, [less, more]] of arrows.entries()) {
        const way = goal[axis] - (await cell())[axis];
        if (way !== 0) await app.keys(...Array(Math.abs(way)).fill(way > 0 ? more : less));
        await expect.poll(async () => (await cell())[axis]).toBe(goal[axis]);
      }
      await app.keys(
        ...Array({ once: 1, twice: 2 }[turning] ?? Number(turning)).fill("r"),
        Key.RETURN,
      );
      await expect.poll(said).toContain(`It fits. ${done + 1} of ${pieces} placed.`);
    }
    expect(await app.run(() => document.activeElement.textContent.trim())).toMatch(/^Finished in/);
    expect(await app.count(".confetti")).toBe(0);
    await expectAccessible(app);
  });
});
