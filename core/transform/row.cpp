#include "core/transform/row.h"

#include "core/base/text.h"
#include "core/definition/settings_json.h"
#include "core/read/piece.h"

#include <sqlite3.h>

namespace studio {

namespace {

Column asTheFileHasIt(Column column) {
    column.type = column.shownType();
    if (column.reference)
        column.formats.clear();
    return column;
}

} // namespace

Row::Row(const FilePlan& file, const ValueRules& rules, SourceFields& fields, Codes& codes,
         ExpressionCompiler& compiler, Job job)
    : m_sourceFields(fields), m_database(compiler.database()), m_job(std::move(job)), m_values(file.columns.size()),
      m_conversions(file.columns.size()) {
    m_columns.reserve(file.columns.size());
    for (const Column& column : file.columns) {
        MappedColumn mapped{column, ValueConverter(asTheFileHasIt(column), column.isConstant() ? ValueRules() : rules)};
        if (column.isConstant() && column.lookup.isEmpty())
            constantOf(asTheFileHasIt(column), m_defaults);
        if (column.isConstant())
            mapped.constant = fieldOf(valueOf(column.constant, m_defaults), m_defaults);
        else if (column.expression.isEmpty())
            mapped.slot = fields.need(column.from);
        else
            mapped.expression =
                compiler.compile(column.expression, Ask::Value, placeOf(column.place, "expression"), m_columns.size());
        if (!column.lookup.isEmpty())
            mapped.lookup = &codes.lookup(column.lookup, placeOf(column.place, "lookup"));
        if (const Field given = fieldOf(valueOf(column.defaultValue, m_defaults), m_defaults); !given.text().empty()) {
            if (const Misfit misfit = mapped.converter.convert(given, mapped.defaultValue, m_defaults);
                misfit != Misfit::None)
                fail(ErrorKind::Definition, placeOf(column.place, "default"),
                     mapped.converter.describe(misfit, given.text()).reason + '.', "default");
        }
        m_columns.push_back(std::move(mapped));
    }
}

Field Row::field(int slot) const {
    const size_t index = m_sourceFields.indexOf(slot);
    if (index < m_state.fields.size())
        return m_state.fields[index];
    const size_t made = index - SourceFields::firstMade;
    return made < m_state.made.size() ? m_state.made[made] : Field();
}

void Row::setField(int slot, Field field) {
    setFieldAt(m_sourceFields.indexOf(slot), field);
}

void Row::setFieldAt(size_t index, Field field) {
    std::vector<Field>& fields = index < SourceFields::firstMade ? m_state.fields : m_state.made;
    index %= SourceFields::firstMade;
    fields.resize(std::max(fields.size(), index + 1));
    fields[index] = field;
    std::ranges::fill(m_conversions, Conversion::Pending);
}

bool Row::meets(Expression& condition) {
    const auto result = isRejected() ? std::nullopt : evaluate(condition);
    return !result || result->integer != 0;
}

std::optional<Value> Row::evaluate(Expression& expression) {
    if (auto failure = run(expression)) {
        reject(std::move(*failure));
        return std::nullopt;
    }
    Value result = expression.statement.value(0);
    result.text = m_arena.copy(result.text);
    expression.statement.reset();
    return result;
}

void Row::reject(Finding finding) {
    const auto isSame = [&](const Finding& known) {
        return known.column == finding.column && known.reason == finding.reason;
    };
    if (std::ranges::none_of(m_state.faults, isSame))
        m_state.faults.push_back(std::move(finding));
}

void Row::start(const RecordView& record) {
    m_state.fields.assign(record.fields.begin(), record.fields.end());
    m_state.made.clear();
    m_state.faults.clear();
    m_state.isDropped = false;
    m_line = record.line;
    m_isDelete = false;
    m_arena.clear();
    std::ranges::fill(m_conversions, Conversion::Pending);
}

void Row::startChange(std::string_view before, std::string_view after, std::string_view source, qint64 line) {
    start({.line = line});
    m_values.clear();
    decodeRow(source, m_values);
    for (const Value& field : m_values)
        m_state.fields.emplace_back(field.text);
    for (const auto& [bytes, values] : {std::pair(before, &m_oldValues), std::pair(after, &m_values)}) {
        values->clear();
        decodeRow(bytes, *values);
        values->resize(m_columns.size());
    }
    std::ranges::fill(m_conversions, Conversion::Done);
}

const Row::PieceNames& Row::piece() const {
    return m_pieces[std::min(size_t(pieceOfLine(m_line)), m_pieces.size() - 1)];
}

void Row::restore(State state) {
    m_state = std::move(state);
    std::ranges::fill(m_conversions, Conversion::Pending);
}

bool Row::convert(int column) {
    const auto index = size_t(column);
    if (m_conversions[index] == Conversion::Pending)
        m_conversions[index] = tryToConvert(m_columns[index], m_values[index]) ? Conversion::Done : Conversion::Failed;
    return m_conversions[index] == Conversion::Done;
}

bool Row::tryToConvert(MappedColumn& mapped, Value& value) {
    const auto failWith = [&](const QString& reason, const QString& cause) {
        mapped.failure = {mapped.column.name, reason, cause};
        value = {};
        return false;
    };
    Field input;
    if (!mapped.expression) {
        input = mapped.slot >= 0 ? field(mapped.slot) : mapped.constant;
    } else if (auto failure = run(*mapped.expression)) {
        mapped.failure = std::move(*failure);
        return false;
    } else {
        input = fieldOf(mapped.expression->statement.value(0), m_arena);
        mapped.expression->statement.reset();
    }
    input = mapped.converter.cleaned(input);

    if (mapped.lookup != nullptr && !input.text().empty() && input.kind() != FieldKind::Error) {
        if (const Value* found = mapped.lookup->find(input.text()))
            input = fieldOf(*found, m_arena);
        else if (mapped.column.onMiss == OnMiss::Null)
            input = {};
        else if (mapped.column.onMiss == OnMiss::Reject)
            return failWith(
                Text::tr("%1 is not in the lookup %2").arg(quoted(toQString(input.text())), mapped.lookup->name()),
                Text::tr("not in the lookup %1").arg(mapped.lookup->name()));
    }
    if (input.text().empty()) {
        value = mapped.defaultValue;
        return true;
    }
    const Misfit misfit = mapped.converter.convert(input, value, m_arena);
    if (misfit == Misfit::None)
        return true;
    const FaultText text = mapped.converter.describe(misfit, input.text());
    return failWith(text.reason, text.cause);
}

std::optional<Finding> Row::run(Expression& expression) {
    using Kind = Expression::Input::Kind;
    for (const Expression::Input& input : expression.inputs) {
        Value value;
        switch (input.kind) {
        case Kind::Column:
            if (!convert(input.index))
                return m_columns[size_t(input.index)].failure;
            value = m_values[size_t(input.index)];
            break;
        case Kind::Raw:
            if (const std::string_view text = trimmed(field(input.index).text()); !text.empty())
                value = Value::ofText(text);
            break;
        case Kind::Old: value = m_oldValues[size_t(input.index)]; break;
        case Kind::File: value = Value::ofText(piece().file); break;
        case Kind::Sheet: value = piece().sheet.empty() ? Value() : Value::ofText(piece().sheet); break;
        case Kind::Line: value = Value::ofInteger(lineInPiece(m_line)); break;
        }
        expression.statement.bind(input.parameter, value);
    }
    if (expression.statement.tryStep() == SQLITE_ROW)
        return std::nullopt;
    expression.statement.reset();
    m_job.stopIfCancelled();
    return Finding{expression.subject, Text::tr("An expression failed: %1").arg(m_database.lastError()),
                   Text::tr("an expression failed")};
}

} // namespace studio
