// The parts of an xlsx package: its sheets, and what their cells refer to.
#pragma once

#include "core/read/file_content.h"
#include "core/read/workbook/cell_style.h"
#include "core/read/xlsx/shared_strings.h"

#include <map>

namespace studio {

class XlsxPackage {
public:
    struct Sheet {
        QString name;
        QString part;
        bool isHidden = false;
    };

    explicit XlsxPackage(const FileContent& content);

    const QString& path() const { return m_path; }
    // In the order of their tabs, hidden ones last. Never empty.
    const QList<Sheet>& sheets() const { return m_sheets; }
    std::shared_ptr<ByteSource> openPart(const QString& part) const;

    const CellStyle& style(size_t index) const { return index < m_styles.size() ? *m_styles[index] : m_plainStyle; }
    bool countsFrom1904() const { return m_countsFrom1904; }
    // On opening, since its program left the formulas to whoever opens it.
    bool asksToBeCalculated() const { return m_asksToBeCalculated; }
    // Null if the workbook has none.
    SharedStrings* sharedStrings() const { return m_sharedStrings.get(); }
    [[noreturn]] void failAsDamaged(const QString& what) const;

private:
    struct Relation {
        QString type; // the last word of it, such as "styles"
        QString part;
    };
    using ElementVisitor = std::function<void(std::string_view name, XmlAttributes attributes)>;

    QString memberOf(const QString& part) const;
    void visitElements(const QString& part, const ElementVisitor& visit) const;
    QMap<QString, Relation> relationsOf(const QString& part) const;
    void readSheets(const QString& part, const QMap<QString, Relation>& relations);
    void readStyles(const QString& part);

    QString m_path;
    std::shared_ptr<InputFile> m_file;
    QMap<QString, qint64> m_members;
    QList<Sheet> m_sheets;
    std::map<int, CellStyle> m_numberFormats;
    std::vector<const CellStyle*> m_styles;
    CellStyle m_plainStyle;
    std::unique_ptr<SharedStrings> m_sharedStrings;
    bool m_countsFrom1904 = false;
    bool m_asksToBeCalculated = false;
};

} // namespace studio
