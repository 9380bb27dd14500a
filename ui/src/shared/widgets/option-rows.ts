import { element } from "../dom";

/** A labelled switch, for Settings and for a game's own options. */
export function switchRow(
  label: string,
  detail: string,
  on: boolean,
  change: (on: boolean) => unknown,
): HTMLLabelElement {
  const toggle = element("input", "switch");
  toggle.type = "checkbox";
  toggle.setAttribute("role", "switch");
  toggle.checked = on;
  toggle.addEventListener("change", () => change(toggle.checked));
  const words = element("span", "option-words", label, element("small", "", detail));
  return element("label", "option-row", words, toggle);
}
