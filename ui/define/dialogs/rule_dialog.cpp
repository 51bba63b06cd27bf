#include "ui/define/dialogs/rule_dialog.h"

#include "core/preview/rule_trial.h"
#include "ui/common/banner.h"
#include "ui/common/widgets.h"
#include "ui/common/wording.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace studio {

namespace {

using RuleTest = ValueRule::Test;

constexpr int ruleCountPauseMilliseconds = 250;

template <class Widget>
Widget* namedRulePart(const QString& name) {
    auto* widget = new Widget;
    widget->setAccessibleName(name);
    return widget;
}

QString labelOfTest(RuleTest test) {
    return QStringList{RuleDialog::tr("be filled in"),
                       RuleDialog::tr("be in a range"),
                       RuleDialog::tr("be one of a list"),
                       RuleDialog::tr("look like a pattern"),
                       RuleDialog::tr("match a regular expression"),
                       RuleDialog::tr("have a length"),
                       RuleDialog::tr("be a GTIN (EAN, UPC)"),
                       RuleDialog::tr("be an IBAN"),
                       RuleDialog::tr("compare with another column")}
        .at(int(test));
}

QString hintOfTest(const ValueRule& rule) {
    switch (rule.test) {
    case RuleTest::Range:
        return RuleDialog::tr("Both ends count as inside. Leave one empty for no limit.") +
               (rule.type == ColumnType::DateTime ? ' ' + RuleDialog::tr("The day counts, and not the time.")
                                                  : QString());
    case RuleTest::Length: return RuleDialog::tr("In characters. Leave one end empty for no limit.");
    case RuleTest::OneOf: return RuleDialog::tr("One on each line. Letter case counts.");
    case RuleTest::Shape:
        return RuleDialog::tr("A is a letter, 9 a digit, ? any character and * any text. All else stands for itself: "
                              "AA-9999 fits KW-1008.");
    case RuleTest::Pattern: return RuleDialog::tr("The whole value must match.");
    case RuleTest::Gtin: return RuleDialog::tr("8, 12, 13 or 14 digits, the last of which checks the others.");
    case RuleTest::Iban: return RuleDialog::tr("Its check digits must be right. Spaces and letter case do not count.");
    default: return {};
    }
}

QString sentenceOnEmpty(const ValueRule& rule) {
    if (rule.test == RuleTest::Comparison)
        return rule.failsIfEmpty ? RuleDialog::tr("A row fails if either value is empty.")
                                 : RuleDialog::tr("A row passes if either value is empty.");
    return rule.failsIfEmpty || rule.test == RuleTest::Required ? RuleDialog::tr("An empty value fails.")
                                                                : RuleDialog::tr("An empty value passes.");
}

QString sentenceOfTrial(const RuleTrial& trial) {
    if (trial.failing == 0)
        return RuleDialog::tr("None of the sample's %1 rows fails.").arg(localNumber(trial.rows));
    QStringList lines;
    for (const qint64 line : trial.firstLines)
        lines << QString::number(line);
    if (trial.failing > lines.size())
        lines << QStringLiteral("…");
    return (trial.failing == 1 ? RuleDialog::tr("%1 of the sample's %2 rows fails, on line %3")
                               : RuleDialog::tr("%1 of the sample's %2 rows fail, on lines %3"))
        .arg(localNumber(trial.failing), localNumber(trial.rows), lines.join(", "));
}

} // namespace

