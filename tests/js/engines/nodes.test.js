// The nodes of scene graphs as targets and shooters, and the engines that host Ammo and Rapier.
import { continuous, fly, launcher } from 'leadshot';
import { ammo, havok, rapier } from 'leadshot/engines';
import * as THREE from 'three';
import { ENGINES } from '../support/engines.js';
import { loadAmmoOnce, loadReactRapier, startPlayCanvas } from '../support/hosts.js';
import { loadInPage } from '../support/page-engines.js';
import { gapAt } from '../support/range.js';
import { distance, toList } from '../support/vectors.js';

const FRAME = 1 / 60;
/** In metres, for engines that work in float32. */
const TOLERANCE = 1e-3;
const gun = launcher({ physics: continuous({ gravity: [0, 0] }), time: 1 });

/** The node is at (1, 0) in a parent at (10, 5), which is twice the size and has made a quarter turn. */
function expectInWorld(node, tolerance = 1e-5) {
  const missOf = (place, expected) => distance(toList(place), expected);
  expect(missOf(gun.aim([0, 0], node).impact, [10, 7, 0])).toBeLessThan(tolerance);
  expect(missOf(gun.aim(node, [0, 0]).origin, [10, 7, 0])).toBeLessThan(tolerance);
  // A game adds such a velocity to `position`.
  node.velocity = { x: 3, y: 0, z: 0 };
  expect(missOf(gun.aim([0, 0], node).impact, [10, 13, 0])).toBeLessThan(tolerance);
}

describe('three.js', () => {
  function meshInGroup() {
    const [group, mesh] = [new THREE.Group(), new THREE.Mesh()];
    new THREE.Scene().add(group.add(mesh));
    mesh.position.x = 1;
    group.position.set(10, 5, 0);
    group.rotation.z = Math.PI / 2;
    group.scale.setScalar(2);
    return mesh;
  }

  test('a mesh in a group is read in the world, before any render', () =>
    expectInWorld(meshInGroup(), 1e-12));

  test("a group's velocity carries its mesh", () => {
    const mesh = meshInGroup();
    mesh.parent.velocity = new THREE.Vector3(0, 0, 4);
    expect(gun.aim([0, 0], mesh).impact.z).toBeCloseTo(4, 12);
  });

  test('a turn in a rotated group is refused', () => {
    const mesh = Object.assign(meshInGroup(), { velocity: [1, 0], turn: 1 });
    expect(() => gun.aim([0, 0], mesh)).toThrow('use a function');
  });

  test('a mesh in the scene gives the bits of its fields', () => {
    const mesh = Object.assign(new THREE.Mesh(), { velocity: [0.1, 0.7, 0.3] });
    new THREE.Scene().add(mesh);
    const { position, velocity } = mesh;
    position.set(10.1, 0.2, 0.3);
    expect(gun.aim([0, 0], mesh)).toEqual(gun.aim([0, 0], { position, velocity }));
  });
});

test.each(['pixi.js', 'pixi-7'])('%s: a child is read in the world, before any render', (name) => {
  const { Container } = loadInPage(`${name}/lib/index.mjs`).library;
  const parent = new Container().addChild(new Container());
  const child = parent.addChild(new Container());
  child.position.set(1, 0);
  child.pivot.set(4, 4);
  parent.position.set(10, 5);
  parent.rotation = Math.PI / 2;
  parent.scale.set(2);
  expectInWorld(child, 1e-12);
});

