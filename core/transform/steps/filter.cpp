// The manipulator that keeps the rows where a condition holds.
#include "core/definition/settings_json.h"
#include "core/transform/row_steps.h"

namespace studio {
namespace {

class Filter : public Manipulator {
public:
    Filter(const Step& step, StepContext& context)
        : m_condition(context.expressions.compile(step.arguments["expression"].toString(), Ask::IsTrue,
                                                  placeOf(step.place, "expression"))) {}

    void apply(Row& row, const std::function<void()>& next) override {
        if (!row.meets(m_condition))
            row.drop();
        next();
    }

private:
    Expression m_condition;
};

} // namespace

ManipulatorExtension filterManipulator() {
    return {
        {.kind = ExtensionKind::Manipulator,
         .id = "filter",
         .displayName = Text::tr("Filter"),
         .description = Text::tr("Keeps the rows where a condition is true. A row that stops meeting it is deleted."),
         .arguments = {{.key = "expression",
                        .type = SettingType::Expression,
                        .label = Text::tr("Keep rows where"),
                        .description = Text::tr("An SQL condition, as after WHERE."),
                        .required = true,
                        .example = "stock > 0"}},
         .supportsIncrementals = true,
         .deleteRecordsBypassManipulator = true},
        [](const Step& step, StepContext& context) { return std::make_unique<Filter>(step, context); }};
}

} // namespace studio
