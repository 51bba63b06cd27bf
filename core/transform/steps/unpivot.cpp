// The manipulator that makes one row of each field in a run of columns, such as one a month.
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/read/headers.h"
#include "core/read/mended_export.h"
#include "core/transform/row_steps.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace studio {
namespace {

class Unpivot : public Manipulator {
public:
    Unpivot(const Step& step, StepContext& context) : m_pattern(step.arguments["pattern"].toString()) {
        const auto refuse = [&](const QString& key, const QString& cause) {
            fail(ErrorKind::Definition, placeOf(step.place, key), cause, key);
        };
        const QStringList listed = textsOf(step.arguments["fields"]);
        const QString nameTo = step.arguments["nameTo"].toString();
        const QString valueTo = step.arguments["valueTo"].toString();
        if (listed.isEmpty() == m_pattern.pattern().isEmpty())
            refuse("fields", Text::tr("Set either \"fields\" or \"pattern\"."));
        if (!m_pattern.isValid())
            refuse("pattern", Text::tr("This is not a regular expression: %1.").arg(m_pattern.errorString()));
        if (comparableHeaders(listed + QStringList{nameTo, valueTo}).removeDuplicates() > 0)
            refuse("valueTo", Text::tr("\"nameTo\", \"valueTo\" and each of \"fields\" must be different headers."));
        for (const QString& header : listed)
            m_listed.emplace_back(header, context.fields.need({{header}}));
        m_nameSlot = context.fields.make(nameTo);
        m_valueSlot = context.fields.make(valueTo);
    }

    void bind(SourceFields& fields, const QStringList& headers, const QString& path) override {
        m_cells.clear();
        for (const auto& [header, slot] : m_listed)
            m_cells.push_back({header.toStdString(), fields.indexOf(slot), fields.readersOf(fields.indexOf(slot)) > 1});
        const QStringList added =
            hasExportHeaders(headers) ? QStringList{"_line", "_reason", "_file", "_extra"} : QStringList();
        for (qsizetype index = 0; m_listed.empty() && index < headers.size(); ++index) {
            if (!headers[index].contains(m_pattern) || added.contains(headers[index]))
                continue;
            m_cells.push_back({headers[index].toStdString(), size_t(index), fields.readersOf(size_t(index)) > 0});
            fields.noteMapped(headers[index]);
        }
        // The file would have no rows, and so delete all.
        if (m_cells.empty())
            fail(ErrorKind::Input, QFileInfo(path).fileName(),
                 Text::tr("No header matches the pattern %1 of unpivot. The headers are %2.")
                     .arg(quoted(m_pattern.pattern()), quotedList(headers)),
                 "manipulators");
    }

    // Each row keeps only its own cell, so that a bad row that is mended and loaded brings back no other.
    void apply(Row& row, const std::function<void()>& next) override {
        for (Cell& cell : m_cells) {
            cell.value = cell.index < row.source().size() ? row.source()[cell.index] : Field();
            if (!cell.isReadElsewhere)
                row.setFieldAt(cell.index, {});
        }
        for (const Cell& cell : m_cells) {
            if (trimmed(cell.value.text()).empty())
                continue;
            row.setField(m_nameSlot, {cell.name});
            row.setField(m_valueSlot, cell.value);
            row.setFieldAt(cell.index, cell.value);
            next();
            if (!cell.isReadElsewhere)
                row.setFieldAt(cell.index, {});
        }
    }

private:
    struct Cell {
        std::string name;
        size_t index = 0;
        bool isReadElsewhere = false;
        Field value; // in the record at hand
    };

    QRegularExpression m_pattern;
    std::vector<std::pair<QString, int>> m_listed; // each header with its slot
    int m_nameSlot = 0;
    int m_valueSlot = 0;
    std::vector<Cell> m_cells;
};

} // namespace

ManipulatorExtension unpivotManipulator() {
    return {{.kind = ExtensionKind::Manipulator,
             .id = "unpivot",
             .displayName = Text::tr("Unpivot"),
             .description = Text::tr("Makes one row of each filled field in a run of columns, such as one a month."),
             .arguments = {{.key = "fields",
                            .type = SettingType::TextList,
                            .label = Text::tr("Headers"),
                            .description = Text::tr("The fields that become rows.")},
                           {.key = "pattern",
                            .label = Text::tr("Or headers that match"),
                            .description = Text::tr("A regular expression, so that a new column needs no edit."),
                            .example = R"(^\d{4}-\d\d$)"},
                           {.key = "nameTo",
                            .label = Text::tr("Header goes to"),
                            .description = Text::tr("A new header, under which a column finds the field's name."),
                            .required = true,
                            .example = "month"},
                           {.key = "valueTo",
                            .label = Text::tr("Value goes to"),
                            .description = Text::tr("A new header, under which a column finds the field's value."),
                            .required = true,
                            .example = "amount"}},
             .supportsIncrementals = false,
             .deleteRecordsBypassManipulator = false},
            [](const Step& step, StepContext& context) { return std::make_unique<Unpivot>(step, context); }};
}

} // namespace studio
