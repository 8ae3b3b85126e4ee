#pragma once

#include "service/engine.h"

namespace noso::cli {

enum class Format : std::uint8_t { text, json, jsonl, markdown, csv, fhir };
BOOST_DESCRIBE_ENUM(Format, text, json, jsonl, markdown, csv, fhir)

inline constexpr int exit_ok = 0;
inline constexpr int exit_some_failed = 1;
inline constexpr int exit_unusable = 2;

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
  bool perturb = false;
  bool misses = false;
  std::string against;
  std::string html;
  int rounds = evaluation::FitOptions{}.rounds;
  evaluation::GenerateOptions generate;
};

int diagnose(const Arguments& arguments);
int screen(const Arguments& arguments);
int fit(const Arguments& arguments);
int inspect(const Arguments& arguments);
int kb_check(const Arguments& arguments);
int kb_diseases(const Arguments& arguments);
int kb_show(const Arguments& arguments);
int kb_search(const Arguments& arguments);
int eval_diagnose(const Arguments& arguments);
int eval_generate(const Arguments& arguments);
int eval_fit(const Arguments& arguments);

}  // namespace noso::cli
