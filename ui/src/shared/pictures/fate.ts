import type { Listing } from "../../bindings/photos/Listing";
import { count } from "../i18n/format";

const HOUR = 3_600_000;

/** Says when the hourly sweep will take a photo. */
export function fate({ inUse, expiry }: Pick<Listing, "inUse" | "expiry">, now: number): string {
  if (expiry === null) return "Kept for good";
  if (inUse) return "Stays while in use";
  const hours = Math.round((expiry - now) / HOUR);
  if (hours > 48) return `Goes in ${count(Math.round(hours / 24), "day")}`;
  return hours < 1 ? "Goes very soon" : `Goes in ${count(hours, "hour")}`;
}
