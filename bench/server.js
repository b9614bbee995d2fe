// Serves the built site and the peers' bundles, all gzipped alike.
import { readFileSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join, relative, sep } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

export const DIST = fileURLToPath(new URL('../web-frontend/target/dist/', import.meta.url));

const PEERS = ['three', 'playcanvas', 'babylon', 'rapier', 'fengari'];

/** Under this path, each answer takes a round trip. A page's own throttling would not reach its service worker. */
export const FAR = '/far';

const ROUND_TRIP_MS = 150;
const HEAD = '<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">';

/** @type {Record<string, string>} */
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** An isolated page has a clock that is good to 5 microseconds in Chromium, and to 20 in Firefox. */
const ISOLATION = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };

/** @type {Map<string, Buffer>} */
const files = new Map();

/**
 * @param {string} path
 * @param {string | Uint8Array} content
 */
function add(path, content) {
  files.set(path, gzipSync(content, { level: 9 }));
}

/** @param {string} url */
export function gzippedSize(url) {
  return files.get(new URL(url).pathname)?.length ?? 0;
}

function addOrbfall() {
  for (const entry of readdirSync(DIST, { recursive: true, withFileTypes: true })) {
    const file = join(entry.parentPath, entry.name);
    if (entry.isFile()) {
      add(`/orbfall/${relative(DIST, file).replaceAll(sep, '/')}`, readFileSync(file));
    }
  }
  for (const start of ['manual', 'autoplay']) {
    const element = `<orbfall-game id="game" ${start} quality="low" seed="1"></orbfall-game>`;
    add(`/orbfall/${start}.html`, `${HEAD}<script type="module" src="orbfall.js"></script>${element}`);
  }
}

/** @param {string} peer */
async function addPeer(peer) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`scenes/${peer}.js`, import.meta.url))],
    bundle: true,
    minify: true,
    format: 'esm',
    legalComments: 'none',
    external: ['node:*', 'child_process', 'fs', 'os', 'path', 'readline-sync', 'tmp'],
    define: { process: 'undefined', 'process.env.FENGARICONF': 'undefined' },
    write: false,
  });
  add(`/${peer}/main.js`, outputFiles[0].contents);
  add(
    `/${peer}/index.html`,
    `${HEAD}<canvas width="960" height="540"></canvas><script type="module" src="main.js"></script>`,
  );
}

/** Resolves to its address. It does not keep the process alive. */
export async function serve() {
  addOrbfall();
  await Promise.all(PEERS.map(addPeer));
  const server = createServer(async (request, response) => {
    const [path] = String(request.url).split('?');
    const file = files.get(path.replace(FAR, ''));
    if (path.startsWith(FAR)) {
      response.setHeader('cache-control', path.endsWith('.html') ? 'no-cache' : 'max-age=3600');
      await setTimeout(ROUND_TRIP_MS);
    }
    if (file) {
      const type = TYPES[extname(path)] ?? 'application/octet-stream';
      response.writeHead(200, { ...ISOLATION, 'content-type': type, 'content-encoding': 'gzip' }).end(file);
    } else {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', () => listening(null)).unref());
  return `http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}`;
}
