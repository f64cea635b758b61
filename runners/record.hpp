// What C++ adds to record.h. Of the overloads that fit a value, the one of the highest rank wins.
template <int N> struct baem_rank : baem_rank<N - 1> {};
template <> struct baem_rank<0> {};

template <class T> void baem_put(const T &value);

inline void baem_put(bool value) {
    baem_text(value ? "true" : "false");
}

inline void baem_put(char value) {
    baem_letter(value);
}

template <class T> void baem_put_as(const T &, baem_rank<0>) {
    baem_char('?');
}

// A whole number or an enum.
template <class T, char (*)[__is_class(T) ? -1 : 1] = nullptr>
auto baem_put_as(const T &value, baem_rank<1>)
    -> decltype(void(static_cast<long long>(value)), void(static_cast<T>(1 % 2))) {
    if (static_cast<T>(static_cast<long long>(value)) == value)
        baem_number(static_cast<long long>(value));
    else
        baem_char('?');
}

template <class T>
auto baem_put_as(const T &list, baem_rank<2>)
    -> decltype(void(list.begin()), void(sizeof(typename T::value_type))) {
    unsigned long start = baem.length, count = 0;
    baem_char('[');
    baem.lists++;
    // After a pop from an empty container, its size is nonsense.
    bool is_sound = list.size() < 1000000;
    if (!is_sound) baem_char('?');
    for (auto at = list.begin(); is_sound && at != list.end() && baem_has_room(count++, start);
         ++at)
        baem_put(static_cast<const typename T::value_type &>(*at));
    baem.lists--;
    baem_char(']');
}

// A queue or a stack shows its container only to a class that derives from it.
template <class T>
auto baem_put_as(const T &queue, baem_rank<3>)
    -> decltype(void(sizeof(typename T::container_type))) {
    struct opened : T {
        static const typename T::container_type &inside(const T &closed) {
            return closed.*&opened::c;
        }
    };
    baem_put(opened::inside(queue));
}

template <class T>
auto baem_put_as(const T &pair, baem_rank<4>) -> decltype(void(pair.first), void(pair.second)) {
    baem_char('(');
    baem_put(pair.first);
    baem_text(", ");
    baem_put(pair.second);
    baem_char(')');
}

template <class T> auto baem_put_as(const T &text, baem_rank<5>) -> decltype(void(text.c_str())) {
    bool is_plain = text.size() < 30;
    for (auto c : text) is_plain &= static_cast<unsigned char>(c) >= ' ' && c != '"' && c != '\\';
    baem_char(is_plain ? '"' : '?');
    if (is_plain) baem_text(text.c_str()), baem_char('"');
}

// Each of the program's classes is given this member.
template <class T>
auto baem_put_as(const T &object, baem_rank<6>) -> decltype(object.baem_fields()) {
    object.baem_fields();
}

template <class T> void baem_put(const T &value) {
    baem_put_as(value, baem_rank<6>());
}

template <class T> void baem_put_at(const void *value) {
    baem_put(*static_cast<const T *>(value));
}

template <class T> baem_putter *baem_putter_of(const T *) {
    return baem_put_at<T>;
}

template <class T> T &&baem_operand(int node, T &&value) {
    baem_begin('o', node), baem_put(value), baem_end();
    return static_cast<T &&>(value);
}

#undef BAEM_0
#define BAEM_0(x) baem_put(x)
#define BAEM_PUTTER(x) baem_putter_of(&(x))
#define BAEM_OPERAND baem_operand
