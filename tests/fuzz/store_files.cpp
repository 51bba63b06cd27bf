// store.json, which a colleague sends.
#include "core/store/team/store_file.h"
#include "tests/fuzz/target.h"

namespace studio::fuzz {
namespace {

void runStoreFile(const QByteArray& input) {
    std::optional<StoreFile> file;
    if (!succeeds(ErrorKind::Definition, [&] { file = StoreFile::parse(input, "store.json"); }))
        return;
    require(StoreFile::parse(file->toText(), "store.json").toText() == file->toText(), "saving it changes nothing");
    const QString home = scratch().path();
    require(file->allowed.judge(Permission::toWrite(StoreFile::pathIn(home)), home) == Seat::Verdict::Forbidden,
            "it cannot let a definition write itself");
}

QByteArrayList storeFileSeeds() {
    return {
        R"({"version": 1, "store": {"driver": "postgresql", "host": "a,b", "port": "1,2", "database": "d", "tls": "verify"},
                "allow": {"commands": [["gpg", "-d"], "sh \"a b.sh\""], "variables": {"A": "a", "keychain:u": ["a", ""]},
                          "folders": ["/", "../in"]}})"};
}

} // namespace

Target storeFileTarget() {
    return {"store", runStoreFile, storeFileSeeds};
}

} // namespace studio::fuzz
