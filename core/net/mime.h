// GMime, started once, and ownership of its objects.
#pragma once

// GLib has members of this name, which Qt defines as a macro.
#pragma push_macro("signals")
#undef signals
#include <gmime/gmime.h>
#pragma pop_macro("signals")

#include <memory>

namespace studio {

// Call it before any other use of GMime, from any thread.
void startMime();

struct MimeReleaser {
    void operator()(void* object) const { g_object_unref(object); }
};

template <class Object>
using MimePointer = std::unique_ptr<Object, MimeReleaser>;

} // namespace studio
