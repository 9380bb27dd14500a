// A count, as people type one.

const DIGIT = /\p{Nd}/u;
/** Groups of three, parted as any language parts them. India's first groups have two digits. */
const GROUPED = /^\d{1,3}(?:[\s,.'’٬、_]+\d{2,3})*[\s,.'’٬、_]+\d{3}$/;

/** Unicode keeps each script's ten digits together and in order. */
function plainDigit(digit: string): string {
  const point = digit.codePointAt(0) ?? 0;
  let first = point;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  return `${(point - first) % 10}`;
}

/** Reads "2000", "2,000", "2 000", "２０００" or "٢٬٠٠٠". "2.5" is no count. */
export function readCount(typed: string): number | undefined {
  const visible = typed.normalize("NFKC").replace(/\p{Cf}/gu, "");
  const text = visible.replace(/\p{Nd}/gu, plainDigit).trim();
  return /^\d+$/.test(text) || GROUPED.test(text) ? Number(text.replace(/\D/g, "")) : undefined;
}
