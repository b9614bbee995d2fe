// Assembles the static site and its zip. Takes Maven's target folder, with TeaVM's output in wasm/, and `true` to run
// Binaryen.
import fs from 'node:fs';
import path from 'node:path';
import { bundle } from './bundle.js';
import { addEngineToCli, engineFiles } from './cli-engine.js';
import { compress } from './compress.js';
import { addEditor } from './editor-page.js';
import { assembleProbe } from './features.js';
import { FONTS, fontLicences, readFont } from './fonts.js';
import { LANGUAGES, addLanguages, posterStrings } from './languages.js';
import { licenceComment } from './licences.js';
import { BROWSERS, readMinified } from './minify.js';
import { optimize } from './optimize.js';
import { makePacks, readAdventure } from './packs.js';
import { addGamePage } from './pages.js';
import { precompile } from './precompile.js';
import { namesIn, readText } from './project.js';
import { Site, hashOf } from './site.js';
import { firstFrameStrings, laterStrings, linkStrings, requireFirstFrameStrings } from './strings.js';

const EMPTY_MODULE = Buffer.from('\0asm\x01\0\0\0');
const GLTF_PACKAGES = [
  '@gltf-transform/core',
  '@gltf-transform/extensions',
  'property-graph',
  'ktx-parse',
  'gl-matrix',
];

const target = path.resolve(process.argv[2]);
const usesBinaryen = process.argv[3] === 'true';

const compiled = fs.readFileSync(path.join(target, 'wasm/orbfall.wasm'));
/** @type {Record<string, Uint8Array>} Without Binaryen, all is in the main module. */
const parts = usesBinaryen ? optimize(compiled, path.join(target, 'binaryen')) : { main: compiled };
const { main: wasm, rest = EMPTY_MODULE, extras = EMPTY_MODULE, games = EMPTY_MODULE, lua = EMPTY_MODULE } = parts;
const interpreter = fs.readFileSync(path.join(target, 'wasm/interpreter.wasm'));
const packs = makePacks();

const site = new Site();
const assets = {
  wasm: site.addAsset('orbfall.wasm', wasm),
  restCode: site.addAsset('rest-code.bin', compress(rest, wasm)),
  extrasCode: site.addAsset('extras-code.bin', compress(extras, wasm)),
  gamesCode: site.addCustomGameAsset('games-code.bin', compress(games, wasm)),
  runtime: site.addAsset('runtime.js', await bundleRuntime()),
  firstPack: site.addAsset('first.txt', packs.first),
  extrasPack: site.addAsset('extras.bin', compress(packs.extras, packs.first)),
  figuresPack: site.addAsset('figures.bin', compress(packs.figures, packs.first)),
  restPack: site.addAsset('rest.bin', compress(packs.rest, packs.first + packs.figures)),
  editionsPack: site.addAsset('editions.bin', compress(packs.editions)),
  walkthroughsPack: site.addAsset('walkthroughs.bin', compress(packs.walkthroughs)),
  unpackScript: site.addAsset(
    'unpack.js',
    licenceComment('fzstd') + (await bundle('static/element/unpack.js', { target: BROWSERS })),
  ),
  restScript: site.addAsset(
    'rest.js',
    await bundle('static/element/rest.js', {
      constants: { languages: LANGUAGES },
      strings: laterStrings(),
      target: BROWSERS,
      usesTerser: true,
    }),
  ),
  linksScript: site.addAsset('links.js', await bundleLinks()),
  libraryPack: site.addCustomGameAsset('library.bin', compress(packs.library)),
  loaderScript: site.addCustomGameAsset(
    'loader.js',
    ['image-dimensions', 'jsonc-parser'].map(licenceComment).join('') +
      (await bundle('static/element/game-loader.js', { constants: loaderConstants(), target: BROWSERS })),
  ),
  zipScript: site.addCustomGameAsset(
    'zip.js',
    licenceComment('@zip.js/zip.js') + (await bundle('static/element/game-zip.js', { target: BROWSERS })),
  ),
  luaCode: site.addCustomGameAsset('lua-code.bin', compress(lua, wasm)),
  luaInterpreter: site.addCustomGameAsset('lua-interpreter.wasm', interpreter),
  luaScript: site.addCustomGameAsset('lua.js', await bundleInterpreter()),
  gltfScript: site.addCustomGameAsset(
    'gltf.js',
    GLTF_PACKAGES.map(licenceComment).join('') + (await bundle('static/gltf/renderer.js', { target: BROWSERS })),
  ),
  ...(await addLanguages(site)),
  displayFont: site.addAsset('display.woff2', readFont(FONTS.display)),
  textFont: site.addAsset('text.woff2', readFont(FONTS.text)),
};

