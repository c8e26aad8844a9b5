import { bundle, writeTypes } from './bundle.mjs';
import { compile } from './cmake.mjs';
import { ensureDependencies } from './dependencies.mjs';
import { generateBoundary } from './generate.mjs';

/** Installs what is missing, and builds dist/. */
export async function buildPackage() {
  ensureDependencies();
  const wasm = compile('wasm');
  generateBoundary(wasm);
  await bundle(wasm, 'dist');
  writeTypes();
}

/** Builds the package without SIMD, in build/dist-scalar. */
export async function buildScalarPackage() {
  await bundle(compile('wasm-scalar', 'linked'), 'build/dist-scalar');
}
