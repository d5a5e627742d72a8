package io.github.openshell4j.lint;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How much of a value is read from the code. */
class FoldingTest {
    @TempDir
    Path root;

    @Test
    void foldsWaysOfBuildingAString() {
        new Sample(root).statements("""
                String base = "https://a.io";
                new URL(base + "/u/" + number + "/x").openStream(); // => GET https://a.io:443/u/.../x
                new URL(base + text).openStream(); // => GET https://a.io:443...
                new URL("https://api-" + text).openStream(); // => GET https://api-...:443/
                new URL("https://" + text + ".a.io/x").openStream(); // => GET https://....a.io:443/x
                new URL(String.format("%s/%d/%s", base, number, "x")).openStream(); // => GET https://a.io:443/.../x
                new URL("https://%s/100%%25".formatted("b.io")).openStream(); // => GET https://b.io:443/100%25
                new URL("https://a.io/{id}/x".replace("{id}", text)).openStream(); // => GET https://a.io:443/.../x
                new URL(new StringBuilder(base + "/").append(text).toString()).openStream(); // => GET https://a.io:443/...
                URI.create(base + "/v1/").resolve("m").toURL().openStream(); // => GET https://a.io:443/v1/m
                URI.create(base + "/v1/").resolve("https://c.io/").toURL().openStream(); // => GET https://c.io:443/
                new URI("https", null, "d.io", 444, "/p", null, null).toURL().openStream(); // => GET https://d.io:444/p
                String grown = base + "/a";
                grown += text;
                new URL(grown).openStream(); // => GET https://a.io:443/a...
                String again = base + "/b";
                again = again + text;
                new URL(again).openStream(); // => GET https://a.io:443/b...
                """).assertObserved();
    }

    @Test
    void keepsEveryValueThatAVariableMayHave() {
        new Sample(root).statements("""
                new Socket(flag ? "a.io" : "b.io", 1); // => tcp://a.io:1 | tcp://b.io:1
                String host = null;
                if (flag) { host = "a.io"; } else { host = "c.io"; }
                new Socket(host, 1); // => tcp://a.io:1 | tcp://c.io:1
                new Socket(switch (number) { case 1 -> "d.io"; default -> throw new Error(); }, 1); // => tcp://d.io:1
                new Socket(System.getProperty("h", "e.io"), 1); // => tcp://e.io:1 | tcp://...:1
                new Socket(Optional.ofNullable(text).orElse("f.io"), 1); // => tcp://f.io:1 | tcp://...:1
                for (String each : List.of("g.io", "h.io")) { new Socket(each, 1); } // => tcp://g.io:1 | tcp://h.io:1
                String[] mirrors = {"i.io", "j.io"};
                for (var each : mirrors) { new Socket(each, 1); } // => tcp://...:1 | tcp://i.io:1 | tcp://j.io:1
                for (var each : text.split(",")) { new Socket(each, 1); } // => tcp://...:1
                """).assertObserved();
    }

    @Test
    void followsFieldsParametersAndOneLineMethods() {
        new Sample(root).java("A", """
                class A {
                    private final String host;
                    String open = "open.io";
                    private A(String host) { this.host = host; }
                    static A make() { return new A("made.io"); }
                    private static String secret(String name) { return System.getenv(name); } // => env A_KEY | env B_KEY
                    void run() throws Exception {
                        secret("A_KEY");
                        secret("B_KEY");
                        new Socket(host, 1); // => tcp://made.io:1
                        new Socket(open, 1); // => tcp://open.io:1 | tcp://...:1
                        Z.API.resolve("m").toURL().openStream(); // => GET https://z.io:443/v1/m
                        Z.url("/one").toURL().openStream(); // => GET https://z.io:443/one
                        Z.url("/two").toURL().openStream(); // => GET https://z.io:443/two
                    }
                }
                """).java("Z", """
                class Z {
                    static final String HOST = "z.io";
                    static final URI API = url("/v1/");
                    static URI url(String path) { return URI.create("https://" + HOST + path); }
                }
                """).assertObserved();
    }

    @Test
    void endsOnCyclesAndOnValuesThatDoubleAtEachStep() {
        String doubling = IntStream.range(1, 80)
                .mapToObj(i -> "String s%d = s%d + s%d;".formatted(i, i - 1, i - 1))
                .collect(Collectors.joining());
        new Sample(root).java("A", """
                class A {
                    static String loop(String s) { return loop(s + s) + loop(s); }
                    void run(boolean flag) throws Exception {
                        new Socket(loop("a"), 1); // => tcp://...
                        String s0 = flag ? "/" : "?"; %s
                        new Socket(s79, 2); // => tcp://...
                    }
                }
                """.formatted(doubling)).assertObserved();
    }

    /** The manual lists these. A change here is a change to the manual. */
    @Test
    void hasKnownBlindSpots() {
        new Sample(root).java("A", """
                class A {
                    interface Settings { String url(); }
                    void run(Settings settings, String name, HttpClient client, HttpRequest fromLibrary) throws Exception {
                        System.getenv(name);
                        Keys.read("A_KEY");
                        System.class.getMethod("getenv", String.class).invoke(null, "B_KEY");
                        client.send(fromLibrary, HttpResponse.BodyHandlers.ofString());
                        new DatagramSocket().connect(InetAddress.getByName("a.io"), 53);
                        javax.xml.parsers.DocumentBuilderFactory.newInstance().newDocumentBuilder().parse("https://a.io/x");
                        Files.readString(Path.of("/secrets/key"));
                        new URL(settings.url()).openStream(); // => GET ?
                    }
                }
                """).java("Keys", """
                class Keys {
                    static String read(String name) { return System.getenv(name); }
                }
                """).assertObserved();
    }
}
