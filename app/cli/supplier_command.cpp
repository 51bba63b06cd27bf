// add-supplier.
#include "app/cli/command.h"
#include "core/triage/new_supplier.h"

#include <QJsonArray>

namespace studio::cli {
namespace {

Exit addSupplierToTable(const Invocation& call) {
    SupplierRequest request{call.arguments[0], call.parser.value("first"), call.parser.value("new"), call.arguments[1]};
    if (call.parser.isSet("column"))
        request.column = call.parser.value("column");
    const SupplierPlan plan = planSupplier(call.workspace, request, call.job);
    const bool isDryRun = call.parser.isSet("dry-run");
    if (!isDryRun)
        addSupplier(call.workspace, request, plan, call.job);
    QStringList lines = plan.summary;
    for (const QString& statement : plan.statements)
        lines << statement + ';';
    if (isDryRun)
        lines << Text::tr("This was a dry run, and changed nothing.");
    return call.answer(QJsonObject{{"import", plan.newName()},
                                   {"subPlan", plan.subPlanName},
                                   {"statements", QJsonArray::fromStringList(plan.statements)},
                                   {"dryRun", isDryRun}},
                       lines.join('\n'));
}

} // namespace

Commands supplierCommands() {
    return {{"add-supplier",
             {"NAME", "FILE"},
             Text::tr("Add another supplier to an import's table, from a sample file.\nIt makes a sub-plan and a new "
                      "import, and adds the supplier's column to the table's key."),
             {{"first", Text::tr("The supplier whose rows the table has. Required the first time."), "SUPPLIER"},
              {"new", Text::tr("The new supplier. Required."), "SUPPLIER"},
              {"column", Text::tr("The column for the supplier's name, if not \"supplier\"."), "COLUMN"},
              {"dry-run", Text::tr("Only show the steps and the statements.")}},
             addSupplierToTable}};
}

} // namespace studio::cli
