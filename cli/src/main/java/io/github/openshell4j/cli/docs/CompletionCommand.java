package io.github.openshell4j.cli.docs;

import io.github.openshell4j.cli.frame.Exit;
import io.github.openshell4j.cli.frame.Format;
import io.github.openshell4j.cli.frame.Subcommand;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

/** {@code completion}: prints the shell's completion script. */
@Command(
        name = "completion",
        description = {
            "Print a completion script for bash and zsh.",
            "It completes a program or alias named openshell4j; load it with `source`."
        },
        exitCodeList = "0:printed",
        footer = "openshell4j completion > ~/.local/share/bash-completion/completions/openshell4j")
public final class CompletionCommand extends Subcommand {
    @Override
    protected List<Format> formats() {
        return List.of();
    }

    @Override
    protected int run() {
        String script = AutoComplete.bash(program().name(), program().commandLine());
        // picocli turns the shell's own completion of file names off for arguments that are strings, as ours are.
        out().document(script.replace("\r\n", "\n").replace("compopt +o default", "compopt -o default"));
        return Exit.CLEAN;
    }
}
