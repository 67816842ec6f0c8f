// When are two solutions the same, though their codes differ? The classifier gives each a class, and two are the same
// just when their classes are equal. docs/distinct.md defines the levels.
//
// At `reordering`, that happens only under house rules. There a solution is written as the rules demand, not in
// canonical order, and 12 may be one card or two. The class is its tree, with lists sorted and numerals as values.
//
// At `algebraic`, moved minus signs do not matter: (1 - 3) * (2 - 4) is (3 - 1) * (4 - 2). The class is the solution's
// sign-free tree (sign_free.hpp), with the one sign that is left in front. For one tree and one target, that sign can
// differ only if the target is 0, as between 2 + 3 - 5 and 5 - 2 - 3.
//
// At `essential`, that sign does not matter, and nor does padding. Padding is terms that total 0, such as + 5 - 5;
// factors that total 1 or -1, such as * (8 - 7); or all that a 0 multiplies. Dropping one such group is a rewrite. The
// class is what is left when no more can be dropped, which we call the essence:
//
//     4 * 6 * (8 - 7)  ->  4 * 6
//
// But what is left may depend on the order; in the terms of rewriting, it is not confluent. From 1 + 3 + 4 + 20 - 4, we
// can drop 1 + 3 - 4 and keep 4 + 20, or drop 4 - 4 and keep 1 + 3 + 20. So every order is tried, with memoization, and
// the shortest outcome counts, here 4 + 20:
//
//     essence(t) = t, if it has no padding
//                = else those with the fewest cards among { essence(u) : u is t with one group dropped }
//
// If several tie, the essence is the set of them. Solutions share most of their subtrees, so the memo is kept for all.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "../../hand.hpp"
#include "../../rules.hpp"
#include "../core/evaluate.hpp"
#include "tree_names.hpp"

namespace twentyfour::detail {

template <class Int>
class Classifier {
 public:
  using Value = Fraction<Int>;

  /// `cards` is indexed by the places in a code, and has them in lowest terms.
  Classifier(const Value* cards, Distinct level, Meter& meter)
      : cards_(cards),
        level_(level),
        meter_(meter),
        trees_(level == Distinct::essential, meter),
        names_(trees_, meter),
        rewritten_(meter) {}

  /// For the codes of another hand. Their classes can be compared with those so far.
  void change_cards(const Value* cards) {
    cards_ = cards;
    card_trees_.fill(no_node);
  }

  /// Two codes with the same value are one solution just when these are equal.
  Signed class_of(CodeView code) {
    const Signed whole = tree_of(code, level_ == Distinct::reordering ? Signs::stay : Signs::move);
    return level_ == Distinct::essential ? Signed(essence(whole.tree()), 1) : whole;
  }

  /// The same at `reordering`, where either code has a unary minus: -2 * 3 is -(2 * 3).
  Signed class_with_negations(CodeView code) { return operand(code, Signs::move_anywhere); }

  /// Whether a class has all these cards. If so, the solution has no padding.
  [[nodiscard]] bool has_cards(Signed found, std::size_t cards) const { return trees_[found.tree()].cards == cards; }

 private:
  using Trees = SignFreeTrees<Int>;
  using Draft = typename Trees::Draft;

  // From a code to its tree.

  enum class Signs {
    stay,
    move,          // Out of sums and products.
    move_anywhere  // Off a negative card too, since (-2) and a negated 2 may be printed alike. And 0 has no sign.
  };

  Signed tree_of(CodeView code, Signs signs) {
    const char last = code.back();
    if (is_card(last) && signs != Signs::move_anywhere) {
      NodeId& tree = card_trees_[place_of(last)];
      if (tree == no_node) tree = trees_.intern(cards_[place_of(last)]);
      return {tree, 1};
    }
    return !is_card(last) && is_arithmetic(operation_of(last)) ? tree_of_list(code, signs)
                                                               : tree_under_house_rules(code, signs);
  }

