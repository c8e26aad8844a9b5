// The real engines, each with one body in an empty world. Nothing here imports leadshot.
//
// `create(settings)` takes gravity, dt, damping, substeps and gravityScale. What is left out stays
// as the engine has it. It returns { world, body, from?, step, position, setVelocity, free? },
// where `from` holds the options that the preset's `from` needs beside the two objects.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { loadExcalibur, loadKaplay, loadPhysx } from './page-engines.js';
import { toList } from './vectors.js';

const require = createRequire(import.meta.url);
const bytesOf = (file) => readFileSync(new URL(`../../../node_modules/${file}`, import.meta.url));
const vector = (list) => ({ x: list[0], y: list[1], z: list[2] ?? 0 });
const FRAME = 1 / 60;

/** Calls `set` only with a setting that is given. */
function apply(setting, set) {
  if (setting !== undefined) set(setting);
}

/** For an engine with no substeps of its own. */
const repeat =
  (step, dt, substeps = 1) =>
  () => {
    for (let i = 0; i < substeps; i++) step(dt / substeps);
  };

export async function loadRapier(name) {
  const R = require(name);
  // Some versions warn about their own call to their loader.
  const { warn } = console;
  console.warn = () => {};
  await R.init().finally(() => Object.assign(console, { warn }));
  const create = ({ gravity, dt, damping, substeps, gravityScale }) => {
    const world = new R.World(vector(gravity));
    const body = world.createRigidBody(R.RigidBodyDesc.dynamic());
    world.createCollider(R.ColliderDesc.ball(0.1), body);
    apply(dt, () => Object.assign(world, { timestep: dt }));
    apply(substeps, () => Object.assign(world, { numSolverIterations: substeps }));
    apply(damping, () => body.setLinearDamping(damping));
    apply(gravityScale, () => body.setGravityScale(gravityScale, true));
    return {
      world,
      body,
      step: () => world.step(),
      position: () => toList(body.translation()),
      setVelocity: (velocity) => body.setLinvel(velocity, true),
      free: () => world.free(),
    };
  };
  return { create, library: R, options: { version: R.version() } };
}

async function loadCannon() {
  const { Body, Sphere, World } = require('cannon-es');
  const create = ({ gravity, dt = FRAME, damping, substeps, gravityScale }) => {
    const world = new World();
    const body = new Body({ mass: 2, shape: new Sphere(0.1) });
    apply(gravity, () => world.gravity.copy(vector(gravity)));
    apply(damping, () => Object.assign(body, { linearDamping: damping }));
    apply(gravityScale, () => body.linearFactor.set(1, gravityScale, 1));
    // The world learns its dt from a step.
    world.step(dt);
    world.addBody(body);
    return {
      world,
      body,
      from: { substeps },
      step: repeat((h) => world.step(h), dt, substeps),
      position: () => toList(body.position),
      setVelocity: (velocity) => body.velocity.copy(velocity),
    };
  };
  return { create };
}

export async function loadMatter(Matter = require('matter-js')) {
  const { Bodies, Body, Composite, Engine } = Matter;
  Matter.Common.logLevel = 0;
  const create = ({ gravity, dt = 1000 / 60, damping, substeps }) => {
    const world = Engine.create();
    const body = Bodies.circle(0, 0, 5);
    apply(gravity, () => Object.assign(world.gravity, vector(gravity)));
    apply(damping, () => Object.assign(body, { frictionAir: damping }));
    Engine.update(world, dt);
    Composite.add(world.world, body);
    return {
      world,
      body,
      from: { substeps },
      step: repeat((h) => Engine.update(world, h), dt, substeps),
      position: () => toList(body.position),
      setVelocity: (velocity) => Body.setVelocity(body, velocity),
    };
  };
  return { create };
}

async function loadPlanck() {
  const { Circle, World } = require('planck');
  const create = ({ gravity, dt = FRAME, damping, substeps, gravityScale }) => {
    const world = new World();
    const body = world.createDynamicBody();
    body.createFixture(new Circle(0.1), 1);
    apply(gravity, () => world.setGravity(vector(gravity)));
    apply(damping, () => body.setLinearDamping(damping));
    apply(gravityScale, () => body.setGravityScale(gravityScale));
    return {
      world,
      body,
      from: { dt, substeps },
      step: repeat((h) => world.step(h), dt, substeps),
      position: () => toList(body.getPosition()),
      setVelocity: (velocity) => body.setLinearVelocity(velocity),
    };
  };
  return { create };
}

