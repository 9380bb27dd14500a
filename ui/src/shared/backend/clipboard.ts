import { toast } from "../widgets/toast";

/** Call it from a click, which is when webviews allow it. */
export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast("Copied.");
  } catch {
    toast(`The clipboard could not be reached. Here is the text: ${text}`, { sticky: true });
  }
}
