#pragma once

#include <mutex>
#include <variant>

#include "coding/coder.h"
#include "consult/result.h"
#include "improvement/evolution.h"
#include "store/store.h"

namespace noso {

using SavedRun = std::variant<CodingRun, ConsultationRun, Workup, Evolution>;

// The saved runs of one store, which is made only when one is saved. Threads may share it. Failures throw InputError.
class Runs {
 public:
  explicit Runs(std::filesystem::path store) : path_{std::move(store)} {}

  // A run with no id is given one; one that has an id replaces its earlier state.
  void save(CodingRun& run);
  void save(ConsultationRun& run);
  void save(Workup& run);
  void save(Evolution& run);

  // Newest first.
  [[nodiscard]] std::vector<RunSummary> list();
  // By its id, or by a start that only it has.
  [[nodiscard]] SavedRun load(const std::string& id);
  [[nodiscard]] CodingRun load_coding(const std::string& id);
  [[nodiscard]] ConsultationRun load_consultation(const std::string& id);
  [[nodiscard]] Evolution load_evolution(const std::string& id);
  // Its forks stay. Gives its whole id.
  std::string remove(const std::string& id);
  // Empties the cache of models' replies, and gives how many there were.
  std::size_t forget_replies();

 private:
  [[nodiscard]] bool exists() const;
  store::Store& existing();
  void put(const RunSummary& summary, const std::string& json);

  std::filesystem::path path_;
  std::mutex mutex_;
  std::optional<store::Store> store_;
};

}  // namespace noso
