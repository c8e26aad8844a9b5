# The three modules link the same objects. solver-lite takes fewer of them: see lite/left_out.cpp.
# solver-script is for the script tag, and takes only what the main entry point can reach.
add_library(bindings OBJECT aim.cpp callbacks.cpp memory.cpp numbers_only.cpp routines.cpp state.cpp
                            version.cpp)
target_link_libraries(bindings PUBLIC leadshot::leadshot)
target_include_directories(bindings PUBLIC . ${PROJECT_SOURCE_DIR}/cpp/src)
set(main_entry batch.cpp calibrate.cpp flight.cpp tracker.cpp)
add_executable(solver ${main_entry} classic.cpp engines.cpp minecraft.cpp)
add_executable(solver-script ${main_entry} left_out/engines.cpp left_out/minecraft_and_classic.cpp)
add_executable(solver-lite engines.cpp left_out/minecraft_and_classic.cpp lite/left_out.cpp
                           lite/models.cpp)
set(modules solver solver-script solver-lite)

# memory.cpp says why bulk memory is off. Link-time optimisation would turn it on again.
foreach(target leadshot bindings ${modules})
  target_compile_options(${target} PRIVATE -Oz -fno-exceptions -fno-rtti -ffp-contract=off
                         -fno-vectorize -fno-slp-vectorize -fno-unroll-loops
   -mnontrapping-fptoint -mno-bulk-memory -mno-bulk-memory-opt $<$<BOOL:${LEADSHOT_SIMD}>:-msimd128>)
endforeach()
target_compile_definitions(leadshot PRIVATE LEADSHOT_NO_MESSAGES)
target_compile_definitions(bindings PUBLIC EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)

# Only what a frame of a game runs through is compiled for speed.
set(hot kernels/bare_block.cpp kernels/block.cpp pipeline/batch.cpp pipeline/plain.cpp
        targets/path.cpp)
list(TRANSFORM hot PREPEND ${PROJECT_SOURCE_DIR}/cpp/src/)
set_source_files_properties(${hot} TARGET_DIRECTORY leadshot PROPERTIES COMPILE_OPTIONS -O2)
set(warm flight/air.cpp flight/mixture.cpp flight/step_rule.cpp contacts/planes.cpp
         contacts/step_loop.cpp follow/closest.cpp
         pipeline/nearby.cpp pipeline/hit_time_lower_bound.cpp pipeline/pick.cpp)
list(TRANSFORM warm PREPEND ${PROJECT_SOURCE_DIR}/cpp/src/)
set_source_files_properties(${warm} TARGET_DIRECTORY leadshot PROPERTIES COMPILE_OPTIONS -Os)
set_source_files_properties(aim.cpp memory.cpp PROPERTIES COMPILE_OPTIONS -Os)

# These run once, or spend their time in flights and callbacks, so they inline less than -Oz would.
set(cold shooting/*.cpp recordings/*.cpp setup/*.cpp contacts/caster.cpp models/colliding.cpp
         models/custom.cpp models/mixed.cpp pipeline/range.cpp pipeline/skill.cpp targets/tracker.cpp)
list(TRANSFORM cold PREPEND ${PROJECT_SOURCE_DIR}/cpp/src/)
file(GLOB cold CONFIGURE_DEPENDS ${cold})
set_source_files_properties(${cold} TARGET_DIRECTORY leadshot
                            PROPERTIES COMPILE_OPTIONS "-mllvm;-inline-instr-cost=15")

file(GLOB_RECURSE versioned CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cpp/*.[ch]pp)
list(APPEND versioned ${PROJECT_SOURCE_DIR}/package.json ${CMAKE_CURRENT_LIST_FILE}
     ${CMAKE_CURRENT_SOURCE_DIR}/glue_trims.js)
set(version_file ${PROJECT_BINARY_DIR}/version.json)
add_custom_command(OUTPUT ${version_file} DEPENDS ${versioned} version.cmake VERBATIM
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=${version_file} -DRELEASE=${PROJECT_VERSION}
          "-DSOURCES=${versioned}" -P ${CMAKE_CURRENT_SOURCE_DIR}/version.cmake)
target_sources(bindings PRIVATE ${version_file})
target_include_directories(bindings PRIVATE ${PROJECT_BINARY_DIR})

set(trims ${CMAKE_CURRENT_SOURCE_DIR}/glue_trims.js)
foreach(target ${modules})
  target_link_libraries(${target} PRIVATE bindings)
  set_target_properties(${target} PROPERTIES LINK_DEPENDS ${trims}
                        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()
target_link_options(bindings INTERFACE
  # An alignment is only a hint, and the same one throughout packs into nothing.
  -Oz -sBINARYEN_EXTRA_PASSES=--gufa,-Oz,--converge,--dealign
  -fno-exceptions -fno-rtti -Wno-version-check --no-entry
  -lembind --js-library=${trims}
  -sWASM_ASYNC_COMPILATION=0 -sENVIRONMENT=web -sFILESYSTEM=0 -sMALLOC=none
  -sINCOMING_MODULE_JS_API=[] -sEXPORTED_RUNTIME_METHODS=HEAPF64
  -sTEXTDECODER=0
  # Keeps the names of imports and exports, so that one glue serves all modules.
  -lexports.js
  # No eval, for pages with a content security policy.
  -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
  # Memory never grows, so views of it stay valid. Calls run on the stacks of guard.hpp.
  -sINITIAL_MEMORY=16MB)

# Prints the layout, from which scripts/lib/generate.mjs writes the TypeScript side. Its settings
# are the solver's where that spares a new machine the building of more system libraries.
add_executable(describe describe/main.cpp)
target_compile_features(describe PRIVATE cxx_std_20)
target_include_directories(describe PRIVATE . ${PROJECT_SOURCE_DIR}/cpp/include
                           ${PROJECT_SOURCE_DIR}/cpp/src)
set_target_properties(describe PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} SUFFIX .cjs)
target_compile_options(describe PRIVATE -O1 -fno-exceptions -fno-rtti)
target_link_options(describe PRIVATE
  -O1 -fno-exceptions -fno-rtti -Wno-version-check -sENVIRONMENT=node -sFILESYSTEM=0 -sMALLOC=none)
