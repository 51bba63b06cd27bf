#include "app/cli/terminal.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QDeadlineTimer>
#include <QRegularExpression>

#include <mutex>
#include <unistd.h>

namespace studio::cli {
namespace {

constexpr qsizetype widestCell = 40;
constexpr qsizetype widestLastCell = 200;
constexpr int barWidth = 20;
constexpr int redrawMilliseconds = 100;

struct ProgressLine {
    std::mutex mutex;
    QDeadlineTimer nextDraw{redrawMilliseconds};
    bool isShown = false;
};

ProgressLine& progressLine() {
    static ProgressLine line;
    return line;
}

} // namespace

QString withoutControls(QString text) {
    static const QRegularExpression control(R"([^\P{Cc}\n])");
    return text.replace(control, QString(QChar::ReplacementCharacter));
}

void print(std::string_view bytes) {
    clearProgress();
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() || std::fflush(stdout) != 0)
        fail(ErrorKind::Environment, Text::tr("standard output"), qt_error_string(errno));
}

void printLine(const QString& text) {
    print((text + '\n').toStdString());
}

void printMessage(const QString& text) {
    clearProgress();
    std::fputs(qUtf8Printable(withoutControls(text) + '\n'), stderr);
}

void showProgress(const Progress& progress) {
    static const bool isTerminal = isatty(STDERR_FILENO) != 0;
    ProgressLine& line = progressLine();
    const std::scoped_lock lock(line.mutex);
    if (!isTerminal || !line.nextDraw.hasExpired())
        return;
    line.nextDraw.setRemainingTime(redrawMilliseconds);
    line.isShown = true;
    QString text = withoutControls(progress.phase.left(widestCell));
    if (progress.fraction >= 0) {
        const int filled = std::min(barWidth, int(progress.fraction * barWidth));
        text += QString(" %1%2 %3%")
                    .arg(QString(filled, u'█'), QString(barWidth - filled, u'░'))
                    .arg(int(progress.fraction * 100));
    }
    if (progress.rows > 0)
        text += ' ' + grouped(progress.rows);
    std::fputs(qUtf8Printable("\r\x1b[K" + text), stderr);
}

void clearProgress() {
    ProgressLine& line = progressLine();
    const std::scoped_lock lock(line.mutex);
    if (std::exchange(line.isShown, false))
        std::fputs("\r\x1b[K", stderr);
}

void TextTable::addRow(QStringList cells) {
    for (QString& cell : cells) {
        const qsizetype widest = &cell == &cells.back() ? widestLastCell : widestCell;
        cell = withoutControls(cell.replace('\n', u'↵').replace('\t', ' '));
        if (cell.size() > widest)
            cell = cell.left(widest - 1) + u'…';
    }
    m_rows << cells;
}

QString TextTable::text() const {
    QList<qsizetype> widths;
    for (const QStringList& row : m_rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    QStringList lines;
    for (const QStringList& row : m_rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += row[column].leftJustified(widths[column] + 2);
        while (line.endsWith(' '))
            line.chop(1);
        lines << line;
    }
    return lines.join('\n');
}

} // namespace studio::cli
