import type { Lifetime } from "../../bindings/photos/Lifetime";
import { say } from "../i18n/messages";

const HOUR = 3_600_000;

/** Says how long a photo stays. */
export function lifetimeText(lifetime: Lifetime, now: number): string {
  if (lifetime.kind !== "until") return say("photo-stays", { why: lifetime.kind });
  const hours = Math.max(0, Math.round((lifetime.expiry - now) / HOUR));
  if (hours > 48) return say("photo-goes-in-days", { days: Math.round(hours / 24) });
  return say("photo-goes-in-hours", { hours });
}
