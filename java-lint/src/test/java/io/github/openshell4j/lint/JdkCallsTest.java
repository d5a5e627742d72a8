package io.github.openshell4j.lint;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the detector makes of the JDK's own calls. */
class JdkCallsTest {
    @TempDir
    Path root;

    @Test
    void readsMethodAndUrlOfRequests() {
        new Sample(root).statements("""
                var uri = URI.create("https://a.io/v1/x?q=1#top");
                var body = HttpRequest.BodyPublishers.noBody();
                HttpRequest.newBuilder(uri).build(); // => GET https://a.io:443/v1/x
                HttpRequest.newBuilder().POST(body).uri(uri).build(); // => POST https://a.io:443/v1/x
                HttpRequest.newBuilder(uri).method("patch", body).build(); // => PATCH https://a.io:443/v1/x
                HttpRequest.newBuilder(uri).method(text, body).build(); // => https://a.io:443/v1/x
                var stepwise = HttpRequest.newBuilder(); // => DELETE https://a.io:443/v1/x
                stepwise.uri(uri);
                stepwise.DELETE();
                stepwise.build();
                var either = HttpRequest.newBuilder(uri); // => GET https://a.io:443/v1/x | PUT https://a.io:443/v1/x
                if (flag) { either = either.PUT(body); }
                either.build();
                List.of(HttpRequest.newBuilder(uri)); // => https://a.io:443/v1/x
                HttpRequest.newBuilder(URI.create("https://me:secret@A.io:8443")).build(); // => GET https://a.io:8443/
                HttpRequest.newBuilder(URI.create("http://[2001:db8::1]/")).build(); // => GET http://[2001:db8::1]:80/ | h2c
                HttpRequest.newBuilder(URI.create("http://a.io")).version(HttpClient.Version.HTTP_1_1).build(); // => GET http://a.io:80/
                HttpRequest.newBuilder(URI.create(text)).build(); // => GET ?
                HttpClient.newHttpClient().newWebSocketBuilder().buildAsync(URI.create("wss://a.io/s"), null); // => wss://a.io:443/s
                """).assertObserved();
    }

    @Test
    void reportsEachRequestOfASharedBuilder() {
        new Sample(root).java("A", """
                class A {
                    private final HttpRequest.Builder template;
                    A() { template = HttpRequest.newBuilder().header("a", "b"); }
                    void run(URI a, HttpRequest.Builder given) {
                        template.copy().uri(URI.create("https://a.io")).GET().build(); // => GET https://a.io:443/
                        var copy = template.copy();
                        copy.uri(URI.create("https://b.io")).DELETE().build(); // => DELETE https://b.io:443/
                        given.uri(URI.create("https://c.io")).GET().build(); // => https://c.io:443/
                        given.uri(URI.create("https://d.io")).DELETE().build(); // => https://d.io:443/
                    }
                }
                """).assertObserved();
    }

    @Test
    void readsUrlConnections() {
        new Sample(root).statements("""
                URL url = new URL("https://a.io/f");
                url.openStream(); // => GET https://a.io:443/f
                url.openConnection().getInputStream().close(); // => GET https://a.io:443/f
                var put = (HttpURLConnection) url.openConnection(); // => PUT https://a.io:443/f
                put.setRequestMethod("PUT");
                var post = (HttpURLConnection) url.openConnection(); // => POST https://a.io:443/f
                post.setDoOutput(true);
                post.getOutputStream().close();
                new URL("https", "b.io", 8443, "/g").openStream(); // => GET https://b.io:8443/g
                new URL(url, "/h").openStream(); // => GET https://a.io:443/h
                A.class.getResource("a.txt").openStream();
                new File(text).toURI().toURL().openStream();
                """).assertObserved();
    }

    @Test
    void readsSocketsAndDatabases() {
        new Sample(root).statements("""
                new Socket("a.io", 25); // => tcp://a.io:25
                new Socket(InetAddress.getByName("a.io"), number); // => tcp://a.io
                try (Socket later = new Socket()) { // => tcp://b.io:26
                    later.connect(new InetSocketAddress("b.io", 26), 5000);
                }
                javax.net.ssl.SSLSocketFactory.getDefault().createSocket("c.io", 465); // => tcp://c.io:465
                SocketChannel.open(new InetSocketAddress(text, 27)); // => tcp://...:27
                SocketChannel.open(UnixDomainSocketAddress.of("/run/s"));
                new ServerSocket(8080).accept();
                java.sql.DriverManager.getConnection("jdbc:postgresql://db.io/shop", "u", text); // => tcp://db.io:5432
                java.sql.DriverManager.getConnection("jdbc:mysql://a.io:1,b.io/shop?password=x"); // => tcp://a.io:1 | tcp://b.io:3306
                java.sql.DriverManager.getConnection("jdbc:sqlserver://a.io;password=p@ss"); // => tcp://a.io:1433
                java.sql.DriverManager.getConnection("jdbc:oracle:thin:@//a.io/shop"); // => tcp://a.io:1521
                java.sql.DriverManager.getConnection("jdbc:oracle:thin:scott/p@ss@b.io:1522:shop"); // => tcp://b.io:1522
                java.sql.DriverManager.getConnection("jdbc:h2:mem:shop");
                java.sql.DriverManager.getConnection(text); // => tcp://...
                """).assertObserved();
    }

