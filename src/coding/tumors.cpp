#include "coding/tumors.h"

#include <fmt/format.h>

#include <map>

#include "clinical/enum_names.h"

namespace noso::coding {
namespace {

class TumorReader {
 public:
  TumorReader(const Note& note, const Mentions& mentions) : note_{note}, book_{note.book()}, mentions_{mentions} {}

  std::vector<Lead> run() {
    if (std::ranges::none_of(mentions_.conditions, [&](const Mention& one) { return is_tumor(one); })) return {};
    find_free_sites();
    std::vector<const Mention*> siteless;
    for (const Mention& tumor : mentions_.conditions) {
      if (tumor.term->role != TermRole::tumor_type) continue;
      const std::vector<const Mention*> sites = is_secondary(tumor) ? sites_of_spread(tumor) : site_of_origin(tumor);
      if (sites.empty()) siteless.push_back(&tumor);
      for (const Mention* site : sites) add(tumor, site);
    }
    const Mention* main_site = main_site_of_note();
    // The specific types first, so that a bare "tumor" finds them.
    std::ranges::stable_sort(siteless, {}, [&](const Mention* one) { return type_of(*one).behavior; });
    for (const Mention* tumor : siteless) add_siteless(*tumor, main_site);
    set_aside_unspecified();
    for (const Mention& tumor : mentions_.conditions) add_spread(tumor);
    return std::move(leads_);
  }

 private:
  [[nodiscard]] const TumorType& type_of(const Mention& tumor) const { return book_.tumor_types[tumor.term->target]; }
  [[nodiscard]] static bool is_tumor(const Mention& mention) { return mention.term->role == TermRole::tumor_type; }
  [[nodiscard]] bool is_secondary(const Mention& tumor) const { return type_of(tumor).behavior == Behavior::secondary; }
  [[nodiscard]] static bool is_real(const Mention& mention) {
    return mention.mark.status != Status::absent && mention.mark.person == text::Person::patient;
  }
  [[nodiscard]] std::size_t segment_of(const Mention& mention) const {
    return note_.words(mention.sentence)[mention.words.front()].segment;
  }
  [[nodiscard]] auto conditions_beside(const Mention& mention) const {
    return std::ranges::equal_range(mentions_.conditions, mention.sentence, {}, &Mention::sentence);
  }

  [[nodiscard]] Id entry_for(const Mention& tumor, const Mention& site) const {
    const TumorSite& row = book_.tumor_sites[site.term->target];
    const TumorType& type = type_of(tumor);
    return row.tissue == 0 || row.tissue == type.tissue ? row.entries.at(static_cast<std::size_t>(type.behavior))
                                                        : no_id;
  }

  // Those that are no part of a condition's name.
  void find_free_sites() {
    for (const Mention& site : mentions_.others) {
      const auto holds_site = [&](const Mention& other) {
        return other.span.overlaps(site.span) && std::ranges::includes(other.words, site.words);
      };
      if (site.term->role == TermRole::tumor_site && std::ranges::none_of(conditions_beside(site), holds_site))
        free_sites_.push_back(&site);
    }
  }

  // Of those that share words, the one of the tumor's own tissue, and then the longest.
  [[nodiscard]] std::vector<const Mention*> sites_beside(const Mention& tumor) const {
    std::vector<const Mention*> sites;
    for (const Mention* site : std::ranges::equal_range(free_sites_, tumor.sentence, {}, &Mention::sentence)) {
      if (site->mark.clause == tumor.mark.clause && entry_for(tumor, *site) != no_id &&
          (site->mark.status == Status::absent) == (tumor.mark.status == Status::absent))
        sites.push_back(site);
    }
    std::ranges::stable_sort(sites, std::greater{}, [&](const Mention* site) {
      return site->merit + (book_.tumor_sites[site->term->target].tissue == 0 ? 0 : 30);
    });
    std::vector<const Mention*> apart;
    for (const Mention* site : sites) {
      const auto next =
          std::ranges::upper_bound(apart, site->span.begin, {}, [](const Mention* kept) { return kept->span.end; });
      if (next == apart.end() || !(*next)->span.overlaps(site->span)) apart.insert(next, site);
    }
    return apart;
  }

  [[nodiscard]] static std::size_t distance(const Mention& from, const Mention& to) {
    const auto first_end = std::min(from.words.back(), to.words.back());
    return std::max({from.words.front(), to.words.front(), first_end}) - first_end;
  }

