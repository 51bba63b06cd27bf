// The post-processor that writes a query's rows to a file.
#include "core/base/error.h"
#include "core/run/post_processor.h"

namespace studio {
namespace {

QString exportQuery(const Step& step, const PostContext& context) {
    const QString path = step.arguments["path"].toString();
    const auto mode = WriteMode(writeModeNames().indexOf(step.arguments["writeMode"].toString()));
    const auto rows = context.session.query(step.arguments["sql"].toString(), context.parameters());
    const qint64 count = context.writeOnce(*rows, path, mode);
    return Text::tr("Rows exported to %1: %2.").arg(path, QString::number(count));
}

} // namespace

PostProcessor exportPostProcessor() {
    return {{.kind = ExtensionKind::PostProcessor,
             .id = "export",
             .displayName = Text::tr("Export"),
             .description = Text::tr("Writes a query's rows to a file, after the commit. If it fails, the load stays "
                                     "applied, and the export is tried again."),
             .arguments = {{.key = "sql",
                            .type = SettingType::Sql,
                            .label = Text::tr("Query"),
                            .description = Text::tr("It can use :load and staged_TABLE."),
                            .required = true,
                            .example = "SELECT sku, price FROM products"},
                           {.key = "path",
                            .type = SettingType::Path,
                            .label = Text::tr("File"),
                            .description = Text::tr("Its suffix chooses the format."),
                            .required = true,
                            .example = "exports/prices.csv"},
                           {.key = "writeMode",
                            .type = SettingType::Choice,
                            .label = Text::tr("If the file exists"),
                            .description = Text::tr("create refuses it, overwrite replaces it in one step, and append "
                                                    "adds to it."),
                            .fallback = "overwrite",
                            .choices = writeModeNames()}}},
            PostStage::AfterCommit,
            exportQuery};
}

} // namespace studio
