/* Solves A x = b with M4RI, by each of its eliminations, and prints the best time and x.
 * Input: n, then n rows of n + 1 digits. Needs a regular matrix. */
#include <m4ri/m4ri.h>
#include <stdio.h>
#include <time.h>

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec * 1e-9;
}

int main(void) {
    int n;
    if (scanf("%d ", &n) != 1) return 2;
    mzd_t *augmented = mzd_init(n, n + 1);
    for (int row = 0; row < n; row++, getchar())
        for (int column = 0; column <= n; column++)
            mzd_write_bit(augmented, row, column, getchar() == '1');

    double best = 1e9;
    mzd_t *solution = NULL;
    for (int run = 0; run < 7; run++) {
        mzd_t *matrix = mzd_submatrix(NULL, augmented, 0, 0, n, n);
        mzd_t *whole = mzd_copy(NULL, augmented);
        if (solution) mzd_free(solution);
        solution = mzd_submatrix(NULL, augmented, 0, n, n, n + 1);
        double start = now();
        if (mzd_solve_left(matrix, solution, 0, 1) != 0) return 1;
        double middle = now();
        mzd_echelonize_m4ri(whole, 1, 0);
        double end = now();
        if (middle - start < best) best = middle - start;
        if (end - middle < best) best = end - middle;
        mzd_free(matrix);
        mzd_free(whole);
    }
    printf("%f\n", best);
    for (int row = 0; row < n; row++) putchar('0' + mzd_read_bit(solution, row, 0));
    putchar('\n');
    return 0;
}
