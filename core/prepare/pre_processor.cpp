#include "core/prepare/pre_processor.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/definition/settings_json.h"
#include "core/history/load_folder.h"
#include "core/history/source_files.h"

namespace studio {
namespace {

// What comes through the folder is always converted, since a converter may be what verifies its sender.
bool needsConverting(const OpenRequest& source, const PreContext& context) {
    return context.source().isInInbox || kindOfFile(source).needsConverting;
}

// A program may look beside a picked-up file, for its signature say. So it gets the file where it arrived, unless that
// turns out not to be the version that the load has a copy of.
QString convert(const PreProcessor& converter, const Step& step, const QString& path, const PreContext& context) {
    const auto convertAt = [&](const QString& input) {
        return converter.convert(
            step, input,
            {context.workspace, context.job, context.scratchFolder, [&](const QString& text) { context.log(text); }});
    };
    const LoadSource& source = context.source();
    LoadSource arrived = source;
    arrived.path = source.arrivalPath();
    const auto isStillThere = [&] { return stampOf(QFileInfo(arrived.path)) == source.stamp && isUnchanged(arrived); };
    if (path == source.path && source.isInInbox && isStillThere()) {
        Result<QString> output = attempt([&] { return convertAt(arrived.path); });
        if (context.job.isCancelled() || isStillThere())
            return valueOrFail(std::move(output));
    }
    return convertAt(path);
}

} // namespace

const std::vector<PreProcessor>& preProcessors() {
    static const std::vector<PreProcessor> all{enterworksDiffPreProcessor(), commandPreProcessor()};
    return all;
}

const PreProcessor& preProcessorOf(const Step& step) {
    return *std::ranges::find(preProcessors(), step.type, [](const PreProcessor& one) { return one.descriptor.id; });
}

void validatePreProcessors(const FilePlan& file) {
    for (const Step& step : file.preProcessors) {
        // What such a step remembers of a file, it remembers once.
        if (file.sameFile && preProcessorOf(step).convert == nullptr)
            fail(ErrorKind::Definition, placeOf(step.place, "type"),
                 Text::tr("%1 needs a file of its own, so its entry cannot be \"sameFile\".").arg(quoted(step.type)),
                 "sameFile");
        preProcessorOf(step).validate(step, file);
    }
}

void validateFileName(const Step& step, const QString& key) {
    if (const QString name = step.arguments[key].toString(); name.contains('/') || name == "." || name == "..")
        fail(ErrorKind::Definition, placeOf(step.place, key),
             Text::tr("%1 must be a file's name, without a folder.").arg(quoted(name)), key);
}

PreparedFile prepareFile(const OpenRequest& source, PreContext context) {
    PreparedFile prepared{source};
    if (context.file.preProcessors.empty())
        return prepared;
    context.source().hash = hashOfFile(source.path, context.job);
    for (const Step& step : context.file.preProcessors) {
        context.scratchFolder = scratchFolderOf(context.workspace, context.load) + '/' + step.place;
        context.isLastStep = &step == &context.file.preProcessors.back();
        makeFolder(context.scratchFolder);
        context.job.advance(Text::tr("Pre-processing"), 0, 0);
        const PreProcessor& preProcessor = preProcessorOf(step);
        if (preProcessor.run != nullptr)
            prepared = preProcessor.run(step, prepared.request, context);
        else if (!needsConverting(source, context))
            context.log(Text::tr("An export of bad rows needs no %1.").arg(preProcessor.descriptor.displayName));
        else
            prepared.request.path = convert(preProcessor, step, prepared.request.path, context);
    }
    return prepared;
}

} // namespace studio
