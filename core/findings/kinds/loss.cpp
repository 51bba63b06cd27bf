// Values that are what they were, less their decimals, their end or their leading zeros.
#include "core/base/text.h"
#include "core/findings/finding_kind.h"

#include <cmath>

namespace studio {
namespace {

bool isWholeNumber(const Move& move) {
    return move.after.isNumber() && move.after.kind != Value::Kind::Integer &&
           move.after.toReal() == std::trunc(move.after.toReal());
}

// The number may have had its usual move as well.
bool lostDecimals(const Move& move) {
    if (!isWholeNumber(move) || !move.before.isNumber() || isWholeNumber({move.after, move.before}))
        return false;
    const auto factor = factorBetween(move.before, move.after);
    return factor ? *factor < 2 : std::abs(move.before.toReal()) < 1;
}

bool lostItsEnd(const Move& move) {
    std::string_view after = move.after.text;
    for (const std::string_view dots : {"...", "…"})
        after.remove_suffix(after.ends_with(dots) ? dots.size() : 0);
    return move.after.kind == Value::Kind::Text && !after.empty() && after.size() < move.before.text.size() &&
           move.before.text.starts_with(after);
}

bool lostZeros(const Move& move) {
    const std::string_view before = move.before.text;
    const std::string_view after = move.after.text;
    return move.after.kind == Value::Kind::Text && !after.empty() && after.size() < before.size() &&
           before.ends_with(after) && before.find_first_not_of('0') >= before.size() - after.size();
}

// The length that most were cut at, or 0. Trimming takes a space off some.
size_t commonCut(const ColumnInquiry& column) {
    std::vector<double> lengths;
    for (const Move& move : column.moves()) {
        if (lostItsEnd(move))
            lengths.push_back(double(characterCount(move.after.text)));
    }
    const double longest = quantileOf(lengths, 0.9);
    return longest - quantileOf(lengths, 0.2) <= 1 ? size_t(longest) : 0;
}

void judgeLoss(Inquiry& in, const ColumnInquiry& column) {
    if (column.isUnusual("whole", {0.9, 0.95}) && 2 * column.figure("sameValue") < double(column.rows()) &&
        !hasUnusualSize(column))
        return in.tell(column, "whole", Text::tr("have no decimals"));
    if (column.isUnusual("lostDecimals", {0.05, 0.5}) &&
        2 * column.figure("lostDecimals") > column.figure(changedFigure))
        return in.tell(column, "lostDecimals", Text::tr("lost their decimals"));
    if (column.isUnusual("lostZeros", {0.01, 0.03}))
        return in.tell(column, "lostZeros", Text::tr("lost their leading zeros"));
    if (!column.isUnusual("lostEnd", {0.02, 0.1}))
        return;
    if (const size_t length = commonCut(column); length > 0)
        in.tell(column, "lostEnd", Text::tr("were cut at %1 characters").arg(length));
    else if (column.isUnusual("lostEnd", {0.1, 0.5}))
        in.tell(column, "lostEnd", Text::tr("lost their end"));
}

} // namespace

FindingKind lossKind() {
    return {.id = "loss",
            .displayName = Text::tr("Values that lose something"),
            .shapes = {{"lostDecimals", lostDecimals},
                       {"lostEnd", lostItsEnd},
                       {"lostZeros", lostZeros},
                       {"whole", isWholeNumber, ChangeKind::Added}},
            .judgeColumn = judgeLoss};
}

} // namespace studio
