cmake_minimum_required(VERSION 3.25)
project(ImportStudio VERSION 0.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
# GCC otherwise spends a tenth of its time collecting garbage.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=800000>)

option(STUDIO_SMALL_UNITS "Compile each folder as a unit of its own")
option(STUDIO_FUZZ "Build the fuzzers, and the core with the coverage that guides them (needs Clang)")

include(CTest)
include(cmake/Folders.cmake)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Sql Concurrent Network Widgets)
find_package(PkgConfig REQUIRED)

# What moc must write before clang-tidy can read the code.
set(CMAKE_GLOBAL_AUTOGEN_TARGET ON)
set(CMAKE_GLOBAL_AUTOGEN_TARGET_NAME generated-sources)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
write_lint_flags()
