#include "core/definition/definition.h"

#include "core/base/json.h"
#include "core/base/stored_version.h"
#include "core/base/text.h"
#include "core/definition/schema.h"
#include "core/definition/settings_json.h"
#include "core/definition/sub_plan.h"
#include "core/definition/table_settings.h"
#include "core/definition/time_zone.h"

#include <QRegularExpression>

#include <algorithm>

namespace studio {
namespace {

template <class Enum>
Enum chosen(const QJsonObject& object, const Settings& settings, const QString& key) {
    return Enum(findSetting(settings, key)->choices.indexOf(object[key].toString()));
}

// Reads each object of the list under `key` with read(object, place).
template <class Read>
auto readList(const QJsonObject& parent, const QString& place, const QString& key, Read read) {
    std::vector<std::invoke_result_t<Read, QJsonObject, QString>> all;
    for (const QJsonValue entry : parent[key].toArray()) {
        QJsonObject object = entry.toObject();
        const QString at = object.take(writtenAtKey).toString(placeOf(placeOf(place, key), qsizetype(all.size())));
        all.push_back(read(object, at));
    }
    return all;
}

std::vector<Step> readSteps(const QJsonObject& parent, const QString& place, const QString& key, ExtensionKind kind,
                            const Descriptors& extensions) {
    return readList(parent, place, key, [&](const QJsonObject& json, const QString& at) {
        const QString type = json["type"].toString();
        return Step{type, withFallbacks(json, findDescriptor(extensions, kind, type)->arguments), at};
    });
}

void checkColumn(const Column& column, const QJsonObject& written) {
    const auto onlyFor = [&](const QString& key, bool applies, const QString& types) {
        if (written.contains(key) && !applies)
            refuseSetting(column.place, key,
                          Text::tr("%1 is for columns of type %2, and %3 is of type %4.")
                              .arg(nameOfSetting(key), types, quoted(column.name), nameOf(column.type)));
    };
    onlyFor("scale", column.type == ColumnType::Decimal, "decimal");
    // A reference may match on a date.
    onlyFor("format", isTemporal(column.type) || column.reference, "date, datetime, time");
    onlyFor("negative", isNumeric(column.type), "integer, decimal, real");
    for (const char* key : {"percent", "impliedDecimals"})
        onlyFor(key, column.type == ColumnType::Decimal || column.type == ColumnType::Real, "decimal, real");
    for (const char* key : {"trueValues", "falseValues"})
        onlyFor(key, column.type == ColumnType::Boolean, "boolean");
    if (column.isPercent && column.strip.contains("%"))
        refuseSetting(column.place, "percent",
                      Text::tr("15% is 0.15 with \"percent\", and 15 if \"strip\" has %. Choose one."));
    for (const QString& word : column.trueValues) {
        if (column.falseValues.contains(word, Qt::CaseInsensitive))
            refuseSetting(column.place, "falseValues", Text::tr("%1 cannot be both true and false.").arg(quoted(word)));
    }
    onlyFor("timeZone", column.type == ColumnType::DateTime, "datetime");
    if (written.contains("timeZone") && !isTimeZone(column.timeZone))
        refuseSetting(column.place, "timeZone", describeUnknownTimeZone(column.timeZone));
    if (column.isConstant() && (written.contains("from") || !column.expression.isEmpty()))
        refuseSetting(column.place, "value",
                      Text::tr("A column with a \"value\" has no \"from\" and no \"expression\"."));
    if (column.takesTableDefault && (column.required || !column.defaultValue.isUndefined()))
        refuseSetting(
            column.place, "onEmpty",
            Text::tr("A column with \"required\" or a \"default\" is never left empty for the table's default."));
    if (written.contains("from") && !column.expression.isEmpty())
        refuseSetting(column.place, "from", Text::tr("A column has \"from\" or \"expression\", not both."));
    if (column.round && column.type != ColumnType::Integer && !column.scale)
        refuseSetting(column.place, "round",
                      Text::tr("\"round\" needs an integer column, or a decimal one with a \"scale\"."));
}

Column readColumn(const QJsonObject& written, const QString& place) {
    const QJsonObject json = withFallbacks(written, columnSettings());
    Column column{.name = json["name"].toString(),
                  .expression = json["expression"].toString(),
                  .type = chosen<ColumnType>(json, columnSettings(), "type"),
                  .required = json["required"].toBool(),
                  .trim = json["trim"].toBool(),
                  .round = json["round"].toBool(),
                  .formats = textsOf(json["format"]),
                  .nullValues = textsOf(json["nullValues"]),
                  .strip = textsOf(json["strip"]),
                  .defaultValue = json["default"],
                  .lookup = json["lookup"].toString(),
                  .onMiss = chosen<OnMiss>(json, columnSettings(), "onMiss"),
                  .constant = json["value"],
                  .timeZone = json["timeZone"].toString(),
                  .negativeMarks = textsOf(json["negative"]),
                  .isPercent = json["percent"].toBool(),
                  .impliedDecimals = json["impliedDecimals"].toInt(),
                  .trueValues = textsOf(json["trueValues"]),
                  .falseValues = textsOf(json["falseValues"]),
                  .normalizes = json["normalize"].toBool(),
                  .onUpdate = chosen<OnUpdate>(json, columnSettings(), "onUpdate"),
                  .takesTableDefault = json["onEmpty"] == "tableDefault",
                  .place = place};
    if (json["from"].isDouble())
        column.from.position = json["from"].toInt();
    else if (!column.isConstant())
        column.from.headers = json.contains("from") ? textsOf(json["from"]) : QStringList{column.name};
    if (json.contains("scale"))
        column.scale = json["scale"].toInt();
    readReference(column, written);
    checkColumn(column, written);
    return column;
}

RowTest readTest(const QJsonObject& json, const QString& place) {
    const QString expression = json["expression"].toString();
    const QString reason = json["reason"].toString();
    return {expression, reason.isEmpty() ? Text::tr("Fails the test %1").arg(expression) : reason, place,
            json["onFail"] == "warn"};
}

ControlTotal readControlTotal(const QJsonObject& json, const QString& place) {
    ControlTotal total{json["pattern"].toString(), json["field"].toString(), json["in"] == "name",
                       json["sum"].toString(), place};
    if (total.pattern.isEmpty() == total.field.isEmpty())
        refuseSetting(place, "pattern", Text::tr("A control total needs exactly one of \"pattern\" and \"field\"."));
    if (total.pattern.isEmpty() && total.isInName)
        refuseSetting(place, "in", Text::tr("A figure in the file's name needs a \"pattern\"."));
    const QRegularExpression pattern(total.pattern);
    if (!pattern.isValid())
        refuseSetting(
            place, "pattern",
            Text::tr("%1 is not a regular expression: %2.").arg(quoted(total.pattern), pattern.errorString()));
    if (total.field.isEmpty() && pattern.captureCount() == 0)
        refuseSetting(place, "pattern", Text::tr("%1 needs parentheses around the figure.").arg(quoted(total.pattern)));
    return total;
}

void checkControlTotal(const FilePlan& file, const ControlTotal& total) {
    if (total.sum.isEmpty())
        return;
    const int index = file.columnIndex(total.sum);
    if (index < 0)
        refuseSetting(total.place, "sum", Text::tr("%1 is not one of the columns.").arg(quoted(total.sum)));
    if (!file.columns[size_t(index)].isRead())
        refuseSetting(
            total.place, "sum",
            Text::tr("%1 is computed. A control total adds up a column that the file has.").arg(quoted(total.sum)));
}

void readKey(FilePlan& file, const QStringList& names) {
    if (file.policy().isKeyed() && names.isEmpty())
        refuseSetting(
            file.place, "key",
            Text::tr("Mode %1 needs a \"key\": the columns that tell one row from another.").arg(nameOf(file.mode)));
    if (!file.policy().isKeyed() && !names.isEmpty())
        refuseSetting(file.place, "key",
                      Text::tr("Mode %1 has no \"key\". Remove it, or choose another mode.").arg(nameOf(file.mode)));
    for (const QString& name : names) {
        const int index = file.columnIndex(name);
        if (index < 0)
            refuseSetting(file.place, "key", Text::tr("%1 is not one of the columns.").arg(quoted(name)));
        if (std::ranges::count(file.key, index) > 0)
            refuseSetting(file.place, "key", Text::tr("%1 appears twice.").arg(quoted(name)));
        file.key.push_back(index);
    }
}

void checkFile(const FilePlan& file, const Descriptors& extensions) {
    for (const Column& column : file.columns) {
        if (&file.columns[size_t(file.columnIndex(column.name))] != &column)
            refuseSetting(column.place, "name", Text::tr("Two columns are named %1.").arg(quoted(column.name)));
    }
    if (file.policy().marksDeletes() && file.columnIndex(file.markDeleted) >= 0)
        refuseSetting(file.place, "markDeleted",
                      Text::tr("%1 is a mapped column; choose another name.").arg(quoted(file.markDeleted)));
    if (file.policy().marksDeletes() && !file.policy().isKeyed())
        refuseSetting(file.place, "markDeleted", Text::tr("\"markDeleted\" needs a mode with a key."));
    if (!file.changeTests.empty() && !file.policy().isKeyed())
        refuseSetting(file.place, "changeTests", Text::tr("\"changeTests\" needs a mode with a key."));
    for (const ControlTotal& total : file.controlTotals)
        checkControlTotal(file, total);
    for (const Step& step : file.manipulators) {
        if (file.policy().hasRemoveRows() &&
            !findDescriptor(extensions, ExtensionKind::Manipulator, step.type)->supportsIncrementals)
            refuseSetting(
                step.place, "type",
                Text::tr("%1 needs the whole file, so it cannot be used in mode delta.").arg(quoted(step.type)));
    }
}

void checkTableless(const FilePlan& file, const QJsonObject& written) {
    const QStringList allowed{"pattern", "sameFile", "format", "preProcessors"};
    const QStringList keys = written.keys();
    if (file.preProcessors.empty() ||
        !std::ranges::all_of(keys, [&](const QString& key) { return allowed.contains(key); }))
        refuseSetting(
            file.place, "table",
            Text::tr("\"table\" is required, unless the entry has \"preProcessors\" and at most a \"pattern\" and a "
                     "\"format\" besides."));
}

FilePlan readFile(const QJsonObject& written, const QString& place, const Descriptors& extensions) {
    const QJsonObject json = withFallbacks(written, fileSettings());
    FilePlan file{.sameFile = json["sameFile"].toBool(),
                  .hasParts = json["parts"].toBool(),
                  .pattern = json["pattern"].toString(),
                  .format = json["format"].toObject(),
                  .preProcessors = readSteps(json, place, "preProcessors", ExtensionKind::PreProcessor, extensions),
                  .table = json["table"].toString(),
                  .mode = chosen<Mode>(json, fileSettings(), "mode"),
                  .columns = readList(json, place, "columns", readColumn),
                  .duplicates = chosen<Duplicates>(json, fileSettings(), "duplicates"),
                  .scope = json["scope"].toString(),
                  .markDeleted = json["markDeleted"].toString(),
                  .statusColumn = json["statusColumn"].toString(),
                  .manipulators = readSteps(json, place, "manipulators", ExtensionKind::Manipulator, extensions),
                  .litmusTests = readList(json, place, "litmusTests", readTest),
                  .warningTests = readList(json, place, "warningTests", readTest),
                  .changeTests = readList(json, place, "changeTests", readTest),
                  .controlTotals = readList(json, place, "controlTotals", readControlTotal),
                  .postRowProcessors =
                      readSteps(json, place, "postRowProcessors", ExtensionKind::PostRowProcessor, extensions),
                  .place = place};
    if (file.pattern.isEmpty() || file.pattern.contains('/'))
        refuseSetting(place, "pattern",
                      Text::tr("%1 must be a file's name, such as *.csv. Its folder is \"source.folder\".")
                          .arg(quoted(file.pattern)));
    if (file.sameFile && place == placeOf("files", 0))
        refuseSetting(place, "sameFile", Text::tr("No entry stands before this one."));
    if (file.hasParts && file.sameFile)
        refuseSetting(place, "parts", Text::tr("Set \"parts\" on the entry whose file this one reads."));
    if (file.hasParts && !file.preProcessors.empty())
        refuseSetting(place, "parts", Text::tr("A file in parts cannot have pre-processors."));
    if (file.table.isEmpty()) {
        checkTableless(file, written);
        return file;
    }
    if (file.columns.empty())
        refuseSetting(place, "columns", Text::tr("%1 is required.").arg(nameOfSetting("columns")));
    readKey(file, textsOf(json["key"]));
    checkFile(file, extensions);
    readTableSettings(file, written);
    return file;
}

bool hasCodeSource(const std::vector<CodeSource>& all, const QString& name) {
    return std::ranges::any_of(all,
                               [&](const CodeSource& one) { return one.name.compare(name, Qt::CaseInsensitive) == 0; });
}

std::vector<CodeSource> readCodeSources(const QJsonObject& parent, const QString& place, const QString& key) {
    const auto read = [](const QJsonObject& json, const QString& at) {
        if (int(json.contains("values")) + int(json.contains("sql")) + int(json.contains("file")) != 1)
            fail(ErrorKind::Definition, at,
                 Text::tr("%1 needs exactly one of \"values\", \"sql\" and \"file\".")
                     .arg(quoted(json["name"].toString())));
        return CodeSource{json["name"].toString(), json["values"], json["sql"].toString(), json["file"].toString(), at};
    };
    std::vector<CodeSource> all;
    for (CodeSource& source : readList(parent, place, key, read)) {
        if (hasCodeSource(all, source.name))
            refuseSetting(source.place, "name", Text::tr("%1 appears twice.").arg(quoted(source.name)));
        all.push_back(std::move(source));
    }
    return all;
}

void checkTablesDiffer(const std::vector<FilePlan>& files) {
    QStringList tables;
    for (const FilePlan& file : files) {
        if (!file.table.isEmpty() && tables.contains(file.table, Qt::CaseInsensitive))
            refuseSetting(
                file.place, "table",
                Text::tr("Two files load %1. Give each its own table, or its own import.").arg(quoted(file.table)));
        tables << file.table;
    }
}

QString placeOfSubPlan(const QJsonObject& json) {
    return "subplans/" + json["subPlan"].toString() + ".json";
}

void applySubPlan(Definition& definition, const QJsonObject& subPlan, const Descriptors& extensions) {
    const QString place = placeOfSubPlan(definition.json);
    if (!definition.json.contains("connection") && subPlan.contains("connection"))
        definition.connection = subPlan["connection"].toString();
    for (FilePlan& file : definition.files) {
        QVariantMap format = subPlan["format"].toObject().toVariantMap();
        format.insert(file.format.toVariantMap());
        file.format = QJsonObject::fromVariantMap(format);
    }
    const auto first = readSteps(subPlan, place, "postProcessors", ExtensionKind::PostProcessor, extensions);
    definition.postProcessors.insert(definition.postProcessors.begin(), first.begin(), first.end());
    definition.subPlan = subPlan;
}

void refuseNewerVersion(const QJsonObject& json, const QString& place) {
    failIfNewer(json["version"].toInt(), definitionVersion, ErrorKind::Definition, placeOf(place, "version"),
                "version");
}

void checkNewestOnly(const Definition& definition) {
    if (!definition.operation.remote || !definition.operation.remote->isOn("newestOnly"))
        return;
    for (const FilePlan* file : definition.entries()) {
        if (!file->policy().isWholeTruth() || file->hasParts)
            refuseRemoteSetting(
                "newestOnly", Text::tr("Passing over a file would lose its rows. Each file must stand for the whole "
                                       "table: in the mode sync or replace, without \"scopeFromFile\" or \"parts\"."));
    }
}

} // namespace

const QStringList& columnTypeNames() {
    static const QStringList names{"text", "integer", "decimal", "real", "boolean", "date", "datetime", "time", "json"};
    return names;
}

int FilePlan::columnIndex(const QString& name) const {
    const auto found = std::ranges::find_if(
        columns, [&](const Column& column) { return column.name.compare(name, Qt::CaseInsensitive) == 0; });
    return found == columns.end() ? -1 : int(found - columns.begin());
}

WritePolicy FilePlan::policy() const {
    QList<Owner> owners;
    for (const Column& column : columns) {
        const bool mayBeLeft = column.onUpdate == OnUpdate::KeepIfEmpty || column.takesTableDefault;
        owners << (column.onUpdate == OnUpdate::Keep ? Owner::Table : mayBeLeft ? Owner::FileUnlessEmpty : Owner::File);
    }
    for (const Stamp& stamp : stamps)
        owners << stamp.owner;
    return {ModePolicy(mode, restated.has_value()), markDeleted,
            owners.count(Owner::File) == owners.size() ? QList<Owner>() : owners};
}

bool FilePlan::hasReferences() const {
    return std::ranges::any_of(columns, [](const Column& column) { return column.reference.has_value(); });
}

std::vector<int> FilePlan::keyConstants() const {
    std::vector<int> constants = key;
    std::erase_if(constants, [this](int index) { return !columns[size_t(index)].isConstant(); });
    return constants;
}

OnFinding Guards::onFinding() const {
    return chosen<OnFinding>(settings, guardSettings(), "onFinding");
}

bool Guards::ignores(const QString& kind, const QStringList& columns) const {
    const QJsonArray ignored = settings["ignoreFindings"].toArray();
    return std::any_of(ignored.begin(), ignored.end(), [&](const QJsonValue& entry) {
        const QString column = entry["column"].toString();
        return (entry["kind"].toString().isEmpty() || entry["kind"] == kind) &&
               (column.isEmpty() || columns.contains(column, Qt::CaseInsensitive));
    });
}

std::vector<const FilePlan*> Definition::entries() const {
    std::vector<const FilePlan*> all;
    for (const auto* list : {&files, &tablelessFiles}) {
        for (const FilePlan& file : *list)
            all.push_back(&file);
    }
    std::ranges::sort(all, {}, &FilePlan::entry);
    return all;
}

std::vector<const FilePlan*> Definition::sources() const {
    std::vector<const FilePlan*> all = entries();
    std::erase_if(all, [](const FilePlan* file) { return file->sameFile; });
    return all;
}

int Definition::indexOfTable(const QString& table) const {
    const auto found = std::ranges::find_if(
        files, [&](const FilePlan& file) { return file.table.compare(table, Qt::CaseInsensitive) == 0; });
    return found == files.end() ? -1 : int(found - files.begin());
}

Definition readDefinition(const QJsonObject& json, const QJsonObject& subPlan, const Descriptors& extensions) {
    refuseNewerVersion(json, {});
    validateSettings(json, importSettings(), extensions);
    validateImportName(json["name"].toString(), "name");
    if (json.contains("subPlan")) {
        refuseNewerVersion(subPlan, "subPlan");
        validateSettings(subPlan, subPlanSettings(), extensions, placeOfSubPlan(json));
    }
    QList<QJsonObject> entries;
    const auto readOneFile = [&](const QJsonObject& own, const QString& place) {
        entries << withInherited(own, subPlan["file"].toObject(), place, placeOf(placeOfSubPlan(json), "file"));
        return readFile(entries.back(), place, extensions);
    };
    Definition definition{.json = json,
                          .name = json["name"].toString(),
                          .connection = withFallbacks(json, importSettings())["connection"].toString(),
                          .isAlwaysFull = json["alwaysFull"].toBool(),
                          .altersTables = json["alterTables"].toBool(true),
                          .files = readList(json, {}, "files", readOneFile),
                          .lookups = readCodeSources(json, {}, "lookups"),
                          .existences = readCodeSources(json, {}, "existences"),
                          .postProcessors =
                              readSteps(json, {}, "postProcessors", ExtensionKind::PostProcessor, extensions),
                          .guards = {withFallbacks(json["guards"].toObject(), guardSettings())},
                          .operation = readOperation(json)};
    checkTablesDiffer(definition.files);
    if (json.contains("subPlan"))
        applySubPlan(definition, subPlan, extensions);
    const size_t sourceCount = definition.sources().size();
    size_t entry = 0;
    size_t sources = 0;
    for (FilePlan& file : std::exchange(definition.files, {})) {
        file.entry = entry++;
        sources += file.sameFile ? 0 : 1;
        file.source = sources - 1;
        file.sourceCount = sourceCount;
        (file.table.isEmpty() ? definition.tablelessFiles : definition.files).push_back(std::move(file));
    }
    relateFiles(definition, entries);
    checkNewestOnly(definition);
    return definition;
}

void addSharedCodes(Definition& definition, const QJsonObject& shared) {
    const QString place = "lookups.json";
    refuseNewerVersion(shared, place);
    validateSettings(shared, sharedCodeSettings(), {}, place);
    const auto add = [&](std::vector<CodeSource>& own, const QString& key) {
        for (CodeSource& source : readCodeSources(shared, place, key)) {
            if (!hasCodeSource(own, source.name))
                own.push_back(std::move(source));
        }
    };
    add(definition.lookups, "lookups");
    add(definition.existences, "existences");
}

void validateImportName(const QString& name, const QString& place) {
    static const QRegularExpression fileName(R"(\A(?![. ])[^/\\:*?"<>|\x00-\x1f]{1,80}(?<![. ])\z)");
    if (!fileName.match(name).hasMatch())
        fail(ErrorKind::Definition, place,
             Text::tr("%1 cannot be a name. Use up to 80 characters, none of / \\ : * ? \" < > |, and no dot or space "
                      "at either end.")
                 .arg(quoted(name)),
             "name");
}

} // namespace studio
