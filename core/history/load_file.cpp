#include "core/history/load_file.h"

#include "core/base/json.h"

#include <QJsonArray>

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

} // namespace

QJsonObject LoadCounts::toJson() const {
    QJsonObject json;
    for (const auto& [name, field] : countFields)
        json[name] = this->*field;
    return json;
}

LoadCounts& LoadCounts::operator+=(const LoadCounts& other) {
    for (const auto& [name, field] : countFields)
        this->*field += other.*field;
    return *this;
}

QJsonObject LoadFile::toStored() const {
    return {{"path", path},
            {"hash", hash},
            {"table", table},
            {"tableIdentity", tableIdentity},
            {"mode", nameOf(mode)},
            {"restatesAPart", restatesAPart},
            {"headers", QJsonArray::fromStringList(headers)},
            {"unmappedHeaders", QJsonArray::fromStringList(unmappedHeaders)},
            {"delimiter", delimiter},
            {"encoding", encoding},
            {"counts", counts.toJson()},
            {"deletes", deletes},
            {"kind", kind.id},
            {"tableRows", tableRows},
            {"coveredRows", coveredRows},
            {"scopeDrift", scopeDrift},
            {"newBad", newBad},
            {"lostKeys", lostKeys},
            {"newlyRefused", newlyRefused},
            {"missedTotals", QJsonArray::fromStringList(missedTotals)},
            {"measures", measures},
            {"heldBy", heldBy ? QJsonArray::fromStringList(*heldBy) : QJsonValue()},
            {"idBefore", idBefore},
            {"lastId", lastId},
            {"tableExisted", tableExisted},
            {"creates", QJsonArray::fromStringList(creates)},
            {"constants", constants},
            {"token", token},
            {"nextToken", nextToken},
            {"fingerprint", fingerprint},
            {"parents", parents},
            {"generation", generation}};
}

LoadFile LoadFile::fromStored(const QJsonObject& json) {
    LoadFile file{.path = json["path"].toString(),
                  .hash = json["hash"].toString(),
                  .table = json["table"].toString(),
                  .tableIdentity = json["tableIdentity"].toString(),
                  .mode = modeNamed(json["mode"].toString()),
                  .restatesAPart = json["restatesAPart"].toBool(),
                  .headers = textsOf(json["headers"]),
                  .unmappedHeaders = textsOf(json["unmappedHeaders"]),
                  .delimiter = json["delimiter"].toString(),
                  .encoding = json["encoding"].toString(),
                  .deletes = json["deletes"].toBool(),
                  // Version 0.1 had a flag in place of the kind.
                  .kind = json["isMendedExport"].toBool() ? SourceKind::mendedRows()
                                                          : SourceKind::withId(json["kind"].toString()),
                  .tableRows = json["tableRows"].toInteger(),
                  .coveredRows = json["coveredRows"].toInteger(),
                  .scopeDrift = json["scopeDrift"].toInteger(),
                  .newBad = json["newBad"].toInteger(),
                  .lostKeys = json["lostKeys"].toInteger(),
                  .newlyRefused = json["newlyRefused"].toInteger(),
                  .missedTotals = textsOf(json["missedTotals"]),
                  .measures = json["measures"].toObject(),
                  .idBefore = json["idBefore"].toInteger(),
                  .lastId = json["lastId"].toInteger(),
                  .tableExisted = json["tableExisted"].toBool(),
                  .creates = textsOf(json["creates"]),
                  .constants = json["constants"].toString(),
                  .token = json["token"].toString(),
                  .nextToken = json["nextToken"].toString(),
                  .fingerprint = json["fingerprint"].toString(),
                  .parents = json["parents"].toString(),
                  .generation = json["generation"].toInt()};
    for (const auto& [name, field] : countFields)
        file.counts.*field = json["counts"][name].toInteger();
    if (json["heldBy"].isArray())
        file.heldBy = textsOf(json["heldBy"]);
    return file;
}

} // namespace studio
