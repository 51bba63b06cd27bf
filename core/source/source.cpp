#include "core/source/source.h"

#include <QDir>

namespace studio {

namespace {

struct SourceScheme {
    QString start; // of the places that it serves
    std::unique_ptr<Source> (*open)(const QString& place);
};

// Null for a relative path.
const SourceScheme* schemeOf(const QString& place) {
    static const std::vector<SourceScheme> all{{"/", openFolderSource}};
    const auto found =
        std::ranges::find_if(all, [&](const SourceScheme& scheme) { return place.startsWith(scheme.start); });
    return found == all.end() ? nullptr : &*found;
}

} // namespace

QString placeOfSource(const Workspace& workspace, const Operation& operation) {
    const bool isAddress = schemeOf(operation.folder) != nullptr && !QDir::isAbsolutePath(operation.folder);
    return isAddress ? operation.folder : QDir::cleanPath(workspace.path(operation.folder));
}

std::unique_ptr<Source> openSource(const QString& place) {
    const SourceScheme* scheme = schemeOf(place);
    if (scheme == nullptr)
        fail(ErrorKind::Environment, place, Text::tr("Files cannot be taken from such a place."));
    return scheme->open(place);
}

} // namespace studio
