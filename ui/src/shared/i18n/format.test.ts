import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

test("a system with another calendar names the month that the grid shows", () => {
  const script = `import { dateText } from "./ui/src/shared/i18n/format.ts";
    console.log(dateText(new Date("2026-12-07T12:00"), { month: "long" }))`;
  const node = ["--import", "tsx", "--input-type", "module", "--eval", script];
  const env = { ...process.env, LC_ALL: "fa_IR.UTF-8" };
  expect(execFileSync(process.execPath, node, { env }).toString().trim()).toBe("دسامبر");
});
