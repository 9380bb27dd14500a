export { choosePicture } from "./chooser";
export { onPhotoDrop } from "./drop";
export { askForFrame, type Measure } from "./frame/dialog";
export { offerFrame } from "./frame/offer";
export { type Description, type GridOptions, type PictureGrid, pictureGrid } from "./grid";
export { keepButton } from "./keep";
export { loadLibrary, onLibraryChange } from "./library";
export {
  allChoices,
  BUILT_INS,
  type Choice,
  isAtHand,
  keepsakeUrl,
  loadPicture,
  pictureKey,
  pictureTitle,
  pictureUrl,
  type Rendition,
  samePicture,
} from "./picture";
export { uploadPhoto } from "./upload";
