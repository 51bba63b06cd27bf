// The schema import_studio: its tables, their version, and the roles that may use them.
#pragma once

#include "core/store/team/store_link.h"

namespace studio {

// Each takes the schema from one version to the next, and a new store goes through all of them.
const QStringList& storeMigrations();

// Keeps others from creating or migrating it until the transaction ends.
void lockStoreSchema(StoreLink& link);
// Inside a transaction. Creates the schema, or brings it up to the last of the migrations.
void migrateStore(StoreLink& link, const QStringList& migrations = storeMigrations());
// For a new connection. It migrates an older store, and fails on a newer one, or if there is none.
void openStoreSchema(StoreLink& link, const QString& identity, const Job& job,
                     const QStringList& migrations = storeMigrations());

// For an administrator of the server to run: they create the three roles, and give each its rights.
QStringList roleStatements();

} // namespace studio
