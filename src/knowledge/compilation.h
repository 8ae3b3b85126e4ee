#pragma once

#include <initializer_list>

#include "clinical/enum_names.h"
#include "knowledge/compile.h"

namespace noso::knowledge {

struct WrittenWording {
  std::string text;
  Id target = no_id;
  WordingRole role = WordingRole::finding;
  const Node* place = nullptr;
};

// The state that the passes of `compile` share, with checked readers of YAML values.
class Compilation {
 public:
  explicit Compilation(const Source& source) : source_{&source} {}

  Knowledge knowledge;
  std::vector<Fault> faults;
  NameIndex conditions;  // Keys of diseases and families, into findings
  std::vector<WrittenWording> wordings;

  [[nodiscard]] const Node& section(std::string_view name) const { return source_->sections[name]; }
  [[nodiscard]] std::string place_of(const Node& node) const { return source_->place_of(node); }
  void fault(const Node& at, std::string message);

  void check_keys(const Node& entry, std::initializer_list<std::string_view> required,
                  std::initializer_list<std::string_view> optional);
  std::string text(const Node& node);
  std::vector<std::string> texts(const Node& node);
  std::optional<double> number(const Node& node, double least = -1e300, double most = 1e300);
  bool flag(const Node& node);
  Limits limits(const Node& node);
  // Years, from "40" or with a unit: "3d", "2w", "6m", "12y".
  std::optional<double> age(const Node& at, std::string_view written);
  Id resolve(const Node& at, std::string_view name, const NameIndex& index, std::string_view what);
  std::vector<Id> resolve_all(const Node& list, const NameIndex& index, std::string_view what);
  Expression expression(const Node& node);
  // The position of the node's text among `names`.
  std::optional<std::size_t> choice(const Node& node, const std::vector<std::string>& names);
  // The value for one of very_common, common, uncommon, rare and very_rare.
  double band(const Node& node, const std::array<double, 5>& values);

  template <class Enum>
  Enum enumerator(const Node& node) {
    return static_cast<Enum>(choice(node, enum_names<Enum>()).value_or(0));
  }

 private:
  const Source* source_;
};

// The passes, in the order in which they run.
void compile_tests(Compilation& compilation);
void compile_analytes(Compilation& compilation);
void compile_findings(Compilation& compilation);
void compile_diseases(Compilation& compilation);
void compile_links(Compilation& compilation);
void compile_occurrences(Compilation& compilation);
void compile_formulas(Compilation& compilation);
void compile_risk_models(Compilation& compilation);
void compile_workup(Compilation& compilation);
void compile_lexicon(Compilation& compilation);
void compile_wordings(Compilation& compilation);
void compile_overlaps(Compilation& compilation);

}  // namespace noso::knowledge
