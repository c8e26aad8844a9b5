add_executable(leadshot_lockstep native/main.cpp native/helpers.cpp native/launchers.cpp
                                 native/levels.cpp native/volleys.cpp)
target_link_libraries(leadshot_lockstep PRIVATE leadshot::leadshot)
# Its function target is part of the input, so it has to round as JavaScript does.
target_compile_options(leadshot_lockstep PRIVATE -O1 -ffp-contract=off)
set_target_properties(leadshot_lockstep PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
