#include "clinical/patient.h"

#include <fmt/format.h>

#include "clinical/strings.h"

namespace noso {

std::vector<Passage> passages_of(const Case& given) {
  std::vector<Passage> passages;
  const PatientProfile& patient = given.patient;
  if (!patient.chief_complaint.empty())
    passages.push_back({"chief_complaint", patient.chief_complaint, Section::present});
  passages.insert(passages.end(), given.passages.begin(), given.passages.end());
  const auto add = [&](std::string_view field, const std::vector<std::string>& items, Section section) {
    for (std::size_t i = 0; i < items.size(); ++i)
      passages.push_back({fmt::format("{}[{}]", field, i), items[i], section});
  };
  add("symptoms", patient.symptoms, Section::present);
  add("signs", patient.signs, Section::present);
  add("imaging", patient.imaging, Section::present);
  add("medical_history", patient.medical_history, Section::past);
  add("medications", patient.medications, Section::medications);
  add("family_history", patient.family_history, Section::family);
  add("social_history", patient.social_history, Section::present);
  return passages;
}

std::string note_of(const Case& given) {
  std::vector<std::string> parts;
  const auto add = [&](std::string_view heading, const std::vector<std::string>& items) {
    if (!items.empty()) parts.push_back(fmt::format("{}{}", heading, join(items, "\n")));
  };
  const PatientProfile& patient = given.patient;
  if (!patient.chief_complaint.empty()) parts.push_back(patient.chief_complaint);
  for (const Passage& passage : given.passages) {
    constexpr std::array headings{"",        "Past medical history:\n", "Family history:\n",
                                  "Denies ", "Medications:\n",          "Plan:\n"};
    add(headings.at(static_cast<std::size_t>(passage.section)), {passage.text});
  }
  for (const auto* list : {&patient.symptoms, &patient.signs, &patient.imaging, &patient.social_history})
    add("", *list);
  add("Past medical history:\n", patient.medical_history);
  add("Family history:\n", patient.family_history);
  add("Medications:\n", patient.medications);
  return join(parts, "\n\n");
}

Case followed_up(Case given, const Case& news) {
  std::size_t number = 1;
  for (const Passage& passage : given.passages) number = std::max(number, passage.follow_up + 1);
  for (const LabEntry& result : given.results) number = std::max(number, result.follow_up + 1);
  const auto add = [&](auto& items, auto item) {
    item.field = fmt::format("follow_up[{}].{}", number, item.field);
    item.follow_up = number;
    items.push_back(std::move(item));
  };
  for (const Passage& passage : passages_of(news)) add(given.passages, passage);
  for (const LabEntry& result : news.results) add(given.results, result);
  const auto renew = [&](auto member) {
    if (news.patient.*member) given.patient.*member = news.patient.*member;
  };
  renew(&PatientProfile::age);
  renew(&PatientProfile::sex);
  renew(&PatientProfile::pregnant);
  renew(&PatientProfile::gestation_weeks);
  renew(&PatientProfile::duration_days);
  append_all(given.warnings, news.warnings);
  append_all(given.corrections, news.corrections);
  return given;
}

}  // namespace noso
