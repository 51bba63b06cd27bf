// A line of facts about one column of the preview: empty, distinct, smallest, largest and most common.
#pragma once

#include "ui/common/background.h"

#include <QLabel>

namespace studio {

class Preview;
class PreviewPane;

class ColumnProfileLine : public QLabel {
    Q_OBJECT

public:
    explicit ColumnProfileLine(PreviewPane& pane);
    void showColumn(const QString& name);

private:
    void profile();

    PreviewPane& m_pane;
    QString m_column;
    Background m_profiling;
};

} // namespace studio
