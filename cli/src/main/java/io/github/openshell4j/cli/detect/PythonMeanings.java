package io.github.openshell4j.cli.detect;

import io.github.openshell4j.core.lint.KnownText;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Imports, variables and strings in Python. */
final class PythonMeanings extends Meanings {
    private static final Set<String> SCOPES = Set.of("function_definition", "lambda", "class_definition");
    private static final Pattern PERCENT = Pattern.compile("%(\\(\\w+\\))?[-0-9.]*[a-z]");
    private static final Pattern BRACES = Pattern.compile("\\{[^{}]*}");

    PythonMeanings(Syntax syntax) {
        super(syntax, SCOPES);
        syntax.nodes().forEach(this::declare);
    }

    private void declare(Node node) {
        switch (node.type) {
            case "import_statement", "import_from_statement" ->
                node.children("name").forEach(name -> imports(node, name));
            case "function_definition", "class_definition" -> target(node, node.child("name")).open = true;
            case "global_statement", "nonlocal_statement" ->
                node.children().forEach(name -> {
                    Scopes.Binding outer = scopes.assign(node, name.text());
                    outer.open = true;
                    scopes.declare(node, name.text()).open = true;
                    outer.values.stream().limit(4).toList().forEach(scopes.declare(node, name.text())::holds);
                });
            case "assignment" -> assign(node);
            case "named_expression" -> target(node, node.child("name")).holds(node.child("value"));
            case "as_pattern" -> target(node, node.child("alias").child(0)).holds(node.child(0));
            case "augmented_assignment", "for_statement", "for_in_clause" ->
                target(node, node.child("left")).open = true;
            case "pattern_list", "tuple_pattern", "list_splat_pattern", "dictionary_splat_pattern" ->
                node.children().forEach(name -> target(node, name).open = true);
            case "parameters", "lambda_parameters" -> node.children().forEach(this::parameter);
            default -> {}
        }
    }

    private void imports(Node statement, Node name) {
        Node module = statement.child("module_name");
        boolean aliased = name.is("aliased_import");
        String imported = (aliased ? name.child("name") : module.exists() ? name : name.child(0)).text();
        scopes.declare(statement, aliased ? name.child("alias").text() : imported).imported =
                module.exists() ? module.text() + "." + imported : imported;
    }

    private void assign(Node assignment) {
        Node value = assignment.child("right");
        Scopes.Binding binding = target(assignment, assignment.child("left"));
        if (value.exists() && !value.is("none")) {
            binding.holds(value);
        } else {
            binding.resembles(assignment.child("type"));
        }
    }

    private void parameter(Node parameter) {
        Node name = parameter.is("identifier") ? parameter : parameter.child(0);
        scopes.declare(parameter, name.text()).resembles(parameter.child("type"));
    }

    /** What a class body declares is reached through {@code self}, and never by its bare name. */
    private Scopes.Binding target(Node at, Node target) {
        Node statement = at.parent().is("block") ? at : at.parent();
        if (isOwnAttribute(target)) {
            return scopes.declare(
                    at, "class_definition", "self." + target.child("attribute").text());
        }
        return statement.parent().parent().is("class_definition")
                ? scopes.declare(at, "class_definition", "self." + target.text())
                : scopes.declare(at, target.is("identifier") ? target.text() : "");
    }

    private static boolean isOwnAttribute(Node node) {
        return node.is("attribute")
                && List.of("self", "cls").contains(node.child("object").text());
    }

    @Override
    Scopes.@Nullable Binding binding(Node node) {
        if (node.is("identifier")) {
            return scopes.find(node, node.text());
        }
        return isOwnAttribute(node)
                ? scopes.find(node, "self." + node.child("attribute").text())
                : null;
    }

    @Override
    Node unwrap(Node node) {
        return node.is("parenthesized_expression") || node.is("await") || node.is("interpolation")
                ? node.child(0)
                : Node.NONE;
    }

    @Override
    String nameOf(Node node) {
        return switch (node.type) {
            case "identifier" -> node.text();
            case "attribute" ->
                member(name(node.child("object")), node.child("attribute").text());
            case "call" -> instance(name(node.child("function")));
            case "boolean_operator" -> name(node.child("right"));
            case "type" -> typeName(node.child(0));
            default -> "";
        };
    }

    /** {@code T}, {@code T | None} and {@code Optional[T]} all stand for an instance of {@code T}. */
    private String typeName(Node type) {
        if (type.text().startsWith("Optional[")) {
            return type.is("subscript")
                    ? instance(name(type.child("subscript")))
                    : name(type.child(1).child(0));
        }
        return instance(name(type.is("binary_operator") ? type.child("left") : type));
    }

    /** An argument, by its position (or -1) or its keyword. */
    static Node argument(Node call, int position, String keyword) {
        Node arguments = call.child("arguments");
        for (Node argument : arguments.children()) {
            if (argument.is("keyword_argument") && argument.child("name").text().equals(keyword)) {
                return argument.child("value");
            }
        }
        return arguments.child(position).is("keyword_argument") ? Node.NONE : arguments.child(position);
    }

    @Override
    @Nullable
    KnownText textOf(Node node) {
        return switch (node.type) {
            case "string", "concatenated_string" -> concatenate(node.children());
            case "string_start", "string_end" -> KnownText.of("");
            case "string_content", "integer" -> literal(node.text());
            case "binary_operator" -> operation(node.child("left"), node.child("operator"), node.child("right"));
            case "call" -> textOfCall(node.child("function"), node.child("arguments"));
            default -> null;
        };
    }

    private @Nullable KnownText operation(Node left, Node operator, Node right) {
        return switch (operator.type) {
            case "+" -> concatenate(List.of(left, right));
            case "/" -> join(List.of(left, right), "/", true);
            case "%" -> format(left, PERCENT, right.is("tuple") ? right.children() : List.of(right));
            default -> null;
        };
    }

    private @Nullable KnownText textOfCall(Node function, Node arguments) {
        return switch (name(function)) {
            case "str", "os.fspath", "httpx.URL", "urllib.request.Request" ->
                fold(argument(arguments.parent(), 0, "url"));
            case "os.path.join", "pathlib.Path", "pathlib.PurePath" -> join(arguments.children(), "/", true);
            case "urllib.parse.urljoin" -> resolve(arguments.child(0), arguments.child(1));
            default ->
                switch (function.child("attribute").text()) {
                    case "format" -> format(function.child("object"), BRACES, arguments.children());
                    case "resolve", "absolute" -> fold(function.child("object"));
                    case "joinpath" ->
                        join(
                                Stream.concat(Stream.of(function.child("object")), arguments.children().stream())
                                        .toList(),
                                "/",
                                true);
                    default -> null;
                };
        };
    }
}
