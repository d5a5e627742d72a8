package io.github.openshell4j.cli.detect;

import static io.github.openshell4j.cli.detect.PythonMeanings.argument;

import io.github.openshell4j.core.lint.Destination;
import io.github.openshell4j.core.lint.KnownText;
import java.util.Set;
import java.util.regex.Pattern;

/** Python's ways to reach the network, files, the environment and other programs. */
final class PythonDetector extends Detector {
    private static final Set<String> CLIENTS = Set.of(
            "requests",
            "requests.Session()",
            "requests.session()",
            "httpx",
            "httpx.Client()",
            "httpx.AsyncClient()",
            "aiohttp",
            "aiohttp.ClientSession()",
            "urllib3",
            "urllib3.PoolManager()");
    private static final Set<String> PATH_WRITES = Set.of("write_text", "write_bytes", "touch", "unlink");
    private static final Pattern WRITE_MODE = Pattern.compile("[rbt]*[wax+][bt+]*(:\\w*)?");
    private static final Pattern WRITE_FLAGS = Pattern.compile("O_(WRONLY|RDWR|CREAT|APPEND|TRUNC)");
    private static final Pattern SPAWN = Pattern.compile(
            "subprocess\\.(run|call|check_call|check_output|Popen|get(status)?output)|os\\.(system|popen|exec[lv]p?e?)"
                    + "|asyncio(\\.subprocess)?\\.create_subprocess_(exec|shell)|p(ty|expect)\\.spawn");

    private final PythonMeanings meanings;

    PythonDetector(Syntax syntax) {
        super(syntax, "python");
        meanings = new PythonMeanings(syntax);
    }

    @Override
    void visit(Node node) {
        switch (node.type) {
            case "call" -> {
                String name = meanings.name(node.child("function"));
                network(node, name);
                file(node, name);
                system(node, name);
            }
            case "subscript" -> {
                boolean written = (node.field.equals("left") && node.parent().is("assignment"))
                        || node.parent().is("delete_statement");
                if (!written && meanings.name(node.child("value")).equals("os.environ")) {
                    variable(node, "os.environ", meanings.text(node.child("subscript")));
                }
            }
            case "string" -> literal(node, meanings);
            default -> {}
        }
    }

    private void network(Node call, String name) {
        Node first = argument(call, 0, "url");
        switch (name) {
            case "urllib.request.urlopen", "urllib.request.build_opener().open" ->
                request(call, meanings.text(first), urlopenMethod(call, meanings.value(first)));
            case "urllib.request.urlretrieve",
                    "websockets.connect",
                    "websockets.client.connect",
                    "websockets.sync.client.connect",
                    "websockets.asyncio.client.connect",
                    "websocket.create_connection",
                    "websocket.WebSocketApp",
                    "aiohttp.ClientSession().ws_connect" ->
                request(call, meanings.text(first.exists() ? first : argument(call, 0, "uri")), KnownText.of("GET"));
            case "mcp.client.sse.sse_client",
                    "mcp.client.streamable_http.streamablehttp_client",
                    "mcp.client.streamable_http.streamable_http_client" ->
                request(call, meanings.text(first), KnownText.UNKNOWN);
            case "http.client.HTTPConnection" -> httpConnection(call, "http", 80);
            case "http.client.HTTPSConnection" -> httpConnection(call, "https", 443);
            case "socket.create_connection", "socket.socket().connect", "socket.socket().connect_ex" -> {
                Node address = meanings.value(argument(call, 0, "address"));
                Node socket = meanings.value(call.child("function").child("object"));
                if (!socket.text().contains("AF_UNIX")) {
                    Node pair = address.is("tuple") ? address : Node.NONE;
                    socket(call, pair.child(0), pair.child(1));
                }
            }
            case "asyncio.open_connection", "smtplib.SMTP", "smtplib.SMTP_SSL" ->
                socket(call, argument(call, 0, "host"), argument(call, 1, "port"));
            default -> {
                int dot = name.lastIndexOf('.');
                if (dot > 0 && CLIENTS.contains(name.substring(0, dot))) {
                    client(call, name.substring(dot + 1));
                } else {
                    modelClient(call, name, argument(call, -1, "base_url"), argument(call, -1, "api_key"), meanings);
                }
            }
        }
    }

