#include "core/edit/topics.h"

#include "core/run/registry.h"

#include <QRegularExpression>

namespace studio {
namespace {

int indexCaptured(const QRegularExpression& pattern, const QString& place) {
    const QRegularExpressionMatch match = pattern.match(place);
    return match.hasMatch() ? match.captured(1).toInt() : -1;
}

} // namespace

std::optional<Topic> topicOf(const QString& placeOrKey) {
    static const QRegularExpression firstKey(R"(\A(?:files\[\d+\]\.)?(\w+))");
    // A failed load names "from" for a header that is missing, and "type" for a column that the table cannot hold.
    static const QMap<Topic, QStringList> keys{
        {Topic::Source,
         {"name", "files", "source", "pattern", "parts", "sameFile", "preProcessors", "url", "hostKey", "keyFile",
          "headersEnv", "maxMegabytes"}},
        {Topic::Format, {"format"}},
        {Topic::Columns, {"columns", "key", "from"}},
        {Topic::Rules, {"litmusTests", "warningTests", "changeTests"}},
        {Topic::Lookups, {"lookups", "existences"}},
        {Topic::Steps, {"manipulators", "postRowProcessors", "postProcessors", "subPlan"}},
        {Topic::Target,
         {"connection", "table", "mode", "duplicates", "scope", "markDeleted", "statusColumn", "type", "unknownKeys",
          "scopeFromFile", "stamps", "history", "alwaysFull", "alterTables"}},
        {Topic::Guards, {"guards", "controlTotals"}},
        {Topic::Schedule, {"schedule", "paused", "keepDays", "onProblem"}}};
    const QString key = firstKey.match(placeOrKey).captured(1);
    for (const Descriptor& extension : extensions()) {
        if (extension.kind == ExtensionKind::Format && findSetting(extension.arguments, key) != nullptr)
            return Topic::Format;
    }
    for (auto topic = keys.begin(); topic != keys.end(); ++topic) {
        if (topic->contains(key))
            return topic.key();
    }
    return std::nullopt;
}

int fileEntryOf(const QString& place) {
    static const QRegularExpression entry(R"(\Afiles\[(\d+)\])");
    return indexCaptured(entry, place);
}

int columnIndexOf(const QString& place) {
    static const QRegularExpression column(R"(\Afiles\[\d+\]\.columns\[(\d+)\])");
    return indexCaptured(column, place);
}

bool isRareSetting(const QString& place) {
    static const QRegularExpression indexes(R"(\Afiles\[\d+\]\.|\[\d+\])");
    // Whoever has added a step or a lookup needs all of its settings.
    static const QRegularExpression common(
        R"(\A(name|connection|paused|pattern|sameFile|table|mode|unknownKeys|statusColumn|source\.folder|schedule\..*)"
        R"(|source\.remote\.(url|endpoint|region|from|user|keyFile|afterLoad|moveTo))"
        R"(|format\.(type|delimiter|encoding|header|skipRows|decimalSeparator|sheet|records|fields))"
        R"(|columns\.(name|from|type|scale|format|required|onMiss|reference\.(table|match|take|create)))"
        R"(|guards\.(maxDeletedPercent|maxBadPercent|onFinding)|\w+Tests|manipulators|postProcessors|subPlan)"
        R"(|(\w+Processors|manipulators|lookups|existences)\..*)\z)");
    return !common.match(QString(place).remove(indexes)).hasMatch();
}

Vocabulary vocabularyOf(const Setting& setting) {
    using enum Vocabulary;
    static const QHash<QString, Vocabulary> byKey{{"from", Headers},         {"field", Headers},
                                                  {"fields", Headers},       {"statusColumn", Headers},
                                                  {"key", Headers},          {"ignore", Headers},
                                                  {"lookup", Lookups},       {"existence", Existences},
                                                  {"table", Tables},         {"connection", Connections},
                                                  {"subPlan", SubPlans},     {"import", Imports},
                                                  {"timeZone", TimeZones},   {"format", DateFormats},
                                                  {"encoding", Encodings},   {"quote", Quotes},
                                                  {"delimiter", Delimiters}, {"records", RecordPaths},
                                                  {"sheet", Sheets},         {"member", Members},
                                                  {"column", Columns},       {"sum", Columns},
                                                  {"range", Columns},        {"of", Tables},
                                                  {"kind", FindingKinds}};
    // The senders of mail.
    if (setting.type == SettingType::TextOrList && setting.key == "from")
        return None;
    if (setting.type == SettingType::TextList && (setting.key == "values" || setting.key == "columns"))
        return Columns;
    return setting.type == SettingType::Expression ? Expressions : byKey.value(setting.key, None);
}

} // namespace studio
