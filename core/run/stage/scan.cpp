#include "core/run/stage/scan.h"

#include "core/base/core_share.h"
#include "core/base/side_task.h"
#include "core/diff/classifier.h"
#include "core/read/joined_pieces.h"

#include <QFileInfo>
#include <QScopeGuard>

#include <atomic>
#include <mutex>

namespace studio {
namespace {

constexpr qint64 smallFileBytes = 256 << 10;
constexpr int bitsForRowsOfOneRecord = 26; // a record is at most 2^26 bytes, so it splits into no more rows

// A scan that skips has few rows to sort, and the baseline to hold.
size_t sortingBytesOfOneCore(bool skips) {
    return (skips ? SpillSorter::defaultBudget / 2 : 2 * SpillSorter::defaultBudget) /
           size_t(std::max(2, CoreShare::allCores()));
}

// Hands the file's batches to whichever worker is free.
class BatchQueue {
public:
    BatchQueue(SourceFile& source, const Job& job)
        : m_source(source), m_job(job),
          m_phase(Text::tr("Reading %1").arg(QFileInfo(source.input->path()).fileName())) {}

    // The number of the batch's first record; negative at the end.
    qint64 take(Batch& batch) {
        const std::scoped_lock lock(m_mutex);
        m_job.stopIfCancelled();
        if (m_isStopped || !m_source.reader->readBatch(batch))
            return -1;
        m_job.report({m_phase, fractionRead(m_source), m_records});
        return std::exchange(m_records, m_records + qint64(batch.size()));
    }

    void stop() { m_isStopped = true; }

private:
    SourceFile& m_source;
    const Job& m_job;
    QString m_phase;
    std::mutex m_mutex;
    qint64 m_records = 0;
    std::atomic<bool> m_isStopped = false;
};

class ScanWorker {
public:
    ScanWorker(const ScanRequest& request, const TwoWayNumbers& twoWay, Scan& result, const Job& job)
        : m_request(request), m_twoWay(twoWay), m_result(result),
          m_pipeline(request.file, request.codes, request.rules, job),
          m_sorter(*result.sorters.emplace_back(std::make_unique<RowSorter>(
              request.spillFolder, RowSorter::Order::ByKey, sortingBytesOfOneCore(request.known != nullptr)))) {
        if (request.file.restated)
            result.coverage.emplace(*request.file.restated);
    }

    void run(BatchQueue& queue, const QStringList& headers) {
        m_pipeline.bind(headers, m_request.source.input->path(), m_request.source.pieces);
        const RowPipeline::Sink sink = [this](const RowOutcome& outcome) { take(outcome); };
        RecordTotals& totals = m_result.totals.emplace(m_request.file, headers, m_request.rules);
        Batch batch;
        std::vector<Hash> hashes;
        std::vector<bool> known;
        for (qint64 first = 0; (first = queue.take(batch)) >= 0;) {
            totals.add(batch);
            hashes.clear();
            for (const Batch::Entry& entry : batch.entries)
                hashes.push_back(hashOf(entry.raw));
            if (m_request.known != nullptr)
                m_request.known->claim(hashes, known);
            for (size_t index = 0; index < batch.size(); ++index) {
                if (m_request.known != nullptr && (known[index] || batch.entries[index].isPassedOver)) {
                    ++m_result.skipped;
                    continue;
                }
                m_row = {.rowNumber = (first + qint64(index)) << bitsForRowsOfOneRecord,
                         .line = batch.entries[index].line,
                         .record = hashes[index]};
                m_pipeline.process(batch[index], sink);
            }
        }
        m_sorter.finish();
    }

private:
    void take(const RowOutcome& outcome) {
        ++m_result.read;
        EvaluatedRow row = m_row;
        ++m_row.rowNumber;
        if (outcome.verdict == Verdict::Filtered) {
            ++m_result.filtered;
            if (const auto values = m_result.coverage ? m_pipeline.storedValuesIn(m_request.file.restated->columns)
                                                      : std::vector<Value>();
                !values.empty())
                m_result.coverage->add(m_result.coverage->placeOf(values));
            // Only in a delta does a filtered row say something about its key.
            if (!m_policy.hasRemoveRows() || outcome.key.empty())
                return;
        }
        for (ByteWriter* bytes : {&m_values, &m_source, &m_findings})
            bytes->clear();
        if (outcome.verdict == Verdict::Good) {
            encodeWantedRow(m_policy, outcome.stored, m_values);
            m_twoWay.find(outcome.source, row.rowNumber, m_result.twoWayCells);
        }
        encodeFields(outcome.source, m_source);
        encodeFindings(outcome.findings, m_findings);
        row.key = outcome.key;
        row.verdict = outcome.verdict;
        row.values = m_values.view();
        row.source = m_source.view();
        row.findings = m_findings.view();
        row.labels = outcome.labels;
        m_sorter.add(row);
        ++m_result.sorted;
    }

