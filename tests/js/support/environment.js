// Each use of a global in Jest's sandbox leaves compiled code. As constants, they cost nothing.
import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

const HOT = 'Math, Number, Object, Array, ArrayBuffer, Symbol, Float32Array, Float64Array';

export default class extends TestEnvironment {
  constructor(config, context) {
    super(config, context);
    runInContext(`const { ${HOT} } = globalThis;`, this.context);
  }
}
