// Adds another supplier to an import's table. Each function blocks, and fails with the reason.
#pragma once

#include "core/base/job.h"
#include "core/definition/definition.h"
#include "core/definition/workspace.h"

namespace studio {

struct SupplierRequest {
    QString importName;
    QString firstSupplier; // whose rows the table has; not needed if the import has a constant in its key
    QString newSupplier;
    QString sample;
    QString column = "supplier";
};

// What adding a supplier to an import's table would write and run.
struct SupplierPlan {
    QString subPlanName;
    QJsonObject subPlan; // these two are empty if the import has such a sub-plan already
    QJsonObject firstImport;
    QJsonObject newImport;
    QStringList statements;
    QStringList summary; // a sentence for each step

    QString newName() const { return newImport["name"].toString(); }
    bool operator==(const SupplierPlan&) const = default;
};

// The constant of the key that names the import's supplier; null if there is none yet. Fails, saying why, if no
// supplier can be added to this import's table.
const Column* supplierColumnOf(const Definition& definition);

// It only reads.
SupplierPlan planSupplier(const Workspace& workspace, const SupplierRequest& request, const Job& job = {});

// Fails unless the plan is still what planSupplier() gives. The definitions are written before the table is altered. If
// the process dies in between, loads fail for want of the key's index, and planning again gives the steps that are
// left.
void addSupplier(const Workspace& workspace, const SupplierRequest& request, const SupplierPlan& plan,
                 const Job& job = {});

} // namespace studio