async function loadBox2d() {
  const files = 'box2d-wasm/dist/umd/Box2D';
  const B = await require(`${files}.js`)({ wasmBinary: bytesOf(`${files}.wasm`) });
  const create = ({ gravity, dt = FRAME, damping, substeps, gravityScale }) => {
    const world = new B.b2World(new B.b2Vec2(gravity[0], gravity[1]));
    const body = world.CreateBody(Object.assign(new B.b2BodyDef(), { type: B.b2_dynamicBody }));
    body.CreateFixture(Object.assign(new B.b2CircleShape(), { m_radius: 0.1 }), 1);
    apply(damping, () => body.SetLinearDamping(damping));
    apply(gravityScale, () => body.SetGravityScale(gravityScale));
    return {
      world,
      body,
      from: { dt, substeps },
      step: repeat((h) => world.Step(h, 8, 3), dt, substeps),
      position: () => toList(body.GetPosition()),
      setVelocity: ({ x, y }) => body.SetLinearVelocity(new B.b2Vec2(x, y)),
      free: () => B.destroy(world),
    };
  };
  return { create, library: B };
}

async function loadBox2d3() {
  // The package's entry would pick the build that starts worker threads.
  const files = 'box2d3-wasm/build/dist/es/compat/Box2D.compat';
  const { default: start } = await import(`../../../node_modules/${files}.mjs`);
  const B = await start({ wasmBinary: bytesOf(`${files}.wasm`) });
  const create = ({ gravity, dt = FRAME, damping, substeps = 4, gravityScale }) => {
    const world = B.b2CreateWorld(B.b2DefaultWorldDef());
    const definition = Object.assign(B.b2DefaultBodyDef(), { type: B.b2BodyType.b2_dynamicBody });
    const body = B.b2CreateBody(world, definition);
    const circle = Object.assign(new B.b2Circle(), { radius: 0.1 });
    B.b2CreateCircleShape(body, B.b2DefaultShapeDef(), circle);
    apply(gravity, () => B.b2World_SetGravity(world, new B.b2Vec2(gravity[0], gravity[1])));
    apply(damping, () => B.b2Body_SetLinearDamping(body, damping));
    apply(gravityScale, () => B.b2Body_SetGravityScale(body, gravityScale));
    return {
      world,
      body,
      from: { module: B, dt, substeps },
      step: () => B.b2World_Step(world, dt, substeps),
      position: () => toList(B.b2Body_GetPosition(body)),
      setVelocity: ({ x, y }) => B.b2Body_SetLinearVelocity(body, new B.b2Vec2(x, y)),
      free: () => B.b2DestroyWorld(world),
    };
  };
  return { create, library: B };
}

/** Phaser as a whole needs a browser, but its Arcade physics does not. */
export async function loadArcade(useDamping, phaser = 'phaser') {
  const World = require(`../../../node_modules/${phaser}/src/physics/arcade/World.js`);
  const Body = require(`../../../node_modules/${phaser}/src/physics/arcade/Body.js`);
  const create = ({ gravity, dt, damping, substeps = 1, gravityScale }) => {
    const world = new World({ sys: { scale: { width: 800, height: 600 } } }, {});
    // Phaser 3.55 needs a sprite.
    const sprite = {
      x: 0,
      y: 0,
      angle: 0,
      scaleX: 1,
      scaleY: 1,
      displayOriginX: 0,
      displayOriginY: 0,
    };
    const body = new Body(world, phaser === 'phaser-3.55' ? sprite : undefined);
    world.add(body);
    body.setDamping(useDamping);
    apply(gravity, () => world.gravity.set(gravity[0], gravity[1]));
    apply(dt, () => world.setFPS(1 / dt));
    apply(damping, () => body.setDrag(...[damping].flat()));
    apply(gravityScale, () => body.setGravityY(gravity[1] * (gravityScale - 1)));
    return {
      world,
      body,
      from: { substeps },
      step: repeat((h) => world.step(h), 1 / world.fps, substeps),
      position: () => toList(body.position),
      setVelocity: ({ x, y }) => body.setVelocity(x, y),
    };
  };
  return { create, options: { useDamping } };
}

