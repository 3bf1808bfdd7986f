/* Writes the recording of a C or C++ program, and compiles as either.
   `record/recording.rs` tells of the two files. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "judge_probe.h"

enum { MOST_PROBES = 20000, MOST_CHARACTERS = 200, MOST_BYTES = 32 };

static FILE *recording;
static int most_turns, cut_at, tail_length, switched_probe, switched_turn;
static int turns[MOST_PROBES], calls;

static void end(void) {
    fprintf(recording, "\nend %d\n", calls);
    fflush(recording);
}

static void end_by_signal(int number) {
    end();
    signal(number, SIG_DFL);
    raise(number);
}

static void start(void) {
    FILE *orders = fopen("judge.orders", "r");
    if (!orders || fscanf(orders, "%d %d %d %d %d", &most_turns, &cut_at, &tail_length, &switched_probe, &switched_turn) != 5) abort();
    fclose(orders);
    recording = fopen("judge.recording", "w");
    atexit(end);
    signal(SIGABRT, end_by_signal);
    signal(SIGFPE, end_by_signal);
    signal(SIGILL, end_by_signal);
    signal(SIGSEGV, end_by_signal);
}

/* Whether this probe's value is wanted. If so, its line has been begun. */
int judge_begin(int probe) {
    if (!recording) start();
    if (++calls == cut_at) fputs("\ncut", recording);
    if (calls > cut_at + tail_length) {
        end();
        _Exit(0);
    }
    if (++turns[probe] > most_turns && calls < cut_at) return 0;
    fprintf(recording, "\n%d ", probe);
    return 1;
}

int judge_decide(int probe, int outcome) {
    if (!recording) start();
    if (probe == switched_probe && turns[probe] == switched_turn) outcome = !outcome;
    if (judge_begin(probe)) judge_put(outcome ? "true" : "false");
    return outcome;
}

void judge_put(const char *json) { fputs(json, recording); }

void judge_put_number(long long number) { fprintf(recording, "%lld", number); }

/* A char often holds a small number. */
void judge_put_char(char value) {
    const char text[] = {value, 0};
    if (value >= ' ' || value == '\n') judge_put_text(text);
    else judge_put_number(value);
}

void judge_put_text(const char *text) {
    if (!text || strnlen(text, MOST_CHARACTERS) == MOST_CHARACTERS) {
        judge_put(text ? "{}" : "null");
        return;
    }
    judge_put("\"");
    for (const char *at = text; *at; at++) {
        int is_plain = *at >= ' ' && *at <= '~' && *at != '"' && *at != '\\';
        fprintf(recording, is_plain ? "%c" : "\\u%04x", (unsigned char)*at);
    }
    judge_put("\"");
}

static long long integer(const void *bytes, unsigned size) {
    if (size == sizeof(char)) return *(const signed char *)bytes;
    if (size == sizeof(short)) return *(const short *)bytes;
    if (size == sizeof(int)) return *(const int *)bytes;
    return *(const long long *)bytes;
}

static unsigned long long natural(const void *bytes, unsigned size) {
    const unsigned spare_bits = 8 * (sizeof(long long) - size);
    return (unsigned long long)integer(bytes, size) << spare_bits >> spare_bits;
}

/* A small struct is taken for a row of ints. */
void judge_put_bytes(const void *bytes, unsigned size, int kind) {
    enum { INTEGER = 1, BOOLEAN = 4, REAL = 8, RECORD = 12 };
    if (kind >= INTEGER && kind <= BOOLEAN) {
        judge_put_number(integer(bytes, size));
    } else if (kind == JUDGE_UNSIGNED) {
        fprintf(recording, "%llu", natural(bytes, size));
    } else if (kind == REAL && size == sizeof(double)) {
        fprintf(recording, "%g", *(const double *)bytes);
    } else if (kind == RECORD && size <= MOST_BYTES) {
        judge_put("{\"fields\":[");
        for (unsigned at = 0; at < size / sizeof(int); at++) {
            fprintf(recording, at ? ",%d" : "%d", ((const int *)bytes)[at]);
        }
        judge_put("]}");
    } else {
        judge_put("{}");
    }
}
