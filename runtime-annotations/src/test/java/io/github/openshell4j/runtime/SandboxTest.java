package io.github.openshell4j.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SandboxTest {
    private final Properties properties = new Properties();

    @Test
    void doesNothingOutsideASandbox() {
        assertThat(Sandbox.settings(
                        Map.of("HTTPS_PROXY", "http://127.0.0.1:3128", "SSL_CERT_FILE", "missing.pem"), properties))
                .isEmpty();
    }

    @Test
    void translatesTheProxyVariables() {
        assertThat(inSandbox("HTTPS_PROXY", "http://127.0.0.1:3128"))
                .isEqualTo(Map.of("https.proxyHost", "127.0.0.1", "https.proxyPort", "3128"));
        assertThat(inSandbox("http_proxy", "http://localhost/"))
                .isEqualTo(Map.of("http.proxyHost", "localhost", "http.proxyPort", "80"));
        assertThat(inSandbox("NO_PROXY", "127.0.0.1, .example.com,::1,"))
                .isEqualTo(Map.of("http.nonProxyHosts", "127.0.0.1|example.com|*.example.com|[::1]"));
    }

    @Test
    void keepsAProxyThatTheUserChose() {
        properties.setProperty("https.proxyHost", "localhost");
        assertThat(inSandbox("HTTPS_PROXY", "http://127.0.0.1:3128")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"http://me:se cret@localhost:1", "socks5://me:secret@localhost:1", "secret"})
    void refusesABadProxyWithoutQuotingIt(String url) {
        assertThatThrownBy(() -> inSandbox("HTTPS_PROXY", url))
                .hasMessage("HTTPS_PROXY is not a URL of the form http://host:port")
                .hasNoCause();
    }

    @Test
    void refusesABundleWithoutCertificates(@TempDir Path folder) throws IOException {
        Path bundle = Files.createFile(folder.resolve("empty.pem"));
        assertThatThrownBy(() -> inSandbox("SSL_CERT_FILE", bundle.toString()))
                .hasMessageContaining("empty.pem")
                .hasMessageContaining("holds none");
    }

    private Map<String, String> inSandbox(String variable, String value) {
        return Sandbox.settings(Map.of("OPENSHELL_SANDBOX", "1", variable, value), properties);
    }
}
