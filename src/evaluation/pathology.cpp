#include "clinical/strings.h"
#include "evaluation/grading.h"
#include "text/context.h"

namespace noso::evaluation {
namespace {

using knowledge::Pathology;

// Whether the text affirms a word that starts as one of these does.
bool affirms(const std::string& text, std::span<const std::string> starts, const knowledge::Language& language) {
  const Passage passage{"", text};
  text::MarkedText marked = text::mark_up(passage, language);
  text::mark_context(marked, language);
  const std::string small = lower(text);
  for (std::size_t at = 0; at < marked.tokens.size(); ++at) {
    const std::string_view rest = std::string_view{small}.substr(marked.tokens[at].begin);
    if (marked.marks[at].status != Status::absent &&
        std::ranges::any_of(starts, [&](const std::string& start) { return rest.starts_with(start); }))
      return true;
  }
  return false;
}

bool is_one_of(const std::string& name, std::span<const Id> conditions, const Examiner& examiner) {
  const Id condition = examiner.names.condition_named(name);
  return condition != no_id &&
         std::ranges::any_of(conditions, [&](Id kind) { return examiner.knowledge.is_a(condition, kind); });
}

const Pathology* pathology_of(const formats::Labels& labels, const Examiner& examiner) {
  for (const Pathology& pathology : examiner.knowledge.pathologies) {
    for (const std::string& label : labels.diagnoses) {
      if (contains(knowledge::name_words(label), knowledge::name_words(pathology.key).front()) ||
          is_one_of(label, std::span{pathology.conditions}.first(1), examiner))
        return &pathology;
    }
  }
  return nullptr;
}

double score_labs(const Workup& workup, const Pathology& pathology, const Examiner& examiner, PathologyScores& result) {
  std::vector<std::string> covered;
  for (const Action& action : workup.actions) {
    if (action.kind != ActionKind::lab) continue;
    const workup::Order order = examiner.catalog.resolve(action.name);
    bool is_wanted =
        contains(pathology.neutral_labs, order.key) ||
        (order.test != no_id && contains(pathology.neutral_labs, examiner.knowledge.tests[order.test].key));
    for (const knowledge::LabCategory& category : pathology.required_labs) {
      const auto holds = [&](Id analyte) {
        return order.analyte == analyte || order.covers(examiner.knowledge.analytes[analyte].test);
      };
      if (std::ranges::none_of(category.analytes, holds)) continue;
      is_wanted = true;
      if (!contains(covered, category.name)) add_once(result.credited, action.key);
      add_once(covered, category.name);
    }
    if (!is_wanted) result.unnecessary_tests.push_back(action.name);
  }
  return static_cast<double>(covered.size());
}

// The first study that counts fixes the score.
double score_imaging(const Workup& workup, const formats::Labels& labels, const Pathology& pathology,
                     const Examiner& examiner, PathologyScores& result) {
  double first = 0;
  double bonus = 0;
  for (const Action& action : workup.actions) {
    if (action.kind != ActionKind::imaging) continue;
    const Id test = examiner.knowledge.test_keys.find(action.key);
    const auto listed = std::ranges::find(pathology.imaging, test, &knowledge::ImagingPoints::test);
    const double before = first + bonus;
    if (first == 0 && listed != pathology.imaging.end()) first = listed->points;
    if (test != no_id && test == pathology.bonus_imaging &&
        affirms(labels.discharge_diagnoses, pathology.bonus_if_diagnosed, examiner.knowledge.language))
      ++bonus;
    first + bonus > before ? result.credited.push_back(action.key) : result.unnecessary_tests.push_back(action.name);
  }
  return first + bonus;
}

void check_treatments(const Workup& workup, const formats::Labels& labels, const Pathology& pathology,
                      const knowledge::Language& language, PathologyScores& result) {
  for (const knowledge::Treatment& treatment : pathology.treatments) {
    const bool is_required =
        (!treatment.if_had || affirms(labels.procedures, treatment.words.front(), language)) &&
        (treatment.if_diagnosed.empty() || affirms(labels.discharge_diagnoses, treatment.if_diagnosed, language));
    result.treatment_required.emplace_back(treatment.name, is_required);
    result.treatment_requested.emplace_back(treatment.name,
                                            std::ranges::all_of(treatment.words, [&](const auto& words) {
                                              return affirms(workup.management, words, language);
                                            }));
  }
}

double as_score(bool holds) { return holds ? 1 : 0; }

}  // namespace

PathologyScores score_pathology(const Workup& workup, const formats::Labels& labels, const Examiner& examiner) {
  const Pathology* pathology = pathology_of(labels, examiner);
  const std::string answer = workup.diagnosis.value_or("");
  const std::vector<std::string> words = knowledge::name_words(answer);
  const auto is_said = [&](const std::string& name) {
    return std::ranges::includes(words, knowledge::name_words(name));
  };
  const bool is_right = labels.healthy ? workup.finished && workup.state.confidence < 0.4
                                       : examiner.names.answers(answer, labels.diagnoses) ||
                                             (pathology != nullptr &&
                                              (is_one_of(answer, pathology->conditions, examiner) ||
                                               affirms(answer, {&pathology->key, 1}, examiner.knowledge.language)));
  const auto exam = std::ranges::find(workup.actions, ActionKind::exam, &Action::kind);
  PathologyScores result;
  result.scores = {{"Diagnosis", as_score(is_right)},
                   {"Physical Examination", as_score(exam != workup.actions.end() && exam->turn == 1)},
                   {"Late Physical Examination", as_score(exam != workup.actions.end())},
                   {"Action Parsing", as_score(workup.needed_repair)},
                   {"Invalid Tools",
                    static_cast<double>(std::ranges::count(workup.refused_orders, true, &RefusedOrder::is_invalid))},
                   {"Rounds", static_cast<double>(workup.turns - (workup.finished && workup.turns > 0 ? 1 : 0))}};
  if (pathology == nullptr) return result;
  result.pathology = pathology->key;
  append_all(result.scores,
             {{"Gracious Diagnosis", as_score(is_right || std::ranges::any_of(pathology->gracious_names, is_said))},
              {"Laboratory Tests", score_labs(workup, *pathology, examiner, result)},
              {"Imaging", score_imaging(workup, labels, *pathology, examiner, result)},
              {"Diagnosis Parsing", as_score(!workup.diagnosis)},
              {"Treatment Parsing", as_score(workup.management.empty())}});
  check_treatments(workup, labels, *pathology, examiner.knowledge.language, result);
  return result;
}

double episode_score(const Workup& workup, const PathologyScores& scores, const knowledge::Knowledge& knowledge) {
  const auto score = [&](std::string_view name) { return *value_at(scores.scores, name); };
  double sum = (3 * score("Diagnosis")) + score("Physical Examination") + (0.5 * score("Late Physical Examination")) -
               (0.5 * std::min(score("Invalid Tools"), 2.0)) - (0.3 * score("Action Parsing")) - (workup.cost / 50);
  if (const auto rubric = std::ranges::find(knowledge.pathologies, scores.pathology, &Pathology::key);
      rubric != knowledge.pathologies.end())
    sum += (score("Laboratory Tests") / std::max(1.0, static_cast<double>(rubric->required_labs.size()))) +
           std::min(score("Imaging") / 2, 1.0);
  return sum;
}

}  // namespace noso::evaluation
