// Turns inlined text back into WebAssembly, with the module of cpp/wasm/unpack.

interface Unpacker {
  readonly memory: WebAssembly.Memory;
  input(): number;
  unpack(to: number): number;
}

let unpacking: WebAssembly.Instance | undefined;

/**
 * @internal Only the core's part refers to this.
 * @param text The codebook, and then a part's own.
 */
export function compileText(unpacker: readonly number[], text: string): WebAssembly.Module {
  unpacking ??= new WebAssembly.Instance(compile(Uint8Array.from(unpacker)));
  return compile(unpack(unpacking, text));
}

function unpack(unpacker: WebAssembly.Instance, text: string): Uint8Array<ArrayBuffer> {
  const exports = unpacker.exports as unknown as Unpacker;
  const bytes = new Uint8Array(exports.memory.buffer);
  const start = exports.input();
  // jsdom has no TextEncoder.
  for (let i = 0; i < text.length; i++) bytes[start + i] = text.charCodeAt(i);
  const end = start + text.length;
  return bytes.subarray(end, exports.unpack(end));
}

function compile(bytes: Uint8Array<ArrayBuffer>): WebAssembly.Module {
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    // Validation is allowed where compiling is not, and SIMD is the newest feature in use.
    // Chrome has had it since 91, but until 115 its main thread compiled only 4 kB at once.
    const message = WebAssembly.validate(bytes)
      ? "This host forbids compiling WebAssembly. Add 'wasm-unsafe-eval' to script-src in the " +
        'Content-Security-Policy, or pass a compiled leadshot/solver.wasm to init().'
      : 'leadshot needs WebAssembly SIMD, which is missing here. Update to Chrome 115, Firefox 89, ' +
        'Safari 16.4, Node 20 or later.';
    throw new Error(message, { cause });
  }
}
