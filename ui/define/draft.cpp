#include "ui/define/draft.h"

#include "core/base/sql_text.h"
#include "core/target/connection.h"
#include "core/transform/sql_functions.h"
#include "ui/define/amendments.h"

#include <QTimeZone>

namespace studio {
namespace {

QStringList namesIn(const QJsonValue& list) {
    QStringList names;
    for (const QJsonValue entry : list.toArray())
        names << entry["name"].toString();
    names.removeAll(QString());
    return names;
}

QList<Suggestion> plainSuggestions(const QStringList& values) {
    QList<Suggestion> all;
    for (const QString& value : values)
        all << Suggestion{value};
    return all;
}

} // namespace

Draft::Draft(Workspace workspace, const QJsonObject& saved, QStringList samples)
    : workspace(std::move(workspace)), document(saved), saved(saved), m_samples(std::move(samples)) {
    document.amend = amendDefinition;
    connect(&document, &Document::changed, this, [this] { setEntry(m_entry); });
    m_known["encoding"] = QStringList{"UTF-8",        "windows-1252", "ISO-8859-1", "ISO-8859-15", "windows-1250",
                                      "windows-1251", "UTF-16LE",     "UTF-16BE",   "Shift_JIS",   "GB18030"};
    m_known["format"] = QStringList{"dd/MM/yyyy", "MM/dd/yyyy", "dd.MM.yy", "yyyyMMdd", "d MMM yy", "excel"};
    lookAround();
}

void Draft::lookAround() {
    m_looking.start(
        [workspace = workspace](const Job&) {
            const QJsonObject shared =
                attempt([&] { return readOptionalJson(workspace.sharedCodesFile()); }).value_or(QJsonObject());
            QStringList zones;
            for (const QByteArray& zone : QTimeZone::availableTimeZoneIds())
                zones << QString::fromUtf8(zone);
            return QHash<QString, QStringList>{
                {"connection", attempt([&] { return connectionNames(workspace); }).value_or(QStringList())},
                {"subPlan", workspace.subPlanNames()},
                {"import", workspace.importNames()},
                {"lookups", namesIn(shared["lookups"])},
                {"existences", namesIn(shared["existences"])},
                {"timeZone", zones}};
        },
        [this](const Result<QHash<QString, QStringList>>& known) {
            m_known.insert(known.value_or(m_known));
            emit document.suggestionsChanged();
        });
}

FormContext Draft::context() {
    return {document, workspace.folder(), [this](const Setting& setting) { return suggest(setting); }};
}

int Draft::entryCount() const {
    return int(document.json()["files"].toArray().size());
}

void Draft::setEntry(int entry) {
    entry = std::max(0, std::min(entry, entryCount() - 1));
    if (std::exchange(m_entry, entry) == entry)
        return;
    m_headers.clear();
    m_formatInForce = {};
    emit entryChanged();
}

QStringList Draft::columnNames() const {
    return namesIn(fileJson()["columns"]);
}

void Draft::addFile(const QString& sample) {
    m_samples.resize(entryCount());
    m_samples << sample;
    setEntry(document.append(JsonPath() / "files", QJsonObject()));
    emit proposalWanted();
}

void Draft::removeFile() {
    m_samples.resize(entryCount());
    m_samples.removeAt(m_entry);
    document.remove(JsonPath() / "files", m_entry);
    emit entryChanged();
}

void Draft::moveFileUp() {
    m_samples.resize(entryCount());
    m_samples.swapItemsAt(m_entry, m_entry - 1);
    document.move(JsonPath() / "files", m_entry, m_entry - 1);
    setEntry(m_entry - 1);
}

void Draft::setSample(const QString& path) {
    m_samples.resize(std::max(1, entryCount()));
    m_samples[m_entry] = path;
    emit sampleChanged();
}

void Draft::setSource(const QStringList& headers, const QJsonObject& formatInForce) {
    if (headers == m_headers && formatInForce == m_formatInForce)
        return;
    m_headers = headers;
    m_formatInForce = formatInForce;
    emit sourceChanged();
    emit document.suggestionsChanged();
}

void Draft::setKnown(const QString& key, const QStringList& values) {
    m_known[key] = values;
    emit document.suggestionsChanged();
}

QStringList Draft::codeNames(const QString& list) const {
    QStringList names = namesIn(document.json()[list]) + m_known[list];
    names.removeDuplicates();
    return names;
}

QStringList Draft::expressionWords() const {
    QStringList words;
    for (const QString& name : columnNames()) {
        const QList<SqlToken> tokens = sqlTokens(name);
        const bool isBare = tokens.size() == 1 && tokens[0].kind == SqlToken::Kind::Word && !isSqlKeyword(tokens[0]);
        words << (isBare ? name : quoteName(name));
    }
    for (const QString& header : m_headers)
        words << "raw." + quoteName(header);
    words << "source.file" << "source.line";
    for (const QString& name : codeNames("lookups"))
        words << "lookup(" + quoteName(name, '\'') + ", ";
    for (const QString& name : codeNames("existences"))
        words << "known(" + quoteName(name, '\'') + ", ";
    for (const QString& function : expressionFunctionNames())
        words << function + '(';
    return words;
}

QList<Suggestion> Draft::suggest(const Setting& setting) const {
    const QString& key = setting.key;
    if (setting.type == SettingType::Expression)
        return plainSuggestions(expressionWords());
    if (QStringList{"from", "field", "fields", "statusColumn", "key", "ignore"}.contains(key))
        return plainSuggestions(m_headers);
    if (key == "lookup" || key == "existence")
        return plainSuggestions(codeNames(key + 's'));
    if (key == "delimiter")
        return {{",", tr("Comma ( , )")},
                {";", tr("Semicolon ( ; )")},
                {"\t", tr("Tab")},
                {"|", tr("Bar ( | )")},
                {" ", tr("Space")}};
    if (key == "quote")
        return {{"\""}, {"'"}, {"", tr("None")}};
    return plainSuggestions(m_known[key]);
}

} // namespace studio