RuleDialog::RuleDialog(QWidget* parent, Draft& draft, const QString& column)
    : QDialog(parent), m_draft(draft), m_form(new QFormLayout), m_column(namedRulePart<QComboBox>(tr("Column"))),
      m_test(namedRulePart<QComboBox>(tr("Must"))), m_least(namedRulePart<QLineEdit>(tr("From"))),
      m_most(namedRulePart<QLineEdit>(tr("To"))), m_values(namedRulePart<QPlainTextEdit>(tr("Values"))),
      m_pattern(namedRulePart<QLineEdit>(tr("Pattern"))), m_comparison(namedRulePart<QComboBox>(tr("Comparison"))),
      m_other(namedRulePart<QComboBox>(tr("Other column"))), m_hint(noteLabel()),
      m_failsIfEmpty(new QCheckBox(tr("Let it fail"))), m_onEmpty(plainLabel()),
      m_outcome(namedRulePart<QComboBox>(tr("A row that fails"))), m_reason(namedRulePart<QLineEdit>(tr("Reason"))),
      m_sql(namedRulePart<QLineEdit>(tr("SQL"))), m_count(new Banner),
      m_add(pushButton(tr("Add the rule"), "list-add", [this] { add(); })) {
    setWindowTitle(tr("New rule"));
    m_column->addItems(draft.file().columnNames());
    m_column->setCurrentIndex(std::max(0, m_column->findText(column)));
    for (int comparison = 0; comparison <= int(ValueRule::Comparison::AtLeast); ++comparison)
        m_comparison->addItem(wordsOf(ValueRule::Comparison(comparison)));
    m_outcome->addItems({tr("is bad, and is not loaded"), tr("is reported, and still loaded"),
                         draft.file().policy().absenceDeletes() || draft.file().policy().hasRemoveRows()
                             ? tr("is left out, and deleted if the table has it")
                             : tr("is left out")});
    layOut();

    m_pause.setSingleShot(true);
    m_pause.setInterval(ruleCountPauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, &RuleDialog::count);
    connect(m_column, &QComboBox::currentIndexChanged, this, &RuleDialog::listTests);
    connect(m_test, &QComboBox::activated, this, &RuleDialog::showArguments);
    for (const QComboBox* box : {m_comparison, m_other, m_outcome})
        connect(box, &QComboBox::activated, this, &RuleDialog::describe);
    for (const QLineEdit* edit : {m_least, m_most, m_pattern})
        connect(edit, &QLineEdit::textEdited, this, &RuleDialog::describe);
    connect(m_values, &QPlainTextEdit::textChanged, this, &RuleDialog::describe);
    connect(m_failsIfEmpty, &QCheckBox::toggled, this, &RuleDialog::describe);
    listTests();
    (column.isEmpty() ? m_column : m_test)->setFocus();
}

void RuleDialog::layOut() {
    m_values->setTabChangesFocus(true);
    m_values->setFixedHeight(5 * fontMetrics().lineSpacing() + gap);
    m_sql->setReadOnly(true);
    m_sql->setFont(codeFont());
    m_add->setDefault(true);
    m_range = panel(row({m_least, plainLabel(tr("to")), m_most}));
    m_compared = panel(row({m_comparison, m_other}));

    m_form->addRow(m_column->accessibleName(), m_column);
    m_form->addRow(m_test->accessibleName(), m_test);
    m_form->addRow(m_least->accessibleName(), m_range);
    m_form->addRow(m_values->accessibleName(), m_values);
    m_form->addRow(m_pattern->accessibleName(), m_pattern);
    m_form->addRow(tr("It must be"), m_compared);
    m_form->addRow(QString(), m_hint);
    m_form->addRow(tr("If it is empty"), row({m_onEmpty, m_failsIfEmpty, nullptr}));
    m_form->addRow(m_outcome->accessibleName(), m_outcome);
    m_form->addRow(m_reason->accessibleName(), m_reason);
    m_form->addRow(m_sql->accessibleName(), m_sql);
    fill(this, column({m_form, nullptr, m_count,
                       row({nullptr, pushButton(tr("Cancel"), "dialog-cancel", [this] { reject(); }), m_add})}));
    resize(680, 440);
}

ColumnType RuleDialog::columnType() const {
    const WrittenColumn chosen = m_draft.file().column(m_column->currentIndex());
    // A rule sees the file's text in a column that refers to another table.
    return chosen.json().contains("reference") ? ColumnType::Text : chosen.columnType();
}

