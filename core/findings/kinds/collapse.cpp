// Values that differed, and are now one and the same.
#include "core/base/text.h"
#include "core/findings/finding_kind.h"

#include <cmath>

namespace studio {
namespace {

struct Commonest {
    Value value;
    size_t count = 0;
};

Commonest commonestOf(const std::vector<const Value*>& values) {
    std::unordered_map<uint64_t, size_t> counts(values.size());
    Commonest commonest;
    for (const Value* value : values) {
        if (const size_t count = ++counts[hashOfValue(*value)]; count > commonest.count)
            commonest = {*value, count};
    }
    return commonest;
}

bool isPlaceholder(const Value& value) {
    static constexpr std::array<std::string_view, 20> words{
        "#n/a", "#ref!", "#value!", "#name?", "#div/0!", "#num!", "#null!",    "n/a",     "nan", "null",
        "none", "tbd",   "tba",     "-",      "--",      "?",     "undefined", "unknown", "xxx", "[object object]"};
    return value.kind == Value::Kind::Text &&
           std::ranges::any_of(words, [&](std::string_view word) { return equalsIgnoringAsciiCase(value.text, word); });
}

bool isNothing(const Value& value) {
    return value.isNull() || isPlaceholder(value) || (value.isNumber() && value.toReal() == 0);
}

bool isLaterDate(const Move& move) {
    const std::string_view text = move.after.text;
    return text.size() >= 10 && isDigit(text[0]) && text[4] == '-' && text[7] == '-' && text > move.before.text;
}

Commonest collapseIn(const Sample& sample, size_t column) {
    std::vector<const Value*> values;
    for (const Move& move : sample.moves(column)) {
        // Rows that are touched on one day all get that day.
        if (!isLaterDate(move))
            values.push_back(&move.after);
    }
    const Commonest now = commonestOf(values);
    if (sample.isOfAddedRows() || now.count < 2)
        return now;
    values.clear();
    size_t leaving = 0;
    for (const Move& move : sample.moves(column)) {
        if (move.after == now.value)
            values.push_back(&move.before);
        leaving += move.before == now.value ? 1 : 0;
    }
    // One value in place of one other is a renaming, and a value that as many rows give up is merely common.
    if (!isNothing(now.value) && 10 * commonestOf(values).count > 8 * now.count)
        return {};
    return {now.value, now.count - std::min(leaving, now.count)};
}

void measureCollapse(const Sample& sample, size_t column, Figures& figures) {
    figures["sameValue"] = std::round(sample.scaled(collapseIn(sample, column).count));
}

void judgeCollapse(Inquiry& in, const ColumnInquiry& column) {
    if (!column.isUnusual("sameValue", {0.03, 0.1}))
        return;
    const Value value = collapseIn(column.sample(), column.index()).value;
    const bool isAdded = column.sample().isOfAddedRows();
    // Cells that are emptied in fewer rows are for the guard "maxBlankedPercent".
    const Bar bar = isPlaceholder(value) ? Bar{0.03, 0.1}
                    : isAdded            ? Bar{0.5, 0.9}
                    : value.isNull()     ? Bar{0.5, 0.6}
                    : isNothing(value)   ? Bar{0.05, 0.6}
                                         : Bar{0.1, 0.6};
    if (!column.isUnusual("sameValue", bar))
        return;
    LoadFinding finding = column.finding();
    finding.value = value.toQString();
    in.tell(finding, (isAdded ? Text::tr("are %1") : Text::tr("became %1")).arg(shownValue(value)), column.rows(),
            column.past("sameValue"));
}

} // namespace

FindingKind collapseKind() {
    return {.id = "collapse",
            .displayName = Text::tr("Values that collapse"),
            .measureColumn = measureCollapse,
            .judgeColumn = judgeCollapse};
}

} // namespace studio
