/* It includes no more than these, as every header brings names that the program may use too. */
#include <stdio.h>
#include <stdlib.h>

static FILE *judge_file;
static int judge_counts[10000], judge_total;

static int judge_begin(int site) {
    if (!judge_file) judge_file = fopen("judge.recording", "w");
    if (++judge_total == MOST_EVENTS) fputs("cut\n", judge_file);
    if (judge_total > MOST_EVENTS + EVENTS_AFTER_THE_CUT) exit(0);
    if (++judge_counts[site] > MOST_EVENTS_OF_A_SITE && judge_total < MOST_EVENTS) return 0;
    return fprintf(judge_file, "%d", site);
}

static void judge_end(void) {
    fputc('\n', judge_file);
    fflush(judge_file);
}

/* A small struct, pair or tuple is taken for a row of ints. The kind is GCC's class of a type. */
static void judge_bytes(const void *bytes, unsigned size, int kind) {
    enum { INTEGER = 1, BOOLEAN = 4, RECORD = 12 };
    if (kind >= INTEGER && kind <= BOOLEAN) {
        fprintf(judge_file, " %lld", size == 1 ? *(const signed char *)bytes : size == 2 ? *(const short *)bytes
                                   : size == 4 ? *(const int *)bytes : *(const long long *)bytes);
    }
    for (unsigned at = 0; kind == RECORD && size <= 32 && at < size / 4; at++) {
        fprintf(judge_file, " %d", ((const int *)bytes)[at]);
    }
}

#ifdef __cplusplus
template <class T> auto judge_value(const T &value, int) -> decltype(void(value.begin()), void(value.size()));
template <class T> void judge_value(const T &value, ...) { judge_bytes(&value, sizeof value, __builtin_classify_type(value)); }
template <class T> auto judge_value(const T &value, int) -> decltype(void(value.begin()), void(value.size())) {
    if (value.size() <= 6) for (const auto &item : value) judge_value(item, 0);
}
#define JUDGE_VALUE(...) judge_value(__VA_ARGS__, 0);
#else
#define JUDGE_VALUE(value) { __auto_type judge_it = (value); judge_bytes(&judge_it, sizeof judge_it, __builtin_classify_type(judge_it)); }
#endif
