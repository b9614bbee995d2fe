// Internal: a model as one look shows it: turned, fitted to a body, and posed.
import { mat4, vec3 } from 'gl-matrix';
import { ClipMatcher } from './clip-matcher.js';
import { measureBoxes } from './measure.js';
import { describeUnknown, findNamed } from './names.js';
import { Playback, timedToBlow } from './playback.js';

/** @import { Stance } from './gestures.js' */
/** @import { Box } from './measure.js' */
/** @import { Model } from './model.js' */
/** @import { Activity, Plan } from './playback.js' */

/**
 * The fields of a look that concern its file. GltfSpec.java describes and checks them.
 *
 * @typedef {object} GltfSpec
 * @property {number} [scale]
 * @property {number} [turn] In degrees.
 * @property {Record<string, string>} [clips]
 * @property {string[]} [hide]
 */

/**
 * One showing of a figure.
 *
 * @typedef {object} Showing
 * @property {mat4} stand Where its feet are, and which way it faces.
 * @property {vec3} size Its body's.
 * @property {'body' | 'box' | 'head'} fit In proportion to the body; stretched to it; or with its head filling it.
 * @property {Activity} activity
 * @property {Activity} previous
 * @property {number} fade From 0, where only the previous activity shows, to 1.
 */

/** An origin within this share of the edge is taken for a corner, as a block's is, and not for where the feet are. */
const EDGE = 0.05;

export class Figure {
  /** @type {string[]} What the look asks of the file in vain, each as a phrase. */
  mistakes;

  #playback;
  #scale;
  #turn;
  #whole;
  #head;
  #extent;

  /** The point of the turned model that stands on the ground, under the body's middle. */
  #foot;

  #placement = mat4.create();
  #vector = vec3.create();
  #previousPose;

  /** @type {Stance} */
  #stance = { pitch: 0, roll: 0, lift: 0 };

  /** @type {Stance} */
  #ownStance = { pitch: 0, roll: 0, lift: 0 };

  #travel = vec3.create();

