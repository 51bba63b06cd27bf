// Visits every screen of the demo. With STUDIO_SCREENSHOTS set to a folder, it also saves a picture of each.
#include "core/base/files.h"
#include "core/edit/import_edits.h"
#include "core/run/check.h"
#include "core/target/connection_settings.h"
#include "tests/support/file_server.h"
#include "tests/window/team_studio.h"
#include "tests/window/user.h"
#include "ui/common/filter_dialog.h"
#include "ui/define/define_dialog.h"
#include "ui/define/dialogs/match_dialog.h"
#include "ui/define/dialogs/rule_dialog.h"
#include "ui/define/dialogs/server_files_dialog.h"
#include "ui/define/dialogs/tree_dialog.h"
#include "ui/define/pages/inherited_line.h"
#include "ui/define/pages/pages.h"
#include "ui/define/pages/server_settings.h"
#include "ui/load/change_browser.h"
#include "ui/load/import_page.h"
#include "ui/load/key_browser.h"
#include "ui/load/problem_browser.h"
#include "ui/load/table_cure_dialog.h"
#include "ui/main/import_list.h"
#include "ui/main/supplier_dialog.h"
#include "ui/notices/notices_dialog.h"
#include "ui/overview/need_list.h"
#include "ui/overview/overview_page.h"
#include "ui/overview/seat_table.h"
#include "ui/team/join_dialog.h"
#include "ui/team/share_dialog.h"

#include <QComboBox>
#include <QJsonDocument>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>

namespace studio::tests {

class ScreensTest : public QObject {
    Q_OBJECT

