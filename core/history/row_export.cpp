#include "core/history/row_export.h"

#include "core/history/changes.h"
#include "core/read/headers.h"
#include "core/read/mended_export.h"

#include <QFileInfo>

namespace studio {
namespace {

constexpr qint64 rowsPerPage = 16'384;

// Rows of several files under the union of their columns, made a page at a time.
class PagedCursor : public RowCursor {
public:
    QStringList columns() const override { return m_columns; }

    bool next(std::vector<Value>& row) override {
        while (m_rest.atEnd()) {
            m_page.clear();
            if (!fillPage())
                return false;
            m_rest = ByteReader(m_page.view());
        }
        row.clear();
        decodeRow(m_rest.string(), row);
        return true;
    }

protected:
    virtual bool fillPage() = 0;

    size_t place(const QString& name) {
        if (!m_columns.contains(name))
            m_columns << name;
        return size_t(m_columns.indexOf(name));
    }

    std::vector<size_t> places(const QStringList& names) {
        std::vector<size_t> all;
        for (const QString& name : names)
            all.push_back(place(name));
        return all;
    }

    void addRow(Values row) {
        m_row.clear();
        encodeRow(row, m_row);
        m_page.putString(m_row.view());
    }

private:
    QStringList m_columns;
    ByteWriter m_row;
    ByteWriter m_page;
    ByteReader m_rest;
};

class ProblemCursor : public PagedCursor {
public:
    using Fetch = std::function<std::vector<Problem>(size_t first, size_t count)>;

