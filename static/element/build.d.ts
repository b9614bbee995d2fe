// Internal: what the build puts into the scripts. See build-tools/src/main/js/build-site.js.

/** Each use is replaced with its value, so a page's own bundler sees `new URL('literal', import.meta.url)`. */
declare const BUILD: {
  /** The addresses of this build's files, from the script. */
  wasm: string;
  restCode: string;
  extrasCode: string;
  gamesCode: string;
  luaCode: string;
  luaInterpreter: string;
  luaScript: string;
  runtime: string;
  unpackScript: string;
  firstPack: string;
  extrasPack: string;
  walkthroughsPack: string;
  figuresPack: string;
  restPack: string;
  editionsPack: string;
  restScript: string;
  libraryPack: string;
  loaderScript: string;
  linksScript: string;
  zipScript: string;
  gltfScript: string;
  enScript: string;
  esScript: string;
  frScript: string;
  jaScript: string;
  displayFont: string;
  textFont: string;

  /** The size of the module and the first pack. */
  firstFrameBytes: number;

  /** The bytes of a tiny module that uses every WebAssembly feature that the game's does. */
  probe: number[];

  posterStyles: string;
  posterMarkup: string;

  /** In the loader only: what a custom game's poster needs, and the styles and symbols that its overlay has besides. */
  coverStyles: string;
  customStyles: string;
  customIcons: string;

  /** The poster's part of the string table, by language and key. */
  posterStrings: Record<string, Record<string, string>>;

  /** In the later script only: the engine's languages. */
  languages: string[];

  /** In the script of links only. */
  linkStyles: string;
  linkMarkup: string;
  troubleMarkup: string;

  /** In a language's script only. */
  languageFiles: import('../language/translation.js').BuiltInFiles;

  /** In the editor only: the addresses of its own files, the examples' texts by their file names, and orbfall.d.lua. */
  editorWasm: string;
  editorLibrary: string;
  engineTexts: string;
  examples: Record<string, string>;
  luaDefinitions: string;
};

/** TeaVM's runtime, with the functions that it would make from text written out ahead. */
declare module 'teavm-runtime' {
  export const precompiled: Map<number, Function>;
  export function useFunction(standIn: Function): void;
  export function defaults(
    imports: object,
    exports: object,
    hasStringBuiltIns: boolean,
  ): { supplyExports(exports: object): void };
}
