#include "core/edit/column_edits.h"

#include "core/base/json.h"
#include "core/infer/proposal.h"

namespace studio {
namespace {

using ColumnSetting = WrittenSetting (WrittenColumn::*)() const;

WrittenSetting settingAt(const WrittenImport& import, ColumnAt at, ColumnSetting setting) {
    return (import.file(at.entry).column(at.index).*setting)();
}

DefinitionEdit setInColumn(ColumnAt at, ColumnSetting setting, const QJsonValue& value) {
    return [=](const WrittenImport& import) { return withValue(import, settingAt(import, at, setting).path, value); };
}

DefinitionEdit addInColumn(ColumnAt at, ColumnSetting setting, const QString& text) {
    return [=](const WrittenImport& import) {
        const WrittenSetting list = settingAt(import, at, setting);
        return withValue(import, list.path, listWith(list.value, text));
    };
}

DefinitionEdit appendColumn(int entry, const QString& name, const QJsonObject& settings) {
    return [=](const WrittenImport& import) {
        const WrittenFile file = import.file(entry);
        QJsonObject column = settings;
        column["name"] = unusedName(name, file.columnNames());
        return withValue(import, file.columnList().path, listWith(file.columnList().value, column));
    };
}

} // namespace

DefinitionEdit addColumn(int entry, const QString& header) {
    const QString name = snakeCase(header);
    return appendColumn(entry, name.isEmpty() ? "column" : name,
                        header.isEmpty() ? QJsonObject() : QJsonObject{{"from", header}});
}

DefinitionEdit addComputedColumn(int entry) {
    return appendColumn(entry, "computed", {{"expression", "NULL"}});
}

DefinitionEdit addConstantColumn(int entry) {
    return appendColumn(entry, "constant", {{"value", ""}});
}

DefinitionEdit addSourceColumn(int entry, const QString& part) {
    return appendColumn(entry, part, {{"expression", "source." + part}});
}

DefinitionEdit removeColumn(ColumnAt at) {
    return [at](const WrittenImport& import) {
        const WrittenSetting list = import.file(at.entry).columnList();
        return withValue(WrittenImport(setInKey(at, false)(import)), list.path, listWithout(list.value, at.index));
    };
}

DefinitionEdit moveColumn(ColumnAt at, int to) {
    return [at, to](const WrittenImport& import) {
        const WrittenSetting list = import.file(at.entry).columnList();
        return withValue(import, list.path, listWithMove(list.value, at.index, to));
    };
}

DefinitionEdit renameColumn(ColumnAt at, const QString& name) {
    return setInColumn(at, &WrittenColumn::name, name);
}

DefinitionEdit setColumnType(ColumnAt at, ColumnType type) {
    return setInColumn(at, &WrittenColumn::type,
                       type == ColumnType::Text ? QJsonValue(QJsonValue::Undefined) : nameOf(type));
}

DefinitionEdit setInKey(ColumnAt at, bool isKey) {
    return [at, isKey](const WrittenImport& import) {
        const WrittenFile file = import.file(at.entry);
        const QString name = file.column(at.index).name().text();
        if (file.isInKey(name) == isKey)
            return import.json();
        QStringList key = textsOf(file.key().value);
        key.removeIf([&](const QString& part) { return part.compare(name, Qt::CaseInsensitive) == 0; });
        if (isKey)
            key << name;
        return withValue(import, file.key().path,
                         key.isEmpty() ? QJsonValue(QJsonValue::Undefined) : QJsonArray::fromStringList(key));
    };
}

DefinitionEdit setSourceHeaders(ColumnAt at, const QStringList& headers) {
    return setInColumn(at, &WrittenColumn::from,
                       headers.size() == 1 ? QJsonValue(headers.front()) : QJsonArray::fromStringList(headers));
}

DefinitionEdit roundColumn(ColumnAt at) {
    return setInColumn(at, &WrittenColumn::round, true);
}

DefinitionEdit setDateFormat(ColumnAt at, const QString& pattern) {
    return setInColumn(at, &WrittenColumn::dateFormat, pattern);
}

DefinitionEdit addNullValue(ColumnAt at, const QString& placeholder) {
    return addInColumn(at, &WrittenColumn::nullValues, placeholder);
}

DefinitionEdit addStrippedText(ColumnAt at, const QString& unit) {
    return addInColumn(at, &WrittenColumn::strip, unit);
}

DefinitionEdit addToColumnList(ColumnAt at, const QString& setting, const QString& text) {
    return [=](const WrittenImport& import) {
        const WrittenColumn column = import.file(at.entry).column(at.index);
        return withValue(import, column.path() / setting, listWith(column.json()[setting], text));
    };
}

DefinitionEdit readAsPercent(ColumnAt at) {
    return [=](const WrittenImport& import) {
        return withValue(import, import.file(at.entry).column(at.index).path() / "percent", true);
    };
}

} // namespace studio
