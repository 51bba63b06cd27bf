// Tools ▸ Compare two files: the statistics, the differences cell by cell, and the delta.
#pragma once

#include "core/compare/file_diff.h"
#include "ui/common/background.h"
#include "ui/forms/control.h"

#include <QDialog>

class QPushButton;
class QTemporaryDir;

namespace studio {

class Banner;
class ChangeBrowser;

class CompareDialog : public QDialog {
    Q_OBJECT

public:
    explicit CompareDialog(QWidget* parent);
    ~CompareDialog() override;

private:
    struct Compared {
        std::shared_ptr<QTemporaryDir> folder;
        FileDiff diff;

        QString stagedFile() const;
    };

    void readHeaders();
    void compare();
    void showResult(const Compared& compared, const QStringList& key);
    void askToSaveDelta();

    Document m_document;
    QString m_headersSource;
    QStringList m_headers;
    Compared m_compared;
    QPushButton* m_compare;
    QPushButton* m_save;
    Banner* m_banner;
    ChangeBrowser* m_changes;
    Background m_readingHeaders;
    Background m_comparing;
    Background m_saving;
};

} // namespace studio
