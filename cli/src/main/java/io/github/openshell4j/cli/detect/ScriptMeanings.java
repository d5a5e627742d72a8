package io.github.openshell4j.cli.detect;

import io.github.openshell4j.core.lint.KnownText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Imports, variables and strings in JavaScript and TypeScript. */
final class ScriptMeanings extends Meanings {
    private static final Set<String> SCOPES = Set.of(
            "statement_block",
            "function_declaration",
            "function_expression",
            "generator_function",
            "generator_function_declaration",
            "arrow_function",
            "method_definition",
            "function_type",
            "method_signature",
            "for_statement",
            "for_in_statement",
            "catch_clause");
    private static final Pattern GETTER = Pattern.compile("(\\w+ )*get ");
    private static final Set<String> GLOBAL_OBJECTS = Set.of("globalThis", "global", "window", "self");

    /** Modules and members that are another's equivalent. */
    private static final Map<String, String> SAME = Map.ofEntries(
            Map.entry("fs/promises", "fs"),
            Map.entry("fs.promises", "fs"),
            Map.entry("fs-extra", "fs"),
            Map.entry("graceful-fs", "fs"),
            Map.entry("node-fetch", "fetch"),
            Map.entry("cross-fetch", "fetch"),
            Map.entry("cross-fetch.fetch", "fetch"),
            Map.entry("undici.fetch", "fetch"),
            Map.entry("ws", "WebSocket"),
            Map.entry("WebSocket.WebSocket", "WebSocket"),
            Map.entry("undici.WebSocket", "WebSocket"),
            Map.entry("eventsource", "EventSource"),
            Map.entry("EventSource.EventSource", "EventSource"),
            Map.entry("axios.AxiosInstance", "axios.create"),
            Map.entry("cross-spawn", "child_process.spawn"),
            Map.entry("shelljs.exec", "child_process.exec"),
            Map.entry("cluster.fork", "child_process.fork"),
            Map.entry("url.URL", "URL"),
            Map.entry("path.posix", "path"),
            Map.entry("Bun.env", "process.env"));

    private final Map<Node, Map<String, Node>> entries = new HashMap<>();

    ScriptMeanings(Syntax syntax) {
        super(syntax, SCOPES);
        syntax.nodes().forEach(this::declare);
        syntax.nodes().forEach(this::assign);
    }

    private void declare(Node node) {
        switch (node.type) {
            case "import_statement" -> imports(node);
            case "variable_declarator" -> {
                if (node.child("name").is("identifier")) {
                    scopes.declare(node, node.child("name").text()).holds(node.child("value")).type =
                            node.child("type");
                }
            }
            case "function_declaration", "generator_function_declaration", "class_declaration" ->
                scopes.declare(node, node.child("name").text()).open = true;
            case "field_definition", "public_field_definition" -> {
                Node name = node.child(node.is("field_definition") ? "property" : "name");
                field(node, name.text()).holds(node.child("value")).type = node.child("type");
            }
            case "shorthand_property_identifier_pattern" ->
                scopes.declare(node, node.text()).resembles(node);
            case "method_definition" -> {
                Node first = node.child("body").child(0);
                if (first.is("return_statement") && GETTER.matcher(node.text()).lookingAt()) {
                    field(node, node.child("name").text()).holds(first.child(0));
                }
            }
            case "identifier" -> {
                if (isParameterOrPattern(node)) {
                    parameter(node);
                }
            }
            default -> {}
        }
    }

    private static boolean isParameterOrPattern(Node name) {
        return switch (name.parent().type) {
            case "formal_parameters", "array_pattern", "rest_pattern" -> true;
            case "required_parameter", "optional_parameter" -> name.field.equals("pattern");
            case "arrow_function", "catch_clause" -> name.field.equals("parameter");
            case "assignment_pattern", "for_in_statement" -> name.field.equals("left");
            case "pair_pattern" -> name.field.equals("value");
            default -> false;
        };
    }

    private void parameter(Node name) {
        Node parent = name.parent();
        Scopes.Binding binding = scopes.declare(name, name.text());
        binding.resembles(
                switch (parent.type) {
                    case "pair_pattern" -> parent;
                    case "assignment_pattern" -> parent.child("right");
                    default -> parent.child("value");
                });
        binding.type = parent.child("type");
    }

    private void imports(Node statement) {
        Node clause = statement.child(0);
        if (clause.is("import_require_clause")) {
            scopes.declareInFile(clause.child(0).text()).imported = module(clause.child("source"));
            return;
        }
        String module = module(statement.child("source"));
        for (Node part : clause.is("import_clause") ? clause.children() : List.<Node>of()) {
            if (!part.is("named_imports")) {
                scopes.declareInFile((part.is("identifier") ? part : part.child(0)).text()).imported = module;
                continue;
            }
            for (Node specifier : part.children()) {
                Node local = specifier.child(specifier.child("alias").exists() ? "alias" : "name");
                scopes.declareInFile(local.text()).imported =
                        property(module, specifier.child("name").text());
            }
        }
    }

    private void assign(Node node) {
        if (node.is("assignment_expression") || node.is("augmented_assignment_expression")) {
            Node target = node.child("left");
            Scopes.Binding binding = target.child("object").is("this")
                    ? field(node, target.child("property").text())
                    : target.is("identifier") ? scopes.assign(node, target.text()) : null;
            if (binding != null) {
                binding.holds(node.child("right")).open |= !node.is("assignment_expression");
            } else if (target.child("object").is("identifier")) {
                // The object is changed after it is made, so its literal no longer says what it holds.
                Scopes.Binding object = scopes.find(node, target.child("object").text());
                if (object != null) {
                    object.open = true;
                }
            }
        }
    }

