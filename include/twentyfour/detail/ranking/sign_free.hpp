// Trees in which every minus sign that can move has been pulled out in front of its sum or product:
//
//     (1 - 3) * (2 - 4)   ->   -(3 - 1) * -(4 - 2)   ->   +((3 - 1) * (4 - 2))
//
// Each tree is stored once (hash consing), so two are equal just when their numbers are. classifier.hpp turns codes
// into trees.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "../core/parts.hpp"
#include "../number/fraction.hpp"
#include "../support/hash_index.hpp"
#include "../support/insertion_sort.hpp"

namespace twentyfour::detail {

/// A tree with a sign. In the list of a sum, -1 means that it is subtracted, and in that of a product, that it divides.
/// The sign is 0 where a tree is its own negative, as 5 - 5 is.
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

/// Of a list that is kept elsewhere.
struct Stretch {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
};

template <class Int>
class SignFreeTrees {
 public:
  using Value = Fraction<Int>;
  /// A `set` is no expression. It holds several trees, for the classifier. The kind of any other step than + - * /,
  /// such as a power, is its token.
  enum Kind : char { product = '*', sum = '+', number = 'n', set = 's' };

  /// What the classifier has found out about a tree.
  struct Note {
    NodeId essence = no_node;
    std::optional<Stretch> rewrites = std::nullopt;
  };

  struct Tree {
    Value value;  // Of a number. Of a sum or a product only `with_values`.
    std::uint32_t first_part;
    std::uint32_t size;
    Kind kind;
    std::uint8_t cards;
    Note note = {};
  };

  /// A flat sum or product that is still being put together.
  struct Draft {
    Kind kind;
    int sign = 1;
    std::size_t size = 0;
    std::array<Signed, max_code_cards> parts;

    explicit Draft(Kind chosen) : kind(chosen) {}
  };

  SignFreeTrees(bool with_values, Meter& meter)
      : with_values_(with_values), trees_(meter), parts_(meter), index_(meter) {
    trees_.reserve(20);
    parts_.reserve(64);
    index_.reserve(16);
  }

  Note& note(NodeId tree) { return trees_[tree - 1].note; }
  [[nodiscard]] const Tree& operator[](NodeId tree) const { return trees_[tree - 1]; }
  [[nodiscard]] Signed part(NodeId tree, std::size_t index) const { return parts_[(*this)[tree].first_part + index]; }

  /// The value must be in lowest terms.
  NodeId intern(const Value& value) {
    const std::uint64_t hash = hash_with(scrambled(residue(value.top)), residue(value.bottom));
    const NodeId known = index_.find(hash, [&](NodeId each) {
      const Tree& tree = (*this)[each];
      return tree.kind == number && tree.value.top == value.top && tree.value.bottom == value.bottom;
    });
    return known != no_node ? known : store({value, 0, 0, number, 1}, hash);
  }

  /// With `sign` -1 the operand is subtracted, or divided by. One of the same kind as the draft is flattened into it.
  void add(Draft& draft, Signed operand, int sign) const {
    const Tree& tree = (*this)[operand.tree()];
    const bool flattens = tree.kind == draft.kind;
    if (draft.kind == product) {
      draft.sign *= operand.sign();
    } else if (operand.sign() != 0 || !flattens) {
      sign *= operand.sign();
    }
    if (!flattens) draft.parts[draft.size++] = {operand.tree(), sign};
    for (std::size_t i = 0; flattens && i < tree.size; ++i) {
      const Signed inner = parts_[tree.first_part + i];
      draft.parts[draft.size++] = {inner.tree(), inner.sign() * sign};
    }
  }

  /// If `signs_move`, a sum is turned the way round in which, of its trees that do not cancel, the one with the lowest
  /// number is added.
  Signed finish(Draft& draft, bool signs_move = true) {
    std::span parts(draft.parts.data(), draft.size);
    insertion_sort(parts, std::less());
    if (draft.kind == sum && signs_move) {
      draft.sign = 0;
      for (std::size_t begin = 0, end = 0; begin < parts.size() && draft.sign == 0; begin = end) {
        for (; end < parts.size() && parts[end].tree() == parts[begin].tree(); ++end) draft.sign += parts[end].sign();
      }
      draft.sign = std::clamp(draft.sign, -1, 1);
      if (draft.sign < 0) {
        for (Signed& part : parts) part = {part.tree(), -part.sign()};
        insertion_sort(parts, std::less());
      }
    }
    return {intern(draft.kind, parts), draft.sign};
  }

  /// The parts of a list or a set must be sorted.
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
      made.cards = static_cast<std::uint8_t>((kind == set ? 0 : made.cards) + (*this)[part.tree()].cards);
      if (with_values_ && kind != set) made.value = with_part(kind, made.value, part);
    }
    return store(made, hash);
  }

  [[nodiscard]] Value with_part(Kind kind, const Value& total, Signed part) const {
    if (part.sign() == 0) return total;
    return detail::apply(in_family(kind == sum ? Operation::add : Operation::multiply, part.sign() < 0), total,
                         (*this)[part.tree()].value);
  }

 private:
  NodeId store(const Tree& tree, std::uint64_t hash) {
    trees_.push_back(tree);
    index_.insert(hash, next_id(trees_));
    return next_id(trees_);
  }

  bool with_values_;
  MeteredVector<Tree> trees_;
  MeteredVector<Signed> parts_;
  HashIndex index_;
};

}  // namespace twentyfour::detail
