#include "core/notify/bad_rows_mail.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/notify/notice_texts.h"
#include "core/query/problem_rows.h"

#include <QTemporaryDir>

namespace studio {
namespace {

// Encoding adds a third, and many servers stop at 10 MB. A mail that is refused would hold up those after it.
constexpr qint64 mostAttachedBytes = 7'000'000;
constexpr qint64 mostAttachedProblems = 20'000;

AttachedWorkbook workbookOfBadRows(const FoundRows& rows, const QString& baseName, qint64 room, const Job& job) {
    const QTemporaryDir folder;
    if (!folder.isValid())
        fail(ErrorKind::Environment, {}, folder.errorString());
    const QString path = folder.filePath("rows.xlsx");
    const qint64 count = writeRows(*rows.exported(job), path, WriteMode::Create, {}, job);
    if (QFileInfo(path).size() > room)
        fail(ErrorKind::Input, {}, Text::tr("The workbook is too large for a mail."));
    return {baseName + "-bad-rows.xlsx", readWholeFile(path), count};
}

QString baseNameOfLoad(const Load& load) {
    return QString("%1-load-%2").arg(load.importName, QString::number(load.id));
}

QString howToMendTheWorkbook() {
    return Text::tr("The attached workbook has the rows, with the reason for each in its last column. Please correct "
                    "them there, keep all its columns, and send it back.");
}

} // namespace

void attachBadRows(Mail& mail, const Workspace& workspace, const Load& load, const Job& job) {
    qint64 room = mostAttachedBytes;
    QStringList remarks;
    for (int index = 0; load.hasRows() && index < std::ssize(load.files); ++index) {
        const LoadFile& file = load.files[size_t(index)];
        if (file.counts.bad == 0)
            continue;
        const FoundRows rows(problemRows(workspace, load, ProblemKind::Bad, index), {.page = {0, mostAttachedProblems}},
                             job);
        const QString name = baseNameOfLoad(load) + (load.files.size() > 1 ? '-' + QString::number(index + 1) : "");
        Result<AttachedWorkbook> workbook = attempt([&] { return workbookOfBadRows(rows, name, room, job); });
        // Another try cannot help with rows that no workbook holds.
        if (!workbook && workbook.error().kind != ErrorKind::Environment && !job.isCancelled()) {
            remarks << Text::tr("The bad rows could not be attached. %1").arg(workbook.error().cause);
            continue;
        }
        const AttachedWorkbook& attached = mail.workbooks.emplace_back(valueOrFail(std::move(workbook)));
        room -= attached.bytes.size();
        if (attached.rows < file.counts.bad)
            remarks << Text::tr("%1 has only the first %2 of %3 bad rows.")
                           .arg(attached.name, grouped(attached.rows), grouped(file.counts.bad));
    }
    if (!mail.workbooks.empty())
        remarks.prepend(howToMendTheWorkbook());
    mail.text = (QStringList{mail.text} + remarks).join("\n\n");
}

Mail draftToSupplier(const NoticeRules& rules, const Load& load) {
    Mail mail{.subject = Text::tr("%1: rows that could not be loaded").arg(load.importName),
              .text = Text::tr("Some rows of %1 could not be loaded.").arg(namesOfLoadedFiles(load)) + "\n\n" +
                      howToMendTheWorkbook(),
              .isAutomatic = false};
    for (const NoticeRule& rule : rules.rules) {
        if (rule.tellsOf(NoticeEvent::BadRows) && rule.attaches && rule.covers(load.importName))
            mail.to << rule.to;
    }
    mail.to.removeDuplicates();
    return mail;
}

qint64 sendToSupplier(const Workspace& workspace, const Load& load, const FoundRows& rows, Mail mail, const Job& job) {
    const std::optional<MailServer> server = readNoticeRules(workspace).mail;
    if (!server)
        fail(ErrorKind::Definition, {}, Text::tr("No mail server is set up."), "mail");
    if (mail.to.isEmpty())
        fail(ErrorKind::Definition, {}, Text::tr("The mail needs an address."), "to");
    for (QString& address : mail.to)
        address = mailboxOf(address, {}).address;
    mail.workbooks = {workbookOfBadRows(rows, baseNameOfLoad(load), mostAttachedBytes, job)};
    const qint64 count = mail.workbooks.front().rows;
    sendMail(*server, mail, mail.to, job);
    // The mail has gone, and must not be sent again for want of a line in the log.
    attempt([&] {
        History(workspace, job)
            .log(load.id, Text::tr("Bad rows sent to %1: %2.").arg(mail.to.join(", "), grouped(count)));
    });
    return count;
}

} // namespace studio
