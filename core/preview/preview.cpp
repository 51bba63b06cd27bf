#include "core/preview/preview.h"

#include "core/base/text.h"
#include "core/definition/settings_json.h"
#include "core/diff/duplicates.h"
#include "core/read/joined_pieces.h"
#include "core/read/source_file.h"
#include "core/run/check.h"
#include "core/run/references/parent_table.h"
#include "core/run/registry.h"
#include "core/target/connection.h"

#include <QDir>

namespace studio {
namespace {

constexpr size_t firstPageRows = 200;
constexpr size_t pageBytes = size_t(128) << 10;
constexpr qint64 previewSurveyedRecords = 10'000;

} // namespace

class Preview::Filler {
public:
    Filler(Preview& preview, const PreviewRequest& request, const Job& job)
        : m_preview(preview), m_request(request), m_job(job), m_format(request.format),
          m_keys(QDir::tempPath(), RowSorter::Order::ByKey) {}

    void run() {
        if (const auto filled = attempt([this] { fill(); }); !filled) {
            m_state.fileError = filled.error();
            m_state.hasInvalidBytes = m_state.hasInvalidBytes ||
                                      (filled.error().kind == ErrorKind::Input && filled.error().setting == "encoding");
        }
        attempt([this] { m_preview.m_spool.flush(); });
        m_state.isComplete = true;
        publish();
    }

private:
    void fill() {
        if (!m_request.definition.isEmpty())
            tryRules([this] { compileRules(); });
        validateFormatSettings(m_format);
        m_source = openSourceFile({.path = m_request.path,
                                   .format = m_format,
                                   .wantedHeaders = m_pipeline ? m_pipeline->wantedHeaders() : QList<QStringList>(),
                                   .hasDefinition = m_pipeline != nullptr,
                                   .surveyedRecords = m_request.maxRows > 0 ? 0 : previewSurveyedRecords,
                                   .job = m_job,
                                   .isPreview = true});
        Reader& reader = *m_source.reader;
        m_state.format = m_source.format;
        m_state.notes = m_source.notes;
        m_state.pieces = m_source.pieces;
        m_state.headers = reader.headers();
        if (m_state.format.contains("encoding") &&
            m_state.headers.join(QString()).contains(QChar::ReplacementCharacter))
            noteInvalidBytes();
        if (m_pipeline)
            tryRules([this] { bindRules(); });
        m_state.isOpen = true;

        size_t ahead = 0;
        for (; ahead < firstPageRows && !isFull(); ++ahead) {
            const std::optional<Record> record = reader.peek(ahead);
            if (!record)
                break;
            take(*record);
        }
        flush();
        reader.skip(qint64(ahead));
        for (Batch batch; !isFull() && reader.readBatch(batch);) {
            for (size_t index = 0; index < batch.size() && !isFull(); ++index)
                take(batch[index]);
        }
        flush();
        if (m_pipeline)
            settleSharedKeys();
    }

    QString invalidBytesNote() const {
        return Text::tr("The file has bytes that are invalid in %1. Set \"encoding\", such as to windows-1252, "
                        "windows-1250, windows-1251, Shift_JIS or GB18030.")
            .arg(m_state.format["encoding"].toString());
    }

    void noteInvalidBytes() {
        if (!std::exchange(m_state.hasInvalidBytes, true))
            m_state.notes << invalidBytesNote();
    }

    bool isFull() const { return m_request.maxRows > 0 && m_state.rows >= m_request.maxRows; }
    const FilePlan& plan() const { return m_definition.files[m_fileIndex]; }

    void tryRules(const std::function<void()>& work) {
        if (const auto done = attempt(work); !done) {
            m_job.stopIfCancelled();
            m_state.ruleError = done.error();
            m_pipeline.reset();
        }
    }

    void compileRules() {
        m_definition = checkDefinition(m_request.workspace, m_request.definition);
        m_fileIndex = size_t(std::ranges::find(m_definition.files, m_request.entry, &FilePlan::entry) -
                             m_definition.files.begin());
        if (m_fileIndex == m_definition.files.size())
            return;
        m_format = plan().format;
        const Connection connection(m_request.workspace, m_definition.connection);
        m_codes = std::make_unique<Codes>(m_definition);
        std::vector<std::unique_ptr<RowPipeline>> pipelines;
        for (const FilePlan& file : std::span(m_definition.files).first(m_fileIndex + 1))
            pipelines.push_back(std::make_unique<RowPipeline>(
                file, *m_codes, valueRulesOf(file.format, connection.maxDecimalDigits()), m_job));
        std::unique_ptr<Stager> stager;
        const auto session = [&]() -> SqlSession& { return *(stager ? stager : stager = connection.open(m_job)); };
        m_codes->fill(m_request.workspace, session, m_job);
        if (plan().hasReferences()) {
            session();
            const FileParents fillingTheCodes(*stager, m_definition, plan(), *m_codes, m_job);
        }
        for (size_t index = 0; index < m_fileIndex; ++index)
            feedExistences(*pipelines[index], index);
        m_pipeline = std::move(pipelines.back());
    }

