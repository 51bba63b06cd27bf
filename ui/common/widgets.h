// The small parts that every screen is made of. None of them takes text for HTML.
#pragma once

#include "core/base/error.h"
#include "ui/common/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include <functional>
#include <variant>

class QDialog;

namespace studio {

constexpr int gap = 8;

QLabel* plainLabel(const QString& text = {}, QPalette::ColorRole role = QPalette::WindowText);
// Muted, and wraps.
QLabel* noteLabel(const QString& text = {});
QLabel* headingLabel(const QString& text = {}, double scale = 1);
QString plainTip(const QString& text);
// For the text of a button, a tab or a menu entry, where & would mark a shortcut.
QString withoutMnemonic(QString text);

QPushButton* pushButton(const QString& text, const char* iconName, std::function<void()> onClick);
QToolButton* iconButton(const QString& name, const char* iconName, std::function<void()> onClick);

// In a row or a column, nullptr is empty space that stretches.
using Part = std::variant<std::nullptr_t, QWidget*, QLayout*>;
QBoxLayout* row(std::initializer_list<Part> parts);
QBoxLayout* column(std::initializer_list<Part> parts);
// Gives a window or a page its layout, with margins.
void fill(QWidget* parent, QLayout* layout, int margin = 12);
QWidget* panel(QLayout* layout, int margin = 0);
// Its widgets are deleted later, so one of them may be the caller.
void clearLayout(QLayout* layout);
// For the destructor of a window whose widgets use its members, which would otherwise go first.
void deleteChildWidgets(QWidget& parent);

// Puts the parts of `content` right after `before` for the Tab key. Widgets that are made late would come last.
void tabInto(QWidget* before, QWidget* content);

// These open a dialog without blocking, and delete it when it closes.
void openDialog(QDialog* dialog);
void showError(QWidget* parent, const QString& title, const Error& error);
void confirm(QWidget* parent, const QString& question, const QString& detail, const QString& action,
             std::function<void()> onYes);
void askText(QWidget* parent, const QString& title, const QString& label, const QString& text,
             std::function<void(const QString&)> onText);
void chooseFile(QWidget* parent, const QString& title, const QString& start,
                std::function<void(const QString&)> onPath);
void chooseFiles(QWidget* parent, const QString& title, const QString& start,
                 std::function<void(const QStringList&)> onPaths);
void chooseFolder(QWidget* parent, const QString& title, const QString& start,
                  std::function<void(const QString&)> onPath);

// Cuts its text to the room that it has, and keeps the whole in a tooltip.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(QPalette::ColorRole role = QPalette::WindowText);
    void setPlain(const QString& text);

protected:
    void paintEvent(QPaintEvent*) override;
};

} // namespace studio
