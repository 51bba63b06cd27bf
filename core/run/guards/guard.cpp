#include "core/run/guards/guard.h"

#include "core/base/text.h"

namespace studio {

qint64 mostRowsWithin(double percent, qint64 total) {
    constexpr qint64 fewRows = 10;
    return std::max(fewRows, qint64(percent * double(total) / 100));
}

QString shareOf(qint64 count, qint64 total) {
    const double percent = 100 * double(count) / double(std::max<qint64>(1, total));
    return Text::tr("%1 of %2 rows (%3%)").arg(grouped(count), grouped(total), QString::number(percent, 'g', 3));
}

} // namespace studio
