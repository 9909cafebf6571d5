// The page's languages. To add one, translate en.js and list it here.

import { translator } from "../core/language.js";
import en from "./en.js";
import ko from "./ko.js";

export const CATALOGUES = { en, ko };

export const t = translator(CATALOGUES);