    void feedExistences(RowPipeline& pipeline, size_t index) {
        const FilePlan& file = m_definition.files[index];
        if (std::ranges::none_of(pipeline.postRowSteps(), &PostRowProcessor::actsAtOnce))
            return;
        const QString path = m_request.earlierPaths.value(qsizetype(file.entry));
        if (path.isEmpty()) {
            m_earlierNotes << Text::tr("There is no sample for %1, so the existences that it fills are empty here.")
                                  .arg(quoted(file.table));
            return;
        }
        const SourceFile source = openSourceFile({.path = path,
                                                  .format = file.format,
                                                  .wantedHeaders = pipeline.wantedHeaders(),
                                                  .hasDefinition = true,
                                                  .job = m_job});
        pipeline.bind(source.reader->headers(), path, source.pieces);
        for (Batch batch; source.reader->readBatch(batch); m_job.stopIfCancelled()) {
            for (size_t record = 0; record < batch.size(); ++record)
                pipeline.process(batch[record], [](const RowOutcome&) {});
        }
    }

    void bindRules() {
        if (m_state.hasInvalidBytes)
            fail(ErrorKind::Input, m_request.path, invalidBytesNote(), "encoding");
        m_pipeline->bind(m_state.headers, m_request.path, m_source.pieces);
        m_state.notes << m_earlierNotes;
        for (const Column& column : plan().columns) {
            m_state.columns << column.name;
            m_state.columnFields.push_back(column.expression.isEmpty() ? findField(column.from, m_state.headers) : -1);
        }
    }

    void take(const RecordView& record) {
        m_line = record.line;
        const qint64 badBefore = m_state.bad;
        if (m_pipeline) {
            m_pipeline->process(record, m_sink);
        } else if (record.fault() == Fault::None) {
            add({Verdict::Good, {}, {}, record.fields, {}});
        } else {
            const FaultText text = describeFault(record, m_state.headers.size());
            const Finding finding{{}, text.reason, text.cause};
            add({Verdict::Malformed, {}, {}, record.fields, {&finding, 1}});
        }
        if (m_state.bad > badBefore && record.fault() == Fault::InvalidBytes)
            noteInvalidBytes();
        if (m_preview.m_spool.unflushedBytes() >= pageBytes)
            flush();
    }

    void add(const RowOutcome& outcome) {
        for (ByteWriter* bytes : {&m_values, &m_fields, &m_findings})
            bytes->clear();
        if (outcome.verdict == Verdict::Good)
            encodeRow(outcome.values, m_values);
        encodeFields(outcome.source, m_fields);
        encodeFindings(outcome.findings, m_findings);
        EvaluatedRow row{.rowNumber = m_state.rows++,
                         .line = m_line,
                         .verdict = outcome.verdict,
                         .values = m_values.view(),
                         .source = m_fields.view(),
                         .findings = m_findings.view()};
        m_preview.m_spool.add(row);
        count(row, 1);
        if (!row.findings.empty())
            m_newProblems.push_back(row.rowNumber);
        if (outcome.key.empty())
            return;
        // To compare rows that share a key, a hash of their values will do.
        const Hash values = hashOf(row.values);
        row.key = outcome.key;
        row.values = {reinterpret_cast<const char*>(&values), sizeof values};
        row.source = {};
        m_keys.add(row);
    }

    void count(const EvaluatedRow& row, int step) {
        if (row.isBad())
            m_state.bad += step;
        else if (row.verdict == Verdict::Filtered)
            m_state.filtered += step;
        else if (!row.findings.empty())
            m_state.warned += step;
    }

    void flush() {
        m_job.stopIfCancelled();
        m_preview.m_spool.flush();
        m_state.fraction = fractionRead(m_source);
        publish();
    }

    void publish() {
        const std::scoped_lock lock(m_preview.m_mutex);
        m_preview.m_state = m_state;
        m_preview.m_problems.insert(m_preview.m_problems.end(), m_newProblems.begin(), m_newProblems.end());
        m_newProblems.clear();
    }

