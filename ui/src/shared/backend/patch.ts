import type { Patch } from "../../bindings/Patch";

/** The view with a reply's changes made. `old` is left as it is, and shares what has not changed. */
export function patched(old: unknown, patch: Patch): unknown {
  if ("whole" in patch) return patch.whole;
  if ("splices" in patch) {
    const items = [...(old as unknown[])];
    for (const [at, going, coming] of patch.splices) items.splice(at, going, ...coming);
    return items;
  }
  const fields = { ...(old as Record<string, unknown>) };
  for (const [name, change] of Object.entries(patch.fields)) {
    if (change) fields[name] = patched(fields[name], change);
  }
  return fields;
}
