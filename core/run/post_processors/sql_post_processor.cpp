// The post-processor that runs SQL in the load's transaction.
#include "core/base/error.h"
#include "core/run/post_processor.h"

namespace studio {

PostProcessor sqlPostProcessor() {
    return {{.kind = ExtensionKind::PostProcessor,
             .id = "sql",
             .displayName = Text::tr("SQL"),
             .description = Text::tr("Runs in the load's transaction, after the rows are written. If it fails, "
                                     "nothing is loaded."),
             .arguments = {{.key = "sql",
                            .type = SettingType::Sql,
                            .label = Text::tr("SQL"),
                            .description = Text::tr("It can use :load, and read the load's changes from staged_TABLE, "
                                                    "whose column \"change\" is added, changed or deleted."),
                            .required = true,
                            .example = "INSERT INTO audit SELECT :load, sku, change FROM staged_products"}}},
            PostStage::InTransaction,
            [](const Step& step, const PostContext& context) {
                context.session.execute(step.arguments["sql"].toString(), context.parameters());
                return Text::tr("Ran the SQL of %1.").arg(step.place);
            }};
}

} // namespace studio
