#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <utility>
#include <vector>

// The eight moves of a knight.
const int DOWN[8] = {2, 2, -2, -2, 1, 1, -1, -1};
const int RIGHT[8] = {1, -1, 1, -1, 2, -2, 2, -2};

// Its squares are numbered row by row from 0.
struct Board {
    int rows;
    int columns;

    int area() const { return rows * columns; }

    // Only 1 by 2 and 2 by 1 have the product 2.
    bool is_move(int from, int to) const {
        return std::abs((from / columns - to / columns) * (from % columns - to % columns)) == 2;
    }

    std::vector<int> neighbours(int square) const {
        std::vector<int> found;
        found.reserve(8);
        for (int move = 0; move < 8; ++move) {
            const int row = square / columns + DOWN[move];
            const int column = square % columns + RIGHT[move];
            if (0 <= row && row < rows && 0 <= column && column < columns) {
                found.push_back(row * columns + column);
            }
        }
        return found;
    }

    // It grows with the distance from the centre. Doubling keeps the centre on whole numbers.
    int remoteness(int square) const {
        const int down = 2 * (square / columns) + 1 - rows;
        const int across = 2 * (square % columns) + 1 - columns;
        return down * down + across * across;
    }
};

// A path from the top-left corner, which grows until it is a tour.
class Path {
public:
    explicit Path(Board size) : board(size), is_free(size.area(), true), onward_moves(size.area()) {
        for (int square = 0; square < board.area(); ++square) {
            onward_moves[square] = static_cast<int>(board.neighbours(square).size());
        }
        visit(0);
    }

    // The squares of a tour, in their order. The board must have one.
    std::vector<int> tour() {
        cover_board();
        return squares;
    }

    // The same, for a tour that ends one move from its start.
    std::vector<int> closed_tour() {
        cover_board();
        while (!board.is_move(squares.back(), squares.front())) {
            rotate();
        }
        return squares;
    }

private:
    Board board;
    std::vector<int> squares;
    std::vector<bool> is_free;
    std::vector<int> onward_moves;  // For each square, how many of its neighbours are free.
    std::uint64_t random = 1;

    void cover_board() {
        while (static_cast<int>(squares.size()) < board.area()) {
            if (onward_moves[squares.back()] > 0) {
                visit(best_step());
            } else {
                rotate();
            }
        }
    }

    void visit(int square) {
        squares.push_back(square);
        is_free[square] = false;
        for (int neighbour : board.neighbours(square)) {
            --onward_moves[neighbour];
        }
    }

    // Warnsdorff's rule: go to the square with the fewest onward moves, and among equals to the
    // one farthest from the centre.
    int best_step() const {
        const auto rank = [&](int square) {
            return std::make_pair(onward_moves[square], -board.remoteness(square));
        };
        const int none = -1;
        int best = none;
        for (int next : board.neighbours(squares.back())) {
            if (is_free[next] && (best == none || rank(next) < rank(best))) {
                best = next;
            }
        }
        return best;
    }

    // Posa's rotation: choose a neighbour of the last square, and reverse the path after it. The
    // path still covers the same squares, but it ends on another one:
    //     a - pivot - b - c - last    becomes    a - pivot - last - c - b
    void rotate() {
        // Unlike rand(), this generator makes the same choices on every judge.
        random = random * 6364136223846793005u + 1;
        const std::vector<int> pivots = board.neighbours(squares.back());
        const int pivot = pivots[(random >> 33) % pivots.size()];
        std::reverse(squares.rbegin(), std::find(squares.rbegin(), squares.rend(), pivot));
    }
};
