// A whole game in the terminal. Type a move such as 8 / 3, a whole answer, undo or hint.
#include <iostream>
#include <string>
#include <twentyfour/twentyfour.hpp>

int main(int count, char** arguments) {
  const twentyfour::Puzzle dealt = twentyfour::generate(1, {.seed = count > 1 ? std::stoull(arguments[1]) : 0})[0];
  twentyfour::Round round(dealt.cards, dealt.target);
  while (!round.won()) {
    std::cout << "Make " << round.target() << " from " << round.position().values() << '\n';
    std::string line;
    if (!std::getline(std::cin, line)) return 1;
    if (line == "undo") {
      round.undo();
    } else if (line == "hint") {
      const auto hints = round.hints();  // Each says more. At a dead end there is only one.
      std::cout << hints[hints.size() / 2] << '\n';
    } else if (const auto played = round.play(line); !played) {
      std::cout << "No: " << played.refusal << '\n';
    }
  }
  std::cout << "You win.\n";
}
