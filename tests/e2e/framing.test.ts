import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { type App, Key, launch } from "../support/app";
import { expectAccessible } from "../support/axe";
import { scratchFolder } from "../support/desktop";
import { dropFile } from "../support/drop";
import { middleOf, puzzleOf, tableReady } from "../support/jigsaw";
import { dataWithPhotos, fixture, storedPhotos } from "../support/photos";
import { pickFile } from "../support/picker";
import { inStep, openSliding } from "../support/sliding";

const CARD = {
  red: [200, 80, 70],
  green: [70, 160, 90],
  blue: [70, 100, 190],
  yellow: [215, 185, 80],
};

/** Which of the test card's colours are in the four corners of what `selector` has as `--picture`. */
async function corners(app: App, selector: string) {
  const colours = await app.run(async (selector) => {
    const style = getComputedStyle(document.querySelector(selector));
    const src = style.getPropertyValue("--picture").split('"')[1];
    const image = Object.assign(new Image(), { crossOrigin: "anonymous", src });
    if (
      !(await image.decode().then(
        () => true,
        () => false,
      ))
    )
      return [];
    const pen = document.createElement("canvas").getContext("2d");
    pen.drawImage(image, 0, 0, 100, 100);
    return [10, 90].flatMap((y) => [10, 90].map((x) => [...pen.getImageData(x, y, 1, 1).data]));
  }, selector);
  const isLike = (seen, name) => CARD[name].every((level, at) => Math.abs(level - seen[at]) < 9);
  return colours.map((seen) => Object.keys(CARD).find((name) => isLike(seen, name))).join(" ");
}

test("an upload offers Frame, which the keyboard works, and the sliding game goes on", async () => {
  const app = await openSliding("picture");
  const { board, moves } = await inStep(app);
  await app.press("Upload Image");
  await pickFile(fixture("plain.avif"));
  await expect.poll(() => corners(app, ".tiles")).toBe("red green blue yellow");
  await app.press("Frame");
  await app.waitFor(".framer-stage:focus");
  await expectAccessible(app);
  await app.keys("r", ..."++++++++", ...Array(30).fill(Key.ARROW_UP), Key.ENTER);
  await expect.poll(() => corners(app, ".tiles")).toBe("yellow green yellow green");
  expect(await inStep(app)).toMatchObject({ board, moves });

  await app.restart();
  await app.enter("sliding");
  await expect.poll(() => corners(app, ".tiles")).toBe("yellow green yellow green");
  const { picture } = (await app.view("sliding")).options;
  await app.press("Pictures");
  await app.press("Frame plain");
  await app.waitFor(".framer-picture.sideways");
  await app.keys("0", Key.ESCAPE);
  await expect.poll(() => app.count("dialog")).toBe(1);
  expect((await app.view("sliding")).options.picture).toEqual(picture);

  await app.press("Frame Reef");
  await app.press("Turn");
  await app.press("Use this frame");
  const tile = () =>
    app.run(() => getComputedStyle(document.querySelector(".tile")).backgroundImage);
  await expect.poll(tile).toContain("blob:");
  const framing = { turns: 1, left: 0, top: 1250, right: 10_000, bottom: 8750 };
  expect((await app.view("sliding")).options.picture).toEqual({
    kind: "builtIn",
    name: "reef",
    framing,
  });
});

test("a jigsaw is framed with the mouse, and framing it again leaves it as it was", async () => {
  const app = await launch({ data: dataWithPhotos([{ id: "card" }]) });
  await app.go("jigsaw");
  expect(await app.count(".picture-gallery .picture-reframe")).toBe(0);
  await app.press("Frame card");
  await app.waitFor(".framer-stage");
  const [slider, middle] = [
    await middleOf(app, ".framer input"),
    await middleOf(app, ".framer-stage"),
  ];
  await app.drag({ x: slider.x + 40, y: slider.y });
  const [from, to] = [-1, 1].map((way) => ({ x: middle.x + way * 300, y: middle.y + way * 190 }));
  await app.drag(from, middle, to);
  await app.press("Use this frame");
  await tableReady(app);
  expect(await corners(app, ".jigsaw-table")).toBe("red red red red");
  const first = await puzzleOf(app);
  await app.press("Hint");
  await expect.poll(async () => (await puzzleOf(app)).hints).toBe(1);

  await app.click(".jigsaw-more");
  await app.press("Frame and start again");
  await app.press("Reset");
  expect(await app.count(".jigsaw-table[data-state=paused]")).toBe(1);
  await app.press("Turn");
  await app.press("Use this frame");
  await expect.poll(() => corners(app, ".jigsaw-table")).toBe("blue red yellow green");
  await tableReady(app);
  expect((await puzzleOf(app)).grid.cellHeight).toBeGreaterThan(1000);
  await app.press("Bring it back");
  await expect.poll(async () => (await puzzleOf(app)).id).toBe(first.id);

  await app.restart();
  await app.go("jigsaw/table");
  await tableReady(app);
  expect(await corners(app, ".jigsaw-table")).toBe("red red red red");
});

test("several dropped photos arrive past a bad file, and one is given a title", async () => {
  const app = await launch();
  await app.go("jigsaw");
  await dropFile(app, ["grey.jpg", "pdf.jpg", "plain.heic"].map(fixture));
  await expect
    .poll(() => app.text(".toast p"))
    .toBe("2 photos were added. 1 file could not be opened.");
  expect(await app.count(".picture-library li")).toBe(2);
  await app.press("See why");
  expect(await app.text(".photos-refused li")).toMatch(/^pdf\.jpg\s*This file is a PDF/);
  await expectAccessible(app);
  await app.keys(Key.ESCAPE);

  await app.press("Rename plain");
  await app.waitFor("dialog input:focus");
  await app.keys("<b>Cat", Key.ENTER);
  await app.waitFor('[aria-label="Delete <b>Cat"]');
  await app.click(".picture-library .picture-choose");
  await tableReady(app);
  await app.restart();
  await app.go("jigsaw");
  await app.press("Delete <b>Cat");
  await expect.poll(() => app.text(".toast p")).toContain("An unfinished jigsaw is using");
});

test("photos go on arriving behind another screen, until they are cancelled", async () => {
  const app = await launch();
  await app.go("jigsaw");
  // Like a photo in the cloud, a pipe gives nothing until its other end is written to.
  const pipe = join(scratchFolder(), "slow.jpg");
  execFileSync("mkfifo", [pipe]);
  await dropFile(app, [fixture("grey.jpg"), pipe, fixture("rgb8.png")]);
  await expect.poll(() => app.count(".picture-library li")).toBe(1);
  await app.go("");
  expect(await app.text(".toast p")).toBe("Adding 3 photos");
  await expectAccessible(app);
  await app.press("Cancel");
  await expect.poll(() => app.text(".toast p")).toBe("Stopping…");
  writeFileSync(pipe, readFileSync(fixture("baseline.jpg")));
  await expect.poll(() => app.text(".toast p")).toBe("1 photo was added.");
  await expect.poll(() => storedPhotos(app.data)).toHaveLength(1);
});
