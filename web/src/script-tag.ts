// The bundle for a script tag.
import * as leadshot from './index.js';

Object.assign(globalThis, { leadshot });
