import { command } from "../shared/backend/commands";
import { find, fromHtml } from "../shared/dom";
import { say } from "../shared/i18n/messages";
import { openDialog } from "../shared/widgets/dialog";
import html from "./about.html?raw";

export async function openAbout(signal: AbortSignal): Promise<void> {
  const body = fromHtml(html);
  find(body, ".version").textContent = await command("version");
  openDialog({ title: say("settings-about"), body, signal, className: "wide" });
  const licences = await fetch("/licences.txt", { signal });
  find(body, ".licences", HTMLTextAreaElement).value = await licences.text();
}
