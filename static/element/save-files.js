// Internal: a save as a file on the player's own machine.
import { decodeText } from './download.js';

/** @param {string} save */
export function downloadSave(save) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([save], { type: 'application/json' }));
  link.download = 'orbfall-save.json';
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {(save: string) => void} onChosen Not called if the player cancels. */
export function chooseSave(onChosen) {
  const input = document.createElement('input');
  input.type = 'file';
  input.accept = '.json,application/json';
  input.addEventListener('change', async () => {
    const file = input.files?.[0];
    if (file) {
      onChosen(decodeText(new Uint8Array(await file.arrayBuffer())));
    }
  });
  input.click();
}
