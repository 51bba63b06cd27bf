#include "core/transform/row_pipeline.h"

#include "core/base/text.h"
#include "core/definition/settings_json.h"
#include "core/read/total_words.h"

#include <QFileInfo>

namespace studio {
namespace {

template <class Extension>
const Extension& extensionFor(const std::vector<Extension>& all, const Step& step) {
    return *std::ranges::find_if(all, [&](const Extension& one) { return one.descriptor.id == step.type; });
}

bool canBeEmptyInKey(const Column& column) {
    return column.type == ColumnType::Text && !column.reference;
}

bool isOneOf(std::string_view text, std::initializer_list<std::string_view> lowerCaseWords) {
    return std::ranges::any_of(lowerCaseWords,
                               [&](std::string_view word) { return equalsIgnoringAsciiCase(text, word); });
}

} // namespace

ValueRules valueRulesOf(const QJsonObject& format, int maxDecimalDigits) {
    const QString separator = format["decimalSeparator"].toString();
    return {separator.isEmpty() ? '\0' : separator.front().toLatin1(), maxDecimalDigits, format["locale"].toString()};
}

RowPipeline::RowPipeline(const FilePlan& file, Codes& codes, const ValueRules& rules, const Job& job)
    : m_file(file), m_compiler(file, m_fields, codes, job), m_row(file, rules, m_fields, codes, m_compiler, job),
      m_stored(file, m_row, rules, m_fields, codes), m_keyConstants(file.keyConstants().size()) {
    StepContext context{file, m_fields, codes, m_compiler};
    for (const Step& step : file.manipulators) {
        const ManipulatorExtension& extension = extensionFor(manipulators(), step);
        m_manipulators.push_back({extension.make(step, context), extension.descriptor});
    }
    m_litmusTests = compileTests(file.litmusTests);
    m_warningTests = compileTests(file.warningTests);
    std::vector<const Expression*> allTests;
    for (const auto* tests : {&m_litmusTests, &m_warningTests}) {
        for (const Test& test : *tests)
            allTests.push_back(&test.fails);
    }
    m_allTests = m_compiler.combine(allTests);
    for (const RowTest& test : file.changeTests)
        m_changeTests.push_back(m_compiler.compileChangeTest(test.expression, placeOf(test.place, "expression")));
    for (const Step& step : file.postRowProcessors)
        m_postRowSteps.push_back(extensionFor(postRowProcessors(), step).make(step, context));
    if (file.policy().hasRemoveRows())
        m_statusSlot = m_fields.need({{file.statusColumn}}, true);
}

std::vector<RowPipeline::Test> RowPipeline::compileTests(const std::vector<RowTest>& tests) {
    std::vector<Test> compiled;
    compiled.reserve(tests.size());
    for (const RowTest& test : tests)
        compiled.push_back(
            {m_compiler.compile(test.expression, Ask::IsFalse, placeOf(test.place, "expression")), test.reason});
    return compiled;
}

void RowPipeline::bind(const QStringList& headers, const QString& path, const Pieces& pieces) {
    m_fields.bind(headers, path);
    m_fields.refuseMovedPositions(pieces);
    for (const ManipulatorStep& step : m_manipulators)
        step.manipulator->bind(m_fields, headers, path);
    m_headerCount = headers.size();
    m_row.m_pieces.clear();
    for (const Piece& piece : pieces.isEmpty() ? Pieces{{.file = QFileInfo(path).fileName()}} : pieces)
        m_row.m_pieces.push_back({piece.fileName().toStdString(), piece.sheet.toStdString()});
}

QString RowPipeline::orderReason() const {
    for (size_t index = 0; index < m_manipulators.size(); ++index) {
        const Step& step = m_file.manipulators[index];
        if (!m_manipulators[index].descriptor.supportsIncrementals)
            return Text::tr("the step %1 at %2 does not support incremental runs").arg(step.type, step.place);
    }
    for (size_t index = 0; index < m_postRowSteps.size(); ++index) {
        const Step& step = m_file.postRowProcessors[index];
        if (m_postRowSteps[index]->actsAtOnce())
            return Text::tr("the step %1 at %2 must see every row").arg(step.type, step.place);
    }
    return {};
}

QString RowPipeline::fullRunReason() const {
    return needsFileOrder() ? orderReason() : m_compiler.unrepeatableReason();
}

void RowPipeline::process(const RecordView& record, const Sink& sink) {
    m_isHidden = record.isHidden;
    m_row.start(record);
    if (record.fault() == Fault::None) {
        readStatus();
        return manipulate(0, sink);
    }
    for (const ManipulatorStep& step : m_manipulators)
        step.manipulator->noteUnreadRow();
    const FaultText text = describeFault(record, m_headerCount);
    const Finding finding{{}, text.reason, text.cause};
    sink({Verdict::Malformed, encodeKey() ? m_key.view() : std::string_view(), {}, record.fields, {&finding, 1}});
}

bool RowPipeline::readsAsARow(const RecordView& record) {
    if (record.fault() != Fault::None)
        return false;
    m_row.start(record);
    checkColumns();
    checkKey();
    return !m_row.isRejected();
}

std::vector<Value> RowPipeline::storedValuesIn(const std::vector<int>& columns) {
    std::vector<Value> values(m_file.columns.size());
    for (const int column : columns) {
        const Value* value = m_stored.of(column);
        if (value == nullptr)
            return {};
        values[size_t(column)] = *value;
    }
    return values;
}

TestedChange RowPipeline::testChange(std::string_view before, std::string_view after, std::string_view source,
                                     qint64 line) {
    m_row.startChange(before, after, source, line);
    TestedChange tested;
    for (size_t index = 0; index < m_changeTests.size(); ++index) {
        const RowTest& test = m_file.changeTests[index];
        Expression& fails = m_changeTests[index];
        std::optional<Finding> failure = m_row.run(fails);
        if (!failure && fails.statement.integer(0) != 0)
            failure = Finding{fails.subject, test.reason, test.reason};
        fails.statement.reset();
        if (failure && !test.onlyWarns)
            return {true, {*failure}};
        if (failure)
            tested.failures.push_back(*failure);
    }
    return tested;
}

void RowPipeline::readStatus() {
    if (m_statusSlot < 0)
        return;
    const std::string_view status = trimmed(m_row.field(m_statusSlot).text());
    m_row.m_isDelete = isOneOf(status, {"removed", "remove"});
    // Loading such a row would do the opposite of what its sender meant.
    if (isOneOf(status, {"deleted", "delete", "del", "d"}))
        m_row.reject(
            {{},
             Text::tr("The status %1 is not known; a row is deleted by \"removed\"").arg(quoted(toQString(status))),
             Text::tr("unknown status")});
}

// A rejected row still passes the steps, since they may give it the key that it must claim.
void RowPipeline::manipulate(size_t step, const Sink& sink) {
    while (step < m_manipulators.size() && m_row.isDelete() &&
           m_manipulators[step].descriptor.deleteRecordsBypassManipulator)
        ++step;
    if (step < m_manipulators.size() && !m_row.m_state.isDropped) {
        const ManipulatorStep& current = m_manipulators[step];
        const auto next = [&] {
            if (current.descriptor.supportsIncrementals)
                return manipulate(step + 1, sink);
            // The step may make another row of this one, which must not show what later steps did.
            Row::State before = m_row.m_state;
            manipulate(step + 1, sink);
            m_row.restore(std::move(before));
        };
        return current.manipulator->apply(m_row, std::cref(next));
    }
    m_warnings.clear();
    if (m_isHidden)
        m_warnings.push_back({{},
                              Text::tr("The row is hidden in its sheet. Set \"hiddenRows\" to read or skip"),
                              Text::tr("hidden row")});
    const Verdict verdict = judge();
    const bool hasKey = encodeKey();
    const std::string_view key = hasKey ? m_key.view() : std::string_view();
    if (verdict == Verdict::Good)
        return sink({verdict, key, m_stored.shown(), m_row.source(), m_warnings, m_stored.all(), m_stored.labels()});
    sink({verdict, key, m_row.values(), m_row.source(), verdict == Verdict::Bad ? m_row.m_state.faults : m_warnings});
}

Verdict RowPipeline::judge() {
    if (m_row.isRejected())
        return Verdict::Bad;
    if (m_row.m_state.isDropped)
        return Verdict::Filtered;
    if (!m_row.isDelete())
        runTests();
    if (!m_row.isDelete() && !m_row.isRejected())
        checkColumns();
    if (!m_row.isRejected())
        checkKey();
    if (m_row.isDelete())
        return m_row.isRejected() ? Verdict::Bad : Verdict::Remove;
    for (const auto& step : m_postRowSteps) {
        if (!m_row.isRejected())
            step->onGoodRow(m_row);
    }
    return m_row.isRejected() ? Verdict::Bad : Verdict::Good;
}

void RowPipeline::runTests() {
    if (m_litmusTests.empty() && m_warningTests.empty())
        return;
    // One statement answers for all tests, unless one of them cannot be evaluated: then each runs alone.
    const bool areAnswered = !m_row.run(m_allTests);
    int result = 0;
    const auto failureOf = [&](Test& test) -> std::optional<Finding> {
        if (auto trouble = areAnswered ? std::nullopt : m_row.run(test.fails))
            return trouble;
        const bool fails =
            (areAnswered ? m_allTests.statement.integer(result++) : test.fails.statement.integer(0)) != 0;
        if (!areAnswered)
            test.fails.statement.reset();
        return fails ? std::optional(Finding{test.fails.subject, test.reason, test.reason}) : std::nullopt;
    };
    for (Test& test : m_litmusTests) {
        if (auto failure = m_row.isRejected() ? std::nullopt : failureOf(test))
            m_row.reject(std::move(*failure));
    }
    for (Test& test : m_warningTests) {
        if (auto failure = m_row.isRejected() ? std::nullopt : failureOf(test))
            m_warnings.push_back(std::move(*failure));
    }
    m_allTests.statement.reset();
}

void RowPipeline::checkColumns() {
    for (size_t index = 0; index < m_file.columns.size(); ++index) {
        const Column& column = m_file.columns[index];
        const Value* value = m_stored.of(int(index));
        if (value == nullptr)
            m_row.reject(m_stored.failureOf(int(index)));
        else if (column.required && value->isNull())
            m_row.reject(
                {column.name, Text::tr("%1 is required, but empty").arg(column.name), Text::tr("required, but empty")});
    }
}

void RowPipeline::checkKey() {
    const size_t readParts = m_file.key.size() - m_keyConstants;
    size_t emptyParts = 0;
    const Column* emptyColumn = nullptr;
    const Column* lastColumn = nullptr;
    const Value* lastPart = nullptr;
    for (const int index : m_file.key) {
        const Column& column = m_file.columns[size_t(index)];
        const Value* part = m_stored.of(index);
        if (part == nullptr)
            return m_row.reject(m_stored.failureOf(index));
        emptyParts += part->isNull() ? 1 : 0;
        if (part->isNull() && (!canBeEmptyInKey(column) || emptyParts == readParts)) {
            emptyColumn = &column;
        } else if (!part->isNull() && (m_keyConstants == 0 || !column.isConstant())) {
            lastColumn = &column;
            lastPart = part;
        }
    }
    if (emptyColumn != nullptr)
        return m_row.reject(
            {emptyColumn->name, Text::tr("The key column %1 is empty").arg(emptyColumn->name), Text::tr("empty key")});
    if (lastPart != nullptr && emptyParts + 1 == readParts && isWordForTotal(lastPart->text))
        m_warnings.push_back({lastColumn->name,
                              Text::tr("%1 looks like a line of totals; leave it out with a filter or \"skipFooter\"")
                                  .arg(quoted(lastPart->toQString())),
                              Text::tr("looks like a total")});
}

// False if the key is lost. An empty text part becomes '', in the key and in the row.
bool RowPipeline::encodeKey() {
    m_key.clear();
    size_t emptyParts = 0;
    for (const int index : m_file.key) {
        Value* part = m_stored.of(index);
        if (part == nullptr || (part->isNull() && !canBeEmptyInKey(m_file.columns[size_t(index)])))
            return false;
        if (part->isNull()) {
            *part = Value::ofText({});
            ++emptyParts;
        }
        encodeKeyPart(*part, m_key);
    }
    return !m_file.key.empty() && (emptyParts == 0 || emptyParts + m_keyConstants < m_file.key.size());
}

} // namespace studio
