#include "llm/dialect.h"

#include <fmt/format.h>

#include "clinical/enum_names.h"
#include "clinical/strings.h"
#include "net/retry.h"
#include "serial/access.h"
#include "serial/schema.h"

namespace noso::llm {
namespace {

namespace json = boost::json;
using serial::as_list;
using serial::member;
using serial::string_in;

// Hidden reasoning counts towards it too.
constexpr std::size_t hosted_tokens = 16000;
constexpr std::size_t local_tokens = 2000;

void erase_keywords(json::object& schema, std::initializer_list<std::string_view> keywords) {
  for (const std::string_view keyword : keywords) schema.erase(keyword);
  if (json::value* items = schema.if_contains("items")) erase_keywords(items->as_object(), keywords);
  if (json::value* choices = schema.if_contains("anyOf")) {
    for (json::value& choice : choices->as_array()) erase_keywords(choice.as_object(), keywords);
  }
  if (json::value* properties = schema.if_contains("properties")) {
    for (json::key_value_pair& property : properties->as_object())
      erase_keywords(property.value().as_object(), keywords);
  }
}

json::object schema_for(json::object schema, Provider provider) {
  if (!dialect_of(provider).is_local)
    erase_keywords(schema, {"minItems", "maxItems", "maxLength", "minimum", "maximum"});
  // Cerebras takes 5,000 characters and 500 enumerated values, and the others more. The reply is still held to them.
  const std::string text = serial::text_of(schema);
  if (text.size() > 5000 || std::ranges::count(text, ',') >= 500) erase_keywords(schema, {"enum"});
  return schema;
}

json::array messages_of(const Conversation& conversation) {
  json::array messages;
  for (const std::string& turn : conversation.turns)
    messages.push_back(json::object{{"role", messages.size() % 2 == 0 ? "user" : "assistant"}, {"content", turn}});
  return messages;
}

json::object anthropic_body(const Conversation& conversation) {
  const json::object format{{"type", "json_schema"}, {"schema", schema_for(conversation.schema, Provider::anthropic)}};
  return {{"system", conversation.system},
          {"messages", messages_of(conversation)},
          {"output_config", json::object{{"format", format}}}};
}

json::object chat_body(const Conversation& conversation, Provider provider) {
  // These never show the model its schema.
  const bool needs_sketch = dialect_of(provider).is_local || provider == Provider::sambanova;
  const std::string sketch =
      needs_sketch ? "\n\nReply with JSON alone, in this form: " + serial::sketch_of(conversation.schema) : "";
  json::array messages = messages_of(conversation);
  messages.insert(messages.begin(), json::object{{"role", "system"}, {"content", conversation.system + sketch}});
  const json::object format{{"name", conversation.name},
                            {"strict", provider != Provider::sambanova},
                            {"schema", schema_for(conversation.schema, provider)}};
  return {{"messages", std::move(messages)},
          {"response_format", json::object{{"type", "json_schema"}, {"json_schema", format}}}};
}

net::Request addressed(const Endpoint& endpoint, std::string_view path, double timeout) {
  net::Request request{.url = fmt::format("{}/{}", endpoint.choice.base_url, path), .timeout = timeout};
  if (endpoint.choice.provider == Provider::anthropic) {
    request.headers = {{"x-api-key", endpoint.key}, {"anthropic-version", "2026-10-21"}};
  } else if (!endpoint.key.empty()) {
    request.headers["Authorization"] = "Bearer " + endpoint.key;
  }
  return request;
}

std::size_t count_in(const json::value& usage, std::string_view name) {
  json::error_code ignored;
  return member(usage, name).to_number<std::size_t>(ignored);
}

std::string failure_for(std::string_view stop) {
  if (stop == "length" || stop == "max_tokens") return "its reply was cut off; raise --max-tokens";
  if (stop == "refusal" || stop == "content_filter") return "it refused to answer";
  if (stop.empty()) return "the reply is no finished completion; check the provider and its address";
  return fmt::format("it stopped early ({})", stop);
}

Reply anthropic_reply(const json::value& body) {
  Reply reply{"", "", count_in(member(body, "usage"), "input_tokens"),
              count_in(member(body, "usage"), "output_tokens")};
  for (const json::value& block : as_list(member(body, "content"))) {
    if (member(block, "type") == "text") reply.text += string_in(member(block, "text"));
  }
  if (member(body, "stop_reason") != "end_turn") reply.failure = failure_for(string_in(member(body, "stop_reason")));
  return reply;
}

Reply chat_reply(const json::value& body) {
  const auto choices = as_list(member(body, "choices"));
  const json::value& choice = choices.empty() ? body : choices.front();
  const json::value& message = member(choice, "message");
  Reply reply{std::string{string_in(member(message, "content"))}, "", count_in(member(body, "usage"), "prompt_tokens"),
              count_in(member(body, "usage"), "completion_tokens")};
  if (member(choice, "finish_reason") != "stop")
    reply.failure = failure_for(string_in(member(choice, "finish_reason")));
  if (!string_in(member(message, "refusal")).empty()) reply.failure = failure_for("refusal");
  return reply;
}

// Some wrap it in "error", and some do not.
json::value error_in(const net::Response& failure) {
  const json::value body = serial::parse_or_null(failure.body);
  return member(body, "error").is_null() ? body : member(body, "error");
}

}  // namespace

const Dialect& dialect_of(Provider provider) {
  static constexpr std::array<Dialect, 8> dialects{{
      {},
      {"https://api.openai.com/v1", "OPENAI_API_KEY", false, "max_completion_tokens"},
      {"https://api.anthropic.com/v1", "ANTHROPIC_API_KEY"},
      {"https://api.cerebras.ai/v1", "CEREBRAS_API_KEY", false, "max_completion_tokens"},
      {"https://api.sambanova.ai/v1", "SAMBANOVA_API_KEY"},
      {"http://127.0.0.1:8000/v1", "VLLM_API_KEY", true},
      {"http://127.0.0.1:8080/v1", "LLAMA_API_KEY", true},
      {"http://127.0.0.1:11434/v1", "", true},
  }};
  return dialects.at(static_cast<std::size_t>(provider));
}

net::Request request_for(const Conversation& conversation, const Endpoint& endpoint, double timeout) {
  const ModelChoice& choice = endpoint.choice;
  const Dialect& dialect = dialect_of(choice.provider);
  const bool is_anthropic = choice.provider == Provider::anthropic;
  json::object body = is_anthropic ? anthropic_body(conversation) : chat_body(conversation, choice.provider);
  body["model"] = choice.model;
  const bool has_little_room = dialect.is_local || choice.provider == Provider::sambanova;
  body[dialect.length_field] = choice.max_tokens.value_or(has_little_room ? local_tokens : hosted_tokens);
  // Hosted reasoning models refuse a temperature, while local servers default to a high one.
  if (choice.temperature || dialect.is_local) body["temperature"] = choice.temperature.value_or(0);
  net::Request request = addressed(endpoint, is_anthropic ? "messages" : "chat/completions", timeout);
  request.headers["Content-Type"] = "application/json";
  request.body = serial::text_of(body);
  return request;
}

net::Request listing_request(const Endpoint& endpoint) { return addressed(endpoint, "models", 20); }

Reply reply_in(const net::Response& response, const net::Request& request, Provider provider) {
  const json::value body = serial::parse_or_null(response.body);
  Reply reply = provider == Provider::anthropic ? anthropic_reply(body) : chat_reply(body);
  if (reply.failure.empty() && trim(reply.text).empty()) reply.failure = "its reply has no text";
  // Ollama drops what does not fit, and says nothing. No English has six characters to a token.
  if (provider == Provider::ollama && reply.input_tokens >= 2000 && request.body->size() > 6 * reply.input_tokens)
    reply.failure = "it read only part of the prompt; raise OLLAMA_CONTEXT_LENGTH";
  return reply;
}

bool is_lasting(const net::Response& failure) {
  if (failure.status == 0) return !failure.may_pass;
  const json::value error = error_in(failure);
  const std::string kinds = fmt::format("{} {} {}", string_in(member(error, "type")), string_in(member(error, "code")),
                                        string_in(member(member(error, "details"), "error_code")));
  return failure.status < 400 || (failure.status >= 401 && failure.status <= 404) ||
         std::ranges::any_of(
             std::array{"insufficient_quota", "credit_balance", "spend_limit", "billing"},
             [&](const char* kind) { return kinds.find(kind) != std::string::npos; });
}

std::string describe_failure(const net::Response& failure, const Endpoint& endpoint) {
  constexpr std::size_t longest = 400;
  if (failure.status == 0) return failure.failure;
  const json::value error = error_in(failure);
  std::string said{string_in(error.is_string() ? error : member(error, "message"))};
  if (!endpoint.key.empty()) said = replace_all(std::move(said), endpoint.key, "[key]");
  said = fmt::format("status {}{}{}", failure.status, said.empty() ? "" : ": ", start_of(said, longest));
  if (const auto wait = net::wait_asked(failure); wait > 60.0)
    said += fmt::format(" (it asks for a wait of {:.0f} s)", *wait);
  return said;
}

}  // namespace noso::llm
