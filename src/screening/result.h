#pragma once

#include "clinical/lab_value.h"
#include "clinical/members.h"

namespace noso {

struct RiskDriver {
  std::string test_name;
  double value = 0;
  double log_odds = 0;  // What it adds, against the average person
};
BOOST_DESCRIBE_STRUCT(RiskDriver, (), (test_name, value, log_odds))

struct RiskDetail {
  double usual = 0;  // The share of cases among those that the model was fitted on
  // Where nine in ten risks would fall, were the missing analytes measured. Both are the risk if none is missing.
  double low = 0;
  double high = 0;
  std::vector<RiskDriver> drivers;  // Strongest first
  std::optional<std::string> outside_population;
};
BOOST_DESCRIBE_STRUCT(RiskDetail, (), (usual, low, high, drivers, outside_population))

struct Screening {
  std::string id;
  Keyed<std::optional<double>> risks;  // None where the person has none of a model's analytes
  Keyed<RiskDetail> risk_details;
  std::vector<LabPatternMatch> collectively_abnormal;
  std::vector<std::string> critical_analytes;
  std::vector<std::string> missing_analytes;
  std::vector<UnreadLab> unread_labs;
  std::vector<std::string> warnings;
};
BOOST_DESCRIBE_STRUCT(Screening, (),
                      (id, risks, risk_details, collectively_abnormal, critical_analytes, missing_analytes, unread_labs,
                       warnings))

}  // namespace noso
