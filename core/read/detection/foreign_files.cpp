#include "core/read/detection/foreign_files.h"

#include "core/base/error.h"

namespace studio {

void refuseForeignFile(const FileContent& content) {
    const auto refuse = [&](const QString& cause) { fail(ErrorKind::Input, content.path(), cause); };
    if (content.zipMembers().contains("mimetype") && content.zipMembers().contains("content.xml"))
        refuse(Text::tr("This is an OpenDocument file (.ods). Save it as .xlsx or CSV."));
    if (content.start().startsWith("%PDF-"))
        refuse(Text::tr("This is a PDF document. Ask for the table as .xlsx or CSV."));
    // Excel wraps an encrypted workbook in the container of its old format.
    if (content.start().startsWith("\xD0\xCF\x11\xE0"))
        refuse(content.name().endsWith(".xls", Qt::CaseInsensitive)
                   ? Text::tr("This is an old Excel workbook (.xls). Save it as .xlsx or CSV.")
                   : Text::tr("This workbook is protected by a password, or is an old .xls under another name. Save it "
                              "as .xlsx without a password."));
}

} // namespace studio
