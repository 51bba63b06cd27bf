#include "core/triage/row_keys.h"

#include "core/transform/value_converter.h"

namespace studio {

namespace {

QString textOfConstant(const Column& column) {
    return column.constant.toVariant().toString();
}

// A key is typed with or without its constants, which older loads may not have had.
QString withoutConstants(const QString& text, const FilePlan& file) {
    const QStringList parts = text.split(',');
    if (size_t(parts.size()) != file.key.size() || file.keyConstants().size() == file.key.size())
        return text;
    QStringList varying;
    for (qsizetype index = 0; index < parts.size(); ++index) {
        const Column& column = file.columns[size_t(file.key[size_t(index)])];
        if (!column.isConstant())
            varying << parts[index];
        else if (parts[index].trimmed() != textOfConstant(column))
            return text;
    }
    return varying.join(',');
}

std::string encodedKey(const QStringList& parts, const FilePlan& file) {
    if (size_t(parts.size()) != file.key.size())
        return {};
    ByteWriter key;
    Arena arena;
    for (size_t index = 0; index < file.key.size(); ++index) {
        const ColumnType type = file.columns[size_t(file.key[index])].shownType();
        const std::string part = parts[qsizetype(index)].trimmed().toStdString();
        Value value = Value::ofText(part);
        if (type != ColumnType::Text &&
            (part.empty() || ValueConverter({.type = type}).convert(Field(part), value, arena) != Misfit::None))
            return {};
        encodeKeyPart(value, key);
    }
    return std::string(key.view());
}

} // namespace

std::string typedKey(const QString& text, const FilePlan& file, const FilePlan* today) {
    const QString own = withoutConstants(text, today != nullptr && file.keyConstants().empty() ? *today : file);
    const size_t varying = file.key.size() - file.keyConstants().size();
    QStringList parts = varying == 1 ? QStringList{own} : own.split(',');
    for (size_t index = 0; index < file.key.size() && varying > 0 && qsizetype(index) <= parts.size(); ++index) {
        if (const Column& column = file.columns[size_t(file.key[index])]; column.isConstant())
            parts.insert(qsizetype(index), textOfConstant(column));
    }
    return encodedKey(parts, file);
}

std::string keyOfKnownRow(const KnownValues& row, const FilePlan& file) {
    QStringList parts;
    for (const int index : file.key) {
        const Column& column = file.columns[size_t(index)];
        const auto known = row.find(column.name.toLower());
        if (column.isConstant() ? known != row.end() && *known != textOfConstant(column) : known == row.end())
            return {};
        parts << (column.isConstant() ? textOfConstant(column) : *known);
    }
    return encodedKey(parts, file);
}

KnownValues valuesOfKey(const QStringList& parts, const FilePlan& file) {
    KnownValues values;
    for (size_t index = 0; index < std::min(file.key.size(), size_t(parts.size())); ++index)
        values[file.columns[size_t(file.key[index])].name.toLower()] = parts[qsizetype(index)];
    return values;
}

} // namespace studio
