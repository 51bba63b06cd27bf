#include "core/read/piece.h"

#include <algorithm>

namespace studio {

QJsonObject Piece::narrowed(QJsonObject format) const {
    if (!member.isEmpty())
        format["member"] = '/' + member;
    if (!sheet.isEmpty())
        format["sheet"] = sheet;
    return format;
}

QJsonObject Piece::toStored() const {
    return {{"part", part}, {"file", file}, {"member", member}, {"sheet", sheet}};
}

Piece Piece::fromStored(const QJsonObject& json) {
    return {json["part"].toInt(), json["file"].toString(), json["member"].toString(), json["sheet"].toString()};
}

QString pieceLabel(const Pieces& pieces, qint64 line) {
    if (pieces.size() < 2 || line <= 0)
        return {};
    const Piece piece = pieces.value(pieceOfLine(line));
    QStringList names;
    for (const auto name : {&Piece::file, &Piece::member, &Piece::sheet}) {
        if (std::ranges::any_of(pieces, [&](const Piece& other) { return other.*name != piece.*name; }))
            names << piece.*name;
    }
    names.removeAll(QString());
    return names.isEmpty() ? piece.file : names.join('/');
}

QString describeLine(const Pieces& pieces, qint64 line) {
    const QString label = pieceLabel(pieces, line);
    return QString::number(lineInPiece(line)) + (label.isEmpty() ? QString() : " (" + label + ')');
}

} // namespace studio
