// The bundle for a script tag.
import core from 'parts:core';
import { addOnFor, enable, need } from './add-ons.js';
import { calls } from './frames.js';
import * as leadshot from './index.js';
import { inFrame } from './pending.js';
import { SHARED } from './script-key.js';
import { offer, solver } from './solver.js';
import { waiting } from './waiting.js';

const shared = { addOnFor, calls, enable, inFrame, need, solver, waiting };
export type Shared = typeof shared;

// `level` may be the first call, and its script has no core.
core.forEach(offer);
Object.assign(globalThis, { leadshot: { ...leadshot }, [SHARED]: shared });
