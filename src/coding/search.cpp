#include "coding/search.h"

#include "clinical/strings.h"

namespace noso::coding {

std::vector<CodeHit> search_codes(std::string_view query, std::size_t most, const Codebook& book) {
  const icd::CodeSet& codes = book.codes;
  std::vector<Word> wanted = WordReader{book.rules}.words_of(query);
  const auto is_filler = [&](Word word) { return contains(book.special.fillers, word); };
  if (!std::ranges::all_of(wanted, is_filler)) std::erase_if(wanted, is_filler);
  std::vector<std::tuple<std::size_t, Id, std::string_view>> found;
  if (const auto code = codes.parse(query)) found.emplace_back(0, code->entry, codes.title(code->entry));
  for (const Term& term : book.terms) {
    const auto words = term.words.of(book.words);
    const bool names_code = term.role == TermRole::condition || term.role >= TermRole::substance;
    if (!names_code || wanted.empty() || term.source == TermSource::title) continue;
    if (std::ranges::all_of(wanted, [&](Word word) { return contains(words, word); }))
      found.emplace_back(2 * words.size(), term.target, codes.view(term.text));
  }
  for (Id entry = 0; entry < codes.entries.size() && !wanted.empty(); ++entry) {
    const auto title = book.title(entry);
    const auto has = [&](Word word) { return std::ranges::count(title, word, &TitleWord::word) > 0; };
    const auto demands = static_cast<std::size_t>(
        std::ranges::count_if(title, [](const TitleWord& word) { return word.need <= Need::with; }));
    if (codes.entries[entry].level >= icd::Level::category && std::ranges::all_of(wanted, has))
      found.emplace_back((2 * std::max(demands, wanted.size())) + 1, entry, codes.title(entry));
  }
  std::ranges::sort(found);
  std::vector<CodeHit> hits;
  for (const auto& [rank, entry, matched] : found) {
    if (hits.size() == most) break;
    if (std::ranges::count(hits, codes.name(entry), &CodeHit::code) == 0)
      hits.push_back({std::string{codes.name(entry)}, std::string{codes.title(entry)}, codes.is_billable({entry}),
                      std::string{matched}});
  }
  return hits;
}

}  // namespace noso::coding
