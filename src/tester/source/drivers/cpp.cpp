#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bitset>
#include <climits>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <functional>
#include <iostream>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif
using namespace std;

// This stands before the user's code, out of reach of that code's macros.
namespace knight_driver {
using Values = vector<int>;
using Grid = vector<Values>;

string show(bool value) { return value ? "true" : "false"; }
string show(long long value) { return to_string(value); }
string show(int value) { return to_string(value); }
template <class Item> string show(const vector<Item>& items) {
    string text;
    for (const Item& item : items) text += (text.empty() ? "" : ",") + show(item);
    return "[" + text + "]";
}

string call(Values& values, Grid& grid);
}

int main() {
    string text(istreambuf_iterator<char>(cin), {});
    replace_if(text.begin(), text.end(), [](char letter) { return !isdigit(letter) && letter != '-'; }, ' ');
    istringstream words(text);
    knight_driver::Values values;
    for (int value; words >> value;) values.push_back(value);
    knight_driver::Grid grid(lround(sqrt(values.size())));
    for (size_t index = 0; index < values.size() && index < grid.size() * grid.size(); index++)
        grid[index / grid.size()].push_back(values[index]);
    ofstream(getenv("KNIGHT_RESULT")) << knight_driver::call(values, grid) << "\n";
}

#define main own_main
#line 1
@code@
std::string knight_driver::call(Values& values, Grid& grid) { return knight_driver::show((new Solution())->@function@(@arguments@)); }
