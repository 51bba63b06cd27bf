#include "core/edit/implications.h"

#include "core/base/json.h"
#include "core/edit/expression_advice.h"
#include "core/infer/proposal.h"

namespace studio {
namespace {

// Sets values without implying any more.
class Amendment {
public:
    explicit Amendment(QJsonObject& json) : m_json(json) {}

    void set(const JsonPath& path, const QJsonValue& value) { m_json = path.replaced(m_json, value).toObject(); }
    void drop(const JsonPath& path) { set(path, QJsonValue::Undefined); }
    QJsonValue at(const JsonPath& path) const { return path.in(m_json); }
    bool has(const JsonPath& path) const { return !at(path).isUndefined(); }

private:
    QJsonObject& m_json;
};

bool scheduleUses(const WrittenPart& schedule, const QString& key) {
    return key == "type" || scheduleKeysOf(schedule.json()["type"].toString()).contains(key);
}

bool columnUses(const WrittenColumn& column, const JsonPath& path) {
    const ColumnType type = column.columnType();
    if (path == column.scale().path)
        return type == ColumnType::Decimal;
    if (path == column.round().path)
        return type == ColumnType::Decimal || type == ColumnType::Integer;
    const QString key = path.parent() == column.path() ? path.key() : QString();
    if (key == "timeZone")
        return type == ColumnType::DateTime;
    if (key == "negative")
        return isNumeric(type);
    if (key == "percent" || key == "impliedDecimals")
        return type == ColumnType::Decimal || type == ColumnType::Real;
    if (key == "trueValues" || key == "falseValues")
        return type == ColumnType::Boolean;
    if (key == "normalize")
        return column.json().contains(key) || type == ColumnType::Text;
    if (path == column.dateFormat().path)
        return isTemporal(type) || column.json().contains("reference");
    return path != column.onMiss().path || column.lookup().isSet();
}

bool fileUses(const WrittenImport& import, const WrittenFile& file, const JsonPath& path) {
    const int entry = path.indexIn(import.fileList().path);
    const ModePolicy policy = file.policy();
    if (path == file.sameFile().path)
        return entry > 0;
    if (path == file.pattern().path || path == file.parts().path)
        return !file.sameFile().value.toBool();
    if (path.parent() == file.history().path())
        return policy.usesSetting("history") && (path.key() == "table" || file.history().json().contains("table"));
    if (path.parent() != file.restatedPart().path())
        return policy.usesSetting(path.key());
    const QJsonObject part = file.restatedPart().json();
    const bool hasRival =
        path.key() == "range" ? part.contains("values") || part.contains("of") : part.contains("range");
    return policy.usesSetting("scopeFromFile") && !hasRival && (path.key() != "of" || entry > 0);
}

void fitFileToMode(const WrittenFile& file, Amendment& amendment) {
    QList<JsonPath> paths{file.stamps().path() / "addedAt"};
    for (const char* key : {"key", "markDeleted", "unknownKeys", "scopeFromFile", "history"})
        paths << file.path() / key;
    for (const WrittenColumn& column : file.columns())
        paths << column.path() / "onUpdate";
    for (const JsonPath& path : paths) {
        if (!file.policy().usesSetting(path.key()) && amendment.has(path))
            amendment.drop(path);
    }
}

void fitScheduleToType(const WrittenPart& schedule, Amendment& amendment) {
    const QJsonObject starters{{"at", "02:30"}, {"minutes", 60}, {"day", 1}};
    for (const QString& key : schedule.json().keys() + starters.keys()) {
        if (!scheduleUses(schedule, key))
            amendment.drop(schedule.path() / key);
        else if (!schedule.json().contains(key))
            amendment.set(schedule.path() / key, starters[key]);
    }
}

void fitFormatToType(const WrittenFormat& format, Amendment& amendment) {
    const Settings settings = WrittenFormat::settingsOfType(format.type());
    if (!settings.front().choices.contains(format.type()))
        return;
    for (const QString& key : format.json().keys()) {
        if (findSetting(settings, key) == nullptr)
            amendment.drop(format.path() / key);
    }
}

void fitColumnToType(const WrittenColumn& column, Amendment& amendment) {
    for (const QString& key : column.json().keys()) {
        if (key != "onMiss" && !columnUses(column, column.path() / key))
            amendment.drop(column.path() / key);
    }
    if (column.columnType() == ColumnType::Decimal && !column.scale().isSet())
        amendment.drop(column.round().path);
}

void followRenaming(const WrittenFile& file, const WrittenColumn& column, const QJsonValue& oldName,
                    Amendment& amendment) {
    // Without "from", the name also said which header to read.
    if (!column.from().isSet() && !column.expression().isSet() && !column.json().contains("value") &&
        oldName.isString())
        amendment.set(column.from().path, oldName);
    for (const JsonPath& path : {file.key().path, file.history().path() / "columns",
                                 file.restatedPart().path() / "values", file.restatedPart().path() / "range"}) {
        QStringList names = textsOf(amendment.at(path));
        const auto named = std::ranges::find_if(
            names, [&](const QString& name) { return name.compare(oldName.toString(), Qt::CaseInsensitive) == 0; });
        if (named == names.end())
            continue;
        *named = column.name().text();
        amendment.set(path, path.key() == "range" ? QJsonValue(*named) : QJsonArray::fromStringList(names));
    }
}

// While two columns share the name, nobody can say which one an expression means.
void renameInExpressions(const WrittenFile& file, const QString& from, const QString& to, Amendment& amendment) {
    if (file.columnNames().contains(from, Qt::CaseInsensitive))
        return;
    for (const WrittenSetting& list : {file.columnList(), file.manipulators(), file.litmusTests(), file.warningTests(),
                                       file.changeTests(), file.postRowProcessors()}) {
        for (int index = 0; index < list.value.toArray().size(); ++index) {
            if (const JsonPath path = list.path / index / "expression"; amendment.at(path).isString())
                amendment.set(path, withColumnRenamed(amendment.at(path).toString(), from, to));
        }
    }
}

void amendColumn(const WrittenFile& file, const WrittenColumn& column, const JsonPath& path, const QJsonValue& oldValue,
                 Amendment& amendment) {
    const QList<JsonPath> origins{column.from().path, column.expression().path, column.path() / "value"};
    if (path == column.type().path) {
        fitColumnToType(column, amendment);
    } else if (origins.contains(path) && amendment.has(path)) {
        for (const JsonPath& origin : origins) {
            if (origin != path)
                amendment.drop(origin);
        }
    } else if (path == column.name().path) {
        followRenaming(file, column, oldValue, amendment);
        renameInExpressions(file, oldValue.toString(), column.name().text(), amendment);
    }
}

int indexOfDiff(const QJsonValue& steps) {
    const QJsonArray list = steps.toArray();
    const auto found =
        std::find_if(list.begin(), list.end(), [](const QJsonValue& step) { return step["type"] == "EnterworksDiff"; });
    return found == list.end() ? -1 : int(found - list.begin());
}

// EnterworksDiff gives a delta. Without it the files are whole again, and have no remove rows to delete by.
void fitFileToDiff(const WrittenFile& file, bool hadDiff, const QString& importName, Amendment& amendment) {
    const int index = indexOfDiff(file.preProcessors().value);
    if (index < 0 && hadDiff && file.policy().hasRemoveRows())
        amendment.drop(file.mode().path);
    if (index < 0 || hadDiff)
        return;
    amendment.set(file.preProcessors().path / index / "workDirectory",
                  "work/" + importName + '/' + file.table().text());
    const auto readsDeltas = [](const QString& mode) { return ModePolicy(modeNamed(mode)).hasRemoveRows(); };
    if (file.table().isSet() && file.policy().absenceDeletes())
        amendment.set(file.mode().path, *std::ranges::find_if(modeNames(), readsDeltas));
}

void amendFile(const WrittenImport& import, const WrittenFile& file, const JsonPath& path, const QJsonValue& oldValue,
               Amendment& amendment) {
    if (const auto column = file.columnAround(path)) {
        amendColumn(file, *column, path, oldValue, amendment);
    } else if (path == file.format().path() / "type") {
        fitFormatToType(file.format(), amendment);
    } else if (path == file.preProcessors().path) {
        fitFileToDiff(file, indexOfDiff(oldValue) >= 0, import.name().text(), amendment);
    } else if (path == file.mode().path) {
        fitFileToMode(file, amendment);
    } else if (path == file.sameFile().path && file.sameFile().value.toBool()) {
        amendment.drop(file.pattern().path);
        amendment.drop(file.parts().path);
    } else if (path == file.history().path() / "table" && !amendment.has(path)) {
        amendment.drop(file.history().path());
    }
}

} // namespace

void addImplications(const JsonPath& path, const QJsonValue& oldValue, QJsonObject& json) {
    const WrittenImport import(json);
    Amendment amendment(json);
    if (const auto file = import.fileAround(path))
        amendFile(import, *file, path, oldValue, amendment);
    else if (path == import.schedule().path() / "type")
        fitScheduleToType(import.schedule(), amendment);
    else if (path == import.remote().path() / "afterLoad" && amendment.at(path) != "move")
        amendment.drop(import.remote().path() / "moveTo");
    else if (path == import.sharedFormat().path() / "type")
        fitFormatToType(import.sharedFormat(), amendment);
    else if (path == import.name().path && import.file(0).table().value == snakeCase(oldValue.toString()))
        amendment.set(import.file(0).table().path, snakeCase(import.name().text()));
}

bool hasEffect(const WrittenImport& import, const JsonPath& path) {
    const auto file = import.fileAround(path);
    if (!file)
        return path.parent() != import.schedule().path() || scheduleUses(import.schedule(), path.key());
    const auto column = file->columnAround(path);
    return column ? columnUses(*column, path) && file->policy().usesSetting(path.key()) : fileUses(import, *file, path);
}

} // namespace studio
