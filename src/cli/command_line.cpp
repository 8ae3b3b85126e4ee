#include "cli/command_line.h"

#include <CLI/CLI.hpp>
#include <csignal>

#include "api/operation.h"
#include "cli/completions.h"
#include "cli/console.h"
#include "clinical/strings.h"

namespace noso::cli {
namespace {

using Command = int (*)(const Arguments&);

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "noso " + std::string{api::version()});
    app_.footer("Example:\n  noso diagnose examples/anemia.txt\n\n" + std::string{not_a_device});
    add_diagnose();
    add_consultation();
    add_screening();
    add_coding();
    add_workup();
    add_servers();
    add_runs();
    add_icd();
    add_kb();
    add_eval();
    add_completions();
  }

  int run(int argc, char** argv) {
    const std::span given{argv, static_cast<std::size_t>(argc)};
    if (const std::vector<std::string> words{given.begin(), given.end()}; argc > 1 && words[1] == completion_request) {
      print(completions(app_, std::span{words}.subspan(2)));
      return exit_ok;
    }
    try {
      app_.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? exit_ok : exit_unusable;
    }
    if (chosen_ != nullptr) return chosen_(arguments_);
    std::cerr << app_.help();
    return exit_unusable;
  }

 private:
  template <class Enum>
  static void add_choice(CLI::App& command, const std::string& flag, Enum& target, const std::string& help,
                         const std::vector<std::string>& names = enum_names<Enum>()) {
    command
        .add_option_function<std::string>(
            flag, [&target](const std::string& name) { target = enum_named<Enum>(name).value_or(target); }, help)
        ->check(CLI::IsMember(names))
        ->option_text(join(names, "|"));
  }

  CLI::App& add(CLI::App& parent, const std::string& name, const std::string& help, const std::string& example,
                Command command, const std::vector<std::string>& more_formats = {}) {
    CLI::App& added = *parent.add_subcommand(name, help);
    added.footer("Example:\n  " + example);
    if (command == nullptr) return added;
    added.callback([this, command] { chosen_ = command; });
    added
        .add_option("--knowledge", arguments_.overlays,
                    "Lay a YAML file, or a folder of them, over the built-in knowledge")
        ->option_text("PATH")
        ->allow_extra_args(false);
    std::vector<std::string> formats{"text", "json", "jsonl", "markdown"};
    formats.insert(formats.end(), more_formats.begin(), more_formats.end());
    if (!contains(std::array<Command, 4>{eval_generate, eval_fit, serve, serve_mcp}, command))
      add_choice(added, "--format", arguments_.format, "How to print the result", formats);
    return added;
  }

  void add_threads(CLI::App& command) {
    command.add_option("--threads", arguments_.threads, "Threads to use; by default one for each core")
        ->check(CLI::Range(1, 1024))
        ->option_text("N");
  }

  // NAME=VALUE, cut at its last equals sign. With none, the value is `value_of` the name.
  static CLI::Option* add_pairs(CLI::App& command, const std::string& flag,
                                std::vector<std::pair<std::string, std::string>>& pairs, const std::string& help,
                                std::string (*value_of)(std::string_view)) {
    const auto take = [&pairs, flag, value_of](const std::vector<std::string>& all) {
      for (const std::string& text : all) {
        const std::size_t sign = text.rfind('=');
        if (sign == std::string::npos && value_of == nullptr)
          throw CLI::ValidationError{flag, "'" + text + "' has no '='"};
        pairs.emplace_back(text.substr(0, sign), sign == std::string::npos ? value_of(text) : text.substr(sign + 1));
      }
    };
    return command.add_option_function<std::vector<std::string>>(flag, take, help)->allow_extra_args(false);
  }

  void add_input(CLI::App& command, bool is_required = true) {
    command
        .add_option("file", arguments_.files,
                    "A note, JSON, FHIR, HL7 v2, CSV, TSV or xlsx, plain or gzipped; - for standard input")
        ->required(is_required)
        ->expected(1)
        ->allow_extra_args(false);
    add_reading(command);
  }

  void add_cases(CLI::App& command, const std::string& help) {
    command.add_option("cases", arguments_.files, help)->required();
    add_reading(command);
  }

  void add_reading(CLI::App& command) {
    InputOptions& input = arguments_.input;
    add_choice(command, "--units", input.units, "The units of values that come without one", {"us", "si"});
    add_pairs(command, "--map", input.map, "Say what a table's column or test name is: a role, or an analyte", nullptr)
        ->option_text("NAME=MEANING");
    command.add_option("--sheet", input.sheet, "The workbook's sheet to read")->option_text("NAME");
    add_choice(command, "--date-order", input.date_order, "How a table or JSON means 03/04/2024",
               {"day_first", "month_first"});
    add_choice(command, "--decimal", input.decimal, "A table's decimal mark", {"point", "comma"});
  }

  void add_screening() {
    add_input(add(app_, "inspect", "Show how each column and test name of a file will be read",
                  "noso inspect examples/cohort.csv", inspect));

    CLI::App& cohort = add(app_, "screen", "Give each person's risks from routine labs",
                           "noso screen examples/cohort.csv --html cohort.html", screen, {"csv"});
    add_input(cohort);
    cohort.add_flag("--recentre", arguments_.recentre,
                    "First align the middle of each analyte with the reference; only for a large, mostly well cohort");
    cohort.add_option("--html", arguments_.html, "Also write a self-contained page about the cohort")
        ->option_text("FILE");
    add_threads(cohort);

    CLI::App& train = add(app_, "fit", "Train risk models on a labelled table",
                          "noso fit people.csv --label has_ckd=kidney_disease --output site.yaml", fit);
    add_input(train);
    RiskFitOptions& options = arguments_.fit;
    add_pairs(train, "--label", options.labels, "A column of 1, 0 or blank, and the name of its risk",
              [](std::string_view column) { return replace_all(lower(column), " ", "_"); })
        ->option_text("COLUMN[=NAME]")
        ->required();
    train.add_option("--output", arguments_.output, "The file to write; by default NAME.yaml")->option_text("FILE");
    train.add_option("--name", options.name, "The population's name; 'site' by default")->option_text("NAME");
    train.add_option("--description", options.description, "Who the people are")->option_text("TEXT");
    train
        .add_option("--well", options.well_column,
                    "A column with 1 for well people; by default, those with no label of 1")
        ->option_text("COLUMN");
    train
        .add_option("--batch", options.batch_column, "A column of analysers or periods, to be aligned with each other")
        ->option_text("COLUMN");
    add_threads(train);
  }

  void add_diagnose() {
    CLI::App& command = add(app_, "diagnose", "Give the differential of a case, with its evidence and the next tests",
                            "noso diagnose examples/anemia.txt --explain iron_deficiency_anemia", diagnose, {"fhir"});
    add_input(command);
    command.add_option("--explain", arguments_.diagnose.explain, "Show every term of one disease's score")
        ->option_text("DISEASE");
    command.add_option("--top", arguments_.diagnose.top, "Hypotheses to list; 10 by default")
        ->check(CLI::Range(1, 10000))
        ->option_text("N");
    add_choice(command, "--until", arguments_.diagnose.until, "Stop after a step, and show its result");
    command.add_flag("--consult", arguments_.consult, "Hold the consultation even with no model");
    add_threads(with_models(with_store(with_save(with_tree(with_literature(command))))));
  }

  void add_consultation() {
    CLI::App& again = add(app_, "resume", "Go on with a saved consultation, given new results",
                          "noso resume 3fa2 examples/follow_up.txt", resume);
    again.add_option("run", arguments_.run, "Its id, or the start of it")->required();
    add_input(with_case(again), false);
    with_models(with_store(with_save(with_tree(with_literature(again)))));

    CLI::App& check = add(app_, "verify", "Check any model's claims about a case",
                          "noso verify examples/anemia.txt --claims examples/claims.json", verify);
    add_input(with_case(with_config(with_literature(check))));
    check.add_option("--claims", arguments_.claims, "JSON with lab_claims, a differential or citations")
        ->option_text("FILE")
        ->required();

    CLI::App& cache = add(app_, "cache", "Manage the cache of models' replies", "noso cache clear", nullptr);
    with_store(add(cache, "clear", "Delete them all", "noso cache clear", cache_clear));
  }

  CLI::App& with_case(CLI::App& command) {
    command.add_option("--case", arguments_.case_id, "Only the case with this id")->option_text("ID");
    return command;
  }

  CLI::App& with_workup(CLI::App& command) {
    WorkupOptions& options = arguments_.workup;
    command.add_option("--max-turns", options.max_turns, "12 by default")->check(CLI::Range(1, 200))->option_text("N");
    command.add_option("--max-cost", options.max_cost, "The sum of the orders' tiers, each from 1 to 5; 30 by default")
        ->check(CLI::Range(0.0, 1e6))
        ->option_text("N");
    command.add_flag("!--no-tracker", options.tracker, "Do not update the differential between findings");
    command.add_flag("!--no-challenger", options.challenger, "Do not challenge the diagnosis");
    command.add_option("--skills", arguments_.skills, "A folder with ROLE/SKILL.md for some agents")
        ->option_text("DIR");
    add_threads(with_models(with_store(command)));
    return command;
  }

  CLI::App& with_split(CLI::App& command) {
    add_cases(command, "Cases, each with a 'diagnosis'");
    CLI::Option* given =
        command.add_option("--held-out", arguments_.held_out, "Other cases to report on")->option_text("FILE");
    command
        .add_option("--held-out-share", arguments_.held_out_share,
                    "Or the share of the cases to keep for that; 0.3 by default")
        ->check(CLI::Range(0.01, 0.99))
        ->option_text("SHARE")
        ->excludes(given);
    return command;
  }

  void add_workup() {
    CLI::App& chart = add(app_, "workup", "Diagnose step by step, seeing only what is ordered",
                          "noso workup examples/chart.json", work_up);
    add_input(with_save(with_case(with_workup(chart))));
    CLI::Option* interactive =
        chart.add_flag("--interactive", arguments_.interactive, "noso proposes each test, and you type its result");
    chart.add_flag("--practice", arguments_.practice, "You order and diagnose, and noso grades you")
        ->excludes(interactive);
    chart.add_flag("--filing", arguments_.filing, "Only show which order gives out each entry of the chart");
    chart.add_option("--html", arguments_.html, "Also write a self-contained report of one case")->option_text("FILE");

    CLI::App& tree =
        with_save(with_split(with_workup(add(app_, "evolve", "Evolve the work-up's skills from its grades",
                                             "noso evolve examples/charts.jsonl --export skills", evolve))));
    tree.add_option("--episodes", arguments_.episodes, "Rewrites to try; 10 by default")
        ->check(CLI::Range(0, 10000))
        ->option_text("N");
    tree.add_option("--exploration", arguments_.exploration, "UCB's constant; 1 by default")
        ->check(CLI::Range(0.0, 100.0))
        ->option_text("C");
    tree.add_option("--resume", arguments_.run, "Add to a saved tree")->option_text("RUN");
    tree.add_option("--export", arguments_.output, "Write the best skills to this folder")->option_text("DIR");

    CLI::App& loop =
        with_split(add(app_, "improve", "Correct the knowledge from the cases that it misses",
                       "noso improve examples/everyday.jsonl --least-cases 1 --output improved.yaml", improve));
    loop.add_option("--output", arguments_.output, "The overlay to write; improved.yaml by default")
        ->option_text("FILE");
    loop.add_option("--cycles", arguments_.improve.cycles, "Changes to try; 20 by default")
        ->check(CLI::Range(1, 10000))
        ->option_text("N");
    loop.add_option("--least-cases", arguments_.improve.least_cases, "That must agree on a change; 2 by default")
        ->check(CLI::Range(1, 10000))
        ->option_text("N");
    add_threads(with_models(with_store(loop)));
  }

  CLI::App& with_literature(CLI::App& command) {
    command.add_flag("--literature", arguments_.literature,
                     "Ask PubMed, which is sent the names of diseases and no more");
    return command;
  }

  CLI::App& with_save(CLI::App& command) {
    command.add_flag_function(
        "--save,!--no-save", [this](std::int64_t count) { arguments_.save = count > 0; },
        "Keep the case and its run in the store; by default only with a model");
    return command;
  }

  CLI::App& with_config(CLI::App& command) {
    command.add_option("--config", arguments_.model.config, "Settings in TOML; by default ~/.config/noso/config.toml")
        ->option_text("FILE");
    return command;
  }

  CLI::App& with_models(CLI::App& command) {
    ModelFlags& flags = arguments_.model;
    CLI::App& group = with_config(*command.add_option_group("Language models"));
    group
        .add_option_function<std::string>(
            "--provider", [&flags](const std::string& name) { flags.provider = enum_named<Provider>(name); },
            "Who is sent the case: " + join(enum_names<Provider>()))
        ->check(CLI::IsMember(enum_names<Provider>()))
        ->option_text("NAME");
    group.add_option("--model", flags.choice.model, "The model's name there")->option_text("NAME");
    group.add_option("--base-url", flags.choice.base_url, "In place of the provider's usual address")
        ->option_text("URL");
    add_pairs(group, "--role", flags.roles, "Give one role its own model, or 'none'", nullptr)
        ->option_text("ROLE=PROVIDER[:MODEL]");
    group.add_option("--temperature", flags.choice.temperature, "By default the provider's own, and 0 for a local one")
        ->check(CLI::Range(0.0, 2.0))
        ->option_text("T");
    group.add_option("--max-tokens", flags.choice.max_tokens, "Of one reply")
        ->check(CLI::Range(1, 1000000))
        ->option_text("N");
    group.add_option("--max-calls", flags.max_calls, "Make no more calls than this, over all cases")
        ->check(CLI::Range(0, 1000000000))
        ->option_text("N");
    group.add_option("--concurrency", flags.concurrency, "Requests at once; 4 by default")
        ->check(CLI::Range(1, 256))
        ->option_text("N");
    group.add_option("--timeout", flags.timeout, "For one request; 300 by default")
        ->check(CLI::Range(0.01, 86400.0))
        ->option_text("SECONDS");
    group.add_option("--prompts", flags.prompts, "A folder whose prompts replace the built-in ones")
        ->option_text("DIR");
    group.add_flag("--no-cache", flags.no_cache, "Neither use nor keep cached replies");
    return command;
  }

  void add_compare(CLI::App& command) {
    command.add_option("--compare", arguments_.model.compare, "Also score this model, or 'none' for the engine alone")
        ->option_text("PROVIDER[:MODEL]")
        ->allow_extra_args(false);
  }

  void add_contest(CLI::App& command) {
    add_compare(command);
    command.add_option("--judge", arguments_.model.judge, "Have this model grade the reasoning")
        ->option_text("PROVIDER[:MODEL]");
    command
        .add_option("--repeats", arguments_.repeats,
                    "Runs of each case, for consistency; the later ones bypass the cache")
        ->check(CLI::Range(1, 100))
        ->option_text("N");
  }

  CLI::App& with_store(CLI::App& command) {
    command.add_option("--store", arguments_.store, "The SQLite file of saved runs and imported releases")
        ->option_text("FILE");
    return command;
  }

  CLI::App& with_release(CLI::App& command) {
    command.add_option("--date", arguments_.date, "The day of service, which picks the release; today by default")
        ->option_text("DATE");
    return with_store(command);
  }

  CLI::App& with_tree(CLI::App& command) {
    command.add_flag("--tree", arguments_.tree, "Also show each decision");
    return command;
  }

  void add_coding_options(CLI::App& command) {
    add_choice(command, "--setting", arguments_.coding.setting, "By default, the note tells",
               {"inpatient", "outpatient"});
    command.add_flag("--all-mentions", arguments_.coding.all_mentions,
                     "Code every condition that the patient has or had, symptoms included");
    command.add_flag("--zero-shot", arguments_.coding.zero_shot, "Ask the model for all codes in one call");
    command
        .add_option("--system-prompt-file", arguments_.system_prompt_file, "A file that replaces the coder's prompt")
        ->option_text("FILE");
    add_threads(with_models(with_release(command)));
  }

  void add_coding() {
    CLI::App& note = with_tree(add(app_, "code", "Assign ICD-10-CM codes to a note, in sequence and with evidence",
                                   "noso code examples/discharge.txt --tree", code));
    add_input(note);
    add_coding_options(note);
    with_save(note);

    CLI::App& fork = with_tree(with_store(add(app_, "rewind", "Fork a saved run with some batches decided again",
                                              "noso rewind 3fa2 'N18.3|children' --select N18.32", rewind)));
    fork.add_option("run", arguments_.run, "Its id, or the start of it")->required();
    fork.add_option("batch", arguments_.batch, "As --tree shows it");
    fork.add_option("--select", arguments_.selected, "Candidates of that batch, or 'none'")->option_text("CODES");
    with_models(fork)
        .add_option("--feedback", arguments_.feedback,
                    "What to do instead, in words; may be repeated for other batches")
        ->option_text("[BATCH=]WORDS")
        ->allow_extra_args(false);
  }

  void add_servers() {
    CLI::App& web = with_store(
        add(app_, "serve", "Serve the web page, the HTTP API, MCP and CDS Hooks", "noso serve --port 8790", serve));
    http::Settings& settings = arguments_.server;
    web.add_option("--port", settings.port, "8790 by default; 0 for any that is free")->option_text("N");
    web.add_option("--bind", settings.address, "127.0.0.1 by default; beyond loopback it needs a token in NOSO_TOKEN")
        ->option_text("ADDRESS");
    web.add_option("--allow-host", settings.hosts, "A name under which the server may be reached")->option_text("NAME");
    web.add_option("--allow-origin", settings.origins, "Another site whose pages may call it")->option_text("ORIGIN");
    web.add_option("--max-body", settings.max_body_mib, "Of a request; 16 by default")
        ->check(CLI::Range(1, 1024))
        ->option_text("MIB");
    web.add_option("--max-connections", settings.max_connections, "256 by default")
        ->check(CLI::Range(1, 10000))
        ->option_text("N");
    web.add_option("--max-runs", settings.max_runs, "Codings, consultations and work-ups at once; 64 by default")
        ->check(CLI::Range(1, 10000))
        ->option_text("N");
    web.add_option("--request-timeout", settings.request_timeout, "To send a request, or to stay idle; 30 by default")
        ->check(CLI::Range(0.1, 86400.0))
        ->option_text("SECONDS");
    web.add_option("--run-timeout", settings.run_timeout, "For one run; 3600 by default")
        ->check(CLI::Range(0.1, 1e6))
        ->option_text("SECONDS");
    web.add_flag("--log", arguments_.log, "Print each request's route, status and time");
    with_models(web);

    with_config(with_store(add(app_, "mcp", "Serve MCP tools on standard input and output",
                               "claude mcp add noso -- noso mcp", serve_mcp)));
  }

  void add_runs() {
    CLI::App& runs = add(app_, "runs", "Manage saved runs", "noso runs list", nullptr);
    with_store(add(runs, "list", "List them, newest first", "noso runs list", runs_list));
    with_tree(with_store(add(runs, "show", "Show one", "noso runs show 3fa2 --tree", runs_show)))
        .add_option("run", arguments_.run, "Its id, or the start of it")
        ->required();
    with_store(add(runs, "delete", "Delete some; their forks stay", "noso runs delete 3fa2", runs_delete))
        .add_option("runs", arguments_.words, "Their ids")
        ->required();
    CLI::App& bundle = with_store(
        add(runs, "export", "Write the best skills of an evolution", "noso runs export 3fa2 skills", runs_export));
    bundle.add_option("run", arguments_.run, "Its id, or the start of it")->required();
    bundle.add_option("folder", arguments_.output, "Where to write them")->required();
  }

  void add_icd() {
    CLI::App& icd = add(app_, "icd", "Look into ICD-10-CM, and add releases", "noso icd show E11.22", nullptr);
    with_release(add(icd, "show", "Show a code with the notes that it inherits", "noso icd show E11.22", icd_show))
        .add_option("code", arguments_.words, "A code, section or chapter")
        ->required()
        ->expected(1)
        ->allow_extra_args(false);
    with_release(add(icd, "search", "Find codes by words", "noso icd search ankle sprain", icd_search))
        .add_option("words", arguments_.words, "Of a title or a synonym")
        ->required();
    with_release(add(icd, "validate", "Check codes for billability, Excludes1 and companions",
                     "noso icd validate E11.22 N18.3", icd_validate))
        .add_option("codes", arguments_.words, "In their sequence")
        ->required();
    with_store(add(icd, "releases", "List the releases at hand", "noso icd releases", icd_releases));
    CLI::App& files = with_store(add(icd, "import", "Add a release from CDC's files",
                                     "noso icd import icd10cm-table-index-2025.zip", icd_import));
    files.add_option("files", arguments_.files, "The zip, or the tabular list's XML with any of the indexes")
        ->required();
    files.add_option("--effective", arguments_.effective, "Its first day, where the files' names do not tell")
        ->option_text("DATE");
    with_release(
        add(icd, "update", "Download the release in force from CDC, and add it", "noso icd update", icd_update))
        .add_option("--url", arguments_.url, "A mirror of CDC's listing, or a zip")
        ->option_text("URL");
  }

  void add_completions() {
    CLI::App& command = add(app_, "completions", "Print the script with which a shell completes noso's commands",
                            R"sh(eval "$(noso completions bash)")sh", nullptr);
    command.add_option("shell", arguments_.words, "bash, zsh or fish")
        ->check(CLI::IsMember({"bash", "zsh", "fish"}))
        ->required()
        ->expected(1)
        ->allow_extra_args(false);
    command.callback([this] {
      chosen_ = [](const Arguments& arguments) {
        print(completion_script(arguments.words.front()));
        return exit_ok;
      };
    });
  }

  void add_kb() {
    CLI::App& kb = add(app_, "kb", "Look into the knowledge base", "noso kb show appendicitis", nullptr);
    add(kb, "check", "List the faults of the knowledge base", "noso kb check --knowledge examples/site", kb_check)
        .add_flag("--codes", arguments_.list_codes, "Also show each disease beside its code's title");
    add(kb, "diseases", "List the diseases", "noso kb diseases --format jsonl", kb_diseases);
    add(kb, "show", "Show all that is known of a disease", "noso kb show pulmonary embolism", kb_show)
        .add_option("disease", arguments_.words, "Its key, name or synonym")
        ->required();
    add(kb, "search", "Find diseases, findings and analytes by name", "noso kb search thyroid", kb_search)
        .add_option("words", arguments_.words, "Words, or their starts")
        ->required();
  }

  void add_eval() {
    CLI::App& eval =
        add(app_, "eval", "Measure accuracy on labelled cases", "noso eval diagnose examples/cases.jsonl", nullptr);
    CLI::App& score = add(eval, "diagnose", "Score the differential against labels",
                          "noso eval diagnose examples/cases.jsonl --perturb --html report.html", eval_diagnose);
    add_cases(score, "Cases, each with a 'diagnosis' or 'expected_healthy'");
    score.add_flag("--perturb", arguments_.perturb, "Also measure robustness under five perturbations");
    score.add_flag("--misses", arguments_.misses, "List every miss with its cause");
    score.add_option("--against", arguments_.against, "Compare, case by case, with a run saved by --format json")
        ->option_text("RUN");
    score.add_option("--html", arguments_.html, "Also write a self-contained report")->option_text("FILE");
    add_contest(score);
    add_threads(with_models(with_store(with_literature(score))));

    CLI::App& codes = add(eval, "code", "Score coding against expected codes",
                          "noso eval code examples/coding.jsonl --html report.html", eval_code);
    add_cases(codes, "Cases, each with its 'codes' in sequence");
    codes.add_flag("--misses", arguments_.misses, "List every miss with the step where it went astray");
    add_contest(codes);
    codes.add_flag("--both-modes", arguments_.both_modes, "Score each model both stepwise and zero-shot");
    codes.add_flag("--raw", arguments_.raw, "Score the answer before the verifier");
    codes.add_option("--html", arguments_.html, "Also write a self-contained report")->option_text("FILE");
    add_coding_options(codes);

    CLI::App& charts = with_workup(add(eval, "workup", "Score the work-up, and grade each action",
                                       "noso eval workup examples/charts.jsonl --ablate", eval_workup));
    add_cases(charts, "Charts, each with its diagnosis, or a MIMIC-IV-Ext-CDM folder");
    charts.add_flag("--ablate", arguments_.ablate, "Also run without the tracker, the challenger and both");
    charts.add_flag("--misses", arguments_.misses, "List every critical error");
    charts.add_option("--html", arguments_.html, "Also write a self-contained report")->option_text("FILE");
    add_compare(charts);

    CLI::App& generate =
        add(eval, "generate", "Make synthetic cases from the knowledge base, for regression tests only",
            "noso eval generate hypothyroidism --per-disease 20 > synthetic.jsonl", eval_generate);
    generate.add_option("diseases", arguments_.generate.diseases, "By default, all of them");
    generate.add_option("--per-disease", arguments_.generate.per_disease, "Cases of each; 1 by default")
        ->check(CLI::Range(0, 1000))
        ->option_text("N");
    generate.add_option("--healthy", arguments_.generate.healthy, "Healthy cases; 10 by default")
        ->check(CLI::Range(0, 100000))
        ->option_text("N");
    generate.add_option("--seed", arguments_.generate.seed, "The same seed gives the same cases")->option_text("N");

    CLI::App& weights = add(eval, "fit", "Fit the global weights to labelled cases, and print them as YAML",
                            "noso eval fit cases.jsonl > weights.yaml", eval_fit);
    add_cases(weights, "Cases, each with a 'diagnosis' or 'expected_healthy'");
    weights.add_option("--rounds", arguments_.rounds, "Passes over the weights; 4 by default")
        ->check(CLI::Range(0, 100))
        ->option_text("N");
    add_threads(weights);
  }

  CLI::App app_{"noso: a case goes in; a differential with its evidence, the next best test and codes come out.",
                "noso"};
  Arguments arguments_;
  Command chosen_ = nullptr;
};

}  // namespace

int run(int argc, char** argv) try {
  std::ios::sync_with_stdio(false);
  // These would end the program without a word, where a failed write names its cause.
  for (const int number : {SIGPIPE, SIGXFSZ}) static_cast<void>(std::signal(number, SIG_IGN));
  return CommandLine{}.run(argc, argv);
} catch (const Cancelled&) {
  complain("interrupted; the same command resumes from the replies that are cached");
  return exit_interrupted;
} catch (const ModelError& failure) {
  complain(failure.what());
  return exit_some_failed;
} catch (const std::bad_alloc&) {
  complain("out of memory");
  return exit_unusable;
} catch (const std::exception& failure) {
  complain(failure.what());
  return exit_unusable;
}

}  // namespace noso::cli
