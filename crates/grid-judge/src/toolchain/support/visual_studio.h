/* The _s functions that Visual Studio urges on its users, for compilers that lack them. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* As scanf, but a size follows the pointer of each %c, %s and %[. */
static int judge_scanf_s(const char *format, ...) {
    void *p[16] = {0};
    int count = 0;
    va_list arguments;
    va_start(arguments, format);
    for (const char *at = strchr(format, '%'); at && count < 16; at = strchr(at + 1, '%')) {
        at++;
        if (*at == '%' || *at == '*') continue;
        at += strspn(at, "0123456789hlLzjt");
        p[count++] = va_arg(arguments, void *);
        if (!*at) break;
        if (strchr("cs[", *at)) (void)va_arg(arguments, unsigned);
    }
    va_end(arguments);
    return scanf(format, p[0], p[1], p[2], p[3], p[4], p[5], p[6], p[7], p[8], p[9], p[10], p[11],
                 p[12], p[13], p[14], p[15]);
}

static char *judge_gets_s(char *line, size_t size) {
    if (!fgets(line, (int)size, stdin)) return NULL;
    line[strcspn(line, "\r\n")] = 0;
    return line;
}

#define scanf_s judge_scanf_s
#define printf_s printf
#define judge_gets(line, size, ...) judge_gets_s(line, size)
#define gets_s(line, ...) judge_gets(line, ##__VA_ARGS__, sizeof(line), 0)
#define fopen_s(file, ...) (!(*(file) = fopen(__VA_ARGS__)))
#define freopen_s(file, ...) (!(*(file) = freopen(__VA_ARGS__)))