  Signed tree_of_list(CodeView code, Signs signs) {
    Draft draft(is_sum(code.back()) ? Trees::sum : Trees::product);
    each_part(code, operation_of(code.back()), [&](const Part& part) {
      const Signed tree = tree_of(part.code, signs);
      const bool is_flattened = trees_[tree.tree()].kind == draft.kind;
      trees_.add(draft, is_flattened || !is_signless(part.code, signs) ? tree : Signed(tree.tree(), 0),
                 part.inverse ? -1 : 1);
    });
    return trees_.finish(draft, signs != Signs::stay);
  }

  Signed tree_under_house_rules(CodeView code, Signs signs) {
    if (is_numeral(code.back())) {
      const Reduced<Int> value = value_of(code);
      const int sign = signs == Signs::move_anywhere && value.top < 0 ? -1 : 1;
      return {trees_.intern({sign * value.top, value.bottom}), sign};
    }
    const auto [left, right] = operands_of(code);
    if (is_negation(code.back())) {
      const Signed negated = tree_of(left, signs);
      return {negated.tree(), -negated.sign()};
    }
    const Signed first = operand(left, signs);
    const std::array operands{first, is_unary(code.back()) ? first : operand(right, signs)};
    return {trees_.intern(static_cast<typename Trees::Kind>(code.back()), operands), 1};
  }

  Signed operand(CodeView code, Signs signs) {
    const Signed tree = tree_of(code, signs);
    return is_signless(code, signs) ? Signed(tree.tree(), 0) : tree;
  }

  [[nodiscard]] bool is_signless(CodeView code, Signs signs) const {
    return signs == Signs::move_anywhere && value_of(code).top == 0;
  }

  [[nodiscard]] Reduced<Int> value_of(CodeView code) const { return evaluate(code, CardsAs<Reduced<Int>>{cards_}); }

  // From a tree to its essence.

  NodeId essence(NodeId tree) {
    if (const NodeId known = trees_.note(tree).essence) return known;
    NodeId best = tree;
    const Stretch smaller = rewrites(tree);
    for (std::uint32_t at = smaller.begin; at < smaller.end; ++at) {
      const NodeId other = essence(rewritten_[at].tree());
      if (trees_[other].cards < trees_[best].cards) best = other;
      if (trees_[other].cards == trees_[best].cards && other != best) best = united(best, other);
    }
    return trees_.note(tree).essence = best;
  }

  /// Where in `rewritten_` the trees are that this one becomes when one group is dropped, at any depth.
  Stretch rewrites(NodeId tree) {
    // Copies, since the store of trees moves as it grows.
    const auto [kind, size] = std::pair(trees_[tree].kind, trees_[tree].size);
    if (kind == Trees::number) return {};
    if (const std::optional<Stretch> known = trees_.note(tree).rewrites) return *known;
    const bool is_zero_product = kind == Trees::product && trees_[tree].value.top == 0;
    // The parts come first, so that this tree's rewrites are consecutive.
    std::array<Stretch, max_cards> of_part{};
    for (std::size_t i = 0; i < size && !is_zero_product; ++i) of_part[i] = rewrites(trees_.part(tree, i).tree());

    meter_.work(std::size_t{1} << size);
    const std::uint32_t begin = next_id(rewritten_);
    if (is_zero_product) {
      keep_a_zero(tree);
    } else {
      drop_groups(tree, 0, 0, {kind == Trees::sum ? 0 : 1, 1});
    }
    for (std::size_t i = 0; i < size; ++i) {
      for (std::uint32_t at = of_part[i].begin; at < of_part[i].end; ++at)
        rewritten_.push_back(with_part_replaced(tree, i, rewritten_[at]));
    }
    return trees_.note(tree).rewrites.emplace(Stretch{begin, next_id(rewritten_)});
  }

