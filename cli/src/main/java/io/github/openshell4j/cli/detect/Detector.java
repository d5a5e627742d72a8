package io.github.openshell4j.cli.detect;

import io.github.openshell4j.core.lint.Activity;
import io.github.openshell4j.core.lint.Destination;
import io.github.openshell4j.core.lint.KnownText;
import io.github.openshell4j.core.lint.Observation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Visits one file's nodes and gathers what they do. A subclass knows the libraries of its language. */
abstract class Detector {
    static final Set<String> HTTP_VERBS = Set.of("get", "post", "put", "patch", "delete", "head", "options");

    private static final int MAX_LITERAL = 600;
    private static final int MAX_CONTEXT = 12;
    private static final Pattern URL = Pattern.compile("(?:https?|wss?)://[^\\s\"'`<>(),;|\\\\]+");
    private static final Pattern PROSE_NAME = Pattern.compile(
            "help|usage|descr|doc(?!k)|epilog|message|msg|err|warn|banner|notice", Pattern.CASE_INSENSITIVE);
    private static final Pattern PROSE_CALL = Pattern.compile(
            "(?i)(^|\\.)_?([fs]?print(f|ln)?|echo|log(f|ger|ging)?|console|warn(ing)?f?|info|debug|fatalf?|panic|die|errors"
                    + "|add_argument|add_parser|argumentparser|option|argument|describe)(\\.|$)|(error|exception|warning)f?$");

    private final Syntax syntax;
    private final String language;
    private final List<Observation> observations = new ArrayList<>();
    private final Set<String> called = new HashSet<>();

    Detector(Syntax syntax, String language) {
        this.syntax = syntax;
        this.language = language;
    }

    abstract void visit(Node node);

    /** The name that {@code node} gives to the value inside it, as a variable, key or keyword; else empty. */
    abstract String label(Node node);

    /** What {@code node} calls; empty if it is no call. */
    abstract String callee(Node node);

    final List<Observation> detect() {
        syntax.nodes().forEach(this::visit);
        observations.removeIf(observation -> observation.activity() instanceof Activity.UrlLiteral literal
                && called.contains(literal.destination().toString()));
        return observations;
    }

    final void observe(Node at, String via, Activity activity) {
        if (activity instanceof Activity.Network network) {
            called.add(network.destination().toString());
        }
        // A receiver's arguments may hold a secret, so only the names after the last of them are shown.
        String names = via.substring(Math.max(via.lastIndexOf(')'), via.lastIndexOf(']')) + 1)
                .replaceAll("\\s|^\\s*\\.", "");
        observations.add(Observation.of(syntax.locate(at), language, names.isEmpty() ? "a call" : names, activity));
    }

    final void request(Node call, KnownText url, KnownText method) {
        connect(call, Destination.ofUrl(url), method);
    }

    final void connect(Node call, Destination destination, KnownText method) {
        observe(call, callee(call), Activity.Network.to(destination, methodName(method)));
    }

    final void modelClient(Node call, String constructor, Node baseUrl, Node apiKey, Meanings meanings) {
        ModelClient.madeBy(constructor)
                .ifPresent(client -> client.activities(baseUrl, apiKey, meanings)
                        .forEach(activity -> observe(call, callee(call), activity)));
    }

    final void write(Node call, KnownText path, boolean isDirectory) {
        observe(call, callee(call), new Activity.FileWrite(path, isDirectory));
    }

    final void variable(Node at, String via, KnownText name) {
        if (name.isComplete()) {
            observe(at, via, new Activity.Variable(name.pattern()));
        }
    }

    /** Reports the program of a command line, and none of its arguments. */
    final void subprocess(Node call, KnownText command) {
        String program = command.pattern().strip().split("\\s", 2)[0];
        boolean named = !program.isEmpty() && !program.contains("=");
        observe(call, callee(call), new Activity.Subprocess(named ? KnownText.of(program) : KnownText.UNKNOWN));
    }

    static String methodName(KnownText method) {
        return method.isComplete() ? method.pattern().toUpperCase(Locale.ROOT) : "";
    }

    /** A URL that is relative to a client's base URL, which is put in front of it. */
    static KnownText against(KnownText base, KnownText url) {
        if (url.prefix().contains("://") || !base.prefix().contains("://")) {
            return url;
        }
        String root = base.pattern().replaceFirst("/$", "");
        return KnownText.of(root).plus(url.pattern().startsWith("/") ? "" : "/").plus(url);
    }

    /** Reports the URLs in a string, unless it is meant for people to read. */
    final void literal(Node string, Meanings meanings) {
        if (string.end - string.start > MAX_LITERAL || !string.text().contains(":") || isProse(string)) {
            return;
        }
        for (Matcher url = URL.matcher(meanings.text(string).pattern()); url.find(); ) {
            Destination destination = Destination.ofUrl(KnownText.of(url.group().replaceFirst("[.:\\]}]+$", "")));
            if (destination.host().isComplete() && destination.host().pattern().contains(".")) {
                observe(string, "string", new Activity.UrlLiteral(destination));
            }
        }
    }

    private boolean isProse(Node string) {
        Node node = string.parent();
        if (node.is("expression_statement")) {
            return true; // a docstring
        }
        for (int i = 0; i < MAX_CONTEXT && node.exists() && !isBlock(node); i++, node = node.parent()) {
            if (node.is("throw_statement")
                    || node.is("raise_statement")
                    || PROSE_NAME.matcher(label(node)).find()
                    || PROSE_CALL.matcher(callee(node)).find()) {
                return true;
            }
        }
        return false;
    }

    private static boolean isBlock(Node node) {
        return node.type.endsWith("block") || node.is("command_substitution");
    }
}
