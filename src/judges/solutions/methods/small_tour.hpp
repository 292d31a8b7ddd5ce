#include <algorithm>
#include <bitset>
#include <cstdlib>
#include <tuple>
#include <vector>

// Finds tours of a board of up to 64 squares. Squares are numbered row by row from 0.
class SmallBoard {
public:
    SmallBoard(int rows, int columns) : area(rows * columns), moves(area), remoteness(area) {
        for (int from = 0; from < area; ++from) {
            const int row = from / columns;
            const int column = from % columns;
            for (int to = 0; to < area; ++to) {
                // Only 1 by 2 and 2 by 1 have the product 2.
                moves[from][to] = std::abs((row - to / columns) * (column - to % columns)) == 2;
            }
            // Doubling the coordinates keeps the centre on whole numbers.
            const int down = 2 * row + 1 - rows;
            const int across = 2 * column + 1 - columns;
            remoteness[from] = down * down + across * across;
        }
    }

    // The squares of a tour in their order, or no squares if there is no tour from `start`.
    std::vector<int> tour_from(int start) const {
        std::vector<int> path;
        visit(start, Bitboard().set(), path);
        return path;
    }

private:
    // A set of squares: bit `s` is 1 if square `s` is in the set.
    using Bitboard = std::bitset<64>;

    int area;
    std::vector<Bitboard> moves;  // For each square, those that are one knight's move away.
    std::vector<int> remoteness;  // For each square, it grows with the distance from the centre.

    // Tries to finish the tour by way of `here`. If it cannot, `path` is left as it was.
    bool visit(int here, Bitboard unvisited, std::vector<int>& path) const {
        path.push_back(here);
        unvisited.reset(here);
        if (static_cast<int>(path.size()) == area) {
            return true;
        }
        std::vector<int> choices;
        for (int next = 0; next < area; ++next) {
            if (moves[here][next] && unvisited[next]) {
                choices.push_back(next);
            }
        }
        // Warnsdorff's rule: the square with the fewest onward moves is the likeliest to be
        // stranded, so it goes first. Among equals, the rim goes before the centre.
        const auto rank = [&](int square) {
            return std::make_tuple((moves[square] & unvisited).count(), -remoteness[square], square);
        };
        std::sort(choices.begin(), choices.end(), [&](int a, int b) { return rank(a) < rank(b); });
        for (int next : choices) {
            if (visit(next, unvisited, path)) {
                return true;
            }
        }
        path.pop_back();
        return false;
    }
};
