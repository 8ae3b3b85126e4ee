#include <fmt/format.h>

#include "coding/guidelines.h"

namespace noso::coding {
namespace {

constexpr std::size_t most_choices = 8;

bool is_unspecified(Id entry, const Codebook& book) {
  // In "stage 1 through 4, or unspecified", more detail would change nothing.
  return std::ranges::count(book.title(entry), book.special.unspecified, &TitleWord::word) > 0 &&
         book.codes.title(entry).find("or unspecified") == std::string_view::npos;
}

std::vector<std::string> choices_beside(Id parent, Id chosen, const Codebook& book) {
  std::vector<std::string> choices;
  for (const Id child : book.codes.children(parent)) {
    if (child != chosen) choices.push_back(fmt::format("{} {}", book.codes.name(child), book.codes.title(child)));
  }
  keep_first(choices, most_choices);
  return choices;
}

// At the highest step where an unspecified code was taken beside specific ones.
std::optional<ClinicianQuery> query_for(const Claim& claim, const Note& note) {
  const Codebook& book = note.book();
  const icd::CodeSet& codes = book.codes;
  const std::string_view words = claim.evidence.empty() ? codes.title(claim.code.entry) : note.text_of(claim.place());
  if (codes.entries[claim.code.entry].level < icd::Level::category) return std::nullopt;
  if (!codes.is_leaf(claim.code.entry))
    return ClinicianQuery{codes.name(claim.code),
                          fmt::format("No code fits \"{}\" without more detail. Which is it?", words),
                          choices_beside(claim.code.entry, no_id, book)};
  if (!claim.holds() || book.is_in(book.classes.symptoms, claim.code) || book.is_in(book.classes.last, claim.code))
    return std::nullopt;
  std::optional<ClinicianQuery> query;
  for (Id step = claim.code.entry; codes.entries[step].level == icd::Level::code; step = codes.entries[step].parent) {
    const Id parent = codes.entries[step].parent;
    const std::vector<Id> siblings = codes.children(parent);
    const auto has_side = [&](Id entry) {
      return std::ranges::count(book.title(entry), book.special.right, &TitleWord::word) > 0;
    };
    if (!is_unspecified(step, book)) continue;
    if (!has_side(step) && std::ranges::count(book.title(step), book.special.left, &TitleWord::word) == 0 &&
        std::ranges::any_of(siblings, has_side))
      return ClinicianQuery{codes.name(claim.code), fmt::format("On which side is the \"{}\"?", words),
                            choices_beside(parent, step, book)};
    if (!std::ranges::all_of(siblings, [&](Id entry) { return is_unspecified(entry, book); }))
      query = {codes.name(claim.code), fmt::format("Can \"{}\" be stated more exactly?", words),
               choices_beside(parent, step, book)};
  }
  return query;
}

}  // namespace

std::vector<ClinicianQuery> queries_for(std::span<const Claim> claims, const Note& note) {
  const Codebook& book = note.book();
  std::vector<ClinicianQuery> queries;
  for (const Guideline& rule : book.guidelines) {
    if (rule.ask.empty() || !grounds_for(rule, claims, note)) continue;
    const auto about = std::ranges::find_if(claims, [&](const Claim& claim) {
      return claim.holds() && !rule.has.empty() && book.is_in(rule.has.front(), claim.code);
    });
    queries.push_back({about == claims.end() ? "" : book.codes.name(about->code), rule.ask, {}});
  }
  for (const Claim& claim : claims) {
    if (std::ranges::count(queries, book.codes.name(claim.code), &ClinicianQuery::code) > 0) continue;
    const bool lacks_detail = claim.holds() || claim.set_aside == not_billable;
    if (auto query = lacks_detail ? query_for(claim, note) : std::nullopt) queries.push_back(std::move(*query));
  }
  return queries;
}

}  // namespace noso::coding
