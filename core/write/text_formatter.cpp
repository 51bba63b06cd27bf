#include "core/write/text_formatter.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace studio {

void TextFormatter::writeData(const FileSink& sink, WriteMode mode) {
    constexpr size_t bufferedBytes = size_t(64) << 10;
    m_path = sink.path();
    std::string text;
    addOpening(m_rows->columns(), text);
    if (mode == WriteMode::Append && sink.hasContent()) {
        checkAppend(m_path, m_rows->columns());
        text.clear();
    }
    m_stream = sink.open(mode);
    for (std::vector<Value> row; m_rows->next(row);) {
        ++m_rowNumber;
        addRow(row, text);
        if (text.size() > bufferedBytes) {
            encode(text);
            m_stream->write(text);
            text.clear();
        }
    }
    addEnding(text);
    encode(text);
    m_stream->write(text);
    m_stream->commit();
}

void TextFormatter::checkAppend(const QString& path, const QStringList&) const {
    failAsNotAppendable(path);
}

void failAsOtherHeader(const QString& path, const QStringList& present, const QStringList& columns) {
    fail(ErrorKind::Environment, path,
         Text::tr("The file's header is %1, so rows with %2 cannot be appended.")
             .arg(quotedList(present), quotedList(columns)));
}

void failAsNotAppendable(const QString& path) {
    fail(ErrorKind::Environment, path,
         Text::tr("The write mode append is for CSV and JSON Lines. Choose one of them, or overwrite."), "writeMode");
}

} // namespace studio
