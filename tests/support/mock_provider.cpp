#include "support/mock_provider.h"

#include <fmt/format.h>

#include "clinical/strings.h"
#include "serial/access.h"

namespace noso::test {
namespace {

namespace json = boost::json;
using serial::as_list;
using serial::member;
using serial::string_in;

// NOLINTNEXTLINE(concurrency-mt-unsafe): before any thread starts
const int key_is_set = setenv(test_key_variable, test_key, 1);

bool is_local(Provider provider) { return provider >= Provider::vllm; }

std::string strictness_fault(const json::value& schema, int depth) {
  for (const char* keyword :
       {"allOf", "oneOf", "not", "$ref", "minimum", "maximum", "maxLength", "maxItems", "uniqueItems"}) {
    if (!member(schema, keyword).is_null()) return fmt::format("'{}' is not permitted", keyword);
  }
  std::vector<json::value> parts{as_list(member(schema, "anyOf")).begin(), as_list(member(schema, "anyOf")).end()};
  if (member(schema, "type") == "array") parts.push_back(member(schema, "items"));
  if (member(schema, "type") == "object") {
    if (++depth > 5 || member(schema, "additionalProperties") != false) return "an object is open, or too deep";
    for (const auto& [name, part] : member(schema, "properties").as_object()) {
      if (!contains(as_list(member(schema, "required")), json::value(name))) return "a property is not required";
      parts.push_back(part);
    }
  }
  for (const json::value& part : parts) {
    if (std::string fault = strictness_fault(part, depth); !fault.empty()) return fault;
  }
  return "";
}

std::string anthropic_fault(const HttpRequest& request, const json::value& body) {
  if (request.target != "/v1/messages" || request.headers.contains("anthropic-beta"))
    return "wrong route or beta header";
  if (!request.headers.contains("anthropic-version") || !member(body, "max_tokens").is_number())
    return "a version and max_tokens are required";
  if (!member(body, "temperature").is_null() || !member(body, "output_format").is_null()) return "a retired field";
  return member(as_list(member(body, "messages")).front(), "role") == "user" ? ""
                                                                             : "the first message must be the user's";
}

std::string chat_fault(Provider provider, const HttpRequest& request, const json::value& body) {
  const json::value& format = member(member(body, "response_format"), "json_schema");
  const bool has_new_limit = member(body, "max_completion_tokens").is_number();
  const bool shows_form =
      string_in(member(as_list(member(body, "messages")).front(), "content")).find("{\"") != std::string::npos;
  if (request.target != "/v1/chat/completions" || string_in(member(format, "name")).empty())
    return "wrong route, or no schema name";
  if (provider == Provider::openai && (!has_new_limit || member(body, "max_tokens").is_number()))
    return "use max_completion_tokens";
  if (provider == Provider::openai && member(body, "model") == "gpt-5" && !member(body, "temperature").is_null())
    return "unsupported_value: temperature";
  if (provider == Provider::cerebras && serial::text_of(member(format, "schema")).size() > 5000)
    return "the schema is too long";
  if (member(format, "strict") != (provider != Provider::sambanova)) return "wrong strictness";
  if (provider == Provider::ollama && (has_new_limit || member(body, "temperature").is_null()))
    return "it would run unbounded, at temperature 1";
  return provider >= Provider::sambanova && !shows_form ? "the model never sees the schema" : "";
}

}  // namespace

MockProvider::MockProvider(Provider provider, std::function<std::string(const Asked&)> answer)
    : provider_{provider},
      answer_{std::move(answer)},
      server_{[this](const HttpRequest& request) { return reply_to(request); }} {}

void MockProvider::queue(HttpReply reply) {
  const std::lock_guard lock{mutex_};
  queued_.push_back(std::move(reply));
}

HttpReply MockProvider::completion(const std::string& text, const std::string& stop) const {
  const std::string quoted = serial::text_of(json::value(text));
  if (provider_ == Provider::anthropic)
    return {
        200,
        fmt::format(
            R"({{"content": [{{"type": "thinking", "thinking": "Hm"}}, {{"type": "text", "text": {}}}], "stop_reason": "{}", "usage": {{"input_tokens": 10, "output_tokens": 5}}}})",
            quoted, stop.empty() ? "end_turn" : stop)};
  return {
      200,
      fmt::format(
          R"({{"choices": [{{"message": {{"content": {}, "refusal": null}}, "finish_reason": "{}"}}], "usage": {{"prompt_tokens": 10, "completion_tokens": 5}}}})",
          quoted, stop.empty() ? "stop" : stop)};
}

ModelSettings MockProvider::settings() const {
  ModelSettings settings;
  settings.main = {provider_, is_local(provider_) ? "" : "gpt-5", url()};
  if (!is_local(provider_) && key_is_set == 0) settings.providers[provider_].key_variable = test_key_variable;
  return settings;
}

HttpReply MockProvider::reply_to(const HttpRequest& request) {
  if (request.target == "/v1/models" && is_local(provider_)) return {200, R"({"data": [{"id": "small"}]})"};
  if (const std::lock_guard lock{mutex_}; !queued_.empty()) {
    HttpReply reply = std::move(queued_.front());
    queued_.pop_front();
    return reply;
  }
  const bool is_anthropic = provider_ == Provider::anthropic;
  const auto key = request.headers.find(is_anthropic ? "x-api-key" : "authorization");
  if (!is_local(provider_) &&
      (key == request.headers.end() || key->second != fmt::format("{}{}", is_anthropic ? "" : "Bearer ", test_key)))
    return {401, R"({"error": {"message": "wrong key"}})"};
  const json::value body = serial::parse_or_null(request.body);
  const json::value& format = is_anthropic ? member(member(body, "output_config"), "format")
                                           : member(member(body, "response_format"), "json_schema");
  std::string fault = is_anthropic ? anthropic_fault(request, body) : chat_fault(provider_, request, body);
  if (fault.empty() && !is_local(provider_)) fault = strictness_fault(member(format, "schema"), 0);
  if (!fault.empty()) return {400, serial::text_of(json::object{{"message", fault}})};
  const auto messages = as_list(member(body, "messages"));
  return completion(
      answer_({std::string{string_in(member(format, "name"))},
               std::string{string_in(is_anthropic ? member(body, "system") : member(messages.front(), "content"))},
               std::string{string_in(member(messages.back(), "content"))}, member(format, "schema")}));
}

}  // namespace noso::test
