import { expect, test, vi } from "vitest";
import { peekGame } from "./session";

// A counter that keeps the shell's rule: an action with a stale revision changes nothing.
const counter = vi.hoisted(() => ({ revision: 0, view: 0 }));
vi.mock("./errors", () => ({ report: vi.fn() }));
vi.mock("./commands", () => ({
  async command(name, { revision, action }) {
    if (name === "act" && revision === counter.revision) {
      counter.revision++;
      counter.view += action;
    }
    return { ...counter, view: { whole: counter.view }, events: [] };
  },
}));

test("a late action from a screen that was left does not make the next screen's stale", async () => {
  const leaving = new AbortController();
  const old = await peekGame("counter", { signal: leaving.signal });
  leaving.abort();
  const next = await peekGame("counter", { signal: new AbortController().signal });
  await Promise.all([old.act(1), next.act(10)]);
  expect(next.view).toBe(11);
});
