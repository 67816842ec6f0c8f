// Finds the class of a solution at the levels `algebraic` and `essential`, as docs/distinct.md defines them.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "../../hand.hpp"
#include "sign_free.hpp"

namespace twentyfour::detail {

template <class Int>
class Classifier {
 public:
  using Value = Fraction<Int>;

  /// `cards` is indexed by the places in a code.
  Classifier(const Value* cards, Distinct level, Meter& meter)
      : cards_(cards), level_(level), meter_(meter), trees_(meter), smaller_(meter) {}

  /// Two codes with the same value are one solution just when these are equal.
  Signed class_of(CodeView code) {
    const Signed whole = take_tree(code);
    return level_ == Distinct::essential ? Signed(core(whole.tree()), 1) : whole;
  }

  /// Whether a class is that of one tree with this many cards, which therefore has no padding.
  [[nodiscard]] bool has_cards(Signed found, std::size_t cards) const { return trees_[found.tree()].cards == cards; }

  /// The same for the same class in every classifier.
  std::string name(Signed found) {
    const Spelled& spelled = spell(found.tree());
    return level_ == Distinct::algebraic && found.sign() * spelled.sign < 0 ? '-' + spelled.name : spelled.name;
  }

 private:
  using Trees = SignFreeTrees<Int>;
  using Note = typename Trees::Note;
  using List = typename Trees::List;

  struct Spelled {
    std::string name;
    int sign;  // Whether the name has the tree the same way round.
  };

  /// Takes one operand off the end of a code.
  Signed take_tree(CodeView& code) {
    const char last = code.back();
    if (is_card(last)) {
      code.remove_suffix(1);
      NodeId& tree = card_trees_[place_of(last)];
      return {tree != no_node ? tree : tree = trees_.add_card(cards_[place_of(last)]), 1};
    }
    List list(is_sum(last) ? Trees::sum : Trees::product);
    while (same_family(code.back(), operation_of(last))) {
      const int way = is_inverse(operation_of(code.back())) ? -1 : 1;
      code.remove_suffix(1);
      trees_.add(list, take_tree(code), way);
    }
    trees_.add(list, take_tree(code), 1);
    return trees_.close(list);
  }

  Note& note(NodeId tree) { return trees_.note(tree); }

  /// `tree` without the `dropped` parts.
  Signed without(NodeId tree, unsigned dropped) {
    List list(trees_[tree].kind);
    for (std::size_t i = 0; i < trees_[tree].size; ++i) {
      if ((dropped >> i & 1) == 0) list.parts[list.size++] = trees_.part(tree, i);
    }
    return list.size == 1 ? list.parts[0] : trees_.close(list);
  }

  /// Adds the tree without each neutral group that has the parts `dropped`, which come to `total`, and later ones.
  void drop_groups(NodeId tree, std::size_t next, unsigned dropped, const Value& total) {
    const auto [kind, size] = std::pair(trees_[tree].kind, trees_[tree].size);
    for (; next < size; ++next) {
      const unsigned group = dropped | 1U << next;
      if (group + 1 == 1U << size) return;
      const Value value = trees_.with_part(kind, total, trees_.part(tree, next));
      bool is_neutral = kind == Trees::sum ? value.top == 0 : magnitude(value.top) == value.bottom;
      if (is_neutral && kind == Trees::product) {
        is_neutral = false;  // One multiplied factor must be left.
        for (std::size_t i = 0; i < size; ++i) is_neutral |= (group >> i & 1) == 0 && trees_.part(tree, i).sign() > 0;
      }
      if (is_neutral) {
        const Signed rest = without(tree, group);
        smaller_.emplace_back(rest.tree(), value.top < 0 ? -rest.sign() : rest.sign());
      }
      if (next + 1 < size) drop_groups(tree, next + 1, group, value);
    }
  }

