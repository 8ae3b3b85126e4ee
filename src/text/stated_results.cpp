#include "text/stated_results.h"

namespace noso::text {
namespace {

class StatedResults {
 public:
  StatedResults(const MarkedText& text, const Sentence& sentence, std::span<const NamedLab> labs,
                const knowledge::Knowledge& knowledge, std::vector<Mention>& mentions)
      : text_{text}, sentence_{sentence}, labs_{labs}, knowledge_{knowledge}, mentions_{mentions} {}

  void read(const NamedLab& lab, std::size_t next) {
    const knowledge::Analyte& analyte = knowledge_.analytes[lab.analytes.front()];
    // "A low sodium diet" is no result.
    const bool modifies_noun = lab.end < sentence_.end && text_.is(lab.end, TokenKind::word) &&
                               text_.marks[lab.end].cues == 0 && lab_covering(labs_, lab.end) == nullptr &&
                               !text_.is(lab.end, "on");
    if (modifies_noun) return;
    for (const auto& [forward, across_list] : {std::pair{false, false}, {true, false}, {false, true}, {true, true}}) {
      const auto at = direction_near(lab, forward, across_list);
      if (!at) continue;
      const Status status = text_.marks[*at].status;
      if (!text_.is(*at, Cue::normal)) {
        mention(lab, text_.is(*at, Cue::high) ? analyte.high_finding : analyte.low_finding, status, *at);
      } else if (status == Status::present) {
        mention(lab, analyte.high_finding, Status::absent, *at);
        mention(lab, analyte.low_finding, Status::absent, *at);
      }
      return;
    }
    if (is_listed_as_normal(lab)) {
      mention(lab, analyte.high_finding, Status::absent, lab.begin);
      mention(lab, analyte.low_finding, Status::absent, lab.begin);
      return;
    }
    const bool only_named = text_.is(lab.begin - 1, TokenKind::number) || text_.is(next, "performed") ||
                            text_.is(next, "obtained") || text_.is(next, "done");
    if (analyte.qualitative && !lab.is_short && !only_named)
      mention(lab, analyte.high_finding, text_.marks[lab.begin].status, lab.begin);
  }

 private:
  [[nodiscard]] std::size_t after(std::size_t at) const { return std::max(at + 1, text_.marks[at].cue_end); }
  [[nodiscard]] bool is_direction(std::size_t at) const { return text_.is_any(at, {Cue::high, Cue::low, Cue::normal}); }

  // The direction that stands before or after a name, or that a list of names shares.
  [[nodiscard]] std::optional<std::size_t> direction_near(const NamedLab& lab, bool forward, bool across_list) const {
    bool crossed = false;
    for (std::size_t at = forward ? lab.end : lab.begin - 1; at >= sentence_.begin && at < sentence_.end;
         forward ? ++at : --at) {
      const bool leads_name = forward && lab_covering(labs_, after(at)) != nullptr;
      if (is_direction(at))
        return leads_name || (forward && crossed && !text_.is_any(at - 1, {Cue::copula, Cue::lab_filler}))
                   ? std::nullopt
                   : std::optional{at};
      const bool in_list = lab_covering(labs_, at) != nullptr || text_.is(at, ",") || text_.is(at, "/") ||
                           text_.is(at, "and") || text_.is(at, Cue::closes_list);
      const bool is_specimen = knowledge_.language.specimens.find(text_.tokens[at].text) != no_id;
      const bool is_filler = text_.is(at, Cue::lab_filler) || is_specimen || text_.is(at, ":") || text_.is(at, "(") ||
                             text_.is(at, ")") || text_.is(at, "+");
      if (text_.marks[at].taken || (in_list ? !across_list : !is_filler)) break;
      crossed |= in_list;
    }
    return std::nullopt;
  }

  // "Creatinine, clotting studies and urinalysis are normal"
  [[nodiscard]] bool is_listed_as_normal(const NamedLab& lab) const {
    for (std::size_t at = lab.end; at < std::min(sentence_.end, lab.end + 30); ++at) {
      if (text_.is(at, Cue::copula))
        return (text_.is(at, "are") || text_.is(at, "were")) &&
               text_.is(text_.is(at + 1, "all") ? at + 2 : at + 1, Cue::normal);
      if (text_.is_any(at, {Cue::ends_scope, Cue::ends_clause}) || text_.is(at, TokenKind::number)) break;
    }
    return false;
  }

  void mention(const NamedLab& lab, Id finding, Status status, std::size_t other_token) {
    Mention stated;
    stated.finding = finding;
    stated.status = status;
    stated.timing = text_.marks[lab.begin].past ? Timing::past : Timing::current;
    stated.first_token = std::min(lab.begin, other_token);
    stated.end_token = std::max(lab.end, after(other_token));
    mentions_.push_back(std::move(stated));
  }

  const MarkedText& text_;
  const Sentence& sentence_;
  std::span<const NamedLab> labs_;
  const knowledge::Knowledge& knowledge_;
  std::vector<Mention>& mentions_;
};

}  // namespace

void read_stated_result(const MarkedText& text, const Sentence& sentence, std::span<const NamedLab> labs,
                        const NamedLab& lab, std::size_t next, const knowledge::Knowledge& knowledge,
                        std::vector<Mention>& mentions) {
  StatedResults{text, sentence, labs, knowledge, mentions}.read(lab, next);
}

}  // namespace noso::text
