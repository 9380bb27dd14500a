/**
 * WebKit keeps the computed styles of removed elements, about 300 kB a screen and without limit.
 * It drops them when the root's line height changes. Nothing moves, as the body sets its own.
 */
export function emptyStyleCache(): void {
  const { style } = document.documentElement;
  style.lineHeight = style.lineHeight ? "" : "1";
}
