#include "core/definition/table_settings.h"

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/definition/schema.h"
#include "core/definition/settings_json.h"

#include <QJsonArray>
#include <numeric>

namespace studio {

namespace {

bool isSameName(const QString& one, const QString& other) {
    return one.compare(other, Qt::CaseInsensitive) == 0;
}

void refuseUnlessModeUses(const FilePlan& file, const QJsonObject& written, const QString& place, const QString& key) {
    if (!written.contains(key) || file.policy().usesSetting(key))
        return;
    QStringList modes = modeNames();
    modes.removeIf([&](const QString& mode) { return !ModePolicy(modeNamed(mode)).usesSetting(key); });
    refuseSetting(place, key,
                  Text::tr("Mode %1 cannot use %2. Remove it, or choose one of these modes: %3.")
                      .arg(nameOf(file.mode), nameOfSetting(key), modes.join(", ")));
}

std::vector<int> columnsNamed(const FilePlan& file, const QStringList& names, const QString& place,
                              const QString& key) {
    std::vector<int> columns;
    for (const QString& name : names) {
        const int index = file.columnIndex(name);
        if (index < 0)
            refuseSetting(place, key, Text::tr("%1 is not one of the columns.").arg(quoted(name)));
        if (std::ranges::count(columns, index) > 0)
            refuseSetting(place, key, Text::tr("%1 appears twice.").arg(quoted(name)));
        columns.push_back(index);
    }
    return columns;
}

// The table's value may differ from the file's in such a column, so it cannot say which row is meant.
void refuseUnlessFileOwns(const FilePlan& file, const std::vector<int>& columns, const QString& user) {
    for (const int index : columns) {
        const Column& column = file.columns[size_t(index)];
        if (column.onUpdate != OnUpdate::Overwrite || column.takesTableDefault)
            refuseSetting(column.place, column.takesTableDefault ? "onEmpty" : "onUpdate",
                          Text::tr("%1 is part of %2, so the table must have the file's value in it.")
                              .arg(quoted(column.name), nameOfSetting(user)));
    }
}

void readStamps(FilePlan& file, const QJsonObject& json) {
    const QString place = placeOf(file.place, "stamps");
    refuseUnlessModeUses(file, json, place, "addedAt");
    QStringList taken{file.markDeleted};
    for (const auto& [key, owner] :
         {std::pair("addedAt", Owner::AddedAt), {"changedAt", Owner::ChangedAt}, {"load", Owner::LoadNumber}}) {
        const QString name = json[key].toString();
        if (name.isEmpty())
            continue;
        if (file.columnIndex(name) >= 0 || taken.contains(name, Qt::CaseInsensitive))
            refuseSetting(place, key, Text::tr("Two columns are named %1.").arg(quoted(name)));
        taken << name;
        file.stamps.push_back({name, owner});
    }
}

void readRestatedPart(FilePlan& file, const QJsonObject& json) {
    const QString place = placeOf(file.place, "scopeFromFile");
    const bool isRange = !json["range"].toString().isEmpty();
    const QStringList values = textsOf(json["values"]);
    if (isRange ? !values.isEmpty() || json.contains("of") : values.isEmpty() && !json.contains("of"))
        refuseSetting(file.place, "scopeFromFile",
                      Text::tr("\"scopeFromFile\" needs either \"values\" or \"range\". \"of\" goes with \"values\"."));
    const QString key = isRange ? "range" : "values";
    file.restated = {columnsNamed(file, textsOf(json[key]), place, key), isRange};
    if (!isRange)
        return;
    const Column& column = file.columns[size_t(file.restated->columns.front())];
    if (column.reference || column.type == ColumnType::Json || column.type == ColumnType::Boolean)
        refuseSetting(place, key,
                      Text::tr("The values of %1 have no order, so they have no range.").arg(quoted(column.name)));
}

void readHistory(FilePlan& file, const QJsonObject& json) {
    const QString place = placeOf(file.place, "history");
    std::vector<int> columns(file.columns.size());
    std::iota(columns.begin(), columns.end(), 0);
    if (const auto chosen = columnsNamed(file, textsOf(json["columns"]), place, "columns"); !chosen.empty())
        std::erase_if(
            columns, [&](int one) { return std::ranges::count(chosen, one) + std::ranges::count(file.key, one) == 0; });
    for (const int index : columns) {
        const QString& name = file.columns[size_t(index)].name;
        if (QStringList{VersionTable::validFrom, VersionTable::validTo, VersionTable::load}.contains(
                name, Qt::CaseInsensitive))
            refuseSetting(file.place, "history",
                          Text::tr("A history table has a column %1 of its own. Give the mapped one another name, or "
                                   "leave it out with \"columns\".")
                              .arg(quoted(name)));
    }
    file.history = {json["table"].toString(), columns, place};
}

// A parent's rows must be written before the ids that its children store are known.
void checkParentComesFirst(const Definition& definition, const FilePlan& file, const Reference& reference) {
    const int index = definition.indexOfTable(reference.table);
    if (index < 0 || definition.files[size_t(index)].entry < file.entry)
        return;
    std::vector<QStringList> paths{{file.table, definition.files[size_t(index)].table}};
    QStringList seen;
    for (size_t next = 0; next < paths.size(); ++next) {
        const QStringList path = paths[next];
        if (path.back() == file.table)
            refuseSetting(reference.place, "table",
                          Text::tr("The references form a cycle, so no table could be written first: %1.")
                              .arg(path.join(u" → ")));
        if (seen.contains(path.back()))
            continue;
        seen << path.back();
        for (const Column& column : definition.files[size_t(definition.indexOfTable(path.back()))].columns) {
            if (const int parent = column.reference ? definition.indexOfTable(column.reference->table) : -1;
                parent >= 0)
                paths.push_back(path + QStringList{definition.files[size_t(parent)].table});
        }
    }
    refuseSetting(
        reference.place, "table",
        Text::tr("A later entry of \"files\" loads %1. List parents before children.").arg(quoted(reference.table)));
}

void relateToParent(const Definition& definition, FilePlan& file, const QString& table) {
    const QString place = placeOf(file.place, "scopeFromFile");
    RestatedPart& part = *file.restated;
    part.parent = definition.indexOfTable(table);
    if (part.parent < 0 || definition.files[size_t(part.parent)].entry >= file.entry)
        refuseSetting(place, "of", Text::tr("No earlier entry of \"files\" loads %1.").arg(quoted(table)));
    std::vector<int> referring;
    for (int index = 0; index < std::ssize(file.columns); ++index) {
        const auto& reference = file.columns[size_t(index)].reference;
        if (reference && isSameName(reference->table, table) &&
            (part.columns.empty() || part.columns == std::vector{index}))
            referring.push_back(index);
    }
    if (referring.size() != 1)
        refuseSetting(place, "of",
                      Text::tr("With \"of\", \"values\" names the one column that has a \"reference\" to %1.")
                          .arg(quoted(table)));
    part.columns = referring;
    const FilePlan& parent = definition.files[size_t(part.parent)];
    if (!parent.policy().isKeyed())
        refuseSetting(place, "of", Text::tr("The entry that loads %1 needs a mode with a key.").arg(quoted(table)));
}

void checkHistoryTableIsOwn(const Definition& definition, const FilePlan& file) {
    const auto isRival = [&](const FilePlan& other) {
        return isSameName(other.table, file.history->table) ||
               (&other != &file && other.history && isSameName(other.history->table, file.history->table));
    };
    if (std::ranges::any_of(definition.files, isRival))
        refuseSetting(file.place, "history",
                      Text::tr("This import writes %1 already. A history needs a table of its own.")
                          .arg(quoted(file.history->table)));
}

} // namespace

void refuseSetting(const QString& place, const QString& key, const QString& cause) {
    fail(ErrorKind::Definition, placeOf(place, key), cause, key);
}

void readReference(Column& column, const QJsonObject& written) {
    if (!written.contains("reference"))
        return;
    const QJsonObject json = written["reference"].toObject();
    Reference& reference = column.reference.emplace(Reference{.table = json["table"].toString(),
                                                              .match = textsOf(json["match"]),
                                                              .take = json["take"].toString(),
                                                              .where = json["where"].toString(),
                                                              .creates = json["create"].toBool(),
                                                              .place = placeOf(column.place, "reference")});
    if (reference.match.size() == 1)
        return;
    if (column.from.headers.size() != reference.match.size())
        refuseSetting(column.place, "from",
                      Text::tr("The reference matches on %1 columns, so \"from\" must list as many headers.")
                          .arg(reference.match.size()));
    for (const QString& header : column.from.headers.sliced(1))
        reference.laterParts.push_back({{header}});
    column.from.headers.resize(1);
}

void readTableSettings(FilePlan& file, const QJsonObject& written) {
    for (const char* key : {"unknownKeys", "scopeFromFile", "history"})
        refuseUnlessModeUses(file, written, file.place, key);
    // Version 0.1 let the other modes with a key have it.
    if (!file.policy().addsRows())
        refuseUnlessModeUses(file, written, file.place, "markDeleted");
    for (const Column& column : file.columns) {
        if (column.onUpdate != OnUpdate::Overwrite)
            refuseUnlessModeUses(file, {{"onUpdate", true}}, column.place, "onUpdate");
    }
    refuseUnlessFileOwns(file, file.key, "key");
    for (const int index : file.keyConstants()) {
        const Column& column = file.columns[size_t(index)];
        if (column.reference || !column.lookup.isEmpty() || column.constant.toString("-").trimmed().isEmpty())
            refuseSetting(
                column.place, "value",
                Text::tr("A constant in the key says which rows are this import's. Give it as the table has it: "
                         "not empty, and with no \"lookup\" or \"reference\"."));
    }
    file.filtersUnknownKeys = written["unknownKeys"] == "filter";
    readStamps(file, written["stamps"].toObject());
    if (written.contains("scopeFromFile"))
        readRestatedPart(file, written["scopeFromFile"].toObject());
    if (written.contains("history"))
        readHistory(file, objectOf(*findSetting(fileSettings(), "history"), written["history"]));
}

void relateFiles(Definition& definition, const QList<QJsonObject>& written) {
    for (FilePlan& file : definition.files) {
        for (const Column& column : file.columns) {
            if (column.reference)
                checkParentComesFirst(definition, file, *column.reference);
        }
        if (const QJsonValue parent = written[qsizetype(file.entry)]["scopeFromFile"]["of"]; parent.isString())
            relateToParent(definition, file, parent.toString());
        if (file.restated)
            refuseUnlessFileOwns(file, file.restated->columns, "scopeFromFile");
        if (file.history)
            checkHistoryTableIsOwn(definition, file);
    }
}

} // namespace studio
