import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { defineConfig, type Plugin } from "vite";
import { licenceNotices } from "./scripts/dependencies.mjs";
import { linuxEntry } from "./scripts/linux-entries.mjs";
import { ask } from "./scripts/shell.mjs";

function lucideIcon(name: string): string {
  const path = createRequire(import.meta.url).resolve(`lucide-static/icons/${name}.svg`);
  const shapes = readFileSync(path, "utf8").replace(/^.*?<svg.*?>|<\/svg>|\n\s*/gs, " ");
  return `<svg class="icon" data-icon="${name}" viewBox="0 0 24 24" aria-hidden="true">${shapes}</svg>`;
}

/** Turns `<i data-icon="eye"></i>` in imported HTML into that icon, so only those in use ship. */
function inlineIcons(): Plugin {
  return {
    name: "inline-icons",
    enforce: "pre",
    load(id) {
      if (!id.endsWith(".html?raw")) return null;
      const html = readFileSync(id.replace("?raw", ""), "utf8");
      const icons = /<i\s+data-icon="([\w-]+)"\s*><\/i\s*>/g;
      return `export default ${JSON.stringify(html.replace(icons, (_, name) => lucideIcon(name)))}`;
    },
  };
}

/** Gathers the third-party licences for the About page and the installers. */
function licences(): Plugin {
  return {
    name: "licences",
    generateBundle() {
      const host = ask("rustc", ["--print", "host-tuple"])?.trim() ?? "";
      const source = licenceNotices(process.env.TAURI_ENV_TARGET_TRIPLE ?? host);
      this.emitFile({ type: "asset", fileName: "licences.txt", source });
    },
  };
}

/** Writes the entries that the Linux installers take, from the catalogues. */
function linuxEntries(): Plugin {
  return {
    name: "linux-entries",
    generateBundle() {
      for (const fileName of readdirSync("src-tauri/linux")) {
        this.emitFile({ type: "asset", fileName, source: linuxEntry(fileName) });
      }
    },
  };
}

/** A language's catalogues are one file, which is fetched only when it is chosen. */
function languageChunk(module: string): string | null {
  const tag = module.match(/([\w-]+)\/[\w-]+\.ftl\?raw$/)?.[1];
  return tag ? `language-${tag}` : null;
}

export default defineConfig({
  root: "ui",
  plugins: [inlineIcons(), licences(), linuxEntries()],
  build: {
    target: ["safari16.4", "chrome111"],
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { pluginTimings: false },
      output: { codeSplitting: { groups: [{ name: languageChunk }] } },
    },
  },
});
