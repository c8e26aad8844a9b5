# One module with all features, as the linker leaves it. scripts/lib/split.mjs cuts and optimises it.
file(GLOB sources CONFIGURE_DEPENDS *.cpp features/*.cpp)
# The linker's map would not give the folders of the members of a library.
add_executable(linked ${sources} $<TARGET_OBJECTS:leadshot>)
target_link_libraries(linked PRIVATE leadshot::leadshot)
target_include_directories(linked PRIVATE . ${PROJECT_SOURCE_DIR}/cpp/src)

# memory.cpp says why bulk memory is off. Link-time optimisation would turn it on again.
foreach(target leadshot linked)
  target_compile_options(${target} PRIVATE -Oz -fno-exceptions -fno-rtti -ffp-contract=off
                         -fno-vectorize -fno-slp-vectorize -fno-unroll-loops
   -mnontrapping-fptoint -mno-bulk-memory -mno-bulk-memory-opt $<$<BOOL:${LEADSHOT_SIMD}>:-msimd128>)
endforeach()
target_compile_definitions(leadshot PRIVATE LEADSHOT_BEHIND_JS)
target_compile_definitions(linked PRIVATE EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)

# Only what a frame of a game runs through is compiled for speed.
set(hot features/batches/bare_block.cpp features/batches/block.cpp features/batches/batch.cpp
        features/level/solid.cpp features/level/sweep.cpp features/level/walk.cpp
        features/targets/path.cpp pipeline/plain.cpp)
list(TRANSFORM hot PREPEND ${PROJECT_SOURCE_DIR}/cpp/src/)
set_source_files_properties(${hot} TARGET_DIRECTORY leadshot PROPERTIES COMPILE_OPTIONS -O2)
set(warm drag/air.cpp simulation/mixture.cpp simulation/step_rule.cpp surfaces/planes.cpp
         contacts/step_loop.cpp flights/closest.cpp batches/nearby.cpp
         batches/hit_time_lower_bound.cpp batches/pick.cpp
         level/bricks.cpp level/follow.cpp level/slide.cpp level/tree.cpp)
list(TRANSFORM warm PREPEND ${PROJECT_SOURCE_DIR}/cpp/src/features/)
set_source_files_properties(${warm} TARGET_DIRECTORY leadshot PROPERTIES COMPILE_OPTIONS -Os)
set_source_files_properties(${hot} ${warm} TARGET_DIRECTORY leadshot
                            PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
set_source_files_properties(aim.cpp memory.cpp PROPERTIES COMPILE_OPTIONS -Os)

# The rest inlines and copies even less code than -Oz would, but for what closed forms run through.
file(GLOB_RECURSE cold CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cpp/src/*.cpp)
list(REMOVE_ITEM cold ${hot} ${warm})
list(FILTER cold EXCLUDE REGEX
     "/cpp/src/(core|flight|kernels|math|models|rules|time_search|features/forces)/")
set(small -inline-instr-cost=15 -enable-pre=false -enable-load-pre=false
          -phi-node-folding-threshold=6 -two-entry-phi-node-folding-threshold=12)
list(TRANSFORM small PREPEND "-mllvm;")
set_source_files_properties(${cold} TARGET_DIRECTORY leadshot PROPERTIES COMPILE_OPTIONS "${small}")

file(GLOB_RECURSE versioned CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cpp/*.[ch]pp)
list(APPEND versioned ${PROJECT_SOURCE_DIR}/package.json ${CMAKE_CURRENT_LIST_FILE})
set(version_file ${PROJECT_BINARY_DIR}/version.json)
add_custom_command(OUTPUT ${version_file} DEPENDS ${versioned} version.cmake VERBATIM
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=${version_file} -DRELEASE=${PROJECT_VERSION}
          "-DSOURCES=${versioned}" -P ${CMAKE_CURRENT_SOURCE_DIR}/version.cmake)
target_sources(linked PRIVATE ${version_file})
target_include_directories(linked PRIVATE ${PROJECT_BINARY_DIR})

set_target_properties(linked PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} SUFFIX .wasm)
# web/src/instance.ts takes the place of Emscripten's JavaScript.
set(bare -Oz -fno-exceptions -fno-rtti -Wno-version-check --no-entry -sFILESYSTEM=0 -sMALLOC=none
         --oformat=bare -Wno-experimental -sSTACK_SIZE=4kb)
target_link_options(linked PRIVATE ${bare} -lembind -Wl,--strip-all,--no-demangle,--Map=linked.map
  # The split adds to the table.
  -sALLOW_TABLE_GROWTH
  # Only levels make the memory grow. Calls run on the stacks of guard.hpp.
  -sINITIAL_MEMORY=16MB -sALLOW_MEMORY_GROWTH)

# Turns the inlined text back into modules. It is built with them, and split.mjs trims it.
add_executable(unpack unpack/main.cpp)
add_dependencies(linked unpack)
target_compile_features(unpack PRIVATE cxx_std_20)
target_compile_options(unpack PRIVATE -Os -fno-exceptions -fno-rtti)
set_target_properties(unpack PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} SUFFIX .wasm)
target_link_options(unpack PRIVATE ${bare} -sINITIAL_MEMORY=1152kb)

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
