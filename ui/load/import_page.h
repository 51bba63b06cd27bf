// One import: the load that is open, its statistics, and the tabs with its rows, log and history.
#pragma once

#include "ui/common/background.h"
#include "ui/load/count_tiles.h"
#include "ui/load/shown_load.h"

class QComboBox;
class QLabel;
class QTabWidget;

namespace studio {

class RunningLoads;
class Banner;
class ChangeBrowser;
class ElidedLabel;
class FindingBrowser;
class HistoryBrowser;
class KeyBrowser;
class LoadHeader;
class ProblemBrowser;
class RowTable;
class TableBrowser;
struct ImportOverview;

class ImportPage : public QWidget {
    Q_OBJECT

public:
    enum Tab { ChangesTab, BadRowsTab, WarnRowsTab, LogTab, TableTab, HistoryTab, KeyHistoryTab, FindingsTab };

    // The actions become the buttons beside the title.
    ImportPage(Workspace workspace, RunningLoads& runs, const QList<QAction*>& actions);

    // Opens the newest load, and follows newer ones for as long as no older one is opened.
    void showImport(const ImportOverview& import);
    void openLoad(qint64 id);
    void showTab(Tab tab);
    const QString& importName() const { return m_name; }
    const Load& shownLoad() const { return m_shown.load; }

signals:
    void defineWanted(const QString& setting);
    void versionWanted(int number);
    void overviewWanted();
    void findingsDealtWith();

private:
    // Something that waits for a person, and may not be in sight.
    struct Need {
        qint64 load; // 0 if only the Overview has its action
        QString text;
    };

    static std::vector<Need> needsOf(const ImportOverview& import);
    QWidget* pastButtons();
    void tellWhatIsMissing(const Permissions& missing);
    void listLoads();
    void showUnreadable(const Error& error);
    void takeLoads(std::vector<Load> loads);
    void showLoad(ShownLoad shown);
    void showFile();
    void showFileWith(qint64 LoadCounts::* count);
    void showRowsAtStake();
    void showFindings();
    void pointToNeed();
    void showLog();
    void showLine(qint64 line);
    void showCount(Count count);
    qsizetype indexOfShown() const;

    Workspace m_workspace;
    QString m_name;
    QString m_stamp;
    std::shared_ptr<const std::vector<Load>> m_loads = std::make_shared<std::vector<Load>>();
    qint64 m_wanted = 0;
    ShownLoad m_shown;
    std::vector<Need> m_needs;
    QString m_shownNeed;
    Permissions m_missing;

    QLabel* m_title;
    ElidedLabel* m_subtitle;
    Banner* m_trouble;
    Banner* m_need;
    LoadHeader* m_header;
    CountTiles* m_tiles = new CountTiles;
    QComboBox* m_files;
    QTabWidget* m_tabs;
    ChangeBrowser* m_changes;
    ProblemBrowser* m_bad;
    ProblemBrowser* m_warn;
    RowTable* m_log;
    TableBrowser* m_table;
    HistoryBrowser* m_history;
    KeyBrowser* m_keys;
    FindingBrowser* m_findings;
    Background m_listing;
    Background m_reading;
};

} // namespace studio
