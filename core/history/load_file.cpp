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
    QJsonArray blankedList;
    for (const qint64 count : blanked)
        blankedList << count;
    return {{"path", path},
            {"hash", hash},
            {"table", table},
            {"tableIdentity", tableIdentity},
            {"mode", nameOf(mode)},
            {"headers", QJsonArray::fromStringList(headers)},
            {"unmappedHeaders", QJsonArray::fromStringList(unmappedHeaders)},
            {"counts", counts.toJson()},
            {"deletes", deletes},
            {"isMendedExport", isMendedExport},
            {"tableRows", tableRows},
            {"newBad", newBad},
            {"lostKeys", lostKeys},
            {"blanked", blankedList},
            {"tableExisted", tableExisted},
            {"token", token},
            {"nextToken", nextToken},
            {"fingerprint", fingerprint},
            {"generation", generation}};
}

LoadFile LoadFile::fromStored(const QJsonObject& json) {
    LoadFile file{.path = json["path"].toString(),
                  .hash = json["hash"].toString(),
                  .table = json["table"].toString(),
                  .tableIdentity = json["tableIdentity"].toString(),
                  .mode = modeNamed(json["mode"].toString()),
                  .headers = textsOf(json["headers"]),
                  .unmappedHeaders = textsOf(json["unmappedHeaders"]),
                  .deletes = json["deletes"].toBool(),
                  .isMendedExport = json["isMendedExport"].toBool(),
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

} // namespace studio
