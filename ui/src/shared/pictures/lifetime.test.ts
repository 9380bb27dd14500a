import { expect, test } from "vitest";
import { lifetimeText } from "./lifetime";

test.for([
  [-5, "Goes very soon"],
  [0.4, "Goes very soon"],
  [1, "Goes in 1 hour"],
  [23.6, "Goes in 24 hours"],
  [240, "Goes in 10 days"],
])("a photo with %d hours left says “%s”", ([hours, text]) => {
  expect(lifetimeText({ kind: "until", expiry: hours * 3_600_000 }, 0)).toBe(text);
});
