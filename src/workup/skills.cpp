#include "workup/skills.h"

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include "clinical/enum_names.h"
#include "clinical/error.h"
#include "clinical/strings.h"
#include "files/whole_file.h"
#include "serial/json_writer.h"

namespace noso::workup {
namespace {

namespace fs = std::filesystem;

constexpr int skill_format = 1;

void set_threshold(Skill& skill, AgentRole role, const std::string& name, const std::string& written,
                   const std::string& place) {
  std::vector<std::string> names;
  for (const Threshold& known : known_thresholds()) {
    if (known.role != role) continue;
    if (names.emplace_back(known.name) != name) continue;
    const auto value = to_number(written);
    if (!value || *value < known.least || *value > known.most)
      throw InputError{fmt::format("{}: '{}' must be a number from {} to {}", place, name, known.least, known.most)};
    const auto old = std::ranges::find(skill.thresholds, name, &Keyed<double>::value_type::first);
    (old == skill.thresholds.end() ? skill.thresholds.emplace_back(name, 0) : *old).second = *value;
    return;
  }
  throw InputError{
      fmt::format("{}: '{}' is unknown; the thresholds of the {} are {}", place, name, name_of(role), join(names))};
}

void read_over(Skill& skill, AgentRole role, const std::string& given, const std::string& file) {
  if (trim(given).empty()) throw InputError{file + ": it is empty"};
  const std::string text = replace_all(replace_all(std::string{trim(given)}, "\r\n", "\n"), "\r", "\n") + "\n";
  const std::size_t end = trim(text.substr(0, text.find('\n'))) == "---" ? text.find("\n---", 3) : 0;
  if (end == std::string::npos) throw InputError{file + ": its front matter has no closing ---"};
  if (const std::string_view body = trim(std::string_view{text}.substr(end == 0 ? 0 : end + 4)); !body.empty())
    skill.instructions = body;
  try {
    const YAML::Node front = YAML::Load(text.substr(0, end));
    if (!front.IsMap() && !front.IsNull()) throw InputError{file + ": its front matter must be keys with values"};
    // First, since a newer format may have other keys.
    if (const YAML::Node stated = front["format"]; stated.IsDefined() && stated.as<int>() != skill_format)
      throw InputError{fmt::format("{}:{}: it is from a newer noso", file, stated.Mark().line + 1)};
    for (const auto& pair : front) {
      const auto key = pair.first.as<std::string>();
      const std::string place = fmt::format("{}:{}", file, pair.first.Mark().line + 1);
      if (!contains(std::array{"name", "description", "format", "thresholds"}, key))
        throw InputError{fmt::format("{}: '{}' is none of name, description, format and thresholds", place, key)};
      if (key == "description") skill.description = pair.second.as<std::string>();
      if (key != "thresholds") continue;
      if (!pair.second.IsMap()) throw InputError{place + ": expected names with numbers"};
      for (const auto& one : pair.second)
        set_threshold(skill, role, one.first.as<std::string>(), one.second.as<std::string>(""),
                      fmt::format("{}:{}", file, one.first.Mark().line + 1));
    }
  } catch (const YAML::Exception& error) {
    throw InputError{fmt::format("{}:{}: {}", file, error.mark.line + 1, error.msg)};
  }
}

}  // namespace

std::span<const Threshold> known_thresholds() {
  using enum AgentRole;
  static constexpr auto all = std::to_array<Threshold>({{orchestrator, "examines_first", 0, 1, 1},
                                                        {orchestrator, "stop_confidence", 0, 1, 0.2},
                                                        {orchestrator, "most_orders", 0, 30, 2},
                                                        {orchestrator, "least_gain", 0, 2, 0.1},
                                                        {lab_interpreter, "least_degree", 0, 1, 0.3},
                                                        {tracker, "width", 1, 20, 3},
                                                        {tracker, "cost_aversion", 0, 3, 0.5},
                                                        {challenger, "confidence", 0, 1, 0.15},
                                                        {challenger, "danger_probability", 0, 1, 0.1},
                                                        {challenger, "most_send_backs", 0, 5, 1}});
  return all;
}

SkillBundle load_skills(const llm::Prompts& prompts, const fs::path& folder) {
  SkillBundle bundle;
  bool has_own = false;
  for (const AgentRole role : workup_roles) {
    const std::string name = fmt::format("{}/SKILL.md", name_of(role));
    Skill& skill = bundle.emplace_back(name_of(role), Skill{}).second;
    read_over(skill, role, prompts.text("skills/" + name), name);
    std::error_code ignored;
    if (folder.empty() || !fs::exists(folder / name, ignored)) continue;
    has_own = true;
    read_over(skill, role, files::read_text(folder / name), (folder / name).string());
  }
  if (!folder.empty() && !has_own)
    throw InputError{folder.string() + ": it holds no skill, such as orchestrator/SKILL.md"};
  return bundle;
}

void write_skills(const SkillBundle& bundle, const fs::path& folder) {
  for (const auto& [role, skill] : bundle) {
    std::string text = fmt::format("---\nname: {}\ndescription: {}\nformat: {}\nthresholds:\n",
                                   replace_all(role, "_", "-"), serial::to_json(skill.description), skill_format);
    for (const auto& [name, value] : skill.thresholds) text += fmt::format("  {}: {}\n", name, format_number(value));
    std::error_code error;
    fs::create_directories(folder / role, error);
    if (error) throw InputError{fmt::format("{}: {}", (folder / role).string(), error.message())};
    files::replace_file(folder / role / "SKILL.md", fmt::format("{}---\n{}\n", text, skill.instructions));
  }
}

const Skill& skill_of(const SkillBundle& bundle, AgentRole role) {
  const Skill* skill = value_at(bundle, name_of(role));
  if (skill == nullptr) throw InputError{fmt::format("the bundle has no skill for the {}", name_of(role))};
  return *skill;
}

double threshold_of(const SkillBundle& bundle, AgentRole role, std::string_view name) {
  const double* value = value_at(skill_of(bundle, role).thresholds, name);
  if (value == nullptr)
    throw InputError{fmt::format("the skill of the {} lacks the threshold '{}'", name_of(role), name)};
  return *value;
}

}  // namespace noso::workup
