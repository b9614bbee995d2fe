// What every peer's scene shares, so that only the engine differs between them.
export const N = Number(new URLSearchParams(location.search).get('n') ?? 1000);
export const canvas = document.querySelector('canvas');

export const WIDTH = 960;
export const HEIGHT = 540;
export const EYE = [0, 48, 66];
export const FOV_DEGREES = 50;
export const NEAR = 1;
export const FAR = 200;

export const TILES = 64;
export const EDGE = TILES / 2 - 1;
export const BOX = 0.4;
export const DT = 1 / 60;

let seed = 1;

/** From 0 to 1, and the same on every run. */
export function random() {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return seed / 2 ** 32;
}

/** The chequered ground as one mesh: 4,096 quads with a colour at each vertex. */
export function ground() {
  /** @type {Record<'positions' | 'normals' | 'colors' | 'indices', number[]>} */
  const mesh = { positions: [], normals: [], colors: [], indices: [] };
  for (let z = -TILES / 2; z < TILES / 2; z++) {
    for (let x = -TILES / 2; x < TILES / 2; x++) {
      const first = mesh.positions.length / 3;
      const shade = (x + z) & 1 ? 0.6 : 0.4;
      mesh.positions.push(x, 0, z, x, 0, z + 1, x + 1, 0, z + 1, x + 1, 0, z);
      for (let corner = 0; corner < 4; corner++) {
        mesh.normals.push(0, 1, 0);
        mesh.colors.push(shade / 3, shade, shade / 3, 1);
      }
      mesh.indices.push(first, first + 1, first + 2, first, first + 2, first + 3);
    }
  }
  return mesh;
}

/**
 * @param {number} low
 * @param {number} high
 */
function column(low, high) {
  return Float32Array.from({ length: N }, () => low + random() * (high - low));
}

/** N boxes that fall, bounce and spin. They do not collide with each other. */
export function boxes() {
  const [x, y, z, yaw] = [column(-EDGE, EDGE), column(1, 6), column(-EDGE, EDGE), column(0, 6)];
  const [speedX, speedY, speedZ, spin] = [column(-3, 3), column(0, 0), column(-3, 3), column(-2, 2)];

  function step() {
    for (let i = 0; i < N; i++) {
      speedY[i] -= 9.81 * DT;
      x[i] += speedX[i] * DT;
      y[i] += speedY[i] * DT;
      z[i] += speedZ[i] * DT;
      yaw[i] += spin[i] * DT;
      if (y[i] < BOX / 2) {
        y[i] = BOX / 2;
        speedY[i] = Math.max(4, -0.9 * speedY[i]);
      }
      if (Math.abs(x[i]) > EDGE && x[i] * speedX[i] > 0) {
        speedX[i] = -speedX[i];
      }
      if (Math.abs(z[i]) > EDGE && z[i] * speedZ[i] > 0) {
        speedZ[i] = -speedZ[i];
      }
    }
  }

  /** @param {Float32Array} out An instance buffer of 4 x 4 matrices, column by column. */
  function writeMatrices(out) {
    for (let i = 0; i < N; i++) {
      const at = 16 * i;
      const cosine = Math.cos(yaw[i]);
      const sine = Math.sin(yaw[i]);
      out[at] = out[at + 10] = cosine;
      out[at + 2] = -sine;
      out[at + 8] = sine;
      out[at + 5] = out[at + 15] = 1;
      out[at + 12] = x[i];
      out[at + 13] = y[i];
      out[at + 14] = z[i];
    }
  }

  return { step, writeMatrices };
}
