// What the editor's tests share.
import fs from 'node:fs';
import { Editor } from '../editor.js';
import { Library } from '../engine/library.js';
import { Project } from '../project/project.js';

const CONTENT = new URL('../../content/', import.meta.url);

const paths = ['models', 'levels'].flatMap((folder) => {
  return fs.readdirSync(new URL(folder, CONTENT)).map((name) => `${folder}/${name}`);
});

export const library = new Library(
  Object.fromEntries([...paths, 'game.json'].map((path) => [path, fs.readFileSync(new URL(path, CONTENT), 'utf8')])),
);

export const roomTexts = paths.filter((path) => path.startsWith('levels/')).map((path) => library.file(path));

export function exampleText(name) {
  return fs.readFileSync(new URL(`../examples/${name}.json`, import.meta.url), 'utf8');
}

export function editorOf(text) {
  const editor = new Editor(library);
  editor.open(Project.ofText(text));
  return editor;
}

export function textIn(editor) {
  return editor.project.value.text(editor.project.value.mainFile);
}

/** Park and Miller's generator. */
export function diceOf(seed) {
  let state = (seed * 7919 + 13) % 2147483647;
  const below = (count) => Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * count);
  return { below, pick: (items) => items[below(items.length)] };
}

/** Storage with a localStorage's methods, whose entries are its only enumerable fields. */
export function newLocalStorage() {
  return Object.create({
    getItem(key) {
      return Object.hasOwn(this, key) ? this[key] : null;
    },
    setItem(key, text) {
      this[key] = text;
    },
    removeItem(key) {
      delete this[key];
    },
  });
}