const element = await bundle('static/orbfall.js', { constants: elementConstants('./'), usesTerser: true });
site.addEntryPoint('orbfall.js', element);
await addGamePage(site, {
  // With the hash, a fresh copy of the page never gets an older script from a cache.
  'orbfall.js': `orbfall.js?v=${hashOf(element)}`,
  'orbfall.wasm': assets.wasm,
  'runtime.js': assets.runtime,
  'first.txt': assets.firstPack,
});
addReferenceFiles();
const engine = engineFiles(site, assets);
const editor = fs.readFileSync(path.join(target, 'wasm/editor.wasm'));
await addEditor(site, {
  constants: elementConstants('../'),
  wasm: editor,
  alias: await runtimeFor('editor', editor),
  engine,
});

site.writeFolder(path.join(target, 'dist'));
site.writeZip(path.join(target, 'orbfall-web.zip'));
addEngineToCli(engine);

/** What the element loads beside the module. It imports nothing, so that a failed download can be tried again. */
async function bundleRuntime() {
  const options = {
    alias: await runtimeFor('orbfall', compiled),
    strings: firstFrameStrings(),
    target: BROWSERS,
    usesTerser: true,
  };
  const runtime = await bundle('static/element/runtime.js', options);
  // To reword a string is not to use it.
  requireFirstFrameStrings(runtime + packs.first.replace(JSON.stringify(readAdventure().words), ''));
  return runtime;
}

async function bundleLinks() {
  const constants = {
    linkStyles: readMinified('static/links/links.css'),
    linkMarkup: readMinified('static/links/links.html'),
    troubleMarkup: readMinified('static/links/trouble.html'),
  };
  const script = await bundle('static/links/links.js', { constants, strings: linkStrings(), target: BROWSERS });
  return ['fflate', 'jsonc-parser'].map(licenceComment).join('') + script;
}

async function bundleInterpreter() {
  const options = { alias: await runtimeFor('interpreter', interpreter), target: BROWSERS };
  const licence = `/*! The module that this loads includes LuaJ.\n\n${readText('static/lua/LICENSE-luaj.txt')}*/\n`;
  return licence + (await bundle('static/lua/interpreter.js', options));
}

/**
 * Writes TeaVM's runtime as one module needs it, and returns the alias by which a script imports that.
 *
 * @param {string} name
 * @param {Uint8Array} module
 */
async function runtimeFor(name, module) {
  const stock = fs.readFileSync(path.join(target, 'wasm/wasm-runtime.js'), 'utf8');
  const file = path.join(target, `wasm/${name}-runtime.js`);
  fs.writeFileSync(file, await precompile(stock, module));
  return { 'teavm-runtime': file };
}

/** @param {string} root The way from the script to the site's root. */
function elementConstants(root) {
  return {
    ...Object.fromEntries(Object.entries(assets).map(([key, name]) => [key, root + name])),
    firstFrameBytes: wasm.length + Buffer.byteLength(packs.first),
    probe: assembleProbe(),
    posterStyles: readMinified('static/element/poster.css'),
    posterMarkup: readMinified('static/element/poster.html'),
    posterStrings: posterStrings(),
  };
}

function loaderConstants() {
  const read = (/** @type {string} */ name) => readMinified(`static/ui/custom/${name}`);
  return {
    coverStyles: read('cover.css'),
    customStyles: ['controls.css', 'hud.css', 'screens.css', 'map.css'].map(read).join(''),
    customIcons: read('icons.html'),
  };
}

/** Files for people and their tools. The game reads none of them. */
function addReferenceFiles() {
  const typesAndSchemas = namesIn('static').filter((name) => /\.(d\.ts|d\.lua|schema\.json)$/.test(name));
  for (const name of [...typesAndSchemas, 'development.jsx']) {
    site.addEntryPoint(name, readText(`static/${name}`));
  }
  site.addEntryPoint('content/levels/index.json', `${JSON.stringify(Object.keys(readAdventure().rooms), null, 2)}\n`);
  site.addEntryPoint('LICENSE', readText('LICENSE'));
  site.addEntryPoint('LICENSE-fonts.txt', fontLicences());
  site.addEntryPoint('package.json', packageManifest());
}

/** The repository's own, as seen from within the site, and without what only a build needs. */
function packageManifest() {
  const manifest = JSON.parse(readText('package.json').replaceAll('web-frontend/target/dist/', ''));
  for (const field of ['scripts', 'prettier', 'devDependencies']) {
    delete manifest[field];
  }
  return `${JSON.stringify(manifest, null, 2)}\n`;
}
