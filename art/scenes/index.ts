import { harbour } from "./harbour/index.ts";

export const SCENES = {
  harbour,
};