    static QStringList flawsOf(const QWidget& widget) {
        const QString text = widget.property("text").toString();
        const auto* label = qobject_cast<const QLabel*>(&widget);
        const auto* table = qobject_cast<const RowTable*>(&widget);
        const bool isButton = widget.inherits("QAbstractButton") && !widget.inherits("QLineEditIconButton");
        const bool isInput = (widget.inherits("QLineEdit") || widget.inherits("QComboBox") ||
                              widget.inherits("QAbstractScrollArea") || isButton) &&
                             (widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr;
        QStringList flaws;
        if (label != nullptr && label->wordWrap() ? label->heightForWidth(label->width()) > label->height()
            : (label != nullptr || isButton) && widget.sizePolicy().horizontalPolicy() != QSizePolicy::Ignored
                ? widget.width() < widget.minimumSizeHint().width() && widget.minimumWidth() != widget.maximumWidth()
                : false)
            flaws << "clipped: " + text;
        if (table != nullptr && table->rows().rowCount() == 0 && table->emptyText().isEmpty())
            flaws << "empty without a word: " + table->accessibleName();
        if (widget.objectName() == "mark of type" && widget.fontMetrics().horizontalAdvance(text) > widget.width())
            flaws << "cut off: " + text;
        if (isInput && widget.accessibleName().isEmpty() && !(isButton && !text.isEmpty()))
            flaws << QString("no accessible name: ") + widget.metaObject()->className();
        return flaws;
    }

    bool eventFilter(QObject*, QEvent* event) override {
        m_hasStirred = m_hasStirred || event->type() == QEvent::MetaCall || event->type() == QEvent::LayoutRequest;
        return false;
    }

    // Painting asks for rows, an answer may ask for more, and a layout may move the one around it.
    bool isAtRest(int runners) {
        m_hasStirred = false;
        frontWindow()->repaint();
        QCoreApplication::processEvents();
        // The one piece of work that never ends is the window's runner of schedules.
        return !m_hasStirred && Background::busyCount() == runners;
    }

    void inspect(const QString& screen, int runners = 1) {
        const QString folder = qEnvironmentVariable("STUDIO_SCREENSHOTS");
        waitFor(screen + " to be complete", [&] { return isAtRest(runners); });
        QWidget* window = frontWindow();
        if (window->width() > 1366 || window->height() > 768)
            m_flaws << screen + ": larger than the screen";
        for (const QWidget* widget : window->findChildren<QWidget*>()) {
            for (const QString& flaw : widget->isVisible() ? flawsOf(*widget) : QStringList())
                m_flaws << screen + ": " + flaw;
        }
        if (!folder.isEmpty())
            QVERIFY(window->grab().save(QString("%1/%2-%3.png").arg(folder, screen, m_look)));
    }

    static void openImport(const QString& name) {
        clickItem(find<ImportList>().accessibleName(), name);
        waitFor("its load", [&] { return find<ImportPage>().shownLoad().importName == name; });
    }

    void inspectDialog(const QString& screen, Qt::Key key) {
        press(key, Qt::ControlModifier);
        waitFor(screen, [] { return qobject_cast<QDialog*>(frontWindow()) != nullptr; });
        inspect(screen);
        press(Qt::Key_Escape);
    }

    void inspectDefine(const QString& import, const QList<int>& pages, const QString& prefix = "define-") {
        const QStringList names{"source", "format", "columns", "rules",   "lookups",
                                "steps",  "target", "guards",  "schedule"};
        openImport(import);
        press(Qt::Key_E, Qt::ControlModifier);
        waitFor("Define", [] { return qobject_cast<DefineDialog*>(frontWindow()) != nullptr; });
        for (const int page : pages) {
            press(Qt::Key(Qt::Key_1 + page), Qt::ControlModifier);
            inspect(prefix + names[page]);
        }
        press(Qt::Key_Escape);
    }

    void inspectNotices() {
        press(Qt::Key_2, Qt::ControlModifier);
        click(ProblemBrowser::tr("Send to supplier…"));
        inspect("send-to-supplier");
        press(Qt::Key_Escape);
        press(Qt::Key_M, Qt::ControlModifier);
        find<QWidget>("mail.host");
        inspect("notices-mail");
        click(NoticesDialog::tr("New rule"));
        click(Text::tr("Daily digest"));
        typeInCell("rules[0].to", 0, 0, "ops@example.com");
        click(NoticesDialog::tr("Send a trial"));
        inspect("notices-rule");
        click(NoticesDialog::tr("Close"));
        click(NoticesDialog::tr("Discard"));
        waitFor("the window", [] { return qobject_cast<QDialog*>(frontWindow()) == nullptr; });
    }

    void inspectNewRule() {
        press(Qt::Key_E, Qt::ControlModifier);
        waitFor("Define", [] { return qobject_cast<DefineDialog*>(frontWindow()) != nullptr; });
        press(Qt::Key_4, Qt::ControlModifier);
        click(Text::tr("New rule…"));
        pick(RuleDialog::tr("Must"), RuleDialog::tr("look like a pattern"));
        type(RuleDialog::tr("Pattern"), "AA-100?");
        waitFor("the count",
                [] { return !visibleText().contains(RuleDialog::tr("Counting the sample's rows that fail…")); });
        inspect("new-rule");
        press(Qt::Key_Escape);
        press(Qt::Key_Escape);
    }

    void inspectMapping(const Studio& studio) {
        studio.sql("CREATE TABLE makers (id INTEGER PRIMARY KEY, name TEXT UNIQUE)");
        studio.sql("INSERT INTO makers VALUES (1, 'Acme'), (2, 'Nova')");
        studio.sql("CREATE TABLE items (id INTEGER PRIMARY KEY, code TEXT NOT NULL UNIQUE, maker_id INTEGER REFERENCES "
                   "makers, quantity INTEGER, note TEXT)");
        studio.sql("INSERT INTO items VALUES (1, 'KW-1', 1, 4, 'fragile')");
        drop({studio.folder.write("shop.json",
                                  R"({"batch": 7, "orders": [{"number": "A-1", "to": {"city": "Ulm"}, "items": [
            {"sku": "KW-1", "brand": "Acme", "qty": 2}, {"sku": "KW-2", "brand": "Nova", "qty": 1}]}]})")});
        click(TreeDialog::tr("Pick tables…"));
        inspect("tree");
        click(TreeDialog::tr("Use these tables"));
        pick("files", find<QComboBox>("files").itemText(1));
        press(Qt::Key_7, Qt::ControlModifier);
        click(QCoreApplication::translate("TableStatus", "Map onto its columns"));
        inspect("match");
        click(MatchDialog::tr("Use these matches"));
        press(Qt::Key_3, Qt::ControlModifier);
        clickItem("files[1].key", "maker_id");
        waitFor("the new preview", [] {
            const QString shown = rowText(find<RowTable>().accessibleName(), 0);
            return shown.contains("KW-1") && !shown.contains("A-1");
        });
        inspect("reference");
    }

