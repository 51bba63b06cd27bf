#include "core/run/stage/process.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/diff/comparison.h"
#include "core/findings/findings.h"
#include "core/history/load_folder.h"
#include "core/history/problem_writer.h"
#include "core/history/source_files.h"
#include "core/prepare/pre_processor.h"
#include "core/read/headers.h"
#include "core/read/joined_pieces.h"
#include "core/run/check.h"
#include "core/run/commit/tokens.h"
#include "core/run/file_tables.h"
#include "core/run/restated_rows.h"
#include "core/run/stage/appended_lines.h"
#include "core/run/stage/covered_parents.h"
#include "core/run/stage/respelled_rows.h"
#include "core/run/stage/scan.h"
#include "core/run/stage/scope_probe.h"
#include "core/transform/sql_functions.h"

#include <QFileInfo>

namespace studio {
namespace {

constexpr qint64 problemsBetweenReports = 4096;

// Stages one file of a load.
class FileProcess {
public:
    FileProcess(const RunContext& context, Stager& stager, Load& load, size_t index, Codes& codes)
        : m_context(context), m_stager(stager), m_load(load), m_index(index), m_plan(context.definition.files[index]),
          m_file(load.files[index]), m_codes(codes),
          m_rules(valueRulesOf(m_plan.format, context.connection.maxDecimalDigits())),
          m_pipeline(m_plan, codes, m_rules, context.job) {}

    QString fullRunReason() const { return m_pipeline.fullRunReason(); }

    FileSigns takeSigns() { return std::move(m_signs); }

    void openTables() {
        FileTables tables = openTablesOf(m_stager, m_context.definition, m_plan);
        m_file.creates = tables.completion();
        if (m_load.isDryRun && !m_file.creates.isEmpty())
            log(Text::tr("A real run would first run: %1").arg(m_file.creates.join("; ").simplified()));
        m_table = std::move(tables.rows);
        for (const QString& caution : m_table->cautions())
            log(caution);
        m_file.tableIdentity = m_table->identity();
        m_file.tableExisted = m_table->exists();
        m_file.constants = constantsOf(m_plan);
        m_file.token = tokenOf(m_stager, m_file);
        m_file.nextToken = tokenAfterWrite(m_file.token);
        m_file.tableRows = m_table->countRows();
        m_parents.emplace(m_stager, m_context.definition, m_plan, m_codes, m_context.job);
    }

    TableState tableState() const { return {.token = m_file.token, .rows = m_file.tableRows}; }

    // A later file restates the children of this one's rows.
    void coverChildrenOf(FileProcess& parent) {
        if (!parent.m_coveredKeys)
            parent.m_coveredKeys.emplace(m_context.spillFolder());
        m_coveringParent = &parent;
    }

    OpenRequest request() const {
        QStringList furtherParts;
        for (size_t part = 1; part < m_file.parts.size(); ++part)
            furtherParts << m_file.parts[part].path;
        return {.path = m_file.path,
                .format = m_plan.format,
                .wantedHeaders = m_pipeline.wantedHeaders(),
                .hasDefinition = true,
                .job = m_context.job,
                .furtherParts = furtherParts};
    }

    void open(PreparedFile prepared, const QString& rules) {
        m_prepared = std::move(prepared);
        m_rulesHash = rules;
        m_file.path = m_prepared.request.path;
        // Such a scan leaves nothing behind, so it can be done again.
        if (!m_prepared.openRecords && fullRunReason().isEmpty() && !m_pipeline.needsFileOrder())
            m_prepared.request.expectedFields = lastHeaders().size();
        openSource();
    }

    void openSource() {
        if (const auto bound = attempt([this] { openAndBind(); }); !bound) {
            if (bound.error().kind != ErrorKind::Input || !m_prepared.request.expectedFields)
                throw Failure(bound.error());
            // What the first records lack, a later one may have.
            m_prepared.request.expectedFields.reset();
            openAndBind();
        }
        m_file.unmappedHeaders = m_pipeline.unmappedHeaders();
        m_file.delimiter = m_source.format.value("delimiter").toString();
        m_file.encoding = m_source.format.value("encoding").toString();
        logHeaders();
        m_file.kind = m_source.kind;
        if (!m_file.kind.mayReplace && m_plan.policy().replaces())
            fail(ErrorKind::Input, m_file.path,
                 Text::tr("This is %1, and mode replace would put it in place of the whole table.")
                     .arg(m_file.kind.name()));
        if (!m_file.kind.mayDelete) {
            m_file.deletes = false;
            log(Text::tr("The file is %1, so it deletes nothing.").arg(m_file.kind.name()));
        }
        m_file.fingerprint = fingerprint(m_rulesHash);
    }

