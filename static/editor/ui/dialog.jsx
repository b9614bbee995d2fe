import { X } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useApp } from '../app.js';
import { IconButton } from './button.jsx';

/** @param {{title: string, isWide?: boolean, children: import('preact').ComponentChildren}} props */
export function Dialog({ title, isWide, children }) {
  const { layout, playtest } = useApp();
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => dialog.current?.close();

  function onClose() {
    layout.open(null);
    if (playtest.isOn.value) {
      playtest.game.focus({ preventScroll: true });
    }
  }

  return (
    <dialog ref={dialog} class={isWide ? 'wide' : undefined} aria-label={title} onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <IconButton icon={X} label="Close" keys="Esc" onClick={close} />
      </header>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}
