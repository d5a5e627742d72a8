package io.github.openshell4j.lint;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.lint.Finding;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which calls the declarations cover. */
class CoverageTest {
    private static final String POST = ".POST(HttpRequest.BodyPublishers.noBody()).build();";

    @TempDir
    Path root;

    @Test
    void aGrantCoversOnlyItsOwnHostPortMethodAndPath() {
        new Sample(root).statements("""
                // @openshell egress a.io:443 access=read-only reason="r"
                new URL("https://a.io/x").openStream();
                new URL("https://b.io/x").openStream(); // => UndeclaredHost
                new URL("https://a.io:8443/x").openStream(); // => UndeclaredHost
                HttpRequest.newBuilder(URI.create("https://a.io/x"))%1$s // => UndeclaredRequest
                // @openshell egress c.io:443 allow=POST:/repos/*/*/issues/** deny=POST:/repos/x/y/issues/1 reason="r"
                HttpRequest.newBuilder(URI.create("https://c.io/repos/" + text + "/issues/" + number))%1$s
                HttpRequest.newBuilder(URI.create("https://c.io" + text))%1$s
                HttpRequest.newBuilder(URI.create("https://c.io/users/" + text))%1$s // => UndeclaredRequest
                HttpRequest.newBuilder(URI.create("https://c.io/repos/x/y/issues/1"))%1$s // => DeniedRequest
                // @openshell egress d.io:443 allow=GET:/s?q=a* enforce=audit reason="r"
                new URL("https://d.io/s?q=" + text).openStream();
                new URL("https://d.io/t").openStream(); // => UndeclaredRequest
                // @openshell egress *.e.io:443 reason="r"
                new URL("https://www.e.io/").openStream();
                new URL("https://" + text + ".e.io/").openStream();
                new URL("https://" + text + ".f.io/").openStream(); // => UndeclaredHost
                // @openshell egress g.io:443 bin=/usr/bin/curl reason="r"
                new URL("https://g.io/").openStream(); // => WrongBinary
                // @openshell egress h.io:443 protocol=graphql allow=query reason="r"
                HttpRequest.newBuilder(URI.create("https://h.io/graphql"))%1$s
                new URL("http://localhost:" + number + "/").openStream();
                new Socket("127.0.0.1", 1);
                new Socket("::1", 1);
                new Socket("127.0.0.1.evil.io", 1); // => UndeclaredHost
                """.formatted(POST)).assertFound();
    }

    @Test
    void knowsWhatTheProxyCannotCarry() {
        new Sample(root).statements("""
                // @openshell egress a.io:80,443 access=full reason="r"
                HttpClient.newHttpClient().newWebSocketBuilder().buildAsync(URI.create("wss://a.io/"), null); // => WebsocketAsRest
                new Socket("a.io", 443); // => UndeclaredRequest
                HttpRequest.newBuilder(URI.create("http://a.io/")).build(); // => Http2Upgrade
                // @openshell egress b.io:80 reason="r"
                HttpRequest.newBuilder(URI.create("http://b.io/")).build();
                """).assertFound();
    }

    @Test
    void warnsOfAMappedAddress() {
        new Sample(root).statements("""
                @Egress(host = "[::ffff:203.0.113.7]", reason = "r") // => MappedAddress
                class Local {}
                """).assertFound();
    }

    @Test
    void suggestsNothingThatCannotWork() {
        List<Finding> findings = new Sample(root).statements("""
                // @openshell egress a.io:443 access=full deny=GET:/admin reason="r"
                new URL("https://a.io/admin").openStream();
                new Socket("169.254.0.1", 80);
                new File("/").delete();
                """).findings();

        assertThat(findings).hasSize(3).allMatch(finding -> finding.directive().isEmpty());
        assertThat(findings.get(1).diagnostic().help()).contains("OpenShell never connects to");
    }

    @Test
    void aSuggestionCanStandBesideAPreset() {
        String code = """
                // @openshell egress a.io:443 access=read-only reason="r"
                HttpRequest.newBuilder(URI.create("https://a.io/x"))%s
                """.formatted(POST);
        String fix = new Sample(root).statements(code).findings().get(0).directive();

        assertThat(new Sample(root).statements(fix + "\n" + code).findings()).isEmpty();
    }

    @Test
    void aClientOnHttp1AnywhereEndsTheUpgradeHint() {
        new Sample(root)
                .statements("""
                // @openshell egress a.io:80 access=full reason="r"
                HttpRequest.newBuilder(URI.create("http://a.io/")).build();
                """)
                .java("Z", "class Z { Object c = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1); }")
                .assertFound();
    }

