import type { Settings } from '../settings/schema.js';
import { archer } from './archer/index.js';
import { duel } from './duel/index.js';
import { engine } from './engine/index.js';
import { minecraft } from './minecraft/index.js';
import type { SceneKind } from './scene.js';
import { swarm } from './swarm/index.js';
import { trick } from './trick/index.js';

export const SCENES: Record<Settings['scene'], SceneKind> = {
  archer,
  minecraft,
  engine,
  swarm,
  trick,
  duel,
};
