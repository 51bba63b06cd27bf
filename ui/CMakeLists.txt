find_package(Qt6 6.4 REQUIRED COMPONENTS Charts DBus LinguistTools)

add_library(studio_ui STATIC)
add_folder_sources(studio_ui . "define forms connections notices team" "load common compare overview main")
set_target_properties(studio_ui PROPERTIES AUTOMOC ON)
target_link_libraries(studio_ui PUBLIC studio_core Qt6::Widgets PRIVATE Qt6::Charts Qt6::DBus)
target_precompile_headers(studio_ui PRIVATE
    <QAbstractTableModel> <QApplication> <QBoxLayout> <QComboBox> <QDateTime> <QDialog> <QJsonArray> <QJsonObject>
    <QLabel> <QLineEdit> <QPushButton> <QTableView> <QToolButton> <algorithm> <functional> <memory> <span>
    <tl/expected.hpp>)
prefer_quick_compiles(studio_ui)
# Clang 19 warns of what the stable algorithms of libstdc++ 12 use inside.
target_compile_options(studio_ui PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(studio_ui manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
qt_add_resources(studio_ui icon PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${PROJECT_SOURCE_DIR}/resources/import-studio.svg)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(studio_ui TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE catalogues OPTIONS -silent)
qt_add_resources(studio_ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
