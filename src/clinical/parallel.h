#pragma once

#include <cstddef>
#include <functional>

namespace noso {

// `threads`, or the number of cores for 0.
std::size_t thread_count(std::size_t threads);

// Runs `work` on that many threads at once (0 for one on each core), and rethrows the first exception.
void run_on_threads(std::size_t threads, const std::function<void()>& work);

// Calls `work` once with each index below `count`.
void for_each_index(std::size_t count, std::size_t threads, const std::function<void(std::size_t)>& work);

}  // namespace noso