  /// Each way to drop one neutral group: terms that total 0, factors that total 1 or -1, or all that a 0 multiplies.
  Note without_padding(NodeId tree) {
    const auto [kind, size] = std::pair(trees_[tree].kind, trees_[tree].size);
    if (kind == Trees::card) return {};
    if (note(tree).begin <= note(tree).end) return note(tree);
    const bool is_zero_product = kind == Trees::product && trees_[tree].value.top == 0;
    std::array<std::pair<std::uint32_t, std::uint32_t>, max_cards> inner{};
    for (std::size_t i = 0; i < size && !is_zero_product; ++i) {
      const Note found = without_padding(trees_.part(tree, i).tree());
      inner[i] = {found.begin, found.end};
    }
    meter_.work(std::size_t{1} << size);
    const std::uint32_t begin = next_id(smaller_);
    if (!is_zero_product) drop_groups(tree, 0, 0, {kind == Trees::sum ? 0 : 1, 1});
    for (std::size_t i = 0; i < size; ++i) {
      const NodeId part = trees_.part(tree, i).tree();
      // A zero has no sign to go by, so it takes the place of its product the way round that both are spelled.
      if (is_zero_product && trees_[part].value.top == 0)
        smaller_.emplace_back(part, spell(tree).sign * spell(part).sign);
      for (std::uint32_t at = inner[i].first; at < inner[i].second; ++at) {
        List list(kind);
        for (std::size_t k = 0; k < size; ++k)
          trees_.add(list, k == i ? smaller_[at] : Signed(trees_.part(tree, k).tree(), 1), trees_.part(tree, k).sign());
        smaller_.push_back(trees_.close(list));
      }
    }
    note(tree).begin = begin;
    note(tree).end = next_id(smaller_);
    return note(tree);
  }

  /// What is left once no more padding can be dropped. Of several outcomes, the set of those with the fewest cards.
  NodeId core(NodeId tree) {
    if (note(tree).core != no_node) return note(tree).core;
    NodeId best = tree;
    const Note padding = without_padding(tree);
    for (std::uint32_t at = padding.begin; at < padding.end; ++at) {
      const NodeId other = core(smaller_[at].tree());
      if (trees_[other].cards < trees_[best].cards) best = other;
      if (trees_[other].cards == trees_[best].cards && other != best) best = united(best, other);
    }
    return note(tree).core = best;
  }

  NodeId united(NodeId a, NodeId b) {
    members_.clear();
    for (const NodeId each : {a, b}) {
      if (trees_[each].kind != Trees::set) members_.emplace_back(each, 1);
      for (std::size_t i = 0; trees_[each].kind == Trees::set && i < trees_[each].size; ++i)
        members_.push_back(trees_.part(each, i));
    }
    short_sort(members_, std::less());
    members_.erase(std::unique(members_.begin(), members_.end()), members_.end());
    return trees_.intern(Trees::set, members_);
  }

  /// The letters matter: of the two ways round to spell a sum, the one that sorts last is taken.
  const Spelled& spell(NodeId tree) {
    if (const auto known = spelled_.find(tree); known != spelled_.end()) return known->second;
    const auto [kind, size] = std::pair(trees_[tree].kind, trees_[tree].size);
    Spelled made{{}, 1};
    std::vector<std::pair<int, const std::string*>> parts;
    for (std::size_t i = 0; i < size; ++i) {
      const Spelled& part = spell(trees_.part(tree, i).tree());
      parts.emplace_back(trees_.part(tree, i).sign() * (kind == Trees::sum ? part.sign : 1), &part.name);
      if (kind == Trees::product) made.sign *= part.sign;
    }
    const auto list = [&, kind = kind] {
      short_sort(parts, [](const auto& a, const auto& b) {
        return a.first != b.first ? a.first > b.first : *a.second < *b.second;
      });
      std::string text(1, kind);
      for (auto& [sign, name] : parts) ((text += "-01"[std::exchange(sign, -sign) + 1]) += *name) += ' ';
      text.back() = ']';
      return text;
    };
    if (kind == Trees::card) {
      append_digits(made.name, trees_[tree].value.top);
      if (trees_[tree].value.bottom != 1) append_digits(made.name += '/', trees_[tree].value.bottom);
    } else {
      made.name = list();
      if (std::string flipped = kind == Trees::sum ? list() : ""; flipped > made.name) made = {std::move(flipped), -1};
    }
    meter_.charge(96 + made.name.capacity());
    return spelled_.emplace(tree, std::move(made)).first->second;
  }

  const Value* cards_;
  Distinct level_;
  Meter& meter_;
  Trees trees_;
  std::array<NodeId, max_code_cards> card_trees_{};
  MeteredVector<Signed> smaller_;
  std::vector<Signed> members_;
  std::map<NodeId, Spelled> spelled_;
};

}  // namespace twentyfour::detail
