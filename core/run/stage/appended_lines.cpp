#include "core/run/stage/appended_lines.h"

#include "core/base/text.h"

namespace studio {

QList<qint64> appendedLinesOf(Stager& stager, const Load& load, const FilePlan& plan, const LoadFile& file,
                              const std::function<void(const QString&)>& log) {
    const QStringList names = appendedNames(load, file);
    const std::vector<const LoadSource*> parts = load.partsOf(plan);
    const auto linesOfPart = [&](qsizetype part) -> std::optional<qint64> {
        const LoadSource& source = *parts[size_t(part)];
        const QString start = parts.size() > 1 ? source.name() + ": " : QString();
        if (const qsizetype twin = names.indexOf(names[part]); twin < part) {
            log(start + Text::tr("It has the same bytes as %1, so it adds nothing.").arg(parts[size_t(twin)]->name()));
            return std::nullopt;
        }
        if (!file.tableExisted)
            return 0;
        if (const QString earlier = stager.marker(appendedMarker(file), names[part]); !earlier.isEmpty()) {
            log(start +
                Text::tr("Load %1 appended a file with the same bytes, so this one adds nothing.").arg(earlier));
            return std::nullopt;
        }
        if (source.appendedLines > 0)
            log(start + Text::tr("The file has grown. An earlier load appended its first %1 lines.")
                            .arg(grouped(lineInPiece(source.appendedLines))));
        return source.appendedLines;
    };
    QList<qint64> lines;
    for (qsizetype piece = 0, part = -1; piece < std::max<qsizetype>(1, file.pieces.size()); ++piece) {
        if (std::exchange(part, file.pieces.value(piece).part) == file.pieces.value(piece).part) {
            lines << lines.back();
            continue;
        }
        const std::optional<qint64> count = linesOfPart(part);
        lines << (!count ? INT64_MAX : *count > 0 ? startOfPiece(piece) + *count : -1);
    }
    return lines;
}

} // namespace studio
