// The text that the WebAssembly is inlined as.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from '../../scripts/lib/encode.mjs';
import { readModule } from '../../scripts/lib/instructions.mjs';
import { livesOf } from '../../scripts/lib/lives.mjs';
import { root } from '../../scripts/lib/shell.mjs';

const OPCODES = {
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  else: 0x05,
  end: 0x0b,
  br: 0x0c,
  br_if: 0x0d,
  br_table: 0x0e,
  return: 0x0f,
  get: 0x20,
  set: 0x21,
};

/** The lives of a function's one local, as letters. `a` holds what it has at the start. */
function lettersOf(source) {
  const instructions = `${source} end`.split(' ').map((word) => {
    const [name, ...operand] = word.split(':');
    const opcode = [OPCODES[name]];
    if (name === 'get' || name === 'set') return { opcode, kind: 'local', operand: [0] };
    return { opcode, operand: operand.map(Number) };
  });
  const lives = livesOf({ types: [0x7f], instructions }).filter((_, i) => instructions[i].kind);
  const names = [...new Set([0, ...lives])];
  return lives.map((life) => 'abcd'[names.indexOf(life)]).join('');
}

test.each([
  ['get set get set get', 'abbcc'],
  ['if set end get', 'aa'],
  ['set if set else set end get', 'bccc'],
  ['set if set get else get end', 'bccb'],
  ['set if set return end get', 'bcb'],
  ['set loop get set br_if:0 end', 'bbb'],
  ['set loop get set end get', 'bbcc'],
  ['set block br_if:0 set end get', 'bbb'],
  ['set block if br:1 end set end get', 'bbb'],
  ['set block block br_table:1:0:1 end set end get', 'bbb'],
  ['set block block br_table:1:0:0 end set end get', 'bcc'],
])('the lives in "%s" are %s', (source, letters) => {
  expect(lettersOf(source)).toBe(letters);
});

test('a module comes back with the same instructions, and the same lives in other locals', () => {
  const [unpacker, ...files] = ['unpack', 'core', 'batches'].map((name) =>
    readFileSync(join(root, 'build', 'wasm', 'parts', `${name}.wasm`)),
  );
  const { memory, input, unpack } = new WebAssembly.Instance(new WebAssembly.Module(unpacker))
    .exports;
  const room = Buffer.from(memory.buffer);
  const meaningOf = (module) => {
    const { before, bodies, after } = readModule(module);
    const functions = bodies.map((body) => {
      const lives = livesOf(body);
      const nameOf = (life) => (life < body.parameters ? life : `at ${lives.indexOf(life)}`);
      return body.instructions
        .map(({ opcode, kind, operand }, i) => [
          opcode,
          kind === 'local' ? nameOf(lives[i]) : operand,
        ])
        .join(' ');
    });
    return [before.toString('hex'), ...functions, after.toString('hex')];
  };
  const { codebook, codes } = encode(files);
  for (const [i, file] of files.entries()) {
    const end = input() + room.write(codebook + codes[i], input());
    const module = room.subarray(end, unpack(end));
    expect(WebAssembly.validate(module)).toBe(true);
    expect(meaningOf(module)).toEqual(meaningOf(file));
  }
});
