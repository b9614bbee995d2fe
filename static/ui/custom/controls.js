// Internal: keeps the controls that a custom game lacks out of its HUD and screens.

/** @import { Manifest } from '../manifest.js' */

/** PresentationReader.java has the same. */
const USUAL = ['jump', 'strike'];

/** Those that a game may lack, or give another name. It always has Use, but for the name. */
const BUTTONS = ['jump', 'strike', 'use', 'icicle', 'shield', 'boomerang'];

export class Controls {
  #game;
  #listed;

  /** @param {Manifest} game */
  constructor(game) {
    this.#game = game;
    this.#listed = ['use', ...(game.controls ?? USUAL)].map((control) => control.toLowerCase());
  }

  /**
   * Those that are not to be offered. A tool that the player has found is, whether the game lists it or not.
   *
   * @param {string[]} tools
   */
  unused(tools) {
    const lacking = BUTTONS.filter((control) => !this.#listed.includes(control) && !tools.includes(control));
    return this.#game.map ? lacking : [...lacking, 'map'];
  }

  /** Those whose icons, such as a sword for Strike, may not go with the names that the game has given them. */
  get renamed() {
    return BUTTONS.filter((control) => this.#game.words?.[`control.${control}`]);
  }

  /** Rules that hide whatever names a control that no room can give. Tools show only once they are found. */
  get styles() {
    const selectors = this.unused(['icicle', 'shield', 'boomerang']).map(
      (control) =>
        `.buttons [data-touch=${control}], .prompt[data-asks=${control}], .legend [data-names=${control}],` +
        `.keys > :has(> [data-control=${control}]), .hud:not(.brawl) [data-command=${control}]`,
    );
    return selectors.length > 0 ? `${selectors.join()} { display: none !important }` : '';
  }
}
