# One program holds every target, so that the core is linked once.

add_executable(fuzzer ../read/workbook_files.cpp ../read/zip.cpp ../support/scratch_folder.cpp)
add_folder_sources(fuzzer .)
pkg_check_modules(ZIPPING REQUIRED IMPORTED_TARGET libarchive)
target_link_libraries(fuzzer PRIVATE studio_core PkgConfig::ZIPPING)
target_compile_definitions(fuzzer PRIVATE STUDIO_TESTS="${PROJECT_SOURCE_DIR}/tests")
set_target_properties(fuzzer PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
# Only linked, so that coverage counts the core alone.
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
