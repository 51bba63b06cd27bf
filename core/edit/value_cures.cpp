#include "core/edit/value_cures.h"

#include "core/base/text.h"
#include "core/edit/column_edits.h"
#include "core/edit/file_edits.h"
#include "core/edit/rule_edits.h"
#include "core/transform/row_pipeline.h"

#include <QLocale>
#include <QRegularExpression>

namespace studio {

namespace {

class ValueCures {
public:
    ValueCures(const Definition& definition, const FilePlan& file, const Column& column, QString text)
        : m_definition(definition), m_column(column), m_at{int(file.entry), file.columnIndex(column.name)},
          m_text(std::move(text)), m_rules(valueRulesOf(file.format, realDigits)) {}

    std::vector<ValueCure> find() {
        if (!m_column.lookup.isEmpty()) {
            offerLookupEntry();
            return m_cures;
        }
        switch (misfitUnder(m_column, m_rules)) {
        case Misfit::AmbiguousNumber: offerSeparators(); break;
        case Misfit::NotWhole:
        case Misfit::TooManyDecimals: offer(Text::tr("Round %1").arg(m_column.name), roundColumn(m_at)); break;
        case Misfit::NotANumber:
            offerSpellings();
            offerStrip();
            offerAsEmpty();
            break;
        case Misfit::NotABoolean:
            offer(Text::tr("Read %1 as true").arg(quoted(m_text)), addToColumnList(m_at, "trueValues", m_text));
            offer(Text::tr("Read %1 as false").arg(quoted(m_text)), addToColumnList(m_at, "falseValues", m_text));
            offerAsEmpty();
            break;
        case Misfit::NotADate:
            offerLocale();
            offerAsEmpty();
            [[fallthrough]];
        case Misfit::AmbiguousDate: offerDateFormats(); break;
        default: break;
        }
        return m_cures;
    }

private:
    Misfit misfitUnder(const Column& column, const ValueRules& rules) {
        ValueConverter converter(column, rules);
        const std::string text = m_text.toStdString();
        const Field field = converter.cleaned(Field(text));
        Arena arena;
        Value value;
        const Misfit misfit = field.text().empty() ? Misfit::None : converter.convert(field, value, arena);
        m_reading = misfit == Misfit::None ? value.toQString() : QString();
        return misfit;
    }

    void offer(const QString& label, const DefinitionEdit& edit) {
        m_cures.push_back({label, {}, [edit](const QString&) { return edit; }});
    }

    void offerAsEmpty() {
        if (std::ranges::none_of(m_text, [](QChar c) { return c.isDigit(); }))
            offer(Text::tr("Read %1 as empty").arg(quoted(m_text)), addNullValue(m_at, m_text));
    }

    void offerSpellings() {
        Column percent = m_column;
        percent.isPercent = m_column.type != ColumnType::Integer;
        if (misfitUnder(percent, m_rules) == Misfit::None)
            offer(Text::tr("Read %1 as %2").arg(m_text, m_reading), readAsPercent(m_at));
        static const QRegularExpression mark(R"((?<=[\d\s])(CR|DR|DB|H|S)\z)",
                                             QRegularExpression::CaseInsensitiveOption);
        Column negative = m_column;
        negative.negativeMarks << mark.match(m_text).captured();
        if (misfitUnder(negative, m_rules) == Misfit::None)
            offer(Text::tr("Read %1 as a minus").arg(negative.negativeMarks.back()),
                  addToColumnList(m_at, "negative", negative.negativeMarks.back()));
    }

    void offerLocale() {
        if (const QString locale = localesOfDate(m_text.toStdString(), m_column.formats).value(0);
            !locale.isEmpty() && m_rules.locale.isEmpty())
            offer(Text::tr("Read months in %1").arg(QLocale(locale).nativeLanguageName()),
                  setLocale(m_at.entry, locale));
    }

    void offerStrip() {
        // A lone O or l beside digits is a mistyped digit, not a unit.
        static const QRegularExpression unit(R"(\A[^\d\s.,+-]{1,4}(?=\s*[\d+-])|(?<=[\d\s])[^\d\s.,]{1,4}\z)");
        Column column = m_column;
        const QString found = unit.match(m_text).captured();
        column.strip << found;
        // Beside a column's kg, a g needs converting and not stripping.
        if (found.isEmpty() || !m_column.strip.isEmpty() || QStringList{"O", "o", "l", "I"}.contains(found) ||
            misfitUnder(column, m_rules) != Misfit::None)
            return;
        offer(Text::tr("Strip %1").arg(quoted(found)), addStrippedText(m_at, found));
        m_cures.back().needsApproval = true;
    }

    void offerSeparators() {
        for (const char separator : {'.', ','}) {
            if (misfitUnder(m_column, {separator}) != Misfit::None)
                continue;
            offer((separator == '.' ? Text::tr("Decimal point: %1") : Text::tr("Decimal comma: %1")).arg(m_reading),
                  setDecimalSeparator(m_at.entry, separator));
            m_cures.back().needsApproval = true;
        }
    }

    // A second format beside a first could read one spelling in two ways.
    void offerDateFormats() {
        if (!m_column.formats.isEmpty())
            return;
        for (const char* format : {"d/M/yyyy", "M/d/yyyy", "d-M-yyyy", "M-d-yyyy", "d/M/yy", "M/d/yy", "d.M.yy",
                                   "d-M-yy", "d-MMM-yy", "yyyyMMdd", "excel"}) {
            Column column = m_column;
            column.formats = QStringList{format};
            if (misfitUnder(column, m_rules) == Misfit::None)
                offer(Text::tr("Read dates as %1 (%2)").arg(format, m_reading), setDateFormat(m_at, format));
        }
    }

    void offerLookupEntry() {
        const CodeSource& lookup = *std::ranges::find_if(m_definition.lookups, [&](const CodeSource& one) {
            return one.name.compare(m_column.lookup, Qt::CaseInsensitive) == 0;
        });
        if (!lookup.values.isObject() || lookup.values.toObject().keys().contains(m_text, Qt::CaseInsensitive))
            return;
        m_cures.push_back(
            {.label = Text::tr("Add %1 to %2…").arg(quoted(m_text), lookup.name),
             .question = Text::tr("What does %1 stand for in the lookup %2?").arg(quoted(m_text), lookup.name),
             .edit = [name = lookup.name,
                      code = m_text](const QString& value) { return addLookupValue(name, code, value); },
             .editsSharedCodes = !WrittenImport(m_definition.json).codeNames(CodeKind::Lookup).contains(lookup.name)});
    }

    const Definition& m_definition;
    const Column& m_column;
    ColumnAt m_at;
    QString m_text;
    ValueRules m_rules;
    QString m_reading;
    std::vector<ValueCure> m_cures;
};

} // namespace

std::vector<ValueCure> valueCuresFor(const Definition& definition, const FilePlan& file, const QString& column,
                                     const QString& text) {
    const int index = file.columnIndex(column);
    if (index < 0 || text.trimmed().isEmpty())
        return {};
    const Column& refusing = file.columns[size_t(index)];
    if (!refusing.isRead() || refusing.reference)
        return {};
    return ValueCures(definition, file, refusing, text.trimmed()).find();
}

} // namespace studio
