#pragma once

#include "api/operation.h"

namespace noso::api {

// Of any format that noso reads, as `text` or `base64`.
struct GivenFile {
  std::string name = "file";
  std::optional<std::string> text;
  std::optional<std::string> base64;
};
BOOST_DESCRIBE_STRUCT(GivenFile, (), (name, text, base64))

// A request that holds a case: as a file, or as all of its fields that are not the request's own.
struct CaseRequest {
  std::optional<GivenFile> file;
  std::string case_id;  // Of a file with several
  std::vector<Correction> corrections;
  UnitSystem units = UnitSystem::unknown;
  Keyed<std::string> map;
  std::string sheet;
  DateOrder date_order = DateOrder::unknown;
  DecimalMark decimal = DecimalMark::unknown;
  boost::json::object written;

  [[nodiscard]] bool is_empty() const { return !file && written.empty(); }
  // Calls `use` with a reader of its cases.
  void open(const Engine& engine, const std::function<void(formats::RecordReader&)>& use) const;
  // Throws InputError unless there is exactly one, and it can be read.
  [[nodiscard]] formats::ParsedCase only_case(const Engine& engine) const;
};
BOOST_DESCRIBE_STRUCT(CaseRequest, (), (file, case_id, corrections, units, map, sheet, date_order, decimal))

void add_case_fields(boost::json::object& schema);

// A request may choose among the providers that the host is set up with, but never an address or a key.
struct ModelRequest {
  std::optional<Provider> provider;
  std::string model;
  std::optional<double> temperature;

  // Unless it names a provider, each role of an `earlier` run keeps its model.
  [[nodiscard]] Models open_for(const Call& call, const Keyed<ModelChoice>& earlier = {}) const;
};
BOOST_DESCRIBE_STRUCT(ModelRequest, (), (provider, model, temperature))

// The main choice first, if there is one.
std::vector<ModelChoice> offered_models(const ModelSettings& settings);

}  // namespace noso::api
