#include "evaluation/judge.h"

#include "llm/session.h"

namespace noso::evaluation {
namespace {

enum class Quality : std::uint8_t { none, poor, fair, good, excellent };
BOOST_DESCRIBE_ENUM(Quality, none, poor, fair, good, excellent)

struct Judgement {
  std::string explanation;
  Quality grade = Quality::none;
};
BOOST_DESCRIBE_STRUCT(Judgement, (), (explanation, grade))

}  // namespace

double judge_reasoning(std::string_view case_text, std::string_view reasoning, const Models& models) {
  const Judgement judgement =
      llm::Session{models}.ask(AgentRole::judge, llm::as_data("case", case_text) + llm::as_data("reasoning", reasoning),
                               llm::Form<Judgement>{}.at_most("explanation", 300));
  return static_cast<double>(judgement.grade) / static_cast<double>(Quality::excellent);
}

}  // namespace noso::evaluation
