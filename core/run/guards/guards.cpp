#include "core/run/guards/guards.h"

#include "core/base/text.h"

namespace studio {
namespace {

// So few rows are no accident, however small the table.
constexpr qint64 fewRows = 10;

bool exceeds(qint64 count, qint64 total, double percent) {
    return count > fewRows && double(count) * 100 > percent * double(total);
}

QString shareOf(qint64 count, qint64 total) {
    const double percent = 100 * double(count) / double(std::max<qint64>(1, total));
    return Text::tr("%1 of %2 rows (%3%)").arg(grouped(count), grouped(total), QString::number(percent, 'g', 3));
}

QString deletedReason(const LoadFile& file, double limit) {
    const LoadCounts& counts = file.counts;
    const bool replaces = file.mode == Mode::Replace;
    const qint64 lost = replaces ? counts.deleted - counts.added : counts.deleted;
    if (lost > 0 && file.tableRows - counts.deleted + counts.added == 0)
        return Text::tr("It would delete %1, and leave the table empty.").arg(shareOf(lost, file.tableRows));
    if (!exceeds(lost, file.tableRows, limit))
        return {};
    return (replaces ? Text::tr("It would shrink the table by %1; the limit is %2%.")
                     : Text::tr("It would delete %1; the limit is %2%."))
        .arg(shareOf(lost, file.tableRows), QString::number(limit));
}

QString badReason(const LoadFile& file, double limit) {
    const LoadCounts& counts = file.counts;
    if (file.newBad > 0 && counts.read == counts.bad + counts.filtered)
        return Text::tr("Newly bad: %1, and no row is good.").arg(shareOf(file.newBad, counts.read));
    if (!exceeds(file.newBad, counts.read, limit))
        return {};
    return Text::tr("Newly bad: %1; the limit is %2%.").arg(shareOf(file.newBad, counts.read), QString::number(limit));
}

QString blankedReason(const LoadFile& file, const FilePlan& plan, double limit) {
    QStringList reasons;
    for (size_t column = 0; column < file.blanked.size(); ++column) {
        if (exceeds(file.blanked[column], file.tableRows, limit))
            reasons << Text::tr("It would empty the column %1 in %2; the limit is %3%.")
                           .arg(quoted(plan.columns[column].name), shareOf(file.blanked[column], file.tableRows),
                                QString::number(limit));
    }
    return reasons.join(' ');
}

QString lostKeysReason(const LoadFile& file, double limit) {
    if (file.counts.deleted == 0 || double(file.lostKeys) <= limit)
        return {};
    return Text::tr("It would delete rows (%1) that may be the new bad rows without a readable key (%2); the limit for "
                    "those is %3.")
        .arg(grouped(file.counts.deleted), grouped(file.lostKeys), QString::number(limit));
}

} // namespace

std::vector<TrippedGuard> trippedGuards(const Definition& definition, const Load& load) {
    const Guards& guards = definition.guards;
    std::vector<TrippedGuard> tripped;
    for (size_t index = 0; index < load.files.size(); ++index) {
        const LoadFile& file = load.files[index];
        const auto note = [&](const char* setting, const QString& reason) {
            if (!reason.isEmpty())
                tripped.push_back({setting, index, load.files.size() > 1 ? file.table + ": " + reason : reason});
        };
        if (guards.maxDeletedPercent)
            note("maxDeletedPercent", deletedReason(file, *guards.maxDeletedPercent));
        if (guards.maxBadPercent)
            note("maxBadPercent", badReason(file, *guards.maxBadPercent));
        if (guards.maxBlankedPercent)
            note("maxBlankedPercent", blankedReason(file, definition.files[index], *guards.maxBlankedPercent));
        if (guards.maxLostKeys)
            note("maxLostKeys", lostKeysReason(file, *guards.maxLostKeys));
    }
    return tripped;
}

void hold(Load& load, const std::vector<TrippedGuard>& tripped) {
    QStringList reasons;
    for (const TrippedGuard& guard : tripped)
        reasons << guard.reason + " (" + guard.setting + ')';
    transition(load, LoadStatus::Held, reasons.join('\n'));
    load.errorSetting = tripped.front().setting;
}

} // namespace studio
