// The Define dialog: pages on the left, and the live preview always below.
#pragma once

#include "ui/define/draft.h"
#include "ui/define/proposer.h"

#include <QDialog>

class QBoxLayout;
class QComboBox;
class QListWidget;
class QToolButton;

namespace studio {

class Banner;
class ElidedLabel;
class InheritedLine;
class PreviewPane;

class DefineDialog : public QDialog {
    Q_OBJECT

public:
    // `saved` is empty for a new import, which starts from its samples and takes a name that is not in `takenNames`.
    // Without samples, it starts from a server.
    DefineDialog(QWidget* parent, const Workspace& workspace, const QJsonObject& saved, const QStringList& samples,
                 const QStringList& takenNames = {});
    ~DefineDialog() override;

    // Opens the page that has this place or setting.
    void showPlace(const QString& place);
    const Draft& draft() const { return m_draft; }
    void reject() override;

signals:
    void saved(const QString& name, const QStringList& samples, bool wantsRun);

private:
    void startNewImport(const QStringList& takenNames);
    QBoxLayout* fileBar();
    QBoxLayout* buttonBar();
    void showPage(const QString& place = {});
    void showSetting(const QString& place, const QString& label);
    bool isOnRulesPage() const;
    void listFiles();
    void check();
    void showMessages();
    void offerEncodings();
    void showTrouble(const Error& trouble, bool isFault);
    void watchFile();
    void save(bool wantsRun, bool overwrites = false);

    Draft m_draft;
    SampleProposer m_proposer{m_draft};
    std::optional<bool> m_saveWhenProposed; // and whether to run then
    std::optional<QJsonObject> m_changedOnDisk;
    QString m_message;
    bool m_wasRefused = false; // Save was, and nothing has been edited since
    QStringList m_warnings;

    QListWidget* m_pages;
    QBoxLayout* m_pageHolder;
    QComboBox* m_files = nullptr;
    QToolButton* m_fileUp = nullptr;
    QToolButton* m_removeFile = nullptr;
    PreviewPane* m_preview;
    InheritedLine* m_inherited = nullptr;
    Banner* m_banner;
    ElidedLabel* m_status;
    QTimer m_checkPause;
    QTimer m_watch;
    Background m_checking;
    Background m_watching;
    Background m_saving;
};

} // namespace studio