  /**
   * Throws the cause if the model cannot be fitted.
   *
   * @param {Model} model
   * @param {GltfSpec} spec
   */
  constructor(model, { scale, turn, clips, hide }) {
    const matcher = new ClipMatcher(model.clips, clips ?? {});
    const clipNames = model.clips.map(({ name }) => name);
    const unknownNodes = (hide ?? []).filter((name) => findNamed(model.nodeNames, name) < 0);
    this.model = model;
    this.mistakes = [
      ...matcher.unknown.map((name) => describeUnknown('clip', name, clipNames)),
      ...unknownNodes.map((name) => describeUnknown('node', name, model.nodeNames)),
    ];
    this.#playback = new Playback(model, matcher);
    this.#scale = scale ?? 1;
    this.#turn = (((turn ?? 0) + (model.facesBack ? 180 : 0)) * Math.PI) / 180;
    this.#previousPose = model.skeleton.rest.slice();

    // At rest a rigged figure holds its arms out, so it is measured as it idles, unless that begins from nothing.
    const turned = mat4.fromYRotation(mat4.create(), this.#turn);
    const idling = measureBoxes(model, matcher.find('idle'), turned);
    const { whole, head } = hasSize(idling.whole) ? idling : measureBoxes(model, undefined, turned);
    if (!hasSize(whole)) {
      throw new Error('it has no size that can be measured');
    }
    this.#whole = whole;
    this.#head = head;
    this.#extent = vec3.subtract(vec3.create(), whole.high, whole.low);
    this.#foot = [middleOf(whole, 0), whole.low[1], middleOf(whole, 2)];
  }

  /**
   * Writes the matrices and weights of a showing, as `Skeleton.write` does.
   *
   * @param {Showing} showing
   * @param {Float32Array} out
   * @param {number} start
   */
  write(showing, out, start) {
    this.#pose(showing);
    const placement = mat4.copy(this.#placement, showing.stand);
    if (showing.fit === 'body') {
      this.#fitToBody(placement, showing.size);
    } else if (showing.fit === 'box') {
      this.#stretchToBody(placement, showing.size);
    } else {
      this.#fitHead(placement, showing.size);
    }
    mat4.rotateY(placement, placement, this.#turn);
    mat4.translate(placement, placement, this.#travel);
    this.model.skeleton.write(placement, out, start);
  }

  /** @param {Showing} showing */
  #pose({ activity, previous, fade }) {
    const { skeleton } = this.model;
    const plan = this.#playback.planFor(activity);
    const previousPlan = this.#playback.planFor(previous);
    // One that has fallen does not get up to fall again as it dies.
    const liesStill =
      previous.animation === 'fall' &&
      activity.animation.startsWith('death') &&
      plan.clip === previousPlan.clip &&
      plan.gesture === previousPlan.gesture;
    this.#stance.pitch = this.#stance.roll = this.#stance.lift = 0;
    vec3.zero(this.#travel);
    if (liesStill) {
      const progress = Math.min(1, previous.progress + activity.progress);
      this.#sample(plan, { ...previous, progress }, 1, skeleton.pose);
    } else if (fade >= 1) {
      this.#sample(plan, activity, 1, skeleton.pose);
    } else {
      this.#sample(previousPlan, previous, 1 - fade, this.#previousPose);
      this.#sample(plan, activity, fade, skeleton.pose);
      skeleton.blendToward(this.#previousPose, 1 - fade);
    }
  }

  /**
   * Sets a pose, and adds a share to the stance and the travel.
   *
   * @param {Plan} plan
   * @param {Activity} activity
   * @param {number} weight
   * @param {Float32Array} pose
   */
  #sample({ clip, timing, gesture }, activity, weight, pose) {
    const measures = clip && this.#playback.measuresOf(clip);
    pose.set(this.model.skeleton.rest);
    if (clip && measures) {
      const share = timing(activity, clip, measures);
      clip.sample(share, pose);
      if (activity.animation === 'run' || activity.animation === 'charge') {
        vec3.scaleAndAdd(this.#travel, this.#travel, measures.travel, -share * weight);
      }
    }
    if (gesture) {
      const own = this.#ownStance;
      own.pitch = own.roll = own.lift = 0;
      gesture(own, timedToBlow(activity, 1 / 2));
      this.#stance.pitch += weight * own.pitch;
      this.#stance.roll += weight * own.roll;
      this.#stance.lift += weight * own.lift;
    }
  }

  /**
   * As tall as the body, unless that makes it wider than the body's width and height together.
   *
   * @param {mat4} placement
   * @param {vec3} size
   */
  #fitToBody(placement, size) {
    const [width, height, depth] = [this.#extent[0], this.#extent[1], this.#extent[2]];
    const widest = Math.max(size[0], size[2]) + size[1];
    const scale = this.#scale * Math.min(size[1] / height, widest / Math.max(width, depth));
    const { pitch, roll, lift } = this.#stance;
    const vector = this.#vector;
    mat4.scale(placement, placement, vec3.set(vector, scale, scale, scale));
    // As it leans back it rises, to lie on its back and not in the ground.
    const back = this.#foot[2] - this.#whole.low[2];
    mat4.translate(placement, placement, vec3.set(vector, 0, lift * height + back * Math.max(0, -Math.sin(pitch)), 0));
    mat4.rotateX(placement, placement, pitch);
    mat4.rotateZ(placement, placement, roll);
    mat4.translate(placement, placement, vec3.negate(vector, this.#foot));
  }

  /**
   * @param {mat4} placement
   * @param {vec3} size
   */
  #stretchToBody(placement, size) {
    const { low, high } = this.#whole;
    const vector = this.#vector;
    for (let axis = 0; axis < 3; axis++) {
      vector[axis] = (this.#scale * size[axis]) / (this.#extent[axis] || 1);
    }
    mat4.scale(placement, placement, vector);
    mat4.translate(placement, placement, vec3.set(vector, -(low[0] + high[0]) / 2, -low[1], -(low[2] + high[2]) / 2));
  }

  /**
   * Puts the middle of the head where the feet would be.
   *
   * @param {mat4} placement
   * @param {vec3} size
   */
  #fitHead(placement, size) {
    const { low, high } = this.#head;
    const scale = size[1] / Math.max(high[0] - low[0], high[1] - low[1], (high[2] - low[2]) / 2);
    const vector = this.#vector;
    mat4.scale(placement, placement, vec3.set(vector, scale, scale, scale));
    mat4.translate(placement, placement, vec3.scale(vector, vec3.add(vector, low, high), -1 / 2));
  }
}

/** @param {Box} box */
function hasSize({ low, high }) {
  const diagonal = Math.fround(vec3.distance(low, high));
  return diagonal > 0 && Number.isFinite(diagonal);
}

/**
 * The file's own origin, unless that is at the edge of the box or outside it. So a long tail or lance moves nothing.
 *
 * @param {Box} box
 * @param {number} axis
 */
function middleOf({ low, high }, axis) {
  const margin = EDGE * (high[axis] - low[axis]);
  return low[axis] + margin < 0 && high[axis] - margin > 0 ? 0 : (low[axis] + high[axis]) / 2;
}
