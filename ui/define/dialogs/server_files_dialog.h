// The files on an import's server, one of which can become the sample.
#pragma once

#include "core/source/remote/browsing.h"
#include "ui/define/draft.h"

#include <QDialog>

class QProgressBar;
class QPushButton;
class QToolButton;

namespace studio {

class Banner;
class ElidedLabel;
class RowTable;

class ServerFilesDialog : public QDialog {
    Q_OBJECT

public:
    ServerFilesDialog(QWidget* parent, Draft& draft);

signals:
    // The dialog closes, so that the fingerprint can be trusted first.
    void serverIsUnknown(const studio::Error& error);

private:
    void list();
    void showFiles(const std::vector<RemoteFile>& files);
    void enter(const QString& folder);
    void takeCurrent();
    void updateButtons();

    Draft& m_draft;
    ElidedLabel* m_address;
    QToolButton* m_up;
    RowTable* m_table;
    Banner* m_banner;
    QProgressBar* m_bar;
    QPushButton* m_take;
    std::shared_ptr<std::atomic<double>> m_fraction = std::make_shared<std::atomic<double>>(-1);
    Background m_listing;
    Background m_fetching;
};

} // namespace studio
