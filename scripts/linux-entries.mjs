// The desktop entry and the software centres' listing, with every language's words.
import { readdirSync, readFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";

const CATALOGUES = "ui/src/shared/i18n";

/** @param {string} tag */
function listingIn(tag) {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  bundle.addResource(new FluentResource(readFileSync(`${CATALOGUES}/${tag}/system.ftl`, "utf8")));
  // POSIX has no scripts, so Simplified Chinese is zh_CN.
  const { language, region } = new Intl.Locale(tag).maximize();
  return {
    locale: tag === language ? tag : `${language}_${region}`,
    say: (/** @type {string} */ id) => bundle.formatPattern(bundle.getMessage(id)?.value ?? ""),
  };
}

/**
 * A file of `src-tauri/linux`, in which each line with an `[[id]]` is repeated for each language.
 * @param {string} name
 */
export function linuxEntry(name) {
  const others = readdirSync(CATALOGUES).filter((it) => !it.includes(".") && it !== "en");
  const listings = ["en", ...others].map(listingIn);
  const isXml = name.endsWith(".xml");
  const template = readFileSync(`src-tauri/linux/${name}`, "utf8");
  return template.replace(/^(.*)(.)\[\[([\w-]+)\]\](.*)$/gm, (_, start, sign, id, end) => {
    const lines = listings.map(({ locale, say }) => {
      const mark = isXml ? ` xml:lang="${locale}"` : `[${locale}]`;
      const text = isXml ? say(id).replaceAll("&", "&amp;").replaceAll("<", "&lt;") : say(id);
      return start + (locale === "en" ? "" : mark) + sign + text + end;
    });
    return lines.join("\n");
  });
}
