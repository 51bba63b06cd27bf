# Each folder here is one program, and each NAME_test.cpp in it is one test of CTest.
# No two have one NAME, since clang-tidy finds all their .moc files on one path.
find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

add_library(studio_test_support STATIC)
add_folder_sources(studio_test_support support)
target_link_libraries(studio_test_support PUBLIC studio_core Qt6::Test Qt6::Network Qt6::Widgets)
pkg_check_modules(TAKEN_MAIL REQUIRED gmime-3.0)
# Its flags would set the precompiled header apart from the tests, and the core links it already.
target_include_directories(studio_test_support SYSTEM PRIVATE ${TAKEN_MAIL_INCLUDE_DIRS})
target_compile_definitions(studio_test_support PUBLIC
    STUDIO_TESTS="${CMAKE_CURRENT_SOURCE_DIR}" STUDIO_CLI="$<TARGET_FILE:import-studio-cli>")
target_precompile_headers(studio_test_support PRIVATE
    <QDir> <QJsonArray> <QJsonObject> <QTemporaryDir> <QTest> <functional> <random> <span> <tl/expected.hpp>)
target_compile_options(studio_test_support PUBLIC -O0)
# GCC takes each file of a combined unit for a header, where this warning would make sense.
target_compile_options(studio_test_support PUBLIC $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
# Apart, so that a benchmark can bring its own main().
set_source_files_properties(support/test_main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB test_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
foreach(file IN LISTS test_files)
    cmake_path(GET file PARENT_PATH folder)
    cmake_path(GET file STEM name)
    set(program ${folder}-tests)
    if(NOT TARGET ${program})
        add_executable(${program})
        add_folder_sources(${program} ${folder})
        set_target_properties(${program} PROPERTIES AUTOMOC ON)
        target_link_libraries(${program} PRIVATE studio_test_support)
        target_precompile_headers(${program} REUSE_FROM studio_test_support)
        # A folder that needs more names it in its libraries.cmake, and may set a `launcher` there.
        set(launcher "")
        include(${folder}/libraries.cmake OPTIONAL)
    endif()
    add_test(NAME ${folder}/${name} COMMAND ${launcher} $<TARGET_FILE:${program}> ${name})
endforeach()

add_subdirectory(bench)
if(STUDIO_FUZZ)
    add_subdirectory(fuzz)
endif()
