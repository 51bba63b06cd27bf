#pragma once

#include <QJsonObject>
#include <QStringList>

namespace studio {

// A record's `line` also says which piece it is in, so that one number orders and finds the rows of a whole file.
// In the first piece it is the plain line. Split it before a person sees it.
constexpr int bitsOfALine = 40;
constexpr qint64 lineInPiece(qint64 line) {
    return line & ((qint64(1) << bitsOfALine) - 1);
}
constexpr qsizetype pieceOfLine(qint64 line) {
    return qsizetype(line >> bitsOfALine);
}
constexpr qint64 startOfPiece(qsizetype piece) {
    return qint64(piece) << bitsOfALine;
}

// One table among those that read as one file: a part in a folder, a member of an archive, a sheet, or all three.
struct Piece {
    int part = 0;   // among the file's parts
    QString file;   // that part's name
    QString member; // its path in the archive
    QString sheet;
    QStringList headers; // its own; history does not keep them

    // What source.file gives.
    QString fileName() const { return member.isEmpty() ? file : member.section('/', -1); }
    // The settings that read it alone.
    QJsonObject narrowed(QJsonObject format) const;
    QJsonObject toStored() const;
    static Piece fromStored(const QJsonObject& json);
};
using Pieces = QList<Piece>;

// What tells the line's piece from the others, such as "2.csv". Empty unless there are several.
QString pieceLabel(const Pieces& pieces, qint64 line);
// "3", or "3 (2.csv)".
QString describeLine(const Pieces& pieces, qint64 line);

} // namespace studio