async function loadJolt() {
  const J = await (await import('jolt-physics')).default();
  const oneLayer = () => {
    const pairs = new J.ObjectLayerPairFilterTable(1);
    const layers = new J.BroadPhaseLayerInterfaceTable(1, 1);
    layers.MapObjectToBroadPhaseLayer(0, new J.BroadPhaseLayer(0));
    return Object.assign(new J.JoltSettings(), {
      mObjectLayerPairFilter: pairs,
      mBroadPhaseLayerInterface: layers,
      mObjectVsBroadPhaseLayerFilter: new J.ObjectVsBroadPhaseLayerFilterTable(layers, 1, pairs, 1),
    });
  };
  const create = ({ gravity, dt = FRAME, damping, substeps = 1, gravityScale }) => {
    const world = new J.JoltInterface(oneLayer());
    const bodies = world.GetPhysicsSystem().GetBodyInterface();
    const place = [new J.RVec3(0, 0, 0), new J.Quat(0, 0, 0, 1)];
    const body = bodies.CreateBody(
      new J.BodyCreationSettings(new J.SphereShape(0.1), ...place, J.EMotionType_Dynamic, 0),
    );
    bodies.AddBody(body.GetID(), J.EActivation_Activate);
    apply(gravity, () => world.GetPhysicsSystem().SetGravity(new J.Vec3(...toList(gravity))));
    apply(damping, () => body.GetMotionProperties().SetLinearDamping(damping));
    apply(gravityScale, () => body.GetMotionProperties().SetGravityFactor(gravityScale));
    return {
      world,
      body,
      from: { dt, substeps },
      step: () => world.Step(dt, substeps),
      position: () => ['GetX', 'GetY', 'GetZ'].map((get) => body.GetPosition()[get]()),
      setVelocity: ({ x, y, z }) => bodies.SetLinearVelocity(body.GetID(), new J.Vec3(x, y, z)),
      free: () => J.destroy(world),
    };
  };
  return { create, library: J };
}

/** Through Babylon, as games use it. */
async function loadHavok() {
  const { default: start } = await import('@babylonjs/havok');
  const havok = await start({ wasmBinary: bytesOf('@babylonjs/havok/lib/esm/HavokPhysics.wasm') });
  const B = {};
  for (const file of [
    'Engines/nullEngine',
    'Misc/logger',
    'scene',
    'Maths/math.vector',
    'Meshes/transformNode',
    'Physics/joinedPhysicsEngineComponent',
    'Physics/v2/Plugins/havokPlugin',
    'Physics/v2/IPhysicsEnginePlugin',
    'Physics/v2/physicsBody',
    'Physics/v2/physicsShape',
  ]) {
    Object.assign(B, await import(`@babylonjs/core/${file}.js`));
  }
  B.Logger.LogLevels = B.Logger.WarningLogLevel | B.Logger.ErrorLogLevel;
  const create = ({ gravity, dt = FRAME, damping, gravityScale, lockstep }) => {
    const host = lockstep && {
      deterministicLockstep: true,
      lockstepMaxSteps: 4,
      timeStep: lockstep,
    };
    const scene = new B.Scene(new B.NullEngine(host));
    scene.enablePhysics(new B.Vector3(...toList(gravity)), new B.HavokPlugin(true, havok));
    const world = scene.getPhysicsEngine();
    world.setSubTimeStep(1000 * dt);
    const node = new B.TransformNode('ball', scene);
    const body = new B.PhysicsBody(node, B.PhysicsMotionType.DYNAMIC, false, scene);
    body.shape = new B.PhysicsShapeSphere(B.Vector3.Zero(), 0.1, scene);
    apply(damping, () => body.setLinearDamping(damping));
    apply(gravityScale, () => body.setGravityFactor(gravityScale));
    return {
      world,
      body,
      scene,
      step: () => world._step(dt),
      position: () => toList(node.position),
      setVelocity: ({ x, y, z }) => body.setLinearVelocity(new B.Vector3(x, y, z)),
      free: () => scene.dispose(),
    };
  };
  return { create, library: B };
}

async function loadAmmo() {
  const A = await require('ammojs-typed')();
  const create = ({ gravity, dt = FRAME, damping, substeps = 1, gravityScale }) => {
    const configuration = new A.btDefaultCollisionConfiguration();
    const parts = [
      new A.btCollisionDispatcher(configuration),
      new A.btDbvtBroadphase(),
      new A.btSequentialImpulseConstraintSolver(),
    ];
    const world = new A.btDiscreteDynamicsWorld(...parts, configuration);
    apply(gravity, () => world.setGravity(new A.btVector3(...toList(gravity))));
    const transform = new A.btTransform();
    transform.setIdentity();
    const state = new A.btDefaultMotionState(transform);
    const body = new A.btRigidBody(
      new A.btRigidBodyConstructionInfo(
        2,
        state,
        new A.btSphereShape(0.1),
        new A.btVector3(0, 0, 0),
      ),
    );
    world.addRigidBody(body);
    apply(damping, () => body.setDamping(damping, 0));
    apply(gravityScale, () => body.setGravity(new A.btVector3(0, gravity[1] * gravityScale, 0)));
    const originOf = (place) => ['x', 'y', 'z'].map((axis) => place.getOrigin()[axis]());
    return {
      world,
      body,
      from: { dt, substeps },
      step: repeat((h) => world.stepSimulation(h, 1, h), dt, substeps),
      position: () => originOf(body.getWorldTransform()),
      /** Where it is drawn. */
      shownPosition() {
        state.getWorldTransform(transform);
        return originOf(transform);
      },
      setVelocity: ({ x, y, z = 0 }) => body.setLinearVelocity(new A.btVector3(x, y, z)),
      free: () =>
        [world, ...parts, configuration].forEach((part) => {
          A.destroy(part);
        }),
    };
  };
  return { create, library: A };
}

