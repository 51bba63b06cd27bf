#include "ui/common/wording.h"

#include <QLocale>

namespace studio {

QString localNumber(qint64 number) {
    QLocale locale = QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale();
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(number);
}

QString localTime(const QDateTime& time) {
    const QDateTime local = time.toLocalTime();
    const bool isPlain = QLocale().language() == QLocale::C;
    const QString clock = isPlain ? local.toString("HH:mm") : QLocale().toString(local.time(), QLocale::ShortFormat);
    switch (QDate::currentDate().daysTo(local.date())) {
    case -1: return Text::tr("yesterday %1").arg(clock);
    case 0: return Text::tr("today %1").arg(clock);
    case 1: return Text::tr("tomorrow %1").arg(clock);
    default: return QLocale().toString(local.date(), QLocale::ShortFormat) + ' ' + clock;
    }
}

QString localDuration(qint64 milliseconds) {
    return Text::tr("%1 s").arg(QLocale().toString(double(milliseconds) / 1000, 'f', milliseconds < 1000 ? 2 : 1));
}

QString labelOf(LoadStatus status) {
    switch (status) {
    case LoadStatus::Running: return Text::tr("Running");
    case LoadStatus::Applied: return Text::tr("Applied");
    case LoadStatus::Staged: return Text::tr("Staged");
    case LoadStatus::Held: return Text::tr("Held");
    case LoadStatus::DryRun: return Text::tr("Dry run");
    case LoadStatus::Failed: return Text::tr("Failed");
    case LoadStatus::Cancelled: return Text::tr("Cancelled");
    case LoadStatus::Interrupted: return Text::tr("Interrupted");
    case LoadStatus::Refused: return Text::tr("Refused");
    case LoadStatus::Superseded: return Text::tr("Superseded");
    case LoadStatus::Undone: return Text::tr("Undone");
    }
    return {};
}

Tone toneOf(const Load& load) {
    if (load.isOwed() && load.status != LoadStatus::Failed)
        return Tone::Warn;
    switch (load.status) {
    case LoadStatus::Applied: return load.errorKind ? Tone::Warn : Tone::Good;
    case LoadStatus::Held: return Tone::Warn;
    case LoadStatus::Failed:
    case LoadStatus::Interrupted: return Tone::Bad;
    case LoadStatus::Running:
    case LoadStatus::Staged:
    case LoadStatus::DryRun: return Tone::Changed;
    default: return Tone::Muted;
    }
}

QString whyOwed(const Load& load) {
    return load.owed == Owed::Replay ? Text::tr("Its rows will not come again, so the next run loads its files first.")
                                     : Text::tr("Its rows will not come again unless you run it again.");
}

QString summaryOf(const LoadCounts& counts) {
    QStringList parts;
    const auto add = [&](qint64 count, const QString& text) {
        if (count > 0)
            parts << text.arg(localNumber(count));
    };
    add(counts.added, Text::tr("%1 added"));
    add(counts.changed, Text::tr("%1 changed"));
    add(counts.deleted, Text::tr("%1 deleted"));
    if (parts.isEmpty())
        parts << Text::tr("no changes");
    add(counts.bad, Text::tr("%1 bad"));
    add(counts.warned, Text::tr("%1 warned"));
    return parts.join(", ");
}

QString fileNamesOf(const Load& load) {
    QStringList names;
    for (const LoadSource& source : load.sources) {
        const auto further = std::ranges::count(load.sources, int(&source - load.sources.data()), &LoadSource::partOf);
        if (source.leads())
            names << (further == 0 ? source.name()
                                   : Text::tr("%1 and %2 more").arg(source.name(), localNumber(further)));
    }
    names.removeAll(QString());
    return names.join(", ");
}

QString localLine(qint64 line, const Pieces& pieces) {
    const QString label = pieceLabel(pieces, line);
    return line <= 0 ? QString() : localNumber(lineInPiece(line)) + (label.isEmpty() ? QString() : " (" + label + ')');
}

} // namespace studio
