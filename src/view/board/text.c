#include "view/board/text.h"

#include "base/array.h"
#include "game/cell.h"

enum { GAP = 3, NARROW_CELL = 2, WIDE_CELL = 3 };

typedef enum { BLANK, FLOOR, WALL, APPLE, BODY, TAIL, HEAD, FATAL, MARK_COUNT } cell_mark;

static const text_style styles[MARK_COUNT] = {
    [FLOOR] = STYLE_DIM, [WALL] = STYLE_DIM,  [APPLE] = STYLE_BAD,    [BODY] = STYLE_GOOD,
    [TAIL] = STYLE_GOOD, [HEAD] = STYLE_GOOD, [FATAL] = STYLE_WARNING};

/* Links have one bit for each heading in which the body, or the wall, goes on from a cell. */
enum { GOES_RIGHT = 1 << BAEM_RIGHT };
enum { ACROSS = GOES_RIGHT | 1 << BAEM_LEFT, UPRIGHT = 1 << BAEM_DOWN | 1 << BAEM_UP };

static const struct {
    const char *marks[MARK_COUNT], *heads[4], *body[16], *walls[16];
} glyph_sets[GLYPH_SET_COUNT] = {
    {{[FLOOR] = ".", [WALL] = "#", [APPLE] = "@", [TAIL] = "o", [FATAL] = "X"},
     {">", "v", "<", "^"},
     {"+", "-", "|", "+", "-", "-", "+", "+", "|", "+", "|", "+", "+", "+", "+", "+"},
     {0}},
    {{[FLOOR] = "·", [APPLE] = "●", [TAIL] = "○", [FATAL] = "X"},
     {"▶", "▼", "◀", "▲"},
     {"╋", "━", "┃", "┏", "━", "━", "┓", "┳", "┃", "┗", "┃", "┣", "┛", "┻", "┫", "╋"},
     {" ", "─", "│", "╭", "─", "─", "╮", "┬", "│", "╰", "│", "├", "╯", "┴", "┤", "┼"}},
};

typedef struct {
    uint8_t mark, links, wall_links;
} text_cell;

typedef struct {
    board_window window, drawn; /* without and with the margin */
    baem_heading heading;
    int label_end; /* the column after the row numbers */
    text_cell cells[MAX_SPAN][MAX_SPAN];
} text_board;

static text_cell *cell_at(text_board *board, baem_cell cell) {
    return &board->cells[cell.row - board->drawn.top][cell.column - board->drawn.left];
}

static bool is_wall(baem_cell cell, int32_t size) {
    return !cell_on_board(cell, size) &&
           !window_distance((board_window){0, 0, size + 1, size + 1}, cell);
}

static text_cell ground_at(const text_board *board, const snake_scene *scene, baem_cell cell) {
    int32_t size = scene->replay->game->size;
    if (!window_distance(board->window, cell))
        return (text_cell){
            .mark = replay_has_apple(scene->replay, scene->body->second, cell) ? APPLE : FLOOR};
    if (!is_wall(cell, size)) return (text_cell){.mark = BLANK};
    text_cell wall = {.mark = WALL};
    for (baem_heading heading = BAEM_RIGHT; heading <= BAEM_UP; heading++)
        if (is_wall(cell_ahead(cell, heading, 1), size)) wall.wall_links |= (uint8_t)(1 << heading);
    return wall;
}

/* A body that was seen in a program may have gaps. */
static uint8_t link_towards(baem_cell from, baem_cell to) {
    return (uint8_t)((cell_distance(from, to) == 1) << heading_between(from, to));
}

static void paint(text_board *board, const snake_scene *scene) {
    for (int32_t row = board->drawn.top; row <= board->drawn.bottom; row++)
        for (baem_cell cell = {row, board->drawn.left}; cell.column <= board->drawn.right;
             cell.column++)
            *cell_at(board, cell) = ground_at(board, scene, cell);
    uint32_t count = scene_link_count(scene);
    for (uint32_t i = 0, away; i < count; i += MAX(away, 1)) {
        baem_cell link = scene_link(scene, i);
        if ((away = window_distance(board->drawn, link))) continue;
        text_cell *cell = cell_at(board, link);
        cell_mark mark = i == 0 ? (scene->fatal ? FATAL : HEAD) : i == count - 1 ? TAIL : BODY;
        if (cell->mark < mark) cell->mark = (uint8_t)mark;
        if (i > 0) cell->links |= link_towards(link, scene_link(scene, i - 1));
        if (i < count - 1) cell->links |= link_towards(link, scene_link(scene, i + 1));
    }
}

/* Writes at given columns, so that no line ends in spaces, and changes style only when it must. */
typedef struct {
    text_writer out;
    int column;
    text_style style;
} text_pen;

static void pen_put(text_pen *pen, int column, const char *text, text_style style) {
    if (!text || column < pen->column) return;
    if (style != pen->style) {
        put_style(pen->out, STYLE_PLAIN);
        put_style(pen->out, pen->style = style);
    }
    put_padded(pen->out, "", column - pen->column);
    put_text(pen->out, text);
    pen->column = column + text_width(text);
}

static void pen_end_line(text_pen *pen) {
    if (pen->style != STYLE_PLAIN) put_style(pen->out, STYLE_PLAIN);
    put_char(pen->out, '\n');
    *pen = (text_pen){.out = pen->out};
}

