// Asks which files to load, and how.
#pragma once

#include "core/definition/definition.h"
#include "core/run/loads.h"

#include <QDialog>
#include <QMap>

class QCheckBox;
class QLineEdit;
class QRadioButton;

namespace studio {

class RunDialog : public QDialog {
    Q_OBJECT

public:
    // With `files`, those are chosen; else the run takes them from the import's folder.
    RunDialog(QWidget* parent, const Definition& definition, const QStringList& files, const QString& startFolder,
              bool isDryRun);

    // For files that were dropped, and may have been meant for a new import.
    void offerNewImport();

signals:
    void runWanted(const studio::RunRequest& request);
    void newImportWanted();

private:
    void takeFiles(const QStringList& paths);
    void updateButton();

    void showParts(qsizetype entry, const QStringList& paths);
    QStringList pathsOf(qsizetype entry) const;

    QStringList m_patterns;
    QMap<qsizetype, QStringList> m_parts; // for each entry that has parts, those that were chosen together
    QList<QLineEdit*> m_paths;
    QRadioButton* m_fromFolder;
    QRadioButton* m_given;
    QPushButton* m_run;
    QPushButton* m_newImport;
};

} // namespace studio
