#include "core/source/source.h"

namespace studio {

SourceScheme folderSource();

std::unique_ptr<Source> openSource(const QString& place) {
    for (const SourceScheme& scheme : {folderSource()}) {
        if (scheme.serves(place))
            return scheme.open(place);
    }
    fail(ErrorKind::Definition, place, Text::tr("Files cannot be taken from such a place."), "folder");
}

} // namespace studio
