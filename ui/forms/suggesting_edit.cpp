#include "ui/forms/suggesting_edit.h"

#include "ui/common/theme.h"

#include <QAbstractItemView>
#include <QAction>
#include <QCompleter>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QStringListModel>

namespace studio {

SuggestingEdit::SuggestingEdit(std::function<QList<Suggestion>()> suggest, bool isExpression)
    : m_suggest(std::move(suggest)), m_isExpression(isExpression), m_labels(new QStringListModel(this)),
      m_completer(new QCompleter(m_labels, this)), m_showAll(addAction(icon("arrow-down"), TrailingPosition)) {
    if (isExpression)
        setFont(codeFont());
    m_showAll->setText(tr("Show suggestions"));
    m_showAll->setVisible(false);
    m_completer->setWidget(this);
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    m_completer->setFilterMode(isExpression ? Qt::MatchStartsWith : Qt::MatchContains);
    m_completer->setMaxVisibleItems(12);
    connect(m_showAll, &QAction::triggered, this, [this] { offer(m_isExpression ? typedWord() : QString()); });
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &SuggestingEdit::take);
    connect(this, &QLineEdit::textEdited, this, [this] {
        emit edited();
        if (typedWord().isEmpty())
            m_completer->popup()->hide();
        else
            offer(typedWord());
    });
}

QString SuggestingEdit::labelOf(const QString& value) const {
    const QList<Suggestion> all = m_suggest();
    const auto found = std::ranges::find(all, value, &Suggestion::value);
    return found == all.end() ? value : found->label;
}

QString SuggestingEdit::value() const {
    const QList<Suggestion> all = m_suggest();
    const auto found = std::ranges::find(all, text(), &Suggestion::label);
    return found == all.end() ? text() : found->value;
}

QString SuggestingEdit::typedWord() const {
    if (!m_isExpression)
        return text();
    static const QRegularExpression word(R"((raw\."[^"]*|[\w.]*)\z)", QRegularExpression::UseUnicodePropertiesOption);
    const QString before = text().left(cursorPosition());
    return before.count('\'') % 2 == 1 ? QString() : word.match(before).captured();
}

void SuggestingEdit::offer(const QString& prefix) {
    QStringList labels;
    for (const Suggestion& suggestion : m_suggest())
        labels << suggestion.label;
    m_labels->setStringList(labels);
    m_completer->setCompletionPrefix(prefix);
    if (m_completer->completionCount() == 1 && m_completer->currentCompletion() == prefix)
        m_completer->popup()->hide();
    else
        m_completer->complete();
}

void SuggestingEdit::take(const QString& label) {
    if (m_isExpression)
        cursorBackward(true, int(typedWord().size()));
    else
        selectAll();
    {
        const QSignalBlocker blocker(this);
        insert(label);
    }
    emit edited();
}

void SuggestingEdit::keyPressEvent(QKeyEvent* event) {
    const bool isOffering = m_completer->popup()->isVisible();
    const int key = event->key();
    const bool accepts = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab;
    if (isOffering && (accepts || key == Qt::Key_Escape))
        event->ignore(); // the completer takes it
    else if (!isOffering &&
             (key == Qt::Key_Down || (key == Qt::Key_Space && event->modifiers() == Qt::ControlModifier)))
        m_showAll->trigger();
    else
        QLineEdit::keyPressEvent(event);
}

void SuggestingEdit::updateArrow() {
    m_showAll->setVisible(!m_suggest().isEmpty());
}

void SuggestingEdit::showEvent(QShowEvent* event) {
    updateArrow();
    QLineEdit::showEvent(event);
}

} // namespace studio