async function loadP2() {
  const { Body, Circle, World } = require('p2-es');
  const create = ({ gravity, dt = FRAME, damping, substeps, gravityScale }) => {
    const world = new World(gravity && { gravity });
    const body = new Body({ mass: 2, damping, gravityScale });
    body.addShape(new Circle({ radius: 0.1 }));
    // The world learns its dt from a step.
    world.step(dt);
    world.addBody(body);
    return {
      world,
      body,
      from: { substeps },
      step: repeat((h) => world.step(h), dt, substeps),
      position: () => toList(body.position),
      setVelocity: ({ x, y }) => body.velocity.set([x, y]),
    };
  };
  return { create };
}

// A scene's lengths are `size` times those of the metric one, and `second` is in its unit of time.
const METRES = { size: 1, second: 1, dtUnit: 1, gravity: [0, -9.81], heavy: 0.5 };
const FLOAT32 = { ...METRES, tolerance: 0.01 };
const FLOAT64 = { ...METRES, tolerance: 1e-6 };
const PIXELS = { ...FLOAT64, size: 20, gravity: [0, 200], flat: true, hasOwnGravity: true };

const rapier = (label, name, more) => ({
  ...FLOAT32,
  label: `Rapier ${label}`,
  preset: 'rapier',
  load: () => loadRapier(name),
  ...more,
});

export const ENGINES = [
  rapier('0.21 3D', '@dimforge/rapier3d-compat', { capped: true }),
  rapier('0.21 2D', '@dimforge/rapier2d-compat', { capped: true, flat: true }),
  rapier('0.20', 'rapier3d-0.20', { capped: true }),
  rapier('0.19', 'rapier3d-0.19'),
  rapier('0.18', 'rapier3d-0.18'),
  rapier('0.12', 'rapier3d-0.12'),
  rapier('0.11', 'rapier3d-0.11'),
  { ...FLOAT64, label: 'cannon-es', preset: 'cannon', load: loadCannon, hasOwnGravity: true },
  {
    ...PIXELS,
    label: 'Matter',
    preset: 'matter',
    load: () => loadMatter(),
    gravity: [0, 0.2],
    second: 60,
    dtUnit: 1000,
    heavy: 0.012,
    lacks: ['gravityScale'],
  },
  {
    ...FLOAT64,
    label: 'planck',
    preset: 'planck',
    load: loadPlanck,
    flat: true,
    capped: true,
    hasOwnGravity: true,
  },
  { ...FLOAT32, label: 'Box2D v2', preset: 'box2d', load: loadBox2d, flat: true, capped: true },
  {
    ...FLOAT32,
    label: 'Box2D v3',
    preset: 'box2d3',
    load: loadBox2d3,
    flat: true,
    capped: true,
    hasOwnGravity: true,
  },
  { ...PIXELS, label: 'Arcade', preset: 'arcade', load: () => loadArcade(true), capped: true },
  { ...FLOAT32, label: 'Jolt', preset: 'jolt', load: loadJolt, capped: true, hasOwnGravity: true },
  {
    ...FLOAT32,
    label: 'Havok',
    preset: 'havok',
    load: loadHavok,
    capped: true,
    lacks: ['substeps'],
  },
  { ...FLOAT32, label: 'Ammo', preset: 'ammo', load: loadAmmo, hasOwnGravity: true },
  { ...FLOAT32, label: 'PhysX', preset: 'physx', load: loadPhysx, lacks: ['gravityScale'] },
  { ...FLOAT32, label: 'p2-es', preset: 'p2', load: loadP2, flat: true, hasOwnGravity: true },
  {
    ...PIXELS,
    label: 'Excalibur',
    preset: 'excalibur',
    load: loadExcalibur,
    heavy: 0,
    lacks: ['damping'],
  },
  { ...PIXELS, label: 'KAPLAY', preset: 'kaplay', load: loadKaplay, rate: 50, lacks: ['substeps'] },
  {
    ...PIXELS,
    label: 'Excalibur 0.29',
    preset: 'excalibur',
    load: () => loadExcalibur('excalibur-0.29'),
    heavy: 0,
    lacks: ['damping', 'substeps'],
  },
  {
    ...PIXELS,
    label: 'KAPLAY 4000',
    preset: 'kaplay',
    load: () => loadKaplay('kaplay-4000'),
    rate: 50,
    lacks: ['substeps'],
  },
];
