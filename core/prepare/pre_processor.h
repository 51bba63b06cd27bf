// The kind of extension that runs before a file is read: it takes a file and returns one.
#pragma once

#include "core/history/history.h"
#include "core/read/source_file.h"

namespace studio {

struct PreparedFile {
    OpenRequest request;
    // If set, this is read in place of the file, whose lines its records keep.
    std::function<SourceFile()> openRecords;

    SourceFile open() const { return openRecords ? openRecords() : openSourceFile(request); }
};

// What the table's rows were made under.
struct TableState {
    QString rules; // a hash of the definition and its lookups
    QString token;
    qint64 rows = 0;
};

struct PreContext {
    const Workspace& workspace;
    History& history;
    const Job& job;
    Load& load;
    const FilePlan& file;
    TableState table;
    QString scratchFolder; // this step's own, until the load comes to rest
    bool isLastStep = false;
    bool isFull = false;

    LoadSource& source() const { return load.sourceOf(file); }
    void log(const QString& text) const { history.log(load.id, text); }
};

struct ConvertContext {
    const Workspace& workspace;
    const Job& job;
    QString folder; // for the result
    std::function<void(const QString&)> log;
};

// It has either `run` or `convert`.
struct PreProcessor {
    Descriptor descriptor;
    PreparedFile (*run)(const Step& step, const OpenRequest& input, const PreContext& context);
    // Fails on arguments that the descriptor's types cannot rule out.
    void (*validate)(const Step& step, const FilePlan& file);
    // Returns the path of its result. It needs no load, so a preview can use it too.
    QString (*convert)(const Step& step, const QString& path, const ConvertContext& context) = nullptr;
    // Its next result has the rows of a load that was not applied too.
    bool makesUpForDroppedLoads = false;
};

PreProcessor enterworksDiffPreProcessor();
PreProcessor commandPreProcessor();

// To add an extension, add its file, declare it above, and put it in this list.
const std::vector<PreProcessor>& preProcessors();
const PreProcessor& preProcessorOf(const Step& step);
void validatePreProcessors(const FilePlan& file);
// Fails if the argument has a folder in it.
void validateFileName(const Step& step, const QString& key);
// Runs the file's pre-processors in order.
PreparedFile prepareFile(const OpenRequest& source, PreContext context);

} // namespace studio
