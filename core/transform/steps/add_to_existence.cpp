// The post-row processor that remembers a value for later rows and files.
#include "core/definition/settings_json.h"
#include "core/transform/row_steps.h"

namespace studio {
namespace {

class AddToExistence : public PostRowProcessor {
public:
    AddToExistence(const Step& step, StepContext& context)
        : m_existence(
              context.codes.existence(step.arguments["existence"].toString(), placeOf(step.place, "existence"))),
          m_value(context.expressions.compile(step.arguments["expression"].toString(), Ask::Value,
                                              placeOf(step.place, "expression"))) {
        m_existence.grows = true;
    }

    bool actsAtOnce() const override { return true; }

    void onGoodRow(Row& row) override {
        if (const auto value = row.evaluate(m_value))
            m_existence.add(*value);
    }

private:
    CodeTable& m_existence;
    Expression m_value;
};

} // namespace

PostRowExtension addToExistenceProcessor() {
    return {
        {.kind = ExtensionKind::PostRowProcessor,
         .id = "addToExistence",
         .displayName = Text::tr("Add to existence"),
         .description = Text::tr("Remembers a value at once, so that later rows and files can test it with known()."),
         .arguments = {{.key = "existence",
                        .label = Text::tr("Existence"),
                        .description = Text::tr("The name of the set to add to."),
                        .required = true},
                       {.key = "expression",
                        .type = SettingType::Expression,
                        .label = Text::tr("Value"),
                        .description = Text::tr("What to add."),
                        .required = true,
                        .example = "order_id"}}},
        [](const Step& step, StepContext& context) { return std::make_unique<AddToExistence>(step, context); }};
}

} // namespace studio
