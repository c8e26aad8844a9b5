// Turns inlined text back into WebAssembly, with the module of cpp/wasm/unpack.

interface Unpacker {
  readonly memory: WebAssembly.Memory;
  input(): number;
  unpack(to: number): number;
}

/** @param text The codebook, and then a part's own. */
export function unpack(unpacker: WebAssembly.Instance, text: string): Uint8Array<ArrayBuffer> {
  const exports = unpacker.exports as unknown as Unpacker;
  const bytes = new Uint8Array(exports.memory.buffer);
  const start = exports.input();
  // jsdom has no TextEncoder.
  for (let i = 0; i < text.length; i++) bytes[start + i] = text.charCodeAt(i);
  const end = start + text.length;
  return bytes.subarray(end, exports.unpack(end));
}
