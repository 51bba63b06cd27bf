#include "core/triage/mended_rows.h"

#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/run/loads.h"
#include "core/write/formatter.h"

namespace studio {
namespace {

class MendedCursor : public RowCursor {
public:
    MendedCursor(QStringList headers, std::vector<Problem> rows)
        : m_headers(std::move(headers)), m_rows(std::move(rows)) {}

    QStringList columns() const override { return m_headers + QStringList{"_line", "_reason"}; }

    bool next(std::vector<Value>& row) override {
        if (m_next == m_rows.size())
            return false;
        const Problem& problem = m_rows[m_next++];
        QStringList texts = problem.fields;
        texts.resize(m_headers.size());
        row.clear();
        for (const QString& text : texts << QString::number(problem.line) << problem.reason)
            row.push_back(Value::ofText(m_texts.copy(text.toStdString())));
        return true;
    }

private:
    QStringList m_headers;
    std::vector<Problem> m_rows;
    size_t m_next = 0;
    Arena m_texts;
};

} // namespace

Load loadMendedRows(const Workspace& workspace, const Load& load, const std::vector<Problem>& rows, const Job& job) {
    const QString folder = workspace.path(QString("edits/%1-%2").arg(load.id).arg(randomToken().left(6)));
    makeFolder(folder);
    RunRequest request{.importName = load.importName};
    for (int index = 0; index < int(load.files.size()); ++index) {
        std::vector<Problem> own = rows;
        std::erase_if(own, [&](const Problem& row) { return row.fileIndex != index; });
        MendedCursor cursor(load.files[size_t(index)].headers, std::move(own));
        request.files << folder + (index == 0 ? "/edited-rows.csv" : QString("/edited-rows-%1.csv").arg(index + 1));
        writeRows(cursor, request.files.back(), WriteMode::Create, {.protectsFormulas = true}, job);
    }
    return runImport(workspace, request, job);
}

} // namespace studio
