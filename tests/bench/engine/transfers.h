// The fetch of one large file over loopback, beside the usual client of its protocol.
#pragma once

#include "tests/bench/engine/cases.h"

namespace studio::bench {

// The file has a gigabyte for a million rows. S3 is among them if STUDIO_TEST_MINIO names its server.
std::vector<Case> transferCases(qint64 rows);

} // namespace studio::bench
