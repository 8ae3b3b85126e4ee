#include "service/batch.h"

#include <atomic>
#include <condition_variable>
#include <map>
#include <mutex>

#include "clinical/parallel.h"

namespace noso::service {
namespace {

class Batch {
 public:
  Batch(const std::function<Job()>& next, std::size_t threads) : next_job_{next}, most_waiting_{4 * threads} {}

  void serve() try {
    const std::size_t thread = threads_++;
    for (auto taken = take(); taken.second; taken = take()) deliver(taken.first, taken.second(thread));
  } catch (...) {
    const std::lock_guard lock{delivering_};
    stopped_ = true;
    delivered_.notify_all();
    throw;
  }

  // What was read before a fault in the input is still delivered.
  void rethrow_read_failure() const {
    if (read_failure_) std::rethrow_exception(read_failure_);
  }

 private:
  std::pair<std::size_t, Job> take() {
    std::unique_lock lock{delivering_};
    delivered_.wait(lock, [&] { return stopped_ || waiting_.size() < most_waiting_; });
    if (stopped_) return {};
    lock.unlock();
    const std::lock_guard read_lock{reading_};
    try {
      if (!read_failure_) return {taken_++, next_job_()};
    } catch (...) {
      read_failure_ = std::current_exception();
    }
    return {};
  }

  void deliver(std::size_t number, Delivery delivery) {
    const std::lock_guard lock{delivering_};
    waiting_.emplace(number, std::move(delivery));
    for (; !stopped_ && waiting_.contains(next_); ++next_) waiting_.extract(next_).mapped()();
    delivered_.notify_all();
  }

  const std::function<Job()>& next_job_;
  std::size_t most_waiting_;
  std::atomic<std::size_t> threads_ = 0;
  std::mutex reading_;
  std::size_t taken_ = 0;
  std::exception_ptr read_failure_;
  std::mutex delivering_;
  std::condition_variable delivered_;
  std::map<std::size_t, Delivery> waiting_;
  std::size_t next_ = 0;
  bool stopped_ = false;
};

}  // namespace

void run_in_order(const std::function<Job()>& next, std::size_t threads) {
  Batch batch{next, thread_count(threads)};
  run_on_threads(threads, [&] { batch.serve(); });
  batch.rethrow_read_failure();
}

}  // namespace noso::service
