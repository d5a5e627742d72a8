package io.github.openshell4j.cli.detect;

import io.github.openshell4j.core.lint.KnownText;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Variables and words in a shell script. */
final class ShellMeanings extends Meanings {
    private static final Pattern PLAIN_EXPANSION = Pattern.compile("\\$\\{?\\w+}?");

    ShellMeanings(Syntax syntax) {
        super(syntax, Set.of("function_definition"));
        syntax.nodes().forEach(this::declareLocals);
        syntax.nodes().forEach(this::assign);
    }

    private void declareLocals(Node node) {
        if (node.is("declaration_command") && node.text().matches("(?s)(local|declare|typeset)\\s.*")) {
            for (Node part : node.children()) {
                scopes.declare(node, (part.is("variable_assignment") ? part.child("name") : part).text());
            }
        }
    }

    private void assign(Node node) {
        if (node.is("variable_assignment") && !node.parent().is("command")) {
            Node name = node.child("name");
            Node value = node.child("value");
            scopes.assign(node, name.text()).holds(value).open |=
                    !value.exists() || !node.text().startsWith(name.text() + "=");
        } else if (node.is("for_statement")) {
            scopes.assign(node, node.child("variable").text()).open = true;
        } else if (node.is("command") && node.child("name").text().equals("read")) {
            node.children("argument").forEach(name -> scopes.assign(node, name.text()).open = true);
        }
    }

    /** Whether a variable's value can come from the environment: the script never sets it, or only from itself. */
    boolean isInherited(Node variable) {
        Scopes.Binding binding = scopes.find(variable, variable.text());
        return binding == null
                || binding.values.stream()
                        .limit(16)
                        .anyMatch(value -> value.start <= variable.start && variable.end <= value.end);
    }

    @Override
    Scopes.@Nullable Binding binding(Node node) {
        boolean plain = node.type.endsWith("expansion")
                && PLAIN_EXPANSION.matcher(node.text()).matches();
        return plain ? scopes.find(node, node.child(0).text()) : null;
    }

    @Override
    Node unwrap(Node node) {
        return node.is("command_name") ? node.child(0) : Node.NONE;
    }

    @Override
    String nameOf(Node node) {
        return "";
    }

    @Override
    @Nullable
    KnownText textOf(Node node) {
        return switch (node.type) {
            case "string", "concatenation" -> concatenate(node.children());
            case "word", "number", "string_content" -> literal(node.text());
            case "command_substitution" -> node.text().equals("$(tty)") ? KnownText.of("/dev/tty") : null;
            case "raw_string" -> KnownText.of(node.text().replace("'", ""));
            default -> null;
        };
    }
}
