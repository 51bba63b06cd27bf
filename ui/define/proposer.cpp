#include "ui/define/proposer.h"

#include "core/infer/names.h"
#include "core/infer/proposal.h"
#include "core/preview/preview.h"

#include <QJsonArray>

namespace studio {
namespace {

constexpr qint64 quickProposalRows = 1000;
constexpr int formatPauseMilliseconds = 300;

QJsonValue headerOf(const QJsonValue& column) {
    return column["from"].isUndefined() ? column["name"] : column["from"];
}

QJsonObject columnUnder(const QJsonArray& columns, const QJsonValue& header) {
    const auto found =
        std::find_if(columns.begin(), columns.end(), [&](const QJsonValue& one) { return headerOf(one) == header; });
    return found == columns.end() ? QJsonObject() : found->toObject();
}

// Each setting that nobody edited becomes the refined one, unless its column was given a type.
QJsonArray refinedColumns(QJsonArray current, const QJsonArray& earlier, const QJsonArray& refined) {
    for (QJsonValueRef entry : current) {
        QJsonObject column = entry.toObject();
        const QJsonObject first = columnUnder(earlier, headerOf(column));
        const QJsonObject better = columnUnder(refined, headerOf(column));
        if (first.isEmpty() || better.isEmpty() || column.value("type") != first["type"])
            continue;
        for (const QString& key : first.keys() + better.keys()) {
            if (column.value(key) == first[key])
                column.insert(key, better[key]);
        }
        entry = column;
    }
    return current;
}

} // namespace

QString nameForSample(const QString& path) {
    const QString stem = patternFor(path).section('.', 0, 0);
    const QString name = snakeCase(stem).isEmpty() ? snakeCase(path.section('/', -2, -2)) : snakeCase(stem);
    return name.isEmpty() ? "feed" : name.left(60);
}

SampleProposer::SampleProposer(Draft& draft) : m_draft(draft) {
    m_formatPause.setSingleShot(true);
    m_formatPause.setInterval(formatPauseMilliseconds);
    connect(&m_formatPause, &QTimer::timeout, this, [this] { request(quickProposalRows); });
    connect(&draft, &Draft::proposalWanted, this, &SampleProposer::propose);
    connect(&draft.document, &Document::changed, this, &SampleProposer::followFormat);
}

void SampleProposer::propose() {
    m_entry = m_draft.entry();
    m_sample = m_draft.sample();
    m_proposed = m_draft.fileJson();
    request(quickProposalRows);
}

// Another format gives other headers, so columns that nobody has edited are proposed again.
void SampleProposer::followFormat() {
    const Document& document = m_draft.document;
    if (m_entry >= 0 && document.at(file() / "format") != m_format &&
        document.at(file() / "columns") == m_proposed.value("columns")) {
        m_proposing.abandon();
        m_formatPause.start();
    }
}

void SampleProposer::request(qint64 maxRows) {
    m_format = m_draft.document.at(file() / "format");
    const ProposalRequest request{
        .path = m_sample, .name = nameForSample(m_sample), .format = m_format.toObject(), .maxRows = maxRows};
    m_proposing.start(
        [request](const Job& job) {
            validateFormatSettings(request.format);
            return proposeDefinition(request, job);
        },
        [this, maxRows](const Result<Proposal>& proposal) {
            m_notes = proposal ? proposal->notes : QStringList{proposal.error().message()};
            if (proposal && m_draft.samples().value(m_entry) == m_sample) {
                adopt(proposal->definition["files"][0].toObject());
                if (maxRows > 0)
                    this->request(0);
            }
            emit progressed();
        });
    emit progressed();
}

void SampleProposer::adopt(const QJsonObject& proposed) {
    Document& document = m_draft.document;
    QJsonObject json = document.at(file()).toObject();
    const bool isFormatAsAsked = json.value("format") == m_format;
    const bool hasModeOfItsOwn = json.value("mode") != m_proposed.value("mode") ||
                                 !QStringList{"", "sync", "replace"}.contains(json.value("mode").toString());
    if (json.value("columns") != m_proposed.value("columns"))
        json["columns"] = refinedColumns(json["columns"].toArray(), m_proposed.value("columns").toArray(),
                                         proposed["columns"].toArray());
    else
        json["columns"] = proposed["columns"];
    if (json.value("key") == m_proposed.value("key") && json.value("mode") != "append") {
        json.insert("key", proposed["key"]);
        if (!hasModeOfItsOwn)
            json.insert("mode", proposed["mode"]);
    }
    if (isFormatAsAsked)
        json.insert("format", proposed["format"]);
    for (const char* key : {"table", "pattern"}) {
        if (!json.contains(key))
            json.insert(key, proposed[key]);
    }
    m_proposed = proposed;
    m_format = json.value("format");
    // The first proposals are where a new import starts, so there is nothing before them to undo.
    if (m_draft.isNew() && document.undoStack().count() == 0)
        document.reset(file().replaced(document.json(), json).toObject());
    else
        document.set(file(), json);
}

} // namespace studio
