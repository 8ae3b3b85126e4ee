#include <fmt/format.h>

#include <cmath>
#include <map>

#include "knowledge/compilation.h"

namespace noso::knowledge {
namespace {

using Links = std::map<Id, Link>;  // Of one disease, by finding

Link make_link(LinkKind kind, double value) {
  Link link;
  link.kind = kind;
  link.value = static_cast<float>(value);
  return link;
}

void add_written(Compilation& compilation, const Node& at, const std::string& name, const Link& link, Links& links) {
  const Id finding = compilation.resolve(at, name, compilation.knowledge.finding_names, "finding");
  if (finding == no_id || links.try_emplace(finding, link).second) return;
  compilation.fault(at, fmt::format("'{}' is listed twice", name));
}

Links written_links(Compilation& compilation, const Node& entry) {
  Links links;
  const Node& findings = entry["findings"];
  compilation.check_keys(findings, {}, {"nearly_always", "usually", "often", "sometimes", "rarely", "against"});
  for (const auto& [band, frequency] : frequency_bands) {
    for (const Node& item : findings[band].as_list()) {
      add_written(compilation, item, item.text, make_link(LinkKind::listed, frequency), links);
    }
  }
  for (const Node& item : findings["against"].as_list()) {
    add_written(compilation, item, item.text, make_link(LinkKind::against, std::exp(-1.0)), links);
  }
  for (const Node& factor : entry["risk_factors"].items) {
    const double risk = compilation.number(factor, 0.001, 100000).value_or(1);
    add_written(compilation, factor, factor.key, make_link(LinkKind::risk_factor, risk), links);
  }
  return links;
}

Published read_published(Compilation& compilation, const Node& row) {
  compilation.check_keys(row, {"finding"},
                         {"sensitivity", "specificity", "lr_positive", "lr_negative", "source", "via"});
  Published figures{compilation.number(row["sensitivity"], 0, 1),
                    compilation.number(row["specificity"], 0, 1),
                    compilation.number(row["lr_positive"], 0.001, 1e4),
                    compilation.number(row["lr_negative"], 0, 1e3),
                    compilation.text(row["source"]),
                    compilation.text(row["via"])};
  if (figures.sensitivity && figures.specificity) {
    // A study's 100% is a small sample, and would give an infinite ratio.
    const double sensitivity = std::clamp(*figures.sensitivity, 0.01, 0.99);
    const double specificity = std::clamp(*figures.specificity, 0.01, 0.99);
    figures.lr_positive = figures.lr_positive.value_or(sensitivity / (1 - specificity));
    figures.lr_negative = figures.lr_negative.value_or((1 - sensitivity) / specificity);
  }
  if (!figures.lr_positive && !figures.lr_negative)
    compilation.fault(row, "needs a ratio, or sensitivity and specificity");
  if (figures.citation().empty()) compilation.fault(row, "published figures need a 'source' or 'via'");
  return figures;
}

void add_published(Compilation& compilation, const Node& entry, Links& links) {
  Knowledge& knowledge = compilation.knowledge;
  for (const Node& row : entry.items) {
    const Published figures = read_published(compilation, row);
    const Id finding = compilation.resolve(row, row["finding"].text, knowledge.finding_names, "finding");
    if (finding == no_id) continue;
    const double ratio = figures.lr_positive.value_or(1);
    const Link fresh = ratio > 1 && figures.sensitivity
                           ? make_link(LinkKind::listed, std::clamp(*figures.sensitivity, 0.04, 0.92))
                           : make_link(LinkKind::risk_factor, ratio);
    Link& link = links.try_emplace(finding, fresh).first->second;
    if (link.published != no_id) compilation.fault(row, fmt::format("'{}' is listed twice", row["finding"].text));
    link.published = next_id(knowledge.published);
    knowledge.published.push_back(figures);
  }
}

// A subtype shows what its parent usually shows, unless its own entry says otherwise.
void inherit(const Knowledge& knowledge, const Links& parent, Links& links) {
  for (const auto& [finding, link] : parent) {
    const Id opposite = knowledge.findings[finding].opposite;
    if (link.kind != LinkKind::listed || link.value < 0.3 || links.contains(opposite)) continue;
    links.try_emplace(finding, make_link(LinkKind::implied, link.value * 0.85));
  }
}

void imply_parents(const Knowledge& knowledge, Links& links) {
  std::map<Id, float> commonest_child;
  for (const auto& [finding, link] : links) {
    if (link.kind != LinkKind::listed && link.kind != LinkKind::implied) continue;
    for (const Id ancestor : knowledge.findings[finding].ancestors) {
      commonest_child[ancestor] = std::max(commonest_child[ancestor], link.value);
    }
  }
  for (const auto& [finding, frequency] : commonest_child) {
    Link& link = links.try_emplace(finding, make_link(LinkKind::implied, frequency)).first->second;
    if (link.kind == LinkKind::listed || link.kind == LinkKind::implied) link.value = std::max(link.value, frequency);
  }
}

float telling(const FindingEntry& finding, const Link& link) {
  if (link.kind != LinkKind::listed) return 0;
  if (finding.type == FindingType::symptom) return -std::log(1 - (0.8F * link.value));
  return finding.type == FindingType::sign ? -std::log(1 - (0.5F * link.value)) : 0;
}

void add_links(Knowledge& knowledge, Id disease, const Links& links, std::vector<Link>& all) {
  for (auto [finding_id, link] : links) {
    FindingEntry& finding = knowledge.findings[finding_id];
    link.disease = disease;
    link.finding = finding_id;
    link.log_value = std::log(link.value);
    link.telling = telling(finding, link);
    if (link.is_frequency()) {
      link.log_absence = static_cast<float>(std::log((1 - link.value) / (1 - finding.rate)));
      finding.rate_in_diseases += link.value / static_cast<double>(knowledge.diseases.size());
    }
    all.push_back(link);
  }
}

// A case reads all the links of a finding at once, so they lie together.
void store(Knowledge& knowledge, std::vector<Link> links) {
  std::ranges::stable_sort(links, {}, &Link::finding);
  std::vector<std::vector<Id>> by_disease(knowledge.diseases.size());
  std::vector<std::vector<Id>> by_finding(knowledge.findings.size());
  for (Id id = 0; id < links.size(); ++id) {
    by_disease[links[id].disease].push_back(id);
    by_finding[links[id].finding].push_back(id);
  }
  for (Id id = 0; id < by_disease.size(); ++id) knowledge.diseases[id].links = Pool{std::move(by_disease[id])};
  for (Id id = 0; id < by_finding.size(); ++id) knowledge.findings[id].links = Pool{std::move(by_finding[id])};
  knowledge.links = Pool{std::move(links)};
}

}  // namespace

void compile_links(Compilation& compilation) {
  Knowledge& knowledge = compilation.knowledge;
  std::vector<Links> written;
  for (const Node& entry : compilation.section("diseases").items) written.push_back(written_links(compilation, entry));
  for (const Node& entry : compilation.section("published").items) {
    const Id disease = compilation.resolve(entry, entry.key, knowledge.disease_keys, "disease");
    if (disease != no_id) add_published(compilation, entry, written[disease]);
  }
  std::vector<Link> all;
  for (Id disease = 0; disease < written.size(); ++disease) {
    Links links = written[disease];
    const std::vector<Id>& needs = knowledge.diseases[disease].needs;
    for (const Id setting : needs)
      links.try_emplace(setting, make_link(LinkKind::implied, needs.size() == 1 ? 0.9 : 0.4));
    for (const Id ancestor : knowledge.findings[knowledge.diseases[disease].finding].ancestors) {
      if (const Id parent = knowledge.findings[ancestor].disease; parent != no_id)
        inherit(knowledge, written[parent], links);
    }
    imply_parents(knowledge, links);
    add_links(knowledge, disease, links, all);
  }
  store(knowledge, std::move(all));
}

}  // namespace noso::knowledge
