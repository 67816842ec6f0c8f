// Which way round a sum of 0 faces. Its value cannot say, and nor may the order in which trees were met. So this spells
// a text for each sign-free tree that depends only on what the tree is, and not on when it was met. It has the kind,
// and then each part with its sign, sorted: 8 - 3 is "+18 -3]", where "+" is a sum, "1" added and "-" subtracted.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "sign_free.hpp"

namespace twentyfour::detail {

struct TreeName {
  std::string text;
  int sign = 1;  // -1 if the text has the tree the other way round than it is stored.
};

template <class Int>
class TreeNames {
 public:
  using Trees = SignFreeTrees<Int>;

  TreeNames(const Trees& trees, Meter& meter) : trees_(trees), meter_(meter) {}

  const TreeName& of(NodeId tree) {
    if (const auto known = known_.find(tree); known != known_.end()) return known->second;
    TreeName made = trees_[tree].kind == Trees::number ? of_number(trees_[tree].value) : of_list(tree);
    meter_.charge(96 + made.text.capacity());
    return known_.emplace(tree, std::move(made)).first->second;
  }

 private:
  struct NamedPart {
    int sign;
    const std::string* text;
  };

  static TreeName of_number(const Fraction<Int>& value) {
    TreeName made;
    append_digits(made.text, value.top);
    if (value.bottom != 1) append_digits(made.text += '/', value.bottom);
    return made;
  }

  TreeName of_list(NodeId tree) {
    const typename Trees::Kind kind = trees_[tree].kind;
    std::vector<NamedPart> parts;
    int sign = 1;
    for (std::size_t i = 0; i < trees_[tree].size; ++i) {
      // A term that is named the other way round changes its own sign, and such a factor that of the whole product.
      const TreeName& part = of(trees_.part(tree, i).tree());
      parts.push_back({trees_.part(tree, i).sign() * (kind == Trees::sum ? part.sign : 1), &part.text});
      if (kind == Trees::product) sign *= part.sign;
    }
    TreeName as_stored{spelled(kind, parts), sign};
    if (kind != Trees::sum) return as_stored;
    // Of the two ways round to write a sum, the one that sorts last is taken. That decides which way a zero faces in
    // `Classifier::keep_a_zero`, and so the letters below are part of what `essential` means.
    for (NamedPart& part : parts) part.sign = -part.sign;
    TreeName turned{spelled(kind, parts), -1};
    return turned.text > as_stored.text ? turned : as_stored;
  }

  static std::string spelled(char kind, std::vector<NamedPart>& parts) {
    insertion_sort(parts, [](const NamedPart& a, const NamedPart& b) {
      return a.sign != b.sign ? a.sign > b.sign : *a.text < *b.text;
    });
    std::string text(1, kind);
    for (const NamedPart& part : parts) ((text += "-01"[part.sign + 1]) += *part.text) += ' ';
    text.back() = ']';
    return text;
  }

  const Trees& trees_;
  Meter& meter_;
  std::map<NodeId, TreeName> known_;
};

}  // namespace twentyfour::detail
