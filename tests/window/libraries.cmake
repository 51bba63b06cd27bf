target_link_libraries(${program} PRIVATE studio_ui)
set(launcher xvfb-run --auto-servernum "--server-args=-screen 0 1366x768x24")
