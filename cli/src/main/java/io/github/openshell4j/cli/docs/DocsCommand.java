package io.github.openshell4j.cli.docs;

import io.github.openshell4j.cli.frame.Exit;
import io.github.openshell4j.cli.frame.Format;
import io.github.openshell4j.cli.frame.Subcommand;
import io.github.openshell4j.cli.terminal.Icon;
import io.github.openshell4j.core.io.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code docs}: writes or checks the command reference. */
@Command(
        name = "docs",
        description = "Write the command reference, commands.md, from the program's own help.",
        exitCodeList = {"0:written, or up to date", "1:with --check, the page is stale or missing"},
        footer = {"openshell4j docs --out docs", "openshell4j docs --check"})
public final class DocsCommand extends Subcommand {
    @Option(names = "--out", paramLabel = "DIR", description = "The page's directory (default: docs).")
    private String directory = "docs";

    @Option(names = "--check", description = "Write nothing; fail if the page differs.")
    private boolean check;

    @Override
    protected List<Format> formats() {
        return List.of();
    }

    @Override
    protected int run() {
        String name = Path.of(directory, "commands.md").toString();
        Path page = file(name);
        String reference = Reference.of(program());
        if (!check) {
            TextFiles.write(page, name, reference);
            out().line(Icon.SUCCESS, "wrote ", name);
            return Exit.CLEAN;
        }
        if (Files.exists(page)
                && TextFiles.read(page, name, TextFiles.MIB)
                        .replace("\r\n", "\n")
                        .equals(reference)) {
            out().line(Icon.SUCCESS, name, " is up to date");
            return Exit.CLEAN;
        }
        err().line(Icon.FAILURE, name, " is stale; to renew it, run `openshell4j docs` without `--check`");
        return Exit.FINDINGS;
    }
}
