// LeetCode 2596, Check Knight Tour Configuration.
//
// Problem: an n by n grid holds each number from 0 to n^2 - 1 once. Is it the order of a knight's
// tour that starts on the top-left square?
//
// Idea: turn the grid inside out, into a list of each step's square. Then look at the start, and
// at each pair of neighbours in the list.
//
// Cost: O(n^2).

#include <cstdlib>
#include <vector>

struct Square {
    int row;
    int column;
};

// A knight's move is 1 by 2 or 2 by 1, and no other two whole numbers have the product 2.
bool is_move(Square from, Square to) {
    return std::abs(from.row - to.row) * std::abs(from.column - to.column) == 2;
}

class Solution {
public:
    bool checkValidGrid(std::vector<std::vector<int>>& grid) {
        const int side = static_cast<int>(grid.size());
        std::vector<Square> path(side * side);
        for (int row = 0; row < side; ++row) {
            for (int column = 0; column < side; ++column) {
                path[grid[row][column]] = Square{row, column};
            }
        }
        for (int step = 1; step < side * side; ++step) {
            if (!is_move(path[step - 1], path[step])) {
                return false;
            }
        }
        return grid[0][0] == 0;
    }
};