describe('Babylon', () => {
  let create;
  let B;
  beforeAll(async () => {
    ({ create, library: B } = await ENGINES.find(({ label }) => label === 'Havok').load());
    for (const file of [
      'Meshes/mesh',
      'Physics/v1/physicsEngineComponent',
      'Physics/v1/Plugins/ammoJSPlugin',
      'Physics/v1/physicsImpostor',
      'Meshes/Builders/sphereBuilder',
    ])
      Object.assign(B, await import(`@babylonjs/core/${file}.js`));
  });

  function start(gravity) {
    const game = create({ gravity });
    const enemy = new B.Mesh('enemy', game.scene);
    enemy.position.set(20, 3, -4);
    const body = new B.PhysicsBody(enemy, B.PhysicsMotionType.DYNAMIC, false, game.scene);
    body.shape = new B.PhysicsShapeSphere(B.Vector3.Zero(), 0.1, game.scene);
    body.shape.filterCollideMask = 0;
    body.setLinearDamping(0);
    body.setLinearVelocity(new B.Vector3(1, 2, 4));
    const missOf = (target, node = enemy) => {
      const bow = launcher({ physics: havok.from(game.world, game.body), speed: 30 });
      const shot = bow.aim(game.body.transformNode, target);
      game.setVelocity(shot.velocity);
      const placeOf = () => node.computeWorldMatrix(true).getTranslation();
      return gapAt(shot, FRAME, game.step, () => [game.position(), placeOf()]);
    };
    return { ...game, enemy, missOf };
  }

  test('a child is read in the world, though its matrix is stale', () => {
    const { scene } = start([0, 0]);
    const [parent, child] = ['parent', 'child'].map((name) => new B.Mesh(name, scene));
    child.parent = parent;
    child.getAbsolutePosition();
    child.position.x = 1;
    parent.position.set(10, 5, 0);
    parent.rotation.z = Math.PI / 2;
    parent.scaling.setAll(2);
    expectInWorld(child);
  });

  test('a mesh is led by its physicsBody', () => {
    const { enemy, missOf } = start([0, 0]);
    expect(missOf(enemy)).toBeLessThan(TOLERANCE);
  });

  test('a child is carried by the body of its parent, and refused if that spins', () => {
    const { scene, enemy, missOf } = start([0, 0]);
    const head = Object.assign(new B.Mesh('head', scene), { parent: enemy });
    head.position.y = 1;
    expect(missOf(head, head)).toBeLessThan(TOLERANCE);
    enemy.physicsBody.setAngularVelocity(new B.Vector3(1, 0, 0));
    expect(() => missOf(head)).toThrow('tracker()');
  });

  test('a mesh that falls is refused, and its Flight is hit', () => {
    const { world, enemy, missOf } = start([0, -9.81]);
    const body = enemy.physicsBody;
    expect(() => missOf(enemy)).toThrow('fly(preset.from(world, body)');
    const launch = { origin: enemy.position, velocity: body.getLinearVelocity() };
    expect(missOf(fly(havok.from(world, body), launch, { maxTime: 5 }))).toBeLessThan(TOLERANCE);
  });

  test("AmmoJSPlugin's usual step is refused, and the line in the error makes it exact", async () => {
    const scene = new B.Scene(new B.NullEngine());
    const plugin = new B.AmmoJSPlugin(true, await loadAmmoOnce());
    scene.enablePhysics(new B.Vector3(0, -9.81, 0), plugin);
    const engine = scene.getPhysicsEngine();
    const [ball, enemy] = [0, 20].map((x) => {
      const mesh = B.CreateSphere('', { diameter: 0.2, segments: 2 }, scene);
      mesh.position.x = x;
      const settings = { mass: 1, group: 1, mask: 2 };
      mesh.physicsImpostor = new B.PhysicsImpostor(
        mesh,
        B.PhysicsImpostor.SphereImpostor,
        settings,
        scene,
      );
      return mesh;
    });
    const impostor = ball.physicsImpostor;
    expect(() => ammo.from(engine, impostor)).toThrow('call setSubTimeStep(1000 / 60)');
    expect(() => ammo.from(plugin.world, impostor.physicsBody)).toThrow('scene.getPhysicsEngine()');
    engine.setSubTimeStep(40);
    expect(() => ammo.from(engine, impostor)).toThrow('setFixedTimeStep(0.04)');
    engine.setSubTimeStep(1000 / 50);

    enemy.physicsImpostor.physicsBody.setGravity(new plugin.bjsAMMO.btVector3(0, 0, 0));
    enemy.physicsImpostor.setLinearVelocity(new B.Vector3(1, 0, 4));
    const step = () => scene._advancePhysicsEngineStep(20 + 1e-9);
    for (let i = 0; i < 5; i++) step();
    const shot = launcher({ physics: ammo.from(engine, impostor), speed: 30 }).aim(ball, enemy);
    impostor.setLinearVelocity(new B.Vector3(...toList(shot.velocity)));
    const placeOf = ({ physicsImpostor }) => {
      const origin = physicsImpostor.physicsBody.getWorldTransform().getOrigin();
      return [origin.x(), origin.y(), origin.z()];
    };
    expect(gapAt(shot, 0.02, step, () => [ball, enemy].map(placeOf))).toBeLessThan(TOLERANCE);
  });
});

