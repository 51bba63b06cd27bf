#include "core/preview/profile.h"

#include <QDir>

namespace studio {

namespace {

// Exact, also where reals could not tell the two apart.
bool isSmallerDecimal(std::string_view one, std::string_view other) {
    const bool isNegative = one.starts_with('-');
    if (isNegative != other.starts_with('-'))
        return isNegative;
    const auto magnitude = [](std::string_view digits) {
        return std::pair(std::min(digits.find('.'), digits.size()), digits);
    };
    return isNegative ? magnitude(other) < magnitude(one) : magnitude(one) < magnitude(other);
}

// As keys, decimals sort by their text.
struct DecimalExtremes {
    std::string smallest;
    std::string largest;

    void add(std::string_view digits) {
        if (smallest.empty() || isSmallerDecimal(digits, smallest))
            smallest = digits;
        if (largest.empty() || isSmallerDecimal(largest, digits))
            largest = digits;
    }
};

} // namespace

// Sorting the values as keys gives their order and their repeats, in bounded memory.
ColumnProfile profileColumn(const Preview& preview, size_t column, const Job& job) {
    ColumnProfile profile;
    SpillSorter sorter(QDir::tempPath());
    ByteWriter key;
    DecimalExtremes decimals;
    preview.visitGoodRows([&](Values row) {
        job.stopIfCancelled();
        profile.empty += row[column].isNull() ? 1 : 0;
        if (row[column].isNull())
            return;
        if (row[column].kind == Value::Kind::Decimal)
            decimals.add(row[column].text);
        key.clear();
        encodeKeyPart(row[column], key);
        sorter.add(key.view(), {});
    });
    sorter.finish();

    std::string latest;
    std::string mostCommon;
    qint64 repeats = 0;
    for (SortedCursor values({&sorter}); values.next(); job.stopIfCancelled()) {
        if (profile.distinct == 0)
            profile.smallest = keyTexts(values.key()).front();
        if (values.key() != latest) {
            latest = values.key();
            repeats = 0;
            ++profile.distinct;
        }
        if (++repeats > profile.mostCommonCount) {
            profile.mostCommonCount = repeats;
            mostCommon = latest;
        }
    }
    profile.largest = keyTexts(latest).value(0);
    if (!decimals.smallest.empty()) {
        profile.smallest = QString::fromStdString(decimals.smallest);
        profile.largest = QString::fromStdString(decimals.largest);
    }
    profile.mostCommon = keyTexts(mostCommon).value(0);
    return profile;
}

} // namespace studio
