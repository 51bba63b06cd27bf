#include "tests/window/user.h"

#include "core/base/files.h"
#include "core/base/sqlite.h"
#include "core/run/loads.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QPointer>
#include <QScrollArea>
#include <QSettings>
#include <QTabBar>
#include <QTimer>

namespace studio::tests {
namespace {

constexpr int patienceMilliseconds = 15'000;

class ModelWatch : public QObject {
    bool eventFilter(QObject* object, QEvent* event) override {
        auto* table = event->type() == QEvent::Polish ? qobject_cast<RowTable*>(object) : nullptr;
        if (table != nullptr)
            new QAbstractItemModelTester(table->model(), table);
        return false;
    }
};

void scrollTo(QWidget& widget) {
    QCoreApplication::processEvents();
    for (QWidget* outer = widget.parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(outer))
            area->ensureWidgetVisible(&widget);
    }
}

template <class Part>
Part& partOf(QWidget& control) {
    auto* part = qobject_cast<Part*>(&control) != nullptr ? static_cast<Part*>(&control) : control.findChild<Part*>();
    if (part == nullptr)
        giveUp(QString("a %1 in %2").arg(Part::staticMetaObject.className(), control.objectName()));
    scrollTo(*part);
    return *part;
}

void clickCell(QAbstractItemView& view, const QModelIndex& index) {
    view.scrollTo(index);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
}

void closeSuggestions() {
    if (QWidget* popup = QApplication::activePopupWidget())
        QTest::keyClick(popup, Qt::Key_Escape);
}

void replaceText(QWidget& edit, const QString& text) {
    QTest::keyClick(&edit, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&edit, Qt::Key_Backspace);
    for (const QChar character : text)
        QTest::sendKeyEvent(QTest::Click, &edit, Qt::Key_unknown, QString(character), {});
    closeSuggestions();
}

void clickEntry(QMenu* menu, const QString& entry) {
    for (QAction* action : menu->actions()) {
        if (action->text().remove('&') == entry && action->isEnabled())
            return QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
    }
    QTest::keyClick(menu, Qt::Key_Escape);
    QTest::qFail(qPrintable("No menu entry " + entry), __FILE__, __LINE__);
}

} // namespace

void giveUp(const QString& what) {
    fail(ErrorKind::Usage, {}, "Waited in vain for " + what + ". The window shows:\n" + visibleText());
}

void waitFor(const QString& what, const std::function<bool()>& condition) {
    QCoreApplication::processEvents();
    if (!QTest::qWaitFor(condition, patienceMilliseconds))
        giveUp(what);
}

QWidget* frontWindow() {
    if (QWidget* modal = QApplication::activeModalWidget())
        return modal;
    const QWidgetList windows = QApplication::topLevelWidgets();
    return *std::ranges::find_if(windows, [](QWidget* window) { return qobject_cast<MainWindow*>(window) != nullptr; });
}

QString visibleText() {
    QStringList texts;
    for (const QWidget* widget : frontWindow()->findChildren<QWidget*>()) {
        const auto* table = qobject_cast<const RowTable*>(widget);
        if (widget->isVisible())
            texts << (table != nullptr && table->rows().rowCount() == 0 ? table->emptyText()
                                                                        : widget->property("text").toString());
    }
    texts.removeAll(QString());
    return texts.join('\n');
}

void waitForText(const QString& text) {
    waitFor(text, [&] { return visibleText().contains(text); });
}

void unfoldSettings() {
    for (auto* fold : frontWindow()->findChildren<QAbstractButton*>("fold")) {
        if (fold->isVisible() && !fold->isChecked())
            QTest::mouseClick(fold, Qt::LeftButton, {}, QPoint(8, fold->height() / 2));
    }
}

void click(const QString& button, qsizetype number) {
    auto& found = find<QAbstractButton>(button, number);
    scrollTo(found);
    QTest::mouseClick(&found, Qt::LeftButton, {}, QPoint(8, found.height() / 2));
}

void choose(const QString& button, const QString& entry) {
    // A button's menu runs an event loop of its own.
    QTimer whenOpen;
    QObject::connect(&whenOpen, &QTimer::timeout, [&] {
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
            whenOpen.stop();
            clickEntry(menu, entry);
        }
    });
    whenOpen.start(10);
    click(button);
    waitFor("the menu of " + button, [&] { return !whenOpen.isActive(); });
}

void chooseFromMenuBar(const QString& menu, const QString& entry) {
    auto& bar = find<QMenuBar>();
    for (QAction* action : bar.actions()) {
        if (action->text().remove('&') != menu)
            continue;
        QTest::mouseClick(&bar, Qt::LeftButton, {}, bar.actionGeometry(action).center());
        waitFor("the menu " + menu, [&] { return action->menu()->isVisible(); });
        return clickEntry(action->menu(), entry);
    }
    giveUp("the menu " + menu);
}

void pick(const QString& box, const QString& entry) {
    auto& found = partOf<QComboBox>(find<QWidget>(box));
    const int index = found.findText(entry, Qt::MatchStartsWith);
    if (index < 0)
        giveUp(entry + " in " + box);
    QTest::mouseClick(&found, Qt::LeftButton);
    QTest::keyClick(found.view(), Qt::Key_Home);
    for (int step = 0; step < index; ++step)
        QTest::keyClick(found.view(), Qt::Key_Down);
    QTest::keyClick(found.view(), Qt::Key_Return);
}

