file(GLOB_RECURSE demo_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/demo/*)
qt_add_resources(studio_core demo PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${demo_files})
