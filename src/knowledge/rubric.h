#pragma once

#include "knowledge/expression.h"
#include "words/name_index.h"

namespace noso::knowledge {

struct LabCategory {
  std::string name;
  std::vector<Id> analytes;  // Any one of them counts
};
BOOST_DESCRIBE_STRUCT(LabCategory, (), (name, analytes))

struct ImagingPoints {
  Id test = no_id;
  double points = 0;
};

struct Treatment {
  std::string name;
  std::vector<std::vector<std::string>> words;  // One of each list must be affirmed
  bool if_had = false;                          // It is required only if the patient had it
  std::vector<std::string> if_diagnosed;        // Or only if the final diagnoses have one of these words
};
BOOST_DESCRIBE_STRUCT(Treatment, (), (name, words, if_had, if_diagnosed))

// How the work-up of one disease is scored.
struct Pathology {
  std::string key;
  std::vector<Id> conditions;  // The first is the disease; the others pass for it
  std::vector<std::string> gracious_names;
  std::vector<LabCategory> required_labs;
  std::vector<std::string> neutral_labs;  // Keys of tests or analytes
  std::vector<ImagingPoints> imaging;
  Id bonus_imaging = no_id;
  std::vector<std::string> bonus_if_diagnosed;
  std::vector<Treatment> treatments;
};
BOOST_DESCRIBE_STRUCT(Pathology, (),
                      (key, conditions, gracious_names, required_labs, neutral_labs, imaging, bonus_imaging,
                       bonus_if_diagnosed, treatments))

// knowledge/workup/orders.yaml says what each holds.
struct OrderWords {
  std::vector<std::string> vague;
  std::vector<std::string> physical;
  std::vector<Id> one_at_a_time;
};
BOOST_DESCRIBE_STRUCT(OrderWords, (), (vague, physical, one_at_a_time))

// knowledge/workup/precautions.yaml says what it means.
struct Precaution {
  std::string reason;
  Expression when;
  Id settles = no_id;
  Id analyte = no_id;
  std::vector<Id> before;
};
BOOST_DESCRIBE_STRUCT(Precaution, (), (reason, when, settles, analyte, before))

}  // namespace noso::knowledge
