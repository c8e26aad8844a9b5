// Decides which part each function of a linked module goes into.

/**
 * @typedef {object} Code A function.
 * @property {string} name Binaryen's.
 * @property {string} symbol The linker's.
 * @property {string} part
 * @property {Set<Code>} callers
 * @property {boolean} isEntered Whether anything but a direct call can reach it.
 */

/** Embind's registrations run when the core starts. */
const STARTS_UP = /embind_init_|_GLOBAL__sub_I_|__cxx_global_var_init/;

/**
 * The functions, each in the part of its LEADSHOT_ONLY_WITH or its source file. One from a header starts in the core.
 * @param {string} map The linker's.
 * @param {string} text The module, as wasm-dis writes it.
 * @param {Set<string>} inline The symbols that are defined in headers.
 * @returns {Code[]}
 */
export function readFunctions(map, text, inline) {
  const section = map.slice(map.indexOf(' CODE\n'), map.indexOf(' DATA\n'));
  const sources = [...section.matchAll(/(\S*):\((\S+)\)$/gm)];
  const [head, ...bodies] = text.split(/^ \(func \$/m);
  if (sources.length !== bodies.length)
    throw new Error(`The map has ${sources.length} functions, and the module ${bodies.length}.`);
  const entered = new Set(
    head
      .match(/^ \((elem|export) .*/gm)
      ?.join()
      .match(/(?<=\$)\w+/g),
  );
  const functions = sources.map(([, file, symbol], i) => {
    const name = bodies[i].match(/\w+/)?.[0] ?? '';
    const feature = file.match(/(?:src|linked\.dir)[\\/]features[\\/](?!list\.)(\w+)/)?.[1];
    const isShared = !feature || inline.has(symbol) || STARTS_UP.test(symbol);
    const part = symbol.match(/(?<=B\d+with_)[a-z]+/)?.[0] ?? (isShared ? 'core' : feature);
    return { name, symbol, part, callers: new Set(), isEntered: entered.has(name) };
  });
  const named = new Map(functions.map((code) => [code.name, code]));
  for (const [i, caller] of functions.entries()) {
    for (const callee of bodies[i].match(/(?<=\(call \$)\w+/g) ?? [])
      if (callee !== caller.name) named.get(callee)?.callers.add(caller);
  }
  return functions;
}

/**
 * Moves each function on to the last part that all its callers have. So the core keeps nothing that
 * only one feature uses.
 * @param {Code[]} functions
 * @param {Map<string, string[]>} parts As partsInOrder() gives them.
 */
export function sinkToCallers(functions, parts) {
  /** @type {(part: string, other: string) => boolean} */
  const has = (part, other) => part === other || Boolean(parts.get(part)?.includes(other));
  for (let hasMoved = true; hasMoved; ) {
    hasMoved = false;
    for (const code of functions.filter(({ isEntered, callers }) => !isEntered && callers.size)) {
      const last = [...parts.keys()].findLast(
        (part) => has(part, code.part) && [...code.callers].every((by) => has(by.part, part)),
      );
      hasMoved ||= last !== undefined && last !== code.part;
      code.part = last ?? code.part;
    }
  }
}

/**
 * Gives a place in the table to each function of a feature that JavaScript or another part calls. So the parts of
 * two different cuts fit the same core.
 * @param {string} text
 * @param {Code[]} functions
 */
export function withSlots(text, functions) {
  const table = text.match(/^ \(elem .*/m)?.[0] ?? '';
  const present = new Set(table.match(/(?<=\$)\w+/g)?.slice(1));
  const added = functions.filter(
    ({ name, part, callers, isEntered }) =>
      part !== 'core' &&
      !present.has(name) &&
      (isEntered || [...callers].some((by) => by.part !== part)),
  );
  const names = added.map(({ name }) => ` $${name}`).join('');
  return text
    .replace(table, () => `${table.slice(0, -1)}${names})`)
    .replace(/(?<=^ \(table \S+ )\d+/m, (size) => `${Number(size) + added.length}`);
}

/**
 * Exports each function of the core that another part calls. Binaryen would choose longer names.
 * @param {string} text
 * @param {Code[]} functions
 */
export function withExports(text, functions) {
  const exports = functions
    .filter(({ part, callers }) => part === 'core' && [...callers].some((by) => by.part !== part))
    .map(({ name }, i) => ` (export "${shortName(i)}" (func $${name}))\n`);
  return text.replace(/^(?= \(export )/m, () => exports.join(''));
}

/** @param {number} index One byte of UTF-8 for the first 128, and two for the others. */
function shortName(index) {
  return Buffer.from(String.fromCharCode(index)).toString('hex').replace(/../g, '\\$&');
}
