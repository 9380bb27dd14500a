// The only module that imports Tauri.
import { Channel, convertFileSrc, invoke } from "@tauri-apps/api/core";
import type { Command } from "../../bindings/Command";
import type { Failure } from "../../bindings/Failure";
import type { Signal } from "../../bindings/Signal";
import { sayMessage } from "../i18n/messages";

type Name = Command["command"];
type Named<N extends Name> = Extract<Command, { command: N }>;
type Arguments<N extends Name> = Omit<Named<N>, "command" | "reply">;

/** The shell changed nothing, and the message tells the player why. */
export class Refused extends Error {}

function isRefusal(thrown: unknown): thrown is Extract<Failure, { kind: "refused" }> {
  return (thrown as Partial<Failure> | null)?.kind === "refused";
}

/** The name, the arguments and the reply are checked against the shell's own list. */
export async function command<N extends Name>(
  name: N,
  ...[args]: keyof Arguments<N> extends never ? [] : [Arguments<N>]
): Promise<Named<N>["reply"]> {
  try {
    return await invoke(name, args);
  } catch (thrown) {
    if (isRefusal(thrown)) throw new Refused(sayMessage(thrown.message));
    throw new Error(`The command ${name} failed: ${JSON.stringify(thrown)}`);
  }
}

/** A URL in one of the shell's own schemes, which are spelt differently on each system. */
export function schemeUrl(scheme: string, path: string): string {
  return convertFileSrc(path, scheme);
}

const signals = new EventTarget();

/** Hears what the shell says unasked, once `listenToShell` has been called. */
export function onSignal<Kind extends Signal["kind"]>(
  kind: Kind,
  hear: (signal: Extract<Signal, { kind: Kind }>) => unknown,
  until?: AbortSignal,
): void {
  signals.addEventListener(kind, (event) => hear((event as CustomEvent).detail), { signal: until });
}

export function listenToShell(): Promise<void> {
  const pass = (detail: Signal) => signals.dispatchEvent(new CustomEvent(detail.kind, { detail }));
  return invoke("listen", { channel: new Channel(pass) });
}
