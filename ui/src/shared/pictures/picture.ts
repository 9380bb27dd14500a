// What any picture has, built in or the player's own: a title and URLs.

import type { BuiltIn } from "../../bindings/BuiltIn";
import type { PhotoId } from "../../bindings/PhotoId";
import type { Picture } from "../../bindings/Picture";
import type { Photo } from "../../bindings/photos/Photo";
import { schemeUrl } from "../backend/commands";
import { say } from "../i18n/messages";
import { framedDrawing } from "./frame/drawing";
import { library, photoName } from "./library";

/**
 * A photo's `thumb` is at most 480 px, `play` 2048 px and `full` 4096 px; `square` is its centred
 * square, at most 1536 px. A built-in picture's `square` is all of it, and its `full` is the vector master.
 */
export type Rendition = "thumb" | "play" | "full" | "square";

/** A picture with its shape. A photo that is not yet stored may give a smaller size than its `full`. */
export interface Choice {
  picture: Picture;
  width: number;
  height: number;
}

const NAMES: BuiltIn[] = [
  "harbour",
  "reef",
  "flower-market",
  "stained-glass",
  "balloons",
  "quilt",
  "autumn-wood",
  "lanterns",
  "bookshelves",
  "koi-pond",
  "winter-village",
  "jungle",
  "cranes",
  "lighthouse",
  "clockwork",
  "old-map",
  "herbarium",
  "canyon",
  "octopus",
  "canal-town",
  "whale",
  "rooster",
  "farm",
  "rocket",
];

const ENDINGS: Record<Rendition, string> = {
  thumb: "-thumb.webp",
  play: ".webp",
  square: ".webp",
  full: ".svg",
};

export const BUILT_INS: Picture[] = NAMES.map((name) => ({
  kind: "builtIn",
  name,
}));

/** The engine knows a built-in picture's shape. */
export function builtInChoice(picture: Picture): Choice {
  return { picture, width: 0, height: 0 };
}

export function photoChoice({ id, width, height }: Photo): Choice {
  return { picture: { kind: "photo", id }, width, height };
}

/** The gallery, and the library as it was last loaded. */
export function allChoices(): Choice[] {
  return [...BUILT_INS.map(builtInChoice), ...library().map(({ photo }) => photoChoice(photo))];
}

/** Whether it is built in, or still in the library. */
export function isAtHand(picture: Picture): boolean {
  return picture.kind === "builtIn" || library().some(({ photo }) => photo.id === picture.id);
}

export function pictureKey(picture: Picture): string {
  return picture.kind === "photo" ? picture.id : picture.name;
}

export function unframed({ framing: _, ...picture }: Picture): Picture {
  return picture;
}

/** However each is framed. */
export function samePicture(a?: Picture | null, b?: Picture | null): boolean {
  return a?.kind === b?.kind && (!a || !b || pictureKey(a) === pictureKey(b));
}

export function pictureTitle(picture: Picture): string {
  if (picture.kind === "builtIn") return say("picture-title", { name: picture.name });
  return photoName(picture.id) ?? say("photo-untitled");
}

/** A photo's URL gives its framed part. A built-in picture is framed only by `loadPicture`. */
export function pictureUrl(picture: Picture, rendition: Rendition): string {
  if (picture.kind === "builtIn") return `/gallery/${picture.name}${ENDINGS[rendition]}`;
  const { id, framing: it } = picture;
  const part = it ? [it.turns, it.left, it.top, it.right, it.bottom] : [];
  return schemeUrl("photo", [id, rendition, ...part].join("."));
}

/** The small picture that a finished puzzle keeps of its photo. */
export function keepsakeUrl(name: PhotoId): string {
  return schemeUrl("photo", `${name}.keepsake`);
}

/** Decoded, and safe to draw on a canvas. Rejects for a photo that has gone. */
export async function loadPicture(
  picture: Picture,
  rendition: Rendition,
): Promise<HTMLImageElement> {
  const image = new Image();
  image.crossOrigin = "anonymous";
  image.src =
    picture.kind === "builtIn" && picture.framing
      ? await framedDrawing(picture.name, picture.framing, () =>
          loadPicture(unframed(picture), "full"),
        )
      : pictureUrl(picture, rendition);
  await image.decode();
  return image;
}
