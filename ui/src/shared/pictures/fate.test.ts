import { expect, test } from "vitest";
import { fate } from "./fate";

const HOUR = 3_600_000;

test.each([
  [24 * HOUR - 5, false, "Goes in 24 hours"],
  [HOUR, false, "Goes in 1 hour"],
  [-3 * HOUR, false, "Goes very soon"],
  [240 * HOUR, false, "Goes in 10 days"],
  [-3 * HOUR, true, "Stays while in use"],
  [null, true, "Kept for good"],
])("a photo that expires at %s, in use %s: %s", (expiry, inUse, text) => {
  expect(fate({ expiry, inUse }, 0)).toBe(text);
});
