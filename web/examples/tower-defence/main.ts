// A tower defence in Phaser. leadshot chooses and aims, and Arcade physics flies the shells and
// finds the hits.
import { type Launcher, launcher, type PickResult } from 'leadshot';
import { arcade } from 'leadshot/engines';
import Phaser from 'phaser';
import { drawCursor, drawHealth, drawMap, drawPop, drawRanges, drawRefusal } from './art.js';
import { type Cursor, makeControls } from './controls.js';
import { FIRST_TOWERS, IS_UPRIGHT, isRoad, isSameTile, type Point, road, SIZE } from './map.js';
import { say, showBattle, showEnd } from './panel.js';
import { Battle, GOLD, type Wave } from './rules.js';

type Sprite = Phaser.Types.Physics.Arcade.ImageWithDynamicBody;

interface Tower extends Point {
  gun: Phaser.GameObjects.Image;
  ready: number;
}

interface Creep {
  sprite: Sprite;
  distance: number;
  health: number;
  wave: Wave;
  /** The shells on their way to it. */
  incoming: number;
}

interface Shell {
  sprite: Sprite;
  creep: Creep;
  expires: number;
}

/** In pixels and seconds. */
const GUN = { speed: 520, barrel: 40, range: 220, maxTime: 1.1, reload: 0.8 };

class TowerDefence extends Phaser.Scene {
  private gun!: Launcher;
  private rings!: Phaser.GameObjects.Graphics;
  private bars!: Phaser.GameObjects.Graphics;
  private battle!: Battle;
  private cursor!: Cursor;
  private towers: Tower[] = [];
  private creeps: Creep[] = [];
  private shells: Shell[] = [];
  private now = 0;

  create(): void {
    Object.assign(this, { towers: [], creeps: [], shells: [], now: 0, battle: new Battle() });
    say('');
    drawMap(this);
    this.rings = this.add.graphics();
    this.bars = this.add.graphics().setDepth(1);
    // The preset reads gravity, drag and the time step off a body like those that will fly. The
    // body stays, since a world with none does not step.
    const sample = this.makeShell(0, 0).setVisible(false);
    const physics = arcade.from(this.physics.world, sample.body);
    this.gun = launcher({ physics, speed: GUN.speed, barrel: GUN.barrel, maxTime: GUN.maxTime });

    for (const tile of FIRST_TOWERS) this.build(tile);
    this.cursor = makeControls((tile) => this.buy(tile));
    // Creeps move with the physics step, so that they are where the solver expects them.
    this.physics.world.on('worldstep', (dt: number) => this.step(dt));
  }

  /** Towers shoot between frames, when Phaser lets a body be placed. */
  update(): void {
    this.draw();
    if (this.battle.outcome) return;
    const { target, velocity, time } = this.chooseShots();
    this.towers.forEach((tower, i) => {
      const creep = this.creeps[target[i]];
      if (!creep) return;
      const launch = new Phaser.Math.Vector2(velocity[2 * i], velocity[2 * i + 1]);
      tower.gun.rotation = launch.angle();
      // Another tower may have doomed it in this very frame.
      if (this.now < tower.ready || creep.incoming >= creep.health) return;
      tower.ready = this.now + GUN.reload;
      const muzzle = launch.clone().setLength(GUN.barrel).add(tower);
      const sprite = this.makeShell(muzzle.x, muzzle.y).setVelocity(launch.x, launch.y);
      creep.incoming++;
      this.shells.push({ sprite, creep, expires: this.now + time[i] + 0.3 });
    });
  }

  /** For each tower, the leading creep in range that it can hit before that leaves the road. */
  private chooseShots(): PickResult {
    const { towers, creeps } = this;
    return this.gun.pick({
      from: {
        x: Float64Array.from(towers, ({ x }) => x),
        y: Float64Array.from(towers, ({ y }) => y),
      },
      path: road,
      distance: Float64Array.from(creeps, ({ distance }) => distance),
      speed: Float64Array.from(creeps, ({ wave }) => wave.speed),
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

  private draw(): void {
    const {
      battle,
      towers,
      rings,
      cursor: { tile },
    } = this;
    showBattle(battle);
    drawHealth(this.bars, this.creeps);
    drawRanges(rings, towers, GUN.range);
    if (!tile || battle.outcome) return;
    const isGood =
      towers.some((tower) => isSameTile(tower, tile)) || !battle.refusalAt(tile, towers);
    drawCursor(rings, tile, isGood, isRoad(tile) ? undefined : GUN.range);
  }

  private buy(tile: Point): void {
    if (this.battle.outcome) return;
    const refusal = this.battle.refusalAt(tile, this.towers);
    say(refusal ?? '');
    if (refusal) {
      drawRefusal(this, tile.x, tile.y);
      return;
    }
    this.battle.gold -= GOLD.tower;
    this.build(tile);
  }

  private build({ x, y }: Point): void {
    this.add.image(x, y, 'base');
    this.towers.push({ x, y, gun: this.add.image(x, y, 'gun'), ready: this.now });
  }

  private spawn(wave: Wave): void {
    const { x, y } = road.at(0);
    const sprite = this.physics.add.image(x, y, wave.kind).setCircle(22);
    sprite.body.moves = false;
    this.creeps.push({ sprite, wave, distance: 0, health: wave.health, incoming: 0 });
  }

  private step(dt: number): void {
    // A slow frame's steps go on after the pause.
    if (this.battle.outcome) return;
    this.now += dt;
    const due = this.battle.due(this.now, this.creeps.length);
    if (due) this.spawn(due);
    for (const creep of this.creeps) {
      creep.distance += creep.wave.speed * dt;
      const here = road.at(creep.distance);
      creep.sprite.setPosition(here.x, here.y).body.updateFromGameObject();
      creep.sprite.rotation = Phaser.Math.Angle.BetweenPoints(here, road.at(creep.distance + 20));
    }
    for (const shell of this.shells) this.checkShell(shell);
    for (const { sprite, health, distance } of this.creeps) {
      if (health > 0 && distance < road.length) continue;
      if (health > 0) this.battle.countEscape();
      else this.battle.countKill();
      sprite.destroy();
    }
    this.shells = this.shells.filter(({ sprite }) => sprite.active);
    this.creeps = this.creeps.filter(({ sprite }) => sprite.active);
    if (!this.battle.outcome) return;
    this.physics.pause();
    showEnd(this.battle, () => this.scene.restart());
  }

  private checkShell({ sprite, creep, expires }: Shell): void {
    const hit = creep.sprite.active && this.physics.overlap(sprite, creep.sprite);
    if (!hit && this.now < expires) return;
    creep.incoming--;
    if (hit) {
      creep.health--;
      this.battle.hits++;
      drawPop(this, creep.sprite.x, creep.sprite.y);
    }
    sprite.destroy();
    this.battle.shots++;
  }
}

document.body.classList.toggle('upright', IS_UPRIGHT);
new Phaser.Game({
  parent: 'game',
  // A few sprites need no WebGL, and real time keeps a slow machine from slow motion.
  type: Phaser.CANVAS,
  fps: { smoothStep: false },
  backgroundColor: '#9ccb8b',
  scale: { width: SIZE.x, height: SIZE.y, mode: Phaser.Scale.FIT },
  physics: { default: 'arcade' },
  input: { keyboard: false, mouse: false, touch: false },
  audio: { noAudio: true },
  banner: false,
  scene: TowerDefence,
});
