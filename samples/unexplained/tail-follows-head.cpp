// Wrong on purpose: only a head and a tail are kept, and the tail steps the way that the head does.
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

struct Point {
    int y, x;
};

int n;
vector<vector<int>> board;
queue<pair<int, char>> turns;
const int dy[4] = {0, 1, 0, -1};
const int dx[4] = {1, 0, -1, 0};

bool isOutside(Point p) {
    return p.y < 1 || p.y > n || p.x < 1 || p.x > n;
}

int play() {
    Point head = {1, 1}, tail = {1, 1};
    int dir = 0, length = 1;
    board[1][1] = 1;
    for (int sec = 1;; sec++) {
        head.y += dy[dir];
        head.x += dx[dir];
        if (isOutside(head) || board[head.y][head.x] == 1) return sec;
        if (board[head.y][head.x] == 2) {
            length++;
        } else {
            if (!isOutside(tail)) board[tail.y][tail.x] = 0;
            tail.y += dy[dir];
            tail.x += dx[dir];
        }
        board[head.y][head.x] = 1;
        if (!turns.empty() && turns.front().first == sec) {
            if (turns.front().second == 'D') dir = (dir + 1) % 4;
            else dir = (dir + 3) % 4;
            turns.pop();
        }
    }
}

int main() {
    int k, l;
    cin >> n >> k;
    board.assign(n + 2, vector<int>(n + 2, 0));
    for (int i = 0; i < k; i++) {
        int y, x;
        cin >> y >> x;
        board[y][x] = 2;
    }
    cin >> l;
    for (int i = 0; i < l; i++) {
        int t;
        char c;
        cin >> t >> c;
        turns.push({t, c});
    }
    cout << play() << '\n';
    return 0;
}
