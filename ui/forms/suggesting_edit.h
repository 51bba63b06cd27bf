// A line of text that offers values: whole ones from a list, or in an expression the word being typed.
#pragma once

#include "ui/forms/control.h"

#include <QLineEdit>

class QCompleter;
class QStringListModel;

namespace studio {

class SuggestingEdit : public QLineEdit {
    Q_OBJECT

public:
    SuggestingEdit(std::function<QList<Suggestion>()> suggest, bool isExpression);

    // A value that is hard to see, such as a tab, is shown by its suggestion's label.
    QString labelOf(const QString& value) const;
    QString value() const;
    // Shows the arrow if there is anything to offer.
    void updateArrow();

signals:
    void edited();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QString typedWord() const;
    void offer(const QString& prefix);
    void take(const QString& label);

    std::function<QList<Suggestion>()> m_suggest;
    bool m_isExpression;
    QStringListModel* m_labels;
    QCompleter* m_completer;
    QAction* m_showAll;
};

} // namespace studio
