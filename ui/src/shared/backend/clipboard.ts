import { say } from "../i18n/messages";
import { toast } from "../widgets/toast";
import { command } from "./commands";

/** Call it from a click, which is when webviews allow it. */
export async function copyText(text: string): Promise<void> {
  const copied = await navigator.clipboard.writeText(text).then(
    () => true,
    () => command("copy_text", { text }),
  );
  toast(copied ? say("copied") : say("not-copied", { text }), { sticky: !copied });
}
