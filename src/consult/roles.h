#pragma once

#include "consult/result.h"
#include "knowledge/knowledge.h"

// The members of the team. Each asks its model if the session has one for it, and else takes its offline form.
namespace noso {
namespace llm {
class Session;
}
namespace consult {

// What every role can see.
struct Table {
  const Case& given;
  const Consultation& so_far;
  const knowledge::Knowledge& knowledge;
  llm::Session& session;
};

struct Intake {
  std::vector<IntakeFinding> findings;
  Complexity complexity = Complexity::standard;
};
// Findings that the reader missed, each accepted or rejected. Offline, the reader is the intake, and there are none.
Intake take_history(const Table& table);

struct DiagnosticTask {
  const CheckedClaims* earlier = nullptr;  // Its own last answer, as checked
  const Challenge* challenge = nullptr;
  bool has_literature = false;
  bool widens = false;
  bool has_news = false;  // Results have come since that answer
  std::size_t iteration = 1;
};
Claims propose_differential(const Table& table, const DiagnosticTask& task);

struct Review {
  std::vector<LiteratureFinding> findings;
  std::vector<Article> articles;
  std::vector<std::string> queries;
  std::vector<std::string> remarks;  // What was dropped, and why
  std::optional<std::string> outage;
};
// For diseases of the knowledge base: its own published figures, and with `pubmed` what abstracts say.
Review review_literature(const Table& table, std::span<const Id> diseases, PubMed* pubmed);

Challenge challenge_differential(const Table& table, const CheckedClaims& checked);

}  // namespace consult
}  // namespace noso
