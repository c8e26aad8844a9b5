// A tower defence in Phaser. leadshot chooses and aims, and Arcade physics flies the shells and
// finds the hits.
import { type Launcher, launcher, type PickResult } from 'leadshot';
import { arcade } from 'leadshot/engines';
import Phaser from 'phaser';
import { drawHealth, drawMap, drawPop, drawRefusal, road, SIZE } from './art.js';
import { Purse, whyNotAt } from './rules.js';

type Sprite = Phaser.Types.Physics.Arcade.ImageWithDynamicBody;

interface Creep {
  sprite: Sprite;
  distance: number;
  health: number;
  fullHealth: number;
  /** The shells on their way to it. */
  incoming: number;
}

interface Shell {
  sprite: Sprite;
  creep: Creep;
  expires: number;
}

/** In pixels and seconds. Creeps gain a point of health in each `toughens`. */
const CREEP = { speed: 130, every: 1, health: 4, toughens: 20, headStart: 8 };
const GUN = { speed: 520, barrel: 40, range: 330, maxTime: 1.1, reload: 0.8 };
const FIRST_TOWERS = [
  [170, 330],
  [495, 380],
  [830, 400],
  [1150, 350],
];
/** A pointer that moves farther, in the screen's pixels, swipes. */
const TAP = 12;

class TowerDefence extends Phaser.Scene {
  private gun!: Launcher;
  private bars!: Phaser.GameObjects.Graphics;
  private purse!: Purse;
  private towers: { sprite: Phaser.GameObjects.Image; ready: number }[] = [];
  private creeps: Creep[] = [];
  private shells: Shell[] = [];
  private now = 0;
  private nextCreep = 0;

  create(): void {
    Object.assign(this, { towers: [], creeps: [], shells: [], now: 0, nextCreep: 0 });
    this.purse = new Purse();
    drawMap(this);
    this.bars = this.add.graphics().setDepth(1);
    // The preset reads gravity, drag and the time step off a body like those that will fly. The
    // body stays, since a world with none does not step.
    const sample = this.makeShell(0, 0).setVisible(false);
    const physics = arcade.from(this.physics.world, sample.body);
    this.gun = launcher({ physics, speed: GUN.speed, barrel: GUN.barrel, maxTime: GUN.maxTime });

    for (const [x, y] of FIRST_TOWERS) this.build(x, y);
    for (let i = CREEP.headStart; i > 0; i--) this.spawn(i * CREEP.speed * CREEP.every);
    this.input.on('pointerup', (pointer: Phaser.Input.Pointer) => this.tap(pointer));
    // Creeps move with the physics step, so that they are where the solver expects them.
    this.physics.world.on('worldstep', (dt: number) => this.step(dt));
  }

  /** Towers shoot between frames, when Phaser lets a body be placed. */
  update(): void {
    if (this.purse.isLost) return;
    const { target, velocity, time } = this.chooseShots();
    this.towers.forEach((tower, i) => {
      const creep = this.creeps[target[i]];
      if (!creep) return;
      const launch = new Phaser.Math.Vector2(velocity[2 * i], velocity[2 * i + 1]);
      tower.sprite.rotation = launch.angle();
      // Another tower may have doomed it in this very frame.
      if (this.now < tower.ready || creep.incoming >= creep.health) return;
      tower.ready = this.now + GUN.reload;
      const muzzle = launch.clone().setLength(GUN.barrel).add(tower.sprite);
      const sprite = this.makeShell(muzzle.x, muzzle.y).setVelocity(launch.x, launch.y);
      creep.incoming++;
      this.shells.push({ sprite, creep, expires: this.now + time[i] + 0.3 });
    });
    drawHealth(this.bars, this.creeps);
  }

