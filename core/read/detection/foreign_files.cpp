#include "core/read/detection/foreign_files.h"

#include "core/base/error.h"

namespace studio {

void refuseForeignFile(const FileContent& content) {
    const auto refuse = [&](const QString& cause) { fail(ErrorKind::Input, content.path(), cause); };

    if (content.start().startsWith("%PDF-"))
        refuse(Text::tr("This is a PDF document. Ask for the table as .xlsx or CSV."));
    if (content.start().left(8).contains('<') && content.start().contains("<office:document") &&
        content.start().contains("urn:oasis:names:tc:opendocument"))
        refuse(Text::tr("This is a flat OpenDocument file (.fods). Save it as .ods, .xlsx or CSV."));
    if (content.start().toLower().startsWith("mime-version:") && content.start().contains("multipart/related"))
        refuse(Text::tr("This is a web page in one file (MHTML). Save it as .xlsx or CSV."));
}

} // namespace studio
