cmake_minimum_required(VERSION 3.21)

file(READ package.json manifest)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS package.json)
string(JSON version GET "${manifest}" version)
project(leadshot VERSION ${version} LANGUAGES CXX)

option(LEADSHOT_SIMD "Use WebAssembly SIMD" ON)
option(LEADSHOT_TESTS "Build the tests and the native benchmark" OFF)
option(LEADSHOT_SANITIZE "Build with ASan and UBSan, and build the fuzzer (clang only)" OFF)

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_EXTENSIONS OFF)
include(GNUInstallDirs)

if(LEADSHOT_SANITIZE)
  add_compile_options(-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS cpp/src/*.cpp)
add_library(leadshot STATIC ${sources})
add_library(leadshot::leadshot ALIAS leadshot)
if(NOT EMSCRIPTEN)
  set_target_properties(leadshot PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()
target_compile_features(leadshot PUBLIC cxx_std_20)
target_include_directories(leadshot
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/cpp/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE cpp/src)
if(MSVC)
  target_compile_options(leadshot PRIVATE /fp:precise /utf-8)
else()
  # A fused multiply-add rounds differently, and every platform must give the same bits.
  target_compile_options(leadshot PRIVATE -ffp-contract=off -fno-math-errno -Wall -Wextra)
endif()

if(PROJECT_IS_TOP_LEVEL)
  # Reading these is half of the time that a file takes to compile.
  target_precompile_headers(leadshot PRIVATE <algorithm> <array> <cmath> <optional> <span> <variant>)
endif()

if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  add_subdirectory(cpp/wasm)
endif()
if(LEADSHOT_TESTS)
  enable_testing()
  add_subdirectory(tests/cpp)
  add_subdirectory(tests/lockstep)
  if(LEADSHOT_SANITIZE)
    add_subdirectory(tests/fuzz)
  endif()
endif()

include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/leadshot)
write_basic_package_version_file(leadshotConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS leadshot EXPORT leadshot)
install(DIRECTORY cpp/include/ TYPE INCLUDE)
install(EXPORT leadshot NAMESPACE leadshot:: FILE leadshotConfig.cmake DESTINATION ${package_dir})
install(FILES ${PROJECT_BINARY_DIR}/leadshotConfigVersion.cmake DESTINATION ${package_dir})
