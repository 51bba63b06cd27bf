find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS json)
pkg_check_modules(NATIVE REQUIRED IMPORTED_TARGET sqlite3 libxxhash libhwy libzstd)

add_library(studio_core STATIC)
add_folder_sources(studio_core . "base diff transform compare write" "history findings store net source prepare notify"
    "definition edit infer preview query past schedule triage team demo")
# Little of a load's time is spent in these two.
foreach(unit history definition)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/studio_core.dir/Unity/unity_${unit}_cxx.cxx
        PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
endforeach()
target_include_directories(studio_core PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(studio_core PUBLIC STUDIO_VERSION="${PROJECT_VERSION}" QT_NO_FOREACH)
target_link_libraries(studio_core
    PUBLIC Qt6::Core Qt6::Concurrent tl::expected
    PRIVATE Qt6::Sql Qt6::Network PkgConfig::NATIVE Boost::json fmt::fmt)
# GCC otherwise copies small structs through vector registers, which stalls the loops over rows.
target_compile_options(studio_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
target_precompile_headers(studio_core PRIVATE
    <QCoreApplication> <QDateTime> <QDir> <QFuture> <QJsonArray> <QJsonObject> <QStringList>
    <algorithm> <functional> <map> <memory> <span> <unordered_map> <tl/expected.hpp>)
if(STUDIO_FUZZ)
    target_compile_options(studio_core PRIVATE -fsanitize=fuzzer-no-link)
endif()

# A folder that needs libraries of its own names them in its libraries.cmake.
file(GLOB folder_libraries CONFIGURE_DEPENDS */libraries.cmake)
foreach(libraries IN LISTS folder_libraries)
    include(${libraries})
endforeach()
