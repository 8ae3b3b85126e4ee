#include "service/batch.h"

#include <condition_variable>
#include <map>
#include <mutex>

#include "clinical/parallel.h"

namespace noso::service {
namespace {

class Batch {
 public:
  Batch(formats::RecordReader& reader, const std::function<Delivery(const formats::Record&)>& work)
      : reader_{reader}, work_{work} {}

  void serve() try {
    while (const auto record = take()) deliver(record->number, work_(*record));
  } catch (...) {
    const std::lock_guard lock{delivering_};
    stopped_ = true;
    delivered_.notify_all();
    throw;
  }

 private:
  // So that one slow case cannot let the rest of a file pile up in memory.
  static constexpr std::size_t most_waiting = 512;

  std::optional<formats::Record> take() {
    std::unique_lock lock{delivering_};
    delivered_.wait(lock, [&] { return stopped_ || waiting_.size() < most_waiting; });
    if (stopped_) return std::nullopt;
    lock.unlock();
    const std::lock_guard read_lock{reading_};
    return reader_.next();
  }

  void deliver(std::size_t number, Delivery delivery) {
    const std::lock_guard lock{delivering_};
    waiting_.emplace(number, std::move(delivery));
    for (; !stopped_ && waiting_.contains(next_); ++next_) waiting_.extract(next_).mapped()();
    delivered_.notify_all();
  }

  formats::RecordReader& reader_;
  const std::function<Delivery(const formats::Record&)>& work_;
  std::mutex reading_;
  std::mutex delivering_;
  std::condition_variable delivered_;
  std::map<std::size_t, Delivery> waiting_;
  std::size_t next_ = 1;
  bool stopped_ = false;
};

}  // namespace

void run_in_order(formats::RecordReader& reader, std::size_t threads,
                  const std::function<Delivery(const formats::Record&)>& work) {
  Batch batch{reader, work};
  run_on_threads(threads, [&] { batch.serve(); });
}

}  // namespace noso::service