void clickTab(const QString& startOfTitle) {
    auto& bar = find<QTabBar>();
    for (int tab = 0; tab < bar.count(); ++tab) {
        if (bar.tabText(tab).startsWith(startOfTitle))
            return QTest::mouseClick(&bar, Qt::LeftButton, {}, bar.tabRect(tab).center());
    }
    giveUp("the tab " + startOfTitle);
}

void clickItem(const QString& view, const QString& text) {
    auto& found = find<QAbstractItemView>(view);
    QModelIndexList matches;
    waitFor(text + " in " + view, [&] {
        for (int column = 0; matches.isEmpty() && found.model()->hasIndex(0, column); ++column)
            matches = found.model()->match(found.model()->index(0, column), Qt::DisplayRole, text, 1, Qt::MatchExactly);
        return !matches.isEmpty();
    });
    found.setFocus();
    clickCell(found, matches.front());
}

void type(const QString& control, const QString& text) {
    auto& found = find<QWidget>(control);
    QWidget& edit = found.focusProxy() != nullptr ? *found.focusProxy() : found;
    scrollTo(edit);
    QTest::mouseClick(&edit, Qt::LeftButton);
    replaceText(edit, text);
}

void typeInCell(const QString& place, int row, int column, const QString& text) {
    auto& table = partOf<QTableView>(find<QWidget>(place));
    const QModelIndex index = table.model()->index(row, column);
    // A dialog that is only now getting the focus closes the editor again.
    waitFor("the editor of a cell", [&] {
        if (table.indexWidget(index) == nullptr)
            clickCell(table, index);
        QCoreApplication::processEvents();
        return table.indexWidget(index) != nullptr;
    });
    replaceText(*table.indexWidget(index), text);
}

void press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QWidget* window = frontWindow();
    // Without a window manager, nothing else hands the keyboard to a window.
    QApplication::setActiveWindow(window);
    QTest::keyClick(window->focusWidget() != nullptr ? window->focusWidget() : window, key, modifiers);
}

void drop(const QStringList& paths) {
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls << QUrl::fromLocalFile(path);
    QMimeData data;
    data.setUrls(urls);
    QWidget* window = frontWindow();
    const QPoint middle = window->rect().center();
    QDragEnterEvent enter(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window->windowHandle(), &enter);
    QApplication::sendEvent(window->windowHandle(), &release);
}

void givePath(const QString& path) {
    const QPointer name = &find<QLineEdit>("fileNameEdit");
    // While it lists its folder, the dialog may put its own choice in place of what was typed.
    waitFor("the file dialog to close", [&] {
        if (name.isNull() || !name->isVisible())
            return true;
        replaceText(*name, path);
        QTest::keyClick(name, Qt::Key_Return);
        return false;
    });
}

void openPage(const QString& page) {
    clickItem("Imports", "t");
    click("Define…");
    clickItem("Pages", page);
}

QString rowText(const QString& table, int row) {
    const TableRow* shown = find<RowTable>(table).rows().rowAt(row);
    QStringList cells;
    for (const Cell& cell : shown != nullptr ? shown->cells : std::vector<Cell>())
        cells << cell.text;
    return cells.join('|');
}

void waitForRow(const QString& table, int row, const QString& part) {
    if (!QTest::qWaitFor([&] { return rowText(table, row).contains(part); }, patienceMilliseconds))
        giveUp(QString("%1 in row %2 of %3, which is %4").arg(part, QString::number(row), table, rowText(table, row)));
}

Studio::Studio(const std::function<void(const Studio&)>& prepare, bool installsDemo) : m_modelWatch(new ModelWatch) {
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.path("settings"));
    static const bool isPrepared = [] {
        if (QLocale().language() != QLocale::German || !qEnvironmentVariableIsSet("STUDIO_SCREENSHOTS"))
            QLocale::setDefault(QLocale("en_GB"));
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        prepareApplication();
        return true;
    }();
    Q_UNUSED(isPrepared)
    makeFolder(workspace.folder());
    if (prepare)
        prepare(*this);
    if (checksModels)
        qApp->installEventFilter(m_modelWatch.get());
    window = std::make_unique<MainWindow>(workspace, installsDemo);
    window->show();
    if (!QTest::qWaitForWindowExposed(window.get()))
        giveUp("the window");
}

Studio::~Studio() {
    window.reset();
    Background::stopAll();
}

QStringList Studio::sql(const QString& statement) const {
    SqliteDatabase database(workspace.path("data.db"));
    QStringList rows;
    for (SqliteStatement query = database.prepare(statement); query.step();) {
        QStringList cells;
        for (int column = 0; column < query.columnCount(); ++column)
            cells << query.text(column);
        rows << cells.join('|');
    }
    return rows;
}

void Studio::define(const QString& name, const QByteArray& files, const QByteArray& more) const {
    workspace.definitions().write(importDocument(name), R"({"version": 1, "name": ")" + name.toUtf8() +
                                                            R"(", "files": [)" + files + ']' +
                                                            (more.isEmpty() ? more : ", " + more) + '}');
}

Load Studio::load(const QString& name, const QByteArray& csv) const {
    return runImport(workspace, {name, {folder.write(QString("day%1.csv").arg(++m_fileCount), csv)}});
}

QByteArray numberedCsv(int count) {
    QByteArray csv = "id,name,qty\n";
    for (int row = 0; row < count; ++row)
        csv += 'k' + QByteArray::number(row) + ",item " + QByteArray::number(row) + ",1\n";
    return csv;
}

} // namespace studio::tests
