// A parser to fuzz, and what all targets share.
#pragma once

#include "core/base/error.h"
#include "tests/support/scratch_folder.h"

#include <QByteArrayList>

#include <random>
#include <source_location>

namespace studio::fuzz {

using Random = std::minstd_rand;

struct Target {
    const char* name;
    // Gives the input to the parser, and aborts if what comes out breaks a promise.
    void (*run)(const QByteArray& input);
    QByteArrayList (*seeds)();
    // For libFuzzer's dictionary.
    QByteArrayList (*words)() = [] { return QByteArrayList(); };
    // For a syntax that few changes of bytes leave whole.
    QByteArray (*mutate)(const QByteArray& input, Random& random) = nullptr;
};

Target csvTarget();
Target fixedTarget();
Target anyTextTarget();
Target xlsxTarget();
Target xlsTarget();
Target odsTarget();
Target xmlssTarget();
Target htmlTarget();
Target archiveTarget();
Target jsonTarget();
Target xmlTarget();
Target valuesTarget();
Target definitionTarget();
Target noticesTarget();
Target baselineTarget();
Target stagedTarget();
Target repliesTarget();
Target storeFileTarget();

// Takes settings off the front of an input, a byte for each. A zero picks the first option.
class Choices {
public:
    explicit Choices(QByteArray input) : m_input(std::move(input)) {}

    uint8_t byte() { return m_used < m_input.size() ? uint8_t(m_input.at(m_used++)) : 0; }
    template <class T>
    T oneOf(std::initializer_list<T> options) {
        return options.begin()[byte() % options.size()];
    }
    QByteArray rest() const { return m_input.mid(m_used); }

private:
    QByteArray m_input;
    qsizetype m_used = 0;
};

void require(bool holds, const char* promise, std::source_location where = std::source_location::current());

// Whether the work got through. Unlike attempt(), it lets any exception but the engine's own end the program.
template <class Work>
bool succeeds(ErrorKind blame, Work work) {
    try {
        work();
        return true;
    } catch (const Failure& failure) {
        require(!failure.error.cause.isEmpty(), "a refusal has a cause");
        require(failure.error.kind == blame, qPrintable("the blame is right for: " + failure.error.message()));
        return false;
    }
}

const tests::ScratchFolder& scratch();
// The folder is relative to the repository.
QByteArrayList filesUnder(const QString& folder, const QString& pattern);
// One of libFuzzer's own mutations.
QByteArray mutatedBytes(QByteArray bytes);

} // namespace studio::fuzz
