#include "core/query/problem_export.h"

#include "core/query/paged_cursor.h"
#include "core/query/row_set.h"
#include "core/read/headers.h"
#include "core/read/mended_export.h"

#include <QFileInfo>

namespace studio {
namespace {

// It ends with the file's suffix, which tells how to read its numbers when the rows come back.
QString nameOfPiece(const LoadFile& file, qint64 line) {
    if (file.pieces.size() < 2)
        return QFileInfo(file.path).fileName();
    const Piece piece = file.pieces.value(pieceOfLine(line));
    return (piece.sheet.isEmpty() ? QString() : '[' + piece.sheet + "] ") + piece.file +
           (piece.member.isEmpty() ? QString() : '/' + piece.member);
}

class ProblemCursor : public PagedCursor {
public:
    ProblemCursor(Load load, int fileIndex, qint64 count, ProblemPages pages)
        : m_load(std::move(load)), m_count(count), m_pages(std::move(pages)) {
        QSet<int> files;
        bool hasExtraFields = false;
        bool needsFileName = false;
        for (qint64 first = 0; first < m_count; first += rowsPerPage) {
            for (const Problem& problem : m_pages({first, rowsPerPage})) {
                files << problem.fileIndex;
                hasExtraFields = hasExtraFields || !extraFieldsOf(problem).isEmpty();
                const LoadFile& file = m_load.files[size_t(problem.fileIndex)];
                needsFileName =
                    needsFileName || file.pieces.size() > 1 || dependsOnSourceFormat(file.path, problem.fields);
            }
        }
        if (files.isEmpty())
            files << fileIndex;
        for (int index = 0; index < int(m_load.files.size()); ++index) {
            const QStringList& headers = m_load.files[size_t(index)].headers;
            m_places.push_back(files.contains(index) ? places(distinctHeaders(headers, headers.size()))
                                                     : std::vector<size_t>());
        }
        m_extraPlace = hasExtraFields ? std::optional(place("_extra")) : std::nullopt;
        m_filePlace = files.size() > 1 || needsFileName ? std::optional(place("_file")) : std::nullopt;
        m_linePlace = place("_line");
        m_reasonPlace = place("_reason");
    }

private:
    QString extraFieldsOf(const Problem& problem) const {
        const QStringList extra = problem.fields.mid(m_load.files[size_t(problem.fileIndex)].headers.size());
        return extra.join(QString()).isEmpty() ? QString() : extra.join(',');
    }

    bool fillPage(RowPage page) override {
        if (page.first >= m_count) {
            if (m_open)
                addProblem(*m_open);
            return std::exchange(m_open, std::nullopt).has_value();
        }
        for (Problem& problem : m_pages(page)) {
            if (m_open && m_open->fileIndex == problem.fileIndex && m_open->rowNumber == problem.rowNumber) {
                m_open->reason += "; " + problem.reason;
                continue;
            }
            if (m_open)
                addProblem(*m_open);
            m_open = std::move(problem);
        }
        return true;
    }

    void addProblem(const Problem& problem) {
        m_texts.clear();
        const auto text = [&](const QString& value) { return textValue(value, m_texts); };
        std::vector<Value> row(size_t(columns().size()));
        const std::vector<size_t>& fieldPlaces = m_places[size_t(problem.fileIndex)];
        for (size_t field = 0; field < std::min(fieldPlaces.size(), size_t(problem.fields.size())); ++field)
            row[fieldPlaces[field]] = text(problem.fields[qsizetype(field)]);
        if (m_extraPlace)
            row[*m_extraPlace] = text(extraFieldsOf(problem));
        if (m_filePlace)
            row[*m_filePlace] = text(nameOfPiece(m_load.files[size_t(problem.fileIndex)], problem.line));
        row[m_linePlace] = Value::ofInteger(lineInPiece(problem.line));
        row[m_reasonPlace] = text(problem.reason);
        addRow(row);
    }

    Load m_load;
    qint64 m_count;
    ProblemPages m_pages;
    std::optional<Problem> m_open; // it may get more reasons
    std::vector<std::vector<size_t>> m_places;
    std::optional<size_t> m_extraPlace;
    std::optional<size_t> m_filePlace;
    size_t m_linePlace = 0;
    size_t m_reasonPlace = 0;
    Arena m_texts;
};

} // namespace

std::unique_ptr<RowCursor> exportOfProblems(const Load& load, int fileIndex, qint64 count, ProblemPages pages) {
    return std::make_unique<ProblemCursor>(load, fileIndex, count, std::move(pages));
}

std::unique_ptr<RowCursor> exportOfProblems(const Load& load, int fileIndex, std::vector<Problem> problems) {
    std::erase_if(problems, [&](const Problem& problem) { return problem.fileIndex != fileIndex; });
    const auto count = qint64(problems.size());
    return exportOfProblems(load, fileIndex, count, [problems = std::move(problems), count](RowPage page) {
        return std::vector(problems.begin() + page.first, problems.begin() + std::min(count, page.first + page.count));
    });
}

} // namespace studio
