// A screen reader says the name and the description of whatever gets the focus.

let ids = 0;

/** Moves the focus to a whole area, such as a board or a result, without drawing a ring round it. */
export function focusArea(area: HTMLElement): void {
  if (area.tabIndex === 0) {
    area.addEventListener("blur", () => area.setAttribute("tabindex", "0"), { once: true });
  }
  area.tabIndex = -1;
  area.focus({ preventScroll: true });
}

export function nameBy(area: Element, title: Element): void {
  area.setAttribute("aria-labelledby", idOf(title));
}

export function describeBy(area: Element, parts: Element[]): void {
  area.setAttribute("aria-describedby", parts.map(idOf).join(" "));
}

function idOf(part: Element): string {
  part.id ||= `said-${++ids}`;
  return part.id;
}
