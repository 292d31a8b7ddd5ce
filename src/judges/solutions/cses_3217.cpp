// CSES 3217, Knight Moves Grid.
//
// Problem: on an n by n board, with n from 4 to 1000, print for each square how many moves a
// knight needs to reach the top-left corner.
//
// Idea: a move can be made backwards, so one breadth-first search from the corner answers for
// every square.
//
// Cost: O(n^2). Printing a million numbers takes as long as the search, so a row is printed at once.

#include <iostream>
#include "methods/breadth_first.hpp"

int main() {
    int side;
    std::cin >> side;
    // No distance is greater than the side plus one, so each number is turned into text only once.
    std::vector<std::string> numerals;
    for (int moves = 0; moves <= side + 1; ++moves) {
        numerals.push_back(std::to_string(moves) + ' ');
    }
    const Board board(side, std::string(side, '.'));
    for (const std::vector<int>& row : distances_from(Square{0, 0}, board)) {
        std::string line;
        for (int moves : row) {
            line += numerals[moves];
        }
        line.back() = '\n';
        std::cout << line;
    }
}
