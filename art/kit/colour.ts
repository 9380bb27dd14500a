import { nth } from "./random.ts";

const hex = (value: number) => Math.round(value).toString(16).padStart(2, "0");
const channel = (colour: string, at: number) => Number.parseInt(colour.slice(at, at + 2), 16);

/** Splits a list of `#rrggbb` colours at its spaces. */
export const palette = (colours: string) => colours.split(" ");

export function mix(from: string, to: string, amount: number): string {
  const blend = (at: number) => channel(from, at) * (1 - amount) + channel(to, at) * amount;
  return `#${[1, 3, 5].map((at) => hex(blend(at))).join("")}`;
}

// Every picture has cool shadows and warm lights.
export const shade = (colour: string, amount = 0.25) => mix(colour, "#2a1440", amount);
export const tint = (colour: string, amount = 0.3) => mix(colour, "#fff8e0", amount);
export const veil = (colour: string, opacity: number) => colour + hex(opacity * 255);

/** The colour at `position`, from 0 to 1, along a run of colours. */
export function ramp(colours: readonly string[], position: number): string {
  const at = Math.min(0.9999, Math.max(0, position)) * (colours.length - 1);
  return mix(nth(colours, at), nth(colours, at + 1), at % 1);
}
