// Lets one program hold many Qt Test classes: `read-tests csv_test [FUNCTION]` runs that file's class.
#pragma once

#include "core/base/error.h"

#include <QTest>

#include <functional>
#include <memory>

namespace studio::tests {

bool registerTest(const char* sourceFile, std::function<std::unique_ptr<QObject>()> make);

// The error that the work fails with; an empty cause if it does not fail.
template <class Work>
Error errorOf(Work&& work) {
    const auto result = attempt(std::forward<Work>(work));
    return result ? Error() : result.error();
}

} // namespace studio::tests

#define STUDIO_TEST(Class)                                                                                             \
    static const bool is##Class##Registered =                                                                          \
        studio::tests::registerTest(__FILE__, [] { return std::make_unique<Class>(); });

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const auto whole_ = QString(text);                                                                             \
        QVERIFY2(whole_.contains(part), qPrintable(whole_));                                                           \
    } while (false)