void RuleDialog::listTests() {
    const QVariant chosen = m_test->currentData();
    m_test->clear();
    for (const RuleTest test : testsFor(columnType()))
        m_test->addItem(labelOfTest(test), int(test));
    m_test->setCurrentIndex(std::max(0, m_test->findData(chosen)));
    m_other->clear();
    for (const WrittenColumn& other : m_draft.file().columns()) {
        if (other.name().text() != m_column->currentText() && areComparable(columnType(), other.columnType()))
            m_other->addItem(other.name().text());
    }
    showArguments();
}

void RuleDialog::showArguments() {
    const ValueRule chosen = rule();
    m_form->setRowVisible(m_range, chosen.test == RuleTest::Range || chosen.test == RuleTest::Length);
    m_form->setRowVisible(m_values, chosen.test == RuleTest::OneOf);
    m_form->setRowVisible(m_pattern, chosen.test == RuleTest::Shape || chosen.test == RuleTest::Pattern);
    m_form->setRowVisible(m_compared, chosen.test == RuleTest::Comparison);
    m_hint->setText(hintOfTest(chosen));
    m_form->setRowVisible(m_hint, !m_hint->text().isEmpty());
    m_failsIfEmpty->setVisible(chosen.test != RuleTest::Required);
    for (QLineEdit* end : {m_least, m_most})
        end->setPlaceholderText(chosen.type == ColumnType::Time ? "18:30"
                                : isTemporal(chosen.type)       ? "2025-12-31"
                                                                : "");
    describe();
}

ValueRule RuleDialog::rule() const {
    return {.column = m_column->currentText(),
            .type = columnType(),
            .test = RuleTest(m_test->currentData().toInt()),
            .least = m_least->text(),
            .most = m_most->text(),
            .values = m_values->toPlainText().split('\n'),
            .pattern = m_pattern->text(),
            .comparison = ValueRule::Comparison(m_comparison->currentIndex()),
            .otherColumn = m_other->currentText(),
            .failsIfEmpty = m_failsIfEmpty->isChecked(),
            .decimalSeparator = m_draft.file().format().json()["decimalSeparator"].toString()};
}

ValueRule::Outcome RuleDialog::outcome() const {
    return ValueRule::Outcome(m_outcome->currentIndex());
}

void RuleDialog::describe() {
    const Result<RuleText> text = attempt([this] { return textOfRule(rule()); });
    const bool isFilter = outcome() == ValueRule::Outcome::LeaveOut;
    m_onEmpty->setText(sentenceOnEmpty(rule()));
    m_sql->setText(!text ? QString() : isFilter ? filterOfRule(*text) : text->condition);
    m_sql->setCursorPosition(0);
    m_reason->setEnabled(!isFilter);
    m_reason->setPlaceholderText(isFilter ? tr("None is told. The rule becomes a filter on the Steps page.")
                                 : text   ? text->reason
                                          : QString());
    m_add->setEnabled(text.has_value());
    m_counting.abandon();
    m_pause.stop();
    if (!text)
        return m_count->say(Tone::Muted, {}, text.error().cause);
    if (m_draft.sample().isEmpty())
        return m_count->say(Tone::Muted, {}, tr("There is no sample to try the rule on."));
    m_count->say(Tone::Muted, {}, tr("Counting the sample's rows that fail…"));
    m_pause.start();
}

void RuleDialog::count() {
    const Result<RuleText> text = attempt([this] { return textOfRule(rule()); });
    if (!text)
        return describe();
    m_counting.start([request = m_draft.previewRequest(),
                      condition = text->condition](const Job& job) { return tryRule(request, condition, job); },
                     [this](const Result<RuleTrial>& trial) {
                         if (trial)
                             m_count->say(trial->failing == 0 ? Tone::Good : Tone::Warn, {}, sentenceOfTrial(*trial));
                         else
                             m_count->say(Tone::Warn, tr("The rows cannot be counted."), trial.error().cause);
                     });
}

void RuleDialog::add() {
    Result<RuleText> text = attempt([this] { return textOfRule(rule()); });
    if (!text)
        return describe();
    if (!m_reason->text().trimmed().isEmpty())
        text->reason = m_reason->text().trimmed();
    m_draft.document.apply(addRule(m_draft.entry(), *text, outcome()));
    accept();
}

} // namespace studio
