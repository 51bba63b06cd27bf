#include "ui/common/file_drop.h"

#include <QDropEvent>
#include <QMimeData>

namespace studio {
namespace {

class FileDropFilter : public QObject {
public:
    FileDropFilter(QWidget* widget, std::function<void(const QStringList&)> onDrop)
        : QObject(widget), m_onDrop(std::move(onDrop)) {}

    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop)
            return false;
        auto* drop = static_cast<QDropEvent*>(event);
        QStringList paths;
        for (const QUrl& url : drop->mimeData()->urls()) {
            if (url.isLocalFile())
                paths << url.toLocalFile();
        }
        if (paths.isEmpty())
            return false;
        // Accepting a move would let the file manager delete the file.
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        if (event->type() == QEvent::Drop)
            QMetaObject::invokeMethod(this, [this, paths] { m_onDrop(paths); }, Qt::QueuedConnection);
        return true;
    }

private:
    std::function<void(const QStringList&)> m_onDrop;
};

} // namespace

void acceptFiles(QWidget* widget, std::function<void(const QStringList&)> onDrop) {
    widget->setAcceptDrops(true);
    widget->installEventFilter(new FileDropFilter(widget, std::move(onDrop)));
}

} // namespace studio
