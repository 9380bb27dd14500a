// Each folder beside this file is a language, and is named by its BCP 47 tag.

export interface Language {
  tag: string;
  /** What it calls itself. */
  name: string;
  direction: "ltr" | "rtl";
}

/** A language, and the locale of its numbers and dates. */
export interface LocalLanguage extends Language {
  locale: Intl.Locale;
}

const ENGLISH: Language = { tag: "en", name: "English", direction: "ltr" };

export const LANGUAGES: Language[] = Object.entries(
  import.meta.glob<Omit<Language, "tag">>("./*/language.json", { import: "default", eager: true }),
).map(([path, about]) => ({ tag: path.split("/")[1] ?? "", ...about }));

/** The chosen language, or else the first of the system's that Parlor has, or else English. */
export function chooseLanguage(
  chosen: string | undefined,
  system: readonly string[],
): LocalLanguage {
  const locales = system.flatMap(parsed);
  const suits = ({ tag }: Language, locale: Intl.Locale): boolean =>
    writtenForm(new Intl.Locale(tag)) === writtenForm(locale);
  const language =
    LANGUAGES.find(({ tag }) => tag === chosen) ??
    locales.flatMap((locale) => LANGUAGES.filter((it) => suits(it, locale)))[0] ??
    ENGLISH;
  // The system's region counts: a date is not written in London as it is in Chicago.
  const regional = locales.find((locale) => suits(language, locale)) ?? language.tag;
  // Figures must match the tiles, cards and codes, and dates the calendar's grid.
  const locale = new Intl.Locale(regional, { numberingSystem: "latn", calendar: "gregory" });
  return { ...language, locale };
}

/** "zh-Hans" for "zh-CN". */
function writtenForm(locale: Intl.Locale): string {
  const { language, script } = locale.maximize();
  return `${language}-${script}`;
}

/** A system may name a locale that is none, such as "C". */
function parsed(tag: string): Intl.Locale[] {
  try {
    return [new Intl.Locale(tag)];
  } catch {
    return [];
  }
}
