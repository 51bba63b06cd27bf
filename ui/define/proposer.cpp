#include "ui/define/proposer.h"

#include "core/edit/column_edits.h"
#include "core/edit/proposal_edits.h"
#include "core/infer/names.h"
#include "core/infer/proposal.h"
#include "core/preview/preview.h"
#include "core/read/tree/enclosed_reader.h"

namespace studio {
namespace {

constexpr qint64 quickProposalRows = 1000;
constexpr int formatPauseMilliseconds = 300;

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
    m_proposed = file().json();
    request(quickProposalRows);
}

int SampleProposer::indexOf(const NearMiss& miss) const {
    const int index = int(file().columnNames().indexOf(miss.column));
    return index >= 0 && file().column(index).columnType() == ColumnType::Text ? index : -1;
}

QStringList SampleProposer::notes() const {
    QStringList notes = m_notes;
    for (const NearMiss& miss : m_nearMisses) {
        if (indexOf(miss) < 0)
            notes.removeOne(miss.note);
    }
    return notes;
}

std::optional<SampleProposer::Offer> SampleProposer::offer() const {
    for (const NearMiss& miss : m_nearMisses) {
        if (const int index = indexOf(miss); index >= 0)
            return Offer{(isNumeric(miss.type) ? tr("Make %1 a number") : tr("Make %1 a date"))
                             .arg(QString(miss.column).replace('&', "&&")),
                         setColumnType({m_entry, index}, miss.type)};
    }
    return std::nullopt;
}

// Another format gives other headers, so columns that nobody has edited are proposed again.
void SampleProposer::followFormat() {
    if (m_entry >= 0 && file().format().json() != m_format &&
        file().columnList().value == WrittenFile({}, m_proposed).columnList().value) {
        m_proposing.abandon();
        m_formatPause.start();
    }
}

void SampleProposer::request(qint64 maxRows) {
    m_format = file().format().json();
    ProposalRequest request{.path = m_sample, .name = nameForSample(m_sample), .format = m_format, .maxRows = maxRows};
    // A child keeps the fields that it takes from its parent.
    for (const WrittenColumn& column : file().columns()) {
        if (const QString header = column.headers().value(0); OuterField::of(header).steps > 0) {
            request.outerHeaders << header;
            request.areOuterHeadersTies = file().json()["sameFile"].toBool();
        }
    }
    m_proposing.start(
        [request](const Job& job) {
            validateFormatSettings(request.format);
            return proposeDefinition(request, job);
        },
        [this, maxRows](const Result<Proposal>& proposal) {
            m_notes = proposal ? proposal->notes : QStringList{proposal.error().message()};
            if (maxRows > 0)
                m_choiceNotes = m_notes.filter("\"sheet\"") + m_notes.filter("\"skipFooter\"");
            m_notes = m_choiceNotes + m_notes;
            m_notes.removeDuplicates();
            m_nearMisses = proposal ? proposal->nearMisses : std::vector<NearMiss>();
            if (proposal && m_draft.samples().value(m_entry) == m_sample) {
                adopt(WrittenImport(proposal->definition).file(0).json());
                if (maxRows > 0)
                    this->request(0);
            }
            emit progressed();
        });
    emit progressed();
}

void SampleProposer::adopt(const QJsonObject& proposed) {
    Document& document = m_draft.document;
    const QJsonObject adopted =
        edited(document.json(), adoptProposal(m_entry, {std::exchange(m_proposed, proposed), proposed, m_format}));
    m_format = WrittenImport(adopted).file(m_entry).format().json();
    // The first proposals are where a new import starts, so there is nothing before them to undo.
    if (m_draft.isNew() && document.undoStack().count() == 0)
        document.reset(adopted);
    else
        document.set({}, adopted);
}

} // namespace studio
