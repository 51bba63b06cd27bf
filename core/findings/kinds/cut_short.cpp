// A file that ends too early: within a line, or with a row where its footer should be.
#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/findings/finding_kind.h"

namespace studio {
namespace {

void measureEnd(const MeasuredFile& in, Measures& measures) {
    if (in.signs.hasLastLineEnd) {
        measures.file["hasLines"] = 1;
        measures.file["lacksLineEnd"] = *in.signs.hasLastLineEnd ? 0 : 1;
    }
    // A trailer is known again by its first word, whatever its figures are.
    if (QString start = in.signs.footerStart.value_or(QString()); in.signs.footerStart)
        measures.file["footer"] =
            double(uint32_t(hashOf(start.removeIf([](QChar c) { return c.isDigit(); }).toStdString()).low)) + 1;
}

void judgeEnd(Inquiry& in) {
    const LoadCounts& counts = in.file.counts;
    const QList<qint64> lacked = countsOf(in.pastOf("lacksLineEnd", "hasLines"));
    const auto hasThisFooter = [&](const Measures& earlier) {
        return earlier.file.value("footer") == in.now.file.value("footer");
    };
    QString message;
    if (in.signs.goodFooterLine > 0 && std::ranges::none_of(in.past, hasThisFooter)) {
        message = Text::tr("\"skipFooter\" leaves out line %1, which starts with %2 and reads as a good row. The "
                           "file may be cut short, or have no footer.")
                      .arg(describeLine(in.file.pieces, in.signs.goodFooterLine),
                           quoted(in.signs.footerStart.value_or(QString())));
    } else if (in.signs.hasLastLineEnd == false && lacked.size() >= 2 && !lacked.contains(1) &&
               counts.added + counts.changed + counts.deleted + in.file.newBad > 0) {
        message =
            Text::tr("The file has no line end at its end, so it may be cut short. The last %1 files all had one.")
                .arg(lacked.size());
        if (in.file.pieces.size() > 1)
            message.prepend(pieceLabel(in.file.pieces, startOfPiece(in.signs.unendedPiece) + 1) + ": ");
    } else {
        return;
    }
    if (counts.deleted > 0)
        message += ' ' + Text::tr("Rows that it would delete: %1.").arg(grouped(counts.deleted));
    in.tell({.rows = counts.deleted,
             .message = message,
             .rowsAre = counts.deleted > 0 ? std::optional(ChangeKind::Deleted) : std::nullopt});
    in.explainedRows << ChangeKind::Deleted;
    if (!in.plan.policy().isKeyed())
        in.explainedRows << ChangeKind::Added;
}

} // namespace

FindingKind cutShortKind() {
    return {.id = "cutShort",
            .displayName = Text::tr("A file cut short"),
            .measureFile = measureEnd,
            .judgeFile = judgeEnd};
}

} // namespace studio
