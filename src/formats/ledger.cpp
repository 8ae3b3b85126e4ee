#include "formats/ledger.h"

#include "clinical/limits.h"
#include "clinical/strings.h"
#include "words/tokens.h"

namespace noso::formats {
namespace {

constexpr std::string_view withdrawn = "withdrawn by the laboratory";

}  // namespace

Standing standing_from(std::string_view status) {
  const std::string word = words::name_key(status);
  const auto is = [&](std::initializer_list<std::string_view> choices) { return contains(choices, word); };
  if (is({"w", "d", "x", "enteredinerror", "inerror", "error", "cancelled", "canceled", "deleted", "withdrawn", "void",
          "voided", "rejected", "invalid", "retracted", "wrongpatient"}))
    return Standing::withdrawn;
  // A table may say why: "Cancelled - hemolyzed", "Specimen rejected".
  for (const char* part : {"cancel", "reject", "withdrawn", "deleted", "inerror", "wrongpatient"}) {
    if (word.find(part) != std::string::npos) return Standing::withdrawn;
  }
  if (is({"i", "n", "o", "registered", "pending", "ordered", "inprogress", "notdone"})) return Standing::pending;
  // "Preliminary result", "Edited Result - FINAL".
  const auto starts = [&](std::initializer_list<std::string_view> choices) {
    return std::ranges::any_of(choices, [&](std::string_view choice) { return word.starts_with(choice); });
  };
  if (is({"p", "r", "s"}) || starts({"prelim", "partial", "provisional"})) return Standing::preliminary;
  const bool is_corrected = is({"c", "a"}) || starts({"corrected", "correction", "amended", "edited", "modified"});
  return is_corrected ? Standing::corrected : Standing::final;
}

void Ledger::add(LabEntry entry, Standing standing, const std::string& key, std::size_t batch) {
  if (standing == Standing::withdrawn) entry.refusal = withdrawn;
  if (standing == Standing::pending) entry.refusal = "no result yet";
  if (standing == Standing::preliminary) entry.remark = "preliminary";
  std::vector<std::size_t>& earlier = by_key_[key];
  limits::check_count(earlier.size() + 1, limits::repeats, "results of one test in one order or at one time");
  // One order may hold a timed series, of which a correction means the one of its time.
  const bool time_is_known =
      std::ranges::any_of(earlier, [&](std::size_t at) { return lines_[at].entry.collected_at == entry.collected_at; });
  for (const std::size_t at : earlier) {
    Line& old = lines_[at];
    const bool same_time = old.entry.collected_at == entry.collected_at;
    const bool revises = standing >= Standing::corrected && (same_time || !time_is_known);
    if (!old.entry.refusal.empty() || standing == Standing::pending) continue;
    if (revises && (standing != old.standing || old.batch != batch)) {
      old.entry.refusal = standing == Standing::withdrawn ? withdrawn : "replaced by a correction";
    } else if (same_time && standing < old.standing) {
      entry.refusal = old.standing == Standing::corrected ? "replaced by a correction" : "replaced by the final result";
    } else if (same_time && (old.batch != batch || standing > old.standing)) {
      old.entry.refusal = "sent again later";
    }
  }
  not_withdrawn_.insert(key);
  earlier.push_back(lines_.size());
  lines_.push_back({std::move(entry), standing, batch});
}

void Ledger::withdraw_all(const std::string& key_start) {
  for (auto at = not_withdrawn_.lower_bound(key_start); at != not_withdrawn_.end() && at->starts_with(key_start);
       at = not_withdrawn_.erase(at)) {
    for (const std::size_t line : by_key_[*at]) lines_[line].entry.refusal = withdrawn;
  }
}

void Ledger::confirm(const std::string& key) {
  for (const std::size_t line : by_key_[key]) lines_[line].entry.remark.clear();
}

std::vector<LabEntry> Ledger::take() {
  std::vector<LabEntry> entries;
  entries.reserve(lines_.size());
  for (Line& line : lines_) entries.push_back(std::move(line.entry));
  return entries;
}

}  // namespace noso::formats