    private void client(Node call, String verb) {
        boolean methodFirst = verb.equals("request") || verb.equals("stream");
        if (methodFirst || HTTP_VERBS.contains(verb)) {
            Node client = meanings.value(call.child("function").child("object"));
            KnownText base = meanings.text(argument(client, 0, "base_url"));
            request(
                    call,
                    against(base, meanings.text(argument(call, methodFirst ? 1 : 0, "url"))),
                    methodFirst ? meanings.text(argument(call, 0, "method")) : KnownText.of(verb));
        }
    }

    private KnownText urlopenMethod(Node call, Node request) {
        boolean isRequest = meanings.name(request).equals("urllib.request.Request()");
        Node method = isRequest ? argument(request, 5, "method") : Node.NONE;
        Node data = isRequest && !argument(call, 1, "data").exists()
                ? argument(request, 1, "data")
                : argument(call, 1, "data");
        if (method.exists()) {
            return meanings.text(method);
        }
        if (!isRequest && meanings.text(request).prefix().isEmpty()) {
            return KnownText.UNKNOWN;
        }
        return KnownText.of(data.exists() && !data.is("none") ? "POST" : "GET");
    }

    private void httpConnection(Node call, String scheme, int defaultPort) {
        Node port = argument(call, 1, "port");
        Destination server = Destination.ofAddress(
                meanings.text(argument(call, 0, "host")), port.exists() ? meanings.port(port) : defaultPort);
        connect(call, server.withScheme(scheme), KnownText.UNKNOWN);
    }

    private void socket(Node call, Node host, Node port) {
        connect(call, Destination.socket(meanings.text(host), meanings.port(port)), KnownText.UNKNOWN);
    }

    private void file(Node call, String name) {
        Node first = call.child("arguments").child(0);
        Node path = first.is("keyword_argument") ? first.child("value") : first;
        switch (name) {
            case "open", "io.open", "codecs.open", "gzip.open", "tarfile.open", "aiofiles.open", "zipfile.ZipFile" -> {
                if (isWriteMode(argument(call, 1, "mode"))) {
                    write(call, meanings.path(argument(call, 0, "file")), false);
                }
            }
            case "os.open" -> {
                if (WRITE_FLAGS
                        .matcher(meanings.value(argument(call, 1, "flags")).text())
                        .find()) {
                    write(call, meanings.path(path), false);
                }
            }
            case "os.mkdir", "os.makedirs", "os.rmdir", "os.removedirs", "shutil.rmtree" ->
                write(call, meanings.path(path), true);
            case "os.remove", "os.unlink", "os.truncate", "os.chmod", "os.chown", "logging.FileHandler" ->
                write(call, meanings.path(path), false);
            case "os.rename", "os.renames", "os.replace", "shutil.move" -> {
                write(call, meanings.path(argument(call, 0, "src")), false);
                write(call, meanings.path(argument(call, 1, "dst")), false);
            }
            case "os.link", "os.symlink", "shutil.copy", "shutil.copy2", "shutil.copyfile", "shutil.copytree" ->
                write(call, meanings.path(argument(call, 1, "dst")), name.endsWith("tree"));
            default -> pathMethod(call);
        }
    }

    /** A path's type is rarely in sight, so its methods go by their names, which little else uses. */
    private void pathMethod(Node call) {
        Node function = call.child("function");
        String method = function.child("attribute").text();
        boolean isDirectory = method.equals("mkdir") || method.equals("rmdir");
        if (isDirectory
                || PATH_WRITES.contains(method)
                || (method.equals("open") && isWriteMode(argument(call, 0, "mode")))) {
            write(call, meanings.path(function.child("object")), isDirectory);
        }
    }

    private boolean isWriteMode(Node mode) {
        return WRITE_MODE.matcher(meanings.text(mode).pattern()).matches();
    }

    private void system(Node call, String name) {
        if (name.equals("os.getenv") || name.equals("os.environ.get") || name.equals("os.environ.pop")) {
            variable(call, callee(call), meanings.text(argument(call, 0, "key")));
        } else if (SPAWN.matcher(name).matches()) {
            Node command = meanings.value(argument(call, 0, "args"));
            subprocess(call, meanings.text(command.is("list") || command.is("tuple") ? command.child(0) : command));
        }
    }

    @Override
    String callee(Node node) {
        return node.is("call") ? node.child("function").text() : "";
    }

    @Override
    String label(Node node) {
        return switch (node.type) {
            case "assignment", "augmented_assignment" -> node.child("left").text();
            case "keyword_argument" -> node.child("name").text();
            case "pair" -> node.child("key").text();
            default -> "";
        };
    }
}
