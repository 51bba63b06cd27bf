#include "ui/define/dialogs/shaping_dialogs.h"

#include "core/base/text.h"
#include "core/edit/shaping_edits.h"
#include "core/read/headers.h"
#include "ui/common/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>

namespace studio {

namespace {

// A few answers, and an OK that waits until they make sense.
class ShapingQuestion : public QDialog {
public:
    ShapingQuestion(QWidget* parent, const QString& title, const QString& explanation) : QDialog(parent) {
        setWindowTitle(title);
        connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        fill(this, column({noteLabel(explanation), m_form, m_objection, m_buttons}));
        setMinimumWidth(480);
    }

    void addRow(const QString& label, QWidget* widget) {
        widget->setAccessibleName(label);
        m_form->addRow(label, widget);
    }

    QLineEdit* addLine(const QString& label, const QString& text) {
        auto* edit = new QLineEdit(text);
        addRow(label, edit);
        connect(edit, &QLineEdit::textEdited, this, [this] { check(); });
        return edit;
    }

    void ask(std::function<QString()> objection, std::function<void()> onAnswer) {
        m_findObjection = std::move(objection);
        connect(this, &QDialog::accepted, this, std::move(onAnswer));
        check();
        openDialog(this);
    }

    void check() {
        m_objection->setText(m_findObjection());
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(m_objection->text().isEmpty());
    }

private:
    QFormLayout* m_form = new QFormLayout;
    QLabel* m_objection = noteLabel();
    QDialogButtonBox* m_buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    std::function<QString()> m_findObjection;
};

} // namespace

void askToRename(QWidget* parent, Draft& draft, ColumnAt at) {
    QStringList others = draft.file().columnNames();
    const QString old = draft.file().column(at.index).name().text();
    others.removeOne(old);
    auto* question = new ShapingQuestion(
        parent, Text::tr("Rename %1").arg(old),
        Text::tr("This is its name in the table. It still reads the same header, and the key and the rules follow.") +
            "\n\n" +
            Text::tr("A table that has the column %1 already is not changed by this. The next load adds a second "
                     "column, and %1 keeps its old values for good. To have only one, rename it in the database too "
                     "before that load.")
                .arg(quoted(old)));
    QLineEdit* name = question->addLine(Text::tr("New name"), old);
    name->selectAll();
    name->setFocus();
    question->ask(
        [name, others] {
            const QString typed = name->text().trimmed();
            return typed.isEmpty()                               ? Text::tr("Fill in a name.")
                   : others.contains(typed, Qt::CaseInsensitive) ? Text::tr("Another column has this name.")
                                                                 : QString();
        },
        [&draft, at, name] { draft.document.apply(renameColumn(at, name->text().trimmed())); });
}

void askToReplace(QWidget* parent, Draft& draft, ColumnAt at, const QString& value) {
    auto* question = new ShapingQuestion(
        parent, Text::tr("Replace values in %1").arg(draft.file().column(at.index).name().text()),
        Text::tr(
            "Replaces cells that hold just this value, in any letter case. The Lookups page lists the replacements."));
    QLineEdit* found = question->addLine(Text::tr("Value in the file"), value);
    QLineEdit* replacement = question->addLine(Text::tr("Replace with"), {});
    replacement->setPlaceholderText(Text::tr("an empty value"));
    (value.isEmpty() ? found : replacement)->setFocus();
    question->ask(
        [found] {
            return found->text().trimmed().isEmpty()
                       ? Text::tr("Fill in the value. For empty cells, set the column's default.")
                       : QString();
        },
        [&draft, at, found, replacement] {
            draft.document.apply(replaceValue(at, found->text().trimmed(), replacement->text()));
        });
}

void askToUnpivot(QWidget* parent, Draft& draft, const QString& header) {
    auto* question = new ShapingQuestion(parent, Text::tr("Unpivot"),
                                         Text::tr("Each filled cell under a ticked header becomes a row of its own. "
                                                  "Two new columns hold its header and its value."));
    auto* list = new QListWidget;
    for (bool isTicked = false; const QString& one : draft.headers()) {
        isTicked = isTicked || one == header;
        (new QListWidgetItem(one, list))->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
    }
    question->addRow(Text::tr("Headers"), list);
    QLineEdit* nameTo = question->addLine(Text::tr("Header goes to"), unusedName("attribute", draft.headers()));
    QLineEdit* valueTo = question->addLine(Text::tr("Value goes to"), unusedName("value", draft.headers()));
    QObject::connect(list, &QListWidget::itemChanged, question, [question] { question->check(); });

    const auto answer = [list, nameTo, valueTo] {
        Unpivoting unpivoting{{}, nameTo->text().trimmed(), valueTo->text().trimmed()};
        for (int index = 0; index < list->count(); ++index) {
            if (list->item(index)->checkState() == Qt::Checked)
                unpivoting.headers << list->item(index)->text();
        }
        return unpivoting;
    };
    question->ask(
        [answer, headers = comparableHeaders(draft.headers())] {
            const Unpivoting given = answer();
            const QStringList made = comparableHeaders({given.nameTo, given.valueTo});
            if (given.headers.isEmpty())
                return Text::tr("Tick at least one header.");
            const bool areNew = !made.contains(QString()) && made[0] != made[1] && !headers.contains(made[0]) &&
                                !headers.contains(made[1]);
            return areNew ? QString() : Text::tr("Give the two columns different names that the file does not have.");
        },
        [&draft, answer] { draft.document.apply(unpivotHeaders(draft.entry(), answer())); });
}

} // namespace studio
