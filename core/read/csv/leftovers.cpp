#include "core/read/csv/leftovers.h"

#include "core/base/text.h"
#include "core/read/detection/grid_sample.h"

namespace studio {

namespace {

bool isWrappedIn(std::string_view text, char quote) {
    return text.size() >= 2 && text.front() == quote && text.back() == quote;
}

// Text that had to be unescaped lies outside the row's bytes.
bool wasQuotedIn(const RecordView& row, const Field& field) {
    const char* const start = field.text().data();
    if (std::less()(start, row.raw.data()) || std::greater()(start, row.raw.data() + row.raw.size()))
        return true;
    return start != row.raw.data() && start[-1] == '"';
}

} // namespace

double shareOfLeftovers(const RecordView& row) {
    const auto isLeftover = [&](const Field& field) {
        const std::string_view text = trimmed(field.text());
        return (text.find_first_of(";\t|") != text.npos && !wasQuotedIn(row, field)) || isWrappedIn(text, '\'') ||
               isWrappedIn(text, '"');
    };
    return double(std::ranges::count_if(row.fields, isLeftover)) / double(row.fields.size());
}

double shareOfUnusedSeparators(const RecordView& row) {
    double unused = 0;
    for (const Field& field : row.fields) {
        const std::string_view text = trimmed(field.text());
        if (wasQuotedIn(row, field) || (looksLikeValue(field) && std::ranges::count(text, ',') < 2))
            continue;
        for (size_t at = 0; at + 1 < text.size(); ++at)
            unused += text[at] == ',' && text[at + 1] != ' ' ? 1 : 0;
    }
    return unused == 0 ? 0 : unused / (unused + double(row.fields.size() - 1));
}

bool tearsQuotesApart(const RecordView& row) {
    bool isOpen = false;
    for (const Field& field : row.fields) {
        const std::string_view text = field.text();
        if (std::ranges::count(text, '"') % 2 == 0 || wasQuotedIn(row, field))
            continue;
        if (isOpen)
            return true;
        const size_t quote = text.find('"');
        isOpen = quote > 0 && std::string_view(",;\t|#~^*").find(text[quote - 1]) != text.npos;
    }
    return false;
}

} // namespace studio
