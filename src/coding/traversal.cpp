#include <fmt/format.h>

#include <set>
#include <utility>

#include "clinical/enum_names.h"
#include "clinical/parallel.h"
#include "clinical/strings.h"
#include "coding/selector.h"

namespace noso::coding {
namespace {

constexpr std::array laterals{std::pair{BatchKind::codeFirst, icd::NoteKind::code_first},
                              std::pair{BatchKind::codeAlso, icd::NoteKind::code_also},
                              std::pair{BatchKind::useAdditionalCode, icd::NoteKind::use_additional_code}};

// The highest entries that the notes name whole, or their categories or sections where those are too many to choose
// among.
std::vector<Code> named_by(Id entry, icd::NoteKind kind, const icd::CodeSet& codes) {
  constexpr std::size_t most = 60;
  std::vector<Code> named;
  for (const icd::Note& note : codes.entries[entry].notes.of(codes.notes)) {
    for (const Range& range : note.kind == kind ? note.ranges.of(codes.ranges) : std::span<const Range>{}) {
      for (Id at = range.begin; at < range.end;) {
        const bool is_whole = codes.entries[at].end <= range.end &&
                              (codes.entries[at].level >= icd::Level::category || !codes.is_leaf(at));
        if (is_whole && !codes.is_within(entry, at)) named.push_back({at});
        at = is_whole ? codes.entries[at].end : at + 1;
      }
    }
  }
  sort_unique(named);
  if (named.size() <= most) return named;
  for (Code& code : named) code.entry = codes.category(code.entry);
  sort_unique(named);
  return named;
}

class Walk {
 public:
  Walk(const Selector& selector, const icd::CodeSet& codes) : selector_{selector}, codes_{codes} {}

  Traversal run(std::size_t threads, const BatchProgress& on_batch) {
    reach({0}, "", 0);
    while (!next_.empty()) {
      std::vector<std::pair<Question, CodingBatch>> wave = std::exchange(next_, {});
      std::vector<Selection> answers(wave.size());
      for_each_index(wave.size(), std::min(threads, wave.size()),
                     [&](std::size_t i) { answers[i] = selector_.select(wave[i].first); });
      for (std::size_t i = 0; i < wave.size(); ++i) {
        record(wave[i].first, std::move(wave[i].second), std::move(answers[i]));
        if (on_batch) std::apply(on_batch, traversal_.batches.back());
      }
    }
    sort_unique(traversal_.ends);
    return std::move(traversal_);
  }

 private:
  void open(Id entry, BatchKind kind, std::vector<Code> candidates, const std::string& from, std::size_t depth) {
    const std::string id = entry == 0 ? "ROOT" : fmt::format("{}|{}", codes_.name(entry), name_of(kind));
    if (candidates.empty() || !opened_.insert(id).second) return;
    next_.emplace_back(Question{id, entry, kind, std::move(candidates)},
                       CodingBatch{std::string{codes_.name(entry)}, kind, from, depth});
  }

  void reach(Code code, const std::string& from, std::size_t depth) {
    if (codes_.is_billable(code)) traversal_.ends.push_back(code);
    if (code.seventh != 0) return;
    open(code.entry, codes_.is_leaf(code.entry) ? BatchKind::sevenChrDef : BatchKind::children,
         icd::choices_under(code.entry, codes_), from, depth);
    // After a lateral jump, the notes of the headings above have not been seen yet.
    for (const Id holder : codes_.lineage(code.entry)) {
      if (!noted_.insert(holder).second) break;
      for (const auto& [kind, note] : laterals) open(holder, kind, named_by(holder, note, codes_), from, depth);
    }
  }

  void record(const Question& question, CodingBatch batch, Selection answer) {
    for (const Code candidate : question.candidates) {
      batch.candidates.push_back(icd::titled(candidate, codes_));
      if (!contains(answer.selected, candidate)) continue;
      batch.selected.push_back(batch.candidates.back().code);
      reach(candidate, question.batch_id, batch.depth + 1);
    }
    const bool descends = question.kind == BatchKind::children || question.kind == BatchKind::sevenChrDef;
    // A user who selects nothing takes the condition out, where a model has only stopped short.
    if (descends && batch.selected.empty() && question.entry != 0 && answer.selector != manual_selector)
      traversal_.ends.push_back({question.entry});
    batch.reasoning = std::move(answer.reasoning);
    batch.evidence = std::move(answer.evidence);
    batch.selector = std::move(answer.selector);
    traversal_.batches.emplace_back(question.batch_id, std::move(batch));
  }

  const Selector& selector_;
  const icd::CodeSet& codes_;
  std::set<std::string> opened_;
  std::set<Id> noted_;
  std::vector<std::pair<Question, CodingBatch>> next_;
  Traversal traversal_;
};

}  // namespace

Traversal traverse(const Selector& selector, const icd::CodeSet& codes, std::size_t threads,
                   const BatchProgress& on_batch) {
  return Walk{selector, codes}.run(thread_count(threads), on_batch);
}

}  // namespace noso::coding
