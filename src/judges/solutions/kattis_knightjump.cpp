// Kattis, Knight Jump.
//
// Problem: on an N by N board, with N at most 100, print how many moves the knight K needs to
// reach the top-left square, or -1 if it cannot. It may jump over a # but not land on one.
//
// Idea: breadth-first search from the knight.
//
// Cost: O(N^2).

#include <iostream>
#include "methods/breadth_first.hpp"

int main() {
    int side;
    std::cin >> side;
    Board board(side);
    Square knight = {0, 0};
    for (int row = 0; row < side; ++row) {
        std::cin >> board[row];
        const auto column = board[row].find('K');
        if (column != std::string::npos) {
            knight = Square{row, static_cast<int>(column)};
        }
    }
    std::cout << distances_from(knight, board)[0][0] << '\n';
}
