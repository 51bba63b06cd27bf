// Shows the tree of a JSON or XML sample, and makes a table of each part that is ticked.
#pragma once

#include "core/infer/tree_tables.h"
#include "ui/common/background.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace studio {

class Banner;
class Draft;

class TreeDialog : public QDialog {
    Q_OBJECT

public:
    TreeDialog(QWidget* parent, Draft& draft);

    // It opens the dialog, and shows only while the sample holds a tree.
    static QWidget* button(Draft& draft);

private:
    struct Choice {
        QTreeWidgetItem* item;
        QLineEdit* table;
        QList<int> place;
    };

    void addNode(QTreeWidgetItem* parent, const OutlineNode& node, const QList<int>& place);
    void offerTable(QTreeWidgetItem& item, const OutlineNode& node, const QList<int>& place);
    void propose();
    void present(const QList<Choice>& picked);

    Draft& m_draft;
    int m_firstEntry;
    int m_entryCount = 1; // that read the sample
    Outline m_outline;
    QList<Choice> m_choices;
    TreeProposal m_proposal;
    QTreeWidget* m_tree;
    QComboBox* m_extent;
    Banner* m_summary;
    QPushButton* m_use;
    Background m_reading;
};

} // namespace studio
