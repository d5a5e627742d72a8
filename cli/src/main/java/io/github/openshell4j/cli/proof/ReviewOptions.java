package io.github.openshell4j.cli.proof;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options of the commands that judge a change. */
final class ReviewOptions {
    @Option(
            names = "--refuse",
            paramLabel = "NAME",
            split = ",",
            description = "An assumption that no proof may use: paths_not_symlinks, binaries_not_symlinks or"
                    + " any_non_root_identity. Repeatable.")
    List<String> refused = new ArrayList<>();

    @Option(
            names = "--credential-host",
            paramLabel = "HOST",
            description =
                    "Warn of new uninspected access to this host too, as for the hosts of provider rules. Repeatable.")
    List<String> credentialHosts = new ArrayList<>();
}