  /** For each tower, the leading creep in range that it can hit before that leaves the road. */
  private chooseShots(): PickResult {
    const { towers, creeps } = this;
    return this.gun.pick({
      from: {
        x: Float64Array.from(towers, ({ sprite }) => sprite.x),
        y: Float64Array.from(towers, ({ sprite }) => sprite.y),
      },
      path: road,
      distance: Float64Array.from(creeps, ({ distance }) => distance),
      speed: CREEP.speed,
      range: GUN.range,
      // NaN passes over a creep that is doomed already.
      priority: Float64Array.from(creeps, ({ distance, health, incoming }) =>
        incoming < health ? distance : Number.NaN,
      ),
    });
  }

  private makeShell(x: number, y: number): Sprite {
    const shell = this.physics.add.image(x, y, 'shell').setCircle(8).setDamping(true).setDrag(0.35);
    shell.body.reset(x, y);
    return shell;
  }

  private tap(pointer: Phaser.Input.Pointer): void {
    const swipes = pointer.getDistance() > TAP * this.scale.displayScale.x;
    if (pointer.button !== 0 || pointer.wasCanceled || swipes) return;
    if (this.purse.isLost) {
      this.scene.restart();
      return;
    }
    const built = this.towers.map(({ sprite }) => sprite);
    const refusal = whyNotAt(pointer, built) ?? this.purse.buyTower();
    this.purse.say(refusal ?? '');
    if (refusal) drawRefusal(this, pointer.x, pointer.y);
    else this.build(pointer.x, pointer.y);
  }

  private build(x: number, y: number): void {
    this.add.image(x, y, 'base');
    this.towers.push({ sprite: this.add.image(x, y, 'gun'), ready: this.now });
  }

  private spawn(distance: number): void {
    const { x, y } = road.at(distance);
    const sprite = this.physics.add.image(x, y, 'creep').setCircle(22);
    sprite.body.moves = false;
    const health = CREEP.health + Math.floor(this.now / CREEP.toughens);
    this.creeps.push({ sprite, distance, health, fullHealth: health, incoming: 0 });
  }

  private step(dt: number): void {
    this.now += dt;
    if (this.now >= this.nextCreep) {
      this.nextCreep += CREEP.every;
      this.spawn(0);
    }
    for (const creep of this.creeps) {
      creep.distance += CREEP.speed * dt;
      const here = road.at(creep.distance);
      creep.sprite.setPosition(here.x, here.y).body.updateFromGameObject();
      creep.sprite.rotation = Phaser.Math.Angle.BetweenPoints(here, road.at(creep.distance + 20));
    }
    for (const shell of this.shells) this.checkShell(shell);
    for (const { sprite, health, distance } of this.creeps) {
      if (health > 0 && distance < road.length) continue;
      this.purse.count(health > 0 ? 'escapes' : 'kills');
      sprite.destroy();
    }
    this.shells = this.shells.filter(({ sprite }) => sprite.active);
    this.creeps = this.creeps.filter(({ sprite }) => sprite.active);
    if (this.purse.isLost) this.physics.pause();
  }

  private checkShell({ sprite, creep, expires }: Shell): void {
    const hit = creep.sprite.active && this.physics.overlap(sprite, creep.sprite);
    if (!hit && this.now < expires) return;
    creep.incoming--;
    if (hit) {
      creep.health--;
      drawPop(this, creep.sprite.x, creep.sprite.y);
    }
    sprite.destroy();
    this.purse.count(hit ? 'hits' : 'misses');
  }
}

new Phaser.Game({
  parent: 'game',
  // A few sprites need no WebGL, and real time keeps a slow machine from slow motion.
  type: Phaser.CANVAS,
  fps: { smoothStep: false },
  backgroundColor: '#9ccb8b',
  scale: { ...SIZE, mode: Phaser.Scale.FIT },
  physics: { default: 'arcade' },
  input: { mouse: { preventDefaultWheel: false }, touch: { capture: false } },
  audio: { noAudio: true },
  banner: false,
  scene: TowerDefence,
});