  [[nodiscard]] bool is_spread_to(const Mention& site) const {
    return std::ranges::any_of(note_.cues_in(CodeCue::spread_to, site.sentence), [&](const CueHit& hit) {
      return hit.span.end <= site.span.begin &&
             std::ranges::none_of(note_.cues_in(CodeCue::spread_from, site.sentence), [&](const CueHit& from) {
               return from.span.begin >= hit.span.end && from.span.begin < site.span.begin;
             });
    });
  }

  // As "metastasis to" does, whose sites all follow it.
  [[nodiscard]] bool opens_spread(const Mention& tumor) const {
    return is_secondary(tumor) && std::ranges::any_of(note_.cues_in(CodeCue::spread_to, tumor.sentence),
                                                      [&](const CueHit& hit) { return hit.span.overlaps(tumor.span); });
  }

  // In "cancer that has spread to the liver", no word names the secondary tumor.
  [[nodiscard]] bool has_spread_to(const Mention& site, const Mention& tumor) const {
    return type_of(tumor).behavior == Behavior::primary && tumor.span < site.span && is_spread_to(site) &&
           std::ranges::none_of(
               conditions_beside(tumor), [&](const Mention& other) { return is_tumor(other) && is_secondary(other); });
  }

  // Whether another tumor has a better claim to the site.
  [[nodiscard]] bool is_anothers(const Mention& site, const Mention& tumor) const {
    return std::ranges::any_of(conditions_beside(tumor), [&](const Mention& other) {
      if (&other == &tumor || !is_tumor(other)) return false;
      if (is_secondary(other) != is_secondary(tumor) && is_spread_to(site))
        return is_secondary(other) && other.span < site.span;
      if (is_secondary(other) != is_secondary(tumor) && (opens_spread(other) || opens_spread(tumor)))
        return !is_secondary(other);
      // In "metastatic breast cancer", the breast is the origin.
      const auto bias = [&](const Mention& one) { return is_secondary(one) && one.span < site.span ? 1U : 0U; };
      return (2 * distance(other, site)) + bias(other) < (2 * distance(tumor, site)) + bias(tumor);
    });
  }

  [[nodiscard]] std::vector<const Mention*> site_of_origin(const Mention& tumor) const {
    const std::size_t reach = type_of(tumor).behavior == Behavior::unspecified ? 3 : 5;
    std::vector<const Mention*> sites = sites_beside(tumor);
    std::erase_if(sites, [&](const Mention* site) {
      return distance(*site, tumor) > (note_.says(CodeCue::spread_from, tumor.sentence) != nullptr &&
                                               note_.says(CodeCue::spread_to, tumor.sentence) != nullptr
                                           ? 2 * reach
                                           : reach) ||
             is_anothers(*site, tumor) || has_spread_to(*site, tumor);
    });
    const auto remoteness = [&](const Mention* site) {
      const std::size_t segments =
          std::max(segment_of(*site), segment_of(tumor)) - std::min(segment_of(*site), segment_of(tumor));
      return distance(*site, tumor) + (3 * segments) + (book_.tumor_sites[site->term->target].tissue == 0 ? 2 : 0);
    };
    return sites.empty() ? sites : std::vector{std::ranges::min(sites, {}, remoteness)};
  }

  // A list of sites, each close to the one before.
  [[nodiscard]] std::vector<const Mention*> sites_of_spread(const Mention& tumor) const {
    std::vector<const Mention*> sites = sites_beside(tumor);
    std::erase_if(sites, [&](const Mention* site) { return is_anothers(*site, tumor); });
    std::ranges::stable_sort(sites, {}, [&](const Mention* site) { return distance(*site, tumor); });
    std::vector<const Mention*> chain;
    for (const Mention* site : sites) {
      const bool follows = std::ranges::any_of(chain, [&](const Mention* last) { return distance(*site, *last) <= 2; });
      if (follows || distance(*site, tumor) <= (site->span > tumor.span ? 4U : 2U) ||
          (is_spread_to(*site) && chain.empty()))
        chain.push_back(site);
    }
    return chain;
  }

