#include "coding/model_selector.h"

#include <fmt/format.h>

#include "clinical/strings.h"

namespace noso::coding {
namespace {

struct Pick {
  std::string code;
  std::string quote;
};
BOOST_DESCRIBE_STRUCT(Pick, (), (code, quote))

struct Picks {
  std::string explanation;
  std::vector<Pick> selected;
};
BOOST_DESCRIBE_STRUCT(Picks, (), (explanation, selected))

std::string step_of(const Question& question, const icd::CodeSet& codes) {
  constexpr std::array asks{
      "Which of these parts of {} {} apply?", "{} {} says to code first any of these. Which apply?",
      "{} {} says to code also any of these. Which apply?",
      "{} {} says to use an additional code for any of these. Which apply?", "Which 7th character of {} {} applies?"};
  if (question.entry == 0) return "Which of these chapters apply?";
  return fmt::format(fmt::runtime(asks.at(static_cast<std::size_t>(question.kind))), codes.name(question.entry),
                     codes.title(question.entry));
}

// A title such as "Other diseases of esophagus" says too little alone.
std::string candidate_line(Code code, const icd::CodeSet& codes) {
  std::vector<std::string> included;
  for (const icd::Note& note : codes.entries[code.entry].notes.of(codes.notes)) {
    if (note.kind <= icd::NoteKind::inclusion_term && code.seventh == 0)
      included.push_back(start_of(codes.view(note.text), 60));
  }
  keep_first(included, 2);
  return fmt::format("{}: {}{}\n", codes.name(code), codes.title(code),
                     included.empty() ? "" : " [" + join(included, "; ") + "]");
}

}  // namespace

ModelSelector::ModelSelector(std::string_view note, const CodingOptions& options, const icd::CodeSet& codes,
                             llm::Session& session, Feedback feedback)
    : opening_{fmt::format(
          "{}Setting: {}. Release: {}.{}\n", llm::as_data("note", note), name_of(options.setting), codes.release,
          options.all_mentions ? " Code every condition that the patient has or had, symptoms included." : "")},
      system_prompt_{options.system_prompt},
      codes_{&codes},
      session_{&session},
      feedback_{std::move(feedback)} {}

std::string ModelSelector::review_of(std::string_view batch_id) const {
  std::string review;
  for (const auto& [id, words] : feedback_.by_batch) {
    const auto earlier = std::ranges::find(*feedback_.decided, id, &Keyed<CodingBatch>::value_type::first);
    if (id == batch_id && earlier != feedback_.decided->end())
      review += fmt::format("\nYou selected [{}] at this step.", join(earlier->second.selected));
    review +=
        fmt::format("\nFeedback from the reviewer on {}: {}", id == batch_id ? "this step" : "the step " + id, words);
  }
  return review;
}

Selection ModelSelector::select(const Question& question) const {
  std::string text = opening_ + step_of(question, *codes_) + "\n";
  std::vector<std::string> names;
  for (const Code candidate : question.candidates) {
    names.push_back(codes_->name(candidate));
    text += candidate_line(candidate, *codes_);
  }
  llm::Form<Picks> form;
  form.one_of("selected.code", names)
      .at_most("explanation", 300)
      .at_most("selected", std::min<std::size_t>(names.size(), 12));
  const Picks picks = session_->ask(AgentRole::coder, text + review_of(question.batch_id), form, system_prompt_);
  Selection selection{{}, picks.explanation, {}, std::string{model_selector}};
  for (const Pick& pick : picks.selected) {
    add_once(selection.selected,
             question.candidates.at(static_cast<std::size_t>(std::ranges::find(names, pick.code) - names.begin())));
    selection.evidence.push_back({pick.code, pick.quote});
  }
  return selection;
}

CodingBatch ModelSelector::select_at_once() const {
  llm::Form<Picks> form;
  form.at_most("explanation", 400).at_most("selected", 25).at_most("selected.code", 8);
  const Picks picks =
      session_->ask(AgentRole::coder, opening_ + review_of(zero_shot_batch), form,
                    system_prompt_.empty() ? session_->models().prompts().text("coder_zero_shot.md") : system_prompt_);
  CodingBatch batch{.node_id = "ROOT",
                    .kind = BatchKind::zeroShot,
                    .reasoning = picks.explanation,
                    .selector = std::string{model_selector}};
  for (const Pick& pick : picks.selected) {
    const auto code = codes_->parse(trim(pick.code));
    const std::string name = code ? codes_->name(*code) : pick.code;
    if (code && !contains(batch.selected, name)) batch.candidates.push_back(icd::titled(*code, *codes_));
    add_once(batch.selected, name);
    batch.evidence.push_back({name, pick.quote});
  }
  return batch;
}

}  // namespace noso::coding
