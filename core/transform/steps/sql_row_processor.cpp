// The post-row processor that runs SQL for each added or changed row.
#include "core/transform/row_steps.h"

namespace studio {
namespace {

class SqlRowProcessor : public PostRowProcessor {
public:
    SqlRowProcessor(const Step& step, const FilePlan& file) : m_sql(step.arguments["sql"].toString()), m_file(file) {
        QStringList columns;
        for (const Column& column : file.columns)
            columns << column.name;
        validateSqlParameters(step, columns);
    }

    void onWrittenRow(SqlSession& session, const WrittenRow& row) override {
        session.execute(m_sql, [&](const QString& name) {
            const int column = m_file.columnIndex(name);
            return column < 0 ? SqlParameter(Value::ofInteger(row.load))
                              : SqlParameter(row.output[size_t(column)],
                                             m_file.columns[size_t(column)].type == ColumnType::Boolean);
        });
    }

private:
    QString m_sql;
    const FilePlan& m_file;
};

} // namespace

PostRowExtension sqlRowProcessor() {
    return {
        {.kind = ExtensionKind::PostRowProcessor,
         .id = "sql",
         .displayName = Text::tr("SQL for each row"),
         .description =
             Text::tr("Runs in the load's transaction for each added or changed row. If it fails, nothing is loaded."),
         .arguments = {{.key = "sql",
                        .type = SettingType::Sql,
                        .label = Text::tr("SQL"),
                        .description = Text::tr("It can use :load, and each column as :NAME."),
                        .required = true,
                        .example = "INSERT INTO audit VALUES (:load, :sku)"}}},
        [](const Step& step, StepContext& context) { return std::make_unique<SqlRowProcessor>(step, context.file); }};
}

} // namespace studio
