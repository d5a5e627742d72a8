package io.github.openshell4j.cli.guard;

import io.github.openshell4j.cli.frame.Exit;
import io.github.openshell4j.cli.frame.Format;
import io.github.openshell4j.cli.frame.Subcommand;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.io.TextFiles;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The {@code guard} command. Its report has the shape of AIec's own importer's. */
@Command(
        name = "guard",
        description = "Convert a policy to AIec Guard, or refuse it field by field.",
        footer = "openshell4j guard --input openshell/policy.yaml --out guard.yaml --drop-binary-scope",
        exitCodeList = {"0:converted", "2:refused, or a usage or I/O error"})
public final class GuardCommand extends Subcommand {
    static final String DROP_BINARY_SCOPE = "--drop-binary-scope";
    static final String DROP_FILESYSTEM_AND_PROCESS = "--drop-filesystem-and-process";

    private static final String SCHEMA_REFERENCE = "https://github.com/NVIDIA/OpenShell/tree/71440b28/docs";

    @Option(names = "--input", required = true, paramLabel = "FILE", description = "The OpenShell policy.")
    private String input = "";

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "Where to write Guard's policy.")
    private String out = "";

    @Option(
            names = "--l7-out",
            paramLabel = "FILE",
            description = "Where to write the MCP, JSON-RPC and GraphQL rules, if there are any.")
    private @Nullable String bodyRulesOut;

    @Option(names = DROP_BINARY_SCOPE, description = "Accept that every program gets each rule's endpoints.")
    private boolean dropBinaryScope;

    @Option(
            names = DROP_FILESYSTEM_AND_PROCESS,
            description = "Accept that the filesystem, Landlock and process sections are lost.")
    private boolean dropFilesystemAndProcess;

    @Override
    protected List<Format> formats() {
        return List.of();
    }

    @Override
    protected int run() {
        refuseToOverwrite(List.of(file(input)), out, bodyRulesOut);
        Report report = new Report();
        String documentError = null;
        try {
            convert(report);
        } catch (InvalidInputException e) {
            documentError = e.getMessage();
            report(err(), e.errors());
        }
        boolean refused = documentError != null || report.isRefused();
        out().document(Json.compact(toJson(report, refused, documentError)) + "\n");
        for (Report.Unsupported entry : report.unsupportedFields()) {
            if (entry.fatal()) {
                err().line("refused: ", entry.field(), ": ", entry.reason());
            }
        }
        return refused ? Exit.ERROR : Exit.CLEAN;
    }

    private void convert(Report report) {
        Conversion.Options options =
                new Conversion.Options(dropBinaryScope, dropFilesystemAndProcess, bodyRulesOut != null);
        GuardPolicy policy = Conversion.convert(PolicyReader.read(file(input), input), options, report);
        if (report.isRefused()) {
            return;
        }
        // Body rules go first: a policy that stood without them would allow more than its source.
        if (bodyRulesOut != null && policy.hasBodyRules()) {
            TextFiles.write(file(bodyRulesOut), bodyRulesOut, policy.bodyRulesToYaml());
        }
        TextFiles.write(file(out), out, policy.toYaml());
    }

    private Map<String, @Nullable Object> toJson(Report report, boolean refused, @Nullable String documentError) {
        Map<String, @Nullable Object> json = Json.object("import", refused ? "refused" : "converted");
        json.put("schema_reference", SCHEMA_REFERENCE);
        json.put(
                "converted",
                report.convertedFields().stream()
                        .map(entry -> Json.object("field", entry.field(), "mapped_to", entry.mappedTo()))
                        .toList());
        json.put(
                "unsupported",
                report.unsupportedFields().stream()
                        .map(entry ->
                                Json.object("field", entry.field(), "reason", entry.reason(), "fatal", entry.fatal()))
                        .toList());
        if (refused) {
            json.put("document_error", documentError);
        }
        json.put("policy", refused ? null : out);
        json.put("applied", false);
        return json;
    }
}
