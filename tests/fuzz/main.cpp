// fuzzer --list, or fuzzer --target=NAME [--seeds=FOLDER] [libFuzzer's arguments]. libFuzzer ignores those with --.
#include "core/base/files.h"
#include "tests/fuzz/target.h"

#include <QDirIterator>

#include <cstdio>

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t maxSize);

namespace studio::fuzz {
namespace {

Target chosenTarget;

QString optionValue(const QString& prefix) {
    for (const QString& argument : QCoreApplication::arguments()) {
        if (argument.startsWith(prefix))
            return argument.mid(prefix.size());
    }
    return {};
}

void writeSeeds(const QString& folder) {
    makeFolder(folder + "/corpus");
    int number = 0;
    for (const QByteArray& seed : chosenTarget.seeds())
        saveWholeFile(folder + "/corpus/seed-" + QString::number(++number), seed);
    // libFuzzer refuses an empty dictionary.
    QByteArray dictionary = "\"0\"\n";
    for (const QByteArray& word : chosenTarget.words())
        dictionary += "\"\\x" + word.toHex(' ').replace(' ', "\\x") + "\"\n";
    saveWholeFile(folder + "/words", dictionary);
}

void chooseTarget() {
    const bool lists = QCoreApplication::arguments().contains("--list");
    for (const Target& target :
         {csvTarget(), fixedTarget(), anyTextTarget(), xlsxTarget(), xlsTarget(), odsTarget(), xmlssTarget(),
          htmlTarget(), archiveTarget(), jsonTarget(), xmlTarget(), valuesTarget(), definitionTarget(), noticesTarget(),
          baselineTarget(), stagedTarget(), repliesTarget(), storeFileTarget()}) {
        if (lists)
            std::puts(target.name);
        if (optionValue("--target=") == target.name)
            chosenTarget = target;
    }
    if (lists)
        std::exit(0);
    if (chosenTarget.name == nullptr) {
        std::fputs("Give --target=NAME. --list shows the names.\n", stderr);
        std::exit(2);
    }
    if (const QString folder = optionValue("--seeds="); !folder.isEmpty())
        writeSeeds(folder);
}

} // namespace

void require(bool holds, const char* promise, std::source_location where) {
    if (!holds)
        qFatal("%s:%u: broken promise: %s", where.file_name(), where.line(), promise);
}

const tests::ScratchFolder& scratch() {
    static const tests::ScratchFolder folder;
    return folder;
}

QByteArrayList filesUnder(const QString& folder, const QString& pattern) {
    QByteArrayList contents;
    for (QDirIterator files(STUDIO_TESTS "/../" + folder, {pattern}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        contents << readWholeFile(files.next());
    require(!contents.isEmpty(), "there are files to start from");
    return contents;
}

QByteArray mutatedBytes(QByteArray bytes) {
    const qsizetype size = bytes.size();
    bytes.resize(size + 40);
    bytes.resize(qsizetype(LLVMFuzzerMutate(reinterpret_cast<uint8_t*>(bytes.data()), size, bytes.size())));
    return bytes;
}

} // namespace studio::fuzz

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static const QCoreApplication application(*argc, *argv);
    studio::fuzz::chooseTarget();
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    studio::fuzz::chosenTarget.run(QByteArray(reinterpret_cast<const char*>(data), qsizetype(size)));
    return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t maxSize, unsigned seed) {
    studio::fuzz::Random random(seed);
    const auto mutate = studio::fuzz::chosenTarget.mutate;
    if (mutate == nullptr || random() % 5 == 0)
        return LLVMFuzzerMutate(data, size, maxSize);
    const QByteArray mutated =
        mutate(QByteArray(reinterpret_cast<const char*>(data), qsizetype(size)), random).left(qsizetype(maxSize));
    std::ranges::copy(mutated, data);
    return size_t(mutated.size());
}
