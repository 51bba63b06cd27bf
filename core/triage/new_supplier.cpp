#include "core/triage/new_supplier.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/definition/schema.h"
#include "core/definition/settings_json.h"
#include "core/edit/inheritance.h"
#include "core/history/history.h"
#include "core/infer/proposal.h"
#include "core/run/check.h"
#include "core/run/commit/recovery.h"
#include "core/run/imports/import_files.h"
#include "core/run/imports/renaming.h"
#include "core/run/registry.h"
#include "core/target/connection.h"
#include "core/target/table_alterer.h"
#include "core/triage/supplier_split.h"
#include "core/triage/table_cures.h"

#include <QJsonArray>

namespace studio {

namespace {

constexpr qint64 rowsForNewSupplier = 1000;
constexpr int longestImportStem = 70;

[[noreturn]] void refuseSupplier(const QString& cause) {
    fail(ErrorKind::Usage, {}, cause);
}

bool isSameText(const QString& one, const QString& other) {
    return one.compare(other, Qt::CaseInsensitive) == 0;
}

void checkSupplierName(const QString& name) {
    if (name.isEmpty() || name != name.trimmed() || name.size() > NewKeyPart::longestValue)
        refuseSupplier(Text::tr("Each supplier needs a name of up to %1 characters, with no space at either end.")
                           .arg(NewKeyPart::longestValue));
}

QJsonObject withConstant(QJsonObject file, const QString& column, const QJsonValue& value) {
    QJsonArray columns = file.value("columns").toArray();
    for (qsizetype index = columns.size() - 1; index >= 0; --index) {
        if (isSameText(columns.at(index)["name"].toString(), column))
            columns.removeAt(index);
    }
    file["columns"] = columns << QJsonObject{{"name", column}, {"value", value}};
    return file;
}

class SupplierPlanner {
public:
    SupplierPlanner(const Workspace& workspace, const SupplierRequest& request, const Job& job)
        : m_workspace(workspace), m_request(request), m_job(job), m_first(checkImport(workspace, request.importName)),
          m_constant(supplierColumnOf(m_first)), m_connection(workspace, m_first.connection),
          m_stager(m_connection.open(job)) {}

    SupplierPlan plan() {
        checkSupplierName(m_request.newSupplier);
        checkSupplierName(firstSupplier());
        checkOtherImports();
        if (m_constant == nullptr)
            checkColumnIsFree();
        m_plan.subPlanName = m_first.json["subPlan"].toString();
        if (m_constant == nullptr || !m_first.subPlan["file"].toObject().contains("table"))
            planSubPlan();
        const Definition carried =
            m_plan.subPlan.isEmpty() ? m_first : readDefinition(m_plan.firstImport, m_plan.subPlan, extensions());
        planStatements(carried.files.front());
        if (!m_plan.subPlan.isEmpty() || !m_plan.statements.isEmpty())
            checkNothingWaits();
        planNewImport(carried);
        return m_plan;
    }

private:
    const FilePlan& file() const { return m_first.files.front(); }
    QString column() const { return m_constant != nullptr ? m_constant->name : m_request.column; }
    QString firstSupplier() const {
        return m_constant != nullptr ? m_constant->constant.toVariant().toString() : m_request.firstSupplier;
    }

    void checkOtherImports() {
        if (isSameText(firstSupplier(), m_request.newSupplier))
            refuseSupplier(Text::tr("The two suppliers need different names."));
        const std::unique_ptr<TableAlterer> alterer = m_stager->alterer();
        const QString table = alterer->identityOf(file().table);
        for (const QString& name : m_workspace.importNames()) {
            const Result<Definition> other = attempt([&] { return skimImport(m_workspace, name); });
            if (name == m_first.name || !other || attempt([&] {
                                                      return Connection(m_workspace, other->connection).identity();
                                                  }) != m_connection.identity())
                continue;
            for (const FilePlan& its : other->files) {
                if (alterer->identityOf(its.table) == table)
                    checkOtherFile(name, its);
            }
        }
    }

    void checkOtherFile(const QString& importName, const FilePlan& its) const {
        if (m_constant == nullptr)
            refuseSupplier(
                Text::tr("The import %1 loads the table %2 too, and could not once its key has another column.")
                    .arg(quoted(importName), quoted(file().table)));
        const int index = its.columnIndex(column());
        if (index >= 0 && isSameText(its.columns[size_t(index)].constant.toVariant().toString(), m_request.newSupplier))
            refuseSupplier(Text::tr("The import %1 loads the supplier %2 already.")
                               .arg(quoted(importName), quoted(m_request.newSupplier)));
    }

