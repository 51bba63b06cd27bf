#include "ui/define/preview/ruler.h"

#include "core/edit/fixed_fields.h"
#include "core/read/format_hints.h"
#include "ui/common/widgets.h"
#include "ui/define/draft.h"

#include <QMouseEvent>
#include <QPainter>

namespace studio {
namespace {

constexpr int rulerLines = 5;
constexpr int longestRuler = 2000;

// Gives each unit of width one character, so that what stands in one column of the ruler is one field.
QString inUnits(const QString& line, bool countsBytes) {
    QString shown;
    for (const char32_t character : line.toUcs4()) {
        const bool isSimple = character < 0x10000 && QChar::isPrint(character);
        shown += isSimple ? QChar(character) : QChar::ReplacementCharacter;
        if (countsBytes)
            shown += QString(QString::fromUcs4(&character, 1).toUtf8().size() - 1, u'·');
    }
    return shown;
}

} // namespace

Ruler::Ruler(Draft& draft) : m_draft(draft) {
    setAccessibleName(tr("Ruler"));
    setAccessibleDescription(tr("Move with the arrow keys, and press Space where a field starts."));
    setFont(codeFont());
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setFixedHeight((rulerLines + 1) * fontMetrics().height() + gap);
    connect(&draft.document, &Document::changed, this, &Ruler::readLines);
    connect(&draft, &Draft::sampleChanged, this, &Ruler::readLines);
    readLines();
}

void Ruler::readLines() {
    const WrittenFormat format = m_draft.file().format();
    update();
    m_reading.start(
        [path = m_draft.sample(), format](const Job& job) {
            return rawLinesOf(path, format.json(), format.skippedRows() + 1, rulerLines, job);
        },
        [this, format](const Result<QStringList>& lines) {
            m_lines.clear();
            for (const QString& line : lines.value_or(QStringList()))
                m_lines << inUnits(line, countsUtf8Bytes(format)).left(longestRuler);
            setMinimumWidth(xOf(lineLength() + 4));
            update();
        });
}

double Ruler::characterWidth() const {
    return QFontMetricsF(font()).horizontalAdvance('0');
}

int Ruler::xOf(int position) const {
    return gap + qRound((position - 1) * characterWidth());
}

int Ruler::lineLength() const {
    qsizetype longest = 0;
    for (const QString& line : m_lines)
        longest = std::max(longest, line.size());
    return int(longest);
}

void Ruler::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const int lineHeight = fontMetrics().height();
    bool isShaded = true;
    for (const FieldSpan field : fixedFieldsOf(m_draft.file().format())) {
        const int left = xOf(field.start);
        const QRect area(left, lineHeight, xOf(field.end) - left, height());
        painter.fillRect(area, washOf(std::exchange(isShaded, !isShaded) ? Tone::Changed : Tone::Good));
        painter.fillRect(left, 0, 1, height(), inkOf(Tone::Changed));
    }
    const int first = std::max(1, int(event->rect().left() / characterWidth()) - 6);
    for (int position = first; xOf(position) < event->rect().right(); ++position) {
        painter.setPen(inkOf(Tone::Muted));
        painter.drawLine(xOf(position), lineHeight - (position % 10 == 1 ? 8 : 3), xOf(position), lineHeight);
        if (position % 10 == 1)
            painter.drawText(xOf(position) + 3, fontMetrics().ascent() - 2, QString::number(position));
        painter.setPen(inkOf(Tone::Plain));
        for (int line = 0; line < m_lines.size(); ++line)
            painter.drawText(xOf(position), (line + 1) * lineHeight + fontMetrics().ascent() + 2,
                             m_lines[line].mid(position - 1, 1));
    }
    if (m_pointedAt > 0)
        painter.fillRect(xOf(m_pointedAt), 0, 2, height(), palette().highlight());
}

void Ruler::pointAt(int position) {
    m_pointedAt = std::clamp(position, 1, std::max(1, lineLength()));
    update();
}

void Ruler::mouseMoveEvent(QMouseEvent* event) {
    pointAt(qRound((event->position().x() - gap) / characterWidth()) + 1);
}

void Ruler::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    toggleBreak();
}

void Ruler::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        pointAt(m_pointedAt + (event->key() == Qt::Key_Left ? -1 : 1));
    else if (event->key() == Qt::Key_Space)
        toggleBreak();
    else
        QWidget::keyPressEvent(event);
}

void Ruler::toggleBreak() {
    m_draft.document.apply(toggleFieldBreak(m_draft.entry(), m_pointedAt, lineLength()));
}

} // namespace studio
