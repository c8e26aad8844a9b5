find_package(Catch2 3 QUIET)
if(NOT Catch2_FOUND)
  include(FetchContent)
  FetchContent_Declare(Catch2 GIT_REPOSITORY https://github.com/catchorg/Catch2.git
                       GIT_TAG v3.8.1 GIT_SHALLOW TRUE)
  FetchContent_MakeAvailable(Catch2)
endif()

# Scenarios, an oracle and the API's promises, for the tests and the fuzzer.
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(leadshot_support STATIC ${support})
target_link_libraries(leadshot_support PUBLIC leadshot::leadshot)
target_include_directories(leadshot_support PUBLIC support)
target_compile_options(leadshot_support PRIVATE -O1 -ffp-contract=off)

file(GLOB tests CONFIGURE_DEPENDS *.cpp)
add_executable(leadshot_tests ${tests})
target_link_libraries(leadshot_tests PRIVATE leadshot_support Catch2::Catch2WithMain)
# A packaged Catch2 can need the newer libstdc++ that lies beside it.
target_link_directories(leadshot_tests PRIVATE $<TARGET_FILE_DIR:Catch2::Catch2>)
target_include_directories(leadshot_tests PRIVATE ${PROJECT_SOURCE_DIR}/cpp/src)
target_compile_options(leadshot_tests PRIVATE -O1 -ffp-contract=off)
target_precompile_headers(leadshot_tests PRIVATE <catch2/catch_test_macros.hpp> <algorithm> <cmath>
                          <optional> <variant> <vector>)
set_target_properties(leadshot_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_test(NAME leadshot COMMAND leadshot_tests)

add_executable(leadshot_bench EXCLUDE_FROM_ALL ../bench/native.cpp)
target_link_libraries(leadshot_bench PRIVATE leadshot::leadshot)
set_target_properties(leadshot_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
