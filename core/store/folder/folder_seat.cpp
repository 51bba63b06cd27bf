// The only seat of a workspace in a folder. Whoever can write a definition there can do all that it could.
#include "core/store/folder/folder_stores.h"

namespace studio {
namespace {

class OnlySeat : public Seat {
public:
    QString person() const override { return loginName() + '@' + name(); }
    QString id() const override { return {}; }
    bool is(const QString&) const override { return true; }
    bool isAmong(const QStringList&) const override { return true; }
    Role role() const override { return Role::Editor; }
    Verdict judge(const Permission&) const override { return Verdict::Allowed; }
    void allow(const Permissions&) override {}
    QString keeperOf(const QString&) const override { return {}; }
    void keep(const QString&) override {}
};

} // namespace

std::unique_ptr<Seat> seatOfFolder() {
    return std::make_unique<OnlySeat>();
}

} // namespace studio