    void inspectPast(const Workspace& workspace) {
        press(Qt::Key_6, Qt::ControlModifier);
        for (const auto& [screen, button] :
             {std::pair("past-table", "Table as it was…"), {"net-changes", "Net changes…"}}) {
            click(ImportPage::tr(button));
            inspect(screen);
            press(Qt::Key_Escape);
        }
        saveImport(workspace, edited(workspace.readImport("products"), setTimeZone("Europe/Lisbon")));
        chooseFromMenuBar(MainWindow::tr("&Import").remove('&'), ImportCommands::tr("&Versions…").remove('&'));
        inspect("versions");
        press(Qt::Key_Escape);
    }

    void inspectAsking() {
        press(Qt::Key_1, Qt::ControlModifier);
        clickItem(ChangeBrowser::tr("Changes per column"), "price");
        inspect("changes-of-price");
        click(RowGrid::tr("Filter…"));
        pick(FilterDialog::tr("Column"), Text::tr("Percent"));
        pick(FilterDialog::tr("Comparison"), FilterDialog::tr("is greater than"));
        type(FilterDialog::tr("Value"), "2");
        inspect("filter");
        press(Qt::Key_Return);
        inspect("filtered");
        clickItem(ChangeBrowser::tr("Changes per column"), ChangeBrowser::tr("Any column"));
        press(Qt::Key_2, Qt::ControlModifier);
        QScrollBar& across = *find<RowTable>(ProblemBrowser::tr("Bad rows")).horizontalScrollBar();
        across.setValue(across.maximum());
        inspect("pinned-key");
    }

    void inspectSuppliers(const Studio& studio) {
        studio.sql("CREATE TABLE offers (id TEXT, name TEXT, qty INTEGER)");
        studio.define("acme", QByteArray(plainFile).replace(R"("t")", R"("offers")"));
        studio.load("acme", numberedCsv(3));
        openImport("acme");
        click(TableCureDialog::tr("Add the index…"));
        inspect("alter-table");
        click(TableCureDialog::tr("Alter the table"));
        chooseFromMenuBar(MainWindow::tr("&Import").remove('&'),
                          ImportCommands::tr("&Add another supplier to this table…").remove('&'));
        type(SupplierDialog::tr("First supplier"), "Acme");
        type(SupplierDialog::tr("New supplier"), "Bolt");
        type(SupplierDialog::tr("Sample file"), studio.folder.write("bolt.csv", numberedCsv(3)));
        find<QPushButton>(SupplierDialog::tr("Add the supplier"));
        inspect("add-supplier");
        click(SupplierDialog::tr("Add the supplier"));
        find<QPushButton>(InheritedLine::tr("Sub-plan…"));
        inspect("define-inherited");
        click(InheritedLine::tr("Sub-plan…"));
        for (const char* tab : {"Target", "Columns"}) {
            clickTab(Text::tr(tab));
            inspect("sub-plan-" + QString(tab).toLower());
        }
        press(Qt::Key_Escape);
        press(Qt::Key_Escape);
    }

    void inspectTeam() {
        const auto chooseFromFileMenu = [](const char* entry) {
            chooseFromMenuBar(MainWindow::tr("&File").remove('&'), TeamCommands::tr(entry).remove('&'));
        };
        const auto define = [](const Studio& made) {
            made.define("prices", plainFile, R"("connection": "store", "schedule": {"type": "onArrival"})");
            made.load("prices", numberedCsv(100));
            made.load("prices", numberedCsv(60));
            made.define("stock", plainFile, R"("connection": "store", "onProblem": ["notify-send", "Stock"])");
        };
        TestServer& server = TestServer::shared("postgresql");
        {
            const TeamStudio team(Role::Operator, define);
            waitForRow(SeatTable::tr("Seats that run schedules"), 0, "some_operator");
            inspect("team-overview");
            click(NeedList::tr("Allow…"));
            inspect("team-allow");
            press(Qt::Key_Escape);
            openImport("prices");
            press(Qt::Key_6, Qt::ControlModifier);
            inspect("team-history");
            chooseFromFileMenu("&Join a team…");
            type(JoinDialog::tr("The team's file"), team.founder.path("store.json"));
            inspect("team-join");
            press(Qt::Key_Escape);
            server.crash();
            waitForText(MainWindow::tr("The team's store is away. Work goes on by itself when it is back."));
            inspect("team-away");
            server.start();
        }
        emptyStore(server);
        const Studio studio([&](const Studio& made) {
            saveConnection(made.workspace, "store", server.connection());
            made.define("stock", plainFile);
        });
        chooseFromFileMenu("&Share with a team…");
        inspect("team-share");
        click(ShareDialog::tr("Share"));
        find<QPushButton>(ShareDialog::tr("Done"));
        inspect("team-shared", 0);
    }

