// A part of the Inspector that opens. What is in it is made only then, as a room may have thousands of fields.
import { createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { useApp } from '../app.js';
import { startsWith } from '../json/values.js';

/** @import { ComponentChildren } from 'preact' */
/** @import { Path } from '../json/parse.js' */
/** @import { Fields } from '../json/values.js' */

/**
 * What the Inspector is showing.
 *
 * @typedef {object} Subject
 * @property {string} file
 * @property {Fields} [placement] For an entity or a model: what to stage in a preview.
 * @property {string} [key] That of an entity in the picture which can be posed for it.
 */

export const SubjectContext = createContext(/** @type {Subject} */ ({ file: '' }));

/** The path of the problem that was last clicked, if it is in the subject's file. */
export function usePointedPath() {
  const pointed = useApp().layout.pointedAt.value;
  return pointed?.file === useContext(SubjectContext).file ? pointed.path : null;
}

/**
 * @param {object} props
 * @param {ComponentChildren} props.title
 * @param {ComponentChildren} [props.aside] It shows beside the title.
 * @param {Path[]} [props.paths] Those of what it holds. It opens to show a problem in one.
 * @param {boolean} [props.startsOpen]
 * @param {string} [props.kind]
 * @param {() => ComponentChildren} props.children
 */
export function Fold({ title, aside, paths = [], startsOpen = false, kind = 'nested', children }) {
  const pointed = usePointedPath();
  const isPointedInto = pointed !== null && paths.some((path) => startsWith(pointed, path));
  const [isOpen, setOpen] = useState(startsOpen || isPointedInto);
  useEffect(() => void (isPointedInto && setOpen(true)), [pointed]);
  return (
    <div class={`fold ${kind}`}>
      <div class="fold-head">
        <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {title}
        </button>
        {aside}
      </div>
      {isOpen && <div class="fold-body">{children()}</div>}
    </div>
  );
}
