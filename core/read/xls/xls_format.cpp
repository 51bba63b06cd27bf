#include "core/read/xls/xls_format.h"

#include "core/read/limits.h"
#include "core/read/workbook/sheet_reader.h"
#include "core/read/workbook/workbook_format.h"
#include "core/read/xls/compound_file.h"
#include "core/read/xls/xls_book.h"

namespace studio {

namespace {

// The first record of any version, with no container around it.
bool startsAsBiff(const QByteArray& start) {
    const auto isAmong = [&](int index, std::string_view bytes) { return bytes.find(start[index]) != bytes.npos; };
    using namespace std::string_view_literals;
    return start.size() > 8 && start[0] == 9 && isAmong(1, "\0\2\4\10"sv) && isAmong(2, "\4\6\10\20"sv) &&
           start[3] == 0;
}

bool isXls(const FileContent& content) {
    return startsAsCompoundFile(content.start()) || startsAsBiff(content.start());
}

std::unique_ptr<Workbook> openXls(const FileContent& content) {
    if (!isXls(content))
        failAsNoWorkbook(content.path(), "xls");
    if (content.file()->size() > maxWorkbookPartBytes)
        failAsWorkbookTooLarge(content.path());
    const QByteArray file = FileSource(content.file()).readUpTo(size_t(content.file()->size()));
    return std::make_unique<XlsBook>(startsAsBiff(file) ? file : workbookStreamOf(file, content.path()),
                                     content.path());
}

} // namespace

Format xlsFormat() {
    return asWorkbookFormat({.descriptor = {ExtensionKind::Format, "xls", Text::tr("Excel 97 to 2003 workbook"),
                                            Text::tr("Sheets of an .xls file.")},
                             .suffixes = {"xls"},
                             .recognises = isXls,
                             .openWorkbook = openXls,
                             .lendsSuffixToText = true});
}

} // namespace studio
