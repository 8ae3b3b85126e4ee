#pragma once

#include "http/settings.h"
#include "service/engine.h"

namespace noso::cli {

enum class Format : std::uint8_t { text, json, jsonl, markdown, csv, fhir };
BOOST_DESCRIBE_ENUM(Format, text, json, jsonl, markdown, csv, fhir)
constexpr bool is_for_people(Format format) { return format == Format::text || format == Format::markdown; }

inline constexpr int exit_ok = 0;
inline constexpr int exit_some_failed = 1;
inline constexpr int exit_unusable = 2;
inline constexpr int exit_interrupted = 130;

struct ModelFlags {
  std::filesystem::path config;
  std::optional<Provider> provider;
  ModelChoice choice;  // But for its provider
  std::vector<std::pair<std::string, std::string>> roles;
  std::string judge;
  std::vector<std::string> compare;
  std::optional<double> timeout;
  std::optional<std::size_t> concurrency;
  std::optional<std::size_t> max_calls;
  std::filesystem::path prompts;
  bool no_cache = false;
};

// What the command line asked for. Each command reads the fields that it has flags for.
struct Arguments {
  std::vector<std::string> files;
  std::vector<std::string> words;
  std::vector<std::filesystem::path> overlays;
  Format format = Format::text;
  std::size_t threads = 0;
  InputOptions input;
  DiagnoseOptions diagnose;
  bool recentre = false;
  RiskFitOptions fit;
  std::string output;
  std::filesystem::path store = store::Store::default_path();
  CodingOptions coding;
  std::string date;
  std::optional<bool> save;
  ModelFlags model;
  bool consult = false;
  bool literature = false;
  std::string claims;
  std::string system_prompt_file;
  std::vector<std::string> feedback;
  bool raw = false;
  bool both_modes = false;
  WorkupOptions workup;
  std::string skills;
  std::string case_id;
  bool interactive = false;
  bool practice = false;
  bool filing = false;
  bool ablate = false;
  std::string held_out;
  double held_out_share = 0.3;
  std::size_t episodes = EvolveOptions{}.episodes;
  double exploration = EvolveOptions{}.exploration;
  ImproveOptions improve;
  bool tree = false;
  std::string run;
  std::string batch;
  std::vector<std::string> selected;
  std::string effective;
  std::string url;
  bool list_codes = false;
  std::optional<std::size_t> repeats;
  bool perturb = false;
  bool misses = false;
  std::string against;
  std::string html;
  int rounds = evaluation::FitOptions{}.rounds;
  evaluation::GenerateOptions generate;
  http::Settings server;
  bool log = false;
};

// With the text of the system prompt.
CodingOptions coding_options(const Arguments& arguments);
// With the skills read.
WorkupOptions workup_options(const Arguments& arguments, const Models& models);

int diagnose(const Arguments& arguments);
int consult_cases(const Engine& engine, const Models& models, const Arguments& arguments);
int resume(const Arguments& arguments);
int verify(const Arguments& arguments);
int cache_clear(const Arguments& arguments);
int work_up(const Arguments& arguments);
int evolve(const Arguments& arguments);
int improve(const Arguments& arguments);
int runs_export(const Arguments& arguments);
int eval_workup(const Arguments& arguments);
int screen(const Arguments& arguments);
int fit(const Arguments& arguments);
int inspect(const Arguments& arguments);
int code(const Arguments& arguments);
int rewind(const Arguments& arguments);
int runs_list(const Arguments& arguments);
int runs_show(const Arguments& arguments);
int runs_delete(const Arguments& arguments);
int icd_show(const Arguments& arguments);
int icd_search(const Arguments& arguments);
int icd_validate(const Arguments& arguments);
int icd_releases(const Arguments& arguments);
int icd_import(const Arguments& arguments);
int icd_update(const Arguments& arguments);
int eval_code(const Arguments& arguments);
int kb_check(const Arguments& arguments);
int kb_diseases(const Arguments& arguments);
int kb_show(const Arguments& arguments);
int kb_search(const Arguments& arguments);
int eval_diagnose(const Arguments& arguments);
int eval_generate(const Arguments& arguments);
int eval_fit(const Arguments& arguments);
int serve(const Arguments& arguments);
int serve_mcp(const Arguments& arguments);

}  // namespace noso::cli
