#include "consult/pubmed.h"

#include <fmt/format.h>

#include "clinical/strings.h"
#include "files/xml.h"
#include "net/retry.h"
#include "net/url.h"
#include "serial/access.h"

namespace noso::consult {
namespace {

// With what stands within italics, subscripts and MathML.
std::string all_text(pugi::xml_node node) {
  std::string text = node.value();
  for (const pugi::xml_node child : node.children()) text += all_text(child);
  return text;
}

// From a MedlineCitation or a BookDocument.
Article article_in(pugi::xml_node citation) {
  const pugi::xml_node body = citation.child("Article").empty() ? citation : citation.child("Article");
  const pugi::xml_node date = body.select_node(".//PubDate").node();
  Article article{citation.child_value("PMID"), all_text(body.child("ArticleTitle")),
                  body.child("Journal").child_value("Title"),
                  fmt::format("{}{}", date.child_value("Year"), date.child_value("MedlineDate")).substr(0, 4)};
  std::vector<std::string> parts;
  for (const pugi::xml_node part : body.child("Abstract").children("AbstractText")) parts.push_back(all_text(part));
  article.abstract = join(parts, " ");
  article.is_retracted =
      !citation.select_node(".//PublicationType[@UI='D016441'] | .//CommentsCorrections[@RefType='RetractionIn']")
           .node()
           .empty();
  article.has_concern =
      !citation.select_node(".//CommentsCorrections[@RefType='ExpressionOfConcernIn']").node().empty();
  return article;
}

}  // namespace

PubMed::PubMed(LiteratureSettings settings) : settings_{std::move(settings)}, key_{trim(environment("NCBI_API_KEY"))} {
  if (!settings_.url.ends_with('/')) settings_.url += '/';
  if (!settings_.url.starts_with("https://") && !net::is_loopback(settings_.url)) key_.clear();
}

// A little under 3 requests a second, or 10 with a key.
void PubMed::wait_for_turn(const Cancellation& cancellation) {
  std::unique_lock lock{mutex_};
  if (Clock::now() < down_until_) throw LiteratureError{outage_};
  const Clock::time_point turn = std::max(next_turn_, Clock::now());
  next_turn_ = turn + std::chrono::milliseconds{key_.empty() ? 370 : 115};
  lock.unlock();
  cancellation.sleep(std::chrono::duration<double>{turn - Clock::now()}.count());
}

std::string PubMed::post(std::string_view tool, const std::string& form, const Cancellation& cancellation) {
  net::Request request{fmt::format("{}{}.fcgi", settings_.url, tool), {}, "db=pubmed&tool=noso&" + form, 20};
  if (!settings_.email.empty()) *request.body += "&email=" + net::percent_encoded(settings_.email);
  if (!key_.empty()) *request.body += "&api_key=" + net::percent_encoded(key_);
  net::Response response =
      net::send_patiently(request, {.retries = 2, .before_each = [&] { wait_for_turn(cancellation); }}, cancellation);
  if (response.status == 200) return std::move(response.body);
  const std::lock_guard lock{mutex_};
  down_until_ = Clock::now() + std::chrono::minutes{1};
  // The body is left out, since it can repeat the key.
  outage_ = response.status == 0 ? response.failure : fmt::format("status {}", response.status);
  throw LiteratureError{outage_};
}

std::vector<std::string> PubMed::search(const std::string& term, std::size_t most, const Cancellation& cancellation) {
  const std::string form = fmt::format("retmode=json&sort=relevance&retmax={}&term={}", most,
                                       net::percent_encoded(term + " NOT retracted publication[pt]"));
  const boost::json::value body = serial::parse_or_null(post("esearch", form, cancellation));
  const boost::json::value& ids = serial::member(serial::member(body, "esearchresult"), "idlist");
  if (!ids.is_array()) throw LiteratureError{"its answer to a search was no list of articles"};
  std::vector<std::string> pmids;
  for (const boost::json::value& id : ids.get_array()) pmids.emplace_back(serial::string_in(id));
  keep_first(pmids, most);
  return pmids;
}

std::vector<Article> PubMed::fetch(std::span<const std::string> pmids, const Cancellation& cancellation) {
  if (pmids.empty()) return {};
  const std::string xml = post("efetch", "retmode=xml&id=" + net::percent_encoded(join(pmids, ",")), cancellation);
  pugi::xml_document document;
  bool is_parsed = false;
  try {
    is_parsed = files::parse_xml(document, xml, pugi::parse_default | pugi::parse_ws_pcdata);
  } catch (const InputError& error) {
    throw LiteratureError{fmt::format("its answer was refused: {}", error.what())};
  }
  if (!is_parsed || document.child("PubmedArticleSet").empty())
    throw LiteratureError{"its answer was no set of articles"};
  std::vector<Article> articles;
  for (const pugi::xpath_node& found : document.select_nodes("/PubmedArticleSet/*/*[PMID]")) {
    Article article = article_in(found.node());
    if (contains(pmids, article.pmid)) articles.push_back(std::move(article));
  }
  return articles;
}

}  // namespace noso::consult
