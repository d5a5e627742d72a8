package io.github.openshell4j.it.harness;

import static org.assertj.core.api.Assertions.assertThat;

/** What a program did. */
public record Result(int exitCode, String stdout, String stderr) {

    /** Standard output, then standard error. */
    public String output() {
        return stdout + stderr;
    }

    /** Fails the test, showing the output, unless the program exited with 0. */
    public Result assertSucceeded() {
        assertThat(exitCode).as("exit code after%n%s", output()).isZero();
        return this;
    }

    /** Fails the test, showing the output, unless the program failed and printed each of {@code texts}. */
    public Result assertFailedWith(String... texts) {
        assertThat(exitCode).as("exit code after%n%s", output()).isNotZero();
        assertThat(output()).contains(texts);
        return this;
    }
}
