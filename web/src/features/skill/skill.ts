import { checkNumber, checkOptions, checkPositive } from '../../checks.js';
import { Flag, InFrame } from '../../generated/layout.js';

const NAMES = ['hitChance', 'radius', 'seed'];

export function writeSkill(memory: Float64Array, at: number, skill: unknown): number {
  const { hitChance, radius, seed } = checkOptions(skill, 'options.skill', NAMES);
  memory[at + InFrame.skillHitChance] = checkNumber(hitChance, 'options.skill.hitChance', 0, 1);
  memory[at + InFrame.skillRadius] = checkPositive(radius, 'options.skill.radius');
  // Not a magnitude, so Date.now() will do.
  memory[at + InFrame.skillSeed] = checkNumber(
    seed,
    'options.skill.seed',
    -Number.MAX_VALUE,
    Number.MAX_VALUE,
  );
  return Flag.hasSkill;
}
