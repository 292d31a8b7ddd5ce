// CSES 1689, Knight's Tour.
//
// Problem: number the squares of a chessboard from 1 in the order of a knight's tour that starts
// at column x and row y. Both count from 1, and the column comes first.
//
// Idea: backtracking on a bitboard, with the moves ordered by Warnsdorff's rule.
//
// Cost: exponential at worst, but with this order the search seldom takes a move back.

#include <iostream>
#include "methods/small_tour.hpp"

const int SIDE = 8;

int main() {
    int column, row;
    std::cin >> column >> row;
    const int start = (row - 1) * SIDE + (column - 1);

    std::vector<int> steps(SIDE * SIDE);
    int step = 0;
    for (int square : SmallBoard(SIDE, SIDE).tour_from(start)) {
        steps[square] = ++step;
    }
    for (int square = 0; square < SIDE * SIDE; ++square) {
        std::cout << steps[square] << (square % SIDE == SIDE - 1 ? '\n' : ' ');
    }
}
