#pragma once

#include <functional>

#include "clinical/members.h"
#include "icd/lookup.h"
#include "llm/settings.h"

namespace noso {

enum class Setting : std::uint8_t { unknown, inpatient, outpatient };
BOOST_DESCRIBE_ENUM(Setting, unknown, inpatient, outpatient)

struct CodingOptions {
  Setting setting = Setting::unknown;  // If unknown, the note tells
  bool all_mentions = false;
  bool zero_shot = false;     // Ask the model for all codes at once
  std::string system_prompt;  // In place of the coder's own
};
BOOST_DESCRIBE_STRUCT(CodingOptions, (), (setting, all_mentions, zero_shot, system_prompt))

// `start` and `end` count Unicode code points in the note.
struct Quote {
  std::string text;
  std::size_t start = 0;
  std::size_t end = 0;
  auto operator<=>(const Quote&) const = default;
};
BOOST_DESCRIBE_STRUCT(Quote, (), (text, start, end))

struct AssignedCode {
  std::string code;
  std::string title;
  std::vector<Quote> evidence;
  std::string reason;  // Why it was assigned, or set aside
};
BOOST_DESCRIBE_STRUCT(AssignedCode, (), (code, title, evidence, reason))

struct ClinicianQuery {
  std::string code;
  std::string question;
  std::vector<std::string> choices;
};
BOOST_DESCRIBE_STRUCT(ClinicianQuery, (), (code, question, choices))

// Spelt as in the tabular list's XML.
enum class BatchKind : std::uint8_t { children, codeFirst, codeAlso, useAdditionalCode, sevenChrDef, zeroShot };
BOOST_DESCRIBE_ENUM(BatchKind, children, codeFirst, codeAlso, useAdditionalCode, sevenChrDef, zeroShot)

struct Support {
  std::string code;
  std::string text;
};
BOOST_DESCRIBE_STRUCT(Support, (), (code, text))

// One decision of a traversal.
struct CodingBatch {
  std::string node_id;
  BatchKind kind = BatchKind::children;
  std::string parent_id;  // The batch that first selected its node
  std::size_t depth = 0;
  std::vector<CodeTitle> candidates;
  std::vector<std::string> selected;
  std::string reasoning;
  std::vector<Support> evidence;  // Quotes, each for one of the selected
  std::string selector;
};
BOOST_DESCRIBE_STRUCT(CodingBatch, (),
                      (node_id, kind, parent_id, depth, candidates, selected, reasoning, evidence, selector))

// Told of each batch as it is decided, in the order of `batch_data`.
using BatchProgress = std::function<void(const std::string& batch_id, const CodingBatch&)>;

struct Coding {
  std::string id;
  std::string release;
  Setting setting = Setting::outpatient;
  std::vector<AssignedCode> codes;  // In sequence
  std::vector<AssignedCode> set_aside;
  std::vector<ClinicianQuery> queries;
  std::vector<std::string> final_nodes;  // Where the traversal ended, before the verifier
  Keyed<CodingBatch> batch_data;
  std::vector<std::string> warnings;
  std::optional<std::string> run;  // Its id in the store
  std::optional<std::string> forked_from;
  Keyed<std::string> feedback_map;  // That made this fork
  std::optional<std::string> model;
  std::optional<Usage> usage;
  bool cached = false;  // Every answer of the model came from the cache
  std::string notice = "noso is not a medical device. A qualified coder must review its codes before they are used.";
};
BOOST_DESCRIBE_STRUCT(Coding, (),
                      (id, release, setting, codes, set_aside, queries, final_nodes, batch_data, warnings, run,
                       forked_from, feedback_map, model, usage, cached, notice))

}  // namespace noso
