#include "knowledge/yaml_reader.h"

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <map>
#include <set>
#include <sstream>

#include "clinical/limits.h"
#include "clinical/strings.h"

namespace noso::knowledge {
namespace {

// Builds from the parser's events, so that a limit stops the parser itself.
class TreeBuilder final : public YAML::EventHandler {
 public:
  explicit TreeBuilder(Source& source) : source_{&source} {}

  std::vector<Node> take() { return std::move(documents_); }
  [[nodiscard]] int line() const { return line_; }

  void OnDocumentStart(const YAML::Mark& mark) override {
    // yaml-cpp 0.7 would find empty documents there for ever.
    if (mark.pos == std::exchange(document_start_, mark.pos)) throw YAML::Exception{mark, "a stray comma or bracket"};
    anchored_.clear();
  }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { finish(make(Node::Kind::null, mark), anchor); }
  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                const std::string& value) override {
    finish(make(Node::Kind::scalar, mark, value), anchor);
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    line_ = mark.line + 1;
    if (!anchored_.contains(anchor)) throw YAML::Exception{mark, "an alias stands within its own anchor"};
    count_all(anchored_[anchor], open_.size());
    finish(anchored_[anchor], YAML::NullAnchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open_.push_back({make(Node::Kind::list, mark), anchor});
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open_.push_back({make(Node::Kind::map, mark), anchor});
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  struct Open {
    Node node;
    YAML::anchor_t anchor;
    std::optional<Node> key;
    std::set<std::string> keys;
  };

  void count_all(const Node& node, std::size_t depth) {
    bytes_ += node.key.size() + node.text.size();
    limits::check_count(depth, limits::yaml_nesting, "levels of YAML");
    limits::check_count(++values_, limits::yaml_values, "YAML values, with aliases written out");
    limits::check_size(bytes_, limits::yaml_text_bytes, "its text, with aliases written out,");
    for (const Node& item : node.items) count_all(item, depth + 1);
  }

  Node make(Node::Kind kind, const YAML::Mark& mark, const std::string& text = "") {
    line_ = mark.line + 1;
    Node node{kind, "", text, {}, next_id(source_->files) - 1, static_cast<Id>(line_)};
    count_all(node, open_.size());
    return node;
  }

  void close() {
    Open closed = std::move(open_.back());
    open_.pop_back();
    finish(std::move(closed.node), closed.anchor);
  }

  void finish(Node node, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) anchored_[anchor] = node;
    if (open_.empty()) {
      documents_.push_back(std::move(node));
      return;
    }
    Open& parent = open_.back();
    if (parent.node.kind == Node::Kind::map && !parent.key) {
      parent.key = std::move(node);
      return;
    }
    if (parent.key) {
      node.key = std::move(parent.key->text);
      node.line = parent.key->line;
      parent.key.reset();
      // The entries of a section are checked across all files, later.
      if (open_.size() != 2 && parent.keys.contains(node.key))
        source_->faults.push_back({source_->place_of(node), fmt::format("'{}' is given twice", node.key)});
      if (node.given()) parent.keys.insert(node.key);
    }
    parent.node.items.push_back(std::move(node));
  }

  Source* source_;
  std::vector<Node> documents_;
  std::vector<Open> open_;
  std::map<YAML::anchor_t, Node> anchored_;
  std::size_t values_ = 0;
  std::size_t bytes_ = 0;
  int line_ = 1;
  int document_start_ = -1;
};

}  // namespace

std::vector<Node> read_yaml(const std::string& yaml, Source& source) {
  TreeBuilder builder{source};
  const auto fault = [&](int line, std::string message) {
    source.faults.push_back({fmt::format("{}:{}", source.files.back(), line), std::move(message)});
  };
  try {
    limits::check_size(yaml.size(), limits::yaml_bytes, "it");
    // yaml-cpp ends no line at a lone CR, so a first comment would swallow the file.
    std::istringstream stream{yaml.find('\n') == std::string::npos ? replace_all(yaml, "\r", "\n") : yaml};
    YAML::Parser parser{stream};
    for (bool more = true; more;) more = parser.HandleNextDocument(builder);
    return builder.take();
  } catch (const YAML::Exception& error) {
    fault(error.mark.line + 1, error.msg);
  } catch (const limits::Exceeded& excess) {
    fault(builder.line(), excess.what());
  }
  return {};
}

}  // namespace noso::knowledge