    @Test
    void theWindowCoversOnlyWhatCannotBeFolded() {
        new Sample(root)
                .config("[lint]\nwindow = 3")
                .statements("""
                new URL(text).openStream(); // => ComputedHost
                // @openshell egress a.io:443 access=read-only reason="r"
                new URL(text).openStream();
                HttpRequest.newBuilder(URI.create(text))%s // => UndeclaredRequest
                new URL(text).openStream();
                new URL(text).openStream(); // => ComputedHost
                // @openshell ignore kind=net reason="r"
                number++;
                new URL(text).openStream();
                new URL("https://b.io").openStream(); // => UndeclaredHost
                // @openshell provider A_KEY
                System.getenv("A_KEY");
                System.getenv("B_KEY"); // => UndeclaredCredential
                // @openshell bin /usr/bin/git
                new ProcessBuilder("git");
                new ProcessBuilder(text);
                new ProcessBuilder("rm"); // => Subprocess
                """.formatted(POST))
                .assertFound();
    }

    @Test
    void anIgnoreSilencesWhatItIsExplicitAbout() {
        new Sample(root)
                .config("[lint]\nignore_hosts = [\"c.io\"]")
                .java("A", """
                class A {
                    void run() throws Exception {
                        // @openshell ignore kind=env reason="not a secret"
                        // @openshell ignore kind=net host=b.io reason="declined"
                        Object both = List.of(
                                System.getenv("SORT_KEY"),
                                new URL("https://a.io").openStream()); // => UndeclaredHost
                        System.getenv("OTHER_KEY"); // => UndeclaredCredential
                        new URL("https://b.io").openStream();
                        new URL("https://c.io").openStream();
                    }
                    @Ignore(reason = "a developer's tool")
                    void tool() throws Exception { new FileWriter("/d/a"); }
                    void next() throws Exception { new FileWriter("/d/a"); } // => UndeclaredWrite
                }
                """)
                .java("B", """
                class B { Object key = System.getenv("B_KEY"); }
                // @openshell ignore kind=env scope=file reason="r"
                """)
                .assertFound();
    }

    @Test
    void anAnnotationCoversTheElementItIsOnHoweverLong() {
        new Sample(root).config("[lint]\nwindow = 2").java("A", """
                class A {
                    @Egress(host = "a.io", reason = "r")
                    void shortOne() {}
                    void neighbour(URL url) throws Exception { url.openStream(); } // => ComputedHost
                    @Egress(
                            host = "a.io",
                            reason = "r")
                    static class Inner {
                        int a;
                        int b;
                        void far(URL url) throws Exception {
                            url.openStream();
                            new URL("https://b.io").openStream(); // => UndeclaredHost
                        }
                    }
                }
                """).assertFound();
    }

    @Test
    void aWriteIsCoveredByWholeComponentsOfItsNormalPath() {
        new Sample(root)
                .config("[lint]\nfs_dynamic = \"warn\"\nwindow = 1")
                .statements("""
                // @openshell fs write /data/cache reason="r"
                new FileWriter(text);
                // @openshell fs read /etc/app
                new FileWriter("/data/cache/" + text);
                new FileWriter("/data/cache2/a"); // => UndeclaredWrite
                new FileWriter("/data/cache/../keys/a"); // => UndeclaredWrite
                new FileWriter("/etc/app/a"); // => UndeclaredWrite
                new FileWriter("/var/" + text); // => UndeclaredWrite
                new FileWriter("/tmp/a");
                new FileWriter("/tmpfiles/a"); // => UndeclaredWrite
                new FileWriter("/dev/null");
                new File("/data").mkdirs();
                new FileWriter("/data/" + text); // => ComputedWrite
                """)
                .assertFound();
    }

    @ParameterizedTest
    @CsvSource({
        "summary, true, .: info",
        "info, true, src/main/java/A.java:2: info",
        "warn, true, src/main/java/A.java:2: warning",
        "summary, false, src/main/java/A.java:2: warning",
        "off, false, ''"
    })
    void computedWritesAreReportedAsConfigured(String mode, boolean hasRoot, String expected) {
        List<Finding> findings = new Sample(root)
                .config("[lint]\nfs_dynamic = \"" + mode + "\"")
                .statements("\nnew FileWriter(text);\nnew FileWriter(\"out.txt\");\n"
                        + (hasRoot ? "// @openshell fs write /d reason=r\n" : ""))
                .findings();

        assertThat(findings.stream()
                        .map(Finding::diagnostic)
                        .map(found -> found.location().fileAndLine() + ": " + found.severity())
                        .collect(Collectors.joining()))
                .isEqualTo(expected);
    }

