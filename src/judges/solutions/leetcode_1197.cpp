// LeetCode 1197, Minimum Knight Moves.
//
// Problem: on a board with no edges, how many moves does a knight need from (0, 0) to (x, y)?
//
// Idea: the signs do not matter, by symmetry. How far one move can go gives a lower bound, and the
// colours give the parity. That bound can always be met, except right beside the start.
//
// Cost: O(1).

#include <cstdlib>
#include "methods/formula.hpp"

class Solution {
public:
    int minKnightMoves(int x, int y) { return moves_without_edges(std::abs(x), std::abs(y)); }
};
