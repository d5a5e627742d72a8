package io.github.openshell4j.cli.detect;

import io.github.openshell4j.core.lint.KnownText;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Imports, variables and strings in Go. */
final class GoMeanings extends Meanings {
    private static final Set<String> SCOPES = Set.of(
            "block",
            "function_declaration",
            "method_declaration",
            "func_literal",
            "function_type",
            "method_elem",
            "if_statement",
            "for_statement",
            "expression_case");
    private static final Pattern VERB = Pattern.compile("%[-+#0-9.\\[\\]]*[a-zA-Z]");

    /** The short names under which the detector knows packages. Any other keeps its whole import path. */
    private static final Map<String, String> PACKAGES = Map.of(
            "net/http", "http",
            "net/url", "url",
            "crypto/tls", "tls",
            "os/exec", "exec",
            "io/ioutil", "os",
            "path/filepath", "path",
            "google.golang.org/grpc", "grpc");

    GoMeanings(Syntax syntax) {
        super(syntax, SCOPES);
        syntax.nodes().forEach(this::declare);
        syntax.nodes().forEach(this::assign);
    }

    private void declare(Node node) {
        switch (node.type) {
            case "import_spec" -> {
                String path = node.child("path").child(0).text().replaceFirst("/v\\d+$", "");
                String last = path.substring(path.lastIndexOf('/') + 1);
                scopes.declareInFile(
                                        node.child("name").exists()
                                                ? node.child("name").text()
                                                : last)
                                .imported =
                        last.equals("websocket") ? last : PACKAGES.getOrDefault(path, path);
            }
            case "const_spec", "var_spec", "parameter_declaration" -> {
                List<Node> names = node.children("name");
                for (int i = 0; i < names.size(); i++) {
                    Scopes.Binding binding = scopes.declare(node, names.get(i).text());
                    Node value = node.child("value").child(i);
                    if (value.exists()) {
                        binding.holds(value);
                    } else {
                        binding.resembles(node.child("type"));
                    }
                }
            }
            // Which struct a selector belongs to is not known, so the file's fields of one name count as one.
            case "field_declaration" ->
                node.children("name")
                        .forEach(name -> scopes.declareInFile("." + name.text()).resembles(node.child("type")));
            case "short_var_declaration" -> give(node, name -> scopes.declare(node, name));
            case "range_clause" ->
                node.child("left").children().forEach(name -> scopes.declare(node, name.text()).open = true);
            default -> {}
        }
    }

    private void assign(Node node) {
        if (node.is("assignment_statement")) {
            give(node, name -> scopes.assign(node, name));
        }
    }

    private void give(Node statement, Function<String, Scopes.Binding> bindings) {
        List<Node> names = statement.child("left").children();
        for (int i = 0; i < names.size(); i++) {
            Node name = names.get(i);
            Node value = statement.child("right").child(i);
            if (name.is("identifier")) {
                bindings.apply(name.text()).holds(value).open |= !value.exists();
            } else if (name.child("operand").is("identifier")) {
                Scopes.Binding changed = scopes.find(name, name.child("operand").text());
                if (changed != null && !name.child("field").text().equals("RawQuery")) {
                    changed.open = true;
                }
            }
        }
    }

    @Override
    Scopes.@Nullable Binding binding(Node node) {
        if (node.is("identifier") || node.is("package_identifier")) {
            return scopes.find(node, node.text());
        }
        Node operand = node.child("operand");
        if (!node.is("selector_expression")) {
            return null;
        }
        Scopes.Binding owner = operand.is("identifier") ? scopes.find(operand, operand.text()) : null;
        boolean isPackage = owner != null && !owner.imported.isEmpty();
        return isPackage || node.field.equals("function")
                ? null
                : scopes.find(node, "." + node.child("field").text());
    }

    @Override
    Node unwrap(Node node) {
        return switch (node.type) {
            case "parenthesized_expression", "pointer_type" -> node.child(0);
            case "unary_expression" -> node.child("operator").is("&") ? node.child("operand") : Node.NONE;
            default -> Node.NONE;
        };
    }

    @Override
    String nameOf(Node node) {
        return switch (node.type) {
            case "identifier" -> node.text();
            case "selector_expression" ->
                member(name(node.child("operand")), node.child("field").text());
            case "qualified_type" ->
                instance(member(name(node.child("package")), node.child("name").text()));
            case "composite_literal" -> name(node.child("type"));
            default -> "";
        };
    }

    @Override
    @Nullable
    KnownText textOf(Node node) {
        return switch (node.type) {
            case "interpreted_string_literal", "raw_string_literal" -> concatenate(node.children());
            case "interpreted_string_literal_content", "escape_sequence", "int_literal" -> literal(node.text());
            case "raw_string_literal_content" -> KnownText.of(node.text());
            case "binary_expression" ->
                node.child("operator").is("+") ? concatenate(List.of(node.child("left"), node.child("right"))) : null;
            case "selector_expression" -> {
                String name = name(node);
                yield name.startsWith("http.Method") ? KnownText.of(name.substring("http.Method".length())) : null;
            }
            case "call_expression" -> textOfCall(node.child("function"), node.child("arguments"));
            default -> null;
        };
    }

    private @Nullable KnownText textOfCall(Node function, Node arguments) {
        List<Node> all = arguments.children();
        return switch (name(function)) {
            case "fmt.Sprintf" ->
                format(arguments.child(0), VERB, all.stream().skip(1).toList());
            case "path.Join", "url.JoinPath" -> join(all, "/", false);
            case "net.JoinHostPort" -> join(all, ":", false);
            case "url.Parse", "path.Clean", "string" -> fold(arguments.child(0));
            default ->
                function.child("field").text().equals("String") && all.isEmpty()
                        ? fold(function.child("operand"))
                        : null;
        };
    }
}
