#pragma once

#include <future>
#include <mutex>

#include "llm/models.h"
#include "serial/from_json.h"
#include "serial/schema.h"

namespace noso::llm {

// The form of an answer: a described type, with what this question allows in it.
template <class Answer>
struct Form {
  boost::json::object schema = serial::schema_of<Answer>();

  Form& one_of(std::string_view path, const std::vector<std::string>& choices) {
    boost::json::object& part = serial::part_of(schema, path);
    boost::json::array& listed = (part.contains("items") ? part["items"].as_object() : part)["enum"].emplace_array();
    for (const std::string& choice : choices) listed.emplace_back(choice);
    return *this;
  }
  // Items or characters. Only local servers enforce it, where it keeps a small model from running on.
  Form& at_most(std::string_view path, std::size_t count) {
    boost::json::object& part = serial::part_of(schema, path);
    part[part.contains("items") ? "maxItems" : "maxLength"] = count;
    return *this;
  }
  Form& at_least_one(std::string_view path) {
    serial::part_of(schema, path)["minItems"] = 1;
    return *this;
  }
};

enum class Caching : std::uint8_t { used, bypassed };

// The questions of one run. One that is asked twice is answered once, even from two threads.
class Session {
 public:
  explicit Session(const Models& models, Caching caching = Caching::used) : models_{&models}, caching_{caching} {}

  [[nodiscard]] const Models& models() const { return *models_; }
  [[nodiscard]] bool uses(AgentRole role) const { return models_->uses(role); }
  // "openai:gpt-5", or "none".
  [[nodiscard]] std::string label(AgentRole role) const { return label_of(models_->choice_for(role)); }
  [[nodiscard]] Usage usage() const;

  // With no `system` prompt, the role's own. A reply that breaks the form is sent back once for repair.
  // Throws ModelError if it still does, or for any other failure; only an answer is ever cached.
  template <class Answer>
  Answer ask(AgentRole role, const std::string& question, const Form<Answer>& form, const std::string& system = "") {
    Answer answer;
    serial::from_json(ask_json(role, system, question, form.schema), answer);
    return answer;
  }

 private:
  boost::json::value ask_json(AgentRole role, const std::string& system, const std::string& question,
                              boost::json::object schema);
  std::string answer_to(AgentRole role, Conversation conversation, const std::string& key, Usage& usage) const;

  const Models* models_;
  Caching caching_;
  mutable std::mutex mutex_;
  std::map<std::string, std::shared_future<std::string>> answers_;
  Usage usage_;
};

}  // namespace noso::llm
