#include "core/run/registry.h"

#include "core/prepare/pre_processor.h"
#include "core/read/source_file.h"
#include "core/run/post_processor.h"
#include "core/transform/row_steps.h"

namespace studio {

Descriptors extensions() {
    Descriptors all;
    const auto add = [&](const auto& list) {
        for (const auto& extension : list)
            all.push_back(extension.descriptor);
    };
    add(formats());
    add(preProcessors());
    add(manipulators());
    add(postRowProcessors());
    add(postProcessors());
    return all;
}

} // namespace studio
