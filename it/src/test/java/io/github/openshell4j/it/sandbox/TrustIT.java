package io.github.openshell4j.it.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.it.harness.Command;
import io.github.openshell4j.it.harness.Jars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** java.net.http, HttpURLConnection, OkHttp and Apache HttpClient, each in a JVM that has a sandbox's environment. */
class TrustIT {
    private static final String URL = "https://" + InterceptingProxy.HOST + "/";
    private static final List<String> ALL_SUCCEED = Collections.nCopies(4, InterceptingProxy.BODY);

    @TempDir
    Path folder;

    private InterceptingProxy proxy;

    @BeforeEach
    void start() throws IOException {
        proxy = new InterceptingProxy();
        Files.writeString(folder.resolve("bundle.pem"), proxy.bundle());
        Files.writeString(folder.resolve("hosts"), "127.0.0.1 localhost\n");
    }

    @AfterEach
    void stop() throws IOException {
        proxy.close();
    }

    @Test
    void everyClientGoesThroughTheProxyWithTheCallAndNoneWithout() {
        assertThat(answers(inSandbox(List.of(), URL, "--configure"))).isEqualTo(ALL_SUCCEED);
        assertThat(answers(inSandbox(List.of(), URL)))
                .containsExactly(
                        "ConnectException", "UnknownHostException", "UnknownHostException", "UnknownHostException");
    }

    @Test
    void theAgentMakesCapturedConnectionsTrusted() throws IOException {
        Files.writeString(folder.resolve("hosts"), "127.0.0.1 localhost " + InterceptingProxy.HOST + "\n");
        String url = "https://" + InterceptingProxy.HOST + ":" + proxy.capturePort() + "/";
        List<String> agent = List.of("-javaagent:" + Jars.of("runtime-annotations"));

        assertThat(answers(inSandbox(agent, url).env("HTTPS_PROXY", ""))).isEqualTo(ALL_SUCCEED);
        assertThat(answers(inSandbox(agent, url).env("HTTPS_PROXY", "").env("OPENSHELL_SANDBOX", "")))
                .containsOnly("SSLHandshakeException");
    }

    @Test
    void certificatesAndHostNamesAreStillVerified() throws IOException {
        assertThat(answers(inSandbox(List.of(), "https://other.sandbox.test/", "--configure")))
                .isSubsetOf("SSLHandshakeException", "SSLPeerUnverifiedException");

        Files.writeString(
                folder.resolve("bundle.pem"), InterceptingProxy.newAuthority().certificatePem());
        assertThat(answers(inSandbox(List.of(), URL, "--configure"))).containsOnly("SSLHandshakeException");
    }

    /** The hosts file replaces the resolver, so that no name is ever looked up. */
    private Command inSandbox(List<String> jvmOptions, String... arguments) {
        return Command.java(folder, "-Djdk.net.hosts.file=hosts", "-cp", System.getProperty("java.class.path"))
                .with(jvmOptions)
                .with(List.of(Clients.class.getName()))
                .with(List.of(arguments))
                .env("OPENSHELL_SANDBOX", "1")
                .env("HTTPS_PROXY", proxy.url())
                .env("NO_PROXY", "127.0.0.1,localhost,::1")
                .env("SSL_CERT_FILE", "bundle.pem");
    }

    private static List<String> answers(Command command) {
        List<String> answers = command.run().assertSucceeded().stdout().lines().toList();
        assertThat(answers).hasSize(4);
        return answers;
    }
}
