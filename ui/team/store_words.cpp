#include "ui/team/store_words.h"

#include "core/store/team/store_link.h"

namespace studio {

// The first sentence says that loads wait for the store.
QString whyStoreIsAway(const Error& absence) {
    const QString reason = absence.cause.section(". ", 1);
    return reason.isEmpty() ? absence.message() : reason;
}

QString whyNotJoined(const Error& error, const QString& user) {
    const QString insufficientPrivilege = "42501";
    if (isStoreAway(error))
        return whyStoreIsAway(error);
    if (storeStateOf(error) == insufficientPrivilege)
        return Text::tr("%1 has no role in this team yet. Ask the server's administrator to grant "
                        "import_studio_viewer, import_studio_operator or import_studio_editor.")
            .arg(user);
    return error.message();
}

} // namespace studio
