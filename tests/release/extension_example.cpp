#include "core/transform/row_steps.h"

namespace studio {
namespace {

class SkipComments : public Manipulator {
public:
    SkipComments(const Step& step, StepContext& context)
        : m_slot(context.fields.need({{step.arguments["field"].toString()}})) {}

    void apply(Row& row, const std::function<void()>& next) override {
        if (row.field(m_slot).text().starts_with('#'))
            row.drop();
        next();
    }

private:
    int m_slot;
};

} // namespace

ManipulatorExtension skipCommentsManipulator() {
    return {{.kind = ExtensionKind::Manipulator,
             .id = "skipComments",
             .displayName = Text::tr("Skip comments"),
             .description = Text::tr("Drops the rows where a field starts with #."),
             .arguments = {{.key = "field", .label = Text::tr("Header"), .required = true}},
             .supportsIncrementals = true,
             .deleteRecordsBypassManipulator = true},
            [](const Step& step, StepContext& context) { return std::make_unique<SkipComments>(step, context); }};
}

} // namespace studio
