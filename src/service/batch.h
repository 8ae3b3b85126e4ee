#pragma once

#include <functional>
#include <optional>

namespace noso::service {

// What is left to do for an item once those before it are done, such as printing its result.
using Delivery = std::function<void()>;
// Works on one item, given the number of the thread that it runs on.
using Job = std::function<Delivery(std::size_t thread)>;

// Takes jobs from `next` until it gives none, runs them on several threads (0 for one on each core), and their
// deliveries in order. No more than a few wait for each thread, so that memory stays flat.
void run_in_order(const std::function<Job()>& next, std::size_t threads);

}  // namespace noso::service
