#include "core/read/source_file.h"

#include "core/read/csv_format.h"

#include <QFileInfo>

namespace studio {
namespace {

const Format& formatFor(const OpenRequest& request) {
    const QString suffix = QFileInfo(request.path).suffix().toLower();
    const auto found = std::ranges::find_if(formats(), [&](const Format& format) {
        return request.format.contains("type") ? request.format["type"] == format.descriptor.id
                                               : format.suffixes.contains(suffix);
    });
    return found == formats().end() ? formats().front() : *found;
}

} // namespace

const std::vector<Format>& formats() {
    static const std::vector<Format> all{csvFormat()};
    return all;
}

const Format& formatOfPath(const QString& path) {
    return formatFor({.path = path});
}

void validateFormat(const QJsonObject& settings, const QString& place) {
    for (const Format& format : formats()) {
        if (!settings.contains("type") || settings["type"] == format.descriptor.id)
            format.validate(settings, place);
    }
}

SourceFile openSourceFile(const OpenRequest& request) {
    const Format& format = formatFor(request);
    SourceFile file = format.open(request);
    file.format["type"] = format.descriptor.id;
    return file;
}

} // namespace studio
