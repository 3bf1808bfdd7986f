/* Runs before main. It tells a bundle of copies which of them to run; and as a server, it forks for
   each request, which costs a fraction of loading the program and its libraries again. */
#include <stdio.h>
#include <stdlib.h>

int judge_copy = -1;

#ifndef _WIN32
#include <fcntl.h>
#include <signal.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

/* Returns only in a child, which then goes on to main. */
static void serve(void) {
    FILE *requests = fdopen(dup(0), "r");
    long milliseconds;
    int status;
    dprintf(1, "ready\n");
    while (fscanf(requests, "%d %ld", &judge_copy, &milliseconds) == 2) {
        pid_t child = fork();
        if (child == 0) {
            struct itimerval limit = {{0, 0}, {milliseconds / 1000, (int)(milliseconds % 1000 * 1000 + 1)}};
            dup2(open("in", O_RDONLY), 0);
            dup2(open("out", O_WRONLY | O_APPEND), 1);
            setitimer(ITIMER_PROF, &limit, NULL);
            return;
        }
        if (child < 0 || waitpid(child, &status, 0) < 0) break;
        int is_slow = WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF;
        dprintf(1, "%s\n", status == 0 ? "ended" : is_slow ? "slow" : "crashed");
    }
    _exit(0);
}
#else
static void serve(void) { exit(0); }
#endif

__attribute__((constructor(101))) static void before_main(void) {
    if (getenv("JUDGE_COPY")) judge_copy = atoi(getenv("JUDGE_COPY"));
    if (getenv("JUDGE_WARM")) serve();
}
