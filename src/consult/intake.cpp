#include <fmt/format.h>

#include "clinical/strings.h"
#include "consult/briefs.h"
#include "consult/roles.h"
#include "inference/case_facts.h"
#include "llm/session.h"
#include "text/context.h"

namespace noso::consult {
namespace {

struct Noticed {
  std::string quote;
  std::string finding;
  bool present = true;
};
BOOST_DESCRIBE_STRUCT(Noticed, (), (quote, finding, present))

struct IntakeAnswer {
  std::vector<Noticed> missed_findings;
  Complexity complexity = Complexity::standard;
};
BOOST_DESCRIBE_STRUCT(IntakeAnswer, (), (missed_findings, complexity))

// Of the quote's last word, where the case first has it; none if it is not there.
std::optional<text::Mark> context_of(const std::string& quote, const Table& table) {
  for (const Passage& passage : passages_of(table.given)) {
    const std::size_t at = lower(passage.text).find(quote);
    if (at == std::string::npos) continue;
    text::MarkedText text = text::mark_up(passage, table.knowledge.language);
    text::mark_context(text, table.knowledge.language);
    const auto end = std::ranges::lower_bound(text.tokens, at + quote.size(), {}, &words::Token::begin);
    if (end != text.tokens.begin()) return text.marks[static_cast<std::size_t>(end - text.tokens.begin()) - 1];
  }
  return std::nullopt;
}

IntakeFinding judge(const Noticed& noticed, const inference::CaseFacts& facts, const Table& table) {
  IntakeFinding one{noticed.finding, noticed.present ? Status::present : Status::absent, noticed.quote};
  const auto rejected = [&](std::string_view why) {
    return IntakeFinding{one.finding, one.status, one.quote, std::string{why}};
  };
  std::string quote = lower(trim(noticed.quote));
  while (quote.ends_with('.')) quote.pop_back();
  const auto mark = std::ranges::count_if(quote, is_letter) < 3 ? std::nullopt : context_of(quote, table);
  if (!mark) return rejected("its quote is not in the case");
  if (mark->person != text::Person::patient || mark->hypothetical)
    return rejected("its quote is not about the patient");
  if (noticed.present && mark->status == Status::absent) return rejected("the case denies it");
  const inference::CaseFacts said{noticed.finding, table.knowledge};
  if (said.reading.findings.empty()) return rejected("the knowledge base has no such finding");
  const Finding& read = said.reading.findings.front();
  const Id id = table.knowledge.finding_names.find(read.finding);
  if (read.status == Status::absent) one.status = Status::absent;
  one.finding = read.finding;
  if (table.knowledge.findings[id].is_condition || !table.knowledge.findings[id].analytes.empty())
    return rejected("diagnoses and measurements are for the engine to read");
  if (facts.picture.statuses[id]) return rejected("the engine has read it already");
  if (std::ranges::any_of(facts.reading.findings,
                          [&](const Finding& own) { return lower(own.text).find(quote) != std::string::npos; }))
    return rejected("the engine reads those words as another finding");
  return one;
}

}  // namespace

Intake take_history(const Table& table) {
  if (!table.session.uses(AgentRole::intake)) return {};
  std::vector<std::string> seen;
  for (const Finding& finding : table.so_far.findings)
    add_once(seen, (finding.status == Status::absent ? "no " : "") + finding.finding);
  const IntakeAnswer answer = table.session.ask(
      AgentRole::intake, llm::as_data("case", case_text(table.given)) + llm::as_data("findings_seen", join(seen)),
      llm::Form<IntakeAnswer>{}.at_most("missed_findings", 6));
  const inference::CaseFacts facts{table.given, UnitSystem::unknown, table.knowledge};
  Intake intake{{}, answer.complexity};
  for (const Noticed& noticed : answer.missed_findings) {
    IntakeFinding one = judge(noticed, facts, table);
    const auto is_same = [&](const IntakeFinding& other) {
      return other.finding == one.finding && (one.rejection || !other.rejection);
    };
    if (std::ranges::none_of(intake.findings, is_same)) intake.findings.push_back(std::move(one));
  }
  return intake;
}

}  // namespace noso::consult
