// The editor's page. The game asks for none of these files.
import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'fflate';
import { bundle } from './bundle.js';
import { BROWSERS, readMinified } from './minify.js';
import { addIcon, relink } from './pages.js';
import { ROOT, namesIn, readText } from './project.js';

/** @import { Site } from './site.js' */

/** In the order of their rules. */
const STYLES = ['base', 'page', 'tools', 'viewport', 'inspector', 'dialogs'];

/**
 * Its script has a copy of the element, so that the two are always of one build.
 *
 * @param {Site} site
 * @param {object} build
 * @param {Record<string, unknown>} build.constants The element's, for a script in assets/.
 * @param {Uint8Array} build.wasm The editor's own module.
 * @param {Record<string, string>} build.alias That of TeaVM's runtime for it.
 * @param {Record<string, string | Uint8Array>} build.engine What an exported site has besides its game.
 */
export async function addEditor(site, { constants, wasm, alias, engine }) {
  const engineTexts = Object.entries(engine)
    .filter(([name]) => !name.startsWith('assets/'))
    .map(([name, content]) => [name, Buffer.from(content).toString()]);
  const own = {
    editorWasm: `../${site.addAsset('editor.wasm', wasm)}`,
    editorLibrary: `../${site.addAsset('editor-library.bin', packTexts(libraryFiles()))}`,
    engineTexts: `../${site.addAsset('editor-export.bin', packTexts(engineTexts))}`,
  };
  const examples = namesIn('static/editor/examples').map((name) => [name, readText(`static/editor/examples/${name}`)]);
  const texts = { examples: Object.fromEntries(examples), luaDefinitions: readText('static/orbfall.d.lua') };
  const script = await bundle('static/editor/main.jsx', {
    constants: { ...constants, ...own, ...texts },
    alias,
    target: BROWSERS,
    listsLicences: true,
  });
  const styles = STYLES.map((name) => readMinified(`static/editor/styles/${name}.css`)).join('');
  const page = relink(readText('static/editor/index.html'), {
    '../icon.svg': `../${addIcon(site)}`,
    'editor.css': `../${site.addAsset('editor.css', styles)}`,
    'editor.wasm': own.editorWasm,
    'editor-library.bin': own.editorLibrary,
    'main.jsx': `../${site.addAsset('editor.js', script)}`,
  });
  site.addEntryPoint('editor/index.html', page);
  site.addEntryPoint('playground/index.html', readText('static/playground/index.html'));
}

/** The content and the shaders, by their paths in the game's packs. Rooms are as they are written, to be remixed. */
function libraryFiles() {
  const content = fs
    .readdirSync(path.join(ROOT, 'static/content'), { recursive: true })
    .map((name) => String(name).replaceAll(path.sep, '/'))
    .filter((name) => name.endsWith('.json') && !/^(editions|text)\//.test(name))
    .sort();
  const shaders = 'webgl-renderer/src/main/glsl';
  return [
    ...content.map((name) => [name, (name.startsWith('levels/') ? readText : readMinified)(`static/content/${name}`)]),
    ...namesIn(shaders).map((name) => [`shaders/${name}`, readMinified(`${shaders}/${name}`)]),
  ];
}

/** @param {string[][]} texts Each with its name. No date goes in, so the same texts get the same hash. */
function packTexts(texts) {
  return gzipSync(Buffer.from(JSON.stringify(Object.fromEntries(texts))), { mtime: 0 });
}
