#include "core/compare/file_diff.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/value.h"
#include "core/compare/delta.h"
#include "core/compare/diff_side.h"
#include "core/compare/record_digests.h"
#include "core/diff/spill_sorter.h"
#include "core/diff/staged_file.h"

// Each core reads one file, twice. The first pass pairs off the rows that are the same in both, by their hashes.
// The second sorts the rest by key, and those are compared.

namespace studio {
namespace {

constexpr qint64 keysBetweenReports = 8192;

// A row that was not paired off, as it waits in a sorter.
struct UnpairedRow {
    qint64 line = 0;
    Hash content;
    std::string_view texts;
    std::string_view traits; // empty for a row of the old file

    static UnpairedRow decode(std::string_view bytes) {
        ByteReader in(bytes);
        return {qint64(in.number()), {in.fixed(), in.fixed()}, in.string(), in.rest()};
    }
};

class FileComparison {
public:
    FileComparison(const FileDiffRequest& request, const Job& job)
        : m_request(request), m_job(job), m_old(request.oldFile, request, job), m_new(request.newFile, request, job) {
        const QStringList& headers = m_new.file.headers();
        m_result = {.headers = headers,
                    .format = m_new.file.format(),
                    .addedHeaders = headersMissingFrom(m_old.file.headers(), headers),
                    .removedHeaders = headersMissingFrom(headers, m_old.file.headers())};
        m_columns = headers + m_result.removedHeaders;
        if (const QStringList unknown = headersMissingFrom(m_columns, request.ignore);
            !unknown.isEmpty() && !request.offer)
            fail(ErrorKind::Input, {},
                 Text::tr("Neither file has %1 to ignore. They have %2.")
                     .arg(quotedList(unknown), quotedList(m_columns)),
                 "ignore");
        m_old.file.setColumns(m_columns, request.ignore);
        m_new.file.setColumns(m_columns, request.ignore);
    }

    FileDiff run(const QString& stagedFile) {
        if (!m_request.offer || !m_request.offer->everyRow) {
            onBothSides(&FileComparison::digest);
            auto [olds, news] = RecordDigests::unpairedOf({&m_old.digests, &m_new.digests});
            m_old.file.narrowTo(std::move(olds));
            m_new.file.narrowTo(std::move(news));
        }
        onBothSides(&FileComparison::sortUnpaired);
        if (!stagedFile.isEmpty())
            m_staged.emplace(stagedFile, StagedLayout{m_columns});
        compareUnpaired();
        if (m_staged)
            m_staged->finish();
        return m_result;
    }

private:
    struct Side {
        Side(const OpenRequest& source, const FileDiffRequest& request, const Job& job)
            : file(source, request.key, job), sorter(request.spillFolder) {}

        DiffSide file;
        RecordDigests digests;
        SpillSorter sorter;
        std::vector<UnpairedRow> group; // its rows of one key
    };

    void onBothSides(void (FileComparison::*pass)(Side&)) {
        SideTask secondCore([&] { (this->*pass)(m_old); });
        (this->*pass)(m_new);
        secondCore.wait();
    }

    size_t read(Side& side, double start, const DiffSide::Visit& visit) {
        const QString phase = Text::tr("Comparing the files");
        return side.file.read(visit, [&](double fraction) {
            if (&side == &m_new)
                m_job.report({phase, start + fraction / 2});
        });
    }

    bool isOfferedAgain(qint64 oldLine) const { return m_request.offer && m_request.offer->oldLines.contains(oldLine); }

    void digest(Side& side) {
        const bool rawWillDo = m_request.ignore.isEmpty() && m_old.file.headers() == m_new.file.headers() &&
                               m_old.file.format() == m_new.file.format();
        read(side, 0, [&](const RecordView& record, size_t) {
            side.digests.add(side.file.keyOf(record), rawWillDo ? hashOf(record.raw) : side.file.contentOf(record),
                             record.shapeFault != Fault::None || (&side == &m_old && isOfferedAgain(record.line)));
        });
    }

    void sortUnpaired(Side& side) {
        const bool isNew = &side == &m_new;
        ByteWriter key;
        ByteWriter row;
        const size_t count = read(side, 0.5, [&](const RecordView& record, size_t number) {
            const Fault fault = record.fault();
            if (fault != Fault::None && !m_request.offer)
                fail(ErrorKind::Input, placeInFile(side.file.path(), lineInPiece(record.line)),
                     describeFault(record, side.file.headers().size()).reason + '.');
            key.clear();
            key.putRaw(side.file.keyOf(record));
            key.putFixed(number);
            const Hash content = side.file.contentOf(record);
            row.clear();
            row.putNumber(uint64_t(record.line));
            row.putFixed(content.low);
            row.putFixed(content.high);
            row.putString(side.file.textsOf(record, isNew && fault != Fault::None));
            if (isNew)
                encodeRecordTraits(record, fault, row);
            side.sorter.add(key.view(), row.view());
        });
        side.sorter.finish();
        (isNew ? m_result.statistics.newRows : m_result.statistics.oldRows) = qint64(count);
    }

