#include "ui/common/export_button.h"

#include "core/write/formatter.h"
#include "ui/common/widgets.h"
#include "ui/common/wording.h"

#include <QFileDialog>
#include <QToolTip>

namespace studio {

ExportButton::ExportButton() : QPushButton(studio::icon("document-export"), tr("Export…")) {
    setAutoDefault(false);
    setEnabled(false);
    connect(this, &QPushButton::clicked, this, [this] { m_writing.isBusy() ? m_writing.cancel() : choosePath(); });
}

void ExportButton::setRows(std::optional<FoundRows> rows) {
    m_rows = std::move(rows);
    setEnabled(m_rows || m_writing.isBusy());
}

void ExportButton::choosePath() {
    auto* dialog = new QFileDialog(this, tr("Export rows"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    QStringList filters;
    for (const auto& format : writableFormats())
        filters << QString("%1 (*.%2)").arg(format.displayName, format.suffix);
    const QString asSupplied = tr("CSV in the supplier's delimiter and encoding") + " (*.csv)";
    if (m_rows && m_rows->supplierDialect())
        filters.insert(1, asSupplied);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix("csv");
    dialog->selectFile(m_baseName + ".csv");
    connect(dialog, &QFileDialog::filterSelected, dialog,
            [dialog](const QString& filter) { dialog->setDefaultSuffix(filter.section('.', -1).chopped(1)); });
    connect(dialog, &QFileDialog::fileSelected, this, [this, dialog, asSupplied](const QString& path) {
        write(path, dialog->selectedNameFilter() == asSupplied);
    });
    openDialog(dialog);
}

void ExportButton::write(const QString& path, bool isAsSupplied) {
    if (!m_rows)
        return;
    setText(tr("Stop writing"));
    m_writing.start(
        [rows = *m_rows, path, dialect = isAsSupplied ? m_rows->supplierDialect() : std::nullopt](const Job& job) {
            return writeRows(*rows.exported(job), path, WriteMode::Overwrite,
                             {.protectsFormulas = true, .marksEncoding = true, .dialect = dialect}, job);
        },
        [this](const Result<qint64>& count) {
            setText(tr("Export…"));
            if (!count)
                return showError(this, tr("The rows were not exported."), count.error());
            QToolTip::showText(mapToGlobal(rect().bottomLeft()),
                               plainTip(tr("Rows written: %1").arg(localNumber(*count))), this);
        });
}

} // namespace studio
