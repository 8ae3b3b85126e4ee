#pragma once

#include <atomic>
#include <chrono>
#include <thread>

#include "clinical/error.h"

namespace noso {

// Lets one thread, or a signal handler, stop the slow work of others.
class Cancellation {
 public:
  void cancel() { is_cancelled_ = true; }
  [[nodiscard]] bool is_cancelled() const { return is_cancelled_; }

  void check() const {
    if (is_cancelled_) throw Cancelled{};
  }
  // Throws Cancelled as soon as it is.
  void sleep(double seconds) const {
    using Clock = std::chrono::steady_clock;
    const auto end = Clock::now() + std::chrono::duration<double>{seconds};
    for (check(); Clock::now() < end; check()) std::this_thread::sleep_for(std::chrono::milliseconds{10});
  }

 private:
  std::atomic<bool> is_cancelled_ = false;
};

}  // namespace noso
