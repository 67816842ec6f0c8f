// The target `twentyfour::compiled`: every function that the headers only declare, built once for std::int64_t.
#define TWENTYFOUR_EXTERN
#include <twentyfour/definitions.hpp>

namespace twentyfour {

template Solutions solve(const Hand&, const Rational&, const Options&);
template Solutions solve(const Hand&, const Rational&);
template std::optional<Expression> solve_one(const Hand&, const Rational&, const Options&);
template std::optional<Expression> solve_simplest(const Hand&, const Rational&, const Options&);
template std::uint64_t count_solutions<std::int64_t>(const Hand&, const Rational&, const Options&);
template Visited detail::visit_solutions(const Hand&, const Rational&, const Options&,
                                         const std::function<bool(const Expression&)>&);
template Closest closest(const Hand&, const Rational&, const Options&);
template Targets targets(const Hand&, const Range&, const Options&);
template Targets targets_one(const Hand&, const Range&, const Options&);
template Census census<std::int64_t>(const Deck&, const Range&, const CensusOptions&);
template Judgement check(std::string_view, const Hand&, const Rational&, const CheckOptions&);
template bool same_solution(const Expression&, const Expression&, Distinct);
template std::vector<std::string> hints<std::int64_t>(const Hand&, const Rational&, const Options&, const Style&);
template std::vector<std::string> hints(const Position&, const Rational&, const Options&, const Style&);
template std::optional<std::vector<Move>> easiest_route(const Position&, const Rational&, const Options&);
template std::vector<Move> moves(const Hand&, const Rational&, const Options&);
template std::vector<Move> moves(const Position&, const Rational&, const Options&);
template Played play(const Position&, std::size_t, Operation, std::size_t, const Rules&);
template bool is_solvable(const Position&, const Rational&, const Options&);
template bool is_solvable<std::int64_t>(const Hand&, const Rational&, const Options&);
template std::vector<Move> turns(const Position&, const Rational&, const Options&);
template class BasicRound<std::int64_t>;
template std::optional<Rating> rate<std::int64_t>(const Hand&, const Rational&, const Options&);
template Generated generate<std::int64_t>(std::uint64_t, const GenerateOptions&,
                                          const std::function<void(const Puzzle&)>&);
template std::vector<std::string> trace(const Puzzle&, std::uint64_t, const Options&, const Style&);
template Rational parse_number(std::string_view);
template Hand parse_hand(std::string_view, Faces);
template Expression parse_expression(std::string_view);

}  // namespace twentyfour
