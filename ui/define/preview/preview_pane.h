// The live preview under every page of the Define dialog.
#pragma once

#include "core/preview/preview.h"
#include "ui/common/row_table.h"
#include "ui/define/draft.h"

#include <QTimer>

class QButtonGroup;
class QLabel;
class QToolButton;

namespace studio {

class ElidedLabel;
class RawText;

class PreviewPane : public QWidget {
    Q_OBJECT

public:
    explicit PreviewPane(Draft& draft);

    RowTable& table() const { return *m_table; }
    // What a person should check in the file, and why the rules or the rest of the file cannot be shown.
    const PreviewState& state() const { return m_state; }
    std::shared_ptr<const Preview> preview() const { return m_shown; }
    // Or else the source.
    bool showsResult() const;
    // Points at a column of the result.
    void reveal(const QString& column);

signals:
    void stateChanged();

private:
    void restart();
    void poll();
    void showRows();
    void showCounts();
    void showCell();
    void jumpTo(qint64 row);

    Draft& m_draft;
    QJsonValue m_asked; // the parts of the draft that the rows depend on
    std::shared_ptr<Preview> m_shown;
    std::shared_ptr<Preview> m_coming;
    std::vector<WrittenColumn> m_comingColumns;
    std::vector<WrittenColumn> m_columns;
    PreviewState m_state;

    QButtonGroup* m_views;
    QToolButton* m_rawSwitch;
    ElidedLabel* m_counts;
    QLabel* m_ahead;
    QToolButton* m_previous;
    QToolButton* m_next;
    RowTable* m_table = new RowTable(tr("Preview"));
    RawText* m_raw;
    ElidedLabel* m_cell;
    QTimer m_pause;
    QTimer m_poll;
    Background m_filling;
};

} // namespace studio
