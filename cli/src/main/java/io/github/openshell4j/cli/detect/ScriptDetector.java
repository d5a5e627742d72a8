package io.github.openshell4j.cli.detect;

import io.github.openshell4j.core.lint.Destination;
import io.github.openshell4j.core.lint.KnownText;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Node's and the browser's ways to reach the network, files, the environment and other programs. */
final class ScriptDetector extends Detector {
    private static final Set<String> WRITE_FIRST = Set.of(
            "writeFile",
            "appendFile",
            "createWriteStream",
            "truncate",
            "unlink",
            "rm",
            "chmod",
            "chown",
            "utimes",
            "mkdtemp",
            "remove",
            "outputFile",
            "outputJson",
            "writeJson",
            "ensureFile");
    private static final Set<String> WRITE_SECOND = Set.of("copyFile", "cp", "copy", "link", "symlink");
    private static final Set<String> DIRECTORY = Set.of("mkdir", "rmdir", "mkdirs", "mkdirp", "ensureDir", "emptyDir");
    private static final Set<String> SPAWN = Set.of("spawn", "exec", "execFile", "fork");
    private static final Set<String> CLIENTS =
            Set.of("axios", "axios.create()", "got", "got.extend()", "ky", "ky.create()", "ky.extend()");
    private static final Pattern WRITE_FLAGS = Pattern.compile("^[rsx]*[wa+]|O_(WRONLY|RDWR|CREAT|APPEND|TRUNC)");

    private final ScriptMeanings meanings;

    ScriptDetector(Syntax syntax) {
        super(syntax, "javascript");
        meanings = new ScriptMeanings(syntax);
    }

    @Override
    void visit(Node node) {
        switch (node.type) {
            case "call_expression", "new_expression" -> call(node);
            case "member_expression" ->
                read(node, KnownText.of(node.child("property").text()));
            case "subscript_expression" -> read(node, meanings.text(node.child("index")));
            case "shorthand_property_identifier_pattern" -> destructure(node, node.text());
            case "pair_pattern" -> destructure(node, node.child("key").text());
            case "string", "template_string" -> literal(node, meanings);
            default -> {}
        }
    }

    private void read(Node access, KnownText name) {
        boolean written = (access.field.equals("left") && access.parent().is("assignment_expression"))
                || (access.field.equals("argument")
                        && access.parent().child("operator").is("delete"));
        if (!written && meanings.name(access.child("object")).equals("process.env")) {
            variable(access, "process.env", name);
        }
    }

    private void destructure(Node part, String key) {
        if (meanings.destructured(part, key).equals("process.env." + key)) {
            variable(part, "process.env", KnownText.of(key));
        }
    }

    private void call(Node call) {
        Node function = function(call);
        Node arguments = call.child("arguments");
        Node first = arguments.child(0);
        String name = meanings.name(function);
        String owner = name.substring(0, Math.max(name.lastIndexOf('.'), 0));
        String member = name.substring(name.lastIndexOf('.') + 1).replaceFirst("Sync$", "");
        switch (name) {
            case "fetch", "undici.request", "undici.stream" -> fetch(call, first, arguments.child(1));
            case "WebSocket", "EventSource" -> request(call, meanings.text(first), KnownText.of("GET"));
            case "XMLHttpRequest().open" -> request(call, meanings.text(arguments.child(1)), meanings.text(first));
            case "http.get", "http.request", "https.get", "https.request" -> nodeRequest(call, owner, arguments);
            case "http2.connect", "undici.Client", "undici.Pool" ->
                connect(call, Destination.ofUrl(meanings.text(first)).asBase(), KnownText.UNKNOWN);
            case "net.connect", "net.createConnection", "tls.connect", "net.Socket().connect" ->
                socket(call, arguments);
            case "mcp.StreamableHTTPClientTransport", "mcp.SSEClientTransport" ->
                request(call, meanings.text(first), KnownText.UNKNOWN);
            case "mcp.StdioClientTransport" -> subprocess(call, meanings.text(meanings.option(first, "command")));
            case "Deno.env.get" -> variable(call, name, meanings.text(first));
            default -> {
                if (CLIENTS.contains(name)) {
                    client(call, function, "request");
                } else if (CLIENTS.contains(owner) && (HTTP_VERBS.contains(member) || member.equals("request"))) {
                    client(call, function.child("object"), member);
                } else if (owner.equals("fs")) {
                    file(call, member, arguments);
                } else if ((owner.equals("child_process") && SPAWN.contains(member))
                        || name.equals("execa")
                        || owner.equals("execa")) {
                    subprocess(call, meanings.text(arguments.is("template_string") ? arguments : first));
                } else {
                    modelClient(
                            call, name, meanings.option(first, "baseURL"), meanings.option(first, "apiKey"), meanings);
                }
            }
        }
    }

