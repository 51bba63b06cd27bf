// A second table below the first, whose rows pass for the first one's because they are as wide.
#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/findings/finding_kind.h"

namespace studio {
namespace {

void measureSecondHeader(const MeasuredFile& in, Measures& measures) {
    if (in.signs.secondHeaderLine > 0)
        measures.file["secondHeader"] =
            double(uint32_t(hashOf(in.signs.secondHeader.join('\n').toStdString()).low)) + 1;
}

void judgeSecondHeader(Inquiry& in) {
    const auto hadItToo = [&](const Measures& earlier) {
        return earlier.file.value("secondHeader") == in.now.file.value("secondHeader");
    };
    if (in.signs.secondHeaderLine == 0 || std::ranges::any_of(in.past, hadItToo))
        return;
    const qint64 added = in.file.counts.added;
    in.tell({.rows = added,
             .message = Text::tr("Line %1 (%2) looks like the header of a second table, whose rows are read as if they "
                                 "were the first one's. \"skipFooter\" or a filter leaves them out.")
                            .arg(QString::number(in.signs.secondHeaderLine), quoted(in.signs.secondHeader.join(", "))),
             .rowsAre = added > 0 ? std::optional(ChangeKind::Added) : std::nullopt});
    in.explainedRows << ChangeKind::Added;
}

} // namespace

FindingKind secondTableKind() {
    return {.id = "secondTable",
            .displayName = Text::tr("A second table in the file"),
            .measureFile = measureSecondHeader,
            .judgeFile = judgeSecondHeader};
}

} // namespace studio
