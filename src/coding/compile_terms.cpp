#include <fmt/format.h>

#include <unordered_map>

#include "clinical/strings.h"
#include "coding/compilation.h"

namespace noso::coding {
namespace {

constexpr std::size_t most_words = 10;

class TermCompiler {
 public:
  explicit TermCompiler(CodebookCompilation& compilation) : compilation_{compilation}, book_{compilation.book} {}

  void run() {
    add_wordings(compilation_.section("code_words")["no_condition"], {.role = TermRole::nothing});
    add_section("terms", TermRole::condition);
    add_section("substances", TermRole::substance);
    add_section("long_term_drugs", TermRole::long_term_drug);
    add_tumor_types();
    add_tumor_sites();
    add_index();
    add_tabular_list();
    choose_keys();
  }

 private:
  // Of the same words with the same job, only the first stays.
  void add(const std::string& text, Term term, const Node* written = nullptr) {
    const std::vector<PlacedWord> placed = compilation_.reader.read(text);
    if (placed.empty() || placed.size() > most_words) return;
    std::vector<Word> words;
    for (const PlacedWord& word : placed) words.push_back(word.word);
    if (placed.size() == 1) {
      term.form = placed[0].form;
      term.in_capitals = term.form != 0 && text.size() > 1 && std::ranges::none_of(text, is_lower);
    }
    if (!term.in_order) sort_unique(words);
    std::vector<Word> identity = words;
    const bool competes = term.role <= TermRole::tumor_type;
    identity.insert(identity.end(), {term.form, competes ? 0 : static_cast<Word>(term.role)});
    if (term.role == TermRole::tumor_site) identity.push_back(book_.tumor_sites[term.target].tissue);
    const auto [known, is_new] = seen_.try_emplace(hash_of(identity), book_.terms.size());
    if (!is_new) {
      settle_clash(book_.terms[known->second], term, text, written);
      return;
    }
    term.words = icd::append(book_.words, words);
    term.text = book_.codes.store(text);
    book_.terms.push_back(term);
  }

  void settle_clash(Term& known, const Term& term, const std::string& text, const Node* written) {
    if (known.role != TermRole::condition || term.role != TermRole::condition || known.source != term.source ||
        known.target == no_id)
      return;
    if (written != nullptr && known.target != term.target && book_.codes.view(known.text) == text)
      compilation_.fault(*written, fmt::format("'{}' is also a term of {}", text, book_.codes.name(known.target)));
    // An inclusion term that two categories share means something else under each heading.
    if (term.source == TermSource::inclusion_term &&
        book_.codes.category(known.target) != book_.codes.category(term.target))
      known.target = no_id;
  }

  void add_wording(std::string_view wording, Term term, const Node* written = nullptr) {
    term.in_order = wording.starts_with('=');
    for (const std::string& phrase : knowledge::spell_out(wording.substr(term.in_order ? 1 : 0)))
      add(phrase, term, written);
  }

  void add_wordings(const Node& list, const Term& term) {
    for (const std::string& wording : compilation_.texts(list)) add_wording(wording, term, &list);
  }

  void add_section(std::string_view name, TermRole role) {
    for (const Node& entry : compilation_.section(name).items) {
      const Id target = compilation_.entry(entry, entry.key);
      if (target != no_id) add_wordings(entry, {.target = target, .role = role});
    }
  }

  bool has_cells(const Node& row, std::size_t count) {
    if (row.items.size() != count)
      compilation_.fault(row, fmt::format("expected a list of wordings and {} more cells", count - 1));
    return row.items.size() == count;
  }

  void add_tumor_types() {
    for (const Node& row : compilation_.section("tumor_types").items) {
      if (!has_cells(row, 4)) continue;
      const Term term{.target = knowledge::next_id(book_.tumor_types), .role = TermRole::tumor_type};
      book_.tumor_types.push_back({compilation_.enumerator<Behavior>(row.items[1]), hash_of(row.items[2].text),
                                   compilation_.entry(row, row.items[3].text)});
      add_wording(row.key, term);
      add_wordings(row.items[0], term);
    }
  }

