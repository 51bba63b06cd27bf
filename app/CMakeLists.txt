add_executable(import-studio-cli)
add_folder_sources(import-studio-cli cli)
target_link_libraries(import-studio-cli PRIVATE studio_core)
prefer_quick_compiles(import-studio-cli)

add_executable(import-studio)
add_folder_sources(import-studio window)
target_link_libraries(import-studio PRIVATE studio_ui)
prefer_quick_compiles(import-studio)
