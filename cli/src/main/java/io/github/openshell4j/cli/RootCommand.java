package io.github.openshell4j.cli;

import io.github.openshell4j.cli.frame.Invocation;
import io.github.openshell4j.cli.terminal.Terminal;
import picocli.CommandLine.Command;

@Command(
        name = "openshell4j",
        description = "Generate, check and explain OpenShell sandbox policies.",
        footer = {"openshell4j generate -o openshell/policy.yaml", "openshell4j drift --policy openshell/policy.yaml"})
final class RootCommand extends Invocation {
    RootCommand(Terminal terminal) {
        super(terminal);
    }
}