    // Returns whether known rows could be skipped.
    bool stage(const QString& loadsFullRunReason, const ProcessOptions& options) {
        const QString parentsBefore = m_parents->digest();
        m_parents->foresee(m_context.workspace, m_load);
        m_file.parents = m_parents->digest();
        auto scanned = attempt([&] { return scanAgainstBaseline(loadsFullRunReason, parentsBefore); });
        if (!scanned && isLateField(scanned.error())) {
            log(scanned.error().message() + ' ' + Text::tr("The file is read again."));
            m_prepared.request.expectedFields.reset();
            openSource();
            scanned = scanAgainstBaseline(loadsFullRunReason, parentsBefore);
        }
        if (!scanned)
            throw Failure(scanned.error());
        auto& [scan, skips] = *scanned;
        if (skips)
            log(Text::tr("Skipped %1 of %2 rows, which are as in the last load.")
                    .arg(grouped(scan.skipped), grouped(scan.read)));
        if (m_plan.preProcessors.empty() && m_file.parts.empty())
            m_load.sourceOf(m_plan).hash = m_file.hash;
        // Some rows of a file cannot add up to the figures of the whole.
        if (scan.totals && m_file.kind.isWhole)
            m_file.missedTotals = scan.totals->misses(m_file.pieces, m_stated, m_load.sourceOf(m_plan).name());
        m_signs.twoWayCells = std::move(scan.twoWayCells);
        m_pipeline.bind(m_file.headers, m_file.path, m_file.pieces);
        noteStrayLines(m_source.reader->strayLines());
        stageDifferences(scan, scopeForecastOf(m_stager, m_plan, options.isAppliedAtOnce),
                         changeTestsWithout(options.accepted));
        return skips;
    }

private:
    void log(const QString& text) {
        m_context.history.log(m_load.id, m_load.files.size() > 1 ? m_plan.table + ": " + text : text);
    }

    void openAndBind() {
        m_source = m_prepared.open();
        m_file.headers = m_source.reader->headers();
        m_file.pieces = m_source.pieces;
        m_pipeline.bind(m_file.headers, m_file.path, m_file.pieces);
    }

    void logHeaders() {
        log(Text::tr("Reading %1 as %2.").arg(QFileInfo(m_file.path).fileName(), compactJson(m_source.format)));
        if (QStringList labels; m_file.pieces.size() > 1) {
            constexpr qsizetype mostNamed = 50;
            for (qsizetype piece = 0; piece < std::min(mostNamed, m_file.pieces.size()); ++piece)
                labels << pieceLabel(m_file.pieces, startOfPiece(piece) + 1);
            log(Text::tr("These %1 are read as one file: %2.")
                    .arg(grouped(m_file.pieces.size()),
                         labels.join(", ") + (m_file.pieces.size() > mostNamed ? " …" : "")));
        }
        for (const QString& note : m_source.notes)
            log(note);
        const QStringList last = lastHeaders();
        QStringList known;
        for (const QString& header : last)
            known << comparableHeader(header);
        QStringList unknown = m_file.unmappedHeaders;
        unknown.removeIf([&](const QString& header) { return known.contains(comparableHeader(header)); });
        if (!unknown.isEmpty())
            log((!last.isEmpty() ? Text::tr("New headers, which no column maps: %1.")
                                 : Text::tr("Headers that no column maps: %1."))
                    .arg(quotedList(unknown)));
    }

    QStringList lastHeaders() const {
        const auto last = m_context.history.loadsWithStatus(LoadStatus::Applied, m_load.importName, 1);
        return !last.empty() && m_index < last.front().files.size() ? last.front().files[m_index].headers
                                                                    : QStringList();
    }

    void noteStrayLines(const StrayLines& stray) {
        if (stray.comments > 0)
            log(Text::tr("Comment lines skipped: %1.").arg(grouped(stray.comments)));
        if (stray.repeatedHeaders > 0)
            log(Text::tr("Repeated headers skipped: %1.").arg(grouped(stray.repeatedHeaders)));
        if (stray.secondHeaderLine > 0)
            log(Text::tr("Line %1 looks like the header of a second table.")
                    .arg(describeLine(m_file.pieces, stray.secondHeaderLine)));
        m_signs.secondHeaderLine = stray.secondHeaderLine;
        m_signs.secondHeader = stray.secondHeader;
    }

