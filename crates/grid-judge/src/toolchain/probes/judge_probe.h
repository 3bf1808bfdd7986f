/* What the probes of a watched C or C++ program call. It includes nothing, as every header brings
   names that the program may use too. The rest is in judge_probe.c. */

/* A value's kind is GCC's class of its type, or else this. */
enum { JUDGE_UNSIGNED = 100 };

#ifdef __cplusplus
extern "C" {
#endif
int judge_begin(int probe);
void judge_put(const char *json);
void judge_put_number(long long number);
void judge_put_char(char value);
void judge_put_text(const char *text);
void judge_put_bytes(const void *bytes, unsigned size, int kind);
int judge_decide(int probe, int outcome);
#ifdef __cplusplus
}

/* Of the overloads that a type allows, the one of the highest rank is taken. */
template <int N> struct JudgeRank : JudgeRank<N - 1> {};
template <> struct JudgeRank<0> {};

template <class T> void judge_show(const T &value);
inline void judge_show(const bool &value) { judge_put(value ? "true" : "false"); }
inline void judge_show(const char &value) { judge_put_char(value); }
inline void judge_show(const char *const &text) { judge_put_text(text); }
inline void judge_show(char *const &text) { judge_put_text(text); }

template <class T> auto judge_show(const T &text, JudgeRank<4>) -> decltype(judge_put_text(text.c_str())) {
    judge_put_text(text.c_str());
}

template <class T> auto judge_show(const T &list, JudgeRank<3>) -> decltype(void(list.begin()), void(list.size())) {
    const unsigned most_items = 8;
    if (list.size() > most_items) {
        judge_put("{\"length\":");
        judge_put_number(list.size());
        return judge_put("}");
    }
    const char *comma = "";
    judge_put("[");
    for (const auto &item : list) {
        judge_put(comma);
        judge_show(item);
        comma = ",";
    }
    judge_put("]");
}

template <class T> auto judge_show(const T &pair, JudgeRank<2>) -> decltype(void(&pair.first), void(&pair.second)) {
    judge_put("[");
    judge_show(pair.first);
    judge_put(",");
    judge_show(pair.second);
    judge_put("]");
}

/* An element of a vector<bool> is an object that stands for a bit. */
template <class T> auto judge_show(const T &bit, JudgeRank<1>) -> decltype(void(T(bit).flip()), void(bool(bit))) {
    judge_show(bool(bit));
}

template <class T> int judge_kind(const T &value) { return __builtin_classify_type(value); }
inline int judge_kind(const unsigned char &) { return JUDGE_UNSIGNED; }
inline int judge_kind(const unsigned short &) { return JUDGE_UNSIGNED; }
inline int judge_kind(const unsigned &) { return JUDGE_UNSIGNED; }
inline int judge_kind(const unsigned long &) { return JUDGE_UNSIGNED; }
inline int judge_kind(const unsigned long long &) { return JUDGE_UNSIGNED; }

template <class T> void judge_show(const T &value, JudgeRank<0>) {
    judge_put_bytes((const void *)&value, sizeof value, judge_kind(value));
}

template <class T> void judge_show(const T &value) { judge_show(value, JudgeRank<4>()); }

/* It gives a variable back as that variable, and a temporary as a value that does not dangle. */
template <class T> T judge_note(int probe, T &&value) {
    if (judge_begin(probe)) judge_show(value);
    return static_cast<T &&>(value);
}

#define judge_test(probe, ...) bool(judge_decide(probe, (__VA_ARGS__) ? 1 : 0))

#else

#define judge_kind(value) _Generic(value, \
    unsigned char: JUDGE_UNSIGNED, \
    unsigned short: JUDGE_UNSIGNED, \
    unsigned: JUDGE_UNSIGNED, \
    unsigned long: JUDGE_UNSIGNED, \
    unsigned long long: JUDGE_UNSIGNED, \
    default: __builtin_classify_type(value))

#define judge_note(probe, ...) ({ \
    __auto_type judge_##probe = (__VA_ARGS__); \
    const void *judge_address = &judge_##probe; \
    if (!judge_begin(probe)) {} \
    else if (_Generic(judge_##probe, char: 1, default: 0)) judge_put_char(*(const char *)judge_address); \
    else if (_Generic(judge_##probe, char *: 1, const char *: 1, default: 0)) judge_put_text(*(char *const *)judge_address); \
    else judge_put_bytes(judge_address, sizeof judge_##probe, judge_kind(judge_##probe)); \
    judge_##probe; })

#define judge_test(probe, ...) judge_decide(probe, (__VA_ARGS__) ? 1 : 0)

#endif
