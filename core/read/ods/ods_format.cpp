#include "core/read/ods/ods_format.h"

#include "core/base/text.h"
#include "core/read/archives/archive.h"
#include "core/read/limits.h"
#include "core/read/ods/ods_sheet.h"
#include "core/read/text/decoded_text.h"
#include "core/read/workbook/sheet_reader.h"
#include "core/read/workbook/workbook_format.h"

namespace studio {

namespace {

// All sheets are in one part, which is read through once to list them. That also proves it undamaged.
class OdsWorkbook : public Workbook, private XmlEvents {
public:
    explicit OdsWorkbook(const FileContent& content) : m_path(content.path()), m_file(content.file()) {
        for (const char* part : {"META-INF/manifest.xml", "styles.xml", "content.xml"}) {
            if (!content.zipMembers().contains(part))
                continue;
            for (XmlParser parser(openPart(part), m_path, *this); parser.advance();) {
                if (!m_isInBody && parser.bytesParsed() > maxWorkbookPartBytes)
                    failAsWorkbookTooLarge(m_path);
            }
        }
        checkSheetCount(m_tabs.size(), m_path);
    }

    QList<SheetTab> tabs() const override { return m_tabs; }
    bool mayHaveMerges(qsizetype sheet) const override { return m_sheetsWithMerges.contains(sheet); }
    std::unique_ptr<SheetCells> openSheet(qsizetype sheet, CellGrid& grid, size_t chunkSize) override {
        return std::make_unique<OdsSheet>(openPart("content.xml"), m_path, m_styles, sheet, grid, chunkSize);
    }

private:
    std::shared_ptr<ByteSource> openPart(const QString& part) const {
        return decodedText(unzipped(m_file, part), "UTF-8");
    }

    void open(std::string_view name, XmlAttributes attributes) override {
        ++m_depth;
        if (name == "encryption-data") {
            failAsEncryptedWorkbook(m_path);
        } else if (!m_isInBody) {
            m_isInBody = name == "spreadsheet";
            m_styles.open(name, attributes);
        } else if (name == "table" && m_depth == odsSheetDepth) {
            m_tabs << SheetTab{toQString(attributes["name"]), m_styles.hidesTable(attributes["style-name"])};
            checkSheetCount(m_tabs.size(), m_path);
        } else if (!attributes["number-rows-spanned"].empty() || !attributes["number-columns-spanned"].empty()) {
            m_sheetsWithMerges.insert(m_tabs.size() - 1);
        }
    }
    void close(std::string_view name) override {
        --m_depth;
        if (!m_isInBody)
            m_styles.close(name);
    }
    void text(std::string_view piece) override { m_styles.text(piece); }

    QString m_path;
    std::shared_ptr<InputFile> m_file;
    OdsStyles m_styles;
    QList<SheetTab> m_tabs;
    std::set<qsizetype> m_sheetsWithMerges;
    int m_depth = 0;
    bool m_isInBody = false;
};

bool isOds(const FileContent& content) {
    const auto has = [&](const char* member) { return content.zipMembers().contains(member); };
    return (has("mimetype") || has("META-INF/manifest.xml")) && (has("content.xml") || has("encrypted-package"));
}

std::unique_ptr<Workbook> openOds(const FileContent& content) {
    if (!isOds(content))
        failAsNoWorkbook(content.path(), "ods");
    return std::make_unique<OdsWorkbook>(content);
}

} // namespace

Format odsFormat() {
    return asWorkbookFormat({.descriptor = {ExtensionKind::Format, "ods", Text::tr("OpenDocument spreadsheet"),
                                            Text::tr("Sheets of an .ods file.")},
                             .suffixes = {"ods"},
                             .recognises = isOds,
                             .openWorkbook = openOds});
}

} // namespace studio