    QString fingerprint(const QString& rules) const {
        Hasher hasher;
        for (const QString& part :
             QStringList{STUDIO_VERSION, rules, m_load.connectionIdentity, compactJson(m_source.format)} +
                 m_file.headers)
            hasher.addPart(part);
        return hasher.result().toHex();
    }

    // Returns why no record is known, or nothing.
    QString chooseBaseline(const QString& loadsFullRunReason, const QString& parents) {
        if (!m_plan.policy().isKeyed())
            return Text::tr("mode %1 has no key").arg(nameOf(m_plan.mode));
        const QString reason = loadsFullRunReason.isEmpty() ? readBaseline(parents) : loadsFullRunReason;
        if (!reason.isEmpty())
            m_baseline = baselineOfTable(*m_table, m_plan, m_context.spillFolder(), m_context.job);
        return reason;
    }

    QString readBaseline(const QString& parents) {
        if (!m_table->exists())
            return Text::tr("the table does not exist yet");
        if (!m_table->missingColumns().isEmpty())
            return Text::tr("the table lacks a column");
        if (!isRepeatableCondition(m_plan.scope))
            return Text::tr("the scope depends on more than the row");
        if (m_parents->areDisturbed())
            return Text::tr("an earlier file takes away or renames a parent");
        auto kept = Baseline::read(m_context.workspace.baselineFile(m_load.importName, int(m_index)),
                                   m_file.fingerprint + m_file.token + parents);
        if (!kept || !kept->indexRecords())
            return parents.isEmpty()
                       ? Text::tr("the definition, a lookup, the header or the table is not as the last load left it")
                       : Text::tr("the definition, a lookup, the header, the table or its parents are not as the last "
                                  "load left them");
        if (kept->size() != m_file.tableRows)
            return Text::tr("the table has %1 rows where %2 were expected")
                .arg(grouped(m_file.tableRows), grouped(kept->size()));
        m_baseline = std::move(*kept);
        return {};
    }

    // With whether known rows could be skipped.
    std::pair<Scan, bool> scanAgainstBaseline(const QString& loadsFullRunReason, const QString& parentsBefore) {
        const QString reason = chooseBaseline(loadsFullRunReason, parentsBefore);
        const bool skips = reason.isEmpty();
        if (!skips)
            log(Text::tr("Every row is evaluated, because %1.").arg(reason));
        Scan scan = scanSource(skips);
        while (skips && forgetContestedRecords(m_baseline, *scan.rows())) {
            scan = {};
            m_baseline.indexRecords();
            const QString firstHash = m_file.hash;
            m_source = m_prepared.open();
            scan = scanSource(skips);
            if (m_file.hash != firstHash)
                fail(ErrorKind::Environment, m_file.path, Text::tr("The file changed while it was being read."));
        }
        m_baseline.dropIndex();
        return {std::move(scan), skips};
    }

    void noteEnd(qsizetype index, const SourceFile& piece) {
        m_stated.push_back(m_file.kind.isWhole ? figuresStatedIn(m_plan, m_prepared.request, piece) : StatedFigures());
        noteEndOfPiece(m_plan, index, piece, m_pipeline, m_signs);
    }

    QString hashOfParts() const {
        Hasher hasher;
        for (const FilePart& part : m_file.parts)
            hasher.addPart(part.hash);
        return hasher.result().toHex();
    }

    Scan scanSource(bool skips) {
        m_stated.clear();
        m_signs = {};
        const bool isJoined =
            visitEndsOfPieces(m_source, [this](qsizetype index, const SourceFile& piece) { noteEnd(index, piece); });
        Scan scan = scanFile({m_plan, m_codes, m_rules, m_source, m_pipeline.needsFileOrder(),
                              skips ? &m_baseline : nullptr, m_context.spillFolder()},
                             m_context.job);
        if (!isJoined)
            noteEnd(0, m_source);
        m_file.hash = m_file.parts.empty() ? m_source.input->finish().toHex() : hashOfParts();
        respellRows(scan, m_plan, *m_table, m_context.spillFolder(), m_context.job);
        return scan;
    }

    QList<qint64> appendedLines() {
        if (!m_plan.policy().appliesAFileOnce())
            return {};
        return appendedLinesOf(m_stager, m_load, m_plan, m_file, [this](const QString& text) { log(text); });
    }

