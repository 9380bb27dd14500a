import { translate } from "./i18n/messages";
import { adaptRolesForOrca } from "./orca";

/** Builds the one element that a piece of our own HTML describes. Never pass it a player's text. */
export function fromHtml(html: string): HTMLElement {
  const template = document.createElement("template");
  template.innerHTML = translate(html);
  const root = template.content.firstElementChild;
  if (!(root instanceof HTMLElement)) throw new Error("The HTML has no element");
  adaptRolesForOrca(template.content);
  return document.adoptNode(root);
}

export function find(root: ParentNode, selector: string): HTMLElement;
export function find<T extends Element>(root: ParentNode, selector: string, type: new () => T): T;
export function find(root: ParentNode, selector: string, type: new () => Element = HTMLElement) {
  const found = root.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`No ${type.name} matches ${selector}`);
  return found;
}

export function findAll(root: ParentNode, selector: string): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(selector)];
}

/** A fresh copy of the element inside a `<template>`. */
export function fromTemplate(root: ParentNode, selector: string): HTMLElement {
  return find(document.importNode(find(root, selector, HTMLTemplateElement).content, true), "*");
}

/** Strings among the children become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** Leaves unchanged text alone, so that redrawing a view repaints nothing needlessly. */
export function setText(target: Node, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export function onClick(root: ParentNode, selector: string, handle: () => unknown): void {
  find(root, selector).addEventListener("click", handle);
}

/** Wires a group of `button[value]`, and returns the function that shows which one is chosen. */
export function choiceButtons<Value extends string>(
  group: ParentNode,
  choose: (value: Value) => unknown,
): (chosen: Value) => void {
  const buttons = [...group.querySelectorAll<HTMLButtonElement>("button[value]")];
  for (const button of buttons) {
    button.addEventListener("click", () => choose(button.value as Value));
  }
  return (chosen) => {
    for (const button of buttons) button.setAttribute("aria-pressed", `${button.value === chosen}`);
  };
}
