#include "llm/models.h"

#include <fmt/format.h>
#include <openssl/sha.h>

#include <mutex>
#include <semaphore>

#include "clinical/enum_names.h"
#include "clinical/strings.h"
#include "llm/dialect.h"
#include "llm/endpoint.h"
#include "net/retry.h"
#include "store/store.h"

namespace noso {
namespace {

constexpr auto reply_version = "1";

}  // namespace

struct Models::Shared {
  Shared(llm::Prompts given, const Cancellation* outer, const ModelSettings& settings)
      : prompts{std::move(given)},
        cancellation{outer == nullptr ? &never : outer},
        free_places{static_cast<std::ptrdiff_t>(std::max<std::size_t>(1, settings.concurrency))} {}

  // The caller holds the mutex.
  store::Store& opened(const std::filesystem::path& path) { return store ? *store : store.emplace(path); }

  llm::Prompts prompts;
  Cancellation never;
  const Cancellation* cancellation;
  std::counting_semaphore<> free_places;
  std::mutex mutex;
  std::optional<store::Store> store;
  std::size_t calls_begun = 0;
  Usage usage;
  std::map<std::string, std::string> lasting_failures;  // By model, so that a refused key is tried once
};

struct Models::Own {
  ModelSettings settings;
  std::mutex mutex;
  std::map<AgentRole, llm::Endpoint> endpoints;
};

Models::Models(ModelSettings settings, llm::Prompts prompts, const Cancellation* cancellation)
    : shared_{std::make_shared<Shared>(std::move(prompts), cancellation, settings)}, own_{std::make_unique<Own>()} {
  if (!settings.prompts.empty()) shared_->prompts.override_from(settings.prompts);
  own_->settings = std::move(settings);
}

Models::Models(std::shared_ptr<Shared> shared, ModelSettings settings)
    : shared_{std::move(shared)}, own_{std::make_unique<Own>()} {
  own_->settings = std::move(settings);
}

Models::Models(Models&& other) noexcept = default;
Models::~Models() = default;

const ModelSettings& Models::settings() const { return own_->settings; }
const llm::Prompts& Models::prompts() const { return shared_->prompts; }
const Cancellation& Models::cancellation() const { return *shared_->cancellation; }
ModelChoice Models::choice_for(AgentRole role) const { return uses(role) ? endpoint_for(role).choice : ModelChoice{}; }

Usage Models::usage() const {
  const std::lock_guard lock{shared_->mutex};
  return shared_->usage;
}

void Models::count(const Usage& usage) const {
  const std::lock_guard lock{shared_->mutex};
  shared_->usage += usage;
}

Models Models::with_main(const ModelChoice& main) const {
  ModelSettings changed = settings();
  // By way of a role, so that it inherits the address and settings of the same provider.
  changed.roles[AgentRole::judge] = main;
  changed.main = changed.choice_for(AgentRole::judge);
  changed.roles = main.provider == Provider::none ? decltype(changed.roles){} : settings().roles;
  changed.roles[AgentRole::judge] = settings().choice_for(AgentRole::judge);
  return {shared_, std::move(changed)};
}

const llm::Endpoint& Models::endpoint_for(AgentRole role) const {
  const std::lock_guard lock{own_->mutex};
  if (!own_->endpoints.contains(role)) own_->endpoints[role] = llm::endpoint_for(role, settings(), cancellation());
  return own_->endpoints[role];
}

std::string Models::complete(AgentRole role, const llm::Conversation& conversation, Usage& usage) const {
  const llm::Endpoint& endpoint = endpoint_for(role);
  const std::string label = label_of(endpoint.choice);
  while (!shared_->free_places.try_acquire_for(std::chrono::milliseconds{50})) cancellation().check();
  const std::unique_ptr<Shared, void (*)(Shared*)> place{shared_.get(),
                                                         [](Shared* shared) { shared->free_places.release(); }};
  std::unique_lock lock{shared_->mutex};
  if (shared_->lasting_failures.contains(label)) throw ModelError{shared_->lasting_failures[label]};
  if (settings().max_calls && shared_->calls_begun >= *settings().max_calls)
    throw ModelError{fmt::format("the limit of {} model calls is reached; raise --max-calls", *settings().max_calls)};
  ++shared_->calls_begun;
  lock.unlock();

  const net::Request request = llm::request_for(conversation, endpoint, settings().timeout);
  const net::Response response =
      net::send_patiently(request, {.retries = settings().retries, .is_final = llm::is_lasting}, cancellation());
  if (response.status != 200) {
    const std::string message = fmt::format("{}: {}", label, llm::describe_failure(response, endpoint));
    lock.lock();
    if (llm::is_lasting(response)) shared_->lasting_failures[label] = message;
    throw ModelError{message};
  }
  llm::Reply reply = llm::reply_in(response, request, endpoint.choice.provider);
  usage += {.calls = 1, .input_tokens = reply.input_tokens, .output_tokens = reply.output_tokens};
  if (!reply.failure.empty()) throw ModelError{fmt::format("{}, as the {}: {}", label, name_of(role), reply.failure)};
  return std::move(reply.text);
}

std::string Models::cache_key(AgentRole role, const llm::Conversation& conversation) const {
  const llm::Endpoint& endpoint = endpoint_for(role);
  const net::Request request = llm::request_for(conversation, endpoint, 0);
  const std::string all = fmt::format("{}\n{}\n{}", name_of(endpoint.choice.provider), request.url, *request.body);
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256(reinterpret_cast<const unsigned char*>(all.data()), all.size(), digest.data());
  return fmt::format("{}{:02x}", store::Store::reply_prefix, fmt::join(digest, ""));
}

std::optional<std::string> Models::cached(const std::string& key) const {
  const std::lock_guard lock{shared_->mutex};
  return settings().cache.empty() ? std::nullopt : shared_->opened(settings().cache).cached(key, reply_version);
}

void Models::keep(const std::string& key, const std::string& reply) const {
  const std::lock_guard lock{shared_->mutex};
  if (!settings().cache.empty()) shared_->opened(settings().cache).cache(key, reply_version, reply);
}

}  // namespace noso
