#include "ui/main/help.h"

#include "ui/common/widgets.h"

#include <QDialog>
#include <QDir>
#include <QListWidget>
#include <QMessageBox>
#include <QTextBrowser>

namespace studio {
namespace {

class ManualText : public QTextBrowser {
    // Screenshots are wider than the page.
    QVariant loadResource(int type, const QUrl& name) override {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        return QImage::fromData(resource.toByteArray())
            .scaledToWidth(viewport()->width() - 60, Qt::SmoothTransformation);
    }
};

QString titleOfPage(const QString& path) {
    QFile page(path);
    return page.open(QIODevice::ReadOnly) ? QString::fromUtf8(page.readLine()).mid(2).trimmed() : path;
}

} // namespace

void showManual(QWidget* parent) {
    auto* dialog = new QDialog(parent);
    auto* pages = new QListWidget;
    auto* text = new ManualText;
    dialog->setWindowTitle(Text::tr("Manual"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    pages->setAccessibleName(Text::tr("Pages"));
    pages->setFixedWidth(200);
    pages->setSpacing(3);
    text->setAccessibleName(Text::tr("Manual"));
    text->setOpenExternalLinks(true);
    text->document()->setDocumentMargin(2 * gap);
    for (const QFileInfo& page : QDir(":/docs").entryInfoList({"*.md"})) {
        auto* item = new QListWidgetItem(titleOfPage(page.filePath()));
        item->setData(Qt::UserRole, QUrl("qrc" + page.filePath()));
        pages->insertItem(page.baseName() == "tour" ? 0 : pages->count(), item);
    }
    QObject::connect(pages, &QListWidget::currentItemChanged, text,
                     [text](const QListWidgetItem* item) { text->setSource(item->data(Qt::UserRole).toUrl()); });
    fill(dialog, row({pages, text}));
    dialog->resize(1120, 700);
    dialog->show();
    pages->setCurrentRow(0);
}

void showAbout(QWidget* parent) {
    auto* box = new QMessageBox(
        QMessageBox::NoIcon, Text::tr("About Import Studio"),
        Text::tr(
            "Import Studio %1\n\nKeeps database tables equal to the files that suppliers send.\n\nBuilt with Qt %2 "
            "(LGPL) and Qt Charts (GPL). The icons are Breeze (LGPL). The German is model-translated.")
            .arg(STUDIO_VERSION, qVersion()),
        QMessageBox::Close, parent);
    box->setIconPixmap(parent->windowIcon().pixmap(64));
    openDialog(box);
}

} // namespace studio
