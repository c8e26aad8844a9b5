// What the entry points share. It is built once, with no WebAssembly in it, so that they all use one
// instance. An entry point imports values only from here, from generated/, from its own folder and
// from the index.ts of features.
// A bundle has the code in this order. Like lies beside like, since gzip looks back only 32 kB.

// The base.

export { addOnFor, enable, enabling } from './add-ons.js';
/** @internal */
export { compileText } from './bytes.js';
export * from './checks.js';

// Engines' objects.

export { kaplayContexts } from './features/objects/body-motion.js';
export { motionOf } from './features/objects/engine-motion.js';
export { shooterPlace } from './features/objects/scene-graph.js';
export { writeEngineObject } from './features/objects/target.js';

// What a projectile can meet.

export { checkLevel, level } from './features/level/level.js';
export { useLevel, writeLevels } from './features/level/room.js';
export { colliding } from './features/surfaces/colliding.js';
export { loadSurfaces } from './features/surfaces/surface-room.js';
export { checkCollisions } from './features/surfaces/surfaces.js';

// What is learned from recorded positions.

export { calibrate } from './features/calibrate/calibrate.js';
export { explain } from './features/explain/explain.js';
export { tracker } from './features/tracker/tracker.js';

// The core.

export { LAUNCHER_SLOTS } from './generated/layout.js';
export { hide } from './hidden.js';
export { Launcher, launcher } from './launcher.js';
export { LAUNCHER_OPTIONS, PRESET_RULE, RULE_NAMES } from './launcher-options.js';
export { continuous, custom, stepped } from './make-physics.js';
export { checkPhysics, MIN_DT } from './physics-checks.js';
export { ask } from './routine.js';
export { STATUS } from './shot.js';
export { init, solver, use } from './solver.js';
export { checkVec, isNone } from './vectors.js';

// More options and methods of a launcher.

export { aimAll } from './features/arcs/aim-all.js';
export { writePrevious } from './features/arcs/previous.js';
export { checkMounted, checkTurret, writeMount } from './features/mounts/mount.js';
export { takeMounts } from './features/mounts/mount-columns.js';
export { checkRelease, checkVelocityRule, refusalOfVelocity } from './features/releases/release.js';
export { checkBlast } from './features/search/blast.js';
export { writeExtent } from './features/search/extent.js';
export { Search } from './features/search/search.js';
export { writeSkill } from './features/skill/skill.js';
export { positionAt, trace } from './features/trace/shot-path.js';

// What calls the game back.

export { bindCast } from './features/casts/cast.js';
export {
  checkControlRanges,
  readControls,
  writeControls,
  writePreviousControls,
} from './features/custom/controls.js';
export { bindStep } from './features/custom/step.js';
export { writeFloor, wrongFloor } from './features/targets/floor.js';
export {
  bindTarget,
  writeFlight,
  writeFunction,
  writeRunner,
  writeTurn,
} from './features/targets/forms.js';
export { keepAt, path, placeOfRoute } from './features/targets/path.js';
export { bindWalls, writeAccept, writeBlocked } from './features/walls/walls.js';

// Batches and flights.

export { solveRows } from './features/batches/batch.js';
export { fly } from './features/flights/flight.js';
export { flyMany } from './features/flights/fly-many.js';