    void checkColumnIsFree() {
        QStringList taken = TableShape::of(file()).columnNames();
        for (const DescribedColumn& one : m_stager->describeTable(file().table).value_or(TableDescription()).columns)
            taken << one.name;
        if (column().trimmed().isEmpty())
            refuseSupplier(Text::tr("The supplier's column needs a name."));
        if (taken.contains(column(), Qt::CaseInsensitive))
            refuseSupplier(Text::tr("There is a column %1 already. Give the supplier's column another name.")
                               .arg(quoted(column())));
    }

    // They were made for the definition and the table as they are.
    void checkNothingWaits() const {
        History history(m_workspace, m_job);
        if (const std::vector<Load> waiting = history.waitingLoads(m_first.name); !waiting.empty())
            refuseSupplier(Text::tr("Load %1 waits for a decision. Apply or refuse it first.").arg(waiting.front().id));
        const std::vector<OwedTask> tasks = history.store().tasks(m_first.name);
        if (!tasks.empty() && m_constant == nullptr)
            refuseSupplier(
                Text::tr("Load %1 still has tasks to do. Retry them or give them up first.").arg(tasks.front().load));
    }

    void planSubPlan() {
        QJsonObject first = m_first.json;
        auto [shared, own] =
            splitForSuppliers(WrittenImport(Inheritance(m_first.subPlan).spelledOut(first)).file(0).json());
        if (m_constant == nullptr) {
            // Last, so that the index still serves whoever looks rows up by the old key.
            shared["key"] = QJsonArray::fromStringList(textsOf(shared.value("key")) << column());
            shared["columns"] = shared.value("columns").toArray() << QJsonObject{{"name", column()}};
            own = withConstant(own, column(), firstSupplier());
        }
        m_plan.subPlan = m_first.subPlan;
        m_plan.subPlan["version"] = definitionVersion;
        m_plan.subPlan["file"] = withShorthands(shared);
        if (first.contains("connection"))
            m_plan.subPlan["connection"] = first.take("connection");
        // One that an earlier attempt left behind is used again.
        QStringList taken = m_workspace.subPlanNames();
        taken.removeIf([&](const QString& name) {
            return attempt([&] { return m_workspace.readSubPlan(name); }) == m_plan.subPlan;
        });
        m_plan.subPlanName = unusedName(nameAfterTable({}), taken);
        first["subPlan"] = m_plan.subPlanName;
        first["files"] = QJsonArray{own};
        m_plan.firstImport = first;
        m_plan.summary << Text::tr("The new sub-plan %1 gets the table, columns, key and tests of %2, which keeps its "
                                   "headers and its history of loads.")
                              .arg(quoted(m_plan.subPlanName), quoted(m_first.name));
        if (m_first.json.contains("subPlan"))
            m_plan.summary << Text::tr("It starts as a copy of %1, which the import then no longer follows.")
                                  .arg(quoted(m_first.json["subPlan"].toString()));
    }

    void planStatements(const FilePlan& carried) {
        m_plan.statements = statementsToWidenKey(*m_stager, carried);
        if (!m_plan.statements.isEmpty())
            m_plan.summary << Text::tr("The table %1 gets the column %2 in its key, with %3 in every row that it has. "
                                       "The loads so far can then no longer be undone.")
                                  .arg(quoted(file().table), quoted(column()), quoted(firstSupplier()));
        // Otherwise the rows that are there would belong to nobody.
        else if (m_stager->describeTable(file().table))
            m_stager->openTable(TableShape::of(carried));
    }

    void planNewImport(const Definition& carried) {
        const QString name = unusedName(nameAfterTable(m_request.newSupplier), m_workspace.importNames());
        History history(m_workspace, m_job);
        failIfNameIsTaken(m_workspace, history, name);
        const Proposal proposal =
            proposeDefinition({.path = m_request.sample, .name = name, .maxRows = rowsForNewSupplier}, m_job);
        const WrittenFile own = WrittenImport(carried.json).file(0);
        QJsonObject entry = entryForSample(carried.subPlan["file"].toObject(), own.json(),
                                           WrittenImport(proposal.definition).file(0).json());
        for (const int index : file().keyConstants())
            entry = withConstant(entry, file().columns[size_t(index)].name, file().columns[size_t(index)].constant);
        // Where the import has a table or a key of its own, that is the one that the supplier joins.
        for (const char* key : {"table", "key", "history"})
            entry.insert(key, own.json()[key]);
        m_plan.newImport = {{"version", definitionVersion},
                            {"name", name},
                            {"subPlan", m_plan.subPlanName},
                            {"files", QJsonArray{withConstant(entry, column(), m_request.newSupplier)}}};
        for (const char* key : {"connection", "alwaysFull", "alterTables", "guards"})
            m_plan.newImport.insert(key, carried.json[key]);
        m_plan.summary
            << Text::tr("The new import %1 loads the rows of %2.").arg(quoted(name), quoted(m_request.newSupplier));
    }

