/*
 * confine [-r PATH | -w PATH]... -- PROGRAM [ARGUMENT]...
 *
 * Runs a program under Landlock with the rights that OpenShell handles (ABI 2). Missing paths are skipped.
 * Exits with 77 where the kernel has no Landlock.
 */
#define _GNU_SOURCE
#include <fcntl.h>
#include <linux/landlock.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#define ALL ((1ULL << 14) - 1)
#define READ (LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR)
#define OF_A_FILE (LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE)

static int fail(const char *what) {
    perror(what);
    return 126;
}

int main(int argc, char **argv) {
    struct landlock_ruleset_attr handled = {.handled_access_fs = ALL};
    int ruleset = syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0);
    if (ruleset < 0) return 77;

    int i = 1;
    for (; i + 1 < argc && strcmp(argv[i], "--") != 0; i += 2) {
        struct landlock_path_beneath_attr rule = {
            .allowed_access = strcmp(argv[i], "-w") == 0 ? ALL : READ,
            .parent_fd = open(argv[i + 1], O_PATH | O_CLOEXEC),
        };
        struct stat status;
        if (fstat(rule.parent_fd, &status) != 0) continue;
        if (!S_ISDIR(status.st_mode)) rule.allowed_access &= OF_A_FILE;
        if (syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0)) return fail(argv[i + 1]);
    }
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) || syscall(SYS_landlock_restrict_self, ruleset, 0)) return fail("landlock");
    execv(argv[i + 1], argv + i + 1);
    return fail(argv[i + 1]);
}
