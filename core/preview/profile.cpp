#include "core/preview/profile.h"

#include <QDir>

namespace studio {

// Sorting the values as keys gives their order and their repeats, in bounded memory.
ColumnProfile profileColumn(const Preview& preview, size_t column, const Job& job) {
    ColumnProfile profile;
    SpillSorter sorter(QDir::tempPath());
    ByteWriter key;
    preview.visitGoodRows([&](Values row) {
        job.stopIfCancelled();
        profile.empty += row[column].isNull() ? 1 : 0;
        if (row[column].isNull())
            return;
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
    profile.mostCommon = keyTexts(mostCommon).value(0);
    return profile;
}

} // namespace studio
