/* Tells a bundle of drafts which of them to run. */
#include <stdlib.h>

int judge_draft = -1;

__attribute__((constructor)) static void choose(void) {
    const char *number = getenv("JUDGE_DRAFT");
    if (number) judge_draft = atoi(number);
}
