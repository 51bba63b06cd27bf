#include "core/read/joined_pieces.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/read/headers.h"
#include "core/read/joined_headers.h"
#include "core/read/limits.h"

namespace studio {

namespace {

class JoinedReader : public Reader {
public:
    struct Input {
        PieceOpener open;
        QStringList headers;
        qsizetype firstPiece = 0; // it may be joined itself, as a workbook in an archive is
    };

    JoinedReader(std::vector<Input> inputs, JoinedHeaders headers)
        : m_inputs(std::move(inputs)), m_headers(std::move(headers)) {}

    QStringList headers() const override { return m_headers.all(); }
    StrayLines strayLines() const override { return m_stray; }
    void visitEnds(PieceVisitor visit, std::shared_ptr<const FileContent> content) {
        m_visit = std::move(visit);
        m_content = std::move(content);
    }
    double fraction() const {
        return (double(m_next) + (m_open.reader && m_open.input ? fractionRead(m_open) : 0)) / double(m_inputs.size());
    }

protected:
    bool fill(Batch& batch) override {
        if (m_next == m_inputs.size())
            return false;
        if (!m_open.reader)
            openNext();
        if (m_open.reader->readBatch(batch)) {
            for (Batch::Entry& entry : batch.entries)
                adopt(entry, batch);
            return true;
        }
        addStrayLines(m_open.reader->strayLines());
        if (m_visit && !m_isOpenJoined) {
            // A sheet is opened without them.
            if (!m_open.content) {
                m_open.content = m_content;
                m_open.input = m_content ? m_content->input() : nullptr;
            }
            m_visit(m_inputs[m_next].firstPiece, m_open);
        }
        m_open = {};
        ++m_next;
        return true;
    }

private:
    void openNext() {
        const Input& input = m_inputs[m_next];
        m_open = input.open();
        if (m_open.reader->headers() != input.headers)
            fail(ErrorKind::Environment, m_open.input ? m_open.input->path() : QString(),
                 Text::tr("The file changed while it was being read."));
        m_isOpenJoined = visitEndsOfPieces(m_open, [this, &input](qsizetype index, const SourceFile& piece) {
            if (m_visit)
                m_visit(input.firstPiece + index, piece);
        });
        m_fields = m_headers.fieldsOf(qsizetype(m_next));
        m_isInPlace = std::ssize(m_fields) == input.headers.size() && std::ranges::is_sorted(m_fields);
        Hasher hasher;
        for (const QString& part : input.headers + QStringList{compactJson(m_open.format)})
            hasher.addPart(part);
        m_stamp = hasher.result().toHex().toStdString();
    }

    void addStrayLines(const StrayLines& own) {
        m_stray.comments += own.comments;
        m_stray.repeatedHeaders += own.repeatedHeaders;
        if (m_stray.secondHeaderLine == 0 && own.secondHeaderLine > 0) {
            m_stray.secondHeaderLine = startOfPiece(m_inputs[m_next].firstPiece) + own.secondHeaderLine;
            m_stray.secondHeader = own.secondHeader;
        }
    }

    void adopt(Batch::Entry& entry, Batch& batch) const {
        const Input& input = m_inputs[m_next];
        entry.line += startOfPiece(input.firstPiece);
        // The same bytes mean something else under another header or format.
        char* const raw = batch.arena.allocate(m_stamp.size() + entry.raw.size());
        entry.raw.copy(raw + m_stamp.copy(raw, m_stamp.size()), entry.raw.size());
        entry.raw = {raw, m_stamp.size() + entry.raw.size()};
        if (m_isInPlace)
            return;
        const size_t first = batch.fields.size();
        const auto append = [&](size_t field) {
            const Field own = field < entry.fieldCount ? batch.fields[entry.firstField + field] : Field();
            batch.fields.push_back(own);
        };
        std::ranges::for_each(m_fields, append);
        // These faults are told by the last field.
        const bool keepsLast = entry.fault == Fault::Unparsable || entry.fault == Fault::RepeatedField;
        for (size_t surplus = std::min(size_t(input.headers.size()), entry.fieldCount - (keepsLast ? 1 : 0));
             surplus < entry.fieldCount; ++surplus)
            append(surplus);
        entry.firstField = first;
        entry.fieldCount = batch.fields.size() - first;
    }

