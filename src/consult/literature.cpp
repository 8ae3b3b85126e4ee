#include <fmt/format.h>

#include "clinical/strings.h"
#include "consult/roles.h"
#include "consult/sources.h"
#include "llm/session.h"

namespace noso::consult {
namespace {

using knowledge::Knowledge;

constexpr std::size_t most_articles = 3;  // For each disease
constexpr std::size_t most_findings = 3;

struct Extract {
  std::string pmid;
  std::string quote;
  std::string finding;
  bool supports = true;
  std::optional<double> lr_positive;
  std::optional<double> lr_negative;
};
BOOST_DESCRIBE_STRUCT(Extract, (), (pmid, quote, finding, supports, lr_positive, lr_negative))

struct Extracts {
  std::vector<Extract> findings;
};
BOOST_DESCRIBE_STRUCT(Extracts, (), (findings))

// Those of the findings that the case has come first.
std::vector<LiteratureFinding> published_for(const knowledge::Disease& disease, const Table& table) {
  std::vector<LiteratureFinding> found;
  for (const Id id : disease.links) {
    const knowledge::Link& link = table.knowledge.links[id];
    if (link.published == no_id) continue;
    const knowledge::Published& figures = table.knowledge.published[link.published];
    const knowledge::FindingEntry& finding = table.knowledge.findings[link.finding];
    const bool is_in_case = std::ranges::count(table.so_far.findings, finding.name, &Finding::finding) > 0 ||
                            std::ranges::count(table.so_far.mapped_findings, finding.name, &MappedFinding::finding) > 0;
    found.insert(is_in_case ? found.begin() : found.end(), {finding.label,
                                                            figures.citation(),
                                                            EvidenceQuality::moderate,
                                                            figures.lr_positive,
                                                            figures.lr_negative,
                                                            {disease.name}});
  }
  keep_first(found, most_findings);
  return found;
}

// Only the knowledge base's own names go into it.
std::string query_for(const knowledge::Disease& disease) {
  std::string name = disease.name.substr(0, disease.name.find(" ("));
  std::erase(name, '"');
  return fmt::format(
      R"("{}"[tiab] AND ("likelihood ratio"[tiab] OR "sensitivity and specificity"[mh]) AND hasabstract)", name);
}

LiteratureFinding finding_in(const Article& article, const std::string& description, std::string_view sentence,
                             const std::string& disease) {
  return {
      .finding_description = description,
      .source = fmt::format("PMID:{}{}", article.pmid, article.has_concern ? ", under an expression of concern" : ""),
      .quality = article.has_concern ? EvidenceQuality::low : EvidenceQuality::moderate,
      .relevant_diseases = {disease},
      .raw_text = std::string{sentence}};
}

// Offline: the sentence of each abstract that gives a ratio, or else a sensitivity.
void pick_sentences(std::span<const Article> articles, const std::string& disease, Review& review) {
  for (const Article& article : articles) {
    std::vector<std::string_view> sentences = sentences_of(article.abstract);
    std::erase_if(sentences, [](std::string_view one) {
      return std::ranges::none_of(one, is_digit) ||
             (!speaks_of_ratio(one) && lower(one).find("sensitiv") == std::string::npos);
    });
    std::ranges::stable_partition(sentences, speaks_of_ratio);
    if (!sentences.empty()) review.findings.push_back(finding_in(article, article.title, sentences.front(), disease));
  }
}

void ask_for_extracts(std::span<const Article> articles, const std::string& disease, const Table& table,
                      Review& review) {
  std::string question =
      fmt::format("Disease: {}\n\n", disease) + llm::as_data("patient", table.so_far.problem_representation);
  std::vector<std::string> pmids;
  for (const Article& article : articles) {
    pmids.push_back(article.pmid);
    question += llm::as_data(
        "abstract", fmt::format("PMID {}. {}\n{}", article.pmid, article.title, start_of(article.abstract, 3000)));
  }
  llm::Form<Extracts> form;
  form.one_of("findings.pmid", pmids).at_most("findings", most_findings).at_most("findings.quote", 400);
  for (const Extract& extract : table.session.ask(AgentRole::literature, question, form).findings) {
    const Article& article = *std::ranges::find(articles, extract.pmid, &Article::pmid);
    const std::string_view quote = trim(extract.quote);
    const std::size_t at = quote.size() < 20 ? std::string::npos : lower(article.abstract).find(lower(quote));
    if (at == std::string::npos) {
      add_once(review.remarks, fmt::format("a quote that is not in the abstract of PMID {} was dropped", article.pmid));
      continue;
    }
    LiteratureFinding& found = review.findings.emplace_back(
        finding_in(article, extract.finding, article.abstract.substr(at, quote.size()), disease));
    (extract.supports ? found.supports_disease : found.opposes_disease) = disease;
    const auto stated = [&](std::optional<double> ratio) {
      if (!ratio || states_ratio(found.raw_text, *ratio)) return ratio;
      add_once(review.remarks, fmt::format("a ratio that PMID {} does not state was dropped", article.pmid));
      return std::optional<double>{};
    };
    found.reported_lr_positive = stated(extract.lr_positive);
    found.reported_lr_negative = stated(extract.lr_negative);
  }
}

void search_for(const knowledge::Disease& disease, const Table& table, PubMed& pubmed, Review& review) {
  const Cancellation& cancellation = table.session.models().cancellation();
  std::vector<Article> articles = pubmed.fetch(
      pubmed.search(review.queries.emplace_back(query_for(disease)), most_articles, cancellation), cancellation);
  for (const Article& article : articles) {
    if (article.is_retracted)
      review.remarks.push_back(fmt::format("PMID {} is retracted, and was dropped", article.pmid));
  }
  std::erase_if(articles, [](const Article& article) { return article.is_retracted || article.abstract.empty(); });
  append_all(review.articles, articles);
  if (articles.empty()) return;
  table.session.uses(AgentRole::literature) ? ask_for_extracts(articles, disease.name, table, review)
                                            : pick_sentences(articles, disease.name, review);
}

}  // namespace

Review review_literature(const Table& table, std::span<const Id> diseases, PubMed* pubmed) {
  Review review;
  for (const Id id : diseases) {
    append_all(review.findings, published_for(table.knowledge.diseases[id], table));
    try {
      if (pubmed != nullptr && !review.outage) search_for(table.knowledge.diseases[id], table, *pubmed, review);
    } catch (const LiteratureError& error) {
      review.outage = fmt::format("PubMed was out of reach ({}), so the run went on without it", error.what());
    }
  }
  return review;
}

}  // namespace noso::consult
