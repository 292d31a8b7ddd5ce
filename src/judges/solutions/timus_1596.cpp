// Timus 1596.
//
// Problem: find a closed knight's tour of an N by M board, with sides from 6 to 1000, and print
// for each square the code of the move that leaves it.
//
// Idea: a knight changes colour with every move, so there is no closed tour if both sides are odd.
// Otherwise cut the board into blocks of 6 by 6, of which the last in each direction grows to at
// most 11. Every such block has a closed tour. Two closed tours that lie side by side become one
// if a move a-b of the one and a move c-d of the other can be swapped for the moves a-c and b-d:
//
//     a - b         a   b
//             =>    |   |
//     c - d         c   d
//
// Each block is joined in this way to the block on its left, or at the left edge to the one above.
//
// Cost: O(N M). There are at most four sizes of block, and each is toured only once.

#include <array>
#include <iostream>
#include <map>
#include <string>
#include "methods/rotation.hpp"

const int BLOCK_SIDE = 6;

// A rectangle of the board.
struct Block {
    int top;
    int left;
    Board size;
};

// Cuts a side into the sides of the blocks.
std::vector<int> cut(int side) {
    std::vector<int> parts(side / BLOCK_SIDE, BLOCK_SIDE);
    parts.back() += side % BLOCK_SIDE;
    return parts;
}

// Closed tours of parts of the board. They have no direction, so joining two reverses nothing.
class Rings {
public:
    explicit Rings(Board size) : board(size), links(size.area()) {}

    // Lays a closed tour on the block, and returns its squares.
    std::vector<int> add(const Block& block) {
        std::vector<int>& tour = tour_of_size[std::make_pair(block.size.rows, block.size.columns)];
        if (tour.empty()) {
            tour = Path(block.size).closed_tour();
        }
        std::vector<int> ring;
        for (int square : tour) {
            const int row = block.top + square / block.size.columns;
            const int column = block.left + square % block.size.columns;
            ring.push_back(row * board.columns + column);
        }
        int previous = ring.back();
        for (int square : ring) {
            links[square][0] = previous;
            links[previous][1] = square;
            previous = square;
        }
        return ring;
    }

    // Joins a new ring to the tour so far, by the first swap that fits in the target block. Every
    // kind of joint has been tried, and each has a swap.
    void join(const std::vector<int>& ring, const Block& target) {
        for (int a : ring) {
            for (int c : board.neighbours(a)) {
                if (is_inside(c, target) && try_swap(a, c, target)) {
                    return;
                }
            }
        }
    }

    // Walks once round the ring, and notes for each square the code of the move that leaves it.
    std::string codes() const {
        std::string code_of_square(board.area(), ' ');
        int previous = links[0][0];
        int here = 0;
        for (int step = 0; step < board.area(); ++step) {
            const int next = links[here][0] == previous ? links[here][1] : links[here][0];
            // With at least 6 columns, no two moves change a square's number by the same amount.
            int move = 0;
            while (here + DOWN[move] * board.columns + RIGHT[move] != next) {
                ++move;
            }
            // DOWN and RIGHT list the moves in the order of their codes.
            code_of_square[here] = static_cast<char>('1' + move);
            previous = here;
            here = next;
        }
        return code_of_square;
    }

private:
    Board board;
    std::vector<std::array<int, 2>> links;  // For each square, the two that it is linked to.
    std::map<std::pair<int, int>, std::vector<int>> tour_of_size;

    bool is_inside(int square, const Block& block) const {
        const int row = square / board.columns - block.top;
        const int column = square % board.columns - block.left;
        return 0 <= row && row < block.size.rows && 0 <= column && column < block.size.columns;
    }

    // Looks for links a-b and c-d that can be replaced by a-c and b-d, and replaces them.
    bool try_swap(int a, int c, const Block& target) {
        for (int b : links[a]) {
            for (int d : links[c]) {
                if (is_inside(d, target) && board.is_move(b, d)) {
                    relink(a, b, c);
                    relink(b, a, d);
                    relink(c, d, a);
                    relink(d, c, b);
                    return true;
                }
            }
        }
        return false;
    }

    void relink(int square, int old_neighbour, int new_neighbour) {
        std::replace(links[square].begin(), links[square].end(), old_neighbour, new_neighbour);
    }
};

// One ring over the whole board.
Rings join_blocks(const Board& board) {
    Rings rings(board);
    int top = 0;
    for (int height : cut(board.rows)) {
        int left = 0;
        for (int width : cut(board.columns)) {
            const std::vector<int> ring = rings.add(Block{top, left, {height, width}});
            if (left > 0) {
                rings.join(ring, Block{top, left - BLOCK_SIDE, {height, BLOCK_SIDE}});
            } else if (top > 0) {
                rings.join(ring, Block{top - BLOCK_SIDE, left, {BLOCK_SIDE, width}});
            }
            left += width;
        }
        top += height;
    }
    return rings;
}

int main() {
    // The streams are much faster if they need not keep in step with printf and scanf.
    std::ios::sync_with_stdio(false);
    Board board;
    std::cin >> board.rows >> board.columns;
    if (board.area() % 2 == 1) {
        std::cout << "No solution\n";
        return 0;
    }
    const std::string codes = join_blocks(board).codes();
    for (int square = 0; square < board.area(); ++square) {
        std::cout << codes[square] << (square % board.columns == board.columns - 1 ? '\n' : ' ');
    }
}
