package io.github.openshell4j.cli;

import io.github.openshell4j.cli.frame.Subcommand;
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
        ALL.put("scan", io.github.openshell4j.cli.scan.ScanCommand.class);

        ALL.put("generate", io.github.openshell4j.cli.generate.GenerateCommand.class);

        ALL.put("drift", io.github.openshell4j.cli.drift.DriftCommand.class);

        ALL.put("lint", io.github.openshell4j.cli.lint.LintCommand.class);

        ALL.put("diff-logs", io.github.openshell4j.cli.logs.DiffLogsCommand.class);

        ALL.put("validate", io.github.openshell4j.cli.policy.ValidateCommand.class);
        ALL.put("explain", io.github.openshell4j.cli.policy.ExplainCommand.class);
        ALL.put("effective", io.github.openshell4j.cli.policy.EffectiveCommand.class);
        ALL.put("coverage", io.github.openshell4j.cli.policy.CoverageCommand.class);

        ALL.put("check", io.github.openshell4j.cli.proof.CheckCommand.class);
        ALL.put("diff", io.github.openshell4j.cli.proof.DiffCommand.class);
        ALL.put("admit", io.github.openshell4j.cli.proof.AdmitCommand.class);

        ALL.put("import", io.github.openshell4j.cli.importer.ImportCommand.class);

        ALL.put("guard", io.github.openshell4j.cli.guard.GuardCommand.class);

        ALL.put("docs", io.github.openshell4j.cli.docs.DocsCommand.class);
        ALL.put("completion", io.github.openshell4j.cli.docs.CompletionCommand.class);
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
