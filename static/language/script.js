// Internal: the entry of a language's script.
export { loadTranslation } from './translation.js';

export const files = BUILD.languageFiles;
