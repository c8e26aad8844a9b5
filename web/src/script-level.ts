// Adds `level` to the global of the script tag.
import addOn, { level } from './features/level/index.js';
import { enable } from './script-shared.js';

enable(addOn);
Object.assign((globalThis as { leadshot?: object }).leadshot ?? {}, { level });
