#include "core/history/load.h"

#include "core/base/json.h"
#include "core/base/text.h"

#include <QUrl>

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

const QStringList& owedNames() {
    static const QStringList names{"", "replay", "person"};
    return names;
}

template <class Sources>
auto sourcesOfEntry(Sources& sources, size_t first) {
    std::vector parts{&sources.at(first)};
    for (auto& source : sources) {
        if (source.partOf == int(first))
            parts.push_back(&source);
    }
    return parts;
}

QJsonObject storedSource(const LoadSource& source) {
    return {{"path", source.path},
            {"hash", source.hash},
            {"stamp", source.stamp},
            {"isInInbox", source.isInInbox},
            {"place", source.place},
            {"entry", source.entry},
            {"grewFrom", QJsonArray::fromStringList(source.grewFrom)},
            {"doubt", source.doubt},
            {"appendedLines", source.appendedLines},
            {"diff", source.diff ? source.diff->toJson() : QJsonValue()},
            {"notes", source.notes},
            {"partOf", source.partOf},
            {"isReadyFile", source.isReadyFile}};
}

LoadSource sourceFromStored(const QJsonObject& json) {
    LoadSource source{.path = json["path"].toString(),
                      .hash = json["hash"].toString(),
                      .stamp = json["stamp"].toString(),
                      .isInInbox = json["isInInbox"].toBool(),
                      .place = json["place"].toString(),
                      .entry = json["entry"].toString(),
                      .grewFrom = textsOf(json["grewFrom"]),
                      .doubt = json["doubt"].toString(),
                      .appendedLines = json["appendedLines"].toInteger(),
                      .notes = json["notes"].toObject(),
                      .partOf = json["partOf"].toInt(-1),
                      .isReadyFile = json["isReadyFile"].toBool()};
    // Version 0.1 read a file where it had arrived.
    if (source.isInInbox && source.place.isEmpty()) {
        source.place = source.path.section('/', 0, -2);
        source.entry = QUrl::toPercentEncoding(source.name());
    }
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

const LoadSource* Load::findSource(const FilePlan& file) const {
    return file.sourceAmong(leadCount()) < leadCount() ? &sourceOf(file) : nullptr;
}

std::vector<LoadSource*> Load::partsOf(const FilePlan& file) {
    return sourcesOfEntry(sources, file.sourceAmong(leadCount()));
}

std::vector<const LoadSource*> Load::partsOf(const FilePlan& file) const {
    return sourcesOfEntry(sources, file.sourceAmong(leadCount()));
}

bool Load::deservesRetry() const {
    return !stateOf(status).hasRows && errorKind != ErrorKind::Input;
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

bool Load::comesOnce() const {
    return std::ranges::any_of(files, [](const LoadFile& file) { return !file.policy().isWholeTruth(); });
}

void Load::replacePath(const QString& from, const QString& to) {
    changePaths([&](const QString& path) {
        return path == from || path.startsWith(from + '/') ? to + path.sliced(from.size()) : path;
    });
}

void Load::changePaths(const std::function<QString(const QString&)>& change) {
    connectionIdentity = change(connectionIdentity);
    for (LoadSource& source : sources) {
        source.path = change(source.path);
        source.place = change(source.place);
    }
    for (LoadFile& file : files) {
        file.path = change(file.path);
        for (FilePart& part : file.parts)
            part.path = change(part.path);
    }
    for (HandOff& handOff : handOffs)
        handOff = {change(handOff.hiddenPath), change(handOff.path)};
    if (pending) {
        const auto outcome = std::make_shared<Load>(*pending->outcome);
        outcome->changePaths(change);
        pending->outcome = outcome;
    }
}

QString LoneFile::describe() const {
    return Text::tr("%1 waits for %2, which has not come.").arg(name, partner);
}

QJsonObject CommitNote::toStored() const {
    QJsonObject tokens;
    for (const auto [table, token] : replacedTokens.asKeyValueRange())
        tokens[table] = token;
    QJsonArray spoiled;
    std::ranges::copy(spoiledBaselines, std::back_inserter(spoiled));
    return {{"commit", marker},
            {"outcome", outcome->toStored()},
            {"replacedTokens", tokens},
            {"spoiledBaselines", spoiled}};
}

CommitNote CommitNote::fromStored(const QJsonObject& stored) {
    CommitNote note{stored["commit"].toString(),
                    std::make_shared<Load>(Load::fromStored(stored["outcome"].toObject()))};
    const QJsonObject tokens = stored["replacedTokens"].toObject();
    for (const QString& table : tokens.keys())
        note.replacedTokens[table] = tokens[table].toString();
    for (const QJsonValue index : stored["spoiledBaselines"].toArray())
        note.spoiledBaselines << index.toInt();
    return note;
}

QJsonObject Load::toJson() const {
    QJsonArray fileList;
    for (const LoadFile& file : files) {
        QJsonObject entry = file.counts.toJson();
        entry["path"] = file.path;
        entry["hash"] = file.hash;
        entry["table"] = file.table;
        entry["creates"] = QJsonArray::fromStringList(file.creates);
        fileList << entry;
    }
    QJsonObject json = counts().toJson();
    json["load"] = id;
    json["import"] = importName;
    json["status"] = nameOf(status);
    json["reason"] = reason;
    json["owed"] = isOwed() ? owedNames()[int(owed)] : QJsonValue();
    if (replays > 0)
        json["replays"] = replays;
    json["by"] = by.isEmpty() ? QJsonValue() : by;
    json["decidedBy"] = decidedBy.isEmpty() ? QJsonValue() : decidedBy;
    json["incremental"] = incremental;
    json["started"] = started.toString(Qt::ISODate);
    json["seconds"] = double(milliseconds) / 1000;
    json["files"] = fileList;
    QJsonArray sourceList;
    for (const LoadSource& source : sources)
        sourceList << QJsonObject{{"path", source.path}, {"hash", source.hash}};
    json["sources"] = sourceList;
    QJsonArray findingList;
    for (const LoadFinding& finding : findings)
        findingList << QJsonObject{{"kind", finding.kind},
                                   {"file", files.at(finding.fileIndex).path},
                                   {"column", finding.column.isEmpty() ? QJsonValue() : finding.column},
                                   {"rows", finding.rows},
                                   {"message", finding.message}};
    json["findings"] = findingList;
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
    QJsonArray findingList;
    for (const LoadFinding& finding : findings)
        findingList << finding.toStored();
    QJsonArray handOffList;
    for (const HandOff& handOff : handOffs)
        handOffList << QJsonObject{{"hiddenPath", handOff.hiddenPath}, {"path", handOff.path}};
    QJsonArray loneList;
    for (const LoneFile& lone : passedOver)
        loneList << QJsonObject{{"name", lone.name}, {"partner", lone.partner}};
    return {{"load", id},
            {"import", importName},
            {"status", nameOf(status)},
            {"hasLostRows", hasLostRows},
            {"owed", owedNames()[int(owed)]},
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
            {"databaseInstance", databaseInstance},
            {"applied", (applied.isValid() ? applied : started).toMSecsSinceEpoch()},
            {"sources", sourceList},
            {"files", fileList},
            {"findings", findingList},
            {"handOffs", handOffList},
            {"passedOver", loneList},
            {"replays", replays},
            {"by", by},
            {"decidedBy", decidedBy},
            {"seat", seat}};
}

Load Load::fromStored(const QJsonObject& stored) {
    const std::optional<LoadStatus> status = loadStatusNamed(stored["status"].toString());
    if (!status)
        fail(ErrorKind::Environment, "studio.db", Text::tr("The record of a load is damaged."));
    Load load{.id = stored["load"].toInteger(),
              .importName = stored["import"].toString(),
              .status = *status,
              .hasLostRows = stored["hasLostRows"].toBool(),
              .owed = Owed(std::max<qsizetype>(0, owedNames().indexOf(stored["owed"].toString()))),
              .reason = stored["reason"].toString(),
              .errorSetting = stored["errorSetting"].toString(),
              .incremental = stored["incremental"].toBool(),
              .isDryRun = stored["isDryRun"].toBool(),
              .started = QDateTime::fromMSecsSinceEpoch(stored["started"].toInteger(), Qt::UTC),
              .milliseconds = stored["milliseconds"].toInteger(),
              .definitionHash = stored["definition"].toString(),
              .connection = stored["connection"].toString(),
              .connectionIdentity = stored["connectionIdentity"].toString(),
              .databaseInstance = stored["databaseInstance"].toString(),
              .applied = QDateTime::fromMSecsSinceEpoch(stored["applied"].toInteger(), Qt::UTC)};
    for (const QJsonValue source : stored["sources"].toArray())
        load.sources.push_back(sourceFromStored(source.toObject()));
    for (const QJsonValue finding : stored["findings"].toArray())
        load.findings.push_back(LoadFinding::fromStored(finding.toObject()));
    for (const QJsonValue handOff : stored["handOffs"].toArray())
        load.handOffs.push_back({handOff["hiddenPath"].toString(), handOff["path"].toString()});
    load.replays = stored["replays"].toInteger();
    load.by = stored["by"].toString();
    load.decidedBy = stored["decidedBy"].toString();
    load.seat = stored["seat"].toString();
    for (const QJsonValue lone : stored["passedOver"].toArray())
        load.passedOver.push_back({lone["name"].toString(), lone["partner"].toString()});
    if (const qsizetype kind = errorKindNames().indexOf(stored["errorKind"].toString()); kind >= 0)
        load.errorKind = ErrorKind(kind);
    for (const QJsonValue file : stored["files"].toArray())
        load.files.push_back(LoadFile::fromStored(file.toObject()));
    return load;
}

} // namespace studio
