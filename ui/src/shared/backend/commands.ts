// The only module that imports Tauri.
import { Channel, convertFileSrc, invoke } from "@tauri-apps/api/core";
import type { Failure } from "../../bindings/Failure";

/** The shell changed nothing, and the message tells the player why. */
export class Refused extends Error {}

function isRefusal(thrown: unknown): thrown is Extract<Failure, { kind: "refused" }> {
  return (thrown as Partial<Failure> | null)?.kind === "refused";
}

export async function command<Result = void>(
  name: string,
  args: Record<string, unknown> = {},
): Promise<Result> {
  try {
    return await invoke<Result>(name, args);
  } catch (thrown) {
    if (isRefusal(thrown)) throw new Refused(thrown.message);
    throw new Error(`The command ${name} failed: ${JSON.stringify(thrown)}`);
  }
}

/** An argument through which a command can go on sending messages. */
export function channel<Message>(receive: (message: Message) => void): unknown {
  return new Channel<Message>(receive);
}

/** A URL in one of the shell's own schemes, which are spelt differently on each system. */
export function schemeUrl(scheme: string, path: string): string {
  return convertFileSrc(path, scheme);
}

export function listenToNotices(receive: (notice: string) => void): Promise<void> {
  return command("listen_to_notices", { channel: channel(receive) });
}
