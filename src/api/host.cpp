#include "api/host.h"

#include <fmt/format.h>

namespace noso::api {

Host::Host(Engine engine, std::filesystem::path store, ModelSettings models)
    : engine_{std::move(engine)}, store_{std::move(store)}, models_{std::move(models)}, runs_{store_} {}

const Consultant& Host::consultant() {
  std::call_once(has_consultant_, [this] { consultant_.emplace(engine_.consultant(models_.literature)); });
  return *consultant_;
}

const Clinic& Host::clinic() {
  std::call_once(has_clinic_, [this] { clinic_.emplace(engine_.clinic()); });
  return *clinic_;
}

Coder Host::coder(const std::string& date) {
  const std::string day = service::day_of(date);
  return kept_coder(day, [&] { return engine_.coder(store_, day); });
}

Coder Host::coder_of(const CodingRun& run) {
  return kept_coder(run.date + " " + run.effective, [&] { return engine_.coder_of(run, store_); });
}

Coder Host::kept_coder(const std::string& key, const std::function<Coder()>& make) {
  // Each may hold its own copy of an imported release.
  constexpr std::size_t most_kept = 4;
  {
    const std::lock_guard lock{coders_mutex_};
    if (const auto kept = coders_.find(key); kept != coders_.end()) return kept->second;
  }
  Coder made = make();
  const std::lock_guard lock{coders_mutex_};
  if (coders_.size() >= most_kept) coders_.erase(coders_.begin());
  coders_.emplace(key, made);
  return made;
}

Host::Running::Running(Host& host, std::string run_id, Cancellation& cancellation)
    : host_{&host}, run_id_{std::move(run_id)} {
  const std::lock_guard lock{host.running_mutex_};
  if (!run_id_.empty() && !host.running_.emplace(run_id_, &cancellation).second)
    throw InputError{fmt::format("a run '{}' is already under way", run_id_)};
}

Host::Running::~Running() {
  const std::lock_guard lock{host_->running_mutex_};
  host_->running_.erase(run_id_);
}

bool Host::cancel(const std::string& run_id) {
  const std::lock_guard lock{running_mutex_};
  const auto found = running_.find(run_id);
  if (found != running_.end()) found->second->cancel();
  return found != running_.end();
}

}  // namespace noso::api
