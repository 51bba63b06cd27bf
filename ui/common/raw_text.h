// The lines of a file around one line, as they are in the file.
#pragma once

#include "ui/common/background.h"

#include <QJsonObject>
#include <QPlainTextEdit>

namespace studio {

class RawText : public QPlainTextEdit {
    Q_OBJECT

public:
    RawText();
    void showLine(const QString& path, const QJsonObject& format, qint64 line);

private:
    void markLine(qint64 line);

    QString m_source;
    qint64 m_firstLine = 0;
    qint64 m_wantedLine = 0;
    Background m_reading;
};

} // namespace studio
