package io.github.openshell4j.cli.policy;

import io.github.openshell4j.cli.frame.Exit;
import io.github.openshell4j.cli.frame.Format;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.effective.Baseline;
import io.github.openshell4j.core.effective.EffectivePolicy;
import io.github.openshell4j.core.evaluation.Decision;
import io.github.openshell4j.core.evaluation.Evaluator;
import io.github.openshell4j.core.evaluation.FileAccess;
import io.github.openshell4j.core.format.OriginComments;
import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.Origin;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.validation.Role;
import io.github.openshell4j.core.yaml.YamlParser;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code explain}: is this request or file access allowed, and by which rule? */
@Command(
        name = "explain",
        description = {
            "Say whether a request or a file access is allowed, and which rule and line of code decides.",
            "Providers' rules and the baseline paths count. Nothing is resolved or contacted."
        },
        exitCodeList = {
            "0:all are allowed, or as their line of --requests expects",
            "1:one is not",
            "2:the policy or a request cannot be used"
        },
        footer = {
            "openshell4j explain --policy policy.yaml --method DELETE --url https://api.example.com/v1/a",
            "openshell4j explain --url https://mcp.example.com/mcp --tool search",
            "openshell4j explain --policy policy.yaml --write /data/cache/index",
            "openshell4j explain --policy policy.yaml --requests requests.jsonl --format json"
        })
public final class ExplainCommand extends ProviderCommand {
    @Option(
            names = "--policy",
            paramLabel = "FILE",
            description = "The policy (default: the one that this project's code generates, with its providers).")
    private @Nullable String policyFile;

    @Mixin
    private RequestFlags request = new RequestFlags();

    @Option(names = "--read", paramLabel = "PATH", description = "Reading a file in the sandbox. Repeatable.")
    private List<String> reads = List.of();

    @Option(names = "--write", paramLabel = "PATH", description = "Writing a file in the sandbox. Repeatable.")
    private List<String> writes = List.of();

    @Option(names = "--requests", paramLabel = "FILE", description = "Requests as JSON Lines; - is standard input.")
    private @Nullable String requestsFile;

    private boolean allPass = true;

    @Override
    protected int run() {
        Code base;
        Function<FieldPath, List<Origin>> declaredBy;
        if (policyFile == null) {
            base = code("give `--root` or `--policy`");
            declaredBy = field -> List.of();
        } else {
            String text = TextFiles.read(file(policyFile), policyFile, YamlParser.MAX_BYTES);
            base = new Code(PolicyReader.parse(text, policyFile, Role.EFFECTIVE), List.of(), List.of());
            declaredBy = new OriginComments(text, base.policy())::of;
        }
        SourcedPolicy policy =
                Baseline.addTo(EffectivePolicy.withProviders(base.policy(), providers(base.providers())), path -> true);
        Evaluator evaluator = new Evaluator(policy.policy());
        print(queries(base.policy().policy()).stream().map(query -> explain(query, policy, evaluator, declaredBy)));
        return allPass ? Exit.CLEAN : Exit.FINDINGS;
    }

    private Explanation explain(
            Query query, SourcedPolicy policy, Evaluator evaluator, Function<FieldPath, List<Origin>> declaredBy) {
        Decision decision = query.question().decide(policy.policy(), evaluator);
        allPass &= query.passes(decision);
        List<Explanation.Cause> causes = new ArrayList<>();
        for (FieldPath field : decision.decidedBy()) {
            causes.add(new Explanation.Cause(field, policy.origins().of(field), declaredBy.apply(field)));
        }
        return new Explanation(query, decision, causes);
    }

    private List<Query> queries(Policy policy) {
        List<Query> queries = new ArrayList<>();
        request.request(policy).ifPresent(one -> queries.add(Query.of(new Question.Network(one))));
        reads.forEach(path -> queries.add(Query.of(new Question.File(FileAccess.read(path)))));
        writes.forEach(path -> queries.add(Query.of(new Question.File(FileAccess.write(path)))));
        if (requestsFile != null) {
            Diagnostics diagnostics = new Diagnostics();
            String text = requestsFile.equals("-")
                    ? TextFiles.read(terminal().in(), "<stdin>", RequestsFile.MAX_BYTES)
                    : TextFiles.read(file(requestsFile), requestsFile, RequestsFile.MAX_BYTES);
            queries.addAll(RequestsFile.parse(text, requestsFile.equals("-") ? "<stdin>" : requestsFile, diagnostics));
            if (diagnostics.hasErrors()) {
                throw new InvalidInputException(diagnostics.list());
            }
            report(err(), diagnostics.list());
        }
        if (queries.isEmpty()) {
            throw usageError("nothing to explain: give `--url`, `--host`, `--read`, `--write` or `--requests`");
        }
        return queries;
    }

    private void print(Stream<Explanation> explanations) {
        if (format() == Format.JSON) {
            out().jsonArray(explanations.map(Explanation::toJson).iterator());
        } else if (format() == Format.COMPACT) {
            explanations.forEach(explanation -> explanation.printLine(out()));
        } else {
            explanations.forEach(explanation -> explanation.print(out()));
        }
    }
}
