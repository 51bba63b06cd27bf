# Targets take every source in their folders, so adding a file needs no edit here.

function(add_folder_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
        target_sources(${target} PRIVATE ${sources})
    endforeach()
    set_property(GLOBAL APPEND PROPERTY STUDIO_TARGETS ${target})
endfunction()

# The window and the tests spend their time inside Qt, and compile in half the time at -O1.
function(prefer_quick_compiles target)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endfunction()

# `./dev lint` checks one combined unit per folder, under the flags of all targets together.
function(write_lint_flags)
    get_property(targets GLOBAL PROPERTY STUDIO_TARGETS)
    foreach(target IN LISTS targets)
        list(APPEND folders "$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>")
        list(APPEND definitions "$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>")
    endforeach()
    list(APPEND folders ${CMAKE_SOURCE_DIR})
    set(folders "$<FILTER:$<REMOVE_DUPLICATES:${folders}>,EXCLUDE,^(/usr/include)?$>")
    set(definitions "$<FILTER:$<REMOVE_DUPLICATES:${definitions}>,EXCLUDE,^$>")
    file(GENERATE OUTPUT "${CMAKE_BINARY_DIR}/lint/compile_flags.txt"
         CONTENT "-std=c++20\n-fPIC\n-I$<JOIN:${folders},\n-I>\n-D$<JOIN:${definitions},\n-D>\n")
endfunction()
