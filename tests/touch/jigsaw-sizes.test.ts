// What a phone is offered.
import { expect, test } from "vitest";
import { DEVICES, launchTouch, type TouchApp } from "../support/touch";

/** The rocket, in 10,000 pieces. */
const LARGEST = "J5RKH-0000-09TP0";

async function offered(app: TouchApp) {
  await app.go("jigsaw");
  await app.click(".jigsaw-more-button");
  await app.waitFor(".jigsaw-counts");
  return (await app.texts(".jigsaw-counts button")).at(-1);
}

test("a phone is offered 2,000 pieces, and turns back any more with its reason", async () => {
  const app = await launchTouch(DEVICES.phone);
  expect(await offered(app)).toBe("2,000");
  expect(await app.text("#jigsaw-count-limit")).toContain("A phone has memory for 2,000");
  await app.page.fill("dialog .field", "٣٠٠٠");
  await expect.poll(() => app.text("dialog .problem")).toContain("from 6 to 2,000");
  await app.press("Close");

  await app.press("Game code");
  await app.page.fill("dialog input", LARGEST);
  await app.page.keyboard.press("Enter");
  await expect.poll(() => app.text("dialog p")).toContain("about 10,000 pieces");
  await app.screenshot("jigsaw-too-large");
  expect((await app.view("jigsaw")).open).toBeNull();

  // As a backup from a computer would leave it.
  await app.go("");
  await app.act("jigsaw", { kind: "setSize", size: "2500" });
  const picture = { kind: "builtIn", name: "reef" };
  await app.act("jigsaw", { kind: "choosePicture", picture, width: 0, height: 0 });
  await app.run(() => location.assign("#/jigsaw/table"));
  await expect.poll(() => app.text("dialog p")).toContain("about 2,500 pieces");
  const { open, options } = await app.view("jigsaw");
  expect([open.size, options.size]).toEqual(["2500", "2000"]);
});

test("a tablet is offered them all", async () => {
  expect(await offered(await launchTouch(DEVICES.tablet))).toBe("10,000");
});
