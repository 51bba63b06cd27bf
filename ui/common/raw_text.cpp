#include "ui/common/raw_text.h"

#include "core/edit/written.h"
#include "core/read/format_hints.h"
#include "ui/common/theme.h"

#include <QTextBlock>

namespace studio {
namespace {

constexpr int rawLinesAround = 100;

} // namespace

RawText::RawText() {
    setAccessibleName(tr("The file's text"));
    setReadOnly(true);
    setFont(codeFont());
    setLineWrapMode(NoWrap);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
}

void RawText::showLine(const QString& path, const QJsonObject& format, qint64 line) {
    const QString source = path + WrittenFormat(format).encoding() + format["member"].toString();
    const bool isSameSource = std::exchange(m_source, source) == source;
    if (std::exchange(m_wantedLine, line) == line && isSameSource)
        return;
    m_reading.abandon();
    if (isSameSource && m_firstLine > 0 && line >= m_firstLine && line < m_firstLine + blockCount())
        return markLine(line);
    m_firstLine = 0;
    clear();
    setPlaceholderText(tr("Reading…"));
    const qint64 first = std::max<qint64>(1, line - rawLinesAround);
    m_reading.start([=](const Job& job) { return rawLinesOf(path, format, first, 2 * rawLinesAround, job); },
                    [this, first, line](Result<QStringList>& lines) {
                        setPlaceholderText(lines ? tr("This file has no text to show.") : lines.error().message());
                        if (!lines || lines->isEmpty())
                            return;
                        const int width = int(QString::number(first + lines->size()).size());
                        for (qint64 number = first; QString & text : *lines)
                            text = QString::number(number++).rightJustified(width) + " │ " +
                                   text.replace(QChar::ParagraphSeparator, u'¶');
                        setPlainText(lines->join('\n'));
                        m_firstLine = first;
                        markLine(line);
                    });
}

void RawText::markLine(qint64 line) {
    const QTextBlock block = document()->findBlockByNumber(int(line - m_firstLine));
    if (!block.isValid())
        return;
    QTextEdit::ExtraSelection mark{QTextCursor(block), {}};
    mark.format.setBackground(washOf(Tone::Changed));
    mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    setExtraSelections({mark});
    setTextCursor(mark.cursor);
    centerCursor();
}

} // namespace studio
