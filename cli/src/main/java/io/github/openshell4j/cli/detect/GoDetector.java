package io.github.openshell4j.cli.detect;

import io.github.openshell4j.core.lint.Destination;
import io.github.openshell4j.core.lint.KnownText;
import java.util.regex.Pattern;

/** Go's ways to reach the network, files, the environment and other programs. */
final class GoDetector extends Detector {
    private static final Pattern WRITE_FLAGS = Pattern.compile("O_(WRONLY|RDWR|CREATE|APPEND|TRUNC)");

    private final GoMeanings meanings;

    GoDetector(Syntax syntax) {
        super(syntax, "go");
        meanings = new GoMeanings(syntax);
    }

    @Override
    void visit(Node node) {
        if (node.is("call_expression")) {
            // A client's and a dialer's methods are those of its package.
            String name = meanings.name(node.child("function"))
                    .replaceFirst("\\.(DefaultClient|Client\\(\\)|DefaultDialer|Dialer\\(\\))\\.", ".");
            network(node, name, node.child("arguments"));
            system(node, name, node.child("arguments"));
        } else if (node.type.endsWith("string_literal")) {
            literal(node, meanings);
        }
    }

    /** A request counts where it is made, which is where its URL is; {@code Do} only sends it. */
    private void network(Node call, String name, Node arguments) {
        int first = name.endsWith("Context") ? 1 : 0;
        switch (name) {
            case "http.Get", "http.Head", "http.Post", "http.PostForm" ->
                request(call, meanings.text(arguments.child(0)), KnownText.of(name.replaceAll("http\\.|Form", "")));
            case "http.NewRequest", "http.NewRequestWithContext" ->
                request(call, meanings.text(arguments.child(first + 1)), meanings.text(arguments.child(first)));
            case "net.Dial", "net.DialTimeout", "net.DialContext", "net.DialTCP", "tls.Dial", "tls.DialContext" ->
                dial(call, arguments.child(first), arguments.child(first + 1));
            case "tls.DialWithDialer" -> dial(call, arguments.child(1), arguments.child(2));
            case "websocket.Dial", "websocket.DialContext" -> {
                boolean hasContext = first == 1 || arguments.child(0).text().matches("(?is).*(ctx|context).*");
                request(call, meanings.text(arguments.child(hasContext ? 1 : 0)), KnownText.of("GET"));
            }
            case "grpc.Dial", "grpc.DialContext", "grpc.NewClient" ->
                connect(
                        call,
                        Destination.ofAddress(meanings.text(arguments.child(first)), 443)
                                .withScheme(Destination.GRPC),
                        KnownText.UNKNOWN);
            default -> {}
        }
    }

    private void dial(Node call, Node network, Node address) {
        if (!meanings.text(network).prefix().startsWith("unix")) {
            connect(call, Destination.ofAddress(meanings.text(address), 0), KnownText.UNKNOWN);
        }
    }

    private void system(Node call, String name, Node arguments) {
        Node first = arguments.child(0);
        switch (name) {
            case "os.WriteFile", "os.Create", "os.Remove", "os.Truncate", "os.Chmod", "os.Chown" ->
                write(call, meanings.path(first), false);
            case "os.Mkdir", "os.MkdirAll", "os.RemoveAll" -> write(call, meanings.path(first), true);
            case "os.CreateTemp", "os.MkdirTemp", "os.TempFile" -> {
                KnownText directory = meanings.path(first);
                write(call, directory.pattern().isEmpty() ? KnownText.of("/tmp") : directory, true);
            }
            case "os.Rename" -> {
                write(call, meanings.path(first), false);
                write(call, meanings.path(arguments.child(1)), false);
            }
            case "os.Link", "os.Symlink" -> write(call, meanings.path(arguments.child(1)), false);
            case "os.OpenFile" -> {
                String flags = meanings.value(arguments.child(1)).text();
                if (WRITE_FLAGS.matcher(flags).find() || !flags.matches("0|.*O_RDONLY.*")) {
                    write(call, meanings.path(first), false);
                }
            }
            case "os.Getenv", "os.LookupEnv" -> variable(call, callee(call), meanings.text(first));
            case "exec.Command", "os.StartProcess", "syscall.Exec" -> subprocess(call, meanings.text(first));
            case "exec.CommandContext" -> subprocess(call, meanings.text(arguments.child(1)));
            default -> {}
        }
    }

    @Override
    String callee(Node node) {
        return node.is("call_expression") ? node.child("function").text() : "";
    }

    @Override
    String label(Node node) {
        return switch (node.type) {
            case "const_spec", "var_spec" -> node.child("name").text();
            case "short_var_declaration", "assignment_statement" ->
                node.child("left").text();
            case "keyed_element" -> node.child(0).text();
            default -> "";
        };
    }
}
