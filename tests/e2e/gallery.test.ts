// Built-in pictures of every shape, in both puzzles.
import sharp from "sharp";
import { expect, test } from "vitest";
import { SCENES } from "../../art/scenes/index.ts";
import { launch } from "../support/app";
import { stillness } from "../support/looks";
import { boardOnScreen, tile } from "../support/sliding";

test("the jigsaw cuts every built-in picture in the shape that it is drawn in", async () => {
  const app = await launch();
  await app.act("jigsaw", { kind: "setSize", size: "100" });
  for (const [name, [[, , width, height]]] of Object.entries(SCENES)) {
    const picture = { kind: "builtIn", name };
    const { view } = await app.act("jigsaw", {
      kind: "choosePicture",
      picture,
      width: 0,
      height: 0,
    });
    const { columns, rows, cellHeight } = view.open.grid;
    expect((columns * 1000) / (rows * cellHeight), name).toBeCloseTo(width / height, 2);
  }
});

test("the sliding puzzle shows the centred square of an upright picture and of a panorama", async () => {
  const app = await launch();
  const colours = (image) => image.resize(4, 4).removeAlpha().raw().toBuffer();
  for (const name of ["cranes", "canyon"]) {
    await app.act("sliding", { kind: "choosePicture", picture: { kind: "builtIn", name } });
    await app.go("sliding");
    await app.waitFor(`.frame[style*="${name}"]`);
    await stillness(app);
    const side = Math.sqrt((await boardOnScreen(app)).length);
    const box = await app.box(tile(1));
    const [left, top, width, height] = [box.x, box.y, box.width, box.height].map(Math.round);
    const file = sharp(`ui/public/gallery/${name}.webp`).resize(side * 100, side * 100);
    const wanted = await colours(
      sharp(await file.extract({ left: 0, top: 0, width: 100, height: 100 }).toBuffer()),
    );
    const screen = sharp(Buffer.from(await app.driver.takeScreenshot(), "base64"));
    const shown = await colours(screen.extract({ left, top, width, height }));
    const errors = [...shown].map((value, index) => Math.abs(value - wanted[index]));
    expect(errors.reduce((sum, error) => sum + error) / errors.length, name).toBeLessThan(15);
    await app.go("");
  }
});
