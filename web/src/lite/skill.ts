import { leftOut } from '../left-out.js';
import type * as whole from '../skill.js';

export const writeSkill: typeof whole.writeSkill = (): never => {
  throw leftOut('options.skill');
};
