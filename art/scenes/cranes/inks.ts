import { pen } from "../../kit/pen.ts";

export const INK = "#1b2238";
export const PAPER = "#fbf2da";
export const VERMILION = "#d8432a";
/** The key block, which prints every outline. */
export const key = pen(INK, 1.8);
