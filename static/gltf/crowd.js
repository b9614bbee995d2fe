// Internal: poses all the glTF figures of a frame into one array, with those of each look side by side.
import { mat4, vec3 } from 'gl-matrix';
import { wholeRows } from './float-texture.js';
import { LIMITS } from './limits.js';
import { NODE } from './skeleton.js';

/** @import { Figure, Showing } from './figure.js' */
/** @import { Activity } from './playback.js' */

/**
 * The instances of one figure. The featured ones come first.
 *
 * @typedef {{figure: Figure, records: number[], featured: number, firstTexel: number, texelsEach: number}} Group
 */

/** The offsets in the record of one instance, as GltfPasses.java writes it. A name is an index into a list. */
const RECORD = {
  rows: 0,
  size: 12,
  look: 15,
  colouring: 16,
  fit: 19,
  activity: 28,
  fade: 35,
  previous: 36,
  floats: 44,
};
const COLOURING_FLOATS = RECORD.activity - RECORD.colouring;

/** @type {Showing['fit'][]} */
const FITS = ['body', 'box', 'head'];

// Past either in one frame, the rest are drawn as stand-ins, or a crowd could hang the tab or the GPU.
const MOST_TRIANGLES = 200 * LIMITS.triangles;
const MOST_JOINTS = 100_000;

export class Crowd {
  /** @type {Map<Figure, Group>} */
  groups = new Map();

  /** What model.vert reads as `instances`. */
  texels = new Float32Array();

  /** @type {string[]} */
  names = [];

  #figures;
  #standIn;
  #storage = new Float32Array();
  #records = new Float32Array();
  #recordFloats = 0;

  /** @type {Showing} */
  #showing = {
    stand: mat4.create(),
    size: vec3.create(),
    fit: 'body',
    activity: newActivity(),
    previous: newActivity(),
    fade: 1,
  };

  /**
   * @param {Map<string, Figure>} figures By look.
   * @param {Figure} standIn For any other look.
   */
  constructor(figures, standIn) {
    this.#figures = figures;
    this.#standIn = standIn;
  }

  /** @param {Float32Array} records */
  add(records) {
    const end = this.#recordFloats + records.length;
    if (this.#records.length < end) {
      const larger = new Float32Array(2 * end);
      larger.set(this.#records);
      this.#records = larger;
    }
    this.#records.set(records, this.#recordFloats);
    this.#recordFloats = end;
  }

  /**
   * Poses those that have been added since the last call.
   *
   * @param {number} featured How many of them, from the first, show as silhouettes behind the land.
   */
  pose(featured) {
    const { names } = this;
    const records = this.#records.subarray(0, this.#recordFloats);
    this.#recordFloats = 0;
    this.#sortIntoGroups(records, featured * RECORD.floats, names);
    let texels = 0;
    for (const group of this.groups.values()) {
      group.firstTexel = texels;
      texels += group.records.length * group.texelsEach;
    }
    const floats = wholeRows(4 * texels);
    if (this.#storage.length < floats) {
      this.#storage = new Float32Array(2 * floats);
    }
    this.texels = this.#storage.subarray(0, floats);
    for (const { figure, records: starts, firstTexel, texelsEach } of this.groups.values()) {
      starts.forEach((start, index) => {
        const at = 4 * (firstTexel + index * texelsEach);
        this.texels.set(records.subarray(start + RECORD.colouring, start + RECORD.activity), at);
        figure.write(this.#read(records, start, names), this.texels, at + COLOURING_FLOATS);
      });
    }
  }

  /**
   * @param {Float32Array} records
   * @param {number} featuredFloats
   * @param {string[]} names
   */
  #sortIntoGroups(records, featuredFloats, names) {
    this.groups.clear();
    let triangles = 0;
    let joints = 0;
    for (let start = 0; start < records.length; start += RECORD.floats) {
      const wanted = this.#figures.get(names[records[start + RECORD.look]]) ?? this.#standIn;
      const { indices, morphs, skeleton } = wanted.model;
      // A morph costs the GPU less than a triangle does.
      triangles += indices.length / 3 + morphs.length / 32;
      joints += Math.max(skeleton.rest.length, skeleton.floats) / NODE.floats;
      const group = this.#groupOf(triangles <= MOST_TRIANGLES && joints <= MOST_JOINTS ? wanted : this.#standIn);
      group.records.push(start);
      group.featured += start < featuredFloats ? 1 : 0;
    }
  }

  /** @param {Figure} figure */
  #groupOf(figure) {
    let group = this.groups.get(figure);
    if (!group) {
      const texelsEach = Math.ceil((COLOURING_FLOATS + figure.model.skeleton.floats) / 4);
      group = { figure, records: [], featured: 0, firstTexel: 0, texelsEach };
      this.groups.set(figure, group);
    }
    return group;
  }

  /**
   * @param {Float32Array} records
   * @param {number} start
   * @param {string[]} names
   */
  #read(records, start, names) {
    const showing = this.#showing;
    for (let row = 0; row < 3; row++) {
      showing.size[row] = records[start + RECORD.size + row];
      for (let column = 0; column < 4; column++) {
        showing.stand[4 * column + row] = records[start + RECORD.rows + 4 * row + column];
      }
    }
    showing.fit = FITS[records[start + RECORD.fit]];
    showing.fade = records[start + RECORD.fade];
    readActivity(records, start + RECORD.activity, names, showing.activity);
    readActivity(records, start + RECORD.previous, names, showing.previous);
    return showing;
  }
}

/** @returns {Activity} */
function newActivity() {
  return { animation: '', state: '', progress: 0, blow: 0, loops: false, seconds: 0, stateSeconds: 0 };
}

/**
 * @param {Float32Array} records
 * @param {number} at
 * @param {string[]} names
 * @param {Activity} out
 */
function readActivity(records, at, names, out) {
  out.animation = names[records[at]];
  out.state = names[records[at + 1]];
  out.progress = records[at + 2];
  out.blow = records[at + 3];
  out.loops = records[at + 4] > 0;
  out.seconds = records[at + 5];
  out.stateSeconds = records[at + 6];
}
