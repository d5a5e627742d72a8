package io.github.openshell4j.core.lint;

import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.declaration.Declaration;
import io.github.openshell4j.core.declaration.Declarations;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.declaration.Verb;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.diagnostic.Severity;
import io.github.openshell4j.core.diagnostic.Tag;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Decides which observations the declarations cover. The findings do not depend on the observations' order. */
public final class Judge {
    private static final List<String> TEST_PATHS = List.of(
            "/test/", "/tests/", "/__tests__/", "/fixtures/", "/__mocks__/", "/e2e/", ".test.", ".spec.", "_test.go");

    private final Grants grants;
    private final Vicinity vicinity;
    private final NetworkJudge network;
    private final FileJudge files;
    private final Set<String> supplied = new HashSet<>();

    private Judge(Grants grants) {
        this.grants = grants;
        this.vicinity = new Vicinity(grants);
        this.network = new NetworkJudge(grants, vicinity);
        this.files = new FileJudge(grants, vicinity);
        supplied.addAll(grants.config().providers().expect());
        for (Declaration.Provider provider : Declarations.only(Declaration.Provider.class, grants.declarations())) {
            supplied.add(provider.variable());
        }
    }

    /** Whether lint reports on a file. Under {@code src/main}, a directory named {@code test} is only a package. */
    public static boolean reads(String file, Config config) {
        String path = "/" + file;
        int main = path.indexOf("/src/main/");
        String outsidePackages = main < 0 ? path : path.substring(0, main + 1);
        for (String marker : TEST_PATHS) {
            if (outsidePackages.contains(marker)) {
                return false;
            }
        }
        return !file.endsWith(".d.ts") && !config.lint().exclude().matches(file);
    }

    /** The findings in the order of the report. */
    public static List<Finding> findings(Detection detection, Grants grants) {
        NavigableSet<Finding> findings = new TreeSet<>(new Judge(grants).judge(detection.observations()));
        for (Diagnostic unchecked : detection.unchecked()) {
            if (reads(unchecked.location().file(), grants.config())) {
                findings.add(Finding.of(Category.UNCHECKED, unchecked));
            }
        }
        return List.copyOf(findings);
    }

    /** Judges a few made-up requests to declared hosts, only so that the JVM has loaded and linked what that takes. */
    public static void warmUp(Grants grants) {
        List<Declaration.Egress> declared = Declarations.only(Declaration.Egress.class, grants.declarations());
        List<Observation> requests = new ArrayList<>();
        for (Declaration.Egress egress : declared.subList(0, Math.min(3, declared.size()))) {
            Destination host = Destination.ofUrl(
                    KnownText.of("https://" + egress.endpoint().host()));
            requests.add(Observation.of(egress.location(), Directive.JAVA, "", Activity.Network.to(host, "GET")));
        }
        new Judge(grants).judge(requests);
    }

    private List<Finding> judge(List<Observation> observations) {
        Set<String> linesWithCalls = new HashSet<>();
        for (Observation seen : observations) {
            if (seen.activity() instanceof Activity.Network) {
                linesWithCalls.add(seen.location().fileAndLine());
            }
        }
        NavigableSet<Finding> findings = new TreeSet<>();
        for (Observation seen : observations) {
            boolean isArgument = seen.activity() instanceof Activity.UrlLiteral
                    && linesWithCalls.contains(seen.location().fileAndLine());
            if (!isArgument && isWanted(seen)) {
                judge(seen).ifPresent(findings::add);
            }
        }
        findings.addAll(files.computedWrites());
        findings.addAll(network.mappedAddresses(grants.declarations()));
        return withoutRepeats(findings);
    }

    private boolean isWanted(Observation seen) {
        return grants.config()
                        .lint()
                        .categories()
                        .contains(Category.of(seen.activity()).keyword())
                && reads(seen.location().file(), grants.config())
                && !vicinity.isIgnored(seen);
    }

    private Optional<Finding> judge(Observation seen) {
        Activity activity = seen.activity();
        if (activity instanceof Activity.Network call) {
            return network.call(seen, call);
        } else if (activity instanceof Activity.Http2Upgrade upgrade) {
            return network.upgrade(seen, upgrade.destination());
        } else if (activity instanceof Activity.UrlLiteral literal) {
            return network.literal(seen, literal.destination());
        } else if (activity instanceof Activity.FileWrite write) {
            return files.write(seen, write);
        } else if (activity instanceof Activity.Variable variable) {
            return Secrets.isSecretLike(variable.name())
                    ? credential(seen, List.of(variable.name()))
                    : Optional.empty();
        } else if (activity instanceof Activity.Credential credential) {
            return credential(seen, credential.variables());
        }
        return subprocess(seen, ((Activity.Subprocess) activity).program());
    }

    private Optional<Finding> credential(Observation seen, List<String> variables) {
        if (variables.isEmpty() || !Collections.disjoint(supplied, variables)) {
            return Optional.empty();
        }
        String message =
                "`" + seen.via() + "` reads `" + String.join("` or `", variables) + "`, which no provider supplies";
        return Optional.of(Finding.at(seen, Severity.WARNING, LintTag.UNDECLARED_CREDENTIAL, message, "")
                .suggesting(Directive.of(Verb.PROVIDER, variables.get(0)), seen.language()));
    }

    /** The suggestion is no {@code bin}, because that would rebind the egress below it. */
    private Optional<Finding> subprocess(Observation seen, KnownText command) {
        KnownText program = KnownText.of(command.pattern().strip().split("\\s", 2)[0]);
        boolean isDeclared = program.isComplete()
                ? vicinity.inFile(seen).stream().anyMatch(declaration -> names(declaration, program.pattern()))
                : vicinity.isIgnoredNearby(seen)
                        || !vicinity.near(seen, Declaration.Bin.class).isEmpty();
        if (isDeclared) {
            return Optional.empty();
        }
        return Optional.of(Finding.at(
                        seen,
                        Severity.INFO,
                        LintTag.SUBPROCESS,
                        "`" + seen.via() + "` starts " + (program.isComplete() ? "`" + program + "`" : "a process")
                                + ", which has this program's access",
                        "lint cannot see what it does: declare the hosts and paths that it needs")
                .suggesting(
                        Directive.of(Verb.IGNORE).with("kind", "exec").with("reason", Finding.REASON),
                        seen.language()));
    }

    private static boolean names(Declaration declaration, String program) {
        String binary = declaration instanceof Declaration.Bin bin
                ? bin.path()
                : declaration.directive().value("bin");
        return binary.equals(program) || binary.endsWith("/" + program);
    }

    /** One URL literal a line, and no word about a computed host where a known one is reported for the same call. */
    private static List<Finding> withoutRepeats(NavigableSet<Finding> findings) {
        Set<Location> withKnownHost = new TreeSet<>();
        for (Finding finding : findings) {
            if (finding.diagnostic().tag() == LintTag.UNDECLARED_HOST) {
                withKnownHost.add(finding.diagnostic().location());
            }
        }
        Set<String> linesWithLiteral = new HashSet<>();
        List<Finding> kept = new ArrayList<>();
        for (Finding finding : findings) {
            Tag tag = finding.diagnostic().tag();
            Location location = finding.diagnostic().location();
            if (!(tag == LintTag.COMPUTED_HOST && withKnownHost.contains(location))
                    && (tag != LintTag.URL_LITERAL || linesWithLiteral.add(location.fileAndLine()))) {
                kept.add(finding);
            }
        }
        return kept;
    }
}
