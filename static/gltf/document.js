// Internal: reads a glTF file into the library's document. The library trusts its input, so all is checked first.
import { Logger, WebIO } from '@gltf-transform/core';
import { checkData } from './check-data.js';
import { checkMaterials } from './check-materials.js';
import { checkScene } from './check-scene.js';
import { openContainer } from './container.js';
import { Entry } from './entry.js';
import { EXTENSIONS, unsupportedAmong } from './extensions.js';

/** @import { GLTF } from '@gltf-transform/core' */
/** @import { Bytes } from './container.js' */

/**
 * Reads what a file names by a URI: a `data:` URL, or a file beside it. Rejects with the cause as a phrase.
 *
 * @typedef {(uri: string) => Promise<Bytes>} ReadUri
 */

/**
 * Rejects with the cause as a phrase.
 *
 * @param {Bytes} bytes
 * @param {ReadUri} readUri
 */
export async function readDocument(bytes, readUri) {
  const { json, binary } = openContainer(bytes);
  const root = new Entry(json);
  checkVersion(root.get('asset'));
  const ignoredExtensions = checkExtensions(root);
  const { views, accessors, numbers } = checkData(root);
  const { materials, drawnImages } = checkMaterials(root, views);
  const tops = checkScene(root, accessors, materials);

  const buffers = await Promise.all((json.buffers ?? []).map((it, index) => readBuffer(it, index, binary, readUri)));
  const images = await Promise.all(
    (json.images ?? []).map((it, index) =>
      drawnImages.has(index) ? readImage(it, json, buffers, readUri) : new Uint8Array(),
    ),
  );
  const resources = Object.fromEntries([
    ...buffers.map((content, index) => [`buffer${index}`, content]),
    ...images.map((content, index) => [`image${index}`, content]),
  ]);
  const io = new WebIO().setLogger(new Logger(Logger.Verbosity.SILENT)).registerExtensions(EXTENSIONS);
  const document = await io.readJSON({ json: partToRead(json, tops), resources });
  return { document, ignoredExtensions, numbers, isFromBlockbench: isFromBlockbench(json) };
}

/** @param {Entry} asset */
function checkVersion(asset) {
  const version = asset.get('minVersion').value ?? asset.get('version').value;
  if (typeof version !== 'string') {
    throw new Error('it is not a glTF file: it has no asset.version');
  } else if (!version.startsWith('2.') || (asset.get('minVersion').isPresent && version !== '2.0')) {
    throw new Error(`it is glTF ${version}, and only glTF 2.0 is read`);
  }
}

/**
 * Returns those that are not supported, but that the file can do without.
 *
 * @param {Entry} root
 */
function checkExtensions(root) {
  const [needed, used] = ['extensionsRequired', 'extensionsUsed'].map((list) => {
    const names = root.get(list).items();
    names.forEach((name) => name.optional('string'));
    return unsupportedAmong(names.map((name) => name.value));
  });
  if (needed.length > 0) {
    throw new Error(`it needs ${needed.join(' and ')}, which is not supported. Export it without`);
  }
  return used;
}

/**
 * @param {GLTF.IBuffer} buffer
 * @param {number} index
 * @param {Bytes | null} binary A .glb's own chunk, which can only be the first buffer.
 * @param {ReadUri} readUri
 */
async function readBuffer({ uri, byteLength }, index, binary, readUri) {
  const own = index === 0 ? binary : null;
  const content = uri ? await readNamed(uri, readUri) : own;
  const name = uri && !uri.startsWith('data:') ? uri : `buffers[${index}]`;
  if (!content || content.length < byteLength) {
    throw new Error(`${name} is cut short: it has ${content?.length ?? 0} of its ${byteLength} bytes`);
  }
  return content;
}

/**
 * @param {GLTF.IImage} image
 * @param {GLTF.IGLTF} json
 * @param {Bytes[]} buffers
 * @param {ReadUri} readUri
 */
function readImage({ uri = '', bufferView }, { bufferViews = [] }, buffers, readUri) {
  if (bufferView === undefined) {
    return readNamed(uri, readUri);
  }
  const { buffer, byteOffset = 0, byteLength } = bufferViews[bufferView];
  return buffers[buffer].subarray(byteOffset, byteOffset + byteLength);
}

/**
 * @param {string} uri
 * @param {ReadUri} readUri
 */
async function readNamed(uri, readUri) {
  try {
    return await readUri(uri);
  } catch (cause) {
    const name = uri.startsWith('data:') ? 'a data: URL' : uri;
    throw new Error(`it names ${name}, but ${/** @type {Error} */ (cause).message}`, { cause });
  }
}

/**
 * The file without what has not been checked because it is never drawn: cameras, other scenes, and other textures.
 *
 * @param {GLTF.IGLTF} json
 * @param {number[]} tops
 * @returns {GLTF.IGLTF}
 */
function partToRead(json, tops) {
  return {
    asset: { version: '2.0' },
    extensionsUsed: EXTENSIONS.map((extension) => extension.EXTENSION_NAME),
    buffers: json.buffers?.map(({ byteLength }, index) => ({ byteLength, uri: `buffer${index}` })),
    bufferViews: json.bufferViews,
    accessors: json.accessors?.map(withSparseOffsets),
    images: json.images?.map(({ name, uri }, index) => ({
      name: uri && !uri.startsWith('data:') ? uri : name || `images[${index}]`,
      uri: `image${index}`,
    })),
    samplers: json.samplers,
    textures: json.textures?.map((texture) => ({ ...texture })),
    materials: json.materials?.map((material) => ({
      ...material,
      pbrMetallicRoughness: { ...material.pbrMetallicRoughness, metallicRoughnessTexture: undefined },
      normalTexture: undefined,
      occlusionTexture: undefined,
    })),
    meshes: json.meshes?.map(({ primitives, weights }) => ({ primitives, weights })),
    nodes: json.nodes?.map((node) => ({ ...node, camera: undefined })),
    skins: json.skins,
    animations: json.animations,
    scenes: [{ nodes: tops }],
  };
}

/**
 * Where a sparse list leaves its offset out, the library would use the accessor's.
 *
 * @param {GLTF.IAccessor} accessor
 */
function withSparseOffsets(accessor) {
  if (!accessor.sparse) {
    return accessor;
  }
  const { count, indices, values } = accessor.sparse;
  return {
    ...accessor,
    sparse: {
      count,
      indices: { ...indices, byteOffset: indices.byteOffset ?? 0 },
      values: { bufferView: values.bufferView, byteOffset: values.byteOffset ?? 0 },
    },
  };
}

/**
 * Older releases name themselves only in the scene.
 *
 * @param {GLTF.IGLTF} json
 */
function isFromBlockbench({ asset, scenes }) {
  return [asset.generator, scenes?.[0]?.name].some((name) => typeof name === 'string' && /blockbench/i.test(name));
}
