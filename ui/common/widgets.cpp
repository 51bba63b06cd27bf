#include "ui/common/widgets.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>
#include <QPainter>

namespace studio {
namespace {

QBoxLayout* box(QBoxLayout::Direction direction, std::initializer_list<Part> parts) {
    auto* layout = new QBoxLayout(direction);
    layout->setSpacing(gap);
    layout->setContentsMargins({});
    for (const Part& part : parts) {
        if (const auto* widget = std::get_if<QWidget*>(&part))
            layout->addWidget(*widget);
        else if (const auto* inner = std::get_if<QLayout*>(&part))
            layout->addLayout(*inner);
        else
            layout->addStretch(1);
    }
    return layout;
}

QMessageBox* messageBox(QWidget* parent, QMessageBox::Icon kind, const QString& title, const QString& text,
                        QMessageBox::StandardButton button) {
    auto* box = new QMessageBox(kind, QCoreApplication::applicationName(), title + "\n\n" + text, button, parent);
    box->setTextFormat(Qt::PlainText);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return box;
}

void choosePath(QFileDialog* dialog, std::function<void(const QString&)> onPath) {
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog->parent(), std::move(onPath), Qt::QueuedConnection);
    openDialog(dialog);
}

} // namespace

QLabel* plainLabel(const QString& text, QPalette::ColorRole role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setForegroundRole(role);
    return label;
}

QLabel* noteLabel(const QString& text) {
    QLabel* label = plainLabel(text, mutedRole);
    label->setWordWrap(true);
    return label;
}

QLabel* headingLabel(const QString& text, double scale) {
    QLabel* label = plainLabel(text);
    label->setFont(boldFont(scale));
    return label;
}

QString plainTip(const QString& text) {
    constexpr qsizetype longestTip = 2000;
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.left(longestTip).toHtmlEscaped() + "</p>";
}

QString withoutMnemonic(QString text) {
    return text.replace('&', "&&");
}

QPushButton* pushButton(const QString& text, const char* iconName, std::function<void()> onClick) {
    auto* button = new QPushButton(iconName != nullptr ? icon(iconName) : QIcon(), text);
    button->setAutoDefault(false);
    if (onClick)
        QObject::connect(button, &QPushButton::clicked, button, std::move(onClick));
    return button;
}

QToolButton* iconButton(const QString& name, const char* iconName, std::function<void()> onClick) {
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setAutoRaise(true);
    button->setToolTip(plainTip(name));
    button->setAccessibleName(name);
    if (onClick)
        QObject::connect(button, &QToolButton::clicked, button, std::move(onClick));
    return button;
}

QBoxLayout* row(std::initializer_list<Part> parts) {
    return box(QBoxLayout::LeftToRight, parts);
}

QBoxLayout* column(std::initializer_list<Part> parts) {
    return box(QBoxLayout::TopToBottom, parts);
}

void fill(QWidget* parent, QLayout* layout, int margin) {
    layout->setContentsMargins(margin, margin, margin, margin);
    parent->setLayout(layout);
}

QWidget* panel(QLayout* layout, int margin) {
    auto* widget = new QWidget;
    fill(widget, layout, margin);
    return widget;
}

void clearLayout(QLayout* layout) {
    while (QLayoutItem* item = layout->takeAt(0)) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (QLayout* inner = item->layout()) {
            clearLayout(inner);
        }
        delete item;
    }
}

void deleteChildWidgets(QWidget& parent) {
    qDeleteAll(parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void tabInto(QWidget* before, QWidget* content) {
    QList<QWidget*> chain;
    for (QWidget* widget = content->nextInFocusChain(); widget != content; widget = widget->nextInFocusChain()) {
        if (content->isAncestorOf(widget) && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
            widget->focusProxy() == nullptr)
            chain << widget;
    }
    for (QWidget* widget : chain)
        QWidget::setTabOrder(std::exchange(before, widget), widget);
}

void openDialog(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void showError(QWidget* parent, const QString& title, const Error& error) {
    if (error.kind != ErrorKind::Cancelled)
        openDialog(messageBox(parent, QMessageBox::Warning, title, error.message(), QMessageBox::Close));
}

void confirm(QWidget* parent, const QString& question, const QString& detail, const QString& action,
             std::function<void()> onYes) {
    QMessageBox* box = messageBox(parent, QMessageBox::Question, question, detail, QMessageBox::Cancel);
    QObject::connect(box->addButton(action, QMessageBox::AcceptRole), &QPushButton::clicked, parent, std::move(onYes),
                     Qt::QueuedConnection);
    box->setDefaultButton(QMessageBox::Cancel);
    openDialog(box);
}

void askText(QWidget* parent, const QString& title, const QString& label, const QString& text,
             std::function<void(const QString&)> onText) {
    auto* dialog = new QInputDialog(parent);
    dialog->setWindowTitle(title);
    dialog->setLabelText(plainTip(label));
    dialog->setTextValue(text);
    dialog->resize(420, dialog->height());
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, std::move(onText), Qt::QueuedConnection);
    openDialog(dialog);
}

void chooseFile(QWidget* parent, const QString& title, const QString& start,
                std::function<void(const QString&)> onPath) {
    auto* dialog = new QFileDialog(parent, title, start);
    dialog->setFileMode(QFileDialog::ExistingFile);
    choosePath(dialog, std::move(onPath));
}

void chooseFiles(QWidget* parent, const QString& title, const QString& start,
                 std::function<void(const QStringList&)> onPaths) {
    auto* dialog = new QFileDialog(parent, title, start);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, std::move(onPaths), Qt::QueuedConnection);
    openDialog(dialog);
}

void chooseFolder(QWidget* parent, const QString& title, const QString& start,
                  std::function<void(const QString&)> onPath) {
    auto* dialog = new QFileDialog(parent, title, start);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    choosePath(dialog, std::move(onPath));
}

ElidedLabel::ElidedLabel(QPalette::ColorRole role) {
    setTextFormat(Qt::PlainText);
    setForegroundRole(role);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QSizePolicy policy = sizePolicy();
    policy.setHorizontalStretch(1);
    setSizePolicy(policy);
}

void ElidedLabel::setPlain(const QString& text) {
    setText(text.simplified());
    setToolTip(plainTip(text));
}

void ElidedLabel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.drawText(contentsRect(), int(alignment()),
                     fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

} // namespace studio
