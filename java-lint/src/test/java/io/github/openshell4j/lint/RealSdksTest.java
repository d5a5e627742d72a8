package io.github.openshell4j.lint;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.util.JavacTask;
import io.github.openshell4j.lint.sdk.Sdk;
import io.github.openshell4j.lint.sdk.Sdks;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The built-in rows against the libraries' own jars, which are read and never loaded. */
@Tag("slow")
class RealSdksTest {
    private static final List<Path> JARS = Stream.of(
                    System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .filter(entry -> entry.endsWith(".jar") && !entry.contains("openshell4j"))
            .map(Path::of)
            .toList();
    private static final Collection<Sdk> ROWS =
            Sdks.load(Path.of(""), List.of()).all();

    @TempDir
    Path root;

    @Test
    void eachRowRecognisesAUseOfItsLibrary() {
        new Sample(root)
                .classPath(JARS)
                .statements(String.join("", SdkUses.BY_ROW.values()))
                .assertObserved();
    }

    @Test
    void eachCallOfEachRowExists() {
        Elements elements = ((JavacTask) ToolProvider.getSystemJavaCompiler()
                        .getTask(null, null, null, List.of("-proc:none"), null, null))
                .getElements();
        for (Sdk sdk : ROWS) {
            for (Sdk.Symbol call : sdk.calls()) {
                String inPackage = call.type().pattern().replaceFirst("\\.[A-Z].*", "");
                assertThat(declares(elements.getPackageElement(inPackage), call))
                        .as("%s", call)
                        .isTrue();
            }
            if (!sdk.spring().starter().isEmpty()) {
                assertThat(elements.getTypeElement(sdk.spring().starter())).isNotNull();
            }
        }
    }

    private static boolean declares(Element outer, Sdk.Symbol call) {
        for (Element member : outer.getEnclosedElements()) {
            String name = member.getKind() == ElementKind.CONSTRUCTOR
                    ? "new"
                    : member.getSimpleName().toString();
            if (name.equals(call.name()) && call.type().canBe(outer.toString())) {
                return true;
            }
        }
        return ElementFilter.typesIn(outer.getEnclosedElements()).stream().anyMatch(type -> declares(type, call));
    }

    @Test
    void eachHostVariableAndPropertyStandsInItsLibrary() throws IOException {
        Map<String, Set<String>> missing = new TreeMap<>();
        for (Sdk sdk : ROWS) {
            String[] names = sdk.calls().get(0).type().pattern().split("\\.", -1);
            Set<String> inCode = missing.computeIfAbsent(names[0] + "/" + names[1], key -> new TreeSet<>());
            Stream.concat(Stream.of(sdk.defaultAddress()), sdk.defaultWith().values().stream())
                    .forEach(url -> inCode.addAll(List.of(url.split("\\*", -1))));
            for (String variable : sdk.credential().variables()) {
                // GitHub's client lower-cases each variable and drops `github_`.
                inCode.addAll(
                        variable.startsWith("GITHUB_")
                                ? List.of("github_", variable.substring(7).toLowerCase(Locale.ROOT))
                                : List.of(variable));
            }
            Set<String> inSettings = missing.computeIfAbsent("META-INF/spring", key -> new TreeSet<>());
            inSettings.add(sdk.spring().prefix());
            sdk.spring().keys().forEach(key -> inSettings.add(key.split("\\.\\*", -1)[0]));
        }
        missing.values().forEach(facts -> facts.remove(""));
        for (Path jar : JARS) {
            try (ZipFile zip = new ZipFile(jar.toFile())) {
                for (ZipEntry entry : zip.stream().toList()) {
                    for (Map.Entry<String, Set<String>> facts : missing.entrySet()) {
                        if (entry.getName().startsWith(facts.getKey())
                                && !facts.getValue().isEmpty()) {
                            String bytes =
                                    new String(zip.getInputStream(entry).readAllBytes(), StandardCharsets.ISO_8859_1);
                            facts.getValue().removeIf(bytes::contains);
                        }
                    }
                }
            }
        }
        missing.values().removeIf(Set::isEmpty);
        assertThat(missing).isEmpty();
    }

    @Test
    void aSpringApplicationNamesNoClientAtAll() {
        new Sample(root)
                .classPath(JARS)
                .file("src/main/resources/application.properties", """
                        spring.ai.anthropic.base-url=${gateway}
                        orders.url=https://orders.io
                        """)
                .file("src/main/resources/application-eu.properties", "orders.url=https://eu.io")
                .java("A", """
                        import org.springframework.beans.factory.annotation.Value;
                        @org.springframework.boot.autoconfigure.SpringBootApplication // => POST https://api.openai.com:443/... by default | POST ?
                        class A {
                            @Value("${orders.url}/v1") String orders;
                            @Value("${ORDERS_TOKEN}") String token; // => env ORDERS_TOKEN
                            Object client() { return org.springframework.web.client.RestClient.create(orders); } // => https://orders.io:443/v1... | https://eu.io:443/v1...
                        }
                        """)
                .assertObserved();
    }

    @Test
    void grpcNeedsATunnel() {
        Sample sample = new Sample(root).classPath(JARS).statements("""
                // @openshell egress a.io:443 access=full reason="r"
                io.grpc.ManagedChannelBuilder.forAddress("a.io", 443); // => GrpcNeedsTunnel
                // @openshell egress b.io:443 tls=skip reason="r"
                io.grpc.ManagedChannelBuilder.forAddress("b.io", 443);
                """);

        sample.assertFound();
        assertThat(sample.findings().get(0).diagnostic().help()).contains("`tls=skip` gives up method and path rules");
    }
}