    const ScanRequest& m_request;
    const TwoWayNumbers& m_twoWay;
    WritePolicy m_policy = m_request.file.policy();
    Scan& m_result;
    RowPipeline m_pipeline;
    RowSorter& m_sorter;
    EvaluatedRow m_row;
    ByteWriter m_values;
    ByteWriter m_source;
    ByteWriter m_findings;
};

Reader::KnownRecords recordsKnownTo(Baseline* baseline) {
    if (baseline == nullptr)
        return {[](std::string_view) { return false; }, [](std::span<const std::string_view>) {}};
    return {[baseline](std::string_view raw) { return baseline->claim(hashOf(raw)); },
            [baseline, hashes = std::vector<Hash>()](std::span<const std::string_view> raws) mutable {
                hashes.clear();
                for (const std::string_view raw : raws)
                    hashes.push_back(hashOf(raw));
                baseline->expect(hashes);
            }};
}

void addPart(Scan& scan, Scan& part) {
    scan.skipped += part.skipped;
    scan.read += part.read;
    scan.filtered += part.filtered;
    scan.sorted += part.sorted;
    std::ranges::move(part.sorters, std::back_inserter(scan.sorters));
    if (scan.totals && part.totals)
        scan.totals->add(*part.totals);
    if (part.coverage)
        scan.coverage->add(*part.coverage);
    std::ranges::copy(part.twoWayCells, std::back_inserter(scan.twoWayCells));
}

} // namespace

std::unique_ptr<SortedCursor> Scan::rows() const {
    std::vector<const SpillSorter*> all;
    all.reserve(sorters.size());
    for (const auto& sorter : sorters)
        all.push_back(sorter->sorted());
    return std::make_unique<SortedCursor>(all);
}

Scan scanFile(const ScanRequest& request, const Job& job) {
    BatchQueue queue(request.source, job);
    const QStringList headers = request.source.reader->headers();
    const TwoWayNumbers twoWay(request.file, request.rules, *request.source.reader);
    const auto work = [&] {
        const auto stoppingTheOthers = qScopeGuard([&] { queue.stop(); });
        Scan part;
        ScanWorker(request, twoWay, part, job).run(queue, headers);
        return part;
    };
    // Control totals need the fields of every record.
    if (request.file.controlTotals.empty())
        request.source.reader->mayPassOver(recordsKnownTo(request.known));
    const bool isLarge = request.source.input->size() > smallFileBytes || request.source.pieces.size() > 1;
    const CoreShare share(isLarge && !request.needsFileOrder ? CoreShare::allCores() : 1);
    std::vector<Scan> parts(size_t(share.cores()) - 1);
    std::deque<SideTask> otherCores;
    for (Scan& part : parts)
        otherCores.emplace_back([&work, &part] { part = work(); });
    Scan scan = work();
    std::ranges::for_each(otherCores, &SideTask::wait);
    for (Scan& part : parts)
        addPart(scan, part);
    scan.read += scan.skipped;
    return scan;
}

} // namespace studio
