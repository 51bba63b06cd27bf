#pragma once

#include "ui/forms/control.h"

class QToolButton;

namespace studio {

// Decides which rows of a form show, and is the button that brings out the rare ones.

class ElidedLabel;

class Fold : public QWidget {
    Q_OBJECT

public:
    explicit Fold(FormContext context);

    void addSetting(const QString& label, const JsonPath& path, const QList<QWidget*>& widgets);
    // It shows unless all that follows it, up to the next heading, is hidden.
    void addHeading(QWidget* heading);
    // For something that always shows.
    void keepHeading();
    // While they are folded, its settings go by this one name.
    void endSection(const QString& name);
    void showOnlyIf(const JsonPath& path, std::function<bool()> condition);
    // Unfolds the one setting that holds this place.
    void reveal(const QString& place);
    void clear();

private:
    struct Line {
        QString label;
        JsonPath path;
        QList<QWidget*> widgets;
        QWidget* heading = nullptr;
        std::function<bool()> hasEffect = [] { return true; };
        bool isSet = false;
        bool isWanted = false; // it was searched for, or emptied under the cursor
        bool isShown = true;
        bool isFoldable = false;
    };

    void updateLine(Line& line);
    void updateFrame();
    void updateAll();

    FormContext m_context;
    std::vector<Line> m_lines;
    QList<QWidget*> m_keptHeadings;
    QWidget* m_heading = nullptr;

    QToolButton* m_switch;
    ElidedLabel* m_names;
};

} // namespace studio
