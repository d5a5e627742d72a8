package io.github.openshell4j.cli.detect;

import io.github.openshell4j.core.lint.Activity;
import io.github.openshell4j.core.lint.Destination;
import io.github.openshell4j.core.lint.KnownText;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Commands, redirections and inherited variables in a shell script. */
final class ShellDetector extends Detector {
    private static final Pattern OUTPUT = Pattern.compile("\\d*(&>|>(?!&)|<>)");
    private static final Pattern SOCKET = Pattern.compile("/dev/tcp/([^/]+)/([^/]+)");
    private static final Pattern CAPITALS = Pattern.compile("[A-Z][A-Z0-9_]*");

    private final ShellMeanings meanings;
    private final Set<String> functions;

    ShellDetector(Syntax syntax) {
        super(syntax, "shell");
        meanings = new ShellMeanings(syntax);
        functions = syntax.nodes().stream()
                .filter(node -> node.is("function_definition"))
                .map(node -> node.child("name").text())
                .collect(Collectors.toSet());
    }

    @Override
    void visit(Node node) {
        switch (node.type) {
            case "command" -> {
                if (!functions.contains(callee(node))) {
                    command(node);
                }
            }
            case "file_redirect" -> redirect(node);
            case "variable_name" -> {
                if (node.parent().type.endsWith("expansion")
                        && CAPITALS.matcher(node.text()).matches()
                        && meanings.isInherited(node)) {
                    variable(node.parent(), "$" + node.text(), KnownText.of(node.text()));
                }
            }
            case "string", "raw_string", "word", "concatenation" -> {
                if (!node.parent().is("concatenation")) {
                    literal(node, meanings);
                }
            }
            default -> {}
        }
    }

    private void command(Node node) {
        List<Node> words = new ArrayList<>(node.children("name"));
        words.addAll(node.children("argument"));
        // The grammar files the arguments that follow a redirection under its destination.
        for (Node redirect : node.field.equals("body") ? node.parent().children("redirect") : List.<Node>of()) {
            redirect.children("destination").stream().skip(1).forEach(words::add);
        }
        ShellCommand command = ShellCommand.of(words.stream()
                .map(word -> new ShellCommand.Word(meanings.text(word), meanings.path(word)))
                .toList());
        ShellPrograms.activities(command).forEach(activity -> observe(node, command.program(), activity));
    }

    private void redirect(Node node) {
        KnownText path = meanings.path(node.child("destination"));
        Matcher socket = SOCKET.matcher(path.pattern());
        if (socket.matches()) {
            KnownText address = KnownText.of(socket.group(1) + ":" + socket.group(2));
            observe(node, "/dev/tcp", Activity.Network.to(Destination.ofAddress(address, 0), ""));
        } else if (OUTPUT.matcher(node.text()).lookingAt()
                && !node.child("destination").is("process_substitution")
                && ShellPrograms.isFile(path)) {
            observe(node, ">", new Activity.FileWrite(path, false));
        }
    }

    @Override
    String callee(Node node) {
        return node.is("command") ? node.child("name").text() : "";
    }

    @Override
    String label(Node node) {
        return node.is("variable_assignment") ? node.child("name").text() : "";
    }
}
