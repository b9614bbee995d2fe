// N upright boxes walk over a fixed ground through 200 sensors, and collide with each other. Nothing is drawn.
import RAPIER from '@dimforge/rapier3d-compat';
import { BOX, DT, EDGE, N, TILES, random } from './world.js';

const SENSORS = 200;
const SPEED = 2;

await RAPIER.init();
const { ColliderDesc, RigidBodyDesc } = RAPIER;
const world = new RAPIER.World({ x: 0, y: -9.81, z: 0 });
const events = new RAPIER.EventQueue(true);
world.timestep = DT;
world.createCollider(ColliderDesc.cuboid(TILES / 2 + 4, 0.5, TILES / 2 + 4).setTranslation(0, -0.5, 0));
for (let i = 0; i < SENSORS; i++) {
  const sensor = ColliderDesc.cuboid(0.5, 0.5, 0.5).setSensor(true);
  sensor.setTranslation((2 * random() - 1) * EDGE, 0.6, (2 * random() - 1) * EDGE);
  world.createCollider(sensor.setActiveEvents(RAPIER.ActiveEvents.COLLISION_EVENTS));
}

const side = Math.ceil(Math.sqrt(N));
const place = (/** @type {number} */ cell) => (((cell + 0.5) / side) * 2 - 1) * EDGE;
const walkers = Array.from({ length: N }, (_, i) => {
  const start = RigidBodyDesc.dynamic().setTranslation(place(i % side), BOX / 2, place(Math.floor(i / side)));
  const body = world.createRigidBody(start.lockRotations().setCanSleep(false));
  world.createCollider(ColliderDesc.cuboid(BOX / 2, BOX / 2, BOX / 2), body);
  const heading = random() * 2 * Math.PI;
  return { body, x: SPEED * Math.cos(heading), z: SPEED * Math.sin(heading) };
});

function steer() {
  for (const walker of walkers) {
    const at = walker.body.translation();
    walker.x *= Math.abs(at.x) > EDGE && at.x * walker.x > 0 ? -1 : 1;
    walker.z *= Math.abs(at.z) > EDGE && at.z * walker.z > 0 ? -1 : 1;
    walker.body.setLinvel({ x: walker.x, y: walker.body.linvel().y, z: walker.z }, true);
  }
}

/** @param {number} steps Returns the mean milliseconds of a step alone, without the steering. */
window.timeSteps = (steps) => {
  let total = 0;
  for (let i = 0; i < steps; i++) {
    steer();
    const began = performance.now();
    world.step(events);
    total += performance.now() - began;
  }
  return total / steps;
};
