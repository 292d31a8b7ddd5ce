// Timus 1298, Knight.
//
// Problem: list the squares of a knight's tour of an N by N board, with N at most 8, or print
// IMPOSSIBLE. The tour may start anywhere.
//
// Idea: a square board that has a tour has one from a corner, so only that start is tried. The
// search is backtracking on a bitboard, with the moves ordered by Warnsdorff's rule.
//
// Cost: exponential at worst. Only the sides 2, 3 and 4 have no tour and need the whole search.

#include <iostream>
#include "methods/small_tour.hpp"

int main() {
    int side;
    std::cin >> side;
    const std::vector<int> tour = SmallBoard(side, side).tour_from(0);
    if (tour.empty()) {
        std::cout << "IMPOSSIBLE\n";
        return 0;
    }
    for (int square : tour) {
        const char file = static_cast<char>('a' + square % side);
        const int rank = square / side + 1;
        std::cout << file << rank << '\n';
    }
}