    std::vector<Input> m_inputs;
    JoinedHeaders m_headers;
    PieceVisitor m_visit;
    std::shared_ptr<const FileContent> m_content;
    size_t m_next = 0;
    SourceFile m_open;
    bool m_isOpenJoined = false;
    std::vector<size_t> m_fields;
    bool m_isInPlace = false;
    std::string m_stamp;
    StrayLines m_stray;
};

// A header that all of them lack is the whole file's fault, and is told where the fields are bound.
void refusePiecesLackingHeaders(const Pieces& pieces, const QStringList& all, const QList<QStringList>& wanted) {
    const qsizetype found = countWanted(all, wanted);
    for (qsizetype index = 0; index < pieces.size(); ++index) {
        if (countWanted(pieces[index].headers, wanted) == found)
            continue;
        QStringList missing;
        for (const QStringList& aliases : wanted) {
            if (countWanted(pieces[index].headers, {aliases}) < countWanted(all, {aliases}))
                missing << aliases.join(" / ");
        }
        fail(ErrorKind::Input, pieceLabel(pieces, startOfPiece(index) + 1),
             (missing.size() == 1 ? Text::tr("The header %1 is missing.") : Text::tr("The headers %1 are missing."))
                     .arg(quotedList(missing)) +
                 ' ' + Text::tr("Its headers are %1.").arg(quotedList(pieces[index].headers)));
    }
}

} // namespace

SourceFile joinPieces(const OpenRequest& request, std::vector<PieceOpener> openers) {
    if (openers.size() == 1)
        return openers.front()();
    SourceFile joined;
    std::vector<JoinedReader::Input> inputs;
    QList<QStringList> headers;
    for (PieceOpener& open : openers) {
        request.job.stopIfCancelled();
        SourceFile one = open();
        if (one.pieces.isEmpty())
            one.pieces << Piece{.sheet = one.format.value("sheet").toString(), .headers = one.reader->headers()};
        if (inputs.empty())
            joined = {.input = one.input, .format = one.format, .kind = one.kind, .content = one.content};
        if (one.kind.id != joined.kind.id)
            fail(ErrorKind::Input, request.path,
                 Text::tr("An export of bad rows cannot be read as one file with a supplier's own."));
        headers << one.reader->headers();
        inputs.push_back({std::move(open), headers.back(), joined.pieces.size()});
        joined.pieces << one.pieces;
        joined.notes << one.notes;
        if (joined.pieces.size() > maxPieces)
            failAsTooManyPieces(request.path);
    }
    joined.notes.removeDuplicates();
    JoinedHeaders all(headers, request.wantedHeaders);
    if (all.all().size() > maxColumns)
        failAsTooManyColumns(request.path);
    refusePiecesLackingHeaders(joined.pieces, all.all(), request.wantedHeaders);
    joined.reader = std::make_unique<JoinedReader>(std::move(inputs), std::move(all));
    return joined;
}

bool visitEndsOfPieces(SourceFile& file, PieceVisitor visit) {
    auto* joined = dynamic_cast<JoinedReader*>(&file.reader->rootReader());
    if (joined != nullptr)
        joined->visitEnds(std::move(visit), file.content);
    return joined != nullptr;
}

double fractionRead(const SourceFile& file) {
    if (const auto* joined = dynamic_cast<const JoinedReader*>(&file.reader->rootReader()))
        return joined->fraction();
    return double(file.input->position()) / double(std::max<qint64>(1, file.input->size()));
}

} // namespace studio
