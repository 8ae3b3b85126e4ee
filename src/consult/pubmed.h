#pragma once

#include <mutex>
#include <span>
#include <vector>

#include "clinical/cancellation.h"
#include "llm/settings.h"

namespace noso {

struct Article {
  std::string pmid;
  std::string title;
  std::string journal;
  std::string year;
  std::string abstract;
  bool is_retracted = false;
  bool has_concern = false;  // An expression of concern
};
BOOST_DESCRIBE_STRUCT(Article, (), (pmid, title, journal, year, abstract, is_retracted, has_concern))

namespace consult {

class LiteratureError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// NCBI's E-utilities. Threads must share one, since it keeps to the limit on requests. Each call throws
// LiteratureError, whose message never holds the key; after one, calls fail at once for a minute.
class PubMed {
 public:
  explicit PubMed(LiteratureSettings settings);

  std::vector<std::string> search(const std::string& term, std::size_t most, const Cancellation& cancellation);
  // Of those that exist, retracted ones too.
  std::vector<Article> fetch(std::span<const std::string> pmids, const Cancellation& cancellation);

 private:
  using Clock = std::chrono::steady_clock;

  std::string post(std::string_view tool, const std::string& form, const Cancellation& cancellation);
  void wait_for_turn(const Cancellation& cancellation);

  LiteratureSettings settings_;
  std::string key_;
  std::mutex mutex_;
  Clock::time_point next_turn_;
  Clock::time_point down_until_;
  std::string outage_;
};

}  // namespace consult
}  // namespace noso
