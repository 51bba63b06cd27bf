find_package(Qt6 6.4 REQUIRED COMPONENTS DBus)
target_link_libraries(${program} PRIVATE studio_ui Qt6::DBus)
target_sources(${program} PRIVATE read/zip.cpp)
include(read/libraries.cmake)
# No notification of a test reaches the desktop of whoever runs it.
set(launcher env DBUS_SESSION_BUS_ADDRESS=disabled: xvfb-run --auto-servernum "--server-args=-screen 0 1366x768x24")

add_executable(window-bench EXCLUDE_FROM_ALL bench/window/main.cpp window/user.cpp)
set_target_properties(window-bench PROPERTIES AUTOMOC ON)
set_property(GLOBAL APPEND PROPERTY STUDIO_TARGETS window-bench)
target_link_libraries(window-bench PRIVATE studio_test_support studio_ui)
target_precompile_headers(window-bench REUSE_FROM studio_test_support)