describe.each(['playcanvas-1.77', 'playcanvas'])('%s', (name) => {
  async function start(gravity) {
    const game = await startPlayCanvas(name);
    const system = game.app.systems.rigidbody;
    const [ball, enemy] = [
      game.addBall([0, 0, 0], { linearDamping: 0.1 }),
      game.addBall([20, 3, -4]),
    ];
    system.gravity.set(0, gravity, 0);
    // What is drawn lags a step behind.
    const placeOf = ({ rigidbody }) => {
      const origin = rigidbody.body.getWorldTransform().getOrigin();
      return [origin.x(), origin.y(), origin.z()];
    };
    const missOf = (target, physics = ammo.from(system, ball.rigidbody)) => {
      const shot = launcher({ physics, speed: 30 }).aim(ball, target);
      ball.rigidbody.linearVelocity = new game.pc.Vec3(...toList(shot.velocity));
      return gapAt(shot, physics.dt, game.step, () => [ball, enemy].map(placeOf));
    };
    return { ...game, system, ball, enemy, missOf };
  }

  test('an entity is read in the world, though its position is stale', async () => {
    const { pc, app } = await start(0);
    const [parent, child] = [new pc.Entity(), new pc.Entity()];
    parent.setLocalPosition(10, 5, 0);
    expect(gun.aim([0, 0], parent).impact).toEqual({ x: 10, y: 5, z: 0 });
    app.root.addChild(parent);
    parent.addChild(child);
    child.setLocalPosition(1, 0, 0);
    parent.setLocalEulerAngles(0, 0, 90);
    parent.setLocalScale(2, 2, 2);
    expectInWorld(child);
  });

  test('an entity is led by its rigid body', async () => {
    const { pc, enemy, missOf } = await start(0);
    enemy.rigidbody.linearVelocity = new pc.Vec3(1, 2, 8);
    expect(missOf(enemy)).toBeLessThan(TOLERANCE);
  });

  test('an entity that has been moving for a while is led from where its body is', async () => {
    const { pc, enemy, missOf, step } = await start(0);
    enemy.rigidbody.linearVelocity = new pc.Vec3(1, 2, 8);
    for (let i = 0; i < 10; i++) step();
    expect(missOf(enemy)).toBeLessThan(TOLERANCE);
  });

  test('an entity that falls is refused, and its Flight is hit', async () => {
    const { pc, system, enemy, missOf } = await start(-20);
    const { rigidbody } = enemy;
    rigidbody.linearVelocity = new pc.Vec3(1, 9, 2);
    expect(() => missOf(enemy)).toThrow('fly(preset.from(world, body)');
    const launch = { origin: enemy.getPosition(), velocity: rigidbody.linearVelocity };
    expect(missOf(fly(ammo.from(system, rigidbody), launch, { maxTime: 5 }))).toBeLessThan(
      TOLERANCE,
    );
  });

  test.each([
    ['its components', ({ system, ball }) => ammo.from(system, ball.rigidbody)],
    ["Ammo's objects", ({ system, ball }) => ammo.from(system.dynamicsWorld, ball.rigidbody.body)],
  ])('before the first frame, from() reads gravity and the step off %s', async (_, read) => {
    const game = await start(-20);
    game.system.fixedTimeStep = 1 / 32;
    Object.assign(game.enemy.rigidbody, { type: 'static', mask: 0 });
    expect(game.missOf(game.enemy, read(game))).toBeLessThan(TOLERANCE);
  });
});

test("@react-three/rapier: from() is refused in a child's effect, and exact after a step", async () => {
  const {
    act,
    createElement: h,
    useEffect,
    useRef,
    createRoot,
    BallCollider,
    Physics,
    RigidBody,
    useRapier,
  } = loadReactRapier();
  const game = {};
  function Ball() {
    const { world, step } = useRapier();
    const ref = useRef();
    useEffect(() => {
      Object.assign(game, { world, step, body: ref.current });
      game.given = rapier.from(world, ref.current, { dt: 1 / 32, substeps: 2 });
      try {
        rapier.from(world, ref.current);
      } catch (error) {
        game.refusal = error.message;
      }
    }, [world, step]);
    return h(RigidBody, { ref, linearDamping: 0.2 }, h(BallCollider, { args: [0.1] }));
  }
  const root = createRoot({});
  const gl = { render() {}, setSize() {}, setPixelRatio() {} };
  await root.configure({
    gl,
    frameloop: 'never',
    size: { width: 8, height: 6, top: 0, left: 0 },
    dpr: 1,
  });
  await act(async () =>
    root.render(h(Physics, { timeStep: 1 / 32, numSolverIterations: 2 }, h(Ball))),
  );
  // Rapier's module loads meanwhile.
  for (let tries = 0; !game.body && tries < 1000; tries++)
    await act(() => new Promise((resolve) => setTimeout(resolve, 10)));
  expect(game.refusal).toContain('call rapier.from when you fire');

  const { world, body, step } = game;
  step(1 / 32);
  const physics = rapier.from(world, body);
  expect(physics).toEqual(game.given);
  const shot = launcher({ physics, speed: 30 }).aim(body.translation(), [25, 3, 4]);
  body.setLinvel(shot.velocity, true);
  expect(
    gapAt(
      shot,
      1 / 32,
      () => step(1 / 32),
      () => [body.translation(), [25, 3, 4]],
    ),
  ).toBeLessThan(TOLERANCE);
  await act(async () => root.unmount());
});
