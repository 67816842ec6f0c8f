// Trees in which every minus sign that can move has been pulled out in front of its sum or product. Each is kept once,
// so two are equal just when their numbers are.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>

#include "../form/canonical.hpp"
#include "../number/fraction.hpp"
#include "../puzzle/hash_index.hpp"
#include "../support/short_sort.hpp"

namespace twentyfour::detail {

/// A tree with a sign, or as a part with its sign in a sum or its exponent in a product. The sign is 0 where a tree is
/// its own negative, as 5 - 5 is.
class Signed {
 public:
  Signed() = default;
  Signed(NodeId tree, int sign) : bits_(tree << 2 | static_cast<unsigned>(sign + 1)) {}
  [[nodiscard]] NodeId tree() const { return bits_ >> 2; }
  [[nodiscard]] int sign() const { return static_cast<int>(bits_ & 3) - 1; }
  [[nodiscard]] std::uint32_t bits() const { return bits_; }
  friend bool operator==(Signed a, Signed b) { return a.bits_ == b.bits_; }
  friend bool operator<(Signed a, Signed b) { return a.bits_ < b.bits_; }

 private:
  std::uint32_t bits_;
};

template <class Int>
class SignFreeTrees {
 public:
  using Value = Fraction<Int>;
  enum Kind : char { product = '*', sum = '+', card = 'c', set = 's' };

  /// What the classifier has found out about a tree.
  struct Note {
    NodeId core = no_node;
    std::uint32_t begin = 1;  // Of the trees that are it without some padding. Not listed yet while past the end.
    std::uint32_t end = 0;
  };

  struct Tree {
    Value value;
    std::uint32_t first_part;
    std::uint32_t size;
    Kind kind;
    std::uint8_t cards;
    Note note = {};
  };

  /// Gathers operands into one flat sum or product.
  struct List {
    Kind kind;
    int sign = 1;
    std::size_t size = 0;
    std::array<Signed, max_code_cards> parts;

    explicit List(Kind chosen) : kind(chosen) {}
  };

  explicit SignFreeTrees(Meter& meter) : trees_(meter), parts_(meter), index_(meter) {}

  Note& note(NodeId tree) { return trees_[tree - 1].note; }
  [[nodiscard]] const Tree& operator[](NodeId tree) const { return trees_[tree - 1]; }
  [[nodiscard]] Signed part(NodeId tree, std::size_t index) const { return parts_[(*this)[tree].first_part + index]; }

  NodeId add_card(const Value& value) {
    if (trees_.empty()) {
      trees_.reserve(20);
      parts_.reserve(64);
      index_.reserve(16);
    }
    trees_.push_back({value, 0, 0, card, 1});
    return next_id(trees_);
  }

  void add(List& list, Signed operand, int way) const {
    const Tree& tree = (*this)[operand.tree()];
    const bool flattens = tree.kind == list.kind;
    if (list.kind == product) {
      list.sign *= operand.sign();
    } else if (operand.sign() != 0 || !flattens) {
      way *= operand.sign();
    }
    if (!flattens) list.parts[list.size++] = {operand.tree(), way};
    for (std::size_t i = 0; flattens && i < tree.size; ++i) {
      const Signed inner = parts_[tree.first_part + i];
      list.parts[list.size++] = {inner.tree(), inner.sign() * way};
    }
  }

  /// A sum is turned the way round in which the first tree that does not cancel is added.
  Signed close(List& list) {
    std::span parts(list.parts.data(), list.size);
    short_sort(parts, std::less());
    if (list.kind == sum) {
      list.sign = 0;
      for (std::size_t begin = 0, end = 0; begin < parts.size() && list.sign == 0; begin = end) {
        for (; end < parts.size() && parts[end].tree() == parts[begin].tree(); ++end) list.sign += parts[end].sign();
      }
      list.sign = std::clamp(list.sign, -1, 1);
      if (list.sign < 0) {
        for (Signed& part : parts) part = {part.tree(), -part.sign()};
        short_sort(parts, std::less());
      }
    }
    return {intern(list.kind, parts), list.sign};
  }

  /// The parts must be sorted.
  NodeId intern(Kind kind, std::span<const Signed> parts) {
    auto hash = static_cast<std::uint64_t>(kind);
    for (const Signed part : parts) hash = hash_with(hash, part.bits());
    const NodeId known = index_.find(hash, [&](NodeId each) {
      const Tree& tree = (*this)[each];
      return tree.kind == kind && tree.size == parts.size() &&
             std::equal(parts.begin(), parts.end(), &parts_[tree.first_part]);
    });
    if (known != no_node) return known;
    Tree made{{kind == sum ? 0 : 1, 1}, next_id(parts_), static_cast<std::uint32_t>(parts.size()), kind, 0};
    for (const Signed part : parts) {
      parts_.push_back(part);
      made.cards = (kind == set ? 0 : made.cards) + (*this)[part.tree()].cards;
      if (kind != set) made.value = with_part(kind, made.value, part);
    }
    trees_.push_back(made);
    index_.insert(hash, next_id(trees_));
    return next_id(trees_);
  }

  [[nodiscard]] Value with_part(Kind kind, const Value& total, Signed part) const {
    if (part.sign() == 0) return total;
    return detail::apply(in_family(kind == sum ? Operation::add : Operation::multiply, part.sign() < 0), total,
                         (*this)[part.tree()].value);
  }

 private:
  MeteredVector<Tree> trees_;
  MeteredVector<Signed> parts_;
  HashIndex index_;
};

}  // namespace twentyfour::detail