    @Test
    void readsFileWrites() {
        new Sample(root).statements("""
                Path a = Path.of("/d", "a");
                Files.writeString(a, text); // => write /d/a
                Files.createDirectories(a.getParent()); // => directory /d
                Files.move(a, a.resolveSibling("b")); // => write /d/a | write /d/b
                Files.copy(Path.of("/in"), a.resolve(text)); // => write /d/a/...
                Files.copy(a, System.out);
                Files.readString(a);
                Files.newByteChannel(a);
                FileChannel.open(a, StandardOpenOption.READ);
                FileChannel.open(a, EnumSet.of(StandardOpenOption.READ));
                FileChannel.open(a, StandardOpenOption.READ, StandardOpenOption.APPEND); // => write /d/a
                new RandomAccessFile("/d/r", "r");
                new RandomAccessFile("/d/r", "rw"); // => write /d/r
                new File(new File("/d"), "c").mkdirs(); // => directory /d/c
                a.toFile().renameTo(new File("/e" + File.separator + "f")); // => write /d/a | write /e/f
                new FileWriter("out.txt") {}; // => write out.txt
                new PrintWriter("/d/p"); // => write /d/p
                new PrintWriter(System.out).write("/d/not");
                new java.util.logging.FileHandler("/d/app%g.log"); // => write /d/app....log
                new ProcessBuilder().redirectOutput(new File("/d/o")).redirectInput(new File("/d/i")); // => write /d/o
                HttpResponse.BodyHandlers.ofFile(a); // => write /d/a
                HttpRequest.BodyPublishers.ofFile(a);
                Files.delete(Files.createTempFile("a", "b")); // => write /tmp/...
                Files.createTempDirectory(a, "t"); // => directory /d/a
                new File(System.getProperty("java.io.tmpdir"), "t").delete(); // => write /tmp/t
                List.<File>of().forEach(File::delete); // => write ...
                """).assertObserved();
    }

    @Test
    void readsVariablesAndProcesses() {
        new Sample(root).statements("""
                System.getenv("A_" + "KEY"); // => env A_KEY
                System.getenv().getOrDefault("B_KEY", "none"); // => env B_KEY
                Map<String, String> all = System.getenv();
                all.get("C_KEY"); // => env C_KEY
                Map.of("D_KEY", text).get("D_KEY");
                new ProcessBuilder("git", "status").start(); // => exec git
                new ProcessBuilder().command(List.of("ls", text)); // => exec ls
                Runtime.getRuntime().exec(new String[] {"sh", "-c", text}); // => exec sh
                Runtime.getRuntime().exec(text); // => exec ...
                """).assertObserved();
    }

    @Test
    void findsAConstructorInEveryForm() {
        new Sample(root).statements("""
                new FileWriter("/d/anonymous") {}; // => write /d/anonymous
                java.util.function.Function<List<String>, ProcessBuilder> f = ProcessBuilder::new; // => exec ...
                new java.util.ArrayList<>(List.of(new FileOutputStream("/d/argument"))) { // => write /d/argument
                    Object field = new PrintWriter("/d/field"); // => write /d/field
                };
                """).assertObserved();
    }

    @Test
    void goesBySymbolAndNotByName() {
        new Sample(root).file("src/main/java/A.java", """
                import static java.lang.System.getenv;
                import java.net.URI;
                class A {
                    static class HttpClient { void send(String url) {} }
                    static class Files { static void write(String path) {} }
                    static class Socket { Socket(String host, int port) {} }
                    static class Log extends java.io.FileWriter {
                        Log() throws Exception { super("/d/log"); } // => write /d/log
                    }
                    void run() {
                        URI.create("http://www.w3.org/2001/XMLSchema");
                        new HttpClient().send("https://a.io");
                        Files.write("/d/a");
                        new Socket("a.io", 1);
                        getenv("A_KEY"); // => env A_KEY
                    }
                }
                """).assertObserved();
    }
}
