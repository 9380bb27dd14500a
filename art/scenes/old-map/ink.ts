import { pen } from "../../kit/pen.ts";

export const INK = "#3e2a1a";
export const PARCHMENT = "#f4e4b8";
export const RED = "#b8402c";
export const GOLD = "#dca838";
export const BLUE = "#2c5c7c";
export const GREEN = "#5c8450";
export const quill = pen(INK, 1.4);
