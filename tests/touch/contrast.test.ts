// Only Chromium can be told that the system asks for contrast.
import { expect, test } from "vitest";
import { DEVICES, launchTouch } from "../support/touch";

test("increased contrast and forced colours reach the sliding puzzle", async () => {
  const app = await launchTouch(DEVICES.phone);
  await app.enter("sliding");
  const style = (selector, property) =>
    app.run((s, name) => getComputedStyle(document.querySelector(s))[name], selector, property);

  await app.page.emulateMedia({ contrast: "more" });
  expect(await style(".open-options", "color")).toBe(await style(".reset", "color"));
  expect(await style(".tile", "borderTopWidth")).toBe("2px");

  await app.page.emulateMedia({ contrast: null, forcedColors: "active", colorScheme: "dark" });
  const page = await style(".sliding", "backgroundColor");
  expect(await style(".tile", "borderTopColor")).toBe(await style(".reset", "color"));
  expect(await style(".socket", "backgroundColor")).toBe(page);
  expect(await style(".sizes [aria-pressed=true]", "color")).not.toBe(
    await style(".sizes [aria-pressed=false]", "color"),
  );
});