    void inspectServer() {
        const FileServer server("sftp");
        server.offer("stock_0303.csv", numberedCsv(300), 90'000);
        server.offer("stock_0304.csv", numberedCsv(320));
        makeFolder(server.folder() + "/done");
        click(OverviewPage::tr("Fetch from a server…"));
        inspect("server");
        for (const QString key : {"url", "keyFile", "passwordEnv"})
            type("source.remote." + key, server.remote().value(key).toString());
        click(ServerSettings::tr("Test the connection"));
        const QWidget* banner = find<QPushButton>(ServerSettings::tr("Trust this server")).parentWidget();
        waitFor("the whole fingerprint", [&] { return banner->visibleRegion().boundingRect() == banner->rect(); });
        inspect("server-unknown");
        click(ServerSettings::tr("Trust this server"));
        click(ServerSettings::tr("Browse the server…"));
        clickItem(ServerFilesDialog::tr("Files on the server"), "stock_0304.csv");
        inspect("server-files");
        press(Qt::Key_Escape);
        press(Qt::Key_Escape);
        click(DefineDialog::tr("Discard"));
        waitForText(OverviewPage::tr("Drop a supplier's file here"));
    }

    QString m_look;
    QStringList m_flaws;
    bool m_hasStirred = false;

private slots:
    void initTestCase() { qApp->installEventFilter(this); }

    void aSelectedLineDrawingIsAsLightAsItsText() {
        applyTheme(Theme::Light);
        const QImage drawn = icon("view-list-details").pixmap(16, QIcon::Selected).toImage();
        int lightest = 0;
        for (int index = 0; index < drawn.width() * drawn.height(); ++index)
            lightest = std::max(lightest, drawn.pixelColor(index % drawn.width(), index / drawn.width()).lightness());
        QCOMPARE(lightest, 255);
    }

    void noScreenIsClippedOrUnexplained_data() {
        QTest::addColumn<bool>("isDark");
        QTest::newRow("light") << false;
        if (qEnvironmentVariableIsSet("STUDIO_SCREENSHOTS"))
            QTest::newRow("dark") << true;
    }

    void noScreenIsClippedOrUnexplained() {
        QFETCH(bool, isDark);
        const auto setLook = [isDark](const Studio&) { applyTheme(isDark ? Theme::Dark : Theme::Light); };
        m_flaws.clear();
        {
            const Studio empty(setLook);
            m_look = QTest::currentDataTag() + QString(QLocale().language() == QLocale::German ? "-de" : "");
            waitForText(OverviewPage::tr("Drop a supplier's file here"));
            inspect("welcome");
            inspectServer();
            inspectMapping(empty);
        }
        inspectTeam();
        const Studio studio(setLook, true);
        openImport("products");
        for (int tab = 0;
             const char* name : {"changes", "bad-rows", "warn-rows", "log", "table", "history", "key-history"}) {
            press(Qt::Key(Qt::Key_1 + tab++), Qt::ControlModifier);
            inspect(name);
        }
        type(KeyBrowser::tr("Key"), "KW-1008");
        click(KeyBrowser::tr("Find"));
        inspect("key-found");
        inspectAsking();
        inspectPast(studio.workspace);
        inspectDialog("run", Qt::Key_R);
        inspectDialog("compare", Qt::Key_D);
        inspectDialog("connections", Qt::Key_K);
        inspectNotices();
        press(Qt::Key_1, Qt::ControlModifier);
        inspectDefine("products", {0, 1, 2, 3, 4, 6, 7});
        inspectNewRule();
        inspectDefine("orders", {5});
        inspect("two-files");
        inspectDefine("prices", {8});
        inspect("held");
        openImport("costs");
        inspect("finding");
        openImport("stock");
        inspect("failed");
        press(Qt::Key_0, Qt::ControlModifier);
        inspect("overview");
        inspectSuppliers(studio);
        const QJsonObject faulty = edited(studio.workspace.readImport("prices"), setTimeZone("Berlin"));
        studio.workspace.definitions().write(importDocument("prices"), QJsonDocument(faulty).toJson());
        inspectDefine("prices", {8}, "faulty-");
        QVERIFY2(m_flaws.isEmpty(), qPrintable(m_flaws.join('\n')));
    }
};

STUDIO_TEST(ScreensTest)

} // namespace studio::tests

#include "screens_test.moc"
