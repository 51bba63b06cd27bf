// Uses the visible window as a person does: by mouse, keys and drops. Each step waits for what it needs.
#pragma once

#include "tests/support/scratch_folder.h"
#include "tests/support/test_main.h"
#include "ui/common/row_table.h"
#include "ui/main/main_window.h"

#include <QAbstractButton>

namespace studio::tests {

// Both end the test as failed, saying what they waited for and what the window shows instead.
[[noreturn]] void giveUp(const QString& what);
void waitFor(const QString& what, const std::function<bool()>& condition);

// The dialog or window that takes input now.
QWidget* frontWindow();
// All that its visible labels, buttons and empty tables say.
QString visibleText();
void waitForText(const QString& text);

// Clicks More settings wherever it shows.
void unfoldSettings();

// By its accessible name, its object name or a button's text. It must be visible and enabled, if need be by unfolding.
template <class Widget>
Widget& find(const QString& name = {}, qsizetype number = 0) {
    Widget* found = nullptr;
    waitFor(QString(Widget::staticMetaObject.className()) + ' ' + name, [&] {
        QList<Widget*> all = frontWindow()->template findChildren<Widget*>();
        bool isHidden = false;
        all.removeIf([&](Widget* widget) {
            const auto* button = qobject_cast<QAbstractButton*>(widget);
            const QStringList names{{},
                                    widget->accessibleName(),
                                    widget->objectName(),
                                    button != nullptr ? button->text().remove('&') : QString()};
            isHidden = isHidden || (!widget->isVisible() && names.contains(name));
            return !widget->isVisible() || !widget->isEnabled() || !names.contains(name);
        });
        found = all.value(number);
        if (found == nullptr && isHidden)
            unfoldSettings();
        return found != nullptr;
    });
    return *found;
}

void click(const QString& button, qsizetype number = 0);
// Clicks a button that has a menu, and then the entry.
void choose(const QString& button, const QString& entry);
void chooseFromMenuBar(const QString& menu, const QString& entry);
// An entry of a combo box, by the box's name or its setting's place.
void pick(const QString& box, const QString& entry);
void clickTab(const QString& startOfTitle);
// The first cell with this text in a list or a table.
void clickItem(const QString& view, const QString& text);
// Replaces the text of a control, by its name or its setting's place.
void type(const QString& control, const QString& text);
// Types into a cell of a setting's table.
void typeInCell(const QString& place, int row, int column, const QString& text);
void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
void drop(const QStringList& paths);
// In the file dialog that is open.
void givePath(const QString& path);
// Of the Define dialog, for the import t.
void openPage(const QString& page);

// A row's cells, joined by |. Empty until the row has been fetched.
QString rowText(const QString& table, int row);
void waitForRow(const QString& table, int row, const QString& part);

// A window on a new workspace. Every model in it is checked by QAbstractItemModelTester.
class Studio {
public:
    // Before the window opens, `prepare` can fill the workspace.
    explicit Studio(const std::function<void(const Studio&)>& prepare = {}, bool installsDemo = false);
    ~Studio();
    Q_DISABLE_COPY_MOVE(Studio)

    // The rows of a query on data.db, their cells joined by |.
    QStringList sql(const QString& statement) const;
    void define(const QString& name, const QByteArray& files, const QByteArray& more = {}) const;
    Load load(const QString& name, const QByteArray& csv) const;

    static inline bool checksModels = true; // a benchmark turns it off
    ScratchFolder folder;
    Workspace workspace{folder.path("workspace")};
    std::unique_ptr<MainWindow> window;

private:
    std::unique_ptr<QObject> m_modelWatch;
    mutable int m_fileCount = 0;
};

// id,name,qty with so many rows: k0,item 0,1
QByteArray numberedCsv(int count);
inline const QByteArray plainFile =
    R"({"table": "t", "key": ["id"], "columns": [{"name": "id"}, {"name": "name"}, {"name": "qty", "type": "integer"}]})";

} // namespace studio::tests
