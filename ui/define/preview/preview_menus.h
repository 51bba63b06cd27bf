#pragma once

#include "core/edit/value_cures.h"
#include "ui/define/preview/preview_pane.h"

class QMenu;

namespace studio {

// The menus of the preview's headers and cells, from which a file is shaped and a bad cell cured.

class PreviewMenus : public QObject {
    Q_OBJECT

public:
    // It belongs to the pane.
    PreviewMenus(Draft& draft, PreviewPane& pane);

signals:
    void placeWanted(const QString& place);

private:
    // What a column of the preview stands for.
    struct Subject {
        int column = -1;      // in the draft; -1 if none reads the field
        qsizetype field = -1; // -1 if the column is computed
        QString header;
    };

    Subject subjectAt(int tableColumn) const;
    void openForHeader(int tableColumn);
    void openForCell(const QPoint& point);
    void showCellMenu(const QPoint& point, const Subject& subject, const QString& text,
                      const std::vector<ValueCure>& cures);
    void addColumnEntries(QMenu& menu, const Subject& subject, const QString& text);
    void addTypes(QMenu& menu, int column);
    void addFieldEntries(QMenu& menu, const QString& header);
    void applyCure(const ValueCure& cure);
    QMenu* newMenu() const;

    Draft& m_draft;
    PreviewPane& m_pane;
    Background m_curing;
};

} // namespace studio
