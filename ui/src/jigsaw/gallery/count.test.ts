import { expect, test } from "vitest";
import { readCount } from "./count";

test("a count is read as any language writes it", () => {
  const locales = ["en", "de", "fr", "de-CH", "hi-u-nu-deva", "ar-EG", "fa", "th-u-nu-thai", "my"];
  for (const count of [6, 48, 2000, 9876, 10_000, 123_456]) {
    for (const locale of locales) expect(readCount(count.toLocaleString(locale))).toBe(count);
  }
  for (const typed of [" 2000 ", "2 000", "2, 000", "２，０００", "\u200E2000", "02000"]) {
    expect(readCount(typed), typed).toBe(2000);
  }
});

test("what is not a whole number is no count", () => {
  for (const typed of ["", " ", "2.5", "2,00", "-20", "1e3", "0x10", "many", "20 20", ",200"]) {
    expect(readCount(typed), typed).toBeUndefined();
  }
});
