#include "service/screen.h"

#include "clinical/parallel.h"
#include "screening/people.h"
#include "service/batch.h"

namespace noso::service {
namespace {

using screening::Person;
using screening::Portion;

using PortionWork = std::function<Delivery(const Portion&, screening::PersonReader&, std::size_t thread)>;

void for_each_portion(formats::RecordReader& reader, const ScreenOptions& options,
                      const knowledge::Knowledge& knowledge, const PortionWork& work) {
  std::vector readers(thread_count(options.threads), screening::PersonReader{reader, options.units, knowledge});
  std::size_t people = 0;
  run_in_order(
      [&]() -> Job {
        auto next = screening::next_portion(reader, people);
        if (!next) return nullptr;
        return [&, portion = std::move(*next)](std::size_t thread) { return work(portion, readers[thread], thread); };
      },
      options.threads);
}

}  // namespace

screening::DriftSurvey survey_drift(formats::RecordReader& reader, const ScreenOptions& options,
                                    const knowledge::Knowledge& knowledge) {
  screening::DriftSurvey survey{knowledge};
  for_each_portion(
      reader, options, knowledge, [&](const Portion& portion, screening::PersonReader& people, std::size_t) {
        std::vector<std::uint32_t> places;
        people.read(portion,
                    [&](const Person& person, const formats::Labels&) { survey.locate(person.panel, places); });
        return [&survey, found = std::move(places)] { survey.count(found); };
      });
  return survey;
}

CohortSummary screen(formats::RecordReader& reader, const ScreenOptions& options, const ScreenOutput& output,
                     const knowledge::Knowledge& knowledge) {
  CohortSummary summary;
  summary.recentred = !options.recentring.empty();
  std::vector screeners(thread_count(options.threads), screening::Screener{knowledge, options.recentring});
  for_each_portion(reader, options, knowledge,
                   [&](const Portion& portion, screening::PersonReader& people, std::size_t thread) {
                     std::string text;
                     std::vector<std::string> errors;
                     CohortSummary part;
                     people.read(portion, [&](Person& person, const formats::Labels&) {
                       if (person.error.empty()) {
                         const Screening& result = screeners[thread].screen(person);
                         part.add(result);
                         output.add(result, text);
                         return;
                       }
                       ++part.failed;
                       errors.push_back(person.error);
                       output.add_failure({person.id, person.error}, text);
                     });
                     return [&, text = std::move(text), errors = std::move(errors), part = std::move(part),
                             bytes = portion.bytes_read] {
                       summary.add(part);
                       output.write(text, errors, summary, bytes);
                     };
                   });
  return summary;
}

}  // namespace noso::service
