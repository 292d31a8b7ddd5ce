// LeetCode 2664, The Knight's Tour.
//
// Problem: on a board of m rows and n columns, both at most 5, number the squares from 0 in the
// order of a knight's tour that starts at row r and column c. A tour is promised to exist.
//
// Idea: backtracking on a bitboard, with the moves ordered by Warnsdorff's rule.
//
// Cost: exponential at worst, but with this order the search seldom takes a move back.

#include "methods/small_tour.hpp"

class Solution {
public:
    std::vector<std::vector<int>> tourOfKnight(int m, int n, int r, int c) {
        std::vector<std::vector<int>> steps(m, std::vector<int>(n));
        int step = 0;
        for (int square : SmallBoard(m, n).tour_from(r * n + c)) {
            steps[square / n][square % n] = step++;
        }
        return steps;
    }
};
