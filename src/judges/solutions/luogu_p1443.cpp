// Luogu P1443.
//
// Problem: on a board of n rows and m columns, both at most 400, print for each square how many
// moves a knight needs from row x and column y, or -1 if it cannot get there. Both count from 1.
//
// Idea: breadth-first search from the knight.
//
// Cost: O(n m).

#include <iomanip>
#include <iostream>
#include "methods/breadth_first.hpp"

int main() {
    // The streams are much faster if they need not keep in step with printf and scanf.
    std::ios::sync_with_stdio(false);
    int rows, columns, x, y;
    std::cin >> rows >> columns >> x >> y;
    const Board board(rows, std::string(columns, '.'));
    const Square knight = {x - 1, y - 1};
    std::cout << std::left;
    for (const std::vector<int>& row : distances_from(knight, board)) {
        for (int moves : row) {
            std::cout << std::setw(5) << moves;
        }
        std::cout << '\n';
    }
}