static const char *glyph_of(glyph_set glyphs, text_cell cell, baem_heading heading) {
    if (cell.mark == HEAD) return glyph_sets[glyphs].heads[heading];
    if (cell.mark == BODY) return glyph_sets[glyphs].body[cell.links];
    if (cell.mark == WALL && glyphs == GLYPHS_UNICODE)
        return glyph_sets[glyphs].walls[cell.wall_links];
    return glyph_sets[glyphs].marks[cell.mark];
}

static int column_of(const text_board *board, int32_t column, int cell_width) {
    return board->label_end + 1 + (column - board->drawn.left) * cell_width;
}

static void put_column_numbers(text_pen *pen, const text_board *board, int cell_width) {
    int end = column_of(board, board->drawn.right, cell_width) + 1;
    for (int32_t column = board->window.left; column <= board->window.right; column++) {
        int at = column_of(board, column, cell_width), digits = text_width(NUMBER(column));
        if (column % label_step(digits / cell_width + 1) == 0 && at > pen->column &&
            at + digits <= end)
            pen_put(pen, at, NUMBER(column), STYLE_DIM);
    }
    /* A narrow window may have had no round number in it. Otherwise the pen is past this place. */
    pen_put(pen, column_of(board, board->window.left, cell_width), NUMBER(board->window.left),
            STYLE_DIM);
}

static void put_row(text_pen *pen, text_board *board, int32_t row, int cell_width,
                    glyph_set glyphs) {
    if (row >= board->window.top && row <= board->window.bottom)
        pen_put(pen, board->label_end - text_width(NUMBER(row)), NUMBER(row), STYLE_DIM);
    for (int32_t column = board->drawn.left; column <= board->drawn.right; column++) {
        text_cell cell = *cell_at(board, (baem_cell){row, column});
        int at = column_of(board, column, cell_width);
        pen_put(pen, at, glyph_of(glyphs, cell, board->heading), styles[cell.mark]);
        if (!((cell.links | cell.wall_links) & GOES_RIGHT) || column == board->drawn.right)
            continue;
        text_cell bridge = {cell.links & GOES_RIGHT ? BODY : WALL, ACROSS, ACROSS};
        for (int i = 1; i < cell_width; i++)
            pen_put(pen, at + i, glyph_of(glyphs, bridge, BAEM_RIGHT), styles[bridge.mark]);
    }
}

void put_boards(text_writer out, const game_show *show, show_moment moment, text_room room) {
    int count = show_game_count(show);
    int32_t size = show->games[RIGHT_GAME]->game->size, margin = show_margin(show);
    int32_t span = MIN(show->window, size);
    int label_width = text_width(NUMBER(size));
    int grid_width = (room.width - room.indent + GAP) / count - GAP - label_width - 2;
    bool roomy = span <= 30 && (span + 2 * margin - 1) * WIDE_CELL <= grid_width;
    int cell_width = roomy ? WIDE_CELL : NARROW_CELL;
    int32_t columns = MAX(1, MIN(span, grid_width / cell_width + 1 - 2 * margin));
    int32_t rows = MAX(1, MIN(span, room.height - count - 2 * margin));
    int pitch = label_width + 2 + (columns + 2 * margin - 1) * cell_width + GAP;

    text_board boards[MAX_GAMES];
    text_pen pen = {.out = out};
    if (count > 1) pitch = MAX(pitch, text_width(show_title(show, RIGHT_GAME, out.locale)) + GAP);
    for (int i = 0; i < count; i++) {
        snake_scene scene = scene_at(show->games[i], moment);
        text_board *board = &boards[i];
        board->window = window_around(&scene, rows, columns);
        board->drawn = window_grown(board->window, margin);
        board->heading = scene.heading;
        board->label_end = room.indent + i * pitch + label_width;
        paint(board, &scene);
        if (count > 1)
            pen_put(&pen, board->label_end + 1, show_title(show, i, out.locale), STYLE_BOLD);
    }
    if (count > 1) pen_end_line(&pen);
    for (int i = 0; i < count; i++) put_column_numbers(&pen, &boards[i], cell_width);
    pen_end_line(&pen);
    for (int32_t line = 0; line < rows + 2 * margin; line++) {
        for (int i = 0; i < count; i++)
            put_row(&pen, &boards[i], boards[i].drawn.top + line, cell_width, room.glyphs);
        pen_end_line(&pen);
    }
}

void put_legend(text_writer out, text_room room) {
    static const struct {
        cell_mark mark;
        message_id name;
    } entries[] = {{HEAD, MSG_LEGEND_HEAD},   {BODY, MSG_LEGEND_BODY}, {TAIL, MSG_LEGEND_TAIL},
                   {APPLE, MSG_LEGEND_APPLE}, {WALL, MSG_LEGEND_WALL}, {FATAL, MSG_LEGEND_FATAL}};
    text_pen pen = {.out = out};
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        text_cell cell = {(uint8_t)entries[i].mark, ACROSS, UPRIGHT};
        pen_put(&pen, i ? pen.column + GAP : room.indent, glyph_of(room.glyphs, cell, BAEM_RIGHT),
                styles[cell.mark]);
        pen_put(&pen, pen.column + 1, WORD(out, entries[i].name), STYLE_DIM);
    }
    pen_end_line(&pen);
}
