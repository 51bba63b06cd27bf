// The kept versions of an import's definition: what each changed, and the way back to it.
#pragma once

#include "core/run/imports/kept_versions.h"
#include "ui/common/background.h"

#include <QDialog>

class QComboBox;

namespace studio {

class RowTable;

class VersionsDialog : public QDialog {
    Q_OBJECT

public:
    // It opens on the version with that number, or else on today's.
    VersionsDialog(QWidget* parent, Workspace workspace, QString importName, int number);

signals:
    void restored();

private:
    struct Version {
        KeptVersion kept;
        QJsonObject snapshot;
        QString summary;
        QList<qint64> loads; // that ran under it, oldest first
    };

    static std::vector<Version> readVersions(const Workspace& workspace, const QString& importName);
    void list(int number);
    const Version* chosen() const;
    void showDifference();
    void askToRestore();
    void restore(const QString& hash);

    Workspace m_workspace;
    QString m_name;
    std::vector<Version> m_versions; // newest first
    RowTable* m_list;
    QComboBox* m_comparison;
    RowTable* m_difference;
    QPushButton* m_restore;
    Background m_reading;
    Background m_comparing;
    Background m_restoring;
};

} // namespace studio
