#include "core/edit/shaping_edits.h"

#include "core/base/json.h"
#include "core/edit/rule_edits.h"
#include "core/infer/proposal.h"
#include "core/read/headers.h"

namespace studio {

namespace {

std::optional<WrittenCode> typedLookupNamed(const WrittenImport& import, const QString& name) {
    for (const WrittenCode& code : import.codes(CodeKind::Lookup)) {
        if (code.name().text().compare(name, Qt::CaseInsensitive) == 0 && code.values().value.isObject())
            return code;
    }
    return std::nullopt;
}

QStringList headersFilledBy(const QJsonValue& step) {
    return step["type"] == "fillDown" ? textsOf(step["fields"]) : QStringList();
}

// The settings of a column that takes all their values: numbers of mixed kinds are decimals, and other mixtures text.
QJsonObject commonSettingsOf(const std::vector<WrittenColumn>& columns) {
    QList<QJsonObject> all;
    for (const WrittenColumn& column : columns) {
        QJsonObject settings = column.json();
        for (const char* key : {"name", "from", "required"})
            settings.remove(key);
        all << settings;
    }
    if (!all.isEmpty() && all.count(all.front()) == all.size())
        return all.front();
    const auto isNumber = [](const WrittenColumn& column) { return isNumeric(column.columnType()); };
    if (!all.isEmpty() && std::ranges::all_of(columns, isNumber))
        return {{"type", nameOf(ColumnType::Decimal)}};
    return {};
}

} // namespace

bool canReplaceValues(const WrittenImport& import, ColumnAt at) {
    const QString name = import.file(at.entry).column(at.index).lookup().text();
    int users = 0;
    for (const WrittenFile& file : import.files()) {
        for (const WrittenColumn& column : file.columns())
            users += column.lookup().text().compare(name, Qt::CaseInsensitive) == 0 ? 1 : 0;
    }
    return name.isEmpty() || (users == 1 && typedLookupNamed(import, name));
}

DefinitionEdit replaceValue(ColumnAt at, const QString& value, const QString& replacement) {
    return [=](const WrittenImport& import) {
        const WrittenColumn column = import.file(at.entry).column(at.index);
        const QJsonValue stored = replacement.isEmpty() ? QJsonValue() : replacement;
        if (const auto lookup = typedLookupNamed(import, column.lookup().text())) {
            QJsonObject values = lookup->values().value.toObject();
            for (const QString& code : values.keys()) {
                if (code.compare(value, Qt::CaseInsensitive) == 0)
                    values.remove(code);
            }
            values[value] = stored;
            return withValue(import, lookup->values().path, values);
        }
        const QString name = unusedName(column.name().text() + "_replacements", import.codeNames(CodeKind::Lookup));
        const WrittenSetting lookups = import.codeList(CodeKind::Lookup);
        QJsonObject json =
            withValue(import, lookups.path,
                      listWith(lookups.value, QJsonObject{{"name", name}, {"values", QJsonObject{{value, stored}}}}));
        json = withValue(WrittenImport(json), column.lookup().path, name);
        return withValue(WrittenImport(json), column.onMiss().path, "keep");
    };
}

bool isFilledDown(const WrittenFile& file, const QString& header) {
    const QJsonArray steps = file.manipulators().value.toArray();
    return std::any_of(steps.begin(), steps.end(), [&](const QJsonValue& step) {
        return comparableHeaders(headersFilledBy(step)).contains(comparableHeader(header));
    });
}

DefinitionEdit setFilledDown(int entry, const QString& header, bool isFilled) {
    return [=](const WrittenImport& import) {
        const WrittenSetting list = import.file(entry).manipulators();
        QJsonArray steps;
        for (const QJsonValue step : list.value.toArray()) {
            QStringList headers = headersFilledBy(step);
            if (headers.removeIf(
                    [&](const QString& one) { return comparableHeader(one) == comparableHeader(header); }) == 0)
                steps << step;
            else if (!headers.isEmpty())
                steps << QJsonObject{{"type", "fillDown"}, {"fields", QJsonArray::fromStringList(headers)}};
        }
        if (isFilled)
            steps << QJsonObject{{"type", "fillDown"}, {"fields", QJsonArray{header}}};
        return withValue(import, list.path, steps.isEmpty() ? QJsonValue(QJsonValue::Undefined) : steps);
    };
}

DefinitionEdit unpivotHeaders(int entry, const Unpivoting& unpivoting) {
    return [=](const WrittenImport& import) {
        const WrittenFile file = import.file(entry);
        const QStringList headers = comparableHeaders(unpivoting.headers);
        QJsonObject json = addStep(entry, {.id = "unpivot"},
                                   {{"fields", QJsonArray::fromStringList(unpivoting.headers)},
                                    {"nameTo", unpivoting.nameTo},
                                    {"valueTo", unpivoting.valueTo}})(import);
        std::vector<WrittenColumn> removed;
        for (int index = int(file.columns().size()) - 1; index >= 0; --index) {
            const QStringList own = comparableHeaders(file.column(index).headers());
            if (std::ranges::any_of(own, [&](const QString& one) { return headers.contains(one); })) {
                removed.push_back(file.column(index));
                json = edited(json, removeColumn({entry, index}));
            }
        }
        const int first = int(file.columns().size() - removed.size());
        json = edited(edited(json, addColumn(entry, unpivoting.nameTo)), addColumn(entry, unpivoting.valueTo));
        const QJsonObject settings = commonSettingsOf(removed);
        for (const QString& key : settings.keys())
            json = (file.column(first + 1).path() / key).replaced(json, settings[key]).toObject();
        // A key that lost a part is no key, so all that describes a row takes its place.
        const auto wasInKey = [&](const WrittenColumn& column) { return file.isInKey(column.name().text()); };
        for (int index = 0; index < first && std::ranges::any_of(removed, wasInKey); ++index) {
            if (!isNumeric(WrittenImport(json).file(entry).column(index).columnType()))
                json = edited(json, setInKey({entry, index}, true));
        }
        return file.policy().isKeyed() ? edited(json, setInKey({entry, first}, true)) : json;
    };
}

} // namespace studio
