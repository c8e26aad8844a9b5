// Every change to Emscripten's glue for which it has no setting. This runs in the linker, and stops
// the link when a trim no longer finds what it replaces.

function expectInGlue(found, what) {
  if (!found) error(`Emscripten's glue no longer has ${what}. Revise its trim.`);
}

/** Replaces a function of Emscripten's preamble, which must still use it in this way. */
function replaceInPreamble(name, use, replacement) {
  const preamble = read('preamble.js');
  expectInGlue(preamble.includes(`function ${name}(`) && preamble.includes(use), use);
  addToLibrary({ [`$${name}`]: replacement });
  extraLibraryFuncs.push(`$${name}`);
}

/** Replaces a function of embind's, and drops what it depends on. */
function replaceInEmbind(name, replacement) {
  expectInGlue(`$${name}` in LibraryManager.library, name);
  addToLibrary({ [`$${name}`]: replacement, [`$${name}__deps`]: [] });
}

const emptyInEmbind = (name) => replaceInEmbind(name, () => {});

// It would need `free`, for an error that only unbound classes can cause.
emptyInEmbind('getTypeName');

// -sEMBIND_AOT first links a helper for Node, whose glue is another and takes no more trims.
if (!EMBIND_GEN_MODE) {
  // The documented hook, `instantiateWasm`, is asynchronous even in a synchronous build. With these
  // the package chooses the module, and nothing is ever fetched.
  replaceInPreamble('findWasmBinary', 'wasmBinaryFile ??= findWasmBinary();', () => '');
  replaceInPreamble(
    'instantiateSync',
    'result = instantiateSync(wasmBinaryFile, info);',
    (_file, imports) => [Module.instantiate(imports)],
  );

  // The bindings pass numbers only, as numbers_only.cpp says. These serve unbound classes, overloads,
  // destructors and the fields of structs.
  replaceInEmbind('replacePublicSymbol', (name, value) => {
    Module[name] = value;
  });
  emptyInEmbind('exposePublicSymbol');
  emptyInEmbind('runDestructors');
  emptyInEmbind('usesDestructorStack');
  emptyInEmbind('throwUnboundTypeError');
  emptyInEmbind('integerReadValueFromPointer');
  emptyInEmbind('floatReadValueFromPointer');
}
