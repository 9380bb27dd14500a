import { expect, test } from "vitest";
import { type App, Key } from "../support/app";
import { boardOnScreen, inStep, movesReach, openSliding, paste } from "../support/sliding";

/** Moves the mouse to the middle of each cell of a 4×4 board, with no button down. */
async function hover(app: App, ...cells: number[]) {
  const { x, y, width } = await app.box("main .tiles");
  const middle = (line: number) => ((line + 0.5) * width) / 4;
  await app.hover(...cells.map((cell) => ({ x: x + middle(cell % 4), y: y + middle(cell >> 2) })));
}

test("speed-solving: tiles follow the pointer, the session counts the solve, and Space deals", async () => {
  const app = await openSliding("speed-solver");
  const { board, moves } = await inStep(app);
  await hover(app, board.indexOf(0), 15);
  await expect.poll(() => app.text(".session h2")).toBe("Medium 4×4: 41 solves");
  expect(await app.text(".counter-time dd")).toMatch(/^\d+\.\d{3}$|^\d+:\d\d\.\d{3}$/);
  expect(await app.text(".times tbody tr")).toContain(`${moves + 1}`);
  expect(await app.count(".verdict")).toBe(0);

  await app.keys(" ");
  await movesReach(app, 0);
  const dealt = await inStep(app);
  expect([dealt.level.mode, dealt.phase.kind]).toEqual(["random", "playing"]);
  // Along the bottom row and up the left column, which meets the gap wherever it is.
  await hover(app, 12, 0, 3);
  await expect.poll(async () => (await boardOnScreen(app)).indexOf(0)).toBe(3);
});

test("every solve is listed, and one can be reviewed or deleted", async () => {
  const app = await openSliding("speed-solver");
  const before = await inStep(app);
  await app.press("All solves");
  await app.waitFor(".every-solve");
  expect(await app.count(".every-solve tbody tr")).toBe(40);
  expect(await app.text(".every-solve tbody")).toContain("DNF");
  await app.press("Delete solve 40");
  await app.press("Delete");
  await expect.poll(() => app.count(".every-solve tbody tr")).toBe(39);
  await app.press("Review solve 39");
  await app.waitFor(".chart-line[d^=M]");
  await app.press("Close review");
  await app.waitFor(".session");
  const after = await inStep(app);
  expect([after.board, after.paused]).toEqual([before.board, false]);
  expect(await app.text(".session h2")).toBe("Medium 4×4: 39 solves");
});

test("more sizes: a 7×2 board is dealt, played, coloured and kept", async () => {
  const app = await openSliding();
  await app.press("More sizes");
  await app.run(() => document.querySelector("[name=width]").focus());
  await app.keys(Key.ARROW_RIGHT, Key.TAB, Key.HOME);
  await app.press("Use 7×2");
  await expect.poll(() => app.count(".tile")).toBe(13);
  await app.press("Shuffle");
  await expect.poll(async () => (await app.view("sliding")).par).not.toBeNull();
  const { movable } = await inStep(app);
  await app.click(`.tile[value="${movable[0]}"]`);
  await movesReach(app, 1);
  await app.press("Options");
  await app.press("Rows");
  await app.keys(Key.ESCAPE);
  const { board } = await inStep(app);

  await app.restart();
  await app.enter("sliding");
  expect((await inStep(app)).board).toEqual(board);
  const colours = await app.run(() =>
    [...document.querySelectorAll(".tile")].map((it) =>
      getComputedStyle(it).getPropertyValue("--tile"),
    ),
  );
  expect(new Set(colours).size).toBe(2);
  expect(await app.texts(".bests tbody th")).toEqual(["Easy", "Medium", "Hard", "7×2"]);
});

test("tiles that are home can be marked, and look-alike picture tiles get their numbers", async () => {
  const app = await openSliding();
  await app.press("Options");
  await app.click("dialog .option-row:nth-child(4)");
  await app.keys(Key.ESCAPE, Key.ARROW_RIGHT);
  await expect.poll(() => app.count(".tile i")).toBe(14);

  const numbersAt = async (side: number) => {
    await app.press("Home");
    await app.act("sliding", { kind: "chooseShape", shape: { width: side, height: side } });
    await app.act("sliding", {
      kind: "choosePicture",
      picture: { kind: "builtIn", name: "harbour" },
    });
    await app.enter("sliding");
    return [await app.count(".tile span"), await app.count(".alike-note")];
  };
  expect([await numbersAt(3), await numbersAt(10)]).toEqual([
    [0, 0],
    [99, 1],
  ]);
});

test("a bad board is refused with the reason, and a pasted solution is replayed", async () => {
  const app = await openSliding("under-way");
  const { board } = await inStep(app);
  await app.press("Copy and paste");
  await app.keys(..."2 1 3/4 5 0");
  await app.press("Open");
  await expect.poll(() => app.text(".problem")).toContain("cannot be solved");
  await app.keys(Key.ESCAPE);

  await paste(app, "8,2,0\n4,6,1\n3,7,5\nr2u2ldldrurdluldrulurdlu");
  await app.waitFor(".chart-line[d^=M]");
  expect([await app.count(".tile"), await app.text(".counter-moves dd")]).toEqual([
    8,
    expect.stringMatching(/\/24$/),
  ]);
  await app.press("Copy and paste");
  expect(await app.texts(".notation output")).toEqual([
    "8 2 0/4 6 1/3 7 5",
    "R2U2LDLDRURDLULDRULURDLU",
  ]);
  await app.keys(Key.ESCAPE);
  await app.press("Close review");
  expect((await inStep(app)).board).toEqual(board);
});
