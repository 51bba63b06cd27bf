#include "core/run/apply/processors.h"

#include "core/base/sql_text.h"
#include "core/diff/spill_sorter.h"
#include "core/history/changes.h"
#include "core/history/load_folder.h"
#include "core/transform/row_pipeline.h"

namespace studio {
namespace {

constexpr size_t stagedCellsAtOnce = 50'000;
constexpr size_t stagedBytesAtOnce = size_t(8) << 20;

const PostProcessor& processorFor(const Step& step) {
    return *std::ranges::find_if(postProcessors(),
                                 [&](const PostProcessor& one) { return one.descriptor.id == step.type; });
}

[[noreturn]] void failAtStep(const Step& step, const Error& error, const QString& detail = {}) {
    if (error.kind == ErrorKind::Cancelled)
        throw Failure(error);
    // The same file would meet a broken constraint again, but not a database that is down.
    fail(error.kind == ErrorKind::Input ? ErrorKind::Input : ErrorKind::Environment, step.place + detail, error.cause);
}

void runPostRowProcessorsOf(const RunContext& context, Stager& stager, const Load& load, size_t index) {
    const FilePlan& plan = context.definition.files[index];
    if (plan.postRowProcessors.empty())
        return;
    Codes codes(context.definition);
    const RowPipeline pipeline(plan, codes, valueRulesOf(plan.format, context.connection.maxDecimalDigits()),
                               context.job);
    const auto& steps = pipeline.postRowSteps();
    if (std::ranges::all_of(steps, &PostRowProcessor::actsAtOnce))
        return;

    SpillSorter inFileOrder(context.spillFolder());
    StagedReader staged(stagedFileOf(context.workspace, load, index));
    ByteWriter order;
    ByteWriter bytes;
    for (const ChangeKind kind : {ChangeKind::Added, ChangeKind::Changed}) {
        staged.read(kind, [&](std::span<const Change> changes) {
            for (const Change& change : changes) {
                order.clear();
                order.putFixed(uint64_t(change.rowNumber));
                bytes.clear();
                change.encode(bytes);
                inFileOrder.add(order.view(), bytes.view());
            }
        });
    }
    inFileOrder.finish();

    const LoadFile& file = load.files[index];
    std::vector<Value> source;
    std::vector<Value> output;
    SortedCursor rows({&inFileOrder});
    for (qint64 done = 0; rows.next(); ++done) {
        if (done % 256 == 0)
            context.job.advance(Text::tr("Running post-row processors"), done, file.counts.added + file.counts.changed);
        ByteReader in(rows.payload());
        const Change change = Change::decode(in);
        source.clear();
        output.clear();
        decodeRow(change.source, source);
        decodeRow(change.after, output);
        for (size_t step = 0; step < steps.size(); ++step) {
            if (const auto ran =
                    attempt([&] { steps[step]->onWrittenRow(stager, {load.id, file.headers, source, output}); });
                !ran)
                failAtStep(plan.postRowProcessors[step], ran.error(),
                           ", " + placeInFile(file.pathOfLine(change.line), lineInPiece(change.line)));
        }
    }
}

void createStagedTable(const RunContext& context, Stager& stager, const Load& load, size_t index, const QString& name) {
    const TableShape shape = stagedTableShape(name, context.definition.files[index]);
    const size_t width = shape.columns.size() - 1;
    const auto table = stager.createTemporaryTable(shape);

    Changes changes(context.workspace, load, index, StagedReader::View::Stored);
    std::vector<Value> cells;
    Arena texts;
    size_t textBytes = 0;
    const auto flush = [&] {
        context.job.stopIfCancelled();
        if (const auto refusals = cells.empty() ? std::vector<Refusal>() : table->write(Write::Insert, cells);
            !refusals.empty())
            fail(ErrorKind::Environment, name, refusals.front().reason);
        cells.clear();
        texts.clear();
        textBytes = 0;
    };
    for (const ChangeKind kind : allChangeKinds) {
        const std::string kindName = nameOf(kind).toStdString();
        changes.visit(kind, [&](const ChangedRow& row) {
            for (Value value : (row.after.empty() ? row.before : row.after).first(width)) {
                value.text = texts.copy(value.text);
                textBytes += value.text.size();
                cells.push_back(value);
            }
            cells.push_back(Value::ofText(kindName));
            if (cells.size() >= stagedCellsAtOnce || textBytes >= stagedBytesAtOnce)
                flush();
        });
        flush();
    }
}

// Building staged_TABLE costs as much as the load's own writes, so only those that the SQL names are built.
void createNamedStagedTables(const RunContext& context, Stager& stager, const Load& load, const Step& step,
                             QStringList& created) {
    for (const auto& [name, index] :
         stagedTablesIn(step.arguments["sql"].toString(), context.definition, stager.dialect())) {
        if (!created.contains(name))
            createStagedTable(context, stager, load, index, name);
        created << name;
    }
}

void runStep(const RunContext& context, Stager& stager, const Load& load, const Step& step, QStringList& stagedTables,
             const WriteOnce& writeOnce) {
    context.job.advance(Text::tr("Running post-processors"), 0, 0);
    createNamedStagedTables(context, stager, load, step, stagedTables);
    context.history.log(load.id,
                        processorFor(step).run(step, {load.id, stager, context.workspace, context.job, writeOnce}));
}

} // namespace

void runPostRowProcessors(const RunContext& context, Stager& stager, const Load& load) {
    for (size_t index = 0; index < load.files.size(); ++index)
        runPostRowProcessorsOf(context, stager, load, index);
}

std::map<QString, size_t> stagedTablesIn(const QString& sql, const Definition& definition, SqlDialect dialect) {
    std::map<QString, size_t> tables;
    for (const SqlToken& token : sqlTokens(sql, dialect)) {
        // Servers mind the case of a table's name.
        const QString name = nameOfToken(token, dialect);
        for (size_t index = 0; index < definition.files.size(); ++index) {
            const QString& table = definition.files[index].table;
            if (token.isName() &&
                QStringList{"staged_" + table, "staged_" + table.section('.', -1)}.contains(name, Qt::CaseInsensitive))
                tables.try_emplace(name, index);
        }
    }
    return tables;
}

TableShape stagedTableShape(const QString& name, const FilePlan& file) {
    TableShape shape{.table = name, .columns = TableShape::of(file).columns};
    for (TableColumn& column : shape.columns) {
        if (column.name.compare("change", Qt::CaseInsensitive) == 0)
            column.name += "_value";
    }
    shape.columns.push_back({"change"});
    return shape;
}

PostStage stageOf(const Step& postProcessor) {
    return processorFor(postProcessor).stage;
}

void runPostProcessors(const RunContext& context, Stager& stager, const Load& load, PostStage stage) {
    QStringList stagedTables;
    for (const Step& step : context.definition.postProcessors) {
        if (stageOf(step) != stage)
            continue;
        if (const auto ran = attempt([&] { runStep(context, stager, load, step, stagedTables, {}); }); !ran)
            failAtStep(step, ran.error());
    }
}

void runPostProcessor(const RunContext& context, Stager& stager, const Load& load, const Step& step,
                      const WriteOnce& writeOnce) {
    QStringList stagedTables;
    runStep(context, stager, load, step, stagedTables, writeOnce);
}

} // namespace studio
