#include "core/notify/notice_texts.h"

#include "core/base/text.h"

namespace studio {
namespace {

// `subject` has %1 for the import.
Notice noticeAbout(const Load& load, NoticeEvent event, const QString& subject, QStringList paragraphs) {
    constexpr qsizetype longestParagraph = 2000;
    paragraphs.removeAll(QString());
    for (QString& paragraph : paragraphs) {
        if (paragraph.size() > longestParagraph)
            paragraph = paragraph.left(longestParagraph) + u'…';
    }
    return {.event = event,
            .importName = load.importName,
            .subject = subject.arg(load.importName),
            .text = paragraphs.join("\n\n"),
            .load = load.toJson()};
}

QString sentenceOfAppliedLoad(const Load& load) {
    return Text::tr("Load %1 of %2 was applied: %3.")
        .arg(QString::number(load.id), namesOfLoadedFiles(load), describeCounts(load.counts()));
}

QString adviceOnWaitingLoad(const Load& load) {
    return Text::tr("The table stays as it is until somebody decides. Look at the load in Import Studio, and apply or "
                    "refuse it. From a terminal: import-studio-cli approve %1, or refuse %1.")
        .arg(load.id);
}

} // namespace

QString namesOfLoadedFiles(const Load& load) {
    QStringList names;
    for (const LoadSource& source : load.sources) {
        if (source.leads())
            names << source.name();
    }
    return quotedList(names);
}

qint64 newBadRowsOf(const Load& load) {
    qint64 count = 0;
    for (const LoadFile& file : load.files)
        count += file.newBad;
    return count;
}

QString describeCounts(const LoadCounts& counts) {
    return Text::tr("%1 added, %2 changed, %3 deleted, %4 bad")
        .arg(grouped(counts.added), grouped(counts.changed), grouped(counts.deleted), grouped(counts.bad));
}

Notice appliedNotice(const Load& load) {
    return noticeAbout(load, NoticeEvent::Applied, Text::tr("%1: a load was applied"),
                       {sentenceOfAppliedLoad(load), load.reason});
}

Notice failedNotice(const Load& load) {
    const QString advice =
        load.deservesRetry()
            ? Text::tr("Remove the cause. A schedule then goes on by itself; otherwise, run the import again.")
        : load.sources.empty()
            ? Text::tr("Ask the supplier for the file, and run the import again.")
            : Text::tr("Ask the supplier for a corrected file. If the file is right, adjust the import and rerun load "
                       "%1.")
                  .arg(load.id);
    return noticeAbout(load, NoticeEvent::Failed, Text::tr("%1: a load failed"),
                       {Text::tr("Load %1 failed, and changed no row.").arg(load.id), load.reason, advice});
}

Notice failedTaskNotice(const Load& load, const QString& reason) {
    return noticeAbout(load, NoticeEvent::Failed, Text::tr("%1: what follows a load failed"),
                       {Text::tr("A task of load %1 could not be done.").arg(load.id),
                        load.reason.contains(reason) ? load.reason : reason,
                        Text::tr("Remove the cause, and it is done at the next try. Or give it up on the Overview.")});
}

Notice heldNotice(const Load& load) {
    return noticeAbout(load, NoticeEvent::Held, Text::tr("%1: a load is held"),
                       {Text::tr("Load %1 of %2 is held.").arg(QString::number(load.id), namesOfLoadedFiles(load)),
                        load.reason, adviceOnWaitingLoad(load)});
}

Notice lateNotice(const Load& latest, double hours) {
    const QString reason = Text::tr("No load has been applied for %L1 hours.").arg(hours);
    Notice notice = noticeAbout(latest, NoticeEvent::Late, Text::tr("%1: the file is late"),
                                {reason, Text::tr("See whether a load has failed or waits. If no file came, ask the "
                                                  "supplier for it.")});
    // As the program for problems gets it.
    if (latest.id == 0)
        notice.load = {{"import", latest.importName}};
    notice.load["status"] = "late";
    notice.load["reason"] = reason;
    return notice;
}

Notice findingNotice(const Load& load) {
    QStringList messages;
    for (const LoadFinding& finding : load.findings)
        messages << finding.message;
    const bool isApplied = load.status == LoadStatus::Applied;
    return noticeAbout(load, NoticeEvent::Finding, Text::tr("%1: a finding says that the file looks wrong"),
                       {isApplied ? sentenceOfAppliedLoad(load) : Text::tr("Load %1 waits.").arg(load.id),
                        messages.join('\n'),
                        isApplied ? Text::tr("Look at its findings in Import Studio. If the file is wrong, undo the "
                                             "load or ask the supplier for a corrected one.")
                                  : adviceOnWaitingLoad(load)});
}

Notice badRowsNotice(const Load& load, const std::vector<ProblemGroup>& causes) {
    constexpr qsizetype mostCausesNamed = 10;
    QStringList lines;
    for (const ProblemGroup& group : causes)
        lines << grouped(group.count) + " × " + (group.column.isEmpty() ? "" : group.column + ": ") + group.cause;
    if (lines.size() > mostCausesNamed)
        lines = lines.first(mostCausesNamed) << QStringLiteral("…");
    return noticeAbout(load, NoticeEvent::BadRows, Text::tr("%1: new bad rows"),
                       {Text::tr("Rows of %1 that could not be loaded: %2. New among them: %3.")
                            .arg(namesOfLoadedFiles(load), grouped(load.counts().bad), grouped(newBadRowsOf(load))),
                        lines.join('\n'), Text::tr("They stay out until they are corrected.")});
}

Notice newColumnsNotice(const Load& load, const QStringList& headers) {
    return noticeAbout(load, NoticeEvent::NewColumns, Text::tr("%1: the file has new columns"),
                       {sentenceOfAppliedLoad(load),
                        Text::tr("New headers, which no column maps: %1.").arg(quotedList(headers)),
                        Text::tr("Their values are not loaded. If you need them, add columns to the import.")});
}

Notice recoveredNotice(const Load& load) {
    return noticeAbout(load, NoticeEvent::Recovered, Text::tr("%1: recovered"),
                       {sentenceOfAppliedLoad(load), Text::tr("The import works again.")});
}

} // namespace studio