    ChangeTests changeTestsWithout(const AcceptedChanges& accepted) {
        if (m_plan.changeTests.empty())
            return {};
        if (accepted.all) {
            log(Text::tr("The changes were accepted, so no change test runs."));
            return {};
        }
        return [this, &accepted](const Change& change) {
            const bool isAccepted = !accepted.rows.empty() && accepted.rows.contains({m_index, keyTexts(change.key)});
            LabelledView view(referringColumns(m_plan), {});
            const Change shown = change.labels.empty() ? change : view.of(change);
            return isAccepted ? TestedChange()
                              : m_pipeline.testChange(shown.before, shown.after, change.source, change.line);
        };
    }

    void stageDifferences(Scan& scan, const ScopeForecast& scopeForecast, const ChangeTests& changeTests) {
        const Workspace& workspace = m_context.workspace;
        StagedWriter staged(
            newStagedFileOf(workspace, m_load, m_index),
            {TableShape::of(m_plan).columnNames(), m_table->otherColumns(), m_plan.key, referringColumns(m_plan)});
        Labeller labeller(m_plan, m_codes);
        Coverage* const coverage = scan.coverage ? &*scan.coverage : nullptr;
        if (m_coveringParent != nullptr)
            coverByParent(*coverage);
        const QString baselinePath = nextBaselineOf(workspace, m_load, m_index);
        BaselineWriter nextBaseline(baselinePath, m_file.baselineSeal());
        RowSorter problems(m_context.spillFolder(), RowSorter::Order::ByFile);
        const ComparisonCounts compared =
            compare({.file = m_plan,
                     .table = *m_table,
                     .baseline = m_baseline,
                     .deletes = m_file.deletes,
                     // A table that the load creates has no constraint to refuse a row by.
                     .keepsSource = m_table->exists() || !m_plan.postRowProcessors.empty() || !m_plan.scope.isEmpty() ||
                                    m_plan.hasReferences(),
                     .pieces = m_file.pieces,
                     .appendedLines = appendedLines(),
                     .loadTime = m_load.started,
                     .load = m_load.id,
                     .labeller = labeller,
                     .coverage = coverage,
                     .onCovered = m_coveredKeys ? [this](std::string_view key) { m_coveredKeys->add(key, {}); }
                                                : std::function<void(std::string_view)>(),
                     .scopeForecast = scopeForecast,
                     .changeTests = changeTests,
                     .spillFolder = m_context.spillFolder(),
                     .staged = staged,
                     .nextBaseline = nextBaseline,
                     .problems = problems},
                    *scan.rows(), scan.sorted, m_context.job);
        scan.sorters.clear();
        m_baseline = {};
        nextBaseline.finish();
        if (!compared.doubts.empty())
            reviseBaseline({baselinePath, m_file.baselineSeal()}, {baselinePath, m_file.baselineSeal()},
                           compared.doubts, m_file.restatesAPart);
        m_file.coveredRows = compared.coveredRows;
        if (m_plan.policy().replaces() && m_file.deletes)
            stageReplaced(staged, coverage, labeller);
        if (m_coveredKeys)
            m_coveredKeys->finish();
        m_context.job.reach("finish the staged file");
        staged.finish();

        m_file.scopeDrift = compared.scopeDrift;
        m_file.counts = {.read = scan.read,
                         .added = staged.count(ChangeKind::Added),
                         .changed = staged.count(ChangeKind::Changed),
                         .unchanged = scan.skipped + compared.unchanged,
                         .filtered = scan.filtered + compared.filtered,
                         .deleted = staged.count(ChangeKind::Deleted)};
        recordProblems(problems);
    }

    void coverByParent(Coverage& coverage) {
        const Column& column = m_plan.columns[size_t(m_plan.restated->columns.front())];
        const auto isIt = [&](const ParentTable& table) { return &table.column() == &column; };
        coverChildren(coverage, *m_coveringParent->m_coveredKeys, m_coveringParent->m_plan,
                      *std::ranges::find_if(m_parents->tables, isIt), m_stager, m_context.spillFolder());
    }

    void stageReplaced(StagedWriter& staged, Coverage* coverage, Labeller& labeller) {
        const auto around = coverage != nullptr ? m_stager.openTable(shapeAround(m_plan, *coverage)) : nullptr;
        stageReplacedRows(around ? *around : *m_table, coverage,
                          [&](const Change& change) { staged.add(ChangeKind::Deleted, labeller.labelled(change)); });
        m_file.coveredRows = staged.count(ChangeKind::Deleted);
        if (coverage != nullptr)
            staged.setCoverage(coverage->encoded());
    }

