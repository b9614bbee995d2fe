// The buttons under the picture, their keys, and the readout beside them.
import { find, onClick, setText } from './dom.js';

/** @import { Runner } from './runner.js' */

/** @param {Runner} runner */
export function connectTransport(runner) {
  const { game } = runner;
  const pause = find('#pause', HTMLButtonElement);
  const readout = find('#readout', HTMLElement);
  const sound = find('#sound', HTMLInputElement);

  /** @param {boolean} isPaused */
  function setPaused(isPaused) {
    runner.isPaused = isPaused;
    pause.textContent = isPaused ? 'Run' : 'Pause';
  }

  /** @param {number} ticks */
  function step(ticks) {
    setPaused(true);
    runner.step(ticks);
  }

  onClick('#pause', () => setPaused(!runner.isPaused));
  onClick('#step', () => step(1));
  onClick('#leap', () => step(10));
  onClick('#restart', () => runner.restart());
  sound.addEventListener('change', () => {
    game.toggleAttribute('muted', !sound.checked);
  });

  // The game keeps the focus through a click here, so a key can be held while Step is clicked.
  find('#transport', HTMLElement).addEventListener('mousedown', (event) => {
    if (document.activeElement === game && event.target instanceof HTMLButtonElement) {
      event.preventDefault();
    }
  });

  // On the stage, which hears a key after the game and so knows whether the game has taken it.
  find('#stage', HTMLElement).addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    if (event.key === '.') {
      step(1);
    } else if (event.key.toLowerCase() === 'p' && !event.repeat) {
      setPaused(!runner.isPaused);
    }
  });

  runner.watch(({ tick, player }) => {
    setText(readout, `tick ${tick} · [${player.at.map((value) => value.toFixed(1)).join(', ')}]`);
  });
}
