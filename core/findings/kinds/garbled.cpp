// Text that was read in the wrong encoding on its way here.
#include "core/base/text.h"
#include "core/findings/finding_kind.h"

#include <QRegularExpression>

namespace studio {
namespace {

bool isAsciiByte(char byte) {
    return uint8_t(byte) < 0x80;
}

// UTF-8 read as a Western code page, or the mark of a character that could not be read at all.
bool looksGarbled(std::string_view text) {
    static const QString rest = R"([\x{80}-\x{BF}€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ])";
    static const QRegularExpression garbled(R"(\x{FFFD}|â€|[ÂÃÄÅÎÏÐÑØÙ])" + rest + "|[à-ï]" + rest + "{2}");
    const auto isSuspect = [](char byte) { return uint8_t(byte) == 0xC3 || uint8_t(byte) == 0xEF; };
    if (std::ranges::none_of(text, isSuspect))
        return false;
    // Each such pair takes four bytes or more, which spares most accented words the search.
    const auto isRun = [](char one, char next) { return uint8_t(one) >= 0x80 && uint8_t(next) >= 0xC0; };
    return (std::ranges::adjacent_find(text, isRun) != text.end() || text.find("\xEF\xBF\xBD") != text.npos) &&
           toQString(text).contains(garbled);
}

std::string asciiPartOf(std::string_view text) {
    std::string ascii;
    std::ranges::copy_if(text, std::back_inserter(ascii), [](char byte) { return isAsciiByte(byte) && byte != '?'; });
    return ascii;
}

bool becameGarbled(const Move& move) {
    const std::string_view before = move.before.text;
    const std::string_view after = move.after.text;
    if (looksGarbled(after))
        return !looksGarbled(before);
    if (std::ranges::all_of(before, isAsciiByte) || after.empty())
        return false;
    const std::string ascii = asciiPartOf(before);
    if (ascii != asciiPartOf(after))
        return false;
    if (std::ranges::count(after, '?') > std::ranges::count(before, '?'))
        return after.size() < before.size() || std::ranges::all_of(after, isAsciiByte);
    // In any other code page, each byte has become a character.
    return characterCount(after) == before.size() && !trimmed(ascii).empty() && !looksGarbled(before);
}

bool isNewAndGarbled(const Move& move) {
    return looksGarbled(move.after.text);
}

// One wrong encoding garbles every column, and only the few rows that have an accent.
void judgeText(Inquiry& in) {
    for (const Sample* sample : {&in.changed, &in.added}) {
        const QString shape = sample->isOfAddedRows() ? "isGarbled" : "garbled";
        LoadFinding finding{.rowsAre = sample->kind(), .shape = shape};
        QList<Count> usual;
        for (size_t index = 0; index < in.plan.columns.size(); ++index) {
            const ColumnInquiry column(*sample, index, in.now, in.past);
            const double least = std::min(0.001, 5 / double(std::max<qint64>(1, column.rows())));
            if ((sample->isOfAddedRows() && column.pastLoads() == 0) ||
                !column.isUnusual(shape, {least, least, sample->isOfAddedRows() ? 3.0 : 1.0}))
                continue;
            finding.columns << column.name();
            usual = column.past(shape);
        }
        if (finding.columns.isEmpty())
            continue;
        finding.column = finding.columns.front();
        in.tell(finding, Text::tr("have garbled letters, as from a wrong encoding"), in.now.of(sample->kind()).rows,
                usual);
        // Garbled keys are added and deleted.
        in.explainedRows << ChangeKind::Added << ChangeKind::Deleted;
        return;
    }
}

} // namespace

FindingKind garbledKind() {
    return {.id = "garbled",
            .displayName = Text::tr("Garbled text"),
            .shapes = {{"garbled", becameGarbled}, {"isGarbled", isNewAndGarbled, ChangeKind::Added}},
            .judgeFile = judgeText};
}

} // namespace studio
