// Kattis, Knight Jump.
//
// Problem: on an N by N board, with N at most 100, print how many moves the knight K needs to
// reach the top-left square, or -1 if it cannot. It may jump over a # but not land on one.
//
// Idea: breadth-first search from the knight.
//
// Cost: O(N²).

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    // The first word is N, which the rows show too.
    let rows: Vec<&str> = input.split_whitespace().skip(1).collect();
    let is_open: Vec<Vec<bool>> =
        rows.iter().map(|row| row.chars().map(|cell| cell != '#').collect()).collect();
    let row = rows.iter().position(|row| row.contains('K')).unwrap();
    let knight = Square { row, column: rows[row].find('K').unwrap() };
    println!("{}", distances(&is_open, knight)[0][0]);
}
