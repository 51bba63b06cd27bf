// The manipulator that fills an empty field from the row above.
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/transform/row_steps.h"

namespace studio {
namespace {

class FillDown : public Manipulator {
public:
    FillDown(const Step& step, StepContext& context) {
        for (const QString& header : textsOf(step.arguments["fields"]))
            m_fields.push_back({header, context.fields.need({{header}})});
    }

    void apply(Row& row, const std::function<void()>& next) override {
        for (Filled& filled : m_fields) {
            const Field field = row.field(filled.slot);
            if (!trimmed(field.text()).empty()) {
                filled.text = field.text();
                filled.kind = field.kind();
                filled.isUnknown = false;
            } else if (filled.isUnknown) {
                row.reject(
                    {{},
                     Text::tr("%1 would be filled from a row above that cannot be read").arg(quoted(filled.header)),
                     Text::tr("filled from an unreadable row")});
            } else {
                row.setField(filled.slot, {filled.text, filled.kind});
            }
        }
        next();
    }

    void noteUnreadRow() override {
        for (Filled& filled : m_fields)
            filled.isUnknown = true;
    }

private:
    struct Filled {
        QString header;
        int slot;
        std::string text;
        FieldKind kind = FieldKind::Text;
        bool isUnknown = false;
    };
    std::vector<Filled> m_fields;
};

} // namespace

ManipulatorExtension fillDownManipulator() {
    return {{.kind = ExtensionKind::Manipulator,
             .id = "fillDown",
             .displayName = Text::tr("Fill down"),
             .description = Text::tr("Fills an empty field from the row above, for reports that name each group once."),
             .arguments = {{.key = "fields",
                            .type = SettingType::TextList,
                            .label = Text::tr("Headers"),
                            .description = Text::tr("The fields to fill."),
                            .required = true}},
             .supportsIncrementals = false,
             .deleteRecordsBypassManipulator = false},
            [](const Step& step, StepContext& context) { return std::make_unique<FillDown>(step, context); }};
}

} // namespace studio
