import { chooseLanguage } from "../../ui/src/shared/i18n/languages";
import { loadLanguage } from "../../ui/src/shared/i18n/messages";

await loadLanguage(chooseLanguage("en", ["en-GB"]));
