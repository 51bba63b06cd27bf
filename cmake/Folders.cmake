# Targets take every source in their folders, so adding a file needs no edit here.
# Many files compile as one unit, since most of the time goes to the templates that they share.

# Each argument makes one unit of the folders that it lists, and any other folder is a unit with those below it.
# With STUDIO_SMALL_UNITS every folder is a unit alone, which is quicker after an edit.
function(add_folder_sources target folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
    target_sources(${target} PRIVATE ${sources})
    foreach(source IN LISTS sources)
        cmake_path(NORMAL_PATH source)
        cmake_path(GET source PARENT_PATH unit)
        cmake_path(RELATIVE_PATH unit BASE_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
        if(NOT STUDIO_SMALL_UNITS)
            string(REGEX MATCH "^[^/]+" unit ${unit})
            foreach(group IN LISTS ARGN)
                if(" ${group} " MATCHES " ${unit} ")
                    string(REGEX MATCH "^[^ ]+" unit ${group})
                endif()
            endforeach()
        endif()
        string(MAKE_C_IDENTIFIER ${unit} unit)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    set_property(GLOBAL APPEND PROPERTY STUDIO_TARGETS ${target})
endfunction()

# The two programs spend their own time inside Qt, so little optimising loses nothing.
function(prefer_quick_compiles target)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Og>)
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
