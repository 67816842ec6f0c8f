// Names the class of a solution at the levels `algebraic` and `essential`, as docs/distinct.md defines them. Both work
// on a sign-free tree: every minus sign that can move has been pulled out in front of its sum or product.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "../number/fraction.hpp"
#include "../support/short_sort.hpp"
#include "canonical.hpp"

namespace twentyfour::detail {

template <class Int>
class Classifier {
 public:
  using Value = Fraction<Int>;

  /// Two codes over the same sorted `cards`, with the same value, are one solution just when their names are equal.
  template <class Cards>
  std::string name(CodeView code, const Cards& cards, Distinct level) {
    if (trees_.size() > most_trees_remembered) trees_.clear();
    const auto [tree, sign] = sign_free(code, cards);
    if (level != Distinct::essential) return sign < 0 ? '-' + tree->name : tree->name;
    std::string names;
    for (const Tree* core : cores(tree)) names += core->name + ' ';
    return names;
  }

 private:
  static constexpr std::size_t most_trees_remembered = 20000;

  // The letters matter: where a sum could be written either way round, the one whose name sorts last is taken.
  enum Kind : char { product = '*', sum = '+', card = 0 };

  struct Tree;

  /// A tree with a sign, or as a part with its sign in a sum or its exponent in a product. The sign is 0 where a tree
  /// is its own negative, as 5 - 5 is.
  struct Signed {
    const Tree* tree;
    int sign;
  };
  using Parts = std::vector<Signed>;

  struct Tree {
    std::string name;
    Kind kind;
    Value value;
    std::size_t cards;
    Parts parts;
    mutable std::vector<const Tree*> cores;
  };

  /// Gathers operands into one flat sum or product.
  struct List {
    Kind kind;
    Parts parts = {};
    int sign = 1;

    void add(Signed operand, int way) {
      const bool flattens = operand.tree->kind == kind;
      if (kind == product) {
        sign *= operand.sign;
      } else if (operand.sign != 0 || !flattens) {
        way *= operand.sign;
      }
      if (parts.empty()) parts.reserve(4);
      if (!flattens) return parts.push_back({operand.tree, way});
      for (const Signed& part : operand.tree->parts) parts.push_back({part.tree, part.sign * way});
    }
  };

  template <class Cards>
  Signed sign_free(CodeView code, const Cards& cards) {
    if (code.size() == 1) {
      const Value& value = cards[place_of(code[0])];
      std::string text;
      append_digits(text, value.top);
      if (value.bottom != 1) append_digits(text += '/', value.bottom);
      return {&trees_.try_emplace(text, Tree{text, card, value, 1, {}, {}}).first->second, 1};
    }
    List list{is_sum(code.back()) ? sum : product};
    each_part(code, operation_of(code.back()),
              [&](const Part& part) { list.add(sign_free(part.code, cards), part.inverse ? -1 : 1); });
    return close(std::move(list));
  }

  Signed close(List list) {
    std::string text = sort_and_name(list);
    if (list.kind == sum) {
      List flipped = list;
      for (Signed& part : flipped.parts) part.sign = -part.sign;
      std::string flipped_text = sort_and_name(flipped);
      const int sign = (text > flipped_text) - (text < flipped_text);
      if (sign < 0) {
        list = std::move(flipped);
        text = std::move(flipped_text);
      }
      list.sign = sign;
    }
    const auto [at, is_new] = trees_.try_emplace(text);
    if (is_new) {
      std::size_t cards = 0;
      for (const Signed& part : list.parts) cards += part.tree->cards;
      const Value value = total(list.kind, list.parts, ~std::uint64_t{0});
      at->second = {std::move(text), list.kind, value, cards, std::move(list.parts), {}};
    }
    return {&at->second, list.sign};
  }

  static std::string sort_and_name(List& list) {
    short_sort(list.parts, [](const Signed& a, const Signed& b) {
      return a.sign != b.sign ? a.sign > b.sign : a.tree->name < b.tree->name;
    });
    std::string text(1, list.kind);
    for (const Signed& part : list.parts) ((text += "-01"[part.sign + 1]) += part.tree->name) += ' ';
    text.back() = ']';
    return text;
  }

  static Value total(Kind kind, const Parts& parts, std::uint64_t chosen) {
    Value value{kind == sum ? 0 : 1, 1};
    for (const Signed& part : parts) {
      if ((chosen & 1) != 0 && part.sign != 0) {
        const Operation family = kind == sum ? Operation::add : Operation::multiply;
        value = detail::apply(in_family(family, part.sign < 0), value, part.tree->value);
      }
      chosen >>= 1;
    }
    return value;
  }

  /// `tree` with only the `kept` parts.
  Signed keep_only(const Tree& tree, std::uint64_t kept) {
    List list{tree.kind};
    for (std::size_t i = 0; i < tree.parts.size(); ++i) {
      if ((kept >> i & 1) != 0) list.add({tree.parts[i].tree, 1}, tree.parts[i].sign);
    }
    return list.parts.size() == 1 ? list.parts[0] : close(std::move(list));
  }

  /// Each way to drop one neutral group: terms that total 0, factors that total 1 or -1, or all that a 0 multiplies.
  Parts without_padding(const Tree& tree) {
    Parts smaller;
    if (tree.kind == product && tree.value.top == 0) {
      for (const Signed& part : tree.parts) {
        if (part.tree->value.top == 0) smaller.push_back({part.tree, 1});
      }
      return smaller;
    }
    const std::uint64_t all = (std::uint64_t{1} << tree.parts.size()) - 1;
    for (std::uint64_t dropped = 1; dropped < all; ++dropped) {
      const Value value = total(tree.kind, tree.parts, dropped);
      if (tree.kind == sum) {
        if (value.top == 0) smaller.push_back(keep_only(tree, ~dropped));
      } else if (magnitude(value.top) == value.bottom && tree.parts[std::countr_one(dropped)].sign > 0) {
        // Multiplied factors sort first, so the test above leaves one of them.
        const Signed rest = keep_only(tree, ~dropped);
        smaller.push_back({rest.tree, value.top < 0 ? -rest.sign : rest.sign});
      }
    }
    for (const Signed& part : tree.parts) {
      for (const Signed& replacement : without_padding(*part.tree)) {
        List list{tree.kind};
        for (const Signed& other : tree.parts)
          list.add(&other == &part ? replacement : Signed{other.tree, 1}, other.sign);
        smaller.push_back(close(std::move(list)));
      }
    }
    return smaller;
  }

  /// What is left once no more padding can be dropped. Of several outcomes, those with the fewest cards.
  const std::vector<const Tree*>& cores(const Tree* tree) {
    std::vector<const Tree*>& found = tree->cores;
    if (!found.empty()) return found;
    found.push_back(tree);
    for (const Signed& smaller : without_padding(*tree)) {
      for (const Tree* core : cores(smaller.tree)) {
        if (!found.empty() && core->cards < found[0]->cards) found.clear();
        if (found.empty() || core->cards == found[0]->cards) found.push_back(core);
      }
    }
    short_sort(found, [](const Tree* a, const Tree* b) { return a->name < b->name; });
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
  }

  std::unordered_map<std::string, Tree> trees_;
};

}  // namespace twentyfour::detail
