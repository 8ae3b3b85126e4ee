#pragma once

#include <functional>

#include "formats/records.h"

namespace noso::service {

// What is left to do for a case once those before it are done, such as printing its result.
using Delivery = std::function<void()>;

// Runs `work` on each record, on several threads (0 for one on each core), and the deliveries in the records' order.
void run_in_order(formats::RecordReader& reader, std::size_t threads,
                  const std::function<Delivery(const formats::Record&)>& work);

}  // namespace noso::service