    @Test
    void aLibrarysEgressCoversItsCallsThoughItHasNoBinary() {
        new Sample(root)
                .file("openshell-annotate.toml", "[libraries]\nname = \"acme\"")
                .statements("""
                // @openshell egress a.io:443 access=read-only reason="r"
                new URL("https://a.io/x").openStream();
                HttpRequest.newBuilder(URI.create("https://a.io/x"))%s // => UndeclaredRequest
                """.formatted(POST))
                .assertFound();
    }

    @Test
    void aSidecarSpeaksForItsWholeFile() {
        new Sample(root)
                .statements("\n".repeat(20) + "new URL(text).openStream();")
                .file("src/main/java/A.java.openshell", "# @openshell egress a.io:443 reason=r")
                .assertFound();
    }

    @Test
    void onlySecretsNeedAProvider() {
        new Sample(root)
                .config("[providers]\nexpect = [\"B_TOKEN\"]")
                .statements("""
                System.getenv("GH_PAT"); // => UndeclaredCredential
                System.getenv("B_TOKEN");
                System.getenv("TOKEN_FILE");
                System.getenv("KEYBOARD");
                System.getenv("APP_PUBLIC_KEY");
                """)
                .assertFound();
    }

    @Test
    void aProvidersProfileCoversItsEndpoints() {
        new Sample(root)
                .config("[providers]\nprofiles_dir = \"profiles\"")
                .file("profiles/a.yaml", """
                id: a
                display_name: A
                credentials: [{name: key, env_vars: [A_KEY]}]
                endpoints: [{host: a.io, port: 443, protocol: rest, access: read-only, enforcement: enforce}]
                binaries: [/usr/bin/java]
                """)
                .statements("""
                // @openshell provider A_KEY
                new URL("https://a.io/x").openStream();
                HttpRequest.newBuilder(URI.create("https://a.io/x"))%s // => UndeclaredRequest
                """.formatted(POST))
                .assertFound();
    }

    @Test
    void leavesOutExcludedFilesAndCategoriesButNotAPackageNamedTest() {
        String code = "class %s { Object a = System.getenv(\"A_KEY\"), b = new ProcessBuilder(\"ls\"); }";
        new Sample(root)
                .config("[lint]\ncategories = [\"env\"]\nexclude = [\"Skipped\"]")
                .file(
                        "src/main/java/test/A.java",
                        "package test; " + code.formatted("A") + " // => UndeclaredCredential")
                .file("src/main/java/Skipped.java", code.formatted("Skipped"))
                .file("e2e/C.java", code.formatted("C"))
                .assertFound();
    }

    @Test
    void pastingTheSuggestionsLeavesNoFinding() {
        String calls = """
                new URL("https://a.io/a*b/%%7Ex/" + text + "/c").openStream();
                HttpRequest.newBuilder(URI.create("https://a.io/v1/" + text))%s
                new URL("https://b.io/p/a%%2Fb").openStream();
                new URL("https://e.io/v1/../caf\u00e9;x=1//menu").openStream();
                HttpClient.newHttpClient().newWebSocketBuilder().buildAsync(URI.create("wss://c.io/s"), null);
                new Socket("d.io", 5432);
                new Socket("203.0.113.7", 22);
                new FileWriter("/data/a \\"b\\"/c.txt");
                new File("/logs").mkdir();
                System.getenv("A_KEY");
                """.formatted(POST);
        List<Finding> findings = new Sample(root).statements(calls).findings();
        String comments =
                findings.stream().map(finding -> finding.directive() + "\n").collect(Collectors.joining());
        String annotations = findings.stream().map(Finding::annotation).collect(Collectors.joining("\n"));

        assertThat(findings).hasSize(10);
        assertThat(new Sample(root).statements(comments + calls).findings()).isEmpty();
        assertThat(new Sample(root)
                        .java("A", annotations + " class A { void run(String text) throws Exception {" + calls + "}}")
                        .findings())
                .isEmpty();
        assertThat(findings.get(0).directive())
                .isEqualTo("// @openshell egress a.io:443 allow=\"GET:/a[*]b/~x/*/c\" reason=\"say why\"");
    }
}