    void recordProblems(RowSorter& problems) {
        problems.finish();
        ProblemWriter writer(m_context.history, m_load, int(m_index), m_plan.statusColumn);
        SortedCursor rows({problems.sorted()});
        for (qint64 done = 0; rows.next(); ++done) {
            if (done % problemsBetweenReports == 0)
                m_context.job.advance(Text::tr("Recording bad and warn rows"), done, 0);
            writer.add(EvaluatedRow::decode(rows.payload()));
        }
        m_context.job.reach("record bad rows");
        writer.finish();
    }

    const RunContext& m_context;
    Stager& m_stager;
    Load& m_load;
    size_t m_index;
    const FilePlan& m_plan;
    LoadFile& m_file;
    Codes& m_codes;
    ValueRules m_rules;
    QString m_rulesHash;
    RowPipeline m_pipeline;
    PreparedFile m_prepared;
    SourceFile m_source;
    std::unique_ptr<TargetTable> m_table;
    Baseline m_baseline;
    FileSigns m_signs;
    std::vector<StatedFigures> m_stated; // by piece
    std::optional<FileParents> m_parents;
    std::optional<SpillSorter> m_coveredKeys;
    const FileProcess* m_coveringParent = nullptr;
};

QString hashOfRulesAndCodes(const Definition& definition, const Codes& codes) {
    Hasher hasher;
    hasher.addPart(hashOfRules(definition));
    codes.addToFingerprint(hasher);
    return hasher.result().toHex();
}

} // namespace

void process(const RunContext& context, Stager& stager, Load& load, const ProcessOptions& options) {
    makeLoadFolder(context.workspace, load);
    makeFolder(context.spillFolder());

    Codes codes(context.definition);
    std::deque<FileProcess> files;
    for (size_t index = 0; index < load.files.size(); ++index) {
        load.files[index].deletes = options.deletes;
        files.emplace_back(context, stager, load, index, codes);
        if (const auto& part = context.definition.files[index].restated; part && part->parent >= 0)
            files.back().coverChildrenOf(files[size_t(part->parent)]);
    }
    // One step without incremental support makes the whole run full.
    QString fullRunReason = options.full                      ? Text::tr("a full run was asked for")
                            : context.definition.isAlwaysFull ? Text::tr("\"alwaysFull\" is set")
                                                              : QString();
    for (const FileProcess& file : files)
        fullRunReason = fullRunReason.isEmpty() ? file.fullRunReason() : fullRunReason;

    context.job.advance(Text::tr("Reading lookups"), 0, 0);
    codes.fill(context.workspace, [&]() -> SqlSession& { return stager; }, context.job);
    const QString rules = hashOfRulesAndCodes(context.definition, codes);
    std::ranges::for_each(files, &FileProcess::openTables);

    auto file = files.begin();
    for (const FilePlan* plan : context.definition.entries()) {
        PreContext preparing{.workspace = context.workspace,
                             .history = context.history,
                             .job = context.job,
                             .load = load,
                             .file = *plan,
                             .table = plan->table.isEmpty() ? TableState() : file->tableState(),
                             .isFull = options.full || context.definition.isAlwaysFull};
        preparing.table.rules = rules;
        if (plan->table.isEmpty()) {
            prepareFile({.path = preparing.source().path, .format = plan->format, .job = context.job}, preparing);
        } else {
            file->open(prepareFile(file->request(), preparing), rules);
            ++file;
        }
    }
    load.incremental = !files.empty();
    for (FileProcess& opened : files)
        load.incremental = opened.stage(fullRunReason, options) && load.incremental;
    for (const QString& note : codes.caseNotes())
        context.history.log(load.id, note);
    for (const LoadSource& source : load.sources) {
        if (stampOf(QFileInfo(source.path)) != source.stamp)
            fail(ErrorKind::Environment, source.path, Text::tr("The file changed while it was being read."));
    }
    keepLoadFolder(context.workspace, load);
    std::vector<FileSigns> signs;
    std::ranges::transform(files, std::back_inserter(signs), &FileProcess::takeSigns);
    noticeFindings(context.workspace, context.history, context.definition, load, signs, context.job);
}

} // namespace studio
