#include "core/base/error.h"

#include <QFileInfo>

namespace studio {

QString Error::message() const {
    const QString where = QCoreApplication::translate(placeContext, place.toUtf8().constData());
    return place.isEmpty() ? cause : where + ": " + cause;
}

void fail(ErrorKind kind, const QString& place, const QString& cause, const QString& setting) {
    throw Failure({.kind = kind, .place = place, .cause = cause, .setting = setting});
}

Error currentError() {
    try {
        throw;
    } catch (const Failure& failure) {
        return failure.error;
    } catch (const std::bad_alloc&) {
        return {.kind = ErrorKind::Environment, .cause = Text::tr("There is not enough memory.")};
    } catch (const std::exception& other) {
        return {.kind = ErrorKind::Environment, .cause = QString::fromUtf8(other.what())};
    }
}

QString placeInFile(const QString& path, qint64 line) {
    return Text::tr("%1, line %2").arg(QFileInfo(path).fileName(), QString::number(line));
}

QString nameOfSetting(const QString& key) {
    return QCoreApplication::translate(settingContext, ('"' + key + '"').toUtf8().constData());
}

} // namespace studio
