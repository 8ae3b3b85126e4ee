#pragma once

#include <array>
#include <cmath>

#include "clinical/pool.h"
#include "knowledge/analyte.h"

namespace noso::knowledge {

enum class Course : std::uint8_t { minutes, hours, days, weeks, months, years };
BOOST_DESCRIBE_ENUM(Course, minutes, hours, days, weeks, months, years)
inline constexpr unsigned course_count = 6;

struct Script {
  std::string epidemiology;
  std::string pathophysiology;
  std::string presentation;
  std::string criteria;
  std::vector<std::string> mimics;
  std::vector<std::string> cant_miss_features;
  std::string typical_course;
  std::string management;
};
BOOST_DESCRIBE_STRUCT(Script, (),
                      (epidemiology, pathophysiology, presentation, criteria, mimics, cant_miss_features,
                       typical_course, management))

struct Disease {
  std::string key;
  std::string name;
  std::vector<std::string> synonyms;
  std::string category;
  std::string icd10;
  int importance = 1;
  double prevalence = 0;
  bool has_subtypes = false;
  double youngest = 0;  // The usual ages, in years
  double oldest = 120;
  double female_share = 0.5;
  std::vector<Course> course;
  std::vector<Id> needs;
  Id finding = no_id;  // That stands for having it; its ancestors are the disease's parents
  Pool<Id> links;      // Into Knowledge::links
  Script script;
  std::string place;

  [[nodiscard]] bool is_chronic() const { return !course.empty() && std::ranges::max(course) == Course::years; }
  // The prose that a note's words are compared with.
  [[nodiscard]] std::string searchable_text() const {
    return script.presentation + ". " + script.epidemiology + ". " + script.criteria;
  }
};
BOOST_DESCRIBE_STRUCT(Disease, (),
                      (key, name, synonyms, category, icd10, importance, prevalence, has_subtypes, youngest, oldest,
                       female_share, course, needs, finding, links, script, place))

// A month matters to a newborn as a decade does to an adult.
inline double life_stage(double years) { return std::log(years + 0.08); }

// The usual ages of some diseases.
struct AgeSpan {
  double first_stage = 0;
  double last_stage = 0;
  double log_years = 0;
};

// Who has a disease, and how often. Every case reads this of every disease, so it is small and holds logarithms.
struct Occurrence {
  float log_prevalence = 0;
  std::array<float, 3> by_sex{};  // The log of each Sex's share, over the commoner one's; a half for `other`
  float telling_mass = 0;         // The sum of its links' `telling`
  Id ages = 0;                    // Into Knowledge::age_spans
  std::uint8_t courses = 0;       // A bit for each
  bool has_subtypes = false;
  bool needs_setting = false;
};

// One of the settings without which a disease does not occur.
struct NeededSetting {
  Id disease = no_id;
  Id finding = no_id;
};

enum class LinkKind : std::uint8_t { listed, implied, against, risk_factor };
BOOST_DESCRIBE_ENUM(LinkKind, listed, implied, against, risk_factor)

// What one finding says about one disease. An implied link is the parent of a listed one.
struct Link {
  Id disease = no_id;
  Id finding = no_id;
  Id published = no_id;
  float value = 0;  // P(finding | disease), or a relative risk
  float log_value = 0;
  float log_absence = 0;  // The log likelihood ratio of the finding's absence
  float telling = 0;      // How surprising it is for a history and examination to pass over it
  LinkKind kind = LinkKind::listed;

  [[nodiscard]] bool is_frequency() const { return kind == LinkKind::listed || kind == LinkKind::implied; }
};

inline constexpr auto frequency_bands = std::to_array<std::pair<std::string_view, double>>(
    {{"nearly_always", 0.92}, {"usually", 0.68}, {"often", 0.38}, {"sometimes", 0.14}, {"rarely", 0.04}});

struct Published {
  std::optional<double> sensitivity;
  std::optional<double> specificity;
  std::optional<double> lr_positive;
  std::optional<double> lr_negative;
  std::string source;
  std::string via;  // The compiler, where the figures were read second-hand

  [[nodiscard]] std::string citation() const;
};
BOOST_DESCRIBE_STRUCT(Published, (), (sensitivity, specificity, lr_positive, lr_negative, source, via))

struct SignaturePart {
  Id analyte = no_id;
  double typical_z = 0;
  double weight = 1;
};

struct LabPattern {
  std::string key;
  Id disease = no_id;
  std::string description;
  bool collectively_abnormal = false;
  std::vector<SignaturePart> signature;
};
BOOST_DESCRIBE_STRUCT(LabPattern, (), (key, disease, description, collectively_abnormal, signature))

struct Ratio {
  std::string name;
  Expression formula;
  Limits range;
  std::string if_low;
  std::string if_high;
};
BOOST_DESCRIBE_STRUCT(Ratio, (), (name, formula, range, if_low, if_high))

struct Criterion {
  std::string label;
  Expression points;
};
BOOST_DESCRIBE_STRUCT(Criterion, (), (label, points))

struct Criteria {
  std::string key;
  std::string name;
  std::vector<Id> conditions;  // The findings that stand for its diseases or families
  std::vector<Criterion> required;
  std::vector<Criterion> items;
  double points_needed = 1;
};
BOOST_DESCRIBE_STRUCT(Criteria, (), (key, name, conditions, required, items, points_needed))

}  // namespace noso::knowledge