    private Scopes.Binding field(Node at, String name) {
        return scopes.declare(at, "class_body", "this." + name);
    }

    @Override
    Scopes.@Nullable Binding binding(Node node) {
        if (node.is("identifier") || node.is("shorthand_property_identifier") || node.is("type_identifier")) {
            return scopes.find(node, node.text());
        }
        return node.is("member_expression") && node.child("object").is("this")
                ? scopes.find(node, "this." + node.child("property").text())
                : null;
    }

    @Override
    Node unwrap(Node node) {
        return switch (node.type) {
            case "parenthesized_expression",
                    "await_expression",
                    "as_expression",
                    "satisfies_expression",
                    "non_null_expression",
                    "template_substitution" -> node.child(0);
            default -> Node.NONE;
        };
    }

    @Override
    String nameOf(Node node) {
        return switch (node.type) {
            case "identifier", "type_identifier" -> node.text();
            case "member_expression" ->
                property(name(node.child("object")), node.child("property").text());
            case "shorthand_property_identifier_pattern" -> destructured(node, node.text());
            case "pair_pattern" -> destructured(node, node.child("key").text());
            case "binary_expression" -> isFallback(node) ? name(node.child("right")) : "";
            case "ternary_expression" -> {
                String name = name(node.child("consequence"));
                yield name.isEmpty() ? name(node.child("alternative")) : name;
            }
            case "type_annotation" ->
                node.child(0).is("type_query") ? name(node.child(0).child(0)) : instance(name(node.child(0)));
            case "new_expression" -> instance(name(node.child("constructor")));
            case "call_expression" -> result(node);
            default -> "";
        };
    }

    private static boolean isFallback(Node binary) {
        return binary.child("operator").is("??") || binary.child("operator").is("||");
    }

    private String result(Node call) {
        Node function = call.child("function");
        Node first = call.child("arguments").child(0);
        if (function.is("import") || function.text().equals("require")) {
            return module(first);
        }
        if (function.child("property").text().equals("bind")) {
            return name(function.child("object"));
        }
        String name = name(function);
        return name.equals("util.promisify") ? name(first) : instance(name);
    }

    /** The member that a part of {@code const {a, b: c, d = 1} = object} takes. */
    String destructured(Node part, String key) {
        boolean hasDefault = part.parent().is("object_assignment_pattern");
        Node owner = (hasDefault ? part.parent() : part).parent().parent();
        String source = owner.is("pair_pattern") ? name(owner) : name(owner.child("value"));
        return source.isEmpty() && hasDefault ? name(part.parent().child("right")) : property(source, key);
    }

    private static String module(Node source) {
        String name =
                source.child(0).text().replaceFirst("^node:", "").replaceFirst("^@modelcontextprotocol/.*", "mcp");
        return source.is("string") ? SAME.getOrDefault(name, name) : "";
    }

    private static String property(String owner, String property) {
        String name = GLOBAL_OBJECTS.contains(owner)
                ? property
                : property.equals("default") ? owner : member(owner, property);
        return SAME.getOrDefault(name, name);
    }

    /** The value of a key in an object literal, or {@link Node#NONE}. */
    Node option(Node object, String key) {
        Node literal = value(object);
        return literal.is("object")
                ? entries.computeIfAbsent(literal, ScriptMeanings::entries).getOrDefault(key, Node.NONE)
                : Node.NONE;
    }

    private static Map<String, Node> entries(Node object) {
        Map<String, Node> entries = new HashMap<>();
        for (Node entry : object.children()) {
            Node name = entry.is("pair") ? entry.child("key") : entry;
            entries.put(
                    (name.is("string") ? name.child(0) : name).text(), entry.is("pair") ? entry.child("value") : entry);
        }
        return entries;
    }

    /** The method that a call's options give: GET if they are absent or plainly name none. */
    KnownText method(Node options) {
        Node method = option(options, "method");
        Node literal = value(options);
        if (literal.children().stream().anyMatch(entry -> entry.is("spread_element") && entry.start > method.start)) {
            return KnownText.UNKNOWN;
        }
        if (method.exists()) {
            return text(method);
        }
        return !options.exists() || literal.is("object") ? KnownText.of("GET") : KnownText.UNKNOWN;
    }

    @Override
    @Nullable
    KnownText textOf(Node node) {
        return switch (node.type) {
            case "string", "template_string" -> concatenate(node.children());
            case "string_fragment", "escape_sequence", "number" -> literal(node.text());
            case "binary_expression" ->
                node.child("operator").is("+") ? concatenate(List.of(node.child("left"), node.child("right"))) : null;
            case "member_expression" -> {
                String key = node.child("property").text();
                Node value = option(node.child("object"), key);
                yield value.exists() ? fold(value) : key.equals("href") ? fold(node.child("object")) : null;
            }
            case "new_expression", "call_expression" -> textOfCall(node);
            default -> null;
        };
    }

    private @Nullable KnownText textOfCall(Node call) {
        Node function = call.child(call.is("new_expression") ? "constructor" : "function");
        Node arguments = call.child("arguments");
        if (function.child("property").text().equals("toString")) {
            return fold(function.child("object"));
        }
        return switch (name(function)) {
            case "URL" ->
                arguments.child(1).exists()
                        ? resolve(arguments.child(1), arguments.child(0))
                        : fold(arguments.child(0));
            case "Request", "String" -> fold(arguments.child(0));
            case "path.join" -> join(arguments.children(), "/", false);
            case "path.resolve" -> join(arguments.children(), "/", true);
            default -> null;
        };
    }
}
