#include "llm/session.h"

#include <fmt/format.h>

#include "clinical/strings.h"
#include "llm/dialect.h"

namespace noso::llm {
namespace {

namespace json = boost::json;

void bound_strings(json::object& schema) {
  constexpr int longest = 160;
  if (schema.contains("type") && schema["type"] == "string" && !schema.contains("enum"))
    schema.emplace("maxLength", longest);
  if (json::value* items = schema.if_contains("items")) {
    bound_strings(items->as_object());
    schema.emplace("maxItems", 8);
  }
  if (json::value* properties = schema.if_contains("properties")) {
    for (json::key_value_pair& property : properties->as_object()) bound_strings(property.value().as_object());
  }
}

// A server that does not hold its model to the schema may pass on its thoughts, or a code fence.
std::string_view json_within(std::string_view text) {
  constexpr std::string_view thoughts_end = "</think>";
  text = trim(text);
  if (text.starts_with("<think>") && text.find(thoughts_end) != std::string_view::npos)
    text = trim(text.substr(text.find(thoughts_end) + thoughts_end.size()));
  if (!text.starts_with("```") || !text.ends_with("```") || text.find('\n') == std::string_view::npos) return text;
  text.remove_suffix(3);
  return text.substr(text.find('\n'));
}

}  // namespace

Usage Session::usage() const {
  const std::lock_guard lock{mutex_};
  return usage_;
}

std::string Session::answer_to(AgentRole role, Conversation conversation, const std::string& key, Usage& usage) const {
  if (auto kept = caching_ == Caching::used ? models_->cached(key) : std::nullopt) {
    json::value value = serial::parse_or_null(*kept);
    if (serial::conform(value, conversation.schema).empty()) {
      ++usage.cached_calls;
      return std::move(*kept);
    }
  }
  for (bool is_repair = false;; is_repair = true) {
    const std::string reply = models_->complete(role, conversation, usage);
    json::value value = serial::parse_or_null(json_within(reply));
    const std::string fault = value.is_null() ? "it is not JSON" : serial::conform(value, conversation.schema);
    if (fault.empty()) {
      if (caching_ == Caching::used) models_->keep(key, serial::text_of(value));
      return serial::text_of(value);
    }
    if (is_repair)
      throw ModelError{fmt::format("{}, as the {}: its reply broke the schema twice ({})", label(role), name_of(role),
                                   start_of(fault, 300))};
    ++usage.repairs;
    conversation.turns.push_back(reply);
    conversation.turns.push_back(as_data("fault", fault) + models_->prompts().text("repair.md"));
  }
}

json::value Session::ask_json(AgentRole role, const std::string& system, const std::string& question,
                              json::object schema) {
  models_->cancellation().check();
  bound_strings(schema);
  const std::string name{name_of(role)};
  const Prompts& prompts = models_->prompts();
  const Conversation conversation{
      name,
      fmt::format("{}\n\n{}", system.empty() ? prompts.text(name + ".md") : system, prompts.text("data.md")),
      {question},
      std::move(schema)};
  const std::string key = models_->cache_key(role, conversation);
  std::promise<std::string> promise;
  std::unique_lock lock{mutex_};
  const auto [place, is_new] = answers_.try_emplace(key, promise.get_future());
  const std::shared_future<std::string> answer = place->second;
  lock.unlock();
  Usage spent{.cached_calls = is_new ? 0U : 1U};
  bool has_failed = false;
  try {
    if (is_new) promise.set_value(answer_to(role, conversation, key, spent));
  } catch (const std::exception&) {
    has_failed = true;
    promise.set_exception(std::current_exception());
  }
  models_->count(spent);
  lock.lock();
  usage_ += spent;
  if (has_failed) answers_.erase(key);
  lock.unlock();
  return serial::parse_or_null(answer.get());
}

}  // namespace noso::llm
