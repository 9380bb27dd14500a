let state = 1;

export function seed(text: string): void {
  state = [...text].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 7);
}

/** Mulberry32, so that a seed always gives the same picture. */
export function between(low: number, high: number): number {
  state = (state + 0x6d2b79f5) | 0;
  let bits = Math.imul(state ^ (state >>> 15), state | 1);
  bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
  return low + (((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32) * (high - low);
}

export const about = (middle: number, spread: number) => between(middle - spread, middle + spread);
export const chance = (odds: number) => between(0, 1) < odds;
export const pick = <T>(items: readonly T[]) => nth(items, between(0, items.length));

/** The item at `index`, wrapping round at both ends. */
export function nth<T>(items: readonly T[], index: number): T {
  const item = items.at(Math.floor(index) % items.length);
  if (item === undefined) throw new Error("Nothing to choose from");
  return item;
}
