// Errors as values: a place, a cause and the setting that cures it.
#pragma once

#include <QCoreApplication>
#include <QMap>
#include <QString>

#include <tl/expected.hpp>

#include <exception>
#include <type_traits>

namespace studio {

// The translation context of the engine's messages.
class Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

enum class ErrorKind {
    Input,       // the file is at fault, so trying it again cannot help
    Definition,  // refused before any row is read
    Usage,       // the request makes no sense
    Environment, // the cause lies elsewhere: a database, a disk
    Cancelled,
};

struct Error {
    ErrorKind kind = ErrorKind::Input;
    QString place;
    QString cause;
    QString setting;
    QMap<QString, QString> properties; // the state of each layer that the error passed through

    QString message() const;
};

template <class T>
using Result = tl::expected<T, Error>;

// Carries an Error up to the nearest attempt().
class Failure : public std::exception {
public:
    explicit Failure(Error carried) : error(std::move(carried)) {}
    const char* what() const noexcept override { return "studio::Failure"; }

    Error error;
};

[[noreturn]] void fail(ErrorKind kind, const QString& place, const QString& cause, const QString& setting = {});

// The exception being handled, as an Error.
Error currentError();

template <class Work>
Result<std::invoke_result_t<Work>> attempt(Work&& work) {
    try {
        if constexpr (std::is_void_v<std::invoke_result_t<Work>>) {
            std::forward<Work>(work)();
            return {};
        } else {
            return std::forward<Work>(work)();
        }
    } catch (const std::exception&) {
        return tl::unexpected(currentError());
    }
}

template <class T>
T valueOrFail(Result<T> result) {
    if (!result)
        throw Failure(std::move(result.error()));
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

// A setting's key, and a place such as files[0].key, as a message has them. They go through the translators under
// these contexts, so that the window can put its own words there.
constexpr const char* settingContext = "Setting";
constexpr const char* placeContext = "Place";
QString nameOfSetting(const QString& key);

// "prices.csv, line 12"
QString placeInFile(const QString& path, qint64 line);

} // namespace studio
