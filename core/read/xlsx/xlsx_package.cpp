#include "core/read/xlsx/xlsx_package.h"

#include "core/base/text.h"
#include "core/read/archives/archive.h"
#include "core/read/limits.h"
#include "core/read/text/decoded_text.h"
#include "core/read/workbook/sheet_reader.h"

#include <QDir>
#include <QUrl>

namespace studio {
namespace {

class ElementRelay : public XmlEvents {
public:
    explicit ElementRelay(const std::function<void(std::string_view, XmlAttributes)>& visit) : m_visit(visit) {}
    void open(std::string_view name, XmlAttributes attributes) override { m_visit(name, attributes); }

private:
    const std::function<void(std::string_view, XmlAttributes)>& m_visit;
};

} // namespace

XlsxPackage::XlsxPackage(const FileContent& content)
    : m_path(content.path()), m_file(content.file()), m_members(content.zipMembers()) {
    QString main = "xl/workbook.xml";
    for (const Relation& relation : relationsOf({})) {
        if (relation.type == "officeDocument")
            main = relation.part;
    }
    if (main.endsWith(".bin"))
        fail(ErrorKind::Input, m_path, Text::tr("This is a binary workbook (.xlsb). Save it as .xlsx or CSV."));
    const QMap<QString, Relation> relations = relationsOf(main);
    readSheets(main, relations);
    for (const Relation& relation : relations) {
        if (relation.type == "styles" && !memberOf(relation.part).isEmpty())
            readStyles(relation.part);
        if (relation.type != "sharedStrings" || memberOf(relation.part).isEmpty())
            continue;
        if (m_members[memberOf(relation.part)] > maxWorkbookPartBytes)
            failAsWorkbookTooLarge(m_path);
        m_sharedStrings = std::make_unique<SharedStrings>(openPart(relation.part), m_path);
    }
}

// The names of parts ignore letter case.
QString XlsxPackage::memberOf(const QString& part) const {
    const auto found = std::find_if(m_members.keyBegin(), m_members.keyEnd(), [&](const QString& member) {
        return member.compare(part, Qt::CaseInsensitive) == 0;
    });
    return found == m_members.keyEnd() ? QString() : *found;
}

std::shared_ptr<ByteSource> XlsxPackage::openPart(const QString& part) const {
    if (memberOf(part).isEmpty())
        failAsDamaged(part);
    return decodedText(unzipped(m_file, memberOf(part)), "UTF-8");
}

void XlsxPackage::failAsDamaged(const QString& what) const {
    fail(ErrorKind::Input, m_path, Text::tr("The workbook is damaged: it lacks %1.").arg(what));
}

void XlsxPackage::visitElements(const QString& part, const ElementVisitor& visit) const {
    ElementRelay relay(visit);
    for (XlsxPart elements(openPart(part), m_path, relay); elements.parser().advance();) {
        if (std::max(elements.parser().bytesParsed(), m_members[memberOf(part)]) > maxWorkbookPartBytes)
            failAsWorkbookTooLarge(m_path);
    }
}

QMap<QString, XlsxPackage::Relation> XlsxPackage::relationsOf(const QString& part) const {
    const QString folder = part.left(part.lastIndexOf('/') + 1);
    const QString list = folder + "_rels/" + part.mid(folder.size()) + ".rels";
    QMap<QString, Relation> relations;
    if (memberOf(list).isEmpty())
        return relations;
    visitElements(list, [&](std::string_view name, XmlAttributes attributes) {
        const QString target = QUrl::fromPercentEncoding(toQString(attributes["Target"]).toUtf8());
        if (name == "Relationship")
            relations[toQString(attributes["Id"])] = {
                toQString(attributes["Type"]).section('/', -1),
                QDir::cleanPath(target.startsWith('/') ? target.mid(1) : folder + target)};
    });
    return relations;
}

void XlsxPackage::readSheets(const QString& part, const QMap<QString, Relation>& relations) {
    QList<Sheet> hidden;
    visitElements(part, [&](std::string_view name, XmlAttributes attributes) {
        const auto isOn = [&](const char* flag) { return attributes[flag] == "1" || attributes[flag] == "true"; };
        m_countsFrom1904 = m_countsFrom1904 || (name == "workbookPr" && isOn("date1904"));
        m_asksToBeCalculated = m_asksToBeCalculated || (name == "calcPr" && isOn("fullCalcOnLoad"));
        const Relation relation = name == "sheet" ? relations[toQString(attributes["id"])] : Relation();
        const bool isHidden = attributes["state"] == "hidden" || attributes["state"] == "veryHidden";
        if (relation.type == "worksheet")
            (isHidden ? hidden : m_sheets) << Sheet{toQString(attributes["name"]), relation.part, isHidden};
    });
    m_sheets << hidden;
    checkSheetCount(m_sheets.size(), m_path);
}

void XlsxPackage::readStyles(const QString& part) {
    bool isInCellFormats = false;
    visitElements(part, [&](std::string_view name, XmlAttributes attributes) {
        const int formatId = toQString(attributes["numFmtId"]).toInt();
        // Conditional formats further down have number formats of their own.
        if (name == "numFmt" && m_styles.empty())
            m_numberFormats[formatId] = CellStyle::ofCode(toQString(attributes["formatCode"]));
        else if (name == "cellXfs" || name == "cellStyleXfs")
            isInCellFormats = name == "cellXfs";
        else if (name == "xf" && isInCellFormats)
            m_styles.push_back(&m_numberFormats.try_emplace(formatId, CellStyle::ofBuiltIn(formatId)).first->second);
    });
}

} // namespace studio
