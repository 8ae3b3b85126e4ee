#include "clinical/parallel.h"

#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace noso {

std::size_t thread_count(std::size_t threads) {
  return threads > 0 ? threads : std::max(1U, std::thread::hardware_concurrency());
}

void run_on_threads(std::size_t threads, const std::function<void()>& work) {
  threads = thread_count(threads);
  std::vector<std::future<void>> others;
  for (std::size_t i = 1; i < threads; ++i) others.push_back(std::async(std::launch::async, work));
  work();
  for (std::future<void>& other : others) other.get();
}

void for_each_index(std::size_t count, std::size_t threads, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  run_on_threads(threads, [&] {
    for (std::size_t index = next++; index < count; index = next++) work(index);
  });
}

}  // namespace noso
