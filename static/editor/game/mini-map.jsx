// A room's land from above, lighter where it is higher.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useApp } from '../app.js';
import { itemsOf } from '../json/values.js';
import { isBox, isPoint } from '../room/geometry.js';
import { Terrain } from '../room/terrain.js';

/** For a theme that is a game's own. */
const PLAIN_GROUND = '#8f9bb0';

/** @param {{level: import('../json/values.js').Fields}} props */
export function MiniMap({ level }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const terrain = new Terrain(level);
  const ground = useApp().library.themes[level.theme ?? 'meadow']?.ground ?? PLAIN_GROUND;
  useLayoutEffect(() => {
    const pen = /** @type {CanvasRenderingContext2D} */ (
      canvas.current?.getContext('2d', { willReadFrequently: true })
    );
    /** @type {(tiles: number[][], colourOf: (tile: any) => string) => void} */
    const fill = (tiles, colourOf) => {
      for (const tile of tiles) {
        pen.fillStyle = colourOf(tile);
        pen.fillRect(Math.floor(tile[0]), Math.floor(tile[1]), 1, 1);
      }
    };
    const placeOf = (/** @type {number[]} */ [x, , z]) => [x, z];
    pen.clearRect(0, 0, terrain.width, terrain.depth);
    fill(terrain.tiles(), () => ground);
    fill(terrain.tiles(), (tile) => `hsl(0 0% ${Math.min(100, 20 * Number(terrain.top(tile)))}% / 30%)`);
    for (const hazard of itemsOf(level.hazards).filter(isBox)) {
      const under = terrain.tilesUnder(hazard).filter((tile) => Number(terrain.top(tile)) < hazard.max[1]);
      const { type, look } = /** @type {import('../json/values.js').Fields} */ (hazard);
      fill(under, () => (type === 'water' && look !== 'lava' ? '#46cfd4' : '#ff8850'));
    }
    fill(
      itemsOf(level.exits)
        .filter(isBox)
        .map(({ min }) => placeOf(min)),
      () => '#ffffff',
    );
    fill([level.start].filter(isPoint).map(placeOf), () => '#cf2f2a');
  }, [level]);
  return (
    <canvas class="mini-map" ref={canvas} width={Math.max(1, terrain.width)} height={Math.max(1, terrain.depth)} />
  );
}
