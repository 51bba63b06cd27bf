#include "ui/load/source_dialog.h"

#include "core/edit/inheritance.h"
#include "core/edit/written.h"
#include "core/triage/follow_up.h"
#include "ui/common/raw_text.h"
#include "ui/common/widgets.h"
#include "ui/common/wording.h"

#include <QDialogButtonBox>

namespace studio {

SourceDialog::SourceDialog(QWidget* parent, const ShownLoad& shown, qint64 line) : QDialog(parent) {
    const size_t entry = shown.plan().entry;
    // What a converter made is removed after the load, so it is made again.
    const QJsonObject file =
        isOfMendedRows(shown.load)
            ? QJsonObject()
            : WrittenImport(Inheritance(shown.definition.subPlan).spelledOut(shown.definition.json))
                  .file(int(entry))
                  .json();
    const QString path = convertersIn(file).isEmpty() ? shown.file().path : shown.load.sourceOf(shown.plan()).path;
    auto* text = new RawText;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* pathLabel = new ElidedLabel(mutedRole);
    pathLabel->setPlain(path);
    text->setPlaceholderText(tr("Reading…"));
    setWindowTitle(placeInFile(path, line));
    fill(this, column({text, row({pathLabel, buttons})}));
    resize(960, 440);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_converting.start(
        [workspace = shown.workspace, file, path](const Job& job) {
            return std::make_shared<ConvertedFile>(workspace, file, path, job);
        },
        [this, text, format = shown.plan().format, line](const Result<std::shared_ptr<ConvertedFile>>& converted) {
            if (!converted)
                return text->setPlaceholderText(converted.error().message());
            m_file = *converted;
            text->showLine(m_file->path(), format, line);
        });
}

} // namespace studio
