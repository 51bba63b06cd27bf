// The two kinds of extension that work on rows: manipulators and post-row processors.
#pragma once

#include "core/transform/row.h"

namespace studio {

// What a step can ask for while it is made. Each request is validated, before any row is read.
struct StepContext {
    const FilePlan& file;
    SourceFields& fields;
    Codes& codes;
    ExpressionCompiler& expressions;
};

class Manipulator {
public:
    virtual ~Manipulator() = default;
    // Before the first row, once the needed fields are found among these headers. Fails if the file does not fit.
    virtual void bind(SourceFields& /*fields*/, const QStringList& /*headers*/, const QString& /*path*/) {}
    // Calls `next` once for each row that it makes of this one, dropped or not.
    virtual void apply(Row& row, const std::function<void()>& next) = 0;
    // A malformed record passed by, and no step saw it.
    virtual void noteUnreadRow() {}
};

struct WrittenRow {
    qint64 load;
    const QStringList& headers;
    Values source; // by header
    Values output; // by column
};

class PostRowProcessor {
public:
    virtual ~PostRowProcessor() = default;
    // Whether onGoodRow does anything. If so, it must see every row, in the file's order.
    virtual bool actsAtOnce() const { return false; }
    virtual void onGoodRow(Row&) {}
    // Inside the load's transaction, for each added or changed row.
    virtual void onWrittenRow(SqlSession&, const WrittenRow&) {}
};

template <class Product>
struct RowStepExtension {
    Descriptor descriptor;
    std::function<std::unique_ptr<Product>(const Step& step, StepContext& context)> make;
};

using ManipulatorExtension = RowStepExtension<Manipulator>;
using PostRowExtension = RowStepExtension<PostRowProcessor>;

// To add an extension, add its file and one line to these lists.
std::vector<ManipulatorExtension>& manipulators();
std::vector<PostRowExtension>& postRowProcessors();

// Fails unless each :name in a step's SQL is "load" or one of the names.
void validateSqlParameters(const Step& step, const QStringList& names);

} // namespace studio