  void add(const Mention& tumor, const Mention* site) {
    const TumorType& type = type_of(tumor);
    const Id entry = site == nullptr ? type.without_site : entry_for(tumor, *site);
    if (entry == no_id) return;
    Lead lead{&tumor, entry, tumor.span};
    lead.reason = fmt::format("'{}' is {}", book_.codes.view(tumor.term->text),
                              replace_all(std::string{name_of(type.behavior)}, "_", " "));
    if (site != nullptr) {
      lead.reason += fmt::format(", at the site '{}'", book_.codes.view(site->term->text));
      if (site->sentence == tumor.sentence) lead.place = is_secondary(tumor) ? site->span : tumor.span.with(site->span);
      lead.more = {tumor.span, site->span};
    }
    leads_.push_back(std::move(lead));
    sites_.push_back(site);
  }

  // The sites must follow the cue, or each other, closely.
  void add_spread(const Mention& tumor) {
    constexpr std::size_t reach = 3;
    const CueHit* cue = note_.says(CodeCue::spread_to, tumor.sentence);
    if (cue == nullptr || !is_tumor(tumor) || !is_real(tumor)) return;
    std::size_t end = cue->span.end;
    for (const Mention* site : sites_beside(tumor)) {
      if (!has_spread_to(*site, tumor) || site->span.begin > end + reach) continue;
      end = site->span.end;
      const Id entry = book_.tumor_sites[site->term->target].entries.at(static_cast<std::size_t>(Behavior::secondary));
      if (entry == no_id || site->mark.status != Status::present || site->mark.hypothetical) continue;
      Lead& lead = leads_.emplace_back(Lead{&tumor, entry, site->span});
      lead.reason = fmt::format("it has spread to the site '{}'", book_.codes.view(site->term->text));
      lead.more = {tumor.span, site->span};
    }
  }

  // That of the first tumor which has one, or else the organ that the note keeps naming.
  [[nodiscard]] const Mention* main_site_of_note() const {
    for (std::size_t i = 0; i < leads_.size(); ++i) {
      if (is_real(*leads_[i].mention) && !is_secondary(*leads_[i].mention)) return sites_[i];
    }
    std::map<Id, std::size_t> counts;
    const Mention* most = nullptr;
    std::size_t highest = 2;
    for (const Mention& site : mentions_.others) {
      if (site.term->role != TermRole::tumor_site || book_.tumor_sites[site.term->target].tissue != 0 ||
          ++counts[site.term->target] <= highest)
        continue;
      highest = counts[site.term->target];
      most = &site;
    }
    return most;
  }

  void add_siteless(const Mention& tumor, const Mention* main_site) {
    const Behavior behavior = type_of(tumor).behavior;
    const bool is_named_again = is_real(tumor) && std::ranges::any_of(leads_, [&](const Lead& lead) {
                                  return is_real(*lead.mention) && (type_of(*lead.mention).behavior == behavior ||
                                                                    behavior == Behavior::unspecified);
                                });
    const bool has_bound_type =
        behavior != Behavior::secondary && std::ranges::any_of(mentions_.conditions, [&](const Mention& other) {
          const Id chapter =
              book_.codes.entries[book_.codes.entries[book_.codes.category(type_of(tumor).without_site)].parent].parent;
          return !is_tumor(other) && is_real(other) && book_.codes.is_within(other.term->target, chapter);
        });
    if (is_named_again || has_bound_type) return;
    const bool borrows =
        main_site != nullptr && is_real(tumor) && !is_secondary(tumor) && entry_for(tumor, *main_site) != no_id;
    add(tumor, borrows ? main_site : nullptr);
  }

  // "A bladder tumor" is the carcinoma that its biopsy shows.
  void set_aside_unspecified() {
    for (std::size_t i = 0; i < leads_.size(); ++i) {
      if (type_of(*leads_[i].mention).behavior != Behavior::unspecified) continue;
      for (std::size_t j = 0; j < leads_.size(); ++j) {
        const Mention& other = *leads_[j].mention;
        const bool same_site = sites_[i] == nullptr ||
                               (sites_[j] != nullptr && entry_for(*leads_[i].mention, *sites_[j]) == leads_[i].entry);
        if (same_site && is_real(other) && other.mark.status == Status::present &&
            type_of(other).behavior != Behavior::unspecified)
          leads_[i].set_aside = "the note says elsewhere what kind of tumor it is";
      }
    }
  }

  const Note& note_;
  const Codebook& book_;
  const Mentions& mentions_;
  std::vector<const Mention*> free_sites_;
  std::vector<Lead> leads_;
  std::vector<const Mention*> sites_;  // Of each lead
};

}  // namespace

std::vector<Lead> tumor_leads(const Note& note, const Mentions& mentions) { return TumorReader{note, mentions}.run(); }

}  // namespace noso::coding
