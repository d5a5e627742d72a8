package io.github.openshell4j.cli;

import io.github.openshell4j.cli.docs.CompletionCommand;
import io.github.openshell4j.cli.docs.DocsCommand;
import io.github.openshell4j.cli.drift.DriftCommand;
import io.github.openshell4j.cli.frame.Subcommand;
import io.github.openshell4j.cli.generate.GenerateCommand;
import io.github.openshell4j.cli.guard.GuardCommand;
import io.github.openshell4j.cli.importer.ImportCommand;
import io.github.openshell4j.cli.lint.LintCommand;
import io.github.openshell4j.cli.logs.DiffLogsCommand;
import io.github.openshell4j.cli.policy.CoverageCommand;
import io.github.openshell4j.cli.policy.EffectiveCommand;
import io.github.openshell4j.cli.policy.ExplainCommand;
import io.github.openshell4j.cli.policy.ValidateCommand;
import io.github.openshell4j.cli.proof.AdmitCommand;
import io.github.openshell4j.cli.proof.CheckCommand;
import io.github.openshell4j.cli.proof.DiffCommand;
import io.github.openshell4j.cli.scan.ScanCommand;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import picocli.CommandLine;

/** Every command. Reflecting on one takes tens of milliseconds, so a run builds only those that it needs. */
final class Commands {
    private static final Map<String, Class<? extends Subcommand>> ALL = new LinkedHashMap<>();

    static {
        ALL.put("scan", ScanCommand.class);
        ALL.put("generate", GenerateCommand.class);
        ALL.put("drift", DriftCommand.class);
        ALL.put("lint", LintCommand.class);
        ALL.put("diff-logs", DiffLogsCommand.class);
        ALL.put("validate", ValidateCommand.class);
        ALL.put("explain", ExplainCommand.class);
        ALL.put("effective", EffectiveCommand.class);
        ALL.put("coverage", CoverageCommand.class);
        ALL.put("check", CheckCommand.class);
        ALL.put("diff", DiffCommand.class);
        ALL.put("admit", AdmitCommand.class);
        ALL.put("import", ImportCommand.class);
        ALL.put("guard", GuardCommand.class);
        ALL.put("docs", DocsCommand.class);
        ALL.put("completion", CompletionCommand.class);
    }

    private static final Set<String> DESCRIBE_THE_OTHERS = Set.of("docs", "completion");

    private Commands() {}

    /** The command that {@code args} name; none for the version; all for help and for mistakes. */
    static Collection<String> neededFor(String... args) {
        for (int i = 0; i < args.length; i++) {
            String arg = args[i];
            if (arg.equals("--root") || arg.equals("--config") || arg.equals("--color")) {
                i++;
            } else if (arg.equals("--version") || arg.equals("-V")) {
                return args.length == 1 ? List.of() : ALL.keySet();
            } else if (ALL.containsKey(arg) && !DESCRIBE_THE_OTHERS.contains(arg)) {
                return List.of(arg);
            } else if (!arg.startsWith("-") || arg.equals("-h") || arg.equals("--help")) {
                break;
            }
        }
        return ALL.keySet();
    }

    static CommandLine parser(RootCommand root, Collection<String> names) {
        CommandLine parser = new CommandLine(root);
        for (String name : names) {
            parser.addSubcommand(name, Subcommand.parser(Objects.requireNonNull(ALL.get(name))));
        }
        return parser;
    }
}
