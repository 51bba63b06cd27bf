// The manipulator that makes one row of each item in a field.
#include "core/base/text.h"
#include "core/transform/row_steps.h"

namespace studio {
namespace {

class Split : public Manipulator {
public:
    Split(const Step& step, StepContext& context)
        : m_slot(context.fields.need({{step.arguments["field"].toString()}})),
          m_separator(step.arguments["separator"].toString().toStdString()) {}

    void apply(Row& row, const std::function<void()>& next) override {
        const Field whole = row.field(m_slot);
        if (whole.kind() != FieldKind::Text)
            return next();
        bool hasItems = false;
        for (size_t start = 0; start <= whole.text().size();) {
            const std::string_view item = whole.text().substr(start, whole.text().find(m_separator, start) - start);
            start += item.size() + m_separator.size();
            if (trimmed(item).empty())
                continue;
            hasItems = true;
            row.setField(m_slot, item);
            next();
        }
        // A row without items is still a row.
        if (!hasItems) {
            row.setField(m_slot, {});
            next();
        }
    }

private:
    int m_slot;
    std::string m_separator;
};

} // namespace

ManipulatorExtension splitManipulator() {
    return {{.kind = ExtensionKind::Manipulator,
             .id = "split",
             .displayName = Text::tr("Split"),
             .description = Text::tr("Makes one row of each item in a field, such as red|green|blue."),
             .arguments = {{.key = "field",
                            .label = Text::tr("Header"),
                            .description = Text::tr("The field that holds the items."),
                            .required = true},
                           {.key = "separator",
                            .label = Text::tr("Separator"),
                            .description = Text::tr("What stands between the items."),
                            .required = true,
                            .example = "|"}},
             .supportsIncrementals = false,
             .deleteRecordsBypassManipulator = false},
            [](const Step& step, StepContext& context) { return std::make_unique<Split>(step, context); }};
}

} // namespace studio
