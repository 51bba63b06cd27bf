#include "core/history/load.h"

#include "core/base/json.h"

namespace studio {
namespace {

constexpr std::array<std::pair<const char*, qint64 LoadCounts::*>, 8> countFields{
    {{"read", &LoadCounts::read},
     {"added", &LoadCounts::added},
     {"changed", &LoadCounts::changed},
     {"unchanged", &LoadCounts::unchanged},
     {"bad", &LoadCounts::bad},
     {"filtered", &LoadCounts::filtered},
     {"deleted", &LoadCounts::deleted},
     {"warned", &LoadCounts::warned}}};

const QStringList& errorKindNames() {
    static const QStringList names{"input", "definition", "usage", "environment", "cancelled"};
    return names;
}

QJsonObject storedFile(const LoadFile& file) {
    QJsonArray blanked;
    for (const qint64 count : file.blanked)
        blanked << count;
    return {{"path", file.path},
            {"hash", file.hash},
            {"table", file.table},
            {"tableIdentity", file.tableIdentity},
            {"mode", nameOf(file.mode)},
            {"headers", QJsonArray::fromStringList(file.headers)},
            {"unmappedHeaders", QJsonArray::fromStringList(file.unmappedHeaders)},
            {"counts", file.counts.toJson()},
            {"deletes", file.deletes},
            {"tableRows", file.tableRows},
            {"newBad", file.newBad},
            {"lostKeys", file.lostKeys},
            {"blanked", blanked},
            {"tableExisted", file.tableExisted},
            {"token", file.token},
            {"nextToken", file.nextToken},
            {"fingerprint", file.fingerprint},
            {"generation", file.generation}};
}

LoadFile fileFromStored(const QJsonObject& json) {
    LoadFile file{.path = json["path"].toString(),
                  .hash = json["hash"].toString(),
                  .table = json["table"].toString(),
                  .tableIdentity = json["tableIdentity"].toString(),
                  .mode = Mode(std::max<qsizetype>(0, modeNames().indexOf(json["mode"].toString()))),
                  .headers = textsOf(json["headers"]),
                  .unmappedHeaders = textsOf(json["unmappedHeaders"]),
                  .deletes = json["deletes"].toBool(),
                  .tableRows = json["tableRows"].toInteger(),
                  .newBad = json["newBad"].toInteger(),
                  .lostKeys = json["lostKeys"].toInteger(),
                  .tableExisted = json["tableExisted"].toBool(),
                  .token = json["token"].toString(),
                  .nextToken = json["nextToken"].toString(),
                  .fingerprint = json["fingerprint"].toString(),
                  .generation = json["generation"].toInt()};
    for (const auto& [name, field] : countFields)
        file.counts.*field = json["counts"][name].toInteger();
    for (const QJsonValue count : json["blanked"].toArray())
        file.blanked.push_back(count.toInteger());
    return file;
}

} // namespace

const QStringList& loadStatusNames() {
    static const QStringList names{"running",   "applied",     "staged",  "held",       "dry-run", "failed",
                                   "cancelled", "interrupted", "refused", "superseded", "undone"};
    return names;
}

QJsonObject LoadCounts::toJson() const {
    QJsonObject json;
    for (const auto& [name, field] : countFields)
        json[name] = this->*field;
    return json;
}

LoadCounts Load::counts() const {
    LoadCounts total;
    for (const LoadFile& file : files) {
        for (const auto& [name, field] : countFields)
            total.*field += file.counts.*field;
    }
    return total;
}

bool Load::hasRows() const {
    return status != LoadStatus::Running && status != LoadStatus::Failed && status != LoadStatus::Cancelled &&
           status != LoadStatus::Interrupted;
}

void Load::noteError(const Error& error) {
    reason = error.message();
    errorKind = error.kind;
    errorSetting = error.setting;
}

QJsonObject Load::toJson() const {
    QJsonArray fileList;
    for (const LoadFile& file : files) {
        QJsonObject entry = file.counts.toJson();
        entry["path"] = file.path;
        entry["hash"] = file.hash;
        entry["table"] = file.table;
        fileList << entry;
    }
    QJsonObject json = counts().toJson();
    json["load"] = id;
    json["import"] = importName;
    json["status"] = nameOf(status);
    json["reason"] = reason;
    json["incremental"] = incremental;
    json["started"] = started.toString(Qt::ISODate);
    json["seconds"] = double(milliseconds) / 1000;
    json["files"] = fileList;
    return json;
}

QJsonObject Load::toStored() const {
    QJsonArray fileList;
    for (const LoadFile& file : files)
        fileList << storedFile(file);
    return {{"load", id},
            {"import", importName},
            {"status", nameOf(status)},
            {"reason", reason},
            {"errorKind", errorKind ? errorKindNames()[int(*errorKind)] : QString()},
            {"errorSetting", errorSetting},
            {"incremental", incremental},
            {"started", started.toMSecsSinceEpoch()},
            {"milliseconds", milliseconds},
            {"definition", definitionHash},
            {"connection", connection},
            {"connectionIdentity", connectionIdentity},
            {"files", fileList}};
}

Load Load::fromStored(const QJsonObject& stored) {
    const qsizetype status = loadStatusNames().indexOf(stored["status"].toString());
    if (status < 0)
        fail(ErrorKind::Environment, "studio.db", Text::tr("The record of a load is damaged."));
    Load load{.id = stored["load"].toInteger(),
              .importName = stored["import"].toString(),
              .status = LoadStatus(status),
              .reason = stored["reason"].toString(),
              .errorSetting = stored["errorSetting"].toString(),
              .incremental = stored["incremental"].toBool(),
              .started = QDateTime::fromMSecsSinceEpoch(stored["started"].toInteger(), Qt::UTC),
              .milliseconds = stored["milliseconds"].toInteger(),
              .definitionHash = stored["definition"].toString(),
              .connection = stored["connection"].toString(),
              .connectionIdentity = stored["connectionIdentity"].toString()};
    if (const qsizetype kind = errorKindNames().indexOf(stored["errorKind"].toString()); kind >= 0)
        load.errorKind = ErrorKind(kind);
    for (const QJsonValue file : stored["files"].toArray())
        load.files.push_back(fileFromStored(file.toObject()));
    return load;
}

} // namespace studio