  /// Goes through the groups of a tree's parts by backtracking, and adds the tree without each that is neutral: terms
  /// that total 0, or factors that total 1 or -1. This call tries those that have the parts `chosen`, which come to
  /// `total`, and some from `next` on.
  void drop_groups(NodeId tree, std::size_t next, unsigned chosen, const Value& total) {
    const auto [kind, size] = std::pair(trees_[tree].kind, trees_[tree].size);
    for (; next < size; ++next) {
      const unsigned group = chosen | 1U << next;
      if (group + 1 == 1U << size) return;  // Something must be left.
      const Value value = trees_.with_part(kind, total, trees_.part(tree, next));
      if (kind == Trees::sum ? value.top == 0 : magnitude(value.top) == value.bottom && keeps_a_factor(tree, group)) {
        const Signed rest = without(tree, group);
        rewritten_.push_back({rest.tree(), value.top < 0 ? -rest.sign() : rest.sign()});  // A -1 leaves its sign.
      }
      if (next + 1 < size) drop_groups(tree, next + 1, group, value);
    }
  }

  /// Divisors alone are no product: the 1 of 1 / 4 is no padding.
  [[nodiscard]] bool keeps_a_factor(NodeId tree, unsigned dropped) const {
    for (std::size_t i = 0; i < trees_[tree].size; ++i) {
      if ((dropped >> i & 1) == 0 && trees_.part(tree, i).sign() > 0) return true;
    }
    return false;
  }

  /// All that a 0 multiplies is padding, so (5 - 5) * 7 becomes 5 - 5. Each factor that is 0 gives one rewrite.
  void keep_a_zero(NodeId tree) {
    for (std::size_t i = 0; i < trees_[tree].size; ++i) {
      const NodeId part = trees_.part(tree, i).tree();
      // A rewrite has the sign that keeps its value, but for 0 either sign does: 2 + 3 - 5 or 5 - 2 - 3. Which of those
      // is stored depends on which solution came first, and the class must not. So both trees are turned the way that
      // they are named.
      if (trees_[part].value.top == 0) rewritten_.push_back({part, names_.of(tree).sign * names_.of(part).sign});
    }
  }

  Signed without(NodeId tree, unsigned dropped) {
    Draft draft(trees_[tree].kind);
    for (std::size_t i = 0; i < trees_[tree].size; ++i) {
      if ((dropped >> i & 1) == 0) draft.parts[draft.size++] = trees_.part(tree, i);
    }
    return draft.size == 1 ? draft.parts[0] : trees_.finish(draft);
  }

  Signed with_part_replaced(NodeId tree, std::size_t index, Signed replacement) {
    Draft draft(trees_[tree].kind);
    for (std::size_t i = 0; i < trees_[tree].size; ++i) {
      const Signed part = trees_.part(tree, i);
      trees_.add(draft, i == index ? replacement : Signed(part.tree(), 1), part.sign());
    }
    return trees_.finish(draft);
  }

  /// The union of two essences, each of which is a tree or a set of them.
  NodeId united(NodeId a, NodeId b) {
    members_.clear();
    for (const NodeId each : {a, b}) {
      if (trees_[each].kind != Trees::set) members_.emplace_back(each, 1);
      for (std::size_t i = 0; trees_[each].kind == Trees::set && i < trees_[each].size; ++i)
        members_.push_back(trees_.part(each, i));
    }
    insertion_sort(members_, std::less());
    members_.erase(std::unique(members_.begin(), members_.end()), members_.end());
    return trees_.intern(Trees::set, members_);
  }

  const Value* cards_;
  Distinct level_;
  Meter& meter_;
  Trees trees_;
  TreeNames<Int> names_;
  std::array<NodeId, max_code_cards> card_trees_{};
  MeteredVector<Signed> rewritten_;
  std::vector<Signed> members_;  // Kept between calls of `united` only for its memory.
};

}  // namespace twentyfour::detail
