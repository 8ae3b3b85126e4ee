#pragma once

#include <map>
#include <mutex>

#include "service/engine.h"

namespace noso::api {

// What the requests of one server or program share. Threads may share it.
class Host {
 public:
  Host(Engine engine, std::filesystem::path store, ModelSettings models);

  [[nodiscard]] const Engine& engine() const { return engine_; }
  [[nodiscard]] const std::filesystem::path& store() const { return store_; }
  [[nodiscard]] const ModelSettings& models() const { return models_; }
  Runs& runs() { return runs_; }

  // These are made on first use, and kept.
  const Consultant& consultant();
  const Clinic& clinic();
  Coder coder(const std::string& date);
  Coder coder_of(const CodingRun& run);

  // While it lives, `cancel` reaches a run by the name that its client gave it. Throws InputError if that is taken.
  class Running {
   public:
    Running(Host& host, std::string run_id, Cancellation& cancellation);
    Running(const Running&) = delete;
    Running& operator=(const Running&) = delete;
    ~Running();

   private:
    Host* host_;
    std::string run_id_;
  };
  // Whether there was such a run.
  bool cancel(const std::string& run_id);

 private:
  Coder kept_coder(const std::string& key, const std::function<Coder()>& make);

  Engine engine_;
  std::filesystem::path store_;
  ModelSettings models_;
  Runs runs_;

  std::once_flag has_consultant_;
  std::optional<Consultant> consultant_;
  std::once_flag has_clinic_;
  std::optional<Clinic> clinic_;
  std::mutex coders_mutex_;
  std::map<std::string, Coder> coders_;  // By day, and for a saved run by its release too
  std::mutex running_mutex_;
  std::map<std::string, Cancellation*> running_;
};

}  // namespace noso::api
