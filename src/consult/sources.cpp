#include "consult/sources.h"

#include <cmath>

#include "clinical/strings.h"

namespace noso::consult {
namespace {

using knowledge::Knowledge;

std::vector<std::string> pmids_of_source(std::string_view source) {
  source = trim(source);
  return source.size() > 4 && std::ranges::all_of(source, is_digit) ? std::vector{std::string{source}}
                                                                    : pmids_in(source);
}

// The published figures for a finding in a disease.
std::optional<std::pair<double, std::string>> curated_ratio(const text::Mention& mention, Id disease,
                                                            const Knowledge& knowledge) {
  for (const Id id : knowledge.findings[mention.finding].links) {
    const knowledge::Link& link = knowledge.links[id];
    if (link.disease != disease || link.published == no_id) continue;
    const knowledge::Published& figures = knowledge.published[link.published];
    if (const auto ratio = mention.status == Status::absent ? figures.lr_negative : figures.lr_positive)
      return std::pair{*ratio, figures.citation()};
  }
  return std::nullopt;
}

}  // namespace

std::vector<std::string> pmids_in(std::string_view text) {
  std::vector<std::string> pmids;
  bool is_open = false;
  for (const words::Token& token :
       words::tokenize(replace_all(replace_all(lower(text), "pmid", "pmid "), ",", " , "))) {
    const bool is_id = token.text.size() > 4 && std::ranges::all_of(token.text, is_digit);
    if (is_open && is_id) add_once(pmids, token.text);
    constexpr auto bridges = std::to_array<std::string_view>({"s", "and", "id", "ncbi", "nlm", "nih", "gov"});
    is_open = token.text == "pmid" || token.text == "pubmed" ||
              (is_open && (is_id || token.kind == words::TokenKind::mark || contains(bridges, token.text)));
  }
  return pmids;
}

std::vector<std::string> pmids_in(const Claims& claims) {
  std::vector<std::string> all;
  const auto add = [&](const std::string& text) {
    for (const std::string& pmid : pmids_of_source(text)) add_once(all, pmid);
  };
  for (const ClaimedDisease& disease : claims.differential) {
    add(disease.disease);
    for (const ClaimedEvidence& evidence : disease.evidence) {
      add(evidence.finding);
      add(evidence.source);
    }
  }
  for (const auto* texts : {&claims.citations, &claims.recommended_tests, &claims.knowledge_gaps})
    std::ranges::for_each(*texts, add);
  add(claims.summary);
  return all;
}

CitationCheck check_citation(const std::string& pmid, std::span<const Article> articles, const Knowledge& knowledge) {
  const auto article = std::ranges::find(articles, pmid, &Article::pmid);
  if (article != articles.end())
    return {pmid, article->is_retracted ? CitationStatus::retracted : CitationStatus::retrieved};
  const bool is_known = std::ranges::count(knowledge.published, "PMID:" + pmid, &knowledge::Published::source) > 0;
  return {pmid, is_known ? CitationStatus::in_knowledge : CitationStatus::not_retrieved};
}

std::vector<std::string_view> sentences_of(std::string_view text) {
  std::vector<std::string_view> sentences;
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool ends_sentence = text.substr(at, 2) == ". " && at + 2 < text.size() && is_upper(text[at + 2]);
    if (at + 1 < text.size() && !ends_sentence) continue;
    sentences.push_back(trim(text.substr(start, at + 1 - start)));
    start = at + 1;
  }
  return sentences;
}

bool speaks_of_ratio(std::string_view sentence) {
  return std::ranges::any_of(words::tokenize(sentence), [](const words::Token& token) {
    return contains(std::array{"likelihood", "lr", "lrs", "plr", "nlr"}, token.text);
  });
}

bool states_ratio(std::string_view text, double ratio) {
  return std::ranges::any_of(sentences_of(text), [&](std::string_view sentence) {
    const std::vector<words::Token> tokens = words::tokenize(sentence);
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      const bool is_share = at + 1 < tokens.size() && tokens[at + 1].text == "%";
      if (!is_share && std::abs(to_number(tokens[at].text).value_or(-1) - ratio) <= 0.01 * ratio)
        return speaks_of_ratio(sentence);
    }
    return false;
  });
}

LRSourceCheck check_ratio(const ClaimedEvidence& evidence, std::span<const text::Mention> findings, Id disease,
                          std::span<const Article> articles, const Knowledge& knowledge) {
  const double claimed = evidence.likelihood_ratio.value_or(1);
  LRSourceCheck check{.finding = evidence.finding, .lr_value = claimed, .claimed_value = claimed};
  for (const std::string& pmid : pmids_of_source(evidence.source)) {
    const auto article = std::ranges::find(articles, pmid, &Article::pmid);
    if (article == articles.end() || article->is_retracted || !states_ratio(article->abstract, claimed)) continue;
    check.source = RatioSource::literature;
    check.citation = "PMID:" + pmid;
    return check;
  }
  double lowest = 1 / largest_unsourced_ratio;
  double highest = largest_unsourced_ratio;
  for (const text::Mention& mention : findings) {
    const auto curated = mention.fit == text::Fit::whole ? curated_ratio(mention, disease, knowledge) : std::nullopt;
    if (!curated || (curated->first > 1) != (claimed > 1)) continue;
    // A published figure vouches for any that is no stronger.
    lowest = std::min(1.0, curated->first);
    highest = std::max(1.0, curated->first);
    check.source = RatioSource::curated;
    check.citation = curated->second;
  }
  check.lr_value = std::clamp(claimed, lowest, highest);
  check.capped = std::abs(check.lr_value - claimed) > 0.05 * check.lr_value ||
                 (check.source != RatioSource::curated && check.lr_value != claimed);
  return check;
}

}  // namespace noso::consult
