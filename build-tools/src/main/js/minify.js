// Drops comments and spacing from the files that are not scripts.
import path from 'node:path';
import { transformSync } from 'esbuild';
import { createScanner } from 'jsonc-parser';
import { readText } from './project.js';

/** The oldest browsers that can run the module. */
export const BROWSERS = ['chrome137', 'firefox131', 'safari18.4'];

/** @param {string} name From the project's root. */
export function readMinified(name) {
  const text = readText(name);
  switch (path.extname(name)) {
    case '.css':
      return transformSync(text, { loader: 'css', minify: true, target: BROWSERS, sourcefile: name }).code;
    case '.json':
      return jsonTokens(text).join('');
    case '.html':
      return trimLines(text.replace(/<!--.*?-->/gs, ''));
    case '.glsl':
    case '.vert':
    case '.frag':
      return trimLines(text.replace(/\/\/.*/g, '')).replace(/ *([=*/,?:<>{]) */g, '$1');
    default:
      throw new Error(`There is no way to minify ${name}`);
  }
}

/**
 * As they are written, so that the game reads the same numbers in the same order.
 *
 * @param {string} text
 */
function jsonTokens(text) {
  const scanner = createScanner(text, /* ignoreTrivia= */ true);
  const tokens = [];
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    tokens.push(text.slice(scanner.getTokenOffset(), scanner.getPosition()));
  }
  return tokens;
}

/** @param {string} text */
function trimLines(text) {
  return text.replace(/\s*\n\s*/g, '\n').trimStart();
}