  void add_tumor_sites() {
    for (const Node& row : compilation_.section("tumor_sites").items) {
      if (!has_cells(row, 7)) continue;
      const std::size_t slash = row.key.find('/');
      const Term term{.target = knowledge::next_id(book_.tumor_sites), .role = TermRole::tumor_site};
      TumorSite& site = book_.tumor_sites.emplace_back();
      site.tissue = slash == std::string::npos ? 0 : hash_of(row.key.substr(0, slash));
      for (std::size_t i = 0; i < site.entries.size(); ++i)
        site.entries.at(i) = compilation_.entry(row, row.items[i + 1].text);
      if (site.tissue == 0) add_wording(row.key, term);
      add_wordings(row.items[0], term);
    }
  }

  void add_index() {
    for (const icd::IndexLine& line : book_.codes.index) {
      Term term{.target = line.entries[0], .source = TermSource::alphabetic_index};
      if (line.kind == icd::IndexKind::neoplasm_site) {
        term.role = TermRole::tumor_site;
        term.target = knowledge::next_id(book_.tumor_sites);
        book_.tumor_sites.push_back({0, line.entries});
      } else if (term.target == no_id) {
        continue;
      } else if (line.kind == icd::IndexKind::substance) {
        term.role = TermRole::substance;
        term.target = book_.codes.entries[term.target].parent;
      } else {
        term.companion = line.entries[1];
      }
      const std::string wording{book_.codes.view(line.wording)};
      // A lone word there, such as "Air" or "Boat", is a heading for coders and seldom the note's meaning.
      const bool is_bare_cause = wording.find(' ') == std::string::npos && term.role == TermRole::condition &&
                                 book_.is_in(book_.classes.last, {term.target});
      if (!is_bare_cause && std::ranges::count(wording, '/') < 8) add_wording(wording, term);
    }
  }

  // As a note would say it: without what is denied or unspecified.
  void add_title(std::string_view title, Id entry, TermSource source) {
    std::string text = essential_text(title);
    const std::string small = " " + lower(text);
    const auto says = [&](std::string_view part) { return small.find(part) != std::string::npos; };
    if (says(" other ") || says("classified elsewhere") || says("classifiable") || says(":") || says("conditions in "))
      return;
    const bool is_general = says("unspecified");
    text = text.substr(0, std::min(small.find(" without "), small.find(", not ")) - 1);
    for (const std::string_view word : {"unspecified", "Unspecified", "uncomplicated"})
      text = replace_all(std::move(text), word, "");
    // Under its heading, one word may stand for a longer name.
    if (source == TermSource::inclusion_term && !is_general && compilation_.reader.read(text).size() < 2 &&
        trim(text).size() < 11)
      return;
    if (trim(text).size() > 3) add(std::string{trim(text)}, {.target = entry, .source = source});
  }

  void add_tabular_list() {
    const icd::CodeSet& codes = book_.codes;
    std::vector<Id> entries;
    for (Id entry = 0; entry < codes.entries.size(); ++entry) {
      if (codes.entries[entry].level >= icd::Level::category && !book_.is_in(book_.classes.untitled, {entry}))
        entries.push_back(entry);
    }
    // Headings first, so that "Pain in joint" is not read as one of the leaves that add nothing to it.
    for (const Id entry : entries) add_title(std::string{codes.title(entry)}, entry, TermSource::title);
    for (const Id entry : entries) {
      for (const icd::Note& note : codes.entries[entry].notes.of(codes.notes)) {
        if (note.kind <= icd::NoteKind::inclusion_term)
          add_title(std::string{codes.view(note.text)}, entry, TermSource::inclusion_term);
      }
    }
  }

  void choose_keys() {
    std::erase_if(book_.terms, [](const Term& term) { return term.target == no_id && term.role != TermRole::nothing; });
    std::unordered_map<Word, std::size_t> uses;
    for (const Word word : book_.words) ++uses[word];
    for (Term& term : book_.terms)
      term.key = std::ranges::min(term.words.of(book_.words), {}, [&](Word word) { return uses[word]; });
    std::ranges::stable_sort(book_.terms, {}, &Term::key);
  }

  CodebookCompilation& compilation_;
  Codebook& book_;
  std::unordered_map<Word, std::size_t> seen_;
};

}  // namespace

void compile_terms(CodebookCompilation& compilation) { TermCompiler{compilation}.run(); }

}  // namespace noso::coding