    // Without any problem, it has the headers of the file with that index, if there is one.
    ProblemCursor(Load load, int fileIndex, size_t count, Fetch fetch)
        : m_load(std::move(load)), m_count(count), m_fetch(std::move(fetch)) {
        QSet<int> files;
        bool hasExtraFields = false;
        bool needsFileName = false;
        for (size_t first = 0; first < m_count; first += rowsPerPage) {
            for (const Problem& problem : page(first)) {
                files << problem.fileIndex;
                hasExtraFields = hasExtraFields || !extraFieldsOf(problem).isEmpty();
                needsFileName = needsFileName ||
                                dependsOnSourceFormat(m_load.files[size_t(problem.fileIndex)].path, problem.fields);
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
    std::vector<Problem> page(size_t first) const {
        return m_fetch(first, std::min(size_t(rowsPerPage), m_count - first));
    }

    QString extraFieldsOf(const Problem& problem) const {
        const QStringList extra = problem.fields.mid(m_load.files[size_t(problem.fileIndex)].headers.size());
        return extra.join(QString()).isEmpty() ? QString() : extra.join(',');
    }

    bool fillPage() override {
        if (m_next >= m_count) {
            if (m_open)
                addProblem(*m_open);
            return std::exchange(m_open, std::nullopt).has_value();
        }
        for (Problem& problem : page(std::exchange(m_next, m_next + rowsPerPage))) {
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
        const auto text = [&](const QString& value) { return Value::ofText(m_texts.copy(value.toStdString())); };
        std::vector<Value> row(size_t(columns().size()));
        const std::vector<size_t>& fieldPlaces = m_places[size_t(problem.fileIndex)];
        for (size_t field = 0; field < std::min(fieldPlaces.size(), size_t(problem.fields.size())); ++field)
            row[fieldPlaces[field]] = text(problem.fields[qsizetype(field)]);
        if (m_extraPlace)
            row[*m_extraPlace] = text(extraFieldsOf(problem));
        if (m_filePlace)
            row[*m_filePlace] = text(QFileInfo(m_load.files[size_t(problem.fileIndex)].path).fileName());
        row[m_linePlace] = Value::ofInteger(problem.line);
        row[m_reasonPlace] = text(problem.reason);
        addRow(row);
    }

    Load m_load;
    size_t m_count;
    Fetch m_fetch;
    size_t m_next = 0;
    std::optional<Problem> m_open; // it may get more reasons
    std::vector<std::vector<size_t>> m_places;
    std::optional<size_t> m_extraPlace;
    std::optional<size_t> m_filePlace;
    size_t m_linePlace = 0;
    size_t m_reasonPlace = 0;
    Arena m_texts;
};

class ChangeCursor : public PagedCursor {
public:
    ChangeCursor(const Workspace& workspace, const Load& load, ChangeKind kind, int fileIndex) : m_kind(kind) {
        for (size_t index = 0; load.hasRows() && index < load.files.size(); ++index) {
            if ((fileIndex >= 0 && size_t(fileIndex) != index) || load.files[index].table.isEmpty())
                continue;
            Part& part = m_parts.emplace_back(Part{std::make_unique<Changes>(workspace, load, index)});
            const StagedLayout& layout = part.changes->layout();
            part.table = load.files[index].table.toStdString();
            part.places = places(layout.columns + (kind == ChangeKind::Deleted ? layout.otherColumns : QStringList()));
        }
        // A table may have a column named price_before, or _line.
        const auto placeBeside = [this, taken = columns()](QString name) {
            while (taken.contains(name, Qt::CaseInsensitive))
                name += '_';
            return place(name);
        };
        for (Part& part : m_parts) {
            for (const QString& name : kind == ChangeKind::Changed ? part.changes->layout().columns : QStringList())
                part.beforePlaces.push_back(placeBeside(name + "_before"));
        }
        m_tablePlace = m_parts.size() > 1 ? std::optional(placeBeside("_table")) : std::nullopt;
        m_linePlace = placeBeside("_line");
    }

private:
    struct Part {
        std::unique_ptr<Changes> changes;
        std::string table;
        std::vector<size_t> places;
        std::vector<size_t> beforePlaces;
        qint64 done = 0;
    };

    bool fillPage() override {
        const auto part =
            std::ranges::find_if(m_parts, [&](const Part& one) { return one.done < one.changes->count(m_kind); });
        if (part == m_parts.end())
            return false;
        std::vector<Value> row;
        const auto put = [&](Values values, const std::vector<size_t>& where) {
            for (size_t column = 0; column < std::min(values.size(), where.size()); ++column)
                row[where[column]] = values[column];
        };
        const auto add = [&](const ChangedRow& change) {
            row.assign(size_t(columns().size()), {});
            put(m_kind == ChangeKind::Deleted ? change.before : change.after, part->places);
            put(change.before, part->beforePlaces);
            if (m_tablePlace)
                row[*m_tablePlace] = Value::ofText(part->table);
            row[m_linePlace] = change.line > 0 ? Value::ofInteger(change.line) : Value();
            addRow(row);
        };
        part->changes->visit(m_kind, add, std::exchange(part->done, part->done + rowsPerPage), rowsPerPage);
        return true;
    }

    ChangeKind m_kind;
    std::vector<Part> m_parts;
    std::optional<size_t> m_tablePlace;
    size_t m_linePlace = 0;
};

} // namespace

std::unique_ptr<RowCursor> problemRows(const Workspace& workspace, const ProblemQuery& query) {
    const auto history = std::make_shared<History>(workspace);
    const auto ids = std::make_shared<const std::vector<qint64>>(findProblems(workspace, query));
    return std::make_unique<ProblemCursor>(history->load(query.load), std::max(0, query.fileIndex), ids->size(),
                                           [history, ids, kind = query.kind](size_t first, size_t count) {
                                               return problemsById(*history, kind,
                                                                   std::span(*ids).subspan(first, count));
                                           });
}

std::unique_ptr<RowCursor> problemRows(const Load& load, int fileIndex, std::vector<Problem> problems) {
    std::erase_if(problems, [&](const Problem& problem) { return problem.fileIndex != fileIndex; });
    const size_t total = problems.size();
    return std::make_unique<ProblemCursor>(load, fileIndex, total,
                                           [problems = std::move(problems)](size_t first, size_t count) {
                                               const auto page = std::span(problems).subspan(first, count);
                                               return std::vector(page.begin(), page.end());
                                           });
}

std::unique_ptr<RowCursor> changeRows(const Workspace& workspace, const Load& load, ChangeKind kind, int fileIndex) {
    return std::make_unique<ChangeCursor>(workspace, load, kind, fileIndex);
}

} // namespace studio
