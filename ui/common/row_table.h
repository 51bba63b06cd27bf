// The one table view of the window: it sizes its columns, copies its rows and explains why it is empty.
#pragma once

#include "ui/common/paged_model.h"

#include <QTableView>

namespace studio {

class RowTable : public QTableView {
    Q_OBJECT

public:
    explicit RowTable(const QString& accessibleName);

    PagedModel& rows() const { return *m_model; }
    void setEmptyText(const QString& text);
    QString emptyText() const { return m_emptyText; }
    // For a short list to choose from: whole rows, one at a time, and this column takes the spare room.
    void actAsList(int stretchedColumn);
    // Where room is short, the columns of a list narrow rather than scroll sideways.
    void keepColumnsInSight() { m_keepsColumnsInSight = true; }
    // The next rows to arrive set the widths of the columns.
    void refit() { m_needsFit = true; }

    template <class Subject>
    const Subject* subjectAt(int row) const {
        const TableRow* shown = m_model->rowAt(row);
        return shown != nullptr ? std::any_cast<Subject>(&shown->subject) : nullptr;
    }
    template <class Subject>
    const Subject* currentSubject() const {
        return subjectAt<Subject>(currentIndex().row());
    }

signals:
    // Also when the current row's data arrives.
    void currentCellChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void fitColumns();
    void copySelection();

    PagedModel* m_model = new PagedModel(this);
    QString m_emptyText;
    int m_stretchedColumn = -1;
    bool m_keepsColumnsInSight = false;
    bool m_needsFit = true;
    Background m_copying;
};

} // namespace studio
