#pragma once

#include <memory>

#include "clinical/cancellation.h"
#include "llm/prompts.h"
#include "llm/settings.h"

namespace noso {
namespace llm {
struct Conversation;
struct Endpoint;
class Session;
}  // namespace llm

// The models of one command or request, with its limits on calls and concurrency, and the cache that lasts between
// runs. Threads may share it. With no provider set, every role takes its offline form.
class Models {
 public:
  // `cancellation` must outlive it. Throws InputError for a prompt folder that cannot be used.
  Models(ModelSettings settings, llm::Prompts prompts, const Cancellation* cancellation = nullptr);
  Models(Models&& other) noexcept;
  ~Models();

  [[nodiscard]] const ModelSettings& settings() const;
  [[nodiscard]] const llm::Prompts& prompts() const;
  [[nodiscard]] const Cancellation& cancellation() const;
  [[nodiscard]] bool uses(AgentRole role) const { return settings().uses(role); }
  // With its model and address filled in. Throws InputError if a key or a model's name is wanting.
  [[nodiscard]] ModelChoice choice_for(AgentRole role) const;
  [[nodiscard]] Usage usage() const;
  // The same limits and counts, with another model for each role that has none of its own.
  [[nodiscard]] Models with_main(const ModelChoice& main) const;

  // One call, which is added to `usage`. Throws ModelError, or Cancelled.
  std::string complete(AgentRole role, const llm::Conversation& conversation, Usage& usage) const;
  // It covers the provider, address, model, every setting and the whole request, but not the key.
  [[nodiscard]] std::string cache_key(AgentRole role, const llm::Conversation& conversation) const;
  [[nodiscard]] std::optional<std::string> cached(const std::string& key) const;
  void keep(const std::string& key, const std::string& reply) const;
  void count(const Usage& usage) const;

 private:
  struct Shared;
  struct Own;

  Models(std::shared_ptr<Shared> shared, ModelSettings settings);
  [[nodiscard]] const llm::Endpoint& endpoint_for(AgentRole role) const;

  std::shared_ptr<Shared> shared_;
  std::unique_ptr<Own> own_;
};

}  // namespace noso
