/** Of the battle zone's width, leaving room for a banner's pulse. */
const MOST_PERCENT = 92;

/** Shrinks lettering that a long name or another language has made wider than the battle zone. */
export function fitToZone(line: HTMLElement): void {
  line.style.fontSize = "";
  const zone = line.closest(".war-zone");
  if (!zone || !line.textContent || 100 * line.scrollWidth <= MOST_PERCENT * zone.clientWidth)
    return;
  const size = Number.parseFloat(getComputedStyle(line).fontSize);
  line.style.fontSize = `${(MOST_PERCENT * size) / line.scrollWidth}cqw`;
}
