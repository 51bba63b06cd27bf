#include "ui/load/source_dialog.h"

#include "core/edit/inheritance.h"
#include "core/edit/written.h"
#include "core/history/source_files.h"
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
    const Piece piece = shown.file().pieces.value(pieceOfLine(line));
    const QString path =
        convertersIn(file).isEmpty() ? shown.file().pathOfPart(piece.part) : shown.load.sourceOf(shown.plan()).path;
    auto* text = new RawText;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* pathLabel = new ElidedLabel(mutedRole);
    const QString place =
        shown.file().pieces.size() > 1 && convertersIn(file).isEmpty() ? shown.file().pathOfLine(line) : path;
    pathLabel->setPlain(place);
    text->setPlaceholderText(tr("Reading…"));
    setWindowTitle(placeInFile(place, lineInPiece(line)));
    fill(this, column({text, row({pathLabel, buttons})}));
    resize(960, 440);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_converting.start(
        [workspace = shown.workspace, load = shown.load, file, path](const Job& job) {
            const auto source = std::ranges::find(load.sources, path, &LoadSource::path);
            return std::make_shared<ConvertedFile>(
                workspace, file, source == load.sources.end() ? path : readablePathOf(workspace, load, *source), job);
        },
        [this, text, format = piece.narrowed(shown.plan().format),
         line = lineInPiece(line)](const Result<std::shared_ptr<ConvertedFile>>& converted) {
            if (!converted)
                return text->setPlaceholderText(converted.error().message());
            m_file = *converted;
            text->showLine(m_file->path(), format, line);
        });
}

} // namespace studio
