#include "core/compare/diff_side.h"

#include "core/base/text.h"
#include "core/base/value.h"
#include "core/read/headers.h"

namespace studio {
namespace {

// Headers of one name are matched in their order.
QStringList matchableHeaders(const QStringList& headers) {
    return distinctHeaders(comparableHeaders(headers), headers.size());
}

} // namespace

std::vector<size_t> keyFieldsOf(const QStringList& headers, const QStringList& key, const QString& path) {
    const QStringList names = comparableHeaders(headers);
    std::vector<size_t> fields;
    for (const QString& header : key) {
        const QString name = comparableHeader(header);
        if (names.count(name) != 1)
            fail(ErrorKind::Input, path,
                 (names.contains(name) ? Text::tr("The key header %1 appears twice. The file has %2.")
                                       : Text::tr("The key header %1 is missing. The file has %2."))
                     .arg(quoted(header), quotedList(headers)),
                 "key");
        fields.push_back(size_t(names.indexOf(name)));
    }
    return fields;
}

QStringList headersMissingFrom(const QStringList& others, const QStringList& headers) {
    const QStringList present = matchableHeaders(others);
    const QStringList names = matchableHeaders(headers);
    QStringList missing;
    for (qsizetype index = 0; index < headers.size(); ++index) {
        if (!present.contains(names[index]))
            missing << headers[index];
    }
    return missing;
}

DiffSide::DiffSide(OpenRequest request, const QStringList& key, const Job& job) : m_request(std::move(request)) {
    m_request.job = job;
    if (m_request.wantedHeaders.isEmpty()) {
        for (const QString& header : key)
            m_request.wantedHeaders << QStringList{header};
    }
    m_source = openSourceFile(m_request);
    m_headers = m_source.reader->headers();
    m_keyFields = keyFieldsOf(m_headers, key, path());
}

void DiffSide::setColumns(const QStringList& columns, const QStringList& ignore) {
    const QStringList own = matchableHeaders(m_headers);
    const QStringList ignored = comparableHeaders(ignore);
    for (const QString& column : matchableHeaders(columns)) {
        m_fields.push_back(size_t(own.indexOf(column)));
        if (!ignored.contains(column))
            m_comparedFields.push_back(m_fields.back());
    }
}

std::vector<qint64> DiffSide::wantedLines() const {
    std::vector<qint64> lines;
    auto run = m_lineRuns.begin();
    for (const size_t number : *m_wanted) {
        while (std::next(run) != m_lineRuns.end() && std::next(run)->number <= number)
            ++run;
        lines.push_back(run->line + qint64(number - run->number));
    }
    return lines;
}

size_t DiffSide::read(const Visit& visit, const std::function<void(double)>& report) {
    const bool isFirst = m_fileHash.isNull();
    if (!isFirst)
        m_source = openSourceFile(m_request);
    InputFile& input = *m_source.input;
    const std::vector<qint64> lines =
        m_wanted && m_wanted->size() < m_count / 2 ? wantedLines() : std::vector<qint64>();
    const bool findsByLine = !lines.empty() && m_source.reader->mayKeepToLines(lines);
    size_t number = 0;
    size_t found = 0;
    qint64 lastLine = -1;
    for (Batch batch; !(m_wanted && found == m_wanted->size()) && m_source.reader->readBatch(batch);) {
        m_request.job.stopIfCancelled();
        report(double(input.position()) / double(input.size()));
        for (size_t index = 0; index < batch.size(); ++index, ++number) {
            const RecordView record = batch[index];
            if (isFirst && std::exchange(lastLine, record.line) != record.line - 1)
                m_lineRuns.push_back({number, record.line});
            if (!m_wanted)
                visit(record, number);
            else if (found < m_wanted->size() &&
                     (findsByLine ? record.line == lines[found] : number == (*m_wanted)[found]))
                visit(record, (*m_wanted)[found++]);
        }
    }
    const Hash hash = input.finish();
    if (!isFirst && (hash != m_fileHash || (m_wanted && found < m_wanted->size())))
        fail(ErrorKind::Environment, path(), Text::tr("The file changed while it was being read."));
    m_fileHash = hash;
    return isFirst ? m_count = number : m_count;
}

std::string_view DiffSide::keyOf(const RecordView& record) {
    m_key.clear();
    for (const size_t field : m_keyFields)
        encodeKeyPart(Value::ofText(trimmed(record.field(field).text())), m_key);
    return m_key.view();
}

std::string_view DiffSide::textsOf(const RecordView& record, bool isAsWritten) {
    m_texts.clear();
    for (size_t index = 0; index < (isAsWritten ? record.fields.size() : m_fields.size()); ++index)
        encodeRow(std::array{Value::ofText(record.field(isAsWritten ? index : m_fields[index]).text())}, m_texts);
    return m_texts.view();
}

Hash DiffSide::contentOf(const RecordView& record) {
    if (record.shapeFault != Fault::None)
        return hashOf(record.raw);
    m_content.clear();
    for (const size_t field : m_comparedFields)
        m_content.putString(record.field(field).text());
    return hashOf(m_content.view());
}

} // namespace studio
