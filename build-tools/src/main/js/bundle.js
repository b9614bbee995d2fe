// Makes one script of a module and all that it imports.
import { build } from 'esbuild';
import { minify } from 'terser';
import { licenceComment } from './licences.js';
import { ROOT } from './project.js';

/** Older than the game needs, so that an old browser gets as far as being told so. */
const SYNTAX = ['es2022', 'safari15'];

/** These ask a page's own bundler to leave a dynamic import alone. Minifying drops them from the source. */
const BUNDLER_HINTS = '/* @vite-ignore */ /* webpackIgnore: true */';

/** @type {import('terser').MinifyOptions} */
const TERSER_OPTIONS = { module: true, ecma: 2020, compress: { passes: 2 } };

/**
 * @param {string} entry From the project's root.
 * @param {object} options
 * @param {Record<string, unknown>} [options.constants] The values of `BUILD`, which static/element/build.d.ts lists.
 * @param {Record<string, string>} [options.alias] Files to import in place of packages.
 * @param {object} [options.strings] The part of the string table that it needs, if not the whole.
 * @param {string | string[]} [options.target] The browsers or the standard whose syntax it may use.
 * @param {boolean} [options.listsLicences] Whether it begins with those of all the packages that are in it.
 * @param {boolean} [options.usesTerser] That saves another 3%, but is slow, so it is for what every player fetches.
 */
export async function bundle(entry, options) {
  const { constants = {}, alias, strings, target = SYNTAX, listsLicences = false, usesTerser = false } = options;
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: 'esm',
    // A module is always read as UTF-8, and escapes would double the size of Japanese.
    charset: 'utf8',
    target,
    alias,
    plugins: strings ? [replaceStrings(strings)] : [],
    loader: { '.vert': 'text', '.frag': 'text' },
    external: ['node:*'],
    define: Object.fromEntries(Object.entries(constants).map(([key, it]) => [`BUILD.${key}`, JSON.stringify(it)])),
    jsx: 'automatic',
    jsxImportSource: 'preact',
    legalComments: listsLicences ? 'none' : 'eof',
    metafile: true,
    write: false,
  });
  const packages = Object.keys(metafile.inputs).map((file) => /node_modules\/((@[^/]+\/)?[^/]+)/.exec(file)?.[1] ?? []);
  const licences = listsLicences ? [...new Set(packages.flat())].sort().map(licenceComment).join('') : '';
  const [{ text }] = outputFiles;
  const { code = text } = usesTerser ? await minify(text, TERSER_OPTIONS) : {};
  return licences + code.replace(/\bimport\(/g, `import(${BUNDLER_HINTS}`);
}

/**
 * @param {object} strings
 * @returns {import('esbuild').Plugin}
 */
function replaceStrings(strings) {
  return {
    name: 'strings',
    setup: ({ onLoad }) =>
      onLoad({ filter: /strings.en\.json$/ }, () => ({ contents: JSON.stringify(strings), loader: 'json' })),
  };
}
