
// Its coordinates count from 0.
struct Square {
    int row;
    int column;
};

bool is_corner(int side, Square square) {
    const int last = side - 1;
    return (square.row == 0 || square.row == last) && (square.column == 0 || square.column == last);
}

// The fewest moves between two squares of a square board, whose side is at least 4.
int moves_between(int side, Square from, Square to) {
    const int down = std::abs(from.row - to.row);
    const int across = std::abs(from.column - to.column);
    // The edges are in the way only beside a corner, and between two corners of a 4 by 4 board.
    if (down == 1 && across == 1 && (is_corner(side, from) || is_corner(side, to))) {
        return 4;
    }
    if (down + across == 3 && is_corner(side, from) && is_corner(side, to)) {
        return 5;
    }
    return moves_without_edges(down, across);
}
