export { choosePicture } from "./chooser";
export { onPhotoDrop } from "./drop";
export { askForFrame, type Measure } from "./frame/dialog";
export { offerFrame } from "./frame/offer";
export { type Description, type GridOptions, type PictureGrid, pictureGrid } from "./grid";
export { loadLibrary } from "./library";
export {
  BUILT_INS,
  type Choice,
  loadPicture,
  pictureTitle,
  pictureUrl,
  type Rendition,
  samePicture,
} from "./picture";
export { uploadPhoto } from "./upload";
