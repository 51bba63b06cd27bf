#include "core/history/load.h"

#include "core/base/json.h"
#include "core/base/text.h"

namespace studio {
namespace {

constexpr std::array<std::pair<const char*, qint64 DiffStatistics::*>, 5> diffFields{
    {{"old", &DiffStatistics::oldRows},
     {"new", &DiffStatistics::newRows},
     {"added", &DiffStatistics::added},
     {"updated", &DiffStatistics::updated},
     {"deleted", &DiffStatistics::deleted}}};

const QStringList& errorKindNames() {
    static const QStringList names{"input", "definition", "usage", "environment", "cancelled"};
    return names;
}

QJsonObject storedSource(const LoadSource& source) {
    return {{"path", source.path},
            {"hash", source.hash},
            {"stamp", source.stamp},
            {"isInInbox", source.isInInbox},
            {"doubt", source.doubt},
            {"appendedLines", source.appendedLines},
            {"diff", source.diff ? source.diff->toJson() : QJsonValue()},
            {"notes", source.notes}};
}

LoadSource sourceFromStored(const QJsonObject& json) {
    LoadSource source{.path = json["path"].toString(),
                      .hash = json["hash"].toString(),
                      .stamp = json["stamp"].toString(),
                      .isInInbox = json["isInInbox"].toBool(),
                      .doubt = json["doubt"].toString(),
                      .appendedLines = json["appendedLines"].toInteger(),
                      .notes = json["notes"].toObject()};
    if (json["diff"].isObject()) {
        DiffStatistics& diff = source.diff.emplace();
        for (const auto& [name, field] : diffFields)
            diff.*field = json["diff"][name].toInteger();
    }
    return source;
}

} // namespace

QJsonObject DiffStatistics::toJson() const {
    QJsonObject json;
    for (const auto& [name, field] : diffFields)
        json[name] = this->*field;
    return json;
}

QString DiffStatistics::toText() const {
    return Text::tr("%1 old and %2 new rows: %3 added, %4 updated and %5 deleted.")
        .arg(grouped(oldRows), grouped(newRows), grouped(added), grouped(updated), grouped(deleted));
}

std::optional<DiffStatistics> Load::diff() const {
    std::optional<DiffStatistics> total;
    for (const LoadSource& source : sources) {
        if (!source.diff)
            continue;
        total = total.value_or(DiffStatistics());
        for (const auto& [name, field] : diffFields)
            (*total).*field += (*source.diff).*field;
    }
    return total;
}

bool Load::deservesRetry() const {
    return !hasRows() && errorKind != ErrorKind::Input;
}

LoadCounts Load::counts() const {
    LoadCounts total;
    for (const LoadFile& file : files)
        total += file.counts;
    return total;
}

void Load::noteError(const Error& error) {
    reason = error.message();
    errorKind = error.kind;
    errorSetting = error.setting;
}

void Load::replacePath(const QString& from, const QString& to) {
    const auto replace = [&](QString& path) {
        if (path == from || path.startsWith(from + '/'))
            path.replace(0, from.size(), to);
    };
    for (LoadSource& source : sources)
        replace(source.path);
    for (LoadFile& file : files)
        replace(file.path);
}

void Load::copyFilePlaces(const Load& other) {
    sources = other.sources;
    hasFilesToMove = other.hasFilesToMove;
    for (size_t index = 0; index < files.size(); ++index)
        files[index].path = other.files[index].path;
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
    QJsonArray sourceList;
    for (const LoadSource& source : sources)
        sourceList << QJsonObject{{"path", source.path}, {"hash", source.hash}};
    json["sources"] = sourceList;
    if (const auto statistics = diff())
        json["diff"] = statistics->toJson();
    return json;
}

QJsonObject Load::toStored() const {
    QJsonArray fileList;
    for (const LoadFile& file : files)
        fileList << file.toStored();
    QJsonArray sourceList;
    for (const LoadSource& source : sources)
        sourceList << storedSource(source);
    QJsonArray handOffList;
    for (const HandOff& handOff : handOffs)
        handOffList << QJsonObject{{"hiddenPath", handOff.hiddenPath}, {"path", handOff.path}};
    return {{"load", id},
            {"import", importName},
            {"status", nameOf(status)},
            {"reason", reason},
            {"errorKind", errorKind ? errorKindNames()[int(*errorKind)] : QString()},
            {"errorSetting", errorSetting},
            {"incremental", incremental},
            {"isDryRun", isDryRun},
            {"started", started.toMSecsSinceEpoch()},
            {"milliseconds", milliseconds},
            {"definition", definitionHash},
            {"connection", connection},
            {"connectionIdentity", connectionIdentity},
            {"applied", (applied.isValid() ? applied : started).toMSecsSinceEpoch()},
            {"sources", sourceList},
            {"files", fileList},
            {"handOffs", handOffList},
            {"hasFilesToMove", hasFilesToMove}};
}

Load Load::fromStored(const QJsonObject& stored) {
    const std::optional<LoadStatus> status = loadStatusNamed(stored["status"].toString());
    if (!status)
        fail(ErrorKind::Environment, "studio.db", Text::tr("The record of a load is damaged."));
    Load load{.id = stored["load"].toInteger(),
              .importName = stored["import"].toString(),
              .status = *status,
              .reason = stored["reason"].toString(),
              .errorSetting = stored["errorSetting"].toString(),
              .incremental = stored["incremental"].toBool(),
              .isDryRun = stored["isDryRun"].toBool(),
              .started = QDateTime::fromMSecsSinceEpoch(stored["started"].toInteger(), Qt::UTC),
              .milliseconds = stored["milliseconds"].toInteger(),
              .definitionHash = stored["definition"].toString(),
              .connection = stored["connection"].toString(),
              .connectionIdentity = stored["connectionIdentity"].toString(),
              .applied = QDateTime::fromMSecsSinceEpoch(stored["applied"].toInteger(), Qt::UTC),
              .hasFilesToMove = stored["hasFilesToMove"].toBool()};
    for (const QJsonValue source : stored["sources"].toArray())
        load.sources.push_back(sourceFromStored(source.toObject()));
    for (const QJsonValue handOff : stored["handOffs"].toArray())
        load.handOffs.push_back({handOff["hiddenPath"].toString(), handOff["path"].toString()});
    if (const qsizetype kind = errorKindNames().indexOf(stored["errorKind"].toString()); kind >= 0)
        load.errorKind = ErrorKind(kind);
    for (const QJsonValue file : stored["files"].toArray())
        load.files.push_back(LoadFile::fromStored(file.toObject()));
    return load;
}

} // namespace studio