    QString nameAfterTable(const QString& supplier) const {
        const QString name = snakeCase(file().table.section('.', -1) + ' ' + supplier).left(longestImportStem);
        return name.isEmpty() ? m_first.name : name;
    }

    const Workspace& m_workspace;
    const SupplierRequest& m_request;
    const Job& m_job;
    const Definition m_first;
    const Column* m_constant;
    Connection m_connection;
    std::unique_ptr<Stager> m_stager;
    SupplierPlan m_plan;
};

void widenTables(const Workspace& workspace, const QString& importName, const QStringList& statements, const Job& job) {
    const Definition carried = checkImport(workspace, importName);
    const auto cure = findTableCure(*Connection(workspace, carried.connection).open(job), carried.files.front());
    if (!cure || cure->statements != statements)
        refuseSupplier(Text::tr("The table does not fit the import. The Target page of Define says why."));
    applyTableCure(workspace, carried, 0, *cure, job);
}

void carryOver(const Workspace& workspace, const QString& importName, const SupplierPlan& plan, const Job& job) {
    DefinitionStore& store = workspace.definitions();
    const QByteArray before = store.read(importDocument(importName)).value();
    const DocumentId subPlan = subPlanDocument(plan.subPlanName);
    const bool hadSubPlan = store.has(subPlan);
    Result<void> done = attempt([&] {
        job.reach("write the sub-plan");
        store.write(subPlan, formatSettings(plan.subPlan, subPlanSettings(), extensions()));
        job.reach("write the first import");
        saveImport(workspace, plan.firstImport);
        if (!plan.statements.isEmpty())
            widenTables(workspace, importName, plan.statements, job);
    });
    if (done)
        return;
    // The old definition fits only while no table has been altered.
    const Result<bool> isUnaltered = attempt([&] {
        const Definition carried = readDefinition(plan.firstImport, plan.subPlan, extensions());
        const auto stager = Connection(workspace, carried.connection).open(job.withoutCancel());
        // The server may still be at work for the connection that failed.
        stager->reserveTables({TableShape::of(carried.files.front())});
        return statementsToWidenKey(*stager, carried.files.front()) == plan.statements;
    });
    if (isUnaltered.value_or(false)) {
        store.write(importDocument(importName), before);
        if (!hadSubPlan)
            store.remove(subPlan);
    } else {
        done.error().cause += ' ' + Text::tr("No row is lost. Add the supplier again to do the steps that are left.");
    }
    valueOrFail(std::move(done));
}

} // namespace

const Column* supplierColumnOf(const Definition& definition) {
    if (definition.entries().size() != 1 || definition.files.empty())
        refuseSupplier(Text::tr("A supplier can be added only to an import that loads one file into one table."));
    const FilePlan& file = definition.files.front();
    if (!file.policy().isKeyed())
        refuseSupplier(
            Text::tr("The key tells the suppliers' rows apart, and mode %1 has none.").arg(nameOf(file.mode)));
    const std::vector<WrittenColumn> own = WrittenImport(definition.json).file(0).columns();
    for (const int index : file.keyConstants()) {
        const Column& column = file.columns[size_t(index)];
        if (std::ranges::any_of(own, [&](const WrittenColumn& one) {
                return isSameText(one.name().text(), column.name) && one.json().contains("value");
            }))
            return &column;
    }
    return nullptr;
}

SupplierPlan planSupplier(const Workspace& workspace, const SupplierRequest& request, const Job& job) {
    return SupplierPlanner(workspace, request, job).plan();
}

void addSupplier(const Workspace& workspace, const SupplierRequest& request, const SupplierPlan& plan, const Job& job) {
    const Lock lock = lockImport(workspace, request.importName, job);
    History history(workspace, job);
    finishRenameOf(workspace, history, request.importName, job);
    recoverImport(workspace, history, request.importName, job);
    const Lock editing = workspace.lockForEditing();
    if (planSupplier(workspace, request, job) != plan)
        refuseSupplier(Text::tr("The import or its table has changed since the steps were shown."));
    if (!plan.subPlan.isEmpty())
        carryOver(workspace, request.importName, plan, job);
    else if (!plan.statements.isEmpty())
        widenTables(workspace, request.importName, plan.statements, job);
    job.reach("write the new import");
    // Unchecked, since a person may still have to say which headers it reads.
    writeImport(workspace, plan.newName(), plan.newImport);
}

} // namespace studio