    void compareUnpaired() {
        SortedCursor rows({&m_old.sorter, &m_new.sorter});
        const auto keyOfRow = [&] { return rows.key().substr(0, rows.key().size() - sizeof(uint64_t)); };
        Arena bytes;
        qint64 done = 0;
        for (bool hasRow = rows.next(); hasRow; bytes.clear()) {
            if (done++ % keysBetweenReports == 0)
                m_job.advance(Text::tr("Collecting the differences"), done, 0);
            const std::string_view key = bytes.copy(keyOfRow());
            m_old.group.clear();
            m_new.group.clear();
            for (; hasRow && keyOfRow() == key; hasRow = rows.next()) {
                const UnpairedRow row = UnpairedRow::decode(bytes.copy(rows.payload()));
                Side& side = row.traits.empty() ? m_old : m_new;
                side.group.push_back(row);
                if (side.group.size() > 1 && !m_request.offer)
                    fail(ErrorKind::Input, side.file.path(),
                         Text::tr("The key %1 is on line %2, and again on line %3.")
                             .arg(quoted(keyTexts(key).join(", ")),
                                  QString::number(lineInPiece(side.group.front().line)),
                                  QString::number(lineInPiece(row.line))),
                         "key");
            }
            compareKey(key, m_old.group, m_new.group);
        }
    }

    void compareKey(std::string_view key, const std::vector<UnpairedRow>& olds, const std::vector<UnpairedRow>& news) {
        if (!std::ranges::equal(olds, news, {}, &UnpairedRow::content, &UnpairedRow::content)) {
            const auto inBoth = qint64(std::min(olds.size(), news.size()));
            m_result.statistics.updated += inBoth;
            m_result.statistics.added += qint64(news.size()) - inBoth;
            m_result.statistics.deleted += qint64(olds.size()) - inBoth;
        } else if (!(m_request.offer && m_request.offer->everyRow) &&
                   std::ranges::none_of(olds, [this](const UnpairedRow& row) { return isOfferedAgain(row.line); })) {
            return;
        }
        if (!m_staged)
            return;
        // A row without a key was never loaded, so there is nothing to remove.
        if (news.empty() && !(m_request.offer && keyTexts(key).join(QString()).isEmpty()))
            m_staged->add(ChangeKind::Deleted, {.key = key, .line = olds.back().line, .before = olds.back().texts});
        for (const UnpairedRow& row : news)
            m_staged->add(olds.empty() ? ChangeKind::Added : ChangeKind::Changed,
                          {.key = key,
                           .line = row.line,
                           .before = olds.empty() ? std::string_view() : olds.back().texts,
                           .after = row.texts,
                           .source = row.traits});
    }

    const FileDiffRequest& m_request;
    const Job& m_job;
    Side m_old;
    Side m_new;
    QStringList m_columns;
    FileDiff m_result;
    std::optional<StagedWriter> m_staged;
};

void checkDiffRequest(const FileDiffRequest& request) {
    if (request.key.isEmpty())
        fail(ErrorKind::Usage, {}, Text::tr("Name the key: the headers that tell one row from another."), "key");
    for (const QString& output : {request.deltaFile, request.statisticsFile, request.stagedFile}) {
        const QFileInfo file(output);
        if (file.exists() && (file == QFileInfo(request.oldFile.path) || file == QFileInfo(request.newFile.path)))
            fail(ErrorKind::Usage, output, Text::tr("This is one of the files to compare. Choose another name."));
    }
}

} // namespace

FileDiff compareFiles(const FileDiffRequest& request, const Job& job) {
    checkDiffRequest(request);
    QString stagedFile = request.stagedFile;
    QTemporaryFile temporary(request.spillFolder + "/differences");
    if (stagedFile.isEmpty() && !request.deltaFile.isEmpty()) {
        openFile(temporary, QIODevice::ReadWrite);
        stagedFile = temporary.fileName();
    }
    FileDiff diff = FileComparison(request, job).run(stagedFile);
    if (!request.deltaFile.isEmpty())
        saveDelta(diff, stagedFile, request.deltaFile, job);
    if (!request.statisticsFile.isEmpty())
        writeStatistics(diff.statistics, request.statisticsFile);
    return diff;
}

void saveDelta(const FileDiff& diff, const QString& stagedFile, const QString& deltaFile, const Job& job) {
    writeAsCsv(*openDelta(stagedFile, diff.headers), deltaFile, job);
}

} // namespace studio
