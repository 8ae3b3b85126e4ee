#pragma once

#include "consult/claims.h"
#include "consult/pubmed.h"
#include "knowledge/knowledge.h"
#include "text/mention.h"

namespace noso::consult {

inline constexpr double largest_unsourced_ratio = 3;

// Those that a text cites as "PMID 123" or by their PubMed address.
std::vector<std::string> pmids_in(std::string_view text);
// Also a source or a citation that is only a number.
std::vector<std::string> pmids_in(const Claims& claims);
CitationCheck check_citation(const std::string& pmid, std::span<const Article> articles,
                             const knowledge::Knowledge& knowledge);

std::vector<std::string_view> sentences_of(std::string_view text);
bool speaks_of_ratio(std::string_view sentence);
// Whether some sentence of the text gives that figure as a likelihood ratio's.
bool states_ratio(std::string_view text, double ratio);

// `findings` are what the evidence's words were read as, and `disease` may be no_id.
LRSourceCheck check_ratio(const ClaimedEvidence& evidence, std::span<const text::Mention> findings, Id disease,
                          std::span<const Article> articles, const knowledge::Knowledge& knowledge);

}  // namespace noso::consult
