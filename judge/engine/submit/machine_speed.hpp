#pragma once

namespace judge {

/// How many times as long this machine takes for ordinary code as the one on which the limits on
/// the total time were fitted: from 1 to 4. It is measured on first use, in about 30 ms.
double machine_slowness();

}  // namespace judge
