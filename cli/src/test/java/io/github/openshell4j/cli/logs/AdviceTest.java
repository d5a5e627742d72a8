package io.github.openshell4j.cli.logs;

import static io.github.openshell4j.cli.logs.Lines.JAVA;
import static io.github.openshell4j.cli.logs.Lines.allowed;
import static io.github.openshell4j.cli.logs.Lines.denied;
import static io.github.openshell4j.cli.logs.Lines.failed;
import static io.github.openshell4j.cli.logs.Lines.mcp;
import static io.github.openshell4j.cli.logs.Lines.request;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.cli.testing.Cli;
import io.github.openshell4j.core.io.JsonValue;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdviceTest {
    private static final String API = "api.acme.dev:443";

    @TempDir
    Path root;

    @Test
    void aTooNarrowGrantIsExtendedWithItsOwnSettings() {
        App app = App.declaring(root, "egress *.acme.dev:443 protocol=rest enforce=audit rule=acme allow=GET:/a/**");

        assertThat(app.advice(request("DENIED", "POST", API + "/b?token=hunter2")))
                .containsExactly("l7_allow allow=\"POST:/b\" bin=" + JAVA + " rule=acme protocol=rest enforce=audit");
        assertThat(app.run(request("DENIED", "POST", API + "/b?token=hunter2")).out())
                .doesNotContain("hunter2");
    }

    @ParameterizedTest
    @CsvSource({
        "allow=GET:/a/**, GET, /a/b, deploy it",
        "access=read-only, DELETE, /a, replace the preset",
        "allow=GET:/a deny=POST:/**, POST, /a, a deny rule matches",
        "allow=GET:/a?page=1, GET, /a?page=2, matches queries",
        "allow=GET:/a, GET, /**, read as a pattern",
        "allow=GET:/a, *, /b, read as a pattern",
        "allow=GET:/a, GET, /a%2Fb, allow_encoded_slash",
        "allow=GET:/a, GET, /bot[CREDENTIAL]/send, hides the credential"
    })
    void whatNoNewAllowWouldSafelyFixIsLeftToAPerson(String grant, String method, String path, String note) {
        App app = App.declaring(root, "egress " + API + " " + grant);

        assertThat(app.advice(request("DENIED", method, API + path)))
                .singleElement()
                .asString()
                .startsWith("manual")
                .contains(note);
    }

    @Test
    void aRequestBelongsToTheProcessThatOpenedItsConnection() {
        App app = App.declaring(
                root, "egress " + API + " allow=GET:/a", "egress " + API + " allow=GET:/b bin=/usr/bin/curl");
        String denial = request("DENIED", "GET", API + "/a");

        assertThat(app.advice(allowed("/usr/bin/curl", API) + denial))
                .containsExactly("l7_allow allow=\"GET:/a\" bin=/usr/bin/curl");
        assertThat(app.advice(denial)).singleElement().asString().contains("which of the declared processes");
    }

    @Test
    void anotherBinaryGetsTheSameLimitsAndOnlyTheHostThatItAskedFor() {
        App app = App.declaring(root, "egress **.acme.dev:443 access=read-write deny=POST:/admin/**");

        assertThat(app.run(denied("/opt/my tools/sync", "a.b.acme.dev:443"), "--format=compact")
                        .out())
                .contains("BINARY_MISMATCH  a.b.acme.dev:443 x1 /opt/my tools/sync")
                .contains("suggest: @openshell egress a.b.acme.dev:443 ")
                .contains("bin=\"/opt/my tools/sync\" access=read-write deny=\"POST:/admin/**\"")
                .contains("place:   Agent.java:1");
    }

    @Test
    void aChildOfADeclaredProcessIsCovered() {
        App app = App.declaring(root, "egress " + API);
        String log = """
                {"class_uid":4001,"action":"Denied","dst_endpoint":{"domain":"api.acme.dev","port":443},\
                "actor":{"process":{"name":"/usr/bin/curl","parent_process":{"name":"/bin/sh",\
                "parent_process":{"name":"/opt/java/bin/java"}}}}}""";

        assertThat(app.advice(log)).singleElement().asString().contains("already allow it");
    }

    @Test
    void anMcpDenialAsksForItsToolAlone() {
        App app =
                App.declaring(root, "egress " + API + " protocol=mcp allow=tools/call:search deny=tools/call:delete_*");

        assertThat(app.advice(mcp(API + "/mcp", "tools/call", "send_mail")))
                .containsExactly("l7_allow allow=\"tools/call:send_mail\" bin=" + JAVA + " protocol=mcp");
        for (String tools : List.of("delete_all", "*", "-", "a,b", "a tools=b")) {
            assertThat(app.advice(mcp(API + "/mcp", "tools/call", tools)))
                    .singleElement()
                    .asString()
                    .startsWith("manual");
        }
    }

    @Test
    void aViolationThatPassedUnderAuditIsReportedInBothFormats() {
        App app = App.declaring(root, "egress " + API + " allow=GET:/a enforce=audit");
        String ocsf = """
                {"class_uid":4002,"action":"Allowed","message":"L7_REQUEST audit PUT api.acme.dev:443/a reason=no",\
                "dst_endpoint":{"domain":"api.acme.dev","port":443},"http_request":{"http_method":"PUT","url":{"path":"/a"}}}""";
        String fix = "l7_allow allow=\"PUT:/a\" bin=" + JAVA + " enforce=audit";

        assertThat(app.advice(request("ALLOWED", "GET", API + "/a") + request("ALLOWED", "PUT", API + "/a")))
                .containsExactly(fix);
        assertThat(app.advice(ocsf)).containsExactly(fix);
        assertThat(app.report(ocsf).get("audited").integer()).isEqualTo(1);
        assertThat(app.report(ocsf).get("allowed").integer()).isZero();
    }

    @Test
    void aFailureCountsOnlyAgainstAFreshConnectionToItsOwnHost() {
        App app = App.declaring(root, "egress " + API + " access=full", "egress db.acme.dev:5432 tls=skip");
        String opened = allowed(JAVA, API) + allowed(JAVA, "db.acme.dev:5432");

        assertThat(app.advice(opened + failed(API)))
                .singleElement()
                .asString()
                .startsWith("tls_failure")
                .contains("io.github.openshell4j.runtime.Sandbox.configure()");
        assertThat(app.advice(opened + failed("198.18.0.9:443")))
                .singleElement()
                .asString()
                .startsWith("tls_failure");
        assertThat(app.advice(opened + failed("198.18.0.9:5432")))
                .singleElement()
                .asString()
                .startsWith("manual");
        assertThat(app.advice(opened + "\n".repeat(10) + failed("198.18.0.9:443")))
                .isEmpty();
        assertThat(app.advice(opened + failed("other.acme.dev:443"))).isEmpty();
        assertThat(app.advice(opened + request("ALLOWED", "GET", API + "/") + failed(API)))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "wiki.corp.acme.dev:443, ssrf, wiki.corp.acme.dev resolves to internal address 10.0.0.5, allowed_ips",
        "127.0.0.1:9090, opa, no matching policy, always blocked",
        "::1:8080, opa, no matching policy, always blocked",
        "198.18.0.2:443, opa, transparent_tcp_mapping_expired, stand-in",
        "203.0.113.9:443/tcp, nftables, direct connection, Sandbox.configure()",
        "api.acme.dev:443, middleware, content matched, content matched"
    })
    void whatNoDeclarationWouldFixGetsAdviceAndNoEgress(
            String destination, String engine, String reason, String advice) {
        Cli.Result result = App.declaring(root, "egress *.corp.acme.dev:443")
                .run(denied(JAVA, destination, engine, reason), "--json");

        assertThat(result.exitCode()).isZero();
        assertThat(result.json().get("non_actionable").items())
                .singleElement()
                .satisfies(found -> assertThat(found.get("why").string()).contains(advice));
    }

    @Test
    void aDeclinedHostAndALoneLookupAreListedButSuggestNothing() {
        App app = App.declaring(root, "ignore kind=net host=*.stats.acme.dev");
        String lookup = "NET:REFUSE [MED] DENIED lone.acme.dev [reason:policy_dns_ineligible]\n";

        Cli.Result result = app.run(denied(JAVA, "EU.stats.acme.dev:443") + lookup, "--format=compact");

        assertThat(result.exitCode()).isZero();
        assertThat(result.out())
                .contains(
                        "DECLINED         eu.stats.acme.dev:443 x1 by Agent.java:1 (test)",
                        "NON-ACTIONABLE   lone.acme.dev x1");
    }

    @Test
    void aQuietLogIsNotCalledCompleteAndAnEmptyOneMakesNothingStale() {
        App app = App.declaring(root, "egress " + API, "egress old.acme.dev:443");
        String log = allowed(JAVA, API) + allowed(JAVA, "extra.acme.dev:443");

        assertThat(app.run(log).out())
                .contains("no denial was seen", "info[Stale]: old.acme.dev:443", "info[Undeclared]: extra.acme.dev:443")
                .doesNotContain("complete");
        assertThat(app.run(log).exitCode()).isZero();
        assertThat(app.run(log, "--deny-stale").exitCode()).isEqualTo(1);
        assertThat(app.run("").out()).contains("no network event").doesNotContain("info[Stale]");
    }

    @Test
    void anEmptyLogDoesNotPassTheCheckForStaleEgress() {
        Cli.Result result = App.declaring(root, "egress " + API).run("", "--deny-stale");

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains("`--deny-stale` has nothing to check");
        assertThat(App.declaring(root).run("", "--deny-stale").exitCode()).isZero();
    }

    @Test
    void unreadableLinesAreCountedAndCited() {
        App app = App.declaring(root);
        Cli.Result result = app.run(allowed(JAVA, API) + "{\"class_uid\":40\nwhat is this\n", "--json");

        assertThat(result.json().get("unreadable").integer()).isEqualTo(2);
        assertThat(result.err()).contains("<stdin>:2: warning: [UnreadableLogLine]", "<stdin>:3: warning");
        assertThat(app.run("what is this\n").exitCode()).isEqualTo(2);
    }

    @Test
    void oneLogThatCannotBeReadFailsTheRun() {
        App.declaring(root, "egress " + API);
        Cli cli = Cli.in(root)
                .file("run.log", allowed(JAVA, API))
                .file("run.log.1", "")
                .file("run.log.2.gz", "\0\0");

        Cli.Result result = cli.run("diff-logs", "run.log", "run.log.1", "run.log.2.gz");

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err())
                .contains("no event could be read from `run.log.2.gz`")
                .doesNotContain("run.log.1");
    }

    @Test
    void tooManyDifferentRequestsAreCountedAndSaidToBeLeftOut() {
        App app = App.declaring(root, "egress " + API + " allow=GET:/a");
        String log = IntStream.range(0, 130)
                .mapToObj(i -> request("DENIED", "GET", API + "/" + i))
                .collect(Collectors.joining());

        JsonValue report = app.report(log);

        assertThat(report.get("suggestions").items()).hasSize(100);
        assertThat(report.get("omitted").integer()).isEqualTo(30);
    }

    @Test
    void theRootIsTheNearestDirectoryWithAConfig() {
        App.declaring(root, "egress " + API);

        Cli.Result result =
                Cli.in(root.resolve("logs")).file("run.log", denied(JAVA, API)).run("diff-logs", "run.log", "--json");

        assertThat(App.advice(result.json())).singleElement().asString().contains("already allow it");
    }

    @Test
    void aLibraryIsToldToRunInItsApplication() {
        App app = App.declaring(root, "egress " + API);
        Cli.in(root).file("openshell-annotate.toml", "[libraries]\nname = \"billing\"\n");

        assertThat(app.run(denied(JAVA, API)).err()).contains("NoExecutableToCompare", "Agent.java:1");
    }

    @Test
    void aMissingLogOrAFaultyDeclarationStopsTheRun() {
        assertThat(Cli.in(root).run("diff-logs").exitCode()).isEqualTo(2);
        assertThat(Cli.in(root).run("diff-logs", "gone.log").err()).contains("gone.log", "no such file");
        assertThat(App.declaring(root, "egress no-port.acme.dev")
                        .run(allowed(JAVA, API))
                        .exitCode())
                .isEqualTo(1);
    }
}