    private void fetch(Node call, Node resource, Node options) {
        KnownText url = meanings.text(resource);
        if (url.prefix().matches("(/(?!/)|\\./|data:|blob:).*")) {
            return; // the page's own origin, which only a browser has, or no network at all
        }
        Node request = meanings.value(resource);
        boolean isRequest = meanings.name(request).equals("Request()");
        Node settings =
                isRequest && !options.exists() ? request.child("arguments").child(1) : options;
        boolean mayHideMethod = url.prefix().isEmpty() || isRequest;
        KnownText method = mayHideMethod && !meanings.option(settings, "method").exists()
                ? KnownText.UNKNOWN
                : meanings.method(settings);
        request(call, url, method);
    }

    private void client(Node call, Node client, String verb) {
        Node arguments = call.child("arguments");
        boolean configOnly = meanings.value(arguments.child(0)).is("object");
        Node config = arguments.child(configOnly ? 0 : 1);
        Node url = configOnly ? meanings.option(config, "url") : arguments.child(0);
        Node defaults = meanings.value(client).child("arguments").child(0);
        Node base = Stream.of(
                        meanings.option(config, "baseURL"),
                        meanings.option(defaults, "baseURL"),
                        meanings.option(defaults, "prefixUrl"))
                .filter(Node::exists)
                .findFirst()
                .orElse(Node.NONE);
        request(
                call,
                against(meanings.text(base), meanings.text(url)),
                verb.equals("request") ? meanings.method(config) : KnownText.of(verb));
    }

    private void nodeRequest(Node call, String scheme, Node arguments) {
        Node first = arguments.child(0);
        boolean optionsOnly = meanings.value(first).is("object");
        Node options = optionsOnly ? first : arguments.child(1);
        KnownText method = options.type.contains("function") ? KnownText.of("GET") : meanings.method(options);
        if (!optionsOnly) {
            KnownText url = meanings.text(first);
            request(call, url, url.prefix().isEmpty() ? KnownText.UNKNOWN : method);
        } else if (!meanings.option(first, "socketPath").exists()) {
            Node host =
                    meanings.option(first, meanings.option(first, "hostname").exists() ? "hostname" : "host");
            Node port = meanings.option(first, "port");
            Node path = meanings.option(first, "path");
            Destination server = Destination.ofAddress(meanings.text(host), scheme.equals("https") ? 443 : 80);
            KnownText target = Destination.ofUrl(against(
                            KnownText.of("http://host"), path.exists() ? meanings.text(path) : KnownText.of("/")))
                    .path();
            connect(
                    call,
                    new Destination(scheme, server.host(), port.exists() ? meanings.port(port) : server.port(), target),
                    method);
        }
    }

    private void socket(Node call, Node arguments) {
        Node first = arguments.child(0);
        boolean byOptions = meanings.value(first).is("object");
        boolean unixSocket = byOptions
                ? meanings.option(first, "path").exists()
                : meanings.path(first).prefix().startsWith("/");
        if (!unixSocket) {
            Node host = byOptions ? meanings.option(first, "host") : arguments.child(1);
            Node port = byOptions ? meanings.option(first, "port") : first;
            connect(call, Destination.socket(meanings.text(host), meanings.port(port)), KnownText.UNKNOWN);
        }
    }

    private void file(Node call, String function, Node arguments) {
        boolean moves = function.equals("rename") || function.equals("move");
        Node flags = arguments.child(1);
        boolean opensToWrite = function.equals("open")
                && (WRITE_FLAGS.matcher(meanings.text(flags).pattern()).find()
                        || (!flags.is("identifier")
                                && flags.text().contains("O_")
                                && WRITE_FLAGS.matcher(flags.text()).find()));
        if (moves || opensToWrite || WRITE_FIRST.contains(function) || DIRECTORY.contains(function)) {
            write(call, meanings.path(arguments.child(0)), DIRECTORY.contains(function));
        }
        if (moves || WRITE_SECOND.contains(function)) {
            write(call, meanings.path(arguments.child(1)), false);
        }
    }

    private static Node function(Node call) {
        return call.child(call.is("new_expression") ? "constructor" : "function");
    }

    @Override
    String callee(Node node) {
        return node.is("call_expression") || node.is("new_expression")
                ? function(node).text()
                : "";
    }

    @Override
    String label(Node node) {
        return switch (node.type) {
            case "variable_declarator", "public_field_definition" ->
                node.child("name").text();
            case "assignment_expression" -> node.child("left").text();
            case "pair" -> node.child("key").text();
            case "jsx_attribute" -> node.child(0).text().equals("href") ? "help" : "";
            default -> "";
        };
    }
}
