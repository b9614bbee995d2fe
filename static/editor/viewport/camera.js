// The editor's camera, which circles a point. It works as the renderer's Camera.java does, and angles are in radians.
import { computed, signal } from '@preact/signals';
import { mat4, vec3, vec4 } from 'gl-matrix';
import { clamp } from '../room/geometry.js';

/** @import { Box, Point } from '../room/geometry.js' */

/** @typedef {{x: number, y: number}} Pixel In CSS pixels, from the picture's top left. */
/** @typedef {{origin: Point, direction: Point}} Ray Its direction has a length of 1. */

/** From the top of the picture to the bottom, as in the game. */
export const LENS = (28 * Math.PI) / 180;

const USUAL_HEADING = (8 * Math.PI) / 180;
const USUAL_PITCH = 0.85;
const LOWEST_PITCH = 0.15;
const STEEPEST_PITCH = 1.55;
const NEAREST = 6;
const FARTHEST = 240;

/** Tiles of sky that are left round what is brought into view. */
const MARGIN = 2.5;

export class Camera {
  pose = signal({ focus: /** @type {Point} */ ([0, 0, 0]), distance: 30, heading: 0, pitch: USUAL_PITCH });
  size = signal({ width: 1, height: 1 });

  eye = computed(() => {
    const { focus, distance, heading, pitch } = this.pose.value;
    const away = [Math.sin(heading) * Math.cos(pitch), Math.sin(pitch), Math.cos(heading) * Math.cos(pitch)];
    return /** @type {Point} */ (focus.map((value, axis) => value + away[axis] * distance));
  });

  /** From the room to clip space. */
  matrix = computed(() => {
    const { focus, distance } = this.pose.value;
    const { width, height } = this.size.value;
    const lens = mat4.perspective([], LENS, width / height, distance / 8, distance * 6);
    return mat4.multiply([], lens, mat4.lookAt([], this.eye.value, focus, [0, 1, 0]));
  });

  get isOverhead() {
    return this.pose.value.pitch === STEEPEST_PITCH;
  }

  /**
   * Null for what is behind the camera.
   *
   * @param {Point} point
   * @returns {Pixel | null}
   */
  project(point) {
    const [x, y, , w] = vec4.transformMat4([], [...point, 1], this.matrix.value);
    const { width, height } = this.size.value;
    return w > 1 ? { x: ((1 + x / w) * width) / 2, y: ((1 - y / w) * height) / 2 } : null;
  }

  /**
   * @param {Pixel} pixel
   * @returns {Ray}
   */
  rayThrough({ x, y }) {
    const { width, height } = this.size.value;
    const inverse = mat4.invert([], this.matrix.value) ?? mat4.create();
    const beyond = vec3.transformMat4([], [(2 * x) / width - 1, 1 - (2 * y) / height, 0.5], inverse);
    const origin = this.eye.value;
    return { origin, direction: /** @type {Point} */ (vec3.normalize([], vec3.subtract([], beyond, origin))) };
  }

  /**
   * @param {number} turn
   * @param {number} tilt
   */
  orbit(turn, tilt) {
    const { heading, pitch } = this.pose.value;
    this.#set({ heading: heading + turn, pitch: clamp(pitch + tilt, LOWEST_PITCH, STEEPEST_PITCH) });
  }

  toggleOverhead() {
    this.#set(this.isOverhead ? { heading: USUAL_HEADING, pitch: USUAL_PITCH } : { heading: 0, pitch: STEEPEST_PITCH });
  }

  /**
   * Drags the room by so many pixels.
   *
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    const { distance, heading, pitch } = this.pose.value;
    const tilesPerPixel = (2 * distance * Math.tan(LENS / 2)) / this.size.value.height;
    const [across, along] = [-right * tilesPerPixel, (-down * tilesPerPixel) / Math.sin(pitch)];
    const [sine, cosine] = [Math.sin(heading), Math.cos(heading)];
    this.move([across * cosine + along * sine, 0, along * cosine - across * sine]);
  }

  /** @param {Point} offset */
  move(offset) {
    this.#set({ focus: /** @type {Point} */ (vec3.add([], this.pose.value.focus, offset)) });
  }

  /**
   * @param {number} factor Of the distance.
   * @param {Pixel} [about] What is there stays there.
   */
  zoom(factor, about) {
    const { focus, distance } = this.pose.value;
    const newDistance = clamp(distance * factor, NEAREST, FARTHEST);
    const anchor = (about && pointAtHeight(this.rayThrough(about), focus[1])) ?? focus;
    const newFocus = /** @type {Point} */ (vec3.lerp([], anchor, focus, newDistance / distance));
    this.#set({ distance: newDistance, focus: newFocus });
  }

  /** @param {Box} box Brings all of it into view, from the south. */
  frame({ min, max }) {
    const { width, height } = this.size.value;
    const across = (max[0] - min[0] + 2 * MARGIN) / (width / height);
    const along = (max[2] - min[2]) * Math.sin(USUAL_PITCH) + 4 * MARGIN;
    const distance = clamp(Math.max(across, along) / (2 * Math.tan(LENS / 2)), NEAREST, FARTHEST);
    const focus = /** @type {Point} */ (vec3.lerp([], min, max, 0.5));
    this.#set({ focus, distance, heading: USUAL_HEADING, pitch: USUAL_PITCH });
  }

  /** @param {Point} point Moves only if that is out of view. */
  reveal(point) {
    const pixel = this.project(point);
    const { width, height } = this.size.value;
    if (!pixel || Math.abs(pixel.x / width - 0.5) > 0.45 || Math.abs(pixel.y / height - 0.5) > 0.45) {
      this.#set({ focus: point });
    }
  }

  /** @param {Partial<Camera['pose']['value']>} change */
  #set(change) {
    this.pose.value = { ...this.pose.value, ...change };
  }
}

/**
 * Null if the ray never comes to that height.
 *
 * @param {Ray} ray
 * @param {number} y
 * @returns {Point | null}
 */
export function pointAtHeight({ origin, direction }, y) {
  const distance = (y - origin[1]) / direction[1];
  const isReached = distance > 0 && distance < 4 * FARTHEST;
  return isReached ? [origin[0] + direction[0] * distance, y, origin[2] + direction[2] * distance] : null;
}