    void settleSharedKeys() {
        m_keys.finish();
        std::map<qint64, Correction> corrections;
        std::vector<EvaluatedRow> group;
        Arena bytes;
        const auto settle = [&] {
            const SharedKey settled = group.size() > 1 ? settleSharedKey(group, plan(), m_source.pieces) : SharedKey();
            for (size_t index = 0; index < settled.fates.size(); ++index) {
                if (settled.fates[index] == Fate::Stands)
                    continue;
                const bool conflicts = settled.fates[index] == Fate::Conflicts;
                count(group[index], -1);
                ++(conflicts ? m_state.bad : m_state.filtered);
                corrections[group[index].rowNumber] =
                    conflicts ? Correction{Verdict::Bad, {settled.conflict}} : Correction{Verdict::Filtered};
            }
            group.clear();
            bytes.clear();
        };
        for (SortedCursor rows({m_keys.sorted()}); rows.next(); m_job.stopIfCancelled()) {
            if (!group.empty() && EvaluatedRow::decode(rows.payload()).key != group.front().key)
                settle();
            group.push_back(EvaluatedRow::decode(bytes.copy(rows.payload())));
        }
        settle();
        adopt(std::move(corrections));
    }

    void adopt(std::map<qint64, Correction> corrections) {
        std::vector<qint64> problems = m_preview.m_problems;
        std::erase_if(problems, [&](qint64 row) { return corrections.contains(row); });
        for (const auto& [row, correction] : corrections) {
            if (correction.verdict == Verdict::Bad)
                problems.push_back(row);
        }
        std::ranges::sort(problems);
        const std::scoped_lock lock(m_preview.m_mutex);
        m_preview.m_problems.swap(problems);
        m_preview.m_corrections.swap(corrections);
    }

    Preview& m_preview;
    const PreviewRequest& m_request;
    const Job& m_job;
    QJsonObject m_format;
    Definition m_definition;
    size_t m_fileIndex = 0;
    std::unique_ptr<Codes> m_codes;
    std::unique_ptr<RowPipeline> m_pipeline;
    const RowPipeline::Sink m_sink = [this](const RowOutcome& outcome) { add(outcome); };
    SourceFile m_source;
    QStringList m_earlierNotes;

    PreviewState m_state;
    std::vector<qint64> m_newProblems;
    RowSorter m_keys;
    qint64 m_line = 0;
    ByteWriter m_values;
    ByteWriter m_fields;
    ByteWriter m_findings;
};

void validateFormatSettings(const QJsonObject& format, const QString& place) {
    validateSettings({{place, format}}, {{.key = place, .type = SettingType::Format}}, extensions());
    validateFormat(format, place);
}

void Preview::fill(const PreviewRequest& request, const Job& job) {
    Filler(*this, request, job).run();
}

PreviewState Preview::state() const {
    const std::scoped_lock lock(m_mutex);
    return m_state;
}

qint64 Preview::nextProblem(qint64 row) const {
    const std::scoped_lock lock(m_mutex);
    const auto found = std::ranges::upper_bound(m_problems, row);
    return found == m_problems.end() ? -1 : *found;
}

qint64 Preview::previousProblem(qint64 row) const {
    const std::scoped_lock lock(m_mutex);
    const auto found = std::ranges::lower_bound(m_problems, row);
    return found == m_problems.begin() ? -1 : *std::prev(found);
}

qint64 Preview::problemsAfter(qint64 row) const {
    const std::scoped_lock lock(m_mutex);
    return m_problems.end() - std::ranges::upper_bound(m_problems, row);
}

std::vector<PreviewRow> Preview::rows(qint64 first, qint64 count) const {
    std::vector<PreviewRow> all;
    std::vector<Value> fields;
    m_spool.visit(first, count, [&](const EvaluatedRow& row) {
        PreviewRow& shown = all.emplace_back(
            PreviewRow{row.line, row.verdict, {}, std::string(row.values), decodeFindings(row.findings)});
        fields.clear();
        decodeRow(row.source, fields);
        for (const Value& field : fields)
            shown.source << toQString(field.text);
    });
    const std::scoped_lock lock(m_mutex);
    for (auto correction = m_corrections.lower_bound(first);
         correction != m_corrections.end() && correction->first < first + qint64(all.size()); ++correction) {
        PreviewRow& row = all[size_t(correction->first - first)];
        row.verdict = correction->second.verdict;
        row.findings = correction->second.findings;
    }
    return all;
}

void Preview::visitGoodRows(const std::function<void(Values)>& visit) const {
    std::vector<Value> values;
    visitRows([&](const EvaluatedRow& row) {
        if (row.verdict != Verdict::Good || m_corrections.contains(row.rowNumber))
            return;
        values.clear();
        decodeRow(row.values, values);
        visit(values);
    });
}

void Preview::visitRows(const std::function<void(const EvaluatedRow&)>& visit) const {
    // In pieces, so that a view can fetch its rows in between.
    constexpr qint64 rowsAtOnce = 16'384;
    for (qint64 first = 0; first < state().rows; first += rowsAtOnce)
        m_spool.visit(first, rowsAtOnce, visit);
}

} // namespace studio
