# Benchmarks are programs to run by hand, never tests of CTest.

add_executable(engine-bench ../read/workbook_files.cpp ../read/zip.cpp)
add_folder_sources(engine-bench engine)
pkg_check_modules(ZIPPING REQUIRED IMPORTED_TARGET libarchive)
target_link_libraries(engine-bench PRIVATE PkgConfig::ZIPPING)
# Only linked, since the tests' own flags turn the optimiser off.
target_link_libraries(engine-bench PRIVATE studio_core $<LINK_ONLY:studio_test_support>)
target_compile_definitions(engine-bench PRIVATE STUDIO_CLI="$<TARGET_FILE:import-studio-cli>")
prefer_quick_compiles(engine-bench)
add_dependencies(engine-bench import-studio-cli)
